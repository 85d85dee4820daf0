"""What was written for a release keeps working. The files beside this one are never changed."""

import json
import zipfile
from pathlib import Path

import pytest
import yaml

from generator import load_scenarios
from generator.jobs.content import load_content
from generator.racing.examples.runner import run
from tests.formats.__main__ import digests
from tests.test_docs import commands

pytestmark = pytest.mark.filterwarnings("ignore:.*since this folder was copied")

HERE = Path(__file__).parent
LISTS = ("cards", "events", "wear", "teams", "models", "liveries", "markers", "chapters", "faq")


@pytest.fixture(scope="module", params=sorted(HERE.glob("content-*.zip")), ids=lambda path: path.stem)
def old(request, tmp_path_factory):
    """A folder that a release's `pitboard init` made."""
    folder = tmp_path_factory.mktemp("old")
    zipfile.ZipFile(request.param).extractall(folder)
    return folder


def written(folder, pattern):
    return [
        each for path in folder.glob(pattern) for each in yaml.load_all(path.read_bytes(), yaml.CSafeLoader)
    ]


@pytest.mark.slow
def test_old_content_opens_whole(old):
    games = load_content(old).games
    assert len(games) == 2
    for game in games:
        files = written(old / game.id, "*.yaml")
        for key in LISTS:
            ids = [each["id"] for file in files for each in file.get(key, ())]
            assert [each.id for each in getattr(game, key, ())] == ids, key
        assert len(game.circuits) == len(written(old / game.id, "circuits/*.yaml"))
        assert len(game.scenarios) == len(written(old / game.id, "scenarios/*.yaml"))


@pytest.mark.slow
def test_old_content_checks_and_is_no_variant_though_rulings_were_corrected_since(old, pitboard):
    assert pitboard("check", "--content", old).exit_code == 0
    assert [(game.variant_of, game.changes) for game in load_content(old).games] == [("", ())] * 2


@pytest.mark.slow
def test_the_digests_of_the_releases_are_up_to_date():
    for file, text in digests().items():
        assert file.read_text(encoding="ascii") == text, "run python -m tests.formats"


@pytest.mark.slow
def test_old_layouts_print(old, pitboard, tmp_path):
    for game, part in (("thunder-alley", "race-cards"), ("world-supercars", "weather-cards")):
        assert pitboard("print", game, "--content", old, "--only", part, "--out", tmp_path).exit_code == 0


@pytest.mark.slow
def test_old_scenarios_are_usable_with_todays_content(old):
    """A ruling may have been corrected since, so they need not all hold."""
    scenarios = load_scenarios(old.glob("*/scenarios"))
    assert scenarios
    assert [str(error) for game, scenario in scenarios for error in run(game, scenario).errors] == []


def keys(value, path=""):
    if isinstance(value, list):
        return {key for item in value for key in keys(item, path)}
    members = value.items() if isinstance(value, dict) else ()
    return {key for name, item in members for key in (f"{path}{name}", *keys(item, f"{path}{name}."))}


def interface(pitboard):
    """Every command's flags, and the keys of the JSON that two of them print."""
    found = {
        " ".join(words): {flag for each in command.params for flag in (*each.opts, *each.secondary_opts)}
        for words, command in commands()
    }
    found = {name: {flag for flag in flags if flag.startswith("-")} for name, flags in found.items()}
    explained = pitboard("explain", HERE / "position.yaml", "--car", "red", "--speed", "60", "--json")
    found["explain --json"] = keys(json.loads(explained.stdout))
    simulated = pitboard("simulate", "thunder-alley", "--races", "1", "--json")
    found["simulate --json"] = {key for key in keys(json.loads(simulated.stdout)) if key.count(".") == 0}
    return found


@pytest.mark.slow
@pytest.mark.parametrize("release", sorted(HERE.glob("interface-*.json")), ids=lambda path: path.stem)
def test_every_command_flag_and_key_is_still_there(release, pitboard):
    now = interface(pitboard)
    for name, promised in json.loads(release.read_bytes()).items():
        assert set(promised) <= now[name], name


@pytest.mark.slow
def test_the_cases_that_define_the_scenario_format_hold(pitboard):
    assert pitboard("check", HERE / "cases").stdout == "18 of 18 scenarios hold.\n"
