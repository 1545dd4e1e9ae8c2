"""The main loop. It catches only `Exception`, so Ctrl-C from mpremote always gets through."""

import gc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from trashmate.app.loop import App
    from trashmate.pico.device import Pico

_PASS_MS = 10
# A key's interrupt should end a doze, but no board has confirmed that. So a doze is shorter than any tap.
_DOZE_MS = 15
_RECOVERIES = 3


def run(pico: "Pico", start: "Callable[[Pico], App]") -> None:
    """The loop has no function of its own, because each call beneath a press takes 230 bytes of the stack."""
    try:
        app = start(pico)
        failures = 0
        while True:
            try:
                pico.display.poll()
                was_refreshing = pico.display.refreshing
                if not app.step():
                    if not pico.display.refreshing:
                        failures = 0
                    rest(pico, may_doze=app.asleep)
                elif was_refreshing:
                    # The app collects when it starts a refresh, but not for presses that come during one.
                    # Their garbage would fill the heap, and whatever outlived it would split the free space.
                    gc.collect()
            except Exception as error:
                failures += 1
                if failures > _RECOVERIES:
                    raise
                gc.collect()  # After a MemoryError, even the trace needs room.
                trace = _trace(pico, error)
                print(trace)
                app.recover(trace)
    except Exception as error:
        _restart_at_a_key(pico, error)


def _restart_at_a_key(pico: "Pico", error: Exception) -> None:
    """For an error that the app cannot explain. Restarting unasked would loop, and wear the flash."""
    gc.collect()
    pico.report(_trace(pico, error) + "Press a key to restart.")
    while pico.keys.take():
        pass
    while not pico.keys.take():
        rest(pico, may_doze=True)
    pico.restart()


def _trace(pico: "Pico", error: Exception) -> str:
    """The build joins modules into bundles, so a traceback is put back into the source's files and lines."""
    trace = pico.trace(error)
    try:
        from trashmate.pico.traces import in_source_terms

        return in_source_terms(trace)
    except Exception:
        return trace  # On a damaged install or a full heap, the bundles' own lines must do.


def rest(pico: "Pico", may_doze: bool) -> None:
    """Wait a moment, or until a key is pressed."""
    keys, clock = pico.keys, pico.clock
    if not pico.display.refreshing:
        pico.power.poll()
    # Lightsleep stops the piezo's clock and the debounce timer, and upsets USB.
    if may_doze and not (keys.ticking or keys.waiting() or pico.buzzer.phases_left or pico.power.on_usb()):
        pico.doze(_DOZE_MS)
        return
    start = clock.now()
    while not keys.waiting() and clock.between(start, clock.now()) < _PASS_MS:
        pico.idle()
