id: laps
title: A lap starts on crossing the line, not on reaching it
game: world-supercars
cars:
  red: {at: 37b, speed: 60}
steps:
  - turn: {red: {speed: 60, path: 38b 39b 40b}}
    expect: {cars: {red: {lap: 1}}}
  - turn: {red: {speed: 60, path: 1b 2b 3b}}
expect:
  cars: {red: {at: 3b, lap: 2, status: racing}}
---
id: finish
title: The car that goes further past the line wins, though it crosses second
game: world-supercars
cars:
  red: {at: 39a, speed: 60, lap: 3}
  blue: {at: 38c, speed: 120, lap: 3}
steps:
  - turn:
      red: {speed: 60, path: 40a 1a 2a}
      blue: {speed: 120, path: 39c 40c 1c 2c 3c 4c}
expect:
  moved: [red, blue]
  cars: {blue: {status: finished, place: 1}, red: {status: finished, place: 2}}
---
id: finish-tie
title: Of two cars level past the line, the one with the longer move wins
game: world-supercars
cars:
  red: {at: 39c, speed: 80, lap: 3}
  blue: {at: 38a, speed: 100, lap: 3}
steps:
  - turn:
      red: {speed: 80, path: 40c 1c 2c 3c}
      blue: {speed: 100, path: 39a 40a 1a 2a 3a}
expect:
  moved: [red, blue]
  cars: {blue: {place: 1}, red: {place: 2}}
---
id: leaving
title: A finished car blocks until the turn ends, and then is gone
game: world-supercars
cars:
  red: {at: 40b, speed: 40, lap: 3}
  blue: {at: 38b, speed: 80, lap: 2}
steps:
  - turn:
      red: {speed: 40, path: 1b 2b}
      blue: {speed: 100, path: 39b 40b 1b 2b 3b}
    illegal: blocking
  - turn:
      red: {speed: 40, path: 1b 2b}
      blue: {speed: 60, path: 39b 40b 1b}
  - turn:
      red: {speed: 40, path: 3b 4b}
      blue: {speed: 60, path: 2b 3b 4b}
    illegal: leaving
  - turn:
      blue: {speed: 60, path: 2b 3b 4b}
expect:
  order: [blue]
  cars: {red: {status: finished, place: 1}, blue: {at: 4b, lap: 3, status: racing}}
---
id: race-ends
title: The race goes on behind the winner, and a later finisher ranks behind
game: world-supercars
cars:
  red: {at: 40a, speed: 20, lap: 3}
  blue: {at: 36c, speed: 80, lap: 3}
steps:
  - turn:
      red: {speed: 20, path: 1a}
      blue: {speed: 80, path: 37c 38c 39c 40c}
  - turn:
      blue: {speed: 120, path: 1c 2c 3c 4c 5c 6c}
  - {turn: {}, illegal: race-ends}
expect:
  order: []
  cars: {red: {place: 1}, blue: {status: finished, place: 2}}
---
id: spin-past-the-line
title: A car that spins beyond the line has still finished
game: world-supercars
cars:
  red: {at: 39b, speed: 100, lap: 3, brakes: 0}
  blue: {at: 2a, parked: true}
  green: {at: 2b, parked: true}
  yellow: {at: 2c, parked: true}
  white: {status: finished, place: 1}
steps:
  - turn: {red: {speed: 100, path: 40b 1b 2b}}
expect:
  cars: {red: {status: finished, place: 2, spun: true}}
---
title: Of two level finishers that drove equally far, the one that moved first wins
game: world-supercars
cars:
  red: {at: 39a, speed: 60, lap: 3}
  blue: {at: 39c, speed: 60, lap: 3}
steps:
  - turn:
      red: {speed: 60, path: 40b 1c 2c}
      blue: {speed: 60, path: 40c 1b 2a}
expect:
  cars: {red: {place: 1}, blue: {place: 2}}
---
title: A finisher takes the next place behind those already home
game: world-supercars
cars:
  red: {at: 40a, speed: 20, lap: 3}
  blue: {status: finished}
  green: {status: finished, place: 3}
  yellow: {status: retired, place: 5}
  white: {status: retired, place: 8}
  purple: {at: 40c, speed: 40, lap: 3}
steps:
  - turn:
      red: {speed: 20, path: 1a}
      purple: {speed: 40, path: 1c 2c}
expect:
  cars: {green: {place: 3, lap: 4}, blue: {place: 4}, purple: {place: 6}, red: {place: 7}}
---
title: A slipstream space counts toward the longer move
game: world-supercars
cars:
  red: {at: 40b, speed: 60, lap: 3}
  blue: {at: 39b, speed: 60, lap: 3}
steps:
  - turn:
      red: {speed: 60, path: 1b 2b 3b}
      blue: {speed: 60, path: 40b 1b 2b 3c}
expect:
  cars: {blue: {place: 1}, red: {place: 2}}
---
title: Three level finishers rank by the length of their moves
game: world-supercars
cars:
  red: {at: 39a, speed: 60, lap: 3}
  blue: {at: 37c, speed: 100, lap: 3}
  green: {at: 38b, speed: 80, lap: 3}
steps:
  - turn:
      red: {speed: 60, path: 40a 1a 2a}
      green: {speed: 80, path: 39b 40b 1b 2b}
      blue: {speed: 100, path: 38c 39c 40c 1c 2c}
expect:
  cars: {blue: {place: 1}, green: {place: 2}, red: {place: 3}}
