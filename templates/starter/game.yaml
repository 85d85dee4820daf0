# A small game that works, to be turned into yours. Every key is explained in docs/own-game.md.
format: 1
title: Harbour Rush
tagline: Load, sail, sell.
credit: Designed by you.
fewest-players: 2
most-players: 4
colour: "#17607a"
art: art/cover.svg

parts:
  - id: cargo
    name: Cargo cards
    kind: cards
    data: cargo.csv
    size: poker
    text: The goods that you load and sell, and the storms that spoil them.
  - id: coins
    name: Coins
    kind: tokens
    data: coins.csv
    size: 20
    shape: round
    colour: "#e0a526"
    text: What a sale pays.
  - id: docks
    name: Dock mats
    kind: sheets
    data: docks.csv
    size: 190x120
    layout: dock-layout.yaml
    text: One for each player. Your three ships lie below it.

chapters:
  - id: setting-up
    title: Setting up
    rules:
      - id: aim
        title: The aim
        text: >-
          Each of [=fewest-players] to [=most-players] merchants loads three ships, and chooses when to send each
          one out. A full ship pays best, but a storm may get to it first. The richest merchant wins.
      - id: market
        title: The market
        text: |
          - Each player takes a dock mat. Leave room below it for three piles of cards: your ships.
          - Shuffle the cargo cards, and turn four face up as the market. Shuffle any [card:storm] back in.
          - Whoever was last in a boat goes first, and play passes to the left.
  - id: a-turn
    title: A turn
    rules:
      - id: load-or-sail
        title: Load or sail
        text: On your turn, either load one card or sail one ship. If you cannot load, you must sail.
      - id: load
        title: Loading
        text: >-
          Take a card from the market, and put it on one of your ships. A ship carries only one kind of goods.
          Then turn up a card in its place.
      - id: sail
        title: Sailing
        text: >-
          Discard all of one ship's cards. Take the coins that they show, and 2 more for each card after the
          first.
      - id: storm
        title: Storms
        text: >-
          When a [card:storm] is turned up, every player discards one card from their fullest ship, and chooses
          among equals. Then discard the storm, and turn up another card.
  - id: the-end
    title: The end
    rules:
      - id: last-tide
        title: The last tide
        text: >-
          When the market cannot be refilled, each player may sail one more ship. All other cargo is worthless.
          The most coins win, and a tie is shared.

faq:
  - id: two-ships
    question: Can two of my ships carry the same goods?
    answer: Yes, but each sails alone and earns its own bonus.
    rules: [load, sail]
  - id: storm-one-card
    question: Does a storm take my only card?
    answer: Yes. A ship with one card is your fullest if the others are empty.
    rules: [storm]
    about: [storm]
