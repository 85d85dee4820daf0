"""Mutation testing of a game's resolver: `python -m tests.mutation GAME [TEST_FILE...]`.

mutmut writes the mutants into a scratch copy of the tree, and `trial` tries them there.
"""

import difflib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from mutmut.mutation.file_mutation import mutate_file_contents

ROOT = Path(__file__).resolve().parents[2]


def mutate(path):
    """Rewrites a module with its mutants in it. Yields each one's name, and the lines that it changes."""
    made = mutate_file_contents(str(path), path.read_text(encoding="utf-8"))
    path.write_text(made.code, encoding="utf-8")
    lines = made.code.splitlines()

    def body(name):
        span = made.line_span_by_function_name[name]
        kept = (line.strip() for line in lines[span.start - 1 : span.end] if "__mutmut_" not in line)
        return [line for line in kept if line]

    for name in made.mutant_names:
        diff = difflib.unified_diff(body(f"{name.rpartition('_')[0]}_orig"), body(name), n=0)
        yield ".".join((*path.with_suffix("").parts, name)), [line for line in diff if line[0] in "+-"][2:]


def main(game, *tests):
    report = Path("build", f"mutants-{game}.json").resolve()
    report.parent.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        for folder in ("generator", "content", "templates", "tests"):
            shutil.copytree(
                ROOT / folder, Path(scratch, folder), ignore=shutil.ignore_patterns("__pycache__")
            )
        shutil.copy(ROOT / "pyproject.toml", scratch)
        os.chdir(scratch)
        Path("setup.cfg").write_text("[mutmut]\nsource_paths=generator\n", encoding="utf-8")
        modules = sorted(Path("generator", "games", game.replace("-", "_"), "rules").glob("*.py"))
        mutants = dict(mutant for path in modules for mutant in mutate(path))
        Path("mutants.json").write_text(json.dumps(mutants), encoding="utf-8")
        trial = subprocess.run(
            [sys.executable, "-m", "tests.mutation.trial", game, report, *tests], check=False
        )
        os.chdir(ROOT)
    return trial.returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
