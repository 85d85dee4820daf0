# A regression set: what a player might type, and the rules that would answer it. A model wrote it, and the
# search has been tuned on all of it, so it cannot measure how well new questions are answered.
thunder-alley:
  blown tyre: forced-stop
  flat tire: forced-stop
  puncture: forced-stop
  pitstop under caution: yellow-stop
  green flag pit stop: green-stop
  safety car: line-up
  6 markers: worn-out last-marker-waits
  six and out: worn-out
  sixth wear marker: worn-out last-marker-waits
  three markers penalty: penalty
  drafting: draft
  draughting: draft
  push a car sideways: sideways-shove
  nudge: bump
  leftover movement points: spend-all bump lost-mp
  pile up: pileup
  big one: pileup
  spinout: spin
  spun out: spin
  lucky dog: lap-back
  a lap down: lapped lapped-retire
  teambar: team-bar
  tiebreak: team-bar event-ties
  starting positions: grid
  how many cards do I draw: hands
  hand size: hands
  can I move diagonally: steps diagonal
  lanes merge: forks
  pit road exit: pit-exit
  checkered flag: finish
  DNF: lowest-position worn-out
  red flag: rain
  who goes first: first-player next-first-player seat-order
  scoring: points team-score
  championship: season
  tyre blowout: forced-stop
  yellow flag restart: line-up restart-line
  how far back do you go when pitting: green-stop
  leaving pitlane: pit-exit
  five wear tokens: penalty
  4 damage slower: penalty
  grey marker: wear-kinds
  does pitting fix engine damage: wear-kinds
  shoved into the wall: shove-back
  push the car in front: forward-shove
  do I have to use all my movement: spend-all
  conga line: draft linked linking
  change lanes while drafting: linked linking
  sling shot: diagonal
  team work: second-move second-car
  over steer: slide
  lapped car eliminated: lapped-retire
  pole position: grid first-player
  gearbox blows: event-retires
  wreck: collision pileup
  2nd rain card: rain
  most laps led: most-led
  points for 1st place: points
  activate the same car twice: one-activation
  reshuffle: hands event-deck
  give up: retire-by-choice
  who is in the lead: running-order
  cross the finishline: finish laps
  two cars tied for most wear: event-ties
  zero movement: zero-mp
  how many cards do I get: hands
  Can I hang on to cards for the following round?: discard
  What's the deal with the cars being two-tone?: teams one-activation
  If I ram a car from the side and there's another one past it, what happens?: sideways-shove
  Does my car take a hit when it's pushed around by other players?: card-wear sideways-shove
  How many wear chips before I start losing speed?: penalty
  Is fuel something I can top up?: wear-kinds green-stop
  After a yellow do the cars get bunched together?: line-up
  My car is way behind and the leader's about to catch it. Is that bad?: lapped lapped-retire
  When do I have to declare I'm pitting?: pit-order
  Can I cut to the inside and then start my draft?: linking
  Is a car one space ahead in the next lane part of my draft?: draft
  Can I move my opponent's cars?: draft activation
  Which car is considered first if they're in the same row?: running-order
  Do we keep going until all cars are home?: last-turn
  What do I get for finishing 5th?: lower-points points
  Who is the starting player?: first-player next-first-player
  We have 6 players, how many cars apiece?: teams
  Can I not use the wear on a card?: card-wear
  What if I can't finish my move because cars are everywhere?: lost-mp bump
  How does a car get back out after its stop?: pit-exit rejoin
  Does a pit stop take my whole turn?: green-stop pit-order pit-exit
  What if the event would hit two cars equally?: event-ties
  Could the race be over before the last lap?: rain
  Is there a reward for being out front most of the race?: most-led lead-bonus
  Can I go slower than my card to stay in the pack?: spend-all
  How much to move over one lane?: steps
  I'm in the high lane and get knocked outward: shove-back
  Does everybody draw an event or just one person?: draw-event
  When is my car too broken to go on?: worn-out
  Can I still use a card on a car that's been towed this round?: one-activation
  Do the cars that follow me on a lead card pay anything to switch lanes?: lead
  What if I have no cards that I like?: discard
  How many laps are we supposed to run?: circuit laps
  Are crashed cars out of the race?: to-the-rear collision
  who puts their car down first: grid
world-supercars:
  slip stream: slipstream slipstream-conditions
  tow: slipstream
  out of tires: out-of-tyres
  too fast in a bend: corner-cost
  cornering: corner-limit corner-cost
  pit lane speed limit: pit-speed pit-lane-speed
  hundred mph: pit-speed pit-lane-speed
  late breaking: late-braking
  outbrake: late-braking
  racing line: arrow
  puddle: water
  aquaplaning: water
  x over: crossover-zone
  figure of 8: crossover-zone
  cross over: crossover-zone
  max speed: top-speed
  turn order: move-order
  photo finish: finish-tie finish
  restart after spin: moving-off
  bumper cars: dodgems
  stockcar: stock-car
  armco: barriers
  repair engine: pit-boxes own-box-only
  track is blocked: collision avoid-collisions blocking
  accelerate more: engine-points free-change
  slipstreaming in a corner: slipstream slipstream-conditions
  three cars drafting: slipstream-chains
  no tires left: out-of-tyres
  20 over the limit: corner-cost
  twenty mph per space: distance
  2 corners: two-corners
  pay for the corner again: still-in-corner corner-once
  break points: brake-points
  slow down: change-speed free-change brake-points
  standing start: moving-off from-rest
  crash into another car: collision
  spinning: spin spun-car
  overtaking in the pits: pit-passing
  pitbox: pit-boxes
  new tires: pit-boxes own-box-only
  rain: wet weather-cards water
  splash: spray
  change two lanes: one-lane
  dead heat: finish-tie
  intersection: crossover-zone
  thunderstorm: storm
  join the arrow halfway: arrow-midway
  topspeed: top-speed
  hidden speed: secret-speeds
  demolition derby: stock-car contact-allowed ramming dodgems
  can I slow down after I've shown my speed: late-braking
  How many spaces is 160?: distance
  Can I change my mind about speed when I see what others picked?: late-braking forced secret-speeds
  What's the damage for taking a bend 60 over?: corner-cost
  Does spinning cost me my next go?: spun-car
  Can the car behind use my draft if it is going faster?: slipstream
  Which of two tied cars moves earlier?: move-order
  What happens when the brakes are all used?: no-overspending
  Can I drive past someone diagonally if they're next to me?: side-by-side
  Can I come into the pits at full speed?: pit-speed
  What do I get from stopping in the pits?: pit-boxes
  Is it okay to bang into other cars?: avoid-collisions contact-allowed
  Where do I stop if I can't get round a car?: collision
  How do I take advantage of the arrows?: arrow
  Do I need to finish the arrow once I've started it?: arrow-left arrow-debt
  Does a puddle stop me accelerating?: water water-start
  If we cross the finish together who gets it?: finish finish-tie
  How fast is everyone going at the beginning?: from-rest grid
  How hard can I accelerate?: free-change engine-points
  Can I use up less distance than my speed?: whole-distance
  Can I move backwards to get out of a jam?: steps
  What if I can't afford the tyres for a corner?: out-of-tyres
  Is the corner fee charged every turn I'm in it?: still-in-corner
  What's the most my car can do?: top-speed
  Who has priority where the track crosses?: simultaneous crossover-timing crossover-zone
  How does a storm affect driving?: storm
  Can I buy extra acceleration?: engine-points
  Can two cars be on one square?: blocking
  Are speeds chosen openly?: secret-speeds
  Do the walls between lanes stop me crossing?: barriers
  Does following a car through the wet slow me?: spray
