"""A YAML or JSON list of cards as rows. Each of several named lists is a sheet."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator

from generator.loading.nodes import Items, Node, Pairs, Scalar, describe, is_empty, quote
from generator.loading.sheets.cells import MOST_COLUMNS, Sheet, SheetRow
from generator.loading.sheets.columns import USES, column_name
from generator.model.problems import Origin, input_error
from generator.notes import note

_SHAPE = "write a list with an entry for each card, as in [{name: Spark, text: Deal 1.}]"
_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[^\s,:\[\]{}]+|[\[{\n]')


def listed_sheets(file: str, text: str, is_yaml: bool, bodies: Iterable[str]) -> list[Sheet]:
    """`bodies` is the keys that were chosen for the cards' text."""
    prose = {*USES["body"], *map(column_name, bodies)}
    if is_yaml:
        from generator.loading.yaml_text import document_in

        top = document_in(file, text)
    else:
        top = _json(file, text)
    if isinstance(top, Items):
        return [Sheet("", _rows(top, prose), keyed=True)]
    pairs = top.pairs if isinstance(top, Pairs) else []
    lists = [(key.text, value) for key, value in pairs if isinstance(value, Items) and value.items]
    lists = [each for each in lists if any(isinstance(item, Pairs) for item in each[1].items)] or (
        lists if len(lists) == len(pairs) else []
    )
    if not lists:
        found = f"keys such as {quote(pairs[0][0].text)}, with no list of cards" if pairs else describe(top)
        raise input_error(f"expected a list of cards, found {found}", _SHAPE, top.origin)
    for key, _ in pairs:
        if key.text not in dict(lists):
            note(f"{quote(key.text)} was passed over, as it is no list of cards", "", key.origin)
    return [Sheet(name, _rows(cards, prose), keyed=True) for name, cards in lists]


def _json(file: str, text: str) -> Node:
    """json gives no lines, so each key and value takes that of the next token in the text."""

    def origins() -> Iterator[Origin]:
        origin = Origin(file, 1)
        for token in _JSON_TOKEN.finditer(text):
            if token[0] == "\n":
                origin = Origin(file, origin.line + 1)
            else:
                yield origin

    def node(value: object) -> Node:
        origin = next(places)
        if isinstance(value, tuple):
            return Pairs(origin, [(Scalar(next(places), key, True), node(each)) for key, each in value])
        if isinstance(value, list):
            return Items(origin, [node(each) for each in value])
        typed = value if isinstance(value, str) else json.dumps(value)
        return Scalar(origin, typed.encode(errors="replace").decode(), value is not None)

    places = origins()
    try:
        return node(json.loads(text, object_pairs_hook=tuple, parse_int=str, parse_float=str))
    except json.JSONDecodeError as error:
        fix = "put all the cards in one list" if error.msg == "Extra data" else ""
        raise input_error(f"not valid JSON: {error.msg.lower()}", fix, Origin(file, error.lineno)) from None
    except RecursionError:
        raise input_error("nested too deeply to be a list of cards", _SHAPE, Origin(file)) from None


def _rows(cards: Items, prose: set[str]) -> Iterator[SheetRow]:
    headings: dict[str, str] = {}  # as first typed, since `Name` and `name` are one key
    found = []
    for card in (each for each in cards.items if not is_empty(each)):
        if isinstance(card, Items):
            raise input_error("expected a card, found a list inside the list", _SHAPE, card.origin)
        values: dict[str, list[str]] = {}
        for key, text in _values("name" if isinstance(card, Scalar) else "", card):
            headings.setdefault(key.casefold(), key)
            values.setdefault(key.casefold(), []).append(text)
        if len(headings) > MOST_COLUMNS:
            raise input_error(f"the cards have more than {MOST_COLUMNS} keys", _SHAPE, card.origin)
        found.append((card.origin.line, values))
    yield SheetRow(cards.origin.line, list(headings.values()))
    # A layout repeats over words that are parted by commas.
    glue = {key: "\n" if column_name(key) in prose else ", " for key in headings}
    for line, values in found:
        yield SheetRow(line, [glue[key].join(filter(None, values.get(key, ()))) for key in headings])


def _values(key: str, node: Node) -> Iterator[tuple[str, str]]:
    """Each text under its key. A key inside another is named by both, as "stats attack"."""
    if isinstance(node, Scalar):
        if node.remark:
            cause = f"{key}: YAML takes {quote(node.remark)} for a remark"
            note(cause, "put quotes round the whole text", node.origin)
        yield key, "" if node.empty else node.text.strip()
    elif isinstance(node, Items):
        for item in node.items:
            yield from _values(key, item)
    else:
        seen = set()
        for name, value in node.pairs:
            if name.text in seen:
                raise input_error(
                    f"{quote(name.text)} is given twice", "start each card with '- '", name.origin
                )
            if node.braced and isinstance(value, Scalar) and not (value.text or value.quoted):
                cause = f"{quote(name.text)} is read as a key with no value"
                raise input_error(cause, "put quotes round text that holds a comma or a brace", name.origin)
            seen.add(name.text)
            yield from _values(f"{key} {name.text}".strip(), value)
