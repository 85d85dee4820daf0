"""The whole site as {path: text}, made from content and verdicts with no help from MkDocs."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from generator.art.logos import mark
from generator.art.theme import Look
from generator.model.content import Content
from generator.model.trace import Verdict
from generator.website.desk.files import desk_files
from generator.website.downloads import Downloads
from generator.website.game_context import Guide
from generator.website.pages import Nav, navigation, pages
from generator.website.pictures import Pictures
from generator.website.search import search_index
from generator.website.styles import kit_styles

Verdicts = Mapping[str, Mapping[str, Verdict]]  # by game, and then by scenario


@dataclass(frozen=True)
class Source:
    files: dict[str, str | bytes]  # by path in MkDocs' docs folder
    nav: Nav


def site_source(content: Content, verdicts: Verdicts, kits: Path | None) -> Source:
    look = Look(layouts=content.folder / "layouts")
    pictures = Pictures()
    pictures.add("mark", mark())
    guides = [Guide(game, verdicts[game.id], look, pictures, Downloads(game, kits)) for game in content.games]
    written = pages(guides)
    # The pictures come after the pages, which ask for the icons that they use.
    files = {**written, **pictures.files(), **kit_styles(written.values()), **desk_files(content)}
    for guide in guides:
        files |= guide.examples.scripts()
        files |= guide.downloads.files()
    files["search/search_index.json"] = search_index(guides, content.synonyms)
    return Source(files, navigation(guides))
