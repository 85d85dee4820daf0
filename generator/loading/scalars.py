"""One typed value as a number, a switch, a choice or text."""

from __future__ import annotations

import re
from typing import Any

from generator.loading.known_ids import MisreadError
from generator.loading.nodes import quote
from generator.loading.spec import Spec
from generator.model.names import fold, slug, suggest

MAX_TEXT = 20_000
MAX_ID = 120

_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WHOLE = re.compile(r"([+-]?[0-9]{1,9})(?:[.,]00?)?(?: ?mph)?")
_NUMBER = re.compile(r"[+-]?(?:[0-9]{1,9}(?:\.[0-9]{0,20}|,[0-9]{1,2})?|\.[0-9]{1,20})")
_COLOUR = re.compile(r"#?([0-9a-f]{6})|#([0-9a-f]{3})")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def scalar(spec: Spec, typed: str) -> Any:
    text = typed.strip()
    if spec.kind == "text":
        return _text(spec, text)
    if spec.kind == "choice":
        return _choice(spec, text)
    if spec.kind == "switch":
        if text.lower() not in _SWITCHES:
            raise MisreadError(f"expected true or false, found {quote(text)}")
        return _SWITCHES[text.lower()]
    return _number(spec, text.lower().replace("−", "-"))


def _number(spec: Spec, text: str) -> float:
    match = (_WHOLE if spec.kind == "whole" else _NUMBER).fullmatch(text)
    if not match:
        wanted = "a whole number" if spec.kind == "whole" else "a number"
        if text.isdigit() and len(text) > 9:
            raise MisreadError(f"{quote(text)} is too large")
        raise MisreadError(f"expected {wanted}, found {quote(text)}")
    value = int(match[1]) if spec.kind == "whole" else float(text.replace(",", "."))
    if spec.between and not spec.between.low <= value <= spec.between.high:
        low, high = spec.between.low, spec.between.high
        raise MisreadError(
            f"{text} is out of range", f"use {low:g}" + (f" to {high:g}" if high > low else "")
        )
    return value


def _choice(spec: Spec, text: str) -> Any:
    for choice in spec.choices:
        if text == str(choice) or (isinstance(choice, str) and fold(text) == fold(choice)):
            return choice
    raise MisreadError(f"unknown value {quote(text)}", suggest(text, map(str, spec.choices)))


def _text(spec: Spec, text: str) -> str:
    low, high = (spec.between.low, spec.between.high) if spec.between else (0, MAX_TEXT)
    if len(text) > high:
        raise MisreadError(f"longer than the limit of {high:g} characters")
    if len(text) < low:
        raise MisreadError("must not be empty")
    if control := _CONTROL.search(text):
        raise MisreadError(f"holds the control character U+{ord(control[0]):04X}", "remove it")
    if spec.form == "id":
        return _id(text)
    if spec.form == "colour":
        match = _COLOUR.fullmatch(text.lower())
        if not match:
            raise MisreadError(f"expected a colour, found {quote(text)}", 'write it as "#d42a20", in quotes')
        return "#" + (match[1] or "".join(digit * 2 for digit in match[2]))
    return text


def _id(text: str) -> str:
    # Ids become the names of files and pages. A slug could lead nowhere, but a path here is surely a mistake.
    if not 0 < len(slug(text)) <= MAX_ID or any(sign in text for sign in ("/", "\\", "..")):
        raise MisreadError(
            f"{quote(text)} cannot be an id", f"use up to {MAX_ID} letters, digits and hyphens"
        )
    return slug(text)
