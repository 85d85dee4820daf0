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
  rival-card-note: A house rule. Use it with your circuit's pace chart. A rival leaves you no choice to make.
  rival-lead: Chasing if its lead is less than
  rival-easy: Easy
  rival-normal: Normal
  rival-hard: Hard
  rival-turn-title: Each turn, once the players have chosen speeds
  rival-turn: |-
    - Chasing: count its lead over the best-placed player in rows, below 0 if it is behind, and compare that with the level. Once a player has finished, it always chases.
    - Pace: read the chart at its row, for the weather.
    - Ceilings: its speed is the pace, or the lowest ceiling if less. Moving: old speed + [=rivals.acceleration]. At rest: [=rivals.start-speed]. In water: old speed + [=costs.water-change]. Sprayed: old speed. In the pit lane: [=costs.pit-speed]. Not chasing: [=rivals.cruising-speed].
    - Push: if the pace has a + and it is chasing, add 20 mph for 1 Tyre. Not without a Tyre, and not past a ceiling.
    - Move: in the usual order, one step for each 20 mph, + [=costs.slipstream] for a slipstream. For each step, read the next row's lane on the chart, and take the empty space nearest that lane that a step can enter. Of two, the one nearer lane a.
  rival-rest-title: Everything else
  rival-rest: |-
    - [car] Start: Start Speed [=rivals.start-speed] for the grid, and [=rivals.tyres] Tyres. It pays nothing to slow or to corner, and never rams. Spray, rams and a Storm's flooded corners affect it as usual.
    - [barrier] No step open: its move ends. Its speed drops to 20 for each space driven. It does not spin.
    - [pit] Starting a turn with no Tyres: for that turn, the chart's pit rows replace the rows that they list. Only then does it turn into lane p, at [=costs.pit-speed] mph or less. It halts at the last box. Ending on any box: 0 mph, [=rivals.tyres] Tyres.
    - [slipstream] Slipstream: as usual. It starts directly behind a car and declares no more; neither starts at rest, on a limit or in the pit lane.
    - [spin] Crossover: it moves alone, never with the group. It blocks, but a near miss with it spins nobody.
  rival-sheet: Rival

  pace-chart: Pace chart
  pace-row: Row
  pace-lane: Lane
  pace-pit-rows: Pit rows, for a rival with no Tyres. On its last lap, only if it starts the turn on a row up to
  pace-note: For rivals. A long space counts as its front row. Lane p is the pit lane.
  pace-lanes-left: Lanes run a, b, c from the driver's left.
  pace-lanes-right: Lanes run a, b, c from the driver's right.
