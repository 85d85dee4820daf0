"""The commands for making content of one's own."""

from pathlib import Path
from typing import Annotated

import typer

from generator.cli.options import OutOption
from generator.model.languages import language_problems
from generator.model.problems import input_error


def init(
    folder: Annotated[
        Path | None, typer.Argument(metavar="[DIR]", help="A new or empty folder. [default: mine]")
    ] = None,
    variant: Annotated[
        str | None, typer.Option(metavar="GAME", help="Start one small file that changes this game.")
    ] = None,
    game: Annotated[
        str | None, typer.Option(metavar="NAME", help="Start a game of your own, with this title.")
    ] = None,
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help="Add labels/CODE.yaml, the fixed words to translate.")
    ] = None,
    github_pages: Annotated[
        bool, typer.Option("--github-pages", help="Add a workflow that publishes the site on every push.")
    ] = False,
) -> None:
    """Start content of your own: a variant, a game, or with no flag a full copy of all content and layouts.

    \b
    Examples:
      pitboard init mine --variant thunder-alley
      pitboard init mine --game "Harbour Rush"
      pitboard init my-copy
      pitboard init my-copy --language de
      pitboard init mine --github-pages
      pitboard build --content mine
    """
    import shlex

    from generator.jobs import init
    from generator.jobs.game_folders import game_folders

    folder = folder or Path("mine")
    if variant is not None and game is not None:
        raise input_error("--variant and --game start different things", "run init once for each")
    for cause, fix in language_problems(language) if language is not None else ():
        raise input_error(f"--language: {cause}", fix)
    done = []
    if game is not None:
        done.append(f"Started the game. Edit {init.start_game(folder, game)} and the files beside it")
    elif variant is not None:
        done.append(f"Started the variant. Edit {init.start_variant(folder, variant)}")
    elif not ((language or github_pages) and game_folders(folder, [])):
        init.start_copy(folder)
        done.append(f"Copied the content to {folder}. Edit it")
    if language:
        done.append(
            f"Translate {init.start_translation(folder, language)}, put 'language: {language}' in game.yaml"
        )
    typed = shlex.quote(folder.as_posix())
    if github_pages:
        from generator.jobs.publishing import add_workflow

        typer.echo(
            f"Wrote {add_workflow(folder)}. Push {typed} to GitHub as a repository of its own, and in its "
            "Settings > Pages set the source to GitHub Actions."
        )
    if done:
        typer.echo(".\n".join(done) + ", then run:")
        typer.echo(f"  pitboard build --content {typed}")
    if not github_pages:
        typer.echo(f"To publish its site on GitHub Pages: pitboard init {typed} --github-pages")


def schema(out: OutOption = Path("build")) -> None:
    """Write JSON Schemas, with which editors complete content, circuit and scenario files.

    \b
    Examples:
      pitboard schema
      pitboard schema --out my-races
    """
    from generator.jobs.init import write_schemas
    from generator.output import Output

    with Output(out) as output:
        write_schemas(output.folder("schemas"))
    typer.echo(f"Wrote the schemas to {out / 'schemas'}")
