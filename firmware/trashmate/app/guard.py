"""Decides which presses count, so that nobody answers a page that they have not seen.

A page is first waiting, then `drawn`, then `seen`. Until it is seen it takes only BACK and MENU, unless it
is foreseen. A press that comes too soon stops the keys, and the page is drawn again with the reason.
Once that is seen, OK, BACK or MENU starts them again.

`App` sets `drawn` when it draws, and clears the flags for a new page or a new flow.
"""

from trashmate.ui.keys import BACK, MENU, OK
from trashmate.ui.page import Refusal, cap
from trashmate.ui.text import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.ports import Buzzer
    from trashmate.ui.page import BasePage


class Guard:
    def __init__(self, buzzer: "Buzzer") -> None:
        self.buzzer = buzzer
        self.drawn = False  # The page is on its way to the glass.
        self.seen = False  # It is there, and no press from before that moment can still be waiting.
        self.stopped = False  # A press did not count, so none does until players have read why.
        self.keying_blind = False  # The last press was on a foreseen page, so more may follow unseen.
        self._last_key = 0
        self._own_foot: list[tuple[str, str]] = []  # The page's, while the keys are stopped.

    def look(self, visible: bool) -> None:
        """`visible` says whether the last drawing had reached the glass, at a press or after the last one."""
        self.seen = self.seen or (self.drawn and visible)

    def admits(self, page: "BasePage", key: int) -> bool:
        """Whether the page is to act on this press."""
        if self.stopped:
            if not self.seen or key not in (BACK, MENU, OK):
                self.buzzer.buzz()
                return False
            self.stopped = self.drawn = False
            page.foot, page.notice = self._own_foot, ""
            if key == OK:
                self.seen = False
                self._last_key = OK
                return False
        elif not self.seen and key not in (BACK, MENU) and (not page.foreseen or key == self._last_key == OK):
            self.refuse(page, "refusal.too_quick", stop=True)
            return False
        self._last_key = key
        self.keying_blind = page.foreseen
        if key not in page.keys:
            self.refuse(page, "refusal.key", stop=not self.seen)
            return False
        value = page.keys[key][1]
        if isinstance(value, Refusal):
            # While keying blind, the real slip is often an earlier press, so the later ones must not count.
            self.refuse(page, value.reason, stop=not self.seen or page.foreseen)
            return False
        return True

    def refuse(self, page: "BasePage", reason: str, stop: bool) -> None:
        self.buzzer.buzz()
        page.notice = t(reason)
        self.drawn = False
        if stop:
            self.stopped = True
            self.seen = False
            self._own_foot = page.foot
            page.foot = [(cap(OK), t("refusal.stopped"))]
