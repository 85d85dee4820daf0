"""The lessons teach in order, and the examples that stand first show the standard game being played."""

import re
from dataclasses import replace
from html import unescape

import pytest

from generator.art.theme import RenderOptions
from generator.jobs.outputs import site_of
from generator.model.problems import InputError, Origin
from generator.model.rules import TextSection
from generator.racing.rulebook.labelled import labelled_picture

pytestmark = pytest.mark.slow

# Each term, and words of the sentence that explains it.
TERMS = {
    "thunder-alley": {
        "Team Bar": "shows every team's emblem",
        "pole": "is place 1",
        "grid": "the numbered starting places",
        "sector": "is one numbered row",
        "apron": "is the pit lane",
        "running order": "says who is ahead",
        r"\d+[a-dp]": "named by sector and lane",
        r"\w+-1": "is a team and the number of its car",
        "leader": "The first car is",
        "wall": "The outer edge",
        "wear": "for the damage",
        "MP": "movement points",
        "special": "beats the usual rules",
        "penalty": "the MP that a car loses",
        "Position marker": "give final places",
        "First Player": "they start",
        "activat": "to give it its go",
        "linked": "Cars that move together",
        "shove": "is a step into a car",
        "bump": "moves nothing",
        "retire": "leaves the race",
        "lapped": "comes right round",
        "rival": "a team with no player",
    },
    "world-supercars": {
        "level": "end on the same row",
        "barrier": "a wall drawn between",
        "stock": "a supply of points",
        "crossover": "crosses itself",
        "pole": "is place 1",
        "grid": "the numbered starting places",
        "row": "one numbered slice",
        r"\d+[a-dp]": "named by row and lane",
        "Speed card": "choosing a speed in secret",
        "model": "kind of car",
        "Start Speed": "how fast the car moves off",
        "Deceleration": "gain or shed",
        "straight": "no limit",
        "declar": "choose it and show it",
        "spin": "stop on that space",
        "arrow": "the racing line",
        "slipstream": "a tow",
        "brake late": "after declaring",
        "water": "Blue spaces",
        "spray": "thrown up",
        "rival": "a car with no player",
    },
}


@pytest.fixture(scope="module")
def site(content):
    return site_of(content, kits=False)


@pytest.fixture(params=TERMS)
def guide(site, request):
    return site.guides[request.param]


def picture_of(game, lesson, **look):
    return labelled_picture(game, game.kind.design, RenderOptions(**look), lesson)


def opening(guide, name, rules):
    """The entry of its trace at which an example stands on a page."""
    return guide.verdicts[name].frames[guide.examples.key_moment(name, rules) - 1]


def test_no_term_is_used_before_the_sentence_that_explains_it(guide):
    game, texts = guide.game, []
    for lesson in game.lessons:
        texts += [lesson.text, *lesson.key.values()]
        texts += (
            [f"{game.scenarios[lesson.example].title}.", game.captions[lesson.example]]
            if lesson.example
            else []
        )
    sentences = re.split(r"(?<=\.) ", " ".join(map(guide.prose.plain, texts)))
    for term, explanation in TERMS[game.id].items():
        first = next(each for each in sentences if re.search(rf"\b{term}", each, re.IGNORECASE))
        assert explanation in first, term


def test_the_lessons_open_with_every_picture_and_number_all_its_spots(guide):
    game, pictures = guide.game, list(guide.game.kind.design.pictures)
    assert [lesson.picture for lesson in game.lessons[: len(pictures)]] == pictures
    for lesson in game.lessons[: len(pictures)]:
        picture = picture_of(game, lesson)
        numbers = [shape for shape in picture.shapes if hasattr(shape, "text")]
        assert [each.text for each in numbers] == [str(n + 1) for n in range(len(lesson.key))]
        assert all(3 < each.x < picture.width - 3 and 4 < each.y < picture.height - 1 for each in numbers)


@pytest.mark.parametrize(
    ("lesson", "cause"),
    [({"picture": "lid"}, "no picture 'lid'"), ({"picture": "track", "key": {"moat": "Wet."}}, "no 'moat'")],
)
def test_an_unknown_picture_or_spot_is_refused_at_its_lesson(guide, lesson, cause):
    section = TextSection(title="Look", text="So.", origin=Origin("lessons.yaml", 4), **lesson)
    with pytest.raises(InputError, match=rf"lessons\.yaml:4: .*{cause}"):
        picture_of(guide.game, section)


def test_the_lessons_count_the_cards_that_have_a_special(content):
    game = content.game("thunder-alley")
    specials = sum(bool(card.design.text) for card in game.race_deck)
    assert f"Of the {len(game.race_deck)} cards, {specials} have one" in game.lessons[4].key["special"]


def test_captions_are_sentences_about_shipped_examples(guide):
    game = guide.game
    assert game.captions.keys() <= game.scenarios.keys()
    for name, caption in game.captions.items():
        assert re.fullmatch(r"[A-Z][^…()]+\.", guide.prose.plain(caption)), name
    assert not replace(game, restyled_seats=("red",)).caption_of("first-grid")


def test_the_lessons_examples_are_legal_play_of_the_standard_game(guide):
    for lesson in (*guide.game.lessons, *guide.game.quick_start):
        if verdict := guide.verdicts.get(lesson.example):
            assert not any(frame.refused for frame in verdict.frames), lesson.title
            assert not verdict.scenario.options, lesson.title


def test_only_a_prohibition_opens_on_a_refusal(guide):
    for rule in guide.game.rules.values():
        if rule.example and rule.proof != "refusal":
            assert not opening(guide, rule.example, [rule.id]).refused, rule.id


def test_a_question_that_is_answered_no_does_not_open_on_its_refusal(site):
    guide = site.guides["thunder-alley"]
    moment = guide.examples.key_moment("second-move", ["second-move"])
    frames = guide.verdicts["second-move"].frames
    assert not frames[moment - 1].refused
    assert any(frame.refused for frame in frames)


def test_a_components_page_opens_on_legal_play_and_marks_any_option(site, guide):
    for subject in (each for subjects in guide.subjects.values() for each in subjects):
        if subject.kind.id == "circuit" or not guide.examples_of(subject):
            continue
        first, html = guide.examples_of(subject)[0], site.pages.html(site.pages.all[subject.href[1:]])
        assert not re.search(r'class="said"><b>', html), subject.href
        caption = unescape(re.search("<figcaption>.*?</figcaption>", html)[0])
        assert all(guide.game.name_of("option", each) in caption for each in first.scenario.options)
        if subject.kind.id == "event":
            assert not first.frames[0].refused, subject.href
            assert not first.scenario.options, subject.href


def test_an_event_that_hits_one_car_says_how_a_tie_breaks(content):
    events = content.game("thunder-alley").events
    single = [event for event in events if event.text.startswith(("The car with", "One car"))]
    assert len(single) == 12
    assert all("The Team Bar breaks a tie" in event.text and "event-ties" in event.rules for event in single)


def test_the_track_is_labelled_whichever_circuit_the_kit_has(guide):
    lesson = next(lesson for lesson in guide.game.lessons if lesson.picture == "track")
    for circuit in guide.game.circuits:
        picture = picture_of(replace(guide.game, kit_circuit=circuit), lesson, low_ink=True)
        assert 0 < picture.height <= picture.width + 0.01, circuit


def test_a_released_link_to_a_lesson_still_finds_it(content):
    game = content.game("world-supercars")
    titles = dict(zip(game.lesson_ids, (lesson.title for lesson in game.lessons), strict=True))
    assert (titles["1"], titles["9"], titles["box"]) == ("The idea", "Slipstream", "What is in the box")


@pytest.mark.parametrize(("event", "said"), [("rain", "red flag"), ("blown-transmission", "retires")])
def test_an_events_page_opens_on_what_its_card_does(site, event, said):
    html = site.pages.html(site.pages.all[f"thunder-alley/events/{event}.html"])
    shown = re.search(r'class="said">(.*?)</p>', html, re.DOTALL)[1]
    assert said in shown


def test_the_home_page_and_a_games_own_lead_to_its_learning_race(site, guide):
    for page in ("index.html", f"{guide.game.id}/index.html"):
        assert f'desk/index.html#learn={guide.game.id}"' in site.pages.html(site.pages.all[page])
