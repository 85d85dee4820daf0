"""Speed and memory of whole processes, as ratios in one run: python -m tests.benchmark [WORD...]

With words, only the jobs whose names hold one of them run. It exits 1 if a figure misses its target.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import find_spec
from itertools import chain
from pathlib import Path

import psutil

from tests.benchmark import desk, inputs, serving

HERE = Path(__file__).parent
PITBOARD = ("-m", "generator")


@dataclass
class Job:
    name: str
    arguments: tuple
    most: float | None = None
    mebibytes: int | None = None
    against: str = "floor"
    runs: int = 3
    beats: str = ""  # a job that must take more time and more memory


def jobs(folder):
    deck, pdf = inputs.cards(folder / "deck.csv", 1080), folder / "out.pdf"
    yield Job("floor", (HERE / "floor.py", deck, pdf), runs=9)
    if find_spec("weasyprint"):
        yield Job("WeasyPrint, 1,080 cards", (HERE / "peer.py", deck, pdf), runs=1)
    tenfold, typst = inputs.cards(folder / "tenfold.csv", 10800), "Typst, 10,800 cards"
    yield Job("Typst, 1,080 cards", (HERE / "typst_peer.py", deck, pdf), runs=5)
    yield Job(typst, (HERE / "typst_peer.py", tenfold, pdf))
    printing = (*PITBOARD, "deck", "--backs", "none", "--out", pdf)
    yield Job("deck, 1,080 cards", (*printing, deck), 1.5, 60, runs=9)
    yield Job("deck, 10,800 cards", (*printing, tenfold), 8, 150, against="deck, 1,080 cards", beats=typst)
    photos, bare = inputs.illustrated(folder / "photos.csv", 1080, 60), "floor, 60 photographs"
    yield Job(bare, (HERE / "floor.py", photos, pdf))
    yield Job("deck, 60 photographs", (*printing, photos), 0.5, against=bare)
    scoring = (*PITBOARD, "season", inputs.season(folder / "season.yaml", 100))
    yield Job("season, 100 races of 21 cars", scoring, 3, runs=5)
    yield Job("season, with its sheet, CSV and page", (*scoring, "--out", folder / "season"), 3, runs=5)
    yield Job("check", (*PITBOARD, "check"), 5)
    for game in ("thunder-alley", "world-supercars"):
        racing, hundred = (*PITBOARD, "simulate", game, "--cores", "1", "--races"), f"{game}, 100 races"
        yield Job(hundred, (*racing, "100"), 100, 200, runs=1)
        yield Job(f"{game}, 1,000 races", (*racing, "1000"), 10, 200, against=hundred, runs=1)
    source, made = inputs.outline(folder / "outline.geojson"), folder / "imported.yaml"
    yield Job(
        "import",
        (*PITBOARD, "circuit", "import", source, "--game", "world-supercars", "--out", made),
        15,
        200,
    )
    book = ("print", "long-book", "--content", inputs.long_book(folder / "book"), "--only", "rulebook")
    yield Job("rulebook, 40 pages and 60 pictures", (*PITBOARD, *book, "--out", folder / "printed"), 10, 300)
    building = (*PITBOARD, "build", "--out", folder / "build")
    yield Job("build", building, 60, 500, runs=2)
    larger = inputs.content(folder / "content", 10)
    yield Job("build, tenfold content", (*building, "--content", larger), 10, against="build", runs=1)


def measure(job, folder):
    """The quickest run's seconds, and the first run's MiB."""
    environment = os.environ | {
        "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
        "PYTHONDONTWRITEBYTECODE": "",
    }
    environment["PITBOARD_CONFIG"] = str(folder / "no-settings.yaml")
    seconds, peak = [], 0
    for _ in range(job.runs):
        (folder / "imported.yaml").unlink(missing_ok=True)
        started = time.perf_counter()
        process = psutil.Popen([sys.executable, *job.arguments], stdout=subprocess.DEVNULL, env=environment)
        peak = peak or most_memory(process)
        _, status = os.waitpid(process.pid, 0)
        seconds.append(time.perf_counter() - started)
        if status:
            sys.exit(f"{job.name} failed")
    return min(seconds), peak / (1 << 20)


def most_memory(process):
    """Resident, with its workers'. `ru_maxrss` would count only the largest, and this script's own too."""
    peak = 0
    while process.status() != psutil.STATUS_ZOMBIE:
        with suppress(psutil.Error):
            family = (process, *process.children(recursive=True))
            peak = max(peak, sum(each.memory_info().rss for each in family))
        time.sleep(0.02)
    return peak


def main(words):
    taken, peaks, missed = {}, {}, False
    print("| Job | Seconds | Ratio | To | Target | MiB | Target |\n|---|--:|--:|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        every = list(jobs(folder))
        asked = [job for job in every if not words or any(word in job.name for word in words)]
        needed = {"floor", *(name for job in asked for name in (job.name, job.against, job.beats))}
        for job in (job for job in every if job.name in needed):
            taken[job.name], peak = measure(job, folder)
            peaks[job.name] = peak
            ratio = taken[job.name] / taken[job.against]
            missed |= ratio > (job.most or ratio) or peak > (job.mebibytes or peak)
            cells = (job.name, f"{taken[job.name]:.2f}", f"{ratio:.2f}", job.against, job.most, f"{peak:.0f}")
            print("|", " | ".join(str(cell or "") for cell in (*cells, job.mebibytes)), "|", flush=True)
            if job.beats:
                ratio, most = taken[job.name] / taken[job.beats], peaks[job.beats]
                missed |= ratio >= 1 or peak >= most
                print(f"| the same | | {ratio:.2f} | {job.beats} | 1 | {peak:.0f} | {most:.0f} |", flush=True)
        waits = []
        if not words or "serve" in words:
            waits.append([("serve, from an edit to its page", min(serving.waits(folder)), 5)])
        if not words or "desk" in words:
            waits.append(desk.waits(folder))
        for name, seconds, most in chain(*waits):
            ratio = seconds / taken["floor"]
            missed |= ratio > (most or ratio)
            print(f"| {name} | {seconds:.2f} | {ratio:.2f} | floor | {most or ''} | | |", flush=True)
        if not words or {"desk", "taps"} & set(words):
            print("\n| Taps at the desk | Count | Target |\n|---|--:|--:|")
            for name, count, most in desk.taps(folder):
                missed |= most is not None and count > most
                print(f"| {name} | {count} | {'' if most is None else most} |", flush=True)
    return int(missed)


sys.exit(main(sys.argv[1:]))
