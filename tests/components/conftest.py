import pytest
from PIL import Image

from generator.art.theme import RenderOptions
from generator.components.deck import Deck, deck_part
from generator.loading.spreadsheet import Spreadsheet
from generator.notes import noting


@pytest.fixture
def deck(tmp_path):
    def made(cards, layout=None, columns=None, **more):
        (tmp_path / "cards.csv").write_text(cards, encoding="utf-8")
        own = tmp_path / "layouts" / "own.yaml"
        own.parent.mkdir(exist_ok=True)
        own.write_text(layout or "", encoding="utf-8")
        data = Spreadsheet(tmp_path / "cards.csv", columns=columns or {})
        with noting() as notes:
            part = deck_part(Deck(data=data, layout=own if layout else None, **more), RenderOptions())
        made.notes = "\n".join(map(str, notes))
        return part.components

    (tmp_path / "art").mkdir()
    Image.new("RGB", (600, 800), "red").save(tmp_path / "art" / "red.jpg")
    return made
