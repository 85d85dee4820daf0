format: 1
title: Soapbox
tagline: Gravity does the work.
credit: Made up for Pitboard's tests.
published-as: rules
fewest-players: 2
most-players: 3
practice-circuit: duck-pond
kit-circuit: duck-pond
slopes: {2: 3, 5: 1}
carts:
  - {id: oak, name: Oak, colour: "#a9762f", emblem: clover}
  - {id: tin, name: Tin, colour: "#8899aa", emblem: star}
  - {id: pram, name: Pram, colour: "#d04070", emblem: heart}
markers:
  - {id: rosette, name: Rosette, icon: laurel, colour: "#ffc61a", copies: 3, text: For the winner.}
chapters:
  - id: downhill
    title: Downhill
    rules:
      - id: rolling
        title: Rolling
        text: Turn up a Slope card, and roll as far as it shows or less. The first cart on the last pace wins.
        authority: house
        proof: both
        example: no-pedals
