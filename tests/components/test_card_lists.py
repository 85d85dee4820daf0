"""Card lists whose owner says how to read them, and the reader asking where it is in doubt."""

import io
import json
import re
import shlex
import subprocess
import sys
import zipfile
from pathlib import Path

import pdfplumber
import pytest
from openpyxl import Workbook
from PIL import Image

from generator.jobs.content import load_game
from generator.loading.spreadsheet import Spreadsheet, read_cards
from generator.model.problems import InputError
from generator.notes import noting

CARDS = Path(__file__).parent / "cards"
SPELLS = [("Spark", "Deal 1.", 1), ("Frost", "Skip a turn.", 1)]
SPELL_ROWS = [["Name", "Text"], ["Spark", "Deal 1."], ["Frost", "Skip a turn."]]
NO_HEADER = "3,Otter,Swims.\n2,Heron,Wades.\n4,Vole,Digs.\n"


@pytest.fixture
def saved(tmp_path):
    def save(data, name="cards"):
        if isinstance(data, Path):
            return data
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return tmp_path / name

    return save


@pytest.fixture
def read(saved):
    def cards(data, name="cards", uses=("title", "body"), **choices):
        with noting() as notes:
            cards.table = read_cards(Spreadsheet(saved(data, name), **choices))
        cards.notes = "\n".join(map(str, notes))
        return [(*(card.cells[use] for use in uses), card.count) for card in cards.table.cards]

    return cards


@pytest.fixture
def refusal(read):
    def message(*given, **choices):
        with pytest.raises(InputError) as caught:
            read(*given, **choices)
        return str(caught.value)

    return message


@pytest.fixture
def deck(pitboard, tmp_path):
    return lambda file, flags="": pitboard("deck", file, "--out", tmp_path / "deck.pdf", *shlex.split(flags))


def workbook(hidden="", **sheets):
    book, data = Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "text", "lines"),
    [
        ("a.yaml", "cards:\n- name: Spark\n  text: Deal 1.\n- Name: Frost\n  text: Skip a turn.", [2, 4]),
        ("a.yml", "x: [a]\nb: [{name: Spark, text: Deal 1.},\n {text: Skip a turn., name: Frost}]", [2, 3]),
        ("a.txt", "# mine\n- name: Spark\n  text: Deal 1.\n- name: Frost\n  text: Skip a turn.\n", [2, 4]),
        ("a.json", json.dumps([{"name": n, "text": t, "art": None} for n, t, _ in SPELLS], indent=1), [2, 7]),
        ("a.txt", json.dumps({"cards": [{"name": n, "text": t} for n, t, _ in SPELLS]}), [1, 1]),
    ],
)  # fmt: skip
def test_a_yaml_or_json_list(read, name, text, lines):
    assert read(text, name) == SPELLS
    assert [card.origin.line for card in read.table.cards] == lines


def test_a_lists_values_stay_as_typed_and_may_be_nested(read):
    text = "- {name: no, value: 4.10, qty: 2, text: [One., Two.], tags: [a, b], stats: {attack: 3}}\n- Total"
    found = read(text, "a.yaml", ("title", "value", "body", "tags", "stats_attack"))
    assert found == [("no", "4.10", "One.\nTwo.", "a, b", "3", 2), ("Total", "", "", "", "", 1)]
    assert read(r'[{"name": "\ud83d\udcb0", "text": 4.10}]') == [("💰", "4.10", 1)]


def test_several_lists_are_chosen_as_sheets_are(read, refusal):
    text = "spells:\n- name: Spark\nitems:\n- name: Rope\n"
    assert "--sheet items" in refusal(text, "a.yaml")
    assert read(text, "a.yaml", ["title"], sheet="all") == [("Spark", 1), ("Rope", 1)]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.yaml", "Spark:\n  text: Deal 1.\n", ":1: expected a list of cards, found keys such as 'Spark'"),
        ("a.yaml", "just words", "found 'just words'"),
        ("a.yaml", "- name: A\n  name: B\n", ":2: 'name' is given twice"),
        ("a.yaml", "- {name: A, text: Draw, then play}", "'then play' is read as a key"),
        ("a.json", '[["name"], ["A"]]', "a list inside the list"),
        ("a.json", '[{"name": "A"},\n{"name": }]', ":2: not valid JSON"),
        ("a.json", '{"name": "A"}\n{"name": "B"}', "put all the cards in one list"),
        ("a.json", "[" * 100_000, "nested too deeply"),
        ("a.json", "[]", "no cards"),
        ("a.txt", '[[cards]]\nname = "A"\n', "TOML"),
        ("a.txt", "<cards>\n<card>\n<name>A</name></card></cards>", "XML"),
        ("a.xls", "<html><table></table></html>", "HTML"),
        ("a.lua", "return {}", "a .lua file"),
    ],
    ids=lambda value: value[:20],
)
def test_any_other_structure_is_refused_by_name(refusal, name, text, message):
    assert message in refusal(text, name)


def test_an_xls_is_read_as_it_is_shown(read, refusal):
    found = read(CARDS / "old.xls", uses=("title", "value"))
    assert found == [("Café", "$5", 2), ("Tea", "3.333333333", 2)]
    assert all(words in read.notes for words in ("'SPICES' was passed over", "is hidden", "--sheet Dates"))
    assert "stored as the date or time 2024-02-01" in refusal(CARDS / "old.xls", sheet="dates")


def test_the_corners_of_an_ods(read):
    texts = [body for _, body, _ in read(CARDS / "ods-spec-corners.ods")]
    assert texts == ["a b", "only in string-value", "base", "one two", "text", "item"]


def test_a_strict_xlsx_with_few_parts_in_unusual_places(read):
    main, links = (f"http://purl.oclc.org/ooxml/{end}" for end in ("spreadsheetml/main", "relationships"))
    link = '<Relationships><Relationship Id="a" Type="{}/{}" Target="{}"/></Relationships>'.format
    cell = '<c s="" t="inlineStr"><is><t>{}</t><r><t>{}</t></r><rPh><t>guide</t></rPh></is></c>'.format
    rows = "".join(f"<row>{''.join(cell(text[0], text[1:]) for text in row)}</row>" for row in SPELL_ROWS)
    sheets = f'<sheets><sheet xmlns:r="{links}" name="S" r:id="a"/></sheets>'
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("_rels/.rels", link(links, "officeDocument", "book.xml"))
        archive.writestr("_rels/book.xml.rels", link(links, "worksheet", "/One.xml"))
        archive.writestr("book.xml", f'<workbook xmlns="{main}">{sheets}</workbook>')
        archive.writestr("one.xml", f'<worksheet xmlns="{main}"><sheetData>{rows}</sheetData></worksheet>')
    assert read(data.getvalue()) == SPELLS


@pytest.mark.parametrize(
    "text",
    [
        NO_HEADER,
        "Otter\nHeron\nVole",
        "Otter,Swims.\nHeron,Wades.",
        "a.png,x\nb.png,y",
        "Art,3\nWar,4",
        "A,1",
    ],
)
def test_a_card_is_never_taken_for_the_header(refusal, text):
    message = refusal(text)
    assert "--header none" in message
    assert re.search(rf"--header 1 .*{text[0]}", message)


@pytest.mark.parametrize(
    "text",
    ["Beast,Legs\nFox,4", "Beast,Power\nFox,Steals.", "Word\nFox", "Name,1,2\nFox,3,4", "Card,No.\nFox,1"],
)
def test_a_header_is_told_from_the_cards_below_it(read, text):
    assert read(text, uses=["title"]) == [("Fox", 1)]


def test_a_header_narrower_than_its_rows_is_found(read):
    assert read(CARDS / "header-skipped.xlsx", uses=["title"]) == [("Otter", 1), ("Heron", 1), ("Vole", 1)]


def test_the_header_can_be_named(read, refusal):
    text = "Notes\n" * 40 + "\nBeast;Home\nFox;Wood\n"
    assert read(text, header=42, columns={"body": "2"}) == [("Fox", "Wood", 1)]
    assert "--header 41: no row" in refusal(text, header=41)
    assert "--header 99: no row" in refusal(text, header=99)
    assert "has keys, and no header" in refusal('[{"name": "A"}]', header=1)


def test_a_list_with_no_header(deck, saved):
    result = deck(saved(NO_HEADER), "--header none --column count=1 --column title=2 --column body=3")
    assert "9 cards" in result.stdout and "title from column 2" in result.stdout and result.stderr == ""


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--header 0", "give its row, from 1, or none"),
        ("--header none --column title=4", "no such column; give a column's number"),
        ("--pictures nowhere", "no folder nowhere"),
    ],
)
def test_a_wrong_choice_is_named(deck, saved, flags, message):
    result = deck(saved(NO_HEADER), flags)
    assert result.exit_code == 2 and message in result.stderr


@pytest.mark.parametrize("flags", ["--sheet Spells --sheet Items", "--sheet all"])
def test_several_sheets_make_one_deck(deck, saved, tmp_path, flags):
    items = [["Qty", "Title", "Power"], [3, "Rope", "Climb."]]
    data = workbook("Old", Spells=SPELL_ROWS, Items=items, Old=SPELL_ROWS, Stub=[["Name"]])
    assert "5 cards" in deck(saved(data), f"{flags} --column body=Power").stdout
    with pdfplumber.open(tmp_path / "deck.pdf") as pdf:
        assert {"Spark", "Deal", "Rope", "Climb."} <= set(pdf.pages[0].extract_text().split())


def test_a_fault_on_one_of_several_sheets_names_it(refusal):
    data = workbook(Spells=SPELL_ROWS, Items=[["Name", "Qty"], ["Rope", "some"]])
    assert "cards[Items]:2: card 'Rope'" in refusal(data, sheet="all")
    assert "chosen twice" in refusal(data, sheet=["items", "3"])


def test_every_sheet_is_offered(refusal):
    data = workbook("Old", Spells=SPELL_ROWS, Folk=[["Name"], ["Miller"]], Old=SPELL_ROWS, Notes=[["x"]])
    assert re.findall(r"--sheet (\w+)", refusal(data)) == ["Spells", "Folk", "Old", "Notes", "all"]


def test_a_sheet_of_notes_or_with_no_cards_is_no_rival_but_a_summary_is_no_winner(read, refusal):
    assert read(CARDS / "stub-sheet.xlsx", uses=["title"]) == [("Spark", 1), ("Frost", 1)]
    assert read(workbook(Key=[["Icon", "Description"], ["x", "Damage."]], Spells=SPELL_ROWS)) == SPELLS
    data = workbook(Karten=[["Tier", "Kraft"], ["Fuchs", 3]], Stats=[["Kind", "Count"], ["Beast", 1]])
    assert "--sheet Karten" in refusal(data)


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


def test_a_rulebook_lists_a_card_with_no_title_once(part, pitboard, tmp_path):
    part("data: c.csv", c_csv="text,back\nWho swims?,Otter\nWho wades?,Heron")
    pitboard("print", "zoo", "--content", tmp_path / "mine", "--only", "rulebook", "--out", tmp_path / "out")
    with pdfplumber.open(next((tmp_path / "out").rglob("rulebook.pdf"))) as pdf:
        words = [word for page in pdf.pages for word in page.extract_text().split()]
    assert "Effect" in words and "Name" not in words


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


def test_a_formats_library_is_imported_only_for_that_format(saved):
    code = (
        "import sys, pathlib; from generator.loading.spreadsheet import *;"
        "[read_cards(Spreadsheet(pathlib.Path(each))) for each in sys.argv[1:]]; print(*sys.modules)"
    )
    files = saved("name\nA", "a.csv"), saved('[{"name": "A"}]', "a.json")
    run = subprocess.run([sys.executable, "-c", code, *files], capture_output=True, text=True, check=True)
    assert not {"xlrd", "yaml", "generator.loading.safe_xml"} & set(run.stdout.split())


@pytest.fixture
def part(tmp_path):
    def pieces(keys, format=1, **files):
        folder = tmp_path / "mine" / "zoo"
        (folder / "art").mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (600, 800), "red").save(folder / "art" / "otter.png")
        for name, text in files.items():
            (folder / name.replace("_", ".")).write_text(text, encoding="utf-8")
        top = "title: Zoo\nfewest-players: 2\nmost-players: 2\nparts:\n"
        (folder / "game.yaml").write_text(
            f"{top}  - {{id: beasts, name: Beasts, {keys}}}\nformat: {format}\n", encoding="utf-8"
        )
        with noting():
            return [(each.name, each.copies) for each in load_game("zoo", folder.parent).pieces]

    return pieces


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
