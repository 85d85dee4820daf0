"""One game's folder."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from generator.games import kind_named
from generator.loading.circuits import load_circuit
from generator.loading.documents import document, documents
from generator.loading.examples import with_examples
from generator.loading.nodes import Items, Node, Pairs, Scalar, describe
from generator.loading.prose import completed
from generator.loading.records import BAD, Reader, proper_key
from generator.loading.scenarios import ScenarioReader, scenario_id
from generator.loading.spec import Spec
from generator.loading.type_specs import spec_of
from generator.model.circuit import Circuit
from generator.model.circuit_file import Plan
from generator.model.game import Game
from generator.model.names import slug
from generator.model.problems import InputError, Origin, Problem, refuse
from generator.model.scenario import Scenario

FORMAT = 1


@dataclass(frozen=True)
class LoadedGame:
    game: Game
    scenarios: ScenarioReader  # reads further scenarios for it


@contextmanager
def gathered(problems: list[Problem]) -> Iterator[None]:
    """Note an InputError's problems and go on, so that all are reported at once."""
    try:
        yield
    except InputError as error:
        problems += error.problems


def yaml_files(folder: Path, pattern: str = "**/*") -> list[Path]:
    """In the same order on every system, and without the hidden files that editors leave."""
    found = (path for path in folder.glob(pattern) if path.suffix.lower() in (".yaml", ".yml"))
    return sorted((path for path in found if not path.name.startswith((".", "~"))), key=Path.as_posix)


def read_game(game_id: str, folder: Path) -> LoadedGame:
    game_kind = kind_named(game_id)
    spec = spec_of(game_kind.content)
    problems: list[Problem] = []
    node = _joined(spec, folder, problems)
    unreadable = bool(problems)
    plans, circuits, circuit_ids = _circuits(game_id, folder / "circuits", problems)
    if unreadable:
        raise InputError(problems)  # what a broken file defines would be reported as missing everywhere
    nodes = _scenario_nodes(folder / "scenarios", problems)

    # The first pass finds the ids and numbers that the second checks references against.
    first = Reader()
    draft = first.read(spec, node)
    scope = first.defined
    scope.declare("circuit", circuit_ids)
    for circuit in circuits.values():
        scope.add("circuit", circuit.id, [circuit.name])
    for kind in ("rule", "option", "faq"):
        if not scope.judges(kind):
            scope.declare(kind)
    reader = Reader(scope, partial(completed, scope=scope, game=None if draft is BAD else draft))
    game = reader.read(spec, node)
    problems += reader.problems

    scenario_reader = ScenarioReader(
        spec_of(game_kind.scenario), scope, circuits, node.text("practicecircuit")
    )
    scenarios, unread = _scenarios(game_id, scenario_reader, nodes, problems)
    if problems:
        raise InputError([*problems, *unread])
    game = replace(game, id=game_id, plans=plans, circuits=circuits, scenarios=scenarios, set_aside=unread)
    return LoadedGame(with_examples(game, map(scenario_id, nodes)), scenario_reader)


def _joined(spec: Spec, folder: Path, problems: list[Problem]) -> Pairs:
    """The folder's files as one mapping. Tables, and lists of things, that several files give are joined."""
    files = yaml_files(folder, "*")
    if not files:
        raise refuse("no content here", "start from `pitboard init DIR`", Origin(str(folder)))
    joined: dict[object, tuple[Scalar, Node]] = {}
    # The shipped lists come first, so that added cards leave the numbers of the others alone.
    for path in sorted(files, key=lambda path: path.stem.replace("-", "_") not in ("game", *_names(spec))):
        with gathered(problems):
            top = document(path)
            if not isinstance(top, Pairs):
                raise refuse(f"expected keys such as 'cards:', found {describe(top)}", origin=top.origin)
            _check_format(top)
            for name, value in top.pairs:
                key = proper_key(spec, name.text)
                both = _both(spec, key, joined[key][1], value) if key in joined else None
                repeated = both and joined[key][0].origin.file == name.origin.file
                if both and not repeated:
                    joined[key] = (name, both)
                else:
                    joined[key if key and key not in joined else object()] = (name, value)
    return Pairs(Origin(str(folder / "game.yaml"), 1), list(joined.values()))


def _names(spec: Spec) -> list[str]:
    return [field.name for field in spec.fields.values()]


def _both(spec: Spec, key: str, first: Node, second: Node) -> Node | None:
    if isinstance(second, Scalar) and second.empty:
        return first
    # A second list of numbers, such as the penalties, is meant in place of the first and not after it.
    of_things = any(part.kind == "record" for part in spec.fields[key].spec.parts)
    if of_things and isinstance(first, Items) and isinstance(second, Items):
        return Items(first.origin, first.items + second.items)
    if isinstance(first, Pairs) and isinstance(second, Pairs):
        return Pairs(first.origin, first.pairs + second.pairs)
    return first if key == "format" else None


def _check_format(top: Pairs) -> None:
    written = top.text("format")
    if written.isdecimal() and len(written) < 9 and int(written) > FORMAT:
        cause = f"this is content format {written}, and this Pitboard reads up to {FORMAT}"
        raise refuse(cause, "upgrade Pitboard", (top.get("format") or top).origin)


def _circuits(
    game_id: str, folder: Path, problems: list[Problem]
) -> tuple[dict[str, Plan], dict[str, Circuit], list[str]]:
    plans: dict[str, Plan] = {}
    circuits, ids = {}, []
    for path in yaml_files(folder):
        ids.append(slug(path.stem))  # stands in for the id of a file that cannot be read
        with gathered(problems):
            plan, circuit = load_circuit(path)
            ids[-1] = plan.id
            if plan.game != game_id:
                raise refuse(f"this circuit is for {plan.game}", "move it to that game", plan.origin)
            if plan.id in plans:
                first = f"the first is at {plans[plan.id].origin}"
                raise refuse(f"duplicate circuit id '{plan.id}'", first, plan.origin)
            plans[plan.id], circuits[plan.id] = plan, circuit
    return plans, circuits, ids


def _scenario_nodes(folder: Path, problems: list[Problem]) -> list[Node]:
    nodes = []
    for path in yaml_files(folder):
        with gathered(problems):
            nodes += documents(path)
    return nodes


def _scenarios(
    game_id: str, reader: ScenarioReader, nodes: list[Node], problems: list[Problem]
) -> tuple[dict[str, Scenario], tuple[Problem, ...]]:
    """Those that can be read, and why the rest cannot: a removed card must not stop the printing."""
    scenarios: dict[str, Scenario] = {}
    unread: list[Problem] = []
    for node in nodes:
        scenario, found = reader.read(node)
        unread += found
        if scenario is None:
            continue
        if scenario.game != game_id:
            problems.append(Problem(node.origin, f"this is for {scenario.game}", "move it to that game"))
        elif scenario.id in scenarios:
            fix = f"give it an 'id' or another title; the first is at {scenarios[scenario.id].origin}"
            problems.append(Problem(node.origin, f"duplicate scenario id '{scenario.id}'", fix))
        else:
            scenarios[scenario.id] = scenario
    return scenarios, tuple(unread)
