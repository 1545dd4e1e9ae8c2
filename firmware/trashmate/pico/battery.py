"""The power port. The limits are at VSYS, after the diode; no physical board has confirmed them."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from trashmate.pico.parts import AnalogInput, Input
    from trashmate.ports import Clock

_LOW_MV = 3300
_EMPTY_MV = 3000
_RECOVERY_MV = 100  # Resting cells creep back up, so without this margin the warning would flicker.
_LEAST_MV = 1800  # A Pico cannot run outside these two, so such a reading is false.
_MOST_MV = 5600
_FULL_SCALE_MV = 9900  # The converter reads up to 3.3 V, and sees a third of VSYS.
_EVERY_MS = 2000


class Battery:
    def __init__(
        self, vsys_third: "AnalogInput", usb: "Input", clock: "Clock", has_radio: bool = False
    ) -> None:
        # A radio's bus would never rest if it were asked before each doze, so there the last reading answers.
        self.on_usb: Callable[[], int] = (lambda: self._had_usb) if has_radio else usb.value
        self._usb = usb
        self._adc = vsys_third
        self._clock = clock
        self._state = "unknown"
        self._measure()

    def battery(self) -> str:
        return self._state

    def poll(self) -> None:
        """Measure if it is due. Do not call this during a refresh, whose current pulls the voltage down."""
        if not 0 <= self._clock.between(self._measured_at, self._clock.now()) < _EVERY_MS:
            self._measure()

    def _measure(self) -> None:
        self._measured_at = self._clock.now()
        median = sorted(self._adc.read_u16() for _ in range(5))[2]
        self.millivolts = mv = median * _FULL_SCALE_MV >> 16
        self._had_usb: int = self._usb.value()
        was = self._state
        if not _LEAST_MV <= mv <= _MOST_MV:
            self._state = "unknown"
        elif self._had_usb:
            self._state = "ok"
        elif mv < _EMPTY_MV + (_RECOVERY_MV if was == "empty" else 0):
            self._state = "empty"
        elif mv < _LOW_MV + (_RECOVERY_MV if was in ("low", "empty") else 0):
            self._state = "low"
        else:
            self._state = "ok"
