"""What each column of a card list is used for."""

import pdfplumber
import pytest

from tests.components.card_lists.samples import CARDS


@pytest.mark.parametrize("count", ["3E+00", "3,00e+00", "３", "×３", "٣"])
def test_counts_as_they_are_saved(read, count):
    assert read(f"Name;Card Quantity\nMiller;{count}") == [("Miller", "", 3)]


def test_a_cost_is_never_advised_as_the_count(read):
    read("name,cost,text\nA,3,Hi")
    assert "value=cost" in read.notes and "count=" not in read.notes


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("question,answer,category\nWhat is 5 + 5?,10,Sums", "--column back=answer"),
        ("name,main text,cost\nHeir,Lose it.,1 Gold", '--column value=cost --column body="main text"'),
        ("CardID,Text,Option\n1,A flood.,Build a dam for 2.", "--column body=Text --column body=Option"),
        ("title,color,kind,rules\nFire,red,Spell,Deal 3 to a foe.", "--column body=rules"),
        ("title,text,Cost(gp)\nRope,Climb.,3", '--column value="Cost(gp)"'),
    ],
)
def test_the_advice_for_unused_columns_suits_what_they_hold(deck, saved, text, advice):
    assert f"try {advice}\n" in deck(saved(text)).stderr
    assert deck(saved(text), advice).exit_code == 0


def test_columns_given_for_one_use_are_joined(read, refusal, part):
    text = "Name,A,B,C\nFox,Steals.,,Hides."
    assert read(text, columns={"body": ["c", "B", "2"]}) == [("Fox", "Hides.\n\nSteals.", 1)]
    assert "unused" not in read.notes and "body from 'C', 'B' and 'A'" in str(read.table.columns)
    assert "only columns of text" in refusal(text, columns={"count": ["A", "B"]})
    assert "body=D: there is no such column" in refusal(text, columns={"body": ["A", "D"]})
    assert part("data: c.csv, columns: {title: [Name, 2]}", c_csv=text) == [("Fox Steals.", 1)]


def test_a_list_chosen_as_the_body_has_a_line_for_each_item(read):
    text = '[{"name": "Fox", "contents": ["Steals.", "Hides."]}]'
    assert read(text, columns={"body": "contents"}) == [("Fox", "Steals.\nHides.", 1)]


def test_markup_that_is_not_read_is_noted(deck, saved):
    file = saved("name,text\nFox,Steals.\nOwl,Sees <b>all</b>.")
    assert ":3: '<b>' is printed as typed; to read it as mark-up, give --markup" in deck(file).stderr
    assert deck(file, "--markup").stderr == ""


@pytest.mark.parametrize(
    ("heading", "backs", "alike"),
    [("back", ("True", "false"), True), ("Answer", ("A", "B"), True), ("back", ("Action", "Hazard"), False)],
)
def test_a_fronts_colour_does_not_give_its_answer_away(deck, saved, tmp_path, heading, backs, alike):
    text = f"text,{heading}\n" + "".join(f"Is it?,{back}\n" for back in backs)
    deck(saved(text), f"--column back={heading}")
    with pdfplumber.open(tmp_path / "deck.pdf") as pdf:
        page = pdf.pages[0].to_image(50).original.convert("RGB")
    grounds = {colour for count, colour in page.getcolors(10**6) if count > 1500} - {(255, 255, 255)}
    assert len(grounds) == (1 if alike else 2)


def test_columns_of_one_name_are_joined(read):
    text = "title,body[],Body[]\nSpark,Deal 1.,Then draw.\n,,Skip."
    assert read(text) == [("Spark", "Deal 1.\nThen draw.", 1), ("", "Skip.", 1)]
    assert "unused" not in read.notes
    assert read(text, columns={"body": "3"})[0] == ("Spark", "Then draw.", 1)


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("arte,atributo\ngem.svg,frente", ("", "gem.svg", "")),
        ("name\ngem.svg", ("", "gem.svg", "")),
        ("Beast,Card back,File\nFox,b.PNG,a.jpg", ("Fox", "a.jpg", "b.PNG")),
    ],
)
def test_a_column_of_pictures_is_one_whatever_its_heading(read, text, card):
    assert read(text, uses=("title", "image", "back_image")) == [(*card, 1)]


@pytest.mark.parametrize("layout", ["", "front: [{image: '{{ image }}', width: 20, height: 20}]"])
def test_picture_paths_may_start_elsewhere(deck, saved, tmp_path, layout):
    saved((CARDS / "dot.png").read_bytes(), "img/dot.png")
    flags = f"--layout '{saved(layout, 'data/own.yaml')}'" if layout else ""
    assert deck(
        saved("title,image\nGem,img/dot.png", "data/a.csv"), f"--pictures '{tmp_path}' {flags}"
    ).stdout
    with pdfplumber.open(tmp_path / "deck.pdf") as pdf:
        assert len(pdf.pages[0].images) == 1
