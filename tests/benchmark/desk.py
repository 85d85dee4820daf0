"""The ruling desk's waits in Chromium, in seconds, timed inside the page."""

import shutil
import subprocess
import sys
from statistics import median

from playwright.sync_api import sync_playwright

from generator.jobs.content import load_game
from tests.desk.phone import SCREEN, Phone

FREEZES = """window.freezes = [0];
new PerformanceObserver((tasks) => freezes.push(...tasks.getEntries().map((task) => task.duration / 1000)))
  .observe({ type: "longtask", buffered: true });"""
SEED = "Math.random = () => 0.25;"  # the desk takes its seed from this
# The game, its circuit, and how many seats race: 20 stock cars, and a full field of supercars.
RACES = (("thunder-alley", "Kestrel Ridge", 5), ("world-supercars", "Scissor Creek", 8))


def waits(folder):
    """Each figure's name, its seconds, and the most floors that it may take."""
    site = folder / "build" / "site"
    if not site.exists():
        subprocess.run(
            [sys.executable, "-m", "generator", "build", "--out", site.parent],
            check=True,
            capture_output=True,
        )
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        for game, circuit, count in RACES:
            context = browser.new_context(**SCREEN)
            context.add_init_script(FREEZES + SEED)
            seats = [seat.id for seat in load_game(game).seats][:count]
            yield from (
                (f"desk, {game}: {name}", seconds, most)
                for name, seconds, most in _race(context, site, game, circuit, seats)
            )
            context.close()


def _race(context, site, game, circuit, seats):
    phone = Phone(context, site, f"#game={game}")
    yield "start", phone.page.evaluate("performance.now()") / 1000, None
    phone.new_race(game, circuit, dict.fromkeys(seats, "Player"))
    # Passing the phone asks nothing of Python, and would flatter the median.
    taps = [seconds for asked, seconds in phone.play_on(5000) if not asked.startswith("Pass the phone")]
    assert phone.prompt == "The race is over.", f"{game} is stuck at: {phone.prompt}"
    third = len(taps) // 3
    yield f"median of {len(taps)} taps, first third", median(taps[:third]), 0.25
    yield "median tap, last third", median(taps[-third:]), 0.25
    yield "slowest tap", max(taps), 1
    link, steps = phone.page.evaluate("location.hash"), len(phone.scenario["steps"])
    phone.new_race(game, circuit, {seats[0]: "Player"} | dict.fromkeys(seats[1:], "Rival"))
    yield "slowest tap among rivals", max(seconds for _, seconds in phone.play_on(200)), 1
    other = Phone(context, site, link)
    yield f"start, with a link of {steps} steps", other.page.evaluate("performance.now()") / 1000, None
    yield "longest freeze", max(each.page.evaluate("Math.max(...freezes)") for each in (phone, other)), 2
