"""How someone's content differs from the shipped game: in its figures, not in its words or pictures."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, TypeVar

from generator.loading.fixed_words import FixedWords, words_of
from generator.loading.spec import Spec
from generator.loading.type_specs import spec_of
from generator.migrations.releases import Release
from generator.model.game import Change
from generator.model.markup import TAG
from generator.model.rules import Rule
from generator.model.to_yaml import to_plain
from generator.notes import note
from generator.racing.game import RacingGame

G = TypeVar("G", bound=RacingGame)
Figures = dict[str, Any]  # by path: {"speed": 8, "special then speed": 3}

_NOT_FIGURES = {
    "format",
    "extends",
    "copied-from",
    "chapters",
    "faq",
    "options",
    "seating",
    "icon",
    "emblem",
    "scene",
    "id",
}
_NOT_FIGURES |= {"art", "icons", "language", "copied-from"}
_CITATIONS = ("rule", "option", "circuit", "scenario")


def compared(game: G, original: RacingGame, release: Release) -> G:
    """The game with its changes listed, and its new and changed rules marked as its own."""
    changes = tuple(_changes(game, original, release))
    chapters = tuple(
        replace(chapter, rules=tuple(_marked(rule, original, release) for rule in chapter.rules))
        for chapter in game.chapters
    )
    looks = {seat.id: (seat.name, seat.colour) for seat in original.seats}
    has_own_rules = any(rule.authority == "variant" for chapter in chapters for rule in chapter.rules)
    return replace(
        game,
        chapters=chapters,
        changes=changes,
        variant_of=original.title if game.extends or changes or has_own_rules else "",
        restyled_seats=tuple(
            seat.id for seat in game.seats if looks.get(seat.id) != (seat.name, seat.colour)
        ),
    )


def figures_of(game: RacingGame) -> dict[tuple[str, str], Figures]:
    """By key and id: ("cards", "top-gear"), ("costs", "")."""
    found: dict[tuple[str, str], Figures] = {}
    for key, field in spec_of(type(game)).fields.items():
        value, spec = getattr(game, field.name), field.spec
        if key in _NOT_FIGURES:
            continue
        if spec.kind == "list" and "id" in spec.parts[0].fields:
            found |= {(field.name, each.id): dict(_figures(spec.parts[0], each, "")) for each in value}
        elif figures := dict(_figures(spec, value, "")):
            found[field.name, ""] = figures
    return found


def numbers_in(rule: Rule) -> list[str]:
    return re.findall(r"\d+", TAG.sub("", rule.text))


def _figures(spec: Spec, value: Any, path: str) -> Iterator[tuple[str, Any]]:
    if spec.kind == "record" and value is not None:
        for key, field in spec.fields.items():
            item = getattr(value, field.name)
            # Without defaults, so that a key added to the format does not set an older folder apart.
            if key not in _NOT_FIGURES and item != getattr(spec.record, field.name, None):
                yield from _figures(field.spec, item, f"{path} {key.replace('-', ' ')}".strip())
    elif spec.kind == "table":
        for key, item in value.items():
            yield from _figures(spec.parts[1], item, f"{path} for {key}".strip())
    elif value is not None and _is_figure(spec):
        yield path, to_plain(value)


def _is_figure(spec: Spec) -> bool:
    if spec.parts:
        return all(map(_is_figure, spec.parts))
    return spec.ref.kind not in _CITATIONS if spec.ref else spec.kind not in ("text", "record")


def _changes(game: RacingGame, original: RacingGame, release: Release) -> Iterator[Change]:
    now, before = figures_of(game), figures_of(original)
    words = words_of(game, "book")
    for key, name in before | now:
        figures, shipped = now.get((key, name)), before.get((key, name))
        as_copied = release.lacked(key, name) if figures is None else release.had(key, name, figures)
        if figures == shipped or as_copied:
            continue
        thing, was = (_thing(each, key, name) for each in (game, original))
        title = getattr(thing or was, "name", key.replace("_", " ").capitalize())
        if name and not (thing and was):
            yield Change(
                key=key, id=name, name=title, text=words["change-new" if thing else "change-removed"]
            )
            continue
        figures, shipped = figures or {}, shipped or {}
        paths = [path for path in shipped | figures if figures.get(path) != shipped.get(path)]
        told = (
            words(
                "change",
                what=path,
                now=_shown(words, figures.get(path)),
                before=_shown(words, shipped.get(path)),
            )
            for path in paths
        )
        yield Change(key=key, id=name, name=title, text=words.listed(each.strip() for each in told))
        if name and _acts_otherwise(thing, was):
            cause = f"{title} does something else now, but its printed text is the shipped one"
            note(cause, "give it a 'text'", thing.origin)


def _thing(game: RacingGame, key: str, name: str) -> Any:
    return next((thing for thing in getattr(game, key) if thing.id == name), None) if name else None


def _acts_otherwise(thing: Any, was: Any) -> bool:
    effects = [field.name for field in spec_of(type(thing)).fields.values() if field.spec.kind == "record"]
    differs = any(getattr(thing, name) != getattr(was, name) for name in effects)
    return differs and getattr(thing, "text", "") == getattr(was, "text", None)


def _shown(words: FixedWords, value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(_shown(words, each) for each in value)
    return words["change-yes"] if value is True else words["change-none"] if value is None else str(value)


def _marked(rule: Rule, original: RacingGame, release: Release) -> Rule:
    shipped, numbers = original.rules.get(rule.id), numbers_in(rule)
    as_shipped = shipped is not None and numbers == numbers_in(shipped)
    if rule.authority != "variant" and (as_shipped or release.had("rule", rule.id, numbers)):
        return rule
    return replace(rule, authority="variant", source="")
