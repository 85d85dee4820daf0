id: simultaneous
title: Two cars cross safely when their timing keeps them apart
game: world-supercars
circuit: practice-eight
cars:
  red: {at: 8b, speed: 80}
  blue: {at: 36b, speed: 80}
steps:
  - turn:
      red: {speed: 80, path: 9b 10b 11b 12b}
      blue: {speed: 80, path: 37b 38b 39b 40b}
expect:
  cars: {red: {at: 12b, spun: false}, blue: {at: 40b, spun: false}}
---
id: crossover-collision
title: Two cars that reach one space together both spin
game: world-supercars
circuit: practice-eight
cars:
  red: {at: 8b, speed: 60}
  blue: {at: 38b, speed: 60}
steps:
  - turn:
      red: {speed: 60, path: 9b 10b 11b}
      blue: {speed: 60, path: 39b 40b 41b}
    note: 10b and 40b are one space. Blue is further round, so red is the one sent back.
expect:
  cars: {blue: {at: 40b, spun: true}, red: {at: 9b, spun: true}}
---
id: crossover-behind
title: Crossing just behind a car spins that car
game: world-supercars
circuit: practice-eight
cars:
  red: {at: 8c, speed: 80}
  blue: {at: 38b, speed: 100}
steps:
  - turn:
      red: {speed: 80, path: 9c 10c 11c 12c}
      blue: {speed: 100, path: 39b 40b 41b 42b 43b}
    note: Blue is on 40b from 2/5 of the turn. At 1/2 red reaches 10c, which is the 39b of blue's road.
expect:
  cars: {red: {at: 12c, spun: false}, blue: {at: 40b, speed: 0, spun: true}}
---
id: crossover-in-front
title: A car that cuts across another's nose spins itself
game: world-supercars
circuit: practice-eight
cars:
  red: {at: 8b, speed: 80}
  blue: {at: 39b, parked: true}
steps:
  - turn: {red: {speed: 80, path: 9b 10b 11b 12b}}
    note: Red's 10b is the 40b of blue's road.
expect:
  cars: {red: {at: 10b, speed: 0, spun: true}, blue: {spun: false}}
---
id: cut-off-spins
title: With cut-off spins it is the other car that spins
game: world-supercars
circuit: practice-eight
options: [cut-off-spins]
cars:
  red: {at: 8b, speed: 80}
  blue: {at: 39b, parked: true}
steps:
  - turn: {red: {speed: 80, path: 9b 10b 11b 12b}}
expect:
  cars: {red: {at: 12b, spun: false}, blue: {at: 39b, spun: true}}
---
id: tailgating
title: Following nose to tail through the zone spins the car in front
game: world-supercars
circuit: practice-eight
cars:
  red: {at: 7b, speed: 60}
  blue: {at: 6b, speed: 60}
steps:
  - turn:
      red: {speed: 60, path: 8b 9b 10b}
      blue: {speed: 60, path: 7b 8a 9a}
expect:
  cars: {red: {at: 8b, spun: true}, blue: {at: 9a, spun: false}}
---
title: Stopping just behind a car does nothing from outside the zone
game: world-supercars
circuit: practice-eight
cars:
  red: {at: 3b, speed: 40}
  blue: {at: 6b, parked: true}
  green: {at: 8c, speed: 40}
steps:
  - turn:
      red: {speed: 40, path: 4b 5b}
      green: {speed: 40, path: 9c 10c}
expect:
  cars: {red: {at: 5b, spun: false}, blue: {spun: false}}
---
id: own-road
title: A car cannot turn onto the other road
game: world-supercars
circuit: practice-eight
cars:
  red: {at: 8a, speed: 40}
steps:
  - turn: {red: {speed: 40, path: 9a 42a}}
    illegal: own-road
  - turn: {red: {speed: 40, path: 9a 10a}}
expect:
  cars: {red: 10a}
---
id: crossover-group
title: The group waits for its last member, and blocks others until then
game: world-supercars
circuit: practice-eight
cars:
  red: {at: 37b, speed: 100}
  green: {at: 34b, speed: 80}
  blue: {at: 3b, speed: 60}
steps:
  - turn:
      red: {speed: 100, path: 38b 39b 40b 41b 42b}
      green: {speed: 80, path: 35b 36b 37b 38b}
      blue: {speed: 60, path: 4b 5b 6b}
    illegal: blocking
  - turn:
      red: {speed: 100, path: 38b 39b 40b 41b 42b}
      green: {speed: 80, path: 35b 36b 37c 38c}
      blue: {speed: 60, path: 4b 5b 6b}
expect:
  moved: [green, red, blue]
  cars: {red: 42b, green: 38c, blue: 6b}
---
id: crossover-timing
title: A faster car steps first, and hits a space that is not yet empty
game: world-supercars
circuit: practice-eight
cars:
  red: {at: 7b, speed: 60}
  blue: {at: 6a, speed: 80}
steps:
  - turn:
      red: {speed: 60, path: 8b 9b 10b}
      blue: {speed: 80, path: 7b 8b 9a 10a}
expect:
  cars: {red: {at: 7b, spun: true}, blue: {at: 6a, spun: true}}
---
id: sent-back
title: Outside the zone only the car that is sent back spins
game: world-supercars
circuit: practice-eight
cars:
  red: {at: 11a, speed: 40}
  blue: {at: 11c, speed: 40}
steps:
  - turn:
      red: {speed: 40, path: 12b 13b}
      blue: {speed: 40, path: 12b 13c}
expect:
  cars: {red: {at: 13b, spun: false}, blue: {at: 11c, spun: true}}
---
title: Two cars that would swap spaces both go back and spin
game: world-supercars
circuit: practice-eight
cars:
  red: {at: 9b, speed: 20}
  blue: {at: 39b, speed: 20}
steps:
  - turn:
      red: {speed: 20, path: 10c}
      blue: {speed: 20, path: 40a}
expect:
  cars: {red: {at: 9b, spun: true}, blue: {at: 39b, spun: true}}
---
title: A car that is sent back sends back the car that took its place
game: world-supercars
circuit: practice-eight
cars:
  red: {at: 8b, parked: true}
  blue: {at: 7a, speed: 20}
  green: {at: 6b, speed: 20}
steps:
  - turn:
      blue: {speed: 20, path: 8b}
      green: {speed: 20, path: 7a}
expect:
  cars: {red: {spun: true}, blue: {at: 7a, spun: true}, green: {at: 6b, spun: true}}
---
title: A corner spin in the group ends that car's move at once
game: world-supercars
circuit: practice-eight
cars:
  red: {at: 5a, speed: 120, tyres: 0}
  blue: {at: 5c, speed: 120}
steps:
  - turn:
      red: {speed: 120, path: 6a 7a 8a 9a 10a 11a}
      blue: {speed: 120, path: 6c 7c 8c 9c 10c 11c}
expect:
  cars: {red: {at: 6a, spun: true}, blue: {at: 11c, tyres: 4, spun: false}}
---
id: crossover-boxed-in
title: A member that is boxed in by other members writes its path through them
game: world-supercars
circuit: practice-eight
cars:
  red: {at: 35a, speed: 100, brakes: 0}
  blue: {at: 37a, speed: 120}
  green: {at: 37b, speed: 120}
  yellow: {at: 37c, speed: 120}
steps:
  - turn:
      red: {speed: 100, path: 36a 37a 38a 39a 40a}
      blue: {speed: 120, path: 38a 39a 40a 41a 42a 43a}
      green: {speed: 120, path: 38b 39b 40b 41b 42b 43b}
      yellow: {speed: 120, path: 38c 39c 40c 41c 42c 43c}
expect:
  cars: {red: {at: 40a, spun: false}, blue: {at: 43a, spun: false}}
---
id: crossover-pile-up
title: Cars that could not move off are waved through one at a time
game: world-supercars
circuit: practice-eight
cars:
  red: {at: 9b, spun: true}
  blue: {at: 39b, spun: true}
steps:
  - turn:
      red: {speed: 60, path: 10c 11c 12c}
      blue: {speed: 60, path: 40a 41a 42a}
    expect: {cars: {red: {at: 9b, spun: true}, blue: {at: 39b, spun: true}}}
  - turn:
      red: {speed: 60, path: 10b 11b 12b}
      blue: {speed: 60, path: 40b 41b 42b}
expect:
  moved: [blue, red]
  cars: {red: {at: 12b, spun: false}, blue: {at: 42b, spun: false}}
---
id: crossover-no-contact
title: A member of the group may not ram
game: world-supercars
circuit: practice-eight
options: [stock-car]
cars:
  red: {at: 10b, speed: 60}
  blue: {at: 36a, speed: 60}
  green: {at: 13b, parked: true}
steps:
  - turn:
      red: {speed: 60, path: 11b 12b 13b}
      blue: {speed: 60, path: 37a 38a 39a}
    illegal: crossover-no-contact
  - turn:
      red: {speed: 60, path: 11b 12b 13a}
      blue: {speed: 60, path: 37a 38a 39a}
expect:
  cars: {red: 13a, green: {spun: false}}
---
id: staggered-start
title: Every second car starts half a lap on
game: world-supercars
circuit: practice-eight
options: [staggered-start]
cars: {red: {lap: 0}, blue: {lap: 0}, green: {lap: 0}, yellow: {lap: 0}}
steps:
  - grid: [red, blue, green, yellow]
expect:
  cars:
    red: {at: 60a, staggered: false}
    blue: {at: 32a, staggered: true}
    green: 60c
    yellow: {at: 32c, staggered: true}
---
id: second-line
title: A car from the second grid finishes at the second line
game: world-supercars
circuit: practice-eight
options: [staggered-start]
cars:
  red: {at: 31a, speed: 60, lap: 3}
  blue: {at: 31c, speed: 60, lap: 3, staggered: true}
steps:
  - turn:
      red: {speed: 60, path: 32a 33a 34a}
      blue: {speed: 60, path: 32c 33c 34c}
expect:
  moved: [blue, red]
  cars: {red: {lap: 3, status: racing}, blue: {status: finished, place: 1}}
---
title: A car on lap 0 behind the halfway row starts from the second line
game: world-supercars
options: [staggered-start]
cars:
  red: {at: 40a, lap: 0}
  blue: {at: 20a, lap: 0}
steps:
  - turn:
      red: {speed: 60, path: 1a 2a 3a}
      blue: {speed: 80, path: 21a 22a 23a 24a}
expect:
  order: [blue, red]
  cars: {red: {lap: 1}, blue: {lap: 1, staggered: true}}
---
title: A slipstream that reaches the zone brings a car into the group
game: world-supercars
circuit: practice-eight
cars:
  red: {at: 36b, speed: 60}
  blue: {at: 35b, speed: 60}
  green: {at: 6a, speed: 20}
steps:
  - turn:
      red: {speed: 60, path: 37c 38c 39c}
      blue: {speed: 60, path: 36a 37a 38a 39a}
      green: {speed: 20, path: 7a}
expect:
  moved: [red, blue, green]
  cars: {blue: {at: 39a, spun: false}}
---
title: A parked car outside the zone is no member, so it may be rammed
game: world-supercars
circuit: practice-eight
options: [stock-car]
cars:
  red: {at: 36b, speed: 80}
  blue: {at: 38b, speed: 20, parked: true}
steps:
  - turn: {red: {speed: 80, path: 37b 38b}}
expect:
  cars: {red: {at: 37b, speed: 40, tyres: 4}, blue: {spun: true}}
---
title: Outside the zone, members steer round each other's counters
game: world-supercars
circuit: practice-eight
cars:
  red: {at: 37a, speed: 60}
  blue: {at: 36b, speed: 60}
steps:
  - turn:
      red: {speed: 60, path: 38a 39a 40a}
      blue: {speed: 60, path: 37a 38b 39c}
    illegal: blocking
  - turn:
      red: {speed: 60, path: 38a 39a 40a}
      blue: {speed: 60, path: 37c 38c 39c}
expect:
  cars: {red: 40a, blue: 39c}
---
title: A member brakes late for cars that are not in the group
game: world-supercars
circuit: practice-eight
cars:
  red: {at: 10b, speed: 60}
  blue: {at: 36a, speed: 60}
  green: {at: 13a, parked: true}
  yellow: {at: 13b, parked: true}
  white: {at: 13c, parked: true}
steps:
  - turn:
      red: {speed: 60, brake: 1, path: 11b 12b}
      blue: {speed: 60, path: 37a 38a 39a}
expect:
  cars: {red: {at: 12b, speed: 40, brakes: 3, spun: false}}
---
title: A member that cannot avoid a car outside the group spins alone
game: world-supercars
circuit: practice-eight
cars:
  red: {at: 10b, speed: 60, brakes: 0}
  blue: {at: 36a, speed: 60}
  green: {at: 13a, parked: true}
  yellow: {at: 13b, parked: true}
  white: {at: 13c, parked: true}
steps:
  - turn:
      red: {speed: 60, path: 11b 12b 13b}
      blue: {speed: 60, path: 37a 38a 39a}
expect:
  cars: {red: {at: 12b, spun: true}, green: {spun: false}}
---
title: A member pays for a corner when it gets there, and no sooner
game: world-supercars
circuit: practice-eight
cars:
  red: {at: 11b, speed: 120, tyres: 0}
  blue: {at: 6a, speed: 20}
steps:
  - turn:
      red: {speed: 120, path: 12b 13b 14b 15b 16b 17b}
      blue: {speed: 20, path: 7a}
expect:
  cars: {red: {at: 15b, spun: true}}
---
title: Cars that were moving when they were spun are not waved through
game: world-supercars
circuit: practice-eight
cars:
  red: {at: 7b, speed: 60}
  blue: {at: 6a, speed: 80}
steps:
  - turn:
      red: {speed: 60, path: 8b 9b 10b}
      blue: {speed: 80, path: 7b 8b 9a 10a}
  - turn:
      red: {speed: 60, path: 8b 9b 10b}
      blue: {speed: 60, path: 7b 8a 9a}
expect:
  cars: {red: {at: 8b, spun: true}, blue: {at: 9a, spun: false}}
---
title: A car is waved through once, and then moves with the group again
game: world-supercars
circuit: practice-eight
options: [gentle-restart]
cars:
  green: {at: 20b, parked: true}
  red: 9b
  blue: 39b
steps:
  - turn:
      red: {speed: 20, path: 10c}
      blue: {speed: 20, path: 40a}
  - turn:
      red: {speed: 20, path: 10b}
      blue: {speed: 20, path: 40c}
  - turn:
      red: {speed: 20, path: 11b}
      blue: {speed: 20, path: 41c}
expect:
  cars: {red: {at: 11b, spun: false}, blue: {at: 41c, spun: true}}
---
title: A member may not drive past a car in the pit lane
game: world-supercars
circuit: practice-eight
cars:
  red: {at: 41a, speed: 100}
  blue: {at: 6a, speed: 20}
  green: {at: 45p, parked: true}
steps:
  - turn:
      red: {speed: 100, path: 42a 43a 44p 45p 46p}
      blue: {speed: 20, path: 7a}
    illegal: crossover-no-contact
---
title: Where no second grid is marked, it forms behind the halfway row
game: world-supercars
options: [staggered-start]
cars:
  red: {lap: 0}
  blue: {lap: 0}
steps:
  - grid: [red, blue]
expect:
  cars: {red: 40a, blue: {at: 20a, staggered: true}}
---
id: stopping-just-short
title: Stopping just short of a car that stands across the road makes it spin
game: world-supercars
circuit: practice-eight
note: Blue's 40b is the 10b of red's road.
cars: {red: {at: 7b, speed: 40}, blue: {at: 40b, speed: 40}}
steps:
  - turn:
      red: {speed: 40, path: 8b 9b}
      blue: {speed: 0}
expect:
  cars: {red: {at: 9b, spun: false}, blue: {at: 40b, spun: true}}
---
title: Stopping two spaces short, or in another lane, spins nobody
game: world-supercars
circuit: practice-eight
cars: {red: {at: 6b, speed: 40}, green: {at: 7a, speed: 40}, blue: {at: 40b, parked: true}}
steps:
  - turn:
      red: {speed: 40, path: 7b 8b}
      green: {speed: 40, path: 8a 9a}
expect:
  cars: {red: {spun: false}, green: {spun: false}, blue: {spun: false}}
---
title: Swerving round a car that stands across the road is not stopping short of it
game: world-supercars
circuit: practice-eight
note: Blue's 39b is the 10c of red's road. Red passes over 9c, and then takes blue's nose at 10b.
cars: {red: {at: 8c, speed: 40}, blue: {at: 39b, parked: true}}
steps:
  - turn: {red: {speed: 40, path: 9c 10b}}
expect:
  cars: {red: {at: 10b, spun: true}, blue: {spun: false}}
---
title: A crossing car that has driven on is no longer there to be stopped short of
game: world-supercars
circuit: practice-eight
cars: {red: {at: 7b, speed: 40}, blue: {at: 40b, speed: 40}}
steps:
  - turn:
      red: {speed: 40, path: 8b 9b}
      blue: {speed: 40, path: 41b 42b}
expect:
  cars: {red: {at: 9b, spun: false}, blue: {at: 42b, spun: false}}
---
id: tucking-in
title: With cut-off spins, a car that tucks in behind has not been cut off
game: world-supercars
circuit: practice-eight
options: [cut-off-spins]
cars: {blue: {at: 8b, speed: 20}, red: {at: 5a, speed: 60}}
steps:
  - turn:
      blue: {speed: 20, path: 9b}
      red: {speed: 60, path: 6a 7a 8b}
expect:
  cars: {blue: {at: 9b, spun: true}, red: {at: 8b, spun: false}}
---
title: With cut-off spins, a car that pulls across another in its own road still spins it
game: world-supercars
circuit: practice-eight
options: [cut-off-spins]
cars: {blue: {at: 6a, speed: 40}, red: {at: 7b, parked: true}}
steps:
  - turn: {blue: {speed: 40, path: 7a 8b}}
expect:
  cars: {blue: {at: 8b, spun: false}, red: {spun: true}}
---
title: With cut-off spins, cutting in on a follower as it steps spins both
game: world-supercars
circuit: practice-eight
options: [cut-off-spins]
cars: {blue: {at: 7a, speed: 20}, red: {at: 6b, speed: 20}}
steps:
  - turn:
      blue: {speed: 20, path: 8b}
      red: {speed: 20, path: 7b}
    note: Blue cuts red off, and red enters the space right behind blue.
expect:
  cars: {blue: {at: 8b, spun: true}, red: {at: 7b, spun: true}}
---
title: With cut-off spins, a car that ends across the road as another stops just short spins too
game: world-supercars
circuit: practice-eight
options: [cut-off-spins]
cars: {red: {at: 8b, speed: 20}, blue: {at: 39b, speed: 20}}
steps:
  - turn:
      red: {speed: 20, path: 9b}
      blue: {speed: 20, path: 40b}
    note: 40b is red's 10b. Blue cuts red off, and has no step left when red stops.
expect:
  cars: {red: {at: 9b, spun: true}, blue: {at: 40b, spun: true}}
---
title: With cut-off spins, a leader that keeps its lane cuts off no follower
game: world-supercars
circuit: practice-eight
options: [cut-off-spins]
cars: {blue: {at: 7b, speed: 20}, red: {at: 6b, speed: 20}}
steps:
  - turn:
      blue: {speed: 20, path: 8b}
      red: {speed: 20, path: 7b}
expect:
  cars: {blue: {at: 8b, spun: true}, red: {at: 7b, spun: false}}
---
id: behind-a-slow-car
title: A follower that would end just behind a 20 mph car runs into it
game: world-supercars
circuit: practice-eight
cars: {blue: {at: 8b, speed: 20}, red: {at: 5b, speed: 60}}
steps:
  - turn:
      blue: {speed: 20, path: 9b}
      red: {speed: 60, path: 6b 7b 8b}
    note: At 2/3 of the turn red is on 7b, and blue has not yet stepped. Blue spins there, so 8b is still held at the end.
expect:
  cars: {blue: {at: 8b, spun: true}, red: {at: 7b, spun: true}}
---
title: A scenario may begin with a car that is to be waved through
game: world-supercars
circuit: practice-eight
cars:
  red: {at: 9b, stalled: true}
  blue: {at: 39b, spun: true}
steps:
  - turn:
      red: {speed: 60, path: 10b 11b 12b}
      blue: {speed: 60, path: 40b 41b 42b}
expect:
  moved: [red, blue]
  cars: {red: {at: 12b, spun: false, stalled: false}, blue: {at: 42b, spun: false}}
