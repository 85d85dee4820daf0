name: Flyover <b> & {{ Łódź }}
game: world-supercars
laps: 9
sections:
  - straight: 1
  - crossing: over
  - straight: 4
  - {left: 270, rows: 14, radius: 165, limits: 100 120 120, water: a}
  - {straight: 4, length: 133}
  - crossing: under
  - {straight: 4, length: 133, barriers: bc, name: Under & <over>}
  - {right: 270, rows: 14, radius: 165, limits: 120, arrow: {lanes: c b a a b c, limit: 140}}
  - straight: 3
grid: 6
