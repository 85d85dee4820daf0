"""Covers and boxes in the designer's own colour and picture."""

from __future__ import annotations

from dataclasses import replace
from functools import cache, partial
from io import BytesIO
from math import cos, pi
from pathlib import Path

from generator.art.branding import Branding
from generator.art.colours import contrast, mix, on_white
from generator.art.fonts import theme_fonts
from generator.art.plain import plain_lockup, plain_poster, plain_wordmark
from generator.art.theme import INK, PAPER
from generator.drawing.shapes import Bitmap, Drawing, Group, Raster, Rect, Shape, Style, centred
from generator.loading.fixed_words import words_of
from generator.loading.pictures import read_picture
from generator.model.game import Game

USUAL_COLOUR = "#1f5f8b"
_TITLE_DEPTH = 0.42  # the share of a poster that its title and tagline may take
_DARKEST = 0.71


def own_branding(game: Game, usual: Branding | None = None) -> Branding:
    """`usual` is that of a game which has covers already: what the game gives then replaces its own."""
    night = colour = game.colour or USUAL_COLOUR
    while contrast(night, PAPER) < 10:
        night = mix(night, INK, 0.1)
    plain = Branding(night=night, poster=partial(plain_poster, night=night, colour=colour))
    branding = usual or plain
    fonts = theme_fonts(game, slanted=branding.fonts.slanted)
    branding = replace(branding, fonts=fonts)
    if fonts.heading:
        branding = replace(branding, lockup=partial(plain_lockup, fonts=fonts))
    if not usual:
        branding = replace(
            branding, wordmark=partial(plain_wordmark, words=words_of(game, "book")["made-with"])
        )
    if game.colour or not usual:
        branding = replace(branding, accent=on_white(colour))
    if game.art:
        poster = partial(_poster, read_picture(game.art, Path(game.folder)), night)
        branding = replace(branding, night=night, poster=poster)
    return branding


@cache
def _poster(picture: Drawing, night: str, width: float, height: float, low_ink: bool) -> Drawing:
    """The picture fills it, shaded towards the top so that a white title reads on any picture."""
    frame = Rect(0, 0, width, height)
    if low_ink:
        room = height * (1 - _TITLE_DEPTH) * 0.6
        small = min(width * 0.6, room * picture.width / picture.height)
        return Drawing(width, height, (centred(picture, width / 2, height * (1 + _TITLE_DEPTH) / 2, small),))
    span = max(width, height * picture.width / picture.height)
    shade = Group((Raster(_shade(night), _DARKEST),), (width, 0, 0, height * _TITLE_DEPTH * 1.3, 0, 0))
    shapes: tuple[Shape, ...] = (
        Rect(0, 0, width, height, Style(night)),
        centred(picture, width / 2, height / 2, span),
        shade,
    )
    return Drawing(width, height, (Group(shapes, clip=frame),))


def _shade(colour: str) -> Bitmap:
    """Solid for two fifths, and then fading out. It is pixels, since a gradient of ours cannot fade."""
    from PIL import Image

    size, solid = (4, 500), 200
    fading = (max(row - solid, 0) / (size[1] - solid) for row in range(size[1]))
    alpha = bytes(round(127.5 * (1 + cos(pi * share))) for share in fading for _ in range(size[0]))
    image = Image.new("RGBA", size, colour)
    image.putalpha(Image.frombytes("L", size, alpha))
    image.save(file := BytesIO(), "PNG")
    return Bitmap(file.getvalue(), "pixels", size, transparent=True)
