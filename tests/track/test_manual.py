from dataclasses import fields

import pytest

from generator.racing.model.circuit_file import CircuitFile
from generator.racing.model.road import RoadSection
from generator.shipped import CONTENT, ROOT

MANUAL = (ROOT / "docs" / "circuits.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("model", [CircuitFile, RoadSection])
def test_the_manual_lists_every_key(model):
    keys = [field.name.replace("_", "-") for field in fields(model) if field.name not in ("origin", "style")]
    assert [key for key in keys if f"`{key}`" not in MANUAL] == []


def test_the_manual_lists_every_circuit():
    assert [path.stem for path in CONTENT.glob("*/circuits/*.yaml") if f"`{path.stem}`" not in MANUAL] == []
