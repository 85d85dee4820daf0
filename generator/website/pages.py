"""The site's pages and their navigation, from the templates in templates/site/."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator.model.names import slug
from generator.model.to_yaml import to_yaml
from generator.shipped import TEMPLATES
from generator.website.game_context import Guide
from generator.website.links import relative_links
from generator.website.subjects import KINDS

Nav = list[dict[str, object]]  # as in mkdocs.yml

_SHARED_PAGES = {"house-rulings": "House rulings", "downloads": "Downloads", "credits": "Credits"}
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_ONE_LINE = 2**30


@dataclass(frozen=True)
class _Page:
    href: str
    template: str
    title: str
    values: dict[str, object]
    guide: Guide | None = None
    under: str = ""  # the game's page that stands for this one in the menu


def pages(guides: list[Guide]) -> dict[str, str]:
    templates = Environment(
        loader=FileSystemLoader(TEMPLATES / "site"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters |= {"slug": slug, "yaml": to_yaml}
    titles = {"index": "Rules and rulings", **_SHARED_PAGES}
    found = [_Page(f"/{name}.html", name, title, {"guides": guides}) for name, title in titles.items()]
    found += [page for guide in guides for page in _game_pages(guide)]
    return {f"{page.href[1:].removesuffix('.html')}.md": _text(page, templates) for page in found}


def navigation(guides: list[Guide]) -> Nav:
    def entries(folder: str, titles: dict[str, str]) -> Nav:
        return [{title: f"{folder}{name}.md"} for name, title in titles.items()]

    games: Nav = [{guide.game.title: entries(f"{guide.game.id}/", guide.pages)} for guide in guides]
    return [{"Home": "index.md"}, *games, {"Ruling desk": "desk/index.md"}, *entries("", _SHARED_PAGES)]


def _game_pages(guide: Guide) -> Iterator[_Page]:
    for name, title in guide.pages.items():
        yield _Page(guide.href("page", name), f"game/{name}", title, {}, guide, name)
    for kind, subjects in guide.subjects.items():
        for subject in subjects:
            under = KINDS[kind].listed_on
            yield _Page(subject.href, "game/subject", subject.thing.name, {"subject": subject}, guide, under)
    for name, verdict in guide.verdicts.items():
        href, title = guide.href("example", name), verdict.scenario.title
        yield _Page(href, "game/example", title, {"verdict": verdict}, guide, "examples")


def _text(page: _Page, templates: Environment) -> str:
    """The HTML stands in the front matter, where Markdown can neither change it nor spend time on it."""
    matter = {"title": page.title}
    values = page.values | {"title": page.title, "under": page.under}
    if guide := page.guide:
        game = guide.game
        matter |= {"game": game.id, "game_title": game.title, "under": guide.href("page", page.under)[1:]}
        values |= {"g": guide, "game": game}
    html = templates.get_template(f"{page.template}.html").render(values)
    matter["html"] = relative_links(html, page.href[1:])
    text = yaml.dump(matter, Dumper=_DUMPER, default_style='"', width=_ONE_LINE, allow_unicode=True)
    return f"---\n{text}---\n"
