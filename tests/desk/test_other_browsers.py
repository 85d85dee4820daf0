"""A search, an example and a ruling in WebKit and Firefox, from a folder."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import pytest

PATIENCE = 180  # seconds


def program(name, package):
    if not (path := shutil.which(name)):
        reason = f"no {name} on PATH; install {package} to run this test"
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    return path


@contextmanager
def webkit(folder):
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    driver, xvfb = program("WebKitWebDriver", "webkit2gtk-driver"), program("Xvfb", "xvfb")
    with subprocess.Popen(
        [xvfb, "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True
    ) as screen:
        try:
            # Under the C locale, WebKit gives a language that Brython throws at.
            settings = {
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "LANG": "en_GB.UTF-8",
                "LC_ALL": "",
                "HOME": str(folder),
            }
            with WebKitGTK(
                WebKitGTKOptions(), WebKitGTKService(driver, env=os.environ | settings)
            ) as browser:
                yield browser.get, browser.find_elements
        finally:
            screen.terminate()


@contextmanager
def firefox(folder):
    from marionette_driver.marionette import Marionette

    binary = program("firefox-esr", "firefox-esr")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    browser = Marionette(
        bin=binary, port=port, headless=True, workspace=str(folder), gecko_log=str(folder / "log")
    )
    try:
        browser.start_session()
        yield browser.navigate, browser.find_elements
    finally:
        browser.cleanup()


def finder(find_all):
    from marionette_driver.errors import StaleElementException
    from selenium.common import StaleElementReferenceException

    def find(selector, text="", *, click=False):
        deadline = time.monotonic() + PATIENCE
        while True:
            # The page may redraw an element between finding it and reading it.
            with suppress(StaleElementException, StaleElementReferenceException):
                if found := [each for each in find_all("css selector", selector) if text in each.text]:
                    return found[0].click() if click else found[0]
            assert time.monotonic() < deadline, f"no {selector} with '{text}'"
            time.sleep(0.2)

    return find


@pytest.mark.filterwarnings("ignore")  # the drivers' own
@pytest.mark.parametrize("browser_in", [webkit, firefox])
def test_a_search_an_example_and_a_ruling(browser_in, built, tmp_path):
    with browser_in(tmp_path) as (visit, find_all):
        find = finder(find_all)

        def choose(selector, text=""):
            time.sleep(0.4)  # or it would be a double tap
            find(f"#desk[aria-busy=false] {selector}", text, click=True)

        visit((built / "site" / "index.html").as_uri())
        find("input[type=search]").send_keys("slipstream")
        find(".results a", "lipstream")

        visit((built / "site" / "thunder-alley" / "examples" / "early-rain.html").as_uri())
        find(".to-desk").click()
        find(".desk-result", "red flag")

        visit((built / "site" / "desk" / "index.html").as_uri() + "#game=world-supercars")
        find("#desk-menu", "World Supercars")
        choose('[data-space="2b"] rect')
        choose("button", "Make a move")
        choose("button", "60 mph")
        choose('[data-space="5a"].end rect')
        find(".desk-result", "red ends on 5a")
