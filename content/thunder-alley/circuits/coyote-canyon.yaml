format: 1
name: Coyote Canyon Road Course
game: thunder-alley
about: >-
  Run clockwise, with corners both ways. The road narrows six times a lap, so draft lines keep breaking at
  the forks, and Solo and Lead cards are worth more here than on any oval.
laps: 2
lanes: 3
scenery: desert
sections:
  - straight: 6
  - {right: 90, rows: 3, lanes: 2, name: Trailhead}
  - straight: 5
  - {right: 150, rows: 4, lanes: 2, name: The Rim}
  - straight: 3
  - {left: 120, rows: 4, lanes: 2, name: Dry Wash}
  - straight: 1
  - {right: 75, rows: 3, lanes: 2, name: Sidewinder}
  - straight: 2
  - {left: 30, rows: 2}
  - straight: 2
  - {right: 135, rows: 4, lanes: 2, name: Howler}
  - straight: 4
  - {right: 60, rows: 3, lanes: 2, name: Last Chance}
  - straight: 10
