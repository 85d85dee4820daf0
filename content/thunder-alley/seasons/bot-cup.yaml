format: 2
title: Bot Cup
game: thunder-alley
simulation: true
note: An example. Pitboard's bots drove every car, and each race had a grid of its own, with no place gained for a win.
races:
  - circuit: kestrel-ridge-tri-oval
    order: >-
      black-3 red-3 blue-1 blue-3 pink-2 pink-3 green-2 red-1
      black-2 pink-1 green-1 red-2 black-1 green-3 blue-2
    led: {black-3: 4, blue-1: 1, red-2: 3}
  - circuit: coyote-canyon
    order: >-
      red-3 black-1 black-2 blue-2 red-2 red-1 pink-2 blue-1
      pink-3 green-3 black-3 blue-3 pink-1 green-2 green-1
    led: {red-3: 1, black-1: 1, red-1: 2, pink-3: 2, pink-1: 1}
  - circuit: saltmarsh-superspeedway
    order: >-
      red-1 green-3 green-2 blue-1 pink-1 green-1 black-3 blue-3
      pink-3 pink-2 red-3 red-2 black-1 black-2 blue-2
    led: {red-1: 3, blue-1: 1, green-1: 1, black-1: 2}
  - circuit: kestrel-ridge-tri-oval
    order: >-
      black-3 blue-3 black-1 pink-3 blue-2 green-2 pink-1 pink-2
      blue-1 red-2 black-2 green-1 red-1 green-3 red-3
    led: {black-3: 1, blue-3: 4, pink-3: 1, green-2: 6, pink-1: 3, pink-2: 2, red-2: 1, black-2: 2}
  - saved: bot-cup-race-5.yaml
  - circuit: coyote-canyon
