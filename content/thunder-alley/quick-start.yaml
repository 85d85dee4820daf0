# Headings over the rules' short forms, which are in rules.yaml. The rules in one [bracket] run on as one point.

# A lean kit's rules: all that a race needs, in the order in which it is needed.
quick-start:
  - title: The race
    shorts: [aim, circuit, [apron, apron-stack], running-order, [laps, back-over-the-line], marker-supply]
  - title: Set up
    shorts: [[teams, position-markers], [team-bar, team-bar-orders], [grid, first-player], rivals]
  - title: Each turn
    shorts:
      - hands
      - [seat-order, activation, spend-all, card-wear]
      - [one-activation, flipped-cars]
      - [retire-by-choice, pass]
    example: activation
  - title: Moving
    shorts:
      - [steps, no-return, no-return-to-start]
      - [sideways-shove, shove-back, shove-clear-of-followers, shove-back-fork]
      - forward-shove
      - [bump, lost-mp]
    example: shove-back
  - title: Who comes along
    shorts: [specials, solo, draft, pursuit, lead, linking, [linked, catching], not-slowed]
    example: draft
  - title: Where lanes split and merge
    shorts: [[forks, fork-link], rear-branch]
    example: rear-branch
  - title: Wear
    shorts: [[penalty, zero-mp], [worn-out, last-marker-waits, lowest-position], wear-kinds]
    example: first-penalty
  - title: Being lapped
    shorts: [[lapped, lap-down-stays, leader-not-lapped, dropping-back]]
  - title: End of the turn
    shorts: [turn-leader, draw-event, [pit-order, new-leader], next-first-player, lapped-retire, discard]
  - title: Events
    shorts:
      - [most-wear, only-racing]
      - event-ties
      - [no-car, no-car-no-flag]
      - [event-icon, event-wear]
      - [forced-stop, one-stop]
      - spin-space
      - [collision, collision-pick]
      - [pileup, pileup-once]
      - [rain, rain-after-retirement, early-rain, rain-winner]
      - event-deck
  - title: Pit stops
    shorts:
      - green-stop
      - [line-up, lap-back, to-the-rear, restart-order]
      - yellow-stop
      - [close-up, form-again, rejoin, restart-line]
      - pit-exit
    example: close-up
  - title: Finish and score
    shorts:
      - [finish, winner]
      - [finish-stops, finish-goes-on]
      - [last-turn, no-last-steps]
      - [points, lower-points]
      - [lead-bonus, most-led]
      - team-score
  - title: Rulings on Race cards
    shorts: [free-shoves, second-car, jump, slide-always, diagonal-space, one-side-line]

# The panels of the player aid and the team sheet. Their headings are in labels.yaml.
aids:
  turn:
    - hands
    - [seat-order, activation]
    - turn-leader
    - draw-event
    - [pit-order, new-leader]
    - next-first-player
    - lapped-retire
    - discard
  movement: [solo, draft, pursuit, lead]
  steps: [[steps, no-return], [sideways-shove, shove-back], forward-shove, linked, bump]
  wear: [wear-kinds, penalty, worn-out]
  set-up: [teams, [grid, first-player]]
  flags: [event-ties, [no-car, no-car-no-flag], rain]
  pits: [green-stop, line-up, yellow-stop, [close-up, rejoin], pit-exit]
  finish: [running-order, lapped, finish]
