"""The colour picture, its targets and the keys' labels, in Chromium. No real phone is involved."""

import io

import pytest
from PIL import Image

from screens.make import one_of_each_page
from screens.tour import tour
from support.positions import Game, knowing
from support.tables import at_table, new_device
from trashmate.games.travelers.rules.board import REGIONS
from trashmate.ui import pictures
from trashmate.ui.blocks import CAPS
from trashmate.ui.keys import BACK, DIVE, MENU, OK, TALK
from trashmate.ui.page import Refusal
from trashmate.ui.text import t
from trashmate_tools.view.labels import labels
from trashmate_tools.view.scene import scene
from trashmate_tools.view.strokes import is_sign, painted
from trashmate_tools.view.targets import targets
from trashmate_tools.web import art
from web.phone import PHONE, Tab

# The page's own code for touches, with each page's targets. It notes the keys, in place of sending them.
TAP_EVERY_TARGET = """async pages => {
  const {showControls} = await import("./controls.js");
  const {drawScene} = await import("./picture.js");
  const screen = document.getElementById("screen"), box = screen.getBoundingClientRect();
  return pages.map(({scene, targets, points}) => {
    drawScene(scene);
    const letters = [...document.querySelectorAll("#picture .words > text")].map(text => text.textContent);
    return [letters.join(""), points.map(([x, y]) => {
      showControls({targets});
      window.sent = [];
      const [clientX, clientY] = [box.left + x * box.width / 400, box.top + y * box.height / 300];
      const finger = {pointerType: "touch", bubbles: true, clientX, clientY};
      for (const kind of ["pointerdown", "pointerup"]) screen.dispatchEvent(new PointerEvent(kind, finger));
      return sent;
    })];
  });
}"""
NOTING_LINK = """export const PLACE = "site", sending = () => false, send = ({key}) => window.sent.push(key);
export const watch = () => (document.getElementById("words").textContent = "ready");"""


def targets_of(page):
    return targets(page, painted(page))


def keys_at(found, x, y):
    under = [
        keys for left, top, width, height, keys in found if 0 <= x - left < width and 0 <= y - top < height
    ]
    return under[-1] if under else None


def free_point(found, target):
    """A place where no other keys lie over this target, as near its middle as can be."""
    left, top, width, height, keys = target
    shares = sorted(
        ((a, b) for a in range(1, 20) for b in range(1, 20)), key=lambda s: abs(s[0] - 10) + abs(s[1] - 10)
    )
    points = ((left + width * a // 20 + 0.5, top + height * b // 20 + 0.5) for a, b in shares)
    return next((point for point in points if keys_at(found, *point) == keys), None)


def touch(table, subject, index=0, sign=None):
    """Touch the middle of a cell, or of a sign in it."""
    cell = [cell for cell in painted(table.page) if cell.subject == subject][index]
    x, y = cell.width / 2, cell.height / 2
    for stroke in cell.of_kind("words"):
        for piece, left, _ in stroke.pieces():
            x, y = (left + 8, stroke.y + 9) if piece == sign else (x, y)
    keys = keys_at(targets_of(table.page), cell.left + x, cell.top + y)
    table.press(*keys or ())
    return keys


def test_every_target_of_every_page_is_tapped_and_gives_its_keys(chromium, host):
    pages, expected = [], []
    for page in one_of_each_page("en"):
        cells, found = painted(page), targets_of(page)
        free = [(free_point(found, target), list(target[4])) for target in found]
        free = [(point, keys) for point, keys in free if point]
        assert {tuple(keys) for _, keys in free} == {target[4] for target in found}, page.name
        pages.append({"scene": scene(cells), "targets": found, "points": [point for point, _ in free]})
        written = [
            piece for cell in cells for stroke in cell.of_kind("words") for piece, _, _ in stroke.pieces()
        ]
        expected.append(
            ["".join(piece for piece in written if not is_sign(piece[0])), [keys for _, keys in free]]
        )
    with chromium.new_context(**PHONE, reduced_motion="reduce", service_workers="block") as context:
        context.route(
            "**/link.js", lambda route: route.fulfill(body=NOTING_LINK, content_type="text/javascript")
        )
        assert Tab(context, host.url).page.evaluate(TAP_EVERY_TARGET, pages) == expected
    assert sum(len(taps) for _, taps in expected) > 1000

    # These share the tour, which is slow to make.
    for page in tour("en", False):
        check_rows_and_drawn_keys(page)


def check_rows_and_drawn_keys(page):
    """A row or a tile gives the key that has its words, and each key that works can be touched."""
    cells = painted(page)
    found = targets(page, cells)
    for cell in cells:
        if cell.subject in ("option", "tile", "choice") and cell.arguments[0] in CAPS[1:]:
            (key,) = keys_at(found, cell.left + cell.width - 2, cell.top + 2)
            assert CAPS[key] == cell.arguments[0] and key in page.keys, page.name
    # OK may repeat a row. A lesson and the first hike also take keys that they do not show.
    if not (page.teaches or page.notice):
        working = {
            key for key, (_, value) in page.keys.items() if key <= DIVE and not isinstance(value, Refusal)
        }
        assert working <= {keys[0] for *_, keys in found}, page.name


@pytest.mark.parametrize("region", REGIONS)
def test_a_region_is_one_tap(region):
    table = at_table(Game()).menu("game_menu.fix")
    touch(table, "region", region)
    table.key("YY.")
    assert [at for at in REGIONS if "YY" in table.state.land[at]] == [region]


def test_a_turn_is_played_by_touching_a_token_a_way_a_cube_a_volunteer_and_the_oval():
    table = at_table(Game(land={"city1": "RG", "city2": "B", "city4": "Y"}, on_screen=True, **knowing()))
    touch(table, "foot", sign="★")
    touch(table, "token", 0)
    assert touch(table, "region", 4) == (2,) and table.key("<").page.name == "start"
    assert touch(table, "region", 1) == (1,) and table.key("<").page.name == "start"
    touch(table, "way", 0)
    assert touch(table, "region", 3, "★") is None  # The walk is not there yet.
    assert touch(table, "gauge", 1) is None
    touch(table, "region", 0, "▲")
    touch(table, "figures", 2)
    touch(table, "region", 2, "⬭")
    touch(table, "place", 1)
    assert [task for _, task in table.state.placed] == ["G", "B", "T", "D"]


@pytest.mark.parametrize(("keyed", "page"), [("", "bonus"), ("R", "bonus_from"), ("R2", "row")])
def test_a_bonus_cube_is_cleared_in_one_tap_whatever_was_keyed_before(keyed, page):
    table = at_table(Game(land={"city1": "G", "beach2": "RGY"}, todo=["bonus", "token"])).key(keyed)
    assert table.page.name == page
    touch(table, "region", 9, "▲")
    assert (table.state.land[0], table.state.land[9], table.page.name) == ("G", "RY", "turn")


def test_only_a_pandas_turn_that_has_not_begun_is_rolled_by_touching_the_picture():
    table = at_table(Game("pandas"))
    assert touch(table, "scene") == (DIVE,) and table.key("2").state.rolls == 1
    assert touch(table, "face") is None


def test_the_first_hike_is_played_by_touching_the_picture():
    table = new_device().key("3 .")
    while table.page.name == "first_hike":
        found = [keys for *_, keys in targets_of(table.page) if keys[0] not in (BACK, MENU)]
        assert all(table.page.keys[keys[0]][0] for keys in found), table.text
        is_a_token = any(cell.subject == "token" for cell in painted(table.page))
        assert not is_a_token or labels(table.page)[TALK - 1][1] != t("walking.talk")
        table.rest().press(*found[-1])
        assert t("first.try_again", "")[:8] not in table.text and len(table.presses) < 70


def test_the_keys_say_what_they_do_and_fade_when_they_do_nothing():
    table = at_table(Game(land={"city1": "R"}, on_screen=True, **knowing())).key("Y1 1")
    said = dict(enumerate(labels(table.page), 1))
    assert said[1] == (True, t("walking.pick_up")) and said[2] == said[3] == said[4] == (False, "")
    assert (said[TALK][1], said[DIVE][1], said[OK][1]) == (
        t("walking.talk"),
        t("walking.dive"),
        t("advice.key"),
    )


def test_every_picture_has_one_in_colour():
    assert art.drawings().keys() == {name for name in vars(pictures) if name.isupper()}


def tap(page, x, y):
    box = page.locator("#screen").bounding_box()
    page.touchscreen.tap(box["x"] + x * box["width"] / 400, box["y"] + y * box["height"] / 300)


def shades(page):
    image = Image.open(io.BytesIO(page.locator("#screen").screenshot()))
    saturations = image.convert("HSV").getchannel("S").histogram()
    return image.convert("L").getextrema(), sum(saturations[150:]) / sum(saturations)


def test_a_finger_on_the_site_and_the_switch_for_the_e_paper_picture(chromium, host):
    with chromium.new_context(**PHONE) as context:
        tab = Tab(context, host.url)
        page = tab.page
        tap(page, 200, 30)
        assert page.locator("#device.pointing #activity").text_content() == "Use the keys that light up"
        assert page.locator("[data-key='2'] i").text_content() == "Trash Pandas"
        assert page.locator(".idle").evaluate_all("keys => keys.map(key => key.dataset.key)") == [
            "7",
            "8",
            "9",
        ]
        tap(page, 300, 115)
        assert "Trash Pandas" in tab.words() and "Saved games" not in tab.words()
        page.keyboard.press("Backspace")
        assert shades(page)[1] > 0.01
        page.locator("#paper").check()
        tab.reload()
        assert shades(page)[1] == 0


def test_a_wrong_key_in_a_quick_walk_gives_its_reason_and_never_locks_the_keys(chromium, host):
    with chromium.new_context(**PHONE) as context:
        tab = Tab(context, host.url)
        tab.page.keyboard.type("33352932111")
        assert "No such cube" in tab.words()
        tab.page.keyboard.type("3")
        assert "Volunteer 3 of 12" in tab.words()


@pytest.mark.parametrize("mode", ["automatic dark", "dark", "forced colours"])
def test_the_picture_keeps_its_contrast_in_each_dark_mode(chromium, host, mode):
    forced = "active" if mode == "forced colours" else "none"
    with chromium.new_context(**PHONE, color_scheme="dark", forced_colors=forced) as context:
        page = Tab(context, host.url).page
        if mode == "automatic dark":
            context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
        box = page.locator("#screen").bounding_box()
        rows = {"x": box["x"] + 70, "y": box["y"] + 70, "width": 120, "height": 180}  # Only words lie here.
        grey = Image.open(io.BytesIO(page.screenshot(clip=rows))).convert("L")
    assert grey.getextrema()[0] < 60 and sum(grey.histogram()[220:]) > 0.6 * grey.width * grey.height


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_trash_slides_and_the_die_rolls_unless_motion_is_reduced(chromium, host, motion):
    moving = "() => document.getElementById('picture').getAnimations({subtree: true}).length"
    with chromium.new_context(**PHONE, reduced_motion=motion) as context:
        tab = Tab(context, host.url)
        tab.page.keyboard.type("3131241")
        assert tab.page.evaluate(moving) == 0
        tab.page.keyboard.press("Enter")
        assert (tab.page.evaluate(moving) > 4, tab.page.locator(".falling [data-cube]").count()) == (
            (False, 0) if motion == "reduce" else (True, 1)
        )
        before = tab.words()
        tab.page.keyboard.type("8")  # A press does not wait for the slide.
        assert tab.words() != before
        tab.page.keyboard.type("41")
        assert tab.page.evaluate(moving) == (motion != "reduce")
