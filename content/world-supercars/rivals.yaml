# Rivals are a house rule. Their rules are the last chapter of rules.yaml; here are their figures and their card.
rivals:
  start-speed: 80
  acceleration: 60
  top-speed: 160
  cruising-speed: 140
  tyres: 9
  # Each circuit has its own pace. For one figure on them all, give the lead at which a rival stops chasing, as in
  # lead: {easy: -1, normal: 0, hard: 2}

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
  rival-rest-title: Everything else
  rival-sheet: Rival

  pace-chart: Pace chart
  pace-row: Row
  pace-lane: Lane
  pace-pit-rows: Pit rows, for a rival with no Tyres. Once it is past row {row} of its last lap, it makes no more stops.
  pace-note: Diamonds mark these lanes on the board. A long space is read at its front row. Lane p is the pit lane.
  pace-lanes-left: Lanes run a, b, c from the driver's left.
  pace-lanes-right: Lanes run a, b, c from the driver's right.

aids:
  rival-turn: [rival-chasing, rival-speed, rival-push, rival-line]
  rival-rest: [rival-car, rival-traffic, rival-pits, rival-crossover]
