format: 1
name: Saltmarsh Superspeedway
game: thunder-alley
about: >-
  Four lanes wide, and still three through the banking, so the field runs in long lines and a car that
  loses the draft stays lost. The line stands on the bow of a curved front stretch. Two laps leave little
  time to win back a stop under green.
laps: 2
lanes: 4
sections:
  - {left: 15, rows: 4}
  - straight: 8
  - {left: 165, rows: 10, lanes: 3, name: Tide Turn}
  - {straight: 21, name: The Causeway}
  - {left: 165, rows: 10, lanes: 3, name: Heron Bank}
  - straight: 8
  - {left: 15, rows: 4}
