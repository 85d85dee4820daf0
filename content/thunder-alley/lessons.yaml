lessons:
  - title: What you are trying to do
    rules: [aim, team-score]
    text: |
      You run a team of stock cars, and every one of them scores. First place is worth [=points.0] points, second
      [=points.1] and third [=points.2], so a team that brings all of its cars home near the front beats one with a
      winner and two wrecks.

      A card moves one car, but that car often pulls or pushes a whole line along. The game is about getting your
      cars moved on other people's turns, and leaving their cars behind on yours.
  - title: Set up
    rules: [teams, grid, first-player, hands]
    example: grid
    text: |
      - Lay out a circuit. For a first race, agree on two laps.
      - Take a team sheet and its cars: [=cars-per-team.2] each for two players, [=cars-per-team.3] for three,
        [=cars-per-team.4] for four and [=cars-per-team.5] for more.
      - Shuffle the Race cards and the Event cards into two decks.
      - Turn up a Race card. In the order of its Team Bar, each team puts a car on the grid, light side up. Go back
        along the bar for the second cars, forward for the third, and so on.
      - The owner of the pole car is First Player. Everyone draws a Race card for each of their cars, plus
        [=spare-cards].
  - title: Play a card, move a car
    rules: [activation, seat-order, spend-all, steps]
    example: activation
    text: |
      Going clockwise, pick one of your cars that has not been flipped, and play a card for it. The big number is
      its movement points, or MP, and you must spend them all.

      A step forward or sideways costs 1 MP. You cannot go diagonally, backward or into a space where you have just
      been. Afterwards, put the wear marker that the card shows on that car's box, and flip the car. Keep going
      round the table until every car is flipped.
  - title: Take other cars with you
    rules: [solo, draft, pursuit, linked]
    example: draft
    text: |
      Cars that are nose to tail form a run. The card's type says how much of the run moves with you, at no extra
      cost, whoever owns it.

      - [solo] Solo: nobody.
      - [draft] Draft: everyone ahead of you and behind you.
      - [pursuit] Pursuit: everyone ahead of you.

      A Draft or Pursuit line cannot change lanes, and picks up any car that it catches. A car in a long line may be
      moved many times in a turn. A car on its own moves once.
  - title: Pick your company first
    rules: [linking, lead]
    example: linking
    text: |
      With Draft or Pursuit you are not linked until your first forward step. So step sideways first, out of a run
      of rivals or in among your own cars.

      The fourth type, [lead] Lead, is for overtaking as a team. The run behind you follows your exact path, and you
      may change lanes as often as you like.
  - title: Shove your way through
    rules: [sideways-shove, shove-back, forward-shove, bump, forks]
    example: shove-back
    text: |
      A step sideways into a car costs [=costs.sideways-shove] MP, and moves it over a lane. If it has no lane left,
      it drops back a sector. A step forward into a car that is not in your line costs [=costs.forward-shove] MP, and
      moves its whole run up. If your last points cannot pay for a shove, spend them on a bump, which moves nothing.

      Where the track narrows or widens, a space can lead to two others. You pick the branch for every car that you
      move.
  - title: Watch your wear
    rules: [penalty, worn-out, wear-kinds]
    example: penalty
    text: |
      Most cards leave a marker. Two do no harm. With three a car loses [=penalties.3] MP from every card, with four
      [=penalties.4] and with five [=penalties.5]. With [=wear-limit] it retires when you next activate it.

      [tires] Tires, [fuel] Fuel, [suspension] Suspension and [body] Body come off in the pits. Most of the
      fastest cards give [engine] Engine or [transmission] Transmission wear, which never does, so save those for
      the last lap.
  - title: End the turn
    rules: [end-sequence, turn-leader, draw-event, lapped-retire]
    example: event-ties
    text: |
      When every car is flipped:

      - The leader, and any car level with it, takes a Turn Leader marker.
      - The First Player draws an Event and does what it says. If teams tie, turn up a Race card: the leftmost of them
        on its Team Bar is hit.
      - Once round the table, players pit any cars that they like. If the lead has changed, the new leader takes a
        marker too.
      - The leader's owner becomes First Player, and cars a lap behind the leader retire.
      - Discard what you do not want, and refill your hand for the next turn.
  - title: Pit under green
    rules: [green-stop, pit-exit]
    example: last-marker-waits
    text: |
      A pitting car drops to the apron, goes back [=pit-stops.green] sectors and clears all of its temporary wear.

      Next turn it uses the small pit exit speed on its card, and moves alone, starting with a sideways step onto the
      track. It takes no marker, so this is the moment to get rid of a card with permanent wear.
  - title: Pit under yellow
    rules: [line-up, yellow-stop, close-up, rejoin]
    example: close-up
    text: |
      A [yellow-flag] yellow Event wipes out every gap. Line the field up two abreast in running order, from the
      leader's sector. Cars that pit drop to the apron, the others close up in their lanes, and the pitted cars join
      on at the back.

      A stop now costs places but hardly any distance, so pit any car that is close to a penalty.
  - title: Finish and score
    rules: [finish, last-turn, points, lead-bonus, most-led]
    example: points
    text: |
      A car that crosses the line after the last lap takes the best Position marker left. Finish that turn's
      activations, then place the other cars in running order.

      Each car scores for its place, plus [=bonuses.led] if it has any Turn Leader marker. The car with the most of
      them adds another [=bonuses.most-led]. The team with the highest total wins.

quick-reference:
  - title: Each turn
    rules: [turn-sequence, activation, pass]
    text: |
      - Fill hands to cars per team + [=spare-cards].
      - Clockwise, activate one car at a time: play a card, move, take its marker, flip. A car that is out is a pass.
  - title: Steps
    rules: [spend-all, steps, sideways-shove, forward-shove, bump]
    text: |
      Spend all MP. Forward or sideways only; no space twice.

      - Empty space: 1 MP.
      - Sideways into a car: [=costs.sideways-shove] MP. With no lane left, it goes back.
      - Forward into an unlinked car: [=costs.forward-shove] MP.
      - Too few MP to shove: bump.
  - title: Movement types
    rules: [solo, draft, pursuit, lead, linked]
    text: |
      - [solo] Solo: alone.
      - [draft] Draft: the run ahead and behind.
      - [pursuit] Pursuit: the run ahead.
      - [lead] Lead: the run behind follows your path.

      Draft and Pursuit link from the first forward step, then go only forward.
  - title: Wear
    rules: [penalty, worn-out, wear-kinds]
    text: |
      - 3, 4 or 5 markers: lose [=penalties.3], [=penalties.4] or [=penalties.5] MP.
      - [=wear-limit] or more: retire when activated.
      - Temporary: [tires] [body] [suspension] [fuel]
      - Permanent: [permanent-suspension] [serious-body] [transmission] [engine]
  - title: End of the turn
    rules: [end-sequence, event-ties]
    text: |
      - Turn Leader markers for the leading sector.
      - Event. Ties: Team Bar, then owner.
      - Pit stops. A new leader takes a marker.
      - The leader's owner is First Player.
      - Lapped cars retire.
      - Discard.
  - title: Pit stops
    rules: [green-stop, line-up, close-up, rejoin, pit-exit]
    text: |
      - [green-flag] Green: to the apron, back [=pit-stops.green] sectors.
      - [yellow-flag] Yellow: line up in pairs, pit, close up in lane, rejoin at the back.
      - Exit: Solo at pit exit speed, sideways first. No penalty, marker or special.
  - title: Score
    rules: [last-turn, points, lower-points, lead-bonus, most-led]
    text: |
      Once a car finishes, play out the turn and place the rest in running order.

      - [=points.0], [=points.1], [=points.2], [=points.3], then one fewer a place.
      - +[=bonuses.led] for any turn led, +[=bonuses.most-led] for the most.
