format: 1
name: Scissor Creek
game: world-supercars
about: >-
  A figure of eight with one big loop and one small. The big loop is fast and strings the field out; the
  small one sends it back to the crossing just as the tail arrives. Count the other cars before you
  commit.
laps: 3
lanes: 3
heading: 230
second-line: 38
sections:
  - straight: 2
  - {right: 115, rows: 4, limits: 80 100 120, spaces: 3 4 4, name: The Pivot}
  - straight: 1
  - {straight: 3, limits: 100, crossover: true}
  - crossing: level
  - straight: 3
  - {left: 135, rows: 4, limits: 120 100 80, spaces: 4 4 2, name: Thumbhole}
  - straight: 4
  - {left: 135, rows: 4, limits: 120 100 80, spaces: 4 4 2, arrow: {lanes: a b b a, limit: 140}}
  - straight: 3
  - crossing: level
  - straight: 9
  - {right: 155, rows: 7, limits: 120 120 140, spaces: 6 7 7, name: The Blade}
  - straight: 1
  - {straight: 5, pits: true}
  - straight: 1
