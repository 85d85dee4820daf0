"""The lean and solo paper states the rules that races need, with a variant's own figures and rules."""

import zipfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from generator.components.edition import Edition
from generator.jobs.checking import check_content
from generator.jobs.content import load_content
from generator.loading.fixed_words import link_words
from generator.model.markup import TAG
from generator.printing.kit import kit_pages, sheet_count
from generator.printing.settings import LEAN
from generator.racing.engine.setup import Setup
from generator.racing.examples.runner import run
from tests.editing import edit
from tests.printing.measuring import texts

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore::UserWarning")]

SHEETS = {"thunder-alley": 22, "world-supercars": 15}
RACES = 8
FOUR, SOLO = {"players": 4}, {"players": 1, "rivals": 3}


def lean_kit(game, paper="a4", **edition):
    settings = replace(LEAN, paper=paper)
    return game.kind.kit(game, settings.printer, settings.look, Edition(lean=True, **edition))


def letters(text):
    return "".join(each for each in text.lower() if each.isalnum())


def paper_of(game, **edition):
    """The letters of a lean kit, which no line break or icon changes."""
    kit = lean_kit(game, **edition).like(board="")
    return letters(" ".join(texts(kit.pdf("lean", kit_pages(kit)))))


def is_on(paper, game, text):
    """Whole, or in two parts, since a column may end inside it."""
    plain = TAG.sub(lambda tag: link_words(game, tag[2], tag[4]) if tag[2] else "", text)
    words = [letters(word) for word in plain.split() if letters(word)]
    cuts = (("".join(words[:cut]), "".join(words[cut:])) for cut in range(len(words)))
    return any(first in paper and rest in paper for first, rest in cuts)


@pytest.fixture
def variant(tmp_path):
    def checked(game_id, text):
        (tmp_path / game_id).mkdir()
        (tmp_path / game_id / "game.yaml").write_text(f"format: 1\nextends: {game_id}\n{text}", "utf-8")
        return checked_game(tmp_path, game_id)

    return checked


def checked_game(folder, game_id):
    return next(game for game in check_content(load_content(folder)).content.games if game.id == game_id)


@pytest.mark.parametrize("seats", [FOUR, SOLO], ids=["lean", "solo"])
@pytest.mark.parametrize("name", SHEETS)
def test_each_rule_that_one_race_in_four_cites_is_on_the_paper(content, name, seats):
    game, cited = content.game(name), Counter()
    circuits = [each for each in game.circuits if not each.startswith("practice")]
    for seed in range(RACES):
        race = game.kind.simulate(
            game, Setup(circuit=circuits[seed % len(circuits)], **seats), seed, keep=True
        )
        cited.update({frame.rule for frame in run(game, race.scenario).frames})
    common = [game.rules[rule] for rule, races in cited.items() if races >= RACES / 4]
    cards = [*getattr(game, "cards", ()), *getattr(game, "events", ())]
    paper = paper_of(game, **seats)

    def is_stated(rule):
        if rule.short:
            return all(is_on(paper, game, point) for point in rule.short.split("\n- "))
        return any(rule.id in card.rules and card.text and is_on(paper, game, card.text) for card in cards)

    assert len(common) > 25
    assert [rule.id for rule in common if not is_stated(rule)] == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("seats", [FOUR, SOLO], ids=["lean", "solo"])
@pytest.mark.parametrize("name", SHEETS)
def test_a_lean_kit_keeps_to_its_sheets(content, name, seats, paper):
    assert sheet_count(lean_kit(content.game(name), paper, **seats)) <= SHEETS[name]


@pytest.mark.parametrize("rivals", [1, 3])
def test_a_solo_kit_has_markers_for_long_races_and_says_that_they_are_no_limit(content, rivals):
    game = content.game("thunder-alley")
    markers = next(part for part in lean_kit(game, players=1, rivals=rivals).parts if part.id == "markers")
    printed = {each.subject: each.copies for each in markers.components}
    for seed in range(12):
        setup = Setup(circuit="tinpot-bullring", players=1, rivals=rivals, level="easy")
        peak = game.kind.simulate(game, setup, seed).peak_markers
        assert all(0 < peak[each] <= printed[each] for each in ("turn-leader", "bonus-point")), seed
    assert "the supply is no limit" in game.quick_start[0].text


def test_a_variants_paper_has_its_own_figures_and_kinds(variant):
    game = variant("thunder-alley", "cars-per-team: {6: 2, 7: 2}\nwear: [{id: engine, kind: temporary}]\n")
    paper = paper_of(game, players=7)
    assert letters("3 cars for 5, or 2 cars for 6 or 7") in paper
    assert letters("Fuel and Engine. A pit stop clears") in paper
    assert letters("Serious Body and Transmission. Nothing clears") in paper


def test_a_changed_rule_prints_its_text_or_its_own_short_form_and_a_new_one_is_added(variant):
    game = variant(
        "thunder-alley",
        """rules:
  - {id: bump, text: Nobody may ever nudge.}
  - {id: discard, text: Throw away one card at the very most., short: Drop a single card.}
  - {id: rival-grid, text: Rivals start from the back.}
  - {id: snacks, title: Snacks, text: The winner brings them.}
""",
    )
    paper = paper_of(game, **SOLO)
    assert paper.count(letters("Nobody may ever nudge")) == 2, "in the quick start and on the aid"
    for words in ("Drop a single card", "Rivals start from the back", "The winner brings them"):
        assert letters(words) in paper
    for words in ("spend them against that car", "Throw away one card", "it places car 1 first"):
        assert letters(words) not in paper
    assert "The winner brings them" in game.quick_reference[-1].text


def test_a_variant_may_list_other_rules_under_a_heading(variant):
    game = variant("thunder-alley", "quick-start: [{title: Being lapped, rules: [lapped]}]\n")
    assert next(each.rules for each in game.quick_start if each.title == "Being lapped") == ("lapped",)


def test_a_caption_gives_way_to_a_trace_that_the_variant_changes(variant):
    own = "captions: {first-turn: Off they go.}\n"
    game = variant("world-supercars", "models: [{id: standard, start-speed: 80}]\n" + own)
    assert "first-grid" in game.scenarios
    assert not game.caption_of("first-grid")
    assert game.caption_of("first-turn") == "Off they go."
    assert game.caption_of("change-speed").startswith("Red declares 100 mph again")


def test_print_drops_a_stale_caption_too(variant, tmp_path, pitboard):
    variant("world-supercars", "models: [{id: standard, start-speed: 80}]\n")
    out = tmp_path / ".out"
    pitboard("print", "world-supercars", "--content", tmp_path, "--only", "rulebook", "--out", out)
    words = " ".join(texts(out / "print" / "world-supercars" / "rulebook.pdf"))
    assert "Three cars line up by Start Speed" in words
    assert "both have 60" not in words


def test_a_translation_keeps_its_own_summaries(variant):
    game = variant(
        "thunder-alley",
        """language: de
quick-start: [{title: Moving, text: Fahre los.}]
movements: [{id: solo, text: Ganz allein.}]
labels: {steps: Ein Schritt kostet 1.}
rules: [{id: swap, text: Tausche.}]
""",
    )
    paper = paper_of(game, **FOUR)
    assert letters("Fahre los") in paper
    assert paper.count(letters("Ein Schritt kostet 1")) == 4
    assert paper.count(letters("Solo: Ganz allein") + letters("Draft:")) == 4
    assert not {"Being lapped", "House rules"} & {section.title for section in game.quick_start}


@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_a_copied_folder_keeps_its_own_summaries_and_prints_its_new_rule(tmp_path, release):
    zipfile.ZipFile(Path(__file__).parent / "formats" / f"content-{release}.zip").extractall(tmp_path)
    rule = "      - {id: snacks, title: Snacks, text: The winner brings them., proof: none}\n"
    edit(tmp_path / "thunder-alley" / "rules.yaml", "      - id: teams\n", rule + "      - id: teams\n")
    game = checked_game(tmp_path, "thunder-alley")
    paper = paper_of(game, **FOUR)
    assert letters("The winner brings them") in paper
    assert letters("You run a team of stock cars") in paper
    assert letters("Where lanes split and merge") not in paper
