import random

import pytest

from pico.driver_bench import WRAP, DriverBench


def kinds(bench):
    return ["full" if refresh.full else "partial" for refresh in bench.controller.refreshes]


def test_first_refresh_after_boot_is_full_and_later_ones_are_as_asked():
    bench = DriverBench()
    for full in (False, False, True, False):
        bench.show(random.randbytes(40), full=full)
    assert kinds(bench) == ["full", "partial", "full", "partial"]
    assert bench.controller.complaints == []


@pytest.mark.parametrize("seed", range(5))
def test_glass_equals_the_frame_though_the_controller_loses_both_planes(seed):
    bench, chance = DriverBench(), random.Random(seed)
    for _ in range(40):
        if chance.random() < 0.2:
            bench.display.sleep()
        bench.poll_for(chance.choice((0, 20, 200)))
        bench.poll_until(bench.display.ready)
        for _ in range(chance.randrange(4)):
            bench.pixels[chance.choice((0, 14_999, chance.randrange(15_000)))] = chance.randrange(256)
        bench.show(chance.randbytes(700), chance.randrange(14_300), full=chance.random() < 0.1)
        assert bench.controller.glass == bench.pixels
    assert bench.controller.complaints == []


def test_after_idle_time_only_the_changed_band_is_sent():
    bench = DriverBench()
    bench.show(b"\xff")
    bench.poll_for(200)
    before = bench.sent
    bench.pixels[7000] = 1
    bench.display.show(False)
    assert 600 < bench.sent - before < 700
    assert bench.controller.glass == bench.pixels


def test_frame_is_not_ready_or_visible_until_the_refresh_ends():
    bench = DriverBench()
    bench.poll_until(bench.display.ready)
    bench.display.show(True)
    bench.poll_for(2900)
    assert (bench.display.ready(), bench.display.visible_at) == (False, None)
    bench.poll_until(bench.display.ready)
    assert 0 <= bench.display.visible_at - int(bench.controller.refreshes[0].until) < 10


def test_sleep_waits_for_the_refresh_and_waking_needs_no_full_one():
    bench = DriverBench()
    bench.poll_until(bench.display.ready)
    bench.display.show(True)
    bench.display.sleep()
    assert not bench.controller.asleep
    bench.poll_until(lambda: bench.controller.asleep)
    bench.poll_for(20_000)
    bench.show(b"awake")
    assert kinds(bench) == ["full", "partial"]
    assert bench.controller.glass == bench.pixels
    assert bench.controller.complaints == bench.reports == []


@pytest.mark.parametrize("flaw", ["v1", "missing", "stuck high"])
def test_wrong_panel_is_reported_and_gets_no_command_while_the_game_goes_on(flaw):
    bench = DriverBench(flaw)
    seen = []
    for _ in range(4):
        bench.show(b"x")
        seen.append(bench.display.visible_at)
        bench.display.sleep()
        bench.poll_for(6000)
    assert seen == sorted(set(seen))
    assert bench.controller.commands == 0
    assert len(bench.reports) == 2
    assert "V1 or no panel" in bench.reports[0]


@pytest.mark.parametrize("first_tick", [0, WRAP - 60, WRAP - 2000, WRAP - 8000])
@pytest.mark.parametrize("level", ["high", "low"])
def test_stuck_busy_is_a_bounded_fault_also_across_a_clock_wrap(level, first_tick):
    bench = DriverBench(first_tick=first_tick)
    bench.show(b"before")
    bench.controller.flaw = f"stuck {level}"
    started = bench.ms
    bench.show(b"during")
    assert bench.ms - started < 10_200
    assert bench.reports == [f"BUSY stays {level} in a refresh"]
    assert bench.display.ready()


def test_panel_that_comes_back_gets_a_full_refresh_of_the_newest_frame():
    bench = DriverBench()
    bench.show(b"before")
    bench.controller.flaw = "stuck high"
    bench.show(b"during")
    bench.controller.flaw = ""
    bench.poll_for(11_000)
    bench.show(b"after!")
    bench.poll_for(4000)
    assert kinds(bench) == ["full", "partial", "full"]
    assert (bench.controller.glass, bench.display.fault) == (bench.pixels, "")
    bench.show(b"and on")
    assert kinds(bench)[-1] == "partial"
    assert bench.controller.complaints == []


def test_late_poll_does_not_mistake_a_finished_refresh_for_a_fault():
    bench = DriverBench()
    bench.poll_until(bench.display.ready)
    bench.display.show(True)
    bench.advance(30_000)
    bench.display.poll()
    assert bench.display.ready()
    assert bench.reports == []
