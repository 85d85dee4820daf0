"""The kit and the site that some content makes."""

from __future__ import annotations

from generator.art.theme import RenderOptions, with_layouts
from generator.components.edition import WHOLE_KIT
from generator.games.registry import kind_named
from generator.model.content import Content
from generator.model.game import Game
from generator.printing.options import Printer
from generator.printing.sections import Kit
from generator.website.site import Site


def usual_kit(game: Game, printer: Printer, look: RenderOptions) -> Kit:
    """For the most players, on the game's usual board."""
    return kind_named(game.id).kit(game, printer, look, WHOLE_KIT)


def site_of(content: Content, *, kits: bool) -> Site:
    look = with_layouts(RenderOptions(), content.folder)
    return Site([kind_named(game.id).site(game, look) for game in content.games], content.synonyms, kits=kits)
