# The colours step from dark to light, so that they differ in greyscale too. The emblem settles any doubt.
teams:
  - {id: black, name: Nightshift Racing, colour: "#1d2026", emblem: moon}
  - {id: blue, name: Bluebolt Garage, colour: "#2f9be3", emblem: bolt}
  - {id: green, name: Cloverleaf Speed, colour: "#0f8f6a", emblem: clover}
  - {id: pink, name: Heartbreak Motors, colour: "#f7a1c4", emblem: heart}
  - {id: yellow, name: High Noon Racing, colour: "#ffd92b", emblem: sun}
  - {id: purple, name: Kingpin Autos, colour: "#4f2a8f", emblem: crown}
  - {id: red, name: Wildfire Works, colour: "#c92a12", emblem: flame}
# Red and blue star in the examples, so every kit and race has them.
seating: [red, blue]
