"""`pitboard circuit draw` and `pitboard circuit set`."""

from xml.etree import ElementTree

import pypdfium2
import pytest

from tests.boards.reading import FLYOVER


def sizes(path):
    return [
        tuple(round(side * 25.4 / 72) for side in page.get_size()) for page in pypdfium2.PdfDocument(path)
    ]


def test_a_file_prints_as_tiles_on_the_paper_asked_for(pitboard, tmp_path):
    result = pitboard("circuit", "draw", FLYOVER, "--out", tmp_path / "a.pdf", "--paper", "letter")
    pages = sizes(tmp_path / "a.pdf")
    assert result.exit_code == 0 and f"{len(pages)} pages" in result.stdout
    assert {tuple(sorted(size)) for size in pages} == {(216, 279)}


def test_a_poster_is_one_large_page(pitboard, tmp_path):
    pitboard("circuit", "draw", FLYOVER, "--as", "poster", "--out", tmp_path / "a.PDF")
    [(width, _)] = sizes(tmp_path / "a.PDF")
    assert width > 800


def test_an_svg_is_the_whole_board_with_names_as_typed(pitboard, tmp_path):
    pitboard("circuit", "draw", FLYOVER, "--out", tmp_path / "a.svg")
    root = ElementTree.parse(tmp_path / "a.svg").getroot()
    assert root.get("width").endswith("mm")
    assert {"Flyover <b> & {{ Łódź }}", "UNDER & <OVER>", "1a", "47c"} <= set(root.itertext())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "files"),
    [
        (["draw", "Practice Circuit"], {"map", "tile-1", "tile-4"}),
        (["draw", FLYOVER, "--as", "pieces"], {"piece-1", "name-plate", "lap-track", "key"}),
        (["set", "world-supercars"], {"start", "hairpin", "straight-4"}),
    ],
)
def test_a_folder_gets_an_svg_for_each_tile_or_piece(pitboard, tmp_path, command, files):
    (tmp_path / "mine.txt").write_text("kept", encoding="utf-8")
    assert pitboard("circuit", *command, "--out", tmp_path).exit_code == 0
    assert files | {"mine"} <= {path.stem for path in tmp_path.iterdir()}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "out", "message"),
    [
        (["draw", "practise-oval"], "a.pdf", "did you mean 'practice-oval'?"),
        (["draw", "missing.yaml"], "a.pdf", "missing.yaml"),
        (["draw", FLYOVER], "a.jpg", "cannot write a .jpg file"),
        (["draw", FLYOVER, "--as", "pieces"], "a.svg", "give --out a folder"),
        (["set", "thunder-alley"], "a.svg", "give --out a folder"),
    ],
)
def test_what_cannot_be_drawn_is_refused_and_nothing_is_written(pitboard, tmp_path, arguments, out, message):
    result = pitboard("circuit", *arguments, "--out", tmp_path / out)
    assert result.exit_code == 2 and message in result.stderr
    assert not list(tmp_path.iterdir())


def test_a_circuit_with_faults_is_not_printed(pitboard, tmp_path):
    file = tmp_path / "crowded.yaml"
    file.write_text(FLYOVER.read_text(encoding="utf-8").replace("grid: 6", "grid: 20"), encoding="utf-8")
    result = pitboard("circuit", "draw", file, "--out", tmp_path / "a.pdf")
    assert result.exit_code == 2 and "grid" in result.stderr
