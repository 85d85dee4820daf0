format: 1
name: Kestrel Ridge Tri-Oval
game: thunder-alley
about: >-
  Three straights and three corners, no two alike. The front stretch fans out to four lanes and then
  squeezes the field into a long, tight first turn; the short chute at the far end is the place to break a
  draft.
laps: 3
lanes: 3
sections:
  - {straight: 4, lanes: 4}
  - straight: 1
  - {left: 150, rows: 6, lanes: 2, name: The Talon}
  - {straight: 13, name: Long Glide}
  - {left: 80, rows: 4, lanes: 2, name: The Perch}
  - straight: 7
  - {left: 130, rows: 6, name: The Stoop}
  - {straight: 11, lanes: 4}
