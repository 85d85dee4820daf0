# What the rulebook and the lessons say under an example, by scenario.
captions:
  first-grid: >-
    The Team Bar reads green, red, blue, so they take places 1 to 3 in that order. Places 4 to 6 go back the other
    way. Green has pole, and starts. A real race has more cars.
  activation: >-
    Red-1 plays [card:dirty-air], spends all 6 MP to reach 27a, and then takes the card's Fuel marker.
  draft: >-
    Red-1 plays a Draft card of 4 MP. Blue-1 ahead of it and green-1 behind it move four sectors too. Pink-1 is in
    another lane, and is left behind.
  linking: >-
    Red-1 plays a Draft card, and first steps sideways, away from blue-1 and green-1. It then spends its other 5 MP
    going forward, and tows red-2.
  shove-back: >-
    Red-1 shoves blue-1 over a lane. Blue-1 meets green-1, which is against the wall, so green-1 drops back and
    pushes pink-1. Red-1 drives on with its last 2 MP.
  first-penalty: >-
    Red-1 has three markers, so [card:charge] moves it only four sectors. It still takes the card's Tires marker.
  event-ties: >-
    The Event hits the car with the most Transmission wear, and red-1, blue-1 and blue-2 tie. Blue is left of red on
    the Team Bar, so blue's owner picks, and gives the marker to blue-2.
  first-stop: >-
    Red-1 pits from 28b to 23p. It clears its Tires and Fuel, but keeps its Engine marker. Next turn [card:charge]
    gives it 3 MP, and the first takes it sideways onto the track.
  close-up: >-
    The cars line up in pairs, and red-1 pits from the lead. Green-1 and yellow-1 close up in the inside lane, so
    green-1 now leads. Red-1 joins at the back.
  points: >-
    Red-1 wins, and the two blue cars are placed second and third where they stand. Red-2 had retired, and is
    fourth. With their bonuses for leading, red scores 89 and blue 84.
  apron-stack: >-
    Both cars pit from sector 28 to 23p. Blue-1 arrives first, so it is at the bottom of the stack, and leads.
  back-over-the-line: >-
    Red-1 shoves blue-1 toward the apron, so blue-1 drops back over the line and is on lap 1 again. On its own go it
    crosses once more, and starts lap 2.
  sideways-shove: >-
    Red-1 pays 2 of its 4 MP to shove blue-1 over to 24c, and drives on to 26b. A third step forward would cost more
    than it has.
  forward-shove: >-
    Red-1 pays 3 MP to shove blue-1 and green-1 up a sector. They are then touching pink-1, so its second shove
    moves all three for the same price.
  lead: >-
    Red-1 plays a Lead card and swerves round green-1. Red-2 and blue-1 follow in its tracks, one space for each
    step.
  rear-branch: >-
    Two spaces lie behind red-1, and its owner picks 12b. So red-2 and red-3 join the Draft, and blue-1 stays where
    it is.
  free-shoves: >-
    Red-1 shoves blue-1 aside for nothing, and drives up behind green-1. It is then linked, so it may not step
    sideways again, and the two go on together.
  swap: >-
    Red-1 pays 1 MP to swap with blue-1, and 1 more to swap with green-1. It drives on with the 2 MP that are left.
  one-side-line: >-
    Red-1 pushes blue-1 up to the fork. [card:inside-line] binds the whole line, so blue-1 must take 13a, and may
    not take 13b.
  card-wear: >-
    Red-1 has two markers, so it gets all 6 MP and pushes blue-1 along. Only then does it take its third.
  new-leader: >-
    Red-1 takes a Turn Leader marker, and then pits. That leaves blue-1 in front, so it takes a marker too, and blue
    becomes First Player.
  event-icon: >-
    Blue-1 is directly behind red-1, so [event:front-end-damage] hits it, though it has no Serious Body marker yet.
    The cars then line up under yellow.
  outermost-lane: >-
    The corner has only two lanes, so blue-1 is against the wall and takes Serious Body. The cars then line up under
    yellow.
  behind-a-car: >-
    Only blue-1 has a car directly ahead of it, so it takes Serious Body. The cars then line up under yellow.
  spin-space: >-
    Red-1 spins back ten sectors, but 23a and 22a are both taken. It ends on 21a, and blue-1 takes the lead.
  line-up: >-
    The yellow flag comes out. All five cars form pairs from the leader's sector, in the order that they had.
  restart-line: >-
    The leader is in sector 46 on the last lap, which is past the green line. So the whole field lines up from
    sector 40 instead.
  laps: >-
    Red-1 tows blue-1 off the grid and over the line. Both are now on lap 1, and neither has completed a lap.
  variable-green: >-
    Red-1 clears four markers, and goes back six sectors. Blue-1 clears only one, goes back three, and comes out
    ahead.
  drawn-grid: >-
    Both Team Bars put red before blue, so red takes places 1 and 3. Blue does not place twice running, as it would
    on the usual grid.
  rival-grid: >-
    Blue is a rival, so it places blue-1 and then blue-2. Red has a player, who may place red-2 first.
  rival-wear: >-
    Blue-1 is a rival's car, so its markers do not slow it. [card:floor-it] shows permanent wear, which a rival is
    spared.
