# Written by a model that had seen neither the site's wording nor its index, then model-labelled.
# Nothing has been tuned on it. Once something is, move it into the regression set.
thunder-alley:
  "There's four of us playing, how many cars does each person get?": teams
  "How do we work out who starts where at the beginning?": grid
  "who goes first on the very first turn": first-player
  "How many cards should I be holding?": hands
  "I lost a car last round, do I get fewer cards now?": hands
  "Can I move the same car twice in one round?": one-activation
  "why do the cars have a light side and a dark side": one-activation flipped-cars teams
  "Everyone has moved all their cars, what do we do now?": end-sequence
  "Can I throw away the cards I don't like before we draw again?": discard
  "Two cars are side by side, which one counts as being ahead?": running-order
  "The leader just came round and caught my slowest guy, is he out of the race?": lapped lapped-retire
  "Do I have to use the whole number on the card or can I stop early?": spend-all
  "can i go diagnal": steps
  "How much does it cost to barge into the car next to me?": sideways-shove
  "What happens if I push someone sideways and he's already up against the wall?": shove-back
  "There's three cars in a row in front of me and I'm moving on my own, can I push them all and what do I pay?": forward-shove
  "I've got one point left and I'm boxed in, what do I do with it?": bump
  "If I play a draft card do the people behind me get dragged along too?": draft
  "whats the difference between pursuit and draft": pursuit
  "Once I've hooked onto the back of a train can I still pull out and change lanes?": linked
  "With a lead card do the cars behind copy me when I switch lanes?": lead
  "The track goes from three lanes to two here, who decides which way the line goes?": forks
  "Do I have to slow down for the bends?": circuit
  "My car has 4 damage chits on it, how much slower is it?": penalty
  "Just picked up my sixth damage token, am I dead right now or can I still get it fixed?": last-marker-waits
  "Does the damage on the card count before I move or after?": card-wear
  "Which kinds of damage can't be repaired?": wear-kinds
  "If my beat up car gets pulled along by someone else does it still lose speed?": not-slowed
  "On the teamwork card can the second car be one that already went this round?": second-car
  "How far do I get to jump with clean air?": jump
  "Does working the pack let me trade places with more than one car?": swap
  "I played oversteer but there's somebody in the spot inside me, do I still slide?": slide
  "What is the row of coloured symbols on the cards for?": team-bar
  "The event hits whoever has the most engine damage and two of us have the same, who gets it?": event-ties
  "we drew a blown transmision but nobody has any of those tokens, is it still a caution": no-car-no-flag
  "Who gets caught up in the collision, does a car kitty corner count?": collision
  "How do we figure out which cars are wrecked in the big pileup?": pileup
  "Second rain card just came up, is that the end of the game?": rain
  "My car spun out, where do I put it?": spin
  "When am I allowed to go in for new tires and gas?": pit-order end-sequence
  "How much ground do I lose if I pit when there's no caution?": green-stop
  "I'm sitting in the pits, how do I get going again and which number on the card do I use?": pit-exit
  "Yellow flag is out, how do we line everybody back up?": line-up
  "If I stop under caution and the others stay out where do I come back in?": rejoin
  "Caution on the final lap and we're almost at the line, do we really restart from there?": restart-line
  "Somebody else pushed my car over the finish line, does that count?": finish
  "The first car just finished, do the rest of us get to keep going?": last-turn
  "How many points do you get for each place?": points lower-points
  "Do I get an extra point for every round I was in front or just the once?": lead-bonus
  "We're running a championship and Dave can't make it next week, what does his team score?": absent-team
world-supercars:
  "How many people can play this?": car-specification
  "Who gets the front spot at the start?": grid
  "What do all the numbers on my car's sheet mean?": car-specification wear-stocks
  "How fast can I go on the very first move?": from-rest
  "Do we say our speeds out loud or pick them at the same time?": secret-speeds
  "can i choose 70 or does it have to be 60 or 80": declare-speed
  "How many squares do I move at 120?": distance
  "We're neck and neck, which of us moves first?": move-order
  "How much faster can I go than last turn without paying anything?": free-change
  "I need a bit more speed than my car can pick up in one go, is there a way to push it?": engine-points
  "I'm coming in way too hot, can I slow down by more than my card says?": brake-points
  "Can I burn engine to go over my max speed?": top-speed
  "My brakes are on zero, can I still use them and go negative?": no-overspending
  "Can I move straight sideways into the next lane?": steps
  "Can I squeeze diagonally between two cars?": side-by-side
  "do i have to move all my spaces or can i stop short": whole-distance
  "I'm right on the tail of the guy in front, do I get a bonus?": slipstream
  "Do I have to take the extra square from the tow even if it throws me into the bend?": slipstream-into-a-spin
  "Three of us are nose to tail down the straight, does the last one get the free space too?": slipstream-chains
  "Someone took the lane I wanted after I'd already picked my speed, can I slam on the brakes now?": late-braking forced
  "The road is totally blocked and I can't stop in time, what happens?": collision
  "If somebody runs into the back of me does my car get damaged?": collision-route
  "I spun, do I miss a go?": spun-car
  "what speed do i restart at after spining out": moving-off
  "What are the numbers printed on the bends?": corner-limit
  "I'm doing 100 into a 60 corner, what does that cost me?": corner-cost
  "The bend has an 80 square and then a 60 square and I go over both, do I pay for each one?": corner-once
  "What happens when I run out of tires?": out-of-tyres
  "I already paid for this corner last turn and I'm still in it, do I really have to pay again?": still-in-corner
  "What do the arrows on the track do?": arrow
  "Can I get on the arrow halfway along?": arrow-midway
  "I ended my last move on the racing line and now want to come off it, is there a penalty?": arrow-debt
  "Do I need to land exactly on the pit square to get repaired?": pit-boxes
  "Does a stop fix everything or just one thing?": own-box-only
  "Is there a speed limit going into the pits?": pit-speed
  "Another car is parked in the pit lane ahead of me, can I get round him?": pit-passing
  "How fast do I pull away after getting new tyres?": moving-off pit-boxes
  "I'm starting my turn in the puddle, how much can I speed up or slow down?": water
  "does braking cost more in the wet bit": water-braking water
  "The car just ahead of me is in the water and apparently that slows me down, how does that work?": spray
  "How do we move when several of us get to the crossroads in the middle at once?": simultaneous crossover-group crossover-timing
  "We both hit the same square where the track crosses, who spins?": crossover-collision sent-back
  "Someone cut right across my nose at the junction without touching me, does anything happen?": crossover-in-front front-car-spins
  "Can I turn onto the other road in the middle of the figure 8?": own-road
  "Is there a way to start half the cars on the other side of the track?": staggered-start second-line
  "When does the weather change?": weather-cards
  "What does a storm do to the corners?": storm
  "Am I allowed to smash into someone on purpose?": ramming avoid-collisions contact-allowed
  "In the bumper cars version what happens to the car I hit?": dodgems
  "Two of us got over the line on the same turn, who wins?": finish finish-tie
