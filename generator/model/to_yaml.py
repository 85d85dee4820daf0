"""A scenario or a circuit as the YAML that a person would write. The ruling desk has no YAML library."""

from __future__ import annotations

from dataclasses import MISSING, fields, is_dataclass
from typing import Any

_WIDTH = 110
_ROUTES = ("path", "through", "shove")
_LAST = ("illegal", "expect")
_UNWRITTEN = ("origin", "style")
_NOT_TEXT = ("true", "false", "yes", "no", "on", "off", "null")


def key_of(field: str) -> str:
    return field.rstrip("_").replace("_", "-")


def to_plain(value: Any) -> Any:
    """Dicts, lists and scalars, with a file's keys and without what is as by default."""
    if isinstance(value, dict):
        return {key: to_plain(item) for key, item in value.items()}
    if isinstance(value, (tuple, list)):
        return [to_plain(item) for item in value]
    if not is_dataclass(value):
        return value
    plain = {}
    for field in sorted(fields(value), key=lambda field: field.name in _LAST):
        item = getattr(value, field.name)
        default = field.default if field.default_factory is MISSING else field.default_factory()
        if field.name == "format" or (field.name not in _UNWRITTEN and item != default):
            is_route = field.name in _ROUTES and isinstance(item, tuple)
            plain[key_of(field.name)] = " ".join(item) if is_route else to_plain(item)
    shorthand = getattr(value, "SHORTHAND", "")
    return plain[shorthand] if list(plain) == [shorthand] else plain


def to_yaml(record: Any) -> str:
    return "\n".join(_block(to_plain(record), 0)) + "\n"


def _block(value: Any, indent: int) -> list[str]:
    is_list = isinstance(value, list)
    lines = []
    for key, item in enumerate(value) if is_list else value.items():
        lead = " " * indent + ("-" if is_list else f"{_scalar(key)}:")
        line = f"{lead} {inline(item)}"
        members = item.values() if isinstance(item, dict) else item if isinstance(item, list) else ()
        spread = indent == 0 and any(isinstance(each, dict) or isinstance(item, dict) for each in members)
        if not members or (len(line) <= _WIDTH and not spread):
            lines.append(line)
            continue
        first, *rest = _block(item, indent + 2)
        lines += [f"{lead} {first.lstrip()}", *rest] if is_list else [lead, first, *rest]
    return lines


def inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_scalar(key)}: {inline(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(item) for item in value) + "]"
    return _scalar(value)


def _scalar(value: Any) -> str:
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, float):
        return f"{value:.6f}".rstrip("0").rstrip(".")
    if not isinstance(value, str):
        return str(value)
    simple = all(letter.isalnum() or letter in " -.'" for letter in value) and value == value.strip()
    if simple and value[:1].isalnum() and any(map(str.isalpha, value)) and value.lower() not in _NOT_TEXT:
        return value
    return '"' + "".join(_escaped(letter) for letter in value) + '"'


def _escaped(letter: str) -> str:
    if letter in '\\"':
        return "\\" + letter
    return letter if letter.isprintable() else f"\\U{ord(letter):08x}"
