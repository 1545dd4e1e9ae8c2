import pytest

from trashmate_tools.cli import main
from trashmate_tools.web import site
from web.phone import PHONE, RECORDED_CHANCE, Host, Tab


@pytest.fixture(scope="session")
def compiled(micropython_wasm):
    return site.python_files()


@pytest.fixture
def python_files(compiled, monkeypatch):
    """What the next site is built from. The firmware is compiled only once."""
    files = dict(compiled)
    monkeypatch.setattr(site, "python_files", lambda: files)
    return files


@pytest.fixture
def host(tmp_path, python_files):
    host = Host(tmp_path / "host")
    assert main(["web", str(host.folder)]) == 0
    yield host
    host.stop()


@pytest.fixture
def context(request):
    browser = request.getfixturevalue(getattr(request, "param", "chromium"))
    with browser.new_context(**PHONE) as context:
        errors = []
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("console", lambda message: "Traceback" in message.text and errors.append(message.text))
        yield context
        assert errors == []


@pytest.fixture
def tab(context, host, python_files):
    """On a site that can be given a record's dice and cards."""
    python_files["/browser/unit.py"] += RECORDED_CHANCE
    assert main(["web", str(host.folder)]) == 0
    return Tab(context, host.url)
