"""Damaged files are read or refused, and never crash. Raise the counts for a longer search."""

import random
import re
from pathlib import Path

import pytest

from generator.model.problems import InputError
from generator.racing.loading.outlines import read_outline
from generator.racing.track.checks import faults
from generator.racing.track.importing.lap import find_lap
from generator.shipped import CONTENT
from tests.making import read_circuit
from tests.track.shapes import closed, geojson, gpx, path, svg, through

CIRCUITS = 120
OUTLINES = 160
SAVED = ("lap.kml", "centre-line.csv", "road-as-two-filled-bands.svg")

WORDS = [
    "0",
    "1",
    "2",
    "3",
    "6",
    "-1",
    "0.1",
    "90",
    "300",
    "1e9",
    "1e-320",
    "NaN",
    "a",
    "all",
    "null",
    "[]",
    "{}",
    "",
]
SECTIONS = [
    *(f"crossing: {kind}" for kind in ("level", "over", "under")),
    "{straight: 1, lanes: 1}",
    "{straight: 2, closed: a, pits: true}",
    "{straight: 1, lanes: 6, length: 5}",
    "{left: 300, rows: 4, radius: 10, spaces: 1 1 1}",
    "{right: 0.1, radius: 10, barriers: ab bc}",
    "{straight: 1, arrow: {lanes: a b c b a a a a a a, limit: 20}}",
]
SHAPES = (
    '<title>A</title><style>.a{fill:red}</style><g transform="rotate(30 1 2) scale(2)" class="a">'
    '<circle id="c" cx="5" cy="5" r="2" stroke-width="1" fill="#123"/><use href="#c" x="3"/>'
    '<rect width="4" height="3" rx="1"/><path d="M0 0a2 2 0 0 1 4 0q1 1 2 2t1 1s2 2 0 3z"/></g>'
)


def damaged(text, chance):
    for _ in range(chance.randint(1, 3)):
        words = list(re.finditer(r"-?[\d.]+|\w+" if chance.random() < 0.3 else r"-?[\d.]+", text))
        word = chance.choice(words)
        text = text[: word.start()] + chance.choice(WORDS) + text[word.end() :]
    return text


def rearranged(text, chance):
    head, _, body = text.partition("sections:\n")
    lines = body.splitlines()
    for _ in range(chance.randint(1, 3)):
        at = chance.randint(0, len(lines))
        lines[at : at + chance.choice((0, 1, 20))] = [f"  - {chance.choice(SECTIONS)}"] * chance.randint(0, 2)
    return head + "sections:\n" + "\n".join(lines)


def outcomes(file, texts, read):
    seen = set()
    for text in texts:
        file.write_text(text, encoding="utf-8")
        try:
            read(file)
            seen.add("read")
        except InputError as error:
            assert all(problem.origin.file == str(file) for problem in error.problems)
            seen.add("refused")
    return seen


@pytest.mark.slow
def test_damaged_circuits(tmp_path):
    chance = random.Random(4)
    files = [file.read_text(encoding="utf-8") for file in sorted(CONTENT.glob("*/circuits/*.yaml"))]
    texts = (chance.choice((damaged, rearranged))(chance.choice(files), chance) for _ in range(CIRCUITS))
    assert outcomes(tmp_path / "a.yaml", texts, lambda f: faults(*read_circuit(f))) == {"read", "refused"}


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*a.txt:UserWarning")
def test_damaged_outlines(tmp_path):
    chance = random.Random(4)
    ring = through([(0, 0), (90, 0), (50, 60)], 1)
    files = [geojson(closed(ring)), gpx(closed(ring)), svg(f'<path d="{path(ring)}"/>'), svg(SHAPES)]
    files += [Path(__file__).with_name("outlines").joinpath(name).read_text() for name in SAVED]
    texts = (damaged(chance.choice(files), chance) for _ in range(OUTLINES))
    assert outcomes(tmp_path / "a.txt", texts, lambda f: find_lap(read_outline(f))) == {"read", "refused"}
