"""The site of a designer's own game: a gallery for each part, and a page for each piece."""

from __future__ import annotations

from pathlib import Path

from generator.games.own.model import OwnGame, OwnPart, Piece
from generator.games.own.parts.branding import branding
from generator.loading.fixed_words import words_of
from generator.website.game_pages import BANNER, GamePages, Page, SubjectKind, Topic

_USUAL_PAGES = (
    *("index", "how-to-play", "rules", "quick-reference", "faq", "glossary"),
    *("markers", "circuits", "examples", "print"),
)
_STYLES = {"cards": "cards card", "tokens": "counters marker", "sheets": "sheets"}


class _OwnPages(GamePages):
    def href(self, kind: str, name: str) -> str:
        """`[card:tea]` may name a piece of any part."""
        if kind == "card":
            kind = next(each.id for each in self.subjects if any(t.thing.id == name for t in each.topics))
        return super().href(kind, name)


def pages(game: OwnGame) -> GamePages:
    return _OwnPages(
        game=game,
        templates=Path(__file__).with_name("templates"),
        pages=tuple(Page(_page(part), part.name, _about(game, part), "gallery") for part in game.parts),
        subjects=tuple(_kind(game, part) for part in game.parts),
        banner=branding(game).poster(*BANNER, False),
    )


def _page(part: OwnPart) -> str:
    return f"{part.id}-{part.kind}" if part.id in _USUAL_PAGES else part.id


def _about(game: OwnGame, part: OwnPart) -> str:
    pieces = game.pieces_of(part)
    words = words_of(game, "site")
    copies = words(f"count-{part.kind}", count=sum(piece.copies for piece in pieces))
    return words("part-about", copies=copies, count=len(pieces))


def _kind(game: OwnGame, part: OwnPart) -> SubjectKind:
    return SubjectKind(
        id=f"part-{part.id}",
        name=part.name,
        folder=_page(part),
        topics=[_topic(game, piece) for piece in game.pieces_of(part)],
        listed_on=_page(part),
        parts=(part.id,),
        thumbnail={"cards": 400, "tokens": 200, "sheets": 640}[part.kind],
        search="card",
        style=f"{_STYLES[part.kind]} {part.shape}",
    )


def _topic(game: OwnGame, piece: Piece) -> Topic:
    rules = [rule.id for rule in game.rules.values() if f"[card:{piece.id}]" in rule.text]
    return Topic(piece, rules=rules, about=" ".join([piece.text, *(cell for _, cell in piece.facts)]))
