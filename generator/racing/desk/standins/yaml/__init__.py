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


def parse(text: str, loader: Any) -> Any:
    parser = loader(text)
    while parser.check_event():
        yield parser.get_event()
