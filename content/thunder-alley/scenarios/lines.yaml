# Draft, Pursuit and Lead, and forks.
id: draft
title: Draft takes the cars ahead and behind
game: thunder-alley
rules: [draft, linked]
cars: {red-1: 23b, blue-1: 24b, green-1: 22b, pink-1: 23a}
steps:
  - {activate: red-1, card: riding-the-draft, path: 24b 25b 26b 27b}
expect:
  cars: {red-1: 27b, blue-1: 28b, green-1: 26b, pink-1: 23a}
---
id: pursuit
title: Pursuit takes only the cars ahead
game: thunder-alley
rules: [pursuit]
cars: {red-1: 23b, blue-1: 24b, green-1: 22b}
steps:
  - {activate: red-1, card: staying-with-the-pack, path: 24b 25b 26b 27b 28b 29b}
expect:
  cars: {red-1: {at: 29b, wear: [fuel]}, blue-1: {at: 30b, wear: []}, green-1: 22b}
---
id: pursuit-stays-free
title: A car behind does not link a Pursuit car
game: thunder-alley
rules: [linking]
cars: {red-1: 23b, green-1: 22b, blue-1: 23c}
steps:
  - {activate: red-1, card: fast-pace, path: 24b 24c 24b, illegal: no-return}
  - {activate: red-1, card: fast-pace, path: 24b 24c 25c 25b 26b 27b 28b 29b}
expect:
  cars: {red-1: {at: 29b, wear: [tires]}, green-1: 22b, blue-1: 23c}
---
id: linking
title: Before its first forward step a car may change to another run
game: thunder-alley
rules: [linking, draft]
cars: {red-1: 23b, green-1: 22b, blue-1: 24b, red-2: 22a}
steps:
  - {activate: red-1, card: watch-the-gauge, path: 23a 24a 25a 26a 27a 28a}
expect:
  cars: {red-1: 28a, red-2: 27a, green-1: 22b, blue-1: 24b}
---
id: shove-into-a-run
title: A Draft car may shove its way into a run before it links
game: thunder-alley
rules: [sideways-shove, draft]
cars: {red-1: 23a, blue-1: 23b, green-1: 22b, pink-1: 24b}
steps:
  - {activate: red-1, card: watch-the-gauge, path: 23b 24b 25b 26b 27b}
expect:
  cars: {red-1: 27b, green-1: 26b, pink-1: 28b, blue-1: 23c}
---
id: linked
title: A lone car that pulls in behind another is linked, and stays in lane
game: thunder-alley
rules: [linking, linked]
cars: {red-1: 22b, blue-1: 25b}
steps:
  - {activate: red-1, card: watch-the-gauge, path: 23b 24b 24c 25c 26c 27c, illegal: linked}
  - {activate: red-1, card: watch-the-gauge, path: 23b 24b 25b 26b 27b 28b}
expect:
  cars: {red-1: 28b, blue-1: 29b}
---
id: link-from-ahead
title: A lone Draft car that pulls in ahead of another tows it
game: thunder-alley
rules: [linking, linked]
cars: {red-1: 22a, blue-1: 22b}
steps:
  - {activate: red-1, card: watch-the-gauge, path: 23a 23b 23c 24c 25c 26c, illegal: linked}
  - {activate: red-1, card: watch-the-gauge, path: 23a 23b 24b 25b 26b 27b}
expect:
  cars: {red-1: 27b, blue-1: 26b}
---
id: link-to-the-shoved
title: A car shoved in behind a Draft car is linked to it
game: thunder-alley
rules: [shove-back, linking]
cars: {red-1: 22b, blue-1: 23a}
steps:
  - {activate: red-1, card: watch-the-gauge, path: 23b 23a 24a 25a 26a}
expect:
  cars: {red-1: 26a, blue-1: 25a}
---
id: catching
title: A line picks up every car that it catches
game: thunder-alley
rules: [catching]
cars: {red-1: 22b, blue-1: 23b, green-1: 26b, pink-1: 27b}
steps:
  - {activate: red-1, card: riding-the-draft, path: 23b 24b 25b 26b}
expect:
  cars: {red-1: 26b, blue-1: 27b, green-1: 28b, pink-1: 29b}
---
id: lead
title: Followers take the Lead car's exact path
game: thunder-alley
rules: [lead]
cars: {red-1: 24b, red-2: 23b, blue-1: 22b, green-1: 26b}
steps:
  - {activate: red-1, card: making-a-move, path: 25b 25a 26a 27a 27b 28b}
expect:
  cars: {red-1: {at: 28b, wear: [fuel]}, red-2: {at: 27b, wear: []}, blue-1: 27a, green-1: 26b}
---
id: lead-nobody-joins
title: Nobody joins a Lead line later
game: thunder-alley
rules: [lead]
cars: {red-1: 23b, green-1: 22b, blue-1: 22a, pink-1: 25c}
steps:
  - {activate: red-1, card: out-in-front, path: 23a 24a 25a 26a 26b 26c 27c}
expect:
  cars: {red-1: 27c, green-1: 26c, blue-1: 22a, pink-1: 25c}
---
id: lead-shoves
title: A Lead car pays to shove the car ahead
game: thunder-alley
rules: [lead, forward-shove]
cars: {red-1: 23b, green-1: 22b, blue-1: 24b}
steps:
  - {activate: red-1, card: set-the-pace, path: 24b 25b 26b, illegal: spend-all}
  - {activate: red-1, card: set-the-pace, path: 24b 25b, bump: 26b}
expect:
  cars: {red-1: {at: 25b, wear: [transmission]}, green-1: 24b, blue-1: 26b}
---
id: shove-clear-of-followers
title: A shoved car goes forward rather than into the followers' way
game: thunder-alley
rules: [shove-clear-of-followers]
cars: {red-1: 24a, red-2: 23a, red-3: 22a, green-1: 21a, blue-1: 25a}
steps:
  - {activate: red-1, card: making-a-move, path: 24b 25b 25a 25b, illegal: no-return}
  - {activate: red-1, card: making-a-move, path: 24b 25b 25a, bump: 26a}
expect:
  cars: {red-1: 25a, red-2: 25b, red-3: 24b, green-1: 24a, blue-1: 26a}
---
id: shove-back-fork
title: A car shoved back at a fork takes the branch that no follower needs
game: thunder-alley
rules: [shove-back-fork, shove-back]
cars: {red-1: 12b, red-2: 11b, red-3: 10b, blue-1: 13b}
steps:
  - {activate: red-1, card: making-a-move, path: 13a 13b 14b 15b 16b, through: 12b, illegal: shove-back-fork}
  - {activate: red-1, card: making-a-move, path: 13a 13b 14b 15b 16b}
expect:
  cars: {red-1: 16b, red-2: 15b, red-3: 14b, blue-1: 12c}
---
id: shove-behind-followers
title: A shoved car may drop into the space that the last follower leaves
game: thunder-alley
rules: [shove-back]
cars: {red-1: 24a, red-2: 23a, red-3: 22a, blue-1: 25a}
steps:
  - {activate: red-1, card: making-a-move, path: 24b 25b 25a 26a 27a}
expect:
  cars: {red-1: 27a, red-2: 26a, red-3: 25a, blue-1: 24a}
---
id: push-clear-of-followers
title: A shoved car goes forward if it would push another into the followers' way
game: thunder-alley
rules: [shove-clear-of-followers]
cars:
  red-1: 25a
  red-2: 24a
  red-3: 23a
  green-1: 22a
  green-2: 21a
  blue-1: 26a
  pink-1: 27a
steps:
  - {activate: red-1, card: follow-the-leader, path: 25b 26b 27b 27a 28a}
expect:
  cars:
    red-1: {at: 28a, wear: [engine]}
    red-2: 27a
    red-3: 27b
    green-1: 26b
    green-2: 25b
    blue-1: 26a
    pink-1: 29a
---
id: forks
title: The whole line takes one branch, and it may be the empty one
game: thunder-alley
rules: [forks]
cars: {red-1: 10b, blue-1: 11b, green-1: 14b}
steps:
  - {activate: red-1, card: riding-the-draft, path: 11b 12b 13a 14a, through: 13b, illegal: forks}
  - {activate: red-1, card: riding-the-draft, path: 11b 12b 13a 14a}
expect:
  cars: {red-1: 14a, blue-1: 15a, green-1: 14b}
---
id: fork-out-of-reach
title: The active player steers the front of the line at a fork
game: thunder-alley
rules: [forks, catching]
cars: {red-1: 7b, blue-1: 8b, green-1: 9b, pink-1: 10b, yellow-1: 13b}
steps:
  - {activate: red-1, card: riding-the-draft, path: 8b 9b 10b 11b, through: 13b}
expect:
  cars: {red-1: 11b, blue-1: 12b, green-1: 13b, pink-1: 14b, yellow-1: 15b}
---
id: fork-link
title: One empty branch keeps a car from being linked
game: thunder-alley
rules: [fork-link]
cars: {red-1: 11b, blue-1: 13b}
steps:
  - {activate: red-1, card: staying-with-the-pack, path: 12b 13a 14a 14b 15b 16b}
expect:
  cars: {red-1: 16b, blue-1: 13b}
---
id: fork-full
title: A car is linked when both branches hold a car
game: thunder-alley
rules: [linking, linked]
cars: {red-1: 11b, blue-1: 13a, green-1: 13b}
steps:
  - {activate: red-1, card: staying-with-the-pack, path: 12b 12c 13b 14b 15b 16b, illegal: linked}
  - {activate: red-1, card: staying-with-the-pack, path: 12b 13b 14b 15b 16b 17b}
expect:
  cars: {red-1: 17b, green-1: 18b, blue-1: 13a}
---
id: rear-branch
title: A line picks one rear branch as it forms
game: thunder-alley
rules: [rear-branch]
cars: {red-1: 13a, red-2: 12b, red-3: 11b, blue-1: 12a}
steps:
  - {activate: red-1, card: riding-the-draft, path: 14a 15a 16a 17a, through: 12b}
expect:
  cars: {red-1: 17a, red-2: 16a, red-3: 15a, blue-1: 12a}
---
id: rear-branch-once
title: A line does not pick up cars at the merges that it passes
game: thunder-alley
rules: [draft]
cars: {red-1: 11a, blue-1: 12a, green-1: 12b}
steps:
  - {activate: red-1, card: riding-the-draft, path: 12a 13a 14a 15a}
expect:
  cars: {red-1: 15a, blue-1: 16a, green-1: 12b}
---
id: merge-ahead
title: A lone Draft car that merges ahead of another may tow it or leave it
game: thunder-alley
rules: [fork-link, rear-branch]
cars: {red-1: 12a, blue-1: 12b, red-2: 12c}
steps:
  - activate: red-1
    card: riding-the-draft
    path: 13a 14a 15a 16a
    through: 12a
    expect: {cars: {red-1: 16a, blue-1: 12b}}
  - {activate: red-2, card: riding-the-draft, path: 13b 14b 15b 16b, through: 12b}
expect:
  cars: {red-2: 16b, blue-1: 15b}
---
id: lead-at-a-fork
title: A Lead car picks the branch that follows it
game: thunder-alley
rules: [rear-branch, lead]
cars: {red-1: 21b, red-2: 20b, blue-1: 20a}
steps:
  - {activate: red-1, card: making-a-move, path: 22b 23b 24b 25b 26b 26a, through: 20b}
expect:
  cars: {red-1: 26a, red-2: 26b, blue-1: 20a}
---
id: shove-beside-long-line
title: Every follower's next space is kept clear, not just the last one's
game: thunder-alley
rules: [shove-clear-of-followers]
cars: {red-1: 24a, red-2: 23a, red-3: 22a, green-1: 21a, green-2: 20a, blue-1: 25a}
steps:
  - {activate: red-1, card: making-a-move, path: 24b 25b 25a, bump: 26a}
expect:
  cars: {red-1: 25a, red-2: 25b, red-3: 24b, green-1: 24a, green-2: 23a, blue-1: 26a}
---
id: merge-on-last-step
title: A car that ends its move at a merge has no rear branch to pick
game: thunder-alley
rules: [linking]
cars: {red-1: 9a, blue-1: 12b}
steps:
  - {activate: red-1, card: riding-the-draft, path: 10a 11a 12a 13a}
expect:
  cars: {red-1: 13a, blue-1: 12b}
---
id: shoved-then-towed
title: A Draft car shoves a rival back through a merge, and then picks it up
game: thunder-alley
rules: [shove-back, rear-branch]
cars: {red-1: 13a, blue-1: 13b}
steps:
  - {activate: red-1, card: watch-the-gauge, path: 13b 14b 15b 16b 17b, through: 12c 12c}
expect:
  cars: {red-1: 17b, blue-1: 16b}
