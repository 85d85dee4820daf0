import pytest

from tests.desk.phone import SCREEN, Phone


@pytest.fixture(scope="package")
def phone(browser, built):
    """One page for all the tests, since Python takes seconds to start. Each opens a position of its own."""
    context = browser.new_context(**SCREEN, permissions=["clipboard-read", "clipboard-write"])
    phone = Phone(context, built / "site")
    yield phone
    context.close()
    assert phone.trouble == []
