"""What all tests share. Without a program that it needs, a test is skipped, except in CI."""

import os
import shutil
from uuid import uuid4

import pytest

from trashmate.ui import text
from trashmate.ui.seats import seat_names
from trashmate_tools.board import backups
from trashmate_tools.errors import UserError
from trashmate_tools.micropython import find_micropython
from trashmate_tools.nodejs import MICROPYTHON_WASM, find_node

BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
OFFLINE = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
)


@pytest.fixture(autouse=True)
def user_folder(monkeypatch, tmp_path_factory):
    """Data that a command keeps aside goes here, and never among the developer's own."""
    folder = tmp_path_factory.getbasetemp() / f"user-{uuid4().hex}"
    monkeypatch.setattr(backups, "user_data_path", lambda *_, **__: folder)
    return folder


@pytest.fixture(autouse=True)
def _english_and_no_names():
    """The language and the seats' names are global on the device, and any test may come next."""
    text.use("en")
    yield
    text.use("en")
    seat_names[:] = [""] * len(seat_names)


@pytest.fixture(scope="session")
def micropython():
    """The path of MicroPython's unix port."""
    try:
        return find_micropython()
    except UserError as error:
        pytest.skip(str(error))


@pytest.fixture(scope="session")
def micropython_wasm():
    """The folder of MicroPython's WebAssembly build."""
    try:
        find_node()
        return MICROPYTHON_WASM.folder()
    except UserError as error:
        pytest.skip(str(error))


@pytest.fixture(scope="session")
def playwright():
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright


def launch_one_of(programs, playwright):
    program = next(filter(None, map(shutil.which, programs)), None)
    if program is None:
        pytest.skip("Chromium was not found on PATH")
    root = hasattr(os, "geteuid") and os.geteuid() == 0  # Chromium's sandbox refuses root.
    return playwright.chromium.launch(executable_path=program, args=OFFLINE, chromium_sandbox=not root)


@pytest.fixture(scope="session")
def chromium(playwright):
    """The headless shell if there is one, because it opens a page with a quarter of the work."""
    with launch_one_of(("chromium-headless-shell", *BROWSERS), playwright) as browser:
        yield browser


@pytest.fixture(scope="session")
def whole_chromium(playwright):
    """The shell cannot install a site, and finds no fault with any."""
    with launch_one_of(BROWSERS, playwright) as browser:
        yield browser


def _allow_no_skip_in_ci(report):
    if report.skipped and not hasattr(report, "wasxfail") and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI allows no skip. {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _allow_no_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _allow_no_skip_in_ci((yield))
