"""`pitboard serve`."""

import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from io import BytesIO
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pdfplumber
import pytest
from playwright.sync_api import expect

from generator.jobs.watching import edits
from generator.output import MANIFEST, write_file
from generator.website.server import SiteServer


def get(url):
    with build_opener(ProxyHandler({})).open(url, timeout=600) as response:
        return response.read()


def read_until(process, pattern):
    said = ""
    while not re.search(pattern, said):
        line = process.stdout.readline()
        assert line, f"it stopped after saying: {said}"
        said += line
    return said


@contextmanager
def serving(folder, *flags):
    command = [sys.executable, "-m", "generator", "serve", "--content", folder, "--port", "0", *flags]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    ) as process:
        try:
            yield process, re.search(r"http://127\.0\.0\.1:\d+/", read_until(process, "Serving"))[0]
        finally:
            process.terminate()


def test_an_edit_reloads_the_browser_and_a_bad_one_keeps_the_last_good_site(content_copy, browser):
    file = content_copy / "thunder-alley" / "cards.yaml"
    good = file.read_bytes()
    with serving(content_copy, "--no-kits") as (process, url), browser.new_page() as page:
        card = f"{url}thunder-alley/cards/top-gear.html"
        picture = f"{url}pictures/thunder-alley/race-53-top-gear.svg"
        assert b"Top Gear" in get(picture), "a picture is there before any page has asked for it"
        page.goto(card)
        assert page.evaluate("document.fonts.load('1em Fira Sans').then(all => all.length)") == 1
        before = get(card)

        file.write_bytes(good.replace(b"speed:", b"sped:", 1))
        assert re.search(r"cards\.yaml:\d+: .*speed", read_until(process, "last good site|Rebuilt"))
        file.write_bytes(good.replace(b"name: Top Gear", b"name: " + b"W" * 150))
        assert "last good site" in read_until(process, "last good site|Rebuilt")
        assert get(card) == before

        file.write_bytes(good.replace(b"name: Top Gear", b"name: Flat Out"))
        expect(page.locator("h1")).to_have_text("Flat Out", timeout=60_000)
        assert b"Flat Out" in get(picture)
        assert b"Flat Out" in get(f"{url}search/search_index.js")
        assert b"<h1>Thunder Alley</h1>" in get(f"{url}thunder-alley")
        for missing in ("nowhere.html", "thunder-alley/cards/_cards.html", "downloads/thunder-alley/kit.pdf"):
            with pytest.raises(HTTPError, match="404"):
                get(url + missing)


@pytest.mark.slow
def test_the_kits_follow_the_pages_and_ctrl_c_does_not_wait_for_them(pitboard, tmp_path):
    folder = tmp_path / "mine"
    assert pitboard("init", folder, "--game", "Harbour Rush").exit_code == 0
    (file,) = folder.rglob("game.yaml")
    with serving(folder) as (process, url):
        file.write_bytes(file.read_bytes().replace(b"Harbour Rush", b"Harbour Dash"))
        read_until(process, "Rebuilt")
        with pdfplumber.open(BytesIO(get(f"{url}downloads/harbour-rush/kit.pdf"))) as pdf:
            assert "Harbour Dash" in pdf.metadata["Title"]
        assert b"harbour-rush-kit-full-letter.pdf" in get(f"{url}harbour-rush/print.html")
        file.write_bytes(file.read_bytes().replace(b"Harbour Dash", b"Harbour Rush"))
        read_until(process, "Rebuilt")
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=60)[0]


def test_a_port_in_use_is_refused(pitboard):
    with SiteServer(0, {}.get, str) as server:
        result = pitboard("serve", "--port", urlsplit(server.url).port)
    assert result.exit_code == 2
    assert "choose another --port" in result.stderr


def test_content_that_is_unusable_from_the_start_is_refused(pitboard, tmp_path):
    result = pitboard("serve", "--content", tmp_path / "nowhere", "--port", 0)
    assert result.exit_code == 2
    assert "nowhere" in result.stderr


def test_only_content_counts_as_an_edit_and_so_does_a_moved_folder(tmp_path):
    folder = tmp_path / ".hidden" / "mine"
    for name in ("game/game.yaml", f"site/{MANIFEST}", ".git/HEAD"):
        write_file(folder / name, b"")
    changes = edits(folder)
    for name in ("site/card.svg", ".git/a.yaml", "serve.log", "game/~$cards.xlsx", "game/cards.CSV"):
        (folder / name).write_bytes(b"1")
    assert {path for _, path in next(changes)} == {str(folder / "game" / "cards.CSV")}
    (folder / "game").rename(tmp_path / "game")
    assert str(folder / "game") in {path for _, path in next(changes)}
