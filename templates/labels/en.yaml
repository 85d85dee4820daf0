# Pitboard's fixed words, in English. To translate them, copy this file to labels/de.yaml (for German) in your
# content folder, rewrite what follows each colon, and put `language: de` in game.yaml.
#
# A {blank} is filled in for you: keep its name, and move it where your language wants it. Put quotes round a
# text that starts with one, or that holds ": ". Where there is a {count}, give the plural forms that your language
# has, out of zero, one, two, few, many and other. A label that you leave out stays in English.

book:
  # The rulebook
  rulebook: Rulebook
  cover: Cover
  unofficial: Unofficial print-and-play edition
  welcome: Before you race
  welcome-play: Before you play
  contents: Contents
  kit: In a full kit
  key: Who says so?
  lessons: How to play
  rules: The rules
  reference: Reference
  quick-reference: Quick reference
  glossary: Glossary
  options: Options
  example: Example
  see: See
  option: Option
  refused: Not allowed
  reading-used: We play
  reading-other: Another reading
  published: Published
  faq: FAQ
  house: House

  # Its key
  key-intro: Each numbered rule carries one mark, which shows where it comes from.
  key-published: It comes from the source below, put in our own words.
  key-faq: An online rules reference credits it to the game's FAQ, which we have not seen ourselves.
  key-house: It is our own ruling, where the source is silent. Your table may decide otherwise.
  key-source: Source
  key-section: A figure after § is its section there.
  key-example: >-
    Cars in a diagram drive to the right. A dashed outline shows where a car started, an arrow its route, and a
    cross a move that is not allowed. Cars go by their colours.

  # Its list of components, and its tables
  name: Name
  count: No.
  effect: Effect
  markers: Markers
  cars: Cars
  cars-use: Two-sided counters, in each player's colour and emblem.
  race-cards: Race cards
  race-cards-use: Played to move a car. The Team Bar on each breaks ties.
  events: Event cards
  events-use: One is drawn at the end of each turn.
  team-sheets: Team sheets
  team-sheets-use: Hold each car's wear and Turn Leader markers.
  wear: Wear markers
  wear-use: Round ones are temporary, and eight-sided ones permanent.
  circuit: Circuit
  circuit-use: Printed as tiles, to trim and tape together.
  temporary: Temporary
  permanent: Permanent
  movements: Movement types
  penalties: Speed penalties
  mp-lost: MP lost
  out: Out
  points: Points
  place: Place
  numbers: Nos.
  speed: Speed
  pit-exit: Pit exit
  type: Type
  gives: Wear
  special: Special
  flag: Flag
  car-sheets: Car sheets
  car-sheets-use: One for each model, and the Standard on the backs.
  speed-cards: Sets of speed cards
  speed-cards-use: One for each player, to choose a speed in secret.
  weather-cards: Weather cards
  weather-cards-use: Used only with the weather option.
  models: Car models
  start-speed: Start
  acceleration: Accel.
  deceleration: Decel.
  top-speed: Top
  tyres: Tyres
  brakes: Brakes
  engine: Engine
  weather: Weather
  costs: Costs and limits
  mph: mph
  cost-engine: Speed gained for an Engine point
  cost-brakes: Speed shed for a Brake point
  cost-corner: Tyre points for going over a corner's limit
  cost-slipstream: Spaces added by a slipstream
  cost-pit: Speed limit in the pit lane
  cost-water: Change of speed allowed in water
  cost-spray: Speed lost to spray
  cost-water-brakes: Brake points for braking in water

  # Editions and variants
  own-edition: Print-and-play edition
  variant: Variant
  variant-of: A house variant of {title}
  key-variant: This variant changed it, or added it.
  changes: What this variant changes
  change-new: new
  change-removed: removed
  change: "{what} {now} (was {before})"
  change-yes: "yes"
  change-none: none
  any-players: "{fewest} to {most} players"
  players:
    one: "{count} player"
    other: "{count} players"

  # Links and lists, in all texts
  rule-link: rule {number}
  list-and: "{first} and {last}"
  list-or: "{first} or {last}"

  # Tuck boxes. The next three each follow or precede a figure.
  cards: cards
  box-holds: unsleeved cards fit, if none is thicker than
  box-inside: Inside, it measures
  box: Tuck box
  glue: Glue
  box-steps: >-
    Print on card, on one side. Score the dashed lines, and cut along the solid ones. Fold with the picture
    outside, glue the flap inside the far edge, fold in the small flaps and tuck in both ends.

kit:
  # The parts
  race-cards: Race cards
  event-cards: Event cards
  speed-cards: Speed cards
  weather-cards: Weather cards
  cars: Cars
  wear-markers: Wear markers
  markers: Markers
  team-sheets: Team sheets
  car-sheets: Car sheets
  player-aids: Player aid
  score-sheets: Score sheet
  log-sheets: Log sheet
  rival-cards: Rival card
  pace-charts: Pace chart
  boxes: Tuck boxes
  general-set: General set
  board: Board
  circuit: "Circuit: {name}"
  optional: optional
  whole: print-and-play kit
  race-cards-about: Race cards move the cars.
  event-cards-about: An Event is drawn each turn.
  speed-cards-about: Speed cards choose a speed in secret.
  weather-cards-about: Weather cards are for the weather option.
  cars-about: Cars come in each player's colour and emblem.
  wear-markers-about: Wear markers slow a car down.
  markers-about: Markers keep track of the race.
  team-sheets-about: A team sheet holds each car's wear.
  car-sheets-about: A car sheet tracks speed, Tyres, Brakes and Engine.
  player-aids-about: Each player has an aid that sums up the rules.
  score-sheets-about: The score sheet records the results.
  pace-charts-about: The pace chart gives rivals their speed and lane.
  rival-cards-about: The rival card moves the cars that have no player.
  log-sheets-about: A log records speeds and paths, turn by turn.
  circuit-about: The board, as tiles to trim and tape together.
  boxes-about: A box to fold for each deck.
  rulebook-about: How to play, and every rule.
  quick-start-about: How to make the kit, and enough of the rules for a whole race.

  # What to print them on
  stock-cards: white card of 250 to 300 g/m², or paper in sleeves
  stock-counters: the heaviest card that your printer takes
  stock-sheets: white card of 160 g/m² or more
  stock-pads: plain paper, to write on
  stock-plain: plain paper
  stock-boxes: white card of 200 to 300 g/m²
  stock-folded: "white card of 120 to 160 g/m²: folding doubles it"
  stock-tiles: heavy paper, or card

  # The first page. In a step, the words before | are set in bold.
  rivals:
    one: "{count} rival"
    other: "{count} rivals"
  sheets-of:
    one: "{count} sheet of {paper}"
    other: "{count} sheets of {paper}"
  what-to-print: What to print
  column-pages: Pages
  column-what: What
  column-sheets: Sheets
  column-sides: Sides
  column-stock: Print on
  one-sided: One-sided
  two-sided: Two-sided
  folded: One, folded
  put-together: Put it together
  step-print: Print. | Print every page one-sided. Choose 100% or actual size, and check the ruler.
  step-duplex: >-
    Print. | Print every page {sides}: one-sided parts have blank backs. Choose 100% or actual size, and check
    the ruler.
  step-backs: >-
    Check the backs. | Hold a two-sided sheet to the light. If its two sides are out of line, run “{command}”.
  step-fold: Fold. | Score each dashed line, fold with the print outside, and glue. Let it dry flat.
  step-no-backs: No backs. | Put each deck in sleeves of its own colour. “{option}” keeps the backs of counters.
  step-cut: Cut. | Use a knife and a steel rule. Go from mark to mark, and stop short of the paper's edge.
  step-race: >-
    Lay the track, and race. | Trim the tiles and tape them together as their map shows. Fold and glue the boxes,
    then open the rulebook.
  step-apart: >-
    Add a circuit, and race. | Each circuit is a file of its own: print one, trim it and tape it together.
  step-play: Play. | Fold and glue any boxes, then open the rulebook.
  stand-ups: >-
    Stand-ups: | fold each into a tent, and glue its flaps together. To flip one, turn it end for end: the face
    toward the outside of the track counts as up.

  # Lean and solo kits
  quick-start: Quick start
  model: Model
  pick-model: Pick a model, and start each marker on its figure.
  lean-print: "Print: | every page one-sided, at 100%. Check the ruler. Use card for pages {pages}."
  lean-duplex: "Print: | every page two-sided, at 100%. Check the ruler. Use card for pages {pages}."
  lean-cut: >-
    Cut: | from mark to mark, and stop short of the paper's edge so that the marks last. Cards have no backs:
    sleeve them if they show through.
  lean-fold: "Fold: | each piece that has a dashed line, with the print outside, and glue it."
  lean-track: "Lay the track: | trim pages {pages} as their edges say, and tape them together."
  lean-apart: "Add a circuit: | each is a file of its own, to trim and tape together."
  lean-rivals: "Rivals: | they follow their own card, in place of these rules."

  # The foot of a sheet, which has one short line
  ruler: 50 mm / 2 in
  long-edge: two-sided, flip on the long edge
  short-edge: two-sided, flip on the short edge
  either-edge: two-sided
  foot-cover: If this ruler is not true, turn off “fit to page”.
  foot-one-side: Print at 100%, one-sided
  foot-two-sides: Print at 100%, {sides}
  foot-folded: Print at 100%; fold on the dashes, glue, cut
  foot-tile: Print at 100%, on one side.
  foot-lean-tile: Print at 100%. Cut the left and top dashed lines; overlap to match the marks.
  sheet-of: sheet {number} of {total}
  large-sheet: "{name}: row {row} of {rows}, column {column} of {columns}"
  large-sheet-back: "{name}, back"

  # A circuit's tiles and loose pieces
  map: "{name}: assembly map"
  tile: Tile {number}
  tile-of: "{name}: tile {number} of {total}"
  tile-joins: Tile {number} joins tile {other}
  tiles-summary:
    one: "{count} tile, for {width} by {height} cm of table."
    other: "{count} tiles, for {width} by {height} cm of table."
  tiles-print: Print at 100% (not 'fit to page'), and check the ruler at the foot of a tile.
  tiles-cut: Cut each tile along the dashed line on its left and top edges, wherever it names a neighbour there.
  tiles-lay: >-
    Start with tile 1. Lay each cut edge on its neighbour's dashed line, so that the round marks are whole, and
    glue or tape it.
  sheet: Sheet {number}
  track-set: "{title} track set"
  pieces-summary:
    one: "{pieces} pieces of road, on {count} sheet."
    other: "{pieces} pieces of road, on {count} sheets."
  pieces-print: Print at 100% (not 'fit to page'), and check the ruler at the foot of a sheet.
  pieces-cut: Glue the sheets to thin card if you can, and cut round each piece on its fine line.
  pieces-lay: Lay the pieces end to end in order of their numbers. Piece 1 starts at the line.

  # The sheet of `pitboard calibrate`
  calibration: Pitboard calibration
  calibration-heading: "Line up your backs: {side}"
  calibration-front: Front
  calibration-back: Back
  calibration-print: >-
    Print both pages on one sheet, | two-sided and at 100%, with the tray, the settings and the stock that you
    will use for cards.
  calibration-ruler: >-
    Measure the ruler below. | If it is not 50 mm long, turn off “fit to page” or “shrink” and print again.
  calibration-turn: >-
    Turn the sheet over | and hold it up to a light. If the stock is too thick to see through, push a pin through
    the spot and each cross.
  calibration-spot: Find the black spot. | The ring that it shows through names the edge that your printer flips on.
  calibration-grid: >-
    Read the middle grid, | with this side upright. The cross lies X mm across and Y mm down; left and up are
    minus. If the outer grids differ, the paper feeds crooked: use more bleed, or fold.
  calibration-save: "Save what you found, | for instance: {command}"
  calibration-ring: |-
    The small ring on each grid is the offset in use, {offset}.
    When the cross shows in that ring, your backs are in line.

board:
  # Signs, the key and the name plate, and the diagrams of examples
  line: Start / Finish
  second-line: Second start
  restart: Restart
  restart-lane: Restart lane
  apron: Apron
  fork: Way on at a fork
  pit: Pit
  engine: Engine
  tyres: Tyres
  brakes: Brakes
  limit: Limit in mph
  arrow: Arrow
  arrow-limit: Limit on the arrow
  water: Water
  barrier: Barrier
  crossover: Crossover
  grid: Grid place
  lap: Lap
  laps:
    one: Lap
    other: Laps
  rows: Rows
  sectors: Sectors

  # Loose pieces. A figure may follow the name.
  piece: Piece
  start: Start
  pits: Pits
  straight: Straight
  turn: Turn
  left: Left
  right: Right
  fast-right: Fast right
  hairpin: Hairpin
