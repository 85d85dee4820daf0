import pytest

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
