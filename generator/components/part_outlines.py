"""A part's true size and outline, from its `size`, `shape` and `corner-radius`."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from generator.components.part_kinds import PartKind
from generator.drawing.cut_outs import HEX, Outline, area
from generator.loading.paths import find_file
from generator.model.parts import PartSource
from generator.model.problems import InputError, Problem, input_error
from generator.model.sizes import Size

_NEARLY = 0.012  # 46x40 means a regular hexagon


def part_outline(part: PartSource, kind: PartKind, size: Size, within: Path) -> Outline:
    (width, height), shape = size, part.shape.form
    if kind.faces and (shape != "square" or part.corner_radius or width != height):
        fix = "give one number as its size, and no shape or corner-radius"
        raise input_error(f"the faces of {kind.id} are plain squares", fix, part.origin)
    if shape == "round":
        if width != height:
            raise input_error(f"round {kind.id} need a size", "give one number, their diameter", part.origin)
        return Outline(width, height, "circle")
    if shape == "square":
        outline = Outline(width, height)
    elif shape == "hex":
        outline = Outline(*_hex_size(size if part.size else (min(size), min(size))), "hexagon")
    else:
        outline = _from_file(part, size, within)
    return _rounded(outline, part) if part.corner_radius else outline


def _hex_size(size: Size) -> Size:
    """One number is from side to side."""
    short, long = sorted(size)
    if short == long or abs(long / short / HEX - 1) < _NEARLY:
        long = round(short * HEX, 3)
    return (long, short) if size[0] > size[1] else (short, long)


def _from_file(part: PartSource, size: Size, within: Path) -> Outline:
    from generator.loading.svg_outlines import read_outline  # late: few games have one

    path = find_file(part.shape.name, part.shape.origin, within)
    try:
        return read_outline(path, size)
    except InputError as error:
        raise InputError(
            Problem(each.origin, f"{each.cause}, for the shape at {part.shape.origin}", each.fix)
            for each in error.problems
        ) from None


def _rounded(outline: Outline, part: PartSource) -> Outline:
    radius, most = part.corner_radius, min(outline.width, outline.height) / 2
    if radius > most:
        cause = f"a corner-radius of {radius:g} mm is more than half of the piece"
        raise input_error(cause, f"give {most:g} or less", part.origin)
    rounded = replace(outline, radius=radius)
    if outline.rings and sum(area(ring) > 0 for ring in rounded.polygons()) != 1:
        cause = f"a corner-radius of {radius:g} mm cuts through a narrow place in {part.shape.name}"
        raise input_error(cause, "give a smaller one", part.origin)
    return rounded
