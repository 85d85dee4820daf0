"""What the referee offers is accepted, and nothing else is."""

from copy import deepcopy
from dataclasses import replace
from random import Random

import pytest

from generator.games.thunder_alley.model.scenario import AlleyStep, StockCar
from generator.games.thunder_alley.rules.search import Search
from generator.racing.engine.referee import IllegalError, UnusableError
from tests.thunder_alley.positions import (
    after,
    assert_sound,
    position,
    random_step,
    referee_of,
    traffic,
    walk,
)


@pytest.fixture
def game(content):
    return content.game("thunder-alley")


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
def test_any_chain_of_offered_choices_is_a_legal_step(game, seed):
    random = Random(seed)
    for _ in range(25):
        referee, state = traffic(game, random)
        for _ in range(12):
            if state.over:
                assert referee.decide(state, None) is None
                break
            step, untouched = random_step(referee, state, random), deepcopy(state)
            played, trace = referee.play(state, step)
            assert state == untouched
            assert played == after(referee, state, step)
            assert trace and {entry.rule for entry in trace} <= set(game.rules)
            assert_sound(game, referee.observe(state), referee.observe(played))
            state = played


def unoffered(referee, state, draft, decision):
    """Drafts that add a choice of the kind being asked for, but not one that is on offer."""
    offered = [choice.step for choice in decision.choices]
    written = draft.then or draft
    row = int((written.path[-1] if written.path else state.at.get(draft.activate, "1a"))[:-1])
    rows = referee.course.circuit.rows
    near = [f"{(row + ahead - 1) % rows + 1}{lane}" for ahead in range(-1, 4) for lane in "pabcd"]
    drafts = []
    if draft.then is None and any(step.path != draft.path or step.bump != draft.bump for step in offered):
        paths = {step.path for step in offered}
        drafts += [replace(draft, path=(*draft.path, s)) for s in near if (*draft.path, s) not in paths]
        drafts += [replace(draft, bump=space) for space in near]
    if any(step.jump != draft.jump for step in offered):
        drafts += [replace(draft, jump=space) for space in near]
    if any(step.pit != draft.pit for step in offered):
        drafts += [replace(draft, pit=(*draft.pit, car)) for car in state.teams]
    return [step for step in drafts if step not in offered]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_a_choice_that_is_not_offered_is_illegal(game, seed):
    random, refused = Random(seed), 0
    for _ in range(40):
        referee, state = traffic(game, random)
        for draft, decision in walk(referee, state, random):
            for step in unoffered(referee, state, draft, decision) if draft and decision else ():
                with pytest.raises(IllegalError) as refusal:
                    referee.play(state, replace(step, illegal=True))
                assert refusal.value.rule in game.rules
                refused += 1
    assert refused > 1000


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_an_owner_can_pick_only_the_cars_offered(game, seed):
    random, refused = Random(seed), 0
    for event in game.events * 3:
        referee, state = traffic(game, random)
        for draft, decision in walk(referee, state, random, AlleyStep(end_turn=event.id)):
            offered = (
                {c.step.choose[-1] for c in decision.choices if c.step.choose != draft.choose}
                if decision
                else ()
            )
            for car in state.teams:
                if car not in offered and state.teams[car] in {state.teams[other] for other in offered}:
                    with pytest.raises(IllegalError):
                        referee.play(state, replace(draft, choose=(*draft.choose, car)))
                    refused += 1
    assert refused


def every_ending(referee, state, draft):
    """Where the active car can end, by trying every chain of choices."""
    decision = referee.decide(state, draft)
    if decision is None:
        yield after(referee, state, draft).at.get(draft.activate) or draft.path[-1]
    for choice in decision.choices if decision else ():
        yield from every_ending(referee, state, choice.step)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_destinations_are_exactly_the_spaces_where_a_move_can_end(game, seed):
    random = Random(seed)
    for card in game.cards:
        referee, state = traffic(game, random, most_cars=10)
        car = random.choice(list(state.at))
        state = replace(state, wear={**state.wear, car: ("fuel",) * (3 if card.speed > 6 else 0)})
        if card.special.then or card.special.free_sideways:
            continue
        draft = AlleyStep(activate=car, card=card.id)
        found = referee.reach(state, car, card.id)
        assert spaces(found) == spaces(referee.destinations(state, draft))
        assert {each.space for each in found} == set(every_ending(referee, state, draft))
        for each in found:
            assert after(referee, state, each.step).at.get(car, each.space) == each.space


@pytest.mark.slow
@pytest.mark.parametrize("card", ["set-the-pace", "top-gear", "slingshot", "fast-pace", "rubbin-is-racin"])
def test_the_search_skips_no_destination_of_a_long_move_in_a_pack(game, monkeypatch, card):
    random = Random(card)
    for _ in range(4):
        referee, state = traffic(game, random, most_cars=20)
        state, car = replace(state, wear=dict.fromkeys(state.teams, ())), random.choice(list(state.at))
        quick = referee.reach(state, car, card)
        with monkeypatch.context() as exhaustive:
            exhaustive.setattr(Search, "_situation", lambda _: object())
            exhaustive.setattr(Search, "_leads_nowhere_new", lambda *_: False)
            assert spaces(quick) == spaces(referee.reach(state, car, card))


def spaces(destinations):
    return " ".join(each.space for each in destinations)


def test_reach_answers_for_a_car_that_has_already_moved(game):
    referee = referee_of(game)
    state = referee.start(position({"red-1": StockCar(at="23a", wear=("fuel",) * 3), "blue-1": "24a"}))
    state = replace(state, activated=("red-1",))
    found = referee.reach(state, "red-1", "dirty-air")
    # 3 MP: a shove, or a way round by lane b, which may end in a shove or a bump at 24a's side.
    assert spaces(found) == "24a 24b 24c 25b"
    assert found[0].text == "1 step, moving blue-1"
    assert referee.reach(replace(state, wear={"red-1": ("fuel",) * 6}), "red-1", "charge") == ()
    with pytest.raises(UnusableError, match="no card 'nitro'"):
        referee.reach(state, "red-1", "nitro")


def test_destinations_cover_free_steps_and_the_second_car(game):
    referee = referee_of(game)
    state = referee.start(position({"red-1": "22a", "red-2": "30a"}))
    assert spaces(referee.reach(state, "red-1", "rubbin-is-racin")) == "26a 26b 26c"
    first = referee.reach(state, "red-1", "teamwork")[-1]
    assert referee.destinations(state, first.step) == ()
    (choice,) = referee.decide(state, first.step).choices
    assert spaces(referee.destinations(state, choice.step)) == "31a 31c 32b 33a"


def test_in_a_race_the_only_team_mate_gets_its_destinations_after_a_move_of_0_mp(game):
    referee = referee_of(game)
    cars = {"red-1": StockCar(at="22a", wear=("fuel",) * 4), "red-2": "30a"}
    state = replace(referee.start(position(cars)), seats=("red",))
    found = referee.destinations(state, AlleyStep(activate="red-1", card="teamwork"))
    assert spaces(found) == "31a 31c 32b 33a"
    assert after(referee, state, found[-1].step).at == {"red-1": "22a", "red-2": "33a"}


def test_a_destination_leaves_the_branch_of_the_line_to_the_player(game):
    referee = referee_of(game)
    state = referee.start(position({"red-1": "7b", "blue-1": "8b", "green-1": "9b"}))
    (found,) = referee.destinations(state, AlleyStep(activate="red-1", card="riding-the-draft"))
    assert (found.space, found.step.through) == ("11b", ())
    decision = referee.decide(state, found.step)
    assert (decision.asks, [choice.space for choice in decision.choices]) == ("through", ["13a", "13b"])


def test_a_branch_that_the_written_path_rules_out_is_not_offered(game):
    """Taking blue-1 along from 12b would link red-1, which could then not step aside."""
    referee = referee_of(game)
    state = referee.start(position({"red-1": "13a", "blue-1": "12b"}))
    draft = AlleyStep(activate="red-1", card="watch-the-gauge", path=("14a", "14b", "15b"))
    decision = referee.decide(state, draft)
    assert decision.forced and [choice.space for choice in decision.choices] == ["12a"]


def test_a_route_that_ends_behind_a_car_can_go_on_to_the_bump(game):
    referee = referee_of(game, "kestrel-ridge-tri-oval")
    state = referee.start(position({"red-1": "13a", "blue-1": "17a"}))
    draft = AlleyStep(activate="red-1", card="clean-air", path=("14a", "15a", "16a"))
    assert "17a" in [choice.step.bump for choice in referee.decide(state, draft).choices]
    assert {each.space: each.step.bump for each in referee.destinations(state, draft)}["16a"] == "17a"


def test_a_branch_named_on_the_way_is_dropped_once_the_path_settles_it(game):
    referee = referee_of(game)
    state = referee.start(position({"red-1": "10b", "blue-1": "11b"}))
    draft = AlleyStep(activate="red-1", card="riding-the-draft", path=("11b", "12b"), through=("13a",))
    (choice,) = referee.decide(state, draft).choices
    assert (choice.label, choice.step.path, choice.step.through) == (
        "Forward to 13a (1 MP)",
        ("11b", "12b", "13a"),
        (),
    )


@pytest.mark.slow
@pytest.mark.parametrize("options", [(), ("drawn-grid",), ("drawn-places",)])
def test_decisions_lead_from_an_empty_grid_through_hands_and_seats(game, options):
    random, referee, teams = Random(1), referee_of(game, options=options), ("red", "blue", "green")
    cars = {f"{team}-{number}": StockCar() for team in teams for number in (1, 2)}
    state = referee.start(
        position(cars, seats=teams, hands=dict.fromkeys(teams, ()), event_deck=("marbles",))
    )
    kinds = []
    while not state.over and len(kinds) < 40:
        step = random_step(referee, state, random)
        state = after(referee, state, step)
        kinds.append("grid" if step.grid else "draw" if step.draw is not None else "other")
    assert kinds[:3] == ["grid", "draw", "other"]
    assert kinds.count("draw") > 1
