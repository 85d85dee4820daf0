# What a player might type, and the rules that would answer it: one of them must be in the first three results.
# Both lists were written by a model from the rules' titles, before the synonyms and the ranking were tuned.
# The search was tuned on `tuning`. `unseen` is there to measure it: do not add a synonym for its sake.
tuning:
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
unseen:
  thunder-alley:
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
  world-supercars:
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
