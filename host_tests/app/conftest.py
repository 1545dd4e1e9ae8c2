import pytest

from trashmate.ui import text
from trashmate.ui.seats import seat_names
from trashmate_tools.host.frame import Frame


@pytest.fixture(autouse=True)
def _english_and_no_names():
    """The language and the seats' names are global on the device, so one test must not pass them on."""
    text.use("en")
    yield
    text.use("en")
    seat_names[:] = [""] * len(seat_names)


@pytest.fixture
def pixels():
    """Ask for this in a test that looks at the frame."""


@pytest.fixture(autouse=True)
def _no_glyphs(request, monkeypatch):
    """Copying glyphs takes most of a press's time here, and most tests read only a page's words."""
    if "pixels" not in request.fixturenames and request.path.name != "test_screens.py":
        monkeypatch.setattr(Frame, "stamp", lambda *_: None)
