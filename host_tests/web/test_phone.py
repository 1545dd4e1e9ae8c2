"""The built site, in Chromium at a phone's size. No real phone is involved."""

from binascii import crc32
from functools import cache

import pytest

from trashmate.app.loop import App
from trashmate.storage.settings import load_settings
from trashmate.ui import text
from trashmate_tools.boxfile.store import StoredBox
from trashmate_tools.cli import main
from trashmate_tools.driver.on_device.recorded_chance import recorded_chance
from trashmate_tools.driver.player import play_record, saved_position
from trashmate_tools.host.checked_file import split_checked
from trashmate_tools.host.storage import FolderStorage, MemoryStorage
from trashmate_tools.key_caps import key_caps
from trashmate_tools.paths import RECORDS
from trashmate_tools.sim.simulator import Simulator
from trashmate_tools.web.in_browser import datafile
from web.phone import Tab
from web.samples import BAD_FILES, FIXTURES, SAMPLE, SAMPLE_HOLDS

SHORT = "coop-three-turns"
UNIT = "/browser/unit.py"
FILL_STORAGE = """() => {
  for (let size = 1 << 22; size; ) {
    try { localStorage.other = (localStorage.other ?? "") + "x".repeat(size) } catch { size >>= 1 }
  }
}"""


@cache
def played(name, language="en"):
    return play_record(RECORDS / f"{name}.game", language=language)


def frames(presses):
    return [press.frame for press in presses]


def mid_walk(game):
    """How many presses lead to the middle of the first run on one page, which no commit has saved."""
    pages = [press.page for press in game.presses]
    return next(at + 2 for at in range(len(pages)) if pages[at : at + 5] == [pages[at]] * 5)


def unsaved():
    text.use("en")
    return text.t("app.unsaved")


def test_a_whole_game_is_played_by_touch(tab):
    game = played("table-coop-2p")
    tab.begin(game)
    assert tab.touch(game.presses) == frames(game.presses)
    assert saved_position(game.game, tab.files()) == game.position
    assert game.position["result"] != "playing"


@pytest.mark.parametrize(
    "names",
    [
        pytest.param(
            ["coop-goals-won", "semi-two-players", "streamlined-won", "pandas-1"], id="one of each game"
        ),
        pytest.param(sorted(path.stem for path in RECORDS.glob("*.game")), id="all", marks=pytest.mark.soak),
    ],
)
def test_records_give_the_hosts_frames_and_position(tab, names):
    ways = [(name, "en") for name in names] + [("table-coop-3p", "pt")]
    for way in ways:
        game = played(*way)
        tab.begin(game)
        assert tab.type(game.presses) == frames(game.presses), way
        assert saved_position(game.game, tab.files()) == game.position, way


def test_a_reload_or_a_closed_tab_in_mid_walk_loses_no_press(tab, context, host):
    game = played(SHORT)
    cut = mid_walk(game)
    tab.begin(game)
    tab.touch(game.presses[:cut])
    tab.reload()
    assert tab.frame() == game.presses[cut - 1].frame
    assert tab.touch(game.presses[cut : cut + 1]) == [game.presses[cut].frame]
    tab.page.close()
    assert Tab(context, host.url).frame() == game.presses[cut].frame


@pytest.mark.parametrize("context", ["whole_chromium"], indirect=True)
def test_it_can_be_installed_and_then_opens_with_no_network(tab, context, host):
    game = played(SHORT)
    cut = mid_walk(game)
    tab.begin(game)
    tab.touch(game.presses[:cut])
    tab.page.get_by_text("Ready to open with no network").wait_for()
    devtools = context.new_cdp_session(tab.page)
    manifest = devtools.send("Page.getAppManifest")
    problems = {
        error["errorId"] for error in devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    }
    assert (manifest["errors"], problems - {"in-incognito"}) == ([], set())
    devtools.send("Network.clearBrowserCache")
    host.stop()
    for address in (host.url, manifest["manifest"]["startUrl"], host.url + "?from=class"):
        offline = Tab(context, address)
        assert offline.frame() == game.presses[cut - 1].frame
    assert offline.touch(game.presses[cut : cut + 1]) == [game.presses[cut].frame]


def publish_newer(host, python_files):
    python_files[UNIT] += b"\njs.document.title = 'newer'\n"
    assert main(["web", str(host.folder)]) == 0


def test_a_newer_site_replaces_the_old_one_and_keeps_the_game(tab, host, python_files):
    game = played(SHORT)
    cut = mid_walk(game)
    tab.begin(game)
    tab.touch(game.presses[:cut])
    tab.page.get_by_text("Ready to open with no network").wait_for()
    publish_newer(host, python_files)
    tab.reload()
    tab.page.get_by_text("A newer Trashmate is ready").wait_for()
    host.stop()
    tab.reload()
    assert tab.page.title() == "newer"
    assert tab.type(game.presses[cut:]) == frames(game.presses[cut:])
    assert len(tab.page.evaluate("caches.keys()")) == 1


def test_a_half_uploaded_site_does_not_replace_a_whole_one(tab, host, python_files):
    tab.page.get_by_text("Ready to open with no network").wait_for()
    publish_newer(host, python_files)
    (host.folder / "firmware.bin").write_bytes((host.folder / "firmware.bin").read_bytes()[:50_000])
    outcome = tab.page.evaluate(
        """async () => {
          const {installing} = await (await navigator.serviceWorker.ready).update();
          while (installing?.state == "installing") await new Promise(done => setTimeout(done, 20));
          return installing?.state ?? "redundant";
        }"""
    )
    tab.reload()
    assert (outcome, tab.page.title()) == ("redundant", "Trashmate")


def test_a_game_moves_to_the_simulator_and_back(tab, tmp_path):
    game = played(SHORT)
    cut = mid_walk(game)
    tab.begin(game)
    tab.touch(game.presses[:cut])
    assert main(["restore", str(tab.save()), "--data", str(tmp_path / "flash")]) == 0

    answers = tab.page.evaluate("JSON.parse(sessionStorage.answers)")
    simulator = Simulator(
        lambda device: App(device, recorded_chance(answers)), FolderStorage(tmp_path / "flash")
    )
    simulator.set_delay(False)
    simulator.set_power(True)
    for press in game.presses[cut:]:
        simulator.press(press.key)
    assert crc32(simulator.status().frame) == game.presses[-1].frame

    assert main(["backup", str(tmp_path / "back.trashmate"), "--data", str(tmp_path / "flash")]) == 0
    tab.load((tmp_path / "back.trashmate").read_bytes())
    simulator.set_power(False)
    simulator.set_power(True)
    assert tab.frame() == crc32(simulator.status().frame)
    assert saved_position(game.game, tab.files()) == game.position


def test_the_sample_file_loads_whole_and_the_page_takes_its_language(context, host):
    tab = Tab(context, host.url)
    tab.load(b"\xef\xbb\xbf" + SAMPLE.read_bytes().replace(b"\n", b"\r\n"))
    assert tab.files()["coop.turn.bad"] == SAMPLE_HOLDS["coop.turn.bad"]
    assert saved_position("coop", tab.files()) == saved_position("coop", SAMPLE_HOLDS)
    assert tab.page.locator("[data-key] span").all_text_contents() == key_caps()["pt"]
    assert tab.page.locator("#save").text_content() == "Gravar num ficheiro"


def open_with(tab, sample):
    items = (FIXTURES / "browser-storage" / sample).read_text()
    tab.page.evaluate(
        "items => { localStorage.clear(); Object.assign(localStorage, JSON.parse(items)) }", items
    )
    tab.reload()


def test_what_a_load_left_in_a_browser_opens_whole_and_can_be_taken_back(tab):
    open_with(tab, "version-1-after-a-load.json")
    assert saved_position("coop", tab.files()) == saved_position("coop", SAMPLE_HOLDS)
    assert tab.page.locator("#paper").is_checked()
    tab.page.locator("#take-back").tap()
    with tab.page.expect_navigation():
        tab.answer("takeBack")
    tab.wait_for_picture()
    assert saved_position("practice", tab.files())["result"] == "playing" and "coop.a" not in tab.files()


def test_what_the_first_site_left_in_a_browser_opens_whole(tab):
    open_with(tab, "version-1.json")
    assert tab.files().keys() == SAMPLE_HOLDS.keys()
    assert saved_position("coop", tab.files()) == saved_position("coop", SAMPLE_HOLDS)
    assert load_settings(MemoryStorage(tab.files())).values["sound"] is False


def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(tab):
    tab.begin(played(SHORT))
    before = tab.files(), tab.frame()
    for name, (data, cause) in BAD_FILES.items():
        assert cause in tab.refusal(data), name
    assert tab.refusal(SAMPLE.read_bytes(), "cancel") == ""
    # There is room for some of the file, but not for all of it.
    tab.page.evaluate("localStorage.room = 'x'.repeat(5000)")
    tab.page.evaluate(FILL_STORAGE)
    tab.page.evaluate("delete localStorage.room")
    items = tab.page.evaluate("localStorage.length")
    assert "full" in tab.refusal(SAMPLE.read_bytes(), "everything")
    assert (tab.files(), tab.frame(), tab.page.evaluate("localStorage.length")) == (*before, items)


def test_only_the_newest_tab_plays_until_an_older_one_takes_over(tab, context, host):
    game = played(SHORT)
    cut = mid_walk(game)
    tab.begin(game)
    tab.touch(game.presses[:cut])
    second = Tab(context, host.url)
    second.touch(game.presses[cut : cut + 2])
    stored = second.files()

    tab.page.bring_to_front()
    tab.page.get_by_text("open in another tab").wait_for()
    tab.type(game.presses[cut:])
    assert "another tab" in tab.refusal(SAMPLE.read_bytes())
    assert second.files() == stored

    with tab.page.expect_navigation():
        tab.page.get_by_role("button", name="Play here").tap()
    tab.wait_for_picture()
    assert tab.type(game.presses[cut + 2 :]) == frames(game.presses[cut + 2 :])
    second.page.get_by_text("open in another tab").wait_for()


def newest_save(game, files):
    return max(split_checked(files[f"{game.game}.{slot}"])[0] for slot in "ab")


def test_full_storage_shows_unsaved_and_the_game_can_still_go_to_a_file(tab):
    game = played(SHORT)
    tab.begin(game)
    for press in game.presses:
        tab.page.evaluate(FILL_STORAGE)
        tab.type([press])
        if unsaved() in tab.words():
            break
    assert unsaved() in tab.words()
    rescued = tab.files()
    tab.reload()
    assert newest_save(game, rescued) == newest_save(game, tab.files()) + 1


def test_blocked_storage_shows_unsaved(context, host):
    context.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('blocked') }})"
    )
    tab = Tab(context, host.url)
    assert "blocked" in tab.refusal(SAMPLE.read_bytes())
    # With no stored game to resume, take the first choice of each page until something needs saving.
    for key in "19" * 20:
        if unsaved() not in tab.words():
            tab.page.keyboard.press(key)
    assert unsaved() in tab.words()


def test_a_built_in_box_is_known_at_once_and_never_overwrites_a_learned_one(context, host, tmp_path):
    def publish(whale):
        (tmp_path / "box.toml").write_text(f"[sizes]\nwhale = {whale}\n")
        assert main(["web", str(host.folder), "--box", str(tmp_path / "box.toml")]) == 0

    def whale_after_update(whale, *choices):
        tab.page.locator("#offline:not(:empty)").wait_for()
        publish(whale)
        tab.reload()
        tab.page.locator("#newer").wait_for()
        tab.reload()
        for choice in choices:
            tab.answer(choice)
        return StoredBox(tab.files().get).values["whale"]

    publish(21)
    tab = Tab(context, host.url)
    assert StoredBox(tab.files().get).values["whale"] == 21
    assert whale_after_update(22) == 22  # A teacher's correction reaches a device that has learned nothing.

    learned = {}
    stored = StoredBox(learned.get)
    stored.save(stored.values | {"whale": 9}, learned.__setitem__)
    assert tab.refusal(datafile.pack(learned).encode(), "useTheirs") == "Added to My box."
    assert whale_after_update(23, "keepMine") == 9


def test_what_a_device_learns_is_added_to_the_built_in_box(tab):
    found = tab.page.evaluate(
        """async () => {
          const {openStore} = await import("./store.js");
          openStore({"box.a": "built", "box.b": "built"}).write("box.b", "learned");
          return openStore({"box.a": "newer", "box.b": "newer"}).everything();
        }"""
    )
    assert (found["box.a"], found["box.b"]) == ("built", "learned")


def test_it_keeps_the_screen_awake_and_asks_again_when_the_browser_lets_go(context, host):
    context.add_init_script(
        "window.locks = [];"
        "if (navigator.wakeLock) navigator.wakeLock.request = async (kind) => locks[locks.push({kind}) - 1]"
    )
    page = Tab(context, host.url).page
    page.evaluate("locks[0].released = true; document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate("locks") == [{"kind": "screen", "released": True}, {"kind": "screen"}]


def test_a_site_that_cannot_start_says_so(context, host):
    (host.folder / "firmware.bin").unlink()
    page = context.new_page()
    page.goto(host.url)
    page.get_by_role("alert").wait_for()
    assert "could not start" in page.get_by_role("alert").text_content()


def test_over_plain_http_it_plays_and_says_that_it_cannot_be_kept_offline(context, host):
    """Browsers trust loopback, so this address is answered from the folder, with no network at all."""
    address = "http://classroom.invalid/"
    context.route(
        "**", lambda route: route.fulfill(path=host.folder / route.request.url.removeprefix(address))
    )
    tab = Tab(context, address + "index.html")
    tab.page.get_by_text("Offline use needs an HTTPS address").wait_for()
    game = played(SHORT)
    tab.begin(game)
    assert tab.touch(game.presses[:1]) == frames(game.presses[:1])
