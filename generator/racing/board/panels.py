"""The name plate, the lap track, the key and the rivals' pace."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from generator.art.icons import icon
from generator.art.motifs import chequer, kerb
from generator.art.pen import caption
from generator.art.theme import CREAM, INK, PAPER, RED, STEEL, YELLOW
from generator.drawing.shapes import Drawing, Group, Rect, Shape, Style, Use, at, centred
from generator.drawing.text import Setting, fit, width
from generator.layout.label_fitting import fit_labels
from generator.model.wording import joined
from generator.racing.board.board_labels import one_line
from generator.racing.board.legend import SWATCH, swatches
from generator.racing.board.scene import Scene

HEIGHT = 38.0  # of them all, so that they can stand in a line
LAP = 22.0  # a box of the lap track, which holds a marker
LAPS_A_LINE = 7
PAD = 4.0


def panels(scene: Scene) -> list[Drawing]:
    pace = [rival_pace(scene)] if scene.rival_pace else []
    return [name_plate(scene), lap_track(scene, scene.circuit.laps), key(scene), *pace]


def _card(scene: Scene, length: float, height: float) -> Rect:
    return Rect(0, 0, length, height, Style(CREAM if scene.palette.ground else PAPER, INK, 0.5), radius=2.5)


def name_plate(scene: Scene, *, compact: bool = False) -> Drawing:
    circuit, words, full = scene.circuit, scene.words, bool(scene.palette.ground)
    name = one_line(circuit.name).upper()
    shortest, size = (72, 17) if compact else (100, 34)
    length = min(170, max(shortest, width(name, "display-italic", size) + 30))
    ink, accent = (PAPER, YELLOW) if full else (INK, RED)
    laps = one_line(words.fixed("laps", count=circuit.laps))
    facts = joined(f"{circuit.rows} ", words["rows"], f"  ·  {circuit.laps} ", laps).upper()
    small = Setting(size=11, smallest=7, font="condensed", fill=accent, valign="middle", tracking=0.5)
    large = Setting(size=34, smallest=7, font="display-italic", fill=ink, valign="middle", leading=1)
    frame = Rect(0, 0, length, HEIGHT, Style(INK if full else PAPER), radius=2.5)
    trim = (
        Use(chequer(4, 10, 3.8, ink if full else STEEL), (1, 0, -0.18, 1, 2, 0)),
        Use(kerb(length, 2.6, not full), at(0, HEIGHT - 2.6)),
    )
    shapes = (
        Group((frame, *trim), clip=frame),
        Rect(0, 0, length, HEIGHT, Style(None, ink, 0.6), radius=2.5),
        *fit(scene.series.upper(), Rect(22, 3.5, length - 26, 6), small).shapes,
        *fit(name, Rect(21, 9.5, length - 26, 16.5), large).shapes,
        *fit_labels(facts, Rect(19.5, 26.5, length - 26, 6), replace(small, fill=ink)),
    )
    return Drawing(length, HEIGHT, shapes, "Name plate")


def lap_track(scene: Scene, laps: int) -> Drawing:
    """A box for each lap, the last with the chequered flag."""
    columns, step = min(laps, LAPS_A_LINE), LAP + 2
    length, height = 2 * PAD + columns * step - 2, HEIGHT + (ceil(laps / LAPS_A_LINE) - 1) * step
    title = Setting(size=14, smallest=7, font="display-italic", fill=INK, valign="middle")
    shapes = [
        _card(scene, length, height),
        *fit_labels(scene.words["lap"].upper(), Rect(PAD, 3, length - 2 * PAD, 7), title),
    ]
    for lap in range(laps):
        x, y = PAD + lap % LAPS_A_LINE * step, HEIGHT - PAD - LAP + lap // LAPS_A_LINE * step
        shapes.append(Rect(x, y, LAP, LAP, Style(PAPER, INK, 0.4), radius=1.5))
        shapes.append(caption((x + LAP / 2, y + LAP / 2), str(lap + 1), 32, INK, "display-italic"))
        if lap == laps - 1:
            shapes.append(centred(icon("chequered-flag", INK), x + LAP - 3.6, y + 3.6, 5))
    return Drawing(length, height, tuple(shapes), "Lap track")


def rival_pace(scene: Scene) -> Drawing:
    first, column, step = 29.0, 12.0, (HEIGHT - 5) / len(scene.rival_pace)
    length = 2 * PAD + first + column * (len(scene.rival_pace[0]) - 1)
    words = Setting(size=9, smallest=7, font="condensed", fill=INK, valign="middle", leading=1.05)
    bold = replace(words, size=14, font="display-italic")
    shapes: list[Shape] = [_card(scene, length, HEIGHT)]
    for line, (title, *cells) in enumerate(scene.rival_pace):
        y = 2.5 + line * step
        if line:
            shapes.append(Rect(PAD, y, length - 2 * PAD, 0.2, Style(STEEL)))
        title, setting = (title, words) if line else (title.upper(), bold)
        shapes += fit_labels(title, Rect(PAD, y + 0.5, first - 1, step - 1), setting)
        for number, cell in enumerate(cells):
            box = Rect(PAD + first + number * column, y + 0.5, column, step - 1)
            shapes += fit_labels(cell, box, replace(bold if line else words, align="middle"))
    return Drawing(length, HEIGHT, tuple(shapes), "Rivals' pace")


def key(scene: Scene) -> Drawing:
    """What the markings of this circuit mean."""
    entries = list(_entries(scene))
    lines = 3 if len(entries) > 4 or len(entries) == 3 else 2
    column, step = 42.0, (HEIGHT - 5) / lines
    length = ceil(len(entries) / lines) * column + PAD
    setting = Setting(size=9, smallest=7, font="condensed", fill=INK, valign="middle", leading=1.05)
    shapes: list[Shape] = [_card(scene, length, HEIGHT)]
    for number, (word, ground, marks) in enumerate(entries):
        x, y = PAD + number // lines * column, 2.5 + (number % lines + 0.5) * step
        swatch = replace(SWATCH, style=Style(ground, STEEL, 0.2))
        shapes.append(Group((swatch, *marks), at(x + 7, y)))
        shapes += fit_labels(scene.words[word], Rect(x + 16, y - 5, column - 18, 10), setting)
    return Drawing(length, HEIGHT, tuple(shapes), "Key")


def _entries(scene: Scene) -> Iterator[tuple[str, str, list[Shape]]]:
    style, circuit, spaces = scene.style, scene.circuit, scene.circuit.spaces.values()
    limit = next((space.limit for space in spaces if space.limit), 0)
    arrow_limit = circuit.arrows[0].limit if circuit.arrows else 0
    has = {
        "grid": True,
        "apron": style.apron,
        "restart-lane": style.restart_lanes,
        "fork": style.forks,
        "limit": limit,
        "arrow-limit": arrow_limit,
        "water": any(space.water for space in spaces),
        "barrier": any(section.barriers for section in scene.plan.sections),
        "crossover": any(space.crossover for space in spaces),
        "rival-line": scene.rival_line,
    }
    drawn = swatches(scene.palette, limit, arrow_limit)
    return ((word, *drawn[word]) for word in has if has[word])
