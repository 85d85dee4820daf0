"""The desk on a phone, driven by real taps. The tests and the benchmark share it."""

import re

SCREEN = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "offline": True}
PATIENCE = 180_000
DOUBLE_TAP = 360  # ms: a second tap on one spot counts only after this

# The furthest green space, or else the last choice that costs nothing and gives nothing up.
PLAY_ON = """async (most) => {
  const desk = document.getElementById("desk"), taps = [];
  const all = (selector) => [...desk.querySelectorAll(`#desk-question ${selector}`)];
  while (taps.length < most) {
    const asked = all(".desk-prompt")[0].textContent;
    if (asked === "The race is over." || all(".race-winner").length) break;
    const choices = all(":is(.desk-row, .race-choices) > button:not(.desk-quiet)");
    const free = choices.filter((choice) => !/point|retire|Pit |iscard/.test(choice.textContent));
    const ends = all(".race-ends").length ? all(".race-ends button").reverse() : all(".desk-ends button");
    const clean = ends.filter((end) => !/spins|runs into/.test(end.textContent));
    const started = performance.now();
    (clean.at(-1) ?? ends[0] ?? free.at(-1) ?? choices[0]).click();
    await new Promise((done) => new MutationObserver((_, observer) => {
      if (!desk.hasAttribute("data-waiting")) done(observer.disconnect());
    }).observe(desk, { attributeFilter: ["aria-busy"] }));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    taps.push([asked, (performance.now() - started) / 1000]);
    while (desk.ariaBusy === "true") await new Promise((done) => setTimeout(done, 20));
  }
  return taps;
}"""


def trouble_on(page):
    """A list that gathers the page's errors and failed requests from now on."""
    trouble = []

    def failed(request):
        # Reloading or leaving a page aborts whatever it was still fetching.
        if request.failure != "net::ERR_ABORTED":
            trouble.append(f"{request.url}: {request.failure}")

    page.on("pageerror", lambda error: trouble.append(str(error)))
    page.on("requestfailed", failed)
    return trouble


class Phone:
    def __init__(self, context, site, link="", pace="At once"):
        context.set_default_timeout(PATIENCE)
        self.page, self.address = context.new_page(), (site / "desk" / "index.html").as_uri()
        self.trouble, self.taps, self._last = trouble_on(self.page), 0, (0, 0)
        # Once parsed: Chromium may give empty storage to a file:// page that asks at its very start.
        choose = f"localStorage.setItem('pitboard-desk-pace', '\"{pace}\"')"
        self.page.add_init_script(f"document.onreadystatechange = () => {choose}")
        self.page.goto(self.address + link)
        self.wait()

    def wait(self):
        self.page.wait_for_selector("#desk[aria-busy=false]")

    def follow(self, link):
        self.page.evaluate(
            """(link) => new Promise((done) => {
              document.getElementById("desk-dialog").close();
              history.replaceState(null, "", "#");
              addEventListener("hashchange", done, { once: true });
              location.hash = link;
            })""",
            link,
        )
        self.wait()
        self.taps = 0

    def link_to(self, game, cars, **more):
        scenario = {"title": "A position at the desk", "game": game, "cars": cars} | more
        return self.page.evaluate("(scenario) => Desk.link.write(scenario)", scenario)

    def open(self, game, cars, tab="play", **more):
        self.follow(self.link_to(game, cars, desk={"tab": tab}, **more))

    def reload(self):
        self.page.reload()
        self.wait()

    def touch(self, target):
        # In one call: a dialog that closes has the page redrawn a frame later, which replaces the target.
        box = target.evaluate("(node) => (node.scrollIntoViewIfNeeded(), node.getBoundingClientRect())")
        spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if max(abs(new - old) for new, old in zip(spot, self._last, strict=True)) < 20:
            self.page.wait_for_timeout(DOUBLE_TAP)
        target.tap()
        self.taps, self._last = self.taps + 1, spot
        self.wait()

    def button(self, name, group=None):
        """The first whose name starts with these words."""
        scope = self.page.locator("#desk-dialog[open], #desk:not(:has(dialog[open]))")
        if group:
            scope = scope.get_by_role("group", name=group, exact=True)
        starts = re.compile(f"^{re.escape(name)}(?![\\w-])")
        kinds = scope.get_by_role("button", name=starts).or_(scope.get_by_role("switch", name=starts))
        return kinds.or_(scope.locator("summary", has_text=starts)).first

    def press(self, *names, group=None):
        for name in names:
            self.touch(self.button(name, group))

    def route(self, spaces):
        self.press("My own route")
        self.tap(*spaces.split())
        self.press("Get the ruling")

    def menu(self, *names):
        self.touch(self.page.locator("#desk-menu"))
        self.press(*names)

    def cell(self, space):
        return self.page.locator(f'[data-space="{space}"] rect')

    def tap(self, *spaces):
        for space in spaces:
            self.touch(self.cell(space))

    def text(self, selector):
        return " ".join((self.page.locator(selector).first.text_content() or "").split())

    @property
    def result(self):
        return self.text(".desk-result")

    @property
    def prompt(self):
        return self.text(".desk-prompt")

    @property
    def notice(self):
        return self.text("#desk-notice")

    @property
    def scenario(self):
        return self.page.evaluate("Desk.link.parse(history.state.link)")

    @property
    def link(self):
        """The whole of what is on the desk, which the address of a dealt race leaves out."""
        return self.page.evaluate("history.state.link")

    def lit(self, kind="end"):
        return set(
            self.page.locator(f".desk-cells .{kind}").evaluate_all(
                "all => all.map(cell => cell.dataset.space)"
            )
        )

    def drawn(self):
        """Each car's spaces on the track."""
        cars = {}
        for name, space in self.page.locator("[data-car]").evaluate_all(
            "all => all.map(car => [car.dataset.car, car.dataset.at])"
        ):
            cars[name] = f"{cars[name]} {space}" if name in cars else space
        return cars

    def on_screen(self, target):
        """Whether a tap on its middle would reach it, with no scrolling."""
        return target.evaluate(
            """(node) => {
              const { x, y, width, height } = node.getBoundingClientRect();
              return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
            }"""
        )

    def new_race(self, game, circuit, roles, *more, laps=None, cars=None):
        """The seats that have no role here are out."""
        self.follow(f"#race={game}")
        self.press(circuit)
        pressed = "all => all.map(each => [each.parentNode.ariaLabel, each.textContent])"
        for seat, role in self.page.locator(".desk-entries [aria-pressed=true]").evaluate_all(pressed):
            if role != roles.get(seat, "Out"):
                self.press(roles.get(seat, "Out"), group=seat)
        for group, count in (("Laps", laps), ("Cars a team", cars)):
            if count:
                self.press(str(count), group=group)
        self.press(*more, "Start the race")

    def play_on(self, most):
        """Races on. For each tap: the question, and the seconds until all of its answer was drawn."""
        return self.page.evaluate(PLAY_ON, most)
