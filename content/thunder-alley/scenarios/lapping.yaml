# Lap Down markers.
id: lap-down-stays
title: A Lap Down marker stays on when the leader pits
game: thunder-alley
rules: [lap-down-stays, lapped]
cars: {red-1: {at: 22a, lap: 2}, blue-1: 28c, green-1: {at: 5a, lap: 2}}
steps:
  - {activate: red-1, card: charge, path: 23a 24a 25a 26a 27a 28a 29a, expect: {cars: {blue-1: {lap-down: true}}}}
  - {end-turn: none, pit: [red-1]}
expect:
  cars: {red-1: 24p, blue-1: {status: retired, place: 3}}
---
id: unlapped
title: A lapped car that moves ahead of the leader has its lap back
game: thunder-alley
rules: [lapped]
cars: {red-1: {at: 28a, lap: 2}, blue-1: 25c, green-1: 24b}
steps:
  - {activate: blue-1, card: riding-the-draft, path: 26c 27c 28c 29c}
  - activate: green-1
    card: riding-the-draft
    path: 25b 26b 27b 28b
    expect: {cars: {blue-1: {lap-down: false}, green-1: {lap-down: true}}}
  - {end-turn: none}
expect:
  cars: {blue-1: {at: 29c, status: racing}, green-1: {status: retired}}
---
id: pushed-clear
title: A lapped car loses its marker when another car pushes it ahead of the leader
game: thunder-alley
rules: [lapped]
cars: {red-1: {at: 28a, lap: 2}, blue-1: 26c, green-1: {at: 25c, lap: 2}}
steps:
  - {activate: green-1, card: chasing-the-race, path: 26c 27c 28c 29c 30c}
expect:
  cars: {blue-1: {at: 31c, lap-down: false}}
---
id: lapped-in-line
title: A lapped car that the leader tows gains nothing
game: thunder-alley
rules: [lapped-retire]
cars: {red-1: {at: 24b, lap: 2}, blue-1: 23b}
steps:
  - {activate: red-1, card: riding-the-draft, path: 25b 26b 27b 28b}
  - {end-turn: none}
expect:
  cars: {blue-1: {status: retired}}
---
id: leader-spins-back
title: A leader that spins back frees no lapped car
game: thunder-alley
rules: [lap-down-stays, spin]
cars: {red-1: {at: 33b, lap: 2, wear: [tires]}, blue-1: 30c}
steps:
  - {end-turn: spinout}
expect:
  cars: {red-1: 23a, blue-1: {status: retired}}
---
id: leader-retires-lapped
title: When the leader retires, a lapped car must still move to lose its marker
game: thunder-alley
rules: [lap-down-stays, lapped]
cars: {red-1: {at: 30a, lap: 2}, green-1: {at: 22a, lap: 2}, blue-1: 26c, pink-1: 26b}
steps:
  - {retire: red-1, expect: {cars: {blue-1: {lap-down: true}, pink-1: {lap-down: true}}}}
  - {activate: blue-1, card: riding-the-draft, path: 27c 28c 29c 30c}
  - {end-turn: none}
expect:
  cars: {blue-1: {status: racing}, pink-1: {status: retired, place: 3}}
---
id: marker-given
title: A yellow flag sends a car with a Lap Down marker to the back, and lifts the marker
game: thunder-alley
rules: [lap-back]
cars: {red-1: {at: 24a, lap: 2}, blue-1: {at: 28c, lap-down: true}, green-1: 26a}
steps:
  - {end-turn: debris-caution}
expect:
  order: [red-1, green-1, blue-1]
  cars: {blue-1: {at: 23a, lap: 2, lap-down: false}}
---
id: both-pit
title: A car that pits along with the leader is not lapped by its stop
game: thunder-alley
rules: [green-stop]
cars: {red-1: {at: 28a, lap: 2}, blue-1: 30b}
steps:
  - {end-turn: none, pit: [blue-1, red-1]}
expect:
  cars: {red-1: 23p, blue-1: {at: 25p, lap-down: false}}
---
id: spun-a-lap-down
title: A car that spins a lap down stays lapped when the leader then pits
game: thunder-alley
rules: [dropping-back, lap-down-stays]
cars: {red-1: {at: 26a, lap: 2}, blue-1: {at: 34b, wear: [tires]}}
steps:
  - {end-turn: spinout, pit: [red-1]}
expect:
  cars: {red-1: 21p, blue-1: {status: retired}}
---
id: leader-not-lapped
title: A lapped car that is left in the lead races on
game: thunder-alley
rules: [leader-not-lapped]
cars: {red-1: {at: 28a, lap: 2}, blue-1: 26b, green-1: 24c}
steps:
  - {retire: red-1}
  - {end-turn: none}
expect:
  cars: {blue-1: {status: racing, lap-down: false}, green-1: {status: retired, place: 2}}
---
id: lapped-by-position
title: With lapped-by-position, a lapped car survives if the leader pits behind it
game: thunder-alley
rules: [lapped-by-position]
options: [lapped-by-position]
cars: {red-1: {at: 28a, lap: 2}, blue-1: 26b}
steps:
  - {end-turn: none, pit: [red-1]}
expect:
  cars: {red-1: {at: 23p, lap: 2}, blue-1: {at: 26b, status: racing}}
---
id: shoved-a-lap-down
title: A car that is shoved back into the leader's sector is lapped
game: thunder-alley
rules: [shove-back, dropping-back]
cars: {red-1: {at: 23c, lap: 2}, blue-1: 24a, green-1: 24b}
steps:
  - {activate: green-1, card: dirty-air, path: 24a 25a 26a 27a 28a}
expect:
  cars: {blue-1: {at: 23a, lap-down: true}, green-1: {lap-down: false}}
---
id: swapped-a-lap-down
title: A car that the leader swaps with is lapped as it drops back
game: thunder-alley
rules: [swap, dropping-back]
cars: {red-1: {at: 23a, lap: 2}, blue-1: 24a}
steps:
  - {activate: red-1, card: working-the-pack, path: 24a 25a 26a 27a}
expect:
  cars: {blue-1: {at: 23a, lap-down: true}}
