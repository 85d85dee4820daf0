"""Input past a limit is refused by a real process, under caps on memory and processor time."""

import subprocess
import sys

import pytest

resource = pytest.importorskip("resource", reason="this system cannot cap a process")

HEAD = "title: Too much\ngame: thunder-alley\n"
DOUBLING = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
CASES = {
    "size": (lambda: HEAD + "#" * 6_000_000, "larger than the limit of 5 MB"),
    "nesting": (lambda: HEAD + "cars: " + "[" * 200_000, "limit of 30 levels"),
    "aliases": (lambda: HEAD + DOUBLING, "limit of 300,000"),
    "loop": (lambda: HEAD + "cars: &loop [*loop]", "repeats nothing above it"),
    "values": (lambda: HEAD + "steps:\n" + "- x\n" * 400_000, "limit of 300,000"),
    "cars": (lambda: HEAD + "cars:\n" + "".join(f"  red-{n}: 1a\n" for n in range(5000)), "limit of 60"),
    "text": (lambda: HEAD + "cars: {red-1: 1a}\nnote: " + "x" * 30_000, "limit of 20000 characters"),
    "mistakes": (lambda: HEAD + "".join(f"key{n}: 1\n" for n in range(50_000)), "and 141 more"),
    "number": (lambda: HEAD + "cars: {red-1: {at: 1a, lap: " + "9" * 100_000 + "}}", "too large"),
    "route": (lambda: HEAD + "cars: {red-1: 1a}\nsteps: [{path: " + "1a " * 1_000_000 + "}]", "limit of"),
}


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES)
def test_refused(case, tmp_path):
    text, message = CASES[case]
    path = tmp_path / "big.yaml"
    path.write_text(text(), encoding="utf-8")
    command = [sys.executable, "-m", "generator", "check", path]
    result = subprocess.run(command, capture_output=True, text=True, preexec_fn=capped)
    assert result.returncode == 2
    assert result.stderr.startswith(str(path))
    assert message in result.stderr
