# Seasons, which are all house rules.
id: season
title: Points for places add up over a season
game: world-supercars
rules: [season, season-points]
cars:
  red: {at: 40a, speed: 40, lap: 3}
  blue: {at: 40c, speed: 20, lap: 3}
season: {totals: {blue: 18, red: 14}}
steps:
  - turn:
      red: {speed: 40, path: 1a 2a}
      blue: {speed: 20, path: 1c}
expect:
  scores: {red: 10, blue: 8}
  totals: {blue: 26, red: 24}
  standings: blue red
---
id: season-absence
title: A stand-in costs two points, and an absent car scores nothing
game: world-supercars
rules: [absent-team]
cars:
  red: {at: 40a, speed: 40, lap: 3}
  blue: {at: 40c, speed: 20, lap: 3}
season: {totals: {green: 10, blue: 8, red: 6}, stand-ins: [blue], absent: [green]}
steps:
  - turn:
      red: {speed: 40, path: 1a 2a}
      blue: {speed: 20, path: 1c}
expect:
  scores: {red: 10, blue: 6, green: 0}
  totals: {red: 16, blue: 14, green: 10}
---
id: season-tie
title: Level on points, the car with more wins is ahead
game: world-supercars
rules: [season-tie]
cars:
  red: {at: 40a, speed: 40, lap: 3}
  blue: {at: 40c, speed: 20, lap: 3}
season: {totals: {blue: 20, red: 18}, wins: {blue: 2}}
steps:
  - turn:
      red: {speed: 40, path: 1a 2a}
      blue: {speed: 20, path: 1c}
expect: {totals: {red: 28, blue: 28}, standings: blue red}
---
id: season-tie-last-race
title: Level on points and wins, the last race decides
game: world-supercars
rules: [season-tie]
cars:
  red: {at: 40a, speed: 40, lap: 3}
  blue: {at: 40c, speed: 20, lap: 3}
season: {totals: {blue: 10, red: 8}, wins: {blue: 1}}
steps:
  - turn:
      red: {speed: 40, path: 1a 2a}
      blue: {speed: 20, path: 1c}
expect: {totals: {red: 18, blue: 18}, standings: red blue}
---
id: drop-worst
title: A league drops each car's worst result
note: Red missed the first race, and drops that 0. Blue's worst is this race's 8.
game: world-supercars
rules: [drop-worst]
cars:
  red: {at: 40a, speed: 40, lap: 3}
  blue: {at: 40c, speed: 20, lap: 3}
season:
  drop-worst: 1
  results: {blue: [10, 10], red: [0, 8]}
steps:
  - turn:
      red: {speed: 40, path: 1a 2a}
      blue: {speed: 20, path: 1c}
expect:
  totals: {blue: 20, red: 18}
