"""The wait from a saved card edit to its new page and picture, under `serve --no-kits`.

python -m tests.benchmark.serving exits 1 if it is over its target.
"""

import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

from generator import shipped
from tests.benchmark import inputs

EDITS = 5
MOST_FLOORS = 5


def waits(folder):
    """Each edit's seconds."""
    content = shutil.copytree(shipped.CONTENT, folder / "served")
    command = [sys.executable, "-m", "generator", "serve", "--no-kits", "--port", "0", "--content", content]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8")

    def get(url):
        with build_opener(ProxyHandler({})).open(url) as response:
            return response.read().decode()

    url = next(found[0] for line in process.stdout if (found := re.search(r"http://\S+", line)))
    page, cards = (
        f"{url}thunder-alley/cards/top-gear.html",
        folder / "served" / "thunder-alley" / "cards.yaml",
    )
    shipped_cards, seconds = cards.read_bytes(), []
    try:
        get(page)
        for edit in range(EDITS):
            name, version = f"Gear {edit}", get(f"{page}?version")
            started = time.perf_counter()
            cards.write_bytes(shipped_cards.replace(b"name: Top Gear", f"name: {name}".encode()))
            while get(f"{page}?version") == version:
                time.sleep(0.25)  # as a page does
                assert time.perf_counter() < started + 120, "the edit was not served"
            picture = re.search(r'class="printed" href="([^"]+)"', get(page))[1]
            assert name in get(urljoin(page, picture))
            seconds.append(time.perf_counter() - started)
    finally:
        process.terminate()
    return seconds


def floor(folder):
    command = [sys.executable, Path(__file__).with_name("floor.py"), folder / "deck.csv", folder / "out.pdf"]
    started = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        inputs.cards(Path(name, "deck.csv"), 1080)
        least, wait = min(floor(Path(name)) for _ in range(5)), min(waits(Path(name)))
    print(f"From an edit to its page: {wait:.2f} s, {wait / least:.1f} floors; the target is {MOST_FLOORS}")
    sys.exit(wait > MOST_FLOORS * least)
