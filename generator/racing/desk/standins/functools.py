from typing import Any


class cached_property:
    def __init__(self, compute: Any) -> None:
        self.compute = compute

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        value = self.compute(instance)
        setattr(instance, self.compute.__name__, value)
        return value


def cache(function: Any) -> Any:
    results: dict[Any, Any] = {}

    def cached(*arguments: Any) -> Any:
        key = arguments[0] if len(arguments) == 1 else arguments  # a tuple is slow to hash
        if key not in results:
            results[key] = function(*arguments)
        return results[key]

    return cached


def partial(function: Any, *first: Any, **named: Any) -> Any:
    return lambda *rest, **more: function(*first, *rest, **named, **more)
