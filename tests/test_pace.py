"""The rivals' pace: worked out for each circuit, recorded by a race, printed, and overruled by a variant."""

import subprocess
import sys
from dataclasses import replace

import pdfplumber
import pytest

from generator import Race
from generator.race import load_racing_game
from tests.desk.services import Page

ALLEY, SUPERCARS = "thunder-alley", "world-supercars"
LEVELS = ("easy", "normal", "hard")


def variant(folder, game, text):
    (folder / game).mkdir()
    (folder / game / "game.yaml").write_text(f"extends: {game}\n{text}\n")
    return load_racing_game(game, folder)


def pace(game, level="normal", **more):
    return Race.new(game, 1, 1, level=level, **more).scenario().pace


def started(game, level, **changes):
    """The pace at which a saved race goes on."""
    scenario = replace(Race.new(game, 1, 1, level=level).scenario(), **changes)
    return Race.from_scenario(game, scenario).state.pace


def test_circuits_and_levels_differ(content):
    for game in (content.game(ALLEY), content.game(SUPERCARS)):
        paces = {name: tuple(pace(game, level, circuit=name) for level in LEVELS) for name in game.circuits}
        assert all(len(set(each)) == 3 for each in paces.values())
        assert len(set(paces.values())) > 1


def test_a_race_that_records_no_pace_keeps_the_one_that_it_was_raced_at(content):
    alley = [started(content.game(ALLEY), level, pace=None) for level in LEVELS]
    assert [(each.mp, each.run_in) for each in alley] == [(-3, None), (-1, None), (1, None)]
    supercars = [started(content.game(SUPERCARS), level, pace=None) for level in LEVELS]
    assert [(each.lead, each.catch_up) for each in supercars] == [(-1, None), (0, None), (2, None)]


@pytest.mark.parametrize(("game_id", "key", "figure"), [(ALLEY, "pace", "mp"), (SUPERCARS, "lead", "lead")])
def test_a_variants_own_figure_wins_but_not_over_a_recorded_one(content, tmp_path, game_id, key, figure):
    shipped, own = content.game(game_id), variant(tmp_path, game_id, f"rivals: {{{key}: {{hard: 4}}}}")
    flat = type(pace(shipped))(**{figure: 4})
    assert (pace(own, "hard"), started(own, "hard", pace=None)) == (flat, flat)
    assert pace(own, "easy") == pace(shipped, "easy")
    assert started(own, "hard", pace=pace(shipped, "hard")) == pace(shipped, "hard")


def test_a_stored_variant_that_quotes_a_level_keeps_its_figure(tmp_path):
    faq = (
        "faq: [{id: how-slow, question: 'How slow?', answer: 'By [=rivals.pace.easy] MP.', rules: [rivals]}]"
    )
    easy = pace(variant(tmp_path, ALLEY, faq), "easy")
    assert (easy.mp, easy.run_in) == (-3, None)


@pytest.mark.parametrize("game_id", [ALLEY, SUPERCARS])
def test_the_desk_records_the_pace_of_the_level_that_is_picked(content, game_id):
    game = content.game(game_id)
    page, car = Page(game), "red-1" if game.has_teams else "red"
    page.do("open", scenario={"title": "A position", "game": game_id, "cars": {car: "20a"}})
    page.edit("set", None, "Driven by the rival rules", "red", 1)
    normal = page.position["pace"]
    page.edit("set", None, "Level", "Hard", 1)
    assert page.position["pace"] != normal


@pytest.mark.parametrize(
    ("game_id", "bend", "printed"),
    [
        (ALLEY, "{left: 180, rows: 8}", "sector 35"),
        (SUPERCARS, "{left: 180, rows: 8, limits: 100}", "Slipstream anywhere when"),
    ],
)
def test_a_circuit_of_ones_own_has_its_pace_on_its_paper(tmp_path, game_id, bend, printed):
    plan, pdf = tmp_path / "mine.yaml", tmp_path / "mine.pdf"
    sections = f"[{{straight: 14}}, {bend}, {{straight: 22}}, {bend}, {{straight: 8}}]"
    plan.write_text(f"name: Mine\ngame: {game_id}\nsections: {sections}\n")
    subprocess.run([sys.executable, "-m", "generator", "circuit", "draw", plan, "--out", pdf], check=True)
    with pdfplumber.open(pdf) as paper:
        letters = "".join(letter["text"] for letter in paper.chars)
    assert printed.replace(" ", "") in letters.replace(" ", "")
    if game_id == ALLEY:
        assert pace(game_id, circuit=plan).run_in.sector == 35
