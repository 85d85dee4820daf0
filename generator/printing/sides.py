"""The pictures of a part, each under a name for its file."""

from __future__ import annotations

from dataclasses import replace

from generator.components.part import Part
from generator.drawing.shapes import Drawing


def shared_back(part: Part) -> Drawing | None:
    """The back that every one of a part's components has, if they have the same."""
    back = part.components[0].back
    return back if all(other.back is back for other in part.components) else None


def by_key(part: Part) -> Part:
    """With ids that a new row leaves as they are."""
    return replace(part, components=tuple(replace(each, id=each.key) for each in part.components))


def back_names(part: Part) -> dict[str, str]:
    """By the id of each component that has a back."""
    if shared_back(part):
        return {each.id: "back" for each in part.components}
    names, taken = {}, {each.id for each in part.components}
    for each in (each for each in part.components if each.back):
        name = f"{each.id}-back"
        while name in taken:  # as in a deck that has both Fall and Fall Back
            name += "-side"
        taken.add(name)
        names[each.id] = name
    return names


def sides(part: Part) -> dict[str, Drawing]:
    found, backs = {}, back_names(part)
    for component in part.components:
        found[component.id] = component.front
        if component.back:
            found[backs[component.id]] = component.back
    return found
