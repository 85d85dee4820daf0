id: weather-cards
title: A card is turned when the leader starts a lap, and not when the others do
game: world-supercars
options: [weather]
cars:
  red: {at: 40a, lap: 0}
  blue: {at: 37c, lap: 0}
steps:
  - turn:
      red: {speed: 60, path: 1a 2a 3a}
      blue: {speed: 60, path: 38c 39c 40c}
    weather: wetter
  - turn:
      red: {speed: 60, path: 4a 5a 6a}
      blue: {speed: 60, path: 1c 2c 3c}
expect:
  weather: wet
---
title: Drier eases a Storm to Wet
game: world-supercars
options: [weather]
weather: storm
cars:
  red: {at: 40b, speed: 40}
steps:
  - {turn: {red: {speed: 40, path: 1b 2b}}, weather: drier}
expect:
  weather: wet
---
title: Drier changes nothing when it is Dry
game: world-supercars
options: [weather]
cars:
  red: {at: 40b, speed: 40}
steps:
  - {turn: {red: {speed: 40, path: 1b 2b}}, weather: drier}
expect:
  weather: dry
---
title: Wetter changes nothing in a Storm
game: world-supercars
options: [weather]
weather: storm
cars:
  red: {at: 40b, speed: 40}
steps:
  - {turn: {red: {speed: 40, path: 1b 2b}}, weather: wetter}
expect:
  weather: storm
---
id: weather-deck
title: There is no fourth Wetter card
game: world-supercars
options: [weather]
weather: storm
turned: [wetter, wetter, wetter]
cars:
  red: {at: 40b, speed: 40}
steps:
  - {turn: {red: {speed: 40, path: 1b 2b}}, weather: wetter, illegal: weather-cards}
  - {turn: {red: {speed: 40, path: 1b 2b}}, weather: steady}
expect:
  weather: storm
---
title: The last Weather card needs no naming
game: world-supercars
options: [weather]
turned: [wetter, wetter, steady, steady, steady, drier, drier, drier]
cars:
  red: {at: 40b, speed: 40}
steps:
  - turn: {red: {speed: 40, path: 1b 2b}}
expect:
  weather: wet
---
title: No card is turned when the leader finishes
game: world-supercars
options: [weather]
weather: wet
cars:
  red: {at: 40b, speed: 40, lap: 3}
steps:
  - turn: {red: {speed: 40, path: 1b 2b}}
expect:
  weather: wet
  cars: {red: {place: 1}}
---
id: wet
title: In the wet a corner's limit is 20 lower
game: world-supercars
options: [weather]
weather: wet
cars:
  red: {at: 11b, speed: 80}
steps:
  - turn: {red: {speed: 80, path: 12b 13b 14b 15b}}
expect:
  cars: {red: {tyres: 4}}
---
id: wet-arrow
title: In the wet an arrow's limit is 20 lower too
game: world-supercars
options: [weather]
weather: wet
cars:
  red: {at: 10c, speed: 120}
steps:
  - turn: {red: {speed: 120, path: 11c 12c 13c 14b 15b 16c}}
expect:
  cars: {red: {tyres: 4}}
---
id: storm
title: In a Storm a corner is water, and throws spray
game: world-supercars
options: [weather]
weather: storm
cars:
  red: {at: 13c, speed: 40}
  blue: {at: 12b, speed: 60}
steps:
  - turn:
      red: {speed: 80, path: 14c 15c 16c 17c}
      blue: {speed: 60, path: 13b 14b 15b}
    illegal: water
  - turn:
      red: {speed: 60, path: 14c 15c 16c}
      blue: {speed: 60, path: 13b 14b 15b}
expect:
  cars: {red: {speed: 60}, blue: {speed: 40, tyres: 5, sprayed: true}}
---
title: A retired car is not the leader
game: world-supercars
options: [weather]
cars:
  red: {at: 39b, speed: 20}
  blue: {status: retired, lap: 3}
steps:
  - turn: {red: {speed: 20, path: 40b}}
  - turn: {red: {speed: 20, path: 1b}}
    weather: wetter
expect:
  weather: wet
---
title: A turned card stays out, and the last lap gets a card too
game: world-supercars
options: [weather]
turned: [wetter, wetter, steady, steady, steady, drier, drier]
cars:
  red: {at: 40c, speed: 160}
steps:
  - turn: {red: {speed: 160, path: 1c 2c 3c 4c 5c 6c 7c 8c}}
    weather: wetter
  - turn: {red: {speed: 120, path: 9c 10c 11c 12c 13c 14b}}
  - turn: {red: {speed: 100, path: 15b 16c 17c 18c 19c}}
  - turn: {red: {speed: 140, path: 20c 21c 22c 23c 24c 25c 26c}}
  - turn: {red: {speed: 120, path: 27c 28c 29c 30c 31c 32c}}
  - turn: {red: {speed: 60, path: 33c 34c 35c}}
  - turn: {red: {speed: 120, path: 36c 37c 38c 39c 40c 1c}}
    note: Only Drier is left, so it needs no naming.
expect:
  weather: dry
  cars: {red: {lap: 3}}
