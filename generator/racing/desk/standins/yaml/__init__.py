"""PyYAML's own parser, without the rest of it, which needs much of the standard library."""

from typing import Any

from yaml.error import MarkedYAMLError  # noqa: F401
from yaml.events import *  # noqa: F403
from yaml.parser import Parser
from yaml.reader import Reader
from yaml.scanner import Scanner


class SafeLoader(Reader, Scanner, Parser):
    def __init__(self, text: str) -> None:
        Reader.__init__(self, text)
        Scanner.__init__(self)
        Parser.__init__(self)

    def need_more_tokens(self) -> Any:
        if self.possible_simple_keys:
            return Scanner.need_more_tokens(self)
        return not (self.done or self.tokens)

    def save_possible_simple_key(self) -> None:
        # Brython's dict keeps a gap for each key it has lost, so a long file would slow down line by line.
        keys: Any = self.possible_simple_keys
        self.possible_simple_keys: Any = dict(keys.items()) if keys else {}
        Scanner.save_possible_simple_key(self)


def parse(text: str, loader: Any) -> Any:
    parser = loader(text)
    while parser.check_event():
        yield parser.get_event()
