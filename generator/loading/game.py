"""One game's folder."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path

from generator import shipped
from generator.games import kind_named
from generator.loading.changes import compared
from generator.loading.definition import read_definition
from generator.loading.examples import with_examples
from generator.loading.game_files import documents_in, gathered, joined, yaml_files
from generator.loading.label_files import with_fixed_words
from generator.loading.merging import name_of
from generator.loading.nodes import Node
from generator.loading.original import Original
from generator.loading.pictures import check_pictures
from generator.loading.releases import as_written, was_released
from generator.loading.type_specs import spec_of
from generator.model.game import Game
from generator.model.names import slug
from generator.model.problems import InputError, Problem, input_error
from generator.notes import tell
from generator.racing.loading.circuits import load_circuit
from generator.racing.loading.scenarios import ScenarioReader, scenario_id
from generator.racing.model.circuit import Circuit
from generator.racing.model.circuit_file import CircuitFile
from generator.racing.model.scenario import Scenario


@dataclass(frozen=True)
class LoadedGame:
    game: Game
    scenarios: ScenarioReader  # reads further scenarios for it


def read_game(game_id: str, folder: Path) -> LoadedGame:
    kind = kind_named(game_id)
    spec, home = spec_of(kind.content), shipped.CONTENT / game_id
    original = Original(game_id) if home.is_dir() and folder != home else None
    problems: list[Problem] = []
    own = joined(spec, folder, problems)
    if original and not problems and not any(map(own.get, ("extends", "practicecircuit", "chapters"))):
        fix = f"add 'extends: {game_id}' to make it a variant of the shipped one"
        raise input_error("this is not a whole game", fix, own.origin)
    unreadable = bool(problems)
    extended = original if own.text("extends") else None
    node = extended.extended(own, problems) if extended else own
    if original and not extended:
        node = original.brought_up_to_date(own)
    plans, circuits, names = _circuits(game_id, [home, folder] if extended else [folder], problems)
    if unreadable:
        raise InputError(problems)  # what a broken file defines would be reported as missing everywhere
    nodes = documents_in(folder / "scenarios", problems)
    if extended:
        replaced = set(map(scenario_id, nodes))
        nodes = [each for each in extended.scenarios if scenario_id(each) not in replaced] + nodes

    inherited = original.texts_beyond(own) if original else set()
    read = read_definition(
        spec, node, {"circuit": names}, lambda text: original.game if original and text in inherited else None
    )
    tell(read.notes)
    problems += read.problems
    reader = ScenarioReader(
        spec_of(kind.scenario), read.scope, circuits, name_of(node, "practicecircuit"), tell
    )
    scenarios, unread = _scenarios(game_id, reader, nodes, problems)
    if problems:
        if not extended:
            problems += [problem for _, found in unread for problem in found]
        at = (own.get("extends") or own).origin
        raise InputError(original.blamed(problem, at) if original else problem for problem in problems)
    game = replace(read.game, id=game_id, plans=plans, circuits=circuits, scenarios=scenarios)
    check_pictures(game, folder.parent)
    game = with_fixed_words(game, folder.parent)
    if original:
        game = _with_inherited(compared(game, original.game), original, nodes)
    return LoadedGame(with_examples(_with_unread(game, unread), map(scenario_id, nodes)), reader)


def _with_inherited(game: Game, original: Original, nodes: list[Node]) -> Game:
    """Tells the examples that came with Pitboard from those that the user wrote or edited."""
    inherited = [scenario_id(node) for node in nodes if original.ships(node)]
    released = [scenario_id(node) for node in nodes if was_released(as_written(node))]
    outdated = tuple(name for name in released if name not in inherited)
    return replace(game, inherited=(*inherited, *outdated), outdated=outdated)


def _with_unread(game: Game, unread: list[tuple[Node, list[Problem]]]) -> Game:
    set_aside: list[Problem] = []
    left_out = []
    for node, found in unread:
        if scenario_id(node) in game.inherited:
            left_out.append(Problem(found[0].origin, name_of(node, "title"), found[0].cause))
        else:
            set_aside += found
    return replace(game, set_aside=tuple(set_aside), left_out=tuple(left_out))


def _circuits(
    game_id: str, folders: list[Path], problems: list[Problem]
) -> tuple[dict[str, CircuitFile], dict[str, Circuit], dict[str, str]]:
    """And their names, by id. A later folder's circuit takes the place of an earlier one's."""
    plans: dict[str, CircuitFile] = {}
    circuits, names = {}, {}
    for folder in folders:
        here: dict[str, CircuitFile] = {}
        for path in yaml_files(folder / "circuits"):
            circuit_id = name = slug(path.stem)  # these stand in for a file that cannot be read
            with gathered(problems):
                plan, circuit = load_circuit(path)
                circuit_id, name = plan.id, plan.name
                if plan.game != game_id:
                    raise input_error(f"this circuit is for {plan.game}", "move it to that game", plan.origin)
                if plan.id in here:
                    first = f"the first is at {here[plan.id].origin}"
                    raise input_error(f"duplicate circuit id '{plan.id}'", first, plan.origin)
                here[plan.id], circuits[plan.id] = plan, circuit
            names[circuit_id] = name
        plans |= here
    return plans, circuits, names


def _scenarios(
    game_id: str, reader: ScenarioReader, nodes: list[Node], problems: list[Problem]
) -> tuple[dict[str, Scenario], list[tuple[Node, list[Problem]]]]:
    """Those that can be read, and why the rest cannot: a removed card must not stop the printing."""
    scenarios: dict[str, Scenario] = {}
    unread = []
    for node in nodes:
        scenario, found = reader.read(node)
        if scenario is None:
            unread.append((node, found))
        elif scenario.game != game_id:
            problems.append(Problem(node.origin, f"this is for {scenario.game}", "move it to that game"))
        elif scenario.id in scenarios:
            fix = f"give it an 'id' or another title; the first is at {scenarios[scenario.id].origin}"
            problems.append(Problem(node.origin, f"duplicate scenario id '{scenario.id}'", fix))
        else:
            scenarios[scenario.id] = scenario
    return scenarios, unread
