"""The site's files. Each is made when it is asked for, so that one page need not wait for the rest."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property

from generator.drawing.svg import to_svg
from generator.website.editions import Printed
from generator.website.frames import Files, Outline, framed, outline
from generator.website.game_context import GameContext
from generator.website.pages import Pages
from generator.website.search import search_files
from generator.website.styles import style_file

MARK = "pictures/mark.svg"


class Site:
    """All but the downloads. `theme` is what MkDocs made of the `outline`."""

    def __init__(
        self, games: Sequence[GameContext], synonyms: tuple[tuple[str, ...], ...], *, kits: bool
    ) -> None:
        self.guides = {each.game.id: each for each in games}
        self._synonyms = synonyms
        for each in games:
            each.downloads.offered = kits
        self.pages = Pages(list(self.guides.values()))
        self.theme: Files = {}

    @cached_property
    def outline(self) -> Outline:
        return outline(self.pages)

    def read(self, path: str) -> bytes | None:
        """One file, if the site has it."""
        folder, _, rest = path.partition("/")
        if path in self.pages.all:
            return self._page(path)
        if path in self.theme:
            return self.theme_files().get(path)
        if folder in self.guides:
            return _encoded(self.guides[folder].more_files(only=path)).get(path)
        if folder == "pictures" and (guide := self.guides.get(rest.partition("/")[0])):
            if path not in guide.pictures:
                guide.draw_all()
            return guide.pictures.files([path]).get(path)
        if folder == "styles":
            return style_file(path)
        if folder == "search":
            return self._search.get(path)
        return self._mark.get(path) or (self._shared.get(path) if folder else None)

    def theme_files(self) -> Files:
        """Without the empty frames, which are no pages."""
        frames = {page.frame for page in self.pages.all.values()}
        return {path: data for path, data in self.theme.items() if path not in frames}

    def game_files(self, game_id: str) -> Files:
        guide = self.guides[game_id]
        pages = [path for path, page in self.pages.all.items() if page.guide is guide]
        guide.draw_all()
        return self._with_pictures(pages, downloads=False) | _encoded(guide.more_files())

    def shared_files(self) -> Files:
        pages = [path for path, page in self.pages.all.items() if not page.guide]
        return self._with_pictures(pages, downloads=False) | self._search | self._shared | self._mark

    def add_downloads(self, printed: Printed) -> Files:
        self.guides[printed.game_id].downloads.add(printed.downloads)
        return printed.files

    def download_pages(self) -> Files:
        """The pages that tell of the downloads, which must be printed first."""
        return self._with_pictures(list(self.pages.all), downloads=True)

    def _with_pictures(self, paths: list[str], *, downloads: bool) -> Files:
        files = {
            path: self._page(path) for path in paths if self.pages.all[path].lists_downloads == downloads
        }
        for guide in self.guides.values():
            files |= guide.pictures.new_files()
        return files

    def _page(self, path: str) -> bytes:
        page = self.pages.all[path]
        return framed(page, self.pages.html(page), self.theme, self.pages.words_of(page).language)

    @cached_property
    def _search(self) -> Files:
        return _encoded(search_files(self.pages, self._synonyms))

    @cached_property
    def _shared(self) -> Files:
        return _encoded(self.pages.lead.shared_files(self.pages.guides))

    @property
    def _mark(self) -> Files:
        return {MARK: to_svg(self.pages.lead.mark()).encode()}


def _encoded(files: Mapping[str, str | bytes]) -> Files:
    return {path: data.encode() if isinstance(data, str) else data for path, data in files.items()}
