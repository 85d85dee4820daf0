"""Where things stand on the site. Players keep links to these addresses, so they do not change."""

from __future__ import annotations

from generator.model.game import Game

_PLACES = {
    "rule": "rules.html#{}",
    "rules": "rules.html",
    "heading": "rules.html#{}",
    "chapter": "rules.html#chapter_{}",
    "option": "rules.html#option_{}",
    "faq": "faq.html#{}",
    "lesson": "how-to-play.html#lesson-{}",
    "term": "glossary.html#{}",
    "example": "examples/{}.html",
    "steps": "examples/{}.js",
    "plan": "circuits/{}.yaml",
    "page": "{}.html",
}


def download(game: Game, style: str, paper: str, board: str = "", part: str = "kit") -> str:
    """A kit, a board or another `part`. The file's name says all, since it is saved under that name."""
    words = (game.id, f"circuit-{board}" if board else part, style, paper)
    return f"/downloads/{game.id}/{style}/{'-'.join(words)}.pdf"


def address(game: Game, kind: str, name: str) -> str:
    """A thing's address, from the site's root."""
    return f"/{game.id}/{_PLACES[kind].format(name)}"
