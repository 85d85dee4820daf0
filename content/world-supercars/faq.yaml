faq:
  - id: how-to-win
    question: How do I win?
    answer: >-
      Be the first to finish the circuit's laps or, of cars that finish in the same turn, the one further past the line.
      Points left on your car sheet are worth nothing.
    rules: [aim, finish]
    example: finish

  - id: who-starts-on-pole
    question: Who starts on pole?
    answer: >-
      The car with the highest Start Speed. Draw lots between cars that have the same.
    rules: [grid, car-specification]
    example: grid
    about: [jackrabbit, mayfly, ironclad]

  - id: pole-by-lot
    question: The same car always starts on pole. Can we mix up the grid?
    answer: >-
      Yes. With [option:drawn-grid] every place is drawn by lot.
    rules: [drawn-grid]
    example: drawn-grid

  - id: see-speeds-first
    question: Can I see the other speeds before I choose mine?
    answer: >-
      No. Everyone chooses in secret and shows at once. The move order is then settled by those new speeds,
      and does not change during the turn.
    rules: [secret-speeds, order-is-fixed]
    example: order-is-fixed

  - id: level-cars
    question: Two cars are side by side. Who moves first?
    answer: >-
      The one that has just declared the higher speed. At the same speed, the one nearer the inside.
    rules: [move-order, order-is-fixed, rows-and-lanes]
    example: move-order

  - id: inside-on-an-eight
    question: Which lane is the inside on a figure of eight?
    answer: >-
      The one nearest the middle of the loop that the cars are on. It changes sides each time they leave the
      crossing.
    rules: [inside-lane, move-order]
    example: inside-of-a-loop

  - id: lapping-order
    question: I am about to lap a car. Which of us moves first?
    answer: >-
      You do, because you are further round the race. It has not moved yet, so you must go round it where it
      stands.
    rules: [move-order]
    example: lapping

  - id: level-with-the-pits
    question: I am in the pit lane, level with a car on the track at the same speed. Who goes first?
    answer: >-
      You do. The pit lane counts as furthest inside.
    rules: [pit-lane-is-inside]
    example: pit-lane-is-inside

  - id: free-speed-change
    question: How much can I speed up or slow down for nothing?
    answer: >-
      Up to your Acceleration, or up to your Deceleration. Beyond that, each 20 mph costs a point of Engine or
      Brakes.
    rules: [free-change]
    example: free-change
    about: [standard]

  - id: slowing-hard
    question: I am going too fast for the next corner. Can I slow by more than my Deceleration?
    answer: >-
      Yes, as you declare. Each further 20 mph costs one Brake point.
    rules: [brake-points, wear-stocks]
    example: brake-points
    about: [brakes-peg, stiletto, firedrake]

  - id: below-zero
    question: Can I take my Engine or Brakes below 0?
    answer: >-
      No. If you cannot pay for a speed, you cannot declare it. Only Tyres can run out on you, and that is a
      spin.
    rules: [no-overspending]
    example: no-overspending
    about: [engine-peg, brakes-peg]

  - id: past-top-speed
    question: Can Engine points take me past my Top Speed?
    answer: >-
      No. Nothing does. A slipstream can still give you an extra space at Top Speed, because it does not
      change your speed.
    rules: [top-speed]
    example: top-speed
    about: [engine-peg, longbow]

  - id: engine-at-the-start
    question: Can I use Engine points off the grid?
    answer: >-
      Yes. Each one adds 20 mph to your Start Speed.
    rules: [engine-points, from-rest]
    example: fast-start
    about: [engine-peg]

  - id: stopping-on-purpose
    question: Can I stop on the track, or pull away slowly?
    answer: >-
      You may slow to 0 mph, and that is not a spin. But next turn you must move off at your full Start Speed,
      unless you are playing with [option:gentle-restart].
    rules: [from-rest, moving-off]
    example: from-rest

  - id: slow-restart
    question: With gentle restarts, can I stay where I am?
    answer: >-
      No. You may move off below your Start Speed, but you must do at least 20 mph.
    rules: [gentle-restart]
    example: gentle-restart

  - id: stopping-short
    question: Can I move fewer spaces than my speed gives me?
    answer: >-
      No. You drive them all. The only way to shorten a move is late braking, and you must be forced to do
      that.
    rules: [whole-distance, distance]
    example: whole-distance

  - id: changing-lanes
    question: How many lanes can I cross in one move?
    answer: >-
      One with each step, so a long move can cross the track and come back.
    rules: [one-lane, steps]
    example: one-lane

  - id: squeezing-through
    question: There is a car ahead of me and another beside me. Can I slip out diagonally between them?
    answer: >-
      Yes. Only the space that you enter has to be empty.
    rules: [side-by-side]
    example: side-by-side

  - id: long-inside-spaces
    question: How do the long spaces on the inside of a corner work?
    answer: >-
      Each takes one step, however long it is. A car on one is as far on as its front edge, but its spray
      falls behind the rear edge.
    rules: [long-spaces]
    example: long-spaces

  - id: refusing-a-slipstream
    question: Can I turn down a slipstream?
    answer: >-
      No, not even if the extra space spins you in a corner. If you do not want one, declare more than the car
      ahead, or do not end a move directly behind it.
    rules: [slipstream-into-a-spin, slipstream]
    example: slipstream-into-a-spin
    about: [slipstream]

  - id: slipstream-speed
    question: Does a slipstream make me faster for corners, or for next turn?
    answer: >-
      No. You move an extra space, but your speed stays as you declared it.
    rules: [slipstream-conditions, slipstream]
    example: slipstream
    about: [slipstream]

  - id: slipstream-off-the-grid
    question: Do I get a slipstream off the grid?
    answer: >-
      No. Both cars must already be moving as the turn begins, and both must be out of the pit lane.
    rules: [slipstream-conditions]
    example: slipstream-conditions
    about: [slipstream]

  - id: slipstream-in-a-bend
    question: Can I slipstream in a bend that has no speed limit?
    answer: >-
      Yes. We count every space with no limit as a straight, and no space that has one. The original rules do
      not say, so this is disputed.
    rules: [slipstream-conditions, slipstream]
    example: slipstream-in-a-bend
    about: [slipstream]

  - id: slipstream-train
    question: Three of us are nose to tail. Does the last car get two extra spaces?
    answer: >-
      No. Each follower gets its own slipstream from the car just ahead, and they do not add up.
    rules: [slipstream-chains]
    example: slipstream-chains
    about: [slipstream]

  - id: slipstream-no-room
    question: What if there is no room for my slipstream space?
    answer: >-
      You lose it and drive your ordinary distance. That costs no Brakes.
    rules: [slipstream-lost]
    example: slipstream-lost
    about: [slipstream]

  - id: slipstream-then-brake
    question: If I brake late, do I keep my slipstream?
    answer: >-
      No. One Brake point then shortens your move by the slipstream space and one more.
    rules: [slipstream-lost, braking-distance]
    example: slipstream-and-braking
    about: [slipstream]

  - id: paying-per-space
    question: Do I pay for every corner space that I enter too fast?
    answer: >-
      No. You pay for a corner once a turn, by the slowest of its spaces that you enter.
    rules: [corner-cost, corner-once]
    example: corner-cost
    about: [tyres-peg, limpet]

  - id: changing-lanes-in-a-corner
    question: I paid to enter a corner, then moved to a slower lane. Do I pay again?
    answer: >-
      You pay only the difference, on the slower space.
    rules: [corner-once]
    example: corner-once
    about: [tyres-peg]

  - id: leaving-a-corner
    question: I am on the last row of a corner. Can I accelerate past its limit?
    answer: >-
      Yes. You do not enter the space that you start on, so its limit does not count.
    rules: [start-space]
    example: start-space

  - id: corner-over-two-turns
    question: I paid for this corner last turn. Do I pay again?
    answer: >-
      Yes, if you enter more of its spaces too fast. It is often cheaper to clear a corner in one move.
    rules: [still-in-corner]
    example: still-in-corner
    about: [tyres-peg]

  - id: two-corners-at-once
    question: My move takes in two corners. Do I pay for just the worse one?
    answer: >-
      No. You pay for each.
    rules: [two-corners]
    example: two-corners

  - id: zero-tyres
    question: Do I spin when my Tyres reach 0?
    answer: >-
      No. You spin only when you owe a point that you do not have. At 0 you can race on, within every limit.
    rules: [out-of-tyres]
    example: out-of-tyres
    about: [tyres-peg, spin, mayfly]

  - id: after-a-spin
    question: Do I miss a turn after a spin?
    answer: >-
      No. You stay on the track at 0 mph, in everyone's way, and move off next turn at your Start Speed.
    rules: [spun-car, moving-off]
    example: spun-car
    about: [spin]

  - id: joining-an-arrow
    question: Can I join an arrow halfway?
    answer: >-
      You may drive on its spaces, but you get their ordinary limits.
    rules: [arrow-midway]
    example: arrow-midway

  - id: leaving-an-arrow
    question: I follow the arrow for all but its last space. What do I pay?
    answer: >-
      The full price, as if there were no arrow. That goes for the spaces where you were on it, too.
    rules: [arrow-left]
    example: arrow-left

  - id: stopping-on-an-arrow
    question: My move ends in the middle of an arrow. Do I get its limit?
    answer: >-
      Yes. Note what it saved you. If you finish the arrow in later turns, you owe nothing.
    rules: [arrow-pause]
    example: arrow-pause

  - id: arrow-blocked-next-turn
    question: I stopped on an arrow, and now I have to leave it. What do I owe?
    answer: >-
      This turn's cost at the ordinary limits, plus every point that the arrow saved you before. It makes no
      difference that traffic pushed you off.
    rules: [arrow-debt]
    example: arrow-debt

  - id: spinning-on-an-arrow
    question: I spun on an arrow. Do I still owe what it saved me?
    answer: >-
      No. The spin ends the arrow and the debt.
    rules: [arrow-spin]
    example: arrow-spin
    about: [spin]

  - id: braking-after-a-mistake
    question: I declared too high a speed for the corner. Can I brake when I move?
    answer: >-
      Only if other cars make your best route dearer than it would be on an empty track, or leave you none.
      Your own mistake does not count.
    rules: [forced, late-braking]
    example: forced
    about: [brakes-peg]

  - id: must-i-brake
    question: A car has taken my line. Must I brake?
    answer: >-
      Not while you have a free route. You may pay in Tyres instead.
    rules: [forced, corner-cost]
    example: braking-is-optional
    about: [brakes-peg]

  - id: braking-more-than-needed
    question: When I am forced, can I brake harder than I need to?
    answer: >-
      Yes, right down to 0 mph if you have the points. You may not brake too little to get a free route.
    rules: [braking-distance]
    example: braking-distance
    about: [brakes-peg]

  - id: crashing-on-purpose
    question: Can I take the collision and save my Brakes?
    answer: >-
      No. If you have enough Brake points to get a free route, you must use them.
    rules: [brake-to-avoid, avoid-collisions]
    example: brake-to-avoid

  - id: spin-or-crash
    question: My only way past will spin me in the corner. Can I hit the car ahead instead?
    answer: >-
      No. That way is still a free route, so you must avoid the collision.
    rules: [free-route, avoid-collisions]
    example: free-route
    about: [spin]

  - id: not-enough-brakes
    question: I have some Brakes, but too few to avoid the collision. Do I lose them?
    answer: >-
      No. You keep them, stop just short, and spin. Nothing happens to the other car.
    rules: [collision-route, collision]
    example: collision
    about: [spin, brakes-peg]

  - id: choosing-the-crash
    question: When I cannot avoid a collision, do I choose where it happens?
    answer: >-
      Only among the routes that drive the most spaces before they meet a car. You cannot swerve into a car
      that you could have passed. You still pay for corners on the way.
    rules: [collision-route]
    example: longest-run
    about: [spin]

  - id: into-the-pits-late
    question: Can I turn into the pit lane halfway along it?
    answer: >-
      No. It has one way in and one way out.
    rules: [pit-lane]
    example: pit-lane

  - id: speeding-in-the-pits
    question: Can I go over the limit once I am in the pit lane?
    answer: >-
      Not until you start a turn on its last space. Until then every move is held to
      [=costs.pit-speed] mph.
    rules: [pit-lane-speed, pit-speed]
    example: pit-lane-speed

  - id: one-stop-for-everything
    question: Does a pit stop renew all my stocks?
    answer: >-
      Only the one that the box is for, unless you are playing with [option:full-service].
    rules: [own-box-only, pit-boxes]
    example: own-box-only

  - id: full-service-stop
    question: With full service, does it matter which box I stop on?
    answer: >-
      No. Any of the three renews everything.
    rules: [full-service]
    example: full-service

  - id: overshooting-the-box
    question: I drove over my box. Do I get anything?
    answer: >-
      No. Your move has to end exactly on it.
    rules: [no-service]
    example: no-service

  - id: spinning-on-a-box
    question: I spun on a pit box. Does that count as a stop?
    answer: >-
      No. A spin renews nothing.
    rules: [no-service]
    example: spin-on-a-box
    about: [spin]

  - id: car-in-the-pit-lane
    question: A car is standing in the pit lane ahead of me. Am I stuck?
    answer: >-
      No. Drive past it, counting its space. You just cannot end your move there.
    rules: [pit-passing]
    example: pit-passing

  - id: forced-into-the-pits
    question: The track is blocked but the pit lane is open. Must I pit?
    answer: >-
      No. You may turn in if you are slow enough, but otherwise you brake or collide as if the pit lane were
      not there.
    rules: [pit-is-optional]
    example: pit-is-optional

  - id: driving-through-water
    question: Does driving through water slow me?
    answer: >-
      No. Water holds you back only if you start a turn in it. Then you can gain no more than [=costs.water-change]
      mph, even with Engine points.
    rules: [water-start]
    example: water-start

  - id: spun-in-water
    question: I am at rest in water. What speed do I move off at?
    answer: >-
      At [=costs.water-change] mph, whatever your Start Speed.
    rules: [water-moving-off]
    example: water-moving-off
    about: [spin]

  - id: slowing-in-water
    question: Can I slow down hard in water?
    answer: >-
      Yes. The first [=costs.water-change] mph is free, and each further 20 costs [=costs.water-brakes] Brake
      points.
    rules: [water-braking, water]
    example: water-braking
    about: [brakes-peg]

  - id: late-braking-in-water
    question: Is the first 20 mph of late braking free in water?
    answer: >-
      No. Late braking there costs [=costs.water-brakes] points for every 20 mph.
    rules: [water-braking]
    example: water-late-braking
    about: [brakes-peg]

  - id: spray-from-another-lane
    question: Can I be sprayed from another lane, or by two cars?
    answer: >-
      Spray reaches every lane. You lose [=costs.spray-loss] mph just once, however many cars are in the row
      ahead.
    rules: [spray-reach, spray]
    example: spray-reach
    about: [spray]

  - id: spray-from-a-long-space
    question: A car is in water on a long space. Which row does it spray?
    answer: >-
      The row behind the rear edge of that space. A car alongside any part of it stays dry.
    rules: [spray-reach, spray]
    example: spray-long-space
    about: [spray]

  - id: spray-and-stopped-cars
    question: Does a stopped car throw spray, or suffer it?
    answer: >-
      It throws spray if it is in water. It does not suffer it.
    rules: [spray-reach]
    example: spray-at-rest
    about: [spray]

  - id: sprayed-to-a-stop
    question: Spray took me down to 0 mph. Must I move off?
    answer: >-
      No, and you may not: you stay put for one turn. Engine points never lift the ban on speeding up.
    rules: [spray-ban]
    example: spray-ban
    about: [spray]

  - id: counting-laps
    question: When does a lap begin?
    answer: >-
      As your car crosses the line. Standing on the last row before it is not enough.
    rules: [laps]
    example: laps

  - id: first-over-the-line
    question: I crossed the line first. Have I won?
    answer: >-
      Not yet. A car that finishes in the same turn and ends further past the line beats you.
    rules: [finish]
    example: finish

  - id: dead-heat
    question: We both finished on the same row. Who wins?
    answer: >-
      Whoever drove more spaces in that turn. If you drove the same number, whoever moved first.
    rules: [finish-tie]
    example: finish-tie

  - id: finished-cars-block
    question: Does a car that has finished still block?
    answer: >-
      Yes, until the end of that turn. Then it leaves the track.
    rules: [leaving]
    example: leaving

  - id: play-a-season
    question: Can we play a season?
    answer: >-
      Yes, by house rules. Cars score [=points] from first place down, and the highest total wins. A stand-in costs
      [=stand-in] points, and a league may drop each car's worst results.
    rules: [season, season-points, absent-team, drop-worst]
    example: season

  - id: level-in-a-season
    question: Two cars end the season level on points. Who wins?
    answer: >-
      The one that has won more races. If that is level too, the one that did better in the last race.
    rules: [season-tie]
    example: season-tie

  - id: who-spins-in-front
    question: In the crossover I cut in front of another car. Which of us spins?
    answer: >-
      You do. The original rule can be read either way, and with [option:cut-off-spins] it is the other car.
    rules: [front-car-spins, crossover-in-front]
    example: crossover-in-front
    about: [spin]

  - id: cut-off-option
    question: With cut-off spins, does the car in front drive on?
    answer: >-
      Yes, unless the car that it cut off steps right behind it at that same moment, or stops just short of it. Then both
      spin.
    rules: [cut-off-spins, crossover-behind]
    example: cut-off-spins
    about: [spin]

  - id: tucking-in
    question: With cut-off spins, I pull in behind a car as it moves. Have I been cut off?
    answer: >-
      No. It cut in front of nobody. You are directly behind it, so it spins and you do not.
    rules: [cut-off-spins, crossover-behind]
    example: tucking-in
    about: [spin]

  - id: short-of-a-crossing-car
    question: A car is standing across my road in the crossover. Can I stop just short of it?
    answer: >-
      Yes, and that spins it. You are unharmed.
    rules: [crossover-behind]
    example: stopping-just-short
    about: [spin]

  - id: behind-a-slow-car
    question: In the crossover, my move would end one space behind a car doing 20 mph. Why do I hit it?
    answer: >-
      Its one step comes at the very end of the turn, and you reach the space behind it sooner. That spins it
      where it stands, in your way. The timing is our own, and is disputed.
    rules: [crossover-timing, crossover-behind]
    example: behind-a-slow-car
    about: [spin]

  - id: following-through-the-crossover
    question: Do the crossover rules apply to cars going the same way?
    answer: >-
      Yes. Follow a car nose to tail through the zone and you spin it, and then it may be in your way.
    rules: [crossover-behind, crossover-zone]
    example: tailgating
    about: [spin]

  - id: turning-at-the-crossing
    question: Can I turn onto the other road at the crossing?
    answer: >-
      No. You may change lanes, but you keep to your own road.
    rules: [own-road]
    example: own-road

  - id: when-the-group-moves
    question: I am the leader. Why do I have to wait at the crossover?
    answer: >-
      Every car that is in the zone or could reach it moves together, when the last of them is due. Until then
      other cars must go round you.
    rules: [crossover-group]
    example: crossover-group

  - id: different-speeds-together
    question: How do cars at different speeds move at the same time?
    answer: >-
      Spread each car's steps evenly over the turn. A faster car makes its first step sooner, so the space
      ahead of it may not be empty yet.
    rules: [crossover-timing, simultaneous]
    example: crossover-timing

  - id: same-space-together
    question: Two of the group step into the same space. Who gets it?
    answer: >-
      The one earlier in the move order. The other goes back and spins. In the zone, both spin.
    rules: [sent-back, crossover-collision]
    example: sent-back
    about: [spin]

  - id: boxed-in-at-the-crossover
    question: The cars ahead are waiting to move with the group, and I cannot get past or stop. Do I crash?
    answer: >-
      Not necessarily. Write your path as if they were gone, and see how the timing turns out.
    rules: [crossover-boxed-in]
    example: crossover-boxed-in

  - id: gridlock
    question: The same cars spin each other at the crossing every turn. How does it end?
    answer: >-
      A car that is spun before it can move off goes through by itself next turn, ahead of the group.
    rules: [crossover-pile-up]
    example: crossover-pile-up
    about: [spin]

  - id: ramming-at-the-crossover
    question: Can I ram a car while I am moving with the crossover group?
    answer: >-
      No. Any contact there is settled by the crossover's own rules.
    rules: [crossover-no-contact]
    example: crossover-no-contact

  - id: staggered-finish
    question: With a staggered start, where do I finish?
    answer: >-
      At the line that you started behind. Your laps and your place in the move order count from it too.
    rules: [second-line, staggered-start]
    example: second-line

  - id: when-weather-changes
    question: When do we turn a Weather card?
    answer: >-
      Whenever the leader begins a lap, the first included. Turn it up as that turn ends; it takes effect from
      the next.
    rules: [weather-cards]
    example: weather-cards
    about: [weather, drier, steady, wetter]

  - id: arrows-in-the-wet
    question: Does rain lower the limit on an arrow too?
    answer: >-
      Yes, by the same [=weathers.wet.slower] mph as the corner.
    rules: [wet]
    example: wet-arrow
    about: [weather, wetter]

  - id: spray-in-a-storm
    question: Is there spray in the corners during a Storm?
    answer: >-
      Yes. Every corner space counts as water for all purposes.
    rules: [storm, spray]
    example: storm
    about: [weather, spray, wetter]

  - id: who-can-be-rammed
    question: In a contact race, can I ram a car that I could have avoided?
    answer: >-
      Yes, if your move reaches it and it is not in the pit lane.
    rules: [ramming, contact-allowed]
    example: ramming

  - id: stock-car-cost
    question: What does a Stock Car ram cost me?
    answer: >-
      You stop behind the target, and lose [=costs.ram-loss] mph and [=costs.ram-tyres] Tyre point. The target
      spins.
    rules: [stock-car]
    example: stock-car
    about: [spin]

  - id: ramming-without-tyres
    question: Can I ram in a Stock Car race with no Tyres left?
    answer: >-
      Yes, but you spin as well. If both cars are still to move off after a spin, only yours spins.
    rules: [stock-car]
    example: bald-ram
    about: [spin, tyres-peg]

  - id: knocked-through-a-corner
    question: A dodgem knocked me on through a corner. Do I pay for it?
    answer: >-
      No. The rammer pays for the spaces that it enters. You pay nothing, but you start next turn at its
      speed.
    rules: [dodgems]
    example: dodgems-corner

  - id: dodgem-into-a-queue
    question: What if there is a car in front of the dodgem that I ram?
    answer: >-
      Nobody is knocked on. You stop behind your target, and you both spin.
    rules: [dodgems-blocked]
    example: dodgems-blocked
    about: [spin]

  - id: rammed-before-my-move
    question: I was rammed before my turn to move. Do I still move?
    answer: >-
      Not if you were spun. If a dodgem knocked you on, you move from your new space at your new speed.
    rules: [rammed-before-moving]
    example: rammed-before-moving

  - id: racing-alone
    question: Can I play World Supercars on my own?
    answer: >-
      Yes, against rivals, which are a house rule. Three make a good race. Print the solo kit, or let the ruling
      desk run them.
    rules: [rivals, rival-speed]
    example: rival-speed

  - id: rivals-on-the-grid
    question: Where do rivals start?
    answer: >-
      By their Start Speed of [=rivals.start-speed] mph, like any car. Draw lots between equal ones.
    rules: [rival-car, grid]
    example: rival-grid

  - id: rival-levels
    question: What do the rivals' levels change?
    answer: >-
      How soon a rival stops chasing, and how far it falls behind before it has a slipstream anywhere. Both are on
      the circuit's pace chart. One that is not chasing never pushes, and keeps to [=rivals.cruising-speed] mph.
    rules: [rival-chasing]
    example: rival-chasing

  - id: rival-corners
    question: Does a rival pay Tyres for a corner?
    answer: >-
      Only the one point for a push. Its pace already allows for the limits on its line, and it pays nothing more
      if traffic pushes it into a slower lane.
    rules: [rival-push, rival-car]
    example: rival-push

  - id: rival-lane
    question: The lane on the pace chart is taken. Which way does the rival go?
    answer: >-
      Into the nearest empty lane that it can step to. If there is one on each side, it takes the one nearer lane a.
    rules: [rival-line, rival-traffic]
    example: rival-swerve

  - id: blocking-a-rival
    question: Can I make a rival crash by blocking it?
    answer: >-
      No. It stops behind you and loses speed, but it does not spin.
    rules: [rival-traffic]
    example: rival-traffic

  - id: rival-slipstream
    question: Do rivals slipstream, and can I slipstream them?
    answer: >-
      Yes to both, by the usual rule. You can work out a rival's speed before you choose your own.
    rules: [rival-line, slipstream]
    example: rival-slipstream
    about: [slipstream]

  - id: rival-in-the-rain
    question: Do water and weather slow a rival?
    answer: >-
      Yes. It reads the chart's wet pace when it is Wet or a Storm, gains only [=costs.water-change] mph in water,
      and suffers spray.
    rules: [rival-speed]
    example: rival-in-the-rain
    about: [weather, spray]

  - id: when-rivals-pit
    question: When does a rival make a pit stop?
    answer: >-
      When its Tyres are gone, unless it is past half way on its last lap. Any box will do. If the way in is
      blocked, it drives on and tries again next lap.
    rules: [rival-pits]
    example: rival-pits

  - id: rival-at-the-crossover
    question: Does a rival write its path at the crossover?
    answer: >-
      No. It moves by itself, in its usual place in the order, and causes no spins there.
    rules: [rival-crossover]
    example: rival-crossover

  - id: playing-time
    question: How long does a game take?
    answer: >-
      Allow about an hour for four to play, and ten minutes more for each further player. That is an estimate from the
      length of simulated races, and has not been timed at a table.

  - id: green-arrows
    question: What are the green arrows on the track?
    answer: >-
      Each is the racing line through a corner. Drive all of it, and the limit on its green tag replaces those of its
      spaces ([rule:arrow]).

  - id: diamonds
    question: What are the diamonds on the track?
    answer: >-
      They mark the lane that a rival makes for in each row ([rule:rival-line]). They mean nothing to a player's car.
