"""The ruling desk's waits in Chromium, in seconds, timed inside the page; and its taps, counted."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from itertools import chain
from statistics import median

from playwright.sync_api import sync_playwright

from generator.jobs.content import load_game
from tests.desk.phone import DOUBLE_TAP, SCREEN, Phone
from tests.desk.racing import taps_of_a_learning_race

FREEZES = """window.freezes = [0];
new PerformanceObserver((tasks) => freezes.push(...tasks.getEntries().map((task) => task.duration / 1000)))
  .observe({ type: "longtask", buffered: true });
new MutationObserver((_, observer) => {
  if (document.querySelector(".desk-result")) window.firstRuling = performance.now(), observer.disconnect();
}).observe(document, { childList: true, subtree: true });"""
SEED = "Math.random = () => 0.25;"  # the desk takes its seed from this
# The game, its circuit, and how many seats race: 20 stock cars, and a full field of supercars.
RACES = (("thunder-alley", "Kestrel Ridge", 5), ("world-supercars", "Scissor Creek", 8))
ORDINARY = re.compile(r"activate\?|Which card|What speed|Where does .* end")
RIVALS = re.compile("turns up|is a rival")
LEARNERS = 40


@contextmanager
def _browser(folder):
    site = folder / "build" / "site"
    if not site.exists():
        subprocess.run(
            [sys.executable, "-m", "generator", "build", "--out", site.parent],
            check=True,
            capture_output=True,
        )
    with sync_playwright() as playwright:
        yield (
            playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"]),
            site,
        )


def waits(folder):
    """Each figure's name, its seconds, and the most floors that it may take."""
    with _browser(folder) as (browser, site):
        for game, circuit, count in RACES:
            context = browser.new_context(**SCREEN)
            context.add_init_script(FREEZES + SEED)
            seats = [seat.id for seat in load_game(game).seats][:count]
            figures = chain(_starts(context, site, game), _race(context, site, game, circuit, seats))
            yield from ((f"desk, {game}: {name}", seconds, most) for name, seconds, most in figures)
            context.close()


def taps(folder):
    """Each count's name, its taps, and the most that it may be. There is no paper board."""
    with _browser(folder) as (browser, site):
        for game, *_ in RACES:
            context = browser.new_context(**SCREEN)
            context.add_init_script(SEED)
            phone = Phone(context, site, f"#learn={game}")
            phone.press("Start the race")
            phone.page.wait_for_timeout(DOUBLE_TAP)
            phone.wait()
            asked = [prompt for prompt, _ in phone.play_on(1000)]
            assert phone.prompt.endswith(" wins"), f"{game} is stuck at: {phone.prompt}"
            context.close()
            moves = _own_moves(asked)
            ordinary = [len(move) for move in moves if all(map(ORDINARY.search, move))]
            loaded = load_game(game)
            worst = max(taps_of_a_learning_race(loaded, seed) for seed in range(LEARNERS))
            yield f"{game}: the learning race", len(asked) + 1, 100
            yield f"{game}: the longest of {LEARNERS} learning races", worst, 100
            yield (
                f"{game}: the longest ordinary move ({len(ordinary)} of {len(moves)} moves)",
                max(ordinary),
                3,
            )
            yield f"{game}: the longest move, with forks and specials", max(map(len, moves)), None
            yield f"{game}: all rivals' moves", sum(bool(RIVALS.search(each)) for each in asked), 0


def _own_moves(asked):
    """The questions of each move. Those of a turn's end belong to none."""
    moves, last = [], ""
    for prompt in asked:
        if re.search(r"activate\?|What speed", prompt) or (
            "Which card" in prompt and "activate?" not in last
        ):
            moves.append([])
        if not re.search("pit any|discard|is hit|pick", prompt):
            moves[-1].append(prompt)
        last = prompt
    return moves


def _starts(context, site, game):
    """To the first ruling of a worked example. A later visit is the quickest of three."""
    link, seconds = f"#example={game}/{next(iter(load_game(game).scenarios))}", []
    for _ in range(4):
        phone = Phone(context, site, link)
        seconds.append(phone.page.evaluate("firstRuling") / 1000)
        phone.page.wait_for_timeout(1000)  # as any visitor would stay
        phone.page.close()
    yield "first visit", seconds[0], None
    yield "second visit", min(seconds[1:]), 3


def _race(context, site, game, circuit, seats):
    phone = Phone(context, site, f"#game={game}")
    phone.new_race(game, circuit, dict.fromkeys(seats, "Player"))
    # Passing the phone asks nothing of Python, and would flatter the median.
    taps = [seconds for asked, seconds in phone.play_on(5000) if not asked.startswith("Pass the phone")]
    assert phone.prompt.endswith(" wins"), f"{game} is stuck at: {phone.prompt}"
    third = len(taps) // 3
    yield f"median of {len(taps)} taps, first third", median(taps[:third]), 0.25
    yield "median tap, last third", median(taps[-third:]), 0.25
    yield "slowest tap", max(taps), 1
    link, steps = phone.link, len(phone.scenario["steps"])
    phone.new_race(game, circuit, {seats[0]: "Player"} | dict.fromkeys(seats[1:], "Rival"))
    yield "slowest tap among rivals", max(seconds for _, seconds in phone.play_on(200)), 1
    other = Phone(context, site, link)
    yield f"start, with a link of {steps} steps", other.page.evaluate("performance.now()") / 1000, None
    yield "longest freeze", max(each.page.evaluate("Math.max(...freezes)") for each in (phone, other)), 2
