from types import SimpleNamespace

import pytest

from pico.driver_bench import WRAP, DriverBench
from trashmate.pico import loop
from trashmate.pico.loop import rest, run


class Restarted(BaseException):
    pass


class Pico(DriverBench):
    """What device.py adds to the drivers."""

    dozes = 0
    doze_share = 1.0

    def idle(self):
        self.advance(1)

    def doze(self, ms):
        self.dozes += 1
        self.dozing = True
        self.advance(ms * self.doze_share)
        self.dozing = False
        self.keys.scan()

    def trace(self, error):
        return repr(error)

    def report(self, fault):
        self.reports.append(fault)

    def restart(self):
        raise Restarted


class ScriptedApp:
    asleep = False

    def __init__(self, *steps):
        self.steps = iter(steps)
        self.traces = []

    def step(self):
        step = next(self.steps)
        if isinstance(step, BaseException):
            raise step
        return step() if callable(step) else step

    def recover(self, trace):
        self.traces.append(trace)


@pytest.fixture(autouse=True)
def _no_collections(monkeypatch):
    """On CPython, each would search all that earlier tests have left, and take up to a second."""
    monkeypatch.setattr(loop, "gc", SimpleNamespace(collect=lambda: None))


def test_each_error_is_handed_to_the_app_and_ctrl_c_gets_through():
    app = ScriptedApp(*[ValueError("odd"), True, False] * 5, KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        run(Pico(), lambda _: app)
    assert app.traces == ["ValueError('odd')"] * 5


def test_error_that_keeps_coming_is_reported_and_waits_for_a_key_to_restart():
    pico, app = Pico(), ScriptedApp(*[MemoryError()] * 9)
    pico.tap(1, 5000)
    with pytest.raises(Restarted):
        run(pico, lambda _: app)
    assert len(app.traces) == 3
    assert "MemoryError" in pico.reports[0]
    assert pico.ms >= 5000


def test_loop_collects_for_a_press_during_a_refresh_but_not_after_the_app_starts_one(monkeypatch):
    pico, events = Pico(), []
    monkeypatch.setattr(loop, "gc", SimpleNamespace(collect=lambda: events.append("collect")))
    pico.poll_until(pico.display.ready)

    def draw():
        pico.display.poll()
        pico.display.show(full=True)
        events.append("draw")
        return True

    def press():
        events.append("press")
        return True

    def press_as_the_refresh_ends():
        pico.advance(3100)
        return press()

    app = ScriptedApp(draw, press, press_as_the_refresh_ends, draw, KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        run(pico, lambda _: app)
    assert events == ["draw", "press", "collect", "press", "collect", "draw"]


def test_app_that_cannot_start_is_reported():
    pico = Pico()
    pico.tap(1, 100)
    with pytest.raises(Restarted):
        run(pico, lambda _: 1 / 0)
    assert "ZeroDivisionError" in pico.reports[0]


@pytest.mark.parametrize("doze_share", [1.0, 0.1])
@pytest.mark.parametrize("at", range(200, 216, 3))
def test_short_tap_wakes_a_dozing_chip_once_even_if_sleeps_end_early(at, doze_share):
    pico = Pico(first_tick=WRAP - 205)
    pico.doze_share = doze_share
    pico.tap(6, at, hold_ms=25)
    presses = []
    while pico.ms < 600:
        rest(pico, may_doze=True)
        presses += pico.taken()
    assert presses == [6]
    assert pico.tones[0][0] - at < 20
    assert pico.dozes > 20


def test_chip_stays_awake_on_usb_and_while_a_sound_plays():
    pico = Pico()
    pico.buzzer.buzz()
    rest(pico, may_doze=True)
    pico.advance(500)
    pico.usb.level = 1
    rest(pico, may_doze=True)
    assert pico.dozes == 0


def test_battery_is_not_measured_during_a_refresh():
    pico = Pico()
    pico.poll_until(pico.display.ready)
    pico.display.show(True)
    pico.volts = 2.9
    pico.poll_for(2500)
    rest(pico, may_doze=False)
    assert pico.power.battery() == "ok"
    pico.poll_until(pico.display.ready)
    rest(pico, may_doze=False)
    assert pico.power.battery() == "empty"
