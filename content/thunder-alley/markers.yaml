# `copies` cover the peak demand in simulated races (docs/benchmarks.md).
wear:
  - id: tires
    name: Tires
    kind: temporary
    colour: "#1d2026"
    colour-name: black
    aliases: [tire]
    icon: tyre
    copies: 32
    text: Worn rubber, from the fast cards and from a hot or dirty track.
  - id: body
    name: Body
    kind: temporary
    colour: "#a9afb8"
    colour-name: gray
    icon: panel
    copies: 8
    text: A dent, from the tail end of a pileup.
  - id: suspension
    name: Suspension
    kind: temporary
    colour: "#1766b8"
    colour-name: blue
    icon: spring
    copies: 16
    text: Handling that has drifted off. Pit before it turns permanent.
  - id: fuel
    name: Fuel
    kind: temporary
    colour: "#1f9d62"
    colour-name: green
    icon: fuel-can
    copies: 28
    text: Fuel burnt at a steady racing pace.
  - id: permanent-suspension
    name: Permanent Suspension
    kind: permanent
    colour: "#ffd92b"
    colour-name: yellow
    icon: broken-spring
    copies: 6
    text: Handling that has gone from bad to worse. It comes only from the events Loose and Tight.
  - id: serious-body
    name: Serious Body
    kind: permanent
    colour: "#b81f14"
    colour-name: red
    icon: crumpled-panel
    copies: 14
    text: Crash damage. It comes only from events.
  - id: transmission
    name: Transmission
    kind: permanent
    colour: "#cdb8f0"
    colour-name: lavender
    icon: gear
    copies: 16
    text: The price of a flat-out run through the gears.
  - id: engine
    name: Engine
    kind: permanent
    colour: "#f28a1a"
    colour-name: orange
    icon: piston
    copies: 16
    text: The price of holding the throttle wide open.

markers:
  - id: position
    name: Position
    icon: trophy
    colour: "#16191f"
    copies: 21
    numbered: true
    text: A car's final place. Use one for each car in the race. Finishers take the best one left, and retired cars the lowest.
  - id: turn-leader
    name: Turn Leader
    icon: laurel
    colour: "#15874a"
    copies: 44
    text: For each turn that a car ends level with the leader. Any at all earn a bonus.
  - id: bonus-point
    name: Bonus Point
    icon: bonus
    colour: "#1766b8"
    copies: 21
    text: Marks a car that scores the point for having led a turn.
  - id: most-turns-led
    name: Most Turns Led
    icon: stopwatch
    colour: "#ffc61a"
    copies: 1
    text: Marks the car that scores the extra point for the most Turn Leader markers.
  - id: leader
    name: Leader
    icon: leader
    colour: "#ffc61a"
    copies: 1
    text: Stands beside the car that leads the race.
  - id: lap-down
    name: Lap Down
    icon: lap-down
    colour: "#d42a20"
    copies: 16
    text: Stands beside a lapped car, which retires at the end of the turn unless it moves ahead of the leader, or a yellow flag flies.
  - id: current-lap
    name: Current Lap
    icon: lap
    colour: "#69717d"
    copies: 1
    text: Shows the leader's lap on the lap track.
  - id: first-player
    name: First Player
    icon: helmet
    colour: "#16191f"
    copies: 1
    back: First Player, dark turn
    text: Held by the player who starts the turn. Flip it each turn, to show which side of a car is still to move.
