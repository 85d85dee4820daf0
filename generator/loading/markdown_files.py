"""The Markdown files that a game names: its `rulebook`, and its `pages`."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from generator.gathering import gathered
from generator.loading.game_files import KEEP_OUT, visible_files
from generator.loading.markdown import parse
from generator.loading.merging import items_of, with_keys
from generator.loading.nodes import Items, Node, Pairs, Scalar, is_empty, quote
from generator.loading.paths import find_file
from generator.loading.text import MEGABYTE, read_text
from generator.loading.yaml_text import document_in
from generator.model.game import Game
from generator.model.markup import LONGEST_ID, NAMED_LINK
from generator.model.names import fold, slug
from generator.model.problems import InputError, Origin, Problem, input_error
from generator.model.prose import Block, Divider, Heading, words_in
from generator.model.rules import page_id
from generator.notes import note

MOST_BYTES = 1 * MEGABYTE
SUFFIXES = (".md", ".markdown")
_USUAL = ("readme", "license", "licence", "changelog", "contributing")
_BOOK_TITLES = r"(the-|game-)?rule(s|-?book)(-of-play)?|how-to-play"
_FRONT_MATTER = re.compile(r"---[ \t]*\n((?:[\w-]+:.*\n)(?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0e-\x1f\x7f]")
_TYPED_NUMBER = re.compile(r"(\d+(?:\.\d+)+|\d+(?=[.)]))[.)]?\s+(?=\S)")

Places = dict[
    Path, dict[str, str]
]  # by file and anchor, "" for its top: what a link leads to, as "rule:sail"


@dataclass(frozen=True)
class Excerpt(Scalar):
    """A stretch of a Markdown file, which is parsed whole. Its origin is the file's first line."""

    blocks: tuple[Block, ...] = ()


@dataclass
class _Section:
    heading: Heading
    blocks: list[Block] = field(default_factory=list)
    rules: list[_Section] = field(default_factory=list)


def with_markdown_files(content: Pairs, within: Path, problems: list[Problem]) -> tuple[Pairs, Places]:
    """The content, as if those files' chapters and texts had been written in it."""
    places: Places = {}
    if (named := content.get("rulebook")) and not is_empty(named):
        with gathered(problems):
            content = _with_rulebook(content, _path(named, within), places)
    if (listed := content.get("pages")) and not isinstance(listed, Pairs):
        pages = []
        for each in items_of(listed):
            with gathered(problems):
                pages.append(_page(each, _path(each, within), places))
        content = with_keys(content, pages=Items(listed.origin, pages))
    return content, places


def read_markdown(path: Path) -> tuple[str, list[Block]]:
    """The title that its front matter gives, and its blocks."""
    text = unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", read_text(path, MOST_BYTES))).replace("\f", "")
    if control := _CONTROL.search(text):
        at = Origin(str(path), text.count("\n", 0, control.start()) + 1)
        raise input_error(f"holds the control character U+{ord(control[0]):04X}", "save it as plain text", at)
    title, problems = "", list[Problem]()
    if matter := _FRONT_MATTER.match(text):
        top = document_in(str(path), f"\n{matter[1]}")
        title = top.text("title") if isinstance(top, Pairs) else ""
        text = "\n" * matter[0].count("\n") + text[matter.end() :]
    blocks = parse(text, lambda row, _, *why: problems.append(Problem(Origin(str(path), row + 1), *why)))
    if problems:
        raise InputError(problems)
    return title, list(blocks)


def note_unnamed(games: Iterable[Game], files: Iterable[Path]) -> None:
    """Such a file may well be private."""
    named = (each for game in games for each in (game.rulebook, *game.pages) if each)
    used = {find_file(each.file, each.origin).resolve() for each in named}
    for path in files:
        if path.suffix.lower() in SUFFIXES and path.resolve() not in used:
            fix = f"to publish it, give its path in game.yaml, as `rulebook:` or under `pages:`; {KEEP_OUT}"
            note("nothing names this file, so it is not published", fix, Origin(str(path)))


def markdown_beside(folders: Iterable[Path], root: Path) -> list[Path]:
    """In some games' folders and beside them, but for those that any repository has."""
    inside = (path for folder in (*folders, root / "site") for path in visible_files(folder))
    return [path for path in (*sorted(root.glob("[!.~]*")), *inside) if path.stem.lower() not in _USUAL]


def _path(named: Node, within: Path) -> Path:
    typed = (
        named.text("file") if isinstance(named, Pairs) else named.text if isinstance(named, Scalar) else ""
    )
    if not typed.strip().lower().endswith((*SUFFIXES, ".txt")):
        raise input_error("expected one Markdown file, such as rules.md", "save it as that", named.origin)
    return find_file(typed, named.origin, within)


def _page(named: Node, path: Path, places: Places) -> Node:
    title, blocks = read_markdown(path)
    name, typed = page_id(path.name), with_keys(Pairs(named.origin, []), file=named)
    if f"own-page:{name}" in (place[""] for place in places.values()):
        raise input_error(f"another page is called '{name}' too", "rename one of the files", named.origin)
    blocks, anchors = _with_ids(blocks, path), {"": f"own-page:{name}"}
    if blocks and isinstance(first := blocks[0], Heading) and (first.level == 1 or not title):
        title, blocks = title or _title(first), blocks[1:]
        anchors |= dict.fromkeys(_anchors(first), anchors[""])
    for heading in _headings(blocks):
        anchors = dict.fromkeys(_anchors(heading), f"own-page:{name}#{heading.id}") | anchors
    places[path.resolve()] = anchors
    page = named if isinstance(named, Pairs) else typed
    title = page.text("title") or title or name.replace("-", " ").capitalize()
    return _adding(with_keys(page, title=title), "text", _excerpt(path, blocks))


def _with_rulebook(content: Pairs, path: Path, places: Places) -> Pairs:
    _, blocks = read_markdown(path)
    if not blocks:
        raise input_error("the file is empty", "write the rules in it", Origin(str(path), 1))
    anchors = places[path.resolve()] = {"": "rules:"}
    if title := _title_heading(blocks, content.text("title")):
        anchors |= dict.fromkeys(_anchors(title), "rules:")
    blocks = _with_ids(_without_numbers([block for block in blocks if block is not title]), path)
    introduction, chapters = _sections(blocks)
    if not chapters:
        heading = Heading((), 1, "rules")
        introduction, chapters = [], [_Section(heading, introduction)]
    kinds = {rule.heading.id: "rule" for chapter in chapters for rule in chapter.rules}
    kinds |= {chapter.heading.id: "chapter" for chapter in chapters}
    for heading in _headings(blocks):
        for anchor in _anchors(heading):
            anchors.setdefault(anchor, f"{kinds.get(heading.id, 'heading')}:{heading.id}")
    nodes = [_chapter(path, chapter, content.text("title")) for chapter in chapters]
    written = content.get("chapters")
    content = with_keys(content, chapters=Items(Origin(str(path), 1), [*nodes, *items_of(written)]))
    return _adding(content, "introduction", _excerpt(path, introduction)) if introduction else content


def _title_heading(blocks: Sequence[Block], game: str) -> Heading | None:
    """A first heading that stands over all the others is the book's, which the cover has already."""
    headings = _headings(blocks)
    first, levels = next(headings, None), {heading.level for heading in headings}
    if not first or first.id or not levels or first.level >= min(levels):
        return None
    words = slug(_title(first))
    is_named = fold(game) in fold(words) or re.fullmatch(_BOOK_TITLES, words)
    return first if is_named or len(levels) > 1 else None


def _sections(blocks: Sequence[Block]) -> tuple[list[Block], list[_Section]]:
    """A heading under no other starts a chapter, and one under that alone a rule. Deeper ones stay in it."""
    introduction: list[Block] = []
    chapters: list[_Section] = []
    into = introduction
    for block in blocks:
        if isinstance(block, Heading) and into and isinstance(into[-1], Divider):
            into.pop()  # a heading parts its text from the last already
        rules = chapters[-1].rules if chapters else []
        if isinstance(block, Heading) and (not chapters or block.level <= chapters[-1].heading.level):
            chapters.append(_Section(block, into := []))
        elif isinstance(block, Heading) and (not rules or block.level <= rules[-1].heading.level):
            rules.append(_Section(block, into := []))
        else:
            into.append(block)
    return introduction, chapters


def _without_numbers(blocks: list[Block]) -> list[Block]:
    """A heading's typed number goes, if it is the one that the book gives it anyway."""
    numbers = {}
    for major, chapter in enumerate(_sections(blocks)[1], 1):
        numbers[chapter.heading.row] = str(major)
        numbers |= {rule.heading.row: f"{major}.{minor}" for minor, rule in enumerate(chapter.rules, 1)}

    def bare(heading: Heading) -> Heading:
        first, *rest = heading.line
        typed = _TYPED_NUMBER.match(first.value)
        if not typed or typed[1] != numbers.get(heading.row):
            return heading
        return replace(heading, line=(replace(first, value=first.value[typed.end() :]), *rest))

    return [bare(block) if isinstance(block, Heading) else block for block in blocks]


def _with_ids(blocks: Sequence[Block], path: Path) -> list[Block]:
    """A heading with no `{#id}` takes one from its words, with a number if that is taken."""
    taken: dict[str, int] = {}
    for heading in _headings(blocks):
        if heading.id and taken.setdefault(heading.id, heading.row) != heading.row:
            first, at = f"the first is on line {taken[heading.id] + 1}", Origin(str(path), heading.row + 1)
            raise input_error(f"the id {quote(heading.id)} is given twice", first, at)

    def named(heading: Heading) -> Heading:
        words = slug(_title(heading))[:LONGEST_ID].strip("-") or "section"
        free = next(each for n in count(1) if (each := f"{words}-{n}" if n > 1 else words) not in taken)
        taken[free] = heading.row
        return replace(heading, id=free)

    return [named(each) if isinstance(each, Heading) and not each.id else each for each in blocks]


def _chapter(path: Path, chapter: _Section, untitled: str) -> Pairs:
    def record(section: _Section, **more: str | Node) -> Pairs:
        entry = Pairs(Origin(str(path), section.heading.row + 1), [])
        return with_keys(
            entry, id=_text(entry, section.heading.id), title=_text(entry, title(section)), **more
        )

    def title(section: _Section) -> str:
        if any(span.kind == "tagged" and span.value.startswith("[=") for span in section.heading.line):
            at = Origin(str(path), section.heading.row + 1)
            raise input_error(
                "a chapter's or a rule's heading cannot quote a value", "put it in the text", at
            )
        return _title(section.heading) or untitled

    rules = [record(rule, text=_excerpt(path, rule.blocks), proof="none") for rule in chapter.rules]
    if chapter.blocks or not rules:
        rules.insert(0, record(chapter, text=_excerpt(path, chapter.blocks), proof="none", opening="true"))
    return record(chapter, rules=Items(rules[0].origin, list(rules)))


def _text(entry: Pairs, text: str) -> Scalar:
    return Scalar(entry.origin, text, quoted=True)


def _excerpt(path: Path, blocks: Sequence[Block]) -> Excerpt:
    return Excerpt(Origin(str(path), 1), path.name, quoted=True, blocks=tuple(blocks))


def _adding(entry: Pairs, key: str, value: Node) -> Pairs:
    """If the entry has that key too, the reader says that it is given twice."""
    return replace(entry, pairs=[*entry.pairs, (Scalar(value.origin, key), value)])


def _headings(blocks: Iterable[Block]) -> Iterator[Heading]:
    return (block for block in blocks if isinstance(block, Heading))


def _title(heading: Heading) -> str:
    """A title is plain words, so a link in it leaves only the name that it gives."""
    return " ".join(NAMED_LINK.sub(r"\3", words_in(heading.line)).split())


def _anchors(heading: Heading) -> tuple[str, ...]:
    return tuple(filter(None, (fold(heading.id), fold(_title(heading)))))
