"""Pitboard: print-and-play kits, a rules site and a referee, from one source of content.

The names in `__all__` are the whole public Python interface (docs/python.md). All else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from generator.version import __version__ as __version__

if TYPE_CHECKING:
    from generator.jobs.scenario_files import load_scenarios
    from generator.model.problems import InputError
    from generator.race import Race
    from generator.racing.examples.runner import run

__all__ = ["InputError", "Race", "load_scenarios", "run"]

_HOMES = {
    "InputError": "model.problems",
    "Race": "race",
    "load_scenarios": "jobs.scenario_files",
    "run": "racing.examples.runner",
}


def __getattr__(name: str) -> Any:
    # On demand, since every command imports this package.
    if name not in _HOMES:
        raise AttributeError(f"module 'generator' has no attribute '{name}'")
    return getattr(import_module(f"generator.{_HOMES[name]}"), name)
