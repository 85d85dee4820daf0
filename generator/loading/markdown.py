"""CommonMark with tables, as the tree of `model.prose`. HTML stays text, but for comments and `<br>`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING
from urllib.parse import unquote

from generator.loading.nodes import quote
from generator.model.markup import LINK_KINDS, TAG, Span
from generator.model.names import slug
from generator.model.prose import (
    Align,
    Block,
    Code,
    Divider,
    Example,
    Figure,
    Heading,
    Line,
    ListItem,
    Paragraph,
    Table,
    parted,
    words_in,
)

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token
    from markdown_it.tree import SyntaxTreeNode

Report = Callable[[int, str, str, str], None]  # a row from 0, words to be found on it, a cause and a fix

DEEPEST = 8  # lists and quotations, one inside another
_SIGNS = re.compile(r"[\n*_`\\<&]|!\[|\]\(|\]:|^[-+#>~\d]|\[=[^\]]*(\[|$)")
_OUR_TAG = re.compile(rf"\[(?:(?:{'|'.join(LINK_KINDS)}):|=)[^\[\]]{{1,200}}\]")
_OPEN_TAG = re.compile(rf"\[(?:(?:{'|'.join(LINK_KINDS)}):|=)\w[^\s\[\]]*")
_BROKEN_PICTURE = re.compile(r"!\[[^\[\]]*\]( ?\([^()]*\.(?i:png|jpe?g|svg)\)|\([^()]*\)?|\[[^\[\]]+\])")
_BROKEN_LINK = re.compile(r"\[[^\[\]]+\]\((https?:|#|[^()]*\.md)[^()]*\)?")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_OPEN_COMMENT = re.compile(r"<!--")
_BREAK = re.compile(r"<br ?/?>\s*", re.IGNORECASE)
_ID = re.compile(r"\s*\{\s*#([^{}]*)\}\s*$")
_DELIMITER_ROW = re.compile(r"(?=.*\|)(?=.*--)[\s|:-]+")
_TASK = re.compile(r"\[([ xX])\](?: |$)")
_BOXES = {" ": "☐", "x": "☑"}
_BLANK = Span("text", "")
_ALIGNS: dict[object, Align] = {"text-align:center": "middle", "text-align:right": "end"}


def has_signs(text: str) -> bool:
    """Most texts have none, and read the same as plain text."""
    return bool(_SIGNS.search(text))


def parse(text: str, report: Report) -> tuple[Block, ...]:
    """Links, values and pictures are left as typed, for `loading.prose` to complete."""
    from markdown_it.tree import SyntaxTreeNode

    tokens, depth = _parser().parse(text), 0
    for token in tokens:
        depth += token.nesting if token.type.startswith(("list_item", "blockquote")) else 0
        if depth > DEEPEST:
            cause = f"lists and quotations are nested more than {DEEPEST} deep"
            report(token.map[0] if token.map else 0, "", cause, "indent it less")
            return ()
    return _Builder(text.split("\n"), report).blocks(SyntaxTreeNode(tokens))


@cache
def _parser() -> MarkdownIt:
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 40}).enable("table")
    parser.inline.ruler.before("link", "our_tag", _our_tag)
    parser.inline.ruler.after("image", "icon", _icon)
    parser.inline.ruler.before("autolink", "comment_or_break", _comment_or_break)
    parser.block.ruler.before("table", "comment", _comment_rows, {"alt": ["paragraph", "blockquote"]})
    # An escaped sign must stay apart from the words round it, so that it is never taken for a slip.
    return parser.disable("text_join")


def _comment_rows(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """A comment with rows to itself, which may hide whole paragraphs and headings."""
    start = state.bMarks[first] + state.tShift[first]
    if state.is_code_block(first) or not (found := _COMMENT.match(state.src, start, state.eMarks[end - 1])):
        return False
    last = first + found[0].count("\n")
    if state.src[found.end() : state.eMarks[last]].strip():
        return False
    if not silent:
        state.line = last + 1
    return True


def _comment_or_break(state: StateInline, silent: bool) -> bool:
    for kind, pattern in (("comment", _COMMENT), ("br", _BREAK)):
        if found := pattern.match(state.src, state.pos, state.posMax):
            state.pos = found.end()
            if not silent:
                if kind == "br" or not state.src[state.pos : state.pos + 1].isalnum():
                    state.pending = state.pending.rstrip(" ")
                state.push(kind, "", 0).content = "\n" * found[0].count("\n")
            return True
    return False


def _our_tag(state: StateInline, silent: bool) -> bool:
    return _take(_OUR_TAG, state, silent)


def _icon(state: StateInline, silent: bool) -> bool:
    return state.src[state.pos] == "[" and _take(TAG, state, silent)


def _take(pattern: re.Pattern[str], state: StateInline, silent: bool) -> bool:
    # While it looks for the end of a link's words, the parser must meet a tag's brackets one by one.
    found = None if silent else pattern.match(state.src, state.pos, state.posMax)
    if found:
        state.push("tag", "", 0).content = " ".join(found[0].split())
        state.pos = found.end()
    return bool(found)


class _Builder:
    def __init__(self, rows: Sequence[str], report: Report) -> None:
        self._rows, self._report = rows, report

    def blocks(self, parent: SyntaxTreeNode) -> tuple[Block, ...]:
        return tuple(block for node in parent.children for block in self._blocks(node))

    def _blocks(self, node: SyntaxTreeNode) -> Iterator[Block]:
        row, end = node.map or (0, 0)
        if node.type == "paragraph":
            yield from self._paragraph(node.children[0], row)
        elif node.type == "heading":
            yield from self._heading(node, row)
        elif node.type in ("bullet_list", "ordered_list"):
            yield from self._items(node)
        elif node.type == "blockquote":
            yield Example(self.blocks(node))
        elif node.type == "table":
            yield self._table(node)
        elif node.type == "hr":
            yield Divider()
        else:
            if node.type == "fence" and (end == row + 1 or node.markup not in self._rows[end - 1]):
                self._report(
                    row, node.markup, f"{node.markup} is never closed", "end the block with the same"
                )
            yield Code(node.content.rstrip("\n"))

    def _items(self, node: SyntaxTreeNode) -> Iterator[ListItem]:
        boxes = [*map(_box, node.children)]
        has_tasks = _BOXES[" "] in boxes  # otherwise [x] may be an icon
        for place, (item, box) in enumerate(zip(node.children, boxes, strict=True)):
            is_step, blocks = node.type == "ordered_list", self.blocks(item)
            number = f"{int(node.attrs.get('start', 1)) + place}{node.markup}" if is_step else ""
            if has_tasks and box and isinstance(blocks[0], Paragraph):
                first, *rest = [span for span in parted(blocks[0].line, "]")[1] if span.value] or [_BLANK]
                words = f"{box}{first.value}" if is_step else first.value.lstrip()
                blocks = (Paragraph((replace(first, value=words), *rest)), *blocks[1:])
            yield ListItem(blocks, number, box if has_tasks and not is_step else "")

    def _paragraph(self, inline: SyntaxTreeNode, row: int) -> Iterator[Block]:
        """A row that holds only pictures is a figure, even with no empty row round it."""
        for offset, typed in enumerate(inline.content.split("\n")):
            if offset and _DELIMITER_ROW.fullmatch(typed):
                cause = "this row of dashes has not as many cells as the table's head"
                self._report(row + offset, typed, cause, "give each row as many | as the first")
        rows: list[list[Span]] = [[]]
        for span in self._spans(_tokens(inline), row):
            rows[-1].append(span)
            rows += [[]] if span.kind == "break" else []
        for is_figure, group in groupby(rows, _is_figure):
            spans = [span for each in group for span in each]
            if is_figure:
                yield Figure(tuple(span for span in spans if span.kind == "picture"))
            elif any(span.kind != "break" for span in spans):
                yield Paragraph(_joined(spans[:-1] if spans[-1].kind == "break" else spans))

    def _heading(self, node: SyntaxTreeNode, row: int) -> Iterator[Block]:
        line, name = _joined(self._spans(_tokens(node.children[0]), row)), ""
        if line and line[-1].kind == "text" and (given := _ID.search(line[-1].value)):
            line, name = (
                (*line[:-1], replace(line[-1], value=line[-1].value[: given.start()])),
                slug(given[1]),
            )
            if not name:
                self._report(row, "{#", f"{quote(given[0])} is no id", "write it as {#setting-up}")
        pictures = tuple(span for span in line if span.kind == "picture")
        line = tuple(span for span in line if span.kind != "picture")
        if words_in(line).strip():
            yield Heading(line, int(node.tag[1]), name, row)
        elif not pictures:
            self._report(row, "#", "this heading has no words", "write them, or put \\ before the #")
        if pictures:
            yield Figure(pictures)

    def _table(self, node: SyntaxTreeNode) -> Table:
        rows = [row for part in node.children for row in part.children]
        cells = []
        for row in rows:
            at = (row.map or (0, 0))[0]
            typed = re.split(r"(?<!\\)\|", self._rows[at].lstrip("> \t").removeprefix("|"))
            if any(cell.strip() for cell in typed[len(row.children) :]) and row is not rows[0]:
                cause = f"this row has more cells than the {len(row.children)} of the table's head"
                self._report(at, self._rows[at], cause, "add a column, or write \\| for a bar in a cell")
            cells.append(tuple(_joined(self._spans(_tokens(cell.children[0]), at)) for cell in row.children))
        aligns = tuple(_ALIGNS.get(cell.attrs.get("style"), "start") for cell in rows[0].children)
        return Table(tuple(cells), aligns)

    def _spans(self, tokens: Sequence[Token], row: int) -> list[Span]:
        spans: list[Span] = []
        self._check(tokens, row)
        bold, italic, href = 0, 0, ""
        for token in tokens:
            bold += token.nesting if token.tag == "strong" else 0
            italic += token.nesting if token.tag == "em" else 0
            href = str(token.attrs.get("href", "")) if token.tag == "a" else href
            span = Span("text", token.content, bold=bold > 0, italic=italic > 0, href=href, row=row)
            if token.type.endswith("break"):
                spans.append(replace(span, kind="break", value="\n" if token.type == "hardbreak" else " "))
                row += 1
            elif token.type in ("comment", "br"):
                spans += [replace(span, kind="break", value="\n")] * (token.type == "br")
                row += len(token.content)
            elif token.type == "image":
                words = self._spans(token.children or [], row)
                caption = _joined([each for each in words if each.kind != "picture"]) or _titled(token)
                source = unquote(str(token.attrs["src"]))
                spans.append(Span("picture", words_in(caption), source, caption=caption, row=row))
            elif token.type == "tag":
                spans.append(replace(span, kind="tagged"))
            elif token.content:
                spans.append(replace(span, code=token.type == "code_inline"))
        return spans

    def _check(self, tokens: Sequence[Token], row: int) -> None:
        """CommonMark takes whatever it cannot read for words. These are surely slips."""
        kept = {"softbreak": "\n", "hardbreak": "\n"}
        # A whole tag of ours is no slip, but an icon's name may be the start of a broken picture.
        typed = "".join(
            token.content
            if token.type in ("text", "tag") and not _OUR_TAG.fullmatch(token.content)
            else kept.get(token.type, "\0" + "\n" * token.content.count("\n"))
            for token in tokens
        )
        slips = (
            (
                _BROKEN_PICTURE,
                "is not a picture",
                "write ![Caption](file.png), with < > round a name with blanks",
            ),
            (_BROKEN_LINK, "is not a link", "write [words](address), with < > round an address with blanks"),
            (_OPEN_TAG, "is never closed", "end it with ]"),
            (_OPEN_COMMENT, "is not closed in its paragraph", "end it with -->, or give it lines of its own"),
        )
        for pattern, cause, fix in slips:
            for slip in pattern.finditer(typed):
                words = slip[0].replace("\0", "").partition("\n")[0]
                self._report(row + typed.count("\n", 0, slip.start()), words, f"{quote(words)} {cause}", fix)


def _box(item: SyntaxTreeNode) -> str:
    """That of a task, as in `- [ ] Shuffle`."""
    if not item.children or item.children[0].type != "paragraph":
        return ""
    inline = item.children[0].children[0]
    found = _TASK.match(inline.content)
    return _BOXES[found[1].lower()] if found and inline.children[0].type != "link" else ""


def _tokens(inline: SyntaxTreeNode) -> list[Token]:
    return (inline.token and inline.token.children) or []


def _titled(image: Token) -> Line:
    return (Span("text", str(image.attrs["title"])),) if image.attrs.get("title") else ()


def _is_figure(row: Sequence[Span]) -> bool:
    shown = [span for span in row if span.kind == "picture" or span.value.strip()]
    return bool(shown) and all(span.kind == "picture" for span in shown)


def _joined(spans: Sequence[Span]) -> Line:
    """With each run of like words as one span."""
    line: list[Span] = []
    for span in spans:
        if (span.kind, span.value) == ("break", " "):
            span = replace(span, kind="text")
        if line and span.kind == "text" and replace(line[-1], value=span.value) == span:
            line[-1] = replace(line[-1], value=line[-1].value + span.value)
        else:
            line.append(span)
    return tuple(line)
