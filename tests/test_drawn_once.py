import pytest

from generator.art.theme import RenderOptions
from generator.drawing.text import Setting
from generator.layout.drawn_once import drawn_once, sharing_drawings
from generator.layout.label_fitting import label_line
from generator.loading.fixed_words import FixedWords
from generator.model.label import Label
from generator.model.problems import InputError, Origin


@drawn_once
def draw(*_):
    return object()


def test_a_drawing_is_shared_only_inside_the_block_and_only_for_the_same_inputs():
    game, equal = [1], [1]
    with sharing_drawings():
        first = draw(game, RenderOptions())
        assert draw(game, RenderOptions()) is first
        assert draw(game, RenderOptions(low_ink=True)) is not first
        assert draw(equal, RenderOptions()) is not first
    assert draw(game, RenderOptions()) is not first


def test_every_use_of_a_shared_drawing_tells_of_its_long_label():
    own = Label(text="Allgemeiner Streckensatz", origin=Origin("labels.yaml", 3))
    label = FixedWords("kit", {"kit-general-set": own})["general-set"]
    squeezed = drawn_once(lambda: label_line(0, 0, label, Setting(size=9), 2))
    with sharing_drawings():
        for _ in range(2):
            with pytest.raises(InputError, match="general-set"):
                squeezed()
