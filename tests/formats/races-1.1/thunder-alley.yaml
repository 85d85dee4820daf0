format: 1
title: Simulated race 1 of seed 1
game: thunder-alley
circuit: practice-oval
cars:
  red-1: {}
  red-2: {}
  red-3: {}
  red-4: {}
  red-5: {}
  red-6: {}
  purple-1: {}
  purple-2: {}
  purple-3: {}
  purple-4: {}
  purple-5: {}
  purple-6: {}
steps:
  - bar-cards: [74]
    grid: [red-1, purple-1, purple-2, red-2, red-3, purple-3, purple-4, red-4, red-5, purple-5]
  - draw:
      red: [floor-it, watch-the-gauge, set-the-pace, top-gear, riding-the-draft, rubbin-is-racin, oversteer]
      purple:
        - chasing-the-race
        - outside-line
        - out-in-front
        - riding-the-draft
        - inside-line
        - watch-the-gauge
        - slingshot
  - {activate: red-4, card: watch-the-gauge, path: 46b 47b 48b 1b 2b 3b, through: 44a}
  - {activate: purple-1, card: inside-line, path: 7b 8b 9b 10b 11b 12b 13a}
  - {activate: red-5, card: oversteer, path: 10b 11b 12b 13b 14b}
  - {activate: purple-2, card: outside-line, path: 48a 1a 2a 3a 4a 5a 6a}
  - {activate: red-2, card: rubbin-is-racin, path: 17a 18a 18b 19b 20b 21c}
  - {activate: purple-4, card: watch-the-gauge, path: 5a 6a 7a 8a 9a 10a}
  - {activate: red-1, card: riding-the-draft, path: 14a 15a 16a 17a, through: 12b}
  - {activate: purple-6, card: slingshot, path: 9b 10b 11b 12b 13a 14a 15a}
  - {activate: red-3, card: floor-it, path: 11b 12b 13b 14b 14a 15a}
  - {activate: purple-3, card: out-in-front, path: 17b 18b 19b 20b 21b 22b 23b}
  - {activate: red-6, card: top-gear, path: 43a 44a 45b 46b 47b 48b 1b 2b}
  - {activate: purple-5, card: riding-the-draft, path: 45b 46b 47b 48b}
  - {end-turn: collision, bar-cards: [31], choose: [purple-3], pit: [red-4, purple-3]}
  - draw:
      red: [understeer, fast-pace, riding-the-draft, top-gear, fast-pace, oversteer]
      purple: [dirty-air, oversteer, clean-air, working-the-pack, riding-the-draft, watch-the-gauge]
  - {activate: red-4, card: fast-pace, path: 19b 20b 21b 22b 23b 24b 25b 26b}
  - {activate: purple-1, card: watch-the-gauge, path: 23a 24a 25a 26a 27a 28a}
  - {activate: red-3, card: fast-pace, path: 30b 31b 32b 33b 34b 35b 36b 37a}
  - {activate: purple-2, card: chasing-the-race, path: 27a 28a 29a 30a 31a}
  - {activate: red-5, card: set-the-pace, path: 40a 41a 42a 43a 44a 45b 46b 47b}
  - {activate: purple-3, card: oversteer, path: 30a 31a 32a 33a 34a}
  - {activate: red-1, card: riding-the-draft, path: 47b 48b 1b 2b}
  - {activate: purple-6, card: riding-the-draft, path: 38a 39a 40a 41a, through: 36a}
  - {activate: red-6, card: oversteer, path: 40a 41a 42a 43a 44a, through: 45b}
  - {activate: purple-4, card: dirty-air, path: 29b 30b 31b 32b 33b 34b}
  - {activate: red-2, card: understeer, path: 1b 2b 3b 4b 5b}
  - {activate: purple-5, card: clean-air, path: 28b 29b 30b 31b, jump: 33c}
  - end-turn: front-end-damage
    bar-cards: [11]
    choose: [purple-6]
    pit: [red-5, red-3, red-6, red-4, purple-1, purple-6, purple-2, purple-3, purple-4]
  - draw:
      purple: [working-the-pack, top-gear, set-the-pace, floor-it, watch-the-gauge, slingshot]
      red: [making-a-move, dirty-air, charge, clean-air, making-a-move, rubbin-is-racin]
  - {activate: purple-5, card: slingshot, path: 9a 10a 11b 12b 13a 14a 15a}
  - {activate: red-1, card: making-a-move, path: 8c 9c 10c 11c 12c 13b}
  - {activate: purple-3, card: watch-the-gauge, path: 10c 11c 12c 13b 14b 15b}
  - {activate: red-6, card: rubbin-is-racin, path: 12b 13a 14a 15a}
  - {activate: purple-1, card: set-the-pace, path: 18b 19b 19a, through: 21c}
  - {activate: red-2, card: making-a-move, path: 18a 19a, through: 21a}
  - {activate: purple-4, card: working-the-pack, path: 11a 12a 13a 14a}
  - {activate: red-5, card: charge, path: 21b 22b 23b 24b 25b 26b 27b}
  - {activate: purple-2, card: working-the-pack, path: 20b 21b 22b 23b}
  - {activate: red-3, card: dirty-air, path: 18b 19b 20b 21b 22b}
  - {activate: purple-6, card: floor-it, path: 18a 18b 19b 20b 21b 21a 22a}
  - {activate: red-4, card: clean-air, path: 17b 17a}
  - {end-turn: brush-the-wall, bar-cards: [57], pit: [purple-3, red-5, red-3, red-1, red-2]}
  - draw:
      purple: [out-in-front, fast-pace, outside-line, teamwork, teamwork, chasing-the-race]
      red: [riding-the-draft, staying-with-the-pack, dirty-air, out-in-front, floor-it, slingshot]
  - {activate: purple-4, card: fast-pace, path: 25a 26a 27a 28a 29a 30a 31a 32a}
  - {activate: red-1, card: staying-with-the-pack, path: 24b 25b 26b 27b 28b 29b}
  - {activate: purple-6, card: outside-line, path: 36a 37a 38a 39a 40a 41a 42a}
  - {activate: red-4, card: slingshot, path: 32a 33a 34a 35a 36a 37a 38a}
  - activate: purple-5
    card: teamwork
    path: 42a 43a 44a 45b
    through: 36b
    then: {car: purple-3, path: 23b 24b 25b}
  - {activate: red-6, card: out-in-front, path: 45a 46a 47a 48a 1a 2a 3a}
  - {activate: purple-2, card: out-in-front, path: 34b 35b 36b 37a 38a 39a 40a}
  - {activate: red-5, card: riding-the-draft, path: 1a 2a 3a 4a}
  - {activate: purple-1, card: teamwork, path: 40a 41a 42a 43a, then: {car: purple-3, path: 26b 27b 28b}}
  - {activate: red-3, card: dirty-air, path: 24a 25a 26a 27a 28a 29a}
  - {activate: purple-3, card: top-gear, path: 29b 30b 31b 32b 33b 34b 35b 36b}
  - {activate: red-2, card: top-gear, path: 23a 24a 25a 26a 27a 28a 28b 29b}
  - {end-turn: sun-on-the-track, choose: [purple-4, red-5], pit: [purple-6, red-4]}
  - draw:
      red: [staying-with-the-pack, understeer, teamwork, working-the-pack, dirty-air, charge]
      purple:
        - staying-with-the-pack
        - staying-with-the-pack
        - staying-with-the-pack
        - charge
        - clean-air
        - watch-the-gauge
  - {activate: red-3, card: teamwork, path: 30a 31a 32a 33a, then: {car: red-2, path: 30b 31b 32b}}
  - {activate: purple-5, card: watch-the-gauge, path: 46b 47b 48b 1b 2b 3b, through: 44a}
  - {activate: red-4, card: floor-it, path: 48a 1a 2a 3a}
  - {activate: purple-1, card: staying-with-the-pack, path: 2b 3b 4b 5b 6b 7b}
  - {activate: red-5, card: charge, path: 5a 5b 5c 6c 7c 8c 9c}
  - {activate: purple-2, card: chasing-the-race, path: 9b 10b 11b 12b 13b}
  - {activate: red-1, card: staying-with-the-pack, path: 37a 38a 39a 40a 41a 42a}
  - {activate: purple-6, card: charge, path: 41a 41b 42b}
  - {activate: red-2, card: dirty-air, path: 32c 33c 34c 35c 36c 37b}
  - {activate: purple-4, card: staying-with-the-pack, path: 7a 8a 9a 10a 11a 12a}
  - {activate: red-6, card: working-the-pack, path: 14a 15a 16a 17a}
  - {activate: purple-3, card: staying-with-the-pack, path: 37b 38b 39b}
  - {end-turn: tight, pit: [red-5, red-1, purple-4, purple-3]}
  - draw:
      red: [follow-the-leader, slingshot, rubbin-is-racin, follow-the-leader, oversteer, chasing-the-race]
      purple: [watch-the-gauge, understeer, understeer, inside-line, making-a-move, watch-the-gauge]
  - {activate: red-1, card: follow-the-leader, path: 37a 38a 39a 40a}
  - {activate: purple-2, card: inside-line, path: 14b 15b 16b 17b 18b 19b 20b, through: 12b 21b}
  - {activate: red-5, card: follow-the-leader, path: 4a 5a 6a 7a}
  - {activate: purple-1, card: watch-the-gauge, path: 20b 21b 22b 23b 24b 25b}
  - {activate: red-4, card: slingshot, path: 4b 5b 6b 7b 8b 9b 10b}
  - {activate: purple-5, card: making-a-move, path: 28b 29b 30b 31b 32b 33b}
  - {activate: red-2, card: rubbin-is-racin, path: 41b 42b 43b 44b, through: 45b}
  - {activate: purple-6, card: clean-air, path: 46b 47b 48b 1b, jump: 6c}
  - {activate: red-6, card: chasing-the-race, path: 18a 19a 20a 21a 22a}
  - {activate: purple-4, card: watch-the-gauge, path: 7a}
  - {activate: red-3, card: oversteer, path: 34a 35a 36a 37a 38a}
  - {activate: purple-3, card: understeer, path: 34a 35a}
  - {end-turn: its-getting-worse, bar-cards: [23], pit: [red-6, red-4, purple-5, purple-2, purple-1]}
  - draw:
      purple: [charge, chasing-the-race, set-the-pace, making-a-move, watch-the-gauge, teamwork]
      red: [oversteer, oversteer, oversteer, watch-the-gauge, charge, watch-the-gauge]
  - {activate: purple-6, card: teamwork, path: 7c 8c 9c 10c, then: {car: purple-3, path: 36a 37a 38a}}
  - {activate: red-1, card: watch-the-gauge, path: 41a 42a 43a 44a 45b 46b}
  - {activate: purple-1, card: set-the-pace, path: 26a 27a 28a 29a}
  - {activate: red-2, card: watch-the-gauge, path: 45b 46b 47b 48b 1b 2b}
  - {activate: purple-4, card: charge, path: 8a 9a 10a 11a 12a 13a 14a}
  - {activate: red-5, card: charge, path: 8b 9b 10b 11b 12b 13b 14b}
  - {activate: purple-2, card: understeer, path: 27a 28a}
  - {activate: red-6, card: oversteer, path: 17a 18a}
  - {activate: purple-5, card: chasing-the-race, path: 28a}
  - {activate: red-4, card: understeer, path: 5a 6a}
  - {activate: purple-3, card: watch-the-gauge, path: 45b 46b 47b}
  - {activate: red-3, card: oversteer, path: 4b 5b}
  - {end-turn: rain, pit: [purple-3, red-3, red-2]}
  - draw:
      purple: [watch-the-gauge, floor-it, fast-pace, clean-air, oversteer, riding-the-draft]
      red:
        - staying-with-the-pack
        - follow-the-leader
        - riding-the-draft
        - working-the-pack
        - watch-the-gauge
        - inside-line
  - {activate: purple-5, card: fast-pace, path: 29a 30a 31a 32a 33a 34a 35a 36a}
  - {activate: red-2, card: follow-the-leader, path: 45a 46a 47a 48a}
  - {activate: purple-1, card: making-a-move, path: 38a 39a 40a 41a 42a 43a, through: 36a}
  - {activate: red-1, card: inside-line, path: 7b 8b 9b 10b 11b 12b 13a}
  - {activate: purple-3, card: floor-it, path: 42a 42b}
  - {activate: red-6, card: staying-with-the-pack, path: 19a 20a 21a 22a 23a 24a}
  - {activate: purple-2, card: watch-the-gauge, path: 29b 30b 31b 32b 33b 34b}
  - {activate: red-4, card: watch-the-gauge, path: 7a 8a 9a 10a 11a 12a}
  - {activate: purple-6, card: riding-the-draft, path: 11c 12c 13b 14b}
  - {activate: red-5, card: working-the-pack, path: 16b 17b 18b 19b}
  - {activate: purple-4, card: clean-air, path: 15a 16a 17a 18a}
  - {activate: red-3, card: oversteer, path: 48a}
  - {end-turn: rain}
seats: [red, purple]
hands:
  red: []
  purple: []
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
    red-1: {status: finished, place: 8, points: 36}
    red-2: {status: finished, place: 11, points: 34}
    red-3: {status: finished, place: 10, points: 34}
    red-4: {status: finished, place: 9, points: 35}
    red-5: {status: finished, place: 5, points: 40}
    red-6: {status: finished, place: 4, points: 41}
    purple-1: {status: finished, place: 1, points: 48}
    purple-2: {status: finished, place: 3, points: 41}
    purple-3: {status: finished, place: 12, points: 33}
    purple-4: {status: finished, place: 6, points: 38}
    purple-5: {status: finished, place: 2, points: 43}
    purple-6: {status: finished, place: 7, points: 38}
  scores: {red: 220, purple: 241}
  winner: purple
