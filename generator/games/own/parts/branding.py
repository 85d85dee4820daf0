"""Covers and boxes in the designer's own colour and picture."""

from __future__ import annotations

from functools import cache, partial

from generator.art.branding import Branding
from generator.art.colours import contrast, mix, on_white
from generator.art.plain import plain_poster
from generator.art.theme import INK, PAPER
from generator.drawing.shapes import Drawing, Group, Rect, Shape, Style, centred
from generator.games.own.model import OwnGame
from generator.loading.pictures import read_picture

_TITLE_DEPTH = 0.42  # the share of a poster that its title and tagline may take
_SHADES = 24


def branding(game: OwnGame) -> Branding:
    night = game.colour
    while contrast(night, PAPER) < 10:
        night = mix(night, INK, 0.1)
    plain = partial(plain_poster, night=night, colour=game.colour)
    poster = partial(_poster, read_picture(game.art, game.folder), night) if game.art else plain
    return Branding(accent=on_white(game.colour), night=night, poster=poster)


@cache
def _poster(picture: Drawing, night: str, width: float, height: float, low_ink: bool) -> Drawing:
    """The picture fills it, shaded towards the top so that a white title reads on any picture."""
    frame = Rect(0, 0, width, height)
    if low_ink:
        room = height * (1 - _TITLE_DEPTH) * 0.6
        small = min(width * 0.6, room * picture.width / picture.height)
        return Drawing(width, height, (centred(picture, width / 2, height * (1 + _TITLE_DEPTH) / 2, small),))
    span = max(width, height * picture.width / picture.height)
    depths = (height * _TITLE_DEPTH * (0.6 + 0.6 * step / _SHADES) for step in range(_SHADES))
    shades = (Rect(0, 0, width, depth, Style(night, opacity=0.05)) for depth in depths)
    shapes: tuple[Shape, ...] = (
        Rect(0, 0, width, height, Style(night)),
        centred(picture, width / 2, height / 2, span),
        *shades,
    )
    return Drawing(width, height, (Group(shapes, clip=frame),))
