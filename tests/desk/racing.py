"""Races brought to some moment under CPython, which is quick, and then opened on the phone."""

import re
from itertools import count

from tests.desk.services import Page

ALLEY, SUPERCARS = "thunder-alley", "world-supercars"
_CIRCUITS = {ALLEY: "tinpot-bullring", SUPERCARS: "practice-circuit"}
_NUMBERS = count()


def started(game, players, rivals=(), seed=1, **more):
    race = {"circuit": _CIRCUITS[game.id], "level": "normal", "options": [], "models": []} | more
    page = Page(game)
    page.do("new_race", players=players, rivals=rivals, seed=seed, **race)
    return page


def play_on(page):
    """As `Phone.play_on` does: the furthest clean end, or the last choice that gives nothing up."""
    question = page.view["question"]
    if ends := question["mover"] and page.ask("destinations")["ends"]:
        clean = [index for index, (_, text) in enumerate(ends) if not re.search("spins|runs into", text)]
        return page.do("go", index=(clean or [0])[-1])
    labels = [label for label, _ in question["choices"]]
    free = [index for index, label in enumerate(labels) if not re.search("point|retire|Pit |iscard", label)]
    return page.do("choose", index=(free or [0])[-1])


def until(page, asks, steps=0):
    """A question of this kind, after so many steps. With None, the end of the race."""
    while page.view["go"].get("asks") != asks or len(page.steps) < steps:
        play_on(page)
    return page


def link_of(phone, page, *, screen=True):
    link = page.link
    desk = {"draft": link["draft"], "deal": link["deal"], "race": f"race-{next(_NUMBERS)}", "screen": screen}
    return phone.link_to(**link["scenario"], desk=desk)


def taps_of_a_learning_race(game, seed):
    """With the one that starts it."""
    setup, seats = game.kind.desk(game).races.learning_race(), [seat.id for seat in game.seats]
    more = {"circuit": setup["circuit"], "cars": setup.get("cars"), "more": {"laps": setup["laps"]}}
    page, taps = started(game, seats[:1], seats[1 : 1 + setup["rivals"]], seed, level="easy", **more), 1
    while question := page.view["question"]:
        taps += not question["rival"]
        play_on(page)
    return taps
