"""The pictures that `[name]` stands for in a text."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING, get_args

from generator.art.flags import FLAGS, flag
from generator.art.icons import icon
from generator.art.theme import INK
from generator.drawing.shapes import Drawing
from generator.loading.pictures import read_icon
from generator.model.icons import Icon

if TYPE_CHECKING:
    from generator.model.game import Game


class _DrawnOnDemand(Mapping[str, Drawing]):
    def __init__(self, makers: dict[str, Callable[[], Drawing]]) -> None:
        self._makers = makers

    def __getitem__(self, name: str) -> Drawing:
        return self._makers[name]()

    def __iter__(self) -> Iterator[str]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)


def inline_icons(
    game: Game | None, colour: str = INK, drawn: Mapping[str, Callable[[], Drawing]] | None = None
) -> Mapping[str, Drawing]:
    """Every pictogram by name, then the icons `drawn` for a game, then its own pictures.

    In ink, flags keep their own colours."""
    makers: dict[str, Callable[[], Drawing]] = {name: partial(icon, name, colour) for name in get_args(Icon)}
    if colour == INK:
        makers |= {name: partial(flag, name) for name in FLAGS}
    makers |= drawn or {}
    if game:
        makers |= {name: partial(read_icon, named) for name, named in game.icons.items()}
    return _DrawnOnDemand(makers)
