id: ramming
title: Any car on the track may be rammed, but none in the pit lane
game: world-supercars
options: [stock-car]
cars:
  red: {at: 40a, speed: 80}
  blue: {at: 4p, parked: true}
  green: {at: 3b, parked: true}
steps:
  - turn: {red: {speed: 80, path: 1a 2p 3p 4p}}
    illegal: ramming
  - turn: {red: {speed: 80, path: 1a 2a 3b 4b}}
    illegal: blocking
  - turn: {red: {speed: 80, path: 1a 2a 3b}}
expect:
  cars: {red: {at: 2a, speed: 40}, green: {spun: true}}
---
id: stock-car
title: A Stock Car ram costs 40 mph and a Tyre point, and spins the target
game: world-supercars
options: [stock-car]
cars:
  red: {at: 3b, speed: 120}
  blue: {at: 5b, speed: 60}
steps:
  - turn:
      blue: {speed: 60, path: 6b 7b 8b}
      red: {speed: 120, path: 4b 5b 6b 7b 8b}
expect:
  cars:
    red: {at: 7b, speed: 80, tyres: 4, spun: false}
    blue: {at: 8b, speed: 0, tyres: 5, spun: true}
---
id: bald-ram
title: A Stock Car rammer with no Tyres spins too
game: world-supercars
options: [stock-car]
cars:
  red: {at: 5b, speed: 80, tyres: 0}
  blue: {at: 8b, parked: true}
steps:
  - turn: {red: {speed: 80, path: 6b 7b 8b}}
expect:
  cars: {red: {at: 7b, speed: 0, tyres: 0, spun: true}, blue: {spun: true}}
---
title: A slow Stock Car rammer comes to rest without spinning
game: world-supercars
options: [stock-car]
cars:
  red: {at: 7b, speed: 20}
  blue: {at: 8b, parked: true}
steps:
  - turn: {red: {speed: 20, path: 8b}}
expect:
  cars: {red: {at: 7b, speed: 0, tyres: 4, spun: false}, blue: {spun: true}}
---
title: A car cannot ram what its move does not reach
game: world-supercars
options: [stock-car]
cars:
  red: {at: 5b, speed: 40}
  blue: {at: 8b, parked: true}
steps:
  - turn: {red: {speed: 40, path: 6b 7b 8b}}
    illegal: whole-distance
---
title: A rammer that spins in a corner never reaches its target
game: world-supercars
options: [stock-car]
cars:
  red: {at: 11b, speed: 100, tyres: 0}
  blue: {at: 15b, parked: true}
steps:
  - turn: {red: {speed: 100, path: 12b 13b 14b 15b}}
expect:
  cars: {red: {at: 13b, spun: true}, blue: {spun: false}}
---
id: dodgems
title: A dodgem knocks its target on, takes its space and swaps speeds
game: world-supercars
options: [dodgems]
cars:
  red: {at: 3a, speed: 120}
  blue: {at: 5b, speed: 60}
steps:
  - turn:
      blue: {speed: 60, path: 6b 7b 8b}
      red: {speed: 120, path: 4a 5a 6a 7a 8b}
expect:
  cars:
    red: {at: 8b, speed: 60, tyres: 5, spun: false}
    blue: {at: 9b, speed: 120, spun: false}
---
id: dodgems-corner
title: A dodgem pays for the corner space that it takes, and its target pays nothing
game: world-supercars
options: [dodgems]
cars:
  red: {at: 10b, speed: 100}
  blue: {at: 13b, speed: 40, parked: true}
steps:
  - turn: {red: {speed: 100, path: 11b 12b 13b}}
expect:
  cars: {red: {at: 13b, speed: 40, tyres: 4}, blue: {at: 14b, speed: 100, tyres: 5}}
---
title: A dodgem can knock its target over the finish line
game: world-supercars
options: [dodgems]
cars:
  red: {at: 37b, speed: 60, lap: 3}
  blue: {at: 40b, lap: 3, parked: true}
steps:
  - turn: {red: {speed: 60, path: 38b 39b 40b}}
expect:
  cars: {red: {at: 40b, speed: 0, status: racing}, blue: {status: finished, place: 1}}
---
id: dodgems-blocked
title: Both dodgems spin when the target has nowhere to go
game: world-supercars
options: [dodgems]
cars:
  red: {at: 5b, speed: 80}
  blue: {at: 8b, parked: true}
  green: {at: 9b, parked: true}
steps:
  - turn: {red: {speed: 80, path: 6b 7b 8b}}
expect:
  cars: {red: {at: 7b, spun: true}, blue: {at: 8b, spun: true}, green: {at: 9b, spun: false}}
---
id: rammed-before-moving
title: A lapped car that is spun before its move loses that move
game: world-supercars
options: [stock-car]
cars:
  red: {at: 3b, speed: 100, lap: 2}
  blue: {at: 6b, speed: 60}
steps:
  - turn:
      red: {speed: 100, path: 4b 5b 6b}
      blue: {speed: 60, path: 7b 8b 9b}
expect:
  cars: {red: {at: 5b, speed: 60}, blue: {at: 6b, speed: 0, spun: true}}
---
title: Two spun stock cars do not spin each other for ever
game: world-supercars
options: [stock-car]
cars:
  red: {at: 5b, spun: true, tyres: 0, lap: 2}
  blue: {at: 6b, spun: true}
steps:
  - turn:
      red: {speed: 60, path: 6b}
      blue: {speed: 60, path: 7b 8b 9b}
expect:
  cars: {red: {at: 5b, speed: 0, spun: true}, blue: {at: 9b, speed: 60, spun: false}}
---
title: A stock car that moves off with Tyres to pay spins a car that has yet to move off
game: world-supercars
options: [stock-car]
cars:
  red: {at: 5b, spun: true, tyres: 1, lap: 2}
  blue: {at: 6b, spun: true}
steps:
  - turn:
      red: {speed: 60, path: 6b}
      blue: {speed: 60, path: 7b 8b 9b}
expect:
  cars: {red: {at: 5b, speed: 20, tyres: 0, spun: false}, blue: {at: 6b, speed: 0, spun: true}}
---
title: A lapped dodgem moves from where it is knocked to, at its new speed
game: world-supercars
options: [dodgems]
cars:
  red: {at: 3b, speed: 100, lap: 2}
  blue: {at: 6b, speed: 60}
steps:
  - turn:
      red: {speed: 100, path: 4b 5b 6b}
      blue: {speed: 60, path: 8b 9b 10b 11b 12b}
expect:
  cars: {red: {at: 6b, speed: 60}, blue: {at: 12b, speed: 100}}
---
title: A collision in the pit lane is no ram, even in a Stock Car race
game: world-supercars
options: [stock-car]
cars:
  red: {at: 2p, speed: 60, brakes: 0}
  blue: {at: 5p, parked: true}
steps:
  - turn: {red: {speed: 60, path: 3p 4p 5p}}
expect:
  cars: {red: {at: 4p, tyres: 5, spun: true}, blue: {spun: false}}
---
title: A Stock Car rammer may pay with its last Tyre point
game: world-supercars
options: [stock-car]
cars:
  red: {at: 5b, speed: 100, tyres: 1}
  blue: {at: 9b, parked: true}
steps:
  - turn: {red: {speed: 100, path: 6b 7b 8b 9b}}
expect:
  cars: {red: {at: 8b, speed: 60, tyres: 0, spun: false}}
---
title: A slipstream space can be the one that reaches the target
game: world-supercars
options: [stock-car]
cars:
  red: {at: 3b, speed: 60}
  blue: {at: 4b, speed: 60}
steps:
  - turn:
      blue: {speed: 60, path: 5b 6b 7b}
      red: {speed: 60, path: 4b 5b 6b 7b}
expect:
  cars: {red: {at: 6b, speed: 20}, blue: {at: 7b, spun: true}}
---
title: A knock gets a spun dodgem moving again
game: world-supercars
options: [dodgems]
cars:
  red: {at: 5b, speed: 60}
  blue: {at: 7b, spun: true, parked: true}
steps:
  - turn: {red: {speed: 60, path: 6b 7b}}
expect:
  cars: {red: {at: 7b, speed: 0, spun: false}, blue: {at: 8b, speed: 60, spun: false}}
---
title: A knock takes a dodgem off its arrow, with nothing owed
game: world-supercars
options: [dodgems]
cars:
  red: {at: 12b, speed: 60}
  blue: {at: 14b, arrow-debt: 2, parked: true}
steps:
  - turn: {red: {speed: 60, path: 13b 14b}}
expect:
  cars: {blue: {at: 15b, tyres: 5, on-arrow: false, arrow-debt: 0}}
---
title: A dodgem that is knocked on before its move loses its slipstream
game: world-supercars
options: [dodgems]
cars:
  red: {at: 2b, speed: 60, lap: 2}
  blue: {at: 5b, speed: 40}
  green: {at: 6b, speed: 80, lap: 3}
steps:
  - turn:
      green: {speed: 80, path: 7b 8b 9b 10b}
      red: {speed: 60, path: 3b 4b 5b}
      blue: {speed: 40, path: 7b 8b 9b}
expect:
  cars: {red: {at: 5b, speed: 40}, blue: {at: 9b, speed: 60}}
---
title: A dodgem that is spun and then knocked on still has its move
game: world-supercars
options: [dodgems]
cars:
  red: {at: 4a, speed: 40, lap: 3}
  yellow: {at: 4c, speed: 40, lap: 2}
  blue: {at: 6b, speed: 20}
  green: {at: 7b, speed: 20, lap: 2}
steps:
  - turn:
      red: {speed: 40, path: 5a 6b}
      green: {speed: 20, path: 8a}
      yellow: {speed: 40, path: 5c 6b}
      blue: {speed: 20, path: 8b 9b}
expect:
  cars: {red: {at: 5a, spun: true}, yellow: {at: 6b, speed: 0}, blue: {at: 9b, speed: 40, spun: false}}
---
title: A dodgem that cannot pay for its target's space knocks it on, and spins there
game: world-supercars
options: [dodgems]
cars:
  red: {at: 11b, speed: 100, tyres: 0}
  blue: {at: 13b, parked: true}
steps:
  - turn: {red: {speed: 100, path: 12b 13b}}
expect:
  cars: {red: {at: 13b, spun: true}, blue: {at: 14b, speed: 100}}
---
title: A dodgem that spins one space short knocks nobody
game: world-supercars
options: [dodgems]
cars:
  red: {at: 11b, speed: 100, tyres: 0}
  blue: {at: 14b, parked: true}
steps:
  - turn: {red: {speed: 100, path: 12b 13b 14b}}
expect:
  cars: {red: {at: 13b, spun: true}, blue: {at: 14b, speed: 0}}
---
title: A car that must crash may still ram whichever car it likes
game: world-supercars
options: [stock-car]
cars:
  red: {at: 17b, speed: 100, brakes: 0}
  blue: {at: 19b, parked: true}
  green: {at: 21a, parked: true}
  yellow: {at: 21b, parked: true}
  black: {at: 21c, parked: true}
steps:
  - turn: {red: {speed: 100, path: 18b 19b}}
expect:
  cars: {red: {at: 18b, speed: 60, spun: false}, blue: {spun: true}}
