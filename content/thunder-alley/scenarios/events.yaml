# Events, and their ties.
id: most-wear
title: Engine Damage counts only engine wear
game: thunder-alley
rules: [most-wear, event-wear, draw-event]
cars:
  red-1: {at: 26a, wear: [engine, tires, tires, fuel]}
  blue-1: {at: 24b, wear: [engine, engine]}
steps:
  - {end-turn: engine-damage}
expect:
  flag: green
  cars: {red-1: {wear: [engine, tires, tires, fuel]}, blue-1: {wear: [engine, engine, engine]}}
---
id: event-ties
title: The Team Bar picks the team, and its owner the car
game: thunder-alley
rules: [event-ties, team-bar]
cars:
  red-1: {at: 27a, wear: [transmission]}
  blue-1: {at: 25b, wear: [transmission]}
  blue-2: {at: 23a, wear: [transmission]}
  green-1: 24c
steps:
  - {end-turn: gear-box-damage, team-bar: [green, blue, red], choose: [blue-2]}
expect:
  cars:
    red-1: {wear: [transmission]}
    blue-1: {wear: [transmission]}
    blue-2: {wear: [transmission, transmission]}
---
id: only-racing
title: A retired car's markers do not count
game: thunder-alley
rules: [most-wear]
cars:
  red-1: {status: retired, wear: [fuel, fuel, fuel]}
  blue-1: {at: 25b, wear: [fuel]}
steps:
  - {end-turn: fuel-miscalculation}
expect:
  cars: {blue-1: {wear: [fuel, fuel]}}
---
id: event-wear
title: An event's marker arrives in time to be cleared by a pit stop
game: thunder-alley
rules: [event-wear]
cars: {red-1: {at: 28a, wear: [fuel, fuel]}}
steps:
  - {end-turn: fuel-miscalculation, pit: [red-1]}
expect:
  cars: {red-1: {at: 23p, wear: []}}
---
id: no-car
title: A yellow event that finds no car leaves the flag green
game: thunder-alley
rules: [no-car, no-car-no-flag]
cars: {red-1: {at: 27c, wear: [engine]}, blue-1: 24b}
steps:
  - {end-turn: blown-transmission}
expect:
  flag: green
  cars: {red-1: {at: 27c, status: racing}, blue-1: 24b}
---
id: caution-always
title: With caution-always the yellow flies regardless
game: thunder-alley
rules: [caution-always]
options: [caution-always]
cars: {red-1: 27c, blue-1: 24b}
steps:
  - {end-turn: blown-engine}
expect:
  flag: yellow
  cars: {red-1: 27a, blue-1: 27b}
---
id: event-retires
title: Blown Engine retires the leader, and the field forms up on the next car
game: thunder-alley
rules: [event-retires, new-leader]
cars: {red-1: {at: 28a, wear: [engine]}, blue-1: 26c, green-1: 23a}
steps:
  - {end-turn: blown-engine}
expect:
  flag: yellow
  cars: {red-1: {status: retired, place: 3, led: 1}, blue-1: {at: 26a, led: 1}, green-1: 26b}
---
id: blown-transmission
title: Blown Transmission retires the car with the most transmission wear
game: thunder-alley
rules: [event-retires]
cars: {red-1: {at: 27b, wear: [transmission]}, blue-1: {at: 24c, wear: [transmission, transmission]}}
steps:
  - {end-turn: blown-transmission}
expect:
  flag: yellow
  cars: {red-1: {at: 27a, status: racing}, blue-1: {status: retired, place: 2}}
---
id: forced-stop
title: A blown tire is a long pit stop
game: thunder-alley
rules: [forced-stop]
cars: {red-1: {at: 32b, wear: [tires, tires, fuel, engine]}, blue-1: {at: 29a, wear: [tires]}}
steps:
  - {end-turn: blown-tire}
expect:
  flag: green
  cars: {red-1: {at: 22p, wear: [engine]}, blue-1: {at: 29a, wear: [tires], led: 1}}
---
id: outermost-lane
title: In a corner, the second lane is against the wall
game: thunder-alley
rules: [outermost-lane, wall-yellow, event-icon]
cars: {red-1: 22b, blue-1: 19b}
steps:
  - {end-turn: brush-the-wall}
expect:
  flag: yellow
  cars: {red-1: {at: 22a, wear: []}, blue-1: {at: 22b, wear: [serious-body]}}
---
id: behind-a-car
title: Front-End Damage hits the car behind, not the one ahead
game: thunder-alley
rules: [behind-a-car]
cars: {red-1: 26b, blue-1: 25b, green-1: 24c}
steps:
  - {end-turn: front-end-damage}
expect:
  flag: yellow
  cars: {red-1: {at: 26a, wear: []}, blue-1: {at: 26b, wear: [serious-body]}, green-1: {at: 25a, wear: []}}
---
id: event-icon
title: A crash needs no red marker to hit a car
game: thunder-alley
rules: [event-icon]
cars: {red-1: {at: 13a, wear: [serious-body]}, blue-1: 12b}
steps:
  - {end-turn: front-end-damage}
expect:
  cars: {red-1: {wear: [serious-body]}, blue-1: {wear: [serious-body]}}
---
id: getting-worse
title: It's Getting Worse counts both kinds of suspension wear
game: thunder-alley
rules: [most-wear]
cars:
  red-1: {at: 26a, wear: [suspension, suspension]}
  blue-1: {at: 24b, wear: [suspension, permanent-suspension, permanent-suspension]}
steps:
  - {end-turn: its-getting-worse}
expect:
  cars:
    red-1: {wear: [suspension, suspension]}
    blue-1: {wear: [suspension, suspension, permanent-suspension, permanent-suspension]}
---
id: turns-permanent
title: Loose makes one suspension marker permanent
game: thunder-alley
rules: [turns-permanent]
cars:
  red-1: {at: 26a, wear: [suspension, suspension]}
  blue-1: {at: 24b, wear: [suspension, permanent-suspension, permanent-suspension]}
steps:
  - {end-turn: loose}
expect:
  cars: {red-1: {wear: [suspension, permanent-suspension]}}
---
id: tight-blue
title: Tight counts only temporary suspension wear
game: thunder-alley
rules: [tight-blue, turns-permanent]
cars:
  red-1: {at: 26a, wear: [permanent-suspension, permanent-suspension]}
  blue-1: {at: 24b, wear: [suspension]}
steps:
  - {end-turn: tight}
expect:
  cars:
    red-1: {wear: [permanent-suspension, permanent-suspension]}
    blue-1: {wear: [permanent-suspension]}
---
id: best-of-each-team
title: Marbles hit each team's best-placed car
game: thunder-alley
rules: [best-of-each-team]
cars: {red-1: 25b, red-2: 25a, blue-1: 27c, blue-2: 23a}
steps:
  - {end-turn: marbles}
expect:
  cars: {red-1: {wear: []}, red-2: {wear: [tires]}, blue-1: {wear: [tires]}, blue-2: {wear: []}}
---
id: one-of-each-team
title: Sun on the Track wears one car of every team
game: thunder-alley
rules: [one-of-each-team]
cars: {red-1: 26a, red-2: 24b, blue-1: 25c}
steps:
  - {end-turn: sun-on-the-track, choose: [red-2]}
expect:
  cars: {red-1: {wear: []}, red-2: {wear: [tires]}, blue-1: {wear: [tires]}}
---
id: overcast
title: Overcast lets each team shed one tire marker, if it wishes
game: thunder-alley
rules: [one-of-each-team]
cars:
  red-1: {at: 26a, wear: [tires, tires]}
  red-2: {at: 24b, wear: [fuel]}
  blue-1: {at: 25c, wear: [tires]}
steps:
  - {end-turn: overcast, choose: [red-1]}
expect:
  cars: {red-1: {wear: [tires]}, red-2: {wear: [fuel]}, blue-1: {wear: [tires]}}
---
id: spin
title: A spinning car goes back ten sectors, to the inside
game: thunder-alley
rules: [spin]
cars: {red-1: {at: 32c, wear: [tires]}, blue-1: 28b}
steps:
  - {end-turn: spinout}
expect:
  flag: green
  cars: {red-1: {at: 22a, wear: [tires, tires], led: 1}, blue-1: {led: 1}}
---
id: spin-space
title: A spinning car goes on to the first free inside space
game: thunder-alley
rules: [spin-space]
cars: {red-1: {at: 33b, wear: [tires]}, blue-1: 23a, green-1: 22a}
steps:
  - {end-turn: spinout}
expect:
  cars: {red-1: 21a, blue-1: 23a, green-1: 22a}
---
id: spin-over-the-line
title: A spin can undo a lap
game: thunder-alley
rules: [spin, back-over-the-line]
cars: {red-1: {at: 8b, lap: 2, wear: [tires]}}
steps:
  - {end-turn: spinout}
expect:
  cars: {red-1: {at: 46a, lap: 1}}
---
id: collision
title: A Collision hits the origin and its neighbours, who restart last
game: thunder-alley
rules: [collision, to-the-rear]
cars: {pink-1: 27a, blue-1: 26b, red-1: 25b, green-1: 25c, yellow-1: 24a}
steps:
  - {end-turn: collision, team-bar: [pink, red]}
expect:
  flag: yellow
  cars:
    pink-1: {at: 27a, wear: []}
    yellow-1: {at: 27b, wear: []}
    blue-1: {at: 26a, wear: [serious-body, serious-body]}
    red-1: {at: 26b, wear: [serious-body, serious-body]}
    green-1: {at: 25a, wear: [serious-body, serious-body]}
---
id: collision-pick
title: A Collision hits at most one car of a team
game: thunder-alley
rules: [collision-pick]
cars: {red-1: 25b, red-2: 24b, blue-1: 25a, blue-2: 25c, blue-3: 26a}
steps:
  - {end-turn: collision, team-bar: [red], choose: [red-1, blue-2]}
expect:
  order: [blue-3, blue-1, red-2, red-1, blue-2]
  cars:
    red-1: {wear: [serious-body, serious-body]}
    red-2: {wear: []}
    blue-1: {wear: []}
    blue-2: {wear: [serious-body, serious-body]}
---
id: collision-at-a-fork
title: A Collision reaches along both branches of a fork
game: thunder-alley
rules: [collision]
cars: {red-1: 12b, blue-1: 13a, green-1: 13b, pink-1: 11a}
steps:
  - {end-turn: collision, team-bar: [red]}
expect:
  order: [pink-1, blue-1, green-1, red-1]
  cars: {pink-1: {at: 13a, wear: []}, green-1: {wear: [serious-body, serious-body]}}
---
id: collision-needs-contact
title: With no cars adjacent there is no Collision
game: thunder-alley
rules: [no-car]
cars: {red-1: 26a, blue-1: 25b, green-1: 26c, pink-1: 26p}
steps:
  - {end-turn: collision}
expect:
  flag: green
  cars: {red-1: {at: 26a, wear: []}, pink-1: {at: 26p, wear: []}}
---
id: restart-order
title: Crashed cars restart behind lapped ones, from the old leader's sector
game: thunder-alley
rules: [restart-order, lap-back]
cars: {red-1: {at: 27a, lap: 2}, blue-1: {at: 27b, lap: 2}, green-1: {at: 24c, lap: 2}, pink-1: 22a}
steps:
  - {end-turn: collision, team-bar: [red]}
expect:
  cars: {green-1: {at: 27a, led: 1}, pink-1: {at: 27b, lap: 2}, red-1: 26a, blue-1: 26b}
---
id: crashed-then-pitted
title: Crashed cars that stay out pass the cars that pit
game: thunder-alley
rules: [to-the-rear, rejoin]
cars: {green-1: {at: 28a, wear: [fuel]}, pink-1: 27c, red-1: 25a, blue-1: 25b}
steps:
  - {end-turn: collision, team-bar: [red], pit: [green-1, pink-1]}
expect:
  cars: {red-1: 28a, blue-1: 28b, green-1: {at: 27a, wear: []}, pink-1: 27b}
---
id: pileup
title: A Pileup runs back through the field in Team Bar order
game: thunder-alley
rules: [pileup]
cars: {blue-1: 29a, red-1: 28b, green-1: 27a, blue-2: 26c, pink-1: 24b, yellow-1: 23a}
steps:
  - {end-turn: pileup, team-bar: [red, blue, green, pink, yellow]}
expect:
  flag: yellow
  order: [blue-1, red-1, green-1, blue-2, pink-1, yellow-1]
  cars:
    blue-1: {wear: []}
    red-1: {wear: [serious-body, serious-body]}
    green-1: {wear: []}
    blue-2: {wear: [serious-body]}
    pink-1: {wear: [body]}
    yellow-1: {wear: [body]}
---
id: pileup-once
title: A Pileup reaches distant cars, but makes no second pass
game: thunder-alley
rules: [pileup-once]
cars: {green-1: 31a, red-1: 30b, blue-1: 22a}
steps:
  - {end-turn: pileup, team-bar: [red, green, blue]}
expect:
  cars: {green-1: {wear: []}, red-1: {wear: [serious-body, serious-body]}, blue-1: {wear: [serious-body]}}
---
id: rain
title: The second Rain ends the race where it stands
game: thunder-alley
rules: [rain, rain-winner]
cars: {red-1: {at: 26a, lap: 2}, blue-1: {at: 24b, lap: 2}}
set-aside: rain
steps:
  - {end-turn: rain}
expect:
  flag: red
  cars: {red-1: {status: finished, place: 1, led: 1, points: 48}, blue-1: {status: finished, points: 42}}
---
id: first-rain
title: The first Rain is set aside, and nobody pits after the second
game: thunder-alley
rules: [rain]
cars: {red-1: {at: 26a, lap: 2}, blue-1: {at: 24b, lap: 2}}
steps:
  - {end-turn: rain, expect: {flag: green, order: [red-1, blue-1]}}
  - {end-turn: rain, pit: [blue-1], illegal: rain}
  - {end-turn: rain}
expect:
  flag: red
  cars: {red-1: {status: finished, place: 1, led: 2, points: 48}, blue-1: {status: finished, points: 42}}
---
id: early-rain
title: Rain cannot end a race on its first lap
game: thunder-alley
rules: [early-rain]
cars: {red-1: 46a, blue-1: 45c}
set-aside: rain
steps:
  - {end-turn: rain, expect: {flag: green, order: [red-1, blue-1]}}
  - {activate: red-1, card: clean-air, path: 47a 48a 1a 2a}
  - {end-turn: rain}
expect:
  flag: red
  cars: {red-1: {place: 1}, blue-1: {place: 2}}
---
id: event-deck
title: A spent Event deck is reshuffled
game: thunder-alley
rules: [event-deck]
cars: {red-1: 26a}
event-deck: [marbles]
steps:
  - {end-turn: marbles}
  - {end-turn: marbles}
expect:
  cars: {red-1: {wear: [tires, tires]}}
---
id: overcast-last-marker
title: Overcast may take a car's only Tires marker, from one car of a team
game: thunder-alley
rules: [one-of-each-team]
cars: {red-1: {at: 30a, wear: [tires]}, red-2: {at: 25a, wear: [tires]}, red-3: 22a}
steps:
  - {end-turn: overcast, choose: [red-2]}
expect:
  cars: {red-1: {wear: [tires]}, red-2: {wear: []}}
---
id: collision-team-mate-ahead
title: A Collision spares the origin's team-mate, and still hits a rival
game: thunder-alley
rules: [collision, collision-pick]
cars: {red-1: 30b, red-2: 31b, blue-1: 30a}
steps:
  - {end-turn: collision, team-bar: [red, blue], choose: [red-1]}
expect:
  cars:
    red-2: {at: 31a, wear: []}
    blue-1: {at: 31b, wear: [serious-body, serious-body]}
    red-1: {at: 30a, wear: [serious-body, serious-body]}
---
id: collision-behind-lapped
title: Cars hit in mid-field restart behind a lapped car
game: thunder-alley
rules: [restart-order, lap-back]
cars: {green-1: {at: 30a, lap: 2}, red-1: {at: 25a, lap: 2}, blue-1: {at: 25b, lap: 2}, pink-1: 28c}
steps:
  - {end-turn: collision, team-bar: [blue]}
expect:
  cars: {green-1: 30a, pink-1: {at: 30b, lap: 2}, red-1: 29a, blue-1: 29b}
---
id: pileup-no-pick
title: A Pileup hits a team's foremost car
game: thunder-alley
rules: [pileup]
cars: {red-1: 30a, red-2: 25a}
steps:
  - {end-turn: pileup}
expect:
  cars: {red-1: {wear: [serious-body, serious-body]}, red-2: {wear: []}}
---
id: spin-one-further
title: A spin back over the line stops on the very next free space
game: thunder-alley
rules: [spin-space, back-over-the-line]
cars: {red-1: {at: 5c, lap: 2, wear: [tires]}, blue-1: 43a}
steps:
  - {end-turn: spinout}
expect:
  cars: {red-1: {at: 42a, lap: 1, wear: [tires, tires]}, blue-1: {led: 1}}
---
id: early-rain-returns
title: An early Rain goes back among the other events, and may end the race later
game: thunder-alley
rules: [early-rain, rain, event-deck]
cars: {red-1: 47a, blue-1: 30a}
event-deck: []
set-aside: rain
steps:
  - {end-turn: rain, expect: {flag: green}}
  - {end-turn: marbles}
  - {activate: red-1, card: clean-air, path: 48a 1a 2a 3a}
  - {end-turn: rain}
  - {retire: blue-1, illegal: rain}
expect:
  flag: red
  scores: {red: 48, blue: 42}
---
id: rain-after-retirement
title: Rain ends the race once any car has completed a lap
game: thunder-alley
rules: [rain, rain-after-retirement]
set-aside: rain
cars: {red-1: {at: 48a, wear: [tires, tires, fuel, fuel, engine, engine]}, blue-1: 44a, green-1: 30a}
steps:
  - {activate: blue-1, card: riding-the-draft, path: 45a 46a 47a 48a, expect: {cars: {red-1: {at: 1a, lap: 2}}}}
  - {activate: red-1}
  - {end-turn: rain}
expect:
  flag: red
  cars: {blue-1: {place: 1}}
---
id: rain-after-dropping-back
title: A lap stays completed for Rain when the car pits back over the line
game: thunder-alley
rules: [rain, back-over-the-line]
set-aside: rain
cars: {red-1: {at: 2a, lap: 2}, blue-1: 46b}
steps:
  - {end-turn: none, pit: [red-1], expect: {cars: {red-1: {at: 45p, lap: 1}}}}
  - {end-turn: rain}
expect:
  flag: red
  cars: {blue-1: {place: 1}}
---
id: rain-lap-completed
title: Rain ends the race for a lap that a car no longer on the board completed
game: thunder-alley
rules: [rain]
set-aside: rain
lap-completed: true
cars: {red-1: 46a, blue-1: 45c}
steps:
  - {end-turn: rain}
expect:
  flag: red
