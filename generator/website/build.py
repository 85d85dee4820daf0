"""Running MkDocs, and writing the site."""

from __future__ import annotations

import json
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure import files as mkdocs_files

from generator.output import files_in
from generator.shipped import MKDOCS_CONFIG
from generator.website.frames import Files, Outline
from generator.website.links import check_links
from generator.website.site import Site
from generator.website.styles import kit_styles
from generator.website.wording import in_scripts

_FRAME_SCRIPT = "scripts/frame.js"
_ASCII = bytes(range(128))


def write_site(site: Site, folder: Path, shares: Iterable[Files] | None = None) -> None:
    """`shares` are the shared files, each game's, and the downloads, if other processes make them."""
    characters: set[str] = set()

    def write(files: Files) -> None:
        for path, data in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(data)
            if path.endswith(".html") or path == _FRAME_SCRIPT:
                characters.update(data.translate(None, _ASCII).decode())

    write(site.theme_files())
    for share in shares or [site.shared_files(), *map(site.game_files, site.guides)]:
        write(share)
        del share  # before the next, as large, arrives
    write(site.download_pages())
    write(kit_styles(characters))
    check_links(folder)


def run_mkdocs(outline: Outline) -> Files:
    """The frames, with the styles, scripts and pages that lie in site/."""
    with TemporaryDirectory(prefix="pitboard-") as folder:
        config = load_config(str(MKDOCS_CONFIG), site_dir=folder, hooks=[], strict=True)
        config.plugins["pitboard"] = _OutlinePlugin(outline)
        build(config)
        return {path: Path(folder, path).read_bytes() for path in files_in(Path(folder))}


def add_outline(outline: Outline, files: mkdocs_files.Files, config: MkDocsConfig) -> mkdocs_files.Files:
    config.nav = outline.nav
    config.extra |= {"words": outline.words, "tells_english": outline.is_translated and outline.has_desk}
    script = files.src_uris[_FRAME_SCRIPT]
    words = json.dumps({game: in_scripts(words) for game, words in outline.words.items()}, ensure_ascii=False)
    script.content_string += f"\nPitboard.words = {words};\n"
    # A sitemap would carry today's date, and a 404 page cannot know under which path the site lies.
    config.theme.static_templates.clear()
    for file in list(files):
        if file.src_uri.startswith("desk/") and not outline.has_desk:
            files.remove(file)
    for path, text in outline.stubs.items():
        file = mkdocs_files.File(path, None, config.site_dir, use_directory_urls=False)
        file.content_string = text
        files.append(file)
    return files


class _OutlinePlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    """What the hook does, for content that is already loaded."""

    def __init__(self, outline: Outline) -> None:
        self.outline = outline

    def on_files(self, files: mkdocs_files.Files, /, *, config: MkDocsConfig) -> mkdocs_files.Files:
        return add_outline(self.outline, files, config)
