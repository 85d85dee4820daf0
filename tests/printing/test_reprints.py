import pytest

from generator.printing.reprints import write_only
from tests.making import kit_of
from tests.printing.measuring import texts


@pytest.fixture(scope="module")
def kit(content):
    game = content.game("thunder-alley")
    return kit_of(game, board=game.practice_circuit)


@pytest.fixture
def reprint(kit, tmp_path):
    def only(*names):
        (written,) = write_only(kit, names, tmp_path)
        return texts(tmp_path / written.file)

    return only


@pytest.mark.slow
@pytest.mark.parametrize("name", ["53", "053", "#53", "race 53", "{id}"])
def test_one_lost_race_card(kit, reprint, name):
    card = next(card for card in kit.parts[0].components if card.number == 53)
    front, back = reprint(name.format(id=card.id))
    assert front.count("Team Bar") == back.count("RACE") == 1
    assert card.name in front
    assert "53" in front.split()


def test_a_name_gives_each_card_that_differs_once(kit, reprint):
    top_gears = [card for card in kit.parts[0].components if card.subject == "top-gear"]
    assert reprint("Top Gear")[0].count("Team Bar") == len(top_gears) > 1
    assert reprint("blown tyre")[0].count("Blown Tire") == 1
    assert reprint("blown-tire", "blown-tire")[0].count("Blown Tire") == 2


def test_one_sheet_of_a_part_comes_with_its_back(reprint):
    assert reprint("event-cards:2") == reprint("event-cards")[2:4]


def test_one_tile_or_the_map_of_a_circuit(reprint):
    whole = reprint("practice-oval")
    assert reprint("tiles:2") == [whole[2]]
    assert reprint("Practice Oval:map") == [whole[0]]


def test_fronts_stay_with_their_backs_among_one_sided_sheets(reprint):
    pages = reprint("score-sheets:1", "event-cards:1")
    assert [not page for page in pages] == [False, True, False, False]
