import json
import re
from pathlib import PurePath

import pytest
import yaml
from jsonschema import Draft7Validator

from generator.jobs.init import _with_schema
from generator.jobs.schemas import schemas
from generator.loading.game_files import yaml_files


@pytest.mark.slow
def test_a_new_copy_names_its_schemas_and_every_document_meets_them(pitboard, tmp_path):
    folder = tmp_path / "mine"
    assert pitboard("init", folder).exit_code == 0
    files = [path for path in yaml_files(folder) if path.parent.name != "layouts"]
    used = set()
    for path in files:
        text = path.read_text(encoding="utf-8")
        named = (path.parent / re.match(r"# yaml-language-server: \$schema=(.+)", text)[1]).resolve()
        used.add(named.name)
        validator = Draft7Validator(json.loads(named.read_bytes()))
        for document in filter(None, yaml.load_all(text, yaml.CSafeLoader)):
            assert [error.message for error in validator.iter_errors(document)] == [], path
    assert used == {name for name in schemas() if "variant" not in name} - {
        "game.schema.json",
        "season.schema.json",
    }


@pytest.mark.parametrize(
    ("schema", "document"),
    [
        ("scenario", {"title": "t", "game": "thunder-alley", "cars": {}, "steps": [{"turn": {}}]}),
        ("scenario", {"title": "t", "game": "world-supercars", "cars": {"a": {"speed": "fast"}}}),
        (
            "thunder-alley",
            {"cards": [{"id": "x", "name": "X", "speed": 4, "pit-exit": 2, "movement": "fly"}]},
        ),
        ("circuit", {"name": "No sections", "game": "thunder-alley"}),
    ],
)
def test_schemas_refuse_what_the_reader_refuses(schema, document):
    found = schemas()[f"{schema}.schema.json"]
    Draft7Validator.check_schema(found)
    assert not Draft7Validator(found).is_valid(document)


def test_a_variants_schema_takes_a_few_values():
    validator = Draft7Validator(schemas()["thunder-alley-variant.schema.json"])
    cards = [{"id": "top-gear", "wear": None}, {"id": "charge", "remove": True}]
    assert validator.is_valid({"extends": "thunder-alley", "costs": {"forward-shove": 2}, "cards": cards})
    assert not validator.is_valid({"cards": [{"id": "top-gear", "speed": "fast"}]})


def test_a_checkout_with_windows_line_ends_names_the_schema_in_every_document():
    assert _with_schema(b"a: 1\r\n---\r\nb: 2\r\n", PurePath("game/scenarios/x.yaml")).count(b"$schema") == 2


def test_fields_are_described_by_their_annotations():
    card = schemas()["thunder-alley.schema.json"]["definitions"]["RaceCard"]
    assert card["properties"]["text"]["description"] == "the special, as printed"
