# Headings over the rules' short forms, which are in rules.yaml. The rules in one [bracket] run on as one point.

# A lean kit's rules: all that a race needs, in the order in which it is needed.
quick-start:
  - title: The race
    shorts: [aim, rows-and-lanes, [inside-lane, pit-lane-is-inside], laps]
  - title: Set up
    shorts: [car-specification, wear-stocks, grid]
  - title: Each turn
    shorts: [secret-speeds, [move-order, order-is-fixed], turn-sequence]
    example: first-turn
  - title: Choosing a speed
    shorts:
      - [from-rest, moving-off]
      - [free-change, change-speed]
      - [engine-points, top-speed]
      - [brake-points, no-overspending]
  - title: Moving
    shorts:
      - [distance, whole-distance, steps, one-lane, blocking, barriers, side-by-side]
      - long-spaces
      - [slipstream, slipstream-conditions, slipstream-chains, slipstream-into-a-spin, slipstream-lost]
    example: first-pass
  - title: Corners
    shorts:
      - [corner-limit, start-space]
      - [corner-cost, corner-once, two-corners, still-in-corner]
      - [arrow, arrow-midway, arrow-left, arrow-pause, arrow-debt, arrow-spin]
      - [out-of-tyres, spin, spun-car]
    example: first-corner
  - title: Traffic
    shorts:
      - [free-route, pit-is-optional]
      - [late-braking, forced, braking-distance]
      - [avoid-collisions, brake-to-avoid]
      - [collision, collision-route]
    example: late-braking
  - title: Water
    shorts: [[water, water-start, water-moving-off, water-braking], [spray, spray-reach, spray-ban]]
    example: first-spray
  - title: The pits
    shorts: [[pit-speed, pit-lane-speed, pit-lane], pit-passing, [pit-boxes, own-box-only, no-service]]
  - title: The finish
    shorts: [[finish, finish-tie], [leaving, race-ends]]
  - title: If the circuit crosses itself
    shorts:
      - [crossover-zone, own-road]
      - [crossover-group, simultaneous, crossover-timing, crossover-boxed-in]
      - sent-back
      - [crossover-collision, crossover-behind, front-car-spins]
  - title: For your next race
    shorts: [weather-cards, wet, storm, rivals]

# The panels of the player aid. Their headings are in labels.yaml.
aids:
  turn: [secret-speeds, move-order, [spray, spray-reach]]
  changing-speed: [free-change, [engine-points, top-speed], brake-points, from-rest]
  moving:
    - [distance, whole-distance, steps, blocking]
    - [slipstream, slipstream-conditions]
    - [late-braking, forced, braking-distance]
    - collision
  corners: [[corner-cost, corner-once], [arrow, arrow-midway], [out-of-tyres, spin]]
  pits: [pit-speed, pit-boxes]
  water: [[water, water-braking], [spray, spray-reach, spray-ban]]
  finish: [[finish, finish-tie]]
