id: distance
title: At 100 mph a car moves five spaces, straight or diagonally
game: world-supercars
cars:
  red: {at: 3a, speed: 100}
steps:
  - turn: {red: {speed: 100, path: 4a 5b 6c 7c 8b}}
expect:
  cars: {red: {at: 8b, speed: 100}}
---
id: whole-distance
title: A car may neither stop short nor go further
game: world-supercars
cars:
  red: {at: 3b, speed: 80}
steps:
  - turn: {red: {speed: 80, path: 4b 5b 6b}}
    illegal: whole-distance
  - turn: {red: {speed: 80, path: 4b 5b 6b 7b 8b}}
    illegal: whole-distance
  - turn: {red: {speed: 80}}
    illegal: whole-distance
  - turn: {red: {speed: 80, path: 4b 5b 6b 7b}}
expect:
  cars: {red: 7b}
---
id: steps
title: A car cannot step sideways or backwards, or skip a row
game: world-supercars
cars:
  red: {at: 5b, speed: 40}
steps:
  - turn: {red: {speed: 40, path: 5c 6c}}
    illegal: steps
  - turn: {red: {speed: 40, path: 6b 5b}}
    illegal: steps
  - turn: {red: {speed: 40, path: 6b 8b}}
    illegal: steps
  - turn: {red: {speed: 40, path: 6c 7c}}
expect:
  cars: {red: 7c}
---
id: one-lane
title: Crossing two lanes takes two steps
game: world-supercars
cars:
  red: {at: 5a, speed: 40}
steps:
  - turn: {red: {speed: 40, path: 6c 7c}}
    illegal: one-lane
  - turn: {red: {speed: 40, path: 6b 7c}}
expect:
  cars: {red: 7c}
---
id: blocking
title: A car must go round another, not through it
game: world-supercars
cars:
  red: {at: 5b, speed: 80}
  blue: {at: 7b, parked: true}
steps:
  - turn: {red: {speed: 80, path: 6b 7b 8b 9b}}
    illegal: blocking
  - turn: {red: {speed: 80, path: 6b 7c 8b 9b}}
expect:
  cars: {red: 9b, blue: 7b}
---
id: barriers
title: A barrier stops a change of lane until it ends
game: world-supercars
cars:
  red: {at: 28a, speed: 80}
steps:
  - turn: {red: {speed: 80, path: 29b 30b 31b 32b}}
    illegal: barriers
  - turn: {red: {speed: 80, path: 29a 30a 31b 32b}}
    illegal: barriers
  - turn: {red: {speed: 80, path: 29a 30a 31a 32b}}
expect:
  cars: {red: 32b}
---
id: side-by-side
title: A car can slip out between one ahead and one alongside
game: world-supercars
cars:
  red: {at: 5a, speed: 60}
  blue: {at: 6a, parked: true}
  green: {at: 5b, parked: true}
steps:
  - turn: {red: {speed: 60, path: 6b 7b 8b}}
expect:
  cars: {red: {at: 8b, spun: false}}
---
id: long-spaces
title: The inside of a corner takes fewer steps
game: world-supercars
cars:
  red: {at: 32b, speed: 60}
steps:
  - turn: {red: {speed: 60, path: 33a 34a 36a}}
    illegal: long-spaces
  - turn: {red: {speed: 60, path: 34a 36a 37a}}
expect:
  cars: {red: {at: 37a, tyres: 5}}
---
title: A step from a long space enters the row beyond its front edge
game: world-supercars
cars:
  red: {at: 34a, speed: 40}
steps:
  - turn: {red: {speed: 40, path: 34b 35b}}
    illegal: steps
  - turn: {red: {speed: 40, path: 35b 36a}}
expect:
  cars: {red: 36a}
