"""A season's file and those that it names, on disk."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from generator import shipped
from generator.gathering import gathered
from generator.loading.documents import document
from generator.loading.nodes import Node, Pairs, quote
from generator.loading.paths import find_file
from generator.loading.sheets.source import Spreadsheet
from generator.loading.type_specs import spec_of
from generator.model.names import fold, slug
from generator.model.problems import InputError, Origin, Problem, input_error
from generator.model.words import listed
from generator.notes import note, tell
from generator.racing.engine.referee import AnyReferee
from generator.racing.game import RacingGame
from generator.racing.loading.circuits import load_circuit
from generator.racing.loading.game import read_scenario
from generator.racing.model.scenario import Scenario
from generator.racing.seasons.model import SeasonFile
from generator.racing.seasons.reading import SeasonReader, check_is_saved_race
from generator.racing.seasons.standings import Standings


def circuit_names(game: RacingGame) -> dict[str, str]:
    return {circuit.id: circuit.name for circuit in game.circuits.values()}


def read_season(game: RacingGame, top: Node, within: Path | None = None) -> Standings:
    """No file that it names may lie outside `within`."""
    if game.kind.scorer is None:
        raise input_error(f"{game.title} has no rules for a season", origin=top.origin)
    scorer, circuits = game.kind.scorer(game), circuit_names(game)
    reader = SeasonReader(scorer, spec_of(SeasonFile), circuits, _OnDisk(game, within))
    standings = Standings(scorer, reader.season(top), circuits)
    tell([*reader.notes, *_unlisted(standings)])
    return standings


def season_documents(game: RacingGame) -> dict[str, Node]:
    """Those in the game's `seasons` folder, by id. The saved races and circuits beside them are not."""
    found: dict[str, Node] = {}
    for path in map(Path, game.season_files):
        top, name = document(path), slug(path.stem) or "season"
        if isinstance(top, Pairs) and (top.get("cars") or top.get("sections")):
            continue
        if name in found:
            cause = f"its page would have the address of that of {found[name].origin.file}"
            raise input_error(cause, "rename one of the files", Origin(str(path)))
        found[name] = top
    return found


def seasons_of(game: RacingGame) -> tuple[dict[str, Standings], list[Problem]]:
    """By id. A fault is raised, unless it is in the shipped example, which an edited card can undo."""
    problems: list[Problem] = []
    found = {}
    for name, top in season_documents(game).items():
        with gathered(problems):
            found[name] = read_season(game, top, Path(game.folder))
    if problems and Path(game.folder) != shipped.CONTENT:
        raise InputError(problems)
    return found, problems


def _unlisted(standings: Standings) -> Iterator[Problem]:
    """A team that is left out scores nothing, where one that is absent may score a good deal."""
    last: dict[str, int] = {}
    for each, score in zip(standings.run, standings.scores, strict=True):
        if standings.game.has_teams and (gone := [team for team in last if team not in score.teams]):
            cause = f"no points for {listed(gone)}, neither in this race nor absent from it"
            yield Problem(each.race.origin, cause, f"if that is wrong, mark {listed(gone)} as absent")
        last = score.teams


class _OnDisk:
    def __init__(self, game: RacingGame, within: Path | None) -> None:
        self._game, self._within = game, within
        self._saved: dict[Path, Origin] = {}

    def circuit_name(self, file: str, origin: Origin) -> str:
        path = find_file(file, origin, self._within)
        return load_circuit(path, {self._game.id: self._game.kind.track})[0].name

    def saved_race(self, file: str, origin: Origin) -> tuple[Scenario, AnyReferee, str]:
        path = find_file(file, origin, self._within)
        if (first := self._saved.setdefault(path.resolve(), origin)) != origin:
            note(f"{quote(file)} is counted a second time", f"the first is at {first}", origin)
        top = check_is_saved_race(document(path), file, self._game.id, origin)
        game, scenario = read_scenario(self._game, top, self._within)
        circuit = game.circuit_of(scenario)
        return scenario, game.kind.referee(game, circuit, scenario.options), circuit.name

    def results(self, season: SeasonFile, origin: Origin) -> list[Node]:
        from generator.racing.seasons.results_sheet import races_in

        path = find_file(season.results, origin, self._within)
        teams = {
            fold(name): car.seat for car in self._game.roster.values() for name in (*car.aliases, car.id)
        }
        if not self._game.has_teams:
            teams = {str(car.number): car.seat for car in self._game.roster.values()} | teams
            teams |= {fold(seat.name): seat.id for seat in self._game.seats}
        return races_in(Spreadsheet(path, season.sheet, season.encoding or None, flags=False), teams)
