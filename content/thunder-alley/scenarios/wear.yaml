# Penalties, and wearing out.
id: card-wear
title: A card's marker comes after the move, so a third one does not slow it
game: thunder-alley
rules: [card-wear]
cars: {red-1: {at: 23b, wear: [fuel, fuel]}, blue-1: 24b}
steps:
  - {activate: red-1, card: watch-the-gauge, path: 24b 25b 26b 27b 28b 29b}
expect:
  cars: {red-1: {at: 29b, wear: [fuel, fuel, fuel]}, blue-1: {at: 30b, wear: []}}
---
id: penalty
title: Three markers of any colours cost three points
game: thunder-alley
rules: [penalty]
cars: {red-1: {at: 23b, wear: [tires, fuel, engine]}}
steps:
  - {activate: red-1, card: charge, path: 24b 25b 26b 27b 28b, illegal: penalty}
  - {activate: red-1, card: charge, path: 24b 25b 26b 27b}
expect:
  cars: {red-1: {at: 27b, wear: [tires, tires, fuel, engine]}}
---
id: five-markers
title: Five markers cost five points
game: thunder-alley
rules: [penalty, last-marker-waits]
cars: {red-1: {at: 23b, wear: [body, serious-body, suspension, permanent-suspension, transmission]}}
steps:
  - {activate: red-1, card: floor-it, path: 24b 25b, illegal: spend-all}
  - {activate: red-1, card: floor-it, path: 24b 25b 26b}
expect:
  cars: {red-1: {at: 26b, status: racing}}
---
id: zero-mp
title: A car with no points stands still, and takes the marker anyway
game: thunder-alley
rules: [zero-mp]
cars:
  red-1: {at: 23b, wear: [tires, tires, fuel, fuel, fuel]}
  blue-1: {at: 23a, wear: [tires, tires, fuel, fuel, fuel]}
steps:
  - {activate: red-1, card: chasing-the-race}
  - {activate: blue-1, card: clean-air, path: 24a, illegal: penalty}
  - {activate: blue-1, card: clean-air}
expect:
  cars: {red-1: {at: 23b, wear: [tires, tires, fuel, fuel, fuel, suspension]}, blue-1: 23a}
---
id: not-slowed
title: A worn car keeps up with the line that tows it
game: thunder-alley
rules: [not-slowed]
cars: {red-1: 23b, red-2: {at: 22b, wear: [tires, tires, fuel, fuel, engine]}}
steps:
  - {activate: red-1, card: watch-the-gauge, path: 24b 25b 26b 27b 28b 29b}
expect:
  cars: {red-1: 29b, red-2: 28b}
---
id: worn-out
title: With six markers a car retires, and plays no card
game: thunder-alley
rules: [worn-out, lowest-position]
cars: {red-1: {at: 23b, wear: [tires, tires, fuel, fuel, fuel, engine]}, blue-1: 25a, green-1: 22c}
steps:
  - {activate: red-1, card: floor-it, path: 24b 25b 26b, illegal: worn-out}
  - {activate: red-1}
expect:
  cars: {red-1: {status: retired, place: 3}}
---
id: worn-out-in-the-pits
title: Six permanent markers retire a car even on the apron
game: thunder-alley
rules: [worn-out]
cars:
  red-1: {at: 23p, wear: [engine, engine, transmission, transmission, serious-body, serious-body]}
  blue-1: 25a
steps:
  - {activate: red-1}
expect:
  cars: {red-1: {status: retired, place: 2}}
---
id: last-marker-waits
title: A pit stop saves a car with six markers
game: thunder-alley
rules: [last-marker-waits]
cars: {red-1: {at: 27a, wear: [tires, tires, fuel, fuel, engine]}, blue-1: 30b}
steps:
  - {activate: red-1, card: dirty-air, path: 28a}
  - {end-turn: none, pit: [red-1]}
  - {activate: red-1, card: charge, path: 23a 24a 25a}
expect:
  cars: {red-1: {at: 25a, status: racing, wear: [engine]}}
---
id: overflow
title: A pit stop clears any number of temporary markers
game: thunder-alley
rules: [overflow]
cars: {red-1: {at: 28a, wear: [tires, tires, tires, fuel, fuel, suspension, body]}}
steps:
  - {end-turn: none, pit: [red-1]}
expect:
  cars: {red-1: {at: 23p, wear: []}}
---
id: wear-kinds
title: A pit stop clears temporary wear and leaves permanent wear
game: thunder-alley
rules: [wear-kinds]
cars: {red-1: {at: 28a, wear: [body, serious-body, suspension, permanent-suspension, engine]}}
steps:
  - {end-turn: none, pit: [red-1]}
expect:
  cars: {red-1: {wear: [serious-body, permanent-suspension, engine]}}
---
id: worn-out-on-apron
title: A worn-out car retires from the apron too, and makes no move
game: thunder-alley
rules: [worn-out]
cars: {red-1: {at: 24p, wear: [engine, engine, engine, engine, transmission, transmission]}, blue-1: 24a}
steps:
  - {activate: red-1, path: 24a, illegal: worn-out}
  - {activate: red-1, bump: 24a, illegal: worn-out}
  - {activate: red-1}
expect:
  cars: {red-1: {status: retired, place: 2}}
