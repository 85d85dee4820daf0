format: 1
title: "Bot Cup, race 5 (simulated)"
game: thunder-alley
circuit: tinpot-bullring
cars:
  red-1: {}
  red-2: {}
  red-3: {}
  blue-1: {}
  blue-2: {}
  blue-3: {}
  black-1: {}
  black-2: {}
  black-3: {}
  green-1: {}
  green-2: {}
  green-3: {}
  pink-1: {}
  pink-2: {}
  pink-3: {}
steps:
  - bar-cards: [82]
    grid: [pink-1, green-1, blue-1, black-1, red-1, red-2, black-2, blue-2, green-2, pink-2]
  - draw:
      pink: [rubbin-is-racin, charge, teamwork, chasing-the-race]
      red: [making-a-move, rubbin-is-racin, riding-the-draft, chasing-the-race]
      blue: [dirty-air, inside-line, clean-air, staying-with-the-pack]
      black: [floor-it, dirty-air, watch-the-gauge, set-the-pace]
      green: [watch-the-gauge, staying-with-the-pack, making-a-move, oversteer]
  - {activate: pink-3, card: teamwork, path: 32a 33a 34a 35a, then: {car: pink-2, path: 33b 34b 35b}}
  - {activate: red-1, card: rubbin-is-racin, path: 3a 4a 5a 6a}
  - {activate: blue-1, card: inside-line, path: 8a 9a 10a 11a 12a 13a 14a, through: 4b}
  - {activate: black-1, card: watch-the-gauge, path: 3b 4b 5a 6a 7a 8a}
  - {activate: green-2, card: staying-with-the-pack, path: 5a 6a 7a 8a 9a 10a, through: 12b}
  - {activate: pink-1, card: rubbin-is-racin, path: 16a 17a 18a 19a}
  - {activate: red-3, card: riding-the-draft, path: 2a 3a 4a 5a}
  - {activate: blue-3, card: staying-with-the-pack, path: 7a 8a 9a 10a 11a 12b}
  - {activate: black-2, card: dirty-air, path: 17a 18a}
  - {activate: green-1, card: oversteer, path: 18b 19b 20b 21b 22b}
  - {activate: pink-2, card: charge, path: 16a 16b 17b 18b 19b 20b}
  - {activate: red-2, card: making-a-move, path: 16b 17b 18b 19b 19c 20c}
  - {activate: blue-2, card: dirty-air, path: 20c 21c}
  - {activate: black-3, card: floor-it, path: 3c 4c 5b 6b 7b 8b 9b 10b}
  - {activate: green-3, card: watch-the-gauge, path: 5b 6b 7b 8b 9b 10b}
  - {end-turn: debris-caution, discard: {black: [set-the-pace]}}
  - draw:
      green: [out-in-front, chasing-the-race, working-the-pack]
      pink: [charge, top-gear, dirty-air]
      red: [watch-the-gauge, floor-it, riding-the-draft]
      blue: [fast-pace, out-in-front, fast-pace]
      black: [making-a-move, making-a-move, staying-with-the-pack, oversteer]
  - {activate: green-2, card: out-in-front, path: 17c 18c 19c 20c 21c 22c 23b}
  - {activate: pink-2, card: chasing-the-race, path: 21b 22b 23a 24a 25a}
  - {activate: red-3, card: watch-the-gauge, path: 16a 17a 18a 19a 20a 21a, through: 30a}
  - {activate: blue-1, card: fast-pace, path: 27a 28a 29a 30b 31b 32b 33b 34b}
  - {activate: black-3, card: staying-with-the-pack, path: 23a 24a 25a 26a 27a 28a, through: 30b}
  - {activate: green-3, card: chasing-the-race, path: 23b 24b 25b 26b 27b}
  - {activate: pink-1, card: charge, path: 35c 36c 1c 2c 3c 4c 5b}
  - {activate: red-1, card: riding-the-draft, path: 32b 33b 34b 35b, through: 29b}
  - {activate: blue-3, card: out-in-front, path: 3b 4b 5a 6a 7a 8a 9a}
  - {activate: black-1, card: making-a-move, path: 30b 31b 32b 33b 34b 35b}
  - {activate: green-1, card: working-the-pack, path: 9a 10a 11a 12a}
  - {activate: pink-3, card: dirty-air, path: 30b 31b 32b 32c 33c 34c}
  - {activate: red-2, card: chasing-the-race, path: 34a 35a 36a 1a 2a}
  - {activate: blue-2, card: fast-pace, path: 2a 3a 4a 5a 6a 7a 8a 9a, through: 12b}
  - {activate: black-2, card: oversteer, path: 12b 13b 14b 15b 16b}
  - {end-turn: tight, bar-cards: [1], discard: {red: [floor-it], pink: [top-gear]}}
  - draw:
      blue: [riding-the-draft, clean-air, floor-it]
      black: [staying-with-the-pack, chasing-the-race, charge]
      green: [top-gear, follow-the-leader, slingshot]
      pink: [riding-the-draft, clean-air, understeer, set-the-pace]
      red: [working-the-pack, teamwork, riding-the-draft, watch-the-gauge]
  - {activate: blue-3, card: riding-the-draft, path: 20b 21b 22b 23b}
  - {activate: black-1, card: making-a-move, path: 36b 1b 2b 3b 4b 5a}
  - {activate: green-2, card: slingshot, path: 29a 30a 31a 32a 33a 34a 35a}
  - {activate: pink-2, card: clean-air, path: 1a 2a 3a 4a}
  - activate: red-3
    card: teamwork
    path: 22a 23a 24a 25a
    through: 22a
    then: {car: red-2, path: 11a 12b 13b}
  - {activate: blue-1, card: clean-air, path: 23a 24a 24b 25b}
  - {activate: black-3, card: staying-with-the-pack, path: 5a 6a 7a 8a 9a 10a}
  - {activate: green-1, card: making-a-move, path: 13a 14a 14b 15b 16b 17b}
  - {activate: pink-3, card: riding-the-draft, path: 35c 36c 1c 2c}
  - {activate: red-1, card: watch-the-gauge, path: 22b 23a 24a 25a 26a 27a}
  - {activate: blue-2, card: clean-air, path: 12a 13a 14a 15a}
  - {activate: black-2, card: charge, path: 17a 18a 19a 20a 21a 22a 23a}
  - {activate: green-3, card: follow-the-leader, path: 34b 35b 36b 1b 2b 3b 4b 5a}
  - {activate: pink-1, card: understeer, path: 6b 7b 8b 9b 10b}
  - {activate: red-2, card: working-the-pack, path: 13c 14c 15c 16c}
  - end-turn: loose
    bar-cards: [44]
    choose: [green-1]
    pit: [black-2, black-1, black-3, green-3]
    discard: {blue: [floor-it], pink: [set-the-pace]}
  - draw:
      red: [watch-the-gauge, watch-the-gauge, out-in-front]
      blue: [teamwork, outside-line, follow-the-leader, fast-pace]
      black: [slingshot, charge, outside-line]
      green: [slingshot, inside-line, top-gear]
      pink: [out-in-front, riding-the-draft, understeer, chasing-the-race]
  - {activate: red-3, card: out-in-front, path: 29a 30b 31b 32b 33b 34b 35b}
  - {activate: blue-2, card: teamwork, path: 16a 17a 18a 19a, then: {car: blue-3, path: 24b 25b 26b}}
  - {activate: black-1, card: outside-line, path: 11a 12a 13a}
  - {activate: green-3, card: top-gear, path: 36a 1a 2a 3a}
  - {activate: pink-3, card: out-in-front, path: 3c 4c 5b 6b 7b 8b 9b}
  - {activate: red-1, card: watch-the-gauge, path: 35b 36b 1b 2b 3b 4b, through: 5a}
  - {activate: blue-3, card: fast-pace, path: 27b 28b 29b 30c 31c 32c 33c 34c}
  - {activate: black-3, card: charge, path: 10a 11a 12a}
  - {activate: green-1, card: slingshot, path: 18c 19c 20c 21c 22c 23b 24b}
  - {activate: pink-1, card: chasing-the-race, path: 11b 12c 13c 14c 15c}
  - {activate: red-2, card: riding-the-draft, path: 17c 18c 19c 20c}
  - {activate: blue-1, card: outside-line, path: 36c 1c 2c 3c 4c 5b 6b}
  - {activate: black-2, card: slingshot, path: 18a 18b 19b}
  - {activate: green-2, card: inside-line, path: 36a 1a 2a 3a}
  - {activate: pink-2, card: understeer, path: 6a 7a 8a 9a 10a}
  - {end-turn: tight, choose: [pink-1], pit: [blue-1, blue-3, green-1, pink-1]}
  - draw:
      red: [oversteer, dirty-air, oversteer]
      blue: [watch-the-gauge, follow-the-leader, watch-the-gauge]
      black: [understeer, slingshot, working-the-pack]
      green: [making-a-move, set-the-pace, making-a-move]
      pink: [fast-pace, working-the-pack, set-the-pace]
  - {activate: red-1, card: dirty-air, path: 5a 6a 7a 8a 9a 10a}
  - {activate: blue-3, card: follow-the-leader, path: 36a 1a 2a 3a}
  - {activate: black-1, card: slingshot, path: 14a 15b 16b 17b 18b 18a, bump: 19a}
  - {activate: green-2}
  - {activate: pink-1, card: set-the-pace, path: 14a 15a 16a 17a}
  - {activate: red-3, card: watch-the-gauge, path: 18b 19b 20b 21b 22b 23a}
  - {activate: blue-1, card: follow-the-leader, path: 1a 2a 2b 3b}
  - {activate: black-3, card: understeer, path: 25a 26a 27a 28a 29a, through: 30a}
  - {activate: green-3}
  - {activate: pink-3, card: fast-pace, path: 19c 20c 21c 22c 23b 24b 25b 26b}
  - {activate: red-2, card: oversteer, path: 28b 29b 30c 31c 32c}
  - {activate: blue-2, card: watch-the-gauge, path: 20a 21a 22a 23a 24a 25a}
  - {activate: black-2, card: working-the-pack, path: 31a 32a 33a 34a}
  - {activate: green-1, card: top-gear, path: 19a 20a 21a 22a}
  - {activate: pink-2, card: working-the-pack, path: 11b}
  - {end-turn: gear-box-damage, pit: [red-1, red-2], discard: {green: [set-the-pace]}}
  - draw:
      red: [riding-the-draft, set-the-pace, staying-with-the-pack]
      blue: [making-a-move, staying-with-the-pack, rubbin-is-racin]
      black: [out-in-front, watch-the-gauge, understeer]
      green: [slingshot, inside-line]
      pink: [chasing-the-race, staying-with-the-pack, chasing-the-race]
  - {activate: red-2, card: set-the-pace, path: 27a 28a 29a 30b}
  - {activate: blue-3, card: making-a-move, path: 4a 5a 6a 7a 8a 9a}
  - {activate: black-2, card: out-in-front, path: 35a 36a 1a 2a 3a 4a 5a}
  - {activate: green-1}
  - {activate: pink-2}
  - {activate: red-1, card: oversteer, path: 17a 18a}
  - {activate: blue-1, card: watch-the-gauge, path: 4b 5b 6b 7b 8b 9b}
  - {activate: black-3, card: watch-the-gauge, path: 34c 35c 36c 1c 2c 3c}
  - {activate: green-2}
  - {activate: pink-1, card: riding-the-draft, path: 24a 25a 26a 27a, through: 30a}
  - {activate: red-3, card: staying-with-the-pack, path: 31a 32a 33a}
  - {activate: blue-2, card: staying-with-the-pack, path: 30b 31b 32b}
  - {activate: black-1, card: understeer, path: 29a 30b 31b 32b 33b}
  - {activate: green-3}
  - {activate: pink-3, card: staying-with-the-pack, path: 27b 28b 29b}
  - {end-turn: blown-engine, pit: [red-3, blue-2, black-2, black-1, pink-3]}
  - draw:
      red: [charge, clean-air, slingshot]
      blue: [staying-with-the-pack, floor-it, out-in-front]
      black: [oversteer, riding-the-draft, watch-the-gauge]
      green: []
      pink: [working-the-pack, clean-air]
  - {activate: red-1, card: slingshot, path: 19b 20b 21b 22b 23a 24a 25a}
  - {activate: blue-2, card: staying-with-the-pack, path: 23b 24b 25b 26b 27b 28b}
  - {activate: black-3}
  - {activate: green-1}
  - {activate: pink-2}
  - {activate: red-2, card: riding-the-draft, path: 24a 25a 26a 27a}
  - {activate: blue-3, card: floor-it, path: 18a 19a 20a 21a 22a 23a 24a 25a}
  - {activate: black-1, card: watch-the-gauge, path: 22b 23b 24b 25b 26b 27b}
  - {activate: green-2}
  - {activate: pink-3, card: chasing-the-race, path: 15b 16b 17b 18b 19b}
  - {activate: red-3, card: charge, path: 20c 21c 22c 23b 24b 25b 26b}
  - {activate: blue-1, card: out-in-front, path: 29a 30b 31b 32b 33b, through: 30a}
  - {activate: black-2, card: riding-the-draft, path: 22b 23b 24b 25b}
  - {activate: green-3}
  - {activate: pink-1, card: working-the-pack, path: 26a 27a 28a 29a}
  - {end-turn: debris-caution, pit: [blue-1, blue-3]}
  - draw:
      red: [dirty-air, watch-the-gauge, riding-the-draft]
      blue: [staying-with-the-pack, top-gear, inside-line]
      black: [charge, charge]
      green: []
      pink: [teamwork, riding-the-draft]
  - {activate: red-3, card: watch-the-gauge, path: 32a 33a 34a 35a 36a 1a}
  - {activate: blue-1, card: inside-line, path: 36a 1a 2a 3a 4a 5a 6a}
  - {activate: black-3}
  - {activate: green-1}
  - {activate: pink-2}
  - {activate: red-1, card: riding-the-draft, path: 11a 12b 13b 14b}
  - {activate: blue-2, card: rubbin-is-racin, path: 13a 14a 14b 14c 15c 16c 17c}
  - {activate: black-1, card: charge, path: 31c 32c 33c 34c 35c 36c 1c}
  - {activate: green-2}
  - activate: pink-1
    card: teamwork
    path: 33b 34b 35b 36b
    then: {car: pink-3, path: 31b 32b 33b, through: 29a}
  - {activate: red-2, card: dirty-air, path: 2b 3b 4b 5a 6a 7a}
  - {activate: blue-3, card: staying-with-the-pack, path: 30c 31c 32c 33c 34c 35c}
  - {activate: black-2, card: charge, path: 12a 13a 14a 15a 16a 17a 18a}
  - {activate: green-3}
  - {activate: pink-3, card: riding-the-draft, path: 34b 35b 36b 1b}
  - {end-turn: marbles, pit: [black-2], discard: {blue: [top-gear]}}
  - draw:
      blue: [slingshot, dirty-air, watch-the-gauge, teamwork]
      black: [making-a-move, outside-line]
      green: []
      pink: [chasing-the-race, clean-air]
      red: [fast-pace, floor-it, top-gear]
  - {activate: blue-1, card: teamwork, path: 11a 12a 13a 14a, then: {car: blue-3, path: 36c 1c 2c}}
  - {activate: black-3}
  - {activate: green-1}
  - {activate: pink-2}
  - {activate: red-2, card: fast-pace, path: 8a 9a 10a 11a 12b 13b 14b 15b}
  - {activate: blue-2, card: slingshot, path: 18b 19b 20b 21b 22b 23b 24b}
  - {activate: black-2, card: outside-line, path: 13a 13b 14b}
  - {activate: green-2}
  - {activate: pink-1, card: chasing-the-race, path: 3b 4b 5b 6b 7b}
  - {activate: red-3, card: floor-it, path: 17b 18b 19b 20b 21b 22b 23a 24a}
  - {activate: blue-3, card: watch-the-gauge, path: 3c 4c 5b 6b 7b 8b}
  - {activate: black-1, card: making-a-move, path: 9a 10a 11a 12b 13b 13c}
  - {activate: green-3}
  - {activate: pink-3, card: chasing-the-race, path: 11b 12c 13c 14c 15c}
  - {activate: red-1, card: top-gear, path: 24b 25b 25a 26a}
  - {end-turn: fuel-miscalculation, bar-cards: [31], pit: [blue-3, black-1, pink-1]}
  - draw:
      red: [fast-pace, understeer, riding-the-draft]
      blue: [dirty-air, teamwork, follow-the-leader]
      black: [understeer, outside-line]
      green: []
      pink: [floor-it, out-in-front]
  - {activate: red-2, card: fast-pace, path: 16b 17b 18b 19b 20b 21b 22b 23a}
  - {activate: blue-1, card: teamwork, path: 15a 16a 17a 18a, then: {car: blue-2, path: 27b 28b 29b}}
  - {activate: black-3}
  - {activate: green-1}
  - {activate: pink-2}
  - {activate: red-3, card: riding-the-draft, path: 25a}
  - {activate: blue-3, card: follow-the-leader, path: 8a 9a 10a 11a}
  - {activate: black-2, card: outside-line, path: 15b 16b 17b 18b 19b 20b 21b}
  - {activate: green-2}
  - {activate: pink-3, card: floor-it, path: 16c 17c 18c 19c 20c 21c 22c 23b}
  - {activate: red-1, card: understeer, path: 27a 28a}
  - {activate: blue-2, card: dirty-air, path: 30c 31c 32c}
  - {activate: black-1, card: understeer, path: 12a 13a}
  - {activate: green-3}
  - {activate: pink-1, card: out-in-front, path: 11a 12a}
  - {end-turn: blown-transmission, pit: [red-3, red-2, blue-2, black-2, pink-3]}
  - draw:
      black: [charge, rubbin-is-racin]
      green: []
      pink: [chasing-the-race, watch-the-gauge]
      red: [rubbin-is-racin, oversteer, out-in-front]
      blue: [charge, fast-pace, fast-pace]
  - {activate: black-3}
  - {activate: green-1}
  - {activate: pink-2}
  - {activate: red-1}
  - {activate: blue-2, card: fast-pace, path: 27a 28a 29a 30a 31a 32a 33a 34a}
  - {activate: black-1, card: charge, path: 1a}
  - {activate: green-2}
  - {activate: pink-1, card: watch-the-gauge, path: 28b 29b 30b 31b 32b 33b}
  - {activate: red-2, card: out-in-front, path: 26a 27a 28a 29a 30a 31a 32a}
  - {activate: blue-3, card: fast-pace, path: 36a 1a}
  - {activate: black-2, card: oversteer, path: 32a 33a 34a 35a 36a}
  - {activate: green-3}
  - {activate: pink-3, card: chasing-the-race, path: 32b 33b 34b 35b 36b}
  - {activate: red-3}
  - {activate: blue-1}
  - {end-turn: none}
seats: [red, blue, black, green, pink]
hands:
  red: []
  blue: []
  black: []
  green: []
  pink: []
discards: []
event-deck:
  - blown-engine
  - blown-tire
  - blown-tire
  - blown-transmission
  - brush-the-wall
  - collision
  - debris-caution
  - debris-caution
  - debris-caution
  - engine-damage
  - front-end-damage
  - fuel-miscalculation
  - gear-box-damage
  - its-getting-worse
  - loose
  - loose
  - marbles
  - marbles
  - overcast
  - pileup
  - rain
  - rain
  - spinout
  - sun-on-the-track
  - tight
  - tight
expect:
  cars:
    red-1: {status: retired, place: 10, points: 36}
    red-2: {status: finished, place: 4, points: 41}
    red-3: {status: finished, place: 7, points: 37}
    blue-1: {status: finished, place: 5, points: 40}
    blue-2: {status: finished, place: 3, points: 42}
    blue-3: {status: finished, place: 2, points: 43}
    black-1: {status: finished, place: 1, points: 47}
    black-2: {status: finished, place: 8, points: 37}
    black-3: {status: retired, place: 11, points: 33}
    green-1: {status: retired, place: 12, points: 33}
    green-2: {status: retired, place: 15, points: 29}
    green-3: {status: retired, place: 14, points: 30}
    pink-1: {status: finished, place: 6, points: 38}
    pink-2: {status: retired, place: 13, points: 31}
    pink-3: {status: finished, place: 9, points: 35}
  scores: {red: 114, blue: 125, black: 117, green: 92, pink: 104}
  winner: blue
