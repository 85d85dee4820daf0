"""Races across circuits, player counts and options: python -m tests.benchmark.soak GAME [RACES]

A crash, a race that does not end, or a kept race that does not replay stops it with an error.
"""

import sys
from collections import Counter
from itertools import cycle
from random import Random

from generator.engine.runner import run
from generator.engine.setup import Setup
from generator.loading.content import load_game
from generator.simulation.series import Series

RUN = 50
REPLAY_EVERY = 10
CONTACT = ("stock-car", "dodgems")


def setups(game, count):
    """In runs on one circuit with one mix of options, since the bots study each before they race on it."""
    chance, circuits = Random(1), cycle(game.circuits.values())
    for number in range(count):
        if number % RUN == 0:
            circuit = next(circuits)
            options = {option.id for option in game.options if chance.random() < 0.4}
            options -= {chance.choice(CONTACT)} if options.issuperset(CONTACT) else set()
            options -= set() if circuit.second_grid else {"staggered-start"}
        players = chance.randint(game.fewest_players, game.most_players)
        yield Setup(circuit=circuit.id, players=players, options=tuple(sorted(options)))


game = load_game(sys.argv[1])
races, longest, peaks = int(sys.argv[2]) if len(sys.argv) > 2 else 2000, 0, Counter()
for number, setup in enumerate(setups(game, races)):
    try:
        record = Series(game, setup, seed=1).race(number, keep=number % REPLAY_EVERY == 0)
        assert record.scenario is None or run(game, record.scenario).holds, "it does not replay"
    except Exception as error:
        error.add_note(f"in race {number}: {setup}")
        raise
    longest, peaks = max(longest, record.turns), peaks | Counter(record.peak_markers)
print(f"{races} races ended, the longest after {longest} turns. Most markers in use: {dict(peaks)}")
