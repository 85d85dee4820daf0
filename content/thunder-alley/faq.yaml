faq:
  - id: stop-short
    question: Can I move less than my card says?
    answer: No. Every MP must be spent, though you can use some up on lane changes or a bump.
    rules: [spend-all, bump]
    example: spend-all
  - id: back-to-start
    question: Can I step sideways and then back into the space where I started?
    answer: No. The starting space counts as one that you have been in.
    rules: [no-return-to-start, no-return]
    example: no-return
  - id: boxed-in
    question: I am boxed in with 1 MP left. Do I just lose it?
    answer: >-
      No: you must bump, which spends it and moves nothing. MP are lost only if there is no step and no bump
      at all.
    rules: [lost-mp, bump]
    example: lost-mp
  - id: bump-or-shove
    question: Can I bump when I could afford to shove?
    answer: No. A bump is only for last points that are too few to pay for the shove.
    rules: [bump]
    example: bump-sideways
  - id: shove-into-wall
    question: What happens to a car that I shove into the wall?
    answer: >-
      It goes back one sector, and pushes back any cars nose to tail behind it. The same happens against the
      apron. It takes no damage.
    rules: [shove-back, sideways-shove]
    example: shove-back
  - id: shove-back-fork
    question: I shove a car back at a fork, and my Lead follower needs one branch. Does the car go forward?
    answer: No. It takes the other branch, and goes forward only if your followers need that one too.
    rules: [shove-back-fork, shove-clear-of-followers]
    example: shove-back-fork
  - id: shove-many
    question: Does it cost more to shove several cars?
    answer: >-
      No. One price of [=costs.forward-shove] MP moves the whole run ahead, and one of [=costs.sideways-shove]
      MP the whole row beside you.
    rules: [forward-shove, sideways-shove]
    example: forward-shove
  - id: pass-on-apron
    question: Can I pass on the apron?
    answer: No. Only a pit stop puts a car there.
    rules: [apron]
    example: apron
  - id: shoved-over-line
    question: My car was shoved back over the start line. Does it keep the lap?
    answer: No. It is on its previous lap again, and must cross the line once more.
    rules: [back-over-the-line]
    example: back-over-the-line
    about: [spinout]
  - id: leave-rivals
    question: Can I leave a rival behind when I play a Draft card?
    answer: >-
      Only by stepping sideways out of the run before your first forward step, or by picking the other branch at a
      fork. Otherwise everyone nose to tail with you comes along.
    rules: [linking, draft, forks]
    example: linking
    about: [watch-the-gauge]
  - id: lane-change-linked
    question: Can a drafting line change lanes?
    answer: Not once it is linked. It can only pick its branch at a fork.
    rules: [linked, forks]
    example: linked
    about: [watch-the-gauge, staying-with-the-pack, fast-pace]
  - id: pursuit-behind
    question: Does Pursuit bring the car behind me?
    answer: No. It links only cars ahead.
    rules: [pursuit]
    example: pursuit
    about: [staying-with-the-pack, fast-pace]
  - id: lead-join
    question: Can a car join my Lead line along the way?
    answer: No. Only the run behind you at the start follows.
    rules: [lead]
    example: lead-nobody-joins
    about: [making-a-move, out-in-front, set-the-pace, follow-the-leader]
  - id: lead-push
    question: Does a Lead card push the car ahead for free?
    answer: No. Go round it, or pay [=costs.forward-shove] MP to shove it.
    rules: [forward-shove, lead]
    example: lead-shoves
    about: [making-a-move, out-in-front, set-the-pace, follow-the-leader]
  - id: who-picks-branch
    question: Who picks the branch when a rival's car is moved through a fork?
    answer: The active player, always. A whole line takes the same branch.
    rules: [forks]
    example: fork-out-of-reach
  - id: fork-one-car
    question: There is a car on one branch of the fork ahead. Am I linked to it?
    answer: Only if you want to be. You are linked against your will only when every branch holds a car.
    rules: [fork-link]
    example: fork-link
  - id: two-behind
    question: Two cars are behind me at a merge. Do both come along?
    answer: No. You pick one branch, once, as the line forms.
    rules: [rear-branch]
    example: rear-branch
  - id: merge-pickup
    question: Does my line pick up a car that it passes at a merge?
    answer: No. It picked its rear branch as it formed, and only catches cars ahead.
    rules: [rear-branch, draft]
    example: rear-branch-once
  - id: moved-twice
    question: Can a car that has been flipped still be drafted?
    answer: Yes, any number of times. Flipping only stops it being activated again.
    rules: [one-activation]
    example: one-activation
  - id: rubbing-shoves
    question: Are shoves free with Rubbin' is Racin'?
    answer: Sideways ones are, even with 0 MP left, but only until the car is linked.
    rules: [free-shoves, free-sideways]
    example: free-shoves
    about: [rubbin-is-racin]
  - id: teamwork-optional
    question: Can I skip Teamwork's second move?
    answer: No, unless you have no other car on the track.
    rules: [second-move]
    example: second-move
    about: [teamwork]
  - id: teamwork-which
    question: Can Teamwork move a worn car, or one that has already been activated?
    answer: >-
      Yes to both. It moves in full, takes no marker and does not use up its activation. Only a car on the
      apron is ruled out.
    rules: [second-car]
    example: second-car
    about: [teamwork]
  - id: no-sideways-fork
    question: Does taking a fork count as a sideways step?
    answer: No. Both branches are directly ahead, so a card that forbids sideways steps may take either.
    rules: [no-sideways, forks]
    example: no-sideways
    about: [riding-the-draft, chasing-the-race]
  - id: jump-must
    question: Must I take the Clean Air jump, and all the way?
    answer: No. You may stay put, or jump to any lane of any sector in the gap.
    rules: [jump]
    example: jump-optional
    about: [clean-air]
  - id: jump-leader
    question: Can the leader use Clean Air to jump ahead?
    answer: No. The first car on the track cannot jump, and cars on the apron do not count as ahead of it.
    rules: [jump]
    example: jump-not-in-front
    about: [clean-air]
  - id: swap-often
    question: How many cars can I pass with Working the Pack?
    answer: As many as you can pay for, one swap at a time.
    rules: [swap]
    example: swap
    about: [working-the-pack]
  - id: slide-zero
    question: Do I still slide with Oversteer if wear left me 0 MP?
    answer: Yes. The slide is not a step, so it can even return to a space that you have been in.
    rules: [slide-always, slide]
    example: slide-always
    about: [oversteer, understeer]
  - id: slingshot-fork
    question: Does a fork use up my Slingshot?
    answer: No. A diagonal is a space beside one that is directly ahead, and both branches are directly ahead.
    rules: [diagonal-space, diagonal]
    example: diagonal-space
    about: [slingshot]
  - id: inside-line-front
    question: Does Inside Line bind the cars that I push?
    answer: Yes, at forks ahead, and Outside Line likewise. You still pick the rear branch freely.
    rules: [one-side-line, one-side]
    example: one-side-line
    about: [inside-line, outside-line]
  - id: third-marker
    question: Does the marker on my card slow this move?
    answer: No. It arrives once the move is over.
    rules: [card-wear, penalty]
    example: card-wear
    about: [tires, fuel, suspension, charge, dirty-air]
  - id: which-markers
    question: Do temporary and permanent markers both count towards the penalty?
    answer: Yes. Count every marker on the car, whatever its colour.
    rules: [penalty]
    example: penalty
    about: [tires, body, suspension, fuel, permanent-suspension, serious-body, transmission, engine, floor-it, top-gear]
  - id: zero-mp-marker
    question: My car has 0 MP. Do I still take the marker?
    answer: Yes. You play a card, stand still and take its marker.
    rules: [zero-mp]
    example: zero-mp
  - id: tow-worn
    question: Does a worn car slow the line that it is in?
    answer: No. Only the active car's wear counts, so towing is the way to keep a worn car going.
    rules: [not-slowed]
    example: not-slowed
  - id: sixth-marker
    question: Is my car out as soon as it takes one marker too many?
    answer: >-
      No. It retires only if it still has [=wear-limit] or more when it is next activated, so a pit stop can
      save it.
    rules: [last-marker-waits, worn-out]
    example: last-marker-waits
  - id: overflow
    question: My temporary area is full. Do further markers become permanent?
    answer: No. They are still temporary, and one pit stop clears them all.
    rules: [overflow]
    example: overflow
    about: [tires, body, suspension, fuel]
  - id: fix-permanent
    question: Can a pit stop repair engine or transmission wear?
    answer: A stop clears only temporary wear. Nothing clears [=permanent-wear].
    rules: [wear-kinds]
    example: wear-kinds
    about: [engine, transmission, serious-body, permanent-suspension]
  - id: smaller-hand
    question: I have lost a car. Do I draw fewer cards?
    answer: No. Your hand stays the same size, and the lost car gives you a pass each turn.
    rules: [hands, pass]
    example: hands
  - id: fair-bars
    question: Does the Team Bar favour any team?
    answer: No. Our orders put every team in every position equally often.
    rules: [team-bar-orders, team-bar]
    example: grid
  - id: level-with-leader
    question: I am beside the leader. Do I get a Turn Leader marker?
    answer: Yes. Every car on the leader's lap and in its sector does.
    rules: [turn-leader]
    example: turn-leader
    about: [turn-leader, leader]
  - id: same-sector-lapped
    question: The leader has come round to my sector, but not passed me. Am I lapped?
    answer: Yes. A full lap is enough, whatever your lanes.
    rules: [lapped, lapped-retire]
    example: lapped
    about: [lap-down]
  - id: leader-pits-lapped
    question: The leader lapped me, and then pitted behind me. Am I safe?
    answer: >-
      No. Your Lap Down marker comes off only if your car moves ahead of the leader, or under yellow. To judge by
      the gap alone, use [option:lapped-by-position].
    rules: [lap-down-stays, lapped-by-position, lapped]
    example: lap-down-stays
    about: [lap-down]
  - id: lapped-leads
    question: Every car ahead of my lapped car has retired. Does it retire too?
    answer: No. It now leads, and the leader is never lapped.
    rules: [leader-not-lapped]
    example: leader-not-lapped
    about: [lap-down]
  - id: flip-back
    question: Do we flip the cars back at the end of a turn?
    answer: No. They all show the same side, which now means that they have yet to move.
    rules: [one-activation, flipped-cars]
    example: flipped-cars
    about: [first-player]
  - id: first-retirement
    question: Twelve cars are racing. Which place does the first to retire take?
    answer: 12th, for [=points.11] points. Only one Position marker for each car is in play.
    rules: [lowest-position, position-markers]
    example: position-markers
    about: [position]
  - id: how-many-cars
    question: Can we race with larger teams?
    answer: Yes, if all are the same size. We stop at [=markers.position.copies] cars, one for each Position marker.
    rules: [team-size, field-limit]
    example: team-size
  - id: pit-into-lapped
    question: Can my own pit stop get me lapped?
    answer: Yes, and the car then retires in that same turn.
    rules: [dropping-back, lapped-retire]
    example: dropping-back
    about: [lap-down, blown-tire, spinout]
  - id: wear-icons
    question: Does the wear icon on an Event mean that only cars with that wear can be hit?
    answer: >-
      Only if the event picks by wear, as in "the most Engine wear". Otherwise it is just the marker that the
      event hands out or takes away. You may meet a rules summary that treats every icon as a condition. That
      cannot be right: [serious-body] Serious Body comes only from crashes, so the first crash would never find a
      car.
    rules: [event-icon, most-wear]
    example: event-icon
    about: [brush-the-wall, collision, front-end-damage, pileup, marbles, sun-on-the-track, serious-body]
  - id: nobody-has-it
    question: Blown Engine is drawn and no car has engine wear. Is there still a caution?
    answer: >-
      No. Nothing happens and the flag stays green, unless you play with [option:caution-always].
    rules: [no-car-no-flag, no-car]
    example: no-car
    about: [blown-engine, blown-transmission, front-end-damage, brush-the-wall, collision]
  - id: always-yellow
    question: Can we play that every yellow card brings a caution?
    answer: >-
      Yes. Agree on [option:caution-always] before the race.
    rules: [caution-always]
    example: caution-always
    about: [blown-engine, blown-transmission]
  - id: tie-for-most
    question: Two cars tie for the most wear. Which is hit?
    answer: >-
      Turn up a Race card, and take the tied team that is leftmost on its Team Bar. If that team has several
      tied cars, their owner picks.
    rules: [event-ties, team-bar]
    example: event-ties
    about: [engine-damage, gear-box-damage, fuel-miscalculation, blown-engine, blown-transmission]
  - id: retired-most
    question: >-
      Does a retired car count for "the most"?
    answer: No. Events look only at cars still racing.
    rules: [only-racing]
    example: only-racing-refused
    about: [fuel-miscalculation, engine-damage, gear-box-damage]
  - id: pit-after-event
    question: Can I pit to clear a marker that the Event has just given me?
    answer: Yes, if it is temporary. Pit stops come after the Event.
    rules: [event-wear]
    example: event-wear
    about: [fuel-miscalculation, marbles, its-getting-worse, sun-on-the-track]
  - id: blown-tire-again
    question: Can a car with a blown tire pit again in the same turn?
    answer: No. That was its stop, and it has cleared its temporary wear.
    rules: [one-stop, forced-stop]
    example: forced-stop
    about: [blown-tire]
  - id: wall-flag
    question: Is Brush the Wall a green or a yellow event?
    answer: Yellow.
    rules: [wall-yellow, outermost-lane]
    example: outermost-lane
    about: [brush-the-wall]
  - id: front-end-who
    question: Which of two cars nose to tail takes Front-End Damage?
    answer: The one behind.
    rules: [behind-a-car]
    example: behind-a-car
    about: [front-end-damage]
  - id: tight-yellow
    question: Does Tight count permanent suspension markers?
    answer: It counts only [=event-wear.tight.counted].
    rules: [tight-blue, turns-permanent]
    example: tight-blue
    about: [tight, loose, suspension, permanent-suspension]
  - id: worse-yellow
    question: Does It's Getting Worse count permanent suspension markers?
    answer: It counts [=event-wear.its-getting-worse.counted] together, and gives [=event-wear.its-getting-worse.given].
    rules: [most-wear]
    example: getting-worse
    about: [its-getting-worse, suspension, permanent-suspension]
  - id: marbles-who
    question: Can I choose which of my cars Marbles hits?
    answer: No. It is your best-placed car.
    rules: [best-of-each-team]
    example: best-of-each-team
    about: [marbles]
  - id: sun-refuse
    question: Can I refuse Sun on the Track, or Overcast?
    answer: Sun on the Track is compulsory, though you pick the car. Overcast is optional.
    rules: [one-of-each-team]
    example: one-of-each-team
    about: [sun-on-the-track, overcast]
  - id: spin-taken
    question: Where does a spinning car go if the inside space is taken?
    answer: To the first free inside space behind it. Nobody is shoved.
    rules: [spin-space, spin]
    example: spin-space
    about: [spinout]
  - id: collision-diagonal
    question: Is a car diagonally next to a Collision hit?
    answer: No. Only cars beside the origin, directly ahead of it or directly behind it.
    rules: [collision]
    example: collision
    about: [collision]
  - id: collision-two
    question: Two of my cars touch the origin of a Collision. Are both hit?
    answer: No. At most one car of a team is hit, and you pick it.
    rules: [collision-pick, collision]
    example: collision-pick
    about: [collision]
  - id: collision-leader
    question: The leader was in the Collision. Where does the field restart?
    answer: Still in that car's sector. It goes to the very back, behind even the lapped cars.
    rules: [restart-order, to-the-rear]
    example: restart-order
    about: [collision]
  - id: pileup-far
    question: Can a Pileup hit a car that is far from the others?
    answer: Yes. Only running order matters, and the Team Bar is read once.
    rules: [pileup-once, pileup]
    example: pileup-once
    about: [pileup, body]
  - id: pileup-skip
    question: Does a Pileup stop when a team has no car behind the last one hit?
    answer: No. That team is passed over, and the next team is tried.
    rules: [pileup]
    example: pileup
    about: [pileup, body]
  - id: rain-lap-one
    question: What if both Rain cards come on the first lap?
    answer: The second is shuffled back in, and the race goes on under green.
    rules: [early-rain, rain]
    example: early-rain
    about: [rain]
  - id: rain-retired
    question: The only car to complete a lap has retired. Does the second Rain end the race?
    answer: Yes. It is enough that any car has completed a lap.
    rules: [rain-after-retirement, rain]
    example: rain-after-retirement
    about: [rain]
  - id: rain-marker
    question: Does a car that wins by Rain take the winner's Turn Leader marker?
    answer: No. It has just taken one for leading the turn, and gets no other.
    rules: [rain-winner, rain]
    example: rain
    about: [rain, turn-leader]
  - id: events-run-out
    question: What if the Event deck runs out?
    answer: Shuffle the drawn events into a new deck. A Rain that was set aside stays out.
    rules: [event-deck]
    example: event-deck
    about: [rain]
  - id: pit-exit-card
    question: Do I take the card's marker when I leave the pits?
    answer: No, and there is no penalty either, so it is a good moment for a card with permanent wear.
    rules: [pit-exit]
    example: pit-exit
    about: [floor-it, top-gear, set-the-pace, follow-the-leader]
  - id: pit-exit-blocked
    question: A car is beside me as I leave the pits. What now?
    answer: Your first step must still be sideways, so you shove it, for [=costs.sideways-shove] MP.
    rules: [pit-exit, sideways-shove]
    example: pit-exit-shove
  - id: lap-back
    question: Does a caution save a lapped car?
    answer: Yes. It lines up at the back of the field, on the same lap as the cars around it.
    rules: [lap-back, line-up]
    example: lap-back
    about: [debris-caution, lap-down]
  - id: yellow-order
    question: The leader pits under yellow. Does second place take the lead?
    answer: >-
      Not usually. Cars close up within their own lanes, so the car directly behind the leader moves to the
      front of the inside lane.
    rules: [close-up, yellow-stop]
    example: close-up
    about: [debris-caution]
  - id: yellow-gap
    question: Most of one lane pits under yellow. Is the grid left lopsided?
    answer: No. The cars that stayed out form up again two abreast, and the pitted cars follow.
    rules: [form-again, rejoin]
    example: form-again
    about: [debris-caution]
  - id: pushed-to-win
    question: Can I push a rival over the line ahead of me?
    answer: Yes, so take care. A car finishes as it crosses, whoever moves it.
    rules: [finish]
    example: finish
  - id: tow-to-finish
    question: Do the cars behind me finish when I do?
    answer: >-
      No. Your move ends as you cross, and they stop there. To bring a team-mate home, push it ahead of you.
      The rulebook can be read the other way, which is [option:line-runs-on].
    rules: [finish-stops, line-runs-on]
    example: finish-stops
  - id: line-after-finish
    question: The car that I am pushing finishes. Can I change lanes now?
    answer: No. The rest of the line stays linked and goes on.
    rules: [finish-goes-on, linked]
    example: finish-goes-on
  - id: last-event
    question: Is there an Event, or a Turn Leader marker, after the winner has finished?
    answer: No. The remaining cars are activated, and then the race is over with no end-of-turn steps.
    rules: [no-last-steps, last-turn]
    example: no-last-steps
    about: [turn-leader]
  - id: retired-points
    question: Does a retired car score?
    answer: >-
      Yes, for its place, with any bonus for having led. From fourth down, the points are [=lower-points].
    rules: [lowest-position, lower-points, lead-bonus]
    example: points
    about: [position, bonus-point]
  - id: most-led-tie
    question: Two cars led the same number of turns. Who gets the extra point?
    answer: The one that finished better.
    rules: [most-led]
    example: most-led
    about: [most-turns-led]
  - id: play-alone
    question: Can I race alone?
    answer: >-
      Yes, by our house rules: race against three rivals, and move them by the rival card. Their level changes
      how many MP each card gives them, by the pace on the circuit's board.
    rules: [rival-levels, rivals, rival-grid]
    example: rival-levels
  - id: rival-order
    question: Which of a rival's cars moves first?
    answer: The best placed of those yet to be activated, as the cars stand at that moment.
    rules: [rival-car]
    example: rival-car
  - id: rival-special
    question: Does a rival use the special on the card that it turns up?
    answer: No. It uses only the speed, the movement type and the wear.
    rules: [rival-card]
    example: rival-card
  - id: rival-blocked
    question: A rival's Solo car is stuck behind mine. Does it shove me or go round?
    answer: >-
      It goes round if a space beside it is empty and so is one directly ahead of that, trying the inside first.
      Otherwise it shoves, or bumps.
    rules: [rival-steps]
    example: rival-steps
  - id: rival-tows-me
    question: Does a rival's line take my cars along?
    answer: Yes, like any line, and at a fork it picks up a car behind rather than leave it.
    rules: [rival-forks]
    example: rival-rear-fork
  - id: rival-worn
    question: Is a rival slowed by wear?
    answer: No, and it takes no permanent marker from a card. It still pits, and still retires with [=wear-limit] markers.
    rules: [rival-wear, rival-pits]
    example: rival-wear
  - id: rival-event
    question: An Event lets a rival pick one of its cars. Who decides?
    answer: Nobody. It is the best placed of its cars that qualify.
    rules: [rival-picks]
    example: rival-picks
  - id: season-tie
    question: Two teams end the season level. Who is champion?
    answer: The one with more wins, and then the one that did better in the last race.
    rules: [season-tie]
    example: season-tie
  - id: per-turn-led
    question: Can our league score a point for every turn led?
    answer: Yes, if all agree. Each Turn Leader marker then scores, on top of the other bonuses.
    rules: [per-turn-led]
    example: per-turn-led
  - id: drop-worst
    question: Can we drop each team's worst results?
    answer: Yes, if all agree how many. A missed race counts as 0, and one result always stays.
    rules: [drop-worst]
    example: drop-worst
  - id: season-grid-neighbour
    question: Whom does the last winner pass on the grid, if some colours are not racing?
    answer: The next team ahead of it on the Team Bar that is racing. If there is none, it stays first.
    rules: [season-grid-neighbour]
    example: season-grid-first
  - id: playing-time
    question: How long does a game take?
    answer: >-
      Allow about 90 minutes to play, and two hours the first time. That is an estimate from the length of simulated
      races, and has not been timed at a table.
  - id: green-arrows
    question: What are the green arrows on the track?
    answer: >-
      The double green chevrons mark the two restart lanes, where the field lines up under a yellow flag
      ([rule:line-up]). At all other times they are ordinary lanes.
  - id: yellow-arrows
    question: What are the small yellow arrows on the board?
    answer: They mark the branches of a fork, and show which space leads to which ([rule:forks]).
