"""One game's folder."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

from generator import shipped
from generator.gathering import gathered
from generator.kinds.reading import (
    card_lists,
    ids_of,
    is_layout,
    read_pieces,
    spreadsheets,
    unused,
    with_files,
)
from generator.loading.definition import read_definition
from generator.loading.game_files import documents_in, joined, stray, yaml_files
from generator.loading.known_ids import KnownIds
from generator.loading.markdown_files import with_markdown_files
from generator.loading.merging import name_of
from generator.loading.nodes import Node, Pairs, Scalar
from generator.loading.paths import find_file
from generator.loading.summaries import with_summaries
from generator.loading.type_specs import spec_of
from generator.loading.version_files import VERSIONS
from generator.migrations.content import migrated
from generator.migrations.releases import Release, release_of
from generator.model.names import nearest, slug
from generator.model.problems import InputError, Problem, input_error
from generator.notes import tell
from generator.racing.game import Racing, RacingGame
from generator.racing.loading.changes import compared
from generator.racing.loading.circuits import choose_circuit, load_circuit
from generator.racing.loading.examples import with_examples
from generator.racing.loading.original import Original
from generator.racing.loading.scenarios import ScenarioReader, scenario_id
from generator.racing.model.circuit import Circuit
from generator.racing.model.circuit_file import CircuitFile
from generator.racing.model.scenario import Scenario
from generator.racing.model.track_style import TrackStyle

G = TypeVar("G", bound=RacingGame)
SEASONS = "seasons"  # the folder


def read_game(content: type[G], kind: Racing[G], game_id: str, folder: Path) -> G:
    spec, home = spec_of(content), shipped.CONTENT / game_id
    original = Original(game_id, content) if home.is_dir() and folder != home else None
    problems: list[Problem] = []
    layouts = _layouts(folder)
    stored = joined(spec, folder, problems, but=layouts)
    own, release = migrated(spec, stored), release_of(game_id, stored)
    if original and not problems and not any(map(own.get, ("extends", "practicecircuit", "chapters"))):
        fix = f"add 'extends: {game_id}' to make it a variant of the shipped one"
        raise input_error("this is not a whole game", fix, own.origin)
    own, places = with_markdown_files(own, folder.parent, problems)
    unreadable = bool(problems)
    extended = original if own.text("extends") else None
    node = extended.extended(own, problems) if extended else own
    if original and not extended:
        node = release.brought_up_to_date(own, original.node)
    plans, circuits, names = _circuits(
        {game_id: kind.track}, [home, folder] if extended else [folder], problems
    )
    if unreadable:
        raise InputError(problems)  # what a broken file defines would be reported as missing everywhere
    nodes = documents_in(folder / "scenarios", problems)
    if extended:
        replaced = set(map(scenario_id, nodes))
        nodes = [each for each in extended.scenarios if scenario_id(each) not in replaced] + nodes

    inherited = original.texts_beyond(own) if original else set()
    pieces = read_pieces(node, folder)
    elsewhere = {"circuit": names, "game": {game_id: game_id}, **ids_of(pieces)}
    read = read_definition(
        spec,
        node,
        elsewhere,
        lambda text: original.game if original and text in inherited else None,
        pieces=pieces,
        places=places,
        within=folder.parent,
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
    game: G = replace(read.game, id=game_id, kind=kind, plans=plans, circuits=circuits, scenarios=scenarios)
    game = with_files(game, folder, pieces, read.scope)
    seasons = tuple(str(path) for path in yaml_files(folder / SEASONS, "*") if not _is_example(path, home))
    field = next(filter(None, map(own.get, ("carsperteam", "points", "mostplayers"))), own)
    game = replace(game, known_ids=read.scope, season_files=seasons, field_origin=field.origin)
    sheets = [path for path in spreadsheets(folder) if not path.is_relative_to(folder / SEASONS)]
    if idle := unused(game, [*sheets, *layouts]):
        fix = "name it under `parts`, or write its entries in a .yaml file"
        raise InputError(stray(path, "nothing reads this file", fix) for path in idle)
    if original:
        game = _with_inherited(compared(game, original.game, release), original, release, nodes)
    game = with_summaries(game, original.game if original else None)
    return with_examples(_with_unread(game, unread), map(scenario_id, nodes))


def scenario_reader(game: RacingGame) -> ScenarioReader:
    scope, spec = game.known_ids or KnownIds(), spec_of(game.kind.scenario)
    return ScenarioReader(spec, scope, game.circuits, game.practice_circuit, tell)


def read_scenario(game: G, node: Node, within: Path | None = None) -> tuple[G, Scenario]:
    """One from outside the content, and the game with the circuit file that it may name."""
    reader = scenario_reader(game)
    given = node.get("circuit") if isinstance(node, Pairs) else None
    if isinstance(given, Scalar) and given.text.lower().endswith((".yaml", ".yml")):
        game, circuit_id = choose_circuit(game, find_file(given.text, given.origin, within))
        reader = reader.on(game.circuits[circuit_id], given.text)
    scenario, problems = reader.read(node)
    if scenario is None:
        raise InputError(problems)
    return game, scenario


def strays(folder: Path) -> Iterator[Problem]:
    lists = cache(partial(card_lists, folder))  # which reads every file, and is seldom needed
    for path in yaml_files(folder):
        top = path.relative_to(folder).parts[0]
        if (
            path.parent != folder
            and top not in ("circuits", "scenarios", SEASONS, VERSIONS)
            and not top.startswith((".", "~"))
            and path not in lists()
        ):
            fix = f"move it to {folder}, or its circuits, scenarios or seasons folder"
            yield stray(path, "files in this folder are not read", fix)


def _is_example(season: Path, home: Path) -> bool:
    """A copy of the shipped season, which tells of races that were not run with this content."""
    ours = home / SEASONS / season.name
    return season != ours and ours.is_file() and season.read_bytes() == ours.read_bytes()


def _layouts(folder: Path) -> list[Path]:
    """Those of a variant's own parts, and their card lists."""
    if folder.parent == shipped.CONTENT:
        return []
    return [*filter(is_layout, yaml_files(folder, "*")), *card_lists(folder)]


def _with_inherited(game: G, original: Original, release: Release, nodes: list[Node]) -> G:
    """Tells the examples that came with Pitboard from those that the user wrote or edited."""
    inherited = [scenario_id(node) for node in nodes if original.ships(node)]
    excuses = {scenario_id(node): release.excuse_for(node) for node in nodes}
    excuses = {name: why for name, why in excuses.items() if why and name not in inherited}
    return replace(game, inherited=(*inherited, *excuses), excuses=excuses)


def _with_unread(game: G, unread: list[tuple[Node, list[Problem]]]) -> G:
    set_aside: list[Problem] = []
    left_out = []
    for node, found in unread:
        if scenario_id(node) in game.inherited:
            left_out.append(Problem(found[0].origin, name_of(node, "title"), found[0].cause))
        else:
            set_aside += found
    return replace(game, set_aside=tuple(set_aside), left_out=tuple(left_out))


def _circuits(
    style: dict[str, TrackStyle], folders: list[Path], problems: list[Problem]
) -> tuple[dict[str, CircuitFile], dict[str, Circuit], dict[str, str]]:
    """And their names, by id. A later folder's circuit takes the place of an earlier one's."""
    plans: dict[str, CircuitFile] = {}
    circuits, names = {}, {}
    for folder in folders:
        here: dict[str, CircuitFile] = {}
        for path in yaml_files(folder / "circuits"):
            circuit_id = name = slug(path.stem)  # these stand in for a file that cannot be read
            with gathered(problems):
                plan, circuit = load_circuit(path, style)
                circuit_id, name = plan.id, plan.name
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
        named = node.text("game") if isinstance(node, Pairs) else ""
        if scenario is None and named and not nearest(named, [game_id]):
            problems.append(Problem(node.origin, f"this is for {named[:60]}", "move it to that game"))
        elif scenario is None:
            unread.append((node, found))
        elif scenario.id in scenarios:
            fix = f"give it an 'id' or another title; the first is at {scenarios[scenario.id].origin}"
            problems.append(Problem(node.origin, f"duplicate scenario id '{scenario.id}'", fix))
        else:
            scenarios[scenario.id] = scenario
    return scenarios, unread
