"""The shipped decks."""

from collections import Counter
from itertools import combinations

import pytest

from generator.games.thunder_alley.model.effects import Special
from generator.games.thunder_alley.model.scenario import AlleyStep
from generator.jobs.content import load_game
from generator.model.problems import InputError
from tests.thunder_alley.positions import after, position, referee_of


def test_the_decks_have_their_published_sizes(content):
    game = content.game("thunder-alley")
    assert (len(game.cards), len(game.race_deck)) == (22, 84)
    assert (len(game.events), sum(event.copies for event in game.events)) == (19, 26)
    first_numbers = {card.design.id: card.number for card in reversed(game.race_deck)}
    assert list(first_numbers.values())[::-1] == [
        *(1, 4, 7, 13, 16, 19, 24, 28, 33, 41, 46),
        *(50, 53, 56, 59, 62, 65, 69, 73, 77, 79, 81),
    ]


def test_the_team_bars_are_all_different_and_favour_nobody(content):
    bars = [card.team_bar for card in content.game("thunder-alley").race_deck]
    assert len(set(bars)) == 84
    assert set(Counter(place for bar in bars for place in enumerate(bar)).values()) == {12}
    assert set(Counter(pair for bar in bars for pair in combinations(bar, 2)).values()) == {42}


def test_the_faq_covers_every_ruling_special_and_event(content):
    game = content.game("thunder-alley")
    rulings = {rule.id for rule in game.rules.values() if rule.authority != "published" and rule.example}
    assert rulings <= {rule for entry in game.faq for rule in entry.rules}
    specials = [card for card in game.cards if card.special != Special()]
    assert {each.id for each in (*specials, *game.events)} <= {it for entry in game.faq for it in entry.about}


def test_an_event_that_removes_permanent_wear_is_refused_on_its_own_line(content_copy):
    file = content_copy / "thunder-alley" / "events.yaml"
    text = file.read_text(encoding="utf-8")
    file.write_text(text.replace("{lose: [tires]}", "{lose: [engine]}"), encoding="utf-8")
    with pytest.raises(InputError) as refusal:
        load_game("thunder-alley", content_copy)
    (problem,) = refusal.value.problems
    assert problem.cause == "Overcast removes engine, which is permanent"
    assert problem.origin.line == text.splitlines().index("  - id: overcast") + 1


def test_a_reshuffled_event_deck_leaves_out_the_rain_that_is_set_aside(content):
    referee = referee_of(content.game("thunder-alley"))
    state = referee.start(position({"red-1": "22a"}, event_deck=(), set_aside="rain"))
    deck = after(referee, state, AlleyStep(end_turn="marbles")).event_deck
    assert (len(deck), deck.count("rain"), deck.count("marbles")) == (24, 1, 1)
