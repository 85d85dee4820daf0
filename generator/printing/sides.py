"""The pictures of a part, each under a name for its file."""

from __future__ import annotations

from generator.components.part import Component, Part
from generator.drawing.shapes import Drawing


def back_name(part: Part, component: Component) -> str | None:
    """A back that the whole part shares is stored once."""
    if component.back is None:
        return None
    shared = len(part.components) > 1 and all(other.back is component.back for other in part.components)
    return "back" if shared else f"{component.id}-back"


def sides(part: Part) -> dict[str, Drawing]:
    found = {}
    for component in part.components:
        found[component.id] = component.front
        if component.back and (name := back_name(part, component)):
            found[name] = component.back
    return found
