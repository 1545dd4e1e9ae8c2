"""The Pico 2 W's own drivers, against a stand-in for its radio."""

import runpy
from types import SimpleNamespace

import pytest

from pico.chips import StandInChip
from pico.driver_bench import DriverBench
from trashmate.pico.battery import Battery


@pytest.fixture
def chip(monkeypatch):
    return StandInChip(monkeypatch, radio=True)


@pytest.fixture
def parts(chip):
    radio = runpy.run_module("trashmate.pico.radio")
    led = radio["RadioLed"]()
    usb = radio["RadioUsbSense"](led)
    usb.value()
    return SimpleNamespace(led=led, usb=usb, vsys=radio["SharedVsys"](led))


@pytest.mark.parametrize("last", [0, 1])
def test_led_takes_the_last_level_after_any_number_of_interrupts(chip, parts, last):
    for level in [1, 0] * 20 + [last]:
        chip.interrupt(lambda level=level: parts.led.value(level))
    chip.run_scheduled()
    assert chip.levels["WL_GPIO0"] == last


def test_press_while_usb_is_sensed_waits_for_the_bus(chip, parts):
    chip.run_scheduled()
    chip.levels["WL_GPIO2"] = 1
    chip.while_waiting = lambda: chip.interrupt(lambda: parts.led.value(1))
    assert parts.usb.value() == 1
    chip.run_scheduled()
    assert chip.levels["WL_GPIO0"] == 1


def test_press_just_before_a_reading_does_not_spoil_it(chip, parts):
    chip.interrupt(lambda: parts.led.value(1))
    assert parts.vsys.read_u16() * 9.9 / 65536 == pytest.approx(4.2, abs=0.01)
    chip.run_scheduled()
    assert chip.levels["WL_GPIO0"] == 1


def test_battery_is_watched_though_the_radio_keeps_taking_its_pin(chip, parts):
    clock = DriverBench()
    battery = Battery(parts.vsys, parts.usb, clock, has_radio=True)
    states = []
    for chip.volts, chip.levels["WL_GPIO2"] in ((4.2, 0), (3.2, 0), (2.9, 0), (2.9, 1)):
        clock.advance(2100)
        battery.poll()
        states.append(battery.battery())
    assert states == ["ok", "low", "empty", "ok"]


def test_the_radio_is_asked_about_usb_only_as_often_as_the_battery_is_measured(chip, parts):
    clock, asked = DriverBench(), []
    usb = SimpleNamespace(value=lambda: asked.append(1) or parts.usb.value())
    battery = Battery(parts.vsys, usb, clock, has_radio=True)
    chip.levels["WL_GPIO2"] = 1
    answers = []
    for _ in range(200):
        clock.advance(15)
        battery.poll()
        answers.append(battery.on_usb())
    assert len(asked) == 2
    assert (answers[0], answers[-1]) == (0, 1)
