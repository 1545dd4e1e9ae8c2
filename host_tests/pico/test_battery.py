import pytest

from pico.driver_bench import WRAP, DriverBench


def states(bench, *voltages):
    found = []
    for bench.volts in voltages:
        bench.advance(2100)
        bench.power.poll()
        found.append(bench.power.battery())
    return found


@pytest.mark.parametrize("first_tick", [0, WRAP - 3000])
def test_dying_cells_warn_and_then_stop_saves(first_tick):
    assert states(DriverBench(first_tick=first_tick), 4.2, 3.35, 3.25, 3.05, 2.95) == [
        "ok",
        "ok",
        "low",
        "low",
        "empty",
    ]


def test_resting_cells_do_not_make_the_warning_flicker():
    assert states(DriverBench(), 2.9, 3.05, 3.15, 3.35, 3.45) == ["empty", "empty", "low", "low", "ok"]


@pytest.mark.parametrize("volts", [0, 0.4, 1.7, 5.8, 9.9])
def test_implausible_voltage_is_unknown_even_after_empty(volts):
    assert states(DriverBench(), 2.9, volts) == ["empty", "unknown"]


def test_usb_power_is_never_a_low_battery():
    bench = DriverBench()
    bench.usb.level = 1
    assert states(bench, 2.9) == ["ok"]
