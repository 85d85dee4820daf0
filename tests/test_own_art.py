"""A variant's own pictures and font, found again by their colours in the site and in every export."""

import io
import shutil
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pypdfium2
import pytest
import reportlab
import resvg_py
from PIL import Image

from generator.art.own_branding import own_branding
from generator.art.theme import RenderOptions
from generator.drawing.fonts import face
from generator.drawing.raster import to_image
from generator.jobs.content import load_content
from generator.jobs.outputs import site_of
from generator.model.game import Game
from generator.model.pictures import PictureFile
from generator.model.problems import Origin
from generator.printing.exports.targets import TARGETS
from generator.printing.exports.writing import write_export
from generator.racing.kit import RacingKit
from tests.drawing.fonts import own
from tests.making import kit_of, parts

pytestmark = pytest.mark.slow

COLOURS = {"art": (255, 0, 255), "emblem": (0, 255, 255), "back": (0, 255, 0), "coin": (0, 0, 255)}
GAME = """format: 1
extends: thunder-alley
icons: {coin: coin.png}
cards: [{id: top-gear, art: art.png, text: "Pay [coin]"}]
teams: [{id: red, emblem: emblem.png}]
"""
LAYOUT = """front:
  - {art: scene, top: 0, height: 30}
  - {text: "{{ text }}", font: Vera.ttf, top: 30, height: 45, size: 30, smallest: 5}
  - {each: team_bar, as: team, bottom: 2, height: 10, items: [{icon: "{{ team.emblem }}"}]}
back: [{image: ../thunder-alley/back.png, fit: cover, bleed: true}]
"""


@pytest.fixture(scope="module")
def variant(tmp_path_factory):
    folder = tmp_path_factory.mktemp("art")
    for name, text in (("thunder-alley/game.yaml", GAME), ("layouts/race-card.yaml", LAYOUT)):
        (folder / name).parent.mkdir()
        (folder / name).write_text(text, encoding="utf-8")
    shutil.copy(Path(reportlab.__file__).parent / "fonts" / "Vera.ttf", folder / "layouts")
    for name, colour in COLOURS.items():
        Image.new("RGB", (600, 600), colour).save(folder / "thunder-alley" / f"{name}.png")
    return load_content(folder)


def found_in(images):
    seen = set()
    for image in images:
        for _, colour in image.convert("RGB").getcolors(1 << 24):
            seen.add(tuple(0 if level < 12 else 255 if level > 243 else None for level in colour))
    return {name for name, colour in COLOURS.items() if colour in seen}


def test_they_reach_the_site(variant):
    games = (replace(variant.game("thunder-alley"), verdicts={}),)
    guide = site_of(replace(variant, games=games), kits=False).guides["thunder-alley"]
    card = next(each for each in guide.subjects["card"] if each.thing.id == "top-gear")
    svgs = [data.decode() for data in guide.pictures.files([each.src[1:] for each in card.pictures]).values()]
    pngs = (resvg_py.svg_to_bytes(svg, dpi=60, skip_system_fonts=True) for svg in svgs)
    assert found_in(Image.open(io.BytesIO(png)) for png in pngs) == set(COLOURS)
    vera = face(own(Path(reportlab.__file__).parent / "fonts" / "Vera.ttf"))
    assert f'd="{vera.outline(vera.glyph("P"))}"' in svgs[0]
    assert "<img" in guide.prose.line(card.text)


@pytest.mark.parametrize("target", TARGETS)
def test_they_reach_every_export(variant, target, tmp_path, monkeypatch):
    game, look = variant.game("thunder-alley"), RenderOptions(layouts=variant.folder / "layouts")
    deck = parts(game, look)[0]
    few = tuple(card for card in deck.components if card.subject == "top-gear")
    monkeypatch.setattr(
        RacingKit, "parts", (replace(deck, components=few),)
    )  # the whole kit would take minutes
    kit = kit_of(game, look).like(board="")
    write_export(kit, target, tmp_path, "https://example.org")
    images = [Image.open(path).copy() for path in tmp_path.rglob("*") if path.suffix in (".png", ".jpg")]
    if target == "print-shop":
        pdf = (tmp_path / f"{deck.id}.pdf").read_bytes()
        assert b"Vera" in pdf
        images = [page.render().to_pil() for page in pypdfium2.PdfDocument(pdf)]
    assert found_in(images) == set(COLOURS)


def test_the_shade_behind_a_covers_title_has_no_bands(tmp_path):
    Image.new("RGB", (900, 900), "white").save(tmp_path / "snow.png")
    art = PictureFile(file="snow.png", origin=Origin(str(tmp_path / "game.yaml")))
    game = Game(title="Snow", fewest_players=1, most_players=1, art=art, folder=str(tmp_path))
    cover = to_image(own_branding(game).poster(190, 250, False), 150).convert("L")
    down = [cover.getpixel((cover.width // 2, y)) for y in range(1, cover.height - 1)]
    assert (down[0] < 130, down[-1]) == (True, 255)
    assert max(abs(below - above) for above, below in pairwise(down)) <= 3
