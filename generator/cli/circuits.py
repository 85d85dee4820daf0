"""The commands for making and checking circuits."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from generator.games.registry import GAMES, track_styles
from generator.model.problems import InputError, Origin, Problem, input_error
from generator.model.words import counted


def import_(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="GeoJSON, GPX, KML, KMZ, SVG or a CSV of points.")
    ],
    game: Annotated[str, typer.Option("--game", metavar="GAME", help="The game that will be raced on it.")],
    out: Annotated[Path, typer.Option(metavar="FILE.yaml", help="The circuit file to write.")],
    rows: Annotated[
        int | None,
        typer.Option("--rows", "--length", min=30, max=160, help="Rows in a lap. By default, as it needs."),
    ] = None,
    direction: Annotated[
        Literal["clockwise", "anticlockwise", "counterclockwise"] | None,
        typer.Option(case_sensitive=False, help="By default, as the outline is drawn."),
    ] = None,
    start: Annotated[
        int | None,
        typer.Option(min=0, max=100, metavar="PERCENT", help="How far along the outline the line stands."),
    ] = None,
    laps: Annotated[int | None, typer.Option(min=1, max=20, help="By default, to suit the length.")] = None,
    name: Annotated[str, typer.Option(help="By default, the outline's own.")] = "",
) -> None:
    """Turn the outline of a real circuit into a circuit file that you can edit.

    \b
    Examples:
      pitboard circuit import monza.geojson --game world-supercars --out monza.yaml
      pitboard circuit import lap.gpx --game thunder-alley --rows 60 --direction anticlockwise --out lap.yaml
    """
    import shlex

    from generator.output import write_file
    from generator.racing.loading.outlines import read_outline
    from generator.racing.track.graph import build_circuit
    from generator.racing.track.importing.importer import Wishes, import_outline
    from generator.racing.track.importing.writing import circuit_file
    from generator.racing.track.summary import summary

    if out.suffix.lower() not in (".yaml", ".yml"):
        raise input_error("a circuit file is YAML", "give --out a name that ends in .yaml", Origin(str(out)))
    game = _track_game(game)
    wishes = Wishes(
        game=game,
        style=GAMES[game]().track,
        name=name,
        rows=rows,
        laps=laps,
        clockwise=None if direction is None else direction == "clockwise",
        start=None if start is None else start / 100,
    )
    plan = import_outline(read_outline(file), wishes)
    write_file(out, circuit_file(plan).encode())
    typer.echo(f"{summary(plan, build_circuit(plan))}.\nWrote {out}. To see it, run:")
    picture = shlex.quote(out.with_name(f"{out.stem}-board.svg").as_posix())
    typer.echo(f"  pitboard circuit draw {shlex.quote(out.as_posix())} --out {picture}")


def _track_game(name: str) -> str:
    from generator.model.names import fold, suggest

    games = {fold(game): game for game in GAMES}
    if fold(name) not in games:
        raise input_error(f"no game with circuits is called '{name}'", suggest(name, games.values()))
    return games[fold(name)]


def check(files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Circuit files.")]) -> None:
    """Name a circuit's faults by row and lane. Exits 1 if it has any, and 2 if the file cannot be used.

    \b
    Examples:
      pitboard circuit check my-circuit.yaml
    """
    from generator.racing.loading.circuits import load_circuit
    from generator.racing.track.checks import faults
    from generator.racing.track.summary import summary

    unusable: list[Problem] = []
    faulty = False
    for file in files:
        try:
            plan, circuit = load_circuit(file, track_styles())
        except InputError as error:
            unusable += error.problems
            continue
        found = faults(plan, circuit)
        faulty |= bool(found)
        for fault in found:
            typer.echo(fault)
        verdict = counted(len(found), "fault") if found else "No faults"
        typer.echo(f"{summary(plan, circuit)}. {verdict}.")
    if unusable:
        raise InputError(unusable)
    raise typer.Exit(int(faulty))
