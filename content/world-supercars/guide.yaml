# Each term is explained before it is used. The pictures and their spots are listed in docs/content.md.
lessons:
  - title: What is in the box
    picture: box
    text: |
      In this game you drive one car, and choose its speed each turn.

      [=faq.playing-time.answer]
    key:
      circuit: A circuit, which is the board.
      cars: A car in each player's colour.
      car-sheets: Car sheets, one for each model, or kind of car.
      speed-cards: A set of Speed cards in each colour, for choosing a speed in secret.
      markers: Markers, for the sheets and for the cars.
      logs: Log sheets, for notes.
      weather: Weather cards. Leave these out of a first race.
  - title: The table
    picture: table
    text: |
      Here two players are about to show their first speeds. The next pictures take a closer look, and then you will set up a table of your own.
    key:
      grid: The cars wait on the grid, the numbered starting places.
      car-sheets: Your car sheet lies in front of you, with four markers on it.
      speed-cards: You hold all of your Speed cards, all race long.
      chosen: The card that you choose for the turn goes face down.
      markers: Leave the other markers where everyone can reach them.
  - title: The track
    picture: track
    rules: [rows-and-lanes, inside-lane, laps]
    text: |
      Lanes run round the track, lettered from a on the inside. A barrier is a wall drawn between two lanes. A crossover is where a figure-of-eight circuit crosses itself. There the letters run on, so its other loop has lane c inside.

      A bend with speed limits is a corner. In these rules a turn is never a bend: it is one round of play, in which every car moves once.
    key:
      row: A row is one numbered slice across the track. Two cars are level if their spaces end on the same row.
      space: A space holds one car. It is named by row and lane, so 13b is row 13, lane b. A long space covers more than one row, and is named for the row at its front edge.
      line: Lap 1 starts as a car first crosses this line.
      grid: Pole is place 1 of the grid.
      corner: A corner's spaces show speed limits. Any space with no limit counts as a straight.
      pits: The pit lane, lane p, has three boxes for repairs.
  - title: The marks on the board
    picture: marks
    text: Each circuit has some of these, and a small key to them. Later lessons give their rules.
    key:
      grid: A number in a bracket is a place on the grid.
      line: The chequered line is the start and the finish.
      direction: A grey chevron shows the way round.
      limit: A red ring holds the speed limit of its space, in mph.
      water: Blue spaces with ripples are water.
      barrier: No car may cross a barrier.
      pit-box: A picture in the pit lane is the box that repairs that part.
      crossover: Yellow frames mark the crossover.
      arrow: A green arrow is the racing line through a corner, with a higher limit of its own.
      pit-way: Yellow pointers show the ways into and out of the pit lane.
      diamond: Diamonds mark the path of a rival, a car with no player. Players ignore them.
  - title: Your car sheet
    picture: car-sheet
    rules: [car-specification, wear-stocks]
    text: |
      A stock is a supply of points that you spend, moving its marker down. A car has three. The markers are shown where they start.
    key:
      figures: >-
        Start Speed is how fast the car moves off. Acceleration and Deceleration are how much speed it may gain or
        shed in a turn for free. Top Speed is the most that it can do.
      speed: This marker shows the car's present speed.
      tyres: Tyres are the stock for taking corners too fast.
      brakes: Brakes are the stock for slowing hard.
      engine: Engine is the stock for speeding up hard.
  - title: A Speed card
    picture: speed-card
    rules: [declare-speed, secret-speeds]
    text: |
      To declare a speed is to choose it and show it. Lay its card face down, with that speed at the end away from you. When all have chosen, turn the cards over sideways, together.
    key:
      speed: The speed at the far end is the one that counts.
      spaces: This is how many spaces it moves you.
      other-end: Swap its ends for its other speed.
      back: The back gives nothing away.
  - title: The idea
    text: |
      You drive one car for a few laps, and the first to finish wins. There are no dice. Each turn you secretly
      choose a speed, and then you must drive it: one space for each 20 mph.

      Corners have speed limits. You can break them, but that wears out your Tyres, and they do not last.
      The game is in choosing where to spend your car.
    rules: [aim]
  - title: Set up your first race
    text: |
      Leave out the weather and the other options, and pick a circuit with no crossover.

      - Lay out the circuit. It shows how many laps to race.
      - Take a car, the Speed cards of its colour and a car sheet. For a first race, everyone drives the [model:standard]. A full kit has enough sheets, counting backs.
      - Put a Speed marker on 0. Put [tyre] Tyres on [=models.standard.tyres], [brake-disc] Brakes on [=models.standard.brakes] and [piston] Engine on [=models.standard.engine].
      - Line up on the grid's places in order, the highest Start Speed on pole. Draw lots for ties.
    rules: [grid]
    example: first-grid
  - title: Your first turn
    text: |
      Everyone declares a speed with a Speed card, moves their Speed marker to it, and takes the card back. A car at 0 mph
      must declare its Start Speed, which is [=models.standard.start-speed] mph in the [model:standard], and no less. Each
      Engine point that you spend adds 20 more.

      Then the cars move one at a time, starting with the one furthest round. Of two level cars the faster goes first, and
      at the same speed the one nearer the inside. Every turn goes this way: declare, then move.
    rules: [declare-speed, from-rest, move-order]
    example: first-turn
  - title: Moving
    text: |
      Move one space for each 20 mph, and use them all. Step forward in your lane, or diagonally forward into the next,
      but never sideways. A long space is still one step, which takes you to its front edge. You cannot go through a car or
      across a [barrier] barrier. Only the space that you enter must be empty: cars that are beside you or diagonal to you do
      not touch you, and you may slip between them.
    rules: [distance, whole-distance, steps, blocking]
    example: first-pass
  - title: Changing speed
    text: |
      Each turn you may gain up to your Acceleration, or shed up to your Deceleration, for free. For more, pay one point
      for each 20 mph: Engine to go faster, Brakes to go slower. You can never pass your Top Speed, or spend points that you lack.

      Before you choose, count the rows to the next corner. A [model:standard] sheds only
      [=models.standard.deceleration] mph a turn for free, so start slowing early.
    rules: [free-change, engine-points, brake-points, top-speed]
    example: brake-points
  - title: Corners
    text: |
      Find the lowest limit among the corner spaces that you enter this turn; the space where you start does not count. At that speed or under, you pay nothing.
      Over it, pay [=costs.corner-tyres] Tyre point for each 20 mph. Two corners in one move are both paid for.

      The inside lane is often shorter, and the outside faster. If you are still in the corner next turn you pay again,
      so when you do pay, try to get right through.
    rules: [corner-limit, corner-cost, corner-once, still-in-corner]
    example: first-corner
  - title: Arrows
    text: |
      An [arrow] arrow is the racing line, drawn through some corners. Follow it from its first space to its last and you get its higher limit. You
      may take more than one turn over it, but if you leave it early you pay as if it had never been there.
    rules: [arrow, arrow-pause, arrow-debt]
    example: arrow-pause
  - title: Spinning
    text: |
      If you owe more Tyre points than you have, you spin: stop on that space, at 0 mph and 0 Tyres. It is not the end of your race.
      Next turn you move off at your Start Speed, as you did from the grid.
    rules: [out-of-tyres, spin, spun-car]
    example: first-spin
  - title: Slipstream
    text: |
      A slipstream is a tow from the car ahead. Start a turn directly behind a car, both of you on a straight, declare no
      more than it does, and you must move [=costs.slipstream] extra space. Your speed does not change.

      Both cars must already be moving as the turn starts, so there is no slipstream off the grid. There is none in the pit
      lane or if you declare 0 mph, and you lose the space if other cars leave no room for it.
    rules: [slipstream, slipstream-conditions, slipstream-lost]
    example: first-slipstream
  - title: Traffic
    text: |
      The cars ahead move before you, and may take the line that you wanted. If they block you, or leave only routes that
      cost more Tyres, you may brake late, which is to slow down after declaring. Each Brake point takes 20 mph and one
      space off your move, and you lose any slipstream.

      You must avoid a crash if you can. If you can neither get past nor stop, take the route that drives the most spaces,
      and spin just behind the car in your way. Keep a Brake point or two in hand.
    rules: [late-braking, forced, brake-to-avoid, collision]
    example: late-braking
  - title: Water
    text: |
      Blue spaces are [water] water. Start a turn there, and you may gain only [=costs.water-change] mph, even from rest, or shed
      as much for free. Each further 20 mph shed, or braked late, costs [=costs.water-brakes] Brake points.

      [spray] Spray is thrown up by a car in water. When all have moved, a moving car in the row just behind that car's
      space, in any lane, loses [=costs.spray-loss] mph and may not speed up next turn. Behind a long space, that is
      the row behind its rear edge. A car sprayed to 0 mph stays put for a turn.
    rules: [water, water-braking, spray, spray-reach]
    example: first-spray
  - title: The pits
    text: |
      Enter the pit lane at [=costs.pit-speed] mph or less, and keep to that inside it, where you may drive past other cars.
      End your move exactly on a box. That box's stock is
      full again, and you move off next turn at your Start Speed. A stop costs time, so it pays only when the stock is
      low and there are plenty of corners to come.
    rules: [pit-speed, pit-boxes, own-box-only]
    example: first-stop
  - title: The finish
    text: |
      When a car crosses the line on its last lap, play out the turn. Of the cars that finished in it, the one furthest
      past the line wins. If they are level, it is the one that drove more spaces that turn, and then the one that moved
      first. The others race on for their places. Points left on your sheet are worth nothing, so spend them on the last lap.

      For your next race, deal out the different car models. Then try [option:weather], a figure-of-eight, or a contact
      race, in which cars may ram each other.
    rules: [finish, finish-tie, race-ends]
    example: finish
  - title: Race alone
    text: |
      A rival is a car with no player, which you move by the rival card and your circuit's pace chart. It is our own house
      rule. Use rivals to race alone or to fill the grid. The details start at [rule:rivals].
    rules: [rivals]

quick-reference:
  - title: Each turn
    shorts: [secret-speeds, move-order, turn-sequence]
  - title: Speed
    shorts: [free-change, [engine-points, top-speed], brake-points, from-rest]
  - title: Moving
    shorts: [[distance, whole-distance, steps, blocking], [slipstream, slipstream-conditions]]
  - title: Corners
    shorts: [[corner-cost, corner-once], [arrow, arrow-midway], [out-of-tyres, spin]]
  - title: Traffic
    shorts: [[late-braking, forced, braking-distance], collision]
  - title: Pits
    shorts: [pit-speed, pit-boxes]
  - title: Water
    shorts: [[water, water-braking], [spray, spray-reach]]
  - title: Crossover
    shorts: [[crossover-group, simultaneous], [crossover-collision, crossover-behind, front-car-spins]]
  - title: Finish
    shorts: [[finish, finish-tie]]

glossary:
  - {term: Acceleration, rule: free-change, text: How much speed a car may gain in a turn for free.}
  - {term: Arrow, rule: arrow, text: "A corner's marked racing line. Follow it from end to end, and its own higher limit applies."}
  - {term: Arrow debt, rule: arrow-debt, text: "The Tyre points that an unfinished arrow has saved a car, which it owes if it leaves."}
  - {term: At rest, rule: from-rest, text: "At 0 mph: on the grid, in a pit box, after a spin or after braking to a halt."}
  - {term: Barrier, rule: barriers, text: A wall between two lanes that no step may cross.}
  - {term: Box, rule: pit-boxes, text: One of the three pit-lane spaces that renew a stock.}
  - {term: Brakes, rule: brake-points, text: "The stock that is spent on slowing beyond Deceleration, and on late braking."}
  - {term: Chasing, rule: rival-chasing, text: "Said of a rival that is not far enough ahead of the players to ease off."}
  - {term: Collision, rule: collision, text: What happens to a car that can neither get past another nor stop. It spins just short.}
  - {term: Corner, rule: corner-limit, text: A run of spaces with speed limits.}
  - {term: Crossover, rule: crossover-zone, text: "Where the roads of a figure-of-eight cross, also called the X Over. Its zone has rules of its own."}
  - {term: Deceleration, rule: free-change, text: How much speed a car may shed in a turn for free.}
  - {term: Declare, rule: declare-speed, text: To choose and show a car's speed for the turn.}
  - {term: Dodgems, rule: dodgems, text: A contact race in which a ram knocks its target on and swaps the two cars' speeds.}
  - {term: Engine, rule: engine-points, text: The stock that is spent on speed beyond Acceleration or Start Speed.}
  - {term: Forced, rule: forced, text: "Left by other cars with no free route, or with only dearer ones. Only a forced car may brake late."}
  - {term: Free route, rule: free-route, text: "A way to drive the whole distance without meeting a car, whatever it costs in Tyres."}
  - {term: Grid, rule: grid, text: The numbered spaces behind the line where the cars start. The first is pole.}
  - {term: Group, rule: crossover-group, text: "The cars in the crossover zone or within a move of it, which all move together."}
  - {term: Infield, rule: move-order, text: The side of the track where lane a runs.}
  - {term: Inside, rule: inside-lane, text: "The infield's side of the road. On a figure of eight, the side nearer the middle of the loop that a car is on."}
  - {term: Late braking, rule: late-braking, text: "Spending Brake points as a car moves, after speeds are shown."}
  - {term: Level, rule: move-order, text: "On the same lap, with the front edges of their spaces on the same row."}
  - {term: Limit, rule: corner-limit, text: The highest speed at which a corner space can be entered for nothing.}
  - {term: Long space, rule: long-spaces, text: A space that covers more than one row. It is named for its front row.}
  - {term: Model, rule: car-specification, text: "A kind of car, with its own speeds and stocks."}
  - {term: Pace chart, rule: rival-speed, text: "A circuit's table of the lane and the speed that a rival takes on each row."}
  - {term: Ram, rule: ramming, text: "To end a route on another car by choice, in a contact race."}
  - {term: Rival, rule: rivals, text: "A car with no player, run from the rival card and the pace chart."}
  - {term: Row, rule: steps, text: "A slice across the track. A space is named by its row and lane, such as 13b; p is the pit lane."}
  - {term: Slipstream, rule: slipstream, text: Extra distance for a car that starts directly behind another on a straight and is no faster.}
  - {term: Spin, rule: spun-car, text: A loss of control that ends a car's move and leaves it at 0 mph.}
  - {term: Spray, rule: spray, text: "What slows a car that ends the turn one row behind a car in water."}
  - {term: Start Speed, rule: from-rest, text: The speed at which a car moves off from rest.}
  - {term: Stock, rule: wear-stocks, text: "A car's supply of Tyre, Brake or Engine points."}
  - {term: Stock Car, rule: stock-car, text: A contact race in which a ram spins its target.}
  - {term: Straight, rule: slipstream-conditions, text: Any space that is not in a corner.}
  - {term: Top Speed, rule: top-speed, text: The most that a car can ever do.}
  - {term: Tyres, rule: corner-cost, text: The stock that is spent on taking corners over their limits.}
  - {term: Water, rule: water, text: "Marked spaces, and every corner in a Storm, where a car can hardly change speed."}
