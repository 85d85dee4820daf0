"""Answers the season keeper's page, in its worker. The page holds each season, as a file's plain data."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from generator.loading.nodes import node_of, quote
from generator.model.names import fold
from generator.model.problems import InputError, Origin, input_error
from generator.model.to_yaml import to_plain
from generator.racing.desk.serialise import thaw
from generator.racing.seasons.page import SeasonPage, tag
from generator.racing.seasons.reading import SeasonReader, check_is_saved_race, check_is_season
from generator.racing.seasons.standings import Standings

if TYPE_CHECKING:
    from generator.loading.nodes import Node
    from generator.racing.desk.fields import Json
    from generator.racing.engine.referee import AnyReferee
    from generator.racing.model.scenario import Scenario
    from generator.racing.seasons.model import SeasonFile


class NeedError(Exception):
    """The page must fetch something, and ask again: a `file`, a `circuit`, or another `game`."""

    def __init__(self, kind: str, name: str) -> None:
        super().__init__(kind)
        self.need = {kind: name}


class Keeper:
    """One game's. A request names a public method."""

    def __init__(self, frozen: Json, progress: object = None) -> None:
        self._frozen, self._game = frozen, thaw(frozen["game"])
        self._scorer, self._spec = thaw(frozen["scorer"])(self._game), thaw(frozen["season"])
        self._files = _Chosen(self._game, frozen)
        self._last: tuple[Json, Standings] | None = None  # a long season takes a while to read

    def answer(self, method: str, arguments: Json) -> Json:
        try:
            return dict(getattr(self, method)(**arguments))
        except NeedError as error:
            return {"needs": error.need}
        except InputError as error:
            return {"problem": "\n".join([str(problem) for problem in error.problems[:5]])}

    def add_circuit(self, frozen: Json) -> Json:
        circuit = thaw(frozen)
        self._game.circuits[circuit.id] = circuit
        return {}

    def open(self, files: dict[str, str]) -> Json:
        """A season among some files that were chosen together, with all its results written in."""
        self._files.texts = files
        tops = [
            self._files.document(name) for name in files if name.lower().endswith(_YAML) or len(files) == 1
        ]
        seasons = [top for top in tops if _is_season(top)]
        if len(seasons) > 1 or not tops:
            raise input_error("choose one season's file, with any saved races that it names")
        top = check_is_season((seasons or tops)[0])
        for game, title in self._frozen["games"].items():
            if game != self._game.id and fold(top.text("game")) in (fold(game), fold(title)):
                raise NeedError("game", game)
        return {"season": self._read(top)[0]}

    def view(self, season: Json) -> Json:
        whole, standings = self._scored(season)
        coming, order = standings.next_round, standings.run[-1].race.order if standings.run else ()
        raced = len({self._game.roster[car].seat for car in order})
        return {
            "season": whole,
            "html": self._page(standings).html(tag("div.keeper-tools"), whole=False),
            # What the desk needs to start the next race.
            "next": {
                "season": to_plain(standings.so_far()),
                "circuit": coming.race.circuit if coming else None,
                "teams": [team for score in standings.scores[-1:] for team in score.teams],
                "raced": raced,
                "cars": len(order) // max(1, raced) if self._game.has_teams else None,
            },
        }

    def result(self, season: Json, number: int) -> Json:
        standings = self._scored(season)[1]
        return {"html": self._page(standings).result(standings.rounds[number - 1]).text}

    def file(self, season: Json) -> Json:
        return {"yaml": self._scored(season)[1].as_yaml()}

    def _page(self, standings: Standings) -> SeasonPage:
        return SeasonPage(standings, self._frozen["words"], self._frozen["rules"])

    def _scored(self, season: Json) -> tuple[Json, Standings]:
        return self._last if self._last and self._last[0] == season else self._read(node_of(season))

    def _read(self, top: Node) -> tuple[Json, Standings]:
        """The season as one file's plain data, and its tables."""
        circuits = self._frozen["circuits"]
        season = SeasonReader(self._scorer, self._spec, circuits, self._files).season(top)
        standings = Standings(self._scorer, season, circuits)
        self._last = to_plain(standings.whole_file()), standings
        return self._last


_YAML = (".yaml", ".yml", ".txt")  # some phones add the last


def _is_season(top: Node) -> bool:
    try:
        check_is_season(top)
    except InputError:
        return False
    return True


class _Chosen:
    """The files that were chosen on the phone. What reads them is imported only when they are."""

    def __init__(self, game: Any, frozen: Json) -> None:
        self._game, self._frozen = game, frozen
        self.texts: dict[str, str] = {}
        self._read: dict[tuple[str, str], Node] = {}

    def document(self, file: str) -> Node:
        from generator.loading.yaml_text import document_in

        name = file.replace("\\", "/").rpartition("/")[2]
        chosen = [each for each in self.texts if each.lower() in (name.lower(), f"{name.lower()}.txt")]
        if not chosen:
            raise NeedError("file", name)
        key = chosen[0], self.texts[chosen[0]]
        if key not in self._read:
            self._read[key] = document_in(*key)
        return self._read[key]

    def circuit_name(self, file: str, origin: Origin) -> str:
        top: Any = self.document(file)
        if not hasattr(top, "pairs") or not top.text("name"):
            raise input_error(f"{quote(file)} is no circuit", "", origin)
        return str(top.text("name"))

    def saved_race(self, file: str, origin: Origin) -> tuple[Scenario, AnyReferee, str]:
        from generator.racing.desk.links import LinkReader

        game = self._game
        top = check_is_saved_race(self.document(file), file, game.id, origin)
        typed = top.text("circuit") or game.practice_circuit
        if typed.lower().endswith(_YAML):
            raise input_error(f"{quote(file)} is on a circuit that this site lacks", _AS_ONE_FILE, origin)
        for known, name in self._frozen["circuits"].items():
            if fold(typed) in (fold(known), fold(name)) and known not in game.circuits:
                raise NeedError("circuit", known)
        scenario = LinkReader(game, self._frozen).scenario_in(top)
        circuit = game.circuit_of(scenario)
        return scenario, thaw(self._frozen["referee"])(game, circuit, scenario.options), circuit.name

    def results(self, season: SeasonFile, origin: Origin) -> list[Node]:
        raise input_error(
            "its results are in a spreadsheet, which this page cannot read", _AS_ONE_FILE, origin
        )


_AS_ONE_FILE = "the season's web page has a button that saves it as one file, which opens here"
