import shlex
from pathlib import Path

import pytest
from PIL import Image

from generator.jobs.content import load_game
from generator.loading.spreadsheet import Spreadsheet, read_cards
from generator.model.problems import InputError
from generator.notes import noting


@pytest.fixture
def saved(tmp_path):
    def save(data, name="cards"):
        if isinstance(data, Path):
            return data
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return tmp_path / name

    return save


@pytest.fixture
def read(saved):
    def cards(data, name="cards", uses=("title", "body"), **choices):
        with noting() as notes:
            cards.table = read_cards(Spreadsheet(saved(data, name), **choices))
        cards.notes = "\n".join(map(str, notes))
        return [(*(card.cells[use] for use in uses), card.count) for card in cards.table.cards]

    return cards


@pytest.fixture
def refusal(read):
    def message(*given, **choices):
        with pytest.raises(InputError) as caught:
            read(*given, **choices)
        return str(caught.value)

    return message


@pytest.fixture
def deck(pitboard, tmp_path):
    return lambda file, flags="": pitboard("deck", file, "--out", tmp_path / "deck.pdf", *shlex.split(flags))


@pytest.fixture
def part(tmp_path):
    def pieces(keys, format=1, **files):
        folder = tmp_path / "mine" / "zoo"
        (folder / "art").mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (600, 800), "red").save(folder / "art" / "otter.png")
        for name, text in files.items():
            (folder / name.replace("_", ".")).write_text(text, encoding="utf-8")
        top = "title: Zoo\nfewest-players: 2\nmost-players: 2\nparts:\n"
        (folder / "game.yaml").write_text(
            f"{top}  - {{id: beasts, name: Beasts, {keys}}}\nformat: {format}\n", encoding="utf-8"
        )
        with noting():
            return [(each.name, each.copies) for each in load_game("zoo", folder.parent).pieces]

    return pieces
