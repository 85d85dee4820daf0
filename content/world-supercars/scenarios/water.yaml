id: water
title: A car in water may gain only 20 mph
game: world-supercars
cars:
  red: {at: 25b, speed: 60}
steps:
  - turn: {red: {speed: 100, path: 26b 27b 28b 29b 30b}}
    illegal: water
  - turn: {red: {speed: 80, path: 26b 27b 28b 29b}}
expect:
  cars: {red: {at: 29b, speed: 80, engine: 3}}
---
id: water-start
title: Water counts from the next turn, and Engine points do not beat it
game: world-supercars
cars:
  red: {at: 21b, speed: 40}
steps:
  - turn: {red: {speed: 80, path: 22b 23b 24b 25b}}
  - turn: {red: {speed: 140, path: 26b 27b 28b 29b 30b 31b 32b}}
    illegal: water-start
  - turn: {red: {speed: 100, path: 26b 27b 28b 29b 30b}}
expect:
  cars: {red: {at: 30b, speed: 100, engine: 3}}
---
id: water-moving-off
title: A car at rest in water moves off at 20 mph
game: world-supercars
cars:
  red: {at: 25b, spun: true}
steps:
  - turn: {red: {speed: 60, path: 26b 27b 28b}}
    illegal: water-moving-off
  - turn: {red: {speed: 0}}
    illegal: water-moving-off
  - turn: {red: {speed: 20, path: 26b}}
expect:
  cars: {red: {at: 26b, speed: 20, spun: false}}
---
id: water-braking
title: In water the first 20 mph is free and the next costs two Brake points
game: world-supercars
cars:
  red: {at: 25b, speed: 120, brakes: 3}
steps:
  - turn: {red: {speed: 60, path: 26b 27b 28b}}
    illegal: no-overspending
  - turn: {red: {speed: 80, path: 26b 27b 28b 29b}}
expect:
  cars: {red: {at: 29b, speed: 80, brakes: 1}}
---
id: water-late-braking
title: Late braking in water costs two points for every 20 mph
game: world-supercars
cars:
  red: {at: 26b, speed: 60}
  blue: {at: 29a, parked: true}
  green: {at: 29b, parked: true}
  yellow: {at: 29c, parked: true}
steps:
  - turn: {red: {speed: 60, brake: 1, path: 27b 28b}}
expect:
  cars: {red: {at: 28b, speed: 40, brakes: 2}}
---
title: One Brake point cannot avoid a collision in water
game: world-supercars
cars:
  red: {at: 26b, speed: 60, brakes: 1}
  blue: {at: 29a, parked: true}
  green: {at: 29b, parked: true}
  yellow: {at: 29c, parked: true}
steps:
  - turn: {red: {speed: 60, path: 27b 28b 29b}}
expect:
  cars: {red: {at: 28b, brakes: 1, spun: true}}
---
id: spray
title: A sprayed car loses 20 mph and cannot speed up for one turn
game: world-supercars
cars:
  red: {at: 20a, speed: 80}
  blue: {at: 19c, speed: 80}
steps:
  - turn:
      red: {speed: 80, path: 21a 22a 23a 24a}
      blue: {speed: 80, path: 20c 21c 22c 23c}
    expect: {cars: {blue: {speed: 60, sprayed: true, brakes: 4}}}
  - turn:
      red: {speed: 80, path: 25a 26a 27a 28a}
      blue: {speed: 80, path: 24c 25c 26c 27c}
    illegal: spray
  - turn:
      red: {speed: 80, path: 25a 26a 27a 28a}
      blue: {speed: 60, path: 24c 25c 26c}
expect:
  cars: {blue: {at: 26c, speed: 60, sprayed: false}}
---
id: spray-reach
title: Two cars in the water spray the car behind them only once
game: world-supercars
cars:
  red: {at: 19b, speed: 80}
  blue: {at: 20a, speed: 80}
  green: {at: 20c, speed: 80}
steps:
  - turn:
      red: {speed: 80, path: 20b 21b 22b 23b}
      blue: {speed: 80, path: 21a 22a 23a 24a}
      green: {speed: 80, path: 21c 22c 23c 24c}
expect:
  cars: {red: {speed: 60}, blue: {speed: 80}, green: {speed: 80}}
---
id: spray-at-rest
title: A car at rest in water throws spray, but a car at rest takes none
game: world-supercars
cars:
  red: {at: 24b, parked: true}
  blue: {at: 20a, speed: 60}
  green: {at: 23c, speed: 40}
steps:
  - turn:
      blue: {speed: 60, path: 21a 22a 23a}
      green: {speed: 0}
expect:
  cars: {blue: {speed: 40, sprayed: true}, green: {speed: 0, sprayed: false}}
---
title: Spray does not reach two rows back, and a car past the water throws none
game: world-supercars
cars:
  red: {at: 28a, parked: true}
  blue: {at: 24b, speed: 60}
  green: {at: 22c, speed: 60}
steps:
  - turn:
      blue: {speed: 60, path: 25b 26b 27b}
      green: {speed: 60, path: 23c 24c 25c}
expect:
  cars: {blue: {speed: 60}, green: {speed: 60}}
---
id: spray-ban
title: A car that spray stops waits a turn, and then moves off
game: world-supercars
cars:
  red: {at: 23a, speed: 20}
  blue: {at: 22c, speed: 20}
steps:
  - turn:
      red: {speed: 20, path: 24a}
      blue: {speed: 20, path: 23c}
    expect: {cars: {blue: {speed: 0, spun: false}}}
  - turn:
      red: {speed: 40, path: 25a 26a}
      blue: {speed: 60, path: 24c 25c 26c}
    illegal: spray-ban
  - turn:
      red: {speed: 40, path: 25a 26a}
      blue: {speed: 0}
  - turn:
      red: {speed: 60, path: 27a 28a 29a}
      blue: {speed: 60, path: 24c 25c 26c}
expect:
  cars: {blue: {at: 26c, speed: 60}}
---
title: Engine points do not lift the ban after spray
game: world-supercars
cars:
  red: {at: 22b, speed: 40, sprayed: true}
steps:
  - turn: {red: {speed: 100, path: 23b 24b 25b 26b 27b}}
    illegal: spray-ban
  - turn: {red: {speed: 20, path: 23b}}
expect:
  cars: {red: {at: 23b, speed: 20, engine: 3, sprayed: false}}
---
title: Speeding up by a whole Acceleration after spray is refused too
game: world-supercars
cars:
  red: {at: 20b, speed: 40, sprayed: true}
steps:
  - turn: {red: {speed: 80, path: 21b 22b 23b 24b}}
    illegal: spray
  - turn: {red: {speed: 40, path: 21b 22b}}
expect:
  cars: {red: {sprayed: false}}
---
id: spray-long-space
title: Spray from a long space falls behind its rear edge
game: world-supercars
circuit: glen-drizzle
note: 11a covers rows 10 and 11, so row 9 is the one behind it.
cars: {blue: {at: 8a, speed: 40}, red: {at: 5a, speed: 80}}
steps:
  - turn:
      blue: {speed: 40, path: 9a 11a}
      red: {speed: 80, path: 6a 7a 8a 9a}
expect:
  cars: {blue: 11a, red: {at: 9a, speed: 60, sprayed: true}}
---
title: A car alongside a long water space, or two rows behind it, is not sprayed
game: world-supercars
circuit: glen-drizzle
cars: {blue: {at: 11a, parked: true}, red: {at: 8b, speed: 40}, green: {at: 6c, speed: 40}}
steps:
  - turn:
      red: {speed: 40, path: 9b 10b}
      green: {speed: 40, path: 7c 8c}
expect:
  cars: {red: {speed: 40, sprayed: false}, green: {speed: 40, sprayed: false}}
---
title: One long water space sprays the long space behind it
game: world-supercars
circuit: glen-drizzle
cars: {blue: {at: 13a, parked: true}, red: {at: 8a, speed: 40}}
steps:
  - turn: {red: {speed: 40, path: 9a 11a}}
expect:
  cars: {red: {at: 11a, speed: 20, sprayed: true}}
