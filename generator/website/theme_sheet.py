"""Material's style sheet, less the parts of Material that the site does not use. Every page loads it."""

from __future__ import annotations

import re

import tinycss2

# A selector that names one of these classes, or a longer one that starts so, matches nothing here.
_UNUSED_CLASSES = [
    "admonition",
    "arithmatex",
    "codehilite",
    "critic",
    "emojione",
    "footnote",
    "gemoji",
    "highlight",
    "keys",
    "mermaid",
    "tabbed",
    "task-list",
    "twemoji",
    "md-annotation",
    "md-author",
    "md-banner",
    "md-clipboard",
    "md-code",
    "md-consent",
    "md-feedback",
    "md-footer",
    "md-pagination",
    "md-post",
    "md-profile",
    "md-progress",
    "md-select",
    "md-social",
    "md-source",
    "md-status",
    "md-tabs",
    "md-tag",
    "md-tooltip",
    "md-top",
    "md-version",
]
_UNUSED = re.compile(rf"\.(?:{'|'.join(_UNUSED_CLASSES)})")
_BRACKETS = re.compile(r"\([^()]*\)")
_ICON = re.compile(r"""(--md-[\w-]+):url\((?:'[^']*'|"[^"]*")\);?""")


def slimmed(css: str) -> str:
    kept = _used_rules(css)
    return _ICON.sub(lambda icon: icon[0] if f"var({icon[1]})" in kept else "", kept)


def _used_rules(css: str) -> str:
    kept = []
    for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
        head = tinycss2.serialize(rule.prelude)
        if rule.type == "qualified-rule":
            # A class in brackets, as in :not(.md-tag), need not be on the page.
            if not all(map(_UNUSED.search, _BRACKETS.sub("", head).split(","))):
                kept.append(rule.serialize())
        elif rule.lower_at_keyword != "media":
            kept.append(rule.serialize())
        elif inner := _used_rules(tinycss2.serialize(rule.content)):
            kept.append(f"@media{head}{{{inner}}}")
    return "".join(kept)
