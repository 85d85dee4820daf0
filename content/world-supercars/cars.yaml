models:
  - id: standard
    name: Standard
    text: No weakness and no trick. The car to learn in, and the measure of all the others.
    start-speed: 60
    acceleration: 40
    deceleration: 40
    top-speed: 160
    tyres: 5
    brakes: 4
    engine: 3

  - id: longbow
    name: Longbow
    text: Slow to wind up, and then nothing can live with it. Keep it rolling.
    start-speed: 60
    acceleration: 20
    deceleration: 60
    top-speed: 200
    tyres: 6
    brakes: 2
    engine: 4

  - id: jackrabbit
    name: Jackrabbit
    text: First off the line and quickest out of a spin, but slow to gather speed after that.
    start-speed: 100
    acceleration: 20
    deceleration: 60
    top-speed: 180
    tyres: 5
    brakes: 4
    engine: 2

  - id: limpet
    name: Limpet
    text: Huge tyres and feeble brakes. It carries its speed through corners where others slow down.
    start-speed: 60
    acceleration: 40
    deceleration: 20
    top-speed: 160
    tyres: 7
    brakes: 3
    engine: 3

  - id: stiletto
    name: Stiletto
    text: Light enough to stop on a coin. It slows last into every corner, and for nothing.
    start-speed: 60
    acceleration: 40
    deceleration: 80
    top-speed: 160
    tyres: 5
    brakes: 2
    engine: 3

  - id: firedrake
    name: Firedrake
    text: All engine. It leaps out of a corner, and needs its Brakes to get into the next.
    start-speed: 60
    acceleration: 60
    deceleration: 20
    top-speed: 160
    tyres: 5
    brakes: 6
    engine: 3

  - id: ironclad
    name: Ironclad
    text: Heavy, and built to be abused. Little comes free, but its stocks run deep.
    start-speed: 60
    acceleration: 20
    deceleration: 20
    top-speed: 160
    tyres: 6
    brakes: 6
    engine: 5

  - id: mayfly
    name: Mayfly
    text: Quick in every way, and made of paper. Drive it cleanly or not at all.
    start-speed: 80
    acceleration: 60
    deceleration: 60
    top-speed: 160
    tyres: 4
    brakes: 3
    engine: 1

# From light to dark the colours run white, yellow, orange, green, red, blue, purple, black.
liveries:
  - {id: red, name: Red, colour: "#d1361f", emblem: flame}
  - {id: blue, name: Blue, colour: "#1159b0", emblem: bolt}
  - {id: yellow, name: Yellow, colour: "#f7d83b", emblem: sun}
  - {id: green, name: Green, colour: "#1fa588", emblem: clover}
  - {id: orange, name: Orange, colour: "#f59b23", emblem: diamond}
  - {id: purple, name: Purple, colour: "#5b2373", emblem: crown}
  - {id: white, name: White, colour: "#f4f4f0", emblem: star}
  - {id: black, name: Black, colour: "#1b1d22", emblem: moon}
