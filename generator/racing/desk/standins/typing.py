"""Every name is one placeholder, which can be subscripted, joined and called. It is collections.abc too."""

from typing import Any

TYPE_CHECKING = False


class Generic:
    def __class_getitem__(cls, _: Any) -> Any:
        return cls


Protocol = Generic


class _Type:
    def _same(self, *_: Any, **__: Any) -> Any:
        return self

    __getitem__ = __or__ = __ror__ = __call__ = _same


def cast(_: Any, value: Any) -> Any:
    return value


def __getattr__(name: str) -> Any:
    if name.startswith("_"):
        raise AttributeError(name)
    return _Type()
