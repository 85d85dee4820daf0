id: pit-lane
title: The pit lane is entered and left only at its ends
game: world-supercars
cars:
  red: {at: 40a, speed: 60}
steps:
  - turn: {red: {speed: 60, path: 1b 2p 3p}}
    illegal: pit-lane
  - turn: {red: {speed: 60, path: 1a 2a 3p}}
    illegal: pit-lane
  - turn: {red: {speed: 60, path: 1a 2p 3a}}
    illegal: pit-lane
  - turn: {red: {speed: 60, path: 1a 2p 3p}}
expect:
  cars: {red: {at: 3p, speed: 60, lap: 2}}
---
id: pit-speed
title: A car cannot turn into the pits at 120 mph
game: world-supercars
cars:
  red: {at: 39a, speed: 120, engine: 0}
steps:
  - turn: {red: {speed: 120, path: 40a 1a 2p 3p 4p 5p}}
    illegal: pit-speed
  - turn: {red: {speed: 100, path: 40a 1a 2p 3p 4p}}
expect:
  cars: {red: {at: 4p, speed: 0, engine: 3}}
---
id: pit-lane-speed
title: A car may not pass 100 mph until its next step leaves the pit lane
game: world-supercars
cars:
  red: {at: 3p, speed: 100}
steps:
  - turn: {red: {speed: 120, path: 4p 5p 6p 7p 8p 9a}}
    illegal: pit-lane-speed
  - turn: {red: {speed: 100, path: 4p 5p 6p 7p 8p}}
  - turn: {red: {speed: 120, path: 9a 10b 11c 12c 13c 14b}}
expect:
  cars: {red: {at: 14b, speed: 120}}
---
id: pit-boxes
title: A pit stop renews the stock, and the car moves off at its Start Speed
game: world-supercars
cars:
  red: {at: 1a, speed: 100, brakes: 0}
steps:
  - turn: {red: {speed: 100, path: 2p 3p 4p 5p 6p}}
    expect: {cars: {red: {at: 6p, speed: 0, brakes: 4, spun: false}}}
  - turn: {red: {speed: 40, path: 7p 8p}}
    illegal: moving-off
  - turn: {red: {speed: 60, path: 7p 8p 9a}}
expect:
  cars: {red: {at: 9a, speed: 60}}
---
id: own-box-only
title: The Engine box does nothing for Tyres or Brakes
game: world-supercars
cars:
  red: {at: 1a, speed: 60, tyres: 1, brakes: 2, engine: 0}
steps:
  - turn: {red: {speed: 60, path: 2p 3p 4p}}
expect:
  cars: {red: {at: 4p, tyres: 1, brakes: 2, engine: 3}}
---
id: two-boxes
title: With a gentle restart a car can creep from one box to the next
game: world-supercars
options: [gentle-restart]
cars:
  red: {at: 1a, speed: 60, tyres: 1, brakes: 2, engine: 0}
steps:
  - turn: {red: {speed: 60, path: 2p 3p 4p}}
  - turn: {red: {speed: 20, path: 5p}}
expect:
  cars: {red: {at: 5p, speed: 0, tyres: 5, brakes: 2, engine: 3}}
---
id: full-service
title: With full service one stop renews everything
game: world-supercars
options: [full-service]
cars:
  red: {at: 1a, speed: 60, tyres: 1, brakes: 2, engine: 0}
steps:
  - turn: {red: {speed: 60, path: 2p 3p 4p}}
expect:
  cars: {red: {at: 4p, speed: 0, tyres: 5, brakes: 4, engine: 3}}
---
id: no-service
title: Driving over the boxes renews nothing
game: world-supercars
cars:
  red: {at: 3p, speed: 80, tyres: 1, brakes: 1, engine: 1}
steps:
  - turn: {red: {speed: 80, path: 4p 5p 6p 7p}}
expect:
  cars: {red: {at: 7p, speed: 80, tyres: 1, brakes: 1, engine: 1}}
---
id: spin-on-a-box
title: Spinning on a box renews nothing
game: world-supercars
cars:
  red: {at: 3p, speed: 80, tyres: 1, brakes: 0}
  blue: {at: 6p, parked: true}
  green: {at: 7p, parked: true}
steps:
  - turn: {red: {speed: 80, path: 4p 5p 6p 7p}}
    note: Red would end on green. The last empty space of its route is the Tyres box.
expect:
  cars: {red: {at: 5p, tyres: 1, spun: true}}
---
id: pit-passing
title: A car may drive past another in the pit lane, but not stop on it
game: world-supercars
cars:
  red: {at: 1a, speed: 80, tyres: 0}
  blue: {at: 4p, parked: true}
steps:
  - turn: {red: {speed: 60, path: 2p 3p 4p}}
    illegal: pit-passing
  - turn: {red: {speed: 80, path: 2p 3p 4p 5p}}
expect:
  cars: {red: {at: 5p, tyres: 5}}
---
title: A car in the pit lane brakes late when its last space is taken
game: world-supercars
cars:
  red: {at: 2p, speed: 80, tyres: 0}
  blue: {at: 6p, parked: true}
steps:
  - turn: {red: {speed: 80, path: 3p 4p 5p 6p}}
    illegal: brake-to-avoid
  - turn: {red: {speed: 80, brake: 1, path: 3p 4p 5p}}
expect:
  cars: {red: {at: 5p, speed: 0, tyres: 5, brakes: 3}}
---
id: pit-is-optional
title: A blocked car may brake though the pit lane is open
game: world-supercars
cars:
  red: {at: 40a, speed: 80}
  blue: {at: 3a, parked: true}
  green: {at: 3b, parked: true}
  yellow: {at: 3c, parked: true}
steps:
  - turn: {red: {speed: 80, brake: 1, path: 1a 2p 3p}}
    illegal: pit-is-optional
  - turn: {red: {speed: 80, brake: 2, path: 1a 2a}}
expect:
  cars: {red: {at: 2a, speed: 40, brakes: 2}}
---
id: pit-escape
title: A blocked car may take to the pit lane without braking
game: world-supercars
cars:
  red: {at: 40a, speed: 60}
  blue: {at: 3a, parked: true}
  green: {at: 3b, parked: true}
  yellow: {at: 3c, parked: true}
steps:
  - turn: {red: {speed: 60, path: 1a 2p 3p}}
expect:
  cars: {red: {at: 3p, speed: 60, brakes: 4, spun: false}}
---
title: A car with no Brakes may collide though the pit lane is open
game: world-supercars
cars:
  red: {at: 40a, speed: 60, brakes: 0}
  blue: {at: 3a, parked: true}
  green: {at: 3b, parked: true}
  yellow: {at: 3c, parked: true}
steps:
  - turn: {red: {speed: 60, path: 1a 2a 3a}}
expect:
  cars: {red: {at: 2a, spun: true}}
---
title: Late braking can bring a car under the pit speed limit
game: world-supercars
cars:
  red: {at: 1a, speed: 120}
  blue: {at: 6a, parked: true}
  green: {at: 6b, parked: true}
  yellow: {at: 6c, parked: true}
steps:
  - turn: {red: {speed: 120, brake: 2, path: 2p 3p 4p 5p}}
expect:
  cars: {red: {at: 5p, speed: 0, brakes: 2}}
---
title: A car that brakes late still may not stop on another in the pit lane
game: world-supercars
cars:
  red: {at: 1a, speed: 80}
  blue: {at: 5a, parked: true}
  green: {at: 5b, parked: true}
  yellow: {at: 5c, parked: true}
  white: {at: 4p, parked: true}
steps:
  - turn: {red: {speed: 80, brake: 1, path: 2p 3p 4p}}
    illegal: pit-passing
  - turn: {red: {speed: 80, brake: 1, path: 2a 3a 4a}}
expect:
  cars: {red: {at: 4a, speed: 60}}
---
title: Braking must leave a free route on the track, whether the pit lane has room or not
game: world-supercars
cars:
  red: {at: 40a, speed: 80}
  blue: {at: 3a, parked: true}
  green: {at: 3b, parked: true}
  yellow: {at: 3c, parked: true}
  white: {at: 4p, parked: true}
steps:
  - turn: {red: {speed: 80, brake: 1, path: 1a 2p 3p}}
    illegal: pit-is-optional
  - turn: {red: {speed: 100, brake: 1, path: 1a 2p 3p 4p}}
    illegal: braking-distance
  - turn: {red: {speed: 140, brake: 1, path: 1a 2p 3p 4p 5p 6p}}
    illegal: braking-distance
---
title: The Tyres box does nothing for the Engine
game: world-supercars
cars:
  red: {at: 1a, speed: 80, tyres: 1, engine: 1}
steps:
  - turn: {red: {speed: 80, path: 2p 3p 4p 5p}}
expect:
  cars: {red: {tyres: 5, engine: 1}}
---
title: Standing still on a box is no pit stop
game: world-supercars
cars:
  red: {at: 5p, speed: 40, tyres: 1}
steps:
  - turn: {red: {speed: 0}}
expect:
  cars: {red: {at: 5p, tyres: 1}}
---
title: The pit lane does not go on past its exit
game: world-supercars
cars:
  red: {at: 8p, speed: 40}
steps:
  - turn: {red: {speed: 40, path: 9p 10p}}
    illegal: steps
---
title: A slipstream space can carry a car on to its box
game: world-supercars
cars:
  red: {at: 1a, speed: 80, lap: 2}
  blue: {at: 40a, speed: 80, tyres: 1}
steps:
  - turn:
      red: {speed: 80, path: 2a 3a 4a 5a}
      blue: {speed: 80, path: 1a 2p 3p 4p 5p}
expect:
  cars: {blue: {at: 5p, speed: 0, tyres: 5}}
