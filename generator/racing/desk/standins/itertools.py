from typing import Any


def count(start: int = 0) -> Any:
    while True:
        yield start
        start += 1


def pairwise(items: Any) -> Any:
    listed = list(items)
    return zip(listed, listed[1:])  # noqa: B905, RUF007
