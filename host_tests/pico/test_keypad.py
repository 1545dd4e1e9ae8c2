import random
from types import SimpleNamespace

import pytest

from pico.driver_bench import WRAP, DriverBench
from trashmate.pico.buzzer import ALARM_HZ, BEEP_HZ, BUZZ_HZ
from trashmate.pico.keypad import Keypad


def test_press_is_queued_with_its_time_and_answered_on_its_first_edge():
    bench = DriverBench()
    bench.tap(7, 100)
    bench.advance(100.1)
    assert (bench.keys.take(), bench.keys.take()) == ((7, 100), None)
    assert (bench.sounding, bench.led.level, bench.tones[0][1]) == (True, 1, BEEP_HZ)
    bench.advance(200)
    assert (bench.sounding, bench.led.level, bench.keys.ticking, len(bench.tones)) == (False, 0, False, 1)


@pytest.mark.parametrize("erases", [1, 2])
@pytest.mark.parametrize("hold_ms", [25, 60, 85])
def test_bouncing_taps_at_8_a_second_count_once_wherever_a_flash_stall_falls(hold_ms, erases):
    walk = [3, 3, 3, 1, 9, 9]
    for half_ms in range(0, 900):
        bench = DriverBench(first_tick=WRAP - 300)
        for number, key in enumerate(walk):
            bench.tap(key, 100 + 125 * number, hold_ms)
        for erase in range(erases):
            bench.stall(50.1 + half_ms / 2 + erase * 48, 45)
        bench.advance(1200)
        assert bench.taken() == walk, f"stall at {50.1 + half_ms / 2}"


def test_whole_tap_inside_the_longest_stall_arrives_late():
    bench = DriverBench()
    bench.stall(10, 400)
    bench.tap(5, 100)
    bench.advance(600)
    assert bench.taken() == [5]


def test_taps_during_refreshes_keep_their_order():
    bench, walk = DriverBench(), random.Random(1).choices(range(1, 10), k=40)
    for number, key in enumerate(walk):
        bench.tap(key, 125 * number)
    while bench.ms < 5200:
        bench.show(b"x")
    assert bench.taken() == walk


def test_wobble_of_a_held_key_is_not_a_press():
    bench = DriverBench()
    bench.tap(2, 0, hold_ms=3000)
    for at in (200, 2000):
        bench.move(2, at, False)
        bench.move(2, at + 2, True)
    bench.advance(3200)
    assert bench.taken() == [2]


def test_jammed_key_blocks_neither_other_keys_nor_sleep():
    bench = DriverBench()
    bench.move(4, 0, True)
    bench.tap(1, 500)
    bench.advance(2000)
    assert (bench.taken(), bench.keys.ticking) == ([4, 1], False)


def test_full_queue_keeps_the_oldest_presses_and_buzzes_for_the_rest():
    bench, walk = DriverBench(), [1 + number % 9 for number in range(65)]
    for number, key in enumerate(walk):
        bench.tap(key, 125 * number)
    bench.advance(9000)
    assert bench.taken() == walk[:63]
    assert [hz for _, hz in bench.tones] == [BEEP_HZ] * 63 + [BUZZ_HZ] * 2


def test_muting_silences_presses_but_not_the_led_or_an_alarm():
    bench = DriverBench()
    bench.buzzer.mute(True)
    bench.tap(1, 0)
    bench.advance(1)
    assert (bench.tones, bench.led.level) == ([], 1)
    bench.buzzer.alarm()
    bench.advance(3000)
    assert [hz for _, hz in bench.tones] == [ALARM_HZ] * 3
    assert (bench.sounding, bench.led.level) == (False, 0)


def test_warnings_have_a_strong_harmonic_at_the_piezos_rated_pitch():
    """TDK rates the PS1240P02BT at 4 kHz. A square wave has only odd harmonics, which weaken as they rise."""
    for hz in (BUZZ_HZ, ALARM_HZ):
        assert any(abs(hz * harmonic - 4000) < 50 for harmonic in (1, 3))


def test_next_press_does_not_cut_a_buzz_short():
    bench = DriverBench()
    bench.buzzer.buzz()
    bench.tap(1, 50)
    bench.advance(150)
    assert (bench.sounding, [hz for _, hz in bench.tones]) == (True, [BUZZ_HZ])


@pytest.mark.parametrize("ticks", range(1, 5))
def test_release_that_starts_during_a_tick_is_no_second_press(ticks):
    """Interrupts do not nest, so the tick sees the pin move before it hears of the edge."""
    level, timers = [1], []
    clock = SimpleNamespace(now=lambda: 0, between=lambda earlier, later: 0)
    pin = SimpleNamespace(value=lambda: level[0])
    keypad = Keypad([pin], clock, lambda _, tick: timers.append(tick), lambda _: None)
    level[0] = 0
    keypad.edge(0)
    for tick in range(1, ticks + 1):
        level[0] = int(tick == ticks)
        if timers:
            timers.pop()(None)
    keypad.edge(0)
    assert (keypad.take(), keypad.take()) == ((1, 0), None)
