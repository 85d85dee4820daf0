"""The pictures of a part, each under a name for its file."""

from __future__ import annotations

from generator.components.part import Component, Part
from generator.drawing.shapes import Drawing


def shared_back(part: Part) -> Drawing | None:
    """The back that every one of a part's components has, if they have the same."""
    back = part.components[0].back
    return back if all(other.back is back for other in part.components) else None


def back_name(part: Part, component: Component) -> str | None:
    if component.back is None:
        return None
    return "back" if shared_back(part) else f"{component.id}-back"


def sides(part: Part) -> dict[str, Drawing]:
    found = {}
    for component in part.components:
        found[component.id] = component.front
        if component.back and (name := back_name(part, component)):
            found[name] = component.back
    return found
