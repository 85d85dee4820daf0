weathers:
  - id: dry
    name: Dry
    text: Every limit is as printed.
  - id: wet
    name: Wet
    slower: 20
    text: Every corner and arrow limit is [=weathers.wet.slower] mph lower, but never under 20.
  - id: storm
    name: Storm
    slower: 20
    flooded: true
    text: >-
      Every corner and arrow limit is [=weathers.storm.slower] mph lower, but never under 20, and every corner
      space counts as water.

weather-cards:
  - id: drier
    name: Drier
    copies: 3
    change: -1
    icon: dry
    text: The sky clears. A Storm eases to Wet, and a Wet track turns Dry.
  - id: steady
    name: Steady
    copies: 3
    change: 0
    icon: cloud
    text: The weather stays as it is.
  - id: wetter
    name: Wetter
    copies: 3
    change: 1
    icon: wet
    text: Rain sweeps in. A Dry track turns Wet, and Wet becomes a Storm.
