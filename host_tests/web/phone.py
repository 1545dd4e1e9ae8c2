"""A plain static host, and Chromium at a phone's size."""

import base64
import inspect
import json
import sys
import threading
from binascii import crc32
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from trashmate_tools.driver.on_device.recorded_chance import recorded_chance
from trashmate_tools.web.in_browser import datafile

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

# Added to the site's unit.py, so that the device rolls a record's dice, also after a reload.
RECORDED_CHANCE = f"""
import js
{inspect.getsource(recorded_chance)}
def next_chance(kind, own):
    answers = json.loads(js.sessionStorage.getItem("answers") or "{{}}")
    value = recorded_chance(answers)(kind, own)
    js.sessionStorage.setItem("answers", json.dumps(answers))
    return value

App = lambda device, App=App: App(device, next_chance)
""".encode()

READ_CANVAS = """() => {
  const {data} = document.getElementById("screen").getContext("2d").getImageData(0, 0, 400, 300);
  const bytes = new Uint8Array(15000);
  for (let pixel = 0; pixel < 120000; pixel++) if (data[pixel * 4]) bytes[pixel >> 3] |= 128 >> (pixel & 7);
  return btoa(String.fromCharCode(...bytes));
}"""


class Host(ThreadingHTTPServer):
    """Python's own file server, which knows nothing of Trashmate. The site is in a folder of it."""

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), partial(self.Handler, directory=root))
        self.folder = root / "class 4" / "games"
        self.url = f"http://127.0.0.1:{self.server_port}/class%204/games/"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def handle_error(self, request, address):
        """A tab that is closed breaks off its downloads."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, address)

    def stop(self):
        self.shutdown()
        self.server_close()


class Tab:
    def __init__(self, context, url):
        self.page = context.new_page()
        self.page.goto(url)
        self.wait_for_picture()

    def wait_for_picture(self):
        self.page.locator("#words:not(:empty)").wait_for(state="attached")

    def reload(self):
        self.page.reload()
        self.wait_for_picture()

    def words(self):
        return self.page.locator("#words").text_content()

    def frame(self):
        """The CRC32 of the canvas, as a `Press` holds it."""
        return crc32(base64.b64decode(self.page.evaluate(READ_CANVAS)))

    def touch(self, presses):
        """Gives the frame after each."""
        frames = []
        for press in presses:
            box = self.page.locator(f"[data-key='{press.key}']").bounding_box()
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            frames.append(self.frame())
        return frames

    def type(self, presses):
        """Like `touch`, but all at once."""
        frames = self.page.evaluate(
            "keys => keys.map(key => { dispatchEvent(new KeyboardEvent('keydown', {key}));"
            f" return ({READ_CANVAS})() }})",
            [str(press.key) for press in presses],
        )
        return [crc32(base64.b64decode(frame)) for frame in frames]

    def choose(self, data):
        self.page.set_input_files("#file", {"name": "x.trashmate", "mimeType": "text/plain", "buffer": data})

    def answer(self, choice):
        """Gives what the dialog said. A choice is the name of its words."""
        button = self.page.locator(f"#dialog[open] button[data-words={choice}]")
        button.wait_for()
        said = self.page.locator("#dialog-body").inner_text()
        button.dispatch_event("click")
        return said

    def load(self, data):
        """A browser that holds nothing is not asked."""
        asked = self.page.evaluate("Object.keys(localStorage).some(key => /file|siteBox/.test(key))")
        with self.page.expect_navigation():
            self.choose(data)
            if asked:
                self.answer("everything")
        self.wait_for_picture()

    def refusal(self, data, *choices):
        self.choose(data)
        for choice in choices:
            self.answer(choice)
        self.page.wait_for_function("() => !document.getElementById('file').value")
        return self.page.locator("#outcome").text_content()

    def begin(self, game):
        self.page.evaluate("answers => sessionStorage.answers = answers", json.dumps(game.answers))
        self.load(datafile.pack(game.files).encode())

    def save(self):
        """The path of the downloaded file."""
        with self.page.expect_download() as download:
            self.page.locator("#save").dispatch_event("click")
        assert download.value.suggested_filename.endswith(".trashmate")
        return download.value.path()

    def files(self):
        return datafile.unpack(self.save().read_text())
