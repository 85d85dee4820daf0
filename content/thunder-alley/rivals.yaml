# Rivals are a house rule. Their rules are the last chapter of rules.yaml; here are their figures and their card.
rivals:
  # Each circuit has its own pace. For one figure on them all, give the MP to add to each card, as in
  # pace: {easy: -3, normal: -1, hard: 1}
  pit-at: 2  # temporary markers

labels:
  rival-card: Rival card
  rival-card-note: A house rule. A rival has no hand, and leaves you no choice. Every other rule holds for it.
  rival-pace: Card speed
  rival-easy: Easy
  rival-normal: Normal
  rival-hard: Hard
  rival-go-title: On a rival's go
  rival-steps-title: For each step, do the first that is possible
  rival-forks-title: Forks
  rival-rest-title: Set-up, Events and pit stops

aids:
  rival-go: [rival-car, [rival-card, rival-levels], rival-wear]
  rival-steps: [rival-steps]
  rival-forks: [rival-forks]
  rival-rest: [rivals, rival-grid, rival-picks, rival-pits]
