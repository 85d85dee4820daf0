format: 1
name: Meridian Park
game: world-supercars
about: >-
  A circuit for Top Speed: two long straights, a sweeper that the brave take on its arrow, and one real
  stop, at the hairpin. Stay close enough to slipstream, and save some Brakes for the end of the back straight.
laps: 3
lanes: 3
sections:
  - straight: 1
  - {straight: 7, pits: true}
  - straight: 3
  - {right: 105, rows: 6, limits: 100 120 120, spaces: 5 6 6, arrow: {lanes: c b a b c, limit: 140}, name: Equinox}
  - straight: 4
  - {right: 120, rows: 4, limits: 80 100 120, spaces: 3 4 4, name: Zenith}
  - straight: 3
  - {left: 60, rows: 4}
  - straight: 2
  - {right: 30, rows: 3}
  - {straight: 9, name: The Long Noon}
  - {right: 165, rows: 6, limits: 60 80 100, spaces: 3 6 6, name: Sundial}
  - straight: 10
