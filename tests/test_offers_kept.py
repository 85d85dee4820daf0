"""Over seeded races, each offer is read as a player reads it, then played, and held to its words."""

import re
from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from generator import Race
from generator.games.thunder_alley.desk import AlleyDesk
from generator.games.world_supercars.desk import SupercarsDesk
from generator.race import load_racing_game

STOCKS = {"tyres": "Tyre", "brakes": "Brake", "engine": "Engine"}
TURN_END = ("spray", "finish", "finish-tie", "leaving", "weather-cards", "race-ends")


def stated(text, noun):
    return sum(map(int, re.findall(rf"(\d+) {noun}", text)))


def car_in(state, name):
    return next(car for car in state.cars if car.name == name)


def told(race, played):
    """The trace of the turn that was under way when `played` was the last whole step."""
    new = [each for each in race.history() if each.earlier is played]
    return new[0].trace if new else race.decision.trace


def move_of(race, name, step):
    """The car before and after just its own move, what it spent, and that move's trace."""
    before, played = race.decision.trace, race.now.played
    race.propose(step)
    trace = told(race, played)[len(before) - (before[-1].rule == "slipstream-lost") :]
    race.pop()
    own = [entry for entry in trace if entry.state.moved[-1] == name and entry.rule not in TURN_END]
    own = own[: next((n for n, entry in enumerate(trace) if entry not in own), None)]
    cars = [car_in(entry.state, name) for entry in (before[-1], *own)]
    spent = {
        stock: sum(max(0, getattr(a, stock) - getattr(b, stock)) for a, b in pairwise(cars))
        for stock in STOCKS
    }
    return cars[0], cars[-1], spent, own


def hold_destination(race, name, end, seen):
    before, after, spent, trace = move_of(race, name, end.step)
    text, rules = end.text, [entry.rule for entry in trace]
    assert after.at == end.space, text
    assert spent == {stock: stated(text, noun) for stock, noun in STOCKS.items()}, text
    spun = any(entry.rule == "spun-car" and entry.car == name for entry in trace)
    assert ("spins here" in text, "stops at" in text) == (spun, "pit-boxes" in rules), text
    assert ("rams" in text) == bool({"stock-car", "dodgems", "dodgems-blocked"} & {*rules}), text
    assert ("runs into" in text) == ("collision" in rules), text
    if not spun and "stops at" not in text:
        assert after.speed == int([before.speed, *re.findall(r"(\d+) mph", text)][-1]), text
    seen.update(word for word in ("rams", "spins", "stops at", "brakes late", "Tyre point") if word in text)


def hold_rival(race, name, seen):
    (choice,), prompt = race.decision.choices, race.decision.prompt
    before, after, _, _ = move_of(race, name, choice.step)
    if "pit stop" not in choice.label:
        assert stated(choice.label, "mph") == stated(prompt, "mph") == after.speed, prompt
    assert after.at == choice.space
    assert ("slipstream" in prompt) == (len(choice.step.turn[name].path) > before.speed // 20), prompt
    seen["blocked"] += "blocked" in prompt


def drive_by_steps(race, name, random, seen):
    """The steps' own costs add up to the move's."""
    labels = []
    while True:
        choice = random.choice(race.decision.choices)
        labels.append(choice.label)
        _, _, spent, trace = move_of(race, name, choice.step)
        race.push(choice)
        if any(entry.rule == "distance" for entry in trace):
            break
    said = labels[-1] if "(ram" in labels[-1] else " ".join(labels)
    if "spins" not in said:
        assert stated(said, "Tyre") == spent["tyres"], labels
        seen["steps paid"] += spent["tyres"] > 0
    if "(hit" not in said:
        assert ("spins" in said.replace("which spins", "")) == any(
            entry.rule == "spun-car" and entry.car == name for entry in trace
        ), labels


def hold_slipstreams(desk, trace, race):
    """No car is said both to have a slipstream and to lose it."""
    news = " ".join(desk.remarks(race.now.draft, trace, trace[-1].state, race.referee))
    lost = re.findall(r"(\w+) [^.]*so it loses its slipstream", news)
    for name in lost:
        assert not re.search(rf"{name} (has earned|starts directly behind[^.]*gives it)", news), news
    return len(lost)


def race_supercars(game, circuit, options, seed, seen):
    race, random = Race.new(game, 3, seed, circuit=circuit, options=options, rivals=4), Random(seed)
    declared = {}
    while (decision := race.decision) and len(race.history()) < 22:
        name, choice = decision.actor, random.choice(decision.choices)
        if decision.asks == "speed":
            choice = random.choice(decision.choices[-4:])
            declared[name] = car_in(race.state, name), choice.label
            race.push(choice)
            continue
        for other, (car, label) in declared.items():
            now = car_in(next(e for e in decision.trace if e.car == other).state, other)
            assert now.speed == stated(label, "mph")
            assert (car.brakes - now.brakes, car.engine - now.engine) == (
                stated(label, "Brake"),
                stated(label, "Engine"),
            )
        declared = {}
        seen["lost tows"] += hold_slipstreams(SupercarsDesk(game), decision.trace, race)
        if decision.asks == "rival":
            hold_rival(race, name, seen)
            race.push(choice)
            continue
        ends = race.destinations
        for end in ends:
            hold_destination(race, name, end, seen)
        if decision.asks == "path" and random.random() < 0.3:
            drive_by_steps(race, name, random, seen)
        else:
            race.propose(random.choice([end for end in ends if "spins" not in end.text] or ends).step)


def test_world_supercars_offers_are_what_happens():
    game, seen = load_racing_game("world-supercars"), Counter()
    for seed, options in enumerate((["stock-car"], ["dodgems"], ["weather"], ["stock-car", "weather"])):
        race_supercars(game, ("practice-circuit", "porto-lanterna")[seed % 2], options, seed, seen)
    kinds = ("rams", "spins", "stops at", "brakes late", "Tyre point", "blocked", "lost tows", "steps paid")
    assert all(seen[kind] for kind in kinds), seen


def hold_card(race, desk, choice, seen):
    """It has the MP on its button, and takes the wear on its face unless it is said to take none."""
    state, car, card = race.state, choice.step.activate, race.referee.course.cards[choice.step.card]
    effects = desk.card_effects(state, race.decision) or desk.cards()[card.id][2]
    race.push(choice)
    seen["apron"] += "pit exit" in choice.label
    return car, len(state.wear[car]) + ("no wear" not in effects.lower()), stated(choice.label, "MP")


def hold_route(race, end, seen):
    move, before, played = end.step.then or end.step, race.board, race.now.played
    car = end.step.then.car if end.step.then else end.step.activate
    race.propose(end.step)
    whole = race.now.played is not played
    if whole and "branch" not in end.text and not end.step.then:
        after = next(each for each in race.history() if each.earlier is played).state
        assert after.at.get(car) == (None if "to the finish" in end.text else end.space), end.text
        moved = {each.name for each in before.cars if each.name != car and each.at != after.at.get(each.name)}
        assert set(re.findall(r"[a-z]+-\d", end.text)) == moved, end.text
        assert ("bump" in end.text) == (move.bump is not None)
        seen["others moved"] += bool(moved)


@pytest.mark.parametrize("circuit", ["tinpot-bullring", "coyote-canyon"])
def test_thunder_alley_offers_are_what_happens(circuit):
    game, seen, random = load_racing_game("thunder-alley"), Counter(), Random(1)
    race, desk, promised = Race.new(game, 2, 3, circuit=circuit, rivals=1), AlleyDesk(game), []
    while decision := race.decision:
        choices = [each for each in decision.choices if "No card" not in each.label]
        choice = random.choice(choices)
        if decision.asks in ("activate", "card", "path", "rival"):
            assert race.board.note == ""
            seen["restarts"] += race.state.flag == "yellow"
        if decision.asks == "card":
            promised.append((race.now.played, *hold_card(race, desk, choice, seen)))
        elif decision.asks == "path" and (ends := race.destinations):
            hold_route(race, random.choice(ends[-4:]), seen)
        else:
            if decision.asks == "pit":
                news = desk.remarks(race.now.draft, decision.trace, decision.trace[-1].state, race.referee)
                assert "restart order" not in " ".join(news)
            played = race.now.played
            race.push(choice)
            if decision.asks == "rival":
                after = next(each for each in race.history() if each.earlier is played).state
                assert after.at.get(choice.step.activate) == choice.space
    steps = {id(each.earlier): each for each in race.history()}
    for earlier, car, markers, mp in promised:
        played = steps[id(earlier)]
        assert len(played.state.wear[car]) == markers
        given = [e.text for e in played.trace if e.rule in ("activation", "penalty", "zero-mp", "pit-exit")]
        assert re.findall(r"(\d+) MP", " ".join(given))[-1] == str(mp), given
    assert all(seen[kind] for kind in ("apron", "others moved", "restarts")), seen
