id: corner-limit
title: A corner is free at its limit
game: world-supercars
cars:
  red: {at: 11b, speed: 80}
steps:
  - turn: {red: {speed: 80, path: 12b 13b 14b 15b}}
expect:
  cars: {red: {at: 15b, tyres: 5}}
---
id: corner-cost
title: Sixty over the limit costs three Tyre points, however many spaces are entered
game: world-supercars
cars:
  red: {at: 11a, speed: 120}
steps:
  - turn: {red: {speed: 120, path: 12a 13a 14a 15a 16a 17a}}
expect:
  cars: {red: {at: 17a, speed: 120, tyres: 2}}
---
id: corner-once
title: Moving to a slower lane in a corner costs only the difference
game: world-supercars
cars:
  red: {at: 11b, speed: 100}
steps:
  - turn: {red: {speed: 100, path: 12b 13b 14a 15b 16a}}
expect:
  cars: {red: {at: 16a, tyres: 3}}
---
id: start-space
title: A car leaves a corner's last row at any speed for nothing
game: world-supercars
cars:
  red: {at: 16a, speed: 80}
steps:
  - turn: {red: {speed: 120, path: 17a 18a 19a 20a 21a 22a}}
expect:
  cars: {red: {at: 22a, tyres: 5}}
---
id: two-corners
title: A move through two corners pays for both
game: world-supercars
circuit: porto-lanterna
cars:
  red: {at: 22b, speed: 100}
steps:
  - turn: {red: {speed: 100, path: 23b 24b 25b 26b 27b}}
expect:
  cars: {red: {at: 27b, tyres: 2}}
---
id: still-in-corner
title: A car that is still too fast next turn pays again
game: world-supercars
cars:
  red: {at: 9b, speed: 100}
steps:
  - turn: {red: {speed: 100, path: 10b 11b 12b 13b 14b}}
    expect: {cars: {red: {tyres: 4}}}
  - turn: {red: {speed: 100, path: 15b 16b 17b 18b 19b}}
expect:
  cars: {red: {at: 19b, tyres: 3}}
---
id: out-of-tyres
title: Spending the last Tyre point is safe, and owing one more is a spin
game: world-supercars
cars:
  red: {at: 9b, speed: 100, tyres: 1}
steps:
  - turn: {red: {speed: 100, path: 10b 11b 12b 13b 14b}}
    expect: {cars: {red: {at: 14b, tyres: 0, spun: false}}}
  - turn: {red: {speed: 100, path: 15b 16b 17b 18b 19b}}
expect:
  cars: {red: {at: 15b, speed: 0, tyres: 0, spun: true}}
---
id: spin
title: A car spins on the space whose top-up it cannot pay
game: world-supercars
cars:
  red: {at: 11b, speed: 120, tyres: 2}
steps:
  - turn: {red: {speed: 120, path: 12b 13b 14b 15a}}
    illegal: whole-distance
    note: The whole intended route is written, though the spin will cut it short.
  - turn: {red: {speed: 120, path: 12b 13b 14b 15a 16a 17a}}
expect:
  cars: {red: {at: 15a, speed: 0, tyres: 0, spun: true}}
---
id: spun-car
title: A spun car blocks its space, and misses no turn
game: world-supercars
cars:
  red: {at: 11a, speed: 100, tyres: 1}
  blue: {at: 9b, speed: 80}
steps:
  - turn:
      red: {speed: 100, path: 12a 13a 14a 15a 16a}
      blue: {speed: 80, path: 10b 11b 12b 13a}
    illegal: avoid-collisions
  - turn:
      red: {speed: 100, path: 12a 13a 14a 15a 16a}
      blue: {speed: 80, path: 10b 11b 12b 13b}
    expect: {cars: {red: {at: 13a, speed: 0, tyres: 0, spun: true}}}
  - turn:
      red: {speed: 60, path: 14a 15a 16a}
      blue: {speed: 80, path: 14b 15b 16b 17b}
expect:
  cars: {red: {at: 16a, spun: false}, blue: 17b}
