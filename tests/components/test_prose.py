"""Inline mark-up."""

import random

from generator.art.inline import inline_icons
from generator.art.theme import INK
from generator.drawing.text import Run
from generator.layout.typesetter import Typesetter
from generator.model.markup import spans
from generator.model.prose import blocks_of, text_of
from tests.making import kit_of

PIECES = [
    "[",
    "]",
    "[tyre]",
    "[TYRE]",
    "[no]",
    "rule:",
    "card:",
    "=",
    "tyre",
    " ",
    "\n",
    "- ",
    "é",
    ".",
    "{{",
]


def said(runs):
    return "".join(run.text if isinstance(run, Run) else "@" for run in runs)


def test_icons_and_links(content):
    game = content.game("thunder-alley")
    drawn = kit_of(game).branding.icons
    runs = Typesetter(game, drawn=drawn).runs(r"[fuel] on [card:top-gear], \[fuel] [card:none] [model:x]")
    assert runs[0] is inline_icons(game, INK, drawn)["fuel"]
    assert said(runs) == "@\xa0on Top Gear, [fuel] [card:none] [model:x]"


def test_a_game_s_figures_stay_with_their_units(content):
    assert (
        said(Typesetter(content.game("thunder-alley")).runs("3 MP, 20 mph, 4 MPs"))
        == "3\xa0MP, 20\xa0mph, 4 MPs"
    )


def test_nothing_typed_is_lost():
    chance = random.Random(1)
    for _ in range(2000):
        text = "".join(chance.choices(PIECES, k=8))
        assert said(Typesetter().runs(text)) == text.replace("[tyre]", "@").replace("[TYRE]", "@")
        kept = text_of(blocks_of(text))
        assert "".join(kept.split()) == "".join(text.split())


def test_a_backslash_keeps_any_tag_as_typed():
    chance = random.Random(2)
    for _ in range(500):
        text = "".join(chance.choices(["[tyre]", "[rule:x]", "[=a.b]", "a", " "], k=5))
        found = spans(text.replace("[", "\\["), {"tyre"})
        assert [(span.kind, span.value) for span in found] == [("text", text)]
