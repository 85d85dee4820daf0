# Plain legal play, for the lessons.
id: first-grid
title: Three teams fill the grid, out along the Team Bar and back
game: thunder-alley
cars: {red-1: {}, red-2: {}, blue-1: {}, blue-2: {}, green-1: {}, green-2: {}}
seats: [red, blue, green]
steps:
  - {grid: [green-1, red-1, blue-1, blue-2, red-2, green-2], team-bar: [green, pink, red, blue]}
expect:
  cars: {green-1: 48a, red-1: 48b, blue-1: 47a, blue-2: 47b, red-2: 46a, green-2: 46b}
---
id: first-penalty
title: A car with three markers is slowed
game: thunder-alley
cars: {red-1: {at: 23b, wear: [tires, fuel, engine]}}
steps:
  - {activate: red-1, card: charge, path: 24b 25b 26b 27b}
expect:
  cars: {red-1: {at: 27b, wear: [tires, fuel, engine, tires]}}
---
id: first-stop
title: A car pits under green, and comes out next turn
game: thunder-alley
cars: {red-1: {at: 28b, wear: [tires, fuel, engine]}, blue-1: 29a}
steps:
  - {end-turn: none, pit: [red-1]}
  - {activate: red-1, card: charge, path: 23a 24a 25a}
expect:
  cars: {red-1: {at: 25a, wear: [engine]}}
