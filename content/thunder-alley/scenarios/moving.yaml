# Steps, shoves and bumps.
id: spend-all
title: A car spends all of its points, no more and no fewer
game: thunder-alley
rules: [spend-all, solo, activation, card-wear]
cars: {red-1: 22b}
steps:
  - {activate: red-1, card: dirty-air, path: 23b 24b 25b 26b 27b, illegal: spend-all}
  - {activate: red-1, card: dirty-air, path: 23b 24b 25b 26b 27b 28b 29b, illegal: spend-all}
  - {activate: red-1, card: dirty-air, path: 23b 24b 25b 26b 27b 28b}
expect:
  cars: {red-1: {at: 28b, wear: [fuel]}}
---
id: activation
title: A card gives its speed in points, and its marker afterwards
game: thunder-alley
rules: [activation, card-wear, solo]
cars: {red-1: 22b, blue-1: 25b}
steps:
  - {activate: red-1, card: dirty-air, path: 23b 24b 24a 25a 26a 27a}
expect:
  cars: {red-1: {at: 27a, wear: [fuel]}, blue-1: {at: 25b, wear: []}}
---
id: solo
title: A Solo car leaves its neighbours behind, and changes lanes as it likes
game: thunder-alley
rules: [solo]
cars: {red-1: 23b, green-1: 22b, blue-1: 24b}
steps:
  - {activate: red-1, card: charge, path: 23c 24c 25c 25b 25a 26a 27a}
expect:
  cars: {red-1: {at: 27a, wear: [tires]}, green-1: 22b, blue-1: 24b}
---
id: steps
title: A diagonal or backward step is refused
game: thunder-alley
rules: [steps]
cars: {red-1: 23b}
steps:
  - {activate: red-1, card: clean-air, path: 24a 25a 26a 27a, illegal: steps}
  - {activate: red-1, card: clean-air, path: 22b 22a 23a 24a, illegal: steps}
  - {activate: red-1, card: clean-air, path: 24b 24a 25a 26a}
expect:
  cars: {red-1: 26a}
---
id: no-skipping
title: A path leaves out no space
game: thunder-alley
rules: [steps]
cars: {red-1: 23a}
steps:
  - {activate: red-1, card: clean-air, path: 25a 26a 27a 28a, illegal: steps}
  - {activate: red-1, card: clean-air, path: 23c 24c 25c 26c, illegal: steps}
expect:
  cars: {red-1: 23a}
---
id: lane-ends
title: The outside lane merges into the corner's outer lane
game: thunder-alley
rules: [steps]
cars: {red-1: 11c}
steps:
  - {activate: red-1, card: clean-air, path: 12c 13c 14c 15c, illegal: steps}
  - {activate: red-1, card: clean-air, path: 12c 13a 14a 15a, illegal: steps}
  - {activate: red-1, card: clean-air, path: 12c 13b 14b 15b}
expect:
  cars: {red-1: 15b}
---
id: apron
title: The apron is no overtaking lane
game: thunder-alley
rules: [apron]
cars: {red-1: 23a, blue-1: 24a}
steps:
  - {activate: red-1, card: clean-air, path: 23p 24p 25p 25a, illegal: apron}
  - {activate: red-1, card: clean-air, path: 23b 24b 25b 25a}
expect:
  cars: {red-1: 25a, blue-1: 24a}
---
id: no-return
title: Points cannot be burnt by weaving on the spot
game: thunder-alley
rules: [no-return, no-return-to-start]
cars: {red-1: 23b}
steps:
  - {activate: red-1, card: clean-air, path: 24b 24c 24b 25b, illegal: no-return}
  - {activate: red-1, card: clean-air, path: 23c 23b 24b 25b, illegal: no-return-to-start}
  - {activate: red-1, card: clean-air, path: 23c 24c 24b 25b}
expect:
  cars: {red-1: 25b}
---
id: sideways-shove
title: A sideways shove costs two points and moves the car one lane
game: thunder-alley
rules: [sideways-shove]
cars: {red-1: 24a, blue-1: 24b}
steps:
  - {activate: red-1, card: clean-air, path: 24b 25b 26b 27b, illegal: spend-all}
  - {activate: red-1, card: clean-air, path: 24b 25b 26b}
expect:
  cars: {red-1: 26b, blue-1: 24c}
---
id: shove-back
title: A shove passes along the row, and the car at the wall drops back
game: thunder-alley
rules: [sideways-shove, shove-back]
cars: {red-1: 25a, blue-1: 25b, green-1: 25c, pink-1: 24c, yellow-1: 22c}
steps:
  - {activate: red-1, card: clean-air, path: 25b 26b 27b}
expect:
  cars: {red-1: 27b, blue-1: 25c, green-1: 24c, pink-1: 23c, yellow-1: 22c}
---
id: shove-twice
title: The same car can be shoved twice
game: thunder-alley
rules: [shove-back]
cars: {red-1: 24c, blue-1: 24b}
steps:
  - {activate: red-1, card: dirty-air, path: 24b 24a 25a 26a}
expect:
  cars: {red-1: 26a, blue-1: 23a}
---
id: shove-back-at-a-fork
title: A car shoved back at a fork goes where the active player says
game: thunder-alley
rules: [shove-back, forks]
cars: {red-1: 13a, blue-1: 13b, green-1: 12c}
steps:
  - {activate: red-1, card: clean-air, path: 13b 14b 15b, through: 12a, illegal: forks}
  - {activate: red-1, card: clean-air, path: 13b 14b 15b, through: 12c}
expect:
  cars: {red-1: 15b, blue-1: 12c, green-1: 11c}
---
id: back-over-the-line
title: A car shoved back over the line must cross it again
game: thunder-alley
rules: [back-over-the-line, laps]
cars: {red-1: {at: 1b, lap: 2}, blue-1: {at: 1a, lap: 2}}
steps:
  - activate: red-1
    card: clean-air
    path: 1a 2a 3a
    expect: {cars: {blue-1: {at: 48a, lap: 1}}}
  - {activate: blue-1, card: clean-air, path: 48b 1b 2b 3b}
expect:
  cars: {red-1: {at: 3a, lap: 2}, blue-1: {at: 3b, lap: 2}}
---
id: forward-shove
title: A forward shove moves the whole run for three points
game: thunder-alley
rules: [forward-shove]
cars: {red-1: 22b, blue-1: 23b, green-1: 24b, pink-1: 26b}
steps:
  - {activate: red-1, card: dirty-air, path: 23b 24b 25b, illegal: spend-all}
  - {activate: red-1, card: dirty-air, path: 23b 24b}
expect:
  cars: {red-1: 24b, blue-1: 25b, green-1: 26b, pink-1: 27b}
---
id: shove-at-a-fork
title: A car shoved forward at a fork may take the other branch
game: thunder-alley
rules: [forward-shove, forks]
cars: {red-1: 11b, blue-1: 12b}
steps:
  - {activate: red-1, card: dirty-air, path: 12b 13a 14a 15a, through: 13b}
expect:
  cars: {red-1: 15a, blue-1: 13b}
---
id: bump
title: The last points may be spent against a car that they cannot shove
game: thunder-alley
rules: [bump]
cars: {red-1: 22b, blue-1: 25b}
steps:
  - {activate: red-1, card: dirty-air, path: 23b 24b, bump: 25b, illegal: bump}
  - {activate: red-1, card: clean-air, path: 23b 24b, bump: 25b}
expect:
  cars: {red-1: 24b, blue-1: 25b}
---
id: bump-sideways
title: One point bumps sideways, but two must shove
game: thunder-alley
rules: [bump]
cars: {red-1: 22a, blue-1: 24b, green-1: 25b}
steps:
  - {activate: red-1, card: clean-air, path: 23a 24a, bump: 24b, illegal: bump}
  - {activate: red-1, card: clean-air, path: 23a 24a 25a, bump: 26a, illegal: bump}
  - {activate: red-1, card: clean-air, path: 23a 24a 25a, bump: 25b}
expect:
  cars: {red-1: 25a, blue-1: 24b, green-1: 25b}
---
id: bump-needs-a-shove
title: A car bumps only where it could otherwise shove
game: thunder-alley
rules: [bump, linked, no-sideways]
cars: {red-1: 22a, blue-1: 25b, green-1: 26a}
steps:
  - {activate: red-1, card: rubbin-is-racin, path: 23a 24a 25a, bump: 26a, illegal: bump}
  - {activate: red-1, card: watch-the-gauge, path: 23a 24a 25a, bump: 25b, illegal: linked}
  - {activate: red-1, card: clean-air, path: 23a 24a 25a, bump: 26b, illegal: steps}
  - {activate: blue-1, card: riding-the-draft, path: 26b, bump: 26a, illegal: no-sideways}
  - {activate: red-1, card: clean-air, path: 22b 23b 24b 24c, bump: 25c, illegal: bump}
expect:
  cars: {red-1: 22a}
---
id: lost-mp
title: A car that is boxed in must bump
game: thunder-alley
rules: [lost-mp, bump]
cars: {red-1: 22a, blue-1: 26a, green-1: 25b}
steps:
  - {activate: red-1, card: clean-air, path: 23a 24a 25a, illegal: lost-mp}
  - {activate: red-1, card: clean-air, path: 23a 24a 25a, bump: 26a}
expect:
  cars: {red-1: 25a, blue-1: 26a, green-1: 25b}
---
id: flat-out
title: The fastest Solo cards cost permanent wear
game: thunder-alley
rules: [solo, card-wear]
cars: {red-1: 22a, blue-1: 22c}
steps:
  - {activate: red-1, card: floor-it, path: 23a 24a 25a 26a 27a 28a 29a 30a}
  - {activate: blue-1, card: top-gear, path: 23c 24c 25c 26c 27c 28c 29c 30c}
expect:
  cars: {red-1: {at: 30a, wear: [engine]}, blue-1: {at: 30c, wear: [transmission]}}
---
id: sideways-at-the-line
title: A lane change or a slide just past the line does not cross it again
game: thunder-alley
rules: [laps, slide]
cars: {red-1: 44a, blue-1: {at: 1b, lap: 2}}
steps:
  - {activate: blue-1, card: clean-air, path: 1c 2c 3c 4c}
  - {activate: red-1, card: understeer, path: 45a 46a 47a 48a 1a}
expect:
  cars: {red-1: {at: 1b, lap: 2}, blue-1: {at: 4c, lap: 2}}
---
id: shoves-at-the-line
title: Cars shoved near the line, but not over it, keep their laps
game: thunder-alley
rules: [shove-back, forward-shove]
cars: {red-1: 48b, blue-1: 48c, green-1: {at: 1c, lap: 2}}
steps:
  - {activate: red-1, card: dirty-air, path: 48c 1c, bump: 2c}
expect:
  cars: {red-1: {at: 1c, lap: 2}, blue-1: {at: 47c, lap: 1}, green-1: {at: 2c, lap: 2}}
---
id: shove-at-a-split
title: A Solo car may shove a car down one branch and take the other
game: thunder-alley
rules: [forward-shove, forks]
cars: {red-1: 19a, blue-1: 20a, green-1: 21b}
steps:
  - {activate: red-1, card: dirty-air, path: 20a 21a 22a 23a, through: 21b}
expect:
  cars: {red-1: 23a, blue-1: 21b, green-1: 22b}
