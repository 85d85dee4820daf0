# The lean kit's two pages of rules: all that a first race needs, in the order in which it is needed.
quick-start:
  - title: The race
    rules: [aim, laps, inside-lane]
    text: |
      You drive one car, and the first to finish the circuit's laps wins. There are no dice: each turn you choose a
      speed in secret, and then you must drive it.

      Lanes run round the track, and lines cut it across into numbered rows. A space holds one car; in the examples,
      13b is row 13, lane b. The inside is the
      edge that faces the ground which the lap encloses. Lap 1 starts as a car first crosses the line; the
      Current Lap marker shows the leader's lap.
  - title: Set up
    rules: [car-specification, wear-stocks, grid]
    text: |
      - Take a car, its Speed cards and its car sheet. Pick a model from the table on the sheet. For a first race,
        everyone drives the [model:standard].
      - Put a Speed marker on 0. Put [tyre] Tyres, [brake-disc] Brakes and [piston] Engine markers on your model's
        figures: [=models.standard.tyres], [=models.standard.brakes] and [=models.standard.engine] for the
        [model:standard]. You spend these points, and only the pits renew them.
      - Line up on the numbered grid places, the highest Start Speed on place 1. Draw lots for ties.
  - title: Each turn
    rules: [turn-sequence, secret-speeds, move-order, spray]
    example: first-turn
    text: |
      - Choose: lay a Speed card face down, with your speed at the end away from you. Turn them all over sideways,
        together, and move your Speed marker.
      - Move, one car at a time: the car furthest round goes first. Of cars in the same row the faster goes first, and
        then the one nearer the inside.
      - Mark any car that is sprayed, as under Water.
  - title: Choosing a speed
    rules: [from-rest, free-change, engine-points, brake-points, no-overspending, top-speed]
    text: |
      - From 0 mph you must choose at least your Start Speed.
      - Otherwise you may gain up to your Acceleration, or shed up to your Deceleration, for free.
      - Each 20 mph more costs 1 [piston] Engine point going up, or 1 [brake-disc] Brake point going down.
      - Never choose a speed that you cannot pay for, or one over your Top Speed.
  - title: Moving
    rules: [distance, whole-distance, steps, blocking, barriers, slipstream, slipstream-conditions, slipstream-lost]
    example: first-pass
    text: |
      Move one space for each 20 mph, and drive them all. Each step goes straight ahead, or diagonally ahead into the
      next lane. A long space is still one step. You cannot go through a car, or across a [barrier] barrier: a wall
      drawn between two lanes.

      [slipstream] Slipstream: if you start the turn directly behind a car, both already moving and neither on a limit
      or in the pit lane, and you choose no more speed than it does, you must move [=costs.slipstream] extra space. You lose
      that if you choose 0 mph, if cars leave no room, or if you brake late.
  - title: Corners
    rules: [corner-limit, corner-cost, corner-once, still-in-corner, arrow, arrow-debt, out-of-tyres, spun-car]
    example: first-corner
    text: |
      A corner's spaces show speed limits. Take the lowest that you enter this turn, and pay [=costs.corner-tyres] [tyre]
      Tyre point for each 20 mph that you are over it. The space where you start does not count. Each corner costs
      separately, and costs again next turn if you drive on through it.

      [arrow] Drive an arrow from its first space to its last, in one turn or more, and its higher limit counts instead.
      Leave it early, and you pay all that it saved you.

      [spin] If you owe more Tyre points than you have, you spin: stop on that space, at 0 mph and 0 Tyres. Next turn you
      move off at your Start Speed.
  - title: Traffic
    rules: [forced, braking-distance, brake-to-avoid, collision]
    example: late-braking
    text: |
      If other cars block you, or leave only routes that cost more Tyres, you may brake late. Each Brake point takes
      20 mph and one space off your move. You must avoid a collision if you can. If you cannot, drive the most spaces that
      you can, stop behind the car in your way, and spin. That car is unharmed.
  - title: Water
    rules: [water-start, water-moving-off, water-braking, spray, spray-reach]
    example: first-spray
    text: |
      [water] If you start a turn on a water space, you may gain [=costs.water-change] mph at most, even from rest, or shed
      as much for free. Each further 20 mph shed, or braked late, costs [=costs.water-brakes] Brake points.

      [spray] When all have moved, a moving car one row behind a car in water, in any lane, is sprayed; so is one
      directly behind it. It loses
      [=costs.spray-loss] mph at once, and may not speed up next turn.
  - title: The pits
    rules: [pit-lane, pit-speed, pit-boxes, pit-passing]
    text: |
      [pit] The pit lane has one way in and one way out, and a limit of [=costs.pit-speed] mph for any move that enters a
      space of it. You may drive past cars there. End your move exactly on the Tyres, Brakes or Engine box to get all of
      those points back. You are then at 0 mph.
  - title: The finish
    rules: [finish, finish-tie, leaving, race-ends]
    text: |
      Drive your whole move over the line. Of cars that finish in the same turn, the one further past it is ahead; then
      the one that drove more spaces; then the one that moved first. Take them off as the turn ends, and race on.
  - title: If the circuit crosses itself
    rules: [crossover-zone, own-road, crossover-group, crossover-timing, crossover-collision, front-car-spins]
    text: |
      The crossing and the spaces beside it that show a limit are the zone. Stay on your own road. Cars in the zone or
      fast enough to reach it wait for the last of them to be due. They write down their paths in secret, and move
      together, each spreading its steps evenly over the turn. In the zone, two cars that enter one space both spin, and
      the later to arrive goes back a step. If one comes right behind or across the nose of another, the front car spins.
      So does a car standing across your road, if you stop just short of it.
  - title: For your next race
    rules: [weather-cards, wet, storm]
    text: |
      Try other models, or the weather. Shuffle the Weather cards, start Dry, and turn one up at the end of each turn in
      which the leader begins a lap. [wet] Wet takes [=weathers.wet.slower] mph off every corner and arrow limit, down to
      20. In a [storm] Storm the corners are water too. The rulebook has contact races, rivals for racing alone, and every ruling.
