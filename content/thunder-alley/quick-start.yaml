# The lean kit's two pages of rules: all that a first race needs, in the order in which it is needed.
quick-start:
  - title: The race
    rules: [aim, circuit, apron, running-order]
    text: |
      You run a team of stock cars. Every car scores for its place, and the team with the most points wins.

      Lanes run round the track, and lines cut it across into numbered sectors. A space holds one car; in the examples,
      27a is sector 27, lane a. The apron is the pit
      lane, along the inside: cars enter it only by pitting, and stack there. In running order, the car further round
      is ahead; in one sector, the car nearer the inside, with apron cars last. The first of all is the leader.
  - title: Set up
    rules: [teams, team-bar, grid, first-player, laps, position-markers]
    text: |
      - Take a team sheet and its cars, as printed for your number: [=cars-per-team.2] each for two players, [=cars-per-team.3] for three,
        [=cars-per-team.4] for four and [=cars-per-team.5] for more.
      - Shuffle the Race cards and the Event cards into two face-down decks. Set out one Position marker for each car.
      - Turn up a Race card. The row of emblems at its foot is its Team Bar. From the left, skipping teams that are
        not racing, each team puts a car on the lowest-numbered free grid place, light side up. Go back along the bar
        for the second cars, forward for the third, and so on.
      - The owner of the car on place 1 takes the First Player marker, and starts.
      - The circuit says how many laps to race. Lap 1 starts as a car first crosses the line.
  - title: Each turn
    rules: [hands, seat-order, activation, card-wear, pass]
    example: activation
    text: |
      Draw Race cards until you hold one for each car that you started with, plus [=spare-cards]. Shuffle the discards
      when the deck runs out. Then, from the First Player clockwise, activate one car each until all have had a go:

      - Pick one of your cars that has not been flipped this turn, and play a card for it.
      - Move it. The big number is its movement points (MP), and you must spend them all. Text in bold under the card's type
        is a special, which beats these rules.
      - Put the wear marker that the card shows, if any, in that car's row of your sheet. Flip the car.

      A car that has left the race still takes one of your goes, as a pass.
  - title: Moving
    rules: [steps, no-return, sideways-shove, shove-back, forward-shove, bump, forks]
    example: shove-back
    text: |
      - Step forward or sideways into an empty space: 1 MP. Never go diagonally, backward, or where this move has been.
      - Shove sideways into a car: [=costs.sideways-shove] MP. It moves over a lane, and so does any car that it meets.
        With no lane left it drops back a sector, pushing the cars behind it.
      - Shove forward into a car that is not moving with you: [=costs.forward-shove] MP. It moves up a sector, and so do
        the cars nose to tail ahead of it.
      - If your last MP cannot pay for a shove, you may spend them on a bump, which moves nothing.
      - Where one space leads to two, you pick the branch for every car that you move.
  - title: Who comes along
    rules: [solo, draft, pursuit, linking, linked, catching, lead]
    example: draft
    text: |
      Cars that are nose to tail form a run. The card's type says how much of yours moves with you, for free, whoever
      owns it. Those cars are not flipped, and take no wear.

      - [solo] Solo: nobody.
      - [draft] Draft: the run ahead of you and behind you.
      - [pursuit] Pursuit: the run ahead of you.
      - [lead] Lead: the run behind you as you set off follows your exact path. You may change lanes at any time.

      With Draft or Pursuit you may step sideways first. Once you have stepped forward and touch a car that comes along,
      you are linked: the line goes only forward, 1 MP a sector, and picks up any car that it catches.
  - title: Wear
    rules: [penalty, zero-mp, worn-out, wear-kinds]
    example: first-penalty
    text: |
      As you activate a car, count its markers. With [=penalised-wear.or] it loses [=wear-penalties.or] MP,
      down to 0. With [=wear-limit] it retires, and you play no card. A car that retires takes the
      worst Position marker left.

      Round markers, such as [tires] Tires, are temporary: a pit stop clears them. Eight-sided ones, such as [engine]
      Engine, stay for good.
  - title: End of the turn
    rules: [end-sequence, turn-leader, event-ties, no-car-no-flag, pit-order, new-leader, lapped-retire]
    text: |
      - The leader, and each car on its lap in its sector, takes a Turn Leader marker.
      - The First Player draws an Event and carries it out. If it could hit several teams, turn up a Race card: it hits
        the leftmost of them on the Team Bar, whose owner picks the car. If no car qualifies, nothing happens and the
        flag is green.
      - From the First Player, once round the table, pit any cars that you like. If the Event or the stops have made a
        new leader, it takes a Turn Leader marker too.
      - The leader's owner becomes First Player. Lapped cars retire, the rearmost first. A car is lapped from when the
        leader comes round to its sector until it moves in front of the leader again.
      - Discard any cards that you like. Next turn, flip the cars back as they go.
  - title: Events
    rules: [most-wear, only-racing, collision, to-the-rear, pileup, rain, early-rain, event-deck]
    text: |
      - "The most" of some wear counts only that kind, and needs at least one marker. Cars out of the race never count.
      - In [event:collision], cars touch if they are side by side or nose to tail.
      - In [event:pileup], turn up a Team Bar. The first team's best car is hit, then the next team's first car behind
        that one, and so on, once along the bar.
      - The second [event:rain] ends the race in running order. If no car has completed a lap, shuffle it back.
      - Drawn Events stay out until the deck is empty.
  - title: Pit stops
    rules: [green-stop, line-up, yellow-stop, close-up, rejoin, restart-line, pit-exit]
    example: close-up
    text: |
      - [green-flag] Under a green Event, a pitting car drops to the apron, goes back [=pit-stops.green] sectors and clears
        its temporary wear.
      - [yellow-flag] Under a yellow one, first line the whole field up in pairs on the restart lanes, in running order
        from the leader's sector, the better car inside. Lapped cars go last, and get their lap back. Pitting cars drop
        to the apron and clear their temporary wear. The rest close up in their lanes, pairing off afresh if that leaves
        a gap, and the pitted cars then join behind, in order. On the last lap, a front row past the restart line takes
        the field back behind it.
      - A car activated on the apron makes a Solo move at its card's small pit exit number, starting sideways onto the
        track. It has no penalty or special, and takes no marker.
  - title: Finish and score
    rules: [finish, winner, last-turn, points, lead-bonus, most-led, team-score]
    text: |
      A car that crosses the line at the end of the last lap, however it was moved, takes the best Position marker left.
      The winner also takes a Turn Leader marker. Finish that turn's activations, with no Event or pit stops, and place
      the other cars in running order.

      The score sheet has the points for each place. A car with any Turn Leader markers adds [=bonuses.led], and the car
      with the most another [=bonuses.most-led]. The highest team total wins. The better finish breaks either tie.
