# The fixed words on World Supercars' components and its own pages.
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

  # The rulebook. From here on the labels are plain text, and a language's labels file translates them.
  book-car-sheets: Car sheets
  book-car-sheets-use: One for each model, and the Standard on the backs.
  book-speed-cards: Sets of speed cards
  book-speed-cards-use: One for each player, to choose a speed in secret.
  book-weather-cards: Weather cards
  book-weather-cards-use: Used only with the weather option.
  book-models: Car models
  book-start-speed: Start
  book-acceleration: Accel.
  book-deceleration: Decel.
  book-top-speed: Top
  book-tyres: Tyres
  book-brakes: Brakes
  book-engine: Engine
  book-weather: Weather
  book-costs: Costs and limits
  book-mph: mph
  book-cost-engine: Speed gained for an Engine point
  book-cost-brakes: Speed shed for a Brake point
  book-cost-corner: Tyre points for going over a corner's limit
  book-cost-slipstream: Spaces added by a slipstream
  book-cost-pit: Speed limit in the pit lane
  book-cost-water: Change of speed allowed in water
  book-cost-spray: Speed lost to spray
  book-cost-water-brakes: Brake points for braking in water

  # The kit's parts
  kit-speed-cards: Speed cards
  kit-weather-cards: Weather cards
  kit-car-sheets: Car sheets
  kit-log-sheets: Log sheet
  kit-pace-charts: Pace chart
  kit-speed-cards-about: Speed cards choose a speed in secret.
  kit-weather-cards-about: Weather cards are for the weather option.
  kit-car-sheets-about: A car sheet tracks speed, Tyres, Brakes and Engine.
  kit-pace-charts-about: The pace chart gives rivals their speed and lane.
  kit-log-sheets-about: A log records speeds and paths, turn by turn.
  kit-model: Model
  kit-pick-model: Pick a model, and start each marker on its figure.

  # The site. A {blank} is filled in.
  site-cars-about: Each model’s speeds and stocks.
  site-car-model: Car model
  site-livery: Livery
  site-weather: Weather
  site-weather-about: Dry, wet and stormy races.
  site-weather-card: Weather card
  site-mph: "{speed} mph"
  site-cars-lead: >-
    Each player takes a model and a livery. The models are a house addition. Speeds are in mph, and Tyres, Brakes
    and Engine are points to spend.
  site-models: Models
  site-liveries: Liveries
  site-start-speed: Start Speed
  site-acceleration: Acceleration
  site-deceleration: Deceleration
  site-top-speed: Top Speed
  site-tyres: Tyres
  site-brakes: Brakes
  site-engine: Engine
  site-the-cards: The cards
  site-speed-limits: Speed limits
  site-speed-limits-lead: In mph, lane by lane from the infield.
  site-corner: Corner
  site-limits: Limits
  site-arrow: Arrow
  site-pace-chart: Pace chart
  site-pit-rows: Pit rows
  site-row: Row
  site-lane: Lane
  site-pace-chart-lead: >-
    For {rivals}, a house rule: the lane that one makes for on each row, and its pace from there in mph. A pace
    with + may be pushed. The chart is printed with the track tiles.
  site-rivals: rivals
  site-pit-rows-lead: >-
    A rival with no Tyres reads these instead. On its last lap, it does so only if it starts the turn on a row up
    to {row}.
  site-weather-lead: An optional house rule, played with {cards}.

  # The rivals' pace on a circuit
  book-pace-title: Rivals' pace
  book-pace-easy: Easy
  book-pace-normal: Normal
  book-pace-hard: Hard
  book-pace-chases: Chases when
  book-pace-catch-up: Slipstream anywhere when
  book-pace-behind: behind
  book-pace-far-behind: "{rows}+ rows behind"
  book-pace-level: level or behind
  book-pace-not-far-ahead: not {rows}+ rows ahead
