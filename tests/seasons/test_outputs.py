"""The wall sheet, the CSV, the web pages, and drivers on the components."""

import csv
import json
import re
from base64 import b64decode
from io import StringIO

import pypdfium2
import pytest

from generator.art.theme import RenderOptions
from generator.jobs.content import load_content, load_game
from generator.jobs.outputs import site_of
from generator.model.problems import InputError
from tests.making import parts
from tests.seasons.leagues import EXAMPLE, HEAD, NASTY, RACES, SAVED, rows, scored, variant_in, write


def pages_of(pdf):
    return [(page.get_size(), page.get_textpage().get_text_range()) for page in pypdfium2.PdfDocument(pdf)]


def site_page(content, path):
    pages = site_of(load_content(content), kits=False).pages
    return pages.html(pages.all[path]) if path in pages.all else None


def test_names_stay_text_on_the_sheet_in_the_csv_and_in_the_page(pitboard, tmp_path):
    file = write(tmp_path / "league.yaml", HEAD.replace("Thursday League", json.dumps(NASTY)) + RACES)
    out = tmp_path / "out"
    result = pitboard("season", file, "--content", variant_in(tmp_path), "--out", out, "--paper", "a3")
    assert result.exit_code == 0, result.stderr
    ((size, text),) = pages_of(out / "league.pdf")
    assert [round(side * 25.4 / 72) for side in size] == [297, 420]
    assert text.count(NASTY) == 2
    table = list(csv.DictReader(StringIO((out / "league-standings.csv").read_text(encoding="utf-8-sig"))))
    red_2 = next(row for row in table if row["id"] == "red-2")
    assert (red_2["name"], red_2["number"], red_2["points"], red_2["race 2"]) == (f"'{NASTY}", "88", "9", "6")
    html = (out / "league.html").read_text(encoding="utf-8")
    assert "<i>zq" not in html
    assert "=1+1 &lt;i&gt;zq&lt;/i&gt; &quot;{team}&quot;" in html


def test_the_page_stands_alone_and_carries_the_season_as_one_file(pitboard, tmp_path):
    found = scored(pitboard, EXAMPLE, "--out", tmp_path)
    html = (tmp_path / "bot-cup.html").read_text(encoding="utf-8")
    assert "Simulation" in html
    assert not re.search(r"<script|<link|src=|url\(", html)
    (data,) = [link for link in re.findall(r'href="([^"]*)"', html) if not link.startswith("#")]
    whole = write(tmp_path / "whole/season.yaml", b64decode(data.partition(",")[2]).decode())
    assert scored(pitboard, whole) == found
    scored(pitboard, EXAMPLE, "--out", tmp_path, "--site-url", "https://example.org/club")
    assert "https://example.org/club/desk/index.html#position=" in (tmp_path / "bot-cup.html").read_text(
        encoding="utf-8"
    )


def test_a_long_table_goes_on_to_a_second_page_and_loses_no_row(pitboard, tmp_path):
    teams = ("red", "blue", "black", "green", "pink", "yellow", "purple")
    races = [" ".join(f"{team}-{n}" for team in teams for n in cars) for cars in ((1, 2, 3), (4, 5, 6))]
    file = write(tmp_path / "all.yaml", HEAD + "races:\n" + "".join(f"- order: {each}\n" for each in races))
    scored(pitboard, file, "--out", tmp_path, "--paper", "letter")
    texts = [text for _, text in pages_of(tmp_path / "all.pdf")]
    assert len(texts) == 2
    assert "".join(texts).count("Kingpin Autos") == 1 + 6 + 1  # its row, its cars' and its line's


def test_a_season_with_no_result_yet_is_a_schedule(pitboard, tmp_path):
    file = write(tmp_path / "new.yaml", HEAD + "races: [{name: Opening night, date: 7 January}]")
    assert scored(pitboard, file, "--out", tmp_path)["teams"] == []
    assert "7 January" in pages_of(tmp_path / "new.pdf")[0][1]


def test_no_file_of_the_users_is_written_over(pitboard, tmp_path):
    file, own = write(tmp_path / "league.yaml", HEAD + RACES), write(tmp_path / "league.html", "mine")
    assert pitboard("season", file, "--out", tmp_path).exit_code == 2
    assert own.read_text(encoding="utf-8") == "mine"
    assert not (tmp_path / "league.pdf").exists()


def test_a_printing_flag_needs_something_to_print(pitboard):
    assert "add --out" in pitboard("season", EXAMPLE, "--paper", "a3").stderr


@pytest.mark.parametrize("flag", ["--backs=none", "--bleed=2", "--back-offset=1,1", "--card-size=mini"])
def test_a_flag_that_does_nothing_to_a_wall_sheet_is_refused(pitboard, tmp_path, flag):
    result = pitboard("season", EXAMPLE, "--out", tmp_path / "wall", flag)
    assert result.exit_code == 2
    assert flag.partition("=")[0] in result.stderr
    assert not (tmp_path / "wall").exists()


def test_a_content_folders_seasons_are_pages_and_the_example_is_not(pitboard, tmp_path):
    content = variant_in(tmp_path)
    seasons = content / "thunder-alley/seasons"
    for shipped in EXAMPLE.parent.iterdir():
        write(seasons / shipped.name, shipped.read_text(encoding="utf-8"))
    write(seasons / "short.yaml", SAVED)
    write(seasons / "results.csv", "race,place,car\n1,1,24\n1,2,9\n")
    file = write(seasons / "cup.yaml", HEAD + "results: results.csv\nraces: [{saved: short.yaml}]")
    pages = site_of(load_content(content), kits=False).pages
    assert [path for path in pages.all if "/seasons/" in path] == ["thunder-alley/seasons/cup.html"]
    html = pages.html(pages.all["thunder-alley/seasons/cup.html"])
    assert "First Pilot" in html
    assert 'href="../../desk/index.html#position=' in html
    assert rows(scored(pitboard, file)["teams"]) == [("red", 15 + 12, 2), ("blue", 6 + 11, 0)]
    write(tmp_path / "outside.yaml", SAVED)
    write(file, HEAD + "races: [{saved: ../../../outside.yaml}]")
    result = pitboard("check", "--content", content)
    assert result.exit_code == 2
    assert "cup.yaml:4: '../../../outside.yaml' is outside the content folder" in result.stderr


def test_drivers_are_on_the_counters_and_sheets_and_in_explanations(pitboard, tmp_path):
    content = variant_in(tmp_path)
    made = {part.id: part for part in parts(load_game("thunder-alley", content), RenderOptions())}
    first = made["cars"].components[0]
    assert (first.id, first.name, first.number) == ("car-red-1", "Wildfire Works 24 First Pilot", 24)
    only = ("--only", "cars", "--only", "team-sheets")
    pitboard("print", "thunder-alley", "--content", content, "--players", "2", *only, "--out", tmp_path)
    for name in ("cars", "team-sheets"):
        text = pages_of(tmp_path / f"print/thunder-alley/{name}.pdf")[0][1]
        assert {"24", "88", "First"} <= set(text.split())
    told = pitboard("explain", write(tmp_path / "race.yaml", SAVED), "--content", content).stdout
    assert "red-1 (#24 First Pilot) plays Clean Air" in told
    assert "#24 First Pilot" in site_page(content, "thunder-alley/teams/red.html")


@pytest.mark.parametrize(
    ("drivers", "cause"),
    [
        ("[{number: 2}]", "red-1 and red-2 both have the number 2"),
        ("[Pilot, pilot]", "pilot drives red-1 already"),
        ("[a, b, c, d, e, f, g]", "more drivers than its 6 cars"),
    ],
)
def test_drivers_that_clash_are_refused(tmp_path, drivers, cause):
    write(
        tmp_path / "thunder-alley/game.yaml",
        f"extends: thunder-alley\nteams:\n- id: red\n  drivers: {drivers}",
    )
    with pytest.raises(InputError, match=f"game.yaml:4: .*{cause}"):
        load_game("thunder-alley", tmp_path)
