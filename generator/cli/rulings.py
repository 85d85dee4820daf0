"""The commands that run the resolver."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from generator.cli.options import ContentOption, GameArgument, JsonOption
from generator.model.problems import Origin, input_error

MAX_RACES = 1_000_000


def check(
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="[FILE]...", help="Scenario files, or folders of them.")
    ] = None,
    content: ContentOption = None,
) -> None:
    """Check scenarios against the rules; with no file, all content and scenarios.

    Exits 0 when all hold, 1 when one fails, and 2 when a file cannot be used.

    \b
    Examples:
      pitboard check
      pitboard check last-night.yaml
      pitboard check --content my-variant
    """
    from generator.jobs.checking import ContentReport, check_content, rehearse
    from generator.jobs.content import load_content

    if files:
        from generator.jobs.scenario_files import check_files

        report = check_files(files, content)
    else:
        report = check_content(load_content(content), copies_too=True)
    for line in report.lines():
        typer.echo(line, err=True)
    if isinstance(report, ContentReport):
        rehearse(report.content)
    typer.echo(report.summary())
    raise typer.Exit(report.exit_code)


def explain(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A scenario file, or an example's id.")],
    scenario: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only this one of the file: its id, title or number.")
    ] = None,
    car: Annotated[
        str | None, typer.Option("--car", metavar="CAR", help="After the last step, where can this car go?")
    ] = None,
    card: Annotated[str | None, typer.Option("--card", metavar="CARD", help="With this Race card.")] = None,
    speed: Annotated[int | None, typer.Option(metavar="MPH", help="At this speed.")] = None,
    json_: JsonOption = False,
    content: ContentOption = None,
) -> None:
    """Show a scenario step by step, with the board and the rules applied.

    \b
    Examples:
      pitboard explain last-night.yaml
      pitboard explain last-night.yaml --car red-1 --card "Top Gear"
      pitboard explain hairpin.yaml --car red --speed 120 --json
    """
    from generator.jobs import explaining
    from generator.racing.checking import report_on

    if car is None and (card or speed is not None):
        raise input_error("--card and --speed ask where a car can go", "name it with --car")
    query = explaining.Query(car, card, speed) if car else None
    found = explaining.explain(file, content, scenario, query)
    if json_:
        typer.echo(json.dumps({"scenarios": [explaining.as_json(each) for each in found]}, indent=1))
    else:
        typer.echo("\n\n".join("\n".join(explaining.as_text(each)) for each in found))
    raise typer.Exit(report_on(each.verdict for each in found).exit_code)


def simulate(
    game: GameArgument,
    races: Annotated[int, typer.Option(min=1, max=MAX_RACES, metavar="N", help="How many races.")] = 100,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed gives the same races.")] = 1,
    circuit: Annotated[
        str | None, typer.Option(metavar="ID|FILE", help="By default, the game's practice circuit.")
    ] = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="By default, the game's usual number.")
    ] = None,
    rivals: Annotated[
        int | None,
        typer.Option(min=0, metavar="N", help="Seats that the rival rules drive; 3 for one player."),
    ] = None,
    level: Annotated[
        Literal["easy", "normal", "hard"],
        typer.Option(case_sensitive=False, help="How well the rivals race."),
    ] = "normal",
    cars_per_team: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="In a game of teams; by default, as its rules say.")
    ] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A rule option; may be repeated.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE.yaml", help="Save one race as a scenario that replays.")
    ] = None,
    save_race: Annotated[int, typer.Option(min=1, metavar="N", help="Which race --save keeps.")] = 1,
    cores: Annotated[int | None, typer.Option(min=1, max=61, metavar="N", help="By default, all.")] = None,
    json_: JsonOption = False,
    content: ContentOption = None,
) -> None:
    """Have bots drive whole races, and report the figures.

    \b
    Examples:
      pitboard simulate thunder-alley --races 200 --seed 7 --players 4
      pitboard simulate world-supercars --circuit mine.yaml --option weather --json
      pitboard simulate world-supercars --players 1 --rivals 3 --level hard
      pitboard simulate thunder-alley --races 1 --save race.yaml
    """
    from generator.jobs.racing_games import load_racing_game
    from generator.jobs.simulating import prepare, save_as_scenario
    from generator.racing.loading.setups import read_setup
    from generator.racing.simulation.statistics import as_text, summarise

    if save and save.suffix.lower() not in (".yaml", ".yml"):
        raise input_error(
            "a scenario file is YAML", "give --save a name that ends in .yaml", Origin(str(save))
        )
    if save_race > races:
        raise input_error(f"--save-race {save_race} is past the last race", f"use 1 to {races}")
    loaded, setup = read_setup(
        load_racing_game(game, content),
        circuit=circuit,
        players=players,
        options=option or (),
        rivals=rivals,
        level=level,
    )
    series = prepare(loaded, seed, setup, cars_per_team)
    if save:
        save_as_scenario(series, save_race, save, circuit)
    summary = summarise(series, series.races(races, cores))
    typer.echo(json.dumps(summary, indent=1) if json_ else "\n".join(as_text(summary)))
