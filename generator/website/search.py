"""The search index. site/scripts/search.js ranks its entries, and search-words.js reads their words."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence

from generator.model.names import slug
from generator.model.rules import Rule
from generator.website.game_context import Guide

# An entry has the keys of any MkDocs index (location, title, text), and may have:
#   kind    what it is, which weighs its score
#   label   what a result calls it
#   also    words that find it without being shown
#   under   the location of the rule whose result it joins
Entry = dict[str, str]


def search_files(guides: Sequence[Guide], synonyms: tuple[tuple[str, ...], ...]) -> dict[str, str]:
    docs = [
        entry | {"game": guide.game.id}
        for guide in guides
        for entries in (_rules, _explanations, _subjects, _pages)
        for entry in entries(guide)
    ]
    games = {guide.game.id: guide.game.title for guide in guides}
    index = json.dumps({"docs": docs, "games": games, "synonyms": synonyms}, separators=(",", ":"))
    # A page opened from a folder may load a script, but not JSON.
    return {"search/search_index.json": index, "search/search_index.js": f"var __index = {index}"}


def _entry(kind: str, label: str, href: str, title: str, text: str) -> Entry:
    return {"location": href.removeprefix("/"), "title": title, "text": text, "kind": kind, "label": label}


def _rules(guide: Guide) -> Iterator[Entry]:
    plain = guide.prose.plain
    for chapter in guide.game.chapters:
        for rule in chapter.rules:
            label = guide.authorities.get(rule.authority, "Rule")
            yield _entry("rule", label, guide.href("rule", rule.id), rule.title, plain(rule.text)) | {
                "number": guide.game.rule_numbers[rule.id],
                "authority": rule.authority or "",
                "also": " . ".join([chapter.title, rule.id, *_readings(guide, rule)]),
            }


def _readings(guide: Guide, rule: Rule) -> list[str]:
    return [rule.option or "", *(guide.prose.plain(reading.text) for reading in rule.readings)]


def _explanations(guide: Guide) -> Iterator[Entry]:
    """Questions, terms and examples put a rule in other words, so each leads to its rule."""
    game, plain = guide.game, guide.prose.plain

    def under(rules: Sequence[str | None]) -> Entry:
        return {"under": guide.href("rule", rules[0]).removeprefix("/")} if rules and rules[0] else {}

    for question in game.faq:
        href = guide.href("faq", question.id)
        yield _entry("faq", "FAQ", href, question.question, plain(question.answer)) | under(question.rules)
    for term in game.glossary:
        href = guide.href("term", slug(term.term))
        yield _entry("term", "Glossary", href, term.term, plain(term.text)) | under([term.rule])
    for name, scenario in game.scenarios.items():
        href = guide.href("example", name)
        rules = guide.refs.shown_by(scenario)
        yield _entry("example", "Example", href, scenario.title, scenario.note) | under(rules)


def _subjects(guide: Guide) -> Iterator[Entry]:
    for subject in (each for subjects in guide.subjects.values() for each in subjects):
        kind, title = subject.kind, subject.topic.title or subject.thing.name
        if kind.search:
            text = guide.prose.plain(subject.text) or subject.topic.about
            yield _entry(kind.search, kind.name, subject.href, title, text) | {"also": kind.name}


def _pages(guide: Guide) -> Iterator[Entry]:
    game, plain = guide.game, guide.prose.plain
    for name, page in guide.pages.items():
        players = f"Number of players: {game.fewest_players} to {game.most_players}. {game.tagline}"
        yield _entry("page", "Page", guide.href("page", name), page.title, players if name == "index" else "")
    for option in game.options:
        yield _entry("subject", "Option", guide.href("option", option.id), option.name, plain(option.text))
    for number, lesson in enumerate(game.lessons, 1):
        href = guide.href("lesson", str(number))
        yield _entry("lesson", "How to play", href, lesson.title, plain(lesson.text))
