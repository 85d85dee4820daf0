"""One source gives the kits, the site and the verdicts, from the checkout and from a wheel."""

import os
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
import zipfile
from hashlib import sha256
from pathlib import Path

import pdfplumber
import pypdfium2
import pytest

from generator.output import files_in
from generator.shipped import CONTENT, ROOT
from tests.editing import edit

HOUSE = """\
cards:
  - id: nitro
    name: Żwawy <b>Ω</b>
    speed: 10
    pit-exit: 4
    movement: solo
    text: 'Жми {{ 7*7 }} \\*now\\* & [tires]'
events:
  - {id: bird-strike, name: Bird Strike, flag: green, who: leader, what: {gain: [body]}, text: Feathers fly.}
teams:
  - {id: teal, name: Harbour Racing, colour: "#12a5a5", emblem: anchor}
"""
CAR = """\
models:
  - {id: dart, name: Paper Dart, start-speed: 100, acceleration: 20, deceleration: 20, top-speed: 140,
     tyres: 1, brakes: 2, engine: 1}
"""
RULINGS = """\
title: Top Gear goes thirteen, less the one for a single marker
game: thunder-alley
cars: {teal-1: {at: 21a, wear: [fuel]}}
steps:
  - {activate: teal-1, card: top-gear, path: 22a 23a 24a 25a 26a 27a 28a 29a 30a 31a 32a 33a}
  - {end-turn: bird-strike}
expect: {cars: {teal-1: {at: 33a, wear: [fuel, transmission, body]}}}
---
title: The middle lane is free at 140
game: world-supercars
cars: {red: {at: 12b, speed: 140, model: dart}}
steps: [{turn: {red: {speed: 140, path: 13b 14b 15b 16b 17b 18b 19b}}}]
expect: {cars: {red: {at: 19b, tyres: 1}}}
"""


def pdf_text(path):
    return " ".join(
        " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)).split()
    )


def svg_texts(folder, pattern):
    return [
        text
        for path in folder.rglob(pattern)
        for text in re.findall(r">([^<>]+)</text>", path.read_text("utf-8"))
    ]


def digests(folder):
    return {name: sha256((folder / name).read_bytes()).hexdigest() for name in files_in(folder)}


@pytest.fixture(scope="module")
def variant(pitboard, tmp_path_factory):
    """The folder of a house variant, built."""
    folder = tmp_path_factory.mktemp("variant")
    alley, supercars = folder / "mine" / "thunder-alley", folder / "mine" / "world-supercars"
    assert pitboard("init", folder / "mine").exit_code == 0
    edit(alley / "cards.yaml", "speed: 8", "speed: 13", after="id: top-gear")
    edit(alley / "game.yaml", "penalties: [0, 0, 0,", "penalties: [0, 1, 2,")
    edit(supercars / "circuits" / "practice-circuit.yaml", "limits: 60 80 100", "limits: 60 140 100")
    edit(supercars / "circuits" / "practice-circuit.yaml", "limit: 120", "limit: 160")
    (alley / "house.yaml").write_text(HOUSE, encoding="utf-8")
    (supercars / "house.yaml").write_text(CAR, encoding="utf-8")
    oval = (alley / "circuits" / "practice-oval.yaml").read_text(encoding="utf-8")
    (alley / "circuits" / "back-yard.yaml").write_text(
        oval.replace("Practice Oval", "Back Yard"), encoding="utf-8"
    )
    result = pitboard("build", "--content", folder / "mine", "--out", folder, "--paper", "letter", "--anyway")
    assert result.exit_code == 0, result.stderr
    return folder


def test_a_changed_speed_reaches_the_pdf_the_svg_and_the_site(variant, built):
    def printed_speeds(out):
        path = out / "print" / "thunder-alley" / "race-cards.pdf"
        texts = (page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path))
        pages = [number for number, text in enumerate(texts, 1) if "Top Gear" in text]
        with pdfplumber.open(path, pages=pages) as pdf:
            words = [word for page in pdf.pages for word in page.extract_words()]
        return [word["text"] for word in words if word["height"] > 18]

    assert (printed_speeds(variant).count("13"), printed_speeds(built).count("13")) == (3, 0)
    for out, wanted in ((variant, True), (built, False)):
        assert ("13" in svg_texts(out / "svg", "race-53-top-gear.svg")) is wanted
        page = (out / "site" / "thunder-alley" / "cards" / "top-gear.html").read_text(encoding="utf-8")
        assert bool(re.search(r"Speed\W+13\b", re.sub(r"<.*?>", " ", page))) is wanted


def test_a_changed_limit_reaches_the_pdf_the_svg_and_the_site(variant, built):
    for out, wanted in ((variant, True), (built, False)):
        tiles = pdf_text(out / "print" / "world-supercars" / "circuits" / "practice-circuit.pdf")
        assert ("140" in tiles.split()) is wanted
        assert ("140" in svg_texts(out / "svg", "practice-circuit.svg")) is wanted
        assert ("140" in svg_texts(out / "site", "*practice-circuit.svg")) is wanted


@pytest.mark.slow
def test_the_changes_reach_the_verdict(variant, pitboard):
    (variant / "rulings.yaml").write_text(RULINGS, encoding="utf-8")
    assert pitboard("check", variant / "rulings.yaml", "--content", variant / "mine").exit_code == 0
    plain = RULINGS.replace("teal", "red").replace("bird-strike", "none").replace(", model: dart", "")
    (variant / "rulings.yaml").write_text(plain, encoding="utf-8")
    assert pitboard("check", variant / "rulings.yaml").stdout == "0 of 2 scenarios hold.\n"


@pytest.mark.slow
def test_additions_reach_the_kit_and_the_site_as_typed(variant):
    kit = pdf_text(variant / "print" / "thunder-alley" / "kit.pdf").lower()
    for text in ("żwawy <b>ω</b>", "жми {{ 7*7 }} *now* &", "feathers fly.", "harbour racing"):
        assert text in kit
    assert "paper dart" in pdf_text(variant / "print" / "world-supercars" / "kit.pdf").lower()
    assert "back yard" in pdf_text(variant / "print" / "thunder-alley" / "circuits" / "back-yard.pdf").lower()
    site = variant / "site"
    page = (site / "thunder-alley" / "cards" / "nitro.html").read_text(encoding="utf-8")
    assert "Żwawy &lt;b&gt;Ω&lt;/b&gt;" in page
    assert "Жми {{ 7*7 }} *now* &amp;" in page
    for name in (
        "thunder-alley/events/bird-strike",
        "thunder-alley/circuits/back-yard",
        "world-supercars/cars/dart",
    ):
        assert (site / f"{name}.html").is_file()


def test_a_wheel_builds_the_same_bytes_in_an_empty_folder(built, tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    (wheel,) = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path / "installed")
    (tmp_path / "empty").mkdir()
    # With -S the checkout's editable install is out of sight, and only the wheel can be imported.
    paths = os.pathsep.join([str(tmp_path / "installed"), sysconfig.get_path("purelib")])
    environment = os.environ | {
        "PYTHONPATH": paths,
        "LC_ALL": "C",
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
    }
    command = [sys.executable, "-S", "-m", "generator", "build"]
    said = subprocess.run(
        command, cwd=tmp_path / "empty", env=environment, stdout=subprocess.PIPE, check=True
    ).stdout
    assert b"[5/5]" in said
    assert str(Path("build/print/thunder-alley/kit.pdf")).encode() in said
    assert digests(tmp_path / "empty" / "build") == digests(built)


@pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")
def test_an_interrupted_build_leaves_the_last_good_output(built, tmp_path):
    out = shutil.copytree(built, tmp_path / "build")
    command = [sys.executable, "-m", "generator", "build", "--out", out, "--ink", "low", "--content", CONTENT]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stdout if "World Supercars" in line)
        process.send_signal(signal.SIGTERM)
        assert "Traceback" not in process.communicate()[1]
    assert process.returncode != 0
    assert digests(out) == digests(built)
