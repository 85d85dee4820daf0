// Links and files: sharing what the table can see, moving a race to another phone, saving and opening scenarios.
"use strict";

Desk.sharing = (() => {
  const { make, button, row, hint } = Desk;
  const LARGEST = 1000000; // bytes of a file
  const KEPT = "# desk: "; // a comment with what a race has beyond its scenario

  /** The position as everyone at the table sees it. */
  async function publicLink({ game, page }) {
    const { scenario, draft } = await Desk.ask(game, "public", { page });
    return Desk.link.write({ ...scenario, desk: { tab: "play", ...(draft && { draft }) } });
  }

  /** `link` may be a promise. Safari lets only the tap itself copy, so it is handed the promise. */
  async function copy(desk, link, done) {
    const { state } = desk;
    const address = Promise.resolve(link).then((hash) => new URL(hash, location.href).href);
    const blob = address.then((text) => new Blob([text], { type: "text/plain" }));
    let copied = true;
    try {
      await (window.ClipboardItem
        ? navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })])
        : navigator.clipboard.writeText(await address));
    } catch {
      copied = false;
    }
    desk.run(async () => {
      const field = make("input", { readonly: true, value: await address, focus: () => field.select() });
      if (desk.state.race || desk.state === state)
        desk.notice = copied ? done : make("label", { class: "desk-entry" }, "Copy this link", field);
    });
  }

  function share(desk) {
    const { link, deal, question } = desk.state;
    if (!deal || !question) return copy(desk, link, "The link is copied.");
    const done = "The link is copied. It shows the position, and no hand or secret. The menu moves the race itself.";
    return copy(desk, publicLink(desk.state), done);
  }

  function move(desk) {
    const whole = () => {
      Desk.menu.close();
      copy(desk, desk.state.link, "The whole race’s link is copied. Open it on the other phone.");
    };
    Desk.menu.dialog("Move to another phone", [
      make("p", {}, "The link and the file hold the whole race, with every hand and the cards to come."),
      hint("Send one only to the phone that the race goes on with."),
      row(
        button("Copy the whole race’s link", whole, { class: "button primary" }),
        button("Save to a file", () => save(desk)),
      ),
    ]);
  }

  function save(desk) {
    Desk.menu.close();
    desk.run(async () => {
      const { game, page, draft, race, link } = desk.state;
      const { yaml, leftOut } = await Desk.ask(game, "save", { page });
      const download = race ? "race.yaml" : "position.yaml";
      const text = race ? `${yaml}${KEPT}${JSON.stringify(Desk.link.parse(link).desk)}\n` : yaml;
      make("a", { href: URL.createObjectURL(new Blob([text], { type: "text/yaml" })), download }).click();
      desk.notice = [
        `Saved as ${download}${draft && !race ? ", without the half-made move" : ""}.`,
        ...leftOut.map(
          (number) => `Ruling ${number} is left out: it is refused only with choices that are not yet made.`,
        ),
        `The menu opens it again, and so does: pitboard explain ${download}`,
      ].join(" ");
    });
  }

  /** A race that was saved without the desk's comment goes on with a new shuffle. */
  function keptWith(scenario, text) {
    const line = text.split(/\r?\n/).find((each) => each.startsWith(KEPT));
    if (line) return JSON.parse(line.slice(KEPT.length));
    if (!String(scenario.title).startsWith("A race at") || !scenario.steps?.[0]?.grid) return { tab: "play" };
    const ownCards = scenario.seats && !scenario.hands;
    return { race: Desk.saved.newId("race"), deal: ownCards ? null : [Desk.race.seed(), 0] };
  }

  /** The id that a file's word stands for, in a table of names by id. */
  function idOf(word, table, what) {
    const fold = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
    const found = Object.entries(table).find((names) => names.some((name) => fold(name) === fold(word)));
    if (!found) throw new Error(`this site has no ${what} “${word}”`);
    return found[0];
  }

  /** One of a file's scenarios, read by the same reader as on the command line. */
  async function show(desk, file, index, [, gameName, circuitName]) {
    const game = await Desk.data(idOf(gameName, await Desk.data("games"), "game"));
    const circuit = idOf(circuitName || game.practice, game.circuits, "circuit");
    await Desk.prepare(game, await Desk.data(`${game.id}/${circuit}`));
    const { scenario } = await Desk.ask(game, "read_file", { ...file, index });
    desk.show(await Desk.opening.scenario({ ...scenario, desk: keptWith(scenario, file.text) }));
  }

  function openFile(desk) {
    const trying = (name, action) => {
      Desk.menu.close();
      desk.run(() => {
        Desk.progress(`Reading ${name}`);
        return action().catch(({ message }) => {
          throw new Error(`${name} cannot be opened: ${message}`);
        });
      });
    };
    async function read(chosen) {
      if (chosen.size > LARGEST) throw new Error("it is larger than the limit of 1 MB");
      const file = { name: chosen.name, text: (await chosen.text()).normalize() };
      if (file.text.includes("\ufffd")) throw new Error("it is not UTF-8 text");
      const { found } = await Desk.ask(desk.state.game, "list_file", file);
      if (found.length === 1) return show(desk, file, 0, found[0]);
      const pick = (each, index) =>
        button(each[0], () => trying(file.name, () => show(desk, file, index, each)), { class: null });
      Desk.menu.dialog(`The scenarios in ${file.name}`, make("div", { class: "desk-ends" }, found.map(pick)));
    }
    const change = ({ target }) => trying(target.files[0].name, () => read(target.files[0]));
    make("input", { type: "file", change }).click();
  }

  return { publicLink, share, move, save, openFile };
})();
