format: 2
title: World Supercars
tagline: No dice. Pick your speed, find your line, and make your tyres last.
credit: >-
  World Supercars is known from one page of rules by an unknown author. This edition is unofficial. Its
  wording, cars, circuits and art are our own, as are the house rules that fill the page's gaps.
published-as: original rules page
fewest-players: 2
most-players: 8
practice-circuit: practice-circuit
kit-circuit: glen-drizzle

costs:
  corner-tyres: 1
  slipstream: 1
  pit-speed: 100
  water-change: 20
  water-brakes: 2
  spray-loss: 20
  ram-loss: 40
  ram-tyres: 1

# House rules for a season: the points by place, what a stand-in costs, and how many results do not count.
points: [10, 8, 6, 5, 4, 3, 2, 1]
stand-in: 2
drop-worst: 0
