"""The rules of a game on a few pages, with as many worked examples as there is room for."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from generator.drawing.shapes import Shape
from generator.layout.text_errors import located_errors
from generator.model.prose import unpictured
from generator.model.rules import TextSection
from generator.rulebook.flow import FlowItem, Leaf, Passage, pour
from generator.rulebook.material import BookMaterial
from generator.rulebook.prose import prose
from generator.rulebook.style import BODY, Book

FEWEST_PAGES, MOST_PAGES = 2, 4
SIZES = (9.0, 8.5, 8.0, 7.5, 7.0)
WITH_EXAMPLES = 8.5  # type may shrink this far to make room for one


def set_quick_start(material: BookMaterial, head: float) -> list[list[Shape]]:
    """Each page's shapes, below a head of this depth on the first. Too much text takes more pages."""
    book = material.book
    sections = book.game.quick_start

    @cache
    def texts(size: float) -> list[list[FlowItem]]:
        return [_section(book, number, section, size) for number, section in enumerate(sections, 1)]

    def poured(size: float, examples: Mapping[int, list[FlowItem]]) -> list[Leaf]:
        flow = [item for n, text in enumerate(texts(size)) for item in (*text, *examples.get(n, ()))]
        return pour([Passage(1, [FlowItem(head, ())]), Passage(book.columns, flow)], book.area)

    examples = {n: material.figure(section.example) for n, section in enumerate(sections)}
    pages = min(max(len(poured(WITH_EXAMPLES, examples)), FEWEST_PAGES), MOST_PAGES)
    shown: dict[int, list[FlowItem]] = {}
    for n, example in examples.items():
        if example and len(poured(WITH_EXAMPLES, shown | {n: example})) <= pages:
            shown[n] = example
    size = next((size for size in SIZES if len(poured(size, shown)) <= pages), SIZES[-1])
    return [leaf.shapes for leaf in poured(size, shown)]


def _section(book: Book, number: int, section: TextSection, size: float) -> list[FlowItem]:
    with located_errors(f"the section '{section.title}'", section.origin):
        first, *rest = prose(book, unpictured(section), replace(BODY, size=size, leading=1.24)) or [
            FlowItem(0, ())
        ]
        return [replace(book.chapter(section.title, str(number)), gap=3.5), replace(first, gap=1.5), *rest]
