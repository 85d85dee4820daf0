import json

from generator.website.desk.desk_state import Table
from generator.website.desk.files import frozen_game
from generator.website.desk.serialise import freeze


def table_for(game, circuit):
    table = Table(json.loads(json.dumps(frozen_game(game))))
    table.answer("add_circuit", json.loads(json.dumps(freeze(circuit))))
    return table
