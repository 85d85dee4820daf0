# The fixed words on Thunder Alley's printed components. Translate them here.
# In a list, an icon at the start goes in the margin, and the words before ": " are set in bold.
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
  turn: |-
    - Draw: fill each hand to cars per team + [=spare-cards].
    - Race: clockwise, activate one car at a time. Play a card, move, take its wear, flip the car.
    - Turn Leader: a marker for each car level with the leader.
    - Event: the First Player draws one.
    - Pit stops: once round the table. A new leader takes a Turn Leader marker.
    - First Player: now the leader's owner.
    - Lap Down: cars with the marker retire, the rearmost first.
    - Discard: any cards you like.

  # Player aid
  player-aid: Player aid
  player-aid-note: A summary, with house rulings among it. The rulebook gives each rule in full, with its authority.
  movement-title: Who comes along
  steps-title: Spend every MP
  steps: |-
    - Step: 1 MP, forward or sideways into an empty space. Never diagonally, backward or where you have been.
    - Sideways shove: [=costs.sideways-shove] MP. The car hit moves over a lane, or back a sector if there is none.
    - Forward shove: [=costs.forward-shove] MP. The whole run ahead moves up a sector.
    - Linked line: 1 MP a sector, forward only.
    - Bump: if your last MP cannot pay for a shove, you may spend them against that car. Nothing moves.
  wear-title: Wear
  wear: |-
    - [tires] Temporary: round markers. A pit stop clears them all.
    - [engine] Permanent: eight-sided markers. Nothing clears them.
    - Count both kinds as a car is activated. With [=wear-limit] it retires. A card's marker comes after the move.
  set-up-title: The grid
  set-up: |-
    - [car] Cars: [=cars-per-team.2] each for two players, [=cars-per-team.3] for three, [=cars-per-team.4] for four, and [=cars-per-team.5] for more. Use one Position marker a car.
    - [cards] Order: turn up a Race card. Place one car a team along the Team Bar, then back along it, in turn. The pole car's owner is First Player.
  flags-title: Events and flags
  flags: |-
    - [green-flag] Green: race on.
    - [yellow-flag] Yellow: line up two abreast in running order, from the leader's sector. Cars pit, the rest close up, and those that pitted join behind.
    - [red-flag] Red: the second Rain ends the race, if any car has completed a lap.
    - [cards] Ties: turn up a Race card. The leftmost team on its Team Bar that qualifies picks one of its cars.
  pits-title: Pit stops
  pits: |-
    - [pit] Under green: drop to the apron, go back [=pit-stops.green] sectors and clear temporary wear.
    - [solo] Pit exit: a Solo move at the card's pit exit speed, first sideways onto the track. No special, no penalty, no wear.
  finish-title: Order and finish
  finish: |-
    - [leader] Running order: by lap, then sector, then lane from the inside. In a sector, apron cars are last.
    - [lap-down] Lap Down: on when the leader reaches a car's sector. Off only if that car moves ahead of the leader, or under yellow.
    - [chequered-flag] Finish: once a car has finished, play out the turn's activations. Cars still racing are then placed in running order.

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
