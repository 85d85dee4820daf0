"""A move played on a spare table. An offer's words are read from that, so they are what will happen."""

from __future__ import annotations

from generator.games.world_supercars.model.game import MPH_PER_SPACE, STOCKS
from generator.games.world_supercars.rules.move import move_alone
from generator.games.world_supercars.rules.outlook import Outlook
from generator.games.world_supercars.rules.routes import Path
from generator.model.words import counted


class Trial:
    def __init__(self, outlook: Outlook, brake: int, path: Path) -> None:
        """The path is a whole and legal one."""
        self.outlook, self.brake, self.path = outlook, brake, path
        self.table, name = outlook.table.copy(), outlook.car.name
        move_alone(Outlook(self.table, name, outlook.traffic, outlook.group), brake, path)
        self.car, self.tyres = self.table.cars[name], self.table.tyres_spent
        self.brakes = brake * outlook.brake_price
        self.harm = (name in self.table.spun, self.tyres + self.brakes)
        self.target = outlook.traffic.holders.get(path[-1]) if path else None
        self.rams = bool(self.target) and outlook.may_ram(path[-1])

    @property
    def cut_short(self) -> bool:
        """Whether it spins, but for a ram of its own choosing."""
        return self.car.name in self.table.spun and not (self.rams and self.table.hit)

    def told(self) -> str:
        outlook, table, car, parts = self.outlook, self.table, self.car, []
        speed = outlook.car.speed - self.brake * MPH_PER_SPACE
        if self.brake:
            parts.append(f"brakes late to {speed} mph for {counted(self.brakes, 'Brake point')}")
            parts += ["gives up its slipstream"] if outlook.extra else []
        if self.tyres:
            parts.append(f"costs {counted(self.tyres, 'Tyre point')}")
        elif car.name not in table.spun:
            parts.append("costs no Tyres")
        if self.target and table.hit:
            parts.append(self._contact(self.target))
        if car.name in table.spun:
            parts.append("spins here" if table.hit else "has too few Tyres, so it spins here")
        elif car.name in table.serviced:
            parts.append(f"stops at the {STOCKS[str(outlook.course.spaces[car.at].box)]} box")
        else:
            parts += [f"is left at {car.speed} mph"] if car.speed != speed else []
            parts += ["ends on the arrow"] if car.arrow else []
        if outlook.group:
            parts.append("unless the group gets in its way")
        return "; ".join(parts)

    def _contact(self, name: str) -> str:
        before, after = self.outlook.table.cars[name], self.table.cars[name]
        if not self.rams:
            return f"runs into {name}"
        if after.at != before.at:
            return f"rams {name} on to {after.at}"
        return f"rams {name}" + (", which spins" if name in self.table.spun else "")
