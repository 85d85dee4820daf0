"""A season's document, read against its game. This runs in the browser too."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Protocol

from generator.loading.known_ids import KnownIds, MisreadError
from generator.loading.nodes import Items, Node, Pairs, Plain, Scalar, describe, quote, refuse_newer
from generator.loading.records import BAD, Reader, node_text
from generator.loading.scalars import MAX_TEXT
from generator.model.names import fold, nearest
from generator.model.problems import InputError, Origin, Problem, input_error
from generator.model.words import counted
from generator.racing.engine.referee import IllegalError, UnusableError
from generator.racing.seasons.model import FORMAT, MOST_RACES, SeasonFile, SeasonRace

if TYPE_CHECKING:
    from generator.loading.spec import Spec
    from generator.racing.engine.referee import AnyReferee
    from generator.racing.engine.scoring import Scorer
    from generator.racing.engine.trace import State
    from generator.racing.model.scenario import Scenario


class NamedFiles(Protocol):
    """The files that a season names. Each method raises InputError."""

    def circuit_name(self, file: str, origin: Origin) -> str: ...

    def saved_race(self, file: str, origin: Origin) -> tuple[Scenario, AnyReferee, str]:
        """With its referee, and the name of its circuit."""

    def results(self, season: SeasonFile, origin: Origin) -> list[Node]:
        """The races of its spreadsheet, as if they had been typed under `races`."""


def check_is_season(top: Node) -> Pairs:
    if not isinstance(top, Pairs):
        fix = "it needs 'title:', 'game:' and 'races:'"
        raise input_error(f"expected a season, found {describe(top)}", fix, top.origin)
    if top.get("cars") or top.get("sections"):
        what = "a saved race" if top.get("cars") else "a circuit"
        raise input_error(f"this is {what}, not a season", "name it in a season's 'races'", top.origin)
    refuse_newer(top, "season", FORMAT)
    return top


def check_is_saved_race(top: Node, file: str, game: str, origin: Origin) -> Pairs:
    if not isinstance(top, Pairs) or not top.get("cars"):
        raise input_error(f"{quote(file)} is no saved race", "save one at the desk", origin)
    if top.text("game") and fold(top.text("game")) != fold(game):
        raise input_error(f"{quote(file)} is a race of {quote(top.text('game'))}", "", origin)
    return top


class SeasonReader(Reader):
    def __init__(self, scorer: Scorer[Any], spec: Spec, circuits: dict[str, str], files: NamedFiles) -> None:
        """`spec` is that of `SeasonFile`, and `circuits` has the game's names for them, by id."""
        super().__init__(_known_ids(scorer, circuits))
        self._scorer, self._spec, self._circuits, self._files = scorer, spec, circuits, files
        self._race_spec = spec.fields["races"].spec.parts[0]
        self._placed: dict[str, Origin] = {}  # in the race that is being read

    def season(self, document: Node) -> SeasonFile:
        """With every race's result in `order` and `led`, whichever file it came from."""
        top = check_is_season(document)
        listed = top.get("races")
        _check_length(listed.items if isinstance(listed, Items) else [])
        season = self.read(self._spec, top)
        if season is BAD:
            raise InputError(self.problems)
        if season.per_turn_led is not None and not self._scorer.counts_turns_led:
            origin = (top.get("perturnled") or top).origin
            self.report(origin, f"{self._scorer.game.title} has no turns led", "remove 'per-turn-led'")
        races = season.races
        if season.results:
            nodes = self._files.results(season, (top.get("results") or top).origin)
            _check_length([*nodes, *races])
            races = (*[self.read(self._race_spec, node) for node in nodes], *races)
        if self.problems:
            raise InputError(self.problems)
        return replace(season, format=FORMAT, results="", sheet="", encoding="", races=races)  # type: ignore[no-any-return]

    def read(self, spec: Spec, node: Node, key: str = "") -> Any:
        if spec.kind == "record" and spec.record is SeasonRace:
            return self._race(spec, node)
        value = super().read(spec, node, key)
        if key == "order" and spec.ref and value is not BAD:
            if value in self._placed:
                first = self._placed[value]
                fix = "remove one" if first == node.origin else f"the first is at {first}"
                return self.report(node.origin, f"{value} is placed twice", fix)
            self._placed[value] = node.origin
        return value

    def _words(self, spec: Spec, node: Node) -> list[Node]:
        """A driver's name may hold a comma, and one that is misspelt is still one name, as a cell is."""
        if not isinstance(node, Scalar) or not spec.ref:
            return super()._words(spec, node)
        kind = spec.ref.kind
        if isinstance(node, Plain) or self.scope.knows(kind, node.text):
            return [node]
        if kind != "car" or len(node.text) > MAX_TEXT:
            return super()._words(spec, node)
        found: list[Node] = []
        for piece in node.text.split(","):
            name = Scalar(node.origin, piece.strip(), True)
            words = super()._words(spec, name)
            is_a_name = len(words) > 1 and not any(self._is_like_a_car(node_text(word)) for word in words)
            found += [name] if is_a_name else words
        return found

    def _is_like_a_car(self, word: str) -> bool:
        return self.scope.knows("car", word) or any(letter.isdecimal() for letter in word)

    def _race(self, spec: Spec, node: Node) -> Any:
        self._placed = {}
        before = len(self.problems)
        try:
            node, circuit_name = self._without_circuit_file(node)
            race = super().read(spec, node, "races")
            if race is BAD:
                return BAD
            race = replace(race, name=race.name or circuit_name)
            if race.saved:
                race = self._replayed(race)
            elif race.order and self._scorer.counts_turns_led and not race.led.get(race.order[0]):
                race = replace(race, led={**race.led, race.order[0]: 1})
        except InputError as error:
            self.problems += error.problems
            return BAD
        for origin, cause, fix in self._faults(race, node):
            self.report(origin, cause, fix)
        return race if len(self.problems) == before else BAD

    def _without_circuit_file(self, node: Node) -> tuple[Node, str]:
        """A circuit file gives the race only its name."""
        given = node.get("circuit") if isinstance(node, Pairs) else None
        if not isinstance(node, Pairs) or not isinstance(given, Scalar):
            return node, ""
        if not given.text.lower().endswith((".yaml", ".yml")):
            return node, ""
        rest = [pair for pair in node.pairs if pair[1] is not given]
        return Pairs(node.origin, rest, node.braced), self._files.circuit_name(given.text, given.origin)

    def _reference(self, spec: Spec, name: str) -> str | None:
        try:
            return super()._reference(spec, name)
        except MisreadError as error:
            if spec.ref and spec.ref.kind == "circuit" and not error.fix.startswith("did"):
                fix = f"{error.fix}; for any other track, give the race a 'name' and no circuit"
                raise MisreadError(error.cause, fix) from None
            if spec.ref and spec.ref.kind == "car" and not self.scope.knows("car", name):
                return self._unknown_car(name, error.cause)
            raise

    def _unknown_car(self, name: str, cause: str) -> str:
        """07 is car 7. Any other name is an error, which says what it might have been."""
        digits = fold(name)
        if digits.isdecimal() and self.scope.knows("car", number := digits.lstrip("0") or "0"):
            return self.scope.resolve("car", number)
        cars = list(self._scorer.game.roster.values())
        names = {each.lower(): each for car in cars for each in (car.id, car.driver.name) if each}
        if meant := nearest(name, names, 0.6):
            raise MisreadError(cause, f"did you mean '{names[meant]}'?")
        fix = f"give its id, such as {cars[0].id}"
        if any(car.aliases for car in cars):
            raise MisreadError(cause, f"{fix}, or a number or name from the variant's 'drivers'")
        raise MisreadError(cause, f"{fix}; drivers' names and numbers need their variant, as --content")

    def _replayed(self, race: SeasonRace) -> SeasonRace:
        scenario, referee, circuit_name = self._files.saved_race(race.saved, race.origin)
        circuit = scenario.circuit or self._scorer.game.practice_circuit
        if race.circuit and race.circuit != circuit:
            cause = f"{race.saved} was raced at {circuit_name}"
            raise input_error(cause, "remove 'circuit'", race.origin)
        state = _last_state(scenario, referee)
        if referee.decide(state, None, traced=False):
            cause = f"the saved race {quote(race.saved)} is unfinished"
            raise input_error(cause, "play it to its end at the desk, or give its 'order'", race.origin)
        try:
            found = finished_race(self._scorer, scenario, referee, state)
        except MisreadError as error:
            raise input_error(f"{race.saved}: {error.cause}", error.fix, race.origin) from None
        is_ours = self._circuits.get(circuit) == circuit_name
        return replace(
            race,
            name=race.name or ("" if is_ours else circuit_name),
            circuit=circuit if is_ours else None,
            order=found.order,
            led=found.led,
            saved="",
            absent=race.absent or found.absent,
            stand_ins=race.stand_ins or found.stand_ins,
            replay=scenario if is_ours else None,
        )

    def _faults(self, race: SeasonRace, node: Node) -> Iterator[tuple[Origin, str, str]]:
        def at(key: str) -> Origin:
            return ((node.get(key) if isinstance(node, Pairs) else None) or node).origin

        game = self._scorer.game
        sizes: dict[str, int] = {}
        for car in race.order:
            sizes[game.roster[car].seat] = sizes.get(game.roster[car].seat, 0) + 1
        most = max(sizes.values(), default=0)
        for team in [team for team in sizes if sizes[team] < most]:
            fullest = next(other for other in sizes if sizes[other] == most)
            cause = f"{team} has {counted(sizes[team], 'car')} in this race, and {fullest} has {most}"
            yield at("order"), cause, "list every car, those that retired too"
        if len(race.order) > self._scorer.most_cars:
            cause = f"there are points for {self._scorer.most_cars} places, and {len(race.order)} cars"
            yield at("order"), cause, "give a variant more 'points'"
        if race.led and not self._scorer.counts_turns_led:
            yield at("led"), f"{game.title} has no turns led", "remove them"
        for car in [car for car in race.led if car not in race.order]:
            yield at("led"), f"{car} led, but is not in the order", "place it, or remove it from 'led'"
        for team in [team for team in race.absent if team in sizes]:
            yield at("absent"), f"{team} is absent, but is in the order", "list it under 'stand-ins' instead"
        for team in [team for team in race.stand_ins if team not in sizes]:
            yield at("standins"), f"{team} has a stand-in, but is not in the order", "list it under 'absent'"
        for key, teams in (("absent", race.absent), ("standins", race.stand_ins)):
            for team in sorted({team for team in teams if teams.count(team) > 1}):
                yield at(key), f"{team} is listed twice", "remove one"


def finished_race(scorer: Scorer[Any], scenario: Scenario, referee: AnyReferee, state: State) -> SeasonRace:
    """A race that the referee has seen to its end. Raises MisreadError for a car that is not the game's."""
    known, season = _known_ids(scorer, {}), getattr(scenario, "season", None)
    order = tuple([known.resolve("car", car) for car in referee.standings(state)])
    if len(set(order)) < len(order):
        raise MisreadError("two of its cars are the same car of the season", "rename one")
    return SeasonRace(
        circuit=scenario.circuit or scorer.game.practice_circuit,
        order=order,
        led={known.resolve("car", car): turns for car, turns in scorer.turns_led(state).items()},
        absent=tuple([known.resolve("team", team) for team in season.absent]) if season else (),
        stand_ins=tuple([known.resolve("team", team) for team in season.stand_ins]) if season else (),
    )


def _last_state(scenario: Scenario, referee: AnyReferee) -> State:
    """Its expectations play no part: they may have been written with other points."""
    origin = scenario.origin
    try:
        state = referee.start(scenario)
        for step in scenario.steps:
            origin = step.origin
            if not step.illegal:
                state, _ = referee.play(state, step, traced=False)
    except IllegalError as refusal:
        raise input_error(f"this step is illegal: {refusal.text} [{refusal.rule}]", "", origin) from None
    except UnusableError as error:
        raise input_error(error.text, error.fix, error.origin if error.origin.file else origin) from None
    return state


def _known_ids(scorer: Scorer[Any], circuits: dict[str, str]) -> KnownIds:
    game, known = scorer.game, KnownIds()
    known.add("game", game.id, [game.title])
    known.declare("circuit")
    for circuit, name in circuits.items():
        known.add("circuit", circuit, [name])
    for seat in game.seats:
        known.add("team", seat.id, [seat.name])
    for car in game.roster.values():
        known.add("car", car.id, car.aliases)
    if not game.has_teams:  # a livery is its car, and the number printed on that is its own
        for seat in game.seats:
            number = str(game.roster[seat.id].number)
            known.add("car", seat.id, [seat.name, *([] if known.knows("car", number) else [number])])
            known.add("team", seat.id, game.roster[seat.id].aliases)
    return known


def _check_length(races: list[Any]) -> None:
    if len(races) > MOST_RACES:
        raise InputError([Problem(races[MOST_RACES].origin, f"more races than the limit of {MOST_RACES}")])
