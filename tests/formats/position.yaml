title: Moving off
game: world-supercars
cars: {red: 3b}
steps:
  - turn: {red: {speed: 60, path: 4b 5b 6b}}
