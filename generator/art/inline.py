"""The pictures that `[name]` stands for in a text."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING, get_args

from generator.art.flags import FLAGS, flag
from generator.art.icons import icon
from generator.art.theme import INK
from generator.drawing.shapes import Drawing
from generator.games import kind_of
from generator.loading.pictures import read_icon
from generator.model.icons import Icon
from generator.racing.art.tokens import marker_token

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


def inline_icons(game: Game | None, colour: str = INK) -> Mapping[str, Drawing]:
    """Every pictogram by name, and a game's own icons by id. In ink, flags keep their own colours."""
    makers: dict[str, Callable[[], Drawing]] = {name: partial(icon, name, colour) for name in get_args(Icon)}
    if colour == INK:
        makers |= {name: partial(flag, name) for name in FLAGS}
    if game:
        makers |= {marker.id: partial(marker_token, marker) for marker in game.markers}
        makers |= kind_of(game).parts.icons(game)
        makers |= {name: partial(read_icon, named) for name, named in game.icons.items()}
    return _DrawnOnDemand(makers)
