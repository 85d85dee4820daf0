"""A variant that has less than the shipped content."""

import re
import shutil

import pytest

from generator.jobs.checking import check_content
from generator.jobs.content import load_content, load_game
from tests.editing import edit


@pytest.fixture
def without_top_gear(content_copy):
    shutil.rmtree(content_copy / "world-supercars")
    edit(
        content_copy / "thunder-alley" / "cards.yaml",
        "id: top-gear\n    name: Top Gear",
        "id: overdrive\n    name: Overdrive",
    )
    return content_copy


@pytest.mark.slow
def test_examples_of_a_removed_card_are_reported_but_do_not_stop_a_print(
    without_top_gear, pitboard, tmp_path
):
    own = ("--content", without_top_gear, "--out", tmp_path / "out")
    stopped = pitboard("check", *own[:2])
    assert stopped.exit_code == 2
    assert re.search(r"basics.yaml:\d+: card: unknown card 'top-gear'", stopped.stderr)
    assert "no scenario's trace cites" not in stopped.stderr
    assert pitboard("print", "thunder-alley", "--only", "Overdrive", *own).exit_code == 0


def test_a_text_loses_only_the_example_that_was_set_aside(without_top_gear, content):
    game, shipped = load_game("thunder-alley", without_top_gear), content.game("thunder-alley")
    lost = {
        name
        for name, scenario in shipped.scenarios.items()
        if any(step.card == "top-gear" for step in scenario.steps)
    }
    assert lost
    assert not lost & set(game.scenarios)
    for before, now in zip(shipped.faq, game.faq, strict=True):
        assert now.example == (before.example if before.example in (None, *game.scenarios) else "")


@pytest.mark.slow
def test_a_misspelt_example_is_named(content_copy, pitboard):
    edit(content_copy / "thunder-alley" / "faq.yaml", "example: spend-all", "example: spend-al")
    result = pitboard("check", "--content", content_copy)
    assert result.exit_code == 2
    assert re.search(r"faq.yaml:\d+: example: .*'spend-al'; did you mean 'spend-all'\?", result.stderr)


@pytest.mark.slow
def test_one_game_with_no_scenarios_builds_anyway(content_copy, pitboard, tmp_path):
    shutil.rmtree(content_copy / "thunder-alley")
    shutil.rmtree(content_copy / "world-supercars" / "scenarios")
    for name in ("meridian-park", "porto-lanterna", "scissor-creek", "practice-eight"):
        (content_copy / "world-supercars" / "circuits" / f"{name}.yaml").unlink()

    result = pitboard("build", "--anyway", "--content", content_copy, "--out", tmp_path / "out")

    assert result.exit_code == 0
    (said,) = result.stderr.splitlines()
    assert "World Supercars has no scenarios" in said
    assert "[4/4]" in result.stdout
    assert [path.name for path in (tmp_path / "out" / "print").iterdir()] == ["world-supercars"]
    faq = (tmp_path / "out" / "site" / "world-supercars" / "faq.html").read_text(encoding="utf-8")
    assert 'class="question' in faq
    assert "<figure" not in faq


def test_a_build_shows_a_screenful_of_what_it_leaves_out(content_copy):
    shutil.rmtree(content_copy / "world-supercars")
    edit(content_copy / "thunder-alley" / "teams.yaml", "id: red", "id: scarlet")
    edit(content_copy / "thunder-alley" / "teams.yaml", "[red", "[scarlet")
    report = check_content(load_content(content_copy))
    every, some = list(report.lines()), report.first_lines()
    assert report.passed
    assert some[:60] == every[:60]
    assert f"and {len(every) - 60} more lines" in some[60]
