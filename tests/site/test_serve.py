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
from PIL import Image
from playwright.sync_api import expect

from generator.jobs.watching import edits
from generator.model.problems import input_error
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


def test_the_proof_redraws_with_its_lines_and_shows_each_problem(browser, tmp_path):
    game = tmp_path / "mine" / "zoo"
    parts = (
        "[{id: beasts, name: Beasts, data: cards.csv},"
        " {id: ponds, name: Ponds, kind: tokens, data: ponds.json, size: 40, shape: hex}]"
    )
    write_file(game / "game.yaml", f"title: Zoo\nfewest-players: 2\nmost-players: 4\nparts: {parts}".encode())
    write_file(game / "ponds.json", b'[{"name": "Pond"}]')
    write_file(cards := game / "cards.csv", b"name,count,image\nOtter,3,fur.png\n<i>Mole</i>,1,")
    Image.new("RGB", (900, 900), "#ff0000").save(game / "fur.png")

    def size(line, part):
        """In mm, by the picture's own scale."""
        figure = page.locator(f"[id='zoo/{part}'] figure").first
        return figure.locator(f"use.{line}").last.evaluate("u => [u.getBBox().width, u.getBBox().height]")

    def colours():
        page.locator("figure img").first.evaluate("image => image.decode()")
        shot = Image.open(BytesIO(page.locator("figure").first.screenshot())).convert("RGB")
        return {colour for count, colour in shot.getcolors(1 << 24) if count > 2000}

    with serving(game.parent, "--no-kits") as (process, url), browser.new_page() as page:
        assert f"{url}proof.html" in read_until(process, "proof")
        page.goto(f"{url}proof.html")
        captions = page.locator("figcaption")
        expect(captions).to_have_text(["3 × Otter", "1 × <i>Mole</i>", "4 × Beasts, back", "1 × Pond"])
        assert size("cut", "beasts") == pytest.approx([63.5, 88.9], abs=0.02)
        assert size("safe", "beasts") == pytest.approx([57.5, 82.9], abs=0.02)
        assert size("cut", "ponds") == pytest.approx([40, 46.19], abs=0.02)
        assert size("safe", "ponds") == pytest.approx([37, 42.72], abs=0.02)
        assert (255, 0, 0) in colours()
        page.get_by_label("Safe line").uncheck()

        cards.write_bytes(b"name,count,image\nOtter,<b>many</b>,fur.png\nMole,-1,")
        problems = page.locator("#problems li")
        expect(problems).to_contain_text(["cards.csv:2", "cards.csv:3"], timeout=60_000)
        expect(problems.first).to_contain_text("<b>many</b>")
        expect(captions.first).to_have_text("3 × Otter")
        expect(page.locator("use.safe").first).to_be_hidden()
        page.goto(url)
        page.get_by_text("Your last save has 2 problems").click()
        expect(problems).to_have_count(2)

        Image.new("RGB", (900, 900), "#00ff00").save(game / "fur.png")
        (game / "spare.csv").write_bytes(b"name\nEel")
        cards.write_bytes(b"name,count,image\nSeal,2,fur.png")
        expect(captions.first).to_have_text("2 × Seal", timeout=60_000)
        expect(problems).to_have_count(0)
        expect(page.locator("#notes")).to_contain_text("spare.csv")
        (game / "ponds.json").write_bytes(b'[{"name": "Lake"}]')
        expect(captions.last).to_have_text("1 × Lake", timeout=60_000)
        assert (0, 255, 0) in colours()


def test_a_page_that_cannot_be_made_says_why_and_still_reloads():
    def read(path):
        raise input_error("no <room>")

    with SiteServer(0, read, str) as server, pytest.raises(HTTPError) as refusal:
        get(server.url)
    with refusal.value as reply:
        page = reply.read()
    assert b"no &lt;room&gt;" in page
    assert b"?version" in page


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


def test_a_page_opened_during_the_first_build_waits_for_it(browser):
    files = {}
    with SiteServer(0, files.get, lambda _: "1" if files else "") as server, browser.new_page() as page:
        assert page.goto(f"{server.url}proof.html").status == 503
        files["proof.html"] = b"<body><h1>Proof</h1></body>"
        expect(page.locator("h1")).to_have_text("Proof", timeout=30_000)
