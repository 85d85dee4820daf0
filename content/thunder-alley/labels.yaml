# The fixed words on Thunder Alley's components and its own pages.
# A label that ends in -title heads a panel of the rules' short forms: see `aids` in quick-start.yaml.
labels:
  # Cards
  race-card: RACE
  event-card: EVENT
  speed-unit: MP
  pit-exit: Pit exit
  no-wear: No wear
  team-bar: Team Bar →
  green-flag: Green flag
  yellow-flag: Yellow flag
  red-flag: Green flag, then red

  # Team sheets
  car: Car
  temporary: Temporary wear
  permanent: Permanent wear
  turns-led: Turn Leader
  penalties: Penalties
  markers: Markers
  lost: MP
  retires: Retires
  turn-title: Each turn

  # Player aid
  player-aid: Player aid
  player-aid-note: A summary, with house rulings among it. The rulebook gives each rule in full, with its authority.
  movement-title: Who comes along
  steps-title: Spend every MP
  wear-title: Wear
  set-up-title: The grid
  flags-title: Events and flags
  pits-title: Pit stops
  finish-title: Order and finish

  # Score sheet
  score-sheet: Score sheet
  points: Points by place
  points-note: >-
    Add [=bonuses.led] if a car has any Turn Leader markers, and [=bonuses.most-led] more if it has the most. The
    highest team total wins. The better finish breaks either tie.
  race-score: One race, by car
  season-score: The season, by race
  team: Team
  led-bonus: Led +[=bonuses.led]
  most-led-bonus: Most +[=bonuses.most-led]
  total: Total

  # The rulebook. From here on the labels are plain text, and a language's labels file translates them.
  book-race-cards: Race cards
  book-race-cards-use: Played to move a car. The Team Bar on each breaks ties.
  book-events: Event cards
  book-events-use: One is drawn at the end of each turn.
  book-team-sheets: Team sheets
  book-team-sheets-use: Hold each car's wear and Turn Leader markers.
  book-wear: Wear markers
  book-wear-use: Round ones are temporary, and eight-sided ones permanent.
  book-temporary: Temporary
  book-permanent: Permanent
  book-movements: Movement types
  book-penalties: Speed penalties
  book-mp-lost: MP lost
  book-out: Out
  book-numbers: Nos.
  book-speed: Speed
  book-pit-exit: Pit exit
  book-type: Type
  book-gives: Wear
  book-special: Special
  book-flag: Flag

  # The kit's parts
  kit-race-cards: Race cards
  kit-event-cards: Event cards
  kit-wear-markers: Wear markers
  kit-team-sheets: Team sheets
  kit-race-cards-about: Race cards move the cars.
  kit-event-cards-about: An Event is drawn each turn.
  kit-wear-markers-about: Wear markers slow a car down.
  kit-team-sheets-about: A team sheet holds each car's wear.

  # The site. A {blank} is filled in.
  site-race-cards: Race cards
  site-deck-list: The deck at a glance
  site-speed: Speed
  site-pit-exit: Pit exit
  site-movement: Movement
  site-wear: Wear
  site-numbered: Numbered
  site-teams-lead: Each has an emblem as well as a colour. Pick one for its car and its team sheet.
  site-field: Cars and cards
  site-cars-a-team: Cars a team
  site-hand: Cards in hand
  site-race-card: Race card
  site-race-cards-about: Speeds, movement types and specials.
  site-teams-about: Cars and team sheets.
  site-deck-lead: "{cards} cards in {designs} designs. Pick one for its rulings and examples, or {link}."
  site-deck-link: compare them all
  site-range: "{first} to {last}"
  site-wear-and-events: Wear and Events
  site-wear-and-events-about: Markers, penalties, flags and every Event card.
  site-event-card: Event card
  site-every-event: Every Event card
  site-wear-marker: Wear marker
  site-wear-marker-name: "{name} ({colour} marker)"
  site-temporary: Temporary
  site-permanent: Permanent
  site-wear-lead: Cards wear a car down, and the Event at the end of each turn finds the weak ones.
  site-temporary-fate: A pit stop clears these
  site-permanent-fate: Nothing clears these
  site-other-markers: Other markers
  site-kind: Kind
  site-colour: Colour
  site-pit-stop: A pit stop
  site-clears: Clears it
  site-leaves: Leaves it
  site-shown-on: Where it is shown
  site-shown-nowhere: On no card.
  site-penalties: Penalties
  site-wear-penalties: Wear penalties
  site-wear-icon: Wear icon
  site-events: Events
  site-reading: How to read an Event card
  site-hit: Which car is hit
  site-hit-table: Which car each event hits
  site-hits: It hits
  site-flag: Flag
  site-flags: Flags
  site-yellow-meaning: The field lines up for a restart. A car that pits rejoins at the back.
  site-red-meaning: The first is set aside. The second can end the race.
  site-green-meaning: Racing goes on. A car that pits goes back {sectors}.
  site-green: Green
  site-yellow: Yellow
  site-red: Green, then red
  site-wear-told: "{link} tells how these come and go."
  site-all-markers: The {total} markers
  site-all-events: All {total} events
  site-worn-out: "{limit} and out"
  site-number-4: Four
  site-number-5: Five
  site-number-6: Six
  site-number-7: Seven
  site-number-8: Eight
  site-pick-most-wear: The car with the most of some wear
  site-pick-outermost-lane: A car in its sector’s outermost lane
  site-pick-behind-a-car: A car with another directly ahead
  site-pick-leader: The leader
  site-pick-last: The last car
  site-pick-best-of-each-team: Each team’s best-placed car
  site-pick-one-of-each-team: One car a team, picked by its owner
  site-pick-adjacent: A car, and those adjacent to it
  site-pick-chain: A chain of cars, in Team Bar order
  site-pick-nobody: No car
  site-read-text: Read the text.
  site-read-text-more: It says which car is hit, and what happens to it.
  site-read-icon: Look at the wear icon,
  site-read-icon-more: >-
    if there is one. It narrows the choice of car only where the text picks by wear. Elsewhere it shows what is
    given or removed.
  site-read-ties: Break any tie
  site-read-ties-more: between teams with a Team Bar, and within a team by its owner’s choice.
  site-read-flag: Fly the flag.
  site-read-flag-more: It decides how this turn’s pit stops go.

  # The rivals' pace on a circuit
  book-pace-title: Rivals' pace
  book-pace-easy: Easy
  book-pace-normal: Normal
  book-pace-hard: Hard
  book-pace-mp: MP added to a card
  book-pace-run-in: "Run-in: last lap, from sector {sector}"
