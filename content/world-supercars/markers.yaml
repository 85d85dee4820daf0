markers:
  - id: spin
    name: Spin
    icon: spin
    colour: "#d1361f"
    copies: 8
    text: Put it on a car that spins. Take it off when the car moves off again.

  - id: spray
    name: Spray
    icon: spray
    colour: "#1f7fc2"
    copies: 8
    text: Put it on a car that is sprayed. That car may not speed up next turn; then take it off.

  - id: slipstream
    name: Slipstream
    icon: slipstream
    colour: "#1fa588"
    copies: 7
    text: Put it on a car that earns a slipstream as speeds are shown. Take it off when the car has moved.

  - id: speed-peg
    name: Speed
    icon: speed
    colour: "#1b1d22"
    copies: 8
    text: Shows a car's speed on its sheet.

  - id: tyres-peg
    name: Tyres
    icon: tyre
    colour: "#4a4f59"
    copies: 8
    text: Shows a car's Tyre points on its sheet.

  - id: brakes-peg
    name: Brakes
    icon: brake-disc
    colour: "#b3261e"
    copies: 8
    text: Shows a car's Brake points on its sheet.

  - id: engine-peg
    name: Engine
    icon: piston
    colour: "#b86e00"
    copies: 8
    text: Shows a car's Engine points on its sheet.

  - id: current-lap
    name: Current Lap
    icon: lap
    colour: "#69717d"
    copies: 1
    text: Shows the leader's lap on the lap track.

  - id: weather
    name: Wet
    back: Storm
    icon: wet
    colour: "#1159b0"
    copies: 1
    text: Lies by the line while the track is Wet, and is turned over in a Storm.
