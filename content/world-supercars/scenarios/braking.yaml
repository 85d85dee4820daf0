id: late-braking
title: A car that is pushed onto a slower lane may brake for it
game: world-supercars
cars:
  red: {at: 9b, speed: 100}
  blue: {at: 13c, parked: true}
steps:
  - turn: {red: {speed: 100, brake: 1, path: 10b 11b 12b 13b}}
expect:
  cars: {red: {at: 13b, speed: 80, brakes: 3, tyres: 5}}
---
id: braking-is-optional
title: A forced car with a free route may pay in Tyres instead
game: world-supercars
cars:
  red: {at: 9b, speed: 100}
  blue: {at: 13c, parked: true}
steps:
  - turn: {red: {speed: 100, path: 10b 11b 12b 13b 14b}}
expect:
  cars: {red: {at: 14b, speed: 100, brakes: 4, tyres: 4}}
---
id: forced
title: Going too fast is not being forced, but losing the cheapest lane is
game: world-supercars
cars:
  red: {at: 8b, speed: 120}
  blue: {at: 12c, speed: 20}
steps:
  - turn:
      blue: {speed: 20, path: 13b}
      red: {speed: 140, brake: 1, path: 9b 10b 11b 12c 13c 14b}
    illegal: forced
  - turn:
      blue: {speed: 20, path: 13c}
      red: {speed: 140, brake: 3, path: 9b 10b 11b 12b}
expect:
  cars: {red: {at: 12b, speed: 80, brakes: 1, tyres: 5}}
---
title: A car on an empty track cannot brake late, even to save a spin
game: world-supercars
cars:
  red: {at: 29b, speed: 120, tyres: 0}
steps:
  - turn: {red: {speed: 120, brake: 2, path: 30b 31b 32b 33b}}
    illegal: forced
---
id: braking-distance
title: A forced car must brake enough, and may brake more
game: world-supercars
cars:
  red: {at: 6b, speed: 80}
  blue: {at: 9a, parked: true}
  green: {at: 9b, parked: true}
  yellow: {at: 9c, parked: true}
steps:
  - turn: {red: {speed: 80, brake: 1, path: 7b 8b 9b}}
    illegal: braking-distance
  - turn: {red: {speed: 80, brake: 5}}
    illegal: braking-distance
  - turn: {red: {speed: 80, brake: 4}}
expect:
  cars: {red: {at: 6b, speed: 0, brakes: 0, spun: false}}
---
id: avoid-collisions
title: A car with a way through may not run into another
game: world-supercars
cars:
  red: {at: 5b, speed: 80}
  blue: {at: 8a, parked: true}
  green: {at: 8b, parked: true}
steps:
  - turn: {red: {speed: 80, path: 6b 7b 8b}}
    illegal: avoid-collisions
  - turn: {red: {speed: 80, path: 6b 7b 8c 9c}}
expect:
  cars: {red: {at: 9c, spun: false}}
---
id: free-route
title: A free route must be taken even if the car will spin on it
game: world-supercars
cars:
  red: {at: 10b, speed: 100, tyres: 0, brakes: 0}
  blue: {at: 13b, parked: true}
  green: {at: 13c, parked: true}
steps:
  - turn: {red: {speed: 100, path: 11b 12b 13b}}
    illegal: free-route
  - turn: {red: {speed: 100, path: 11b 12b 13a 14a 15a}}
expect:
  cars: {red: {at: 13a, spun: true}}
---
id: brake-to-avoid
title: A car that is boxed in behind a barrier must brake
game: world-supercars
cars:
  red: {at: 28a, speed: 80}
  blue: {at: 31a, parked: true}
steps:
  - turn: {red: {speed: 80, path: 29a 30a 31a}}
    illegal: brake-to-avoid
  - turn: {red: {speed: 80, path: 29a 30a}}
    illegal: whole-distance
  - turn: {red: {speed: 80, brake: 2, path: 29a 30a}}
expect:
  cars: {red: {at: 30a, speed: 40, brakes: 2, spun: false}}
---
id: collision
title: A car with too few Brakes stops short and spins, and keeps them
game: world-supercars
cars:
  red: {at: 28a, speed: 80, brakes: 1}
  blue: {at: 31a, parked: true}
steps:
  - turn: {red: {speed: 80, brake: 2, path: 29a 30a}}
    illegal: no-overspending
  - turn: {red: {speed: 80, path: 29a 30a 31a}}
expect:
  cars:
    red: {at: 30a, speed: 0, brakes: 1, tyres: 5, spun: true}
    blue: {at: 31a, spun: false}
---
id: collision-route
title: A car that must collide picks its route, and pays for corners on the way
game: world-supercars
cars:
  red: {at: 11b, speed: 100, brakes: 0}
  blue: {at: 15a, parked: true}
  green: {at: 15b, parked: true}
  yellow: {at: 15c, parked: true}
steps:
  - turn: {red: {speed: 100, path: 12b 13b 14b}}
    illegal: collision-route
  - turn: {red: {speed: 100, path: 12b 13b 14b 15a}}
expect:
  cars: {red: {at: 14b, tyres: 4, spun: true}, blue: {spun: false}}
---
title: A car that is blocked at its first step spins where it stands
game: world-supercars
cars:
  red: {at: 29a, speed: 60, brakes: 2}
  blue: {at: 30a, parked: true}
steps:
  - turn: {red: {speed: 60, path: 30a}}
expect:
  cars: {red: {at: 29a, speed: 0, brakes: 2, spun: true}}
---
title: A collision cuts short a route that is written out in full
game: world-supercars
cars:
  red: {at: 28a, speed: 80, brakes: 0}
  blue: {at: 30a, parked: true}
steps:
  - turn: {red: {speed: 80, path: 29a 30a 31a 32a}}
expect:
  cars: {red: {at: 29a, spun: true}}
---
title: Brake points that were spent on declaring are not there for late braking
game: world-supercars
cars:
  red: {at: 28a, speed: 140, brakes: 2}
  blue: {at: 31a, parked: true}
steps:
  - turn: {red: {speed: 80, path: 29a 30a 31a}}
expect:
  cars: {red: {at: 30a, brakes: 1, spun: true}}
---
title: A car that has braked enough must use the room that it has made
game: world-supercars
cars:
  red: {at: 5b, speed: 100}
  blue: {at: 9a, parked: true}
  green: {at: 9b, parked: true}
  yellow: {at: 9c, parked: true}
  white: {at: 8a, parked: true}
steps:
  - turn: {red: {speed: 100, brake: 2, path: 6b 7b 8a}}
    illegal: avoid-collisions
  - turn: {red: {speed: 100, brake: 2, path: 6b 7b 8b}}
expect:
  cars: {red: {at: 8b, speed: 60, brakes: 2}}
---
title: A way past that takes the last Tyre point must still be taken
game: world-supercars
cars:
  red: {at: 10b, speed: 100, tyres: 2}
  blue: {at: 13b, parked: true}
  green: {at: 13c, parked: true}
steps:
  - turn: {red: {speed: 100, path: 11b 12b 13b}}
    illegal: avoid-collisions
  - turn: {red: {speed: 100, path: 11b 12b 13a 14a 15a}}
expect:
  cars: {red: {at: 15a, tyres: 0, spun: false}}
---
title: A car on an arrow is forced when the arrow is blocked
game: world-supercars
cars:
  red: {at: 13c, speed: 120}
  blue: {at: 14b, parked: true}
steps:
  - turn: {red: {speed: 120, brake: 1, path: 14c 15c 16c 17c 18c}}
expect:
  cars: {red: {at: 18c, tyres: 5, brakes: 3}}
---
title: A route that meets a car is not free, though a spin would come first
game: world-supercars
cars:
  red: {at: 11a, speed: 120, tyres: 0}
  blue: {at: 16a, parked: true}
  green: {at: 16b, parked: true}
  yellow: {at: 16c, parked: true}
steps:
  - turn: {red: {speed: 120, path: 12a 13a 14a 15a 16a 17a}}
    illegal: true
  - turn: {red: {speed: 120, brake: 2, path: 12b 13b 14b 15b}}
expect:
  cars: {red: {at: 15b, speed: 80, spun: false}}
---
id: longest-run
title: A car that must crash cannot pick a car that it could have passed
game: world-supercars
cars:
  red: {at: 9a, speed: 140, brakes: 0}
  blue: {at: 11b, parked: true}
  green: {at: 15a, parked: true}
  yellow: {at: 15b, parked: true}
  black: {at: 15c, parked: true}
steps:
  - turn: {red: {speed: 140, path: 10a 11b}}
    illegal: collision-route
  - turn: {red: {speed: 140, path: 10a 11a 12b 13c 14c 15c}}
    note: Lane c's limit is 100, so the corner costs 2 Tyre points.
expect:
  cars: {red: {at: 14c, tyres: 3, spun: true}}
---
title: Writing out the whole distance does not excuse an early crash
game: world-supercars
cars:
  red: {at: 17b, speed: 100, brakes: 0}
  blue: {at: 19b, parked: true}
  green: {at: 21a, parked: true}
  yellow: {at: 21b, parked: true}
  black: {at: 21c, parked: true}
steps:
  - turn: {red: {speed: 100, path: 18b 19b 20b 21b 22b}}
    illegal: collision-route
  - turn: {red: {speed: 100, path: 18b 19c 20b 21b 22b}}
expect:
  cars: {red: {at: 20b, spun: true}}
