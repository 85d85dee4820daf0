"""The wait from a saved card edit to its new page and picture, under `serve --no-kits`."""

import re
import shutil
import subprocess
import sys
import time
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

from generator import shipped

EDITS = 5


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
