"""The pictures that brand a game's covers, boxes and card backs. The defaults suit any theme."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from generator.art.logos import title_lockup, wordmark
from generator.art.motifs import chequer, kerb
from generator.art.plain import dots, plain_lockup, plain_poster, plain_wordmark
from generator.art.theme import BLUE
from generator.drawing.shapes import Drawing, Group, Rect, Shape, Use, at, centred
from generator.games import kind_of
from generator.racing.art.bodies import Body
from generator.racing.art.posters import Poster, draw_poster
from generator.racing.art.profiles import profile
from generator.racing.art.scenery import NAVY

if TYPE_CHECKING:
    from generator.model.game import Game

Picture = Callable[[bool], Drawing]  # given whether to draw in low ink


@dataclass(frozen=True, kw_only=True)
class Branding:
    accent: str = BLUE
    night: str = NAVY  # the colour at the top of the poster, for whatever adjoins it
    poster: Callable[[float, float, bool], Drawing] = plain_poster  # of any width and height
    lockup: Callable[[str, str, str], Drawing] = plain_lockup  # a title, in a colour and an accent
    trim: Callable[[int, int, float, str], Drawing] = dots  # so many columns and rows, of a size and colour
    wordmark: Callable[[str], Drawing] = plain_wordmark  # Pitboard's, in a colour
    vignette: Picture | None = None  # for the back of a box
    tailpiece: Callable[[Rect, bool], Shape] | None = None  # along the foot of a page that ends early
    body: Body | None = None  # of its cars


def branding_of(game: Game) -> Branding:
    return kind_of(game).parts.branding(game)


def body_of(game: Game) -> Body:
    body = branding_of(game).body
    if body is None:
        raise LookupError(f"{game.title} has no cars: give its branding a body")
    return body


def racing_branding(poster: Poster, accent: str, vignette: Picture) -> Branding:
    return Branding(
        accent=accent,
        night=poster.sky[0],
        poster=partial(draw_poster, poster),
        lockup=title_lockup,
        trim=chequer,
        wordmark=wordmark,
        vignette=vignette,
        tailpiece=partial(_parade, poster),
        body=poster.body,
    )


def _parade(poster: Poster, area: Rect, low_ink: bool) -> Shape:
    ground = area.y + area.height
    cars = (
        centred(profile(poster.body, *livery, low_ink), area.x + area.width - 30 - 56 * n, ground - 8.4, 52)
        for n, livery in enumerate(poster.field[:3])
    )
    return Group((Use(kerb(area.width, 1.8, low_ink), at(area.x, ground - 1.2)), *cars))
