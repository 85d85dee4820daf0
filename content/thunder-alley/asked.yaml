# How players ask for each rule, by the rule's id. The site's search reads these, and shows none of them.
# Each sentence is one way of asking. They were written by a model, and are not players' logs.
asked:
  aim: >-
    What is the goal of the game? How do you win? What is the object of the game? How many people can play? What is
    this game about? Do I win if my car comes first? Is it enough to cross the line first? Can two of us play it? What
    are we trying to do? Is it a team game? What is the most players that it takes? What is the point of all this? How
    many of us can join in? Explain the game in a nutshell. What is the minimum number of players?
  teams: >-
    How many cars do I get? How many cars does each player have? How many cars each with two players? With four
    players how many cars do we use? How many cars do we race with three, five, six or seven people? What does each
    player start with? Why are the cars double sided? What are the light and dark sides of a car for? What is the team
    sheet for? Where do I put my markers on the player mat? How big is a team? How many cars do I control? There are
    three of us, how many cars should everybody take? How many cars per person in a five player game? Do I use all six
    of my cars? What pieces does each person need? Why is one side of the counter darker? Does the number of cars
    depend on the player count?
  circuit: >-
    What is a sector? What is a lane? How do I read the board? Can two cars be in the same space? Can cars share a
    square? Do the corners do anything special? Do I have to slow down for the turns? What does 23a mean? How are the
    spaces named? How many laps is a race? What are the markings on the track? How many cars fit on one spot? How long
    is the race? Is there a speed limit in the corners? Are bends any different from straights? Can I end my move on
    top of another car? What is the difference between a lane and a sector? Where does it say how many laps we do? May
    two cars occupy one square?
  apron: >-
    What is the apron? Can I drive on the apron? Can I use pit road to overtake? Can I cut through the pit lane to get
    round traffic? Can I push someone into the pits? Can a car be shoved onto the apron? Where is the pit lane? May I
    move onto the inside strip during my move? Do I drive into the pits myself? Can I go below the bottom lane to
    pass? Is the apron a normal lane? Can I dip down onto the apron to get around a slow car? Is the innermost strip
    part of the racing surface? Can I use the pit lane as a shortcut? Could I knock a rival down into pit road? Am I
    allowed in the pit lane without stopping?
    What is the yellow line? What is the pale strip beyond the yellow line on the board?
  apron-stack: >-
    Can two cars be on the same pit space? How many cars fit on an apron space? Several cars pit into the same spot,
    what do we do? Which car goes on top in the pits? What if my pit space is already occupied? Do cars pile on each
    other in the pit lane? Can pitting cars share a square? Who is at the bottom of the stack? Someone is already
    sitting where my car would pit. Both of us end up on the same apron square. Is there a limit to the cars in one
    pit spot?
  running-order: >-
    Who is in the lead? Two cars are side by side, which is ahead? How do we tell who is winning right now? Is the
    inside or outside car in front? How do you work out race positions? Who counts as the leader when cars are level?
    Is a car in the pits behind a car on the track in the same sector? Who is in first place if we are neck and neck?
    How do we rank the cars? Which car is last? We are in the same row, who is leading? Two cars are dead even, which
    one is leading? Does the inside lane count as being ahead? Who has the better position when we are alongside each
    other? How do I know what place I am in? Which is further ahead, the high car or the low car?
  lapped: >-
    What happens if I get lapped? When is a car a lap down? The leader caught up with my car from behind, what now?
    What is the Lap Down marker for? Does the leader have to pass me to lap me? Can a lapped car keep racing? The
    leader came all the way round and passed my slowest car. Can I unlap myself? What counts as being lapped? I am a
    whole lap behind, can I still move? The front runner just went past my last car. What does it mean to go a lap
    down? The leader has pulled level with my straggler. What do I do with a car that the leader overtakes from
    behind?
  back-over-the-line: >-
    I got pushed back over the start line, do I lose the lap? My pit stop takes me back across the finish line. Do I
    have to cross the line again after going backwards? Does the lap still count if I am sent behind the line? What if
    a spin moves me back past start and finish? Knocked back behind the line, which lap am I on?
  dropping-back: >-
    Can pitting make me a lap down? My pit stop put me behind the leader, am I lapped? Can an event make my car
    lapped? I fell back a full lap because of a spin or a stop, does that count? Can I lose a lap in the pits? What if
    going backwards drops me past the leader?
  lowest-position: >-
    What place does a retired car get? Do eliminated cars still score points? My car is out of the race, does it get
    anything? Which position marker does a wrecked car take? Where does a car that did not finish rank? What do I do
    with a car that has been knocked out? Does the first car out come last? Does a DNF score? What happens to a dead
    car? My car blew up, what does it score? Do I get zero for a car that dropped out? How are eliminated cars ranked?
    Two cars retired, which is placed higher? Are there any points for a car that crashed out?
  team-bar: >-
    What is the Team Bar? What is the row of colours on the card for? How do we break a tie? What is the coloured
    strip along the bottom of the cards? How do I read the team symbols on a card? How do we pick a team at random?
    How are ties between players settled? What do the little logos on the Race card mean? Which end of the bar do we
    start from? What is that line of little coloured boxes for? When do we use the list of teams on the card? How do
    we settle it when two teams are equal? Do we flip a card to decide a tie?
  team-bar-orders: >-
    Is the Team Bar fair? Does any colour have an advantage in ties? Are the team orders the same as on the original
    cards? Does one team come first on the bar more often? Are the tiebreak colours balanced? Is the bar biased?
  grid: >-
    How do we set up the game? How do we decide the starting positions? Who gets pole? Where do the cars start? In
    what order do we put our cars on the track? How is the starting lineup made? Is there qualifying? Who places the
    first car? Do we place cars in snake order? What do we do before the race begins? Who starts at the front? How do
    I put the cars on the board at the beginning? How do we get the game ready? Who lines up where at the start? How
    do we work out the order on the starting line? Do I get to pick where my cars begin? Is the starting order random?
    How are cars arranged before the green flag? What is the setup?
    What are the numbers in brackets on the board? What does a white bracket on a space mean?
  first-player: >-
    Who goes first? Who starts the game? Who plays first on the first turn? Who takes the first move of the race? Who
    gets the First Player marker at the start? Does the pole sitter begin? How do we choose the starting player? Which
    of us opens the race? Who kicks things off? Which player moves first at the very beginning? Everything is set up,
    who begins? Who is the start player in round one?
  turn-sequence: >-
    What happens in a turn? How does a round work? What are the phases of a turn? What is the order of play? When is
    the round over? What do we do each round? Walk me through a turn. What is the basic flow of the game? When does a
    turn end? What are the steps of a round? Give me an overview of a round. What do we do first, second and third in
    a turn? How is each turn structured? How does the game play out?
  hands: >-
    How many cards do I get? How many cards do we deal each player? What is my hand size? When do I draw new cards? Do
    I draw after playing a card? Do I get fewer cards after losing a car? What happens when the draw pile runs out?
    How many cards do I start with? Do I refill my hand every round? Is there a hand limit? When do we reshuffle the
    Race deck? How many cards can I hold? We have no cards left to draw. How many do I draw up to? How many cards
    should everyone be holding? How many cards are dealt at the beginning? Do I top up my hand between rounds? How big
    is a hand with four players? The Race deck is used up, do we shuffle the discards? When do I get more cards? I
    lost a car, is my hand smaller now? How many do we each pick up? Do I replace a card straight after using it? What
    if I run out of cards?
  seat-order: >-
    Whose turn is it next? Do we play clockwise? Do I move all my cars at once or one at a time? Do we alternate
    moving cars? Does play go in race order or round the table? Who goes after me? Can I move two cars in a row? Do I
    have to move my cars in a set order? Can I choose which car to move next? What order do players take their turns
    in? Does the lead car have to move first? Who plays after the first player? Do we go round the table to the left?
    Does each person move one car and then the next person goes? Do I move my whole team before the next player? Which
    of my cars do I have to move first? Can I activate my cars in any order? Which direction does play pass?
  one-activation: >-
    Can I move the same car twice in a turn? Can I play two cards on one car? Why do we flip the cars over? How do we
    keep track of which cars have moved? Can a car that has already moved be pushed or pulled again? If my car was
    dragged along by someone else, can I still activate it? Does being drafted use up my car's move? How many times
    can a car move in a round? Can a flipped car still be towed? Does being pushed count as my go? Somebody already
    moved my car in their draft, do I still get to play a card for it? Can other people shift my car after I have used
    it? How do I show that a car has had its go? Can one car go again in the same round? Does every car have to be
    activated each turn? Does a car that was carried along get flipped? Can a car be moved more than once?
  activation: >-
    How do I move a car? What do I do on my turn? How far does my car go? What does the big number on the card mean?
    What are movement points? What does MP stand for? How do I play a card? What does it mean to activate a car? Who
    decides where the other cars in my move go? Can any card be played on any car? Do I have to play a card to move?
    How many spaces can I move? It is my go, what do I actually do? How do the cards move the cars? What decides how
    many squares I travel? Is the number on the card how far I go? Do I pick the card or the car first? Who controls
    my car when it is moved in an opponent's turn? Do we roll dice to move?
  pass: >-
    Can I pass my turn? Do I still take a turn for a car that is out? What do I do on my go when my car has been
    eliminated? I have fewer cars than the others, do I skip? Do I play a card for a retired car? Can I use a wrecked
    car to stall? Does a finished car still use an activation? Can I wait and not move anything? One of my cars is
    gone, do I still get a go for it? Can I skip my go? All my remaining cars have moved but others still have some.
    Do I lose a turn for each car that I have lost? Can I delay by passing?
  retire-by-choice: >-
    Can I take my own car out of the race? May I retire a car voluntarily? Can I give up on a badly damaged car? Can I
    withdraw a car on purpose? I want to park a hopeless car. Can I quit with one car instead of moving it? Can I
    abandon a car? Does dropping out cost a card? My car is hopeless, can I just pull it off the track? Can I scrap a
    car rather than play a card on it? Am I allowed to drop out?
  spend-all: >-
    Do I have to use all my movement? Can I move less than the card says? Can I stop early? Must I go the full
    distance? Can I save movement points for later? May I move fewer spaces than my speed? Can I stop short to stay
    behind someone? Can I hold back some points? Do unused points carry over? Can I choose not to move at all? Can I
    overspend by one? My card says 7 but I only want to go 5. Is it ok to leave a point unspent? Must every last point
    be used? Can I end my move whenever I like? Is the speed on the card a maximum or exact? Am I forced to keep
    going?
  steps: >-
    Can I move diagonally? How do I change lanes? How much does a lane change cost? Can I move backwards? Which
    directions can a car go? What does it cost to move one space? Can I reverse? Does moving sideways use a movement
    point? How many lanes can I switch in one move? Can I go straight across the track? Can I move to the next lane
    and forward at once? What does it cost to move into an empty spot? What moves are legal for a car? Is cutting
    across at an angle allowed? How many points does it take to switch lanes? Can I go back a space? How do I steer?
    How do I overtake by going around? What do the different moves cost? Can I move side to side?
  no-return: >-
    Can I go back to a space that I just left? Can I zigzag left and right to waste points? Can I weave back and forth
    to burn movement? May I enter the same square twice in one move? Can I move out a lane and straight back in? Can I
    retrace my path? Can I revisit a spot? Can I wiggle side to side to use up my move? Can I go up a lane and come
    back down to soak up points? May I double back over squares that I have driven on? Can I go round in circles? Can
    I swerve out and in again without going forward?
  no-return-to-start: >-
    Can I end up where I started? Can I step out and back into my starting space? Does the space that I began on count
    as visited? May I return to my original square? Can I sidestep and come back to my first spot?
  sideways-shove: >-
    How do I push a car sideways? Can I move into a lane where there is a car next to me? How much does it cost to
    knock someone aside? Can I force my way into a line of cars? What is lateral displacement? Can I shove two cars
    that are side by side? There is a car beside me, can I barge it over? Where does a car go when I hit it from the
    side? Can I push another car out of its lane? Does it cost more to push several cars over? Can I squeeze into an
    occupied lane? Can I bump the car alongside out of the way? Somebody is in the lane that I want, what does it cost
    to get in? How do I elbow a car out of the way? What happens to a car that I sideswipe? Can I bump someone up the
    track? How many points to displace the car next to me? If I push one car into another, do both move over? Can I
    shove my own car aside? Does shoving cause damage? How does pushing work?
  shove-back: >-
    What happens if I push a car into the wall? The car that I am shoving has nowhere to go. Can I knock a car off the
    track? Where does a car on the inside lane go when it is pushed inward? I got squeezed against the fence, where do
    I end up? Does a car shoved into the wall take damage? Does a pinned car go backwards? What about the cars behind
    a car that is knocked back? Pushing a car that is already in the outside lane. I shove a car at the edge of the
    track. I was already against the outside when I got shoved. What if there is no lane left to push the car into?
    Can I put someone in the wall? What happens to a car on the bottom lane if I push it down? A car is pushed toward
    the apron, where does it go? Does a car get crushed if it cannot move over? Pushed off the edge.
  shove-clear-of-followers: >-
    The car that I shove would land on my followers. Can a shoved car go forward instead of back? I am leading a line
    and push someone into the wall, where does he go? What if the displaced car is in the way of the cars following
    me? Can a shoved car break up my Lead train? Who has right of way, my followers or the pushed car?
  shove-back-fork: >-
    A car is shoved back where the lanes split and my followers are coming. Which branch does a car knocked backwards
    take? Two spaces lie behind the shoved car, which one does it drop into? Does the shoved car go forward if only
    one branch is blocked by my Lead line?
  forward-shove: >-
    Can I push the car in front of me? How much does it cost to push a car ahead? There is a car in my way, can I
    drive through it? What is forward displacement? Can I ram someone from behind? Does it cost extra to push a whole
    row of cars forward? I am playing Solo and a car is blocking my lane. What does it cost to move into an occupied
    space ahead? Can I shunt a car along without drafting? Can I jump over the car ahead? How do I get past a car that
    is right in front? What does it cost to push the guy ahead when I am not drafting? Can I bulldoze a line of cars
    in front? How many points to move a car forward out of my way? Can I plough straight on into somebody? Do all the
    cars ahead move when I push the first one? Can I push with a Solo or Lead card? A car is directly ahead and I want
    to go straight.
  bump: >-
    I have one point left and cannot afford to push, what do I do? What is a bump? Not enough movement left to shove
    the car ahead. Can I waste my last points against another car? Does bumping move the other car? I am stuck behind
    a car with two points to spend. Does a bump do any damage? Can I just tap the car and end my move? What if I
    cannot pay for the push? I only have two points and a car is right ahead. What do I do with a spare point when
    shoving costs more? Can I end my move by nudging someone? When am I allowed to bump? What is the difference
    between a bump and a shove?
  lost-mp: >-
    What if I cannot move at all? I am completely boxed in, what happens to my movement? Do I lose points that I
    cannot spend? There is no legal move for my car. What happens to leftover movement when I am blocked? I am trapped
    with nowhere to go. Are my remaining points wasted? I am surrounded on all sides. I am hemmed in and cannot go
    anywhere. What if it is impossible to use all my movement? My car is jammed in traffic with points left over. No
    step is possible, do I forfeit the rest?
  solo: >-
    What does a Solo card do? How does solo movement work? Can I move by myself and leave the others behind? Does
    anyone follow me on a Solo? Which card lets me break away from the pack? Can I change lanes on a Solo move? How do
    I move just one car? Do I pull cars along when going alone? What does the solo symbol mean? If I play Solo does
    the car on my bumper come too? How do I get away from the cars around me? What are the four movement types?
  draft: >-
    How does drafting work? What does a Draft card do? Which cars come with me when I draft? Do I have to bring my
    opponents along? Do the cars behind me move too? Can I leave a rival behind in a draft? Does a draft move cars
    both in front and behind? How do I move a whole line of cars? Do other players' cars get dragged with mine? Can I
    draft with another team? How many cars can be in a train? Does it cost extra to move the whole pack? If I play
    Draft does the guy behind get a free ride? What does the draft symbol mean? Does the entire line move when I am in
    the middle of it? Must I tow my rivals? Can I choose which cars come along? Explain draft movement. Do cars in the
    next lane come with me? Does everyone nose to tail move together? Is a gap enough to break the draft?
  pursuit: >-
    What does a Pursuit card do? What is the difference between Draft and Pursuit? Do the cars behind follow on a
    Pursuit? Which card pushes the cars ahead and leaves those behind? How does pursuit movement work? Can I drop the
    car on my tail with Pursuit? Which cars move when I chase? Does the guy behind come along when I pursue? What does
    the pursuit symbol mean? How is Pursuit different from Draft? Does Pursuit only take the cars in front? Which
    movement type leaves the followers behind? Explain pursuit.
  linking: >-
    When do I become linked? Can I change lanes before I start drafting? Can I play a Draft card with nobody near me?
    Can I move sideways first and then hook up? When does a car join a draft line? Can I pull out of the line before
    moving forward? What if there is no car to draft with? Do I have to link when I come up behind someone? Can I
    slide over into another line and draft it? At what point am I locked in? What does linked mean? Can I switch lanes
    at the start of a Draft move? Can I get out of my line before the draft begins? I played a Draft card but I am all
    alone. Do I hook on automatically when I reach a bumper? May I sidestep first and draft a different row? When do
    cars count as connected? Can I shove sideways before drafting?
  linked: >-
    Can I change lanes while drafting? Can I leave the draft partway through my move? Can a line of cars move
    sideways? Once I am hooked up can I pull out to pass? Can I break off from the train? Am I stuck in my lane after
    linking? Can I unlink? How much does it cost to move a linked line? Can I steer in the middle of a draft? May I
    swerve out once the train is rolling? Do we have to go straight when cars are joined? Can I let go of the line
    halfway? Can I draft for a bit and then go round them? Can the whole chain change lane?
  catching: >-
    What happens when my draft line runs into another car? Do we pick up cars on the way? My train catches up with a
    car ahead, does it join? Do I pay to push a car that my line reaches? Does a car in front get added to the draft?
    The front of the pack hits another group. Does the line grow as it goes? Do two lines merge when one reaches the
    other? Our line reached another car partway through the move. What if there is a car further up the lane that we
    are drafting in? Do we scoop up a lone car ahead? Do I have to stop when the train meets someone? Is it three
    points to push a car that the draft runs into?
  lead: >-
    What does a Lead card do? How does lead movement work? Do the cars behind follow me when I change lanes? Who
    follows me on a Lead? Can cars join behind me during a Lead move? Does a Lead card push the car in front? What is
    the difference between Lead and Draft? Which card pulls the cars behind me? Do my followers copy my path? Can I
    snake through traffic with cars in tow? Can I shake off the cars following me? What does the lead symbol mean?
    With Lead do the cars in front move too? Does the line behind me follow through lane changes? How do I take my
    teammates with me around a slow car? Explain lead movement. Do opponents behind me have to follow?
  forks: >-
    What happens when the track narrows? Which way do I go when the lanes split? Three lanes become two, where does my
    car go? Who chooses the lane when the road widens? There are two spaces in front of me, which do I take? How do
    lanes merge going into a corner? Who picks the branch for the cars being pushed? Can a line split up at a fork? My
    lane ends, what now? The spaces do not line up in the turn. The road goes from four wide to three wide. What do I
    do where one space touches two ahead? How does moving through the corners work when there are fewer lanes? Two
    lanes funnel into one. Does picking a branch cost a lane change? Who decides which way an opponent's car goes at a
    split?
  fork-link: >-
    Do I have to link if only one of the two spaces ahead has a car? Can I avoid a draft by taking the empty branch?
    Am I linked to a car at a split? There are cars on both branches, must I hook up? Can I dodge linking where the
    lanes divide?
  rear-branch: >-
    Two cars are behind me where the lanes merge, which one follows? Do both cars behind come along at a fork? Who
    picks which trailing car joins the draft? Does my line collect cars that it passes at a merge? Can I change which
    branch follows me later? Two lanes feed into mine, who gets the tow?
  specials: >-
    How do I read a Race card? What do the numbers on the card mean? What is the small number on the card? What are
    the symbols on a card? Does the card text override the rules? What is the text at the bottom of the card? Why are
    there two speeds on a card? What is a special? The card contradicts the rulebook, which wins? What are the parts
    of a card? What does everything on the card mean? What is the second number in the corner of the card? What are
    the icons on my cards? Do I have to use the card's special text? Which number is my speed?
  free-sideways: >-
    What does Rubbin' is Racin' do? Which card lets me change lanes for free? Do lane changes cost nothing with
    Rubbin? Is sideways movement free on the rubbing card? How does the free lane change card work?
  free-shoves: >-
    Can I push cars for free with Rubbin' is Racin'? Does rubbing make shoving cost nothing? Can I still move sideways
    with no points left on Rubbin? Can I use free lane changes while linked? How many free shoves do I get?
  second-move: >-
    What does Teamwork do? Which card lets me move two cars? Do I have to move a second car? Can I skip the teammate's
    bonus move? How far does the other car go with Teamwork? Is the extra move optional? My card says that another of
    my cars moves.
  second-car: >-
    Which car can I pick for Teamwork? Can the teammate be one that has already moved? Does the second car take wear?
    Does the Teamwork move use up that car's activation? Can Teamwork move a car in the pits? Do I flip the second
    car? Is the bonus move slowed by damage?
  no-sideways: >-
    What does Riding the Draft do? What does Chasing the Race do? My card says no lane changes, can I still choose at
    a split? Can I take a fork when I may not move sideways? Which cards keep me in my lane? The card forbids lateral
    movement.
  jump: >-
    What does Clean Air do? How far can I jump with Clean Air? Can the leader use Clean Air? Can I close the gap to
    the next car? Do I have to take the jump? Which card lets me leap up to the pack? I am alone in my sector, do I
    get extra movement? Do cars in the pits stop the jump? Which lane do I land in after catching up?
  swap: >-
    What does Working the Pack do? Can I trade places with the car in front? How many times can I swap? What does it
    cost to switch spots with the car ahead? Which card lets me pass through cars? Can I leapfrog up a line? Can I
    exchange positions with another car?
  slide: >-
    What does Oversteer do? What does Understeer do? Do I have to slide at the end of my move? Which way does my car
    slide? What if there is a car where I would slide? Does the rest of the line slide with me? Can I slide into the
    wall or onto the apron? My card makes me drift a lane after moving. Does the slide push a car?
  slide-always: >-
    Do I slide even if I did not move? Can I slide into a space that I already passed through? Does Oversteer still
    apply with zero movement? Does the slide count as a step? Do I drift when wear took all my points?
  diagonal: >-
    What does Slingshot do? Which card lets me move diagonally? How many diagonal moves do I get with Slingshot? Can I
    slingshot into an occupied space? Do my followers go diagonally too? How do I slingshot past someone? What does
    the diagonal cost?
  diagonal-space: >-
    Which spaces count as diagonal? Does a fork use up my Slingshot? Is taking a branch a diagonal move? What is
    diagonal in a corner where the lanes do not line up? Where exactly can I slingshot to?
  one-side: >-
    What does Inside Line do? What does Outside Line do? Can I move inward with Outside Line? Which way may I change
    lanes with Inside Line? Which branch must I take with the high or low line card? My card only lets me go toward
    the wall. The card says that I can only move to the inside.
  one-side-line: >-
    Does Inside Line apply to the cars that I push? Must the whole draft take the outer branch? Do the other cars in
    my line have to keep to the Outside Line too? Does the card bind the branch behind me?
  wear-kinds: >-
    What is the difference between temporary and permanent wear? Which damage can be repaired? Can I fix engine damage
    in the pits? What does a pit stop remove? What do the colours of the wear tokens mean? Can I ever get rid of
    permanent damage? What types of wear are there? Does pitting repair the transmission? Is body damage permanent?
    Which markers stay on after a stop? How do I get rid of wear? What is the fuel marker? Can I mend my gearbox? What
    does the grey token mean? Is there any way to remove an engine token? Which wear goes away when I pit and which
    stays? What is the difference between the coloured damage chits? Can all damage be fixed? Is tire wear temporary?
    Can suspension be repaired? What is serious body damage? Do the different kinds of wear do different things? What
    can the pit crew not fix?
  card-wear: >-
    When do I take the wear marker? How do cars get damage? Do the cars that I pull along get wear too? Does the wear
    on my card count for this move? Who gets the token shown on the card? Can I have two of the same marker? We ran
    out of wear tokens, what now? Do I take damage before or after moving? What does the wear symbol on a Race card
    mean? Do I take wear when someone else moves me? Does every card give wear? Do pushed cars get damaged? Does the
    car being towed pick up a damage chit? Does everyone in the draft take the wear or only me? Do I put the token on
    straight away or after my move? Why does my car keep getting markers? There are no tire tokens left in the box.
    Which car takes the wear when I play a card? Does the new marker slow the move that I am making?
  overflow: >-
    My temporary area is full, where do more markers go? Does extra temporary wear become permanent? There is no room
    left on my sheet for tokens. Is there a limit to how much a pit stop clears? What if I have more temporary damage
    than boxes? Do the markers spill over?
  penalty: >-
    How does wear slow me down? What is the penalty for three markers? How much speed do I lose from damage? When does
    wear start to matter? My car has four tokens, how far does it move? What do wear markers do? How many markers can
    I have before I go slower? Do permanent and temporary markers add together? How much do I subtract from my card?
    Does damage reduce movement? What happens with five wear? Do two markers cost me anything? Is a beat up car
    slower? I have three damage and played a 6, how many spaces do I go? How many points do I knock off for my tokens?
    At what point does damage start costing movement? What is the effect of having lots of wear? Is there a chart for
    wear? How much slower is a car with 4 markers? Do different colours of wear count together? How bad is it to carry
    damage? What is the speed reduction for a worn car?
  zero-mp: >-
    What if the penalty is bigger than my card's speed? Can my movement go negative? My car has no movement left after
    wear, do I still play a card? Do I take the marker if I cannot move? Damage takes my speed to zero. Does a car go
    backwards if it is too worn for the card? My car is so damaged that it moves nothing. The damage is more than the
    number on my card. What if wear takes away all my movement? Is there a minimum move of one? Five markers and a
    card with speed four, what happens?
  not-slowed: >-
    Does a damaged car slow down the draft? Can a worn car keep up when it is towed? Does my wear matter when somebody
    else moves me? Does the penalty apply to cars being pushed? Does a wreck in my line hold me back? Can I drag my
    beaten up car along at full speed? Whose wear counts in a line? Does a crippled car hold up everybody in the
    chain? Can a car with five markers still be pulled the whole way? Do I subtract the wear of the other cars in my
    draft? Is the penalty only for the car that plays the card?
  worn-out: >-
    What happens at six wear markers? How much damage can a car take? When is a car eliminated by wear? What is the
    maximum wear? How many tokens until my car is out? Can a car be destroyed? When does a car break down from too
    much damage? Do I play a card for a car with six markers? How many hits before I have to retire? What kills a car?
    What does it take to wreck a car completely? How many markers can a car hold before it is done for? When is a car
    totalled? At how much wear do I lose the car? What happens if I get too much damage? How does a car get knocked
    out of the race? Is there a wear limit? My car has six tokens and it is its turn.
  last-marker-waits: >-
    Is my car out as soon as it gets its sixth marker? Can I pit with six wear to save the car? Does a car die
    immediately or on its next move? I just took my sixth token, can I still make a stop? Can a car with too much
    damage be rescued? Does a car with six markers stay on the track? Can it still be towed over the line with six? I
    reached six this turn but want to stop for repairs. Do I remove the car right away when it hits the limit? An
    event gave me my sixth marker, can I pit before it retires? When exactly does a worn out car leave?
  end-sequence: >-
    What happens at the end of a turn? All the cars have moved, what do we do now? What is the order of the end of
    round steps? Do we pit before or after the event? What comes after everyone has been activated? What is the
    cleanup phase? Which comes first, the event or the leader marker? What do we do between rounds? What happens once
    everybody has moved everything? The last car has gone, what next? What is the checklist for finishing a round? In
    what order do events, pit stops and discards happen? How do we wrap up the turn?
  turn-leader: >-
    Who gets the Turn Leader marker? What do I get for leading at the end of a round? Do both cars get a token if they
    are side by side in front? When is the leader token given out? Does a car level with the leader get one too? How
    do I earn lap leader chips? Can several cars lead a turn? Who takes the token for being in front? Is there a
    reward for being first when the round ends? I am next to the leader, do I get a marker as well? Is the leader
    marker given every turn or every lap?
  draw-event: >-
    When do we draw an event card? Who draws the event? How many events are there each turn? What does the flag on the
    event card mean? How do events work? Is there an event every round? What are Event cards for? Who flips the event?
    How do we know if it is green or yellow? When does an event happen? How often do we turn over an event? What do I
    do with the event deck? What is the difference between a green and a yellow event? What triggers a caution? Do we
    draw an event on the first turn?
  pit-order: >-
    When can I pit? Who decides first whether to pit? How many of my cars can pit at once? Can I change my mind after
    seeing others pit? Do I have to pit? In what order do we declare pit stops? Can I pit in the middle of a turn? Can
    I pit from anywhere on the track? Can I bring in all my cars? Do I need to be near the pits to stop? When do I get
    a chance to repair? Do I need to stop at some point in the race? At what point in the round do cars go to the
    pits? Who has to say first if they are coming in? Is there a limit to how many cars can stop? Are pit stops
    compulsory? Can I wait to see if the others pit? How do I call a pit stop? Can I pit instead of moving? Can I pit
    every turn?
  new-leader: >-
    The leader pitted, does the new leader get a marker? The lead changed after the event, who gets the token? Do I
    get a Turn Leader marker if I inherit the lead? Can two Turn Leader markers be given in one turn after stops? I
    took first place because the others stopped.
  next-first-player: >-
    Who goes first next turn? Who starts the next round? Does the first player change? Does the start player marker
    pass to the left? Does the leader play first? Who gets the First Player token after a round? Who begins after a
    restart? Does the starting player rotate? Which of us plays first after a round ends? Who leads off the following
    turn? How is the first player decided after turn one? Does the same person always start?
  lapped-retire: >-
    Are lapped cars eliminated? When is a lapped car removed? My car is a lap down at the end of the round, is it out?
    Do I get knocked out for being lapped? Several cars are lapped, which retires first? How long do I have to get my
    lap back? Do backmarkers get taken off the track? The leader lapped my car, is it dead? Do slow cars get removed
    from the race? What happens to a car that is still a lap behind when the turn ends? Is getting lapped the end for
    that car?
  discard: >-
    Can I throw away cards that I do not want? Do I keep my leftover cards? When can I discard? Can I swap out a bad
    hand? Do unused cards carry over to the next round? How many cards may I get rid of? Must I discard my hand at the
    end of the turn? Can I hold on to a good card for later? Can I trade in cards for new ones? Can I dump my junk
    cards? What do I do with the card that I did not play? Can I mulligan? Am I stuck with cards that I hate? May I
    ditch my whole hand? Can I save cards between turns?
  only-racing: >-
    Can an event hit a car that is already out? Do retired cars count for events? The car with the most wear has been
    eliminated, who is hit? Do the markers on a dead car matter? Are finished cars affected by events?
  event-icon: >-
    What does the wear symbol on an Event card mean? Does a car need that marker to be hit by the event? Why is there
    a damage icon on the event? Does the picture on the event limit who is affected? Do only cars with that wear
    count?
  most-wear: >-
    Which car does the event hit? What does most wear mean on an event? Do I count all markers or only that kind? Who
    has the most tire wear? Can a car with no markers have the most? How do we find the car with the most damage? Who
    is the victim of an event? The event says the car with the most, most of what? Does the event go by total damage
    or one colour? How do we know who the event applies to?
  event-ties: >-
    Two cars are tied for the most wear, who gets hit? How do we break a tie on an event? Several cars qualify for the
    event, which one? Two of my own cars have equal damage, do I choose? We both have the same number of engine
    markers, whose blows? Who picks the victim when it is a draw? Does the event hit all tied cars? Both our cars have
    two tire tokens, who gets the flat? More than one car fits the event. It is a tie for the worst engine, who
    suffers? Three cars have the same amount of wear. Who decides which car an event hits when they are equal?
  no-car: >-
    What if the event applies to nobody? No car has that kind of wear, what happens? Do we draw another event if
    nothing happens? Nobody qualifies for the event. Do we redraw when no one is affected? The event card has no
    target. Nobody has any of the damage that the card asks for. Do we ignore an event that cannot happen? The event
    does not fit any car, do we take a new one?
  no-car-no-flag: >-
    Is there still a caution if nobody is hit? The yellow event affects no car, is it green or yellow? Do we restart
    if no one crashed? Nobody has engine wear, does the yellow flag still come out? Does the flag count when the event
    fizzles?
  event-wear: >-
    Can I pit to remove damage that the event just gave me? When does wear from an event arrive? Can I repair event
    damage in the same turn? Does the event's marker come before pit stops? Can I clear a token from an event right
    away?
  event-retires: >-
    What happens with a blown engine? What does Blown Transmission do? My engine blew up, is the car out? Can an event
    knock my car out of the race? Whose gearbox fails? Is a blown motor a caution? Can I pit to save a car whose
    engine has gone? What happens on a mechanical failure? Does an engine failure end my race? Who is knocked out when
    the transmission goes? What is the risk of carrying engine wear? Can a car be eliminated by an event card?
  forced-stop: >-
    What happens with a blown tire? I got a flat, how far back do I go? Who gets the puncture? Does a blowout force me
    to pit? Does a flat tire clear my wear? Does a burst tyre put me out of the race? An event sends my car to the
    pits. What do I do when my tire blows? How much ground does a puncture cost? Is a blown tire a yellow flag?
  one-stop: >-
    Can I pit twice in one turn? Can I stop again after a blown tire? The event already made me pit, may I pit once
    more? Does a forced stop count as my pit stop? Can a car make two stops in a round?
  outermost-lane: >-
    What does Brush the Wall do? Which car hits the wall? Who counts as being in the outside lane? Is it risky to run
    next to the wall? Which lane is outermost in a corner? Who scrapes the fence? What damage do I take from hitting
    the wall in an event?
  wall-yellow: >-
    Is Brush the Wall a caution? Does hitting the wall bring out the yellow? Is the wall event green or yellow? Do we
    restart after someone brushes the wall?
  behind-a-car: >-
    What does Front-End Damage do? Which car takes the nose damage? Who gets hurt, the car in front or the one behind?
    Which event punishes tailgating? Who is hit for following too closely?
  caution: >-
    What does the Debris card do? Does debris on the track damage anybody? Is debris always a yellow flag? Which event
    is just a caution with no crash? There is junk on the track, who is hit?
  turns-permanent: >-
    What does Loose do? What does Tight do? How does suspension wear become permanent? My car is loose, what happens?
    Do I add a marker or swap one for a permanent one? Can temporary damage turn permanent? Where does permanent
    suspension come from?
  tight-blue: >-
    Does Tight count permanent suspension? What does It's Getting Worse count? Which suspension markers count for the
    event? Do both kinds of suspension add up? Are only blue markers counted for Tight?
  best-of-each-team: >-
    What does Marbles do? Which of my cars takes the tire wear from Marbles? Can I choose who is hit by the marbles?
    Does every team's lead car get a marker? Which event hits everyone's front car?
  one-of-each-team: >-
    What does Sun on the Track do? What does Overcast do? Can I pick which car gets the tire wear from the sun? Can I
    refuse the hot track marker? Do I remove a tire token when it is cloudy? Does every player have to add a tire
    marker?
  spin: >-
    What happens when a car spins out? Who spins in the Spinout event? How far back does a spun car go? Which lane
    does a car end up in after a spin? Does spinning give me damage? I lost control, where do I put my car? What does
    the Spinout card do? My car spun, how many spaces do I lose? Does a spin bring out a caution?
  spin-space: >-
    The space where my spun car should land is taken. Where does a spinning car go if someone is there? Does a spin
    push another car out of the way? What if the inside lane is occupied after a spinout?
  collision: >-
    How does the Collision event work? Which cars are caught in a crash? Who gets hit in a wreck? Are diagonal cars
    part of the accident? What counts as adjacent? How much damage does a collision do? Who starts the crash? My car
    is next to the one that crashed, am I involved? How do we pick the cars in a collision? Are touching cars damaged?
    What happens to cars touching the one that crashed? We drew a crash, who is involved? How do accidents happen?
    Does the car behind get collected in a wreck? How many cars can a collision hit? What happens when cars crash?
  collision-pick: >-
    Two of my cars are next to the crash, are both hit? Can a collision take out two cars of one team? Who chooses
    which of my cars is in the wreck? Are teammates of the crashing car hit too? Can I pick which car is caught in the
    collision?
  to-the-rear: >-
    Where do crashed cars go after a collision? Do wrecked cars restart at the back? Can a car pit after being in a
    collision? Do I lose my position in a crash? In what order do the collided cars line up? Can I keep racing after a
    wreck?
  pileup: >-
    How does the Pileup work? Who is caught in the big one? How much damage does each car take in a pile up? Which
    cars are in a multi car wreck? How do we resolve the big crash? Who is the first victim of the pileup? What if a
    team has no car behind the last one hit? How does the chain reaction go? We drew the huge crash, what do we do?
    How do we pick the cars in the massive wreck? Does every team lose a car in a pileup?
  pileup-once: >-
    Do cars have to be close together to be in a pileup? Can the pileup hit a car far behind? Do we go through the
    Team Bar again in a pileup? Can one team lose two cars in the big one? When does the pileup stop?
  rain: >-
    What happens when it rains? Can the race end early? What does the second Rain card do? What is a red flag? Does
    the first rain card do anything? Who wins if the race is rained out? Can weather stop the game? How many rain
    cards end the race? How do we score a race that was called off? The second rain came up, now what? We drew Rain,
    does the race stop? What do the rain cards do? Is the game over when it rains? Does rain slow the cars?
  early-rain: >-
    What if both Rain cards come in the first lap? Can rain end the race before a lap is done? The second rain came
    really early, is the game over? Do we shuffle the rain back in? It rained twice and nobody has finished a lap.
  rain-winner: >-
    Does the winner of a rained out race get a leader marker? Do I get the winner's token when rain ends it? Is there
    a Turn Leader bonus for winning under a red flag? Winning a shortened race, do I get the extra marker?
  event-deck: >-
    What if we run out of Event cards? Do we reshuffle the events? The event pile is empty. Do used events go back in
    the deck? Can the same event come up twice? Does the Rain card get shuffled back with the others?
  green-stop: >-
    How do pit stops work? How far back do I go when I pit? What does it cost to pit under green? How do I repair my
    car? What happens when I make a pit stop? Where do I put my car when it pits? How many spaces do I lose for
    stopping? How do I get new tires and fuel? Pitting with no caution out, what is the penalty? How much ground does
    a normal stop lose? How do I fix my damage? How far do I drop when I take tires under green? What do I gain and
    lose by pitting? What is the procedure for a pit stop? Does stopping remove all my temporary tokens? How many
    sectors does a pit stop cost? I want to get rid of my tire wear. What does pitting do? What is the downside of
    going to the pits?
  pit-exit: >-
    How do I get out of the pits? Which speed do I use when leaving pit road? What is the pit exit number for? Do I
    take wear coming out of the pits? Can I draft out of the pit lane? A car is blocking my way back onto the track.
    How do I rejoin after a green stop? Does the card's special work when I leave the pits? How does a car on the
    apron move? Does damage slow me on the way out? What do I play on the turn after pitting? What number do I use on
    the turn that I come back on track? My car is sitting in the pits, how does it get going? Why is my card slower
    out of the pits? How far do I move after a pit stop? Can I push a car aside to get off the apron? Do I use the big
    or the small number after stopping? Can others follow me out of the pits? How do I merge back into the race?
  line-up: >-
    What happens on a yellow flag? How does a caution work? How do we line up for a restart? Does the field bunch up
    behind the pace car? Do I lose my big lead under yellow? Where do the cars go when the safety car comes out? Who
    gets the inside on a restart? Which lanes do we restart in? Do we keep our order in a caution? Do we go two by two
    after a wreck? When the caution comes out what happens to the gap that I built? We drew a yellow, what do we do
    with the cars? How do restarts work? Does everybody get packed together again? How is the field arranged after a
    caution? What does a yellow flag mean? Is the restart single file or double file?
  lap-back: >-
    Do lapped cars get their lap back under caution? Does a yellow flag save my lapped car? Where does a lap down car
    go on a restart? Is there a lucky dog? Am I still eliminated for being lapped if a caution comes out? Does the
    safety car unlap me?
  restart-order: >-
    Who is last on the restart, crashed cars or lapped cars? The leader was in the collision, where does the field
    line up? Do wrecked cars go behind the lapped ones? Which sector do we restart from if the front car crashed?
  yellow-stop: >-
    How do I pit under yellow? Is it cheaper to pit during a caution? Do I go back five sectors when I pit under
    yellow? What does a stop behind the pace car cost? Can I pit when the caution is out? Where does my car go when it
    stops under a yellow flag? Both cars of a row pit, which is first? Are pit stops free in a caution? Is a stop
    under caution better than under green? What is the difference between pitting on green and on yellow? Do I lose
    ground if I stop during a yellow? How do pit stops work in a caution?
  close-up: >-
    Do cars that stay out move up? What happens to the gaps left by cars that pit under yellow? Do I gain places by
    not pitting in a caution? Can I switch lanes when filling the holes? The car ahead of me pitted under caution, do
    I take its spot? Who leads if the leader pits under yellow?
  form-again: >-
    One lane is longer than the other after the stops. The restart grid is lopsided, do we fix it? Everyone in the
    inside lane pitted. Do we pair the cars up again? There is still a hole in the line after closing up. What if the
    rows are uneven?
  rejoin: >-
    Where do cars that pitted under yellow restart? In what order do cars come out of the pits in a caution? Do I go
    to the back after pitting under yellow? Do I need a card to leave the pits after a caution stop? How do pitted
    cars get back in line? Who is first off pit road? Where do I come back in after stopping during the yellow? What
    position do I get after a caution pit stop? Do the cars that pitted line up behind those that stayed out? Several
    of us pitted under yellow, who restarts ahead?
  restart-line: >-
    What is the green line on the track for? What if there is a caution on the last lap? Can the race finish under
    yellow? A yellow came out just before the finish, where do we restart? Do we move the field back near the end? Is
    there a green white checkered? What is the restart line? The caution came with half a lap to go. What happens if a
    yellow falls right at the end of the race? Can we restart right in front of the finish line?
  laps: >-
    How do we count laps? Does crossing the line at the start count as a lap? When is a lap complete? When does lap
    one begin? How many times do I cross the line? How do we keep track of which lap we are on? Does the first time
    over the line count?
  finish: >-
    How does a car finish the race? What happens when I cross the finish line? Can I be pushed over the line? Does it
    count if another player drafts me across? Who gets first place? Do I take my car off the track when it finishes?
    Can I push an opponent across the finish ahead of me? How are finishing positions decided? Do I need an exact
    count to finish? Who takes the checkered flag? My opponent's move carried my car over the line, does that count?
    Does a car have to get past the line or just reach it? What do I do when a car completes the last lap? Who wins if
    a whole line crosses together? Can I win on somebody else's turn? What are the Position markers for?
    Two cars crossed the line in the same turn, who won? We both finished on the same turn, who came first?
  finish-stops: >-
    Do the cars behind me finish when I cross the line? What happens to my leftover movement when I finish? Does my
    draft line keep going after I finish? Can I pull my teammates over the line with me? Does the move stop once my
    own car is across?
  finish-goes-on: >-
    The car that I am pushing crosses the line, do I keep moving? Does the line carry on when the front car finishes?
    Am I still linked after the car ahead finishes? Can several cars finish in one draft? Can I change lanes once the
    car in front has left the track?
  winner: >-
    Does the winner get a Turn Leader marker? Is there a bonus for finishing first? Does winning count as leading a
    turn? Does the first car over the line get a token? What extra does the race winner receive?
  last-turn: >-
    When does the game end? Does the race stop as soon as someone wins? Do the rest of us get to move after the first
    car finishes? What about cars that do not reach the finish line? Does every car have to finish? How are the
    remaining cars placed? Do we finish the round after the winner crosses? Do we keep playing for second place? Is
    there an event on the final turn? What position do unfinished cars get? Is the game over immediately when the
    first car crosses? Someone has won, do I still get to move my cars? What triggers the end of the race? How do we
    rank the cars still on the track at the end? Do we play another round after the winner finishes? My car did not
    make it to the line, does it score?
  no-last-steps: >-
    Do we give out a leader marker on the final turn? Are lapped cars removed on the last turn? Do we do the end of
    turn steps after someone has finished? Is there any cleanup in the last round? Does my lapped car still retire
    when the race is over?
  points: >-
    How many points is a win worth? How does scoring work? What do first, second and third get? How many points for
    each position? What is the points table? How much does the winner score? What do I score for the podium? How many
    points for coming second? How much is winning worth? How do we score the race? What are the finishing places
    worth? How are points awarded? How many points do I get?
  lower-points: >-
    How many points for fourth place? What does tenth place score? How many points does last place get? What do the
    lower positions score? What do cars outside the top three earn? How do points drop further down the order?
  lead-bonus: >-
    What are Turn Leader markers worth? Do I get points for leading a lap? Does each leader token give a point? Is
    there a bonus for having led? What do the leader chips do at the end? I led three turns, how many bonus points? Do
    lead bonuses stack? What are the leader tokens good for? Why would I want to lead a turn? Do I score for each turn
    that I led? Are there any bonus points?
  most-led: >-
    Who gets the bonus for leading the most? Is there an extra point for most laps led? Two cars have the same number
    of leader markers, who gets the bonus? What do I get for the most Turn Leader tokens? Tie for most turns in front.
  team-score: >-
    Who wins the game? How do we add up the final score? What if two teams have the same points? What is the
    tiebreaker at the end of the game? Can I win without winning the race? Do all my cars count toward my total? We
    tied on points, who is the winner? How is the overall winner decided? We ended level on points, who takes it? How
    do we work out which player won? My car won but my team has fewer points. Is the winner the first across the line
    or the highest total? The final scores are equal.
  season: >-
    How do we play a championship? Can we play several races in a row? Do points carry over between races? Is there a
    campaign or league mode? How does a season work? Who wins a series? Can we link races into a tournament? We want
    to do multiple races. How do we keep standings over many game nights? Are there rules for a full year of racing?
  season-grid: >-
    Does the last race's winner start further up? How is the grid set in the next race of a season? Is there a reward
    at the next start for winning? Does the previous result change the starting order? Does the last winner get pole?
  absent-team: >-
    What if someone misses a race in the season? A player cannot make it, what does the team score? Can a friend drive
    for me in the league? How many points does a no show get? What is the penalty for a substitute? Someone is away
    this week.
  season-tie: >-
    Two teams are level in the championship, who is ahead? How is a tie in the league table broken? Is there a
    countback at the end of a season? Who takes the title on equal points?
  per-turn-led: >-
    Can our league give a point for each turn led? Can every leader marker be worth a point in a season?
  drop-worst: >-
    Can we drop our worst race of the season? Do only the best results count in a league? Can a bad night be
    thrown out of the championship?
  team-size: >-
    Can we play with more cars each? Can we use fewer cars for a shorter game? What is the best number of cars on the
    track? Do teams have to be the same size? Can we change how many cars a team has? May one player run more cars
    than another?
  variable-green: >-
    Can pit stops depend on how much is repaired? How do variable pit stops work? Is there a variant where a quick
    stop costs less? Does fixing more damage take longer? How far back do I go for each marker with the optional pit
    rule?
  variable-yellow: >-
    How do variable pit stops work under caution? Do body and suspension repairs cost places under yellow? With the
    optional pit rule, who comes out first in a caution? Do slow repairs matter behind the pace car?
  drawn-grid: >-
    Is there another way to set the grid? Can we draw a new card for each round of placing cars? Can we set up without
    the snake order? What is the drawn grid option? Is there a variant for the starting order?
  drawn-places: >-
    Can the starting grid be completely random? Can we flip a card for every grid spot? What is the drawn places
    option? Can one team get the whole front row? How do we randomise each starting position?
  caution-always: >-
    Can we play that every yellow card is a caution? Is there a variant with more cautions? What is the caution always
    option? Can we throw the yellow even when nobody is hit? We want more restarts.
  lap-down-stays: >-
    How do I get rid of a Lap Down marker? The leader pitted, am I still lapped? Do I get my lap back if the leader
    retires or spins? How do I unlap myself? When does the lapped token come off? Do I have to pass the leader to get
    back on the lead lap?
  leader-not-lapped: >-
    Can the leader have a Lap Down marker? Everyone ahead of my lapped car is out, what now? My lapped car became the
    leader. Does a lapped car that inherits the lead still retire?
  position-markers: >-
    How many Position markers do we use? What is last place with twelve cars? Which place tokens do we set out? Does
    the first car out take 21st? How many points does the first retired car score? What do we do with the spare
    finishing markers?
  flipped-cars: >-
    Do we flip the cars back at the end of the turn? Which side up should the cars be? Do we reset the counters each
    round? Why does the First Player marker have two sides? How do I know which side means not moved yet? Light side
    or dark side this turn?
  field-limit: >-
    What is the most cars that can race? Can we have more than 21 cars? How big can the field be? Is there a limit to
    the total number of cars? Can seven players have four cars each?
  lapped-by-position: >-
    Is there an option where the Lap Down marker comes off when the leader pits? What is the lapped by position
    option? Can we play that lapping depends only on the gap? Is there a gentler variant for lapped cars?
  line-runs-on: >-
    Is there an option where my line keeps moving after I finish? What is the line runs on option? Can we play that
    followers use the leftover points and finish too? Is there a variant that tows cars over the line behind me?
  event-forward: >-
    Can I make an event that moves a car forward? How does a custom event advance a car? Can a homemade event carry a
    car over the finish? What if my own event moves a car onto a taken space?
  event-cards: >-
    Can I make an event that draws or discards cards? How does a custom event give extra cards? Can a homemade event
    take me over my hand size? What if an event makes me discard more than I hold?
  rivals: >-
    Can I play alone? Is there a solo mode? Can I play by myself? How do I race against the computer? Can we add bots
    to fill the grid? What is a rival? Is there a single player game? There are only two of us, can we add AI teams?
    How does the automa work? Does a rival have a hand of cards? Do dummy teams score points? How many rivals do I
    race against? Can a rival be First Player?
  rival-levels: >-
    How do I make the bots harder or easier? What is the difference between easy, normal and hard? What difficulty
    levels are there? The solo game is too hard. How much do I add to a rival's card? Does the level change the pit
    exit speed?
  rival-grid: >-
    Where do the rivals start? How do I place a bot's cars on the grid? Which car does a dummy team put down first?
    How do I set up a solo race?
  rival-car: >-
    Which car does a rival move next? In what order do the bot's cars go? Do I choose which AI car to activate? Does a
    rival pass for its retired cars? Does the dummy team move its front car first?
  rival-card: >-
    Which card does a rival play? How far does a bot move? Do rivals use the card's special? Do I draw a card for the
    dummy car? How does a rival leave the pits? Does the AI ignore the text on the card? How fast is a rival?
  rival-steps: >-
    How do I move a rival's car? Does a bot change lanes? When does a rival shove? What does the AI do when a car is
    in its way? Does a rival go inside or outside to pass? What is the priority list for the dummy cars? Will a rival
    draft with me? Which route does a rival take?
  rival-forks: >-
    Which branch does a rival take at a fork? What does a bot do where the lanes split? Which car follows a rival at a
    merge? Does the AI go inside when the track widens?
  rival-wear: >-
    Do rivals take wear? Does damage slow a bot? Can a rival be eliminated? Do dummy cars get permanent markers? Do
    events damage the AI cars? Do I track tokens for the rivals?
  rival-picks: >-
    Which of a rival's cars does an event hit? Who chooses for the bot when an event asks? How does a rival break a
    tie among its cars? Does a rival use Overcast? The event lets the dummy team pick a car.
  rival-pits: >-
    When does a rival pit? Do bots make pit stops? Does the AI pit under yellow? How many markers before a dummy car
    stops? How do I decide if the rivals come in? Will a rival pit if it would be lapped?
  marker-supply: >-
    We ran out of Turn Leader markers, what now? There are not enough Bonus Points. Are the leader tokens limited? We
    have no Lap Down markers left.
  rain-after-retirement: >-
    The only car that finished a lap is out, does rain still end the race? Does a retired car's lap count for rain?
  season-grid-neighbour: >-
    The last winner is already first on the Team Bar, what happens? Does the last winner swap with a team that is not
    racing?
