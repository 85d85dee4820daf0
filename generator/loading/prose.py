"""Reads a game's texts: checks their links, finds their pictures, and fills in their values."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import unquote, urlsplit

from generator.loading.documents import MAX_BYTES
from generator.loading.known_ids import KnownIds, MisreadError
from generator.loading.markdown import has_signs, parse
from generator.loading.markdown_files import SUFFIXES, Excerpt, Places
from generator.loading.nodes import Plain, Scalar, quote
from generator.loading.paths import find_file
from generator.loading.pictures import read_picture
from generator.loading.quoted_values import quoted_value
from generator.loading.text import read_text
from generator.model.game import Game
from generator.model.markup import LINK_KINDS, NAMED_LINK, TAG, WEB_SCHEMES, Span, names_as_ids
from generator.model.names import fold, suggest
from generator.model.pictures import PictureFile
from generator.model.problems import InputError, Origin, Problem
from generator.model.prose import text_of, with_spans, words_in

_NAMED_TAG = re.compile(rf"(\\?)\[(?:({'|'.join(LINK_KINDS)}):|(=))([^\[\]]{{1,200}})\]")
_PRINTED = ("card", "event", "model", "marker", "wear")  # the kinds that `piece:` may show
# What other editors draw, and CommonMark does not: its look, its name, and what to write in its place.
_FOREIGN = (
    (re.compile(r"~~[^~\s][^~]*~~"), "struck-out text", "delete it, or hide it between <!-- and -->"),
    (re.compile(r"\[\^\w+\](?!:)"), "a footnote", "put its words in brackets, or in an example box"),
    (re.compile(r"<img\b[^<>]*>", re.IGNORECASE), "HTML", "write ![Caption](file.png)"),
)


@dataclass
class ProseReader:
    """Without a game, whose own problems are then being reported, values are left alone."""

    known: KnownIds
    game: Game | None
    written_for: Callable[[str], Game | None]  # the shipped game, for a text that came from it
    links_by_name: bool = False  # in plain text too
    places: Places = field(default_factory=dict)
    within: Path | None = None
    problems: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)

    def __call__(self, text: str, node: Scalar) -> str:
        if isinstance(node, Plain):
            return self._plain(text, node)
        if isinstance(node, Excerpt):
            blocks = node.blocks
        elif has_signs(text):
            blocks = parse(text, lambda row, typed, *why: self._report(node, row, typed, *why))
        else:
            return self._tags(text, _NAMED_TAG, node)
        return text_of(with_spans(blocks, lambda span: self._span(span, node)))

    def _plain(self, typed: str, node: Scalar) -> str:
        text = self._tags(names_as_ids(typed) if self.links_by_name else typed, TAG, node)
        for link in NAMED_LINK.finditer(text):
            if not TAG.fullmatch(link[0]) and f"\\{link[0]}" not in typed and not link[1]:
                cause = f"{link[0]} is printed as typed, and is no link"
                self.notes.append(Problem(node.origin, cause, f"give its id, as in {names_as_ids(link[0])}"))
        return text

    def _span(self, span: Span, node: Scalar) -> Span:
        if span.href:
            span = replace(span, href=self._href(span, node))
        if span.kind == "tagged":
            return replace(span, value=self._tags(span.value, _NAMED_TAG, node, span.row))
        if span.kind == "text" and not span.code and (sign := re.search(r"\*\*\w+", span.value)):
            cause, fix = (
                f"the bold in {quote(sign[0])} is never closed, so it is printed as typed",
                "end it with **",
            )
            self.notes.append(Problem(_located(node, span.row, sign[0]), cause, fix))
        for pattern, what, fix in _FOREIGN if span.kind == "text" and not span.code else ():
            if found := pattern.search(span.value):
                cause = f"{quote(found[0])} is {what}, which is printed as typed"
                self.notes.append(Problem(_located(node, span.row, found[0]), cause, fix))
        return self._picture(span, node) if span.kind == "picture" else span

    def _tags(self, text: str, pattern: re.Pattern[str], node: Scalar, row: int = 0) -> str:
        def completed(tag: re.Match[str]) -> str:
            escaped, kind, is_value, name = tag.groups()
            if escaped or not (kind or is_value):
                return tag[0]
            try:
                return self._link(kind, name) if kind else self._value(tag[0], name)
            except MisreadError as error:
                # A shipped text may still speak of what a variant has removed.
                if original := self.written_for(node.text.strip()):
                    return _as_shipped(original, kind, name)
                self._report(node, row, tag[0], error.cause, error.fix)
                return tag[0]

        return pattern.sub(completed, text)

    def _link(self, kind: str, name: str) -> str:
        if not self.known.judges(kind):
            raise MisreadError(f"[{kind}:{name}] links to nothing: this game has no {kind}s")
        return f"[{kind}:{self.known.resolve(kind, name.strip())}]"

    def _value(self, typed: str, path: str) -> str:
        return quoted_value(self.game, path.strip(), self.known) if self.game else typed

    def _picture(self, span: Span, node: Scalar) -> Span:
        caption = tuple(self._span(each, node) for each in span.caption)
        span = replace(span, caption=caption, value=words_in(caption))
        scheme, _, name = span.target.partition(":")
        try:
            if scheme.lower() == "piece":
                kind = next((each for each in _PRINTED if self.known.knows(each, name)), "")
                if not kind:
                    names = (each for kind in _PRINTED for each in self.known.ids(kind))
                    raise MisreadError(f"there is no piece {quote(name)}", suggest(name, names))
                return replace(span, target=self.known.resolve(kind, name))
            file = PictureFile(file=span.target, origin=_located(node, span.row, span.target))
            read_picture(file, self.within)
            return replace(span, target="", file=file)
        except MisreadError as error:
            self._report(node, span.row, span.target, error.cause, error.fix)
        except InputError as error:
            self.problems += error.problems
        return span

    def _href(self, span: Span, node: Scalar) -> str:
        """An address on the web, a place in the game, or nothing."""
        typed, at = unquote(span.href), _located(node, span.row, unquote(span.href))
        scheme, _, name = typed.partition(":")
        try:
            if scheme.lower() in WEB_SCHEMES:
                urlsplit(span.href)
                return span.href
            if scheme in LINK_KINDS:
                return self._link(scheme, name)[1:-1]
            file, _, anchor = typed.partition("#")
            if not file or file.lower().endswith(SUFFIXES):
                path = find_file(file, at, self.within) if file else Path(at.file)
                if (anchors := self.places.get(path.resolve())) is not None:
                    return _place(anchors, anchor)
                if not file:
                    return self._link("rule", anchor)[1:-1]
        except MisreadError as error:
            self.problems.append(Problem(at, error.cause, error.fix))
        except InputError as error:
            self.problems += error.problems
        except ValueError:
            self.problems.append(Problem(at, f"{quote(typed)} is not an address", "mend it"))
        else:
            cause = f"{quote(typed)} is not on the site, so the words that lead to it are no link"
            self.notes.append(
                Problem(at, cause, "give a whole address, or list a Markdown file under `pages`")
            )
        return ""

    def _report(self, node: Scalar, row: int, typed: str, cause: str, fix: str) -> None:
        self.problems.append(Problem(_located(node, row, typed), cause, fix))


def _place(anchors: dict[str, str], anchor: str) -> str:
    # An anchor may have the number that its heading was typed with, or one that tells equal headings apart.
    for name in (anchor, re.sub(r"^[\d.-]+", "", anchor), re.sub(r"-\d+$", "", anchor)):
        if fold(name) in anchors and (name or not anchor):
            return anchors[fold(name)]
    ids = (re.split("[:#]", place)[-1] for place in anchors.values())
    raise MisreadError(
        f"no heading is called {quote(anchor)}", suggest(anchor, dict.fromkeys(filter(None, ids)))
    )


def _as_shipped(original: Game, kind: str | None, name: str) -> str:
    if kind == "rule":
        return f"the removed rule “{original.rules[name].title}”"
    return original.name_of(kind, name) if kind else quoted_value(original, name, KnownIds())


def _located(node: Scalar, row: int, typed: str) -> Origin:
    """YAML folds a text's lines, so there the words are looked for."""
    file, line = node.origin.file, node.origin.line
    if isinstance(node, Excerpt):
        return Origin(file, line + row)
    with suppress(InputError):
        rows = read_text(Path(file), MAX_BYTES).splitlines()[line - 1 : line + len(node.text) // 10 + row + 1]
        return Origin(file, line + next((n for n, each in enumerate(rows) if n >= row and typed in each), 0))
    return node.origin
