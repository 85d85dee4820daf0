"""A game that is only added to the list of games gets circuits and boards from a two-line track.py."""

import sys

import pytest

from generator.art.theme import Look
from generator.board.board import board
from generator.drawing.svg import to_svg
from generator.games import GAMES
from generator.loading.circuits import load_circuit
from generator.model.game import Game
from generator.model.problems import InputError
from generator.printing.options import Printer
from generator.printing.tiles.pieces import general_set_pages
from generator.track.checks import faults

KIND = """
from generator.games.kind import GameKind
from generator.model.game import Game
from generator.model.scenario import Scenario
KIND = GameKind(package=__name__, content=Game, scenario=Scenario)
"""
TRACK = """
from generator.track.style import TrackStyle
TRACK = TrackStyle(title="Soapbox", row="pace", keys=("water",), grid_places=4)
"""
CIRCUIT = """name: Duck Pond
game: soapbox
sections: [{straight: 4, %s: all}, {right: 180, rows: 6}, straight: 8, {right: 180, rows: 6}, straight: 4]
"""


@pytest.fixture
def circuit_file(tmp_path, monkeypatch):
    (tmp_path / "soapbox").mkdir()
    (tmp_path / "soapbox/__init__.py").write_text(KIND)
    (tmp_path / "soapbox/track.py").write_text(TRACK)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(GAMES, "soapbox", "soapbox")
    (tmp_path / "pond.yaml").write_text(CIRCUIT % "water")
    yield tmp_path / "pond.yaml"
    for name in ("soapbox", "soapbox.track"):
        sys.modules.pop(name, None)


@pytest.mark.slow
def test_it_has_a_sound_circuit_a_board_and_a_general_set(circuit_file):
    plan, circuit = load_circuit(circuit_file)
    assert (circuit.grid, faults(plan, circuit)) == (("28a", "28c", "27a", "27c"), [])
    words = dict.fromkeys(("title", "tagline", "credit", "published_as"), "Soapbox")
    circuits = dict.fromkeys(("practice_circuit", "kit_circuit"), "pond")
    game = Game(format=1, id="soapbox", fewest_players=2, most_players=4, **words, **circuits)
    svg = to_svg(board(game, plan, circuit, Look()))
    assert all(text in svg for text in ("DUCK POND", "28 PACES", "START / FINISH", "Water"))
    assert general_set_pages(game, Printer(), Look())


def test_it_is_held_to_its_own_keys(circuit_file):
    circuit_file.write_text(CIRCUIT % "closed")
    with pytest.raises(InputError, match="Soapbox has no 'closed'; remove it, or make the game world-super"):
        load_circuit(circuit_file)


def test_a_game_that_is_not_listed_is_refused_with_its_line(circuit_file):
    circuit_file.write_text(circuit_file.read_text().replace("soapbox", "sleds"))
    with pytest.raises(InputError, match=r"pond\.yaml:2: .*unknown game 'sleds'"):
        load_circuit(circuit_file)
