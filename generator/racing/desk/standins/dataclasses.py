"""The bundler lists each class's fields in `__own_fields__`, since it strips annotations."""

from typing import Any

from _shortcuts import construct, replace  # type: ignore[import-not-found]  # noqa: F401

MISSING: Any = object()


class Field:
    name, default, default_factory, compare = "", MISSING, MISSING, True


def field(default: Any = MISSING, default_factory: Any = MISSING, compare: bool = True, **_: Any) -> Field:
    made = Field()
    made.default, made.default_factory, made.compare = default, default_factory, compare
    return made


def fields(record: Any) -> tuple[Field, ...]:
    return record.__dataclass_fields__  # type: ignore[no-any-return]


def is_dataclass(value: Any) -> bool:
    return hasattr(value, "__dataclass_fields__")


def dataclass(cls: Any = None, eq: bool = True, **_: Any) -> Any:
    if cls is None:
        return lambda cls: construct(cls, eq, Field, MISSING)
    return construct(cls, eq, Field, MISSING)
