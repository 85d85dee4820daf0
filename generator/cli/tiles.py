"""The commands that print track."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from generator.cli.options import ContentOption, GameArgument
from generator.cli.print_options import Printing, with_cutting
from generator.games.registry import GAMES, track_styles
from generator.model.problems import InputError, Origin, Problem, input_error
from generator.model.words import counted

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from generator.drawing.shapes import Drawing, Page
    from generator.racing.game import RacingGame
    from generator.racing.model.circuit import Circuit
    from generator.racing.model.circuit_file import CircuitFile

Form = Literal["tiles", "pieces", "poster"]
_PICTURES = (".svg", ".png")
_DPI, _MOST_PIXELS = 150, 6000


@with_cutting
def draw(
    circuit: Annotated[str, typer.Argument(metavar="FILE", help="A circuit file, or a circuit's id.")],
    out: Annotated[
        Path,
        typer.Option(
            "--out", metavar="PATH", help="A .pdf, an .svg or .png of the whole board, or a folder for SVGs."
        ),
    ],
    form: Annotated[
        Form | None,
        typer.Option(
            "--as", case_sensitive=False, help="Overlapping pages, loose pieces or one page. Default: tiles."
        ),
    ] = None,
    content: ContentOption = None,
    *,
    printing: Printing,
) -> None:
    """Print a circuit at true size.

    \b
    Examples:
      pitboard circuit draw my-circuit.yaml --out my-circuit.pdf --paper letter
      pitboard circuit draw practice-oval --as pieces --out pieces.pdf
      pitboard circuit draw practice-oval --out board.svg
      pitboard circuit draw practice-oval --out tiles
    """
    from generator.racing.board.board import board
    from generator.racing.tiles import pages, svgs
    from generator.racing.tiles.circuit_sheets import circuit_pages

    kind = _output_kind(out)
    if kind in _PICTURES and form in ("tiles", "pieces"):
        raise input_error(
            f"one {kind[1:].upper()} file cannot hold {form}",
            "give --out a folder, or a .pdf",
            Origin(str(out)),
        )
    if printing.given.cutter and (kind, form) != (".pdf", "pieces"):
        raise input_error(
            "--cutter cuts out loose pieces, from a PDF", "give --as pieces and a .pdf, or leave it out"
        )
    subject, printer, look = _find(circuit, content), printing.printer, printing.look
    gap = _gap(*subject[1:]) if _is_file(circuit) else []
    if kind in _PICTURES:
        _write_picture(out, board(*subject, look))
    elif kind == ".pdf" and form == "poster":
        _write_pdf(out, subject[0].language, [pages.poster_page(*subject, look)])
    elif kind == ".pdf":
        design = GAMES[subject[0].id]().design
        _write_pdf(
            out, subject[0].language, circuit_pages(design, *subject, printer, look, loose=form == "pieces")
        )
    elif form == "poster":
        _write_folder(out, {"board": board(*subject, look)})
    else:
        _write_folder(out, svgs.circuit_drawings(*subject, printer, look, form or "tiles"))
    if gap:
        typer.echo(f"{InputError(gap)}\nThe drawing shows the gap in red.", err=True)
        raise typer.Exit(1)


@with_cutting
def track_set(
    game: GameArgument,
    out: Annotated[Path, typer.Option("--out", metavar="PATH", help="A .pdf, or a folder for SVGs.")],
    content: ContentOption = None,
    *,
    printing: Printing,
) -> None:
    """Print a set of straights and bends, from which to lay out circuits of your own.

    \b
    Examples:
      pitboard circuit set world-supercars --out set.pdf
    """
    from generator.jobs.racing_games import load_racing_game
    from generator.racing.tiles import pieces, svgs

    kind = _output_kind(out)
    if kind in _PICTURES:
        raise input_error(
            f"one {kind[1:].upper()} file cannot hold the set",
            "give --out a folder, or a .pdf",
            Origin(str(out)),
        )
    if printing.given.cutter and kind != ".pdf":
        raise input_error("--cutter prints its marks in a PDF", "end --out with .pdf, or leave it out")
    chosen = load_racing_game(game, content)
    if kind == ".pdf":
        _write_pdf(out, chosen.language, pieces.general_set_pages(chosen, printing.printer, printing.look))
    else:
        _write_folder(out, svgs.general_set_drawings(chosen, printing.printer, printing.look))


def _output_kind(out: Path) -> str:
    """The suffix of the file to write, or nothing for a folder."""
    suffix = out.suffix.lower()
    if suffix in (".pdf", *_PICTURES):
        return suffix
    if suffix and not out.is_dir():
        raise input_error(
            f"cannot write a {suffix} file",
            "end --out with .pdf, .svg or .png, or name a folder",
            Origin(str(out)),
        )
    return ""


def _is_file(name: str) -> bool:
    return bool(Path(name).suffix) or Path(name).is_file()


def _find(name: str, content: Path | None) -> tuple["RacingGame", "CircuitFile", "Circuit"]:
    """The circuit in a file, or else the one with this id or name."""
    from generator.jobs.content import load_content
    from generator.jobs.racing_games import load_racing_game
    from generator.model.names import suggest
    from generator.racing.game import RacingGame
    from generator.racing.loading.circuits import circuit_called, load_circuit

    if _is_file(name):
        plan, circuit = load_circuit(Path(name), track_styles())
        return load_racing_game(plan.game, content), plan, circuit
    games = [game for game in load_content(content).games if isinstance(game, RacingGame)]
    if found := circuit_called(name, (each for game in games for each in game.circuits.values())):
        game = next(game for game in games if found in game.circuits)
        return game, game.plans[found], game.circuits[found]
    raise input_error(
        f"unknown circuit '{name}'", suggest(name, (each for game in games for each in game.circuits))
    )


def _gap(plan: "CircuitFile", circuit: "Circuit") -> list[Problem]:
    """The faults of a circuit that does not close, which is drawn all the same. Any other is refused."""
    from generator.racing.track.checks import faults
    from generator.racing.track.closing import close

    problems = faults(plan, circuit)
    if problems and close(plan):
        raise InputError(problems)
    return problems


def _write_pdf(out: Path, language: str, pages: "Sequence[Page]") -> None:
    from generator.drawing.language import in_language
    from generator.printing.cutter import write_pdf

    with in_language(language):
        cuts = write_pdf(out, pages, pages[0].bookmark[0])
    typer.echo(f"Wrote {out}: {counted(len(pages), 'page')}. Print at 100%, on one side. {cuts}".rstrip())


def _write_picture(out: Path, drawing: "Drawing") -> None:
    from generator.drawing.raster import MM_PER_INCH, png_bytes, to_image
    from generator.drawing.svg import to_svg
    from generator.output import write_file

    dpi = min(_DPI, _MOST_PIXELS * MM_PER_INCH / max(drawing.width, drawing.height))
    is_png = out.suffix.lower() == ".png"
    write_file(out, png_bytes(to_image(drawing, dpi), dpi) if is_png else to_svg(drawing).encode())
    typer.echo(f"Wrote {out}: {drawing.width:.0f} by {drawing.height:.0f} mm.")


def _write_folder(out: Path, drawings: "Mapping[str, Drawing]") -> None:
    from generator.drawing.svg import to_svg
    from generator.output import Output

    with Output(out) as output:
        folder = output.folder("", whole=False)
        for stem, drawing in drawings.items():
            (folder / f"{stem}.svg").write_bytes(to_svg(drawing).encode())
    typer.echo(f"Wrote {counted(len(drawings), 'SVG file')} in {out}.")
