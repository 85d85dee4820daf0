# Each term is explained before it is used. The pictures and their spots are listed in docs/content.md.
lessons:
  - title: What is in the box
    picture: box
    text: |
      In this game you run a team of stock cars. Cards move them round the track, often a whole line at once.

      [=faq.playing-time.answer]
    key:
      circuit: A circuit, which is the board.
      cars: Numbered cars in each team's colour, with a light side and a dark one.
      team-sheets: A team sheet for each player.
      race-cards: Race cards, which you play to move a car.
      events: Event cards, which bring crashes, breakdowns and rain.
      wear: Wear markers, for the damage that a car gathers.
      markers: Other markers, which keep track of the race.
  - title: The table
    picture: table
    rules: [teams]
    text: |
      Here two players are ready to start, each with [=cars-per-team.2] cars. The next pictures take a closer look, and then you will set up a table of your own.
    key:
      grid: The cars wait in pairs on the grid, the numbered starting places.
      team-sheets: Your team sheet lies in front of you.
      hand: Keep your hand of Race cards to yourself.
      race-cards: The other Race cards are a face-down deck, with the discards beside it.
      events: The Event cards are a second deck.
      markers: Leave the markers where everyone can reach them.
  - title: The track
    picture: track
    rules: [circuit, apron, running-order]
    text: |
      Lanes run round the track, lettered from a on the inside. The outer edge is the wall.

      Running order says who is ahead: the car further round the race or, of two side by side, the one nearer the inside. The first car is the leader.

      The track's bends are its corners. In these rules a turn is never a bend: it is one round of play, in which every car has one go.
    key:
      sector: A sector is one numbered row of spaces, right across the track.
      space: A space holds one car. It is named by sector and lane, so 27a is sector 27, lane a.
      apron: The apron is the pit lane, lane p. Cars enter it only for repairs, may stack there, and rank last in their sector.
      line: Lap 1 starts as a car first crosses this line.
      grid: Pole is place 1 of the grid. Odd places are on the inside.
      restart-line: This green line matters only on the last lap.
  - title: The marks on the board
    picture: marks
    text: Every circuit uses the same marks, and has a small key to them.
    key:
      grid: A number in a bracket is a place on the grid.
      line: The chequered line is the start and the finish.
      direction: A grey arrow shows the way round.
      apron: The yellow line parts the apron from the track.
      fork: Yellow arrows show which space leads to which, where the track narrows or widens.
      restart-lane: Green arrows mark the two restart lanes, where the cars line up in pairs after a crash. At all other times they are ordinary lanes.
      restart-line: On the last lap, the cars never line up beyond the green line.
  - title: A Race card
    picture: race-card
    rules: [specials, team-bar]
    text: You play one card each time that you move a car.
    key:
      speed: The big number is its movement points, or MP, which you spend on steps.
      type: The type says which other cars come along.
      wear: This is the wear marker that the car takes after its move. Some cards have none.
      pit-exit: The pit exit speed replaces the big number for a car that starts on the apron.
      special: Bold text here is a special, which beats the usual rules. Of the [=deck-size] cards, [=cards-with-specials] have one. Text in italics is only a reminder.
      team-bar: The Team Bar shows every team's emblem. Whenever teams need an order, turn up a card and read it from the left.
  - title: Your team sheet
    picture: team-sheet
    rules: [wear-kinds]
    text: The sheet records each car's state, and sums up the turn.
    key:
      car: Each car has a row. In the examples, a name such as red-1 is a team and the number of its car.
      temporary: Round markers are temporary wear, which the pits repair.
      permanent: Eight-sided markers are permanent wear, which stays.
      turn-leader: Turn Leader markers are earned by leading the race, and are worth a bonus.
      penalties: The penalty is the MP that a car loses for having too many wear markers.
  - title: What you are trying to do
    rules: [aim, team-score]
    text: |
      You run a team of stock cars, and every one of them scores. First place is worth [=points.0] points, second
      [=points.1] and third [=points.2], so a team that brings all of its cars home near the front beats one with a
      winner and two wrecks.

      A card moves one car, but that car often pulls or pushes a whole line along. The game is about getting your
      cars moved on other people's goes, and leaving their cars behind on yours.
  - title: Set up
    rules: [grid, first-player, position-markers, hands]
    example: first-grid
    text: |
      - Lay out a circuit. It shows how many laps to race; two are enough for a first game.
      - Take a team sheet and its cars, from number 1 up: [=team-sizes].
      - Shuffle the Race cards and the Event cards into two decks.
      - Position markers are the numbered ones that give final places. Set out one for each car in the race, from 1 up.
      - Turn up a Race card. Read its Team Bar from the left, skipping teams that are not racing. Each team puts any of
        its cars on the lowest-numbered free grid place, light side up. Go back along the bar for the second cars, so
        that the last team places twice, then forward for the third, and so on. Discard that card.
      - The owner of the pole car is First Player: they take that marker, and they start. Keep the Leader marker beside
        the car in front, and Current Lap on that car's lap.
      - Everyone draws a Race card for each of their cars, plus [=spare-cards]. Whenever the deck runs out, shuffle the
        discards to make a new one.
  - title: Play a card, move a car
    rules: [activation, seat-order, spend-all, steps, flipped-cars]
    example: activation
    text: |
      The First Player goes first, and play goes clockwise, one car at a time. To activate a car is to give it its go:

      - Pick one of your cars that has not had its go this turn, and play a card for it.
      - Spend all of the card's MP. A step forward or sideways into an empty space costs 1. Never go diagonally, backward,
        onto the apron, or into a space where the car has been during this move.
      - Put the card's wear marker in that car's row, discard the card, and flip the car over.

      A turn lasts until every car has been activated once. Leave the cars as they lie: next turn they flip back.
  - title: Take other cars with you
    rules: [solo, draft, pursuit, catching]
    example: draft
    text: |
      Cars that are nose to tail form a run. Cars that are diagonal to each other do not touch, for a run or for
      anything else.

      The card's type says how much of the run moves with you, at no extra cost, whoever owns it. Those cars take no wear and are not flipped, so they keep their own go.

      - [solo] Solo: nobody.
      - [draft] Draft: everyone ahead of you and behind you.
      - [pursuit] Pursuit: everyone ahead of you.

      Cars that move together by Draft or Pursuit are linked. Their line goes only forward, one sector for each MP, and
      picks up any car that it catches. On the grid each lane is one long run, so the first cards move many cars.
  - title: Pick your company first
    rules: [linking, lead]
    example: linking
    text: |
      With Draft or Pursuit you are not linked until your first forward step. So step sideways first, out of a run
      of opponents or in among your own cars. If that step finds you alone, steer freely until you come directly behind
      a car or, with Draft, directly ahead of one. You are then linked.

      The fourth type, [lead] Lead, is for overtaking as a team. The run behind you as you set off follows your exact
      path, and you may change lanes as often as you like. Cars ahead do not move with you: go round them, or
      push them as the next lesson shows.
  - title: Shove your way through
    rules: [sideways-shove, shove-back, forward-shove, bump, forks]
    example: shove-back
    text: |
      A shove is a step into a car. A sideways one costs [=costs.sideways-shove] MP, and moves that car over a lane, along
      with any car that it meets. With no lane left, a car drops back a sector and pushes the run behind it.

      A forward shove, into a car that is not linked to yours, costs [=costs.forward-shove] MP and moves that car and
      the run ahead of it up a sector. If your last MP cannot pay for a shove, you may spend them on a bump, which moves nothing.

      Where the track narrows or widens, a space can lead to two others: a fork. You pick the branch, and a whole
      line follows its front car down it. You pick for shoved cars too. Forks face backward too: where two spaces lead into one, you pick which of them continues your run, and if
      you pick an empty one the run ends there.
  - title: Watch your wear
    rules: [penalty, worn-out, lowest-position, pass]
    example: first-penalty
    text: |
      Count a car's markers, of both kinds, as you activate it. It can carry [=harmless-wear] with no harm. With
      [=penalised-wear.or] it loses [=wear-penalties.or] MP from every card. With [=wear-limit] it retires: it leaves the race, with no card
      played, and takes the worst Position marker left. Its go in each later turn is a pass.

      The pits clear temporary wear: [=temporary-wear]. They never clear permanent wear: [=permanent-wear].
      Save the cards that give that for the last lap.
  - title: End the turn
    rules: [end-sequence, turn-leader, draw-event, event-ties, lapped, lapped-retire]
    example: event-ties
    text: |
      A car is lapped when the leader comes right round to its sector. Give it a Lap Down marker at once. That stays on
      until the car itself moves into a sector ahead of the leader, even if the leader drops back.

      When every car has had its go:

      - The leader, and each car on its lap in its sector, takes a Turn Leader marker.
      - The First Player draws an Event and does what it says. Each shows a flag, green or yellow, or else Rain's red.
        If teams tie, turn up a Race card: the leftmost of them
        on its Team Bar is hit, and its owner picks among tied cars. If no car qualifies, nothing happens and the
        card's flag counts as green. Drawn Events stay out until their deck is empty; then shuffle them.
      - From the First Player, once round the table, pit any cars that you like. To pit is to stop for repairs, as the
        Event's flag directs: see the next two lessons. A new leader then takes a Turn Leader marker too.
      - The leader's owner becomes First Player, and lapped cars retire, the rearmost first.
      - Discard what you do not want, and draw back up to the size of your first hand.
  - title: Pit under green
    rules: [green-stop, pit-exit]
    example: first-stop
    text: |
      After a [green-flag] green Event, a pitting car drops to the apron, goes back [=pit-stops.green] sectors and clears all of its temporary wear.

      Next turn it uses the small pit exit speed on its card, and moves alone, starting with a sideways step onto the
      track. It has no penalty or special and takes no marker, so this is the moment to get rid of a card with permanent wear.
  - title: Pit under yellow
    rules: [line-up, lap-back, yellow-stop, close-up, form-again, rejoin, restart-line]
    example: close-up
    text: |
      A [yellow-flag] yellow Event wipes out every gap, whether or not anyone pits.

      - Line all the cars up in pairs in the two restart lanes, which have green arrows, in running order from the leader's sector, the
        better car inside. Lapped cars go last, and lose their Lap Down markers.
      - Cars that pit drop to the apron beside them, and clear their temporary wear.
      - The others close up in their lanes. If one lane is then two or more cars longer, line them up again in running
        order. The pitted cars join behind, in order.
      - On the last lap, if the front pair is past the green line, move everyone back until it is just behind.

      A stop now costs places but hardly any distance, so pit any car that is close to a penalty.
  - title: Finish and score
    rules: [finish, last-turn, rain, points, lead-bonus, most-led]
    example: points
    text: |
      A car that crosses the line after the last lap takes the best Position marker left. The winner also takes a
      Turn Leader marker. If the car being activated finishes, its line stops there. Finish that turn's activations, and
      skip all of the end of the turn. Then place the other cars in running order. The second [event:rain] card ends the race too, at once, if any car has completed a lap.

      Each car scores for its place, plus [=bonuses.led] if it has any Turn Leader marker (Bonus Point marks it). The car with the most of
      them adds another [=bonuses.most-led]. The team with the highest total wins. The better finish breaks either tie.
  - title: Race alone
    rules: [rivals, rival-levels]
    text: |
      A rival is a team with no player, which you move by the rival card. It is our own house rule. Take three rivals to
      race alone, or add one or two to fill a small table. Each counts as a player for the number of cars. The details start at [rule:rivals].

quick-reference:
  - title: Each turn
    shorts: [hands, [seat-order, activation, spend-all, card-wear]]
  - title: Steps
    shorts: [[steps, no-return], [sideways-shove, shove-back], forward-shove, bump]
  - title: Movement types
    shorts: [solo, draft, pursuit, lead, linked]
  - title: Wear
    shorts: [penalty, worn-out, wear-kinds]
  - title: End of the turn
    shorts: [turn-leader, draw-event, [pit-order, new-leader], next-first-player, lapped-retire, discard]
  - title: Pit stops
    shorts: [green-stop, line-up, yellow-stop, [close-up, rejoin], pit-exit]
  - title: Score
    shorts: [last-turn, points, [lead-bonus, most-led]]
