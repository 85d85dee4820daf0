# Rivals are a house rule. Their rules are the last chapter of rules.yaml; here are their figures and their card.
rivals:
  pace: {easy: -3, normal: -1, hard: 1}  # MP added to each card's speed
  pit-at: 2  # temporary markers

labels:
  rival-card: Rival card
  rival-card-note: A house rule. A rival has no hand, and leaves you no choice. Every other rule holds for it.
  rival-pace: Card speed
  rival-easy: Easy
  rival-normal: Normal
  rival-hard: Hard
  rival-go-title: On a rival's go
  rival-go: |-
    - Car: its best-placed car not yet flipped. With [=wear-limit] markers it retires instead. None left: it passes.
    - Card: turn up and discard a Race card. Use its type, and its speed changed by the level. Ignore its special, and any wear penalty. On the apron: Solo, at the pit exit speed unchanged.
    - Move: spend every MP, by the list of steps.
    - Wear: it takes the card's marker if that is temporary (round), unless it began on the apron. Flip the car.
  rival-steps-title: For each step, do the first that is possible
  rival-steps: |-
    - On the apron: step out (1 MP), or shove out ([=costs.sideways-shove] MP).
    - Forward (1 MP): into an empty space or, with Draft or Pursuit, pushing the cars ahead.
    - Sideways (1 MP): into an empty space that has an empty space directly ahead. Inside first; even with its last MP.
    - Shove forward ([=costs.forward-shove] MP): with too few MP, bump and stop.
  rival-forks-title: Lines and forks
  rival-forks: |-
    - Who comes along: as usual. Pursuit takes the run ahead, Draft that and the run behind, and Lead the run behind at the start.
    - Fork ahead: the front car, or a shoved one, takes the only empty branch, or else the inside. Cars behind follow its path.
    - Fork behind, as a line forms: a car on either branch joins. Of two, the inside one. A Draft car that is still alone checks behind it after each step.
  rival-rest-title: Grid, Events and pit stops
  rival-rest: |-
    - [car] Grid: it places car 1 first, then car 2, and so on.
    - [cards] Events: it picks its best-placed car that qualifies, and never declines.
    - [pit] Pits: every car with [=rivals.pit-at] or more temporary markers, best placed first. Under green, not if that leaves it a lap behind where the leader was before the stops.
