# Rivals. A rival's step needs only the car and the card that is turned up.
id: rival-levels
title: An easy rival is brisk until the run-in, and then fades
game: thunder-alley
rules: [rival-levels]
rivals: [blue]
level: easy
pace: {mp: 2, run-in: {sector: 23, mp: -5}}
cars: {blue-1: {at: 23c, lap: 3}, blue-2: {at: 22a, lap: 3}}
steps:
  - {activate: blue-1, card: watch-the-gauge}
  - {activate: blue-2, card: watch-the-gauge}
expect:
  cars: {blue-1: 24c, blue-2: 30a}
---
title: There is no run-in before the last lap
game: thunder-alley
rivals: [blue]
pace: {mp: 2, run-in: {sector: 23, mp: -5}}
cars: {blue-1: {at: 23c, lap: 2}}
steps:
  - {activate: blue-1, card: watch-the-gauge}
expect:
  cars: {blue-1: 31c}
---
title: In a race that records no pace, an easy rival drives three MP less than its card
game: thunder-alley
rules: [rival-levels]
rivals: [blue]
level: easy
cars: {blue-1: 23b, red-1: 22b}
steps:
  - {activate: blue-1, card: watch-the-gauge}
expect:
  cars: {blue-1: {at: 26b, wear: [fuel]}, red-1: 25b}
---
id: rival-hard
title: A hard rival drives faster than its card, but not out of the pits
game: thunder-alley
rules: [rival-levels, pit-exit]
rivals: [blue]
level: hard
cars: {blue-1: 26c, blue-2: 23p}
steps:
  - {activate: blue-1, card: dirty-air}
  - {activate: blue-2, card: charge}
expect:
  cars: {blue-1: 33c, blue-2: {at: 25a, wear: []}}
---
id: rival-grid
title: A rival places its cars in the order of their numbers
game: thunder-alley
rules: [rival-grid]
rivals: [blue]
cars: {red-1: {}, red-2: {}, blue-1: {}, blue-2: {}}
steps:
  - {grid: [blue-1, red-2], team-bar: [blue, red]}
expect:
  order: [blue-1, red-2, red-1, blue-2]
---
id: rival-grid-refused
title: A rival cannot start with its second car
game: thunder-alley
rivals: [blue]
cars: {red-1: {}, red-2: {}, blue-1: {}, blue-2: {}}
steps:
  - {grid: [blue-2, red-2], team-bar: [blue, red], illegal: rival-grid}
---
id: rival-car
title: A rival activates its cars from the front
game: thunder-alley
rules: [rival-car]
rivals: [blue]
cars: {blue-1: 22a, blue-2: 24b, blue-3: 23c, blue-4: {status: retired}}
steps:
  - {activate: blue-2, card: riding-the-draft}
  - {activate: blue-1, card: riding-the-draft, illegal: rival-car}
  - {activate: blue-4, illegal: rival-car}
  - {activate: blue-3, card: riding-the-draft}
expect:
  cars: {blue-1: 22a, blue-2: 27b, blue-3: 26c}
---
id: rival-card
title: A rival ignores the special on its card
game: thunder-alley
rules: [rival-card]
rivals: [blue]
cars: {blue-1: 24b, blue-2: 22c, red-1: 33a}
steps:
  - {activate: blue-1, card: oversteer}
  - {activate: blue-2, card: clean-air, jump: 27a, illegal: rival-card}
  - {retire: blue-2, illegal: rival-card}
expect:
  cars: {blue-1: {at: 28b, wear: [suspension]}}
---
id: rival-steps
title: A blocked rival pulls out to the inside if that lane is clear
game: thunder-alley
rules: [rival-steps]
rivals: [blue]
cars: {blue-1: 23b, red-1: 25b}
steps:
  - {activate: blue-1, card: dirty-air}
expect:
  cars: {blue-1: 27a, red-1: 25b}
---
id: rival-outside
title: With the inside lane blocked too, a rival goes round the outside
game: thunder-alley
rules: [rival-steps]
rivals: [blue]
cars: {blue-1: 23b, red-1: 24b, red-2: 24a}
steps:
  - {activate: blue-1, card: dirty-air, path: 23a 23b 23c 24c 25c, illegal: rival-steps}
  - {activate: blue-1, card: dirty-air, path: 23c 24c 25c 26c 27c}
expect:
  cars: {blue-1: 27c}
---
id: rival-shoves
title: With no clear lane beside it, a rival shoves, and then bumps
game: thunder-alley
rules: [rival-steps, forward-shove, bump]
rivals: [blue]
cars: {blue-1: 14a, red-1: 15a, red-2: 15b}
steps:
  - {activate: blue-1, card: dirty-air}
expect:
  cars: {blue-1: 15a, red-1: 16a, red-2: 15b}
---
id: rival-drafts
title: With Draft, a rival pushes the car ahead instead of going round it
game: thunder-alley
rules: [rival-steps, linked]
rivals: [blue]
cars: {blue-1: 23b, red-1: 25b}
steps:
  - {activate: blue-1, card: watch-the-gauge}
expect:
  cars: {blue-1: 28b, red-1: 29b}
---
id: rival-pit-exit
title: A rival shoves its way out of the pits
game: thunder-alley
rules: [rival-steps, sideways-shove]
rivals: [blue]
cars: {blue-1: 24p, red-1: 24a}
steps:
  - {activate: blue-1, card: floor-it}
expect:
  cars: {blue-1: 26a, red-1: 24b}
---
id: rival-forks
title: At a fork a rival takes the empty branch
game: thunder-alley
rules: [rival-forks]
rivals: [blue]
cars: {blue-1: 11b, red-1: 13a}
steps:
  - {activate: blue-1, card: staying-with-the-pack}
expect:
  cars: {blue-1: 16b, red-1: 13a}
---
id: rival-line-fork
title: The front of a rival's line takes the inside of two empty branches
game: thunder-alley
rules: [rival-forks]
rivals: [blue]
cars: {blue-1: 18b, red-1: 19b, red-2: 20b}
steps:
  - {activate: blue-1, card: riding-the-draft, through: 21c, illegal: rival-forks}
  - {activate: blue-1, card: riding-the-draft}
expect:
  cars: {blue-1: 21b, red-1: 22b, red-2: 23b}
---
id: rival-rear-fork
title: Of two cars behind a fork, the inside one follows a rival
game: thunder-alley
rules: [rival-forks]
rivals: [blue]
cars: {blue-1: 13b, red-1: 12b, red-2: 12c}
steps:
  - {activate: blue-1, card: making-a-move}
expect:
  cars: {blue-1: 18b, red-1: 17b, red-2: 12c}
---
id: rival-wear
title: Wear does not slow a rival, and its card leaves no permanent marker
game: thunder-alley
rules: [rival-wear]
rivals: [blue]
cars: {blue-1: {at: 22b, wear: [tires, fuel, serious-body]}}
steps:
  - {activate: blue-1, card: floor-it}
expect:
  cars: {blue-1: {at: 29b, wear: [tires, fuel, serious-body]}}
---
id: rival-worn-out
title: A rival's car with six markers retires, and turns up no card
game: thunder-alley
rules: [worn-out]
rivals: [blue]
cars: {blue-1: {at: 22b, wear: [tires, fuel, engine, engine, serious-body, serious-body]}, red-1: 24a}
steps:
  - {activate: blue-1, card: charge, illegal: worn-out}
  - {activate: blue-1}
expect:
  cars: {blue-1: {status: retired}}
---
id: rival-picks
title: A rival picks the best placed of its cars that qualify
game: thunder-alley
rules: [rival-picks]
rivals: [blue]
cars: {blue-1: {at: 23a, wear: [tires]}, blue-2: {at: 25b, wear: [tires]}, blue-3: 27a}
steps:
  - {end-turn: overcast}
  - {end-turn: sun-on-the-track, choose: [blue-1], illegal: rival-picks}
expect:
  cars: {blue-1: {wear: [tires]}, blue-2: {wear: []}}
---
id: rival-pits
title: A rival pits with two temporary markers
game: thunder-alley
rules: [rival-pits]
rivals: [blue]
cars: {blue-1: {at: 30a, wear: [tires, fuel]}, blue-2: {at: 28b, wear: [tires, engine, engine]}}
steps:
  - {end-turn: none}
  - {end-turn: none, pit: [blue-2], illegal: rival-pits}
expect:
  cars: {blue-1: {at: 25p, wear: []}, blue-2: 28b}
---
id: rival-pits-yellow
title: Under yellow a rival pits after the line-up, like any team
game: thunder-alley
rules: [rival-pits]
rivals: [blue]
cars: {blue-1: {at: 30a, wear: [tires, fuel]}, blue-2: {at: 28b, wear: [tires]}, red-1: 26a}
steps:
  - {end-turn: debris-caution}
expect:
  order: [red-1, blue-2, blue-1]
  cars: {blue-1: {wear: []}, blue-2: {wear: [tires]}}
---
id: rival-stays-out
title: A rival does not pit into being lapped
game: thunder-alley
rules: [rival-pits]
rivals: [blue]
cars:
  red-1: {at: 24a, lap: 2}
  blue-1: {at: 29b, wear: [tires, tires, fuel]}
  blue-2: {at: 30c, wear: [tires, tires, fuel]}
steps:
  - {end-turn: none}
expect:
  cars: {blue-1: {at: 29b, status: racing}, blue-2: {at: 25p, status: racing}}
