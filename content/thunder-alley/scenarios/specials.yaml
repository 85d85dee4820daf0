# The Race cards' specials.
id: free-sideways
title: Rubbin' is Racin' changes lanes for free
game: thunder-alley
rules: [free-sideways]
cars: {red-1: 23a}
steps:
  - {activate: red-1, card: rubbin-is-racin, path: 23b 23c 24c 25c 25b 26b 27b 27a}
expect:
  cars: {red-1: {at: 27a, wear: []}}
---
id: free-shoves
title: Rubbin' is Racin' shoves for free, until the car is linked
game: thunder-alley
rules: [free-shoves]
cars: {red-1: 23a, blue-1: 23b, green-1: 26b}
steps:
  - {activate: red-1, card: rubbin-is-racin, path: 23b 24b 25b 26b 27b 27a, illegal: free-shoves}
  - {activate: red-1, card: rubbin-is-racin, path: 23b 24b 25b 26b 27b}
expect:
  cars: {red-1: 27b, blue-1: 23c, green-1: 28b}
---
id: rubbing-at-a-standstill
title: Rubbin' is Racin' works with no points at all
game: thunder-alley
rules: [free-shoves, zero-mp]
cars: {red-1: {at: 23c, wear: [tires, tires, fuel, fuel]}, blue-1: 23b}
steps:
  - {activate: red-1, card: rubbin-is-racin, path: 23b 23a}
expect:
  cars: {red-1: 23a, blue-1: 22a}
---
id: second-move
title: Teamwork must move a second car
game: thunder-alley
rules: [second-move]
cars: {red-1: 25a, red-2: 23c, blue-1: 22c}
steps:
  - {activate: red-1, card: teamwork, path: 26a 27a 28a 29a, illegal: second-move}
  - {activate: red-1, card: teamwork, path: 26a 27a 28a 29a, then: {car: red-2, path: 24c 25c 26c}}
expect:
  cars: {red-1: 29a, red-2: 26c, blue-1: 25c}
---
id: second-car
title: Teamwork's second car is not slowed, and keeps its activation
game: thunder-alley
rules: [second-car]
cars: {red-1: 24a, red-2: {at: 22c, wear: [tires, tires, fuel]}, red-3: 23p}
steps:
  - activate: red-1
    card: teamwork
    path: 25a 26a 27a 28a
    then: {car: red-3, path: 23a 24a 25a}
    illegal: second-car
  - {activate: red-1, card: teamwork, path: 25a 26a 27a 28a, then: {car: red-2, path: 23c 24c 25c}}
  - {activate: red-2, card: clean-air, path: 26c}
expect:
  cars: {red-2: {at: 26c, wear: [tires, tires, fuel]}}
---
id: second-car-again
title: Teamwork may move a car that has been activated, but not a rival or itself
game: thunder-alley
rules: [second-car]
cars: {red-1: 22a, red-2: 22c, blue-1: 22b}
steps:
  - {activate: red-2, card: clean-air, path: 23c 24c 25c 26c}
  - activate: red-1
    card: teamwork
    path: 23a 24a 25a 26a
    then: {car: blue-1, path: 23b 24b 25b}
    illegal: second-car
  - activate: red-1
    card: teamwork
    path: 23a 24a 25a 26a
    then: {car: red-1, path: 27a 28a 29a}
    illegal: second-car
  - activate: red-1
    card: teamwork
    path: 23a 24a 25a 26a
    then: {car: red-2, path: 27c 28c}
    illegal: spend-all
  - {activate: red-1, card: teamwork, path: 23a 24a 25a 26a, then: {car: red-2, path: 27c 28c 29c}}
expect:
  cars: {red-1: 26a, red-2: 29c}
---
id: teamwork-alone
title: With no team-mate on the track, Teamwork is a plain Draft card
game: thunder-alley
rules: [second-move]
cars: {red-1: 23b, red-2: 24p}
steps:
  - {activate: red-1, card: teamwork, path: 24b 25b 26b 27b}
expect:
  cars: {red-1: 27b, red-2: 24p}
---
id: no-sideways
title: Riding the Draft forbids lane changes, but not forks
game: thunder-alley
rules: [no-sideways]
cars: {red-1: 10b}
steps:
  - {activate: red-1, card: riding-the-draft, path: 10a 11a 12a 13a, illegal: no-sideways}
  - {activate: red-1, card: riding-the-draft, path: 11b 12b 13a 14a}
expect:
  cars: {red-1: 14a}
---
id: chasing-the-race
title: Chasing the Race stays in lane too
game: thunder-alley
rules: [no-sideways]
cars: {red-1: 18a}
steps:
  - {activate: red-1, card: chasing-the-race, path: 19a 19b 20b 21b 22b, illegal: no-sideways}
  - {activate: red-1, card: chasing-the-race, path: 19a 20a 21b 22b 23b}
expect:
  cars: {red-1: {at: 23b, wear: [suspension]}}
---
id: jump
title: Clean Air jumps to any lane short of the next car's sector
game: thunder-alley
rules: [jump]
cars: {red-1: 21a, blue-1: 30a, green-1: 27p}
steps:
  - {activate: red-1, card: clean-air, path: 22a 23a 24a 25a, jump: 30c, illegal: jump}
  - {activate: red-1, card: clean-air, path: 22a 23a 24a 25a, jump: 29c}
expect:
  cars: {red-1: 29c, blue-1: 30a}
---
id: jump-optional
title: The jump may be declined, or cut short
game: thunder-alley
rules: [jump]
cars: {red-1: 21a, red-2: 21c, blue-1: 31a}
steps:
  - {activate: red-1, card: clean-air, path: 22a 23a 24a 25a, jump: 27b}
  - {activate: red-2, card: clean-air, path: 22c 23c 24c 25c}
expect:
  cars: {red-1: 27b, red-2: 25c}
---
id: jump-not-alone
title: A car that shares its sector cannot jump
game: thunder-alley
rules: [jump]
cars: {red-1: 21a, green-1: 25c, blue-1: 30a}
steps:
  - {activate: red-1, card: clean-air, path: 22a 23a 24a 25a, jump: 29a, illegal: jump}
  - {activate: red-1, card: clean-air, path: 22a 23a 24a 24b, jump: 25b, illegal: jump}
expect:
  cars: {red-1: 21a}
---
id: jump-not-in-front
title: The first car on the track cannot jump, even with the leader on the apron
game: thunder-alley
rules: [jump]
cars: {red-1: 22a, green-1: 21c, blue-1: 30p}
steps:
  - {activate: red-1, card: clean-air, path: 23a 24a 25a 26a, jump: 29a, illegal: jump}
  - {activate: red-1, card: clean-air, path: 23a 24a 25a 26a}
expect:
  cars: {red-1: 26a}
---
id: jump-over-the-line
title: A jump over the line starts the next lap
game: thunder-alley
rules: [jump, laps]
cars: {red-1: 43a, blue-1: {at: 4a, lap: 2}}
steps:
  - {activate: red-1, card: clean-air, path: 44a 45a 46a 47a, jump: 3b}
expect:
  cars: {red-1: {at: 3b, lap: 2}}
---
id: swap
title: Working the Pack swaps its way through a run
game: thunder-alley
rules: [swap]
cars: {red-1: 22b, blue-1: 23b, green-1: 24b}
steps:
  - {activate: red-1, card: working-the-pack, path: 23b 24b 25b 26b}
expect:
  cars: {red-1: 26b, blue-1: 22b, green-1: 23b}
---
id: swap-or-shove
title: Working the Pack may still shove, and no other card may swap
game: thunder-alley
rules: [swap, forward-shove]
cars: {red-1: 22b, red-2: 23b}
steps:
  - {activate: red-1, card: dirty-air, path: 23b 24b, shove: 23b, illegal: swap}
  - {activate: red-1, card: working-the-pack, path: 23b 24b, shove: 23b}
expect:
  cars: {red-1: 24b, red-2: 23b}
---
id: slide
title: Oversteer slides the active car inward, and nobody else
game: thunder-alley
rules: [slide]
cars: {red-1: 22b, blue-1: 23b}
steps:
  - {activate: red-1, card: oversteer, path: 23b 24b 25b 26b 27b}
expect:
  cars: {red-1: {at: 27a, wear: [suspension]}, blue-1: 28b}
---
id: slide-blocked
title: A slide never shoves, and never leaves the track
game: thunder-alley
rules: [slide]
cars: {red-1: 22a, blue-1: 22b, green-1: 27c}
steps:
  - {activate: red-1, card: oversteer, path: 23a 24a 25a 26a 27a}
  - {activate: blue-1, card: understeer, path: 23b 24b 25b 26b 27b}
expect:
  cars: {red-1: 27a, blue-1: 27b, green-1: 27c}
---
id: slide-always
title: A car slides with no points, and into a space that it has been in
game: thunder-alley
rules: [slide-always]
cars: {red-1: 22c, blue-1: {at: 23b, wear: [tires, tires, fuel, fuel, engine]}}
steps:
  - {activate: red-1, card: understeer, path: 23c 24c 25c 26c 26b}
  - {activate: blue-1, card: oversteer}
expect:
  cars: {red-1: 26c, blue-1: 23a}
---
id: diagonal
title: Slingshot cuts diagonally once, and its followers do too
game: thunder-alley
rules: [diagonal]
cars: {red-1: 23b, red-2: 22b, blue-1: 24b}
steps:
  - {activate: red-1, card: slingshot, path: 24a 25b 26b 27b 28b 29b 30b, illegal: diagonal}
  - {activate: red-1, card: slingshot, path: 24a 25a 26a 27a 28a 29a 30a}
expect:
  cars: {red-1: {at: 30a, wear: [tires]}, red-2: 29a, blue-1: 24b}
---
id: diagonal-needs-room
title: The diagonal step needs an empty space
game: thunder-alley
rules: [diagonal]
cars: {red-1: 23b, blue-1: 24c}
steps:
  - {activate: red-1, card: slingshot, path: 24c 25c 26c 27c 28c, illegal: diagonal}
  - {activate: red-1, card: out-in-front, path: 24a 25a 26a 27a 28a 29a 30a, illegal: steps}
expect:
  cars: {red-1: 23b}
---
id: diagonal-space
title: A fork's branch is no diagonal, but the space beside it is
game: thunder-alley
rules: [diagonal-space, diagonal]
cars: {red-1: 19a}
steps:
  - {activate: red-1, card: slingshot, path: 20a 21a 22c 23c 24c 25c 26c, illegal: diagonal-space}
  - {activate: red-1, card: slingshot, path: 20a 21b 22c 23c 24c 25c 26c}
expect:
  cars: {red-1: 26c}
---
id: diagonal-at-a-merge
title: Slingshot can cut from the outside lane to the inside of a corner
game: thunder-alley
rules: [diagonal]
cars: {red-1: 11c}
steps:
  - {activate: red-1, card: slingshot, path: 12c 13a 14a 15a 16a 17a 18a}
expect:
  cars: {red-1: 18a}
---
id: one-side
title: Outside Line goes only outward, and takes the outer branch
game: thunder-alley
rules: [one-side]
cars: {red-1: 18a}
steps:
  - {activate: red-1, card: outside-line, path: 19a 20a 21a 22a 23a 24a 25a, illegal: one-side}
  - {activate: red-1, card: outside-line, path: 19a 20a 21b 21a 22a 23a 24a, illegal: one-side}
  - {activate: red-1, card: outside-line, path: 19a 20a 21b 21c 22c 23c 24c}
expect:
  cars: {red-1: {at: 24c, wear: [tires]}}
---
id: one-side-line
title: Inside Line holds the whole line to the inner branch
game: thunder-alley
rules: [one-side-line]
cars: {red-1: 5b, blue-1: 6b}
steps:
  - {activate: red-1, card: inside-line, path: 5c 6c 7c 8c 9c 10c 11c, illegal: one-side}
  - {activate: red-1, card: inside-line, path: 6b 7b 8b 9b 10b 11b 12b, through: 13b, illegal: one-side-line}
  - {activate: red-1, card: inside-line, path: 6b 7b 8b 9b 10b 11b 12b}
expect:
  cars: {red-1: 12b, blue-1: 13a}
---
id: one-side-rear
title: Inside Line may take the outer branch behind
game: thunder-alley
rules: [rear-branch]
cars: {red-1: 13a, red-2: 12b}
steps:
  - {activate: red-1, card: inside-line, path: 14a 15a 16a 17a 18a 19a 20a, through: 12b}
expect:
  cars: {red-1: 20a, red-2: 19a}
---
id: swap-at-the-line
title: A car swapped back over the line has it to cross again
game: thunder-alley
rules: [swap, back-over-the-line]
cars: {red-1: 47a, blue-1: 48a, green-1: {at: 1a, lap: 2}}
steps:
  - {activate: red-1, card: working-the-pack, path: 48a 1a 2a 3a}
expect:
  cars: {red-1: {at: 3a, lap: 2}, blue-1: {at: 47a, lap: 1}, green-1: {at: 48a, lap: 1}}
---
id: shortest-jump
title: A jump goes at least one sector, and only Clean Air has one
game: thunder-alley
rules: [jump]
cars: {red-1: 22a, blue-1: 28a}
steps:
  - {activate: red-1, card: working-the-pack, path: 23a 24a 25a 26a, jump: 27c, illegal: jump}
  - {activate: red-1, card: clean-air, path: 23a 24a 25a 26a, jump: 26c, illegal: jump}
  - {activate: red-1, card: clean-air, path: 23a 24a 25a 26a, jump: 27c}
expect:
  cars: {red-1: 27c}
---
id: only-team-mate
title: Teamwork moves the only team-mate in full, even one that is worn out
game: thunder-alley
rules: [second-move, second-car]
cars: {red-1: 22a, red-2: {at: 5a, wear: [tires, tires, fuel, fuel, engine, engine]}, blue-1: 30c}
steps:
  - {activate: red-1, card: teamwork, path: 23a 24a 25a 26a, then: {path: 6a 7a 8a 9a}, illegal: spend-all}
  - {activate: red-1, card: teamwork, path: 23a 24a 25a 26a, then: {path: 6a 7a 8a}}
  - {activate: blue-1, card: teamwork, path: 31c 32c 33c 34c, then: {path: 35c}, illegal: second-car}
expect:
  cars: {red-1: 26a, red-2: {at: 8a, status: racing}}
---
id: outside-line-pushes
title: Outside Line sends the car that it pushes down the outer branch
game: thunder-alley
rules: [one-side-line]
cars: {red-1: 5b, blue-1: 6b}
steps:
  - {activate: red-1, card: outside-line, path: 6b 7b 8b 9b 10b 11b 12b, through: 13a, illegal: one-side-line}
  - {activate: red-1, card: outside-line, path: 6b 7b 8b 9b 10b 11b 12b}
expect:
  cars: {red-1: 12b, blue-1: 13b}
---
id: no-second-move
title: No other card moves a team-mate
game: thunder-alley
rules: [second-move]
cars: {red-1: 22a, red-2: 5a}
steps:
  - {activate: red-1, card: clean-air, path: 23a 24a 25a 26a, then: {path: 6a 7a 8a}, illegal: second-move}
expect:
  cars: {red-1: 22a, red-2: 5a}
