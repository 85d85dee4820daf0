"""The season keeper on a phone, driven by real taps."""

from tests.desk.phone import PATIENCE, trouble_on


class KeeperPhone:
    def __init__(self, context, site):
        context.set_default_timeout(PATIENCE)
        self.page, self.address = context.new_page(), (site / "desk/season/index.html").as_uri()
        self.trouble, self.taps = trouble_on(self.page), 0
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.go("#game=")

    def go(self, link):
        self.page.goto(self.address + link)
        self.wait()

    def wait(self):
        # A link's hashchange comes a moment after its tap.
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        self.page.wait_for_selector("#keeper[aria-busy=false]")

    def control(self, name):
        scope = self.page.locator("#keeper")
        return scope.get_by_role("button", name=name).or_(scope.get_by_role("link", name=name)).first

    def touch(self, target):
        target.tap()
        self.taps += 1
        self.wait()

    def press(self, *names):
        for name in names:
            self.touch(self.control(name))

    def tap(self, *keys):
        """Cars by their ids, and other chips by their keys, such as "red-1 led 2"."""
        for key in keys:
            self.touch(self.page.locator(f'[data-key="{key}"]'))

    def start(self, title, *keys):
        self.go("#game=")
        self.press("Start a season")
        self.page.get_by_label("Title").fill(title)
        self.tap(*keys)
        self.press("Start the season")

    def choose(self, button, *files):
        with self.page.expect_file_chooser() as chooser:
            self.control(button).tap()
        chooser.value.set_files(files)
        self.wait()

    def save(self, path):
        with self.page.expect_download() as download:
            self.press("Save the file")
        download.value.save_as(path)
        return path

    def table(self, index=0):
        """Each row's name and points: the teams', or with 1 the drivers'."""
        rows = self.page.locator("table.standings").nth(index).locator("tbody tr")
        cells = rows.evaluate_all("rows => rows.map((row) => [...row.cells].map((cell) => cell.textContent))")
        return [(name, int(points)) for _, name, points, *_ in cells]

    @property
    def notice(self):
        return self.page.locator("#keeper-notice").text_content()
