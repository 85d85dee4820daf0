"""A scenario as people type and save it reads the same as a clean one."""

from dataclasses import replace
from random import Random

import pytest

from generator import InputError, load_scenarios
from generator.games.registry import GAMES
from generator.loading.documents import documents
from generator.model.to_yaml import to_plain, to_yaml
from generator.racing.examples.runner import run
from generator.racing.loading.game import scenario_reader
from generator.shipped import CONTENT

CLEAN = """\
title: Café racer
game: thunder-alley
cars:
  red-1: {at: 22a, wear: [tires, serious-body, fuel]}
  blue-1: 30a
steps:
  - {activate: red-1, card: rubbin-is-racin, path: 23a 24a}
expect:
  cars: {red-1: 24a}
"""


def reader_of(game_id):
    kind = GAMES[game_id]()
    return scenario_reader(kind.read(game_id, CONTENT / game_id))


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    reader = reader_of("thunder-alley")
    path = tmp_path_factory.mktemp("typed") / "scenario.yaml"

    def read(data):
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        (node,) = documents(path)
        scenario, problems = reader.read(node)
        if problems:
            raise InputError(problems)
        return scenario

    return read


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("red-1", "Red-1"),
        ("activate: red-1", "Activate: RED 1"),
        ("22a", "22A"),
        ("thunder-alley", "Thunder Alley"),
        ("tires", "tyre"),
        ("tires", "Tire"),
        ("[tires, serious-body, fuel]", "[black, red, Green]"),
        ("[tires, serious-body, fuel]", "'Tyres, Serious Body, fuel'"),
        ("[tires, serious-body, fuel]", "tires serious_body fuel"),
        ("rubbin-is-racin", "Rubbin' is Racin'"),
        ("rubbin-is-racin", "Rubbin’ is Racin’"),
        ("23a 24a", "[23a, 24A]"),
        ("23a 24a", "'23a, 24a'"),
        ("23a 24a", "23a, 24a"),
        ("23a 24a", "23a -> 24a"),
        ("\n", "\r\n"),
        ("é", "e\u0301"),
        (": ", ":\xa0"),
        ("\n  ", "\n\xa0\xa0"),
        (CLEAN, f"```yaml\n{CLEAN}```\n"),
        ("\n", "  \n\n"),
        ("title", "\ufefftitle"),
        ("title", "---\n---\n# A remark\ntitle"),
        ("cars:\n", "options:\ncars:\n"),
    ],
)
def test_as_typed(read, old, new):
    assert to_plain(read(CLEAN.replace(old, new))) == to_plain(read(CLEAN))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_as_saved(read, encoding):
    assert read(CLEAN.encode(encoding)).title == "Café racer"


@pytest.mark.parametrize("title", ["no", "4.10", "null: {a}", '"#1" \\ <b>', "Żółć\u2028\n🏁", "- x", "on"])
def test_text_survives_writing_and_reading(read, title):
    assert read(to_yaml(replace(read(CLEAN), title=title))).title == title


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("rubbin-is-racin", "top-gaer", ":7: card: unknown card 'top-gaer'; did you mean 'top-gear'?"),
        ("activate: red-1", "activate: red-2", ":7: activate: unknown car 'red-2'; did you mean 'red-1'?"),
        ("23a 24a", "23a 49a", ":7: path: unknown space '49a'"),
        ("30a", "13c", ":5: blue-1: practice-oval has no space '13c'; that row has 13p, 13a, 13b"),
        ("blue-1", "Red-1", ":5: cars: 'Red-1' is given twice"),
        ("expect:", "expects:", ":8: unknown key 'expects'; did you mean 'expect'?"),
        ("title: Café racer\n", "", ":1: 'title' is missing"),
        ("24a}\nexpect", "24a\nexpect", ":7: not valid YAML"),
    ],
)
def test_mistakes(read, old, new, message):
    with pytest.raises(InputError) as error:
        read(CLEAN.replace(old, new))
    assert message in str(error.value)


@pytest.mark.slow
def test_every_shipped_scenario_survives_writing_and_reading(content, tmp_path):
    scenarios = [scenario for game in content.games for scenario in game.scenarios.values()]
    path = tmp_path / "all.yaml"
    path.write_text("---\n".join(map(to_yaml, scenarios)), encoding="utf-8")
    assert [to_plain(again) for _, again in load_scenarios([path])] == list(map(to_plain, scenarios))


@pytest.mark.slow
def test_mangled_scenarios_are_judged_or_refused_but_never_crash(content, tmp_path):
    chance, path, outcomes = Random(5), tmp_path / "mangled.yaml", set()
    signs = ["", "[", "{", ":", "-", "~", "*a", "0", "-20", "999", "13c", "33a", "20p", "1a", "true", "none"]
    for game in content.games:
        reader = reader_of(game.id)
        texts = [to_yaml(scenario) for scenario in game.scenarios.values()]
        for _ in range(600):
            words = chance.choice(texts).split(" ")
            donor = chance.choice([signs, words, chance.choice(texts).split(" ")])
            words[chance.randrange(len(words))] = chance.choice(donor)
            path.write_text(" ".join(words), encoding="utf-8")
            try:
                scenario, _ = reader.read(documents(path)[0])
            except InputError:
                scenario = None
            outcomes.add(scenario and run(game, scenario).holds)
    assert outcomes == {None, True, False}
