import io
from binascii import crc32

import pytest
from PIL import Image

from trashmate.app.loop import App
from trashmate.ui import keys, text
from trashmate_tools.driver.on_device.recorded_chance import recorded_chance
from trashmate_tools.driver.player import play_record
from trashmate_tools.key_caps import key_caps
from trashmate_tools.paths import RECORDS

RECORD = RECORDS / "coop-three-turns.game"
PHONES = [(320, 568), (375, 553), (390, 844), (568, 320), (667, 331), (844, 390)]
TABLETS = [(768, 1024), (1024, 768), (800, 1280), (1280, 800)]
COMPUTERS = [(1280, 640), (1920, 1000)]


def resuming(game):
    """The real firmware, on flash that holds a record's game at its start."""

    def boot(device):
        if not device.storage.names():
            for name, data in game.files.items():
                device.storage.write(name, [data])
        return App(device, recorded_chance({kind: list(values) for kind, values in game.answers.items()}))

    return boot


@pytest.fixture
def context(chromium):
    with chromium.new_context(has_touch=True) as context:
        errors = []
        context.on("weberror", lambda error: errors.append(error.error))
        yield context
        assert errors == []


@pytest.fixture
def page(context, server):
    page = context.new_page()
    page.goto(server.url)
    page.locator("#activity:empty").wait_for(state="attached")
    return page


def words(page, text):
    """What a screen reader is told, once it holds `text`."""
    page.locator("#words", has_text=text).wait_for(state="attached")
    return page.locator("#words").text_content()


def picture(page):
    """The canvas, packed like the firmware's frame."""
    bits = page.evaluate(
        "document.getElementById('screen').getContext('2d').getImageData(0, 0, 400, 300).data"
        ".filter((_, at) => at % 4 == 0).map(red => red == 255).join('')"
    )
    return int(bits, 2).to_bytes(15_000)


def wait_for_unit(page, server):
    """Until the page shows the words that the unit has now."""
    while page.locator("#words").text_content() != server.unit.status().text:
        page.wait_for_timeout(10)


class TestWithTheRealFirmware:
    @pytest.fixture(params=text.languages())
    def language(self, request):
        return request.param

    @pytest.fixture
    def game(self, language):
        return play_record(RECORD, language=language)

    @pytest.fixture
    def firmware(self, game):
        return resuming(game)

    def test_turns_are_played_and_resumed_after_switching_off(self, page, server, game):
        for press in game.presses:
            with page.expect_response("**/input"):
                page.keyboard.press(str(press.key))
        wait_for_unit(page, server)
        glass = picture(page)
        assert crc32(glass) == game.presses[-1].frame

        with page.expect_response("**/input"):
            page.keyboard.press("m")  # Leaves another picture, so that the resumed one must be drawn anew.
        wait_for_unit(page, server)
        menu = picture(page)
        page.locator("#power").uncheck()
        page.locator("#device.off").wait_for()
        assert picture(page) == menu != glass
        page.locator("#power").check()
        page.locator("#device:not(.off)").wait_for()
        assert picture(page) == server.unit.status().frame != menu
        assert server.unit.status().buzzes == 0

    def test_a_click_on_the_e_paper_picture_gives_its_key(self, page, server):
        before = server.unit.status()
        left, top, width, height, _ = next(box for box in before.targets if box[4] == (keys.GREEN,))
        scale = page.locator("#screen").bounding_box()["width"] / 400
        with page.expect_request("**/input") as request:
            page.locator("#screen").click(
                position={"x": (left + width / 2) * scale, "y": (top + height / 2) * scale}
            )
        assert request.value.post_data_json["events"] == [{"key": keys.GREEN}]
        assert not page.locator("#picture").is_visible()

    def test_the_caps_and_the_guide_are_in_the_devices_language(self, page, language):
        assert page.locator("html").get_attribute("lang") == language
        assert page.locator("[data-key] span").all_text_contents() == key_caps()[language]
        guide = page.locator("#guide").inner_text()
        assert all(cap in guide for cap in key_caps()[language])
        assert ("The screen" in guide) == (language == "en")

    def test_the_device_fits_each_window_with_large_keys_under_their_columns(self, chromium, server):
        for sizes, touch in ((PHONES + TABLETS, True), (COMPUTERS, False)):
            with chromium.new_context(
                has_touch=touch, is_mobile=touch, device_scale_factor=1 + touch
            ) as context:
                page = context.new_page()
                page.goto(server.url)
                page.locator("#activity:empty").wait_for(state="attached")
                for width, height in sizes:
                    page.set_viewport_size({"width": width, "height": height})
                    page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
                    check_layout(page, width, height, filled=touch)


def check_layout(page, width, height, filled):
    screen, *caps = page.evaluate(
        "[...document.querySelectorAll('#screen, [data-key]')].map(part => ({"
        "...part.getBoundingClientRect().toJSON(), words: part.querySelector('span')?.offsetWidth}))"
    )
    where = f"{width}x{height}"
    assert page.evaluate("document.documentElement.scrollWidth") <= width, where
    for part in (screen, *caps):
        assert 0 <= part["left"] < part["right"] <= width and 0 <= part["top"] < part["bottom"] <= height, (
            where
        )
    for cap in caps:
        assert min(cap["width"], cap["height"]) >= 44 and cap["words"] <= cap["width"], where
    beside = filled and width > 1.2 * height  # There the picture needs the whole height.
    assert not beside or screen["width"] > max(height, 0.75 * min(width, height * 4 / 3)), where
    for column, cap in enumerate([] if beside else caps[:4]):
        middle = screen["x"] + screen["width"] * (column + 0.5) / 4
        assert cap["x"] + cap["width"] / 2 == pytest.approx(middle, abs=1), where
    if filled:
        assert sum(part["width"] * part["height"] for part in (screen, *caps)) > 0.65 * width * height, where


def test_every_language_has_all_of_the_pages_words(page):
    names = page.evaluate(
        "import('./words.js').then(({WORDS}) => "
        "Object.fromEntries(Object.entries(WORDS).map(([code, all]) => [code, Object.keys(all)])))"
    )
    assert names == dict.fromkeys(text.languages(), names["en"])


@pytest.mark.parametrize(("width", "height", "density"), [(390, 844, 3), (375, 667, 2), (1366, 768, 1)])
def test_the_picture_is_scaled_with_no_shades_between_ink_and_paper(chromium, server, width, height, density):
    for _ in range(7):
        server.unit.press(1)
    size = {"width": width, "height": height}
    with chromium.new_context(viewport=size, device_scale_factor=density) as context:
        page = context.new_page()
        page.goto(server.url)
        words(page, "1" * 7)
        shot = Image.open(io.BytesIO(page.locator("#screen").screenshot())).convert("L")
    corner = shot.crop((0, 0, 40, 10))
    assert shot.width > 400
    assert {
        "ink" if shade < 40 else "paper" if shade > 220 else "grey" for _, shade in corner.getcolors()
    } == {
        "ink",
        "paper",
    }


def touches(page):
    """Gives a function that tells Chromium where the fingers are, as a touch screen would."""
    page.screenshot()  # Chromium decides whether a touch scrolls by its last frame, so that must be current.
    line = page.context.new_cdp_session(page)
    return lambda change, *fingers: line.send(
        "Input.dispatchTouchEvent",
        {"type": change, "touchPoints": [{"id": finger, "x": x, "y": y} for finger, x, y in fingers]},
    )


def middle(page, key):
    box = page.locator(f"[data-key='{key}']").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize(("slide", "typed"), [(18, "91"), (210, "1")])
def test_a_finger_may_wobble_or_slide_away_and_never_scrolls_the_game(page, slide, typed):
    page.set_viewport_size({"width": 390, "height": 664})
    touch = touches(page)
    x, y = middle(page, keys.OK)
    touch("touchStart", (0, x, y))
    for step in range(1, 15):
        touch("touchMove", (0, x, y - slide * step / 14))
    touch("touchEnd")
    page.keyboard.press("1")
    assert (words(page, "1"), page.evaluate("scrollY")) == (typed, 0)


def test_the_browsers_back_leaves_the_guide_and_not_the_page(page, server):
    page.set_viewport_size({"width": 390, "height": 664})
    for way_back in (page.go_back, page.locator("#to-device").tap):
        page.locator("#to-guide").tap()
        page.wait_for_function("() => scrollY > 600")
        way_back()
        page.wait_for_function("() => scrollY == 0 && !history.state")
        assert page.url == server.url


def test_overlapping_thumbs_count_in_the_order_that_they_landed(page):
    touch = touches(page)
    left, right = (0, *middle(page, keys.RED)), (1, *middle(page, keys.YELLOW))
    touch("touchStart", left)
    touch("touchStart", left, right)
    touch("touchEnd", right)
    touch("touchEnd")
    page.keyboard.press("2")
    assert words(page, "2") == "142"


def test_the_delay_is_remembered_for_the_next_simulator(page, server):
    with page.expect_response("**/input"):
        page.get_by_role("switch", name="delay").check()
    server.unit.set_delay(False)
    with page.expect_response("**/input"):
        page.reload()
    assert server.unit.status().delay


def test_every_key_works_by_mouse_touch_and_keyboard(page):
    for name in keys.NAMES:
        page.get_by_role("button", name=name).click()
    for name in keys.NAMES:
        page.get_by_role("button", name=name).tap()
    for name in (*"123456", "Backspace", "m", "Enter", *"rGbytd", "Control+1"):
        page.keyboard.press(name)
    page.get_by_role("button", name="TALK").focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Space")
    typed = "123456789" * 3 + "123456" + "55"
    assert words(page, typed) == typed


def test_a_held_key_counts_once(page):
    for _ in range(5):
        page.keyboard.down("1")
    page.keyboard.press("2")
    assert words(page, "2") == "12"


def test_a_burst_arrives_in_order_through_a_reload(page):
    burst = "314159265358979323846264338327" * 5
    page.evaluate(
        "keys => { for (const key of keys) dispatchEvent(new KeyboardEvent('keydown', {key})) }", burst
    )
    page.reload()
    assert words(page, burst) == burst


def test_a_press_whose_answer_is_lost_counts_once(page):
    def lose_answer(route):
        route.fetch()
        route.abort()

    page.route("**/input", lose_answer, times=1)
    page.keyboard.type("12")
    assert words(page, "2") == "12"


def test_two_tabs_share_one_device(page, context, server):
    other = context.new_page()
    other.goto(server.url)
    page.keyboard.press("1")
    words(other, "1")
    other.keyboard.press("2")
    assert words(page, "2") == "12"


def test_a_press_beeps_and_a_refusal_buzzes_lower(page):
    page.keyboard.press("1")
    words(page, "1")
    page.evaluate(
        "() => { window.tones = []; "
        "OscillatorNode.prototype.start = function () { tones.push(this.frequency.value) }; "
        "OscillatorNode.prototype.stop = () => {} }"
    )
    page.keyboard.press("Backspace")
    words(page, "17")
    beep, buzz = page.evaluate("tones")
    assert beep > buzz


def test_the_delay_switch_reaches_the_unit(page, server):
    page.keyboard.press("1")
    words(page, "1")
    page.get_by_role("switch", name="delay").check()
    page.keyboard.press("2")
    words(page, "12")
    assert server.unit.status().delay


def test_the_page_says_when_the_server_is_away(page):
    page.route("**/status*", lambda route: route.abort())
    page.get_by_role("alert").wait_for()
    assert "not running" in page.get_by_role("alert").text_content()
