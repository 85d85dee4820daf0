# How players ask for each rule, by the rule's id. The site's search reads these, and shows none of them.
# Each sentence is one way of asking. They were written by a model, and are not players' logs.
asked:
  aim: >-
    What is the goal of the game? How do you win? Are there any dice? Is there luck in this game? What is the object
    of the game? What are we trying to do? What is this game about? Do I roll to move? What is the point of all this?
    Explain the game in a nutshell. Do we need a die? Is anything random?
  car-specification: >-
    What do the numbers on my car sheet mean? How many people can play? How many cars do I drive? What are my car's
    stats? What is Start Speed? What does Acceleration mean? What does Deceleration mean? Are all the cars the same?
    What does each player need to start? What are the standard car's figures? Which car should I pick? How many
    players does it take? What do the four speeds on the sheet stand for? What is the difference between the car
    models? What pieces does each person take? How do I read my car card? Can two people play? What is the most
    players?
  wear-stocks: >-
    What are Tyre, Brake and Engine points for? How many tyre points do I start with? Do my points come back each lap?
    How does wear work? Do brakes recover by themselves? How many brake and engine points does a car have? What are
    the three tracks on my sheet? Do I get my spent points back? How do I keep track of damage? What resources does my
    car have? What are the tyres for? Do tyres regenerate? How many points of each do I begin with? Does wear reset
    every turn or lap? What do I cross off on my sheet? What can wear out on my car?
  grid: >-
    How do we set up the race? Who starts on pole? How do we decide the starting order? Where do the cars start? Is
    there qualifying? What speed do we begin at? Two cars have the same Start Speed, who is in front? Who gets the
    front of the grid? How do we line up at the beginning? How are starting positions picked? How do we pick who is at
    the front to begin with? How do we get the game ready? Who lines up where at the start? What is the setup? Is the
    starting order random? Does the quickest car start first?
    What are the numbers in brackets on the board? What does a white bracket on a space mean?
  turn-sequence: >-
    What happens in a turn? How does a round work? What are the phases of a turn? What do I do on my turn? What is the
    order of play? Walk me through a round. What is the basic flow of the game? What are the steps each round? Give me
    an overview of a round. What do we do first in a turn? How is each turn structured? Do we choose speeds before
    anybody moves? How does the game play out?
  declare-speed: >-
    How do I choose my speed? Can I go 50 mph? What speeds can I pick? Does speed have to be a multiple of twenty?
    When do I say how fast I am going? What are the Speed cards for? Can I pick an odd speed like 70 or 90? What
    increments does speed go in? How do I set my speed each turn? Do I have to announce a speed every round? Is 90 a
    legal speed? Can I go up by 10? Do I have to use round numbers for speed? How do I tell the others my speed? What
    are the allowed speeds?
  secret-speeds: >-
    Do we pick speeds in secret? Can I see what the others chose before I decide? Do we reveal our speeds at the same
    time? Is my speed hidden? Do I put my Speed card face down? Who has to show their speed first? Can I wait to see
    my opponent's card? Do we say our speeds out loud? Does everyone choose together? Does everybody show at once? Can
    I peek at another player's speed? Do the others know how fast I am going? Do we take turns to announce speeds? Can
    I react to what the leader picks? When do we flip our cards?
  move-order: >-
    Who moves first? Who goes first? What is the turn order? Two cars are side by side, who goes first? Does the
    leader or the fastest car move first? Do we play clockwise? We are level and at the same speed, who moves? In what
    order do the cars go? Does the inside car have priority? Who goes next? Does the last car move last? We are neck
    and neck, whose go is it? We are in the same row, who gets to move? Which car drives first each round? Does the
    car in front always go first? Is the order by position or by speed? How do we break a tie for who moves? Whose
    turn is it? Who starts? Speeds are shown, who goes now? Do we go round the table?
  order-is-fixed: >-
    Does the order change if someone overtakes during the turn? Do we use the old or the new speed to break a tie in
    the order? When is the move order worked out? Do we recheck who is next after each car moves? Does braking late
    change who goes next? I was passed this turn, do I move later now?
  pit-lane-is-inside: >-
    Does a car in the pits move before a level car on the track? Is the pit lane the inside for turn order? I am in
    the pit lane alongside another car at the same speed, who goes first? Does the pit lane count as the innermost
    lane?
  change-speed: >-
    Do I have to change speed every turn? Can I keep the same speed? Can I stay at my current speed? May I go faster
    or slower each turn? Does my speed carry over to the next round? Can I just cruise? Must I accelerate or brake
    every round? Can I hold my pace? Is it ok to play the same speed again?
  free-change: >-
    How much can I speed up each turn? How much can I slow down for free? How fast can I accelerate? Does it cost
    anything to slow down? Can I come to a complete stop? How much can my speed change in one turn? How quickly can I
    brake without paying? Can I stop on the track? How much faster can I go than last round? Is normal acceleration
    free? Can I drop from 120 to 80? How much quicker can I get each round without paying? What is the most that I can
    add to my speed? How much speed can I lose in a turn? Can I jump straight to top speed? How does acceleration
    work? How does slowing down work? Is there a limit to how much I can change my speed? Can I stop dead?
  engine-points: >-
    How do I accelerate more than my car allows? What do Engine points do? Can I get an extra burst of speed? How much
    speed does one engine point give? Can I push the engine to go faster? Can I use engine points at the start? Is
    there a boost? How many engine points can I spend at once? What does it cost to speed up harder? Can I get a
    quicker launch? I want to go from 60 to 140 in one go. Can I gain more speed than my Acceleration? How do I go
    faster than I normally could? When would I spend engine? What do I pay to accelerate extra? Can I overrev? Can I
    force the car to pick up more speed?
  brake-points: >-
    How do I slow down more than my Deceleration? What do Brake points do? What does hard braking cost? How much does
    one brake point slow me? I need to lose a lot of speed before the corner. Can I brake harder than my car's limit?
    How many brake points can I use in a turn? I need to drop 80 mph, what do I pay? How do I scrub off extra speed?
    How do I lose more speed than my car's rating? I want to go from 160 down to 60 in one turn. What if my
    Deceleration is not enough? When would I spend brakes? How does braking work? Can I stand on the brakes to slow
    extra? What do I pay to slow down a lot?
  no-overspending: >-
    What happens when I run out of brakes? What if I have no Engine points left? Can my points go negative? I picked a
    speed that I cannot pay for. Can I go below zero on brakes? Does my engine blow up at zero? Can I still slow down
    with no brake points? Can I spend points that I do not have? My brakes are gone, am I out? What if I declared an
    illegal speed? What if my engine is used up? My brakes are worn out, what now? Is there a penalty when engine or
    brakes hit zero? Can I borrow points? I cannot afford the speed that I showed. Does my car break down with no
    engine left?
  top-speed: >-
    What is the fastest that I can go? Can I go over my top speed? Can engine points take me past the maximum? Is
    there a cap on speed? How fast can my car go flat out? Can I exceed my car's max with a boost? What is the highest
    speed allowed? Can the engine get me above 160? Can I break my car's maximum by paying? Is top speed a hard limit?
    Can I do 200? Is there any way to go quicker than the sheet says?
  moving-off: >-
    How fast do I go after a spin? How do I get going again after spinning? What speed do I leave the pits at? How do
    I restart after a pit stop? Can I wait a turn in my pit box? Can I pull away slowly after a spin? What speed do I
    recover at after a crash? Can I stay put after spinning? Can I add engine points when I restart? I spun last turn,
    what speed can I pick now? How quick am I on the turn after a stop in the pits? Do I start from zero after
    spinning? Do I use Acceleration or Start Speed after a spin? How do I rejoin the race after losing it?
  from-rest: >-
    How fast can I go on the first turn? What speed do I start the race at? I braked to a stop, how do I get moving?
    Can I stay at zero? Must I use my Start Speed off the grid? Can I start slower than my Start Speed? How do I pull
    away from a standstill? Can I sit still for a turn? What do I declare when the lights go out? Can I stay parked to
    block people? What speed do I play on turn one? How does the start of the race work? What is my opening speed? How
    quick can I be off the line? Does everyone have to use Start Speed in the first round? My car is stopped, what can
    I declare?
  gentle-restart: >-
    Is there an option to move off slowly? What is a gentle restart? Can we allow less than Start Speed from rest? My
    Start Speed would spin me again in this corner, is there a variant? Can I creep away at 20?
  distance: >-
    How many spaces do I move? How far do I go at 100 mph? How does speed turn into movement? How many squares is 60
    mph? How do I move my car? What is one space worth in mph? How far does my car travel each turn? I am doing 140,
    how many spaces is that? How do I convert speed to distance? How many squares do I get for 120? What does my speed
    mean in spaces? How far can I drive this turn? How does movement work? How many mph per square? At 80 how far do I
    go?
  whole-distance: >-
    Do I have to move my full speed? Can I move fewer spaces? Can I stop early? May I stop short of a corner? Must I
    use all my movement? Can I go one extra space? Can I end my move sooner to stay behind someone? Can I hold back
    some of my move? Can I stop a square early so that I do not enter the bend? Is it ok to move less than my speed
    allows? Do I need to drive every space? Is my speed a maximum or exact? Can I give up part of my move?
  steps: >-
    Can I move sideways? Can I move diagonally? Can I go backwards? Which directions can I drive? Does a diagonal move
    cost extra? Can I reverse? Which spaces can I step to? Can I slide straight across to the next lane? Can I skip a
    space? Can I turn round? Can I move directly left or right? What moves are legal for a car? Must every step go
    forward? Does going at an angle count as one space? Can I back up? How do I steer?
  one-lane: >-
    How do I change lanes? How many lanes can I cross in a turn? Can I change lanes more than once? Can I cut across
    two lanes at once? Can I weave through traffic? Is there a limit on lane changes? Can I zigzag? Does switching
    lanes cost anything? Can I go from the outside to the inside in one move? Can I change lane in a corner? May I
    drift over several lanes in a single move? How often can I switch lanes? Can I move over two lanes in one step?
    How do I get to the other side of the track? Can I swap lanes and swap back? Do I have to stay in my lane?
  blocking: >-
    Can I drive through another car? Can two cars share a space? Can I jump over a car? Am I allowed to block other
    players? How do I overtake? There is a car in my way. Can I land on an occupied square? Can I push a car out of
    the way? How do I pass the car in front? Can I go through a stopped car? Can I hop over someone who spun? May I
    pass through an opponent? Can I finish on the same square as somebody? Is it legal to sit in the way on purpose?
    How does passing work? Do I have to go around other cars?
  barriers: >-
    Can I cross a barrier? What are the thick lines between lanes? Can I change lanes over the wall? What does the
    divider on the track do? Can I cut across the solid line? Can I hop the fence into the other lane? What happens at
    a guardrail?
  side-by-side: >-
    Can I squeeze between two cars? Can I slip diagonally through a gap? There is a car ahead and one beside me, can I
    get out? Does a car next to me stop me changing lanes? Can I cut in front of a car alongside? Can I thread between
    cars that touch at the corners? Am I boxed in by two diagonal cars?
  long-spaces: >-
    Why are some spaces longer than others? Does a big space count as one move? Is the inside of a corner shorter? The
    spaces do not line up in the bend, where can I go? Who is ahead when the spaces are staggered? How do I change
    lanes when the squares are different sizes? Does the outside lane have more spaces?
  free-route: >-
    What is a free route? What counts as having a way through? Is a path still free if it makes me spin? What does a
    clear path mean? When is the road considered open? How do I know if I am really blocked?
  slipstream: >-
    How does slipstreaming work? Do I get a bonus for being right behind another car? How do I draft? How many extra
    spaces does a tow give? Can I slipstream if I am faster than the car in front? When do I get the extra space? What
    do I gain by following closely? Do I have to take the slipstream? Does the car in front get anything? How close
    must I be to draft? I am on someone's tail. Do I get anything for sitting on his bumper down the straight? What
    are the conditions for a tow? Do I have to match the speed of the car ahead to draft? What is the benefit of being
    nose to tail? Explain slipstream. Does the leader have to be going faster than me? What is the Slipstream marker
    for? Can I draft from the next lane or with a gap?
  slipstream-conditions: >-
    Can I slipstream in a corner? Do I get a slipstream at the start of the race? Can I draft in the pit lane? Does
    the slipstream raise my speed? Can I get a tow from a stopped car? Which speeds do we compare for drafting? Does
    the bonus space count toward the corner limit? What counts as a straight? When is slipstreaming not allowed? Can I
    draft off the grid on turn one? Can I draft behind a spun car? Does drafting work in bends? Is there a tow on the
    first turn? Does the free space make me count as going faster? Does a slipstream only work on straights? Can the
    bonus take me over my top speed?
  slipstream-chains: >-
    Can three cars slipstream in a row? Can I draft a car that is itself drafting? Does the third car get two extra
    spaces? Do slipstreams stack? Does everyone in a train get the bonus? How does a tow work in a line of several
    cars?
  slipstream-into-a-spin: >-
    Can I refuse the slipstream? The extra space takes me into a corner too fast. Can I turn down the tow? Can a
    slipstream make me spin? Is the bonus space optional? I do not want the extra move. Can I decline the draft to
    avoid the bend? Can I say no to the extra square? Am I forced to use the draft even if it hurts me? Must I take
    the slipstream? The tow would carry me into the bend.
  slipstream-lost: >-
    What if the slipstream space is blocked? Do I keep the tow if I brake? There is no room for my extra space. Can a
    slipstream make me crash into someone? When do I lose the draft bonus? Does late braking cancel the slipstream?
  corner-limit: >-
    What do the numbers on the track mean? How fast can I take a corner? How do corners work? What is the number
    printed in the bend? Is it free to corner at exactly the limit? What is a safe speed for the turn? Why do the
    lanes of a corner have different numbers? Do I have to slow down for bends? What is the speed limit on a curve?
    What is the 60 written on that space? How do I know how fast a bend can be taken? How slow do I need to be for the
    corner? Which spaces have a speed limit? Explain cornering.
    What is the red circle with a number in it? What does a red ring with 80 in it mean? What are the round signs on
    the track?
  corner-cost: >-
    What happens if I take a corner too fast? How many tyre points do I lose for speeding in a bend? What is the
    penalty for going over the limit? I am 40 over, what does it cost? Can I go faster than the corner allows? How do
    I lose tyres? I overshot the turn. What do I pay to enter an 80 corner at 120? When do I spend Tyre points? I came
    into the hairpin too hot. What does it cost to hit a 60 corner at 100? I am going quicker than the number in the
    bend. How much rubber do I burn for being over? What if I cannot slow down enough for the corner? Am I allowed to
    break the limit on purpose? How is tyre wear worked out? What happens if I exceed the corner speed? I am 20 above
    the limit.
  corner-once: >-
    Do I pay for every space of the corner? Is the cost per space or per corner? Which limit counts if I cross several
    numbers? I changed to a slower lane in the bend, do I pay again? Do I pay more than once in the same corner? The
    corner's spaces have different limits, which do I use? Am I charged for each square that I speed through? Do I pay
    for each corner square? I drive over three limit spaces, is that three payments? Do I use the lowest or the first
    number in the bend? Is speeding charged one time for the whole corner?
  start-space: >-
    Does the space that I start on count for the limit? Can I accelerate out of a corner? I am on the last space of
    the bend, how fast can I go? Do I pay when leaving a corner? Can I speed up on the exit of a turn? Does the number
    under my car matter when I begin my move? I am on the final square of the corner, can I floor it? Does the limit
    apply to the square that I am sitting on? When am I free to speed up after a bend? Am I charged for driving out of
    the corner?
  two-corners: >-
    What if I go through two corners in one move? Do I pay for both bends? Do I only pay for the worse of two corners?
    My move covers a chicane with two turns. Are back to back corners charged separately? I reach a second corner in
    the same turn.
  still-in-corner: >-
    I ended my turn in a corner, do I pay again next turn? I already paid for this bend last round. Does the limit
    still apply if I start in the middle of the corner? Do I pay twice if the corner takes two turns? Can I speed up
    while still in the bend? I stopped halfway round the curve. I am sitting in the corner from last turn, do I get
    charged again? Do I have to keep to the limit on my second turn in a bend? It takes me two moves to get round, do
    I lose tyres both times?
  out-of-tyres: >-
    What happens when I run out of tyres? Do I spin at zero tyre points? I cannot pay for the corner. When does a car
    spin out? Can I use my last tyre point safely? Can I keep driving with no tyres left? What if I owe more tyres
    than I have? My tyres are worn out, am I out of the race? What makes me lose control? Not enough rubber for the
    bend. I have no rubber left and I am over the limit. What if the corner costs three and I only have two? What
    causes a spin? My tyres are at zero, what now? Do I crash when my tyres are gone? How fast is too fast before I
    spin off? Is it safe to go down to exactly no tyres?
  arrow: >-
    What do the arrows on the track mean? How does the racing line work? Can I go faster by following the arrow? What
    is the number on the arrow? Which limit do I use on the arrow? What is the quickest way through a corner? Do I
    have to follow the arrows? What is the line drawn through the bend? What do I get for hitting the apex? What is
    the little line with a number through the corner? Why are there two limits in this bend? What is the benefit of
    the racing line? How do I use an arrow? Explain the arrows. What are the curved markings in the corners?
  arrow-midway: >-
    Can I join an arrow halfway? Do I have to start at the beginning of the racing line? I missed the first space of
    the arrow, does it count? Can I get on the arrow in the middle? Do I get the higher limit for only the last part?
    Can I merge onto the racing line late? Can I pick up the racing line from its second square? I entered the arrow
    from the side. Must I be on the arrow from the very start?
  arrow-left: >-
    What if I leave the arrow before the end? Can I come off the racing line early? I followed only part of the arrow,
    what do I pay? A car is blocking the end of the arrow. Do I have to drive the whole arrow? I swerved off the line
    in mid corner.
  arrow-pause: >-
    Can I stop partway along an arrow? My move ends in the middle of the racing line. Can I finish the arrow next
    turn? Do I have to do the whole arrow in one move? Does the arrow's limit carry over to the next round? What do I
    write down when I end on an arrow?
  arrow-debt: >-
    I ended on an arrow last turn and now I leave it, what do I owe? Do I pay back the tyres that the arrow saved?
    What if I cannot continue the racing line next turn? Is there a penalty for abandoning an arrow in a later round?
    Someone blocked the rest of my arrow after I stopped on it. What is arrow debt?
  arrow-spin: >-
    I spun on an arrow, do I still owe tyres? Am I still on the racing line after a spin? Can I carry on along the
    arrow after spinning? Does a spin cancel what I owe for the arrow?
  late-braking: >-
    Can I slow down after I have shown my speed? Can I change my speed after the reveal? What is late braking? Can I
    brake during my move? Someone took my line, can I slow down? Can I brake at the last moment to avoid a crash? Can
    I change my mind once the cards are turned over? Can I hit the brakes in an emergency? A car moved in front of me
    after I chose my speed. Can I lower my speed after declaring it? Somebody parked on my line after we revealed, is
    there any way to scrub speed? Am I locked into the speed that I chose? Can I take back my speed card? Can I adjust
    my speed when it is my turn to move? Can I spend brakes after everyone has shown? The car ahead is slower than I
    expected, can I back off? Can I react by braking once the others have moved?
  forced: >-
    When am I allowed to brake late? What counts as being forced? I picked too high a speed by mistake, can I brake?
    Can I late brake whenever I like? I misjudged the corner, can I fix it? Can I brake late if nobody is in my way?
    Does being pushed onto a tighter line count as forced? Can I use emergency braking just to save tyres? I flipped
    my card and realised that it is too quick, can I take it back? I declared too much for the bend, may I still slow
    down? Is late braking only for when I am blocked? Can I brake late by choice?
  braking-distance: >-
    How much does late braking cost? How many spaces do I lose for each brake point? Can I brake more than I need to?
    Can I late brake all the way to a stop? Which speed counts for the corner after I brake late? How much can I slow
    in an emergency? Does late braking shorten my move?
  avoid-collisions: >-
    Can I crash into someone on purpose? Do I have to avoid a crash? Can I choose to hit another car? Am I allowed to
    take out an opponent deliberately? Must I dodge if I can? Can I ram in a normal race? Is intentional contact
    legal? Can I deliberately smash into my friend's car? May I wreck the leader to stop him winning? Is it legal to
    cause a crash?
  brake-to-avoid: >-
    Do I have to spend brakes to avoid a crash? Can I take the collision and save my brake points? Must I swerve even
    if it costs tyres? The only way round makes me spin, do I have to take it? Should I steer or brake when a car is
    in the way? Am I forced to brake when the road is blocked? Can I brake instead of going round? Must I burn my
    brakes rather than crash? Can I choose to crash instead of braking? What do I have to do to avoid hitting someone?
    The road is blocked but I have brake points.
  collision: >-
    What happens if I crash into another car? The track is completely blocked and I cannot stop. What happens in a
    collision? I cannot get past and have no brakes left. Who spins when I run into the back of someone? Where does my
    car end up after hitting a car? All the lanes ahead are full. What if I have nowhere to go? I rear ended somebody.
    Every lane is taken and I am going too fast to stop. There is no way around the cars ahead. What if I cannot
    complete my move because of other cars? What if a crash is unavoidable? What happens when two cars collide? What
    is the penalty for hitting someone? A wall of cars is in front of me.
  collision-route: >-
    Does the car that I hit take damage? Can I choose which car I crash into? Does anything happen to me if someone
    runs into me? Do I lose brake points in a crash? Do I still pay for corners on the way to a collision? Do I pick
    where the accident happens? Does the other car spin too when it is hit from behind? Does the guy that I crash into
    lose anything? I got hit from behind, am I affected? Is the car in front hurt in a crash? Do both cars suffer in a
    collision?
  spin: >-
    Where does my car stop when it spins? Do I finish my move after spinning? Which space do I spin on? Do I lose the
    rest of my movement in a spin? Do I go off the track when I spin out? Where do I put the car after losing it in a
    corner? How far do I get before I spin? Do I spin at the start or the end of the corner? Which square does a
    spinning car end on?
  spun-car: >-
    What happens when I spin? Do I miss a turn after spinning? What is my speed after a spin? Does a spun car block
    the track? Am I out of the race if I spin out? What is the Spin marker for? What is the penalty for spinning? Do I
    skip a go after a crash? Can a car be eliminated? Do my tyres go negative in a spin? After I loop it do I sit out
    a round? I spun out, now what? What are the consequences of a spin? Do others have to drive around my spun car?
    Does spinning knock me out of the game? Does my speed reset when I lose control? How bad is it to spin?
  pit-lane: >-
    How do I get into the pits? Where can I enter the pit lane? Can I turn into the pits halfway along? Can I leave
    the pit lane early? Where do I come out of the pits? I missed the pit entry, can I still go in? Can I cut from the
    pit lane back onto the track anywhere? Where is the pit entrance? Can I dive into the pits from any lane? How do I
    pull in for a stop? How do I get back on the track from the pits? Is there only one way into the pit lane?
  pit-speed: >-
    How fast can I enter the pits? Is there a speed limit for the pit lane? What is the pit entry speed? Can I go into
    the pits at 120? Do I have to slow down to pit? What if I am too fast for the pit entrance? What is the maximum
    speed coming in? How quick can I be going when I come into the pits? How slow must I be to pit? What is the pit
    limit? Can I speed into the pit lane and pay tyres?
  pit-lane-speed: >-
    Can I speed up inside the pit lane? Does the pit limit apply on the way out? When can I accelerate leaving the
    pits? How fast can I drive along pit road? Does the limit hold for my whole move if I only touch the pit lane? Can
    I go over 100 once I am in the lane? Where does the pit limit end?
  pit-boxes: >-
    How do pit stops work? How do I get new tyres? How do I repair my car? Do I have to land exactly on the pit box?
    How many points do I get back in the pits? How long does a pit stop take? How do I refill my brakes or engine?
    What happens when I stop in a box? Do I lose a turn when I pit? Can I fix my engine? Do I need to slow to zero to
    make a stop? Which box do I stop in? Is there a way to get my brakes back? How can I recover tyre points? How do I
    restore engine points? Do I have to stop dead on the box? What does a pit stop do? What is the procedure for
    pitting? Can I replace worn tyres? Does a stop fill me right back up? What are the three boxes in the pit lane?
    What does pitting cost?
  own-box-only: >-
    Does one pit stop fix everything? Can I repair tyres and brakes in the same stop? Do I need a separate stop for
    each thing? Does the tyre box also restore my engine? Can I visit more than one box? How many things can I renew
    at once? Do I get all my points back from one box? Does stopping once fix the whole car? Do I have to choose what
    to repair? Can I get tyres and engine together? Does each box only do one thing?
  full-service: >-
    Is there an option where one stop repairs everything? What is full service? Can we play that any box restores all
    three? Is there a variant for quicker pit stops? With full service does it matter which box I use?
  no-service: >-
    Do I get repairs if I drive over the box? I overshot my pit box, do I get anything? Does spinning on a box count
    as a stop? Can I just drive through the pits to refill? Do I get serviced again by staying on the box? Does
    passing through the pit lane restore points? What if I do not land exactly on the box? I went past my box by one
    space. Do I get anything for rolling through the pit lane?
  pit-passing: >-
    Can I overtake in the pit lane? A car is parked in the pits ahead of me, am I stuck? Can I drive through cars in
    the pits? Someone is on the box that I want. Can two cars use the same pit box? Can a car block the pit lane? What
    if the pit box is occupied? There is a car on the tyre box already. Another car is stopped in front of me in the
    pits. Can I get by someone who is being serviced? Do I crash into a car in the pit lane? Both of us want the same
    box.
  pit-is-optional: >-
    Do I have to make a pit stop? Is pitting mandatory? Can I be forced into the pit lane? The track is blocked but
    the pits are open, must I go in? Can I finish without ever stopping? Does the pit lane count as an escape route?
    Is there a required number of stops? Do I need to stop at some point in the race? Can I skip the pits altogether?
    Must everyone pit once?
  water: >-
    What does water do? What are the blue spaces? What happens in a puddle? How much can I change speed in water? How
    does the water splash work? Can I accelerate on a flooded space? What happens on the wet part of the track? How do
    I drive through the ford? What do the blue squares do? What are the rules for puddles? I am sitting in water, what
    speeds can I pick? How does standing water affect my car? What is the water hazard?
  water-start: >-
    Does driving through water slow me down? Does water matter if I do not stop in it? When do I count as being in the
    water? Can I use engine points in water? I only passed over the puddle, does anything happen? I ended my move in
    the water, when does it take effect? Can I boost out of a puddle?
  water-moving-off: >-
    How fast do I restart in water? I spun in a puddle, what speed do I pull away at? Do I use my Start Speed when
    stopped in water? Moving from a standstill on a wet space. I am stationary in the flood.
  water-braking: >-
    How much does braking cost in water? Do brakes cost double in a puddle? Can I slow down by more than 20 in water?
    What does late braking cost in the wet? Is it harder to stop on a water space? How many brake points to slow on a
    flooded square?
  spray: >-
    What is spray? What happens if I am behind a car in the water? I got splashed, what do I lose? Why can I not
    accelerate after following someone through a puddle? What is the Spray marker for? When do we check for spray?
    Does the car ahead throw water on me? How much does a splash slow me? The guy in front is in the puddle and I am
    right behind. What happens when I follow someone through water? Why did I lose 20 mph behind that car? Explain
    spray. Is it bad to be close behind at the water?
  spray-reach: >-
    Does spray hit cars in other lanes? Can I be sprayed by two cars at once? Does a stopped car get sprayed? Does the
    speed lost to spray cost brake points? How far does the splash reach? Am I sprayed if I am diagonally behind? Does
    spray stack?
  spray-ban: >-
    Can I use engine points after being sprayed? Spray took me down to zero, what now? Can I pay to speed up after a
    splash? How long does spray last? Do I have to move off if spray stopped me? When can I accelerate again after
    spray?
  laps: >-
    How many laps is a race? How do we count laps? Does crossing the line at the start count as a lap? When does a lap
    begin? How long is the race? When is a lap complete? How many times do we go round? When has a car finished? Does
    the first time over the line count? How do I know which lap I am on? How many laps should we do?
  finish: >-
    Who wins if two cars finish in the same turn? I crossed the line first, have I won? How are the final places
    decided? Does the car that goes furthest past the line win? We both got over the finish this round. Can someone
    beat me after I cross the line? Who is the winner? Do the others get their move after I finish? How do we decide
    second and third? Two of us got past the flag on the same turn. Is the winner the first to cross or the furthest
    over? How is the race won when it is close? Does moving first mean that I win? Several cars finish together, what
    is the order?
  finish-tie: >-
    What if we end up the same distance past the line? How is a dead heat settled? We finished on the same row, who
    wins? What is the tiebreaker at the finish? Do I keep moving after crossing the finish line? Is it a draw if we
    are level at the end? Who takes a photo finish? We both crossed and ended up side by side. What if it is an exact
    tie at the end? Two cars are equally far over the line.
  leaving: >-
    When do I take my car off the track after finishing? Does a finished car still block? Can I crash into a car that
    has already finished? Does the winner stay on the board? What happens to my car once it is over the line? Are
    finished cars removed right away?
  race-ends: >-
    When does the game end? Do we keep playing after someone wins? Does everyone have to finish? Is the race over when
    the first car crosses the line? Do we race on for the other places? When do we stop playing? Do we carry on once
    first place is decided? Does the game stop as soon as there is a winner? Do the slower cars get to complete the
    race? What ends the game?
  season: >-
    Can we play a championship? Is there a campaign or league mode? How do we link races into a series?
  season-points: >-
    How many championship points does the winner get? What is each place worth in a league?
  absent-team: >-
    What if someone misses a race of the season? Can a friend drive for me in the league? What does a substitute cost?
  season-tie: >-
    Two cars are level in the championship, who is ahead? How is a tie in the league table broken?
  drop-worst: >-
    Can we drop our worst race of the season? Do only the best results count in a league?
  crossover-zone: >-
    How does the figure of eight work? What is the crossover? Which spaces are part of the crossing? What happens
    where the track crosses itself? Where do the intersection rules apply? Do the crossing rules apply to cars going
    the same way? How big is the junction area? What do we do at the bit where the roads cross? What are the rules for
    the figure 8 track? What is special about the middle of the eight? Explain the crossroads.
    What are the yellow boxes on the track? What does a yellow frame round a space mean?
  simultaneous: >-
    Do we all move at once at the crossing? Do I have to write down my route at the intersection? Who has right of way
    at the crossover? Is movement simultaneous in the middle of the eight? Why do we plot paths on paper? Who goes
    first through the junction?
  crossover-collision: >-
    What happens if two cars hit at the crossing? Do both cars spin in a crash at the intersection? I got T-boned in
    the crossover. Who spins when we collide in the middle of the figure eight? We crashed at the junction.
  crossover-behind: >-
    What if I pass just behind a car at the crossing? Can I clip someone's tail in the crossover? Does a near miss
    behind a car spin it? Someone crossed right behind me at the intersection, do I spin? How do I spin another car at
    the junction?
  crossover-in-front: >-
    What if I pass just in front of a car at the crossing? Can I cut across someone's nose in the crossover? Is a near
    miss ahead of another car dangerous at the intersection? A car crossed directly in front of me at the junction.
  front-car-spins: >-
    Who spins when one car cuts in front of another at the crossing? I cut someone off in the crossover, which of us
    spins? Does the car in front or the car behind spin? Is it the cutter who loses control?
  cut-off-spins: >-
    Is there an option where the car that is cut off spins? What is the cut-off spins variant? Can we play that the
    car in front drives on? Can the victim spin instead of the one who cut across?
  own-road: >-
    Can I turn at the crossing? Can I take a shortcut at the intersection? May I switch onto the other road in the
    figure eight? Can I go left or right at the junction? Can two cars on different roads share a centre space? Do I
    have to go straight over the crossover?
  crossover-group: >-
    Which cars move together at the crossing? Why does the leader have to wait at the crossover? Who has to write down
    a path? What if I am the only car near the intersection? When does the group move in the turn order? Who is in the
    crossover group? Do I join in if I can reach the zone?
  crossover-timing: >-
    How do we work out who gets to the crossing first? How do cars at different speeds move at the same time? How do
    we resolve the written paths? How is the move split into fractions? Step by step, how does simultaneous movement
    go? When exactly is each car on each space in the crossover? Are the paths secret?
  sent-back: >-
    Two cars enter the same space at the same moment, who gets it? Which car moves back after a clash in the
    crossover? What if two cars swap spaces? Where do the cars end up after colliding at the crossing? Both of us
    plotted the same square.
  crossover-boxed-in: >-
    The cars ahead are waiting for the group and I cannot get past. Do I crash into a car that has not moved yet at
    the crossing? I am blocked by other members of the group. Can I plot a path through a car that is about to move?
    There is a queue at the intersection and I cannot stop.
  crossover-pile-up: >-
    The same cars keep spinning each other at the crossing. How do we clear a jam in the intersection? We are stuck in
    an endless loop at the crossover. Why is a counter turned sideways? How do we untangle a pile up in the middle?
    Deadlock at the junction.
  crossover-no-contact: >-
    Can I ram someone in the crossover? Is ramming allowed while moving with the group? Can I pass in the pit lane
    when I am in the crossing group? Do contact rules work at the intersection?
  staggered-start: >-
    What is a staggered start? Do we all start together on the figure of eight? Should we split the field on the
    crossover track? How do we make cars meet at the crossing? Is there a special start for the eight?
  second-line: >-
    Which cars start from the second line? Where do I finish if I started half a lap ahead? Why are there two start
    lines? How do laps count with a staggered start? Who is leading when we began at different lines? Is starting
    halfway round an advantage?
  weather-cards: >-
    How does the weather work? When do we draw a Weather card? How does it start raining? What weather does the race
    start in? How often does the weather change? What if the weather deck runs out? Can the track dry out again? What
    do Drier, Steady and Wetter do? How do we add rain to the game? When do we flip for weather? Who turns over the
    weather card? Is weather checked every turn or every lap? How do we know if it rains? Do we have to play with
    weather?
  wet: >-
    What happens when it rains? How does a wet track change the corners? Are the limits lower in the rain? Does rain
    affect the arrows? How much slower are bends in the wet? Can a corner limit drop to zero in the wet? What does Wet
    do? Does rain change how fast I can corner? The weather turned wet, what changes? What is the effect of rain on
    the limits?
  storm: >-
    What happens in a storm? What is the difference between Wet and Storm? Do corners flood in heavy rain? Is there
    spray during a storm? What does the worst weather do? Do bends count as water in a downpour? The weather got to
    Storm, what changes? How bad is a thunderstorm? What are the stormy rules?
  contact-allowed: >-
    Is there a mode where crashing is allowed? Which races allow contact? Can we play a demolition derby? What
    variants let us hit each other? We want a rougher game. Are collisions legal in Stock Car and Dodgems?
  ramming: >-
    How do I ram another car? Who can I ram? Can I hit a car that I could have avoided in a contact race? Can I ram
    someone in the pits? Do I pay for corners when ramming? How do I attack another car? Can I smash into a rival from
    the side? What if I spin before I reach my target? What are the rules for hitting people on purpose in a contact
    game? When is ramming allowed? How do I take a run at someone?
  stock-car: >-
    How does Stock Car racing work? What does ramming cost me in Stock Car? What happens to the car that I ram? Can I
    ram with no tyres left? Does the rammer lose speed? Can I spin someone out by hitting them? What are the banger
    racing rules?
  dodgems: >-
    How does Dodgems work? What are the bumper car rules? Do we swap speeds when I bump someone? Where does a bumped
    car go? Does a knocked car pay for the corner? Can I push another car forward in Dodgems? What if the swapped
    speed is over my top speed?
  dodgems-blocked: >-
    What if there is a car in front of the one that I bump? The dodgem that I hit has nowhere to go. Can I push two
    cars in a row in Dodgems? Is there a chain reaction in bumper cars? The space ahead of my target is occupied.
  rammed-before-moving: >-
    I was rammed before my turn, do I still move? Do I lose my move if someone spins me first? What speed do I move at
    after being bumped? Do I keep my slipstream after being knocked? Someone hit me before I had gone this round.
  drawn-grid: >-
    Can we draw lots for the whole grid? Is there a fairer way to set the starting order? The same car always gets
    pole. Can the grid be random? What is the drawn grid option? Can we ignore Start Speed when lining up?
  inside-lane: >-
    Which lane is the inside? Which side is the infield? Does the inside change when the track bends the other way?
    Which is the inner lane on the figure of eight? Where is lane a? Is the inside on the left or the right?
  rivals: >-
    Can I play alone? Is there a solo mode? How do I race against the computer? Can we add bots to fill the grid? What
    is a rival? Is there a single player game? How do I win against the dummy cars? There are only two of us, can we
    add AI cars? What difficulty levels are there? How does the automa work? Can I play by myself?
  rival-car: >-
    What stats does a rival have? Do bots pay for corners? How many tyres does a rival get? Where does a rival start
    on the grid? What do I track for the dummy cars? Can a rival slipstream? Can I ram a bot? Does a rival use brakes
    or engine? Does the AI need a car sheet? Can a rival spin?
  rival-chasing: >-
    What does chasing mean? When is a rival chasing? What is the difference between easy, normal and hard? How do I
    make the bots tougher? Do rivals speed up when they are behind? What does the level's figure do? Is there a catch
    up rule for the AI? The solo game is too easy.
  rival-speed: >-
    How fast does a rival go? How do I choose a bot's speed? How do I read the pace chart? How quickly can a rival
    accelerate? What speed does the dummy car declare? Do rivals pick their speed before or after me? What is a
    rival's top speed? How fast is a bot in the rain or in water?
  rival-push: >-
    What does the plus on the pace chart mean? When does a rival spend tyres? What is pushing for a bot? When does a
    rival go faster than its pace? How does the AI use up its Tyre points?
  rival-line: >-
    Which lane does a rival take? How do I move a bot? What route does the dummy car follow? Two spaces are equally
    good for a rival, which one? How does a rival overtake? Do I choose where the AI car goes? How does a rival steer
    round me?
  rival-traffic: >-
    What if a rival is blocked? Can a bot crash into me? Does a rival spin when the road is full? The dummy car has
    nowhere to go. Does a rival brake late? Can I block the AI? Does a rival pay for being off its line?
  rival-pits: >-
    Do rivals make pit stops? When does a bot pit? What happens when a rival runs out of tyres? Which box does a rival
    stop in? Does the dummy car pit on the last lap? How does the AI get new tyres?
  rival-crossover: >-
    How do rivals handle the crossing? Does a bot join the group at the figure of eight? Can a rival spin me at the
    intersection? Do I write a path for the dummy car? Can I spin a rival by passing behind it?
  rows-and-lanes: >-
    What is a row? What does 13b mean? How are the spaces named? What does level mean? Which lane is p?
