import pytest

from trashmate_tools.host.frame import Frame


@pytest.fixture
def pixels():
    """Ask for this in a test that looks at the frame."""


@pytest.fixture(autouse=True)
def _no_glyphs(request, monkeypatch):
    """Copying glyphs takes most of a press's time here, and most tests read only a page's words."""
    if "pixels" not in request.fixturenames and request.path.name != "test_screens.py":
        monkeypatch.setattr(Frame, "stamp", lambda *_: None)
