chapters:
  - id: the-game
    title: The game
    rules:
      - id: aim
        title: A team race
        authority: published
        source: "1, 10"
        proof: none
        text: >-
          Each of [=fewest-players] to [=most-players] players runs a team of stock cars. Cards move the cars,
          often a whole line of them at once, and wear them out. Every car scores for its place, and the team
          with the most points wins, so winning the race with one car is not enough.
        short: >-
          Aim: you run a team of stock cars. Every car scores for its place, and the team with the most points wins.
      - id: teams
        title: Teams and cars
        authority: published
        source: "1, 2"
        proof: none
        text: |
          Each team has a colour, an emblem, numbered cars and a team sheet. The sheet has a box for each car,
          with an area for temporary wear, one for permanent wear and room for Turn Leader markers. A car has a
          light and a dark side, and is flipped when it is activated.

          Each team races [=team-sizes].
        short: "[car] Cars: each player takes a team sheet and its cars. Race [=team-sizes]."
      - id: circuit
        title: Sectors, lanes and spaces
        authority: published
        source: "1, 2"
        proof: none
        text: |
          The track is a loop, cut across into sectors. Each sector holds one space of every lane, from the apron
          on the inside to the wall on the outside. A track space holds one car. The track narrows in the corners,
          and that is all that sets them apart. Printed on the circuit are the grid, the pair of lanes used for
          restarts, the green restart line and how many laps to race.

          Examples name a space by sector and lane: 23a is the inside lane of sector 23, and 23p its apron.
        short: >-
          Track: lanes run round it, lettered from the inside, and lines cut it into numbered sectors. A space holds
          one car; 27a is sector 27, lane a.
      - id: apron
        title: The apron is for pit stops
        authority: published
        source: "1, 2"
        proof: refusal
        example: apron
        text: >-
          The apron, or pit lane, runs round the whole inside of the circuit. A car enters it only by making a
          pit stop. No car steps, slides or is shoved onto it.
        short: "Apron: the pit lane, along the inside. Cars enter it only by pitting."
      - id: apron-stack
        title: Cars stack on the apron
        authority: published
        source: "1, 2"
        example: apron-stack
        text: An apron space holds any number of cars. The first to arrive is at the bottom of the stack.
        short: They stack there, the first to arrive at the bottom.
      - id: running-order
        title: Running order
        authority: published
        source: "4.1"
        example: running-order
        text: >-
          The car on the higher lap is ahead; on the same lap, the car in the further sector; in the same sector,
          the car nearer the inside. Apron cars come last in their sector, and the bottom of a stack comes
          first. The first car in running order is the leader.
        short: >-
          [leader] Running order: by lap, then sector, then lane from the inside. In a sector apron cars are last, in
          the order of their stack from the bottom. The first car of all is the leader.
      - id: lapped
        title: Lapped cars
        authority: published
        source: "4.2"
        example: lapped
        text: >-
          When the leader comes right round to a car's sector, that car is lapped: give it a Lap Down marker. It
          races on as usual. The marker comes off when the car moves into a sector in front of the leader, whoever
          moves it, or under a yellow flag. A car that still has it at the end of the turn retires
          ([rule:lapped-retire]).
        short: >-
          [lap-down] Lap Down: a car takes this marker when the leader comes right round to its sector. It comes off
          when that car moves into a sector ahead of the leader, or under yellow.
      - id: back-over-the-line
        title: Going backward over the line
        authority: house
        example: back-over-the-line
        text: >-
          A car that is sent backward over the start and finish line is on its previous lap again, and has the
          line to cross once more.
        short: A car sent back over the line must cross it again.
      - id: dropping-back
        title: Dropping back into a lap down
        authority: house
        example: dropping-back
        text: >-
          A car that drops a full lap behind the leader is lapped like any other, whether a shove, a swap, an event or
          a pit stop sent it back. Look at once after a shove or a swap, once after the Event, and once more when all
          the pit stops have been made.
        short: A car also takes the marker if a shove, a swap, an Event or the pit stops leave it a full lap behind.
      - id: lowest-position
        title: Leaving the race
        authority: published
        source: "3, 4"
        example: retire-by-choice
        text: >-
          A car that leaves the race without finishing, for whatever reason, takes the lowest Position marker
          that is left, of the one set out for each car ([rule:position-markers]). It scores for that place.
        short: A car that retires, for any reason, takes the worst Position marker left, and scores for it.
      - id: team-bar
        title: The Team Bar
        authority: published
        source: "4.4"
        example: event-ties
        text: >-
          Every Race card shows all the teams in some order: its Team Bar. To break a tie between teams, turn up
          the top Race card and read its bar from the left. The first of the tied teams that you meet is the one.
        short: >-
          Team Bar: the row of emblems on a Race card. To use one, turn up the top card and read from the left,
          skipping teams that are not racing.
      - id: team-bar-orders
        title: The orders on our Team Bars
        authority: house
        example: grid
        text: >-
          Discard a card that was turned up for its Team Bar. The orders printed on the cards are our own, and favour
          nobody. In the standard deck every team
          stands equally often in each position, and before each other team on exactly half of the cards.
        short: Then discard the card. The bars favour no team.
      - id: lap-down-stays
        title: A Lap Down marker stays on
        authority: published
        source: "4.2, 3.5.5"
        example: lap-down-stays
        text: >-
          A leader that pits, spins back or retires lifts no Lap Down marker. The lapped car itself must move
          forward, and end the step in front of the leader.
        short: It stays on if the leader merely drops back.
        readings:
          - text: The marker stays on until the lapped car moves ahead of the leader.
            used: true
            why: The rulebook gives only that way, and a yellow flag, to take it off.
          - text: A car is lapped only for as long as it is a full lap behind.
            why: It can be read off the board, with no marker to remember.
            option: lapped-by-position
      - id: leader-not-lapped
        title: The leader is never lapped
        authority: house
        example: leader-not-lapped
        text: If every car ahead of a lapped car retires or drops behind it, it leads, and its marker comes off.
        short: A lapped car that is left in the lead loses the marker.

  - id: setup
    title: Setting up
    rules:
      - id: grid
        title: The grid
        authority: published
        source: "2"
        proof: both
        example: grid
        text: >-
          Shuffle the Race cards and the Event cards, and turn up one Race card. In the order of its Team Bar,
          skipping colours that are not racing, each team places one car on the best grid place that is free. They
          place their second cars in the reverse order, their third in the first order again, until all are placed.
          Cars start in pairs, light side up, with the odd places on the inside.
        short: >-
          [cards] Grid: shuffle both decks, and turn up a Team Bar. In its order, each team puts a car on the best
          free place, light side up. Go back along the bar for the second cars, forward for the third, and so on.
      - id: first-player
        title: The first First Player
        authority: published
        source: "2"
        example: grid
        text: The owner of the car on pole position takes the First Player marker.
        short: The owner of the car on place 1 is First Player.
      - id: position-markers
        title: One Position marker for each car
        authority: published
        source: "2"
        proof: none
        example: position-markers
        text: >-
          Set out one Position marker for each car in the race, from 1 up, and put the rest away. With twelve cars
          the lowest is 12th, so the first car to retire scores [=points.11] points.
        short: Set out one Position marker for each car, from 1 up.
      - id: marker-supply
        title: Markers never run out
        authority: house
        proof: none
        text: >-
          The number of markers in the kit limits nothing. If you run out of Turn Leader, Bonus Point or Lap Down
          markers, use coins or keep a tally, as you would for wear ([rule:card-wear]).
        short: >-
          Markers: the supply is no limit. If you run out of wear, Turn Leader or any other markers, use coins or keep
          a tally.

  - id: turn
    title: The turn
    rules:
      - id: turn-sequence
        title: Three parts
        authority: published
        source: "3"
        proof: none
        text: >-
          A turn has three parts. Players fill their hands. Then they take turns to activate one car at a time,
          until every car has been activated once. Then comes the end of the turn, with its Event and its pit
          stops.
      - id: hands
        title: Filling hands
        authority: published
        source: "3"
        proof: both
        example: hands
        text: >-
          Starting with the First Player and going clockwise, each player draws until they hold as many Race
          cards as their team had cars at the start, plus [=spare-cards]. Losing cars never shrinks a hand. When
          the deck runs out, shuffle the discards to make a new one.
        short: "Draw: up to cars per team + [=spare-cards], even if some are out. Reshuffle an empty deck."
      - id: seat-order
        title: Taking turns
        authority: published
        source: "3"
        proof: refusal
        example: seat-order
        text: >-
          The First Player activates one car, then the next player clockwise, and so on round the table until
          no car is left to activate.
        short: "Race: from the First Player clockwise, activate one car each until all have gone."
      - id: one-activation
        title: Once a turn
        authority: published
        source: "3"
        proof: refusal
        example: one-activation
        text: >-
          Each car is activated once a turn; flip it to show that it has been. Other cars may still move it,
          before and after, any number of times.
        short: "Once a turn: flip a car as you activate it. Other cars may still move it, before or after."
      - id: activation
        title: Activating a car
        authority: published
        source: "3, 5"
        proof: both
        example: activation
        text: >-
          Play a Race card from your hand. Its speed is the car's movement points (MP), and its type says which
          other cars come along. Move the car, then give it the wear marker that the card shows, if any. You
          make every choice in the move, for every car that is moved.
        short: To activate, play a card and move the car by its big number of MP.
      - id: pass
        title: A car that is out is a pass
        authority: published
        source: "3"
        proof: both
        example: pass
        text: >-
          A car that has retired or finished still counts as one of your activations each turn. Activating it is
          a pass: you play no card and nothing moves.
        short: A car that has left the race still takes one of your goes, as a pass.
      - id: retire-by-choice
        title: Retiring by choice
        authority: published
        source: "3"
        example: retire-by-choice
        text: Instead of playing a card for a car, you may retire it. That is its activation.
        short: "Retire or pass: instead of playing a card, you may retire the car."
      - id: flipped-cars
        title: Flipped cars stay flipped
        authority: published
        source: "1.5, 3.5.4"
        proof: none
        text: >-
          A turn ends with every car showing the same side. Leave them so: in the next turn that side means "still
          to move", and each car flips back as it is activated. Flip the First Player marker each turn, to show
          which side that is.
        short: Cars stay flipped, and flip back next turn; turn the First Player marker over to match.

  - id: movement
    title: Moving
    rules:
      - id: spend-all
        title: Spend every point
        authority: published
        source: "6"
        proof: refusal
        example: spend-all
        text: A car must spend all of its MP, and may not spend more than it has.
        short: These are movement points, and you must spend them all.
      - id: steps
        title: Steps
        authority: published
        source: "6"
        proof: refusal
        example: steps
        text: >-
          A car moves a step at a time: forward to a space directly ahead, or sideways to the next lane of its
          sector. It never steps diagonally or backward. A step into an empty space costs 1 MP.
        short: "Step: 1 MP, forward or sideways into an empty space. Never diagonally or backward."
      - id: no-return
        title: No going back
        authority: published
        source: "6"
        proof: refusal
        example: no-return
        text: A car may not enter a space that it has already been in during this activation.
        short: No space twice in one move.
      - id: no-return-to-start
        title: The starting space counts
        authority: house
        proof: refusal
        example: no-return
        text: The space where the car began its move is one that it has been in.
        short: That includes the one where it began.
      - id: sideways-shove
        title: Shoving sideways
        authority: published
        source: "6"
        example: sideways-shove
        text: >-
          A sideways step into a car costs [=costs.sideways-shove] MP. That car moves one lane the same way, and
          shoves any car that is there in its turn, at no further cost.
        short: "Sideways shove: [=costs.sideways-shove] MP. The car hit moves over a lane, as does any that it meets."
      - id: shove-back
        title: Shoved against the wall or the apron
        authority: published
        source: "6"
        example: shove-back
        text: >-
          A car that is already against the wall or the apron, and is shoved towards it, drops one sector back
          instead. It pushes back the cars that are nose to tail behind it.
        short: At the wall or apron it drops back a sector instead, pushing the cars behind it.
      - id: shove-clear-of-followers
        title: Shoved out of a Lead line's way
        authority: published
        source: "6"
        example: shove-clear-of-followers
        text: >-
          A Lead car's followers have right of way over the spaces that this step takes them to. If the shoved
          car, or one that it pushes back, would land on such a space, it goes one sector forward instead, and
          pushes the cars nose to tail ahead of it.
        short: If that would put a car where a Lead follower is about to go, it is pushed forward instead.
      - id: shove-back-fork
        title: Shoved back at a fork, with followers coming
        authority: house
        proof: both
        example: shove-back-fork
        text: >-
          If one branch behind a shoved car would obstruct a Lead follower and the other would not, the car
          takes the clear one. It goes forward only when neither is clear.
        short: At a fork it takes a clear branch behind, if there is one.
      - id: forward-shove
        title: Shoving forward
        authority: published
        source: "6"
        example: forward-shove
        text: >-
          A forward step into a car that is not linked to yours costs [=costs.forward-shove] MP. That car advances
          a sector, and so does every car nose to tail ahead of it, at no further cost.
        short: >-
          Forward shove: [=costs.forward-shove] MP, into a car that is not linked to yours. It and the cars nose to
          tail ahead of it move up a sector.
      - id: bump
        title: Bumping
        authority: published
        source: "6"
        proof: both
        example: bump
        text: >-
          If your last MP are too few to pay for a shove that you could otherwise make, you may use them up by
          bumping that car. Both cars stay where they are, and your move is over.
        short: "Bump: if your last MP cannot pay for a shove, you may spend them against that car. Nothing moves."
      - id: lost-mp
        title: Points that cannot be spent
        authority: house
        proof: refusal
        example: lost-mp
        text: >-
          MP are lost only if the car has no legal step and no legal bump at all. If a bump is all that is left,
          you must make it.
        short: MP are lost only if there is no step and no bump.
      - id: solo
        title: Solo
        authority: published
        source: "6"
        example: solo
        text: With a [solo] Solo card the car moves alone, and may change lanes at any time.
        short: "[solo] Solo: moves alone. Change lanes at any time."
      - id: draft
        title: Draft
        authority: published
        source: "6"
        example: draft
        text: >-
          With a [draft] Draft card the car takes along the whole run that it is in: every car nose to tail
          ahead of it and behind it, whoever owns them. They are then linked, and move as one line.
        short: "[draft] Draft: takes its run, the cars nose to tail ahead and behind."
      - id: pursuit
        title: Pursuit
        authority: published
        source: "6"
        example: pursuit
        text: A [pursuit] Pursuit card works as a Draft card does, but links only cars ahead. Those behind stay put.
        short: "[pursuit] Pursuit: takes only the run ahead."
      - id: linking
        title: When a car links
        authority: published
        source: "6"
        example: linking
        text: |
          With Draft or Pursuit, nothing is linked before the first forward step. Until then the car may step
          and shove sideways, to leave one run or to join another. With its first forward step it links to the
          run that it is in.

          A car that finds nobody there drives on as freely as a Solo car. It links the moment that a step,
          forward or sideways, puts its nose to another car's tail or, with Draft, its tail to another car's nose.
        short: >-
          Linking: with Draft or Pursuit you may go sideways first. Your first forward step links you to the cars that
          come along. If there are none, steer freely until any step puts you nose to tail with one.
      - id: linked
        title: A linked line goes straight on
        authority: published
        source: "6"
        proof: both
        example: linked
        text: Once linked, the car goes only forward. Each MP moves the whole line one sector.
        short: "Linked line: forward only, 1 MP a sector for the whole line."
      - id: catching
        title: Catching cars
        authority: published
        source: "6"
        example: catching
        text: Any car that the front of a Draft or Pursuit line catches joins the line, at no cost.
        short: Any car that its front catches joins it, for free.
      - id: lead
        title: Lead
        authority: published
        source: "6"
        example: lead
        text: >-
          With a [lead] Lead card, the cars nose to tail behind the car as it sets off follow its exact path, one
          space for each step. The car may change lanes at any time. Nobody joins later. Cars ahead are not
          linked, so it must go round them or shove them.
        short: >-
          [lead] Lead: the run behind as you set off follows your exact path, and nobody joins later. Change lanes at
          any time.
      - id: forks
        title: Forks
        authority: published
        source: "6.9"
        proof: both
        example: forks
        text: >-
          As the track narrows or widens, one space can have two others directly ahead of it, or directly behind
          it. That is a fork. The active player picks the branch for every car that is moved, and may pick an
          empty one. A whole line takes the same branch.
        short: >-
          Fork ahead: where one space leads to two, you pick the branch, for shoved cars too. A whole line follows its
          front car down one branch.
      - id: fork-link
        title: Linking at a fork
        authority: house
        example: fork-link
        text: >-
          Since you may pick an empty branch, a fork forces your car to link only if there is a car on each
          branch.
        short: You may pick an empty one, so a fork makes you link only if both hold a car.
      - id: rear-branch
        title: The rear of a line at a fork
        authority: house
        example: rear-branch
        text: >-
          You choose the branch behind a line at the moment that it forms, and never again. Cars on the other
          branch stay where they are, and so do cars that the line passes at later forks.
        short: >-
          Fork behind: where two spaces lead to one, pick one branch as the line forms, even an empty one. Cars on the
          other stay put, as do cars at forks that the line passes later.

  - id: race-cards
    title: Race card specials
    rules:
      - id: specials
        title: Reading a Race card
        authority: published
        source: "5"
        proof: none
        text: >-
          A Race card shows its name, its speed, a smaller pit exit speed, its movement type, the wear that it
          causes, a Team Bar and its number in the deck. Some have a special, which overrides the other rules.
        short: >-
          Type: a card's type says which other cars come along for free, whoever owns them. Bold text under it is a
          special, which beats these rules.
      - id: free-sideways
        title: Rubbing for free
        authority: published
        source: card list
        example: free-sideways
        text: With [card:rubbin-is-racin], sideways steps cost 0 MP.
      - id: free-shoves
        title: How far free rubbing goes
        authority: house
        proof: both
        example: free-shoves
        text: >-
          With [card:rubbin-is-racin], sideways shoves are free too, and both may be made with 0 MP left. Neither
          is allowed once the car is linked.
        short: "[card:rubbin-is-racin]: its free steps and shoves may be made even with 0 MP left."
      - id: second-move
        title: A second car moves
        authority: published
        source: card list
        proof: both
        example: second-move
        text: >-
          After the move of [card:teamwork], another of the team's cars makes a [=second-moves.teamwork] move of
          [=cards.teamwork.special.then.speed] MP. If the team has such a car, this is not optional.
      - id: second-car
        title: Which second car
        authority: house
        proof: both
        example: second-car
        text: >-
          The second car for [card:teamwork] may be any of the team's others that is on the track and not on the
          apron, activated or not. It suffers no wear penalty and takes no marker, and the move is not its
          activation.
        short: >-
          [card:teamwork]: the second move is compulsory. Pick any other of your cars that is not on the apron,
          flipped or not. It has no penalty, takes no marker and is not flipped.
      - id: no-sideways
        title: Staying in lane
        authority: published
        source: card list
        proof: refusal
        example: no-sideways
        text: >-
          With [card:riding-the-draft] or [card:chasing-the-race] the car makes no sideways step. It may still
          take either branch of a fork.
      - id: jump
        title: Jumping the gap
        authority: published
        source: the card
        proof: both
        example: jump
        text: >-
          After the move of [card:clean-air], a car that has its sector to itself may jump forward, unless it is
          ahead of every other car on the track. It may land in any lane of any empty sector before the next
          occupied one. Cars on the apron are ignored for all of this.
        short: "[card:clean-air]: land in any lane of any sector in the gap. Apron cars are ignored."
        readings:
          - text: The jump is optional, and may end in any lane and anywhere in the gap.
            used: true
            why: The card itself says so, and a card's special overrides the rules.
          - text: The jump is compulsory, and ends nose to tail with the next car.
            why: That is how the rulebook's list of cards puts it.
      - id: swap
        title: Swapping places
        authority: published
        source: card list
        proof: both
        example: swap
        text: >-
          With [card:working-the-pack] the car may swap places with the car directly ahead for
          [=cards.working-the-pack.special.swap] MP, as often as it can pay. It may still shove instead.
      - id: slide
        title: Sliding
        authority: published
        source: card list
        example: slide
        text: >-
          After the move of [card:oversteer] the car slides one lane [=cards.oversteer.special.slide], and after
          [card:understeer] one lane [=cards.understeer.special.slide], if that is an empty track space. The slide is compulsory and free, and the rest of its line
          stays put.
      - id: slide-always
        title: A slide is not a step
        authority: house
        example: slide-always
        text: The car slides even if it had 0 MP, and even into a space that it has been in.
        short: >-
          [card:oversteer] and [card:understeer]: the slide is compulsory, even at 0 MP or into a space where the car
          has been. Its line stays put.
      - id: diagonal
        title: The diagonal step
        authority: published
        source: card list
        proof: both
        example: diagonal
        text: >-
          With [card:slingshot], the car may spend 1 MP, [=diagonal-steps.slingshot], to cut forward on the diagonal, if the space there is
          empty. Followers take the same path.
      - id: diagonal-space
        title: What counts as diagonal
        authority: house
        proof: refusal
        example: diagonal-space
        text: >-
          A diagonal space is one that lies beside a space directly ahead, and is not itself directly ahead. So
          taking either branch of a fork does not use up the diagonal step.
        short: "[card:slingshot]: a diagonal space is beside one directly ahead. A fork's branch is not diagonal."
      - id: one-side
        title: Holding a line
        authority: published
        source: card list
        proof: refusal
        example: one-side
        text: >-
          With [card:outside-line] the car steps sideways only [=cards.outside-line.special.sideways], and takes the
          [=cards.outside-line.special.forks] branch of a fork. With [card:inside-line] it steps sideways only
          [=cards.inside-line.special.sideways], and takes the [=cards.inside-line.special.forks] branch.
      - id: one-side-line
        title: The whole line holds it
        authority: house
        proof: both
        example: one-side-line
        text: >-
          The branch set by [card:outside-line] or [card:inside-line] binds every car of the line, at forks ahead
          only. The rear branch is still yours to pick.
        short: "[card:outside-line] and [card:inside-line]: the branch binds the whole line, at forks ahead only."

  - id: wear
    title: Wear
    rules:
      - id: wear-kinds
        title: Temporary and permanent wear
        authority: published
        source: "7"
        example: wear-kinds
        text: |
          A pit stop clears all of a car's temporary markers. Nothing clears a permanent one.

          - Temporary: [=temporary-wear].
          - Permanent: [=permanent-wear].
        short: |-
          - Temporary wear: [=temporary-wear]. A pit stop clears these round markers.
          - Permanent wear: [=permanent-wear]. Nothing clears these eight-sided ones.
      - id: card-wear
        title: Wear from a card
        authority: published
        source: "7"
        example: card-wear
        text: >-
          The active car takes the marker shown on its card once the move is over, so that marker does not slow
          this move. Cars that it moves take nothing. A car may carry several markers of a kind, and the supply
          never runs out: use anything to stand in.
        short: After the move it takes the card's wear marker, if any.
      - id: overflow
        title: A full temporary area
        authority: faq
        example: overflow
        text: >-
          Temporary markers that overflow their area on the team sheet do not move to the permanent area. A pit
          stop clears them all, however many there are.
      - id: penalty
        title: Wear slows a car
        authority: published
        source: "7"
        proof: both
        example: penalty
        text: |
          When a car is activated, count all of its markers, of every colour, temporary and permanent.

          - Up to [=harmless-wear]: no penalty.
          - With [=penalised-wear.or] markers: it loses [=wear-penalties.or] MP, in that order.
        short: >-
          Penalty: count all of a car's markers as you activate it. With [=penalised-wear.or] it loses
          [=wear-penalties.or] MP.
      - id: zero-mp
        title: Slowed to a standstill
        authority: published
        source: "7"
        example: zero-mp
        text: MP never go below 0. A car with 0 MP still plays its card, and still takes the card's marker.
        short: At 0 MP it still plays its card and takes the marker.
      - id: not-slowed
        title: Only the active car is slowed
        authority: published
        source: "7"
        example: not-slowed
        text: Wear does not slow a car that another car moves. A worn car keeps up with any line that it is in.
        short: "Passengers: cars that another car moves are not slowed by wear, take none, and are not flipped."
      - id: worn-out
        title: Too worn to race
        authority: published
        source: "7"
        proof: both
        example: worn-out
        text: A car that has [=wear-limit] or more markers when it is activated retires. No card is played.
        short: >-
          Worn out: with [=wear-limit] or more markers a car retires when it is activated, and no card is played.
      - id: last-marker-waits
        title: The last marker waits
        authority: published
        source: "7"
        example: last-marker-waits
        text: >-
          Reaching [=wear-limit] markers does nothing until the car's next activation. It stays on the track until
          then, so its owner may still rescue it by pitting first.
        short: Until then it races on, so a pit stop can save it.

  - id: end-of-turn
    title: The end of the turn
    rules:
      - id: end-sequence
        title: The sequence
        authority: published
        source: "3"
        proof: none
        text: |
          When every car has been activated, and none has finished, do these in order:

          - Hand out Turn Leader markers.
          - Draw an Event.
          - Make pit stops.
          - Pass on the First Player marker.
          - Retire lapped cars.
          - Discard.
      - id: turn-leader
        title: Turn Leader markers
        authority: published
        source: "3"
        example: turn-leader
        text: The leader takes a Turn Leader marker, and so does every other car on its lap and in its sector.
        short: "Turn Leader: a marker for each car on the leader's lap and sector."
      - id: draw-event
        title: The Event
        authority: published
        source: "3, 8"
        example: most-wear
        text: >-
          The First Player draws one Event card and carries it out. Its flag says how pit stops work this turn:
          [green-flag] green or [yellow-flag] yellow. Where wear is involved, the card shows its icon too.
        short: "Event: the First Player draws one. Its flag sets the kind of pit stop."
      - id: pit-order
        title: Choosing to pit
        authority: published
        source: "3"
        proof: refusal
        example: pit-order
        text: >-
          Starting with the First Player, each player in turn says which of their cars pit: any number of those
          still racing. Nobody gets a second chance.
        short: "Pit stops: once round from the First Player, with any cars."
      - id: new-leader
        title: A new leader
        authority: published
        source: "3"
        example: new-leader
        text: >-
          If the leader after the Event and the pit stops is not the car that led before them, it takes a Turn
          Leader marker too.
        short: A new leader, after the Event and the stops, takes a Turn Leader marker too.
      - id: next-first-player
        title: The next First Player
        authority: published
        source: "3"
        example: new-leader
        text: The leader's owner becomes First Player.
        short: "First Player: now the leader's owner."
      - id: lapped-retire
        title: Lapped cars retire
        authority: published
        source: "3"
        example: lapped
        text: Every car that still has a Lap Down marker retires, the rearmost first.
        short: "Lap Down: cars with the marker retire, the rearmost first."
      - id: discard
        title: Discarding
        authority: published
        source: "3"
        proof: both
        example: discard
        text: Players may discard any of the cards in their hands, and keep the rest for the next turn.
        short: "Discard: any cards you like."

  - id: events
    title: Events
    rules:
      - id: only-racing
        title: Only cars still racing
        authority: published
        source: "8"
        proof: refusal
        example: only-racing-refused
        text: Events look only at cars that are still in the race. A retired car's markers count for nothing.
        short: Cars that have left the race never count.
      - id: event-icon
        title: The wear icon on an Event
        authority: house
        example: event-icon
        text: >-
          Where an event picks a car by its wear, the icon shows the wear to count. On any other event it only
          shows what is given or removed, and a car needs no such marker to be hit.
        short: "Icons: unless an Event picks by wear, a car needs no such marker to be hit."
        readings:
          - text: The icon restricts an event only if the event picks by wear.
            used: true
            why: >-
              Only crashes give [serious-body] Serious Body. If a crash needed a car that had some already, none
              could ever happen.
          - text: Any icon restricts the event to cars that carry that wear.
            why: A rules summary in circulation says so.
      - id: most-wear
        title: The car with the most
        authority: published
        source: "8"
        proof: both
        example: most-wear
        text: >-
          An event that asks for the most of some wear counts only that wear, and needs a car with at least one
          such marker.
        short: "The most: count only the wear that the Event names. It needs at least one marker."
      - id: event-ties
        title: Ties
        authority: published
        source: "8"
        proof: both
        example: event-ties
        text: >-
          If cars of several teams qualify for an event that hits one car, the Team Bar picks the team
          ([rule:team-bar]). If several of that team's cars qualify, their owner picks.
        short: >-
          [cards] Ties: turn up a Team Bar. The leftmost team that qualifies is hit, and its owner picks among its
          cars that do.
      - id: no-car
        title: Nobody qualifies
        authority: published
        source: "8"
        example: no-car
        text: If no car qualifies for an event, nothing happens. Do not draw another.
        short: "[green-flag] Nobody qualifies: nothing happens."
      - id: no-car-no-flag
        title: No car, no yellow flag
        authority: house
        example: no-car
        text: If no car qualifies for a yellow event, the flag stays [green-flag] green.
        short: The flag is then green, whatever the card shows.
        readings:
          - text: The flag stays green.
            used: true
            why: Nothing happens, and there is no wreck to clear.
          - text: The yellow flag flies all the same.
            why: The card shows the flag whatever its text does.
            option: caution-always
      - id: event-wear
        title: Wear from an event
        authority: published
        source: "7, 8"
        example: event-wear
        text: >-
          A marker from an event arrives at once, before the pit stops. A car that then pits clears it, if it is
          temporary.
        short: An Event's marker arrives at once, before the pit stops.
      - id: event-retires
        title: Blown engines and transmissions
        authority: published
        source: event list
        example: event-retires
        text: >-
          With [event:blown-engine] or [event:blown-transmission], the car with the most of that wear retires at
          once. The card's flag then flies.
      - id: forced-stop
        title: A blown tire
        authority: published
        source: event list
        example: forced-stop
        text: >-
          With [event:blown-tire], the car with the most [=event-wear.blown-tire.counted] wear makes a green pit stop at once, but
          goes back [=events.blown-tire.what.pit] sectors.
        short: "[event:blown-tire]: this is a green stop, and clears temporary wear."
      - id: one-stop
        title: One stop a turn
        authority: house
        proof: refusal
        example: forced-stop-refused
        text: A car that an event has sent to the pits cannot pit again in the same turn.
        short: The car cannot pit again this turn.
      - id: outermost-lane
        title: Brushing the wall
        authority: published
        source: event list
        proof: both
        example: outermost-lane
        text: >-
          With [event:brush-the-wall], one car in the outermost lane of its own sector takes
          [=event-wear.brush-the-wall.given]. In a corner, that is the corner's outer lane.
      - id: wall-yellow
        title: The wall brings out the yellow
        authority: faq
        example: outermost-lane
        text: "[event:brush-the-wall] is a [=event-flags.brush-the-wall] event."
      - id: behind-a-car
        title: Front-end damage
        authority: published
        source: event list
        proof: both
        example: behind-a-car
        text: >-
          With [event:front-end-damage], one car that has a car directly ahead of it takes
          [=event-wear.front-end-damage.given]. Either branch of a fork counts.
      - id: caution
        title: Debris
        authority: published
        source: event list
        example: line-up
        text: "[event:debris-caution] hits no car, and always brings out the [=event-flags.debris-caution] flag."
      - id: turns-permanent
        title: Loose and Tight
        authority: published
        source: event list
        example: turns-permanent
        text: >-
          With [event:loose], the car with the most [=event-wear.loose.counted] wear trades [=event-wear.loose.taken] for
          [=event-wear.loose.given]. No other wear counts. With [event:tight] the trade is [=event-wear.tight.taken] for
          [=event-wear.tight.given].
      - id: tight-blue
        title: What Tight counts
        authority: faq
        example: tight-blue
        text: >-
          [event:tight] counts only [=event-wear.tight.counted]. It is [event:its-getting-worse] that counts
          [=event-wear.its-getting-worse.counted] together.
      - id: best-of-each-team
        title: Marbles
        authority: published
        source: event list
        proof: both
        example: best-of-each-team
        text: With [event:marbles], the best-placed car of every team takes [=event-wear.marbles.given].
      - id: one-of-each-team
        title: Sun and cloud
        authority: published
        source: event list
        proof: both
        example: one-of-each-team
        text: >-
          With [event:sun-on-the-track], every owner must give [=event-wear.sun-on-the-track.given] to one of their cars. With
          [event:overcast], every owner may remove [=event-wear.overcast.taken] from one of their cars.
      - id: spin
        title: Spinning out
        authority: published
        source: event list
        example: spin
        text: >-
          With [event:spinout], the car with the most [=event-wear.spinout.counted] wear takes [=event-wear.spinout.given], and goes back
          [=events.spinout.what.spin] sectors to the inside lane.
      - id: spin-space
        title: If the spin's space is taken
        authority: house
        example: spin-space
        text: If that space holds a car, the spinning car goes to the first free inside space behind it.
        short: "[event:spinout]: if the space is taken, the car goes to the first free inside space behind it."
      - id: collision
        title: Collision
        authority: published
        source: event list
        proof: both
        example: collision
        text: |
          With [event:collision], the Team Bar picks among the teams that have a car adjacent to any other car.
          That team's owner names one of those cars, which is the origin. The crash hits the origin and every
          adjacent car, but no more than one car of each team. Each takes [=event-wear.collision.given].

          Adjacent means beside, directly ahead or directly behind, on any branch of a fork. Diagonal cars are
          not adjacent.
        short: >-
          [event:collision]: cars touch if they are side by side or nose to tail, on either branch of a fork, but
          never diagonally. Of the teams with such a car, the leftmost on a Team Bar picks one as the origin.
      - id: collision-pick
        title: Two cars of a team in a Collision
        authority: house
        proof: both
        example: collision-pick
        text: >-
          If several cars of another team are adjacent to the origin, their owner picks the one that is hit. The
          origin's own team-mates are spared.
        short: It is hit, with one car of each other team that touches it, picked by its owner.
      - id: to-the-rear
        title: After a Collision
        authority: published
        source: event list
        example: collision
        text: >-
          The cars hit by a Collision go to the very back of the line-up, and keep their order among themselves.
          They may then pit, and from there on are like any other car.
        short: Cars hit by a Collision line up last of all, in their running order, and may still pit.
      - id: pileup
        title: Pileup
        authority: published
        source: event list
        proof: both
        example: pileup
        text: |
          With [event:pileup], turn up a Team Bar and read it from the left. The first victim is the foremost car
          of the first team. For each team after it, look back from the latest victim: the first of that team's
          cars that you come to is the next. Skip a team that has no car back there.

          The cars hit take, in order, [=event-wear.pileup.given].
        short: >-
          [event:pileup]: the first team's best car is hit, then the next team's first car behind that one, and so on.
          Skip a team that has none there.
        readings:
          - text: The Pileup goes on after a team is passed over.
            used: true
            why: The rulebook's list of events and the online rules reference agree on it.
          - text: The Pileup stops at the first team that is passed over.
            why: A picture of the published card says so.
      - id: pileup-once
        title: One pass, any distance
        authority: faq
        example: pileup-once
        text: A Pileup goes along the Team Bar only once. The cars that it hits need not be near each other.
        short: Go along the bar once; the cars need not be near each other.
      - id: rain
        title: Rain
        authority: published
        source: event list
        example: rain
        text: >-
          Set the first [event:rain] aside; the flag is green. The second brings out the [red-flag] red flag if
          any car has completed a lap. The race then ends at once, and cars take their Positions in running order.
        short: >-
          [red-flag] Rain: set the first aside. The second ends the race at once, in running order, if any car has
          completed a lap.
      - id: early-rain
        title: Rain on the first lap
        authority: house
        example: early-rain
        text: >-
          If the second Rain comes before any car has completed a lap, shuffle it back into the Event deck.
          The flag stays green, and the first Rain stays set aside.
        short: If none has, shuffle it back in, under a green flag.
      - id: rain-winner
        title: Winning in the rain
        authority: house
        example: rain
        text: A car that wins because of Rain takes no extra Turn Leader marker for winning.
        short: A rain winner takes no extra Turn Leader marker.
      - id: event-deck
        title: A spent Event deck
        authority: house
        proof: both
        example: event-deck
        text: >-
          Drawn events stay out of the deck until it is empty. Then shuffle them into a new deck, leaving out a
          Rain that has been set aside.
        short: "Drawn Events: they stay out until the deck is empty. Then shuffle them."
      - id: rain-after-retirement
        title: A retired car's lap counts for Rain
        authority: house
        example: rain-after-retirement
        text: A lap that a car completed still counts for the second Rain when that car has since retired.
        short: That car may have retired since.

  - id: pits
    title: Pit stops and restarts
    rules:
      - id: green-stop
        title: A stop under green
        authority: published
        source: "9"
        example: green-stop
        text: >-
          Under a [green-flag] green flag, a pitting car drops to the apron, goes back [=pit-stops.green] sectors
          and clears its temporary wear.
        short: >-
          [green-flag] Green: a pitting car drops to the apron, goes back [=pit-stops.green] sectors and clears its
          temporary wear.
      - id: pit-exit
        title: Leaving the pits
        authority: published
        source: "9"
        proof: both
        example: pit-exit
        text: >-
          A car activated on the apron makes a Solo move at its card's pit exit speed. Ignore the card's type and
          special. Wear does not slow this move, and the card leaves no marker. The car must begin by stepping
          sideways onto the track, which is a shove if a car is there.
        short: >-
          [solo] Pit exit: a car on the apron makes a Solo move at its card's small pit exit speed. It first steps or
          shoves sideways onto the track, at the usual cost. No special, no penalty, no wear.
      - id: line-up
        title: "Under yellow: the field lines up"
        authority: published
        source: "9"
        example: line-up
        text: >-
          Under a [yellow-flag] yellow flag, first gather the whole field into pairs on the restart lanes, keeping
          the running order. The front pair stands in the leader's sector, and the better-placed car of each pair
          has the inside.
        short: >-
          [yellow-flag] Yellow: first line the whole field up in pairs on the restart lanes, in running order from the
          leader's sector, the better car inside.
      - id: lap-back
        title: Lapped cars get their lap back
        authority: published
        source: "9"
        example: lap-back
        text: Lapped cars line up at the back of the field, and their Lap Down markers come off.
        short: Lapped cars go to the back, and lose their Lap Down markers.
      - id: restart-order
        title: Lining up after a Collision
        authority: house
        example: restart-order
        text: >-
          Cars hit by a Collision line up even behind lapped cars. Whichever racing car is furthest round sets the
          sector for the front row, whether or not the Collision hit it.
        short: The racing car furthest round sets the front row's sector, even if it was hit.
      - id: yellow-stop
        title: A stop under yellow
        authority: published
        source: "9"
        example: close-up
        text: >-
          After the line-up, pitting cars drop straight to the apron of their sector and clear their temporary
          wear. If both cars of a row pit, the inside car goes underneath.
        short: >-
          [pit] Then pit: pitting cars drop straight to the apron, the inside car underneath, and clear their
          temporary wear.
      - id: close-up
        title: The others close up
        authority: published
        source: "9"
        example: close-up
        text: The cars that stayed out move up to fill the gaps, each within its own lane. This can change the order.
        short: "[car] Then close up: the others move up, each in its own lane."
      - id: form-again
        title: Uneven lanes
        authority: house
        example: form-again
        text: If closing up leaves a gap in the grid, pair those cars off afresh, in their new running order.
        short: If an empty place is left before the last car, pair them off afresh in running order.
      - id: rejoin
        title: Pitted cars rejoin
        authority: published
        source: "9"
        example: rejoin
        text: >-
          Last, the cars on the apron come back out in their running order there, and each takes the best grid
          place that is free.
        short: The pitted cars take the next free places, in their running order on the apron.
      - id: restart-line
        title: A restart on the last lap
        authority: published
        source: "9"
        example: restart-line
        text: >-
          On the last lap, if the front row is beyond the green restart line, move the whole field back until the
          front row is just behind that line.
        short: >-
          On the last lap, if the front row is past the green restart line, move the whole field back to just behind
          it.

  - id: finish
    title: Finishing and scoring
    rules:
      - id: laps
        title: Counting laps
        authority: published
        source: "10"
        example: laps
        text: >-
          The grid is behind the line, so a car's first crossing starts lap 1 and completes nothing. Each later
          crossing completes a lap.
        short: "Laps: the circuit says how many to race. Lap 1 starts as a car first crosses the line."
      - id: finish
        title: Finishing
        authority: published
        source: "10"
        example: finish
        text: >-
          Crossing the line at the end of its last lap finishes a car's race, whether it is driven, drafted or
          shoved across. It takes the best Position marker that is left, and leaves the track.
        short: >-
          [chequered-flag] Finish: a car that crosses the line after its last lap, however it is moved, takes the best
          Position marker left and leaves the track.
      - id: finish-stops
        title: When the active car finishes
        authority: house
        proof: both
        example: finish-stops
        text: When the active car finishes, its move ends, and its line stops where that step left it.
        short: "Lines at the finish: when the active car finishes, its move ends and its whole line stops there."
        readings:
          - text: The line stops as the active car crosses.
            used: true
            why: That car has left the track, so nothing is pulling or pushing the others.
          - text: The line runs on until the MP are spent.
            why: The rulebook has a line spend all of its points, and makes no exception for the finish.
            option: line-runs-on
      - id: finish-goes-on
        title: When another car of the line finishes
        authority: house
        example: finish-goes-on
        text: When any other car of a line finishes, the rest stay linked and go on, one space for each step.
        short: When any other car of the line finishes, the rest go on, a space a step.
      - id: winner
        title: The winner leads a turn
        authority: published
        source: "10"
        example: finish
        text: The first car to finish takes a Turn Leader marker.
        short: The winner takes a Turn Leader marker.
      - id: last-turn
        title: The last turn
        authority: published
        source: "3, 10"
        proof: both
        example: last-turn
        text: >-
          Once a car has finished, play the rest of the turn's activations. There is no Event and there are no pit
          stops. The race is then over, and the Position markers that are left go to the cars on the circuit,
          front to back.
        short: >-
          Last turn: once a car has finished, play out the turn's activations. Then place the other cars in running
          order.
      - id: no-last-steps
        title: No end-of-turn steps
        authority: house
        example: no-last-steps
        text: >-
          The last turn has no end-of-turn steps at all. Nobody takes a Turn Leader marker for it but the winner,
          and lapped cars do not retire.
        short: >-
          Skip that turn's end, so there is no Event, no pit stop and no other Turn Leader marker, and lapped cars do
          not retire.
      - id: points
        title: Points for a place
        authority: published
        source: "10"
        example: points
        text: First place scores [=points.0] points, second [=points.1] and third [=points.2].
        short: "Points: [=points.0] for first, [=points.1] for second and [=points.2] for third."
      - id: lower-points
        title: Points from fourth place down
        authority: house
        example: points
        text: >-
          From fourth place down, the points are [=lower-points]. Pitboard's own figures follow the table of a
          public league.
        short: The score sheet has the rest.
      - id: lead-bonus
        title: The bonus for leading
        authority: published
        source: "10"
        example: points
        text: Each car with any Turn Leader markers adds [=bonuses.led] to its points, however many it has.
        short: "Bonuses: a car with any Turn Leader markers adds [=bonuses.led]."
      - id: most-led
        title: Most turns led
        authority: published
        source: "10"
        example: most-led
        text: >-
          The car with the most Turn Leader markers adds a further [=bonuses.most-led]. A tie goes to the car that
          finished better.
        short: The car with the most adds another [=bonuses.most-led]; a tie goes to the better finisher.
      - id: team-score
        title: The winning team
        authority: published
        source: "10"
        example: team-score
        text: >-
          Add up each team's points. The highest total wins. Of tied teams, the winner is the one whose best car
          finished higher.
        short: "Winner: the team with the highest total or, of tied teams, the one with the best-placed car."

  - id: seasons-and-options
    title: Seasons and options
    rules:
      - id: season
        title: A season
        authority: published
        source: "11"
        example: season
        text: >-
          Agree a schedule first: how many races, and on which circuits. After each race, add each team's score to
          its total. The highest total after the last race wins the season.
      - id: season-grid
        title: The last winner moves up
        authority: published
        source: "11"
        example: season-grid
        text: >-
          When the grid is set, the team of the last race's winner changes places with its left-hand neighbour on
          the Team Bar.
      - id: absent-team
        title: An absent player
        authority: published
        source: "11"
        example: season
        text: >-
          A stand-in may drive an absent player's team, which then scores [=bonuses.absent] points less. If nobody
          does, the team scores [=bonuses.absent] less than the last team that raced.
      - id: season-tie
        title: A tie in the season
        authority: house
        example: season-tie
        text: >-
          Of teams that are level on points, the one that has won more races is ahead. If that is level too, it is
          the one that did better in the last race, and if neither was in it, they stay as they stood. Drivers are
          ranked in the same way, by their own cars' points and wins.
      - id: per-turn-led
        title: Points for every turn led
        authority: house
        example: per-turn-led
        text: >-
          A league may agree on points for every Turn Leader marker that a car holds at the end, on top of the
          other bonuses. Unless the season says otherwise, each is worth [=bonuses.per-turn-led].
      - id: drop-worst
        title: Dropping the worst results
        authority: house
        example: drop-worst
        text: >-
          A league may agree that some of each team's lowest scores do not count, and as many of each driver's. A
          race with no score counts as 0, and one result always stays. Unless the season says otherwise, the
          number dropped is [=drop-worst].
      - id: team-size
        title: Other team sizes
        authority: published
        source: "12"
        proof: refusal
        example: team-size
        text: >-
          Teams may be of any size, as long as all are equal. The game is at its best with 12 to 16 cars.
      - id: variable-green
        title: Variable stops under green
        authority: published
        source: "12"
        option: variable-pit-stops
        example: variable-green
        text: >-
          With [option:variable-pit-stops], pitting under green costs [=pit-stops.variable] sectors, plus
          [=pit-stops.per-marker] for each marker that it clears.
      - id: variable-yellow
        title: Variable stops under yellow
        authority: published
        source: "12"
        option: variable-pit-stops
        example: variable-yellow
        text: >-
          With [option:variable-pit-stops], a car that pits under yellow moves back along the apron,
          [=pit-stops.per-marker] space for each [=slow-under-yellow] marker that it clears. Then
          read the order in which the cars rejoin.
      - id: drawn-grid
        title: A drawn grid
        authority: published
        source: "12"
        option: drawn-grid
        proof: both
        example: drawn-grid
        text: With [option:drawn-grid], turn up a fresh Team Bar for each round of the grid. The order is never reversed.
      - id: drawn-places
        title: Drawn places
        authority: published
        source: "12"
        option: drawn-places
        proof: both
        example: drawn-places
        text: >-
          With [option:drawn-places], turn up a fresh Team Bar for each place on the grid. The leftmost team that
          still has a car to place takes it.
      - id: caution-always
        title: Caution always
        authority: house
        option: caution-always
        example: caution-always
        text: With [option:caution-always], a yellow event brings out its flag even if no car qualifies.
      - id: field-limit
        title: The largest field
        authority: house
        proof: none
        text: Race no more cars than the grid has places and there are Position markers, which is [=markers.position.copies].
      - id: lapped-by-position
        title: Lapped by position
        authority: house
        option: lapped-by-position
        example: lapped-by-position
        text: >-
          With [option:lapped-by-position], a car is lapped only while it is a full lap or more behind the leader.
          Its marker comes off as soon as the gap is less, whichever car has moved.
      - id: line-runs-on
        title: The line runs on
        authority: house
        option: line-runs-on
        proof: both
        example: line-runs-on
        text: >-
          With [option:line-runs-on], when the active car finishes, the rest of its line spends the MP that are
          left as if that car were still there. It goes only forward, and its cars finish as they cross.
      - id: event-forward
        title: Your own Events that move a car forward
        authority: house
        proof: none
        text: >-
          No standard Event does this. The car moves alone along its lane, or along the apron if it is there, and
          passes over other cars. At a fork it keeps its lane if it can, and otherwise goes inside. If the space
          that it reaches is taken, it stops on the last free one before that. It may finish, and the race is then
          over, with no pit stops.
      - id: event-cards
        title: Your own Events that draw or discard
        authority: house
        proof: none
        text: >-
          No standard Event does this. Each team with a car hit draws at once, even past a full hand, and then
          discards cards of its own choice, or all that it has if those are too few. A rival has no hand, and does
          neither.
      - id: season-grid-neighbour
        title: Whom the last winner passes
        authority: house
        example: season-grid-first
        text: >-
          Skip colours that are not racing when you look for the last winner's neighbour on the Team Bar. If it is
          first of the racing teams already, it stays there.

  - id: rivals
    title: Racing against rivals
    rules:
      - id: rivals
        title: Rivals
        authority: house
        proof: none
        text: >-
          A rival is a team with no player. Anyone moves its cars by the rival card, which leaves nothing to
          choose. To race alone, take three rivals; or add some to fill a small table. A rival counts as a player
          for the number of cars, has a seat after the players, and scores and can be First Player like any team.
          It has no hand. Every rule holds for it, except where this chapter says otherwise.
        short: >-
          [helmet] Rivals: teams with no player, moved by the rival card. Each counts as a player for the number of
          cars, sits after the players, scores, and can be First Player.
      - id: rival-levels
        title: Three levels
        authority: house
        example: rival-levels
        text: |
          Pick one level for all the rivals. Each circuit's board gives its pace: the MP to add to the speed of every
          card that a rival turns up, but never to the pit exit speed.

          The board may also give a run-in, from a sector of the last lap to the flag. A car that starts its move
          there adds that figure instead, so easy rivals fade at the end. A speed never falls below 0.
        short: >-
          Add the board's pace for your level, but never to the pit exit speed. A car that starts on the last lap's
          run-in adds that figure instead.
      - id: rival-grid
        title: Rivals on the grid
        authority: house
        proof: both
        example: rival-grid
        text: When the Team Bar gives a rival a grid place, it places its lowest-numbered car that is left.
        short: "[car] Grid: it places car 1 first, then car 2, and so on."
      - id: rival-car
        title: Which car a rival activates
        authority: house
        proof: both
        example: rival-car
        text: >-
          On its go a rival activates its best-placed car that has not been activated this turn. Only when it has
          none left on the circuit does it pass for its cars that are out.
        short: >-
          Car: its best-placed car not yet flipped. With [=wear-limit] markers that retires instead. None left, it
          passes.
      - id: rival-card
        title: A rival's card
        authority: house
        proof: both
        example: rival-card
        text: >-
          Turn up the top Race card, and discard it after the move. The car has that card's movement type, and its
          speed as changed by the level. Ignore any special. From the apron it makes the usual Solo move at the pit
          exit speed. A rival never retires a car by choice.
        short: >-
          Card: turn up and discard a Race card. Use its type and speed, ignore its special, and spend every MP by the
          list of steps. From the apron it is Solo.
      - id: rival-steps
        title: A rival's steps
        authority: house
        proof: both
        example: rival-steps
        text: |
          Until its MP are spent, the car does the first of these that it can:

          - From the apron, step out onto the track, shoving any car that is there.
          - Go forward for 1 MP: into an empty space or, with Draft or Pursuit, with its line.
          - Step sideways into an empty space that has an empty space directly ahead of it, inside before outside.
          - Shove the car ahead or, with too few MP for that, bump it and stop.
        short: |-
          - On the apron: step out (1 MP), or shove out ([=costs.sideways-shove] MP).
          - Forward (1 MP): into an empty space or, with Draft or Pursuit, pushing the cars ahead.
          - Sideways (1 MP): into an empty space that has an empty space directly ahead. Inside first; even with its
            last MP.
          - Shove forward ([=costs.forward-shove] MP): with too few MP, bump and stop.
      - id: rival-forks
        title: Forks in a rival's move
        authority: house
        proof: both
        example: rival-forks
        text: >-
          In a rival's move, any car that is moved from a fork takes an empty branch: the inside one if both are
          empty, and the inside one too if neither is. The rest of its line follows it. As a Draft or Lead line
          forms, a car on either branch behind it joins; of two, the inside one.
        short: |-
          - Fork ahead: the front car, or a shoved one, takes the only empty branch, or else the inside. The rest of
            its line follows.
          - Fork behind, as a line forms: a car on either branch joins. Of two, the inside one. A Draft car that is
            still alone checks behind it after each step.
      - id: rival-wear
        title: A rival's wear
        authority: house
        example: rival-wear
        text: >-
          A rival's car takes its card's marker only if that is temporary, and none as it leaves the pits. Events
          give it markers of any kind. Wear never slows it, but with [=wear-limit] markers it retires when it is
          activated, as any car does.
        short: >-
          Wear: it never slows a rival. Take the card's marker only if it is temporary (round), and not when leaving
          the apron. Flip the car.
      - id: rival-picks
        title: A rival's picks
        authority: house
        proof: both
        example: rival-picks
        text: >-
          Whenever an event has a rival pick among its cars, it picks the best placed of those that qualify. It
          never declines, so it always uses [event:overcast].
        short: >-
          [cards] Events: it picks its best-placed car that qualifies, and never declines. It takes wear of any kind
          from them.
      - id: rival-pits
        title: A rival's pit stops
        authority: house
        proof: both
        example: rival-pits
        text: >-
          In its turn to choose, a rival pits every car with [=rivals.pit-at] or more temporary markers, best
          placed first, under either flag. Under green a car stays out if the stop would leave it a full lap behind
          where the leader stands before any stops.
        short: >-
          [pit] Pits: every car with [=rivals.pit-at] or more temporary markers, best placed first. Under green, not
          if that leaves it a lap behind where the leader was before the stops.
