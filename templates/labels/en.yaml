# Pitboard's fixed words, in English. To translate them into German, run `pitboard init DIR --language de`,
# rewrite what follows each colon in labels/de.yaml, and put `language: de` in game.yaml.
#
# A {blank} is filled in for you: keep its name, and move it where your language wants it. Put quotes round a
# text that starts with one, or that holds ": ". Where there is a {count}, give the plural forms that your language
# has, out of zero, one, two, few, many and other. A label that you leave out stays in English.

book:
  # The rulebook
  rulebook: Rulebook
  cover: Cover
  made-with: Made with Pitboard
  components: Components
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
  value: Value
  effect: Effect
  markers: Markers
  cars: Cars
  cars-use: Two-sided counters, in each player's colour and emblem.
  circuit: Circuit
  circuit-use: Printed as tiles, to trim and tape together.
  points: Points
  place: Place

  # Editions and variants
  own-edition: Print-and-play edition
  version: version {version}
  version-edited: version {version} + later changes
  variant: Variant
  variant-of: A house variant of {title}
  key-variant: This variant changed it, or added it.
  changes: What this variant changes
  house-rules: House rules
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
  # Beside a QR code
  scan-index: Rules and rulings on your phone
  scan-rules: Search these rules on your phone
  scan-how-to-play: Learn to play on your phone
  scan-quick-reference: Look it up on your phone

  # The parts
  cars: Cars
  markers: Markers
  player-aids: Player aid
  score-sheets: Score sheet
  rival-cards: Rival card
  boxes: Tuck boxes
  general-set: General set
  board: Board
  circuit: "Circuit: {name}"
  optional: optional
  whole: print-and-play kit
  cars-about: Cars come in each player's colour and emblem.
  markers-about: Markers keep track of the race.
  player-aids-about: Each player has an aid that sums up the rules.
  score-sheets-about: The score sheet records the results.
  rival-cards-about: The rival card moves the cars that have no player.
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
  and-more: "{parts} and {count} more"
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
  step-separate: >-
    Print pages 1 to {last}, | at 100%. For the backs (+, from page {first}), feed their sheets again in the same
    order, each turned over sideways.
  step-cutter: >-
    Cut. | A page with a black square has an SVG for the cutter in “{folder}”. Cut the others by hand.
  step-backs: >-
    Check the backs. | Hold a two-sided sheet to the light. If its two sides are out of line, run “{command}”.
  step-fold: Fold. | Score each dashed line, fold with the print outside, and glue. Let it dry flat.
  step-no-backs: No backs. | Put each deck in sleeves of its own colour. “{option}” keeps the backs of counters.
  step-cut: Cut. | Use a knife and a steel rule. Go from mark to mark, and stop short of the paper's edge.
  step-cut-shapes: Cut. | Cut from mark to mark with a knife and a steel rule, and round a shaped piece on its solid line.
  step-dice: >-
    Dice. | Score the net's dashes, fold it into a cube and glue its tabs inside. Or glue the stickers to a blank die.
  step-figures: >-
    Stand-ups. | Score the dashes, and glue each figure back to back. Its base folds out flat beneath it.
  stickers: "{name}: stickers"
  step-tape: >-
    Tape. | A large sheet comes as tiles. Cut their left and top dashes, match the round marks, and tape them.
    Then trim its edge.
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
  lean-print: "Print: | every page one-sided, at 100%. Check the ruler. Use card for pages {pages}."
  lean-duplex: "Print: | every page two-sided, at 100%. Check the ruler. Use card for pages {pages}."
  lean-separate: >-
    Print: | pages 1 to {last} at 100%, with card for {pages}. Feed the card again, in order and turned over
    sideways, for the backs from page {first}.
  lean-cutter: "Cut: | each page with a black square from its SVG in “{folder}”, and the others by hand."
  lean-cut: >-
    Cut: | from mark to mark, and stop short of the paper's edge so that the marks last. Cards have no backs:
    sleeve them if they show through.
  lean-cut-backs: "Cut: | from mark to mark, and stop short of the paper's edge so that the marks last."
  lean-fold: "Fold: | each piece that has a dashed line, with the print outside, and glue it."
  lean-track: "Lay the track: | trim pages {pages} as their edges say, and tape them together."
  lean-apart: "Add a circuit: | each is a file of its own, to trim and tape together."
  lean-rivals: "Rivals: | their card makes their choices. Where it is silent, these rules hold."

  # An update from an earlier version
  update-from: Update from version {version}
  update-lead: Take out the old pieces below, and put in those of this file. Everything else stays as it is.
  update-rules-only: Only rules have changed. Keep all your pieces.
  update-none: Nothing has changed, so there is nothing to print.
  update-take-out: Take out
  update-put-in: Put in
  update-rules: Rules to read again
  update-wording: The rules as they now read
  update-introduction: Introduction
  update-count: Copies
  update-piece: Piece
  update-part: Part
  update-why: Why
  update-new: New
  update-changed: Changed
  update-removed: Removed
  update-copies: "{now} in all, and not {before}"
  update-apart: Print it from its own file

  # The foot of a sheet, which has one short line
  ruler: 50 mm / 2 in
  long-edge: two-sided, flip on the long edge
  short-edge: two-sided, flip on the short edge
  separate: two-sided, fed twice by hand
  either-edge: two-sided
  foot-cover: If this ruler is not true, turn off “fit to page”.
  foot-one-side: Print at 100%, one-sided
  foot-two-sides: Print at 100%, {sides}
  foot-folded: Print at 100%; fold on the dashes, glue, cut
  foot-tile: Print at 100%, on one side.
  foot-lean-tile: Print at 100%. Cut the left and top dashes; match the marks.
  sheet-of: sheet {number} of {total}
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
  rival-line: Rivals' line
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

site:
  # The frame of every page
  skip: Skip to the content
  home-link: Pitboard home
  menu: Menu
  menu-name: Site
  scheme: Switch between light and dark
  tab-quick: Quick
  tab-search: Search
  tab-more: More
  made-with: Made with Pitboard.
  unofficial: Pitboard is unofficial, and not endorsed by the games’ makers.
  stays-english: The referee’s explanations and the ruling desk are in English.
  description: Rules and questions for {games}.
  description-racing: Rules, rulings and worked examples for {games}.

  # The search box
  search-name: Search the rules
  search-hint: Find a ruling
  search-game: Game to search
  search-all: All
  search-both: Both
  search-loading: Loading the index…
  search-failed: The search could not be loaded. Check the connection, and try again.
  search-found: Best matches
  search-nothing: Nothing found. Try other words.
  result-rule: Rule
  result-page: Page
  result-option: Option
  result-players: "Number of players: {fewest} to {most}."

  # A missing page
  not-found: Page not found
  not-found-lead: There is nothing at this address. It may have moved, so try the search, or start from here.
  search-missing: That page is not here. These are the nearest.

  # With no signal
  offline: Use it offline
  offline-about: Keep it all on your phone, for a table with no signal.
  offline-lead: Keep the site on your phone, and it works at a table with no signal.
  offline-holds: The rules, cards and search, without the PDFs.
  offline-holds-desk: The rules, cards, examples, search and ruling desk, without the PDFs.
  offline-size: It takes {size}.
  offline-keep: Keep on this phone
  offline-remove: Remove the copy
  offline-needs-scripts: Keeping the site needs JavaScript. The one file below does not.
  keep-no-downloads: PDFs and other downloads are not kept on this phone. Try again when you have a signal.
  keep-back: Go back
  keep-starting: Storing the site…
  keep-progress: "Storing the site: {done} of {total} MB"
  keep-done: Kept. The site now works with no signal, and brings itself up to date when it has one.
  keep-lasting: The browser has agreed not to clear it.
  keep-not-lasting: The browser may clear it if space runs low. Adding it to the home screen makes that less likely.
  keep-failed: The site could not be stored. Check the connection and try again; it goes on where it stopped.
  keep-changed: The server’s files do not all belong to one version of the site. Try again in a few minutes.
  keep-full: There is not enough room on this phone. Free some, and try again.
  keep-refused: This browser will not store sites, perhaps because the window is private. Use the one file below.
  keep-needs-https: A browser keeps a site only from an https address, and this is none. Use the one file below.
  keep-from-folder: This copy is a folder on your device, so it works with no signal already.
  keep-preview: This is a preview, which changes as you edit. The built site can be kept.
  keep-removed: The copy is removed.
  keep-renewed: There is a new version of the site.
  keep-reload: Reload
  keep-later: Later
  home-screen: On the home screen
  home-screen-android: On Android, open the browser’s menu and choose “Add to Home screen”.
  home-screen-iphone: >-
    On an iPhone, choose Share and then “Add to Home Screen”. Open it from there, and keep it there: the icon has
    storage of its own, and Safari clears a site that you have not visited for a week.
  one-file: The rules in one file
  one-file-about: To save, or to send to the other players.
  one-file-lead: >-
    A game’s rules, questions, glossary and cards, with their search. Save it or pass it round in a chat: it opens
    in any browser, with no signal.
  file-no-search: The search works when you open this file in a browser.
  file-site: "The latest version, with more besides, is at {link}."

  # An enlarged picture
  swipe: Swipe to see the rest
  zoom: Enlarge
  zoom-in: Zoom in
  zoom-out: Zoom out
  zoom-close: Close

  # The pages, and a line on each
  rules: Rules
  faq: FAQ
  examples: Examples
  markers: Markers
  circuits: Circuits
  print: Print and play
  desk: Ruling desk
  house-rulings: House rulings
  credits: Credits
  home: Home
  index: Rules and rulings
  downloads: Downloads
  overview: Overview
  how-to-play: How to play
  quick-reference: Quick reference
  glossary: Glossary
  how-to-play-about:
    one: Learn the game in {count} short lesson.
    other: Learn the game in {count} short lessons.
  how-to-race-about:
    one: Learn a first race in {count} short lesson.
    other: Learn a first race in {count} short lessons.
  rules-about: All {total}, numbered.
  rules-proven-about: All {total}, numbered, with worked examples.
  faq-about:
    one: "{count} question, each answered."
    other: "{count} questions, each answered."
  faq-proven-about:
    one: "{count} question, each answered and proven."
    other: "{count} questions, each answered and proven."
  quick-reference-about: One page to keep by the board.
  glossary-about: What the game’s words mean.
  markers-about: What each counter is for.
  circuits-about:
    one: Maps of {count} circuit.
    other: Maps of {count} circuits.
  examples-about:
    one: "{count} position, played by the referee."
    other: "{count} positions, played by the referee."
  print-about: The kit, for A4 or Letter.
  part-about:
    one: "{copies}, in {count} design."
    other: "{copies}, in {count} designs."
  count-cards:
    one: "{count} card"
    other: "{count} cards"
  count-tokens:
    one: "{count} token"
    other: "{count} tokens"
  count-sheets:
    one: "{count} sheet"
    other: "{count} sheets"
  count-dice:
    one: "{count} die"
    other: "{count} dice"
  count-stand-ups:
    one: "{count} stand-up"
    other: "{count} stand-ups"
  count-laps:
    one: "{count} lap"
    other: "{count} laps"
  count-rows:
    one: "{count} row"
    other: "{count} rows"
  count-sectors:
    one: "{count} sector"
    other: "{count} sectors"

  # The home page, and a game’s overview
  slogan: Settle it, and play on
  slogan-racing: Settle it, and race on
  lead: The rules, their questions, and a kit to print.
  lead-racing: Every rule, whose ruling it is, and an example.
  desk-about: Set up your position, make the move, and get the verdict.
  desk-try: Try a position of your own.
  house-rulings-about: What we decided where the published rules are silent.
  print-parts: Every part, at true size.
  print-parts-racing: Cards, cars, markers and track, at true size.
  changes: What this variant changes
  game-pages: "{game}: pages"
  game-rulings: "{game} rulings"
  game-topics: "{game}: rulings by topic"
  variant-of: A house variant of {title}.

  # Rules and questions
  badge-faq: FAQ ruling
  badge-house: House ruling
  badge-variant: Variant
  chapters: Chapters
  topics: Topics
  games: Games
  others: Others
  rules-lead: Each rule’s heading is a permanent link.
  options: List of options
  options-lead: Each is off unless the players agree on it before the race.
  reading-used: The reading that we use
  reading-other: Another reading
  why: Why
  why-not: Why not
  house-rulings-lead: >-
    Where the published rules are silent or can be read two ways, we made a ruling so that a race can go on. None
    is official: agree on them, or on your own, before you start.
  keep-reference: Keep the quick reference at hand
  print-kit: Print the kit
  play-on-screen: Play on screen
  play-on-screen-about: A short race that teaches the game.
  race-on-screen: Race against rivals on screen
  print-page: Print this page
  badges-lead: A badge says {link} each rule is, and its heading is a permanent link.
  badges-link: whose ruling
  reading-option: To play it this way, use the option {option}.
  only-with: Only with {option}
  house-share: "{house} of its {total} rules are house rulings."
  faq-lead:
    one: "{count} question."
    other: "{count} questions."
  faq-proven-lead:
    one: "{count} question. A ruling comes with its rule, and an example that proves it."
    other: "{count} questions. Each ruling comes with its rule, and an example that proves it."
  lessons-lead: Read this once, and you can start a first game. Each lesson names the rules that hold the details.
  lessons-lead-racing: >-
    Read this once, and you can start a first race. Each lesson names the rules that hold the details.
  learn-on-screen: "Or learn by playing: {link}, with every move explained."
  learn-on-screen-link: race against rivals on screen

  # Versions
  versions: Changes
  versions-about: What each version changed, and an update to print.
  versions-lead: The latest version is {version}.
  version: Version {version}
  since-version: Since version {version}
  first-version: The first version recorded.
  printed-before: Have you an older printing? Print only what has changed.
  download-update: Download the update from {version}
  used-to-say: What it used to say
  change-introduction: Introduction
  change-was: Was
  change-now: Now
  change-name: Name
  change-text: Text
  change-back: Back
  change-new: New
  change-removed: Removed
  change-picture: New picture
  change-layout: New layout
  change-other: Changed
  change-nothing: No piece or rule changed.

  # Worked examples
  holds: Checked
  fails: Fails
  show-examples: Show the examples
  at-start: The position at the start.
  result: Result
  before-and-after: The cars before and after
  car: Car
  before: Before
  after: After
  rules-applied: Rules applied
  left-out: Left out of this variant
  example: Example
  refused: Refused
  on-circuit: On {circuit}
  on-circuit-with: On {circuit}, with {options}
  and: and
  scenario-file: The scenario file, for {command}
  examples-lead: The referee played all {total} of these as the site was built, and {held} came out as written.
  car-on: "{car} on {space}"
  empty-track: An empty track
  step-first: Go to the start
  step-back: Previous step
  step-next: Next step
  step-again: Play again from the start
  step-start: Start
  step-count: "{step} of {total}"
  step-board: The board at step {step} of {total}
  step-failed: The steps could not be loaded. Check the connection, and try again.
  step-to-desk: Open in the desk

  # Downloads
  downloads-lead: >-
    Each kit holds all that a group needs to play. Print at 100%, or “actual size”, and check the ruler on a sheet
    before you cut.
  print-lead: Choose your kit. Print it at 100%, or “actual size”, and check the ruler on a sheet before you cut.
  choose-kit: Choose your kit
  either-paper: A4 or Letter
  paper: Paper
  kit: Kit
  circuit: Circuit
  download-kit: Download the kit
  download-circuit: Download the circuit
  print-separate: Print at 100%. The backs come after all the fronts, and the first page says how to feed them.
  print-one-sided: Print it one-sided.
  print-two-sided: Print it two-sided.
  print-both-ways: Print the kit two-sided, and the circuit one-sided.
  download-both: Download the kit and circuit
  with-usual-circuit: "{sheets} with {circuit}, in one file"
  or-apart: Or take {kit} and {circuit}.
  kit-alone: the kit alone
  circuit-alone: the circuit alone
  print-together: Print it two-sided. The circuit’s sheets have blank backs.
  one-part: One part at a time
  other-printers: Other paper, less ink, fewer players
  other-kits: Other players, colours and printers
  kits-coming: The kits are being printed. This page will show them when they are ready.
  kit-full: Full
  kit-lean: Lean
  kit-lean-all-players: Lean
  kit-solo: Solo
  kit-full-about: In colour, with backs, boxes and the whole rulebook.
  kit-lean-about: The fewest sheets and the least ink, for a one-sided printer. It has no pieces for more players.
  kit-lean-all-players-about: The same, with enough for any number. It takes a few more sheets.
  kit-solo-about: A lean kit for one player, with rivals that you run from a card. A house rule.
  kit-on: "{kit} kit on {paper}"
  letter-size: "8½ × 11 in"
  on-stock: On {stock}.
  two-sided-on: Two-sided, on {stock}.
  with-circuit: "{sheets} with {circuit}, in two files"
  full-kit-on: The full kit on {paper}
  one-part-lead: These are from the full kit, on {paper}.
  own-kit: "The {command} command makes a kit to suit your printer and your table:"
  no-kits: >-
    This copy of the site was built without the kits. {print} makes this one, and {build} makes the site with them
    all.
  whole-kit: The whole kit in one file
  first-page: First page
  first-page-about: What to print on what.
  kit-picture: Some of the kit’s sheets

  # Credits
  credits-lead: >-
    Pitboard is unofficial. It is not made, checked or endorsed by the designers or publishers of the published
    games. If you enjoy one, buy it where you can.
  authority: Where a rule comes from
  authority-lead: The words are ours throughout. A badge on each rule says whose ruling it is.
  authority-published: The game’s published rules say so.
  authority-faq: An online rules reference credits the ruling to the game’s FAQ. We have not seen that FAQ itself.
  authority-house: The published rules are silent or unclear, and the ruling is ours.
  authority-house-link: One page lists them all
  authority-variant: This house variant has changed the rule or the card, so it is no longer as published.
  checking: How the examples are checked
  software: Software and type
  software-text: >-
    Pitboard is free software under the MIT licence. The site is built with MkDocs (BSD licence) and Material for
    MkDocs (MIT), with Material Design Icons (Apache 2.0). The ruling desk runs on Brython (BSD). The type is Fira
    Sans, under the SIL Open Font License. The site asks nothing of any other server, and sets no cookies.
  checking-text: >-
    Pitboard’s referee, a program, plays every example as the site is built, and the diagrams are drawn from what
    it finds. An example marked {holds} came out as its author wrote that it should.

  # The page of a card, marker or circuit
  rulings: Rulings
  more-examples: More examples
  questions: Questions
  copies: Copies
  in-kit: In the kit
  other-side: Other side
  back-of: The back of {name}
  emblem: Emblem
  laps: Laps
  rows: Rows
  lanes: Lanes, at most
  grid: Grid places
  on-table: On the table
  download: Download
  tiles: Track tiles
  pieces: Loose pieces
  kit-with-circuit: A kit with this circuit
  whole-board: The whole board
  true-size: SVG, true size
  circuit-file: Circuit file
  own-tiles: "With the circuit file, this prints tiles to suit your paper:"
  marker: Marker
  sectors: Sectors
  map: Map of {name}
  circuits-lead: The kit comes with {name}. Any of the others prints as tiles.
  circuit-length: "{laps} of {rows}."
  emblem-star: Star
  emblem-bolt: Bolt
  emblem-clover: Clover
  emblem-heart: Heart
  emblem-sun: Sun
  emblem-crown: Crown
  emblem-flame: Flame
  emblem-diamond: Diamond
  emblem-moon: Moon
  emblem-anchor: Anchor
  emblem-wing: Wing
  emblem-shield: Shield

  # Teams and points
  none: "None"
  cars: Cars
  players: Players
  points: Points
  place: Place
  team: Team
  teams: Teams
  on-this-page: On this page
  or: or

  # Seasons
  driver: Driver
  seasons: Seasons
  seasons-about: Tables for a club or a league, and a way to keep your own on a phone.
  seasons-lead: A run of races, scored by the same rules as the ruling desk uses.
  keeper: Season keeper
  keeper-about: Start a season on this phone, enter each result by tapping the cars, and share the tables as a link.
  season-progress: "Races run: {run} of {races}"
  season-simulation: Simulation
  season-top-team: Top team
  season-top-driver: Top driver
  season-last-winner: Last winner
  season-next: Next race
  season-moves-up: Moves up on the next grid
  season-moved-up: "{team} had the winning car, and so moves up on the next grid."
  season-teams: Teams
  season-drivers: Drivers
  season-gaps: The gaps
  season-gaps-about: Each team's points behind the leader, race by race.
  season-schedule: Schedule
  season-results: Results
  season-scoring: How it is scored
  season-place: "#"
  season-team: Team
  season-driver: Driver
  season-points: Points
  season-gap: Gap
  season-wins: Wins
  season-race: Race
  season-race-number: Race {number}
  season-circuit: Circuit
  season-winner: Winning car
  season-winning-team: Winning team
  season-to-come: Still to come
  season-for-lead-bonus: + {points} led
  season-for-most-led: + {points} led most
  season-for-per-turn-led: + {points} by turns
  season-turns-led: Turns led
  season-sum: Made up of
  season-absent: Absent
  season-stand-in: "{sum} − {lost} for a stand-in"
  season-dropped: Dropped
  season-drops: "Worst results dropped, and struck out: {number}."
  season-house-rules: "House rules: {rules}."
  season-replay: Replay it at the desk
  season-download: Save the season's file
  season-keep: Open in the season keeper
