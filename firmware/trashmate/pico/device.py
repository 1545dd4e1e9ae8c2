"""The drivers, joined to the chip."""

import io
import os
import sys
import time

import machine
from machine import ADC, PWM, SPI, Pin, Timer

from trashmate.pico import wiring
from trashmate.pico.battery import Battery
from trashmate.pico.buzzer import Buzzer
from trashmate.pico.frame import Frame
from trashmate.pico.keypad import Keypad
from trashmate.pico.panel import Panel
from trashmate.pico.storage import FOLDER, FlashStorage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from trashmate.pico.parts import AnalogInput, Input, OneShotTimer, Output

_SPI_HZ = 4_000_000


class Clock:
    def __init__(self) -> None:
        self.now: Callable[[], int] = time.ticks_ms  # type: ignore[assignment]

    def between(self, earlier: int, later: int) -> int:
        return time.ticks_diff(later, earlier)


def _one_shot() -> "OneShotTimer":
    timer = Timer(-1)
    return lambda ms, callback: timer.init(mode=Timer.ONE_SHOT, period=ms, callback=callback, hard=True)


def _on_edge(keys: Keypad, index: int) -> "Callable[[Pin], None]":
    return lambda _: keys.edge(index)


def _own_parts() -> "tuple[Output, Input, AnalogInput]":
    """The LED, USB sense and VSYS, which are on the board itself and differ between boards."""
    if hasattr(Pin.board, wiring.RADIO_LED):
        from trashmate.pico.radio import RadioLed, RadioUsbSense, SharedVsys

        led = RadioLed()
        return led, RadioUsbSense(led), SharedVsys(led)
    return Pin(wiring.LED, Pin.OUT), Pin(wiring.USB_PRESENT, Pin.IN), ADC(Pin(wiring.VSYS_THIRD))


def _quickest_frame(pixels: bytearray) -> Frame:
    try:
        from trashmate.pico.stamp import QuickFrame
    except ValueError:  # This MicroPython is for RISC-V, or has another sub-version of the .mpy format.
        return Frame(pixels)
    return QuickFrame(pixels)


class Pico:
    def __init__(self, pixels: bytearray) -> None:
        self.clock = clock = Clock()
        self.idle = machine.idle
        self.restart = machine.reset
        self.storage = FlashStorage(FOLDER)
        led, usb, vsys = _own_parts()
        self.power = Battery(vsys, usb, clock, hasattr(Pin.board, wiring.RADIO_LED))
        self.buzzer = Buzzer(PWM(Pin(wiring.PIEZO), duty_u16=0), led, _one_shot())
        key_pins = [Pin(gpio, Pin.IN, Pin.PULL_UP) for gpio in wiring.KEYS]

        # Without `miso=None`, SPI1 would claim the panel's DC line as its input.
        self._spi = SPI(
            wiring.PANEL_SPI, _SPI_HZ, sck=Pin(wiring.PANEL_SCK), mosi=Pin(wiring.PANEL_MOSI), miso=None
        )
        pins = (
            Pin(wiring.PANEL_DC, Pin.OUT),
            Pin(wiring.PANEL_CS, Pin.OUT, value=1),
            Pin(wiring.PANEL_RST, Pin.OUT, value=1),
            Pin(wiring.PANEL_BUSY, Pin.IN, Pin.PULL_UP),  # The pull-up makes a missing panel read as busy.
        )
        self.display = Panel(pixels, _quickest_frame(pixels), self._spi, pins, clock, self.report)

        # The keys come last, so that the pull-ups have had time to lift the lines.
        self.keys = keys = Keypad(key_pins, clock, _one_shot(), self.buzzer.answer)
        for index, pin in enumerate(key_pins):
            pin.irq(_on_edge(keys, index), Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def seed(self) -> int:
        return int.from_bytes(os.urandom(4), "little") >> 2

    def report(self, fault: str) -> None:
        """Tell of a fault without the screen."""
        print("Trashmate:", fault)
        self.buzzer.alarm()

    def trace(self, error: Exception) -> str:
        text = io.StringIO()
        sys.print_exception(error, text)
        return str(text.getvalue())

    def doze(self, ms: int) -> None:
        """Save power for at most this long, and then look at the keys."""
        machine.lightsleep(ms)
        self._spi.init(baudrate=_SPI_HZ)  # Lightsleep leaves the SPI clock at another rate.
        interrupts = machine.disable_irq()
        try:
            self.keys.scan()
        finally:
            machine.enable_irq(interrupts)
