# The Event deck. docs/thunder-alley.md lists what `who` and `what` can hold.
events:
  - id: blown-engine
    name: Blown Engine
    flag: yellow
    wear: engine
    scene: blown-engine
    who: {pick: most-wear, wear: [engine]}
    what: {retire: true}
    text: >-
      The car with the most [=event-wear.blown-engine.counted] wear retires. The Team Bar breaks a tie.
    rules: [event-retires, most-wear, no-car-no-flag, event-ties]
  - id: blown-tire
    name: Blown Tire
    copies: 2
    flag: green
    wear: tires
    scene: blown-tire
    who: {pick: most-wear, wear: [tires]}
    what: {pit: 10}
    text: >-
      The car with the most [=event-wear.blown-tire.counted] wear must pit now, and goes back [=events.blown-tire.what.pit]
      sectors. The Team Bar breaks a tie.
    rules: [most-wear, forced-stop, one-stop, event-ties]
  - id: blown-transmission
    name: Blown Transmission
    flag: yellow
    wear: transmission
    scene: blown-transmission
    who: {pick: most-wear, wear: [transmission]}
    what: {retire: true}
    text: >-
      The car with the most [=event-wear.blown-transmission.counted] wear retires. The Team Bar breaks a tie.
    rules: [event-retires, most-wear, no-car-no-flag, event-ties]
  - id: brush-the-wall
    name: Brush the Wall
    flag: yellow
    wear: serious-body
    scene: brush-the-wall
    who: outermost-lane
    what: {gain: [serious-body]}
    text: >-
      One car in the outermost lane of its sector takes [=event-wear.brush-the-wall.given]. The Team Bar breaks a tie.
    ruling: wall-yellow
    rules: [wall-yellow, outermost-lane, event-icon, event-ties]
  - id: collision
    name: Collision
    flag: yellow
    wear: serious-body
    scene: collision
    who: adjacent
    what: {gain: [serious-body, serious-body], to-rear: true}
    text: >-
      Pick a car that touches another, by the Team Bar. It and the cars it touches, one a team, take
      [=event-wear.collision.given-icons] and restart last.
    rules: [collision, collision-pick, to-the-rear, restart-order]
  - id: debris-caution
    name: Debris Caution
    copies: 3
    flag: yellow
    scene: debris-caution
    text: >-
      Debris on the track. No car is hit, but the [=events.debris-caution.flag] flag always flies.
    rules: [caution]
  - id: engine-damage
    name: Engine Damage
    flag: green
    wear: engine
    scene: engine-damage
    who: {pick: most-wear, wear: [engine]}
    what: {gain: [engine]}
    text: >-
      The car with the most [=event-wear.engine-damage.counted] wear takes [=event-wear.engine-damage.given]. The Team Bar breaks a
      tie.
    rules: [most-wear, event-wear, event-ties]
  - id: front-end-damage
    name: Front-End Damage
    flag: yellow
    wear: serious-body
    scene: front-end-damage
    who: behind-a-car
    what: {gain: [serious-body]}
    text: >-
      One car that is directly behind another takes [=event-wear.front-end-damage.given]. The Team Bar breaks a tie.
    rules: [behind-a-car, event-icon, no-car-no-flag, event-ties]
  - id: fuel-miscalculation
    name: Fuel Miscalculation
    flag: green
    wear: fuel
    scene: fuel-miscalculation
    who: {pick: most-wear, wear: [fuel]}
    what: {gain: [fuel]}
    text: >-
      The car with the most [=event-wear.fuel-miscalculation.counted] wear takes [=event-wear.fuel-miscalculation.given]. The Team Bar
      breaks a tie.
    rules: [most-wear, event-wear, event-ties]
  - id: gear-box-damage
    name: Gear Box Damage
    flag: green
    wear: transmission
    scene: gear-box-damage
    who: {pick: most-wear, wear: [transmission]}
    what: {gain: [transmission]}
    text: >-
      The car with the most [=event-wear.gear-box-damage.counted] wear takes [=event-wear.gear-box-damage.given]. The Team Bar breaks
      a tie.
    rules: [most-wear, event-wear, event-ties]
  - id: its-getting-worse
    name: It's Getting Worse
    flag: green
    wear: suspension
    more-wear: [permanent-suspension]
    scene: its-getting-worse
    who: {pick: most-wear, wear: [suspension, permanent-suspension]}
    what: {gain: [suspension]}
    text: >-
      The car with the most [=event-wear.its-getting-worse.counted-icons] together takes [=event-wear.its-getting-worse.given]. The Team
      Bar breaks a tie.
    rules: [most-wear, event-wear, event-ties]
  - id: loose
    name: Loose
    copies: 2
    flag: green
    wear: suspension
    scene: loose
    who: {pick: most-wear, wear: [suspension]}
    what: {lose: [suspension], gain: [permanent-suspension]}
    text: >-
      The car with the most [=event-wear.loose.counted] wear trades [=event-wear.loose.taken-icons] for [=event-wear.loose.given-icons]. The Team
      Bar breaks a tie.
    rules: [most-wear, turns-permanent, event-ties]
  - id: marbles
    name: Marbles
    copies: 2
    flag: green
    wear: tires
    scene: marbles
    who: best-of-each-team
    what: {gain: [tires]}
    text: >-
      Each team's best-placed car takes [=event-wear.marbles.given].
    rules: [best-of-each-team, event-icon]
  - id: overcast
    name: Overcast
    flag: green
    wear: tires
    scene: overcast
    who: {pick: one-of-each-team, optional: true}
    what: {lose: [tires]}
    text: >-
      The track cools. Each team may remove [=event-wear.overcast.taken] from one of its cars.
    rules: [one-of-each-team]
  - id: pileup
    name: Pileup
    flag: yellow
    wear: serious-body
    more-wear: [body]
    scene: pileup
    who: chain
    what: {gain-first: [[serious-body, serious-body], [serious-body]], gain: [body]}
    text: >-
      In Team Bar order, hit each team's best car behind the last one hit. They take [=event-wear.pileup.given-icons].
    rules: [pileup, pileup-once]
  - id: rain
    name: Rain
    copies: 2
    flag: red
    scene: rain
    text: Set the first Rain aside, and race on. The second ends the race, if any car has completed a lap.
    rules: [rain, early-rain, rain-winner, rain-after-retirement]
  - id: spinout
    name: Spinout
    flag: green
    wear: tires
    scene: spinout
    who: {pick: most-wear, wear: [tires]}
    what: {gain: [tires], spin: 10}
    text: >-
      The car with the most [=event-wear.spinout.counted] wear takes [=event-wear.spinout.given], and goes back
      [=events.spinout.what.spin] sectors to the inside lane. The Team Bar breaks a tie.
    rules: [most-wear, spin, spin-space, event-ties]
  - id: sun-on-the-track
    name: Sun on the Track
    flag: green
    wear: tires
    scene: sun-on-the-track
    who: one-of-each-team
    what: {gain: [tires]}
    text: >-
      The track heats up. Each team must give [=event-wear.sun-on-the-track.given] to one of its cars.
    rules: [one-of-each-team, event-icon]
  - id: tight
    name: Tight
    copies: 2
    flag: green
    wear: suspension
    scene: tight
    who: {pick: most-wear, wear: [suspension]}
    what: {lose: [suspension], gain: [permanent-suspension]}
    text: >-
      The car with the most [=event-wear.tight.counted] wear trades [=event-wear.tight.taken-icons] for [=event-wear.tight.given-icons]. The Team
      Bar breaks a tie.
    ruling: tight-blue
    rules: [tight-blue, most-wear, turns-permanent, event-ties]
