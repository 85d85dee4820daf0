import pytest

from tests.desk.phone import SCREEN, Phone


@pytest.fixture(scope="package")
def shared_phone(browser, built):
    """One page for all the tests, since Python takes seconds to start. Each opens a position of its own."""
    context = browser.new_context(**SCREEN, permissions=["clipboard-read", "clipboard-write"])
    phone = Phone(context, built / "site")
    yield phone
    context.close()
    assert phone.trouble == []


@pytest.fixture
def phone(shared_phone):
    """The shared page, at its own size and in the light scheme, whatever the last test did to it."""
    shared_phone.page.set_viewport_size(SCREEN["viewport"])
    shared_phone.page.emulate_media(color_scheme="light")
    return shared_phone
