"""A season's file: scored against its game, and written out for the club."""

from __future__ import annotations

from pathlib import Path

from generator.games.registry import GAMES
from generator.jobs.content import published_at
from generator.jobs.racing_games import load_racing_game
from generator.loading.documents import document
from generator.loading.game_files import SPREADSHEETS
from generator.model.names import slug
from generator.model.problems import InputError, Origin, Problem, input_error
from generator.output import Output
from generator.printing.options import Paper
from generator.racing.loading.game import SEASONS
from generator.racing.seasons.files import read_season
from generator.racing.seasons.reading import check_is_season
from generator.racing.seasons.standings import Standings


def load_season(file: Path, content: Path | None, site_url: str | None = None) -> Standings:
    """One that lies in a content folder is scored by that content, unless other is given."""
    if file.suffix.lower() in SPREADSHEETS:
        fix = f"give a .yaml file with 'title:', 'game:' and 'results: {file.name}'"
        raise input_error("this is a spreadsheet, not a season", fix, Origin(str(file)))
    top = check_is_season(document(file))
    if not top.text("game"):
        fix = "add " + " or ".join(f"'game: {game_id}'" for game_id in GAMES)
        raise input_error("'game' is missing", fix, top.origin)
    folder = file.absolute().parent
    if content is None and folder.name == SEASONS and (folder.parent / "game.yaml").is_file():
        content = folder.parent.parent
    try:
        game = load_racing_game(top.text("game"), content)
    except InputError as error:
        line = (top.get("game") or top).origin
        problems = (
            each if each.origin.file else Problem(line, each.cause, each.fix) for each in error.problems
        )
        raise InputError(problems) from None
    return read_season(published_at(game, site_url), top)


def write_season(standings: Standings, name: str, out: Path, paper: Paper, low_ink: bool) -> list[Path]:
    from generator.drawing.pdf import to_pdf
    from generator.racing.seasons.reports import as_csv
    from generator.racing.seasons.wall_sheet import wall_sheet
    from generator.racing.seasons.web_pages import standing_alone

    name = slug(name) or "season"
    files = {
        f"{name}.pdf": to_pdf(wall_sheet(standings, paper, low_ink), standings.season.title),
        f"{name}-standings.csv": as_csv(standings),  # the results may well be in `name`.csv
        f"{name}.html": standing_alone(standings).encode(),
    }
    with Output(out) as output:
        folder = output.folder("", whole=False)
        for file, data in files.items():
            (folder / file).write_bytes(data)
    return [output.newest(file) for file in files]
