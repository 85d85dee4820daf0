"""The search index. site/scripts/search.js ranks its entries, and search-words.js reads their words."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence

from generator.loading.fixed_words import FixedWords
from generator.model.names import slug
from generator.model.prose import Block, Heading, blocks_of, text_of, unpictured
from generator.website.game_context import GameContext
from generator.website.pages import Pages

# An entry has the keys of any MkDocs index (location, title, text), and may have:
#   game     its game's id
#   kind     what it is, which weighs its score
#   label    what a result calls it
#   also     words that find it without being shown
#   asked    the ways in which players ask for it
#   names    queries that mean this and nothing else, such as a card's name and numbers
#   under    the location of the rule whose result it joins
Entry = dict[str, str | list[str]]

_SENTENCE_END = re.compile(r"(?<=[?.!])\s+|\n")
# A page's names, and then the ways to ask for it.
_WAYS_TO_PAGES = {
    "downloads": ("download|pdf|files", "Where can I download the game? Where are the PDF files?"),
    "house-rulings": (
        "house rules|unofficial rules",
        "Which rules are house rules? Which rulings are not official? What did you make up or change?",
    ),
    "offline": (
        "offline|install|app|no signal",
        "Does it work offline, with no signal or internet? Can I keep the rules on my phone?",
    ),
    "credits": ("licence|license|about", "Who designed the game? Who made this? Is this site official?"),
    "print": (
        "print|pnp|kit|letter|a4|lean kit|solo kit",
        "How do I print the game? Download the kit as a PDF. Is there a version for US Letter paper? "
        "How many sheets of paper does it take? Can I print with less ink? Print and play files.",
    ),
    "how-to-play": ("tutorial|lessons|learn", "How do I learn the game? Where does a beginner start?"),
    "quick-reference": ("cheat sheet|summary|player aid", "Is there a one page summary of the rules?"),
    "rules": ("rulebook|manual", ""),
}


def search_files(pages: Pages, synonyms: tuple[tuple[str, ...], ...]) -> dict[str, str]:
    docs = [entry for guide in pages.guides for entry in game_entries(guide)]
    docs += [
        _page(pages.words, name, f"/{name}.html", title, "") | {"game": ""}
        for name, title in pages.shared.items()
    ]
    docs += [
        _page(pages.words, "", each.href, each.title, each.words) | {"game": ""} for each in pages.written
    ]
    games = {guide.game.id: guide.game.title for guide in pages.guides}
    index = json.dumps({"docs": docs, "games": games, "synonyms": synonyms}, separators=(",", ":"))
    # A page opened from a folder may load a script, but not JSON.
    return {"search/search_index.json": index, "search/search_index.js": f"var __index = {index}"}


def game_entries(guide: GameContext) -> list[Entry]:
    kinds = (_rules, _explanations, _subjects, _pages, _own_texts)
    return [entry | {"game": guide.game.id} for entries in kinds for entry in entries(guide)]


def _entry(kind: str, label: str, href: str, title: str, text: str) -> Entry:
    return {"location": href.removeprefix("/"), "title": title, "text": text, "kind": kind, "label": label}


def _sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(text) if sentence.strip()]


def _rules(guide: GameContext) -> Iterator[Entry]:
    game, plain, words = guide.game, guide.prose.plain, guide.site.words
    for chapter in game.chapters:
        for rule in chapter.rules:
            label = guide.authorities.get(rule.authority) if game.published_as else None
            readings = [plain(reading.text) for reading in rule.readings]
            yield _entry(
                "rule",
                label or words["result-rule"],
                guide.href("rule", rule.id),
                rule.title,
                plain(rule.text),
            ) | {
                "number": game.rule_numbers[rule.id],
                "authority": rule.authority if label and rule.authority else "",
                "also": " . ".join([chapter.title, rule.id, rule.option or "", *readings]),
                "asked": _sentences(game.asked.get(rule.id, "")),
            }


def _explanations(guide: GameContext) -> Iterator[Entry]:
    """Questions, terms and examples put a rule in other words, so each leads to its rule."""
    game, plain, words = guide.game, guide.prose.plain, guide.site.words

    def under(rules: Sequence[str | None]) -> Entry:
        return {"under": guide.href("rule", rules[0]).removeprefix("/")} if rules and rules[0] else {}

    for question in game.faq:
        href = guide.href("faq", question.id)
        yield _entry("faq", words["faq"], href, question.question, plain(question.answer)) | under(
            question.rules
        )
    for term in game.glossary:
        href = guide.href("term", slug(term.term))
        yield _entry("term", words["glossary"], href, term.term, plain(term.text)) | under([term.rule])
    for each in guide.explanations():
        yield _entry(each.kind, words[each.kind], each.href, each.title, each.text) | under(each.rules)


def _subjects(guide: GameContext) -> Iterator[Entry]:
    for subject in (each for subjects in guide.subjects.values() for each in subjects):
        kind, topic, name = subject.kind, subject.topic, subject.thing.name
        if kind.search:
            text = guide.prose.plain(subject.text) or topic.about
            ends = dict.fromkeys([*topic.numbers[:1], *topic.numbers[-1:]])
            label = f"{kind.name} {'–'.join(map(str, ends))}".strip()
            entry = _entry(kind.search, label, subject.href, topic.title or name, text)
            # A bare number means a card of the main deck, and "event 5" one of the Events.
            decks = ("" if kind.id == "card" else kind.id, kind.name)
            numbers = (f"{deck} {number}".strip() for deck in decks for number in topic.numbers)
            names = [name, *numbers] if kind.search == "card" else []
            yield entry | {"also": kind.name, "names": names}


def _page(words: FixedWords, name: str, href: str, title: str, text: str) -> Entry:
    names, asked = _WAYS_TO_PAGES.get(name, ("", ""))
    ways: Entry = {"names": [title, *filter(None, names.split("|"))], "asked": _sentences(asked)}
    return _entry("page", words["result-page"], href, title, text) | ways


def _own_texts(guide: GameContext) -> Iterator[Entry]:
    """The introduction, and each page from a Markdown file, heading by heading."""
    plain, words = guide.prose.plain, guide.site.words
    if guide.game.introduction:
        href = guide.href("page", "rules" if guide.game.chapters else "index")
        yield _entry("lesson", words["rules"], href, guide.game.title, plain(guide.game.introduction))
    for name, page in guide.pages.items():
        if page.template != "own-page":
            continue
        href, parts = guide.href("page", name), [list[Block]()]
        for block in blocks_of(page.text):
            parts += [[]] if isinstance(block, Heading) else []
            parts[-1].append(block)
        yield _page(words, "", href, page.title, plain(text_of(parts[0])))
        for heading, *blocks in parts[1:]:
            assert isinstance(heading, Heading)
            title, text = plain(text_of([heading])), plain(text_of(blocks))
            yield _entry("lesson", page.title, f"{href}#{heading.id}", title, text)


def _pages(guide: GameContext) -> Iterator[Entry]:
    game, plain, words = guide.game, guide.prose.plain, guide.site.words
    players = f"{words('result-players', fewest=game.fewest_players, most=game.most_players)} {game.tagline}"
    for name, page in guide.pages.items():
        if page.template == "own-page":
            continue
        entry = _page(words, name, guide.href("page", name), page.title, page.about or players)
        # A page such as "Weather" is no better an answer than the rule of that name.
        yield entry if name in _WAYS_TO_PAGES else entry | {"names": []}
    for option in game.options:
        yield _entry(
            "subject",
            words["result-option"],
            guide.href("option", option.id),
            option.name,
            plain(option.text),
        )
    for name, lesson in zip(game.lesson_ids, game.lessons, strict=True):
        href = guide.href("lesson", name)
        yield _entry("lesson", words["how-to-play"], href, lesson.title, plain(unpictured(lesson)))
