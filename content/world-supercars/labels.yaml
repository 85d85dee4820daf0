# The fixed words on World Supercars' printed components. Translate them here.
# In a list, an icon at the start goes in the margin, and the words before ": " are set in bold.
labels:
  # Cards
  speed-card: SPEED
  weather-card: WEATHER
  mph: mph

  # Car sheets
  start-speed: Start Speed
  acceleration: Acceleration
  deceleration: Deceleration
  top-speed: Top Speed
  speed: Speed
  tyres: Tyres
  brakes: Brakes
  engine: Engine
  speed-cost: One space for each 20 mph. From rest, move off at Start Speed.
  tyres-cost: "[=costs.corner-tyres] for each 20 mph over a corner's limit. If you cannot pay, you spin."
  brakes-cost: 1 for each 20 mph shed past Deceleration, or by late braking. In water, [=costs.water-brakes].
  engine-cost: 1 for each 20 mph gained past Acceleration or Start Speed.

  # Player aid
  player-aid: Player aid
  player-aid-note: A summary, with house rulings among it. The rulebook gives each rule in full, with its authority.
  turn-title: Each turn
  turn: |-
    - Choose: lay a speed card face down, your speed at the end away from you. Turn all over sideways, together.
    - Move: the car furthest round goes first; if level, the faster, then the one on the inside (of its own loop, on a figure of eight).
    - Spray: mark each moving car that is one row behind a car in water.
  changing-speed-title: Changing speed
  changing-speed: |-
    - [speed] Free: up to your Acceleration or Deceleration. Never pass Top Speed.
    - [piston] Engine: 1 point gains 20 mph more.
    - [brake-disc] Brakes: 1 point sheds 20 mph more.
  moving-title: Moving
  moving: |-
    - [car] Steps: one space for each 20 mph, ahead or diagonally ahead. Drive them all. Cars and barriers block.
    - [slipstream] Slipstream: start directly behind a car, neither on a limit, and be no faster than it, and you must add [=costs.slipstream] to your move.
    - [brake-disc] Late braking: only if other cars block you or force a dearer line. Each point takes off 20 mph and a space.
    - [spin] Collision: if you cannot avoid one, drive the most spaces that you can, stop behind the car and spin. A car that spins drops to 0 mph.
  corners-title: Corners
  corners: |-
    - [tyre] Over the limit: pay [=costs.corner-tyres] from Tyres for each 20 mph, once a corner each turn, by the worst space entered. If you cannot pay, spin there.
    - [arrow] Arrows: drive all of one, from its first space, to use its higher limit.
  pits-title: Pits
  pits: |-
    - [pit] Pit lane: at most [=costs.pit-speed] mph. End your move exactly on a box to refill its stock. You are then at rest.
  water-title: Water
  water: |-
    - [water] Starting in water: gain at most [=costs.water-change] mph, or shed as much for free. Each further 20 mph shed costs [=costs.water-brakes] Brake points.
    - [spray] Spray: lose [=costs.spray-loss] mph, and do not speed up next turn.
  crossover-title: Crossover
  crossover: |-
    - [car] Together: cars in the zone or within a move of it write their paths, then spread their steps evenly over the turn.
    - [spin] In the zone: cars that meet both spin. Step directly behind a car, or stop just short of one standing across your road: it spins. Step directly in front of one: you spin.
  finish-title: The finish
  finish: |-
    - [chequered-flag] Places: race until every car has finished. Of cars that cross the line in one turn, the one further past it is ahead; if level, the one with the longer move, then the one that moved first.
  weather-title: Weather (optional)

  # Log and score sheets
  log-sheet: Race log
  score-sheet: Results
  driver: Driver
  car: Car
  circuit: Circuit
  path: Path
  livery: Colours
  laps: Laps
  date: Date
  grid: Grid
  stops: Stops
  turns: Turns
  place: Place
