"""A browser, used as a person would: by what its pages say, with real taps and keys."""

import base64
import math
import time
from contextlib import contextmanager
from pathlib import Path

from tests.harness import PATIENCE_S

ENTER, ESCAPE, BACKSPACE, TAB, LEFT, UP, RIGHT = "\ue007\ue00c\ue003\ue004\ue012\ue013\ue014"
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
DOUBLE_TAP_S, DOUBLE_TAP_PX = 0.5, 24  # as in actions.js
PHONE, PHONE_ON_ITS_SIDE, DESK = (360, 640), (640, 360), (1280, 800)

# The middle of a control that can be tapped now, and whether it is meant to be tapped again.
FIND = """
const [pattern, selector, isAiming] = arguments;
for (const each of document.querySelectorAll(selector)) {
  const label = (each.getAttribute("aria-label") ?? each.textContent).replace(/\\s+/g, " ").trim();
  if (!label.match(`^(${pattern})$`) || each.matches("[aria-disabled=true]")) continue;
  const front = [...document.querySelectorAll("dialog[open]")];
  if (front.length && !front.some((dialog) => dialog.contains(each))) continue;
  for (const scrolls of [false, true]) {
    if (scrolls) each.scrollIntoView({ block: "center" });
    const [{ left, top, width, height } = {}] = each.getClientRects();
    const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
    if (width && each.contains(document.elementFromPoint(x, y))) {
      window.aim = isAiming && each;
      return [x, y, each.matches("[data-repeats], [aria-keyshortcuts], input")];
    }
  }
}
"""
# Each of these elements that is cut off by the screen or by a box, or lies under another.
OUT_OF_SIGHT = """
return [...document.querySelectorAll(arguments[0])].filter((each) => {
  const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
  const box = each.parentNode.closest("#step, #notes")?.getBoundingClientRect();
  const isCovered = (y) => !each.contains(document.elementFromPoint(left + width / 2, y));
  const isClipped = getComputedStyle(each).overflowY === "hidden" &&
    each.scrollHeight > each.clientHeight + 2;
  const inset = Math.min(6, height / 2);
  return width && (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight ||
    each.scrollWidth > each.clientWidth + 1 || isClipped ||
    top < box?.top - 1 || bottom > box?.bottom + 1 ||
    [top + inset, bottom - inset].some(isCovered));
}).map((each) => each.outerHTML.slice(0, 100));
"""
AUDIT = """
return axe.run({ resultTypes: ["violations"], preload: false }).then(({ violations }) =>
  violations.flatMap(({ id, nodes }) => nodes.map((n) => `${id} ${n.html} ${n.failureSummary}`)));
"""
# A script's error or a breach of the content policy is noted where it outlasts a reload.
# A tap is dropped if the page has moved since it was aimed, and is then made again.
PREPARE = """
addEventListener("click", (event) => {
  if (!window.aim || aim.contains(event.target)) return void (window.aim = null);
  event.preventDefault();
  event.stopImmediatePropagation();
}, true);
const note = (text) => { sessionStorage.faults = `${sessionStorage.faults ?? ""}${text}\\n`; };
addEventListener("error", (e) => note(`${e.message} at ${e.filename}:${e.lineno}`));
addEventListener("unhandledrejection", (e) => note(`${e.reason} ${e.reason?.stack}`));
addEventListener("securitypolicyviolation", (e) => note(`${e.violatedDirective} ${e.blockedURI}`));
"""


class Browser:
    """`send` is one of drivers.py's. Only Chromium takes a size exactly."""

    def __init__(self, send, is_chromium=True):
        self.send, self._is_chromium = send, is_chromium
        self._size, self._latest_tap = PHONE, ((0, 0), -math.inf)
        self.tab, self.tabs = send("GetWindowHandle"), []

    # Tabs and windows

    @contextmanager
    def visiting(self, url, size):
        """In a tab of its own. No script may fail meanwhile, and nothing is left afterwards."""
        home, self._size, self.url = self.tab, size, url
        self.new_tab(url)
        try:
            yield self
            assert self.faults() == ""
        finally:
            while self.tabs:
                self.switch_to(self.tabs.pop())
                self.run("if (location.host) localStorage.clear()")
                self.send("CloseWindow")
            self.switch_to(home)

    def open(self, url):
        self.send("Navigate", url=url)
        self.run(PREPARE * url.startswith("http"))

    def reload(self):
        self.send("Refresh")
        self.run(PREPARE)

    def new_tab(self, url):
        self.switch_to(
            self.send("NewWindow", type="tab" if self._is_chromium else "window")["handle"]
        )
        self.tabs.append(self.tab)
        self.resize(*self._size)
        self.open(url)
        return self.tab

    def switch_to(self, tab):
        self.send("SwitchToWindow", handle=tab)
        self.tab = tab

    def close_tab(self, then):
        assert self.faults() == ""
        self.tabs.remove(self.tab)
        self.send("CloseWindow")
        self.switch_to(then)

    def resize(self, width, height):
        self._size = width, height
        if self._is_chromium:
            size = {"width": width, "height": height, "deviceScaleFactor": 1}
            self.chromium("Emulation.setDeviceMetricsOverride", **size, mobile=width < 700)
        else:
            self.send("SetWindowRect", width=width, height=height + 100)

    def prefer(self, **features):
        """Such as color_scheme="dark"."""
        named = [
            {"name": f"prefers-{k.replace('_', '-')}", "value": v} for k, v in features.items()
        ]
        self.chromium("Emulation.setEmulatedMedia", features=named)

    def chromium(self, command, **parameters):
        return self.send("Chromium", cmd=command, params=parameters)

    # Reading

    def run(self, script, *arguments):
        return self.send("ExecuteScript", script=script, args=list(arguments), sandbox=None)

    def wait(self, condition, what):
        deadline = time.monotonic() + PATIENCE_S
        while not (found := condition()):
            assert time.monotonic() < deadline, f"no {what} in:\n{self.text()}\n{self.faults()}"
            time.sleep(0.03)
        return found

    def text(self, selector="body"):
        script = """const it = document.querySelector(arguments[0]);
            return it?.getClientRects().length ? it.innerText : ''"""
        return " ".join(self.run(script, selector).split())

    def see(self, text, selector="body"):
        self.wait(lambda: text in self.text(selector), repr(text))

    def miss(self, text, selector="body"):
        self.wait(lambda: text not in self.text(selector), f"end of {text!r}")

    def offers(self, label):
        """Wait for a control that can be tapped. For a moment after they change, none can."""
        return self.wait(lambda: self.find(label), repr(label))

    def value(self, selector):
        return self.run("return document.querySelector(arguments[0]).value", selector)

    def labels(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])]"
        return self.run(script + ".map((each) => each.getAttribute('aria-label'))", selector)

    @property
    def path(self):
        return self.run("return location.pathname")

    @property
    def title(self):
        return self.run("return document.title")

    def stored(self):
        return self.run("return Object.entries(localStorage).join()")

    def faults(self):
        return self.run("return location.host && sessionStorage.faults || ''")

    def out_of_sight(self, selector):
        assert self.labels(selector), selector
        self.rest()
        return self.run(OUT_OF_SIGHT, selector)

    def rest(self):
        """Wait until the table's choices take taps."""
        self.wait(lambda: not self.labels("#table:not([hidden]) .settling"), "rest")

    def audit(self):
        """Check what is on the screen with axe-core, in the light theme and in the dark."""
        if not self.run("return Boolean(window.axe)"):
            self.run(AXE.read_text())
        for theme in ("dark", "light"):
            self.prefer(color_scheme=theme, reduced_motion="reduce")
            assert not (violations := self.run(AUDIT)), (self.path, theme, violations)

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self.send("TakeScreenshot", full=False)))

    # Acting

    def find(self, label, selector="a, button"):
        return self.run(FIND, label, selector, False)

    def tap(self, *labels, times=1, selector="a, button"):
        """Each is a pattern for the whole of a control's label."""
        for label in labels:
            self.wait(lambda label=label: self.try_tap(label, times, selector), repr(label))

    def try_tap(self, label, times=1, selector="a, button"):
        """Says whether it was there. Like a person, it does not tap one place twice by mistake."""
        if not (found := self.run(FIND, label, selector, True)):
            return False
        *place, repeats = found
        before, then_s = self._latest_tap
        if math.dist(place, before) < DOUBLE_TAP_PX and time.monotonic() - then_s < DOUBLE_TAP_S:
            return self.run("window.aim = null; return false")
        if times > 1 and self._is_chromium:
            self._tap_quickly(*place, times)
        else:
            self._point(_to(place), _DOWN, _UP)
        self._latest_tap = place, -math.inf if repeats and times == 1 else time.monotonic()
        return self.run("const hasHit = !window.aim; window.aim = null; return hasHit")

    def drag(self, start, stop, by="mouse"):
        """From one square of the board to another."""
        self._point(_to(self._middle(start)), _DOWN, _to(self._middle(stop), 100), _UP, by=by)

    def hover(self, label):
        self._point(_to(self.offers(label)))

    def press(self, keys):
        strokes = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        self.send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": strokes}])

    def type(self, selector, text):
        """Replace what a field holds."""
        self.tap(".*", selector=selector)
        self.run("document.activeElement.select()")
        self.press(text or BACKSPACE)

    def choose(self, selector, label):
        """From a menu, whose list no WebDriver can see."""
        script = """const menu = document.querySelector(arguments[0]);
            const option = [...menu?.options ?? []].find((it) => it.text.startsWith(arguments[1]));
            if (option) option.selected = true;
            return option && menu.dispatchEvent(new Event("change", { bubbles: true }))"""
        self.wait(lambda: self.run(script, selector, label), repr(label))

    def sign_in(self, name, proof=""):
        """In the dialog, which must have been asked for."""
        self.type("#sign-in [name=name]", name)
        if proof:
            self.try_tap("I have a key or password")
            self.type("#sign-in [name=proof]", proof)
        self.press(ENTER)
        self.wait(lambda: name.upper() in self.run("return me.textContent"), "name")

    def _tap_quickly(self, x, y, times):
        """The taps are stamped 0.1 s apart, however long a busy machine takes to deliver them."""
        began_s = time.time() - 0.1 * times
        for count in range(1, times + 1):
            tap = {"x": x, "y": y, "button": "left", "clickCount": count}
            for kind in ("mousePressed", "mouseReleased"):
                stamp = began_s + 0.1 * count
                self.chromium("Input.dispatchMouseEvent", type=kind, timestamp=stamp, **tap)

    def _middle(self, square):
        script = """const box = document.querySelector(arguments[0]).getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)"""
        return self.run(script, f"#board [data-with={square}]")

    def _point(self, *actions, by="mouse"):
        pointer = {"type": "pointer", "id": by, "parameters": {"pointerType": by}}
        self.send("PerformActions", actions=[pointer | {"actions": actions}])


_DOWN, _UP = ({"type": way, "button": 0} for way in ("pointerDown", "pointerUp"))


def _to(place, duration_ms=0):
    return {"type": "pointerMove", "x": place[0], "y": place[1], "duration": duration_ms}
