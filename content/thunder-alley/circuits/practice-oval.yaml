format: 1
name: Practice Oval
game: thunder-alley
about: >-
  Two long straights and two even corners, with nothing to learn but the game.
  The worked examples are played here.
laps: 3
lanes: 3
sections:
  - straight: 12
  - {left: 180, rows: 8, lanes: 2}
  - straight: 16
  - {left: 180, rows: 8, lanes: 2}
  - straight: 4
