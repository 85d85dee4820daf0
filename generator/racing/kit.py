"""A racing game's kit: its own parts, and a circuit for a board."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from generator.art.branding import Branding
from generator.components.edition import Edition
from generator.components.part import Component, Part
from generator.drawing.language import in_language
from generator.drawing.shapes import Drawing, Page, Rect
from generator.layout.text_errors import located_errors
from generator.model.names import fold
from generator.model.problems import Problem
from generator.printing.board import Board, Place
from generator.printing.imposition import Printed
from generator.printing.kit_plan import KitSection
from generator.printing.sections import Kit
from generator.racing.board.board import board, board_and_spaces
from generator.racing.components.context import PartContext
from generator.racing.components.edition import resolve_edition
from generator.racing.components.parts import make_parts
from generator.racing.design import KitDesign
from generator.racing.game import RacingGame
from generator.racing.rulebook.material import RacingMaterial
from generator.racing.tiles.pages import tile_pages
from generator.racing.tiles.pieces import general_set_pages, piece_pages
from generator.racing.tiles.svgs import circuit_drawings
from generator.racing.track.checks import faults
from generator.rulebook.material import BookMaterial


@dataclass(frozen=True, kw_only=True)
class RacingKit(Kit):
    game: RacingGame
    design: KitDesign[Any]

    @cached_property
    def resolved_edition(self) -> Edition:
        return resolve_edition(self.game, self.edition)

    @cached_property
    def branding(self) -> Branding:
        return self.design.branding_of(self.game)

    def book_material(self, area: Rect) -> BookMaterial:
        return RacingMaterial(self.book(area), self.game, self.design)

    def last_steps(self) -> Sequence[str]:
        return ["step-race" if self.board else "step-apart"]

    def last_lean_steps(self) -> Sequence[str]:
        rivals = ["lean-rivals"] if self.resolved_edition.rivals else []
        return ["lean-track" if self.board else "lean-apart", *rivals]

    @property
    def parts(self) -> tuple[Part, ...]:
        return super().parts + (self._circuit_parts(self.board) if self.board else ())

    def make_parts(self) -> tuple[Part, ...]:
        return make_parts(self._context(), self.design.makers) + super().make_parts()

    @property
    def boards(self) -> Mapping[str, str]:
        return {circuit.id: circuit.name for circuit in self.game.circuits.values()}

    def board_sources(self) -> Mapping[str, object]:
        return {name: replace(plan, about="") for name, plan in self.game.plans.items()}

    def faults(self) -> list[Problem]:
        return faults(self.game.plans[self.board], self.game.circuits[self.board])

    def board_section(self, board: str) -> KitSection:
        lean = self.edition.lean
        draw = partial(self._tiled, board, partial(tile_pages, lean=lean), has_map=not lean)
        return self._once(("tiles", board, self.printer, lean), draw)

    def board_files(self, board: str) -> list[KitSection]:
        return [self.board_section(board), *(self.together([part]) for part in self._circuit_parts(board))]

    def whole_board(self, bleed: float = 0) -> Board | None:
        if not self.board:
            return None
        circuit = self.game.circuits[self.board]
        subject = (self.game, self.game.plans[self.board], circuit, self.look)
        picture, poses = board_and_spaces(*subject)
        spaces = {name: Place(pose.x, pose.y, pose.heading) for name, pose in poses.items()}
        return Board(
            name=circuit.name,
            picture=board(*subject, bleed=bleed) if bleed else picture,
            spaces=list(spaces.values()),
            starts=[spaces[name] for name in circuit.grid],
            note="The cars stand in seat order. Draw for the grid as the rules say.",
        )

    def more_files(self, *, every: bool) -> dict[str, Callable[[], KitSection]]:
        if self.edition.lean and not every:
            return {f"circuits/{self.board}": partial(self.board_section, self.board)}
        loose = self.boards if every else [self.board]
        return {
            "general-set": self._general_set,
            **{f"circuits/{each}-pieces": partial(self._tiled, each, piece_pages) for each in loose},
            **{f"circuits/{each}": partial(self.board_section, each) for each in self.boards},
        }

    def file_names(self) -> dict[str, str]:
        uses = Counter(map(fold, self.boards.values()))
        names = {name: f"circuits/{each}" for each, name in self.boards.items() if uses[fold(name)] == 1}
        return names | {"tiles": f"circuits/{self.board}", "pieces": f"circuits/{self.board}-pieces"}

    def more_svgs(self) -> Iterator[tuple[str, Drawing]]:
        """Each circuit's board, and the tiles of the kit's."""
        game, chosen = self.game, self.board
        for name, plan in game.plans.items():
            yield f"circuits/{name}", board(game, plan, game.circuits[name], self.look)
        tiles = circuit_drawings(
            game, game.plans[chosen], game.circuits[chosen], self.printer, self.look, "tiles"
        )
        yield from ((f"tiles/{name}", drawing) for name, drawing in tiles.items())

    def is_for_each_player(self, part: Part, piece: Component) -> bool:
        return piece.id in self.design.at_each_seat

    def _context(self, circuit: str = "") -> PartContext[RacingGame]:
        return PartContext(self.game, self.look, self.branding, self.resolved_edition, circuit)

    def _circuit_parts(self, circuit: str) -> tuple[Part, ...]:
        draw = partial(make_parts, self._context(circuit), self.design.circuit_makers)
        return self._once(("parts", self.edition, circuit), draw)

    def _general_set(self) -> KitSection:
        with located_errors("the general set"), in_language(self.game.language):
            pages = general_set_pages(self.game, self.printer, self.look)
        return KitSection(self.words["general-set"], self.words["stock-tiles"], Printed(pages))

    def _tiled(self, circuit: str, cut_up: Callable[..., list[Page]], has_map: bool = True) -> KitSection:
        plan = self.game.plans[circuit]
        with located_errors(f"the circuit '{circuit}'"), in_language(self.game.language):
            pages = cut_up(self.game, plan, self.game.circuits[circuit], self.printer, self.look)
        return KitSection(
            self.words("circuit", name=plan.name),
            self.words["stock-tiles"],
            Printed(pages),
            has_map=has_map,
            about=self._about("circuit"),
        )
