format: 1
title: Simulated race 1 of seed 1
game: world-supercars
circuit: practice-circuit
cars:
  red: {lap: 0, model: ironclad}
  blue: {lap: 0, model: standard}
  yellow: {lap: 0, model: firedrake}
steps:
  - {grid: [yellow, red, blue]}
  - turn:
      red: {speed: 160, path: 1b 2b 3b 4b 5b 6b 7b 8b}
      blue: {speed: 120, path: 40a 1a 2a 3a 4a 5b}
      yellow: {speed: 80, path: 1a 2a 3a 4b}
  - turn:
      red: {speed: 160, path: 9b 10b 11b 12b 13c 14b 15b 16c}
      blue: {speed: 140, path: 6b 7b 8b 9b 10b 11b 12c}
      yellow: {speed: 120, path: 5b 6b 7b 8b 9b 10b 11c}
  - turn:
      red: {speed: 160, path: 17c 18c 19c 20c 21c 22c 23c 24c}
      blue: {speed: 160, path: 13c 14b 15b 16c 17c 18c 19c 20c}
      yellow: {speed: 100, path: 12c 13c 14c 15c 16c 17c}
  - turn:
      red: {speed: 160, path: 25b 26a 27a 28a 29a 30a 31a 32a}
      blue: {speed: 160, path: 21b 22a 23a 24a 25a 26a 27a 28a}
      yellow: {speed: 160, path: 18b 19b 20b 21b 22b 23b 24b 25b}
  - turn:
      red: {speed: 120, path: 33b 34b 35b 36b 37a 38a}
      blue: {speed: 120, path: 29a 30a 31a 32a 34a 36a}
      yellow: {speed: 140, path: 26b 27b 28b 29b 30b 31b 32c}
  - turn:
      red: {speed: 140, path: 39a 40a 1a 2a 3a 4a 5a}
      blue: {speed: 140, path: 37a 38a 39a 40a 1a 2a 3a}
      yellow: {speed: 80, path: 33b 34b 35b 36b}
  - turn:
      red: {speed: 140, path: 6a 7a 8a 9a 10a 11a 12b}
      blue: {speed: 140, path: 4a 5a 6a 7a 8a 9a 10b}
      yellow: {speed: 120, path: 37b 38b 39b 40b 1b 2c}
  - turn:
      red: {speed: 120, path: 13c 14b 15b 16c 17c 18c}
      blue: {speed: 120, path: 11b 12b 13c 14b 15b 16c}
      yellow: {speed: 160, path: 3b 4a 5a 6a 7a 8a 9a 10a}
  - turn:
      red: {speed: 140, path: 19c 20c 21c 22c 23c 24c 25c}
      blue: {speed: 160, path: 17b 18a 19a 20a 21a 22a 23a 24a}
      yellow: {speed: 120, path: 11a 12b 13c 14b 15b 16c}
  - turn:
      red: {speed: 140, path: 26b 27b 28b 29b 30b 31b 32b}
      blue: {speed: 140, path: 25a 26a 27a 28b 29b 30b 31b}
      yellow: {speed: 160, path: 17b 18a 19a 20a 21a 22a 23a 24a}
  - turn:
      red: {speed: 100, path: 33b 34b 35b 36b 37b}
      blue: {speed: 80, path: 32b 33b 34b 35b 36c}
      yellow: {speed: 160, path: 25a 26a 27a 28a 29a 30a 31a 32b}
  - turn:
      red: {speed: 120, path: 38b 39b 40b 1b 2b 3c}
      blue: {speed: 120, path: 37b 38a 39a 40a 1a 2a}
      yellow: {speed: 140, path: 34a 36a 37a 38a 39a 40a 1b}
  - turn:
      red: {speed: 140, path: 4b 5b 6b 7b 8b 9b 10b}
      blue: {speed: 160, path: 3a 4a 5a 6a 7a 8a 9b 10c}
      yellow: {speed: 160, path: 2b 3b 4b 5b 6b 7b 8b 9b}
  - turn:
      red: {speed: 120, path: 11b 12b 13c 14b 15b 16c}
      blue: {speed: 120, brake: 1, path: 11c 12c 13c 14c 15c}
      yellow: {speed: 140, brake: 1, path: 10b 11b 12b 13c 14b 15b}
  - turn:
      red: {speed: 140, path: 17b 18a 19a 20a 21a 22a 23a}
      blue: {speed: 80, path: 16c 17c 18c 19c}
      yellow: {speed: 120, path: 16c 17b 18a 19a 20a 21a}
  - turn:
      red: {speed: 160, path: 24a 25a 26a 27a 28a 29a 30a 31a}
      blue: {speed: 120, path: 20c 21c 22c 23c 24c 25c}
      yellow: {speed: 160, path: 22a 23a 24a 25a 26a 27a 28b 29b}
  - turn:
      red: {speed: 100, path: 32a 33b 34b 35b 36b}
      blue: {speed: 140, path: 26b 27a 28a 29a 30a 31a 32a}
      yellow: {speed: 100, path: 30b 31b 32b 33b 34b}
  - turn:
      red: {speed: 100, path: 37b 38b 39b 40b 1c}
      blue: {speed: 80, path: 33b 34b 35b 36b}
      yellow: {speed: 80, path: 35b 36b 37b 38c}
  - turn:
      blue: {speed: 100, path: 37b 38b 39b 40b 1b}
      yellow: {speed: 160, path: 39b 40a 1a 2a 3a 4a 5a 6a}
expect:
  order: []
  cars:
    red:
      at: 1c
      lap: 4
      status: finished
      place: 1
      model: ironclad
      speed: 100
      tyres: 0
      brakes: 2
      engine: 0
      spun: false
      parked: false
      sprayed: false
      on-arrow: false
      arrow-debt: 0
      staggered: false
      stalled: false
    blue:
      at: 1b
      lap: 4
      status: finished
      place: 3
      model: standard
      speed: 100
      tyres: 0
      brakes: 1
      engine: 0
      spun: false
      parked: false
      sprayed: false
      on-arrow: false
      arrow-debt: 0
      staggered: false
      stalled: false
    yellow:
      at: 6a
      lap: 4
      status: finished
      place: 2
      model: firedrake
      speed: 160
      tyres: 0
      brakes: 0
      engine: 1
      spun: false
      parked: false
      sprayed: false
      on-arrow: false
      arrow-debt: 0
      staggered: false
      stalled: false
  moved: [yellow, blue]
  weather: dry
