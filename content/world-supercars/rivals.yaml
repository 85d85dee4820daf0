# Rivals are a house rule. Their rules are the last chapter of rules.yaml; here are their figures and their card.
rivals:
  start-speed: 80
  acceleration: 60
  top-speed: 160
  cruising-speed: 140
  tyres: 9
  lead: {easy: -1, normal: 0, hard: 2}

labels:
  rival-card: Rival card
  rival-card-note: A house rule. Pick a level, and use your circuit's pace chart. A rival leaves you no choice to make.
  rival-chases: Chases when
  rival-easy: Easy
  rival-normal: Normal
  rival-hard: Hard
  rival-behind: behind
  rival-far-behind: "{rows}+ rows behind"
  rival-not-far-ahead: not {rows}+ rows ahead
  rival-ceilings: Ceilings
  rival-moving: Moving
  rival-at-rest: At rest, or spun
  rival-in-water: In water
  rival-sprayed: Sprayed
  rival-in-pit-lane: In the pit lane
  rival-not-chasing: Not chasing
  rival-old-speed: old speed
  rival-turn-title: Each turn, once the players have chosen speeds
  rival-turn: |-
    - Chasing: compare it with the best-placed player, by the level above. Once a player has finished, it always chases.
    - Pace: read the chart at its row. If that has a +, and it is chasing and has a Tyre, it pushes: add 20 mph.
    - Ceiling: if any that applies as the turn starts is lower, it declares the lowest of them, and pays nothing. Otherwise a push costs 1 Tyre.
    - Move: in the usual order, a step for each 20 mph, + [=costs.slipstream] for a slipstream. Each step makes for the diamond in the next row, or else the nearest lane that it can enter; of two, the one nearer lane a.
  rival-rest-title: Everything else
  rival-rest: |-
    - [car] Start: at 0 mph, with [=rivals.tyres] Tyres. Its Start Speed is [=rivals.start-speed]. It pays nothing to slow or to corner, and never rams. Spray, rams and a Storm's flooded corners affect it as usual.
    - [barrier] No step open: its move ends. Its speed drops to 20 for each space driven. It does not spin. A push stays paid.
    - [pit] Starting a turn with no Tyres: for that turn, the chart's pit rows replace the paces and diamonds of the rows that they list. Only then does it turn into lane p, at [=costs.pit-speed] mph or less. It never passes the last box or a car on it. Ending on any box: 0 mph, [=rivals.tyres] Tyres. If it cannot reach lane p, it drives on and tries next lap.
    - [slipstream] Slipstream: as usual. It starts directly behind a car and declares no more; neither starts at rest, on a limit or in the pit lane.
    - [spin] Crossover: it moves alone, and no group waits for it. It blocks, but a near miss with it spins nobody.
  rival-sheet: Rival

  pace-chart: Pace chart
  pace-row: Row
  pace-lane: Lane
  pace-pit-rows: Pit rows, for a rival with no Tyres. Once it is past row {row} of its last lap, it makes no more stops.
  pace-note: Diamonds mark these lanes on the board. A long space is read at its front row. Lane p is the pit lane.
  pace-lanes-left: Lanes run a, b, c from the driver's left.
  pace-lanes-right: Lanes run a, b, c from the driver's right.
