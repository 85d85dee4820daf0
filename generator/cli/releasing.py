"""The command that records a version of a game."""

from pathlib import Path
from typing import Annotated

import typer

from generator.cli.options import ContentOption, GameArgument
from generator.model.problems import input_error
from generator.model.words import counted


def release(
    game: GameArgument,
    version: Annotated[str, typer.Argument(metavar="VERSION", help="Its name, such as 0.3.")],
    content: ContentOption = None,
) -> None:
    """Record your game as it stands, so that you can later print only what has changed.

    \b
    Examples:
      pitboard release harbour 0.3 --content mine
    """
    from generator.jobs.content import find_game, load_game
    from generator.jobs.versions import record_of
    from generator.versions import releasing

    if content is None:
        raise input_error("only a game or variant of your own has versions", "give its folder with --content")
    loaded = load_game(game, content)
    record = record_of(loaded)
    path = releasing.release(loaded, record, version, find_game(Path(loaded.folder), loaded.id)[1])
    designs = counted(sum(len(part.pieces) for part in record.parts.values()), "design")
    typer.echo(f"Wrote {path}: {designs} and {counted(len(record.rules), 'rule')}.")
    typer.echo(
        f"After your next changes, run: pitboard print {loaded.id} --content {content} --since {version}"
    )
