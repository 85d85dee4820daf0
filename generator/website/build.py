"""Running MkDocs, and writing the site."""

from __future__ import annotations

import json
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
from generator.website import offline, rules_file
from generator.website.downloads import Download
from generator.website.frames import Files, Outline
from generator.website.links import check_links
from generator.website.previews import sitemap
from generator.website.site import Site
from generator.website.styles import kit_styles
from generator.website.theme_sheet import slimmed
from generator.website.wording import in_scripts

_FRAME_SCRIPT = "scripts/frame.js"
_THEME_SHEET = "assets/stylesheets/main."
_ASCII = bytes(range(128))


def write_site(site: Site, folder: Path) -> None:
    write_files(site.shared_files(), folder)
    for game_id in site.guides:
        write_files(site.game_files(game_id), folder)
    finish_site(site, folder)


def write_files(files: Files, folder: Path) -> None:
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)


def finish_site(site: Site, folder: Path) -> None:
    """Once the shared files, each game's and the downloads lie in the folder: all that depends on them."""

    def read(path: str) -> bytes:
        return (folder / path).read_bytes()

    write_files(site.theme_files() | site.download_pages(), folder)
    characters: set[str] = set()
    for path in files_in(folder):
        if path.endswith(".html") or path == _FRAME_SCRIPT:
            characters.update(read(path).translate(None, _ASCII).decode())
    write_files(kit_styles(characters, site.fonts), folder)
    for guide in site.guides.values():
        path = guide.rules_file[1:]
        data = rules_file.packed(read(path), read, path)
        guide.downloads.rules = Download(guide.rules_file, guide.game.title, len(data))
        write_files({path: data}, folder)
    paths = files_in(folder)
    write_files(site.offline_page(offline.kept_bytes(folder, paths)), folder)
    if site.url:
        write_files({"sitemap.xml": sitemap(site.url, paths)}, folder)
    write_files(offline.worker_files(folder, paths), folder)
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
    # MkDocs' sitemap would carry today's date, and its 404 page works only at a host's root.
    config.theme.static_templates.clear()
    for file in list(files):
        if file.src_uri.startswith("desk/") and not outline.has_desk:
            files.remove(file)
        elif file.src_uri.startswith(_THEME_SHEET) and file.src_uri.endswith(".css"):
            file.content_string = slimmed(file.content_string)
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
