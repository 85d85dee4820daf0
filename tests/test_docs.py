"""The manual's commands and examples run, and it names everything that there is."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
import typer

import generator
from generator.cli.app import app

ROOT = Path(__file__).parent.parent
PAGES = sorted((ROOT / "docs").glob("*.md"))
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)


def commands(group=None, words=()):
    for name, command in (group or typer.main.get_command(app)).commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, (*words, name))
        else:
            yield (*words, name), command


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_runs_from_top_to_bottom(page, pitboard, tmp_path, monkeypatch):
    """A block with a title is a file to write, or the output of the command above it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PITBOARD_CONFIG", str(tmp_path / "printer.yaml"))
    text, printed = page.read_text(encoding="utf-8"), ""
    for language, title, body in BLOCK.findall(text):
        if title == "output":
            for line in set(body.splitlines()) - {"..."}:
                assert line in printed.splitlines(), printed
        elif title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(body, encoding="utf-8")
        elif language == "sh":
            for line in filter(None, body.replace("\\\n", "").splitlines()):
                program, *arguments = shlex.split(line, comments=True) or ["pitboard", "--version"]
                result = pitboard(*arguments)
                printed = result.stdout + result.stderr
                expected = re.search(r"# exits (\d)", line)
                assert (program, result.exit_code) == ("pitboard", int(expected[1]) if expected else 0), (
                    printed
                )
        elif language == "pycon":
            example = doctest.DocTestParser().get_doctest(body, {}, page.name, page.name, 0)
            assert doctest.DocTestRunner().run(example).failed == 0


@pytest.mark.parametrize("page", [ROOT / "README.md", *PAGES], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`.*?`", "", BLOCK.sub("", page.read_text(encoding="utf-8")))
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in PAGES if f"(docs/{page.name})" not in readme] == []


@pytest.mark.parametrize(
    ("words", "command"), list(commands()), ids=[" ".join(words) for words, _ in commands()]
)
def test_each_command_has_examples_and_its_own_row_of_the_manual_lists_its_options(words, command, pitboard):
    name = " ".join(("pitboard", *words))
    assert name in pitboard(*words, "--help").stdout.partition("Examples")[2]
    manual = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    (row,) = re.findall(rf"^\| `{name}[ `].*\|(.*)\|$", manual, re.MULTILINE)
    if "printing" in row:
        row += re.search(r'"printing" stands for(.*?);', manual, re.DOTALL)[1]
    flags = {flag for each in command.params for flag in (*each.opts, *each.secondary_opts)}
    assert set(re.findall(r"--[\w-]+", row)) == {flag for flag in flags if flag.startswith("--")}


def test_the_public_interface_is_the_documented_one():
    manual = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    assert re.findall(r"^\| `(\w+)", manual, re.MULTILINE) == generator.__all__
