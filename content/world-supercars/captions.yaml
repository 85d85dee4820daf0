# What the rulebook and the lessons say under an example, by scenario.
captions:
  first-grid: >-
    Green drives a model with a Start Speed of 100 mph, and takes pole. Red and blue both have 60 mph, so they draw
    lots, and red wins.
  first-turn: >-
    Red declares its Start Speed of 60 mph. Blue spends an Engine point to declare 80. They are level, so the faster
    blue goes first and moves four spaces. Red then moves three.
  first-pass: >-
    At 100 mph red must move five spaces, and blue is in its way. It steps diagonally into lane a, and back again
    once it is past.
  brake-points: >-
    Red slows from 160 to 80 mph. The first 40 is free, and the other 40 costs two Brake points. It then moves four
    spaces.
  first-corner: >-
    Red slows to 80 mph, the limit of its lane, and pays nothing. Blue holds 120 mph through a lane with a limit of
    100, and pays one Tyre point.
  arrow-pause: >-
    Red takes the arrow at its limit of 120 mph, and ends its move partway along. Next turn it drives the rest, so
    it pays nothing in either turn.
  first-spin: >-
    Red enters 13b at 120 mph, which is 40 over the limit. It cannot pay two Tyre points, so it spins there and
    loses the rest of its move.
  first-slipstream: >-
    Both cars are moving, and both declare 80 mph. Red moves four spaces. Blue started directly behind it, so it
    moves five, and pulls alongside.
  late-braking: >-
    Blue stands in the only lane that red could take for nothing at 100 mph. Red spends a Brake point, drops to 80
    mph and four spaces, and saves its Tyres.
  first-spray: >-
    Red ends its move in water, and blue ends one row behind it. Blue drops from 60 to 40 mph, and may not speed up
    next turn.
  first-stop: >-
    Red turns in at 80 mph, and its fourth step ends on the Tyres box. Its Tyres are full again, and it is at 0 mph.
  finish: >-
    Red crosses the line first, and stops two rows past it. Blue crosses in the same turn and goes four rows past,
    so blue wins.
  drawn-grid: >-
    Red wins the draw and takes pole, though blue has the higher Start Speed.
  move-order: >-
    Green is furthest round, so it moves first, slow as it is. Red and blue are level at the same speed, and blue
    goes next because it is nearer the inside.
  pit-lane-is-inside: >-
    Both cars are on row 7 at 60 mph. Blue is in the pit lane, which counts as the inside, so it moves first.
  change-speed: >-
    Red declares 100 mph again, pays nothing, and moves five spaces.
  gentle-restart: >-
    Red moves off at 20 mph, well under its Start Speed. It may not stay at 0.
  barriers: >-
    The barrier keeps red in lane a. It can cross to lane b only when the barrier has ended.
  long-spaces: >-
    Two of the inside spaces are each two rows long, so three steps take red five rows. It cannot stop halfway along
    one.
  slipstream-chains: >-
    All three cars declare 80 mph. Red leads, and moves four spaces. Blue and green each started directly behind a
    car, and move five.
  corner-limit: >-
    Red enters the corner at 80 mph, which is its lane's limit, and pays nothing.
  out-of-tyres: >-
    Red pays its last Tyre point to enter the corner, which is safe. Next turn it is still too fast and cannot pay,
    so it spins on 15b.
  arrow: >-
    Red drives the whole arrow at 140 mph. That is 20 over the arrow's limit, and costs one Tyre point.
  forced: >-
    Red may not brake late merely because 140 mph is too fast. But blue then takes the cheapest lane, so red is
    forced, and spends three Brake points.
  collision-route: >-
    Red cannot avoid a collision. It pays a Tyre point for the corner on the way, and spins on 14b, just short of
    blue.
  own-box-only: >-
    Red stops on the Engine box, and gets its Engine points back. Its Tyres and Brakes stay worn.
  no-service: >-
    Red drives over all three boxes without stopping, so nothing is renewed.
  water: >-
    Red starts in water at 60 mph, so it may declare 80, but not 100.
  laps: >-
    Red ends one turn on the last row, still on lap 1. It starts lap 2 only as it crosses the line in the next.
  simultaneous: >-
    Both cars write down four steps, and make them together. They never meet, so both drive on.
  own-road: >-
    At the crossing red may go on along its own road, but may not turn onto the other.
  staggered-start: >-
    Red and green start behind the usual line. Blue and yellow, second and fourth in grid order, start half a lap
    on.
  wet: >-
    The limit printed on 13b is 80 mph, but in the wet it is 60. Red enters at 80, and pays one Tyre point.
  dodgems: >-
    Red rams blue on to 9b, and takes its space. They swap speeds, so red is left at 60 mph and blue at 120.
  rival-line: >-
    Blue is a rival at 120 mph. It takes six steps, each toward the lane that the chart gives for the next row.
  rival-push: >-
    Blue is chasing, and its pace on row 10 has a plus. It spends a Tyre point to go at 140 mph instead of 120.
  rival-traffic: >-
    Blue is a rival at 80 mph, but finds no open step after two spaces. It stops on 30a and drops to 40 mph.
