from dataclasses import dataclass, replace

from generator.racing.engine.decision import CHANCE, Choice, Decision
from generator.racing.engine.referee import IllegalError
from generator.racing.engine.trace import Entry, State
from generator.racing.model.trace import Board, CarView
from tests.third_game.soapbox.model import Placed, Roll, SoapboxExpect, SoapboxScenario


@dataclass(frozen=True)
class Hill(State):
    at: dict[str, str]  # the cart whose go it is comes first


class SoapboxReferee:
    def __init__(self, game, circuit, options):
        self.game, self.circuit = game, circuit

    def opening(self, setup):
        carts = zip(self.game.seats[: setup.players], "abc", strict=False)
        cars = {cart.id: Placed(at=f"1{lane}") for cart, lane in carts}
        return SoapboxScenario(title="A run", game=self.game.id, circuit=setup.circuit, cars=cars)

    def start(self, scenario):
        return Hill({name: car.at for name, car in scenario.cars.items()})

    def play(self, state, step, *, traced=True):
        (cart, start), *others = state.at.items()
        if not 1 <= step.rows <= step.slope:
            raise IllegalError("rolling", f"{cart} rolls 1 to {step.slope} rows.", cart)
        end = f"{min(self._row(start) + step.rows, self.circuit.rows)}{start[-1]}"
        after = Hill({**dict(others), cart: end})
        return after, (Entry("rolling", f"{cart} rolls to {end}.", after, cart, (start, end)),) * traced

    def decide(self, state, draft, *, traced=True):
        if self.circuit.rows in map(self._row, state.at.values()):
            return None
        if draft is None:
            slopes = self.game.slopes.items()
            return Decision(
                "Which slope?", tuple(Choice(f"{n}", Roll(slope=n), weight=w) for n, w in slopes), CHANCE
            )
        rolls = (Choice(f"{n}", replace(draft, rows=n), done=True) for n in range(draft.slope, 0, -1))
        return Decision("How far?", tuple(rolls), self.seats(state)[0])

    def observe(self, state):
        return SoapboxExpect(cars={cart: Placed(at=at) for cart, at in state.at.items()})

    def board(self, state):
        carts = sorted(state.at.items())
        return Board(
            tuple(CarView(name=c, at=at, lap=1, status="racing", livery=c, label=c[0]) for c, at in carts)
        )

    def seats(self, state):
        return tuple(state.at)

    def secrets(self, state, draft):
        return {}

    def standings(self, state):
        return sorted(state.at, key=lambda cart: -self._row(state.at[cart]))

    def scores(self, state):
        return {}

    def _row(self, space):
        return self.circuit.spaces[space].row
