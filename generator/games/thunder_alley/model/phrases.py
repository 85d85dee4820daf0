"""Figures and kinds of wear as phrases, for a text to quote: `[=team-sizes]`, `[=event-wear.loose.given]`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from generator.games.thunder_alley.model.effects import What, Who
from generator.games.thunder_alley.model.wear import Wear
from generator.model.names import fold
from generator.model.words import counted, listed


@dataclass(frozen=True)
class EventWear:
    """The wear that an Event picks by, gives and takes off: with names, and as icons alone."""

    counted: str | None
    given: str | None
    taken: str | None
    counted_icons: str | None
    given_icons: str | None
    taken_icons: str | None


def team_sizes(cars: Mapping[int, int], players: range) -> str:
    """Such as "6 cars for 2 players, 4 cars for 3 or 4, or 3 cars for 5 to 7"."""
    phrases: list[str] = []
    for size, run in groupby(players, cars.__getitem__):
        first, *rest = run
        span = f"{first} {'or' if len(rest) == 1 else 'to'} {rest[-1]}" if rest else str(first)
        phrases.append(f"{counted(size, 'car')} for {span}" + ("" if phrases else " players"))
    return ", or ".join(filter(None, (", ".join(phrases[:-1]), phrases[-1])))


def kinds(wear: Sequence[Wear], last: str = "and") -> str:
    return listed((f"[{each.id}] {each.name}" for each in wear), last) or "none"


def event_wear(who: Who, what: What, wear: Sequence[Wear]) -> EventWear:
    # Texts are filled in while the Event still calls its markers as they were typed.
    known = {fold(name): each for each in wear for name in (each.colour_name, each.name, *each.aliases)}
    known |= {fold(each.id): each for each in wear}

    def found(markers: Sequence[str]) -> list[Wear]:
        return [known[fold(marker)] for marker in markers if fold(marker) in known]

    def named(markers: Sequence[str]) -> str:
        return listed(f"{len(list(run))} {kinds([each])}" for each, run in groupby(found(markers)))

    def icons(markers: Sequence[str]) -> str:
        return "".join(f"[{each.id}]" for each in found(markers))

    picked = found(who.wear)
    gains = [markers for markers in (*what.gain_first, what.gain) if markers]
    each = " each" if what.gain_first and what.gain else ""
    return EventWear(
        counted=kinds(picked) if picked else None,
        given=", then ".join(map(named, gains)) + each or None,
        taken=named(what.lose) or None,
        counted_icons=listed(f"[{kind.id}]" for kind in picked) or None,
        given_icons=", then ".join(map(icons, gains)) + each or None,
        taken_icons=icons(what.lose) or None,
    )
