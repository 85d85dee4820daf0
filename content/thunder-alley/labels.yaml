# The fixed words on Thunder Alley's printed components. Translate them here.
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
