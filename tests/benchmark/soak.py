"""Races across circuits, player counts and options: python -m tests.benchmark.soak GAME [RACES] [--rivals]

A crash, a race that does not end, or a kept race that does not replay stops it with an error.
"""

from argparse import ArgumentParser
from collections import Counter
from itertools import cycle
from random import Random
from typing import get_args

from generator.jobs.content import load_game
from generator.racing.engine.setup import Setup
from generator.racing.examples.runner import run
from generator.racing.model.scenario import Level
from generator.racing.simulation.series import Series

RUN = 50
REPLAY_EVERY = 10
CONTACT = ("stock-car", "dodgems")


def setups(game, count, with_rivals):
    """In runs on one circuit with one mix of options, since the bots study each before they race on it."""
    chance, circuits = Random(1), cycle(game.circuits.values())
    for number in range(count):
        if number % RUN == 0:
            circuit = next(circuits)
            options = {option.id for option in game.options if chance.random() < 0.4}
            options -= {chance.choice(CONTACT)} if options.issuperset(CONTACT) else set()
            options -= set() if circuit.second_grid else {"staggered-start"}
        field = chance.randint(game.fewest_players, game.most_players)
        rivals = chance.randint(1, field - 1) if with_rivals else 0
        level = chance.choice(get_args(Level)) if with_rivals else "normal"
        yield Setup(
            circuit=circuit.id,
            players=field - rivals,
            rivals=rivals,
            level=level,
            options=tuple(sorted(options)),
        )


parser = ArgumentParser()
parser.add_argument("game")
parser.add_argument("races", nargs="?", type=int, default=2000)
parser.add_argument("--rivals", action="store_true", help="give some seats of every race to rivals")
asked = parser.parse_args()
game, races, longest, peaks = load_game(asked.game), asked.races, 0, Counter()
for number, setup in enumerate(setups(game, races, asked.rivals)):
    try:
        record = Series(game, setup, seed=1).race(number, keep=number % REPLAY_EVERY == 0)
        assert record.scenario is None or run(game, record.scenario).holds, "it does not replay"
    except Exception as error:
        error.add_note(f"in race {number}: {setup}")
        raise
    longest, peaks = max(longest, record.turns), peaks | Counter(record.peak_markers)
print(f"{races} races ended, the longest after {longest} turns. Most markers in use: {dict(peaks)}")
