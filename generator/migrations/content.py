"""A game's files of an older format, rewritten in today's."""

from __future__ import annotations

from dataclasses import replace

from generator.loading.merging import with_keys
from generator.loading.nodes import Items, Node, Pairs, Scalar, as_plain
from generator.loading.spec import Spec
from generator.migrations.formats import is_format_1, with_defaults
from generator.migrations.releases import as_written
from generator.migrations.summaries import with_own_summaries
from generator.model.names import fold
from generator.notes import note

_IGNORED_KEYS = ("captions",)  # format 1 let a game without scenarios have these
_LABELS_SPLIT = {"board-rows": "board-sectors"}  # in 1.0, the first stood for both
# The rivals' figures that format 1 shipped, before each circuit had its own pace.
_LEVELS = {"pace": {"easy": -3, "normal": -1, "hard": 1}, "lead": {"easy": -1, "normal": 0, "hard": 2}}


def migrated(spec: Spec, content: Pairs) -> Pairs:
    if not is_format_1(content):
        return content
    content = _with_old_parts(_with_quoted_levels(content))
    content = with_own_summaries(_with_split_labels(_without_ignored_keys(spec, content)))
    # It had no Markdown. Each text is marked, since a variant's are merged with the shipped ones.
    return replace(content, pairs=[(name, as_plain(value)) for name, value in content.pairs])


def _with_old_parts(content: Pairs) -> Pairs:
    """Format 1 took the likeliest header and sheet, and a column called `id` was like any other."""

    def old(node: Node) -> Node:
        if isinstance(node, Items):
            return replace(node, items=[*map(old, node.items)])
        return with_defaults(node, guess="true", knownby="name")

    return replace(
        content,
        pairs=[(key, old(value) if fold(key.text) == "parts" else value) for key, value in content.pairs],
    )


def _without_ignored_keys(spec: Spec, content: Pairs) -> Pairs:
    kept = []
    for name, value in content.pairs:
        if fold(name.text) in _IGNORED_KEYS and fold(name.text) not in spec.fields:
            note(f"'{name.text}' does nothing in a game without scenarios", "remove it", name.origin)
        else:
            kept.append((name, value))
    return replace(content, pairs=kept)


def _with_quoted_levels(content: Pairs) -> Pairs:
    """A variant whose own text quotes a level's figure keeps that figure, so that its text stays true."""
    if not content.text("extends"):
        return content
    written, nothing = str(as_written(content)), Pairs(content.origin, [])
    for key, levels in _LEVELS.items():
        rivals = content.get("rivals") or nothing
        given = (rivals.get(key) or nothing) if isinstance(rivals, Pairs) else None
        if isinstance(rivals, Pairs) and isinstance(given, Pairs):
            quoted = [
                level for level in levels if f"rivals.{key}.{level}" in written and not given.get(level)
            ]
            if quoted:
                figures = with_keys(given, **{level: str(levels[level]) for level in quoted})
                content = with_keys(content, rivals=with_keys(rivals, **{key: figures}))
    return content


def _with_split_labels(content: Pairs) -> Pairs:
    labels = content.get("labels")
    if not isinstance(labels, Pairs):
        return content
    added = [
        (Scalar(label.origin, new), label)
        for old, new in _LABELS_SPLIT.items()
        if (label := labels.get(fold(old))) and not labels.get(fold(new))
    ]
    return with_keys(content, labels=replace(labels, pairs=labels.pairs + added)) if added else content
