"""The main loop: take presses, draw the newest page, and save while the panel is busy."""

from trashmate.flows import heap
from trashmate.flows.context import Context, MenuPressed
from trashmate.flows.nesting import OpenFlows
from trashmate.ui import text
from trashmate.ui.keys import MENU
from trashmate.ui.refresh import SLEEP_MS, RefreshPolicy
from trashmate.ui.screen import Screen
from trashmate.ui.seats import seat_name
from trashmate.ui.text import find, t

from .error_log import log_error
from .guard import Guard
from .navigator import navigate
from .notices import BatteryWatch, notice_page
from .safe_storage import SafeStorage
from .store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from trashmate.flows.game import Destination
    from trashmate.ports import Device
    from trashmate.storage.session import ChanceOverride
    from trashmate.ui.page import BasePage

    from .notices import Notice

# Quick presses are saved after this long, which leaves time to finish the save within two seconds.
REST_MS = 1500
# The reason for a buzz may cover the labels of the keys, so it goes once there has been time to read it.
NOTICE_MS = 8000

_OPEN_MENU = object()


class App:
    page: "BasePage"

    def __init__(self, device: "Device", override: "ChanceOverride | None" = None) -> None:
        self.device = device
        self.screen = Screen(device.display.frame)
        self.notices: list[Notice] = []
        self.store = store = Store(SafeStorage(device.storage, device.power), self.notices)
        self.context = Context(
            store.storage, store.settings, store.my_box, device.seed, store.save_now, self._apply_settings
        )
        self.asleep = False
        self.guard = Guard(device.buzzer)
        self._override = override
        self._battery = BatteryWatch(device.power, self.notices)
        self._policy = RefreshPolicy()
        self._flow: OpenFlows | None = None
        self._under_notice: BasePage | None = None
        self._pressed_at = device.clock.now()
        self._crashes = 0  # Since the last save of a game.
        self._apply_settings()
        try:
            self.go(store.settings.values["last"])
        except Exception as error:
            self.recover(repr(error))

    def go(self, destination: "Destination") -> None:
        """Leave whatever is open."""
        self._close_flow()
        self.store.put_away()
        self._flow = OpenFlows(navigate(self.context, self.store, destination, self._override))
        self._show(self._flow.send(None))

    def step(self) -> bool:
        """Do whatever is due, without waiting. Returns False if nothing was."""
        display, clock, guard = self.device.display, self.device.clock, self.guard
        display.poll()
        visible_at = display.visible_at if guard.drawn else None
        pressed = False
        while press := self.device.keys.take():
            key, self._pressed_at = press
            guard.look(-1 if visible_at is None else clock.between(visible_at, self._pressed_at))
            self._press(key)
            self.asleep = False
            pressed = True
        visible_ms = -1 if visible_at is None else max(clock.between(visible_at, clock.now()), 0)
        guard.look(visible_ms)
        if visible_ms >= NOTICE_MS and guard.drawn and self.page.notice and not guard.stopped:
            self.page.notice = ""
            guard.drawn = False
        if self._battery.look():
            self.store.retry_saving()
        idle_ms = clock.between(self._pressed_at, clock.now())
        at_rest = not 0 <= idle_ms < REST_MS
        busy_keying = guard.stopped or (guard.keying_blind and self.page.foreseen and not at_rest)
        if self.notices and not self._under_notice and not busy_keying:
            page = self.page
            self._show(notice_page(self.notices[0]))
            self._under_notice = page
        drew = self._refresh(idle_ms)
        playing = self.store.session and self.store.session.committed
        saved = self.store.save(at_rest)
        if saved and playing:
            self._crashes = 0
        if drew or saved:
            heap.collect()
        return drew or saved or pressed

    def save_now(self) -> bool:
        """Save quick presses too, without waiting for the keys to rest."""
        return self.store.save(keys_at_rest=True)

    def recover(self, trace: str) -> None:
        """After an unexpected error: log it, say so, and go back to the last save."""
        self.store.session = None
        self._close_flow()
        heap.collect()
        log_error(self.store.storage, trace)
        if ("error", "") not in self.notices:
            self.notices.append(("error", ""))
        self._crashes += 1
        settings = self.store.settings.values
        settings["again"] = {"game": "", "players": 0, "options": []}  # Home must open whatever is stored.
        try:
            # A save that fails twice with no progress between would fail for ever.
            self.go(settings["last"] if self._crashes < 2 else "")
        except Exception:
            self.store.session = None
            self.go("")

    def _close_flow(self) -> None:
        if self._flow:
            self._flow.close()
        self._flow = self._under_notice = None
        self.guard.keying_blind = self.guard.stopped = False

    def _apply_settings(self) -> None:
        settings = self.store.settings.values
        text.use(settings["language"])
        self.device.buzzer.mute(not settings["sound"])
        settings["seats"] = ([str(name) for name in settings["seats"]] + [""] * 4)[:4]

    def _refresh(self, idle_ms: int) -> bool:
        display = self.device.display
        if self.asleep:
            return False
        blank = self.page.name == "blank"
        clean = blank or self._policy.wants_full(idle_ms)
        if self.guard.drawn and (blank or not clean):
            if self.guard.seen and (blank or idle_ms >= SLEEP_MS):
                display.sleep()
                self.asleep = True
            return False
        if not display.ready():
            return False
        self.screen.draw(None if blank else self.page)
        display.show(self._policy.next_is_full(clean, self.page.hands_busy and not self.page.notice))
        self.guard.drawn = True
        return True

    def _press(self, key: int) -> None:
        if not self.guard.admits(self.page, key):
            return
        if self._under_notice:
            self.notices.pop(0)
            page, self._under_notice = self._under_notice, None
            self._show(page)
        elif self._flow:
            opens_menu = self.page.keys[key][1] is _OPEN_MENU
            self._show(self._flow.send(key, MenuPressed() if opens_menu else None))

    def _show(self, page: "BasePage") -> None:
        self.page = page
        self.guard.drawn = self.guard.seen = False
        page.notice = ""
        page.keys.setdefault(MENU, (t("key_label.menu"), _OPEN_MENU))
        page.corner = self._corner(page)
        settings, session = self.store.settings.values, self.store.session
        if settings["hints"] and session and session.name not in settings["finished"]:
            page.tip = page.tip or find("tip." + page.name)
        if self.context.refusal:
            self.guard.refuse(page, self.context.refusal, stop=page.foreseen and self.guard.keying_blind)
            self.context.refusal = ""

    def _corner(self, page: "BasePage") -> str:
        """Whose turn it is, or else the deal number, after any lasting warning."""
        state = self.store.session.state if self.store.session else None
        player = seat_name(state.seat) if state and state.todo and state.turn and page.names_player else ""
        if state and state.deal_number and not (player and state.players > 1):
            player = t("app.deal", state.deal_number)
        warning = "unsaved" if self.store.has_unsaved() else "battery" if self._battery.level != "ok" else ""
        return t("app." + warning) if warning else player
