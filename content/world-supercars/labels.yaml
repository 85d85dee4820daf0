# The fixed words on World Supercars' printed components. Translate them here.
# A label that ends in -title heads a panel of the rules' short forms: see `aids` in quick-start.yaml.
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
  changing-speed-title: Changing speed
  moving-title: Moving
  corners-title: Corners
  pits-title: Pits
  water-title: Water
  finish-title: The finish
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
