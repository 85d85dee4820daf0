"""The site's pages and their navigation, from the templates in templates/site/."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import yaml
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from markupsafe import escape

from generator.model.names import slug
from generator.model.to_yaml import to_yaml
from generator.model.words import counted, listed
from generator.shipped import TEMPLATES
from generator.website.game_context import Guide
from generator.website.links import relative_links

Nav = list[dict[str, object]]  # as in mkdocs.yml

_SHARED_PAGES = {"house-rulings": "House rulings", "downloads": "Downloads", "credits": "Credits"}
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_ONE_LINE = 2**30


@dataclass(frozen=True)
class _Page:
    href: str
    templates: list[str]  # the first that exists is used
    title: str
    values: dict[str, object]
    guide: Guide | None = None
    under: str = ""  # the game's page that stands for this one in the menu


def pages(guides: list[Guide]) -> dict[str, str]:
    own = {guide.game.id: FileSystemLoader(guide.site.templates or ()) for guide in guides}
    templates = Environment(
        loader=ChoiceLoader([FileSystemLoader(TEMPLATES / "site"), PrefixLoader(own)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters |= {"slug": slug, "yaml": to_yaml}
    templates.globals["counted"] = counted
    description = f"Rules, rulings and worked examples for {listed(guide.game.title for guide in guides)}."
    titles = {"index": "Rules and rulings", **_SHARED_PAGES}
    found = [_Page(f"/{name}.html", [name], title, {"guides": guides}) for name, title in titles.items()]
    found += [page for guide in guides for page in _game_pages(guide)]
    return {
        f"{page.href[1:].removesuffix('.html')}.md": _text(page, templates, description) for page in found
    }


def navigation(guides: list[Guide]) -> Nav:
    def entries(folder: str, titles: dict[str, str]) -> Nav:
        return [{title: f"{folder}{name}.md"} for name, title in titles.items()]

    menu: Nav = [{"Home": "index.md"}]
    for guide in guides:
        titles = {name: page.title for name, page in guide.pages.items()}
        menu.append({guide.game.title: entries(f"{guide.game.id}/", titles)})
    if any(guide.site.desk for guide in guides):
        menu.append({"Ruling desk": "desk/index.md"})
    return menu + entries("", _SHARED_PAGES)


def _game_pages(guide: Guide) -> Iterator[_Page]:
    def page(href: str, names: list[str], title: str, under: str, **values: object) -> _Page:
        templates = [f"{folder}/{name}" for name in names for folder in (guide.game.id, "game")]
        return _Page(href, templates, title, values, guide, under)

    for name, listed_page in guide.pages.items():
        yield page(guide.href("page", name), [listed_page.template or name], listed_page.title, name)
    for kind, subjects in guide.subjects.items():
        for subject in subjects:
            names = [f"subjects/{kind}", "subject"]
            yield page(subject.href, names, subject.thing.name, subject.kind.listed_on, subject=subject)
    for name, verdict in guide.verdicts.items():
        yield page(
            guide.href("example", name), ["example"], verdict.scenario.title, "examples", verdict=verdict
        )


def _text(page: _Page, templates: Environment, description: str) -> str:
    """The HTML stands in the front matter, where Markdown can neither change it nor spend time on it."""
    matter: dict[str, object] = {"title": page.title, "description": str(escape(description))}
    values = page.values | {"title": page.title, "under": page.under}
    if guide := page.guide:
        game = guide.game
        matter |= {"game": game.id, "game_title": game.title, "under": guide.href("page", page.under)[1:]}
        matter["pages"] = list(guide.pages)
        values |= {"g": guide, "game": game}
    html = templates.select_template([f"{name}.html" for name in page.templates]).render(values)
    matter["html"] = relative_links(html, page.href[1:])
    text = yaml.dump(matter, Dumper=_DUMPER, default_style='"', width=_ONE_LINE, allow_unicode=True)
    return f"---\n{text}---\n"
