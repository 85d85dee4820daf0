options:
  - id: drawn-grid
    name: Drawn grid
    text: Every place on the grid is drawn by lot, whatever the cars' Start Speeds.
  - id: gentle-restart
    name: Gentle restart
    text: A car at rest may move off below its Start Speed, down to 20 mph.
  - id: full-service
    name: Full service
    text: Any pit box renews Tyres, Brakes and Engine together.
  - id: cut-off-spins
    name: Cut-off spins
    text: In the crossover, a car that cuts in front of another spins that car instead.
  - id: staggered-start
    name: Staggered start
    text: Half the field starts half a lap on, and races to a line of its own.
  - id: weather
    name: Weather
    text: A Weather card is turned each lap. Rain lowers the corner limits, and a Storm floods the corners.
  - id: stock-car
    name: Stock Car race
    text: A car may ram another to spin it. Not for use with Dodgems.
  - id: dodgems
    name: Dodgems race
    text: A car may ram another to knock it on and swap speeds with it. Not for use with Stock Car.

chapters:
  - id: setting-up
    title: Setting up
    rules:
      - id: aim
        title: The aim
        authority: house
        proof: none
        text: >-
          Be the first to drive the circuit's laps. There are no dice. Each turn you choose a speed and a route,
          and the race goes to whoever judges the corners and the traffic best.
        short: >-
          Aim: you drive one car, and the first to finish the circuit's laps wins. There are no dice. Each turn you
          choose a speed in secret, and then you must drive it.
      - id: car-specification
        title: A car's specification
        authority: house
        proof: none
        text: |
          [=fewest-players] to [=most-players] players drive one car each. Take a counter and a car sheet, which gives four figures:

          - Start Speed: how fast the car moves off from rest.
          - Acceleration: how much speed it may gain in a turn for free.
          - Deceleration: how much speed it may shed in a turn for free.
          - Top Speed: the most that it can ever do.

          The [model:standard] has [=models.standard.start-speed], [=models.standard.acceleration],
          [=models.standard.deceleration] and [=models.standard.top-speed] mph. The examples use it unless they say otherwise.
        short: >-
          Cars: take a car, its Speed cards and a car sheet, and pick a model. For a first race, everyone drives the
          [model:standard].
      - id: wear-stocks
        title: Tyres, Brakes and Engine
        authority: house
        proof: none
        text: >-
          A car has three stocks of wear points: [tyre] Tyres for corners, [brake-disc] Brakes for slowing hard and
          [piston] Engine for speeding up hard. They start full and count down, and only the pits renew them. The
          [model:standard] has [=models.standard.tyres] Tyre, [=models.standard.brakes] Brake and
          [=models.standard.engine] Engine points.
        short: >-
          Markers: put Speed on 0. Put [tyre] Tyres, [brake-disc] Brakes and [piston] Engine on your model's figures,
          which are [=models.standard.tyres], [=models.standard.brakes] and [=models.standard.engine] for the
          [model:standard]. You spend these points, and only the pits renew them.
      - id: grid
        title: The grid
        authority: house
        proof: both
        example: grid
        text: >-
          Line the cars up behind the line in order of Start Speed, the highest on pole. Draw lots between cars with
          the same Start Speed. Every car begins at 0 mph.
        short: "Grid: line up on the numbered places, the highest Start Speed on place 1. Draw lots for ties."
      - id: drawn-grid
        title: Drawn grid
        authority: house
        option: drawn-grid
        example: drawn-grid
        text: >-
          Ignore Start Speeds, and draw lots for every place on the grid. The front of the grid is a real advantage, and
          this way it does not always go to the same models.
      - id: rows-and-lanes
        title: Rows, lanes and spaces
        authority: house
        proof: none
        text: >-
          Lanes run round the track, and lines cut it across into numbered rows. A space holds one car, and is named by
          its row and lane: 13b is row 13, lane b, and lane p is the pit lane. Two cars are level if their spaces end on
          the same row.
        short: >-
          Track: lanes run round it, and lines cut it into numbered rows. A space holds one car; 13b is row 13, lane
          b. Cars are level if their spaces end on the same row.

  - id: the-turn
    title: The turn
    rules:
      - id: turn-sequence
        title: What happens in a turn
        authority: published
        proof: none
        text: |
          Every turn has three parts:

          - Everyone declares a speed ([rule:declare-speed]).
          - The cars move, one at a time ([rule:move-order]).
          - Cars close behind a car in water are sprayed ([rule:spray]).
        short: "Spray: when all have moved, take off the old markers, and mark any car that is sprayed now, as under Water."
      - id: declare-speed
        title: Declare a speed
        authority: published
        proof: refusal
        example: declare-speed
        text: "Each player names the car's speed for this turn. Speeds go in steps of 20 mph: 0, 20, 40 and so on."
      - id: secret-speeds
        title: Speeds are secret
        authority: house
        proof: none
        text: Choose your speed where nobody can see it. When everyone has chosen, show them all at once.
        short: >-
          Choose: lay a Speed card face down, your speed at the end away from you. Turn all over sideways, together.
      - id: move-order
        title: Who moves first
        authority: published
        example: move-order
        text: >-
          The car that is furthest round the race moves first, then the next, and so on. Of two level cars the faster
          moves first. If their speeds are the same too, the one nearer the inside does.
        short: >-
          Move: the car furthest round goes first. Of level cars the faster does, then the one nearer the inside.
      - id: inside-lane
        title: Which lane is the inside
        authority: house
        proof: none
        example: inside-of-a-loop
        text: >-
          The inside is the edge of the road that faces the ground which the lap encloses. That is lane a, even in a bend
          that turns the other way. A figure of eight has two loops, and each has its own inside, so in one of them it
          is the last lane. The crossing's rows count with the loop that a car is leaving.
        short: >-
          Inside: the edge of the road that faces the ground which the lap encloses. That is lane a, except in one
          loop of a figure of eight.
      - id: order-is-fixed
        title: The order is fixed by the new speeds
        authority: house
        example: order-is-fixed
        text: >-
          Settle the order once, after the speeds are shown and before any car moves. Level cars compare the speeds
          that they have just declared. Nothing later in the turn changes the order.
        short: Fix this order before anyone moves, by the new speeds.
      - id: pit-lane-is-inside
        title: The pit lane is on the inside
        authority: house
        example: pit-lane-is-inside
        text: Between level cars at the same speed, the pit lane counts as further inside than any lane of the track.
        short: The pit lane counts as further inside still.

  - id: speed
    title: Speed
    rules:
      - id: change-speed
        title: Faster, slower or the same
        authority: published
        example: change-speed
        text: The speed that you declare may be higher than the car's present speed, lower, or the same.
        short: Holding a speed is free too.
      - id: free-change
        title: What is free
        authority: house
        example: free-change
        text: >-
          Gaining up to the car's Acceleration costs nothing, and neither does shedding up to its Deceleration. A car
          may slow all the way to 0 mph.
        short: "[speed] Free: gain up to your Acceleration, or shed up to your Deceleration."
      - id: engine-points
        title: Engine points buy speed
        authority: published
        example: engine-points
        text: Each [piston] Engine point that you spend adds 20 mph to the car's Acceleration, or to its Start Speed, for this turn.
        short: "[piston] Engine: each point gains 20 mph more."
      - id: brake-points
        title: Brake points shed speed
        authority: house
        example: brake-points
        text: Each [brake-disc] Brake point that you spend adds 20 mph to the car's Deceleration for this turn.
        short: "[brake-disc] Brakes: each point sheds 20 mph more."
      - id: no-overspending
        title: No spending what you lack
        authority: house
        proof: refusal
        example: no-overspending
        text: You may spend Engine and Brake points down to 0, and no further. A speed that you cannot pay for is not allowed.
        short: Never choose a speed that you cannot pay for.
      - id: top-speed
        title: Top Speed
        authority: house
        proof: refusal
        example: top-speed
        text: No car ever goes faster than its Top Speed, whatever it spends.
        short: Never pass Top Speed.
      - id: moving-off
        title: Moving off
        authority: published
        proof: both
        example: moving-off
        text: >-
          A car that has spun must declare its Start Speed next turn, and may add Engine points to that. A car that has
          stopped at a pit box uses its Start Speed too.
        short: That is how you leave a spin or a pit box, too.
      - id: from-rest
        title: Any car at rest moves off the same way
        authority: house
        proof: both
        example: from-rest
        text: >-
          Every car at 0 mph must declare its Start Speed, or more with Engine points: on the grid, after a pit stop or
          after braking to a halt. It may not go slower, or wait. Only water ([rule:water-moving-off]) and spray ([rule:spray-ban]) change this.
        short: >-
          [car] From 0 mph: you must choose your Start Speed, plus any Engine points, unless you are sprayed or in
          water.
        readings:
          - text: A car at rest must move off at its full Start Speed.
            used: true
            why: The original rules say "must" only for a spin. After a pit stop they just have the car use its Start Speed, and one rule for every car at rest is easier to remember.
          - text: Start Speed is only the most that a car at rest gets for free.
            option: gentle-restart
      - id: gentle-restart
        title: Gentle restart
        authority: house
        option: gentle-restart
        proof: both
        example: gentle-restart
        text: A car at rest may move off at less than its Start Speed. It must still do at least 20 mph.

  - id: moving
    title: Moving
    rules:
      - id: distance
        title: A space for each 20 mph
        authority: published
        example: distance
        text: A car moves one space for each 20 mph of its speed. At 100 mph it moves five.
        short: "[car] Steps: one space for each 20 mph."
      - id: whole-distance
        title: Drive the whole distance
        authority: house
        proof: refusal
        example: whole-distance
        text: A car may not stop short of its distance, or go beyond it.
        short: Drive them all.
      - id: steps
        title: Straight or diagonal
        authority: published
        proof: refusal
        example: steps
        text: Each step goes to the space straight ahead or to one diagonally ahead. A car never steps sideways or back, or skips a space.
        short: Each goes ahead or diagonally ahead.
      - id: one-lane
        title: One lane a step
        authority: house
        proof: refusal
        example: one-lane
        text: A step changes one lane at most. A car may change lanes on as many of its steps as it likes.
        short: A step changes one lane at most.
      - id: blocking
        title: Cars block
        authority: published
        proof: refusal
        example: blocking
        text: A car cannot enter or pass through a space that holds another car.
        short: Cars block the way.
      - id: barriers
        title: Barriers block
        authority: published
        proof: refusal
        example: barriers
        text: A car cannot change lanes across a [barrier] barrier.
        short: So does a [barrier] barrier, a wall between two lanes.
      - id: side-by-side
        title: Cars alongside do not block
        authority: house
        example: side-by-side
        text: Only the space that you enter has to be empty. You may step diagonally between a car ahead of you and a car beside you.
        short: Only the space that you enter must be empty, so you may slip diagonally between two cars.
      - id: long-spaces
        title: Long spaces
        authority: house
        proof: both
        example: long-spaces
        text: >-
          Round a corner, one lane may hold fewer and longer spaces than the next. A long space is still one step. A
          car's position is the front edge of its space, and a step enters the space that covers the next row.
        short: >-
          Long spaces: one that covers several rows is still one step. A car on it is at its front edge, and its next
          step enters a space that covers the row after that.
      - id: free-route
        title: Free routes
        authority: house
        proof: refusal
        example: free-route
        text: >-
          A free route is any way to drive the car's whole distance without meeting another car. It counts as free even
          if the car would spin in a corner on the way. Slipstream, late braking and collisions all turn on whether
          there is one.
        short: >-
          Free route: any way to drive your whole distance without meeting a car, even one on which you would spin.

  - id: slipstreaming
    title: Slipstream
    rules:
      - id: slipstream
        title: Slipstream
        authority: published
        proof: both
        example: slipstream
        text: >-
          When two cars begin a turn nose to tail on a straight, the follower gets a [slipstream] slipstream if it is
          going no faster than the leader. It must then move [=costs.slipstream] extra space.
        short: >-
          [slipstream] Slipstream: start directly behind a car in your lane, neither on a limit, and choose no more
          speed than it does. You must add [=costs.slipstream] to your move.
      - id: slipstream-conditions
        title: Who can slipstream
        authority: house
        example: slipstream-conditions
        text: |
          Compare the speeds that the two cars have just declared. The extra space does not change the follower's speed.
          A straight is any space with no speed limit, however the road is drawn. There is no slipstream if:

          - either car starts the turn at 0 mph;
          - either car starts the turn in the pit lane;
          - the follower declares 0 mph.
        short: Not if either starts at 0 mph, as on the grid, or in the pit lane, or if you choose 0.
        readings:
          - text: A straight is any space with no speed limit. So a bend with no limit is one, and the limited run up to a crossover is not.
            used: true
            why: The original rules never say what a straight is. They know a corner by its speed limit, and a printed limit leaves nothing to judge by eye.
          - text: A straight is wherever the road is drawn straight, with a limit or without, and no bend is one.
      - id: slipstream-chains
        title: Slipstream chains
        authority: house
        example: slipstream-chains
        text: A car that gets a slipstream also gives one. In a line of cars, each compares its speed with the car just ahead.
        short: Each car in a chain compares itself with the one just ahead.
      - id: slipstream-into-a-spin
        title: The extra space is not optional
        authority: house
        example: slipstream-into-a-spin
        text: The extra space must be driven even when it takes the car into a corner, and even when the car spins there.
        short: The extra space does not change your speed, and is driven even into a spin.
      - id: slipstream-lost
        title: Losing a slipstream
        authority: house
        example: slipstream-lost
        text: The extra space is lost if no free route is long enough for it, or if the car brakes late.
        short: You lose it if no free route is that long, or if you brake late.

  - id: corners
    title: Corners
    rules:
      - id: corner-limit
        title: Speed limits
        authority: published
        example: corner-limit
        text: Each corner space shows a speed limit. A car may enter it at that speed, or slower, for nothing.
        short: "Limits: a corner's spaces show speed limits. Entering one at or under its limit is free."
      - id: corner-cost
        title: Too fast costs Tyres
        authority: house
        example: corner-cost
        text: Entering a corner space too fast costs [=costs.corner-tyres] [tyre] Tyre point for each 20 mph over its limit.
        short: "[tyre] Over the limit: pay [=costs.corner-tyres] from Tyres for each 20 mph."
      - id: corner-once
        title: A corner is paid once a turn
        authority: house
        example: corner-once
        text: >-
          In one turn you pay for a corner once, by the slowest of its spaces that you enter. Pay as you go: if a space
          further on is slower than the ones that you have paid for, pay the difference there.
        short: Pay once a corner each turn, by the lowest limit entered, topping up as you go.
      - id: start-space
        title: The space you start on is not entered
        authority: house
        example: start-space
        text: The limit of the space where a car begins its move does not count. From a corner's last row it may leave at any speed.
        short: The space where you start does not count.
      - id: two-corners
        title: Two corners in one move
        authority: house
        example: two-corners
        text: A move that enters two corners pays for each of them.
        short: Two corners in one move both cost.
      - id: still-in-corner
        title: Still in the corner
        authority: published
        example: still-in-corner
        text: A payment covers one turn only. Carry on through the same corner over its limit next turn, and you pay afresh.
        short: Drive on through a corner next turn, and you pay again.
      - id: out-of-tyres
        title: Out of Tyres
        authority: published
        example: out-of-tyres
        text: A car spins if it owes more Tyre points than it has. Paying its very last point is safe.
        short: "[spin] Out of Tyres: if you owe more than you have, you spin."

  - id: arrows
    title: Arrows
    rules:
      - id: arrow
        title: Arrows
        authority: published
        example: arrow
        text: >-
          An [arrow] arrow marks the racing line through a corner. A car that drives all of it uses the arrow's higher
          limit in place of the limits of its spaces.
        short: "[arrow] Arrows: drive all of one to use its higher limit."
      - id: arrow-midway
        title: No joining midway
        authority: house
        example: arrow-midway
        text: An arrow counts only for a car that took it from its first space.
        short: Take it from its first space.
      - id: arrow-left
        title: Leaving an arrow
        authority: house
        example: arrow-left
        text: If your route leaves an arrow before its end, judge that whole move as if the arrow were not there.
        short: Leave it early, and that whole move is judged as if there were no arrow.
      - id: arrow-pause
        title: Ending a move on an arrow
        authority: house
        example: arrow-pause
        text: >-
          A move may end partway along an arrow, using the arrow's limit, and go on along it next turn. Note on the log
          pad how many Tyre points the arrow has saved you so far.
        short: You may end a move on it and go on next turn.
      - id: arrow-debt
        title: Paying an arrow back
        authority: house
        example: arrow-debt
        text: >-
          If you leave the arrow in a later turn, you owe all the points that it saved you in earlier turns. Pay them at
          the step that leaves it, on top of this turn's cost for the corner.
        short: If you leave it then, you also pay all that it saved you before.
      - id: arrow-spin
        title: A spin ends the arrow
        authority: house
        example: arrow-spin
        text: A car that spins is no longer on the arrow, and no longer owes anything for it.
        short: A spin ends the arrow and that debt.

  - id: trouble
    title: Late braking, collisions and spins
    rules:
      - id: late-braking
        title: Late braking
        authority: published
        example: late-braking
        text: >-
          A car that is forced onto a line with a lower limit, or toward a collision, may spend
          [brake-disc] Brake points to slow down further.
        short: "[brake-disc] Late braking: you may spend Brakes to slow down as you move."
      - id: forced
        title: When a car is forced
        authority: house
        proof: both
        example: forced
        text: |
          A car may brake late only if it is forced. That is so when the other cars leave it:

          - no free route at all; or
          - only free routes that are dearer in Tyre points than its best route with the track to itself.

          Having chosen too high a speed is not being forced.
        short: >-
          This is only if cars block you, or leave only routes dearer in Tyres than your best on an empty track.
      - id: braking-distance
        title: How hard to brake
        authority: house
        proof: refusal
        example: braking-distance
        text: >-
          Each point takes 20 mph and one space off the whole move, so corners are judged at the lower speed. A forced
          car may spend any number of points, down to 0 mph, so long as that leaves it a free route.
        short: Each point takes 20 mph and a space off the whole move, and must leave a free route.
      - id: avoid-collisions
        title: Avoid a collision if you can
        authority: published
        proof: refusal
        example: avoid-collisions
        text: A car that can avoid a collision must do so.
        short: "No crashing by choice: avoid a collision if you can."
      - id: brake-to-avoid
        title: Steer first, then brake
        authority: house
        proof: refusal
        example: brake-to-avoid
        text: >-
          Any free route avoids a collision, whatever it costs. A car with no free route must brake late, if it has
          enough Brake points to get one.
        short: >-
          Take any free route, whatever it costs. With none, you must brake late if you have the points to get one.
      - id: collision
        title: Collisions
        authority: published
        example: collision
        text: A car that cannot avoid a collision stops in the space just before the car that it would hit, and spins.
        short: "[spin] Collision: if you cannot avoid one, stop just short of the car and spin."
      - id: collision-route
        title: Driving into a collision
        authority: house
        proof: both
        example: collision-route
        text: >-
          Take a route that drives as many spaces as possible before it meets a car; if several do, choose one. Pay for
          corners on the way, and stop on the last empty space of the route; if there is none, stay where you are. You
          spend no Brake points, and the other car is unharmed.
        short: >-
          Drive the most spaces that you can, paying for corners but spending no Brakes. The other car is unharmed.
      - id: spin
        title: Where a spin stops you
        authority: published
        example: spin
        text: A car stops on the first space that makes it spin. The rest of its move is lost.
        short: Your move ends on that space.
      - id: spun-car
        title: A car that has spun
        authority: house
        example: spun-car
        text: >-
          Set its speed to 0 mph and put a [spin] Spin marker on it. Its Tyres never go below 0. It stays on the track
          and blocks its space. It misses no turn, and moves off in the next one ([rule:moving-off]).
        short: A spun car is at 0 mph, and its Tyres stop at 0. It blocks its space, and misses no turn.

  - id: pits
    title: The pits
    rules:
      - id: pit-lane
        title: The pit lane
        authority: house
        proof: refusal
        example: pit-lane
        text: The [pit] pit lane has one way in and one way out. A car cannot cross between it and the track anywhere else.
        short: It has one way in and one way out.
      - id: pit-speed
        title: The pit speed limit
        authority: published
        proof: refusal
        example: pit-speed
        text: A car may not enter the pits at more than [=costs.pit-speed] mph.
        short: "[pit] Pit lane: at most [=costs.pit-speed] mph."
      - id: pit-lane-speed
        title: The limit holds all along the lane
        authority: house
        proof: refusal
        example: pit-lane-speed
        text: >-
          One step onto a pit-lane space puts the whole move under the limit. So a car in the lane may not declare more
          than [=costs.pit-speed] mph, unless it stands on the lane's last space.
        short: That limit holds for any move that enters a space of it.
      - id: pit-boxes
        title: Pit stops
        authority: published
        example: pit-boxes
        text: >-
          Engine, Tyres and Brakes each have a box in the pit lane. A car whose move ends exactly on one gets that stock
          back to the figure on its sheet. The stop drops it to 0 mph, so it leaves at its Start Speed next turn.
        short: >-
          [tyre] Pit stop: end your move exactly on the Tyres, Brakes or Engine box to refill that stock. You are then
          at 0 mph.
      - id: own-box-only
        title: One box, one stock
        authority: house
        example: own-box-only
        text: A box renews only its own stock. The other two need stops of their own.
        short: The other two stay as they are.
        readings:
          - text: Each stock is renewed in its own box.
            used: true
            why: The original rules also say that "each" kind of wear is restored, but three named boxes would be pointless if any one did everything.
          - text: A stop at any box renews all three stocks.
            option: full-service
      - id: full-service
        title: Full service
        authority: house
        option: full-service
        example: full-service
        text: A stop at any box renews Tyres, Brakes and Engine together.
      - id: no-service
        title: No stop, no service
        authority: house
        example: no-service
        text: Driving over a box renews nothing. Neither does spinning on one, or standing on one without having moved that turn.
        short: Driving over a box, or spinning on it, refills nothing.
      - id: pit-passing
        title: Passing in the pit lane
        authority: house
        proof: both
        example: pit-passing
        text: You may drive past cars in the pit lane, counting their spaces as usual. You may not end your move on one of them.
        short: "Passing: you may drive past cars in the pit lane, counting their spaces, but not end on one."
      - id: pit-is-optional
        title: Nobody has to pit
        authority: house
        example: pit-is-optional
        text: >-
          Turning into the pit lane is always your choice. Leave those routes out when you look for a free route to
          judge a slipstream, late braking or a collision.
        short: Routes that turn into the pit lane never count, so nobody has to pit.

  - id: water-and-spray
    title: Water and spray
    rules:
      - id: water
        title: Water
        authority: published
        proof: both
        example: water
        text: >-
          Some spaces are marked as [water] water. A car in water may change its speed by only [=costs.water-change] mph,
          and braking costs it [=costs.water-brakes] times the usual points ([rule:water-braking]).
        short: "[water] Starting in water: gain at most [=costs.water-change] mph, or shed as much for free."
      - id: water-start
        title: Only where you start the turn
        authority: house
        proof: both
        example: water-start
        text: >-
          A car is in water if it starts the turn there; driving in or through does nothing to that move. Engine points
          cannot take its gain past [=costs.water-change] mph.
        short: Engine points do not lift that limit. Driving into water does nothing to that move.
      - id: water-moving-off
        title: Moving off in water
        authority: house
        proof: both
        example: water-moving-off
        text: A car at rest in water moves off at [=costs.water-change] mph, and not at its Start Speed.
        short: From rest you move off at [=costs.water-change] mph.
      - id: water-braking
        title: Braking in water
        authority: house
        example: water-braking
        text: >-
          The first [=costs.water-change] mph that a car in water sheds is free, and each further 20 mph costs
          [=costs.water-brakes] Brake points. Late braking costs [=costs.water-brakes] points for every 20 mph.
        short: Each further 20 mph shed, or braked late, costs [=costs.water-brakes] Brake points.
      - id: spray
        title: Spray
        authority: published
        proof: both
        example: spray
        text: >-
          When all have moved, any car that is one row behind a car in water is [spray] sprayed. It loses
          [=costs.spray-loss] mph at once, and may not speed up next turn.
        short: >-
          [spray] Spray: a car that ends the turn one row behind a car in water loses [=costs.spray-loss] mph, and may
          not speed up next turn.
      - id: spray-reach
        title: Who is sprayed
        authority: house
        example: spray-reach
        text: >-
          Spray reaches every lane, but does nothing to a car at 0 mph. The loss costs no Brake points, and comes only
          once however many cars are ahead. When the car in water is on a long space, the row behind it is the one
          behind that space's rear edge.
        short: >-
          It hits moving cars in any lane, once. Behind a long space, it hits only the row behind its rear edge. A car on
          a long space is hit by the row of its front edge.
        readings:
          - text: The sprayed car has to be moving. The car in the water need not be.
            used: true
            why: The original rule asks only for a car in water, and a car at rest has no speed to lose.
          - text: A car at rest in the water throws no spray.
      - id: spray-ban
        title: After spray
        authority: house
        proof: both
        example: spray-ban
        text: >-
          Engine points do not lift the ban on speeding up. If spray leaves a car at 0 mph, it stays put next turn and
          moves off in the turn after.
        short: >-
          Engine points do not help. A car sprayed to 0 mph stays put next turn, and moves off in the turn after.

  - id: the-finish
    title: Laps and the finish
    rules:
      - id: laps
        title: Laps
        authority: house
        example: laps
        text: >-
          A car starts a lap each time that it crosses the line, beginning with lap 1 as it leaves the grid. It finishes
          when it crosses the line at the end of the circuit's last lap.
        short: >-
          Laps: the circuit says how many to race. Lap 1 starts as a car first crosses the line, and the Current Lap
          marker shows the leader's.
      - id: finish
        title: The finish
        authority: published
        example: finish
        text: >-
          Cars are placed in the order of the turns in which they finish. Of those that finish in the same turn, the one
          that went further takes the better place.
        short: >-
          [chequered-flag] Places: of cars that finish in the same turn, the one further past the line is ahead.
      - id: finish-tie
        title: Close finishes
        authority: house
        example: finish-tie
        text: >-
          Further means further past the line, so a finishing car drives its whole move. Between cars that are level,
          the one that drove more spaces in that turn takes the better place, counting any slipstream. If that is equal
          too, it goes to the one that moved first.
        short: Drive your whole move. If level, it is the one that drove more spaces, then the one that moved first.
      - id: leaving
        title: Leaving the track
        authority: house
        proof: both
        example: leaving
        text: A car that finishes stays where it stops, and blocks, until that turn ends. Then take it off the track.
        short: "Leaving: a finished car blocks until the turn ends, and then leaves the track."
      - id: race-ends
        title: The end of the race
        authority: published
        example: race-ends
        text: The race goes on until every car has finished.
        short: Race on until every car has finished.
      - id: season
        title: A season
        authority: house
        example: season
        text: >-
          The original rules have no season. For one, agree on some races, and keep your livery throughout. Add up
          each car's points, and the highest total after the last race wins. Each grid is set as usual, whoever won
          the race before.
      - id: season-points
        title: Points in a season
        authority: house
        example: season
        text: >-
          From first place down, cars score [=points]. A car that does not finish is placed behind those that do,
          and scores for that place.
      - id: absent-team
        title: An absent player
        authority: house
        example: season-absence
        text: >-
          A stand-in may drive an absent player's car. The livery then scores [=stand-in] points less, but never
          less than 0, and the drivers' table still gives the car its full points. A car that nobody drives scores
          nothing.
      - id: season-tie
        title: A tie in the season
        authority: house
        example: season-tie
        text: >-
          Of cars that are level on points, the one that has won more races is ahead. If that is level too, it is
          the one that did better in the last race, and if neither was in it, they stay as they stood.
      - id: drop-worst
        title: Dropping the worst results
        authority: house
        example: drop-worst
        text: >-
          A league may agree that some of each car's lowest scores do not count. A race that it missed counts as 0,
          and one result always stays. Unless the season says otherwise, the number dropped is [=drop-worst].

  - id: crossover
    title: The crossover
    rules:
      - id: crossover-zone
        title: The crossover zone
        authority: published
        proof: none
        text: >-
          On a figure-of-eight the two roads cross in a centre of three spaces by three. The zone is that centre and the
          nine spaces beside it that show a speed limit. Its rules hold there and nowhere else, for cars on the same road as
          well as for cars that cross.
        short: "Zone: the crossing, and the spaces beside it that show a limit."
      - id: simultaneous
        title: Cars move together
        authority: published
        example: simultaneous
        text: Movement through the zone counts as simultaneous. Each player writes down the car's whole path.
        short: They write down their paths in secret, and move together.
      - id: crossover-collision
        title: Collisions in the zone
        authority: published
        example: crossover-collision
        text: When two cars collide in the zone, both spin.
        short: "[spin] In the zone: cars that collide both spin."
      - id: crossover-behind
        title: Passing just behind a car
        authority: published
        example: crossover-behind
        text: >-
          Enter the space right behind another car, whether you stop there or drive on, and that car spins. So does a
          car that stands across your road, if you stop just short of it.
        short: Step directly behind a car, or stop just short of one standing across your road, and it spins.
      - id: crossover-in-front
        title: Passing just in front of a car
        authority: published
        example: crossover-in-front
        text: Enter the space right in front of another car, whether you stop there or drive on, and one of you spins.
      - id: front-car-spins
        title: The car in front spins
        authority: house
        example: crossover-in-front
        text: The car that spins is the one in front, which cut across the other's nose.
        short: Step directly in front of one, and you spin.
        readings:
          - text: The car in front spins.
            used: true
            why: The original wording can mean either car. When a car passes just behind another it is the car in front that spins, so we treat this case alike.
          - text: The car that is cut off spins.
            option: cut-off-spins
      - id: cut-off-spins
        title: Cut-off spins
        authority: house
        option: cut-off-spins
        example: cut-off-spins
        text: >-
          Cutting across a car's nose spins that car, and not yours. [rule:crossover-behind] still holds, so if it steps
          right behind you at that same moment, or stops just short of you, you spin too. When two cars on one road step
          together, the leader has cut in only if it alone changed lanes. So a follower that tucks in behind spins just
          the car in front.
      - id: own-road
        title: Keep to your road
        authority: house
        proof: refusal
        example: own-road
        text: A car never turns onto the other road. Each centre space belongs to both roads, and holds only one car.
        short: Stay on your own road.
      - id: crossover-group
        title: The group
        authority: house
        example: crossover-group
        text: >-
          Once speeds are shown, the cars in the zone form a group with all those fast enough to get there. They wait
          for whichever of them is last in the move order, and then all move. While they wait they block other cars. A car
          that is alone in the group simply moves as usual.
        short: "[car] Group: cars in the zone, or fast enough to reach it, wait until the last of them is due."
      - id: crossover-timing
        title: Paths and timing
        authority: house
        example: crossover-timing
        text: |
          Members write their paths in secret. Inside the zone they ignore each other; outside it they steer round each
          other's counters as usual. A car with 4 steps makes them at 1/4, 2/4, 3/4 and the end of the turn, a car with 3
          at 1/3, 2/3 and the end, and so on. It holds each space until its next step, and its last one for good. At each
          of those moments:

          - Make all the steps that are due, together.
          - Send back cars that have run into others ([rule:sent-back]).
          - Pay for corners.
          - For each car that has just stepped, see whether it is directly behind or in front of another, with both in the zone. Look along the other car's own road and lane, one space each way.
          - For each car whose move has just ended, see whether a car that has no step left to make stands across the next space of its lane.
          - Spin all the cars that must spin, together. Their moves are over.
        short: Each spreads its steps evenly over the turn, so 4 steps come at 1/4, 2/4, 3/4 and the end.
        readings:
          - text: A car holds each space until its next step is due. A car at 20 mph stands still until the very end of the turn, so a follower that would end one space behind it runs into it.
            used: true
            why: The original rules call the movement simultaneous and give no timing. Evenly spread steps settle every case by counting, for cars that cross as well as for cars that follow.
          - text: Cars roll smoothly, so a slow car has left its space before the follower gets there. That follower only ends directly behind it, which spins the car in front alone.
      - id: sent-back
        title: Sent back
        authority: house
        example: sent-back
        text: >-
          A car goes back one step if it entered a space that another holds, or swapped spaces with another. Of two that
          enter a space together, the later in the move order goes back. Repeat until no space is shared. If the space
          is in the zone both cars spin; outside it, only the car sent back does.
        short: >-
          Sent back: a car that enters a held space goes back a step and spins. Of two that enter together, the later
          in move order does.
      - id: crossover-boxed-in
        title: Boxed in by the group
        authority: house
        example: crossover-boxed-in
        text: >-
          A member cannot collide with a counter that is about to drive away. If other members leave it no way to avoid
          a collision, it writes its path as if they were not there, and takes its chance.
        short: One that the others box in writes its path as if they were not there.
      - id: crossover-pile-up
        title: Clearing a pile-up
        authority: house
        example: crossover-pile-up
        text: >-
          If a member begins the turn at rest and is spun before it makes a step, turn its counter sideways. Next turn,
          when the group is due, such cars go first, one at a time and by the ordinary rules. The rest of the group then
          moves. Without this, cars that must move off could spin each other for ever.
      - id: crossover-no-contact
        title: No ramming or pit passing in the group
        authority: house
        proof: refusal
        example: crossover-no-contact
        text: >-
          A car that moves with the group may not ram, or drive past a car in the pit lane. That way it always has a
          space to be sent back to.
      - id: staggered-start
        title: Staggered start
        authority: published
        option: staggered-start
        example: staggered-start
        text: The original rules suggest a staggered start for a figure-of-eight. [rule:second-line] says how we run one.
      - id: second-line
        title: Racing from the second line
        authority: house
        option: staggered-start
        example: second-line
        text: >-
          The second, fourth, sixth and eighth cars in grid order start half a lap on, behind a second line. Every car
          counts its laps, its place in the move order and its finish from its own line.

  - id: weather
    title: Weather
    rules:
      - id: weather-cards
        title: Weather cards
        authority: house
        option: weather
        proof: both
        example: weather-cards
        text: >-
          Shuffle the Weather cards: [=weather-cards.drier.copies] Drier, [=weather-cards.steady.copies] Steady and
          [=weather-cards.wetter.copies] Wetter. The race starts [dry] Dry. Whenever the leader begins a lap, the first
          included, turn one up as that turn ends. It moves the weather a step along Dry, Wet, Storm, or leaves it. Turned
          cards stay out until none is left; then shuffle them all again.
        short: >-
          Weather: an option. Shuffle the Weather cards and start Dry. Turn one up at the end of each turn in which
          the leader begins a lap.
      - id: wet
        title: Wet
        authority: house
        option: weather
        example: wet
        text: While it is [wet] Wet, take [=weathers.wet.slower] mph off the limits of corners and arrows. None falls under 20 mph.
        short: "[wet] Wet: corner and arrow limits are [=weathers.wet.slower] mph lower, but at least 20."
      - id: storm
        title: Storm
        authority: house
        option: weather
        example: storm
        text: >-
          In a [storm] Storm the limits are [=weathers.storm.slower] mph lower than when it is Dry. The corners also
          flood: treat all their spaces as water, for spray too.
        short: "[storm] Storm: they are [=weathers.storm.slower] mph lower, and every corner space is water."

  - id: contact-races
    title: Contact races
    rules:
      - id: contact-allowed
        title: Races with contact
        authority: published
        proof: none
        text: In Stock Car and Dodgems races, cars are allowed to collide.
      - id: ramming
        title: Ramming
        authority: house
        proof: refusal
        example: ramming
        text: >-
          In a contact race you may ram any car on the track that your move can reach, even when you could avoid it. End
          your route on that car, and pay for corners on the way; if you spin first, there is no ram. A car in the pit
          lane cannot be rammed.
      - id: stock-car
        title: Stock Car
        authority: house
        option: stock-car
        example: stock-car
        text: >-
          The rammer stops on the space before its target, and loses [=costs.ram-loss] mph and [=costs.ram-tyres] Tyre
          point. The target spins. A rammer without the Tyres to pay spins too. But if such a rammer is moving off after a
          spin, and its target has yet to move off after one, only the rammer spins. Otherwise the two could spin for ever.
      - id: dodgems
        title: Dodgems
        authority: house
        option: dodgems
        example: dodgems
        text: >-
          The ram pushes the target one space up its lane, and the rammer's move ends where the target was. The two swap speeds, as
          far as their Top Speeds allow. The knock costs the target no Tyres, and takes it off any arrow with nothing owed.
      - id: dodgems-blocked
        title: Nowhere to be knocked
        authority: house
        option: dodgems
        example: dodgems-blocked
        text: If the space ahead of the target is taken, the rammer stops on the space before the target, and both spin.
      - id: rammed-before-moving
        title: Rammed before your move
        authority: house
        example: rammed-before-moving
        text: >-
          A car that is spun before its turn to move loses that move. One that is knocked on moves from its new space at
          its new speed, with no slipstream.

  - id: rivals
    title: Rivals
    rules:
      - id: rivals
        title: Racing against rivals
        authority: house
        proof: none
        text: >-
          A rival is a car with no player. Use rivals to race alone, or to fill the grid. You run them from the rival card
          and the circuit's pace chart, which leave you no choice to make. Pick a level for the whole race: easy, normal
          or hard. A player wins by finishing ahead of all the other cars, rivals included.
        short: >-
          Rivals: cars with no player, for racing alone or filling the grid. Run them from the rival card and the
          circuit's pace chart.
      - id: rival-car
        title: A rival's car
        authority: house
        proof: none
        example: rival-grid
        text: >-
          A rival has no model. Its Start Speed is [=rivals.start-speed] mph, by which it lines up on the grid like any
          car. Keep track of its speed and its [=rivals.tyres] [tyre] Tyre points, and of nothing else. It slows by any
          amount for free, pays nothing for corners or arrows, and never rams. Move order, slipstream, spray and the finish
          apply to it as to anyone, and another car can ram it or make it spin.
        short: >-
          [car] Start: at 0 mph, with [=rivals.tyres] Tyres and a Start Speed of [=rivals.start-speed]. It pays
          nothing to slow or to corner, and never rams. Slipstream, spray, rams and a Storm's water affect it as
          usual.
      - id: rival-chasing
        title: Chasing
        authority: house
        example: rival-chasing
        text: >-
          As a turn begins, count the rows by which a rival leads the best-placed player. If it is behind, its lead is
          below 0. The circuit's pace chart says, for each level, when it is chasing. The chart may also give a gap
          from which it catches up: that far behind, it has a slipstream wherever it is, unless it is in the pit lane
          or declares 0 mph. That is never added to another slipstream. Once a player has finished, every rival is
          chasing, and none catches up.
        short: >-
          Chasing: count its rows to the best-placed player. The pace chart says when it chases, and when it has a
          slipstream with no car ahead, even on a limit: one at most, and none in the pit lane.
          Once a player has finished, it always chases, with no such help.
      - id: rival-speed
        title: A rival's speed
        authority: house
        proof: both
        example: rival-speed
        text: |
          When the players have chosen their speeds, find each rival's row on the pace chart, and read its pace for the
          weather. It declares that pace, or the lowest of these ceilings if that is less:

          - its present speed plus [=rivals.acceleration] mph, or from rest [=rivals.start-speed] mph;
          - in water, its present speed plus [=costs.water-change] mph;
          - if it is sprayed, its present speed;
          - in the pit lane, [=costs.pit-speed] mph;
          - if it is not chasing, [=rivals.cruising-speed] mph.
        short: >-
          Speed: read its pace on the chart, at its row. It declares that, or the lowest ceiling that applies as the
          turn starts if that is less.
      - id: rival-push
        title: Pushing
        authority: house
        example: rival-push
        text: >-
          Some paces are marked with a plus. There, a rival that is chasing and has a [tyre] Tyre point spends it and
          declares 20 mph more, unless that would pass one of its ceilings.
        short: >-
          Push: if the pace has a +, and it is chasing and has a Tyre, it spends one to add 20 mph. Not if that would
          pass a ceiling.
      - id: rival-line
        title: A rival's path
        authority: house
        proof: both
        example: rival-line
        text: >-
          A rival makes one step for each 20 mph, and [=costs.slipstream] more for a slipstream. Each step makes for the chart's lane
          in the row just past the front of its space, which a diamond marks on the board. Of the empty spaces that the
          step could enter, it takes the one nearest that lane, and of two equally near the one nearer lane a. It never
          looks further ahead.
        short: >-
          Move: in the usual order, a step for each 20 mph, + [=costs.slipstream] for a slipstream. Each step makes
          for the diamond in the row just past its space, or else the nearest lane that it can enter; of two, the one
          nearer lane a.
      - id: rival-traffic
        title: A rival in traffic
        authority: house
        proof: both
        example: rival-traffic
        text: >-
          A rival that is pushed off its line pays nothing for it. If no step is open, even in the pit lane, its move ends
          where it is, and its speed drops to 20 mph for each space that it has driven. It does not spin, and never brakes
          late.
        short: >-
          [barrier] It takes every step that is open, a slipstream's too. No step open: its move ends, even in the pit lane, where it never passes a car. Its speed drops to
          20 for each space driven, if that is less. It does not spin, and a push stays paid.
      - id: rival-pits
        title: A rival's pit stop
        authority: house
        example: rival-pits
        text: >-
          A rival that begins a turn with no Tyres is due a stop, unless it is past half way on its last lap; the chart
          gives the row. For that turn it reads the chart's pit rows, wherever they list a row. Only such a rival turns
          into the [pit] pit lane, and only at [=costs.pit-speed] mph or less. It drives no further than the last box. If
          its move ends on any box, it is at 0 mph with full Tyres.
        short: >-
          [pit] Starting a turn with no Tyres, unless it is too late on its last lap (see the chart): for that turn, the chart's pit rows replace the paces and diamonds of
          the rows that they list. Only then does it turn into lane p, at [=costs.pit-speed] mph or less. It never
          passes the last box. Ending on any box, it has 0 mph and [=rivals.tyres] Tyres. If it cannot reach lane p,
          it drives on and tries next lap.
      - id: rival-crossover
        title: Rivals at the crossover
        authority: house
        example: rival-crossover
        text: >-
          A rival is never in the group. It moves by itself when it is due, and blocks like any car. Passing or stopping
          just behind it or in front of it spins nobody, and neither does its own passing.
        short: >-
          [spin] Crossover: it moves alone, and no group waits for it. It blocks, but a near miss with it spins
          nobody.
