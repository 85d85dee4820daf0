"""Runs one step of any kind, whole or as a draft."""

from __future__ import annotations

from generator.engine.referee import IllegalError, UnusableError
from generator.engine.trace import Entry
from generator.games.thunder_alley.model.scenario import AlleyStep
from generator.games.thunder_alley.rules.activation import retire
from generator.games.thunder_alley.rules.course import Rulebook
from generator.games.thunder_alley.rules.events import drawable
from generator.games.thunder_alley.rules.grid import Grid
from generator.games.thunder_alley.rules.hands import draw
from generator.games.thunder_alley.rules.script import MissingChoiceError, Offer, Question, Script
from generator.games.thunder_alley.rules.state import Race
from generator.games.thunder_alley.rules.table import Table
from generator.games.thunder_alley.rules.turn_end import NO_EVENT, end_turn
from generator.games.thunder_alley.rules.written import WrittenActivation


class Run:
    """A step played on a copy of a race."""

    def __init__(self, book: Rulebook, race: Race, script: Script, trace: list[Entry] | None = None) -> None:
        self.table, self.script = Table(book, race.copy(), trace), script
        self.activation = WrittenActivation(self.table, script)

    def play(self) -> Race:
        table, script, step = self.table, self.script, self.script.step
        _check_phase(table.race, step)
        if step.grid is not None:
            Grid(table, script).place(step.grid)
        elif step.draw is not None:
            if not table.race.hands:
                raise UnusableError("'draw' is never used: no hand is given", "add 'hands'")
            draw(table, script, step.draw)
        elif step.activate:
            self.activation.play(step.activate)
        elif step.retire:
            retire(table, step.retire)
        else:
            end_turn(table, script, step.end_turn or self._ask_event())
        return table.race

    def question(self) -> Question | None:
        """What is next to settle in a draft: its optional choices, up to the first that it needs."""
        needed = []
        try:
            self.play()
        except MissingChoiceError as missing:
            needed = [missing.question]
        questions = self.script.open + needed
        if not questions:
            return None
        offers = [offer for question in questions for offer in question.offers]
        return Question(" ".join(question.prompt for question in questions), offers, optional=not needed)

    def _ask_event(self) -> str:
        table = self.table
        offers = [Offer("end_turn", e, table.book.events[e].name) for e in dict.fromkeys(drawable(table))]
        if table.race.event_deck is None:
            offers.append(Offer("end_turn", NO_EVENT, "No event"))
        raise MissingChoiceError(Question("Which Event is drawn?", offers))


def _check_phase(race: Race, step: AlleyStep) -> None:
    if race.over:
        raise IllegalError("rain" if race.flag == "red" else "last-turn", "The race is over")
    if race.needs_grid and step.grid is None:
        raise IllegalError("grid", "The grid must be set first")
    if race.must_draw and step.draw is None:
        raise IllegalError("hands", "A turn begins by filling the hands")
