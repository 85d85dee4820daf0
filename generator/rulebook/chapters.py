"""The running text: lessons, numbered rules, options and glossary."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.drawing.shapes import Rect, Style, Text, Use, at
from generator.drawing.text import Setting, label, width
from generator.model.prose import led_by, run_on, unpictured
from generator.model.rules import Reading, Rule, TextSection
from generator.rulebook.flow import FlowItem, keep_with_next, shifted
from generator.rulebook.material import BookMaterial
from generator.rulebook.prose import prose
from generator.rulebook.style import BODY, QUIET, SMALL, TITLE, Book, beside

NOTE = replace(SMALL, font="italic", fill=QUIET)
SOURCE = Setting(size=7, font="condensed", fill=QUIET, align="end")
INTRODUCTION = replace(BODY, size=11, leading=1.4)
SHORT_SECTION = 8  # lines
LONGEST_SOURCE = 16.0  # any longer, and it goes under the rule instead of beside its title


def sections(book: Book, texts: Sequence[TextSection], material: BookMaterial) -> Iterator[FlowItem]:
    """The how-to-play, or the quick reference."""
    for section in texts:
        text: list[FlowItem] = []
        with book.going_on(f"the section '{section.title}'", section.origin):
            yield replace(book.chapter(section.title), heading="")
            text = prose(book, unpictured(section))
            text[:1] = [replace(item, gap=2) for item in text[:1]]
            if section.rules:
                numbers = ", ".join(book.game.rule_numbers[rule] for rule in section.rules)
                text[-1:] = keep_with_next(text[-1:])
                text += book.lines(f"{book.words['see']} {numbers}", 0, book.measure, NOTE, 1)
        # A short section reads best in one piece.
        yield from [*keep_with_next(text[:-1]), *text[-1:]] if len(text) <= SHORT_SECTION else text
        yield from material.figure(section.example)


def introduction(book: Book, measure: float | None = None) -> list[FlowItem]:
    flow: list[FlowItem] = []
    with book.going_on("the introduction", (book.game.rulebook or book.game.theme).origin):
        flow = prose(book, book.game.introduction, INTRODUCTION if measure else None, measure)
    return [*(replace(item, gap=4) for item in flow[:1]), *flow[1:]]


def rules(book: Book, material: BookMaterial) -> Iterator[FlowItem]:
    for n, chapter in enumerate(book.game.chapters, 1):
        illustrated = material.worth_showing(chapter)
        with book.going_on(f"the chapter '{chapter.id}'", chapter.origin):
            yield book.chapter(chapter.title, str(n))
        for rule in chapter.rules:
            with book.going_on(f"the rule '{rule.id}'", rule.origin):
                yield from _rule(book, rule)
            if rule.id in illustrated:
                yield from material.figure(rule.example, book.game.rule_numbers[rule.id])


def _rule(book: Book, rule: Rule) -> Iterator[FlowItem]:
    source = f"§ {rule.source}" if rule.source[:1].isdigit() else rule.source
    fits = width(source, SOURCE.font, SOURCE.size) <= LONGEST_SOURCE
    if not rule.opening or book.game.published_as:
        yield from keep_with_next(_title(book, rule, source if fits else ""))
    if rule.option:
        option = f"{book.words['option']}: {book.game.name_of('option', rule.option)}"
        yield from keep_with_next(book.lines(option, 0, book.measure, replace(NOTE, fill=book.accent), 0.3))
    yield from prose(book, rule.text)
    yield from book.lines("" if fits else source, 0, book.measure, NOTE, 0.5)
    for reading in rule.readings:
        yield from _reading(book, reading)


def _title(book: Book, rule: Rule, source: str) -> list[FlowItem]:
    number, badge = book.game.rule_numbers[rule.id], book.badge(rule.authority)
    indent = width(number, book.fonts("display"), TITLE.size) + 1.8
    edge = book.measure - badge.width
    room = edge - indent - width(source, SOURCE.font, SOURCE.size) - 3
    marks = (label(edge - 1.2, 3, source, SOURCE), Use(badge, at(edge, 0.35)))
    title = book.lines(rule.title, indent, room, TITLE, 3.2) or [FlowItem(TITLE.line_height, (), 3.2)]
    figure = Text(0, 3.4, number, book.fonts("display"), TITLE.size, book.accent)
    return beside([replace(title[0], shapes=(figure, *title[0].shapes)), *title[1:]], *marks)


def _reading(book: Book, reading: Reading) -> Iterator[FlowItem]:
    lead = book.words["reading-used" if reading.used else "reading-other"]
    option = f"({book.words['option']}: [option:{reading.option}])" if reading.option else ""
    text = led_by(f"{lead}:", run_on(reading.text, reading.why, option))
    first, *rest = shifted(prose(book, text, SMALL, book.measure - 2.6), 2.6)
    for line in (replace(first, gap=1.3), *rest):
        bar = Rect(0, 0, 0.6, line.height + 0.05, Style(fill=book.accent if reading.used else QUIET))
        yield replace(line, shapes=(bar, *line.shapes))


def appendices(book: Book) -> Iterator[FlowItem]:
    """The options and the glossary."""
    game = book.game
    if game.options:
        yield book.chapter(book.words["options"])
    for option in game.options:
        numbers = ", ".join(
            game.rule_numbers[rule.id] for rule in game.rules.values() if rule.option == option.id
        )
        with book.going_on(f"the option '{option.id}'", option.origin):
            yield from _entry(book, option.name, option.text, numbers)
    if game.glossary:
        yield book.chapter(book.words["glossary"])
    for term in sorted(game.glossary, key=lambda term: term.term.casefold()):
        with book.going_on(f"the glossary's '{term.term}'", term.origin):
            yield from _entry(book, term.term, term.text, game.rule_numbers.get(term.rule or "", ""))


def _entry(book: Book, name: str, text: str, numbers: str) -> list[FlowItem]:
    first, *rest = prose(book, led_by(f"{name}.", run_on(text, numbers and f"({numbers})")))
    return [replace(first, gap=1.5), *rest]
