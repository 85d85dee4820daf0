"""A card list as one of a game's parts."""

import pdfplumber
import pytest

from generator.model.problems import InputError


def test_a_part_has_the_same_keys(part):
    bare = "3,Otter,otter.png\n2,Lynx,otter.png\n"
    keys = "data: cards.csv, header: none, pictures: art, columns: {count: 1, title: 2, image: 3}"
    assert part(keys, cards_csv=bare) == [("Otter", 3), ("Lynx", 2)]
    lists = (
        '{"River": [{"name": "Otter"}], "Wood": [{"name": "Lynx", "count": 2}], "Sky": [{"name": "Kite"}]}'
    )
    assert part("data: cards.json, sheet: [Sky, Wood]", cards_json=lists) == [("Kite", 1), ("Lynx", 2)]
    assert part("data: cards.json, sheet: River") == [("Otter", 1)]
    assert len(part("data: cards.json, sheet: all")) == 3


@pytest.mark.parametrize("cards", ["- {name: Otter, count: 2}", "cards:\n  - {name: Otter, count: 2}"])
def test_a_part_may_be_a_yaml_list_beside_the_game(part, cards):
    assert part("data: cards.yaml", cards_yaml=cards) == [("Otter", 2)]


@pytest.mark.parametrize(
    ("data", "choice"), [("cards.csv", "header: 1"), ("cards.json", "sheet: River")], ids=["header", "sheet"]
)
def test_a_part_in_doubt_stops_but_a_stored_one_is_read_as_it_was(part, data, choice):
    files = {
        "cards_csv": "Beast\nOtter\nLynx\n",
        "cards_json": '{"River": [{"name": "Otter", "count": 1}, {"name": "Lynx"}], "X": [{"name": "Elk"}]}',
    }
    for keys, format in (("", 2), (", guess: false", 1)):
        with pytest.raises(InputError, match=f"(?s){data}.*it is not clear.*`{choice}`"):
            part(f"data: {data}{keys}", format, **files)
    for keys, format in (("", 1), (f", {choice}", 2), (", guess: true", 2)):
        assert part(f"data: {data}{keys}", format) == [("Otter", 1), ("Lynx", 1)]


def test_an_id_column_is_like_any_other_in_a_stored_part(part):
    twice = "id,name\n1,Otter\n1,Lynx\n"
    for keys, format in (("", 1), (", known-by: name", 2)):
        assert len(part(f"data: cards.csv{keys}", format, cards_csv=twice)) == 2
    for keys, format in (("", 2), (", Known By: id", 1)):
        with pytest.raises(InputError, match="the id '1' is given twice"):
            part(f"data: cards.csv{keys}", format)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("header: top", "header cannot be 'top'"),
        ("pictures: arts", "no folder"),
        ("pictures: ../..", "outside"),
    ],
)
def test_a_parts_wrong_key_is_refused_at_its_line(part, keys, cause):
    with pytest.raises(InputError, match=rf"game.yaml:5: .*{cause}"):
        part(f"data: cards.csv, {keys}", cards_csv="name\nOtter")


def test_a_rulebook_lists_a_card_with_no_title_once(part, pitboard, tmp_path):
    part("data: c.csv", c_csv="text,back\nWho swims?,Otter\nWho wades?,Heron")
    pitboard("print", "zoo", "--content", tmp_path / "mine", "--only", "rulebook", "--out", tmp_path / "out")
    with pdfplumber.open(next((tmp_path / "out").rglob("rulebook.pdf"))) as pdf:
        words = [word for page in pdf.pages for word in page.extract_text().split()]
    assert "Effect" in words and "Name" not in words
