from typing import Any


def count(start: int = 0) -> Any:
    while True:
        yield start
        start += 1


def pairwise(items: Any) -> Any:
    listed = list(items)
    return zip(listed, listed[1:])  # noqa: B905, RUF007


def groupby(items: Any, key: Any = lambda item: item) -> Any:
    groups: list[tuple[Any, list[Any]]] = []
    for item in items:
        if not groups or groups[-1][0] != key(item):
            groups.append((key(item), []))
        groups[-1][1].append(item)
    return groups
