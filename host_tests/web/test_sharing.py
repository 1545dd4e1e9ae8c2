"""A box travels by link, by file and with the site, in Chromium at a phone's size."""

import io
import json
import random
import subprocess

from PIL import Image

from trashmate.ui.refresh import SLEEP_MS
from trashmate_tools.boxfile.store import StoredBox
from trashmate_tools.cli import main
from trashmate_tools.nodejs import NpmPackage, find_node
from trashmate_tools.web.in_browser import datafile
from trashmate_tools.web.in_browser.box_values import known
from web.boxes import box_in, files_of, fragment_of, full_box
from web.phone import PHONE, Tab
from web.samples import FIXTURES, SAMPLE, SAMPLE_HOLDS
from web.test_phone import FILL_STORAGE, SHORT, played

SCANNER = NpmPackage("jsqr", "1.4.0")
SCAN = """
const [scan, width, height] = [require(process.argv[1]), +process.argv[2], +process.argv[3]];
console.log(scan(new Uint8ClampedArray(require("fs").readFileSync(0)), width, height).data);
"""


def scanned(png):
    picture = Image.open(io.BytesIO(png)).convert("RGBA")
    command = [find_node(), "-e", SCAN, SCANNER.folder(), *map(str, picture.size)]
    return (
        subprocess.run(command, input=picture.tobytes(), capture_output=True, check=True)
        .stdout.decode()
        .strip()
    )


def stored(tab):
    return tab.page.evaluate(
        "Object.fromEntries(Object.entries(localStorage).filter(([key]) => /file/.test(key)))"
    )


def without_box(files):
    return {name: data for name, data in files.items() if not name.startswith("box.")}


def follow(tab, fragment, choice):
    tab.page.evaluate("fragment => { location.hash = fragment }", fragment)
    said = tab.answer(choice)
    tab.page.locator("#dialog").wait_for(state="hidden")
    return said


def hold(tab, box):
    """Makes this the whole of My box."""
    files = {name: datafile.to_base64(data) for name, data in files_of(box).items()}
    tab.page.evaluate("async files => (await import('./store.js')).openStore({}).replaceBox(files)", files)
    tab.reload()


def test_a_box_that_comes_in_after_a_long_rest_is_seen_at_once(context, host):
    context.clock.install()
    tab = Tab(context, host.url)
    home = tab.frame()
    tab.page.keyboard.press("4")
    assert tab.frame() != home
    for _ in range(3):  # The panel is cleaned first, and then put to sleep.
        context.clock.fast_forward(SLEEP_MS)
    follow(tab, fragment_of({"whale": 9}), "addBox")
    assert tab.frame() == home


def test_every_box_that_a_release_has_stored_can_be_shared():
    for slot in FIXTURES.rglob("box.a"):
        files = {path.name: path.read_bytes() for path in slot.parent.glob("box.?")}
        assert known(StoredBox(files.get).values).keys() >= box_in(files).keys() - {"given"} != set(), slot


def test_a_full_box_goes_by_its_qr_code_to_a_phone_with_no_network(chromium, context, host):
    with chromium.new_context(**PHONE, device_scale_factor=2, permissions=["clipboard-read"]) as owners:
        owner = Tab(owners, host.url + "?from=class")
        owner.page.locator("#share-box").tap()
        owner.page.locator("#outcome", has_text="nothing to share").wait_for()
        hold(owner, full_box())
        owner.page.locator("#share").tap()
        owner.page.locator("#qr").wait_for()
        link = scanned(owner.page.screenshot())
        owner.page.get_by_text("Copy the link").tap()
        owner.page.get_by_text("The link is copied").wait_for()
        assert owner.page.evaluate("navigator.clipboard.readText()") == link
        assert "No other device can open this address" in owner.answer("close")
    assert link.startswith(host.url + "#box=1.")

    Tab(context, host.url).page.get_by_text("Ready to open with no network").wait_for()
    host.stop()
    friend = Tab(context, link)
    said = friend.answer("addBox")
    friend.page.locator("#news", has_text="Added to My box").wait_for()
    for line in ("Trail spaces: 1", "Whale track: 7", "was a guess of 4; now 5", "coração: 15 points"):
        assert line in said
    assert box_in(friend.files()) == full_box()
    assert friend.page.url == host.url
    friend.reload()
    assert not friend.page.locator("#dialog").is_visible()
    assert "nothing to add" in follow(friend, link.removeprefix(host.url), "close")


def test_a_link_asks_over_a_game_whose_keys_wait_and_touches_no_game(tab):
    game = played(SHORT)
    tab.begin(game)
    tab.type(game.presses[:3])
    files, frame = tab.files(), tab.frame()
    link = (FIXTURES / "box-link" / "version-1.txt").read_text().strip()
    tab.page.evaluate("fragment => { location.hash = fragment }", link[link.index("#") :])
    tab.page.locator("#dialog[open]").wait_for()
    for key in ("Enter", "1", "m", "Backspace", "Escape"):
        tab.page.keyboard.press(key)
    assert (tab.files(), tab.frame(), tab.page.locator("#dialog").is_visible()) == (files, frame, False)

    tab.page.locator("#paste-link").dispatch_event("click")
    tab.page.get_by_label("Link to the box").fill(f"Here is our box: {link}. Have fun!")
    tab.answer("openLink")
    tab.answer("addBox")
    tab.page.locator("#news", has_text="Added").wait_for()
    assert box_in(tab.files()) == json.loads((FIXTURES / "box-link" / "version-1.json").read_text("utf-8"))
    assert without_box(tab.files()) == without_box(files)


def test_my_box_only_grows_and_each_disagreement_is_a_choice(tab):
    trail = [[0], [1]] + [[]] * 27 + [[5]] + [[]] * 10
    cards = [f"mine{number} 10 judged" for number in range(18)] + ["both 10 art=1"]
    mine = {"whale": 7, "gear": 5, "ocean": [11, 0, 0, 0], "trail": trail, "deck": ["RR", "GB"]}
    mine |= {"discussions": ["RG", "BB"], "goals": [10, 15, 25, 30, 40, 45, 60, 80], "goal_cards": cards}
    theirs = {"whale": 8, "ocean": [0, 12, 0, 0], "trail": [[], [2], [3], [], []], "deck": ["RR", "YY", "BB"]}
    theirs |= {"discussions": ["RG"], "goals": [10, 15, 25, 30, 40, 55, 80], "blammo": 2, "future": 1}
    theirs |= {"goal_cards": ["both 20 art=2", "fits 5 judged", "over 5 judged"]}
    hold(tab, mine)

    said = follow(tab, fragment_of(theirs), "addNew")
    for line in ("Whale track: was 7; now 8", "Trail spaces, 2: was City 2; now City 3", "no room", "newer"):
        assert line in said
    assert "Event cards (3/28): was green and blue; now 2 yellow; 2 blue" in said
    filled = mine | {"ocean": [11, 12, 0, 0], "blammo": 2, "goal_cards": [*cards, "fits 5 judged"]}
    filled["trail"] = [[0], [1], [3], *trail[3:30]]
    assert box_in(tab.files()) == filled

    follow(tab, fragment_of(theirs), "useTheirs")
    taken = filled | {"whale": 8, "deck": theirs["deck"], "goals": [10, 15, 25, 30, 40, 45, 55, 80]}
    taken |= {"trail": [[0], [2], [3], *trail[3:30]], "goal_cards": [*cards[:-1], *theirs["goal_cards"][:2]]}
    assert box_in(tab.files()) == taken


def test_a_bad_link_is_refused_with_its_cause_and_changes_nothing(tab):
    hold(tab, {"whale": 7})
    good = fragment_of({"whale": 8})
    impossible = [
        [1],
        {"whale": 100},
        {"whale": True},
        {"ocean": [12]},
        {"trail": [[12]] * 40},
        {"deck": ["RRX"]},
        {"goals": []},
        {"goal_cards": ["<img/src/onerror=alert(1)> 10 judged"]},
        {"goal_cards": ["a\u202eb 10 judged"]},
        {"goal_cards": ["a 10 wings=1"]},
        b"[" * 9000,
        b"\xff",
    ]
    links = [(fragment_of(box), "damaged") for box in impossible] + [
        (good[:-3], "damaged"),
        (good[:12] + good[13:], "damaged"),
        ("#box=<b>hello</b>", "no Trashmate box"),
        (fragment_of({}), "no Trashmate box"),
        (fragment_of({"whale": 8}, version=2), "newer"),
        (fragment_of(b" " * 3_000_000), "too long"),
        (good + "A" * 500_000, "too long"),
    ]
    before = stored(tab)
    for fragment, cause in links:
        assert cause in follow(tab, fragment, "close"), fragment[:80]
    tab.page.evaluate(FILL_STORAGE)
    tab.page.evaluate("fragment => { location.hash = fragment }", fragment_of(full_box()))
    tab.answer("addBox")
    assert "full" in tab.answer("close")
    assert stored(tab) == before


def test_a_file_gives_only_its_box_or_everything_and_a_load_can_be_taken_back(tab):
    game = played(SHORT)
    tab.begin(game)
    assert tab.page.locator("#news").inner_text() == "The file is loaded."
    assert not tab.page.locator("#take-back").is_visible()
    tab.type(game.presses[:3])
    own = tab.files()
    for line_end in (b"\n", b"\r"):
        box_file = (FIXTURES / "box" / "version-2.toml").read_bytes().replace(b"\n", line_end)
        assert "box push" in tab.refusal(box_file)
    assert "Added" in tab.refusal(SAMPLE.read_text().encode("utf-16"), "onlyBox", "addBox")
    assert without_box(tab.files()) == without_box(own)
    assert box_in(tab.files()) | {"given": []} == box_in(SAMPLE_HOLDS) | {"given": []}
    own = tab.files()

    chance = random.Random(1)
    tab.load(datafile.pack(SAMPLE_HOLDS | {f"x.{n}": chance.randbytes(60_000) for n in range(40)}).encode())
    loaded = tab.files()
    assert "x.39" in loaded
    tab.page.evaluate(FILL_STORAGE)
    before = stored(tab)
    tab.refusal(datafile.pack(loaded).encode(), "everything")
    assert tab.page.locator("#outcome").get_attribute("data-words") == "noRoom"
    assert stored(tab) == before
    tab.reload()
    for choice, files, warning in (
        ("takeBack", own, "“Tudo” apagaria os jogos, a caixa e as definições que tinhas antes"),
        ("loadAgain", loaded, "“Everything” would delete the games that you loaded and then took back"),
    ):
        tab.choose(SAMPLE.read_bytes())
        assert tab.answer("cancel").startswith(warning)
        tab.page.locator("#take-back").tap()
        with tab.page.expect_navigation():
            tab.answer(choice)
        tab.wait_for_picture()
        assert tab.files() == files


def test_a_rebuilt_site_fills_what_a_pupil_does_not_know_and_offers_the_rest_once(chromium, host, tmp_path):
    def publish(sizes):
        (tmp_path / "box.toml").write_text(f"[sizes]\n{sizes}\n")
        assert main(["web", str(host.folder), "--box", str(tmp_path / "box.toml")]) == 0
        tab.reload()

    with chromium.new_context(**PHONE, service_workers="block") as context:
        tab = Tab(context, host.url)
        hold(tab, {"whale": 9})
        publish("whale = 21\nart = 5")
        assert "Whale track: was 9; now 21" in tab.answer("keepMine")
        assert box_in(tab.files()) == {"whale": 9, "art": [5] * 4}
        tab.reload()
        assert box_in(tab.files())["whale"] == 9  # Saving would wait behind a question.
        publish("whale = 22\nart = 5\ngear = 6")
        tab.answer("useTheirs")
        assert box_in(tab.files()) == {"whale": 22, "art": [5] * 4, "gear": 6}


def test_a_home_screen_app_on_an_iphone_shares_its_file_and_says_what_happened(context, host):
    """The share sheet is a stand-in."""
    context.add_init_script(
        "Object.assign(navigator, {standalone: true, canShare: () => true, async share({files}) {"
        " if (window.fault) throw new DOMException('', fault); window.shared = await files[0].text() }})"
    )
    tab = Tab(context, host.url)
    hold(tab, {"whale": 7})
    for fault, said in (
        ("AbortError", "No file was saved"),
        ("NotAllowedError", "not saved"),
        ("", "handed to"),
    ):
        tab.page.evaluate("name => { window.fault = name }", fault)
        tab.page.locator("#save").dispatch_event("click")
        tab.page.locator("#outcome", has_text=said).wait_for()
    assert box_in(datafile.unpack(tab.page.evaluate("shared"))) == {"whale": 7}

    hosts = {"localhost": "onlyThisDevice", "[::1]": "onlyThisDevice", "192.168.1.4": "onlyThisNetwork"}
    hosts |= {"172.20.0.2": "onlyThisNetwork", "pi.local": "onlyThisNetwork", "10.example.org": None}
    reach = "async hosts => hosts.map((await import('./share.js')).reachOf)"
    assert tab.page.evaluate(reach, list(hosts)) == list(hosts.values())
