"""A season's results from a spreadsheet."""

import openpyxl
import pytest

from tests.seasons.leagues import CARS, HEAD, TEAMS, rows, scored, variant_in, write

SHEET = """race,circuit,place,car,turns led,stand-in
1,tinpot-bullring,1,red-1,3,
1,tinpot-bullring,2,blue-1,,
1,tinpot-bullring,3,blue-2,1,
1,tinpot-bullring,4,red-2,0,
2,coyote-canyon,1,blue-1,0,
2,coyote-canyon,2,red-2,,yes
2,coyote-canyon,3,blue-2,,
2,coyote-canyon,4,red-1,,
2,coyote-canyon,absent,green,,
3,kestrel-ridge-tri-oval,,,,
"""
HEADER, *ROWS = SHEET.splitlines()


def league(folder, sheet, name="results.csv"):
    if sheet is not None:
        write(folder / name, sheet)
    return write(folder / "league.yaml", f"{HEAD}results: {name}\n")


@pytest.mark.parametrize(
    "sheet",
    [
        SHEET,
        "Our league\n\n" + SHEET.replace(",", ";").upper(),
        "\n".join([HEADER, *reversed(ROWS)]),
        SHEET.replace("\n1,tinpot-bullring,2", "\n,,2nd").replace(",3,blue-2,1", ",3.0,Blue 2,1.0"),
        SHEET.replace("race,circuit,place,car,turns led", "Round,Track,Pos.,Driver,Led"),
    ],
    ids=["clean", "titled", "sorted", "as typed", "other headings"],
)
def test_a_sheet_gives_the_tables_of_the_same_races_in_a_file(pitboard, tmp_path, sheet):
    found = scored(pitboard, league(tmp_path, sheet))
    assert (rows(found["teams"]), rows(found["cars"])) == (TEAMS, CARS)
    assert [race["circuit"][:6] for race in found["races"]] == ["tinpot", "coyote", "kestre"]


def test_a_workbook_is_read_from_the_sheet_that_has_results(pitboard, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["name", "phone"])
    results = book.create_sheet("Results")
    for line in SHEET.splitlines():
        results.append([int(cell) if cell.isdigit() else cell for cell in line.split(",")])
    book.save(tmp_path / "club.xlsx")
    file = league(tmp_path, None, "club.xlsx")
    assert rows(scored(pitboard, file)["teams"]) == TEAMS
    book.copy_worksheet(results)
    book.save(tmp_path / "club.xlsx")
    assert "`sheet: Results`" in pitboard("season", file).stderr
    write(file, file.read_text(encoding="utf-8") + "sheet: Results\n")
    assert rows(scored(pitboard, file)["teams"]) == TEAMS


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("4,red-2,0", "4,red-1,0", "5: red-1 is placed twice"),
        ("2,blue-1,,", "2,bleu-1,,", "3: order: unknown car 'bleu-1'"),
        ("1,tinpot-bullring,4,red-2,0,\n", "", "2: red has 1 car in this race, and blue has 2"),
        ("4,red-2,0", "3,red-2,0", "5: red-2 is 3rd, and so is blue-2 on line 4"),
        ("4,red-2,0", "5,red-2,0", "5: red-2 is 5th, but no car of its race is 4th"),
        ("4,red-2,0", "DNF,red-2,0", "5: red-2's place is 'DNF'"),
        ("4,red-2,0", "4,,0", "5: this row names no car"),
        ("red-1,3", "red-1,many", "2: red-1: expected a whole number"),
        ("tinpot-bullring,2", "coyote-canyon,2", "3: this race's circuit is 'tinpot-bullring' on line 2"),
        ("1,tinpot-bullring,1,", "N/A,tinpot-bullring,1,", "2: red-1 is the only car in its race"),
        ("place", "where", "1: there is no column named 'place'"),
    ],
)
def test_a_mistake_is_told_with_its_row(pitboard, tmp_path, old, new, told):
    result = pitboard("season", league(tmp_path, SHEET.replace(old, new, 1)))
    assert result.exit_code == 2
    assert f"results.csv:{told}" in result.stderr


def test_a_number_may_start_with_a_zero(pitboard, tmp_path):
    file = league(tmp_path, "race,place,car\n1,1,09\n1,2,#024\n")
    found = scored(pitboard, file, "--content", variant_in(tmp_path))
    assert [car["id"] for car in found["cars"]] == ["blue-1", "red-1"]


@pytest.mark.parametrize(
    ("car", "has_variant", "told"),
    [
        ("Frist Pilot", True, "did you mean 'First Pilot'?"),
        ("24 9", True, "a number or name from the variant's 'drivers'"),
        ("First Pilot", False, "need their variant, as --content"),
    ],
)
def test_a_cell_is_one_car_and_makes_one_message(pitboard, tmp_path, car, has_variant, told):
    file = league(tmp_path, f"race,place,car\n1,1,{car}\n1,2,green-1\n")
    result = pitboard("season", file, *["--content", variant_in(tmp_path)] * has_variant)
    (line,) = result.stderr.splitlines()
    assert f"results.csv:2: order: unknown car '{car}'" in line
    assert told in line


def test_a_spreadsheet_given_as_the_season_is_told_where_it_goes(pitboard, tmp_path):
    result = pitboard("season", write(tmp_path / "results.csv", SHEET))
    assert result.exit_code == 2
    assert "'results: results.csv'" in result.stderr
