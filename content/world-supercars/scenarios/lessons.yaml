id: first-turn
title: Two cars leave the grid, one with an Engine point
game: world-supercars
cars:
  red: {at: 40a, lap: 0}
  blue: {at: 40c, lap: 0}
steps:
  - turn:
      red: {speed: 60, path: 1a 2a 3b}
      blue: {speed: 80, path: 1c 2c 3c 4c}
expect:
  moved: [blue, red]
  cars: {red: {at: 3b, engine: 3}, blue: {at: 4c, engine: 2}}
---
id: first-corner
title: One car slows for the corner, and the other pays to go through it
game: world-supercars
cars:
  red: {at: 11a, speed: 100}
  blue: {at: 11c, speed: 120}
steps:
  - turn:
      red: {speed: 80, path: 12b 13b 14b 15b}
      blue: {speed: 120, path: 12c 13c 14c 15c 16c 17c}
expect:
  cars: {red: {at: 15b, tyres: 5}, blue: {at: 17c, tyres: 4}}
---
id: first-grid
title: Three cars line up by Start Speed
game: world-supercars
cars: {red: {lap: 0}, blue: {lap: 0}, green: {lap: 0, model: jackrabbit}}
steps:
  - {grid: [green, red, blue]}
expect:
  cars: {green: 40a, red: 40c, blue: 39a}
---
id: first-pass
title: A car steers round another
game: world-supercars
cars: {red: {at: 4b, speed: 100}, blue: {at: 7b, parked: true}}
steps:
  - turn: {red: {speed: 100, path: 5b 6b 7a 8b 9b}}
expect:
  cars: {red: 9b}
---
id: first-spin
title: A car with one Tyre point owes two, and spins
game: world-supercars
cars: {red: {at: 10b, speed: 120, tyres: 1}}
steps:
  - turn: {red: {speed: 120, path: 11b 12b 13b 14b 15b 16b}}
expect:
  cars: {red: {at: 13b, speed: 0, tyres: 0, spun: true}}
---
id: first-slipstream
title: A follower gains a space, and draws level
game: world-supercars
cars: {red: {at: 4b, speed: 80}, blue: {at: 3b, speed: 80}}
steps:
  - turn: {red: {speed: 80, path: 5b 6b 7b 8b}, blue: {speed: 80, path: 4b 5b 6b 7a 8a}}
expect:
  cars: {red: 8b, blue: {at: 8a, speed: 80}}
---
id: first-spray
title: Spray slows the car behind
game: world-supercars
cars: {red: {at: 21a, speed: 60}, blue: {at: 20b, speed: 60}}
steps:
  - turn: {red: {speed: 60, path: 22a 23a 24a}, blue: {speed: 60, path: 21b 22b 23b}}
expect:
  cars: {red: {speed: 60}, blue: {at: 23b, speed: 40}}
---
id: first-stop
title: A car stops for new Tyres
game: world-supercars
cars: {red: {at: 1a, speed: 80, tyres: 1}}
steps:
  - turn: {red: {speed: 80, path: 2p 3p 4p 5p}}
expect:
  cars: {red: {at: 5p, speed: 0, tyres: 5}}
