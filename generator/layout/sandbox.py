"""Jinja2 expressions, sandboxed and limited so that none can take much time or memory."""

from __future__ import annotations

import warnings
from functools import cache
from typing import Any

from jinja2 import StrictUndefined, TemplateError, TemplateSyntaxError, Undefined, nodes
from jinja2.parser import Parser
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from generator.art.colours import mix, on, on_white
from generator.layout.values import Expression, LayoutError, LayoutValues, colour, number
from generator.model.names import suggest

LONGEST_EXPRESSION = 300
LONGEST_VALUE = 20_000
LARGEST_NUMBER = 1e12

_KEPT_FILTERS = (
    "abs",
    "capitalize",
    "first",
    "float",
    "int",
    "last",
    "length",
    "lower",
    "max",
    "min",
    "upper",
)
_OUR_FILTERS = {
    "round": lambda value, places=0: round(float(value), int(number(places, 0, 6))),
    "contrast": lambda ground: on(colour(ground)),
    "on_white": lambda hue: on_white(colour(hue)),
    "mix": lambda hue, other, share: mix(colour(hue), colour(other), number(share, 0, 1)),
}


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("*", "%"))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        # Numbers only: on strings, * and % can build text of any length.
        return super().call_binop(context, operator, _figure(left), _figure(right))

    def getattr(self, obj: Any, attribute: str) -> Any:
        found = super().getattr(obj, attribute)
        if isinstance(found, Undefined) or callable(found):
            known = [name for name in getattr(obj, "__dict__", ()) if not name.startswith("_")]
            raise LayoutError(f"there is no '.{attribute}' here", suggest(attribute, known))
        return found


def _figure(value: object) -> float:
    return number(value, -LARGEST_NUMBER, LARGEST_NUMBER)


@cache
def _sandbox() -> _Sandbox:
    sandbox = _Sandbox(undefined=StrictUndefined, optimized=False)
    sandbox.filters = {name: sandbox.filters[name] for name in _KEPT_FILTERS} | _OUR_FILTERS
    return sandbox


@cache
def sandboxed(source: str) -> Expression:
    if len(source) > LONGEST_EXPRESSION:
        raise LayoutError(
            f"this expression has more than {LONGEST_EXPRESSION} characters", "name its parts under `let`"
        )
    try:
        tree = nodes.Output([Parser(_sandbox(), source, state="variable").parse_expression()])
        _check_allowed(tree, source)
        with warnings.catch_warnings(action="ignore"):  # Python's own, about the code that Jinja2 writes
            compiled = _sandbox().compile_expression(source, undefined_to_none=False)
    except TemplateSyntaxError as error:
        raise LayoutError(f"cannot read '{source}': {error.message}", "put words in 'quotes'") from None
    except (RecursionError, SyntaxError):
        raise LayoutError(f"'{source}' is too involved", "name its parts under `let`") from None
    names = frozenset(node.name for node in tree.find_all(nodes.Name))

    def value(scope: LayoutValues) -> object:
        try:
            return _bounded(compiled({name: scope[name] for name in names}))
        except (TemplateError, ArithmeticError, LookupError, TypeError, ValueError, AttributeError) as error:
            raise LayoutError(f"cannot work out '{source}': {error}") from None

    return Expression(value, names)


def _check_allowed(tree: nodes.Node, source: str) -> None:
    if tree.find((nodes.Call, nodes.Test, nodes.Pow)):  # type: ignore[arg-type]
        raise LayoutError(
            f"'{source}' has a call, an `is` or a power", "use + - * /, comparisons and filters"
        )
    for constant in tree.find_all(nodes.Const):
        _bounded(constant.value)
    for node in tree.find_all(nodes.Filter):
        if node.name not in _sandbox().filters:
            raise LayoutError(f"unknown filter '{node.name}'", suggest(node.name, _sandbox().filters))


def _bounded(value: object) -> object:
    if isinstance(value, Undefined):
        return str(value) or None  # raises, except for an `if` with no `else`
    if isinstance(value, list | tuple):
        value = tuple(_bounded(each) for each in value)
    if isinstance(value, dict) or callable(value):
        raise LayoutError(f"'{type(value).__name__}' is no value for a layout", "pick one thing out of it")
    if isinstance(value, int | float):
        _figure(value)
    elif isinstance(value, str | tuple) and len(str(value)) > LONGEST_VALUE:
        raise LayoutError(f"this gives more than {LONGEST_VALUE:,} characters")
    return value
