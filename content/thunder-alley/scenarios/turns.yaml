# The grid, hands, seats and the end of a turn.
id: grid
title: The grid snakes through the Team Bar
game: thunder-alley
rules: [grid, first-player, team-bar-orders]
cars: {red-1: {}, red-2: {}, blue-1: {}, blue-2: {}, green-1: {}, green-2: {}}
seats: [red, blue, green]
steps:
  - {grid: [blue-1, green-1, red-1, blue-2, green-2, red-2], team-bar: [blue, green, red], illegal: grid}
  - {grid: [blue-1, green-1, red-1, red-2, green-2, blue-2], team-bar: [blue, green, red]}
expect:
  first-player: blue
  cars: {blue-1: {at: 48a, lap: 0}, green-1: 48b, red-1: 47a, red-2: 47b, green-2: 46a, blue-2: 46b}
---
id: team-size
title: Teams must be of equal size
game: thunder-alley
rules: [team-size]
cars: {red-1: {}, red-2: {}, blue-1: {}}
steps:
  - {grid: [red-1, blue-1, red-2], team-bar: [red, blue], illegal: team-size}
---
id: drawn-grid
title: A drawn grid has a fresh bar for each round
game: thunder-alley
rules: [drawn-grid]
options: [drawn-grid]
cars: {red-1: {}, red-2: {}, blue-1: {}, blue-2: {}}
steps:
  - grid: [red-1, blue-1, blue-2, red-2]
    team-bar: [red, blue]
    next-bars: [[red, blue]]
    illegal: drawn-grid
  - {grid: [red-1, blue-1, red-2, blue-2], team-bar: [red, blue], next-bars: [[red, blue]]}
expect:
  cars: {red-1: 48a, blue-1: 48b, red-2: 47a, blue-2: 47b}
---
id: drawn-places
title: With drawn places, one team can take the whole front row
game: thunder-alley
rules: [drawn-places]
options: [drawn-places]
cars: {red-1: {}, red-2: {}, blue-1: {}, blue-2: {}}
steps:
  - grid: [red-1, blue-1, red-2, blue-2]
    team-bar: [red]
    next-bars: [[red], [red, blue]]
    illegal: drawn-places
  - {grid: [red-1, red-2, blue-2, blue-1], team-bar: [red], next-bars: [[red], [red, blue]]}
expect:
  cars: {red-1: 48a, red-2: 48b, blue-2: 47a, blue-1: 47b}
---
id: season-grid
title: The last winner's team moves up one place on the bar
game: thunder-alley
rules: [season-grid]
cars: {red-1: {}, blue-1: {}, green-1: {}}
season: {last-winner: green}
steps:
  - {grid: [red-1, green-1, blue-1], team-bar: [red, blue, green]}
expect:
  cars: {red-1: 48a, green-1: 48b, blue-1: 47a}
---
id: hands
title: A team that has lost a car still draws a full hand
game: thunder-alley
rules: [hands]
cars: {red-1: 24a, red-2: {status: retired}}
hands: {red: [charge]}
steps:
  - {draw: {red: [teamwork]}, illegal: hands}
  - {draw: {red: [teamwork, slingshot, floor-it]}, illegal: hands}
  - {draw: {red: [teamwork, slingshot]}}
expect:
  hands: {red: [charge, teamwork, slingshot]}
---
id: from-the-hand
title: A card is played from the hand
game: thunder-alley
rules: [activation]
cars: {red-1: 23b}
hands: {red: [clean-air, charge]}
steps:
  - {activate: red-1, card: dirty-air, path: 24b 25b 26b 27b 28b 29b, illegal: activation}
  - {activate: red-1, card: clean-air, path: 24b 25b 26b 27b}
expect:
  hands: {red: [charge]}
---
id: discard
title: Players discard what they like, and refill before the next move
game: thunder-alley
rules: [discard, hands]
cars: {red-1: 23b}
hands: {red: [floor-it, charge]}
steps:
  - {end-turn: none, discard: {red: [teamwork]}, illegal: discard}
  - {end-turn: none, discard: {red: [floor-it]}}
  - {activate: red-1, card: charge, path: 24b 25b 26b 27b 28b 29b 30b, illegal: hands}
  - {draw: {red: [slingshot]}}
expect:
  hands: {red: [charge, slingshot]}
---
id: seat-order
title: Players take turns, one car at a time
game: thunder-alley
rules: [seat-order]
cars: {red-1: 23a, red-2: 22a, blue-1: 23c, blue-2: 22c}
seats: [red, blue]
steps:
  - {activate: blue-1, card: riding-the-draft, path: 24c 25c 26c 27c, illegal: seat-order}
  - {activate: red-1, card: riding-the-draft, path: 24a 25a 26a 27a}
  - {activate: red-2, card: riding-the-draft, path: 27a 28a 29a 30a, illegal: seat-order}
  - {activate: blue-1, card: riding-the-draft, path: 24c 25c 26c 27c}
expect:
  order: [red-1, blue-1, red-2, blue-2]
---
id: one-activation
title: A car is activated once a turn, but can be moved again
game: thunder-alley
rules: [one-activation]
cars: {red-1: 22b, red-2: 21b}
steps:
  - {activate: red-1, card: riding-the-draft, path: 23b 24b 25b 26b}
  - {activate: red-1, card: riding-the-draft, path: 27b 28b 29b 30b, illegal: one-activation}
  - {activate: red-2, card: riding-the-draft, path: 26b 27b 28b 29b}
expect:
  cars: {red-1: 30b, red-2: 29b}
---
id: pass
title: A retired car is a pass, which lets its owner wait
game: thunder-alley
rules: [pass]
cars: {red-1: 23a, red-2: {status: retired, place: 4}, blue-1: 23c, blue-2: 22c}
seats: [red, blue]
steps:
  - {activate: red-2, card: charge, illegal: pass}
  - {retire: red-2, illegal: pass}
  - {activate: red-2}
  - {activate: blue-1, card: riding-the-draft, path: 24c 25c 26c 27c}
expect:
  cars: {red-2: {status: retired, place: 4}, blue-1: 27c}
---
id: retire-by-choice
title: Cars that retire take the lowest places, in turn
game: thunder-alley
rules: [retire-by-choice, lowest-position]
cars: {red-1: 26a, blue-1: 25b, green-1: 24a, pink-1: 23b}
steps:
  - {retire: red-1}
  - {retire: pink-1}
expect:
  order: [blue-1, green-1]
  cars: {red-1: {status: retired, place: 4}, pink-1: {status: retired, place: 3}}
---
id: running-order
title: In one sector the inside is ahead, and the apron comes last
game: thunder-alley
rules: [running-order]
cars: {pink-1: 25p, yellow-1: 25p, green-1: 25c, blue-1: 25a, red-1: 26c, black-1: 24a}
steps:
  - {end-turn: none}
expect:
  order: [red-1, blue-1, green-1, pink-1, yellow-1, black-1]
---
id: turn-leader
title: Every car level with the leader takes a Turn Leader marker
game: thunder-alley
rules: [turn-leader]
cars: {red-1: 26a, blue-1: {at: 26c, led: 1}, green-1: 25a}
steps:
  - {end-turn: none}
expect:
  cars: {red-1: {led: 1}, blue-1: {led: 2}, green-1: {led: 0}}
---
id: new-leader
title: A car that inherits the lead in the pit stops takes a marker too
game: thunder-alley
rules: [new-leader, next-first-player]
cars: {red-1: {at: 28a, wear: [tires, fuel]}, blue-1: 26b}
seats: [red, blue]
steps:
  - {end-turn: none, pit: [red-1]}
expect:
  first-player: blue
  cars: {red-1: {at: 23p, led: 1}, blue-1: {led: 1}}
---
id: two-markers
title: A car level with the leader can take two markers in one turn
game: thunder-alley
rules: [new-leader]
cars: {red-1: 28a, blue-1: 28b}
steps:
  - {end-turn: none, pit: [red-1]}
expect:
  cars: {red-1: {led: 1}, blue-1: {led: 2}}
---
id: lapped
title: A car in the leader's sector, one lap down, is lapped
game: thunder-alley
rules: [lapped, lapped-retire]
cars: {red-1: {at: 25b, lap: 2}, blue-1: 25a, green-1: 23a, pink-1: 26c}
steps:
  - {end-turn: none}
expect:
  order: [red-1, pink-1]
  cars: {green-1: {status: retired, place: 4}, blue-1: {status: retired, place: 3, led: 0}}
---
id: dropping-back
title: A pit stop can put a car a lap down
game: thunder-alley
rules: [dropping-back, lapped-retire]
cars: {red-1: {at: 25b, lap: 2}, blue-1: {at: 29a, wear: [tires, tires, fuel]}}
steps:
  - {end-turn: none, pit: [blue-1]}
expect:
  cars: {blue-1: {status: retired, place: 2}}
---
id: flipped-all-turn
title: A car stays activated while others take their goes
game: thunder-alley
rules: [one-activation]
cars: {red-1: 22a, blue-1: 22c}
steps:
  - {activate: red-1, card: riding-the-draft, path: 23a 24a 25a 26a}
  - {activate: blue-1, card: riding-the-draft, path: 23c 24c 25c 26c}
  - {activate: red-1, card: riding-the-draft, path: 27a 28a 29a 30a, illegal: one-activation}
expect:
  cars: {red-1: 26a, blue-1: 26c}
---
id: three-seats
title: Three players go clockwise, and the next turn starts with the leader's owner
game: thunder-alley
rules: [seat-order, next-first-player]
cars: {red-1: 22a, blue-1: 23b, green-1: 22c}
seats: [red, blue, green]
steps:
  - {activate: red-1, card: clean-air, path: 23a 24a 25a 26a}
  - {retire: green-1, illegal: seat-order}
  - {activate: blue-1, card: clean-air, path: 24b 25b 26b 27b}
  - {activate: green-1, card: clean-air, path: 23c 24c 25c 26c}
  - {end-turn: none}
  - {retire: green-1, illegal: seat-order}
  - {retire: blue-1}
expect:
  first-player: blue
  order: [red-1, green-1]
---
id: card-leaves-hand
title: Only the card played leaves the hand, and an empty hand can only retire a car
game: thunder-alley
rules: [activation]
cars: {red-1: 22a, red-2: 30a, blue-1: 10a, blue-2: 5a}
hands: {red: [clean-air, charge, floor-it], blue: [working-the-pack]}
steps:
  - {activate: red-1, card: clean-air, path: 23a 24a 25a 26a}
  - {activate: blue-1, path: 11a 12a 13a 14a}
  - {activate: blue-2, path: 6a 7a 8a 9a, illegal: activation}
expect:
  hands: {red: [charge, floor-it], blue: []}
---
id: draw-from-the-deck
title: Nobody draws a card of which every copy is in a hand
game: thunder-alley
rules: [hands]
cars: {red-1: 22a, blue-1: 30a, green-1: 10a}
hands: {red: [outside-line], blue: [], green: [charge, charge]}
steps:
  - {draw: {red: [charge], blue: [outside-line, outside-line]}, illegal: hands}
  - {draw: {red: [inside-line], blue: [inside-line, inside-line]}, illegal: hands}
  - {draw: {red: [outside-line], blue: [inside-line, inside-line]}}
  - {retire: green-1}
  - {draw: {}, illegal: hands}
expect:
  hands: {red: [outside-line, outside-line], blue: [inside-line, inside-line], green: [charge, charge]}
---
id: grid-then-hands
title: The grid is set once, then hands are filled, and then the race starts
game: thunder-alley
rules: [grid, hands]
cars: {red-1: {}, blue-1: {}}
hands: {red: []}
steps:
  - {grid: [red-1, blue-1, red-1], team-bar: [red], illegal: grid}
  - {grid: [], team-bar: [red]}
  - {retire: blue-1, illegal: hands}
  - {draw: {red: [clean-air, charge]}}
  - {grid: [blue-1, red-1], team-bar: [blue], illegal: grid}
  - {activate: red-1, card: clean-air, path: 1a 2a 3a 4a}
expect:
  cars: {red-1: {at: 4a, lap: 1}, blue-1: {at: 48b, lap: 0}}
---
id: second-bar
title: Each round of a drawn grid follows its own Team Bar
game: thunder-alley
rules: [drawn-grid]
options: [drawn-grid]
cars: {red-1: {}, red-2: {}, blue-1: {}, blue-2: {}}
steps:
  - {grid: [red-1, blue-1, blue-2, red-2], team-bar: [red, blue], next-bars: [[blue, red]]}
expect:
  order: [red-1, blue-1, blue-2, red-2]
---
id: winner-takes-pole
title: A last winner who is second on the first bar takes pole, with drawn places too
game: thunder-alley
rules: [season-grid, drawn-places]
options: [drawn-places]
cars: {red-1: {}, blue-1: {}, green-1: {}, pink-1: {}}
season: {last-winner: blue}
steps:
  - {grid: [], team-bar: [red, blue, green, pink], next-bars: [[pink], [green]]}
expect:
  order: [blue-1, pink-1, green-1, red-1]
---
id: two-stops-one-team
title: A player may pit several cars in one go
game: thunder-alley
rules: [green-stop]
cars: {red-1: 30a, red-2: 28a, blue-1: 26a}
seats: [red, blue]
steps:
  - {end-turn: none, pit: [red-1, red-2]}
expect:
  cars: {red-1: 25p, red-2: 23p, blue-1: 26a}
---
id: all-copies-held
title: A card whose copies are all held cannot be drawn
game: thunder-alley
rules: [hands]
cars: {red-1: 22a, blue-1: 30a}
hands: {red: [inside-line, inside-line], blue: [charge]}
steps:
  - {draw: {blue: [inside-line]}, illegal: hands}
  - {draw: {blue: [outside-line]}}
expect:
  hands: {blue: [charge, outside-line]}
---
id: position-markers
title: The first of twelve cars to retire is 12th
game: thunder-alley
rules: [lowest-position]
cars:
  {red-1: 30a, red-2: 29a, red-3: 28a, red-4: 27a, blue-1: 30b, blue-2: 29b, blue-3: 28b, blue-4: 27b,
   green-1: 30c, green-2: 29c, green-3: 28c, green-4: 27c}
steps:
  - {retire: blue-2}
expect:
  cars: {blue-2: {status: retired, place: 12, points: 32}}
---
id: flipped-cars
title: A car that has been activated is free to go again in the next turn
game: thunder-alley
rules: [one-activation]
cars: {red-1: {at: 24a, activated: true}, blue-1: 23c}
steps:
  - {activate: blue-1, card: riding-the-draft, path: 24c 25c 26c 27c}
  - {activate: red-1, card: riding-the-draft, path: 25a 26a 27a 28a, illegal: one-activation}
  - {end-turn: none}
  - {activate: red-1, card: riding-the-draft, path: 25a 26a 27a 28a}
expect:
  cars: {red-1: {at: 28a, activated: true}, blue-1: {activated: false}}
---
id: season-grid-skips
title: The last winner swaps with the nearest team on the bar that is racing
game: thunder-alley
rules: [season-grid]
cars: {red-1: {}, blue-1: {}}
season: {last-winner: blue}
steps:
  - {grid: [], team-bar: [red, pink, yellow, blue]}
expect:
  order: [blue-1, red-1]
---
id: season-grid-first
title: A last winner that is first of the racing teams stays there
game: thunder-alley
rules: [season-grid-neighbour]
cars: {red-1: {}, blue-1: {}}
season: {last-winner: blue}
steps:
  - {grid: [], team-bar: [pink, blue, red]}
expect:
  order: [blue-1, red-1]
