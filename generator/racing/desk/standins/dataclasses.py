"""The bundler lists each class's fields in `__own_fields__`, since it strips annotations."""

from typing import Any

from _shortcuts import construct, replace  # type: ignore[import-not-found]  # noqa: F401

MISSING: Any = object()


class Field:
    def __init__(self, default: Any = MISSING, default_factory: Any = MISSING, compare: bool = True) -> None:
        self.name = ""
        self.default, self.default_factory, self.compare = default, default_factory, compare


def field(default: Any = MISSING, default_factory: Any = MISSING, compare: bool = True, **_: Any) -> Field:
    return Field(default, default_factory, compare)


def fields(record: Any) -> list[Field]:
    return list(record.__dataclass_fields__.values())


def is_dataclass(value: Any) -> bool:
    return hasattr(value, "__dataclass_fields__")


def dataclass(cls: Any = None, eq: bool = True, **_: Any) -> Any:
    if cls is None:
        return lambda cls: dataclass(cls, eq)
    members = dict(getattr(cls, "__dataclass_fields__", {}))
    for name in cls.__own_fields__:
        default = getattr(cls, name, MISSING)
        members[name] = default if isinstance(default, Field) else Field(default)
        members[name].name = name
    cls.__dataclass_fields__ = members
    plan = [(name, member.default, member.default_factory) for name, member in members.items()]
    construct(cls, plan, MISSING, getattr(cls, "__post_init__", None))
    if eq:
        compared = [name for name, member in members.items() if member.compare]

        def key(record: Any) -> tuple[Any, ...]:
            return tuple([getattr(record, name) for name in compared])

        cls.__eq__ = lambda one, other: one is other or (type(one) is type(other) and key(one) == key(other))
        cls.__hash__ = lambda record: hash(key(record))
    return cls
