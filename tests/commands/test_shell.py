"""The command as a process."""

import os
import subprocess
import sys
from importlib.metadata import version

import pytest


def shell(*arguments, **environment):
    command = [sys.executable, "-m", "generator", *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)


def test_version():
    assert shell("--version").stdout == f"pitboard {version('pitboard')}\n"


@pytest.mark.slow
def test_completion_offers_commands_and_games():
    def offered(line):
        position = str(len(line.split()) - 1)
        return shell(_PITBOARD_COMPLETE="complete_bash", COMP_WORDS=line, COMP_CWORD=position).stdout.split()

    assert offered("pitboard sim") == ["simulate"]
    assert offered("pitboard print thu") == ["thunder-alley"]


@pytest.mark.slow
def test_an_ascii_locale_reads_and_shows_any_text(tmp_path):
    path = tmp_path / "case.yaml"
    path.write_text("title: Żółć\ngame: world-supercars\ncars: {Żuk: 3b}\n", encoding="utf-8")
    result = shell("explain", path, LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    assert (result.returncode, result.stderr) == (0, "")
    assert "The scenario holds." in result.stdout


def test_init_leaves_a_folder_that_is_in_use_alone(pitboard, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    result = pitboard("init", tmp_path)
    assert result.exit_code == 2
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]
