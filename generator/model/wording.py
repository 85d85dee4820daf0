"""Text that knows which of a user's labels it holds, so that one that does not fit is told at its line."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from generator.model.label import Label


class Wording(str):
    labels: Mapping[str, Label]  # by full name

    def upper(self) -> Wording:
        return reworded(super().upper(), self)


def wording(text: str, labels: Mapping[str, Label]) -> Wording:
    made = Wording(text)
    made.labels = labels
    return made


def labels_in(texts: Iterable[object]) -> dict[str, Label]:
    return {name: label for text in texts if isinstance(text, Wording) for name, label in text.labels.items()}


def reworded(text: str, *sources: object) -> Wording:
    """A text that was made out of others."""
    return wording(text, labels_in(sources))


def joined(*texts: str, by: str = "") -> Wording:
    return reworded(by.join(texts), *texts)
