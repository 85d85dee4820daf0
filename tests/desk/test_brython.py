"""Under Brython and its stand-ins, the desk answers exactly as under CPython."""

from random import Random

import pytest

from generator.model.to_yaml import to_plain
from tests.desk.services import Page

ASK = """async ([id, circuit, method, given]) => {
  const game = await Desk.data(id);
  await Desk.prepare(game, await Desk.data(`${id}/${circuit}`));
  return Desk.ask(game, method, given);
}"""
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
