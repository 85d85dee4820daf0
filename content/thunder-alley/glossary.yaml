glossary:
  - term: Activation
    text: >-
      One car's go: play a card for it, move it and take the card's marker.
    rule: activation
  - term: Active car
    text: The car being activated. Its owner makes every choice in the move.
    rule: activation
  - term: Adjacent
    text: Beside, directly ahead or directly behind, on any branch of a fork. Never diagonal.
    rule: collision
  - term: Apron
    text: The pit lane, round the whole inside of the circuit. Only pitting cars enter it.
    rule: apron
  - term: Bump
    text: Spending your last points against a car that they cannot shove. Nothing moves.
    rule: bump
  - term: Caution
    text: >-
      A yellow flag: the field lines up two abreast and restarts.
    rule: line-up
  - term: Draft
    text: The movement type that takes along the run ahead and behind.
    rule: draft
  - term: First Player
    text: >-
      The player who starts the turn and draws its Event: the leader's owner.
    rule: next-first-player
  - term: Fork
    text: A place where the track narrows or widens, so that one space leads to two, or two to one.
    rule: forks
  - term: Green flag
    text: Racing goes on, and a pit stop sends a car back along the apron.
    rule: green-stop
  - term: Grid
    text: The starting places, two abreast behind the line.
    rule: grid
  - term: Lapped
    text: Caught by the leader a lap later. The car has a Lap Down marker until it moves back in front.
    rule: lapped
  - term: Lead
    text: The movement type in which the run behind follows your exact path.
    rule: lead
  - term: Leader
    text: The first car in running order.
    rule: running-order
  - term: Line
    text: The cars that move together in a Draft, Pursuit or Lead move.
    rule: linked
  - term: Linked
    text: Part of a Draft or Pursuit line, and so able to go only forward.
    rule: linking
  - term: MP
    text: >-
      Movement points: the card's speed, less any penalty for wear.
    rule: spend-all
  - term: Pass
    text: The activation of a car that is out of the race. No card is played.
    rule: pass
  - term: Permanent wear
    text: Markers that stay for the rest of the race.
    rule: wear-kinds
  - term: Pit exit speed
    text: The smaller number on a Race card, used by a car that starts on the apron.
    rule: pit-exit
  - term: Pole position
    text: The first place on the grid, on the inside of the front row.
    rule: first-player
  - term: Position
    text: A car's final place, shown by a numbered marker.
    rule: lowest-position
  - term: Pursuit
    text: The movement type that takes along only the run ahead.
    rule: pursuit
  - term: Red flag
    text: The second Rain, once any car has completed a lap. It ends the race at once.
    rule: rain
  - term: Restart line
    text: The green line before the finish. A restart on the last lap is never beyond it.
    rule: restart-line
  - term: Retire
    text: To leave the race without finishing. The car takes the lowest Position left.
    rule: lowest-position
  - term: Rival
    text: A team with no player, driven by the rival card. It is a house rule.
    rule: rivals
  - term: Run
    text: Cars nose to tail, with no gap between them.
    rule: draft
  - term: Running order
    text: >-
      Who is ahead: by lap, then by sector, then inside before outside.
    rule: running-order
  - term: Sector
    text: One row of spaces across the track, from the apron to the wall.
    rule: circuit
  - term: Shove
    text: A step into a car, which moves it out of the way.
    rule: sideways-shove
  - term: Solo
    text: The movement type in which a car moves alone.
    rule: solo
  - term: Team Bar
    text: The row of team emblems on every Race card. It sets the grid and breaks ties.
    rule: team-bar
  - term: Temporary wear
    text: Markers that a pit stop clears.
    rule: wear-kinds
  - term: Turn Leader marker
    text: Taken for leading at the end of a turn. Any at all earn the car a bonus.
    rule: turn-leader
  - term: Wear
    text: Markers for damage and used fuel. Too many slow a car, and then retire it.
    rule: penalty
