import pytest


@pytest.fixture(scope="session")
def game(content):
    return content.game("world-supercars")
