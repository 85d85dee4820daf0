"""`export --to pictures`, and exports straight from a spreadsheet."""

import csv
import json

import pdfplumber
import pytest
from PIL import Image

from generator.art.theme import RenderOptions
from generator.components.deck import Deck, deck_part
from generator.drawing.shapes import Text
from generator.jobs.outputs import usual_kit
from generator.loading.fixed_words import FixedWords
from generator.loading.spreadsheet import Spreadsheet
from generator.output import files_in, write_file
from generator.printing.options import Printer
from generator.printing.proof import proof_sheet
from generator.website.proof_page import ProofPage

GAME = """title: Zoo
fewest-players: 2
most-players: 4
parts:
  - {id: beasts, name: Beasts, data: cards.csv, size: 80x50, layout: wide.yaml}
  - {id: ponds, name: Ponds, kind: tokens, data: ponds.csv, size: 40, shape: hex}
  - {id: die, name: Die, kind: dice, data: die.csv}
"""
WIDE = """front:
  - {shape: rect, left: 0, top: 0, width: 20, height: 10, fill: "#ff0000"}
back:
  - {shape: rect, left: 0, top: 0, width: 20, height: 10, fill: "#0000ff"}
"""


@pytest.fixture
def zoo(pitboard, tmp_path):
    files = {
        "game.yaml": GAME,
        "wide.yaml": WIDE,
        "cards.csv": "name,count\nOtter,3\nMole,1",
        "ponds.csv": "name,back\nFall,Wet\nFall back,Dry",
        "die.csv": "name,count\nHit,2\nMiss,4",
    }
    for name, text in files.items():
        write_file(tmp_path / "mine" / "zoo" / name, text.encode())
    command = ("export", "zoo", "--to", "pictures", "--content", tmp_path / "mine", "--out", tmp_path)
    return lambda *flags: pitboard(*command, *flags)


@pytest.fixture
def cards(tmp_path):
    write_file(tmp_path / "cards.csv", b"name,count,back\nOtter,3,Wet\nSeal,2,Wet\nMole,1,Dry")
    return tmp_path / "cards.csv"


def picture(path):
    with Image.open(path) as image:
        image.load()
        return image


def test_each_side_is_trimmed_upright_and_named_by_its_piece(zoo, tmp_path):
    assert zoo().exit_code == 0
    folder = tmp_path / "export" / "zoo" / "pictures"
    rows = list(csv.reader((folder / "copies.csv").read_text().splitlines()))[1:]
    assert rows == [
        ["beasts/beasts-otter.png", "beasts/back.png", "3"],
        ["beasts/beasts-mole.png", "beasts/back.png", "1"],
        ["ponds/ponds-fall.png", "ponds/ponds-fall-back-side.png", "1"],
        ["ponds/ponds-fall-back.png", "ponds/ponds-fall-back-back.png", "1"],
        ["die/die-hit.png", "", "2"],
        ["die/die-miss.png", "", "4"],
    ]
    written = {name for name in files_in(folder) if name.endswith(".png")}
    assert written == {"proof.png", *(name for row in rows for name in row[:2] if name)}
    for name, colour in (("beasts-otter", (255, 0, 0)), ("back", (0, 0, 255))):
        card = picture(folder / "beasts" / f"{name}.png")
        assert card.size == (945, 591)
        assert [card.getpixel(at) for at in ((1, 1), (230, 110), (243, 1))] == [colour, colour, (255,) * 3]
    pond = picture(folder / "ponds" / "ponds-fall.png")
    assert pond.size == (472, 546)
    assert [pond.getpixel(at)[3] for at in ((3, 3), (236, 6), (3, 273))] == [0, 255, 255]
    assert {(255, 0, 0), (0, 0, 255)} <= {
        each for _, each in picture(folder / "proof.png").getcolors(1 << 24)
    }


@pytest.mark.slow
@pytest.mark.parametrize("game", ["thunder-alley", "world-supercars"])
def test_a_racing_game_has_a_picture_and_a_place_on_the_proof_for_each_design(
    pitboard, content, tmp_path, game
):
    assert pitboard("export", game, "--to", "pictures", "--dpi", 30, "--out", tmp_path).exit_code == 0
    kit = usual_kit(content.game(game), Printer(), RenderOptions())
    designs = {f"{part.id}/{each.key}" for part in kit.parts for each in part.components}
    assert {f"{name}.png" for name in designs} < files_in(tmp_path / "export" / game / "pictures")
    page = ProofPage([kit]).html([], [], is_stale=False).decode()
    assert [name for name in designs if f"/{name}.svg" not in page] == []


def test_dpi_sets_the_size_within_its_limits(zoo, tmp_path):
    assert zoo("--dpi", 127).exit_code == 0
    card = picture(tmp_path / "export" / "zoo" / "pictures" / "beasts" / "back.png")
    assert (card.size, round(card.info["dpi"][0])) == ((400, 250), 127)
    write_file(
        tmp_path / "mine" / "zoo" / "game.yaml", GAME.replace("80x50", "508x508").encode(), update=True
    )
    for dpi, said in ((0, "30"), (1201, "1200"), ("fine", "--dpi"), (600, "give 591 or less")):
        result = zoo("--dpi", dpi)
        assert result.exit_code == 2
        assert said in result.stderr


def test_the_proof_counts_each_design_and_each_back(cards):
    cards.write_text(f"{cards.read_text()}\n{'Very ' * 9}long,1,Wet")
    part = deck_part(Deck(data=Spreadsheet(cards)), RenderOptions())
    shapes = proof_sheet("Zoo", [part], FixedWords("kit")).shapes[-1].drawing.shapes
    lines = [shape.text for shape in shapes if isinstance(shape, Text)]
    assert lines[:3] == ["Zoo", "cards", "7 cards · 63.5 × 88.9 mm"]
    captions = [" ".join(pair) for pair in zip(lines[3::2], lines[4::2], strict=True)]
    assert captions[:4] == ["3 × Otter", "2 × Seal", "1 × Mole", "1 × Mole, back"]
    assert captions[5:] == ["6 × Wet, back"]


def test_no_export_carries_a_pictures_metadata(pitboard, tmp_path):
    exif = Image.Exif()
    exif[0x013B] = "Top Secret"
    Image.new("RGB", (900, 900), "red").save(tmp_path / "fur.jpg", exif=exif, comment="Top Secret")
    write_file(tmp_path / "cards.csv", b"name,image\nOtter,fur.jpg")
    for target in ("pictures", "print-shop"):
        assert (
            pitboard("deck", tmp_path / "cards.csv", "--to", target, "--out", tmp_path / target).exit_code
            == 0
        )
        assert not any(b"Top Secret" in file.read_bytes() for file in (tmp_path / target).rglob("*.p??"))
    assert {key for file in tmp_path.rglob("*.png") for key in picture(file).info} == {"dpi"}


def test_a_spreadsheet_goes_to_every_target(pitboard, cards, tmp_path):
    def made(target, *flags):
        result = pitboard("deck", cards, "--to", target, "--out", tmp_path / target, *flags)
        assert result.exit_code == 0, result.stderr
        return tmp_path / target

    otter = "deck/card-1-otter.png"
    assert picture(made("pictures", "--size", "mini", "--dpi", 100) / otter).size == (175, 250)
    assert picture(made("game-crafter") / otter).size == (825, 1125)
    assert picture(made("makeplayingcards") / otter).size == (822, 1122)
    with pdfplumber.open(made("print-shop", "--bleed", 2) / "deck.pdf") as pdf:
        assert (len(pdf.pages), pdf.pages[0].width) == (12, pytest.approx(67.5 * 72 / 25.4, abs=0.01))
    table = made("tts", "--url", "https://example.org/zoo")
    wet, dry = json.loads((table / "cards.json").read_bytes())["ObjectStates"]
    assert (len(wet["DeckIDs"]), dry["Nickname"]) == (5, "Mole")
    assert (table / wet["CustomDeck"]["1"]["FaceURL"].removeprefix("https://example.org/zoo/")).is_file()
    assert sorted(file.name for file in table.glob("*.[jp][sd]*")) == ["cards-table.json", "cards.json"]


def test_a_second_run_drops_old_cards_and_keeps_what_is_not_ours(pitboard, cards, tmp_path):
    def fronts(*flags):
        assert (
            pitboard("deck", cards, "--to", "pictures", "--dpi", 30, "--out", tmp_path, *flags).exit_code == 0
        )
        return {file.stem for file in tmp_path.glob("deck/*.png") if "back" not in file.stem}

    assert fronts() == fronts("--only", "Seal") == {"card-1-otter", "card-2-seal", "card-3-mole"}
    cards.write_text("name\nEel")
    assert fronts() == {"card-1-eel"}
    assert cards.exists()


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--dpi 100", "--dpi is for an export"),
        ("--url https://example.org", "--url is for an export"),
        ("--to pictures --backs fold", "--backs does not apply"),
        ("--to pictures --back-offset 1,1", "--back-offset does not apply"),
        ("--to print-shop --paper letter", "--paper does not apply"),
        ("--to tts --dpi 100", "--dpi does not apply"),
        ("--to picturs", "pictures"),
        ("--to pictures --out cards.pdf", "must name a folder"),
    ],
)
def test_an_idle_flag_is_refused(pitboard, cards, tmp_path, monkeypatch, flags, said):
    monkeypatch.chdir(tmp_path)
    result = pitboard("deck", cards, *flags.split())
    assert result.exit_code == 2
    assert said in result.stderr
    assert list(tmp_path.iterdir()) == [cards]
