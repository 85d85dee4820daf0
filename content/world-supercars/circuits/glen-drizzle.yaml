format: 1
name: Glen Drizzle
game: world-supercars
about: >-
  It has rained here since the circuit opened. A ford crosses the whole road just before a corner, and
  elsewhere the short way round is the flooded one. Set your speed before the water, and keep out of the
  spray.
laps: 3
lanes: 3
sections:
  - straight: 1
  - {straight: 6, pits: true}
  - straight: 2
  - {left: 120, rows: 4, limits: 80 100 100, spaces: 2 4 4, water: a, name: Otter Pool}
  - straight: 3
  - {straight: 3, water: all, name: The Ford}
  - straight: 1
  - {left: 120, rows: 4, limits: 80 100 120, spaces: 3 4 4, name: Mill Wheel}
  - straight: 2
  - {right: 105, rows: 4, limits: 120 100 100, spaces: 4 4 2, water: c}
  - straight: 1
  - {left: 75, rows: 4}
  - {straight: 4, water: a b, name: Peat Hag}
  - straight: 1
  - {left: 150, rows: 6, limits: 80 100 100, spaces: 4 6 6, arrow: {lanes: c c b b c c, limit: 120}, name: Rainbow}
  - straight: 9
