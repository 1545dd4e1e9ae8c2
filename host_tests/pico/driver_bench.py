"""Stand-ins for the few pins and timers that the drivers are handed."""

import heapq
from itertools import count

from trashmate.pico.battery import Battery
from trashmate.pico.buzzer import Buzzer
from trashmate.pico.keypad import Keypad
from trashmate.pico.panel import Panel
from trashmate_tools.emulator.chip import bouncing_tap
from trashmate_tools.emulator.controller import PLANE_BYTES, Controller

WRAP = 1 << 30


class Line:
    def __init__(self, level=0, on_write=None):
        self.level = level
        self.on_write = on_write

    def value(self, level=None):
        if level is None:
            return self.level() if callable(self.level) else self.level
        self.level = level
        return self.on_write and self.on_write(level)


class DriverBench:
    """The real drivers, on a clock that the test moves. It is also their clock, SPI, piezo and ADC."""

    def __init__(self, flaw="", first_tick=0):
        self.ms = 0.0
        self.first_tick = first_tick
        self.volts = 4.2
        self.usb = Line(0)
        self.tones = []
        self.reports = []
        self._events = []
        self._order = count()
        self._stalled_until = 0
        self._latched = set()
        self.dozing = False

        self.led = Line()
        self.buzzer = Buzzer(self, self.led, self._one_shot())
        self.key_lines = [Line(1) for _ in range(9)]
        self.keys = Keypad(self.key_lines, self, self._one_shot(), self.buzzer.answer)
        self.power = Battery(self, self.usb, self)
        self.clock = self

        self.controller = Controller(flaw)
        self.pixels = bytearray(PLANE_BYTES)
        self._dc, self._cs = Line(), Line(1)
        reset = Line(1, lambda level: self.controller.set_reset(bool(level), self.ms))
        busy = Line(lambda: self.controller.busy(self.ms) is not False)
        self.sent = 0
        self.display = Panel(
            self.pixels, None, self, (self._dc, self._cs, reset, busy), self, self.reports.append
        )

    def now(self):
        self.ms += 0.002  # so that a loop on the clock ends
        return (self.first_tick + int(self.ms)) % WRAP

    def between(self, earlier, later):
        return (later - earlier + WRAP // 2) % WRAP - WRAP // 2

    def write(self, data):
        assert not self._cs.level
        self.sent += len(data)
        self.advance(len(data) / 500)
        self.controller.write(bool(self._dc.level), bytes(data), self.ms)

    def freq(self, hz):
        self._hz = hz

    def duty_u16(self, duty):
        self.sounding = bool(duty)
        if duty:
            self.tones.append((self.ms, self._hz))

    def read_u16(self):
        return min(int(self.volts / 9.9 * 65536), 65535)

    def at(self, ms, action):
        heapq.heappush(self._events, (ms, next(self._order), action))

    def advance(self, ms):
        end = self.ms + ms
        while self._events and self._events[0][0] <= end:
            at, _, action = heapq.heappop(self._events)
            self.ms = max(self.ms, at)
            action()
        self.ms = max(self.ms, end)

    def tap(self, key, at, hold_ms=60):
        for ms, closed in bouncing_tap(at, hold_ms):
            self.move(key, ms, closed)

    def move(self, key, at, closed):
        def move():
            self.key_lines[key - 1].level = int(not closed)
            if not self.dozing:
                self._latched.add(key - 1)
                self._interrupt(self._serve_edges, after_timers=0.001)

        self.at(at, move)

    def stall(self, at, ms):
        """A flash erase: no interrupt runs, and each pin remembers only that it moved."""
        self.at(at, lambda: setattr(self, "_stalled_until", at + ms))

    def taken(self):
        return [key for key, _ in iter(self.keys.take, None)]

    def _serve_edges(self):
        for index in sorted(self._latched):
            self.keys.edge(index)
        self._latched.clear()

    def _interrupt(self, handler, after_timers=0.0):
        if self.ms < self._stalled_until:
            self.at(self._stalled_until + after_timers, handler)
        else:
            handler()

    def _one_shot(self):
        latest = None

        def after(ms, callback):
            nonlocal latest
            latest = mine = object()
            self.at(self.ms + ms, lambda: self._interrupt(lambda: latest is mine and callback(None)))

        return after

    def poll_until(self, done, limit_ms=15_000):
        end = self.ms + limit_ms
        while not done():
            assert self.ms < end, "the wait did not end"
            self.advance(5)
            self.display.poll()

    def poll_for(self, ms):
        end = self.ms + ms
        self.poll_until(lambda: self.ms >= end, ms + 100)

    def show(self, patch, at=0, full=False):
        """Draw as the app does, and wait until it is visible."""
        self.poll_until(self.display.ready)
        self.pixels[at : at + len(patch)] = patch
        self.display.show(full)
        self.poll_until(lambda: self.display.visible_at is not None)
