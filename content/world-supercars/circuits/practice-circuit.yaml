format: 1
name: Practice Circuit
game: world-supercars
about: >-
  One of everything in forty rows: a pit lane, a corner with an arrow, a water splash, a barrier and a
  hairpin with a short inside lane. The worked examples are played here.
laps: 3
lanes: 3
sections:
  - straight: 1
  - {straight: 7, pits: true}
  - straight: 4
  - {right: 180, rows: 4, radius: 78, limits: 60 80 100, arrow: {lanes: c b b c, limit: 120}}
  - straight: 7
  - {straight: 4, water: all}
  - straight: 1
  - {straight: 3, barriers: ab}
  - straight: 1
  - {right: 180, rows: 4, radius: 78, limits: 60 80 80, spaces: 2 4 4}
  - straight: 4
