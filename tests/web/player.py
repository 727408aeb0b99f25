"""Plays the page in one tab of a browser, as a person does: by finger, mouse and keys."""

import re
import subprocess
import time

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput

import rivercross
from core.planks.labels import labels_of
from scripts.browser import show_as

DEVICES = {"desktop": (1280, 720, False), "phone": (375, 667, True), "sideways": (667, 300, True)}
PATIENCE = 20
KEYS = {"Tab": Keys.TAB, "Enter": Keys.ENTER, "Space": Keys.SPACE, "Escape": Keys.ESCAPE, "ArrowUp": Keys.UP}
KEYS |= {"ArrowDown": Keys.DOWN, "ArrowLeft": Keys.LEFT, "ArrowRight": Keys.RIGHT}

# Put ahead of the page's own script. It also takes downloads, which WebKit's driver can't.
# Events tell a time that moves only between strokes, so what is a double tap doesn't depend on the machine's speed.
_WATCH = """
    window.harness = { troubles: [], storage: localStorage, download: null, seconds: 0 };
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => 1000 * harness.seconds });
    addEventListener("error", (event) => harness.troubles.push(event.message));
    addEventListener("unhandledrejection", (event) => harness.troubles.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => harness.troubles.push(`asked for ${event.blockedURI}`));
    for (const level of ["log", "warn", "error"]) console[level] = (text) => harness.troubles.push(String(text));
    {
        const blobs = new Map(), addressOf = URL.createObjectURL;
        URL.createObjectURL = (blob) => [...blobs.set(addressOf(blob), blob).keys()].pop();
        HTMLAnchorElement.prototype.click = function () {
            harness.download = { name: this.download, blob: blobs.get(this.href) };
        };
    }
"""
_CONTROLS = """() => {
    const within = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
    const controls = within.querySelectorAll("button, [role=button], summary, input, textarea, select");
    const nameOf = (one) => one.getAttribute("aria-label") ?? (one.labels?.[0] ?? one).textContent;
    return [...controls]
        .filter((one) => one.getClientRects().length && getComputedStyle(one).visibility === "visible")
        .map((one) => [nameOf(one), one]);
}"""
_AIM = """async (control) => {
    await Promise.allSettled(control.closest("dialog")?.getAnimations().map((one) => one.finished) ?? []);
    if (!control.closest(".stage")) control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect(), middle = [x + width / 2, y + height / 2];
    return control.contains(document.elementFromPoint(...middle)) && middle;
}"""
_TO_SCREEN = """([x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(document.querySelector(".stage > svg").getScreenCTM());
    return [point.x, point.y];
}"""
_TWO_FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
_SETTLE = """() => {
    if (window.harness) harness.seconds += 1;
    return new Promise((settled) => requestAnimationFrame(() => setTimeout(settled)));
}"""


def eventually(look, wanted):
    """What `look` gives, as soon as that is something."""
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, f"waited in vain for {wanted}"
        time.sleep(0.02)
    return found


class Player:
    in_front = None

    def __init__(self, driver, path, device, motion, before, tabs):
        self._driver, self.path, self.device, self.motion, self.before = driver, path, device, motion, before
        self.tabs, self.troubles, self.closed = tabs, [], False
        self.opened = path.with_suffix(".watched.html")
        driver.switch_to.new_window("tab" if driver.name == "chrome" else "window")  # WebKit never shows a second tab
        self.handle = driver.current_window_handle
        tabs.append(self)

    @property
    def driver(self):
        """Brings this tab to the front."""
        if Player.in_front is not self:
            Player.in_front = self
            self._driver.switch_to.window(self.handle)
            self.hold_as(self.device)
        return self._driver

    def hold_as(self, device):
        self.device = device
        show_as(self.driver, *DEVICES[device], motion=self.motion)

    # The tab

    def share(self, deck, **options):
        """Shares a deck over this tab's file, and loads that."""
        self.path.unlink(missing_ok=True)
        rivercross.share(deck, self.path, **options)
        self.reload()

    def reload(self):
        page = self.path.read_text("utf-8")
        charset = '<meta charset="utf-8" />'
        self.opened.write_text(page.replace(charset, f"{charset}<script>{_WATCH}{self.before}</script>", 1), "utf-8")
        self._note_troubles()
        if self.driver.current_url.startswith("file:"):
            self.driver.refresh()
        else:
            self.driver.get(self.opened.as_uri())
        self.settle()

    def new_tab(self):
        other = Player(self.driver, self.path, self.device, self.motion, self.before, self.tabs)
        other.reload()
        return other

    def go(self, fragment):
        self.evaluate("(fragment) => { location.hash = fragment; }", fragment)
        self.settle()

    def back(self):
        self.evaluate("() => history.back()")
        time.sleep(0.2)
        self.settle()

    def close(self, forget=False):
        if self.closed:
            return
        self._note_troubles()
        if forget:
            self.evaluate("() => { window.harness?.storage.clear(); Storage.prototype.setItem = () => {}; }")
        self.driver.close()
        self._driver.switch_to.window(self._driver.window_handles[0])
        self.closed, Player.in_front = True, None

    def _note_troubles(self):
        self.troubles += self.evaluate("() => window.harness?.troubles.splice(0) ?? []")

    def evaluate(self, function, *arguments):
        """Calls a JavaScript function, which may be asynchronous."""
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def settle(self):
        self.evaluate(_SETTLE)

    def screenshot(self, path):
        """For looking into a failure. WebKit's driver takes none without a graphics card, so ImageMagick does."""
        if self.driver.name == "chrome":
            self.driver.save_screenshot(str(path))
            return
        width, height, bars = self.evaluate("() => [innerWidth, innerHeight, outerHeight - innerHeight]")
        grab = ["import", "-window", "root", "-crop", f"{width}x{height}+0+{bars}", "+repage", path]
        subprocess.run(grab, env=self.driver.service.env, check=True)

    # Acting

    def control(self, name):
        """The first button or field on show whose name holds `name`, a text or a pattern."""
        pattern = name if isinstance(name, re.Pattern) else re.compile(re.escape(name), re.IGNORECASE)
        return next((control for words, control in self.evaluate(_CONTROLS) if pattern.search(words)), None)

    def where(self, name):
        def look():
            control = self.control(name)
            return control and self.evaluate(_AIM, control)

        return eventually(look, f"{name!r} to press")

    def press(self, *names):
        for name in names:
            self.stroke(self.where(name))

    def stroke(self, *points, times=1):
        """Presses at the first point of the screen, and lets go at the last. Only `times` makes a double tap."""
        kind = "touch" if DEVICES[self.device][2] and self.driver.name == "chrome" else "mouse"
        for _ in range(times):
            actions = ActionBuilder(self.driver, mouse=PointerInput(kind, kind), duration=0)
            actions.pointer_action.move_to_location(*map(round, points[0])).pointer_down()
            for point in points[1:]:
                actions.pointer_action.move_to_location(*map(round, point))
            if len(points) > 1:
                actions.pointer_action.pause(0.15)  # or it is a fling, and the next tap only stops that
            actions.pointer_action.pointer_up()
            actions.perform()
            if times > 1:
                self.evaluate(_TWO_FRAMES)  # no finger is so quick that its next tap comes before this one's click
        self.settle()

    def at(self, card, name):
        """Where a hole, "F" or "b3", or the middle of a gap, "2F" or "b1b3", is on the screen."""
        holes = re.findall(r"[A-Z]\d+" if name[0].islower() else ".", name.upper())
        points = [card.board.centre(labels_of(card).points[hole]) for hole in holes]
        return self.evaluate(_TO_SCREEN, [sum(axis) / len(points) for axis in zip(*points, strict=True)])

    def poke(self, card, *names):
        for name in names:
            self.stroke(self.at(card, name))

    def drag(self, card, first, last):
        (x0, y0), (x1, y1) = self.at(card, first), self.at(card, last)
        self.stroke(*[(x0 + (x1 - x0) * quarter / 4, y0 + (y1 - y0) * quarter / 4) for quarter in range(5)])

    def keys(self, *keys):
        for key in keys:
            ActionChains(self.driver).send_keys(KEYS.get(key, key)).perform()
            self.settle()

    def type(self, name, text):
        """Replaces what a field holds."""
        self.press(name)
        self.evaluate("() => document.activeElement.select()")
        self.keys(text or Keys.BACKSPACE)

    # Looking

    def texts(self, selector):
        return self.evaluate("(css) => [...document.querySelectorAll(css)].map((one) => one.textContent)", selector)

    def text(self, selector):
        return eventually(lambda: self.texts(selector), selector)[0]

    def attribute(self, selector, name):
        return self.evaluate("(css, name) => document.querySelector(css).getAttribute(name)", selector, name)

    def box(self, selector):
        """Its left, top, right, bottom, width and height on the screen."""
        return self.evaluate("(css) => document.querySelector(css).getBoundingClientRect().toJSON()", selector)

    def shows(self, words):
        return words in self.evaluate("() => document.body.innerText")

    def sees(self, words):
        eventually(lambda: self.shows(words), f"{words!r} on the page")

    def hears(self, words):
        eventually(lambda: words in " ".join(self.texts("[role=status]")), f"{words!r} as a message")

    @property
    def message(self):
        return self.text(".message")

    @property
    def tally(self):
        return self.text(".tally")

    def wins(self):
        """The cheer, the stars and the comparison."""
        return f"{self.text('.win h2')} {self.attribute('.win .stars', 'aria-label')}. {self.text('.win p')}"

    def saves_results(self, path):
        """The name that the page gave the file is left in `saved_name`."""
        self.press("Save as a file")
        self.saved_name, text = self.evaluate("async () => [harness.download.name, await harness.download.blob.text()]")
        path.write_text(text, "utf-8")
        return path

    def copies_results(self):
        self.press("Copy as text")
        return eventually(lambda: self.evaluate("() => document.querySelector('textarea[readonly]').value"), "results")
