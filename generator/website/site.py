"""The site's files. Each is made when it is asked for, so that one page need not wait for the rest."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from urllib.parse import urlsplit

from generator.art.fonts import Fonts
from generator.drawing.svg import to_svg
from generator.layout.site_links import url_of
from generator.website import offline, rules_file
from generator.website.downloads import Download
from generator.website.editions import Printed
from generator.website.frames import Files, Outline, framed, outline
from generator.website.game_context import GameContext
from generator.website.pages import Pages
from generator.website.pictures import Picture
from generator.website.previews import NOT_FOUND, lead_of, with_preview
from generator.website.search import search_files
from generator.website.styles import kit_styles, style_file
from generator.website.subjects import Subject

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
        self.url = next((each.game.site_url for each in games if each.game.site_url), "")
        self._kept = Download("", "", 0)  # all that a phone stores, once that is known

    @cached_property
    def outline(self) -> Outline:
        return outline(self.pages)

    @property
    def fonts(self) -> list[Fonts]:
        return [guide.branding.fonts for guide in self.guides.values()]

    def read(self, path: str) -> bytes | None:
        """One file, if the site has it."""
        folder, _, rest = path.partition("/")
        if path in self.pages.all:
            return self._page(path)
        if path in self.theme:
            return self.theme_files().get(path)
        if guide := next((each for each in self.guides.values() if each.rules_file == f"/{path}"), None):
            styles = kit_styles((drafted := self._rules_draft(guide)).decode(), self.fonts)
            return rules_file.packed(drafted, lambda name: styles.get(name) or self.read(name) or b"", path)
        if path in (offline.MANIFEST, *offline.ICONS):
            return self._app[path]
        if folder in self.guides:
            return _encoded(self.guides[folder].more_files(only=path)).get(path)
        if folder == "pictures" and (guide := self.guides.get(rest.partition("/")[0])):
            if path not in guide.pictures:
                guide.draw_all()
            return guide.pictures.files([path]).get(path)
        if folder == "styles":
            return style_file(path, self.fonts)
        if folder == "search":
            return self._search.get(path)
        return self._mark.get(path) or (self._shared.get(path) if folder else None)

    def theme_files(self) -> Files:
        """Without the empty frames, which are no pages."""
        frames = {page.frame for page in self.pages.all.values()}
        return {
            path: self._previewed(data, path) if path.endswith(".html") else data
            for path, data in self.theme.items()
            if path not in frames
        }

    def game_files(self, game_id: str) -> Files:
        """Its one-file rules are a draft, to be packed when the whole site is there."""
        guide = self.guides[game_id]
        pages = [path for path, page in self.pages.all.items() if page.guide is guide]
        guide.draw_all()
        draft = {guide.rules_file[1:]: self._rules_draft(guide)}
        return self._with_pictures(pages, downloads=False) | _encoded(guide.more_files()) | draft

    def shared_files(self) -> Files:
        pages = [path for path, page in self.pages.all.items() if not page.guide]
        return (
            self._with_pictures(pages, downloads=False) | self._search | self._shared | self._mark | self._app
        )

    def add_downloads(self, printed: Printed) -> None:
        self.guides[printed.game_id].downloads.add(printed.downloads)

    def download_pages(self) -> Files:
        """The pages that tell of the downloads, which must be printed first."""
        return self._with_pictures(list(self.pages.all), downloads=True)

    def offline_page(self, kept_bytes: int) -> Files:
        self._kept = Download("", "", kept_bytes)
        return {offline.PAGE: self._page(offline.PAGE)}

    def _with_pictures(self, paths: list[str], *, downloads: bool) -> Files:
        files = {
            path: self._page(path) for path in paths if self.pages.all[path].lists_downloads == downloads
        }
        for guide in self.guides.values():
            files |= guide.pictures.new_files()
        return files

    def _page(self, path: str) -> bytes:
        page = self.pages.all[path]
        html = self.pages.html(page, kept=self._kept)
        whole = framed(page, html, self.theme, self.pages.words_of(page).language)
        if path == NOT_FOUND and self.url:  # for a browser without scripts
            whole = whole.replace(
                b"<head>", f'<head><base href="{urlsplit(url_of(self.url, "")).path}">'.encode(), 1
            )
        guide, subject = page.guide, page.values.get("subject")
        about = guide.pages[page.under].about if guide and not page.values else ""
        own = subject.preview if isinstance(subject, Subject) else None
        return self._previewed(whole, path, lead_of(html) or about, own or (guide.preview if guide else None))

    def _previewed(self, page: bytes, path: str, summary: str = "", picture: Picture | None = None) -> bytes:
        return with_preview(
            page.decode(), path, summary, picture or self.pages.lead.preview, self.url
        ).encode()

    def _rules_draft(self, guide: GameContext) -> bytes:
        return rules_file.draft(self.pages, guide, self.theme, self._synonyms)

    @cached_property
    def _app(self) -> Files:
        pages = self.pages
        name = pages.only_game.title if pages.only_game else "Pitboard"
        about = pages.words("description", games=pages.words.listed(each.game.title for each in pages.guides))
        return offline.app_files(name, about, pages.words.language, pages.lead.app_icon())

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
