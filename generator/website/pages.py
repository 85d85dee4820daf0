"""The site's pages and their navigation, from the templates in templates/site/ and those of each game."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass, field

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from generator.loading.fixed_words import FixedWords
from generator.model.names import slug
from generator.model.prose import unpictured
from generator.model.to_yaml import to_yaml
from generator.shipped import SITE, TEMPLATES
from generator.website.game_context import GameContext
from generator.website.links import relative_links
from generator.website.wording import shared_words, template_globals
from generator.website.written_pages import written_pages

Nav = list[dict[str, object]]  # as in mkdocs.yml


@dataclass(frozen=True)
class SitePage:
    path: str  # from the site's root
    templates: list[str]  # the first that exists is used
    title: str
    guide: GameContext | None = None
    under: str = ""  # the game's page that stands for this one in the menu
    values: dict[str, object] = field(default_factory=dict)

    @property
    def frame(self) -> str:
        """A page that is not in the menu shares its frame with its neighbours."""
        return f"{posixpath.dirname(self.path)}/_{self.under}.html" if self.values else self.path

    @property
    def lists_downloads(self) -> bool:
        return self.path in ("downloads.html", "offline.html") or self.under == "print"


class Pages:
    def __init__(self, guides: list[GameContext]) -> None:
        self.guides = guides
        rules = (rule for guide in guides for rule in guide.game.rules.values())
        self.lead = max(guides, key=lambda each: bool(each.flavour))  # it gives the site its look and words
        themed = bool(self.lead.flavour)
        # The site of one game of one's own goes by that game's name.
        self.only_game = guides[0].game if len(guides) == 1 and not themed else None
        has_house = themed or any(rule.authority == "house" for rule in rules)
        self.words = words = shared_words([guide.game for guide in guides])
        names = [*(["house-rulings"] if has_house else []), "downloads", "offline", "credits"]
        self.shared = {name: words[name] for name in names}
        titles = {"index": words["index"], **self.shared, "404": words["not-found"]}
        found = [SitePage(f"{name}.html", [name], title) for name, title in titles.items()]
        found += [page for guide in guides for page in _game_pages(guide)]
        self.all = {page.path: page for page in found}
        self.written = [page for page in written_pages(SITE) if page.href[1:] not in self.all]
        self._environments: list[tuple[FixedWords, Environment]] = []

    def words_of(self, page: SitePage) -> FixedWords:
        return page.guide.site.words if page.guide else self.words

    def html(self, page: SitePage, **more: object) -> str:
        return relative_links(self.from_root(page, **more), page.path)

    def from_root(self, page: SitePage, **more: object) -> str:
        """With its links as the templates write them."""
        values = page.values | more | {"title": page.title, "under": page.under}
        values |= {"g": page.guide, "game": page.guide.game} if page.guide else {"guides": self.guides}
        template = self._templates(self.words_of(page)).select_template(
            [f"{name}.html" for name in page.templates]
        )
        return template.render(values)

    def _templates(self, words: FixedWords) -> Environment:
        """Pages with the same fixed words share their compiled templates."""
        for known, templates in self._environments:
            if known == words:
                return templates
        own = {guide.game.id: FileSystemLoader(guide.site.templates or ()) for guide in self.guides}
        templates = Environment(
            loader=ChoiceLoader([FileSystemLoader(TEMPLATES / "site"), PrefixLoader(own)]),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        templates.filters |= {"slug": slug, "unpictured": unpictured, "yaml": to_yaml}
        templates.globals |= template_globals(words)
        templates.globals |= {
            "racing": self.lead.flavour == "racing",
            "only_game": self.only_game,
            "shared_pages": self.shared,
        }
        self._environments.append((words, templates))
        return templates

    def navigation(self) -> Nav:
        def entries(folder: str, titles: dict[str, str]) -> Nav:
            return [{title: f"{folder}{name}.md"} for name, title in titles.items()]

        menu: Nav = [{self.words["home"]: "index.md"}]
        for guide in self.guides:
            titles = {name: page.title for name, page in guide.pages.items()}
            menu.append({guide.game.title: entries(f"{guide.game.id}/", titles)})
        if any(guide.has_desk for guide in self.guides):
            menu.append({self.words["desk"]: "desk/index.md"})
        menu += [{page.title: page.source} for page in self.written]
        return menu + entries("", self.shared)


def _game_pages(guide: GameContext) -> Iterator[SitePage]:
    def page(href: str, names: list[str], title: str, under: str, **values: object) -> SitePage:
        templates = [f"{folder}/{name}" for name in names for folder in (guide.game.id, "game")]
        return SitePage(href.removeprefix("/"), templates, title, guide, under, values)

    for name, entry in guide.pages.items():
        yield page(guide.href("page", name), [entry.template or name], entry.title, name)
    for kind, subjects in guide.subjects.items():
        for subject in subjects:
            names = [f"subjects/{subject.kind.template or kind}", "subject"]
            yield page(subject.href, names, subject.thing.name, subject.kind.listed_on, subject=subject)
    for own in guide.more_pages():
        yield page(own.href, [own.template], own.title, own.under, **own.values)
