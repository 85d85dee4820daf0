"""Running MkDocs on the site's source."""

from __future__ import annotations

from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files

from generator.model.content import Content
from generator.model.problems import Origin, refuse
from generator.shipped import MKDOCS_CONFIG, SITE
from generator.website.links import check_links
from generator.website.source import Source, Verdicts, site_source


def build_site(content: Content, verdicts: Verdicts, folder: Path, kits: Path | None) -> None:
    """Write the site into an empty folder, with the PDFs under `kits` as its downloads."""
    if folder.resolve().is_relative_to(SITE):
        raise refuse("this folder holds the site's own sources", "choose another --out", Origin(str(SITE)))
    config = load_config(str(MKDOCS_CONFIG), site_dir=str(folder.resolve()), hooks=[], strict=True)
    config.plugins["pitboard"] = _SourcePlugin(site_source(content, verdicts, kits))
    build(config)
    check_links(folder)


def add_source(source: Source, files: Files, config: MkDocsConfig) -> Files:
    config.nav = source.nav
    # A sitemap would carry today's date, and a 404 page cannot know under which path the site lies.
    config.theme.static_templates.clear()
    for path, data in source.files.items():
        file = File(path, None, config.site_dir, use_directory_urls=False)
        if isinstance(data, bytes):
            file.content_bytes = data
        else:
            file.content_string = data
        files.append(file)
    return files


class _SourcePlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    """What the hook does, for content that is already loaded."""

    def __init__(self, source: Source) -> None:
        self.source = source

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        return add_source(self.source, files, config)
