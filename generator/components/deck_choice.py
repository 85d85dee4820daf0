"""The cards of a spreadsheet that --only names."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from unicodedata import normalize

from generator.loading.spreadsheet import CardRow
from generator.model.names import fold, suggest
from generator.model.problems import InputError, Origin, Problem


def cards_named(cards: Mapping[int, CardRow], names: Sequence[str], file: Origin) -> dict[int, CardRow]:
    """In the deck's order, and each once however often it is named."""
    found = {name: _numbers(cards, name) for name in names}
    known = dict.fromkeys(card.name for card in cards.values())
    if problems := [
        Problem(file, f"--only: no card to print is called '{name[:60]}'", suggest(name, known))
        for name, numbers in found.items()
        if not numbers
    ]:
        raise InputError(problems)
    return {number: cards[number] for number in sorted(set().union(*found.values()))}


def _numbers(cards: Mapping[int, CardRow], name: str) -> set[int]:
    """The strictest reading that finds a card, so that "+1" does not bring "-1" with it."""
    names = {number: normalize("NFC", card.name) for number, card in cards.items()}
    wanted = normalize("NFC", " ".join(name.split()))
    tries = (
        {number for number, each in names.items() if each.casefold() == wanted.casefold()},
        {number for number in names if str(number) == wanted},
        {number for number, each in names.items() if fold(each) == fold(wanted)},
    )
    return next(filter(None, tries), set())
