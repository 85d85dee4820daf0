format: 1
name: Practice Eight
game: world-supercars
about: >-
  A plain figure of eight that shows the crossover: two loops, a level crossing and the nine limited
  spaces that lead into it. A second line, half a lap on, serves the staggered start.
laps: 3
lanes: 3
sections:
  - straight: 2
  - {right: 90, rows: 3, radius: 76, limits: 80 100 100}
  - {straight: 3, limits: 100, crossover: true}
  - crossing: level
  - straight: 3
  - {left: 90, rows: 3, radius: 76, limits: 100 100 80}
  - straight: 7
  - {left: 180, rows: 6, radius: 104, limits: 120 100 80, spaces: 6 6 4}
  - {straight: 8, length: 244}
  - crossing: level
  - straight: 2
  - {straight: 5, pits: true}
  - {straight: 1, length: 34}
  - {right: 180, rows: 6, radius: 104, limits: 80 100 120, spaces: 4 6 6}
  - straight: 5
