"""The site's files. Each is made when it is asked for, so that one page need not wait for the rest."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property

from generator.art.logos import mark
from generator.art.plain import plain_mark
from generator.art.theme import RenderOptions
from generator.drawing.svg import to_svg
from generator.model.content import Content
from generator.model.to_yaml import to_yaml
from generator.racing.desk.files import desk_files
from generator.racing.model.trace import Verdict
from generator.website.downloads import Downloads
from generator.website.editions import Printed
from generator.website.frames import Files, Outline, framed, outline
from generator.website.game_context import GameContext
from generator.website.pages import Pages
from generator.website.search import search_files
from generator.website.styles import style_file

Verdicts = Mapping[str, Mapping[str, Verdict]]  # by game, and then by scenario
MARK = "pictures/mark.svg"


class Site:
    """All but the downloads. `theme` is what MkDocs made of the `outline`."""

    def __init__(self, content: Content, verdicts: Verdicts, *, kits: bool) -> None:
        self.content = content
        look = RenderOptions(layouts=content.folder / "layouts")
        self.guides = {
            game.id: GameContext(game, verdicts[game.id], look, Downloads(offered=kits))
            for game in content.games
        }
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
            return self._scripts_and_plans(self.guides[folder], only=path).get(path)
        if folder == "pictures" and (guide := self.guides.get(rest.partition("/")[0])):
            if path not in guide.pictures:
                guide.draw_all()
            return guide.pictures.files([path]).get(path)
        if folder == "styles":
            return style_file(path)
        if folder == "search":
            return self._search.get(path)
        return self._desk.get(path) if folder == "desk" else self._mark.get(path)

    def theme_files(self) -> Files:
        """Without the empty frames, which are no pages."""
        frames = {page.frame for page in self.pages.all.values()}
        return {path: data for path, data in self.theme.items() if path not in frames}

    def game_files(self, game_id: str) -> Files:
        guide = self.guides[game_id]
        pages = [path for path, page in self.pages.all.items() if page.guide is guide]
        guide.draw_all()
        return self._with_pictures(pages, downloads=False) | self._scripts_and_plans(guide)

    def shared_files(self) -> Files:
        pages = [path for path, page in self.pages.all.items() if not page.guide]
        return self._with_pictures(pages, downloads=False) | self._search | self._desk | self._mark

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

    @staticmethod
    def _scripts_and_plans(guide: GameContext, only: str = "") -> Files:
        scripts = {guide.href("steps", name)[1:]: name for name in guide.verdicts}
        plans = {guide.href("plan", name)[1:]: plan for name, plan in guide.game.plans.items()}
        files = {path: guide.examples.steps(name) for path, name in scripts.items() if only in ("", path)}
        files |= {path: to_yaml(plan) for path, plan in plans.items() if only in ("", path)}
        return _encoded(files)

    @cached_property
    def _search(self) -> Files:
        return _encoded(search_files(self.pages, self.content.synonyms))

    @cached_property
    def _desk(self) -> Files:
        return _encoded(desk_files(self.content))

    @property
    def _mark(self) -> Files:
        racing = any(game.circuits for game in self.content.games)
        return {MARK: to_svg(mark() if racing else plain_mark()).encode()}


def _encoded(files: Mapping[str, str | bytes]) -> Files:
    return {path: data.encode() if isinstance(data, str) else data for path, data in files.items()}
