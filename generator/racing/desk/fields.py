"""The fields of the desk's form. Each sets one place in a scenario, and offers only values that can be."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from generator.model.problems import input_error
from generator.racing.desk.records import Path

Json = dict[str, Any]


class Field:
    """One of several values. Fields with a `group` are folded away under that heading."""

    kind = "choice"

    def __init__(
        self, label: str, path: Path, options: Mapping[str, object], value: object, group: str = ""
    ) -> None:
        self.label, self.path, self.options, self.value, self.group = label, path, options, value, group

    def shown(self) -> Json:
        return {"kind": self.kind, "label": self.label, "group": self.group, "options": self._listed()}

    def after(self, option: str, amount: int) -> object:
        """The value once this option has been tapped."""
        if option not in self.options:
            raise input_error(f"{self.label} cannot be {option} here")
        return self.options[option]

    def _listed(self) -> list[list[object]]:
        return [[label, self._is_chosen(value)] for label, value in self.options.items()]

    def _is_chosen(self, value: object) -> bool:
        """Dicts that differ only in their order are equal, but that order can be what the field sets."""
        return value is self.value or (not isinstance(value, dict) and value == self.value)


class Switch(Field):
    kind = "switch"

    def __init__(self, label: str, path: Path, on: object, group: str = "") -> None:
        super().__init__(label, path, {"On": True, "Off": False}, bool(on), group)


class Tally(Field):
    """A list in any order, with at most so many of each id."""

    kind = "tally"

    def __init__(
        self,
        label: str,
        path: Path,
        options: Mapping[str, str],
        held: Sequence[str],
        most: Mapping[str, int],
        group: str = "",
    ) -> None:
        super().__init__(label, path, options, held, group)
        self.ids, self.held, self.most = options, held, most

    def after(self, option: str, amount: int) -> object:
        held, item = list(self.held), str(super().after(option, amount))
        if amount > 0 and held.count(item) < self.most[item]:
            held.append(item)
        elif amount < 0 and item in held:
            held.remove(item)
        return tuple(held)

    def _listed(self) -> list[list[object]]:
        return [[label, self.held.count(item), self.most[item]] for label, item in self.ids.items()]


class Several(Tally):
    """Any of some ids, each once."""

    kind = "several"

    def __init__(
        self, label: str, path: Path, options: Mapping[str, str], held: Sequence[str], group: str = ""
    ) -> None:
        super().__init__(label, path, options, held, dict.fromkeys(options.values(), 1), group)


class Number(Field):
    """A whole number, typed."""

    kind = "number"

    def __init__(self, label: str, path: Path, value: int, most: int, group: str = "") -> None:
        super().__init__(label, path, {}, value, group)
        self.most = most

    def shown(self) -> Json:
        return {**super().shown(), "value": self.value, "most": self.most}

    def after(self, option: str, amount: int) -> object:
        if not 0 <= amount <= self.most:
            raise input_error(f"{self.label} must be from 0 to {self.most}")
        return amount


def numbers(low: int, high: int) -> dict[str, int]:
    return {str(number): number for number in range(low, high + 1)}
