format: 2
title: Thunder Alley
tagline: Team stock-car racing, nose to tail
credit: >-
  Thunder Alley was designed by Jeff and Carla Horger and published by GMT Games in 2014. This edition is
  unofficial: its wording, art, teams and circuits are Pitboard's own.
published-as: 2014 rulebook
fewest-players: 2
most-players: 7
practice-circuit: practice-oval
kit-circuit: kestrel-ridge-tri-oval

# Cars raced by each team, by the number of players. A hand is that many cards, plus the spare ones.
cars-per-team: {2: 6, 3: 5, 4: 4, 5: 3, 6: 3, 7: 3}
spare-cards: 1

# Movement points (MP) for a step into a car. An empty space costs 1.
costs: {sideways-shove: 2, forward-shove: 3}

# MP lost with 0, 1, 2... wear markers. With one marker more, the car retires.
penalties: [0, 0, 0, 3, 4, 5]

# Sectors that a stop sends a car back. All but `green` belong to the option variable-pit-stops.
pit-stops: {green: 5, variable: 2, per-marker: 1, slow-under-yellow: [suspension, body]}

points: [46, 42, 41, 40, 39, 38, 37, 36, 35, 34, 33, 32, 31, 30, 29, 28, 27, 26, 25, 24, 23]
bonuses: {led: 1, most-led: 1, absent: 5, per-turn-led: 0}
# In a season, how many of a team's worst results do not count. A season's own file may say otherwise.
drop-worst: 0

movements:
  - id: solo
    name: Solo
    text: Moves alone. Change lanes at any time.
  - id: draft
    name: Draft
    text: Takes the line ahead and behind. No lane changes once linked.
  - id: pursuit
    name: Pursuit
    text: Pushes the line ahead. No lane changes once linked.
  - id: lead
    name: Lead
    text: The line behind follows your exact path. Change lanes at any time.

options:
  - id: caution-always
    name: Caution always
    text: A yellow Event brings out its flag even when it finds no car to hit.
  - id: variable-pit-stops
    name: Variable pit stops
    text: The more markers a pit stop clears, the more ground it costs.
  - id: drawn-grid
    name: Drawn grid
    text: Each round of the grid has a fresh Team Bar, and the order never reverses.
  - id: drawn-places
    name: Drawn places
    text: Each place on the grid has a fresh Team Bar.
  - id: lapped-by-position
    name: Lapped by position
    text: A Lap Down marker comes off as soon as the car is less than a lap behind, even if only the leader moved.
  - id: line-runs-on
    name: The line runs on
    text: When the active car finishes, the rest of its line still spends the MP that are left.
