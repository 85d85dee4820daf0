id: slipstream
title: The follower must drive the extra space
game: world-supercars
cars:
  red: {at: 4b, speed: 100}
  blue: {at: 3b, speed: 80}
steps:
  - turn:
      red: {speed: 100, path: 5b 6b 7b 8b 9b}
      blue: {speed: 80, path: 4b 5b 6b 7b}
    illegal: slipstream
  - turn:
      red: {speed: 100, path: 5b 6b 7b 8b 9b}
      blue: {speed: 80, path: 4b 5b 6b 7b 8b}
expect:
  cars: {blue: {at: 8b, speed: 80}}
---
id: slipstream-faster
title: A follower that declares more than the car ahead gets no slipstream
game: world-supercars
cars:
  red: {at: 4b, speed: 100}
  blue: {at: 3b, speed: 80}
steps:
  - turn:
      red: {speed: 80, path: 5b 6b 7b 8b}
      blue: {speed: 100, path: 4b 5b 6b 7b 8c}
expect:
  cars: {blue: 8c}
---
title: There is no slipstream behind a car that is in a corner
game: world-supercars
cars:
  red: {at: 13b, speed: 60}
  blue: {at: 12b, speed: 60}
steps:
  - turn:
      red: {speed: 60, path: 14b 15b 16b}
      blue: {speed: 60, path: 13b 14b 15b}
expect:
  cars: {blue: 15b}
---
title: There is no slipstream for a car that is in a corner
game: world-supercars
cars:
  red: {at: 17b, speed: 60}
  blue: {at: 16b, speed: 60}
steps:
  - turn:
      red: {speed: 60, path: 18b 19b 20b}
      blue: {speed: 60, path: 17b 18b 19b}
expect:
  cars: {blue: 19b}
---
title: There is no slipstream from the next lane, or across a gap
game: world-supercars
cars:
  red: {at: 5b, speed: 60}
  blue: {at: 4c, speed: 60}
  green: {at: 3b, speed: 60}
steps:
  - turn:
      red: {speed: 60, path: 6b 7b 8b}
      blue: {speed: 60, path: 5c 6c 7c}
      green: {speed: 60, path: 4b 5b 6b}
expect:
  cars: {blue: 7c, green: 6b}
---
id: slipstream-conditions
title: Nobody gets a slipstream off the grid
game: world-supercars
cars:
  red: {at: 40c, lap: 0}
  blue: {at: 39c, lap: 0}
steps:
  - turn:
      red: {speed: 60, path: 1c 2c 3c}
      blue: {speed: 60, path: 40c 1c 2c}
expect:
  cars: {blue: {at: 2c, lap: 1}}
---
title: A car that moves off from rest gives no slipstream
game: world-supercars
cars:
  red: {at: 5b}
  blue: {at: 4b, speed: 60}
steps:
  - turn:
      red: {speed: 60, path: 6b 7b 8b}
      blue: {speed: 60, path: 5b 6b 7b}
expect:
  cars: {blue: 7b}
---
title: A follower that declares 0 mph stays where it is
game: world-supercars
cars:
  red: {at: 5b, speed: 40}
  blue: {at: 4b, speed: 40}
steps:
  - turn:
      red: {speed: 40, path: 6b 7b}
      blue: {speed: 0}
expect:
  cars: {blue: {at: 4b, speed: 0}}
---
title: There is no slipstream out of the pit lane
game: world-supercars
cars:
  red: {at: 9a, speed: 60}
  blue: {at: 8p, speed: 40}
steps:
  - turn:
      red: {speed: 60, path: 10a 11a 12a}
      blue: {speed: 40, path: 9a 10a}
expect:
  cars: {blue: 10a}
---
id: slipstream-chains
title: Every follower in a line gains one space
game: world-supercars
cars:
  red: {at: 5b, speed: 80}
  blue: {at: 4b, speed: 80}
  green: {at: 3b, speed: 80}
steps:
  - turn:
      red: {speed: 80, path: 6b 7b 8b 9b}
      blue: {speed: 80, path: 5b 6b 7b 8b 9c}
      green: {speed: 80, path: 4b 5b 6b 7b 8b}
expect:
  cars: {red: 9b, blue: 9c, green: {at: 8b, speed: 80}}
---
id: slipstream-into-a-spin
title: A slipstream can drag a car into a corner and spin it
game: world-supercars
cars:
  red: {at: 8c, speed: 120}
  blue: {at: 7c, speed: 100, tyres: 0}
steps:
  - turn:
      red: {speed: 120, path: 9c 10c 11c 12c 13c 14b}
      blue: {speed: 100, path: 8c 9c 10c 11b 12b 13b}
    note: Blue could have taken 13c for nothing, but it had to enter the corner somewhere.
expect:
  cars: {blue: {at: 13b, spun: true, tyres: 0}}
---
id: slipstream-lost
title: The extra space is lost when there is no room for it
game: world-supercars
cars:
  red: {at: 5b, speed: 80}
  blue: {at: 4b, speed: 80}
  green: {at: 9a, parked: true}
  yellow: {at: 9c, parked: true}
steps:
  - turn:
      red: {speed: 80, path: 6b 7b 8b 9b}
      blue: {speed: 80, path: 5b 6b 7b 8b 9b}
    illegal: slipstream-lost
  - turn:
      red: {speed: 80, path: 6b 7b 8b 9b}
      blue: {speed: 80, path: 5b 6b 7b 8b}
expect:
  cars: {blue: {at: 8b, speed: 80, brakes: 4, spun: false}}
---
id: slipstream-and-braking
title: Braking late gives up the slipstream as well as a space
game: world-supercars
cars:
  red: {at: 8c, speed: 100}
  blue: {at: 7c, speed: 100}
steps:
  - turn:
      red: {speed: 100, path: 9c 10c 11c 12c 13c}
      blue: {speed: 100, brake: 1, path: 8c 9c 10c 11c}
    note: With the slipstream blue would reach row 13, where red has taken the only space that is free at 100 mph.
expect:
  cars: {blue: {at: 11c, speed: 80, brakes: 3, tyres: 5}}
---
title: With a slipstream, too short and too long are both refused
game: world-supercars
cars:
  red: {at: 4b, speed: 80}
  blue: {at: 3b, speed: 80}
steps:
  - turn:
      red: {speed: 80, path: 5b 6b 7b 8b}
      blue: {speed: 80, path: 4a 5a 6a}
    illegal: whole-distance
  - turn:
      red: {speed: 80, path: 5b 6b 7b 8b}
      blue: {speed: 80, path: 4a 5a 6a 7a 8a 9a}
    illegal: whole-distance
  - turn:
      red: {speed: 80, path: 5b 6b 7b 8b}
      blue: {speed: 80, path: 4a 5a 6a 7a 8a}
expect:
  cars: {blue: 8a}
---
title: A car that loses its slipstream still drives all its own distance
game: world-supercars
cars:
  red: {at: 4b, speed: 80}
  blue: {at: 3b, speed: 80}
  green: {at: 8a, parked: true}
  yellow: {at: 8c, parked: true}
steps:
  - turn:
      red: {speed: 80, path: 5b 6b 7b 8b}
      blue: {speed: 80, path: 4b 5b 6b}
    illegal: whole-distance
  - turn:
      red: {speed: 80, path: 5b 6b 7b 8b}
      blue: {speed: 80, brake: 1, path: 4b 5b 6b}
    illegal: forced
  - turn:
      red: {speed: 80, path: 5b 6b 7b 8b}
      blue: {speed: 80, path: 4b 5b 6b 7b}
expect:
  cars: {blue: {at: 7b, brakes: 4}}
---
id: slipstream-in-a-bend
title: A bend with no speed limit counts as a straight
game: world-supercars
circuit: meridian-park
cars: {red: {at: 30b, speed: 60}, blue: {at: 29b, speed: 60}}
steps:
  - turn:
      red: {speed: 60, path: 31b 32b 33b}
      blue: {speed: 60, path: 30b 31b 32b 33a}
expect:
  cars: {blue: 33a}
---
title: A straight road with a speed limit gives no slipstream
game: world-supercars
circuit: practice-eight
cars: {red: {at: 7a, speed: 40}, blue: {at: 6a, speed: 40}}
steps:
  - turn:
      red: {speed: 40, path: 8a 9a}
      blue: {speed: 40, path: 7b 8c 9c}
    illegal: whole-distance
  - turn:
      red: {speed: 40, path: 8a 9a}
      blue: {speed: 40, path: 7b 8c}
expect:
  cars: {blue: {at: 8c, spun: false}}
