"""Plays the page as a person does: by finger, mouse and keys."""

from core.planks.labels import labels_of

_TO_SCREEN = """([x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(document.querySelector(".stage > svg").getScreenCTM());
    return [point.x, point.y];
}"""


class Player:
    def __init__(self, page, path, touch):
        self.page, self.path, self.touch = page, path, touch
        self.troubles = []
        page.set_default_timeout(30_000)
        page.on("pageerror", lambda error: self.troubles.append(str(error)))
        page.on("console", lambda message: self.troubles.append(message.text))
        page.on("request", self._note_request)
        page.goto(path.as_uri())

    def _note_request(self, request):
        if not request.url.startswith((self.path.as_uri(), "data:", "blob:")):
            self.troubles.append(f"asked for {request.url}")

    def button(self, name):
        within = self.page.locator("dialog[open]").last if self.page.locator("dialog[open]").count() else self.page
        return within.get_by_role("button", name=name).first

    def press(self, *names):
        for name in names:
            if self.touch:
                self.button(name).tap()
            else:
                self.button(name).click()

    def at(self, card, name):
        """Where a hole, "F", or the middle of a gap, "2F", is on the screen."""
        points = [labels_of(card).points[letter] for letter in name]
        return self.page.evaluate(_TO_SCREEN, [sum(axis) / len(points) for axis in zip(*points, strict=True)])

    def poke(self, card, *names):
        for name in names:
            if self.touch:
                self.page.touchscreen.tap(*self.at(card, name))
            else:
                self.page.mouse.click(*self.at(card, name))

    def drag(self, card, first, last):
        (x0, y0), (x1, y1) = self.at(card, first), self.at(card, last)
        if not self.touch:
            self.page.mouse.move(x0, y0)
            self.page.mouse.down()
            self.page.mouse.move(x1, y1, steps=4)
            self.page.mouse.up()
            return
        finger = self.page.context.new_cdp_session(self.page)
        for quarter in range(5):
            point = {"x": x0 + (x1 - x0) * quarter / 4, "y": y0 + (y1 - y0) * quarter / 4}
            finger.send(
                "Input.dispatchTouchEvent", {"type": "touchMove" if quarter else "touchStart", "touchPoints": [point]}
            )
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    @property
    def message(self):
        return self.page.get_by_role("status").text_content()

    @property
    def tally(self):
        return self.page.locator(".tally").text_content()

    def hears(self, words):
        self.page.get_by_role("status").filter(has_text=words).wait_for()

    def wins(self):
        """The cheer, the stars and the comparison."""
        win = self.page.locator("dialog.win")
        stars = win.get_by_role("img").get_attribute("aria-label")
        return f"{win.locator('h2').text_content()} {stars}. {win.locator('p').first.text_content()}"

    def saves_results(self, path):
        with self.page.expect_download() as saving:
            self.press("Save as a file")
        saving.value.save_as(path)
        return path

    def copies_results(self):
        self.press("Copy as text")
        return self.page.get_by_role("textbox", name="Results").input_value()
