"""What the weather does to a space."""

from __future__ import annotations

from generator.games.world_supercars.model.game import MPH_PER_SPACE, Weather
from generator.racing.model.circuit import Arrow, Space


def limit_of(space: Space, weather: Weather, arrow: Arrow | None = None) -> int | None:
    if space.limit is None:
        return None
    return slowed(max(space.limit, arrow.limit) if arrow else space.limit, weather)


def slowed(printed: int, weather: Weather) -> int:
    return max(min(printed, MPH_PER_SPACE), printed - weather.slower)


def is_water(space: Space, weather: Weather) -> bool:
    return space.water or (weather.flooded and space.corner is not None)
