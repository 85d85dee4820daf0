"""One seeded race, from the grid to the score."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from random import Random
from typing import cast

from generator.games.thunder_alley.bots.answers import Answers, relief, stops_and_discards
from generator.games.thunder_alley.bots.bot import Bot
from generator.games.thunder_alley.model.game import ThunderAlley
from generator.games.thunder_alley.model.scenario import AlleyExpect, AlleyScenario, AlleyStep, StockCar
from generator.games.thunder_alley.rules import scoring
from generator.games.thunder_alley.rules.activation import plays_no_card
from generator.games.thunder_alley.rules.deck import Deck
from generator.games.thunder_alley.rules.events import drawable
from generator.games.thunder_alley.rules.hands import hand_size, holders
from generator.games.thunder_alley.rules.referee import AlleyReferee
from generator.games.thunder_alley.rules.rivals import next_car
from generator.games.thunder_alley.rules.state import State
from generator.games.thunder_alley.rules.steps import play_step
from generator.games.thunder_alley.rules.table import Table
from generator.games.thunder_alley.rules.turn_end import NO_EVENT
from generator.model.problems import input_error
from generator.racing.engine.race import RaceEngine
from generator.racing.engine.record import RaceRecord
from generator.racing.engine.referee import MissingChoiceError, Referee
from generator.racing.engine.setup import Setup

MOST_TURNS = 2000


def race(game: ThunderAlley, setup: Setup, seed: int, *, keep: bool = False) -> RaceRecord:
    meeting = Meeting(game, setup, seed)
    while not meeting.engine.state.over:
        if meeting.tally["turns"] == MOST_TURNS:
            raise input_error(f"a race had not ended after {MOST_TURNS} turns", "give the cards more speed")
        meeting.play_turn()
    return meeting.record(keep=keep)


class Meeting:
    """Bots at a race, which begins with the grid set. They work each step out on a scratch table."""

    def __init__(self, game: ThunderAlley, setup: Setup, seed: int) -> None:
        self.random = Random(seed)
        self.referee = AlleyReferee(game, game.circuits[setup.circuit], setup.options)
        opening = self.referee.opening(setup)
        title = f"A simulated race at {game.circuits[setup.circuit].name}, seed {seed}"
        opening = replace(opening, title=title)
        self.engine = RaceEngine(cast("Referee[State, AlleyStep]", self.referee), opening, traced=False)
        self.tally: Counter[str] = Counter()
        self.peaks: Counter[str] = Counter()
        self.engine.play(self._settled(AlleyStep(grid=()))[0])
        self.grid = list(self.engine.state.at)

    def play_turn(self) -> None:
        self.tally["turns"] += 1
        self.engine.play(self._deal())
        for _ in self.engine.state.teams:
            self.engine.play(self._activation())
        table = self._scratch()
        self._count_markers(table)
        if table.has_finisher or not table.at:
            self.engine.play(AlleyStep(end_turn=NO_EVENT))
        else:
            self._end_turn(table)

    def record(self, *, keep: bool) -> RaceRecord:
        table = self._scratch()
        self._count_markers(table)
        self.peaks["bonus-point"] = sum(count > 0 for count in table.led.values())
        return RaceRecord(
            turns=self.tally["turns"],
            starters=len(table.teams),
            finishers=list(table.status.values()).count("finished"),
            cautions=self.tally["cautions"],
            spins=self.tally["spins"],
            pit_stops=self.tally["stops"],
            winning_grid_place=self.grid.index(self.engine.standings[0]) + 1,
            peak_markers=dict(self.peaks),
            player_won=bool(table.rivals) and scoring.winner(table) not in table.rivals,
            scores=self.engine.scores,
            scenario=self._scenario() if keep else None,
        )

    def _scratch(self) -> Table:
        return Table(self.referee.course, self.engine.state)

    def _deal(self) -> AlleyStep:
        """All at once, which is far quicker than a decision for each card."""
        table = self._scratch()
        left = [card for card, count in Deck(table).left.items() for _ in range(count)]
        wanted = {team: max(hand_size(table, team) - len(table.hands[team]), 0) for team in holders(table)}
        cards: list[str] = []
        for pile in (left, table.discards):
            cards += self.random.sample(pile, min(len(pile), sum(wanted.values()) - len(cards)))
        drawn = {}
        for team, count in wanted.items():
            drawn[team], cards = tuple(cards[:count]), cards[count:]
        return AlleyStep(draw=drawn)

    def _activation(self) -> AlleyStep:
        table = self._scratch()
        cars = table.to_activate()
        team = table.teams[cars[0]]
        if team in table.rivals and (car := next_car(table, team)):
            odds = Deck(table).odds()
            card = self.random.choices(list(odds), list(odds.values()))[0]
            return AlleyStep(activate=car, card=None if plays_no_card(table, car) else card)
        bot = Bot(table, cars, self.random)
        if bot.card_played:
            return self.referee.drive(table, bot.car, bot)
        # With no card for a car that needs one, a small deck has run dry.
        return AlleyStep(activate=bot.car) if plays_no_card(table, bot.car) else AlleyStep(retire=bot.car)

    def _end_turn(self, before: Table) -> None:
        event = before.course.events[self.random.choice(drawable(before))]
        step, table = self._settled(AlleyStep(end_turn=event.id))
        self._count_markers(table)
        self.engine.play(step)
        self.tally["cautions"] += table.flag == "yellow"
        self.tally["stops"] += len(self.engine.state.pitted)
        if event.what.spin is not None:
            self.tally["spins"] += sum(table.distances[car] < before.distances[car] for car in table.at)

    def _settled(self, step: AlleyStep) -> tuple[AlleyStep, Table]:
        """The whole step, and the table as it stands before any pit stop."""
        while True:
            table = self._scratch()
            answers = Answers(step, table, self.random)
            try:
                play_step(table, answers)
                return answers.step, table
            except MissingChoiceError as offer:
                if offer.decision.asks != "choose":
                    return stops_and_discards(table, answers.step), table
                step = relief(table, offer.decision.choices)

    def _count_markers(self, table: Table) -> None:
        in_use = Counter([marker for car in table.at for marker in table.wear[car]])
        in_use.update({"turn-leader": sum(table.led.values()), "lap-down": len(table.lap_down)})
        self.peaks |= in_use

    def _scenario(self) -> AlleyScenario:
        found = self.referee.observe(self.engine.state)
        cars = {
            name: StockCar(status=c.status, place=c.place, points=c.points) for name, c in found.cars.items()
        }
        expect = AlleyExpect(cars=cars, scores=found.scores, winner=found.winner)
        return replace(cast("AlleyScenario", self.engine.scenario()), expect=expect)
