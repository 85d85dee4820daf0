"""A variant, a translation, a designer's game and saved races, each as a release's user stored it."""

import zipfile
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from generator import __version__, load_scenarios, run
from generator.art.theme import RenderOptions
from generator.games.registry import kind_named
from generator.jobs.content import load_content
from generator.layout.typesetter import Typesetter
from generator.loading.fixed_words import words_of
from generator.racing.board.board_labels import BoardLabels
from tests.editing import edit

pytestmark = pytest.mark.filterwarnings("ignore:.*since this folder was copied")

HERE = Path(__file__).parent


@pytest.fixture
def stored(tmp_path):
    def unpacked(name):
        zipfile.ZipFile(HERE / f"{name}.zip").extractall(tmp_path / name)
        return tmp_path / name

    return unpacked


def game_in(folder, game_id):
    return next(game for game in load_content(folder).games if game.id == game_id)


def test_a_variant_keeps_its_changes(stored):
    game = game_in(stored("variant-1.1"), "thunder-alley")
    assert (game.title, game.costs.forward_shove) == ("Thursday Thunder", 4)
    assert {change.name for change in game.changes} == {"Costs", "Nitro"}
    assert game.rules["snacks"].authority == "variant"


def test_its_prose_is_not_taken_for_markdown_though_the_shipped_prose_is(stored):
    game = game_in(stored("variant-1.1"), "thunder-alley")
    prose = kind_named(game.id).site(game, RenderOptions()).prose
    page = BeautifulSoup(prose.paragraphs(game.rules["snacks"].text), "html.parser")
    assert {tag.name for tag in page.find_all()} == {"p", "ul", "ol", "li", "a", "img"}
    first, second = (each.text for each in page.find_all("p"))
    assert first.startswith("The winner brings *salted* nuts, __not__ crisps & <b>never</b> `dip`. See rule")
    assert second == r"# of bags | price --- | --- > 2 costs 4 &amp; up, [see](list) [tires] C:\bags\*"
    assert [each.text for each in page.find_all("li")][1:] == ["+ one for the host.", "Open.", "Share."]
    [run] = Typesetter(game).runs(game.cards[-1].text)
    assert (run.text, run.font) == ("Go *now*, for 2*3*4 cheers.", "text")
    assert "*salted*" in game.quick_start[-1].text


@pytest.mark.filterwarnings("ignore:.*printed in English instead")
def test_a_translation_keeps_its_words(stored):
    game = game_in(stored("translation-1.1"), "world-supercars")
    assert (game.language, game.rules["aim"].title) == ("de", "Das Ziel")
    assert (words_of(game, "book")["contents"], BoardLabels(game)["rows"]) == ("Inhalt", "Reihen")


def test_a_designers_game_opens_with_a_key_that_was_ignored(stored):
    with pytest.warns(UserWarning, match="'captions' does nothing"):
        game = game_in(stored("game-1.1"), "harbour-rush")
    assert [part.id for part in game.parts] == ["cargo", "coins", "docks"]
    assert (len(game.pieces), len(game.rules), len(game.faq), len(game.glossary)) == (9, 7, 2, 1)


@pytest.mark.parametrize("file", sorted(HERE.glob("races-*/*.yaml")), ids=lambda path: path.stem)
def test_a_saved_race_replays(file):
    [(game, scenario)] = load_scenarios(file)
    assert run(game, scenario).holds


def test_one_label_of_the_first_release_names_rows_and_sectors(stored):
    folder = stored("content-1.0")
    edit(folder / "thunder-alley" / "labels.yaml", "board-rows: Sectors", "board-rows: Zones")
    assert BoardLabels(game_in(folder, "thunder-alley"))["rows"] == "Zones"


def test_a_copy_records_its_release(pitboard, tmp_path):
    pitboard("init", tmp_path / "mine")
    game = game_in(tmp_path / "mine", "thunder-alley")
    assert (game.copied_from, game.changes, game.excuses) == (__version__, (), {})
    edit(tmp_path / "mine" / "thunder-alley" / "game.yaml", "forward-shove: 3", "forward-shove: 4")
    assert [change.key for change in game_in(tmp_path / "mine", "thunder-alley").changes] == ["costs"]
