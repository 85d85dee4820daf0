"""The kinds of file that a card list may be, and those that are refused."""

import io
import json
import subprocess
import sys
import zipfile

import pytest

from tests.components.card_lists.samples import CARDS, SPELL_ROWS, SPELLS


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


def test_a_formats_library_is_imported_only_for_that_format(saved):
    code = (
        "import sys, pathlib; from generator.loading.spreadsheet import *;"
        "[read_cards(Spreadsheet(pathlib.Path(each))) for each in sys.argv[1:]]; print(*sys.modules)"
    )
    files = saved("name\nA", "a.csv"), saved('[{"name": "A"}]', "a.json")
    run = subprocess.run([sys.executable, "-c", code, *files], capture_output=True, text=True, check=True)
    assert not {"xlrd", "yaml", "generator.loading.safe_xml"} & set(run.stdout.split())
