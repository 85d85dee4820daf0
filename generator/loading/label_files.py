"""Labels files: the English one that Pitboard ships, and a content folder's labels/<language>.yaml.

A label's full name is its heading and its key, `kit-tile`. That of a plural form is `kit-rivals.one`.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from generator import shipped
from generator.drawing.errors import missing_glyph
from generator.drawing.fonts import lacking
from generator.drawing.text import clean
from generator.loading.documents import document
from generator.loading.nodes import Node, Pairs, Scalar, describe, is_empty
from generator.model.label import Label
from generator.model.languages import is_english, language_problems
from generator.model.names import fold, slug, suggest
from generator.model.problems import InputError, Origin, Problem, input_error
from generator.model.words import counted, listed
from generator.notes import note

FOLDER = "labels"
ENGLISH_FILE = shipped.TEMPLATES / FOLDER / "en.yaml"
BLANK = re.compile(r"\{([^{}]*)\}")
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
PLACED = ("book-", "kit-", "site-")
_LONGEST = 1000  # characters


@cache
def english() -> dict[str, Label]:
    labels = {}
    for place, entries in _pairs(document(ENGLISH_FILE)):
        for key, node in _pairs(entries):
            forms = {f".{form.text}": each for form, each in _pairs(node)} or {"": node}
            for form, text in forms.items():
                assert isinstance(text, Scalar)
                labels[f"{place.text}-{key.text}{form}"] = Label(text=text.text, origin=text.origin)
    return labels


@cache
def game_words() -> dict[str, Label]:
    """The shipped games' own words for rulebook, kit and site, which a labels file translates too."""
    files = sorted(shipped.CONTENT.glob("*/labels.yaml"))
    entries = (entry for file in files for _, labels in _pairs(document(file)) for entry in _pairs(labels))
    return {
        name.text: Label(text=text.text, origin=text.origin)
        for name, text in entries
        if name.text.startswith(PLACED) and isinstance(text, Scalar)
    }


def english_of(name: str) -> str | None:
    """The English of a label, or of its usual plural."""
    label = english().get(name) or english().get(f"{name.partition('.')[0]}.other") or game_words().get(name)
    return label.text if label else None


@cache
def label_names() -> dict[str, None]:
    return _whole_names(english() | game_words())


@cache
def keys_by_place() -> dict[str, list[str]]:
    places: dict[str, list[str]] = {}
    for name in label_names():
        place, _, key = name.partition("-")
        places.setdefault(place, []).append(key)
    return places


def plural_form(language: str, count: int) -> str:
    return _plural_rule(language)(count)


def language_of(file: Path) -> str:
    tag = file.stem.replace("_", "-")
    return "en" if any(language_problems(tag)) else tag


def file_for(language: str, root: Path) -> Path | None:
    """pt-BR takes pt-BR.yaml, or else pt.yaml."""
    from generator.loading.game_files import yaml_files  # late: a plain deck has no game

    files = {fold(path.stem): path for path in yaml_files(root / FOLDER, "*")}
    return files.get(fold(language)) or files.get(fold(language.partition("-")[0]))


def labels_in_file(top: Node, file: Path) -> dict[str, Label]:
    """Those that differ from the English. All its problems are raised together."""
    problems: list[Problem] = []
    if not isinstance(top, Pairs):
        raise input_error(f"expected headings such as 'book:', found {describe(top)}", origin=top.origin)
    labels: dict[str, Label] = {}
    for place, entries in _known(top, list(keys_by_place()), "heading", problems):
        if not isinstance(entries, Pairs) and not is_empty(entries):
            problems.append(Problem(entries.origin, f"expected labels, found {describe(entries)}"))
        for key, node in _known(entries, keys_by_place()[place], "label", problems):
            labels |= _label(f"{place}-{key}", node, problems)
    if problems:
        raise InputError(problems)
    given = _whole_names(labels)
    lacking = [name for name in label_names() if name not in given]
    if lacking and not is_english(language_of(file)):
        names = listed(lacking) if len(lacking) <= 3 else f"{', '.join(lacking[:3])} and others"
        cause = f"this lacks {counted(len(lacking), 'label')}, printed in English instead: {names}"
        note(cause, "a new `pitboard init DIR --language` has them all", Origin(str(file)))
    return {name: label for name, label in labels.items() if "." in name or label.text != english_of(name)}


def _label(name: str, node: Node, problems: list[Problem]) -> dict[str, Label]:
    texts = {name: node}
    if isinstance(node, Pairs) and f"{name}.other" in english() and not all(map(is_empty, _values(node))):
        texts = {f"{name}.{form}": each for form, each in _known(node, PLURAL_FORMS, "plural form", problems)}
        if f"{name}.other" not in texts:
            problems.append(Problem(node.origin, "the plural form 'other' is missing", "add it"))
    labels = {}
    for full_name, text in texts.items():
        if not isinstance(text, Scalar):
            fix = "put quotes round a text that starts with { or [, or holds ': '"
            problems.append(Problem(text.origin, f"expected a text, found {describe(text)}", fix))
        elif not text.text.strip():
            fix = "write it, or remove the line to keep the English"
            problems.append(Problem(text.origin, f"the label '{name}' is empty", fix))
        elif len(text.text) > _LONGEST:
            problems.append(Problem(text.origin, f"a label may have {_LONGEST} characters", "shorten it"))
        else:
            labels[full_name] = label = Label(text=text.text.strip(), origin=text.origin)
            problems += [*blank_problems(full_name, label), *_glyph_problems(full_name, label)]
            if text.remark:
                note(f"'{text.remark}' is taken for a remark", "put quotes round the text", text.origin)
    return labels


def blank_problems(name: str, label: Label) -> Iterator[Problem]:
    known, used = BLANK.findall(english_of(name) or ""), BLANK.findall(label.text)
    unknown = [blank for blank in used if blank not in known]
    for blank in unknown:
        fix = f"it has {listed(f'{{{each}}}' for each in known)}" if known else "it has none"
        yield Problem(label.origin, f"the label '{name}' has no blank {{{blank}}}", fix)
    if re.search("[{}]", BLANK.sub("", label.text)):
        yield Problem(label.origin, f"the label '{name}' has a brace without its pair", "close the blank")
    elif not unknown:
        # A plural form may spell its number out.
        for blank in (each for each in known if each not in used and not (each == "count" and "." in name)):
            note(f"the label '{name}' leaves out {{{blank}}}", "put it back if it is wanted", label.origin)


def _glyph_problems(name: str, label: Label) -> Iterator[Problem]:
    """A browser has fonts of its own, but a kit has only ours."""
    if not name.startswith("site-") and label.text != english_of(name):
        for character in sorted(lacking("".join(clean(label.text).split()), "text"))[:1]:
            cause = missing_glyph(character, label.text).cause
            yield Problem(label.origin, cause, "labels may be in Latin, Greek, Cyrillic, Arabic or Hebrew")


def _known(node: Node, keys: Sequence[str], noun: str, problems: list[Problem]) -> Iterator[tuple[str, Node]]:
    """A mapping's entries, each under its proper key."""
    proper, seen = {fold(key): key for key in keys}, dict[str, Origin]()
    for name, value in _pairs(node):
        key = proper.get(fold(name.text))
        if key is None:
            fix = suggest(slug(name.text), keys)
            problems.append(Problem(name.origin, f"unknown {noun} '{name.text[:60]}'", fix))
        elif key in seen:
            fix = f"the first is on line {seen[key].line}"
            problems.append(Problem(name.origin, f"the {noun} '{key}' is given twice", fix))
        else:
            seen[key] = name.origin
            yield key, value


def _pairs(node: Node) -> list[tuple[Scalar, Node]]:
    return node.pairs if isinstance(node, Pairs) else []


def _values(node: Node) -> list[Node]:
    return [value for _, value in _pairs(node)]


def _whole_names(labels: Mapping[str, Label]) -> dict[str, None]:
    return dict.fromkeys(name.partition(".")[0] for name in labels)


@cache
def _plural_rule(language: str) -> Callable[[int], str]:
    """Unicode's rule for the language, or English's if it has none."""
    if not is_english(language):
        from babel import Locale, localedata

        if localedata.exists(code := language.partition("-")[0].lower()):
            return Locale(code).plural_form
    return lambda count: "one" if count == 1 else "other"
