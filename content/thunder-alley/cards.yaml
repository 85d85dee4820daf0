# The Race deck, numbered in this order. docs/thunder-alley.md lists what `special` can hold.
cards:
  - id: rubbin-is-racin
    name: Rubbin' is Racin'
    copies: 3
    speed: 4
    pit-exit: 3
    movement: draft
    special: {free-sideways: true}
    text: Until you are linked, sideways steps and shoves cost 0 MP.
    rules: [free-sideways, free-shoves]
  - id: teamwork
    name: Teamwork
    copies: 3
    speed: 4
    pit-exit: 2
    movement: draft
    special: {then: {speed: 3, movement: draft}}
    text: Then another of your cars makes a free [=second-moves.teamwork] move of [=cards.teamwork.special.then.speed] MP.
    rules: [second-move, second-car]
  - id: riding-the-draft
    name: Riding the Draft
    copies: 6
    speed: 4
    pit-exit: 2
    movement: draft
    special: {sideways: none}
    text: No sideways steps. At a fork, take either branch.
    rules: [no-sideways]
  - id: clean-air
    name: Clean Air
    copies: 3
    speed: 4
    pit-exit: 2
    movement: solo
    special: {jump: true}
    text: If you end alone in your sector and not in front, you may jump ahead, short of the next car's sector.
    rules: [jump]
  - id: working-the-pack
    name: Working the Pack
    copies: 3
    speed: 4
    pit-exit: 2
    movement: solo
    special: {swap: 1}
    text: Swap with the car directly ahead for [=cards.working-the-pack.special.swap] MP, as often as you like.
    rules: [swap]
  - id: chasing-the-race
    name: Chasing the Race
    copies: 5
    speed: 5
    pit-exit: 2
    movement: draft
    wear: suspension
    special: {sideways: none}
    text: No sideways steps. At a fork, take either branch.
    rules: [no-sideways]
  - id: oversteer
    name: Oversteer
    copies: 4
    speed: 5
    pit-exit: 2
    movement: pursuit
    wear: suspension
    special: {slide: inward}
    text: After the move, this car slides one lane [=cards.oversteer.special.slide] if that track space is empty.
    rules: [slide, slide-always]
  - id: making-a-move
    name: Making a Move
    copies: 5
    speed: 6
    pit-exit: 2
    movement: lead
    wear: fuel
    rules: [lead]
  - id: watch-the-gauge
    name: Watch the Gauge
    copies: 8
    speed: 6
    pit-exit: 2
    movement: draft
    wear: fuel
    rules: [draft]
  - id: staying-with-the-pack
    name: Staying with the Pack
    copies: 5
    speed: 6
    pit-exit: 2
    movement: pursuit
    wear: fuel
    rules: [pursuit]
  - id: dirty-air
    name: Dirty Air
    copies: 4
    speed: 6
    pit-exit: 2
    movement: solo
    wear: fuel
    rules: [solo]
  - id: set-the-pace
    name: Set the Pace
    copies: 3
    speed: 8
    pit-exit: 4
    movement: lead
    wear: transmission
    rules: [lead]
  - id: top-gear
    name: Top Gear
    copies: 3
    speed: 8
    pit-exit: 4
    movement: solo
    wear: transmission
    rules: [solo]
  - id: follow-the-leader
    name: Follow the Leader
    copies: 3
    speed: 8
    pit-exit: 4
    movement: lead
    wear: engine
    rules: [lead]
  - id: floor-it
    name: Floor It
    copies: 3
    speed: 8
    pit-exit: 4
    movement: solo
    wear: engine
    rules: [solo]
  - id: fast-pace
    name: Fast Pace
    copies: 3
    speed: 8
    pit-exit: 4
    movement: pursuit
    wear: tires
    rules: [pursuit]
  - id: charge
    name: Charge
    copies: 4
    speed: 7
    pit-exit: 3
    movement: solo
    wear: tires
    rules: [solo]
  - id: slingshot
    name: Slingshot
    copies: 4
    speed: 7
    pit-exit: 3
    movement: lead
    wear: tires
    special: {diagonals: 1}
    text: You may cut diagonally forward to an empty space [=diagonal-steps.slingshot], for 1 MP.
    rules: [diagonal, diagonal-space]
  - id: out-in-front
    name: Out in Front
    copies: 4
    speed: 7
    pit-exit: 3
    movement: lead
    wear: tires
    rules: [lead]
  - id: outside-line
    name: Outside Line
    copies: 2
    speed: 7
    pit-exit: 3
    movement: draft
    wear: tires
    special: {sideways: outward, forks: outer}
    text: Change lanes only outward. At a fork, take the outer branch.
    rules: [one-side, one-side-line]
  - id: inside-line
    name: Inside Line
    copies: 2
    speed: 7
    pit-exit: 3
    movement: draft
    wear: tires
    special: {sideways: inward, forks: inner}
    text: Change lanes only inward. At a fork, take the inner branch.
    rules: [one-side, one-side-line]
  - id: understeer
    name: Understeer
    copies: 4
    speed: 5
    pit-exit: 2
    movement: pursuit
    wear: suspension
    special: {slide: outward}
    text: After the move, this car slides one lane [=cards.understeer.special.slide] if that track space is empty.
    rules: [slide, slide-always]
