import csv
import json
from collections import Counter
from dataclasses import replace

import pypdfium2
import pytest
from PIL import Image

from generator.art.theme import CARD_SIZES, RenderOptions
from generator.components.part_kinds import CARDS, TOKENS
from generator.drawing.shapes import PT, Drawing, Rect, Style
from generator.model.sizes import parse_size
from generator.printing.exports.services import SERVICES, write_card_images
from generator.printing.exports.tabletop import write_table
from generator.printing.sides import sides
from tests.components.reading import written
from tests.making import parts
from tests.printing.measuring import part, texts

URL = "https://example.org/game"


def flat(red, size=(63.5, 88.9)):
    """A side that can be told by its colour."""
    return Drawing(*size, (Rect(0, 0, *size, Style(f"#{red:02x}0000")),))


def coloured_deck(count, back_of):
    deck = part(count, copies=2)
    cards = (replace(card, front=flat(n), back=back_of(n)) for n, card in enumerate(deck.components))
    return replace(deck, components=tuple(cards))


@pytest.mark.parametrize(
    ("service", "size", "pixels"),
    [
        ("game-crafter", "poker", (825, 1125)),
        ("game-crafter", "63x88", (825, 1125)),
        ("game-crafter", "american", (750, 1125)),
        ("game-crafter", "mini", (600, 825)),
        ("makeplayingcards", "poker", (822, 1122)),
        ("makeplayingcards", "63x88", (816, 1110)),
    ],
)
def test_a_service_gets_each_design_once_at_its_size_with_bleed_to_the_edge(tmp_path, service, size, pixels):
    deck = part(1, parse_size(size), copies=3)
    write_card_images(SERVICES[service], [deck, part(1, (15, 15), TOKENS, "c")], tmp_path)
    with (tmp_path / "copies.csv").open(encoding="utf-8") as file:
        (row,) = csv.DictReader(file)
    assert row["copies"] == "3"
    assert len(list(tmp_path.rglob("*.png"))) == 2
    for side in ("front", "back"):
        image = Image.open(tmp_path / row[side])
        assert image.size == pixels
        assert image.getpixel((0, 0)) == image.getpixel((pixels[0] - 1, pixels[1] - 1)) == (0, 0, 255)
        assert image.crop((0, 0, 30, 30)).getcolors() == [(900, (0, 0, 255))]


def test_a_card_is_true_size_in_a_service_s_image(tmp_path):
    write_card_images(SERVICES["makeplayingcards"], [coloured_deck(1, lambda _: None)], tmp_path)
    dark = Image.open(tmp_path / "test" / "0.png").convert("L").point(lambda level: 255 * (level < 128))
    assert dark.getbbox() == pytest.approx((36, 36, 786, 1086), abs=1)


@pytest.mark.parametrize("size", CARD_SIZES)
@pytest.mark.parametrize("game", ["thunder-alley", "world-supercars"])
def test_the_cards_text_is_in_the_game_crafter_s_safe_zone(content, game, size):
    decks = [each for each in parts(content.game(game), RenderOptions(card_size=size)) if each.kind == CARDS]
    for side in (side for deck in decks for side in sides(deck).values()):
        for line in written(side):
            tails = 0.2 * line.size * PT if set(line.text) & set("gjpqy") else 0
            margins = line.left, line.top, side.width - line.right, side.height - line.bottom - tails
            assert min(margins) >= 25.4 / 8, line


@pytest.mark.slow
@pytest.mark.parametrize("unique", [False, True])
def test_each_card_s_id_points_at_its_own_slot(tmp_path, unique):
    shared = flat(200)
    deck = coloured_deck(71, lambda number: flat(100 + number) if unique else shared)
    write_table("Test", [deck], flat(0, (50, 30)), tmp_path / "test.json", URL)
    _, pile = json.loads((tmp_path / "test.json").read_bytes())["ObjectStates"]
    images = {f"{URL}/test/{path.name}": Image.open(path) for path in tmp_path.glob("test/*.png")}

    def red(sheet, side, slot):
        image, (row, column) = images[sheet[side]], divmod(slot, sheet["NumWidth"])
        assert max(image.size) <= 4096
        assert image.width % sheet["NumWidth"] == image.height % sheet["NumHeight"] == 0
        x, y = (column + 0.5) / sheet["NumWidth"], (row + 0.5) / sheet["NumHeight"]
        return image.getpixel((int(x * image.width), int(y * image.height)))[0]

    assert pile["DeckIDs"] == [card["CardID"] for card in pile["ContainedObjects"]]
    assert Counter(card["Nickname"] for card in pile["ContainedObjects"]) == {str(n): 2 for n in range(71)}
    for card in pile["ContainedObjects"]:
        sheet, slot = pile["CustomDeck"][str(card["CardID"] // 100)], card["CardID"] % 100
        assert 2 <= sheet["NumWidth"] <= 10
        assert 2 <= sheet["NumHeight"] <= 7
        assert (sheet["UniqueBack"], sheet["BackIsHidden"]) == (unique, not unique)
        assert red(sheet, "FaceURL", slot) == int(card["Nickname"])
        if unique:
            assert red(sheet, "BackURL", slot) == 100 + int(card["Nickname"])
            assert slot < sheet["NumWidth"] * sheet["NumHeight"] - 1


@pytest.mark.slow
def test_a_saved_object_finds_every_image_of_a_real_game(pitboard, tmp_path):
    out = tmp_path / "Zoë's games #1"
    result = pitboard("export", "world-supercars", "--to", "TTS", "--players", 2, "--out", out)
    assert result.exit_code == 0
    folder = out / "export" / "world-supercars" / "tabletop-simulator"
    addresses = set()
    json.loads(
        (folder / "world-supercars.json").read_bytes(),
        object_hook=lambda thing: addresses.update(
            value for key, value in thing.items() if key.endswith("URL")
        ),
    )
    assert addresses == {str(path) for path in folder.rglob("*.png")}


@pytest.mark.slow
def test_a_print_shop_gets_a_page_for_each_side_with_its_boxes(pitboard, content, tmp_path):
    assert pitboard("export", "world-supercars", "--to", "print-shop", "--out", tmp_path).exit_code == 0
    path = tmp_path / "export" / "world-supercars" / "print-shop" / "weather-cards.pdf"
    assert len(texts(path)) == 2 * sum(card.copies for card in content.game("world-supercars").weather_cards)
    for page in pypdfium2.PdfDocument(path):
        assert [side * PT for side in page.get_trimbox()] == pytest.approx([3, 3, 66.5, 91.9], abs=0.01)
        assert [side * PT for side in page.get_bleedbox()] == pytest.approx([0, 0, 69.5, 94.9], abs=0.01)
    book = pypdfium2.PdfDocument(path.with_name("rulebook.pdf"))
    assert len(book) % 4 == 0 and "RULEBOOK" in texts(path.with_name("rulebook.pdf"))[0]
    assert [side * PT for side in book[0].get_trimbox()] == pytest.approx([3, 3, 213, 300], abs=0.01)
    (board,) = pypdfium2.PdfDocument(path.with_name("board.pdf"))
    assert [side * PT for side in board.get_trimbox()[:2]] == pytest.approx([3, 3], abs=0.01)
    image = board.render().to_pil().convert("RGB")
    rim = [(x, y) for x in (1, image.width // 2, image.width - 2) for y in (1, image.height - 2)]
    assert all(green > red > blue for red, green, blue in map(image.getpixel, rim))  # grass, corners too


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (("--to", "game-crafters"), "did you mean 'game-crafter'"),
        (("--to", "mpc", "--bleed", "2"), "--bleed does not apply"),
        (("--to", "print-shop", "--bleed", "5"), "--bleed 5"),
    ],
)
def test_export_refuses_before_it_writes(pitboard, tmp_path, options, said):
    result = pitboard("export", "world-supercars", "--out", tmp_path / "out", *options)
    assert result.exit_code == 2
    assert said in result.stderr
    assert not (tmp_path / "out").exists()
