import io
import os
import shutil
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass

import pytest
from filelock import FileLock

from generator import shipped
from generator.jobs.content import load_content

QUIET_CHROMIUM = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@dataclass
class Result:
    exit_code: int
    stdout: str
    stderr: str


def pytest_collection_modifyitems(items):
    for item in items:
        if {"built", "browser"} & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session", autouse=True)
def no_saved_printer_settings(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PITBOARD_CONFIG", str(tmp_path_factory.mktemp("config") / "printer.yaml"))
        yield


@pytest.fixture(scope="session")
def content():
    return load_content()


@pytest.fixture
def content_copy(tmp_path):
    return shutil.copytree(shipped.CONTENT, tmp_path / "content")


@pytest.fixture(scope="session")
def pitboard():
    """Runs a command in this process. An exception that would be a traceback fails the test."""
    from generator.cli.app import run

    def command(*arguments):
        out, err = io.StringIO(), io.StringIO()
        with redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as stop:
            run([str(argument) for argument in arguments])
        return Result(stop.value.code or 0, out.getvalue(), err.getvalue())

    return command


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """One build for all workers. Tests only read it."""
    base = tmp_path_factory.getbasetemp()
    out = (base if worker_id == "master" else base.parent) / "built" / "build"
    out.parent.mkdir(exist_ok=True)
    with FileLock(out.with_suffix(".lock")):
        if not out.exists():
            subprocess.run([sys.executable, "-m", "generator", "build", "--out", out], check=True)
    return out


@pytest.fixture(scope="session")
def browser():
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not chromium:
        reason = "no chromium on PATH; install it to run the browser tests"
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET_CHROMIUM)
