id: arrow
title: Above an arrow's limit a car pays against that limit
game: world-supercars
cars:
  red: {at: 10c, speed: 140}
steps:
  - turn: {red: {speed: 140, path: 11c 12c 13c 14b 15b 16c 17c}}
expect:
  cars: {red: {at: 17c, tyres: 4, on-arrow: false, arrow-debt: 0}}
---
id: arrow-midway
title: An arrow that is joined at its second space gives nothing
game: world-supercars
cars:
  red: {at: 10b, speed: 120}
steps:
  - turn: {red: {speed: 120, path: 11b 12b 13b 14b 15b 16c}}
expect:
  cars: {red: {at: 16c, tyres: 3}}
---
id: arrow-left
title: Leaving an arrow at its last space loses all of it
game: world-supercars
cars:
  red: {at: 10c, speed: 120}
steps:
  - turn: {red: {speed: 120, path: 11c 12c 13c 14b 15b 16b}}
expect:
  cars: {red: {at: 16b, tyres: 3}}
---
title: A route that will leave the arrow can spin on the arrow's first space
game: world-supercars
cars:
  red: {at: 10c, speed: 120, tyres: 0}
steps:
  - turn: {red: {speed: 120, path: 11c 12c 13c 14b 15b 16b}}
expect:
  cars: {red: {at: 13c, spun: true}}
---
id: arrow-pause
title: An arrow may be driven over two turns
game: world-supercars
cars:
  red: {at: 8c, speed: 120}
steps:
  - turn: {red: {speed: 120, path: 9c 10c 11c 12c 13c 14b}}
    expect: {cars: {red: {tyres: 5, on-arrow: true, arrow-debt: 2}}}
  - turn: {red: {speed: 120, path: 15b 16c 17b 18b 19b 20b}}
expect:
  cars: {red: {at: 20b, tyres: 5, on-arrow: false, arrow-debt: 0}}
---
id: arrow-debt
title: Leaving the arrow next turn pays back what it saved
game: world-supercars
cars:
  red: {at: 8c, speed: 120}
steps:
  - turn: {red: {speed: 120, path: 9c 10c 11c 12c 13c 14b}}
  - turn: {red: {speed: 100, path: 15b 16b 17b 18b 19b}}
    note: One point for 100 mph in lane b, and two for last turn's 120.
expect:
  cars: {red: {at: 19b, tyres: 2, arrow-debt: 0}}
---
title: Only what the arrow saved is paid back, not what was paid on it
game: world-supercars
cars:
  red: {at: 7c, speed: 140}
steps:
  - turn: {red: {speed: 140, path: 8c 9c 10c 11c 12c 13c 14b}}
    expect: {cars: {red: {tyres: 4, arrow-debt: 2}}}
  - turn: {red: {speed: 100, path: 15c 16c 17c 18c 19c}}
expect:
  cars: {red: {tyres: 2}}
---
title: An arrow's savings add up over several turns
game: world-supercars
cars:
  red: {at: 7c, speed: 120}
steps:
  - turn: {red: {speed: 120, path: 8c 9c 10c 11c 12c 13c}}
  - turn: {red: {speed: 40, path: 14b 15b}}
    expect: {cars: {red: {tyres: 5, brakes: 2, on-arrow: true, arrow-debt: 1}}}
  - turn: {red: {speed: 40, path: 16b 17b}}
expect:
  cars: {red: {tyres: 4}}
---
title: A debt that cannot be paid spins the car on the step that leaves the arrow
game: world-supercars
cars:
  red: {at: 14b, speed: 80, tyres: 1, arrow-debt: 2}
steps:
  - turn: {red: {speed: 80, path: 15b 16b 17b 18b}}
expect:
  cars: {red: {at: 16b, tyres: 0, spun: true, arrow-debt: 0}}
---
title: A car that brakes to a halt on an arrow is still on it
game: world-supercars
cars:
  red: {at: 14b, speed: 40, tyres: 0, arrow-debt: 2}
  blue: {at: 15a, parked: true}
  green: {at: 15b, parked: true}
  yellow: {at: 15c, parked: true}
steps:
  - turn: {red: {speed: 40, brake: 2}}
expect:
  cars: {red: {at: 14b, spun: false, on-arrow: true, arrow-debt: 2}}
---
id: arrow-spin
title: A spin on the arrow ends it, and nothing is owed
game: world-supercars
cars:
  red: {at: 8c, speed: 120, tyres: 0}
steps:
  - turn: {red: {speed: 120, path: 9c 10c 11c 12c 13c 14b}}
  - turn: {red: {speed: 140, path: 15b 16c 17c 18c 19c 20c 21c}}
    expect: {cars: {red: {at: 15b, spun: true, on-arrow: false}}}
  - turn: {red: {speed: 60, path: 16b 17b 18b}}
expect:
  cars: {red: {at: 18b, spun: false}}
---
title: Setting a car down where the arrow begins puts it on the arrow
game: world-supercars
cars:
  red: {at: 13c, speed: 120}
steps:
  - turn: {red: {speed: 120, path: 14b 15b 16c 17c 18c 19c}}
expect:
  cars: {red: {tyres: 5}}
---
title: A car placed further along an arrow is not on it
game: world-supercars
cars:
  red: {at: 14b, speed: 120}
steps:
  - turn: {red: {speed: 120, path: 15b 16c 17c 18c 19c 20c}}
expect:
  cars: {red: {tyres: 3}}
---
title: A car on an arrow's last space has done with it
game: world-supercars
cars:
  red: {at: 10c, speed: 120}
steps:
  - turn: {red: {speed: 120, path: 11c 12c 13c 14b 15b 16c}}
expect:
  cars: {red: {on-arrow: false, arrow-debt: 0}}
---
title: A car that is placed on the arrow near its end may finish it
game: world-supercars
cars:
  red: {at: 15b, speed: 120, on-arrow: true}
steps:
  - turn: {red: {speed: 120, path: 16c 17c 18c 19c 20c 21c}}
expect:
  cars: {red: {tyres: 5}}
---
title: Leaving an arrow costs the old saving and the new corner together
game: world-supercars
cars:
  red: {at: 7c, speed: 120}
steps:
  - turn: {red: {speed: 120, path: 8c 9c 10c 11c 12c 13c}}
  - turn: {red: {speed: 100, path: 14b 15b 16b 17b 18b}}
expect:
  cars: {red: {tyres: 3}}
