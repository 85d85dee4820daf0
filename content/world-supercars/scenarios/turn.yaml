id: grid
title: The highest Start Speed takes pole, and lots settle the rest
game: world-supercars
cars:
  red: {lap: 0}
  blue: {lap: 0}
  green: {lap: 0, model: jackrabbit}
steps:
  - {grid: [red, green, blue], illegal: grid}
  - {grid: [green, blue, red], note: "Blue wins the draw against red."}
expect:
  cars: {green: {at: 40a, speed: 0}, blue: 40c, red: {at: 39a, lap: 0}}
---
title: Cars cannot line up again once the race has begun
game: world-supercars
cars:
  red: {at: 3b, speed: 60}
steps:
  - {grid: [red], illegal: grid}
---
id: declare-speed
title: A speed must be a multiple of 20
game: world-supercars
cars:
  red: {at: 3b, speed: 60}
steps:
  - turn: {red: {speed: 70, path: 4b 5b 6b}}
    illegal: declare-speed
  - turn: {red: {speed: -20}}
    illegal: declare-speed
  - turn: {red: {speed: 80, path: 4b 5b 6b 7b}}
expect:
  cars: {red: {at: 7b, speed: 80}}
---
id: move-order
title: The leader moves first, and the inside car of two that are level
game: world-supercars
cars:
  red: {at: 3c, speed: 80}
  blue: {at: 3a, speed: 80}
  green: {at: 5b, speed: 40}
steps:
  - turn:
      red: {speed: 80, path: 4c 5c 6c 7c}
      blue: {speed: 80, path: 4a 5a 6a 7a}
      green: {speed: 60, path: 6b 7b 8b}
expect:
  moved: [green, blue, red]
  order: [green, blue, red]
---
id: order-is-fixed
title: Level cars go by the speeds just declared, not by last turn's
game: world-supercars
cars:
  red: {at: 3a, speed: 100}
  blue: {at: 3c, speed: 60}
steps:
  - turn:
      red: {speed: 80, path: 4a 5a 6a 7a}
      blue: {speed: 100, path: 4c 5c 6c 7c 8c}
expect:
  moved: [blue, red]
---
id: lapping
title: A car that is a lap ahead moves first, though it is behind on the road
game: world-supercars
cars:
  red: {at: 3b, speed: 80, lap: 2}
  blue: {at: 6b, speed: 60}
steps:
  - turn:
      red: {speed: 80, path: 4b 5b 6b 7b}
      blue: {speed: 60, path: 7a 8a 9a}
    illegal: blocking
  - turn:
      red: {speed: 80, path: 4b 5b 6c 7c}
      blue: {speed: 60, path: 7b 8b 9b}
expect:
  moved: [red, blue]
  order: [red, blue]
---
id: pit-lane-is-inside
title: A car in the pit lane moves before a level car on the track
game: world-supercars
cars:
  red: {at: 7a, speed: 60}
  blue: {at: 7p, speed: 60}
steps:
  - turn:
      red: {speed: 60, path: 8a 9a 10b}
      blue: {speed: 60, path: 8p 9a 10a}
expect:
  moved: [blue, red]
  cars: {blue: 10a, red: 10b}
---
id: front-edge
title: A car on a long space is as far on as that space's front edge
game: world-supercars
cars:
  red: {at: 33b, speed: 60}
  blue: {at: 34a, speed: 40}
steps:
  - turn:
      red: {speed: 60, path: 34b 35b 36b}
      blue: {speed: 40, path: 36a 37a}
expect:
  moved: [blue, red]
  order: [blue, red]
---
title: There is no lining up once a car is on its first lap
game: world-supercars
cars:
  red: 5b
  blue: {lap: 0}
steps:
  - grid: [red, blue]
    illegal: grid
---
id: inside-of-a-loop
title: In the second loop of a figure of eight, lane c is the inside
game: world-supercars
circuit: scissor-creek
cars: {red: {at: 22a, speed: 40}, blue: {at: 22c, speed: 40}}
steps:
  - turn:
      red: {speed: 40, path: 23a 24a}
      blue: {speed: 40, path: 23c 24c}
expect:
  moved: [blue, red]
---
title: The inside changes sides as the cars leave the crossing
game: world-supercars
circuit: scissor-creek
note: Rows 32 to 34 are the crossing, where the second loop ends.
cars: {red: {at: 34a, speed: 20}, blue: {at: 34c, speed: 20}}
steps:
  - turn:
      red: {speed: 20, path: 35a}
      blue: {speed: 20, path: 35c}
    expect: {moved: [blue, red]}
  - turn:
      red: {speed: 20, path: 36a}
      blue: {speed: 20, path: 36c}
    expect: {moved: [red, blue]}
---
title: On a plain circuit lane a is the inside, even in a bend that turns the other way
game: world-supercars
circuit: glen-drizzle
cars: {red: {at: 28a, speed: 20}, blue: {at: 28b, speed: 20}}
steps:
  - turn:
      red: {speed: 20, path: 29a}
      blue: {speed: 20, path: 29b}
expect:
  moved: [red, blue]
---
id: drawn-grid
title: On a drawn grid a slow starter may take pole
game: world-supercars
options: [drawn-grid]
cars: {red: {lap: 0}, blue: {lap: 0, model: jackrabbit}}
steps:
  - grid: [red, blue]
expect:
  cars: {red: 40a, blue: 40c}
