"""Spreadsheets that were not made for Pitboard, through the command. Small ones are in cards/."""

import io
import zipfile
from pathlib import Path

import pdfplumber
import pytest
from openpyxl import Workbook
from openpyxl.drawing.image import Image

from generator.loading.sheets.number_formats import as_shown
from generator.loading.spreadsheet import Spreadsheet, read_cards
from generator.loading.text import read_text
from generator.model.problems import InputError
from generator.model.sizes import parse_size
from generator.notes import noting

CARDS = Path(__file__).parent / "cards"


@pytest.fixture
def read(tmp_path):
    """The cards as (title, body, value, count), and the notes by line."""

    def cards(data, **choices):
        if not isinstance(data, Path):
            (tmp_path / "cards").write_bytes(data if isinstance(data, bytes) else data.encode())
        with noting() as notes:
            table = read_cards(Spreadsheet(data if isinstance(data, Path) else tmp_path / "cards", **choices))
        found = [
            (*(card.cells[use] for use in ("title", "body", "value")), card.count) for card in table.cards
        ]
        return found, {note.origin.line: str(note) for note in notes}

    return cards


ABC = [("Alpha", "First", "1", 2), ("Beta", "Second", "2", 1), ("Gamma", "Third", "3", 1)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "cards", "notes"),
    [
        (
            "own-column-names.csv",
            [("Tail Wind", "Move one extra space.", "", 3), ("Pothole", "Lose a turn.", "", 2)],
            {1: "unused column: 'Cost'"},
        ),
        ("no-text-column.csv", [("Wheel", "", "", 4), ("Spanner", "", "", 2)], {}),
        (
            "count-under-other-name.csv",
            [("Tail Wind", "Move one extra space.", "", 1)],
            {1: "--column count=Duplication"},
        ),
        ("utf8-euro.csv", [("Fine", "Pay €5 to the bank.", "", 1)], {}),
        ("finnish-1252.csv", [("Jää", "Sää", "", 1)], {}),
        ("merged-count.xlsx", [(*card[:3], 4) for card in ABC], {}),
        ("merged-section.xlsx", [*ABC, ("Delta", "Fourth", "3", 1)], {5: "'HAZARD CARDS' was passed over"}),
        (
            "number-formats.xlsx",
            [("CardA", "x", "+2", 1), ("CardB", "x", "$5", 1), ("CardC", "x", "1/2", 1)],
            {},
        ),
        ("formula-never-calculated.xlsx", ABC[1:], {2: "the formula =1+2, saved as 0"}),
        ("totals-row.csv", [("A", "x", "", 1), ("B", "y", "", 2), ("C", "z", "", 3)], {5: "a row of totals"}),
        (
            "card-named-sum.csv",
            [("One", "", "1", 1), ("Two", "", "2", 1), ("Sum", "", "3", 1)],
            {4: "printed as a card"},
        ),
        ("cards.ods", [("A", "b", "1", 2)], {}),
        ("last-row-formatted.xlsx", ABC, {}),
        ("leading-quote.tsv", [("A", '"Box, box" says the engineer', "", 1)], {}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_gives_its_cards_and_notes(read, file, cards, notes):
    found, told = read(CARDS / file)
    assert (found, told.keys()) == (cards, notes.keys())
    assert all(words in told[line] for line, words in notes.items()), told


def test_a_code_page_can_be_named(read):
    assert read(CARDS / "polish-1250.csv", encoding="windows-1250")[0][0][0] == "Łuk"


@pytest.mark.parametrize("text", ["€5", "é", "name: Ærø", "½ lap"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_short_files_of_any_kind_keep_their_letters(tmp_path, text, encoding):
    (tmp_path / "file").write_bytes(text.encode(encoding))
    with noting():
        assert read_text(tmp_path / "file", 100) == text


@pytest.mark.parametrize(
    ("text", "choices", "cards", "lines"),
    [
        ("@count,NAME,Effect\n2x,A,b", {}, [("A", "b", "", 2)], []),
        ("title,name,body,text\nA,x,b,y", {}, [("A", "b", "", 1)], [1]),
        ("Level,Type\n1,Thief\n2,Art", {}, [("Thief", "", "", 1), ("Art", "", "", 1)], [1]),
        ("Prompt\nHello, world\nGoodbye", {}, [("Hello, world", "", "", 1), ("Goodbye", "", "", 1)], [1]),
        ("Id;Description\n1;Rain, then sun", {}, [("", "Rain, then sun", "", 1)], [1]),
        ("value\n1\n2\n3", {}, [("", "", value, 1) for value in "123"], []),
        (
            "My deck,,\n\nWho,Power,#\nA,b,3",
            {"columns": {"title": "who", "text": "Power", "count": "#"}},
            [("A", "b", "", 3)],
            [1],
        ),
        ("name,text,qty\nA,b,2", {"columns": {"count": ""}}, [("A", "b", "", 1)], [1]),
        (
            "name,qty\n# Tools\nA,1\nB,2\nSubtotal,3\nC,4\nD,\nTotal:,8\nNote: draft,",
            {},
            [("A", "", "", 1), ("B", "", "", 2), ("C", "", "", 4), ("D", "", "", 1)],
            [2, 5, 8, 9],
        ),
        (
            "title,body,count\nA,b,0\nB,b,1\n,,\n\nSaved in May\n" + ",,\n" * 200_000,
            {},
            [("B", "b", "", 1)],
            [2, 6],
        ),
        (
            'title,body\nA,"Box" he says\n"B" ,"x, y"',
            {},
            [("A", '"Box" he says', "", 1), ("B", "x, y", "", 1)],
            [],
        ),
        ('title\tbody\nA\t"Go\nB\t5" nail', {}, [("A", '"Go', "", 1), ("B", '5" nail', "", 1)], []),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_other_peoples_tables(read, text, choices, cards, lines):
    found, told = read(text, **choices)
    assert (found, sorted(told)) == (cards, lines)


def workbook(change=lambda sheet: None, **sheets):
    book, data = Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(sheet)
    book.save(data)
    return data.getvalue()


def test_a_sheet_is_chosen_by_name_or_number(read):
    data = workbook(Goods=[["Name"], ["Tea"]], Ships=[["Name"], ["Sloop"]])
    assert read(data, sheet="ships")[0] == read(data, sheet="3")[0] == [("Sloop", "", "", 1)]
    for sheet, message in ((None, "--sheet Goods"), ("Shops", "no sheet named 'Shops'")):
        with pytest.raises(InputError, match=message):
            read(data, sheet=sheet)


def test_a_card_merged_over_two_rows_is_one_and_a_hidden_one_is_told(read):
    def change(sheet):
        sheet.merge_cells("A2:A3")
        sheet.merge_cells("B2:B3")
        sheet.row_dimensions[4].hidden = True
        sheet["B2"].number_format = '0.0" copies"'

    cards, notes = read(workbook(change, Cards=[["Name", "Qty"], ["A", 2], [], ["B", 1]]))
    assert cards == [("A", "", "", 2), ("B", "", "", 1)]
    assert list(notes) == [4] and "hidden" in notes[4]


def test_an_ods_is_read_as_it_is_shown(read):
    rows = """<t:table-row><c><x:p>Name</x:p></c><c><x:p>value</x:p></c><c><x:p>Qty</x:p></c>
    </t:table-row>
    <t:table-row><c t:number-columns-spanned="3"><x:p>GOODS</x:p></c></t:table-row>
    <t:table-row><c><o:annotation><x:p>remark</x:p></o:annotation>
      <x:p>Green<x:s/><x:span>tea</x:span></x:p></c>
      <c o:value="5"><x:p>$5</x:p></c>
      <c o:value="2" t:number-rows-spanned="2"><x:p>2.000</x:p></c></t:table-row>
    <t:table-row><c t:number-columns-repeated="2"><x:p>7</x:p></c><t:covered-table-cell/></t:table-row>
    <t:table-row t:number-rows-repeated="1048000"><c t:number-columns-repeated="16384"/></t:table-row>"""
    names = {"o": "office", "t": "table", "x": "text"}
    spaces = " ".join(f'xmlns:{a}="urn:oasis:names:tc:opendocument:xmlns:{b}:1.0"' for a, b in names.items())
    table = rows.replace("<c", "<t:table-cell").replace("</c>", "</t:table-cell>")
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        body = f"<o:body><o:spreadsheet><t:table>{table}</t:table></o:spreadsheet></o:body>"
        archive.writestr("content.xml", f"<o:document-content {spaces}>{body}</o:document-content>")
    cards, notes = read(data.getvalue())
    assert (cards, list(notes)) == ([("Green tea", "", "$5", 2), ("7", "", "7", 2)], [2])


@pytest.mark.parametrize(
    ("number", "code", "shown"),
    [
        (-2, "+0;-0", "-2"), (0, "+0;-0;0", "0"), (-5, '"$"0', "-$5"), (2.5, "0", "3"), (3, "0.00", "3.00"),
        (7, "000", "007"), (0.255, "0%", "26%"), (0.255, "0.0%", "25.5%"), (1.75, "# ?/?", "1 3/4"),
        (0.5, "?/8", "4/8"), (1234.5, "#,##0.00 [$€-407]", "1,234.50 €"), (3, '[Red]0" VP"', "3 VP"),
        (-5, r'_("$"* #,##0_);_("$"* \(#,##0\);_("$"* "-"_);_(@_)', "$(5)"), (0.5, "#.0#", ".5"),
        (12345, "0.00E+00", "1.23E+04"), (12000, '0,"k"', "12k"), (1234, "00-00", "12-34"), (3, "@", "3"),
        (1, '[=1]0" coin";0" coins"', "1 coin"), (2, '[=1]0" coin";0" coins"', "2 coins"),
        (4, r"\+General", "+4"), (10 / 3, "General", "3.333333333"), (-2 / 3, "General", "-0.666666667"),
        (0.1 + 0.2, "General", "0.3"), (1200, "General", "1200"), (12345.678901234, "General", "12345.6789"),
        (5012345678900, "General", "5012345678900"), (1 / 81000, "General", "1.23457E-05"),
    ],
)  # fmt: skip
def test_number_formats(number, code, shown):
    assert as_shown(number, code) == shown


@pytest.fixture
def deck(pitboard, tmp_path):
    def run(file, *flags):
        result = pitboard("deck", file, "--out", tmp_path / "deck.pdf", "--backs", "none", *flags)
        if result.exit_code:
            return result, None
        with pdfplumber.open(tmp_path / "deck.pdf") as pdf:
            return result, pdf.pages[0].extract_words(extra_attrs=["fontname"])

    return run


@pytest.mark.slow
def test_the_run_says_which_column_it_used_for_what(deck):
    result, _ = deck(CARDS / "count-under-other-name.csv", "--column", "count=Duplication")
    assert "5 cards" in result.stdout and result.stderr == ""
    assert "title from 'Title', body from 'Body', count from 'Duplication'" in result.stdout


@pytest.mark.slow
def test_mark_up_is_read_only_when_asked_for(deck):
    assert {"**one**", r"space.\nThen"} <= {word["text"] for word in deck(CARDS / "markup.csv")[1]}
    words = {word["text"]: word for word in deck(CARDS / "markup.csv", "--markup")[1]}
    assert "Bold" in words["one"]["fontname"] and "Bold" not in words["Move"]["fontname"]
    assert words["Then"]["top"] > words["space."]["bottom"]


def test_a_formatted_number_is_still_a_number_in_a_layout(deck, tmp_path):
    (tmp_path / "own.yaml").write_text("front: [{text: '{{ value }} {{ value * 2 }}'}]", encoding="utf-8")
    _, words = deck(CARDS / "number-formats.xlsx", "--layout", tmp_path / "own.yaml")
    assert [word["text"] for word in words[:6]] == ["+2", "4", "$5", "10", "1/2", "1"]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--column", "body"), "write it as --column body=Power"),
        (("--column", "bdy=Name"), "did you mean 'body'"),
        (("--column", "body=Nmae"), "use one of: Name, Qty"),
        (("--sheet", "1"), "only a workbook has sheets"),
        (("--size", "taro"), "did you mean 'tarot'"),
        (("--card-size", "2.5x3.5"), "for inches"),
        (("--language", "German"), "not a language's code"),
        (("--layout", CARDS / "image-column.yaml"), "--column image=NAME"),
    ],
)
def test_a_wrong_option_is_named(deck, flags, message):
    result, _ = deck(CARDS / "no-text-column.csv", *flags)
    assert result.exit_code == 2 and message in result.stderr


@pytest.mark.parametrize(
    ("typed", "size"),
    [("Tarot", (69.85, 120.65)), ("20", (20, 20)), ("190 × 120 mm", (190, 120)), ("2.5x3.5in", (63.5, 88.9)),
     ("63,5x88", (63.5, 88)), ("poker landscape", (88.9, 63.5))],
)  # fmt: skip
def test_sizes(typed, size):
    assert parse_size(typed) == size


def test_a_total_adds_up_counts_however_they_are_written(read):
    cards, notes = read("Card,How many,What it does\nFox,x2,Steal\nOwl,3x,Look\nTOTAL,5,\n")
    assert cards == [("Fox", "Steal", "", 2), ("Owl", "Look", "", 3)]
    assert "a row of totals" in notes[4]
    assert "printed as 9 cards" in read("name,qty,text\nFox,2,Steal\nOwl,3,Look\nTOTAL,9,\n")[1][4]


@pytest.mark.parametrize(
    ("label", "cards", "told"),
    [
        ("Total cards in deck:", 2, "a row of totals"),
        ("TOTAL (all decks)", 2, "a row of totals"),
        ("Deck size", 3, "remove it if it is a total"),
        ("Total Eclipse", 3, "remove it if it is a total"),
    ],
)
def test_a_last_row_that_counts_all_the_others_is_never_printed_in_silence(read, label, cards, told):
    found, notes = read(f"Name,Text,Qty\nFox,Steal,2\nOwl,Look,3\n{label},,5\n")
    assert len(found) == cards and told in notes[4]


def test_rows_that_a_quotation_mark_swallows_are_told(read):
    cards, notes = read('Name\tText\nA\t"Open\nB\tMiddle\nC\tA nail of 5"\nD\tLast\n')
    assert [card[0] for card in cards] == ["A", "D"] and "lines 2 to 4" in notes[2]
    assert not read('Name,Text\nA,"Draw one, then\nplay one, or pass"\n')[1]


def test_a_header_may_be_merged_over_two_rows(read):
    def change(sheet):
        for cells in ("A1:A2", "B1:B2", "C1:D1"):
            sheet.merge_cells(cells)

    rows = [["Name", "Qty", "Figures"], [None, None, "Attack", "Defence"], ["Fox", 2, 4, 1]]
    cards, _ = read(workbook(change, Cards=rows), columns={"value": "Attack"})
    assert cards == [("Fox", "", "4", 2)]


def test_pictures_placed_in_a_workbook_are_told(read):
    def change(sheet):
        sheet.add_image(Image(Path(__file__).parents[2] / "docs" / "own-game-kit.jpg"), "B2")

    _, notes = read(workbook(change, Cards=[["Name", "Art"], ["Fox"]]))
    assert "placed in a workbook are not read" in notes[0]


def test_a_doubtful_total_with_nothing_to_show_is_not_said_to_be_printed(tmp_path):
    (tmp_path / "a.csv").write_text("kind,name,qty\nA,Fox,2\nB,Owl,3\nTOTAL,,9\n", encoding="utf-8")
    with noting() as notes:
        read_cards(Spreadsheet(tmp_path / "a.csv"))
    assert ["passed over" in each.cause for each in notes if each.origin.line == 4] == [True]


def test_a_title_is_still_guessed_when_other_columns_are_chosen(read):
    assert read("Beast,Power\nFox,Steal\n", columns={"body": "Power"})[0] == [("Fox", "Steal", "", 1)]
    assert read("Power,Notes\nSteal,Weak\n", columns={"body": "Power"})[0] == [("", "Steal", "", 1)]


def test_a_sheet_with_title_and_body_keeps_its_cards(read):
    cards, notes = read("title,body,How many\nFox,Steal,3\n")
    assert cards == [("Fox", "Steal", "", 1)]
    assert "unused column: 'How many'" in notes[1]
