"""Spreadsheets as people and their programs save them."""

import csv
import datetime
import io
import random
import zipfile

import pdfplumber
import pytest
from openpyxl import Workbook

from generator.loading.sheets.files import MOST_BYTES
from generator.loading.spreadsheet import MOST_CARDS, Spreadsheet, read_cards
from generator.model.problems import InputError
from generator.notes import noting

ROWS = [
    ["title", "body", "value", "count"],
    ["Café crème", 'Déjà vu; "très" vite, à gauche\nPuis arrête.', "3", "2"],
    ["Zweiter", "Größer als zwölf", "", ""],
]
WANTED = [(*ROWS[1][:3], 2), (*ROWS[2][:3], 1)]


@pytest.fixture
def read(tmp_path):
    def cards(data, **choices):
        (tmp_path / "cards").write_bytes(data if isinstance(data, bytes) else data.encode())
        with noting() as notes:
            found = read_cards(Spreadsheet(tmp_path / "cards", **choices)).cards
        cards.notes = {(note.origin.line, str(note)) for note in notes}
        return found

    return cards


def summary(cards):
    return [(card.cells["title"], card.cells["body"], card.cells["value"], card.count) for card in cards]


def as_csv(rows=ROWS, separator=",", end="\r\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=end, quoting=csv.QUOTE_ALL).writerows(rows)
    return text.getvalue()


def as_xlsx(*sheets):
    book, data = Workbook(), io.BytesIO()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Cards {number}")
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t|")
def test_encodings_and_separators(read, encoding, separator):
    assert summary(read(as_csv(separator=separator).encode(encoding))) == WANTED


@pytest.mark.slow
@pytest.mark.parametrize(
    ("encoding", "title"),
    [
        ("windows-1250", "Łódź i żużel"),
        ("Windows-1251", "Поворот"),
        ("windows-1253", "Στροφή"),
        ("windows-1254", "Yağmur başladı"),
        ("windows-1257", "Posūkis"),
        ("macintosh", "Virage serré"),
    ],
)
def test_a_named_code_page_reaches_the_pdf(pitboard, tmp_path, encoding, title):
    file, out = tmp_path / "cards.csv", tmp_path / "cards.pdf"
    file.write_bytes(f"title;body\r\n{title};x\r\n".encode(encoding))
    assert pitboard("deck", file, "--out", out, "--encoding", encoding).exit_code == 0
    with pdfplumber.open(out) as pdf:
        assert title in pdf.pages[0].extract_text()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--encoding", "russian"), "unknown encoding 'russian'"),
        (("--encoding", "zlib"), "unknown encoding 'zlib'"),
        (("--encoding", "utf-8"), "cards.csv: not text in utf-8"),
    ],
)
def test_a_code_page_wrongly_named(pitboard, tmp_path, flags, message):
    file, out = tmp_path / "cards.csv", tmp_path / "cards.pdf"
    file.write_bytes("title;body\r\nПоворот;Сбросьте скорость перед поворотом\r\n".encode("cp1251"))
    result = pitboard("deck", file, "--out", out, *flags)
    assert (result.exit_code, out.exists()) == (2, False)
    assert message in result.stderr


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\r\n" + as_csv(separator=";"),
        "\ufeffsep=:\n" + as_csv(separator=":"),
        as_csv(end="\r"),
        f"```csv\n{as_csv()}```\n",
        as_csv([["", *row, ""] for row in (ROWS[0], ["---", ":---", "---:", "---"], *ROWS[1:])], "|"),
        as_csv([*ROWS, ["Total", "", "3", "2"]]),
        as_csv([["My deck, second draft", "", ""], [], *ROWS]),
        as_csv([[" TITLE ", "Body", "Value", "Copies"], *ROWS[1:]]),
        as_csv([ROWS[0], [], ROWS[1], ["", "", "", ""], ROWS[0], ROWS[2], []]),
        as_csv([["", *row, ""] for row in ROWS]),
        as_csv([ROWS[0], [*ROWS[1][:2], "3,0", "2.00"], ROWS[2][:2], ["Cut", "", "", "0"]], ";"),
    ],
)
def test_untidy_files_give_the_same_cards(read, text):
    assert summary(read(text)) == WANTED


def test_a_card_knows_the_line_that_it_starts_on(read):
    assert [card.origin.line for card in read("sep=,\n" + as_csv())] == [3, 5]


@pytest.mark.parametrize("value", ["1.000", "2.50", "007", "1/2", "-0,5"])
def test_a_value_that_is_no_plain_whole_number_stays_as_typed(read, value):
    assert read(f"title;body;value\nT;b;{value}")[0].cells["value"] == value


def test_a_card_may_be_named_total(read):
    assert len(read(as_csv([*ROWS, ["Total", "", "9", "9"]]))) == 3


def test_a_workbook(read):
    rows = [["My deck"], [], ROWS[0], [*ROWS[1][:2], 3.0, 2], [None], ROWS[2]]
    cards = read(as_xlsx([["notes"]], rows))
    assert (summary(cards), cards[0].origin.line) == (WANTED, 4)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "the file is empty"),
        ("title,body\n", "no cards"),
        ("%PDF-1.4\n", "not a spreadsheet"),
        ("title,body\nA,b".encode("utf-16-le"), "--encoding"),
        ('title,body,value\nA,"Box, box" he says,', ":2: a quotation mark"),
        ("title,body,cuont\nA,b,2", "did you mean 'count'"),
        ("title,body\nA,one, two", ":2: card 'A': it has more cells than the header"),
        ("title,body\nA,b\nSaved in May", ":3: card 'Saved in May': its line has no separator"),
        ('title,body\nA,b\nC,"never closed\nD,e', ":3: a quotation mark"),
        *(
            (f"title;body;count\nA;b;{count}", f"the count is '{count}'")
            for count in ("1.000", "2,5", "-1", "x", "1001")
        ),
        ("title,body,count\n" + "A,b,1000\n" * 26, ":27: the deck passes the limit"),
        ("title,body\n" + "A,b\n" * (MOST_CARDS + 1), "passes the limit"),
        ("title,body\nA,b" + "\n" * 200_000 + "C,d", "passes the limit"),
        ("title,body\nA," + "b" * 6000, "longer than the limit"),
        ("title,body" + ",x" * 200, "more than 100 columns"),
        (b"a" * (MOST_BYTES + 1), "larger than the limit"),
        (b"\xd0\xcf\x11\xe0 and so on", "damaged or has a password"),
        (b"PK\x03\x04 and so on", "damaged"),
        (as_xlsx(ROWS, ROWS), '--sheet "Cards 1"'),
        (as_xlsx([ROWS[0], ["A", "b", datetime.date(2024, 2, 1)]]), "the value was stored as the date"),
        (as_xlsx([ROWS[0], ["A", "=1+1"]]), "the body holds a formula with no result"),
        (as_xlsx([ROWS[0], ["A", "#REF!"]]), "the body holds the error #REF!"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "bytes",
)
def test_refusals(read, data, message):
    with pytest.raises(InputError) as caught:
        read(data)
    assert message in str(caught.value)


def test_all_bad_rows_are_reported_at_once(read):
    with pytest.raises(InputError) as caught:
        read("title,body,count\nA,b,x\nB,b,1\n,b,1,1\nC,b,-2")
    assert [problem.origin.line for problem in caught.value.problems] == [2, 4, 5]


@pytest.mark.slow
def test_a_workbook_that_unpacks_to_far_more_is_refused_unread(read):
    data = io.BytesIO(as_xlsx(ROWS))
    with zipfile.ZipFile(data, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", bytes(30_000_000))
    with pytest.raises(InputError, match="unpacked, it is larger"):
        read(data.getvalue())


def damaged(chance, data):
    data = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        place = chance.randrange(len(data))
        data[place : place + chance.randint(0, 3)] = chance.choice(
            [b'"', b",", b";", b"\r", b"\n", b"\0", b"\xff", b"9", b""]
        )
    return bytes(data)


@pytest.mark.slow
def test_a_damaged_file_is_read_or_refused(read):
    chance, outcomes = random.Random(3), set()
    for data in [as_csv().encode()] * 300 + [as_xlsx(ROWS)] * 30:
        try:
            outcomes.add(all(card.name and card.count > 0 for card in read(damaged(chance, data))))
        except InputError:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}


@pytest.mark.slow
def test_any_cell_survives_saving(read):
    chance = random.Random(4)
    for _ in range(100):
        cells = ["a" + "".join(chance.choices('",;\t|\n =[]{}\\ab', k=12)) + "z" for _ in range(2)]
        assert summary(read(as_csv([ROWS[0][:2], cells], chance.choice(",;\t")))) == [(*cells, "", 1)]
