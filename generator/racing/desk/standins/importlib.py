from typing import Any


def import_module(name: str) -> Any:
    return __import__(name, {}, {}, ["_"])
