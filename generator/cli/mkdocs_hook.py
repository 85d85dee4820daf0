"""The MkDocs hook, with which a plain `mkdocs build` makes the site of the shipped content."""

from __future__ import annotations

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import Files

from generator.jobs.checking import check_content
from generator.jobs.content import load_content
from generator.jobs.outputs import site_of
from generator.model.problems import InputError
from generator.output import files_in, record
from generator.website.build import add_outline, write_site
from generator.website.site import Site

_SITES: list[Site] = []  # from one event to the next


def on_files(files: Files, config: MkDocsConfig) -> Files:
    try:
        report = check_content(load_content())
        if not report.passed:
            raise PluginError("\n".join([*report.lines(), report.summary()]))
        _SITES[:] = [site_of(report.content, kits=False)]
        return add_outline(_SITES[0].outline, files, config)
    except InputError as error:
        raise PluginError(str(error)) from error


def on_post_build(config: MkDocsConfig) -> None:
    site, folder = _SITES.pop(), Path(config.site_dir)
    frames = {page.frame for page in site.pages.all.values()}
    # The desk's pages are no frames, but they get link previews too.
    written = [name for name in files_in(folder) if name.endswith(".html") and not name.startswith(".")]
    site.theme = {path: (folder / path).read_bytes() for path in written}
    for frame in frames:
        (folder / frame).unlink()
    try:
        write_site(site, folder)
    except InputError as error:
        raise PluginError(str(error)) from error
    finally:
        # MkDocs leaves hidden files such as .git alone, and they are not ours.
        record(folder, {name for name in files_in(folder) if not name.startswith(".")})
