"""How often a bot beats three rivals: python -m tests.benchmark.levels GAME [CIRCUIT...]

It exits 1 if a level misses its aim, is too like the next, or drags a Thunder Alley race out.
"""

from argparse import ArgumentParser
from itertools import pairwise
from statistics import mean

from generator.race import load_racing_game
from generator.racing.engine.setup import Setup
from generator.racing.loading.circuits import choose_circuit
from generator.racing.simulation.series import Series

AIMS = {"easy": 0.7, "normal": 0.5, "hard": 0.3}
NEAR, APART, LONGEST = 0.15, 0.08, 1.25

parser = ArgumentParser()
parser.add_argument("game")
parser.add_argument("circuits", nargs="*", help="ids or files; by default, the game's own")
parser.add_argument("--races", type=int, default=200)
parser.add_argument("--seed", type=int, default=7)
parser.add_argument("--cores", type=int)
asked = parser.parse_args()
game, missed = load_racing_game(asked.game), False


def raced(races, **setup):
    records = list(Series(game, Setup(**setup), asked.seed).races(races, asked.cores))
    return mean(record.player_won for record in records), mean(record.turns for record in records)


for name in asked.circuits or list(game.circuits):
    game, circuit = choose_circuit(game, name)
    wins, turns = zip(
        *(raced(asked.races, circuit=circuit, players=1, rivals=3, level=each) for each in AIMS), strict=True
    )
    cells = [f"`{circuit}`", *(f"{share:.2f}" for share in wins)]
    kept = all(round(abs(share - aim), 6) <= NEAR for share, aim in zip(wins, AIMS.values(), strict=True))
    kept &= all(round(easier - harder, 6) >= APART for easier, harder in pairwise(wins))
    if game.has_teams:
        _, usual = raced(asked.races // 4 + 1, circuit=circuit, players=4)
        cells += [f"{turns[0]:.1f}", f"{usual:.1f}"]
        kept &= max(turns) <= LONGEST * usual
    print("|", " | ".join(cells), "|", *([] if kept else ["missed"]), flush=True)
    missed |= not kept
raise SystemExit(missed)
