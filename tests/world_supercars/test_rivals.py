"""Rivals: their pace charts, their part in a race, and their printed card."""

from dataclasses import replace

import pypdfium2
import pytest

from generator import Race
from generator.games.world_supercars.bots.race import race
from generator.games.world_supercars.rules.corner_costs import Bill
from generator.games.world_supercars.rules.pace_chart import PaceChart
from generator.jobs.outputs import site_of
from generator.model.problems import InputError
from generator.racing.engine.referee import IllegalError
from generator.racing.engine.setup import Setup
from generator.racing.examples.runner import Playthrough
from tests.world_supercars.positions import begin, scenario, turn

CARS = {"red": {"at": "5b", "speed": 60}, "blue": {"at": "17a", "speed": 60}}


def words_on(pdf, page=0):
    return " ".join(list(pypdfium2.PdfDocument(pdf))[page].get_textpage().get_text_range().split())


@pytest.mark.parametrize("circuit", ["glen-drizzle", "porto-lanterna", "scissor-creek"])
def test_on_its_line_a_pace_would_cost_a_player_nothing_and_a_push_one_point(game, circuit):
    track, pushes = game.circuits[circuit], 0
    chart = PaceChart(game, track)
    for row in (row for row in chart.rows if f"{row.row}{row.lane}" in track.spaces):
        start = f"{row.row}{row.lane}"
        on_arrow = any(start in arrow.spaces[:-1] for arrow in track.arrows)
        referee, state = begin(game, {"red": {"at": start, "on_arrow": on_arrow}}, circuit)
        for (weather, *_), pace in zip(chart.weathers, row.paces, strict=True):
            for points in range(1 + pace.push):
                car, path = replace(state.cars[0], speed=pace.speed + 20 * points), [start]
                while len(path) <= car.speed // 20:
                    path.append(chart.racing.step_from(path[-1]))
                tolls = Bill(referee.course, weather, car, tuple(path[1:])).tolls
                assert sum(toll.points for toll in tolls) == points, (start, weather.id)
            pushes += pace.push
    assert pushes


def test_a_rivals_move_is_one_choice_that_says_where_and_why(game):
    played = Race(game, scenario(CARS, rivals=("blue",)))
    assert (played.decision.actor, played.decision.asks) == ("red", "speed")
    played.push(played.decision.choices[2])
    decision = played.decision
    assert (decision.actor, [choice.label for choice in decision.choices]) == ("blue", ["120 mph to 23a"])
    assert "pace on row 17 is 160, but it gains only 60" in decision.prompt
    played.push(decision.choices[0])
    cited = [entry.rule for entry in played.decision.trace if entry.car == "blue"]
    assert cited == ["rival-chasing", "rival-speed", "rival-line"]


def test_a_wrong_order_for_a_rival_is_refused_in_a_draft(game):
    with pytest.raises(IllegalError, match="declares 120 mph and not 80"):
        Race(game, scenario(CARS, rivals=("blue",))).propose(turn(blue=(80, "")))


def test_rivals_must_be_cars_of_a_game_that_has_their_card(game):
    with pytest.raises(InputError, match="'bleu' is not among the cars"):
        begin(game, CARS, rivals=("bleu",))
    with pytest.raises(InputError, match="has no rivals"):
        begin(replace(game, rivals=None), CARS, rivals=("blue",))


@pytest.mark.slow
def test_rivals_draft_and_pit_without_spinning_and_their_race_replays(game):
    setup = Setup(circuit="glen-drizzle", players=1, rivals=5, level="hard")
    worn = replace(game, rivals=replace(game.rivals, tyres=3))
    record = race(worn, setup, 1, keep=True)
    replay = Playthrough(worn, record.scenario)
    assert replay.verdict.holds
    theirs = [frame for frame in replay.verdict.frames if frame.car in record.scenario.rivals]
    assert any("with its slipstream" in frame.text for frame in theirs)
    assert any("stops on a box" in frame.text for frame in theirs)
    assert "spun-car" not in {frame.rule for frame in theirs}
    assert record.player_won == (replay.race.standings[0] == "red")


@pytest.mark.slow
def test_a_solo_kit_prints_the_card_and_the_chart_that_the_resolver_reads(game, pitboard, tmp_path):
    only = ("--only", "rival-cards", "--only", "pace-charts", "--circuit", "practice-circuit")
    assert pitboard("print", game.id, "--players", 1, "--lean", *only, "--out", tmp_path).exit_code == 0
    card, chart = (words_on(next(tmp_path.rglob(f"{part}.pdf"))) for part in ("rival-cards", "pace-charts"))
    assert all(words in card for words in ("A house rule", "Blue", "Green"))
    assert all(words in chart for words in ("Easy", "3+ rows behind", "6+ rows behind"))
    assert "10 a 120+ 100+" in chart
    assert "2 p 100 100" in chart


@pytest.mark.slow
def test_a_circuit_brings_its_chart_to_its_page_and_its_tiles(game, content, pitboard, tmp_path):
    site = site_of(replace(content, games=(replace(game, verdicts={}),)), kits=False)
    page = site.pages.html(site.pages.all["world-supercars/circuits/practice-circuit.html"])
    assert '<th scope="row">10</th><td>a</td><td>120+</td><td>100+</td>' in page
    assert pitboard("circuit", "draw", "practice-circuit", "--out", tmp_path / "tiles.pdf").exit_code == 0
    assert "Pace chart: Practice Circuit" in words_on(tmp_path / "tiles.pdf", -1)
