"""A game that is only added to the list of games is loaded, played, printed and given pages."""

import json
import shutil
from pathlib import Path

import pypdfium2
import pytest

from generator import Race
from generator.games.registry import GAMES
from tests.editing import edit
from tests.third_game.soapbox.kind import SoapboxKind

CONTENT = Path(__file__).with_name("content")


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    monkeypatch.setitem(GAMES, "soapbox", SoapboxKind)


def pdf_text(path):
    return " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)).lower()


def test_its_content_and_scenarios_are_checked(pitboard):
    assert pitboard("check", "--content", CONTENT).stdout == "The scenario holds.\n"


def test_it_is_raced_with_its_own_odds(pitboard, tmp_path):
    race = Race.new("soapbox", players=3, content=CONTENT)
    assert (race.decision.actor, [choice.weight for choice in race.decision.choices]) == ("chance", [3, 1])
    while not race.over:
        race.push(race.decision.choices[0])
    # All roll two paces a go, so whoever starts is first to the last one.
    assert (race.standings[0], race.view("tin").cars[0].at) == ("oak", "28a")
    assert "DUCK POND" in race.svg()
    (tmp_path / "run.yaml").write_text(race.to_yaml())
    assert "oak rolls to 28a." in pitboard("explain", tmp_path / "run.yaml", "--content", CONTENT).stdout


def test_its_bots_race(pitboard):
    result = pitboard("simulate", "soapbox", "--content", CONTENT, "--races", 9, "--cores", 1, "--json")
    assert sum(json.loads(result.stdout)["wins_by_grid_place"].values()) == 9


@pytest.mark.slow
def test_it_gets_a_kit_and_pages(pitboard, tmp_path):
    result = pitboard("build", "--content", CONTENT, "--out", tmp_path)
    assert result.exit_code == 0, result.stderr
    kit = pdf_text(tmp_path / "print" / "soapbox" / "kit.pdf")
    for words in ("gravity does the work", "rosette", "slope card", "duck pond", "28 paces"):
        assert words in kit
    assert pdf_text(tmp_path / "print" / "soapbox" / "general-set.pdf")
    site = tmp_path / "site" / "soapbox"
    assert "oak rolls to 14a." in (site / "examples" / "no-pedals.html").read_text(encoding="utf-8")
    assert "For the winner." in (site / "markers" / "rosette.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("water", "closed", "pond.yaml:3: Soapbox has no 'closed'"),
        ("soapbox", "sleds", "is for sleds, not thunder-alley, world-supercars or soapbox"),
    ],
)
def test_its_circuits_are_held_to_its_own_keys(pitboard, tmp_path, old, new, problem):
    file = Path(shutil.copy(CONTENT / "soapbox" / "circuits" / "duck-pond.yaml", tmp_path))
    edit(file, old, new)
    assert problem in pitboard("circuit", "check", file).stderr
