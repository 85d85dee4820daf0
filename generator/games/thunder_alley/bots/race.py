"""One seeded race, from the grid to the score."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from random import Random

from generator.engine.setup import Setup
from generator.games.thunder_alley.bots.bot import Bot
from generator.games.thunder_alley.bots.deck import Deck
from generator.games.thunder_alley.bots.tactics import wants_to_pit
from generator.games.thunder_alley.model.game import ThunderAlley
from generator.games.thunder_alley.model.scenario import AlleyExpect, AlleyScenario, AlleyStep, StockCar
from generator.games.thunder_alley.rules import scoring
from generator.games.thunder_alley.rules.activation import activate, plays_no_card
from generator.games.thunder_alley.rules.events import drawable
from generator.games.thunder_alley.rules.hands import hand_size
from generator.games.thunder_alley.rules.referee import AlleyReferee
from generator.games.thunder_alley.rules.script import Offer, Script, with_offer
from generator.games.thunder_alley.rules.steps import Run
from generator.games.thunder_alley.rules.table import Table
from generator.games.thunder_alley.rules.turn_end import NO_EVENT
from generator.model.problems import refuse
from generator.simulation.record import RaceRecord

MOST_TURNS = 2000


def race(game: ThunderAlley, setup: Setup, seed: int, *, keep: bool = False) -> RaceRecord:
    meeting = Meeting(game, setup, seed, keep=keep)
    while not meeting.table.race.over:
        if meeting.tally["turns"] == MOST_TURNS:
            raise refuse(f"a race had not ended after {MOST_TURNS} turns", "give the cards more speed")
        meeting.play_turn()
    return meeting.record()


class Meeting:
    """The bots, the decks and the race. It begins with the grid set."""

    def __init__(self, game: ThunderAlley, setup: Setup, seed: int, *, keep: bool) -> None:
        self.random = Random(seed)
        seats = setup.seats or tuple(
            t.id for t in self.random.sample(game.teams, min(setup.players, len(game.teams)))
        )
        self.referee = AlleyReferee(game, game.circuits[setup.circuit], setup.options)
        title = f"A simulated race at {game.circuits[setup.circuit].name}, seed {seed}"
        self.opening = replace(self.referee.opening(replace(setup, seats=seats)), title=title)
        self.table = Table(self.referee.book, self.referee.start(self.opening))
        self.deck = Deck(game.race_deck, self.opening.seats, self.random)
        self.steps: list[AlleyStep] | None = [] if keep else None
        self.tally: Counter[str] = Counter()
        self.peaks: Counter[str] = Counter()
        self._play(self._settled(AlleyStep(grid=()))[0])
        self.grid = list(self.table.race.at)

    def play_turn(self) -> None:
        table = self.table
        self.tally["turns"] += 1
        drawn = {team: self.deck.fill(team, hand_size(table, team)) for team in table.race.seats}
        self._play(AlleyStep(draw=drawn))
        while len(table.race.activated) < len(table.race.teams):
            self._activate()
        self._count_markers(table)
        if table.race.has_finisher or not table.race.at:
            self._play(AlleyStep(end_turn=NO_EVENT))
        else:
            self._end_turn()

    def record(self) -> RaceRecord:
        table, race = self.table, self.table.race
        self._count_markers(table)
        self.peaks["bonus-point"] = sum(count > 0 for count in race.led.values())
        return RaceRecord(
            turns=self.tally["turns"],
            starters=len(race.teams),
            finishers=list(race.status.values()).count("finished"),
            cautions=self.tally["cautions"],
            spins=self.tally["spins"],
            pit_stops=self.tally["stops"],
            winning_grid_place=self.grid.index(min(race.places, key=race.places.__getitem__)) + 1,
            peak_markers=dict(self.peaks),
            scores=scoring.scores(table),
            scenario=None if self.steps is None else self._scenario(self.steps),
        )

    def _play(self, step: AlleyStep) -> None:
        self.table.race = self.referee.advance(self.table.race, step)
        if self.steps is not None:
            self.steps.append(step)

    def _activate(self) -> None:
        bot = Bot(self.table, self.random)
        if bot.card_played:
            self.deck.spend(self.table.race.teams[bot.car], bot.card_played)
        elif not plays_no_card(self.table, bot.car):  # a house deck has run dry
            self._play(AlleyStep(retire=bot.car))
            return
        activate(self.table, bot.car, bot)
        if self.steps is not None:
            self.steps.append(bot.written())

    def _end_turn(self) -> None:
        before = self.table
        event = before.book.events[self.random.choice(drawable(before))]
        step, after, offers = self._settled(AlleyStep(end_turn=event.id))
        self._count_markers(after)
        race, cards = after.race, after.book.cards
        stops = [o.value for o in offers if o.key == "pit" and o.value in race.at]
        stops = [car for car in stops if wants_to_pit(after, car)]
        stops.sort(key=lambda car: before.race.seats.index(race.teams[car]))
        for offer in offers:
            # Cards that do permanent harm are kept only for leaving the pits.
            harm = cards[offer.value].wear if offer.key == "discard" else None
            if harm and after.book.wear[harm].kind == "permanent" and offer.slot not in race.teams_of(stops):
                self.deck.spend(offer.slot, offer.value)
                step = with_offer(step, offer)
        sent_back = sum(after.distance(car) < before.distance(car) for car in race.at)
        self.tally["cautions"] += race.flag == "yellow"
        self.tally["spins"] += sent_back if event.what.spin is not None else 0
        self.tally["stops"] += len(stops) + (sent_back if event.what.pit is not None else 0)
        self._play(replace(step, pit=tuple(stops)))

    def _settled(self, step: AlleyStep) -> tuple[AlleyStep, Table, list[Offer]]:
        """The step with its Team Bars and picks made, the table as it would leave it, and the offers left."""
        while True:
            run = Run(self.table.book, self.table.race, Script(step, draft=True))
            question = run.question()
            offers = list(question.offers) if question else []
            key = offers[0].key if offers else ""
            if key == "team_bar":
                step = replace(step, team_bar=self.deck.team_bar())
            elif key == "next_bars":
                step = replace(step, next_bars=(*step.next_bars, self.deck.team_bar()))
            elif key in ("choose", "grid"):
                cars = [offer for offer in offers if offer.key == key]
                # Relief goes to the most worn car, and harm to the least.
                pick = max if question and question.optional else min
                step = with_offer(step, pick(cars, key=lambda car: len(self.table.race.wear[car.value])))
            else:
                return step, run.table, offers

    def _count_markers(self, table: Table) -> None:
        race = table.race
        in_use = Counter(marker for car in race.at for marker in race.wear[car])
        in_use.update({"turn-leader": sum(race.led.values()), "lap-down": len(table.lapped())})
        self.peaks |= in_use

    def _scenario(self, steps: list[AlleyStep]) -> AlleyScenario:
        found = self.referee.observe(self.table.race)
        cars = {
            name: StockCar(status=c.status, place=c.place, points=c.points) for name, c in found.cars.items()
        }
        expect = AlleyExpect(cars=cars, scores=found.scores, winner=found.winner)
        return replace(self.opening, steps=tuple(steps), expect=expect)
