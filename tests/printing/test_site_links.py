"""QR codes, read back from the rendered PDFs."""

from dataclasses import replace
from urllib.parse import unquote

import pypdfium2
import pytest
import zxingcpp

from generator.art.theme import RenderOptions
from generator.drawing.raster import to_image
from generator.jobs.content import load_content
from generator.jobs.outputs import site_of, usual_kit
from generator.printing.options import Printer

SITE = "https://example.org/club/"
LONG = "https://games.example.org/" + "a-long-folder/" * 6


def codes(pdf, pages=None, dpi=200):
    """What each code says, with the text of its page less the blanks."""
    found = []
    with pypdfium2.PdfDocument(pdf) as document:
        for number in pages or range(len(document)):
            page = document[number]
            text = "".join(page.get_textpage().get_text_range().split())
            read = zxingcpp.read_barcodes(page.render(dpi / 72).to_pil(), zxingcpp.BarcodeFormat.QRCode)
            found += [(code.text, text) for code in read]
    return found


def assert_leads_to(found, url):
    assert {code for code, _ in found} == {url}
    assert all(url.removeprefix("https://").removesuffix("/index.html") in text for _, text in found)


@pytest.fixture
def harbour(pitboard, tmp_path):
    assert pitboard("init", tmp_path / "mine", "--game", "Harbour").exit_code == 0
    return tmp_path / "mine" / "harbour"


def add(file, text):
    file.write_text(file.read_text(encoding="utf-8") + text, encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize(("game", "site"), [("thunder-alley", SITE), ("world-supercars", LONG)])
def test_each_code_leads_to_the_page_that_fits(pitboard, tmp_path, game, site):
    folder = tmp_path / "print" / game
    printing = ("print", game, "--site-url", site.rstrip("/"), "--out", tmp_path)
    assert pitboard(*printing, "--only", "rulebook", "--only", "player-aids").stderr == ""
    assert_leads_to(codes(folder / "rulebook.pdf", [0]), f"{site}{game}/rules.html")
    assert_leads_to(codes(folder / "player-aids.pdf", [0, 1]), f"{site}{game}/quick-reference.html")
    assert pitboard(*printing, "--lean", "--players", "2", "--paper", "letter").stderr == ""
    assert_leads_to(codes(folder / "kit.pdf", [0]), f"{site}{game}/how-to-play.html")
    assert_leads_to(codes(folder / "player-aids.pdf"), f"{site}{game}/quick-reference.html")


def test_an_address_is_printed_as_it_is_typed(pitboard, tmp_path):
    pitboard("init", tmp_path / "mine", "--game", "Café Dash")
    for folder, printed in (("club", "club/café-dash"), ("卓", "%E5%8D%93/caf%C3%A9-dash")):  # no font has 卓
        flags = (
            "--content",
            tmp_path / "mine",
            "--out",
            tmp_path,
            "--site-url",
            f"https://example.org/{folder}",
        )
        assert pitboard("print", "café-dash", *flags).exit_code == 0
        ((code, text),) = codes(tmp_path / "print" / "café-dash" / "kit.pdf", [0])
        assert code.isascii() and unquote(code) == f"https://example.org/{folder}/café-dash/index.html"
        assert f"example.org/{printed}" in text


def test_a_game_names_its_address_and_the_flag_overrules_it(pitboard, harbour, tmp_path):
    def cover(*flags):
        result = pitboard("print", "harbour", "--content", harbour.parent, "--out", tmp_path, *flags)
        assert result.exit_code == 0, result.stderr
        return tmp_path / "print" / "harbour" / "kit.pdf"

    assert codes(cover(), [0]) == []
    without = cover().read_bytes()
    add(harbour / "game.yaml", f"\nsite-url: {SITE}index.html\n")
    assert_leads_to(codes(cover(), [0]), f"{SITE}harbour/index.html")
    assert_leads_to(codes(cover("--site-url", LONG), [0]), f"{LONG}harbour/index.html")
    assert cover("--site-url", "").read_bytes() == without


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("example.org/club", "is not a web address"),
        ("https://", "is not a web address"),
        ("https://me:secret@example.org/", "name or password"),
        ("https://example.org/?page=1", "holds '?'"),
        ("https://example.org/my club/", "holds ' '"),
        ("https://example.org/rules.html", "is one page"),
        (LONG * 2, "the most is 120"),
    ],
)
def test_an_address_that_cannot_be_printed_is_refused(pitboard, harbour, tmp_path, address, cause):
    printing = ("print", "harbour", "--content", harbour.parent, "--out", tmp_path / "out")
    flagged = pitboard(*printing, "--site-url", address)
    add(harbour / "game.yaml", f"\nsite-url: {address}\n")
    written = pitboard(*printing)
    assert flagged.exit_code == written.exit_code == 2
    assert cause in flagged.stderr
    assert cause in written.stderr
    assert "game.yaml:" in written.stderr
    assert not (tmp_path / "out").exists()


QR = "{qr: true, width: 24, height: 24}"


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*unused columns:UserWarning")
def test_a_layouts_code_leads_to_its_own_pieces_page(pitboard, harbour, tmp_path):
    (harbour / "dock-layout.yaml").write_text(f"front: [{QR}]", encoding="utf-8")
    printing = ("print", "harbour", "--content", harbour.parent, "--only", "docks", "--out", tmp_path)
    assert "this QR code is left out" in pitboard(*printing).stderr
    assert pitboard(*printing, "--site-url", SITE).exit_code == 0
    found = {code for code, _ in codes(tmp_path / "print" / "harbour" / "docks.pdf")}
    pages = site_of(load_content(harbour.parent), kits=False).pages.all
    assert found == {SITE + page for page in pages if page.startswith("harbour/docks/")} != set()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "layout", "folder"),
    [
        ("thunder-alley", "race-card", "cards"),
        ("thunder-alley", "event-card", "events"),
        ("world-supercars", "speed-card", "liveries"),
        ("world-supercars", "weather-card", "weather"),
    ],
)
def test_so_does_that_of_a_racing_games_card(content, tmp_path, game, layout, folder):
    (tmp_path / f"{layout}.yaml").write_text(f"front: [{QR}]", encoding="utf-8")
    kit = usual_kit(replace(content.game(game), site_url=SITE), Printer(), RenderOptions(layouts=tmp_path))
    card = next(part for part in kit.parts if part.id == f"{layout}s").components[-1]
    (code,) = zxingcpp.read_barcodes(to_image(card.front, 200))
    assert code.text == f"{SITE}{game}/{folder}/{card.subject}.html"
    assert code.text.removeprefix(SITE) in site_of(content, kits=False).pages.all


@pytest.mark.parametrize(
    ("item", "cause"),
    [
        ("{qr: https://example.org/, width: 6, height: 6}", "at least 10 mm"),
        ("{qr: words, fill: yellow}", "this pale"),
        ("{qr: " + "x" * 1001 + "}", "1000 bytes"),
    ],
)
def test_a_code_that_could_not_be_scanned_is_refused(pitboard, harbour, tmp_path, item, cause):
    (harbour / "dock-layout.yaml").write_text(f"front: [{item}]", encoding="utf-8")
    result = pitboard("print", "harbour", "--content", harbour.parent, "--out", tmp_path / "out")
    assert (result.exit_code, "dock-layout.yaml:1" in result.stderr, cause in result.stderr) == (
        2,
        True,
        True,
    )


def test_no_part_takes_the_folder_that_a_games_own_page_has(content):
    for guide in site_of(content, kits=False).guides.values():
        used = {*guide.pages, *(kind.folder for kind in guide.site.kinds.values())}
        assert used <= set(guide.game.SITE_PAGES)
