"""Test each part, and name the pin to check. Results also go to USB, in case the screen is the fault."""

import os

from trashmate.pico import wiring
from trashmate.pico.hidden_radio import has_hidden_radio
from trashmate.pico.loop import rest
from trashmate.pico.selftest_pages import prompt_page, verdict_page
from trashmate.storage.settings import load_settings
from trashmate.ui.keys import GREEN, NAMES, RED
from trashmate.ui.screen import Screen
from trashmate.ui.text import t, use

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from trashmate.pico.device import Pico
    from trashmate.pico.selftest_pages import Keys
    from trashmate.ui.page import Page

_PATIENCE_S = 10
_LET_GO_MS = 3000
_TEST_FILE = "selftest"
# These are in the order in which the text `panel_bad` names them.
_PANEL_LINES = (
    wiring.PANEL_BUSY,
    wiring.PANEL_RST,
    wiring.PANEL_DC,
    wiring.PANEL_CS,
    wiring.PANEL_SCK,
    wiring.PANEL_MOSI,
)


def _t(name: str, *values: object) -> str:
    return t("selftest." + name, *values)


def _pin(gpio: int) -> str:
    # Down the header, every fifth pin is ground.
    return _t("pin", gpio, gpio + 1 + (gpio + 2) // 4)


def _key_pin(key: int) -> str:
    return _pin(wiring.KEYS[key - 1])


class SelfTest:
    def __init__(self, pico: "Pico") -> None:
        use("en")  # `trashmate doctor` prints these lines among its own, which are English.
        self._pico = pico
        self._screen = Screen(pico.display.frame)
        self._passed: list[str] = []
        self._failed: list[str] = []

    def run_at_power_on(self) -> None:
        use(load_settings(self._pico.storage).values["language"])
        self.run(by_hand=True)
        self._pico.display.sleep()
        self._forget_presses()
        while not self._pico.keys.take():
            rest(self._pico, may_doze=True)
        self._pico.restart()

    def run(self, by_hand: bool) -> int:
        """Return the number of faults. Without `by_hand`, only the tests that need nobody."""
        # On the wrong board or image, the battery and the LED would fail with misleading advice.
        if right_board := self._test_board():
            self._test_power()
        self._test_flash()
        self._test_panel()
        self._test_keys(by_hand)
        if by_hand:
            if right_board:
                self._ask("led", _t("led_bad"), self._beep)
            self._ask("piezo", _t("piezo_bad", _pin(wiring.PIEZO)), self._beep)
            if not self._pico.display.fault:
                self._ask("picture", _t("picture_bad", _pin(wiring.PANEL_MOSI)))
        verdict = _t("failed", len(self._failed)) if self._failed else _t("passed")
        print(verdict)
        if self._failed:
            self._pico.buzzer.alarm()
        self._show(verdict_page(verdict, self._failed, self._passed, _t("restart") if by_hand else ""))
        return len(self._failed)

    def _pass(self, part: str, detail: str) -> None:
        self._passed.append(f"{part}: {detail}")
        print("ok  ", self._passed[-1])

    def _fail(self, part: str, advice: str) -> None:
        self._failed.append(f"{part}: {advice}")
        print("FAIL", self._failed[-1])

    def _beep(self) -> None:
        self._pico.buzzer.answer(taken=True)

    def _wait(self, done: "Callable[[], object]", limit_ms: int) -> None:
        clock = self._pico.clock
        start = clock.now()
        while not done() and clock.between(start, clock.now()) < limit_ms:
            rest(self._pico, may_doze=False)
            self._pico.display.poll()

    def _forget_presses(self) -> None:
        while self._pico.keys.take():
            pass

    def _show(self, page: "Page[int]") -> int:
        """Return how long the refresh took. The driver's own limits end both waits."""
        display, clock = self._pico.display, self._pico.clock
        self._wait(display.ready, 60_000)
        self._screen.draw(page)
        display.show(full=False)
        start = clock.now()
        self._wait(lambda: display.visible_at is not None, 60_000)
        return clock.between(start, clock.now())

    def _test_board(self) -> bool:
        """Return whether the firmware supports this board under this image."""
        machine = os.uname().machine
        radio_image = " W " in machine
        hidden_radio = not radio_image and has_hidden_radio(wiring.LED, wiring.VSYS_THIRD)
        if "RP2040" in machine and (radio_image or hidden_radio):
            self._fail(_t("board"), _t("board_pico_w"))
        elif hidden_radio:
            self._fail(_t("board"), _t("board_image"))
        else:
            return True
        return False

    def _test_power(self) -> None:
        state = self._pico.power.battery()
        volts = f"{self._pico.power.millivolts / 1000:.1f}"
        if state == "ok":
            self._pass(_t("battery"), _t("volts", volts))
        else:
            self._fail(_t("battery"), _t("battery_unknown" if state == "unknown" else "battery_low", volts))

    def _test_flash(self) -> None:
        if self._pico.power.battery() == "empty":
            return  # A write could now damage the saves.
        storage = self._pico.storage
        pattern = os.urandom(2000)  # This is too long for littlefs to keep in the folder's own block.
        try:
            storage.write(_TEST_FILE, [pattern])
            found = storage.read(_TEST_FILE, len(pattern) + 1)
            storage.remove(_TEST_FILE)
            if found != pattern:
                raise OSError("changed")
        except OSError as error:
            self._fail(_t("flash"), _t("flash_bad", error))
        else:
            block_bytes, _, _, free_blocks = os.statvfs("/")[:4]
            self._pass(_t("flash"), _t("free", block_bytes * free_blocks // 1024))

    def _test_panel(self) -> None:
        # The driver makes its first refresh a full one.
        for kind in ("full", "partial"):
            took = self._show(prompt_page(_t(kind), {}, _t("starting")))
            if fault := self._pico.display.fault:
                pins = [_pin(gpio) for gpio in _PANEL_LINES]
                self._fail(_t(kind), _t("panel_bad", fault, *pins))
                return
            self._pass(_t(kind), _t("seconds", f"{took / 1000:.1f}"))

    def _test_keys(self, by_hand: bool) -> None:
        held = self._pico.keys.held
        every = range(1, len(NAMES) + 1)
        self._wait(lambda: not any(map(held, every)), _LET_GO_MS)
        faults = len(self._failed)
        for key in every:
            name = NAMES[key - 1]
            if held(key):
                self._fail(name, _t("key_stuck", _key_pin(key)))
            elif by_hand:
                pressed = self._prompt(_t("press", name), {key: (name, key)}, _t("press_tip", _PATIENCE_S))
                others = [other for other in pressed if other != key]
                if others:
                    wrong = others[0]
                    self._fail(name, _t("key_crossed", _key_pin(key), NAMES[wrong - 1], _key_pin(wrong)))
                elif not pressed:
                    self._fail(name, _t("key_dead", _key_pin(key)))
        if len(self._failed) == faults:
            self._pass(_t("keys"), _t("passed" if by_hand else "none_stuck"))

    def _ask(self, part: str, advice: str, signal: "Callable[[], None] | None" = None) -> None:
        """Only a person can judge these. Silence proves nothing, so it is not a fault."""
        pressed = self._prompt(
            _t("ask_" + part), {RED: (_t("no"), RED), GREEN: (_t("yes"), GREEN)}, "", signal
        )
        if RED in pressed:
            self._fail(_t(part), advice)
        elif GREEN in pressed:
            self._pass(_t(part), _t("yes"))
        else:
            print("?   ", f"{_t(part)}: {_t('unanswered')}")

    def _prompt(
        self, words: str, labels: "Keys", tip: str, signal: "Callable[[], None] | None" = None
    ) -> list[int]:
        """The keys of the next press: several if their wires touch, and none if nothing came."""
        keys = self._pico.keys
        self._forget_presses()
        print("    ", words, *[f"{NAMES[key - 1]}: {labels[key][0]}." for key in labels if len(labels) > 1])
        self._show(prompt_page(words, labels, tip))
        for _ in range(2 * _PATIENCE_S):
            if signal and not keys.waiting():
                signal()
            self._wait(keys.waiting, 500)
        # Until the key is let go, the next one could not be told from a stuck one.
        self._wait(lambda: not keys.ticking, _LET_GO_MS)
        pressed = []
        while press := keys.take():
            pressed.append(press[0])
        return pressed
