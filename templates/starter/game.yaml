# A small game that works, to be turned into yours. Every key is explained in docs/own-game.md.
format: 2
title: Harbour Rush
tagline: Load, sail, sell.
credit: Designed by you.
fewest-players: 2
most-players: 4
colour: "#17607a"
art: art/cover.svg
theme:
  heading-font: fonts/Fraunces.ttf
  text-font: [fonts/Lora.ttf, fonts/Lora-Italic.ttf]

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
    per-player: true
    text: One for each player. Your three ships lie below it.

rulebook: rules.md
pages: [club.md]

faq:
  - id: two-ships
    question: Can two of my ships carry the same goods?
    answer: Yes, but each sails alone and earns its own bonus.
    rules: [load, sail]
  - id: storm-one-card
    question: Does a storm take my only card?
    answer: Yes, unless it is [card:timber]. A ship with one card is your fullest if the others are empty.
    rules: [storm]
    about: [storm]
  - id: tea-and-bonus
    question: What does a ship of three Tea earn?
    answer: Each card's [=cards.tea.value] coins, the bonus for three cards, **and** the extra coins that [card:tea] promises.
    rules: [sail, goods]
    about: [tea]

glossary:
  - {term: Market, text: The four face-up cards that anyone may load., rule: market}
  - {term: Ship, text: "One of the three piles below your dock, even while it is empty.", rule: load}
  - {term: Bonus, text: The extra coins for sailing more than one card., rule: sail}

quick-reference:
  - title: On your turn
    text: |
      Do **one** of these:

      - **Load** a card from the market, and refill it.
      - **Sail** a ship: take its coins, and the bonus.
    rules: [load, sail]
  - title: When a card turns up
    text: |
      - **A [card:storm]:** everyone's fullest ship loses a card.
      - **None is left:** everyone may sail one last ship, and the most coins win.
    rules: [storm, last-tide]
