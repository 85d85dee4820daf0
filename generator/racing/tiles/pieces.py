"""Loose pieces packed onto pages: those of one circuit, or a general set."""

from __future__ import annotations

from collections.abc import Sequence

from generator.art.pen import moved
from generator.art.theme import BLEED, RenderOptions
from generator.drawing.bounds import bounds_of, corners_of
from generator.drawing.shapes import Drawing, Group, Page, Polyline, Rect, Use, at
from generator.layout.label_fitting import gathering_long_labels
from generator.layout.text_errors import located_errors
from generator.loading.fixed_words import FixedWords, words_of
from generator.printing.assembly_map import AssemblyGuide, guide_page
from generator.printing.cutter import FOOTER_START, marked, safe_areas
from generator.printing.footer import FOOTER_MARGIN, Size, footer
from generator.printing.options import UNPRINTED_EDGE, Printer, full_page
from generator.printing.tile_pages import printable
from generator.racing.board.board import SURFACE, road_patches, shapes_of
from generator.racing.board.generic_pieces import general_panels, general_set
from generator.racing.board.panels import panels
from generator.racing.board.piece import TrackPiece, outline_of, panel_piece, road_piece
from generator.racing.board.scene import Scene, scene_of
from generator.racing.board.scenery import land
from generator.racing.game import RacingGame
from generator.racing.model.circuit import Circuit
from generator.racing.model.circuit_file import CircuitFile
from generator.racing.tiles.cutting import Cut, cut
from generator.racing.tiles.packing import pack
from generator.racing.tiles.pages import kerb_rule

_USUAL_BLEED = 1.5
_PIECES_A_PAGE = 3  # how many more pieces it is worth cutting out to save a page
_STEPS = ("pieces-print", "pieces-cut", "pieces-lay")


def _bleed(printer: Printer) -> float:
    return _USUAL_BLEED if printer.bleed is None else min(printer.bleed, BLEED)


def _area(printer: Printer) -> Rect:
    paper = full_page(printer.paper, "pieces of track")
    return safe_areas(paper)[0] if printer.cutter else Rect(UNPRINTED_EDGE, UNPRINTED_EDGE, *printable(paper))


def _room(printer: Printer) -> Size:
    area = _area(printer)
    return area.width - 2 * _bleed(printer), area.height - 2 * _bleed(printer)


def _gap(printer: Printer) -> float:
    return 2 * _bleed(printer) + 1


def best_cuts(scene: Scene, printer: Printer) -> list[Cut]:
    """Pieces as large as a page, or slim enough to nest: whichever is less work."""
    room = _room(printer)

    def cost(cuts: list[Cut]) -> int:
        outlines = [moved(outline_of(scene, each.rows), at(0, 0, 1, each.angle)) for each in cuts]
        return _PIECES_A_PAGE * max(place.page for place in pack(outlines, *room, _gap(printer))) + len(cuts)

    return min((cut(scene, room, room[0] * share) for share in (1, 0.62, 0.49)), key=cost)


def circuit_pieces(scene: Scene, cuts: Sequence[Cut], printer: Printer) -> list[TrackPiece]:
    """The road's pieces in order, and then the name plate, the lap track and the key."""
    with located_errors(f"circuit '{scene.plan.name}'", scene.plan.origin):
        road = (
            road_piece(scene, each.rows, f"{scene.words['piece']} {number}", each.angle, _bleed(printer))
            for number, each in enumerate(cuts, 1)
        )
        return [*road, *map(panel_piece, panels(scene))]


@gathering_long_labels()
def piece_pages(
    game: RacingGame, plan: CircuitFile, circuit: Circuit, printer: Printer, look: RenderOptions
) -> list[Page]:
    """The assembly map, and then the sheets."""
    scene, words = scene_of(game, plan, circuit, look), words_of(game, "kit")
    cuts = best_cuts(scene, printer)
    sheets = _sheets(words, circuit_pieces(scene, cuts, printer), printer, circuit.name)
    parts = [
        (outline_of(scene, c.rows), c.rows[len(c.rows) // 2].point(len(c.rows) % 2 / 2, 0.5)) for c in cuts
    ]
    summary = words("pieces-summary", pieces=len(cuts), count=len(sheets))
    ground = land(scene, bounds_of(corners_of(scene.layout.bounds), 10))
    guide = AssemblyGuide(
        scene.circuit.name,
        kerb_rule(scene),
        summary,
        shapes_of((ground, *road_patches(scene, scene.roads, SURFACE))),
        parts,
        _STEPS,
    )
    return [guide_page(words, printer.size, guide), *sheets]


def general_pieces(game: RacingGame, printer: Printer, look: RenderOptions) -> list[TrackPiece]:
    """Straights and bends whose ends all match. Copies of one piece are one object."""
    pieces = []
    for scene, copies in general_set(game, look):
        cuts = cut(scene, _room(printer), _room(printer)[0])
        for number, each in enumerate(cuts, 1):
            name = scene.words.piece(scene.plan.name) + (f" {number}" if len(cuts) > 1 else "")
            pieces += [road_piece(scene, each.rows, name, each.angle, _bleed(printer))] * copies
    return [*pieces, *map(panel_piece, general_panels(game, look))]


@gathering_long_labels()
def general_set_pages(game: RacingGame, printer: Printer, look: RenderOptions) -> list[Page]:
    words = words_of(game, "kit")
    return _sheets(words, general_pieces(game, printer, look), printer, words("track-set", title=game.title))


def _sheets(words: FixedWords, pieces: Sequence[TrackPiece], printer: Printer, name: str) -> list[Page]:
    paper, area = printer.size, _area(printer)
    inset = at(area.x + _bleed(printer), area.y + _bleed(printer))
    places = pack([piece.outline for piece in pieces], *_room(printer), _gap(printer))
    count = 1 + max(place.page for place in places)
    pages = []
    for page in range(count):
        here = [(p, place.matrix) for p, place in zip(pieces, places, strict=True) if place.page == page]
        title = f"{name}: {words('sheet-of', number=page + 1, total=count)}"
        art = Group(tuple(Use(piece.drawing, matrix) for piece, matrix in here), inset)
        strip = footer(
            words, paper, title, words["foot-tile"], start=FOOTER_START if printer.cutter else FOOTER_MARGIN
        )
        label = words("sheet", number=page + 1)
        sheet = Page(Drawing(*paper, (art, *strip), title), (name, label))
        if printer.cutter:
            rings = (moved(moved(piece.outline, matrix), inset) for piece, matrix in here)
            sheet = marked(
                sheet, [Polyline(tuple(ring), closed=True) for ring in rings], f"{name[:40]}, {label}"
            )
        pages.append(sheet)
    return pages
