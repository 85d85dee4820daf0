id: change-speed
title: Holding a speed is free
game: world-supercars
cars:
  red: {at: 3b, speed: 100}
steps:
  - turn: {red: {speed: 100, path: 4b 5b 6b 7b 8b}}
expect:
  cars: {red: {at: 8b, speed: 100, brakes: 4, engine: 3}}
---
id: free-change
title: Changes within Acceleration and Deceleration are free
game: world-supercars
cars:
  red: {at: 3b, speed: 60}
steps:
  - turn: {red: {speed: 100, path: 4b 5b 6b 7b 8b}}
  - turn: {red: {speed: 60, path: 9b 10b 11b}}
expect:
  cars: {red: {at: 11b, speed: 60, brakes: 4, engine: 3}}
---
id: engine-points
title: Two Engine points add 40 mph to Acceleration
game: world-supercars
cars:
  red: {at: 3b, speed: 40}
steps:
  - turn: {red: {speed: 120, path: 4b 5b 6b 7b 8b 9b}}
expect:
  cars: {red: {at: 9b, speed: 120, engine: 1}}
---
id: fast-start
title: Engine points add to Start Speed on the grid
game: world-supercars
cars:
  red: {at: 40b, lap: 0}
steps:
  - turn: {red: {speed: 140, path: 1b 2b 3b 4b 5b 6b 7b}}
    illegal: no-overspending
  - turn: {red: {speed: 120, path: 1b 2b 3b 4b 5b 6b}}
expect:
  cars: {red: {at: 6b, lap: 1, engine: 0}}
---
id: brake-points
title: Shedding 80 mph with a Deceleration of 40 costs two Brake points
game: world-supercars
cars:
  red: {at: 10b, speed: 160}
steps:
  - turn: {red: {speed: 80, path: 11b 12b 13b 14b}}
expect:
  cars: {red: {at: 14b, speed: 80, brakes: 2, tyres: 5}}
---
id: no-overspending
title: A car cannot spend Engine or Brake points that it does not have
game: world-supercars
cars:
  red: {at: 3b, speed: 80, brakes: 1, engine: 1}
steps:
  - turn: {red: {speed: 160, path: 4b 5b 6b 7b 8b 9b 10b 11b}}
    illegal: no-overspending
  - turn: {red: {speed: 0}}
    illegal: no-overspending
  - turn: {red: {speed: 20, path: 4b}}
expect:
  cars: {red: {at: 4b, brakes: 0, engine: 1}}
---
id: top-speed
title: Engine points cannot take a car past its Top Speed
game: world-supercars
cars:
  red: {at: 2b, speed: 140}
steps:
  - turn: {red: {speed: 180, path: 3b 4b 5b 6b 7b 8b 9b 10b 11b}}
    illegal: top-speed
  - turn: {red: {speed: 160, path: 3b 4b 5b 6b 7b 8b 9b 10b}}
expect:
  cars: {red: {at: 10b, speed: 160, engine: 3}}
---
id: moving-off
title: A car that has spun must move off at its Start Speed
game: world-supercars
cars:
  red: {at: 14b, spun: true}
steps:
  - turn: {red: {speed: 0}}
    illegal: moving-off
  - turn: {red: {speed: 40, path: 15b 16b}}
    illegal: moving-off
  - turn: {red: {speed: 60, path: 15b 16b 17b}}
expect:
  cars: {red: {at: 17b, speed: 60, spun: false}}
---
id: from-rest
title: A car may brake to a halt, but must then move off at its Start Speed
game: world-supercars
cars:
  red: {at: 5b, speed: 40}
steps:
  - turn: {red: {speed: 0}}
    expect: {cars: {red: {at: 5b, speed: 0, spun: false, brakes: 4}}}
  - turn: {red: {speed: 20, path: 6b}}
    illegal: from-rest
  - turn: {red: {speed: 60, path: 6b 7b 8b}}
expect:
  cars: {red: {at: 8b, speed: 60}}
---
id: gentle-restart
title: A gentle restart may be as slow as 20 mph, but no slower
game: world-supercars
options: [gentle-restart]
cars:
  red: {at: 14b, spun: true}
steps:
  - turn: {red: {speed: 0}}
    illegal: gentle-restart
  - turn: {red: {speed: 20, path: 15b}}
expect:
  cars: {red: {at: 15b, speed: 20, spun: false}}
