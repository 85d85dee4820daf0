from contextlib import ExitStack
from functools import cache

import pytest

from generator.jobs.content import load_content
from generator.jobs.outputs import site_of
from generator.website.build import run_mkdocs, write_site
from tests.site.hosting import Host

PHONE = {"width": 360, "height": 740}


@pytest.fixture(scope="session")
def site(built):
    return built / "site"


@pytest.fixture
def visit(browser, site):
    """Opens a page from file://, on a phone with no network. An error in a script fails the test."""
    contexts, errors = [], []

    def open_page(address, folder=site, **settings):
        contexts.append(browser.new_context(**{"viewport": PHONE, "offline": True, **settings}))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(f"{folder.as_uri()}/{address}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture(scope="session")
def harbour(pitboard, tmp_path_factory):
    """Builds the starter game's site, with these words changed in its game.yaml."""

    @cache
    def build(before="", after=""):
        folder = tmp_path_factory.mktemp("harbour")
        pitboard("init", folder / "mine", "--game", "Harbour")
        file = folder / "mine" / "harbour" / "game.yaml"
        assert before in file.read_text("utf-8")
        file.write_text(file.read_text("utf-8").replace(before, after, 1), "utf-8")
        site = site_of(load_content(folder / "mine"), kits=False)
        site.theme = run_mkdocs(site.outline)
        write_site(site, folder / "site")
        return folder / "site"

    return build


@pytest.fixture
def hosted(browser):
    """Serves a folder under a sub-path, and gives the host and a phone's page."""
    with ExitStack() as stack:
        errors = []

        def start(folder, **settings):
            host = Host(folder)
            stack.callback(host.stop)
            page = stack.enter_context(browser.new_context(viewport=PHONE, **settings)).new_page()
            page.on("pageerror", lambda error: errors.append(error))
            return host, page

        yield start
    assert errors == []
