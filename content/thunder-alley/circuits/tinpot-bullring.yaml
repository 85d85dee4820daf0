format: 1
name: Tinpot Bullring
game: thunder-alley
about: >-
  A short track where the leaders are never far from the tail of the field. Two lanes in the corners mean
  that passing is done by shoving, and with only thirty-six sectors a stop under green can leave a car in
  danger of being lapped.
laps: 4
lanes: 3
sections:
  - straight: 4
  - {left: 180, rows: 7, lanes: 2, name: The Kettle}
  - straight: 11
  - {left: 180, rows: 7, lanes: 2, name: The Skillet}
  - straight: 7
