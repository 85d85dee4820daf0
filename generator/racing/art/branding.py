"""A racing game's covers, boxes and card backs."""

from __future__ import annotations

from functools import partial

from generator.art.branding import Branding, Picture
from generator.art.fonts import RACING_FONTS
from generator.art.logos import title_lockup, wordmark
from generator.art.motifs import chequer, kerb
from generator.drawing.shapes import Group, Rect, Shape, Use, at, centred
from generator.racing.art.posters import Poster, draw_poster
from generator.racing.art.profiles import profile


def racing_branding(poster: Poster, accent: str, vignette: Picture) -> Branding:
    return Branding(
        accent=accent,
        night=poster.sky[0],
        poster=partial(draw_poster, poster),
        lockup=title_lockup,
        fonts=RACING_FONTS,
        trim=chequer,
        wordmark=wordmark,
        vignette=vignette,
        tailpiece=partial(_parade, poster),
    )


def _parade(poster: Poster, area: Rect, low_ink: bool) -> Shape:
    ground = area.y + area.height
    cars = (
        centred(profile(poster.body, *livery, low_ink), area.x + area.width - 30 - 56 * n, ground - 8.4, 52)
        for n, livery in enumerate(poster.field[:3])
    )
    return Group((Use(kerb(area.width, 1.8, low_ink), at(area.x, ground - 1.2)), *cars))
