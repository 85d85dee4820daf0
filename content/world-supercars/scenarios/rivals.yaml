id: rival-grid
title: Rivals line up by their Start Speed
game: world-supercars
cars: {red: {lap: 0}, blue: {lap: 0}, green: {lap: 0, model: jackrabbit}}
rivals: [blue]
steps:
  - grid: [green, red, blue]
    illegal: grid
  - grid: [green, blue, red]
expect:
  cars: {green: 40a, blue: {at: 40c, tyres: 9}, red: 39a}
---
id: rival-speed
title: A rival declares the pace for its row, and no other speed
game: world-supercars
note: The chart gives 100 mph on row 27, which stops short of the hairpin.
cars: {blue: {at: 27a, speed: 100}, red: {at: 39c, parked: true}}
rivals: [blue]
steps:
  - turn: {blue: {speed: 120}}
    illegal: rival-speed
  - turn: {blue: {speed: 100, path: 28a 29a 30a 31a 32a}}
expect:
  cars: {blue: {at: 32a, speed: 100, tyres: 9}}
---
title: A rival slows for free, gains no more than its ceiling, and needs no order
game: world-supercars
cars: {blue: {at: 28a, speed: 160}, green: {at: 17b, speed: 40}, red: {at: 39c, parked: true}}
rivals: [blue, green]
steps:
  - turn: {}
expect:
  cars: {blue: {at: 32a, speed: 80}, green: {at: 22a, speed: 100}}
---
id: rival-chasing
title: The rival behind the player chases, and the one well ahead cruises
game: world-supercars
note: Both paces are 160 mph.
cars: {red: {at: 10c, parked: true}, blue: {at: 18a, speed: 160}, green: {at: 1a, speed: 160}}
rivals: [blue, green]
steps:
  - turn: {}
expect:
  cars: {blue: {at: 25a, speed: 140}, green: {at: 9a, speed: 160}}
---
id: rival-catch-up
title: A rival that is far enough behind has a slipstream with no car ahead
game: world-supercars
rules: [rival-chasing]
pace: {lead: 0, catch-up: 5}
cars: {red: {at: 23c, parked: true}, blue: {at: 18a, speed: 160}}
rivals: [blue]
steps:
  - turn: {}
expect:
  cars: {blue: {at: 27a, speed: 160}}
---
title: A rival one row short of the catch-up has no slipstream
game: world-supercars
pace: {lead: 0, catch-up: 5}
cars: {red: {at: 22c, parked: true}, blue: {at: 18a, speed: 160}}
rivals: [blue]
steps:
  - turn: {}
expect:
  cars: {blue: {at: 26a, speed: 160}}
---
title: On easy, a rival one row behind the player cruises
game: world-supercars
cars: {red: {at: 21c, parked: true}, blue: {at: 20a, speed: 160}}
rivals: [blue]
level: easy
steps:
  - turn: {}
expect:
  cars: {blue: {speed: 140}}
---
title: On normal, a rival one row behind the player chases
game: world-supercars
cars: {red: {at: 21c, parked: true}, blue: {at: 20a, speed: 160}}
rivals: [blue]
level: normal
steps:
  - turn: {}
expect:
  cars: {blue: {speed: 160}}
---
title: On normal, a rival level with the player cruises
game: world-supercars
cars: {red: {at: 20c, parked: true}, blue: {at: 20a, speed: 160}}
rivals: [blue]
level: normal
steps:
  - turn: {}
expect:
  cars: {blue: {speed: 140}}
---
title: On hard, a rival level with the player chases
game: world-supercars
cars: {red: {at: 20c, parked: true}, blue: {at: 20a, speed: 160}}
rivals: [blue]
level: hard
steps:
  - turn: {}
expect:
  cars: {blue: {speed: 160}}
---
id: rival-push
title: A chasing rival pushes where the chart has a plus
game: world-supercars
note: The pace on row 10 is 120+.
cars: {blue: {at: 10a, speed: 120, tyres: 4}, red: {at: 39c, parked: true}}
rivals: [blue]
steps:
  - turn: {}
expect:
  cars: {blue: {at: 17b, speed: 140, tyres: 3}}
---
title: A rival does not push past its ceiling
game: world-supercars
cars: {blue: {at: 10a, speed: 60}, red: {at: 39c, parked: true}}
rivals: [blue]
steps:
  - turn: {}
expect:
  cars: {blue: {at: 16c, speed: 120, tyres: 9}}
---
id: rival-line
title: A rival makes for the chart's lane, one lane a step
game: world-supercars
note: The chart gives lane a up to row 11, then b and c.
cars: {blue: {at: 7c, speed: 100}, red: {at: 2c, parked: true}}
rivals: [blue]
steps:
  - turn: {blue: {speed: 120, path: 8c 9c 10c 11c 12c 13c}}
    illegal: rival-line
  - turn: {blue: {speed: 120, path: 8b 9a 10a 11a 12b 13c}}
expect:
  cars: {blue: {at: 13c, tyres: 9}}
---
id: rival-swerve
title: With its lane taken and both sides open, a rival goes toward lane a
game: world-supercars
note: The chart's lane on row 17 is b.
cars: {blue: {at: 16b, speed: 20, sprayed: true}, red: {at: 17b, parked: true}}
rivals: [blue]
steps:
  - turn: {}
expect:
  cars: {blue: {at: 17a, speed: 20}}
---
id: rival-traffic
title: A rival with no open step stops short and loses speed
game: world-supercars
cars: {blue: {at: 28a, speed: 80}, red: {at: 31a, parked: true}}
rivals: [blue]
steps:
  - turn: {blue: {speed: 80, brake: 2, path: 29a 30a}}
    illegal: rival-traffic
  - turn: {}
expect:
  cars: {blue: {at: 30a, speed: 40, spun: false}}
---
id: rival-slipstream
title: A rival slipstreams like any car
game: world-supercars
cars: {green: {at: 19a, speed: 140}, blue: {at: 18a, speed: 140}, red: {at: 2c, parked: true}}
rivals: [blue, green]
steps:
  - turn: {}
expect:
  cars: {green: 26a, blue: {at: 26b, speed: 140}}
---
id: rival-in-the-rain
title: Rivals read the wet pace, and gain little in water
game: world-supercars
options: [weather]
weather: wet
cars: {blue: {at: 10a, speed: 120}, green: {at: 24a, speed: 60}, red: {at: 2c, parked: true}}
rivals: [blue, green]
steps:
  - turn: {}
expect:
  cars: {blue: {at: 15b, speed: 100}, green: {at: 28a, speed: 80}}
---
id: rival-pits
title: A rival with no Tyres reads the pit rows, and halts at the last box
game: world-supercars
cars: {blue: {at: 38a, speed: 140, tyres: 0}, red: {at: 20c, parked: true}}
rivals: [blue]
steps:
  - turn: {}
    expect: {cars: {blue: {at: 3p, speed: 100}}}
  - turn: {}
    expect: {cars: {blue: {at: 6p, speed: 0, tyres: 9}}}
  - turn: {}
expect:
  cars: {blue: {at: 10a, speed: 80}}
---
title: A rival that is held up on an earlier box stops there
game: world-supercars
cars: {blue: {at: 1a, speed: 100, tyres: 0}, red: {at: 6p, parked: true}}
rivals: [blue]
steps:
  - turn: {}
expect:
  cars: {blue: {at: 5p, speed: 0, tyres: 9}}
---
title: Late on its last lap a rival makes no stop, and chases once a player is home
game: world-supercars
cars: {blue: {at: 38a, speed: 140, tyres: 0, lap: 3}, red: {status: finished}}
rivals: [blue]
steps:
  - turn: {}
expect:
  cars: {blue: {at: 6a, speed: 160, place: 2}}
---
id: rival-crossover
title: A rival crosses a car's nose, and nobody spins
game: world-supercars
circuit: practice-eight
note: Red's 40b is the 10b of blue's road, and 10a is directly in front of it.
cars: {blue: {at: 8b, speed: 80}, red: {at: 40b, parked: true}}
rivals: [blue]
steps:
  - turn: {}
expect:
  cars: {blue: {at: 14a, spun: false}, red: {spun: false}}
---
title: A rival that is rammed spins, and moves off at its Start Speed
game: world-supercars
options: [stock-car]
cars: {blue: {at: 19a, speed: 100}, red: {at: 17a, speed: 60, lap: 2}}
rivals: [blue]
steps:
  - turn: {red: {speed: 40, path: 18a 19a}}
    expect: {cars: {blue: {at: 19a, spun: true}}}
  - turn: {red: {speed: 60, path: 19b 20c 21c}}
expect:
  cars: {blue: {at: 23a, speed: 80, spun: false}}
