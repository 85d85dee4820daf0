"""Under Brython and its stand-ins, the desk answers exactly as under CPython."""

import json
import os
import re
import shutil
from importlib import import_module
from random import Random

import pytest
from yaml.reader import Reader

from generator.model.to_yaml import to_plain
from generator.racing.desk.files import data_files
from tests.desk.phone import SCREEN, Phone
from tests.desk.services import Page

ASK = """async ([id, circuit, method, given]) => {
  const game = await Desk.data(id);
  await Desk.prepare(game, await Desk.data(`${id}/${circuit}`));
  return Desk.ask(game, method, given);
}"""
FIND = """(cases) => cases.map(([pattern, multiline, how, text]) => {
  const $B = __BRYTHON__, found = $B.namespace("_regex").find(pattern, multiline, how, $B.String(text), 0);
  const plain = (group) => (group === $B.builtins.None ? null : String(group));
  return Array.isArray(found) ? [found[0], found[1], found[2].map(plain)] : null;
})"""
TEXTS = ["", "60 mph", "+3,00", "-.5", "12\n", "#D42a20", "#abc", "3a->4b; 5c", "It’s_Señor", "Łódź½", "नमस्ते"]
TEXTS += [
    "🏁 a\x07",
    "a:\xa0 b\n\xa0c",
    "x\r\n```yaml\r\ny",
    "🏁 \t# of ٣\nz",
    "a # ٣",
    "٢x3,5 in",
    "pt-BR",
    "\ufffe",
]
GAMES = ["thunder-alley", "world-supercars"]


class Twins:
    def __init__(self, phone, game):
        self.phone, self.game, self.here, self.page = phone, game, Page(game), None

    def do(self, where, method, **given):
        view = self.here.do(method, **given)
        given |= {} if method in ("open", "new_race") else {"page": self.page}
        there = self.phone.page.evaluate(ASK, [self.game.id, where, method, given])
        self.page = there["page"]
        assert there | {"page": 0} == view | {"page": 0}, given


@pytest.mark.parametrize("name", GAMES)
def test_every_example_gets_the_same_rulings(phone, content, name):
    game = content.game(name)
    twins = Twins(phone, game)
    for scenario in game.scenarios.values():
        twins.do(game.circuit_of(scenario).id, "open", scenario=to_plain(scenario))


@pytest.mark.parametrize("name", GAMES)
def test_a_dealt_race_goes_the_same_way(phone, content, name):
    game, chance = content.game(name), Random(1)
    twins, seats, circuit = Twins(phone, game), [seat.id for seat in game.seats], game.kit_circuit
    race = {"players": seats[:3], "rivals": [], "level": "normal", "options": [], "models": []}
    twins.do(circuit, "new_race", circuit=circuit, seed=2**31 - 1, **race)
    for _ in range(80):
        method, given = chance.choice(twins.here.moves())
        twins.do(circuit, method, **given)


def packed(phone):
    return phone.page.evaluate("Desk.data('python')")


def test_every_function_compiles_and_finds_its_imports(phone):
    """Nothing else would show a fault in one until a player first needed it."""
    keys = [[module, key] for module, each in packed(phone).items() for key in each["trees"] if key]
    assert len(keys) > 500
    phone.page.workers[0].evaluate(
        "(keys) => keys.forEach(([module, key]) => (modules.load(module), modules.run(module, key)))", keys
    )


def test_every_pattern_matches_as_under_cpython(phone):
    ours = [import_module(name) for name in packed(phone) if name.startswith("generator.")]
    patterns = {each for module in ours for each in vars(module).values() if isinstance(each, re.Pattern)}
    cases = [
        [pattern, how, text]
        for pattern in (*patterns, Reader.NON_PRINTABLE)
        for how in ("search", "match", "fullmatch")
        for text in TEXTS
    ]
    given = [[each.pattern, bool(each.flags & re.MULTILINE), how, text] for each, how, text in cases]
    for (pattern, how, text), there in zip(cases, phone.page.workers[0].evaluate(FIND, given), strict=True):
        match = getattr(pattern, how)(text)
        assert there == (match and [*match.span(), [match[0], *match.groups()]]), (pattern, how, text)


def test_code_that_was_kept_serves_only_the_module_it_came_from(browser, built, tmp_path):
    site = tmp_path / "site"
    shutil.copytree(built / "site", site, copy_function=os.symlink)
    bundle = site / "desk" / "data" / "python.js"
    modules = json.loads(bundle.read_text(encoding="utf-8").partition(",")[2][:-2])
    links = modules["generator.racing.desk.links"]

    def notice():
        bundle.unlink()
        bundle.write_text(data_files({"python": modules})["desk/data/python.js"], encoding="utf-8")
        phone = Phone(context, site, "#game=thunder-alley")
        phone.open("thunder-alley", {}, steps=[{}] * 2001)
        phone.page.wait_for_timeout(1500)  # it is kept after a lull
        return phone.notice

    with browser.new_context(**SCREEN) as context:
        assert "more steps than" in notice()
        links["trees"] = {
            key: tree.replace("more steps", "more moves") for key, tree in links["trees"].items()
        }
        assert "more steps than" in notice()
        links["digest"] = "changed"
        assert "more moves than" in notice()
