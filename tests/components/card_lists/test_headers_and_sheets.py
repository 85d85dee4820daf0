"""Which row is the header and which sheet has the cards: as chosen, or asked when in doubt."""

import io
import re

import pdfplumber
import pytest
from openpyxl import Workbook

from tests.components.card_lists.samples import CARDS, SPELL_ROWS, SPELLS

NO_HEADER = "3,Otter,Swims.\n2,Heron,Wades.\n4,Vole,Digs.\n"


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
