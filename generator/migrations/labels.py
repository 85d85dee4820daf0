"""Labels files of older releases."""

from __future__ import annotations

from dataclasses import replace

from generator.loading.nodes import Node, Pairs
from generator.model.names import fold

# Words that are no longer shown anywhere, by heading.
_RETIRED = {
    "kit": "large-sheet",
    "site": "card type special field-table points-table mp-lost out model models-table start-short "
    "acceleration-short deceleration-short top-short",
}


def without_retired_labels(top: Node) -> Node:
    def kept(heading: str, labels: Node) -> Node:
        retired = {*map(fold, _RETIRED.get(fold(heading), "").split())}
        if not isinstance(labels, Pairs):
            return labels
        return replace(labels, pairs=[pair for pair in labels.pairs if fold(pair[0].text) not in retired])

    if not isinstance(top, Pairs):
        return top
    return replace(top, pairs=[(heading, kept(heading.text, labels)) for heading, labels in top.pairs])
