# What an Event does not allow. The examples that teach each Event are in events.yaml.
id: most-wear-refused
title: Only a car with the most of that wear can be picked
game: thunder-alley
cars:
  red-1: {at: 26a, wear: [engine, tires, tires, fuel]}
  blue-1: {at: 24b, wear: [engine, engine]}
steps:
  - {end-turn: engine-damage, choose: [red-1], illegal: most-wear}
---
id: event-ties-refused
title: A team that loses the tie on the Team Bar has no pick
game: thunder-alley
cars:
  red-1: {at: 27a, wear: [transmission]}
  blue-1: {at: 25b, wear: [transmission]}
  blue-2: {at: 23a, wear: [transmission]}
  green-1: 24c
steps:
  - {end-turn: gear-box-damage, team-bar: [green, blue, red], choose: [red-1], illegal: event-ties}
---
id: only-racing-refused
title: A retired car cannot be picked for an event
game: thunder-alley
cars:
  red-1: {status: retired, wear: [fuel, fuel, fuel]}
  blue-1: {at: 25b, wear: [fuel]}
steps:
  - {end-turn: fuel-miscalculation, choose: [red-1], illegal: only-racing}
---
id: forced-stop-refused
title: A car that Blown Tire sends in cannot pit again
game: thunder-alley
cars: {red-1: {at: 32b, wear: [tires, tires, fuel, engine]}, blue-1: {at: 29a, wear: [tires]}}
steps:
  - {end-turn: blown-tire, pit: [red-1], illegal: one-stop}
---
id: outermost-lane-refused
title: A car away from the wall cannot brush it
game: thunder-alley
cars: {red-1: 22b, blue-1: 19b}
steps:
  - {end-turn: brush-the-wall, choose: [red-1], illegal: outermost-lane}
---
id: behind-a-car-refused
title: A car with nobody directly ahead takes no Front-End Damage
game: thunder-alley
cars: {red-1: 26b, blue-1: 25b, green-1: 24c}
steps:
  - {end-turn: front-end-damage, choose: [red-1], illegal: behind-a-car}
---
id: best-of-each-team-refused
title: An owner cannot move Marbles to another car
game: thunder-alley
cars: {red-1: 25b, red-2: 25a, blue-1: 27c, blue-2: 23a}
steps:
  - {end-turn: marbles, choose: [red-1], illegal: best-of-each-team}
---
id: one-of-each-team-refused
title: Sun on the Track takes only one car of a team
game: thunder-alley
cars: {red-1: 26a, red-2: 24b, blue-1: 25c}
steps:
  - {end-turn: sun-on-the-track, choose: [red-1, red-2], illegal: one-of-each-team}
---
id: overcast-refused
title: Overcast cannot pick a car with no Tires marker
game: thunder-alley
cars:
  red-1: {at: 26a, wear: [tires, tires]}
  red-2: {at: 24b, wear: [fuel]}
  blue-1: {at: 25c, wear: [tires]}
steps:
  - {end-turn: overcast, choose: [red-2], illegal: one-of-each-team}
---
id: collision-refused
title: A car that touches no other cannot start a Collision
game: thunder-alley
cars: {pink-1: 27a, blue-1: 26b, red-1: 25b, green-1: 25c, yellow-1: 24a}
steps:
  - {end-turn: collision, team-bar: [pink, red], choose: [yellow-1], illegal: collision}
---
id: collision-pick-refused
title: A diagonal car cannot be picked for a Collision
game: thunder-alley
cars: {red-1: 25b, red-2: 24b, blue-1: 25a, blue-2: 25c, blue-3: 26a}
steps:
  - {end-turn: collision, team-bar: [red], choose: [red-1, blue-3], illegal: collision-pick}
---
id: pileup-refused
title: A Pileup cannot go back up the field
game: thunder-alley
cars: {blue-1: 29a, red-1: 28b, green-1: 27a, blue-2: 26c, pink-1: 24b, yellow-1: 23a}
steps:
  - {end-turn: pileup, team-bar: [red, blue, green, pink, yellow], choose: [blue-1], illegal: pileup}
---
id: event-deck-refused
title: Only an event that is left in the deck can be drawn
game: thunder-alley
cars: {red-1: 26a}
event-deck: [marbles]
steps:
  - {end-turn: overcast, illegal: event-deck}
  - {end-turn: none, illegal: draw-event}
---
id: overcast-last-marker-refused
title: Overcast helps one car of a team, and only a worn one
game: thunder-alley
cars: {red-1: {at: 30a, wear: [tires]}, red-2: {at: 25a, wear: [tires]}, red-3: 22a}
steps:
  - {end-turn: overcast, choose: [red-3], illegal: one-of-each-team}
  - {end-turn: overcast, choose: [red-1, red-2], illegal: one-of-each-team}
---
id: pileup-no-pick-refused
title: An owner has no say in which car a Pileup hits
game: thunder-alley
cars: {red-1: 30a, red-2: 25a}
steps:
  - {end-turn: pileup, choose: [red-2], illegal: pileup}
