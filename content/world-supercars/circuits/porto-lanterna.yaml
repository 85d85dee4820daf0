format: 1
name: Porto Lanterna
game: world-supercars
about: >-
  Harbour streets with square corners, barriers down the middle and a lane lost to the fish market. Choose
  a side early, because the walls keep you on it. Acceleration and Brakes matter here, and Top Speed
  hardly at all.
laps: 2
lanes: 3
scenery: town
sections:
  - straight: 1
  - {straight: 6, pits: true}
  - straight: 2
  - {right: 90, rows: 2, limits: 60 80 100, spaces: 1 2 2, name: Customs House}
  - straight: 1
  - {straight: 6, barriers: bc}
  - straight: 1
  - {right: 180, rows: 4, limits: 40 60 80, spaces: 2 4 4, name: Lighthouse}
  - straight: 3
  - {left: 90, rows: 2, limits: 100 80 80, name: Chapel Steps}
  - straight: 1
  - {straight: 3, lanes: 2, name: Fish Market}
  - straight: 1
  - {left: 90, rows: 2, limits: 100 80 60, spaces: 2 2 1}
  - straight: 2
  - {right: 90, rows: 3, limits: 80 80 100, spaces: 2 3 3, arrow: {lanes: b b c, limit: 120}, name: Opera}
  - straight: 1
  - {straight: 4, barriers: ab, name: The Arcade}
  - straight: 1
  - {right: 90, rows: 2, limits: 60 80 100, spaces: 1 2 2}
  - straight: 6
  - {right: 90, rows: 3, limits: 60 80 80, spaces: 2 3 3, arrow: {lanes: c b c, limit: 100}, name: Old Quay}
  - straight: 8
