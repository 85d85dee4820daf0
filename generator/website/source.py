"""The whole site as {path: text}, made from content and verdicts with no help from MkDocs."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator.components.art.logos import mark
from generator.components.look import Look
from generator.model.content import Content
from generator.model.names import slug
from generator.model.trace import Verdict
from generator.model.writing import to_yaml
from generator.shipped import TEMPLATES
from generator.website.desk.files import desk_files
from generator.website.downloads import Download, kit_downloads
from generator.website.guide import Guide
from generator.website.links import relative_links
from generator.website.pictures import Pictures
from generator.website.search import search_index
from generator.website.styles import kit_styles
from generator.website.subjects import KINDS

Verdicts = Mapping[str, Mapping[str, Verdict]]  # by game, and then by scenario
Nav = list[dict[str, "str | Nav"]]

_SHARED_PAGES = {"house-rulings": "House rulings", "downloads": "Downloads", "credits": "Credits"}
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


@dataclass(frozen=True)
class Source:
    files: dict[str, str | bytes]  # by path in MkDocs' docs folder
    nav: Nav


def site_source(content: Content, verdicts: Verdicts, kits: Path | None) -> Source:
    look = Look(layouts=content.folder / "layouts")
    pictures = Pictures()
    pictures.add("mark", mark())
    guides = [Guide(game, verdicts[game.id], look, pictures) for game in content.games]
    downloads = {game.id: kit_downloads(game, kits) for game in content.games}
    pages = _Pages()
    for name, title in {"index": "Rules and rulings", **_SHARED_PAGES}.items():
        pages.add(f"/{name}.html", name, {"title": title}, {"guides": guides, "downloads": downloads})
    files = desk_files(content)
    for guide in guides:
        _add_game(pages, guide, downloads[guide.game.id])
        files |= guide.examples.scripts()
        files |= {
            f"{guide.game.id}/circuits/{name}.yaml": to_yaml(plan) for name, plan in guide.game.plans.items()
        }
        files |= {each.href.removeprefix("/"): each.data for each in downloads[guide.game.id].values()}
    files |= pages.files | pictures.files() | kit_styles(pages.files.values())
    files["search/search_index.json"] = search_index(guides, content.synonyms)
    return Source(files, _nav(guides))


def _add_game(pages: _Pages, guide: Guide, downloads: dict[str, Download]) -> None:
    def add(href: str, template: str, title: str, under: str, values: dict[str, object]) -> None:
        """`under` is the page that stands for this one in the navigation."""
        meta = {"title": title, "game": game.id, "game_title": game.title, "under": f"{game.id}/{under}.html"}
        values |= {"g": guide, "game": game, "downloads": downloads}
        pages.add(href, f"game/{template}", meta, values)

    game = guide.game
    for name, title in guide.pages.items():
        add(guide.href("page", name), name, title, name, {})
    for kind, subjects in guide.subjects.items():
        for subject in subjects:
            listed_on = KINDS[kind].listed_on
            add(
                subject.href,
                "subject",
                subject.thing.name,
                listed_on,
                {"subject": subject, "listed_on": listed_on},
            )
    for name, verdict in guide.verdicts.items():
        add(guide.href("example", name), "example", verdict.scenario.title, "examples", {"verdict": verdict})


def _nav(guides: list[Guide]) -> Nav:
    nav: Nav = [{"Home": "index.md"}]
    for guide in guides:
        nav.append(
            {guide.game.title: [{title: f"{guide.game.id}/{name}.md"} for name, title in guide.pages.items()]}
        )
    nav.append({"Ruling desk": "desk/index.md"})
    return [*nav, *({title: f"{name}.md"} for name, title in _SHARED_PAGES.items())]


class _Pages:
    """Pages whose HTML stands in their front matter, where Markdown cannot change it or spend time on it."""

    def __init__(self) -> None:
        self.files: dict[str, str] = {}
        self._templates = Environment(
            loader=FileSystemLoader(TEMPLATES / "site"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._templates.filters |= {"slug": slug, "yaml": to_yaml}

    def add(self, href: str, template: str, meta: dict[str, str], values: dict[str, object]) -> None:
        path = href.removeprefix("/")
        html = self._templates.get_template(f"{template}.html").render(values, title=meta["title"])
        matter = meta | {"html": relative_links(html, path)}
        text = yaml.dump(matter, Dumper=_DUMPER, default_style='"', width=2**30, allow_unicode=True)
        self.files[f"{path.removesuffix('.html')}.md"] = f"---\n{text}---\n"
