# The finish, the score and seasons.
id: laps
title: The first crossing starts lap 1
game: thunder-alley
rules: [laps]
cars: {red-1: {at: 48a, lap: 0}, blue-1: {at: 47a, lap: 0}}
steps:
  - {activate: red-1, card: riding-the-draft, path: 1a 2a 3a 4a}
expect:
  cars: {red-1: {at: 4a, lap: 1}, blue-1: {at: 3a, lap: 1}}
---
id: finish
title: A car can be shoved to victory
game: thunder-alley
rules: [finish, winner]
cars: {red-1: {at: 47b, lap: 3}, blue-1: {at: 48b, lap: 3}}
steps:
  - {activate: red-1, card: dirty-air, path: 48b 1b}
expect:
  cars: {blue-1: {status: finished, place: 1, led: 1}, red-1: {status: finished, place: 2, led: 0}}
---
id: finish-stops
title: When the active car finishes, the cars that it tows stop short
game: thunder-alley
rules: [finish-stops]
cars: {red-1: {at: 47b, lap: 3}, red-2: {at: 46b, lap: 3}}
steps:
  - {activate: red-1, card: riding-the-draft, path: 48b 1b 2b 3b, illegal: finish-stops}
  - {activate: red-1, card: riding-the-draft, path: 48b 1b}
expect:
  cars: {red-1: {status: finished, place: 1}, red-2: {at: 48b, status: racing}}
---
id: finish-goes-on
title: A line stays linked as its front cars finish
game: thunder-alley
rules: [finish-goes-on]
cars: {red-1: {at: 45b, lap: 3}, blue-1: {at: 46b, lap: 3}}
steps:
  - {activate: red-1, card: watch-the-gauge, path: 46b 47b 48b 48a 1a, illegal: linked}
  - {activate: red-1, card: watch-the-gauge, path: 46b 47b 48b 1b}
expect:
  cars: {blue-1: {place: 1}, red-1: {place: 2}}
---
id: finish-behind-a-lapped-car
title: A car finishes out of the middle of a line, and leaves a gap
game: thunder-alley
rules: [finish-goes-on]
cars: {red-1: {at: 46b, lap: 2}, blue-1: {at: 47b, lap: 3}, green-1: {at: 48b, lap: 2}}
steps:
  - {activate: red-1, card: riding-the-draft, path: 47b 48b 1b 2b}
expect:
  cars: {blue-1: {status: finished, place: 1}, red-1: {at: 2b, lap: 3}, green-1: {at: 4b, lap: 3}}
---
id: last-turn
title: The last turn is played out, with no Event and no pit stops
game: thunder-alley
rules: [last-turn]
cars: {red-1: {at: 48a, lap: 3}, blue-1: {at: 46b, lap: 3}, green-1: {at: 43a, lap: 3}}
steps:
  - {activate: red-1, card: clean-air, path: 1a}
  - {activate: green-1, card: clean-air, path: 44a 45a 46a 47a}
  - {end-turn: marbles, illegal: last-turn}
  - {end-turn: none, pit: [blue-1], illegal: last-turn}
  - {end-turn: none}
expect:
  cars: {red-1: {place: 1}, green-1: {status: finished, place: 2}, blue-1: {status: finished, place: 3}}
---
id: no-last-steps
title: Nobody leads or is lapped in the last turn
game: thunder-alley
rules: [no-last-steps]
cars: {red-1: {at: 48a, lap: 3}, blue-1: {at: 47b, lap: 3}, green-1: {at: 45c, lap: 2}}
steps:
  - {activate: red-1, card: clean-air, path: 1a}
  - {end-turn: none}
  - {activate: blue-1, card: clean-air, path: 48b 1b, illegal: last-turn}
expect:
  cars: {red-1: {led: 1}, blue-1: {led: 0, place: 2}, green-1: {status: finished, place: 3}}
---
id: points
title: Every car scores, and leading adds a point
game: thunder-alley
rules: [points, lower-points, lead-bonus, team-score]
cars:
  red-1: {at: 48a, lap: 3, led: 2}
  blue-1: {at: 47b, lap: 3, led: 2}
  blue-2: {at: 46a, lap: 3}
  red-2: {status: retired, place: 4, led: 1}
steps:
  - {activate: red-1, card: clean-air, path: 1a}
  - {end-turn: none}
expect:
  cars: {red-1: {points: 48}, blue-1: {points: 43}, blue-2: {points: 41}, red-2: {points: 41}}
  scores: {red: 89, blue: 84}
  winner: red
---
id: most-led
title: A tie for most turns led goes to the better finisher
game: thunder-alley
rules: [most-led]
cars:
  red-1: {at: 48a, lap: 3}
  blue-1: {at: 46b, lap: 3, led: 3}
  green-1: {at: 47c, lap: 3, led: 3}
steps:
  - {activate: red-1, card: clean-air, path: 1a}
  - {end-turn: none}
expect:
  cars: {red-1: {points: 47}, green-1: {points: 44}, blue-1: {points: 42}}
---
id: team-score
title: Level teams are split by their best-placed cars
game: thunder-alley
rules: [team-score]
cars:
  blue-1: {at: 47b, lap: 3, led: 3}
  blue-2: {at: 46b, lap: 3, led: 1}
  red-1: {at: 48a, lap: 3}
  green-1: {at: 45a, lap: 3}
  red-2: {status: retired, place: 5}
  green-2: {status: retired, place: 6}
steps:
  - {activate: red-1, card: clean-air, path: 1a}
  - {end-turn: none}
expect:
  scores: {red: 86, blue: 86, green: 78}
  winner: red
---
id: season
title: Scores add up over a season, and absence costs five
game: thunder-alley
rules: [season, absent-team]
cars: {red-1: {at: 48a, lap: 3}, blue-1: {at: 46b, lap: 3}}
season: {totals: {red: 40, blue: 48, green: 42}, absent: [green]}
steps:
  - {activate: red-1, card: clean-air, path: 1a}
  - {end-turn: none}
expect:
  scores: {red: 48, blue: 42, green: 37}
  totals: {red: 88, blue: 90, green: 79}
---
id: stand-in
title: A team with a stand-in scores five less
game: thunder-alley
rules: [absent-team]
cars: {red-1: {at: 48a, lap: 3}, blue-1: {at: 46b, lap: 3}}
season: {stand-ins: [red]}
steps:
  - {activate: red-1, card: clean-air, path: 1a}
  - {end-turn: none}
expect:
  scores: {red: 43, blue: 42}
---
id: follower-finishes
title: A follower finishes behind a lapped car, and the rest keep their spacing
game: thunder-alley
rules: [finish-goes-on]
cars: {red-1: {at: 48a, lap: 2}, blue-1: {at: 47a, lap: 3}, green-1: {at: 46a, lap: 2}}
steps:
  - {activate: red-1, card: riding-the-draft, path: 1a 2a 3a 4a}
expect:
  cars: {blue-1: {status: finished, place: 1}, red-1: {at: 4a, lap: 3}, green-1: {at: 2a, lap: 3}}
---
id: depth-beats-a-win
title: Second and third beat a winner and a retirement
game: thunder-alley
rules: [team-score]
cars:
  red-1: {at: 48a, lap: 3}
  blue-1: {at: 45a, lap: 3, led: 4}
  blue-2: {at: 40a, lap: 3, led: 1}
  green-1: {at: 35a, lap: 3}
  green-2: {at: 30a, lap: 3}
  red-2: {status: retired}
hands: {red: [charge, floor-it]}
steps:
  - {activate: red-1, card: charge, path: 1a}
  - {end-turn: none, discard: {red: [floor-it]}, illegal: last-turn}
  - {end-turn: none}
expect:
  cars: {red-2: {place: 6}}
  scores: {red: 85, blue: 86, green: 79}
  winner: blue
---
id: all-retired
title: The race is over once the last car has retired
game: thunder-alley
rules: [lowest-position]
cars: {red-1: 30a, blue-1: 25a}
steps:
  - {retire: red-1}
  - {retire: blue-1}
  - {end-turn: none, pit: [blue-1], illegal: last-turn}
  - {end-turn: none}
expect:
  scores: {blue: 46, red: 42}
  winner: blue
---
id: last-car-blows-up
title: An event that retires the last car ends the race, with no restart
game: thunder-alley
rules: [event-retires]
cars: {red-1: {at: 30a, wear: [engine]}, blue-1: {status: retired}}
steps:
  - {end-turn: blown-engine, pit: [red-1], illegal: last-turn}
  - {end-turn: blown-engine}
expect:
  cars: {red-1: {status: retired, place: 1, points: 48}}
  winner: red
---
id: season-newcomer
title: A team's first race of the season is its whole total
game: thunder-alley
rules: [season]
cars: {red-1: {at: 48a, lap: 3}, blue-1: {at: 40a, lap: 3}}
season: {totals: {red: 42}}
steps:
  - {activate: red-1, card: charge, path: 1a}
  - {end-turn: none}
expect:
  totals: {red: 90, blue: 42}
---
id: joined-late
title: Cars that have already finished keep the best places
game: thunder-alley
rules: [finish]
cars:
  green-1: {status: finished, place: 1, led: 1}
  blue-1: {status: finished}
  red-1: {at: 48a, lap: 3, status: racing}
  pink-1: {at: 47c, lap: 2}
steps:
  - {activate: pink-1, card: clean-air, path: 48c 1c, illegal: spend-all}
  - {activate: red-1, card: charge, path: 1a}
expect:
  cars: {blue-1: {place: 2}, red-1: {place: 3, led: 0}, pink-1: {at: 47c, lap: 2}}
---
id: line-runs-on
title: With line-runs-on, towed cars go on after the active car has finished
game: thunder-alley
rules: [line-runs-on]
options: [line-runs-on]
cars: {red-1: {at: 48b, lap: 3}, red-2: {at: 47b, lap: 3}, blue-1: {at: 46b, lap: 2}}
steps:
  - {activate: red-1, card: riding-the-draft, path: 1b}
expect:
  cars: {red-1: {place: 1}, red-2: {status: finished, place: 2}, blue-1: {at: 2b, lap: 3, status: racing}}
---
id: followers-run-on
title: With line-runs-on, followers go straight on only as far as the MP reach
game: thunder-alley
rules: [line-runs-on]
options: [line-runs-on]
cars: {red-1: {at: 44b, lap: 3}, red-2: {at: 43b, lap: 3}, blue-1: {at: 42b, lap: 3}}
steps:
  - {activate: red-1, card: making-a-move, path: 45b 46b 47b 48b 1b 1a, illegal: line-runs-on}
  - {activate: red-1, card: making-a-move, path: 45b 46b 47b 48b 1b 2b}
expect:
  cars: {red-1: {place: 1}, red-2: {place: 2}, blue-1: {at: 48b, status: racing}}
---
id: season-tie
title: Level on points, the team with more wins is ahead
note: Red scores 46 + 1 + 1 and blue 42, so both reach 138. Red has now won one race, and blue two.
game: thunder-alley
rules: [season-tie]
cars: {red-1: {at: 48a, lap: 3}, blue-1: {at: 46b, lap: 3}}
season: {totals: {blue: 96, red: 90}, wins: {blue: 2}}
steps:
  - {activate: red-1, card: clean-air, path: 1a}
  - {end-turn: none}
expect: {totals: {red: 138, blue: 138}, standings: blue red}
---
id: season-tie-last-race
title: Level on points and wins, the last race decides
game: thunder-alley
rules: [season-tie]
cars: {red-1: {at: 48a, lap: 3}, blue-1: {at: 46b, lap: 3}}
season: {totals: {blue: 48, red: 42}, wins: {blue: 1}}
steps:
  - {activate: red-1, card: clean-air, path: 1a}
  - {end-turn: none}
expect: {totals: {red: 90, blue: 90}, standings: red blue}
---
id: per-turn-led
title: A league gives a point for every turn led
note: Red takes 46, 1 for leading and 2 for its markers, the winner's included. Blue takes 42, 1, 1 for the most, and 4.
game: thunder-alley
rules: [per-turn-led]
cars: {red-1: {at: 48a, lap: 3, led: 1}, blue-1: {at: 46b, lap: 3, led: 4}}
season: {per-turn-led: 1}
steps:
  - {activate: red-1, card: clean-air, path: 1a}
  - {end-turn: none}
expect:
  scores: {red: 49, blue: 48}
---
id: drop-worst
title: A league drops each team's worst result
note: Red keeps 42 and this race's 48. Blue's worst is this race's 42, so its total stays as it was.
game: thunder-alley
rules: [drop-worst]
cars: {red-1: {at: 48a, lap: 3}, blue-1: {at: 46b, lap: 3}}
season:
  drop-worst: 1
  results: {blue: [48, 48], red: [37, 42]}
steps:
  - {activate: red-1, card: clean-air, path: 1a}
  - {end-turn: none}
expect:
  totals: {red: 90, blue: 96}
