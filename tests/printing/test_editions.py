"""Lean, solo and other editions of a kit, measured in their PDFs."""

from dataclasses import replace

import pypdfium2
import pytest
from PIL import ImageChops, ImageStat

from generator.art.branding import Branding
from generator.art.theme import RenderOptions
from generator.components.edition import Edition
from generator.components.folding import folded
from generator.components.part_kinds import SHEETS, TOKENS
from generator.drawing.pdf import to_pdf
from generator.drawing.shapes import Page
from generator.model.game import Change
from generator.model.problems import InputError
from generator.printing.kit import kit_pages, sheet_count
from generator.racing.components.cars import CLEARANCE, car_piece
from generator.racing.components.context import PartContext
from generator.racing.components.edition import resolve_edition
from generator.racing.examples.runner import run
from generator.racing.model.drivers import entrant
from tests.making import kit_of, parts
from tests.printing.measuring import cut_marks, pages, part, picture, pieces, printed, texts, type_sizes

LIMITS = {"thunder-alley": 22, "world-supercars": 15}


@pytest.fixture(scope="module")
def kits(content):
    def plain(game):
        shown = {section.example for section in game.quick_start} - {None}
        return kit_of(game, examples={name: run(game, game.scenarios[name]) for name in shown})

    return {game.id: plain(game) for game in content.games}


def by_id(game, **edition):
    return {each.id: each.components for each in parts(game, RenderOptions(), Edition(**edition))}


def drawn(side):
    return picture(to_pdf([Page(side)]))


@pytest.mark.slow
@pytest.mark.parametrize("name", LIMITS)
def test_a_lean_kit_for_four_is_small_legible_and_whole(kits, name):
    kit = kits[name].like(paper="letter", edition=Edition(players=4, lean=True))
    data = kit.pdf("lean", kit_pages(kit))
    words = texts(data)
    assert len(words) == sheet_count(kit) <= LIMITS[name]
    assert f"4 players · {len(words)} sheets of Letter" in words[0]
    assert {tuple(sorted(map(round, page.get_size()))) for page in pypdfium2.PdfDocument(data)} == {
        (612, 792)
    }
    assert min(type_sizes(data)) > 6.97
    assert all(section.title.upper() in " ".join(words[:3]) for section in kit.game.quick_start)
    assert "EXAMPLE" in " ".join(words[:3])
    everything = " ".join(words[2:])
    assert everything.count("Each turn") == 4, "an aid for each player"
    full = kits[name].like(edition=Edition(players=4))
    for lean, usual in zip(
        *([p for p in each.parts if p.kind != SHEETS] for each in (kit, full)), strict=True
    ):
        assert [(c.id, c.copies) for c in lean.components] == [(c.id, c.copies) for c in usual.components]
    if name == "thunder-alley":
        assert everything.count("Team Bar →") == 84
        assert "dark turn" in everything
    else:
        assert all(everything.count(model.name) >= 4 for model in kit.game.models)


@pytest.mark.slow
@pytest.mark.parametrize("name", LIMITS)
def test_content_with_no_quick_start_gets_its_rulebook(kits, name):
    game = replace(kits[name].game, quick_start=())
    kit = replace(kits[name], game=game).like(board="", edition=Edition(players=2, lean=True))
    book = " ".join(texts(to_pdf(kit.sections()[-1].printed.pages))).upper()
    assert all(chapter.title.upper() in book for chapter in game.chapters)


@pytest.mark.slow
@pytest.mark.parametrize("name", LIMITS)
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_no_sheet_of_pieces_is_nearly_empty(kits, name, paper):
    kit = kits[name].like(paper=paper, edition=Edition(players=4))
    document = pypdfium2.PdfDocument(to_pdf(kit.sections()[0].printed.pages[-6::2]))
    for page in document:
        body = page.render(scale=0.3, crop=(30, 30, 30, 30)).to_pil().convert("L")
        left, top, right, bottom = ImageChops.invert(body).getbbox()
        assert (right - left) * (bottom - top) > 0.4 * body.width * body.height


@pytest.mark.parametrize(
    ("edition", "players", "rivals", "teams"),
    [
        (Edition(players=2), 2, 0, "red blue"),
        (Edition(players=1), 1, 3, "red blue black green"),
        (Edition(teams=("Pink, kingpin autos",)), 2, 0, "pink purple"),
        (Edition(teams=("green", "blue"), rivals=1), 2, 1, "green blue red"),
        (Edition(players=3, teams=("yellow",)), 3, 0, "yellow red blue"),
    ],
)
def test_who_races(content, edition, players, rivals, teams):
    found = resolve_edition(content.game("thunder-alley"), edition)
    assert (found.players, found.rivals, found.teams) == (players, rivals, tuple(teams.split()))


@pytest.mark.parametrize(
    ("edition", "cause"),
    [
        (Edition(teams=("rde",)), "red"),
        (Edition(teams=("red,red",)), "each team once"),
        (Edition(teams=("",)), "each team once"),
        (Edition(players=2, teams=("red,blue,pink",)), "names 3, but the race has 2"),
        (Edition(players=5, rivals=3), "not 5 players and 3 rivals"),
        (Edition(players=1, rivals=0), "add rivals"),
        (Edition(rivals=-1), "-1 rivals"),
    ],
)
def test_a_race_that_cannot_be_is_refused(content, edition, cause):
    with pytest.raises(InputError, match=cause):
        resolve_edition(content.game("thunder-alley"), edition)


@pytest.mark.slow
def test_rivals_get_cars_but_no_hand_and_no_aid(content):
    box = by_id(content.game("world-supercars"), teams=("green",), card_backs=False)
    assert [car.subject for car in box["cars"]] == ["green", "red", "blue", "yellow"]
    assert {card.subject for card in box["speed-cards"]} == {"green"}
    assert box["player-aids"][0].copies == 1
    assert not any(card.back for card in (*box["speed-cards"], *box["weather-cards"]))
    assert all(counter.back for counter in (*box["cars"], *box["markers"]))


@pytest.mark.parametrize("low_ink", [False, True])
@pytest.mark.parametrize("team", ["black", "yellow"])
def test_a_car_clears_the_cut_and_its_sides_differ(content, team, low_ink):
    game = content.game("thunder-alley")
    seat = next(each for each in game.seats if each.id == team)
    car = car_piece(
        PartContext(game, RenderOptions(low_ink=low_ink), Branding(), Edition()),
        seat,
        entrant("car", team, 12, ()),
        flips=True,
    )
    light, dark = (drawn(side).convert("L").crop((0, 0, 239, 119)) for side in (car.front, car.back))
    assert ImageStat.Stat(light).mean[0] - ImageStat.Stat(dark).mean[0] > 20
    for side in (light, dark):
        art = side.point([255 * (abs(grey - side.getpixel((3, 3))) > 40) for grey in range(256)])
        left, top, right, bottom = art.getbbox()
        assert min(left, top, 240 - right, 120 - bottom) >= 10 * CLEARANCE - 0.5
        assert right - left > 175, "its whole length shows against the ground"


def test_a_stand_up_has_two_faces_and_a_counters_footprint(content):
    game = content.game("thunder-alley")
    car = car_piece(
        PartContext(game, RenderOptions(), Branding(), Edition(stand_ups=True)),
        game.seats[0],
        entrant("car", "red", 4, ()),
        flips=True,
    )
    assert (car.front.width, car.back) == (24, None)
    assert texts(to_pdf([Page(car.front)])) == ["4 4"]


@pytest.mark.parametrize(("size", "upright"), [((24, 12), (0, 1)), ((15, 15), (0, -1))])
def test_a_folded_counter_has_its_back_against_its_front(size, upright):
    back, front = sorted(pieces(pages(printed(folded(part(1, size, TOKENS)), backs="none"))[0]), key=str)
    assert (front.name, back.name, front.up, back.up) == ("F0", "B0", (0, -1), upright)
    assert (back.x - front.x, front.y - back.y) == pytest.approx(
        (0, 12) if size[0] == 24 else (15, 0), abs=0.02
    )


def test_cut_marks_stay_off_counters():
    page = pages(printed(part(30, (15, 15), TOKENS), part(9, (24, 12), TOKENS, "b")))[0]
    marks = cut_marks(page)
    assert len(marks) > 40
    for piece in pieces(page):
        for left, top, right, bottom in marks:
            across = min(right, piece.x + piece.width) - max(left, piece.x)
            down = min(bottom, piece.y + piece.height) - max(top, piece.y)
            assert min(across, down) < -0.02 or max(across, down) < 0.02


def test_a_sheet_with_nothing_behind_has_a_blank_back():
    whole = (190, 255)
    words = texts(printed(part(1, whole, SHEETS), part(1, whole, SHEETS, "b", backs=False)))
    assert [bool(page) for page in words] == [True, True, True, False]


@pytest.mark.slow
def test_a_variants_own_cards_are_tagged(content):
    game = content.game("world-supercars")
    changes = (Change(key="weather_cards", id="steady", name="Steady", text="new"),)
    cards = by_id(replace(game, changes=changes), players=2)["weather-cards"]
    words = texts(to_pdf([Page(card.front) for card in cards]))
    assert ["VARIANT" in page for page in words] == [False, True, False]
