"""The file that starts a variant. No copy of the content lies beside it, so its remarks show that."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator

from generator.model.to_yaml import inline, key_of, to_plain
from generator.racing.game import RacingGame
from generator.racing.loading.changes import figures_of

_WORDS = ("text", "rules", "ruling", "aliases")


def variant_starter(game: RacingGame) -> Iterator[str]:
    yield from ("format: 2", f"extends: {game.id}", "")
    yield '# The shipped values follow. To change one, take away the "# " before it and edit it.'
    yield "# Give only what differs. A new id adds an entry, and {id: ..., remove: true} removes one."
    yield from ("", f"# title: {inline(game.title)}")
    keys = dict.fromkeys(key for key, _ in figures_of(game) if key not in ("markers", "labels"))
    lists = [key for key in keys if (key, "") not in figures_of(game)]
    yield from (
        f"# {key_of(key)}: {inline(to_plain(getattr(game, key)))}" for key in keys if key not in lists
    )
    for key in lists:
        things = getattr(game, key)
        first = {name: value for name, value in to_plain(things[0]).items() if name not in _WORDS}
        yield from ("", f"# {key_of(key)}:", f"#   - {inline(first)}")
        others = "Also " + ", ".join(thing.id for thing in things[1:])
        yield from textwrap.wrap(
            others, 110, initial_indent="#   # ", subsequent_indent="#   # ", break_on_hyphens=False
        )
    yield from ("", "# rules:", "#   - {id: snacks, title: Snacks, text: The winner brings them next time.}")
