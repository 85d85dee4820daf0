# Pit stops and restarts.
id: green-stop
title: A green stop costs five sectors
game: thunder-alley
rules: [green-stop]
cars: {red-1: {at: 28c, wear: [tires, fuel, engine]}, blue-1: 29a}
steps:
  - {end-turn: none, pit: [red-1]}
expect:
  cars: {red-1: {at: 23p, wear: [engine]}, blue-1: 29a}
---
id: apron-stack
title: The first car into a pit space is ahead of the second
game: thunder-alley
rules: [apron-stack]
cars: {red-1: 28a, blue-1: 28b}
steps:
  - {end-turn: none, pit: [blue-1, red-1]}
expect:
  order: [blue-1, red-1]
  cars: {red-1: 23p, blue-1: {at: 23p, led: 2}}
---
id: pit-order
title: Pit stops are chosen once round the table
game: thunder-alley
rules: [pit-order]
cars: {red-1: 28a, blue-1: 28b, green-1: {status: retired}}
seats: [blue, green, red]
steps:
  - {end-turn: none, pit: [red-1, blue-1], illegal: pit-order}
  - {end-turn: none, pit: [green-1], illegal: pit-order}
  - {end-turn: none, pit: [blue-1, blue-1], illegal: pit-order}
  - {end-turn: none, pit: [blue-1, red-1]}
expect:
  order: [blue-1, red-1]
---
id: pit-exit
title: A car leaves the pits sideways, alone, at pit exit speed
game: thunder-alley
rules: [pit-exit]
cars: {red-1: {at: 24p, wear: [engine, engine, transmission]}, blue-1: 23a}
steps:
  - {activate: red-1, card: inside-line, path: 25p 25a 26a, illegal: pit-exit}
  - {activate: red-1, card: inside-line, path: 24a 25a 26a 27a, illegal: pit-exit}
  - {activate: red-1, card: inside-line, path: 24a 25a 25b}
expect:
  cars: {red-1: {at: 25b, wear: [engine, engine, transmission]}, blue-1: 23a}
---
id: pit-exit-shove
title: A car leaving the pits shoves the car beside it
game: thunder-alley
rules: [pit-exit, sideways-shove]
cars: {red-1: 24p, blue-1: 24a}
steps:
  - {activate: red-1, card: rubbin-is-racin, path: 24a 25a}
expect:
  cars: {red-1: 25a, blue-1: 24b}
---
id: pit-exit-no-special
title: A card's special is lost on the way out of the pits
game: thunder-alley
rules: [pit-exit]
cars: {red-1: 24p, red-2: 22p, blue-1: 30b}
steps:
  - {activate: red-1, card: clean-air, path: 24a 25a, jump: 29a, illegal: pit-exit}
  - {activate: red-1, card: understeer, path: 24a 25a}
  - {activate: red-2, card: teamwork, path: 22a 23a}
expect:
  cars: {red-1: {at: 25a, wear: []}, red-2: 23a}
---
id: line-up
title: A caution bunches the field two abreast
game: thunder-alley
rules: [caution, line-up]
cars: {red-1: 29c, blue-1: 27a, green-1: 27b, pink-1: 25p, yellow-1: 23c}
steps:
  - {end-turn: debris-caution}
expect:
  flag: yellow
  cars: {red-1: 29a, blue-1: 29b, green-1: 28a, pink-1: 28b, yellow-1: 27a}
---
id: lap-back
title: A caution gives a lapped car its lap back
game: thunder-alley
rules: [lap-back]
cars: {red-1: {at: 27b, lap: 2}, blue-1: {at: 24a, lap: 2}, green-1: 26c}
steps:
  - {end-turn: debris-caution}
expect:
  cars: {red-1: 27a, blue-1: 27b, green-1: {at: 26a, lap: 2, status: racing}}
---
id: line-up-over-the-line
title: A field that straddles the line restarts on two different laps
game: thunder-alley
rules: [line-up]
cars: {red-1: {at: 1c, lap: 2}, blue-1: 47a, green-1: 45b}
steps:
  - {end-turn: debris-caution}
expect:
  cars: {red-1: {at: 1a, lap: 2}, blue-1: {at: 1b, lap: 2}, green-1: {at: 48a, lap: 1}}
---
id: close-up
title: When the leader pits under yellow, the car behind it takes the lead
game: thunder-alley
rules: [yellow-stop, close-up, rejoin]
cars: {red-1: {at: 27a, wear: [tires, fuel]}, blue-1: 27b, green-1: 26a, pink-1: 26b, yellow-1: 25a}
steps:
  - {end-turn: debris-caution, pit: [red-1]}
expect:
  cars: {green-1: {at: 27a, led: 1}, blue-1: 27b, yellow-1: 26a, pink-1: 26b, red-1: {at: 25a, wear: []}}
---
id: rejoin
title: Cars that pit under yellow keep their order among themselves
game: thunder-alley
rules: [rejoin, apron-stack]
cars: {red-1: 27a, blue-1: 27b, green-1: 26a, pink-1: 26b}
steps:
  - {end-turn: debris-caution, pit: [blue-1, red-1]}
expect:
  cars: {green-1: 27a, pink-1: 27b, red-1: 26a, blue-1: 26b}
---
id: form-again
title: If one lane empties, the grid forms up again
game: thunder-alley
rules: [form-again]
cars: {red-1: 27a, blue-1: 27b, green-1: 26a, pink-1: 26b, yellow-1: 25a}
steps:
  - {end-turn: debris-caution, pit: [blue-1, pink-1]}
expect:
  cars: {red-1: 27a, green-1: 27b, yellow-1: 26a, blue-1: 26b, pink-1: 25a}
---
id: restart-line
title: A last-lap restart moves back behind the green line
game: thunder-alley
rules: [restart-line]
cars: {red-1: {at: 46b, lap: 3}, blue-1: {at: 44a, lap: 3}, green-1: {at: 42b, lap: 3}}
steps:
  - {end-turn: debris-caution}
expect:
  cars: {red-1: {at: 40a, lap: 3}, blue-1: 40b, green-1: 39a}
---
id: restart-line-earlier-lap
title: The green line matters only on the last lap
game: thunder-alley
rules: [line-up]
cars: {red-1: {at: 46b, lap: 2}, blue-1: {at: 44a, lap: 2}}
steps:
  - {end-turn: debris-caution}
expect:
  cars: {red-1: 46a, blue-1: 46b}
---
id: variable-green
title: A variable green stop costs two sectors, and one for each marker cleared
game: thunder-alley
rules: [variable-green]
options: [variable-pit-stops]
cars: {red-1: {at: 29a, wear: [tires, tires, fuel, body, engine]}, blue-1: {at: 28b, wear: [fuel]}}
steps:
  - {end-turn: none, pit: [red-1, blue-1]}
expect:
  cars: {red-1: {at: 23p, wear: [engine]}, blue-1: 25p}
---
id: variable-yellow
title: Under yellow, only suspension and body repairs cost ground
game: thunder-alley
rules: [variable-yellow]
options: [variable-pit-stops]
cars:
  red-1: {at: 27a, wear: [suspension, body]}
  blue-1: {at: 27b, wear: [tires, tires, fuel]}
  green-1: {at: 26a, wear: [fuel, serious-body]}
steps:
  - {end-turn: debris-caution, pit: [red-1, blue-1, green-1]}
expect:
  cars: {blue-1: 27a, green-1: 27b, red-1: {at: 26a, wear: []}}
---
id: variable-yellow-stack
title: A car that repairs move back goes on top of the car already there
game: thunder-alley
rules: [variable-yellow]
options: [variable-pit-stops]
cars: {red-1: {at: 27a, wear: [suspension]}, blue-1: 27b, green-1: 26a}
steps:
  - {end-turn: debris-caution, pit: [red-1, green-1]}
expect:
  order: [blue-1, green-1, red-1]
---
id: stop-over-the-line
title: A stop just past the line goes back onto the previous lap
game: thunder-alley
rules: [green-stop, back-over-the-line]
cars: {red-1: {at: 3a, lap: 2}, blue-1: {at: 1b, lap: 2}}
steps:
  - {end-turn: none, pit: [red-1]}
  - {activate: red-1, card: clean-air, path: 47p 47a, illegal: pit-exit}
  - {activate: red-1, card: clean-air, path: 47a 48a, illegal: pit-exit}
expect:
  cars: {red-1: {at: 46p, lap: 1}, blue-1: {led: 1}}
---
id: repairs-meet
title: Of two cars that repairs move to one space, the nearer gets there first
game: thunder-alley
rules: [variable-yellow]
options: [variable-pit-stops]
cars: {blue-1: {at: 30a, wear: [body, suspension]}, green-1: 28a, red-1: {at: 26a, wear: [body]}}
steps:
  - {end-turn: debris-caution, pit: [blue-1, red-1]}
expect:
  cars: {green-1: 30a, red-1: 30b, blue-1: 29a}
---
id: too-late-to-pit
title: A car that the Event retires cannot be saved by a pit stop
game: thunder-alley
rules: [pit-order]
cars: {red-1: {at: 22a, wear: [engine]}, blue-1: 30a}
steps:
  - {end-turn: blown-engine, pit: [red-1], illegal: pit-order}
expect:
  cars: {red-1: {at: 22a, status: racing}}
