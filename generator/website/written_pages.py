"""The Markdown files in site/, which MkDocs turns into pages by itself."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from generator.loading.game_files import visible_files
from generator.loading.markdown import parse
from generator.loading.text import MEGABYTE, read_text
from generator.model.prose import Heading, lines_in, words_in


class WrittenPage(NamedTuple):
    source: str  # its path in site/
    href: str
    title: str
    words: str


def written_pages(folder: Path) -> Iterator[WrittenPage]:
    """But the desk, which has its own place in the menu."""
    from mkdocs.utils.meta import get_data

    for path in visible_files(folder):
        source = path.relative_to(folder)
        if path.suffix != ".md" or source.parts[0] == "desk":
            continue
        text, matter = get_data(read_text(path, MEGABYTE))
        blocks = parse(text, lambda *slip: None)
        heading = next((words_in(block.line) for block in blocks if isinstance(block, Heading)), "")
        title = str(matter.get("title") or heading or path.stem.replace("-", " ").capitalize())
        page = source.with_name("index.html") if path.stem == "README" else source.with_suffix(".html")
        yield WrittenPage(
            source.as_posix(), f"/{page.as_posix()}", title, " ".join(map(words_in, lines_in(blocks)))
        )
