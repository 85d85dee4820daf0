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
