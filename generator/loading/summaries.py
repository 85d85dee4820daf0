"""Writes out the quick start, the quick reference and the aids' panels from their rules' short forms."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from generator.loading.fixed_words import words_of
from generator.model.game import Game
from generator.model.label import Label
from generator.model.languages import is_english
from generator.model.markup import Span
from generator.model.prose import (
    Block,
    ListItem,
    Paragraph,
    blocks_of,
    is_words,
    lines_in,
    parted,
    run_on,
    text_of,
    words_in,
)
from generator.model.rules import Rule, Shorts, TextSection

G = TypeVar("G", bound=Game)

# A panel cannot run on to another page. Past this many characters of full texts, it gives rule numbers.
PANEL_ROOM = 600
LONGEST_LEAD_IN = 50  # characters


def with_summaries(game: G, original: Game | None = None) -> G:
    """Words that the content gives for a section or a panel are kept. `original` is what a variant varies."""
    panels = {key: _panel(game, shorts) for key, shorts in game.aids.items() if key not in game.labels}
    # A translation rewords every rule, and changes none by that.
    reworded = original.rules if original and not is_english(game.language) else {}
    own = [rule for rule in game.rules.values() if rule.authority == "variant" and rule.id not in reworded]
    quick_start = game.quick_start or (game.lessons if original and own else ())
    return replace(
        game,
        labels=game.labels | panels,
        lessons=_sections(game, game.lessons),
        quick_start=_sections(game, _with_house_rules(game, quick_start, own)),
        quick_reference=_sections(game, _with_house_rules(game, game.quick_reference, own)),
    )


def _with_house_rules(
    game: Game, sections: tuple[TextSection, ...], own: list[Rule]
) -> Iterable[TextSection]:
    """A last section has those of a variant's rules that no other states."""
    stated = {rule for section in sections if not section.text for rule in _rules_of(section)}
    lacking = tuple(rule.id for rule in own if rule.id not in stated)
    if not (sections and lacking):
        return sections
    title = words_of(game, "book")["house-rules"]
    return (*sections, TextSection(title=title, rules=lacking, origin=game.rules[lacking[0]].origin))


def _sections(game: Game, sections: Iterable[TextSection]) -> tuple[TextSection, ...]:
    def written(section: TextSection) -> TextSection:
        shorts = section.shorts or tuple((rule,) for rule in section.rules)
        rules = _rules_of(section)
        return replace(section, text=section.text or _points(game, shorts), rules=section.rules or rules)

    return tuple(each for each in map(written, sections) if each.text or each.picture)


def _rules_of(section: TextSection) -> tuple[str, ...]:
    return tuple(rule for point in section.shorts for rule in point) or section.rules


def _panel(game: Game, shorts: Shorts) -> Label:
    """Its line is that of its longest rule, which is the one to shorten if it does not fit."""
    rules = {rule: game.rules[rule] for point in shorts for rule in point}
    room = PANEL_ROOM
    for rule in (rule for rule in rules.values() if not rule.short):
        room -= len(rule.text)
        fits = room >= 0 and is_words(rule.text)
        rules[rule.id] = replace(rule, text=_as_one_paragraph(rule.text) if fits else f"[rule:{rule.id}].")
    longest = max(rules.values(), key=lambda rule: len(rule.short or rule.text), default=Label(text=""))
    return Label(text=_list([rules[rule] for rule in point] for point in shorts), origin=longest.origin)


def _points(game: Game, shorts: Shorts) -> str:
    listed = _list([game.rules[rule] for rule in point] for point in shorts)
    return text_of(map(_with_bold_lead_in, blocks_of(listed)))


def _with_bold_lead_in(point: Block) -> Block:
    """The few words before ": " let the eye find a point."""
    if not (isinstance(point, ListItem) and point.blocks and isinstance(first := point.blocks[0], Paragraph)):
        return point
    lead, rest = parted(first.line, ": ")
    if not rest or len(words_in(lead)) > LONGEST_LEAD_IN:
        return point
    bold = (replace(span, bold=True) for span in (*lead, Span("text", ": ")))
    return replace(point, blocks=(Paragraph((*bold, *rest)), *point.blocks[1:]))


def _list(points: Iterable[list[Rule]]) -> str:
    """An item for each point. A rule with no short form gives its whole text, after its title."""
    items: list[tuple[Block, ...]] = []
    for point in points:
        runs_on = False
        for rule in point:
            text = rule.short or run_on(text_of([Paragraph((Span("text", f"{rule.title}:"),))]), rule.text)
            blocks = blocks_of(text)
            is_plain = [type(block) for block in blocks] == [Paragraph]
            if is_plain and runs_on:
                items[-1] = run_on(text_of(items[-1]), text).blocks
            else:
                items.append((ListItem(blocks),) if is_plain else blocks)
            runs_on = is_plain
    return text_of(block for item in items for block in item)


def _as_one_paragraph(text: str) -> str:
    return run_on(*(text_of([Paragraph(line)]) for line in lines_in(blocks_of(text))))
