"""The MkDocs hook, with which a plain `mkdocs build` makes the site of the shipped content."""

from __future__ import annotations

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority
from mkdocs.structure.files import Files

from generator.jobs.checking import check_content
from generator.loading.content import load_content
from generator.model.problems import InputError
from generator.output import files_in, record
from generator.website.build import add_source
from generator.website.links import check_links
from generator.website.source import site_source


def on_files(files: Files, config: MkDocsConfig) -> Files:
    try:
        content = load_content()
        report = check_content(content)
        if not report.passed:
            raise PluginError("\n".join([*report.lines(), report.summary()]))
        return add_source(site_source(content, report.verdicts, kits=None), files, config)
    except InputError as error:
        raise PluginError(str(error)) from error


@event_priority(-200)  # after the offline plugin, which adds a file
def on_post_build(config: MkDocsConfig) -> None:
    folder = Path(config.site_dir)
    # MkDocs leaves hidden files such as .git alone, and they are not ours.
    record(folder, {name for name in files_in(folder) if not name.startswith(".")})
    try:
        check_links(folder)
    except InputError as error:
        raise PluginError(str(error)) from error
