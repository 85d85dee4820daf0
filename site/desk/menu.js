// The desk's menu: the game, the circuit, the examples, and saving or sharing what is on the desk.
"use strict";

Desk.menu = (() => {
  const { make, button, toggle, group, row, hint, part } = Desk;

  const close = () => part("dialog").close();

  function dialog(title, body, foot) {
    const holder = part("dialog");
    const old = holder.open && part("dialog-title").textContent === title && holder.querySelector(".desk-dialog-body");
    const scrolled = old ? old.scrollTop : 0;
    Desk.keepingFocus(holder, () =>
      Desk.fill(
        holder,
        make("div", { class: "desk-aside" }, make("h2", { id: "desk-dialog-title" }, title), button("Close", close)),
        make("div", { class: "desk-dialog-body" }, body),
        foot && make("div", { class: "desk-dialog-foot" }, foot),
      ),
    );
    holder.querySelector(".desk-dialog-body").scrollTop = scrolled;
    if (!holder.open) holder.showModal();
    Desk.autoplay.stop();
    Desk.cueScrolling(holder.querySelector(".desk-dialog-body"));
  }

  const opening = (desk, state) => () => {
    close();
    desk.run(async () => desk.show(await state()));
  };

  function examples(desk) {
    const { game } = desk.state;
    const all = Object.entries(game.examples).map(([id, { title }]) =>
      button(
        title,
        opening(desk, () => Desk.opening.example(game.id, id)),
        { class: null },
      ),
    );
    const input = ({ target }) => {
      const words = target.value.toLowerCase().split(/\s+/);
      for (const each of all) each.hidden = !words.every((word) => each.textContent.toLowerCase().includes(word));
    };
    dialog("Worked examples", [
      make("label", { class: "desk-entry" }, "Find", make("input", { type: "search", input })),
      make("div", { class: "desk-ends" }, all),
    ]);
  }

  async function places(desk, choose) {
    const { game, circuit } = desk.state;
    const games = Object.entries(await Desk.data("games"));
    return [
      games.length > 1 &&
        group(
          "Game",
          games.map(([id, title]) => toggle(title, id === game.id, () => id === game.id || choose(id))),
        ),
      group(
        "Circuit",
        Object.entries(game.circuits).map(([id, name]) =>
          toggle(name, id === circuit.id, () => id === circuit.id || choose(game.id, id)),
        ),
      ),
    ];
  }

  function starts(desk) {
    const [last, ...earlier] = Desk.saved.all().filter(({ race }) => race !== desk.state.race);
    const back = (label, record) =>
      button(label, () => {
        close();
        desk.run(() => Desk.saved.resume(desk, record));
      });
    const list = () => dialog("Earlier races", row(earlier.map((each) => back(each.name, each))));
    return [
      button("New race", () => Desk.race.form(desk)),
      last && back("Back to the last race", last),
      earlier.length > 0 && button("Earlier races", list),
      button("Open a file", () => Desk.sharing.openFile(desk)),
      button("Examples", () => examples(desk)),
    ];
  }

  /** What an empty desk shows. */
  async function welcome(desk) {
    return [
      hint("Copy the cars that matter from your table, then make the move. Or start from:"),
      row(starts(desk)),
      await places(desk, (...where) => desk.run(async () => desk.show(await Desk.opening.empty(...where)))),
    ];
  }

  function ofRace(desk) {
    const { game, screen, question } = desk.state;
    const dispute = async () => Desk.opening.linked(await Desk.sharing.publicLink(desk.state));
    return [
      group(
        "This race",
        make("a", { class: "button", href: `../${game.id}/rules.html` }, "The rules"),
        button("Save to a file", () => Desk.sharing.save(desk)),
        button("Move to another phone", () => Desk.sharing.move(desk)),
        question && button("Try things on a copy", opening(desk, dispute)),
      ),
      screen && Desk.autoplay.paces(() => open(desk)),
      make("div", { class: "desk-group" }, make("span", {}, "Another race")),
    ];
  }

  async function open(desk) {
    const { game, circuit, position, race } = desk.state;
    const elsewhere = [
      await places(desk, (...where) => opening(desk, () => Desk.opening.empty(...where))()),
      hint("Another game or circuit starts with an empty board. Undo brings this one back."),
    ];
    const placed = !race && Object.keys(position.cars).length > 0;
    dialog(race ? game.circuits[circuit.id] : "Ruling desk", [
      race && ofRace(desk),
      row(
        starts(desk),
        placed && [
          button(
            "Clear the board",
            opening(desk, () => Desk.opening.empty(game.id, circuit.id)),
          ),
          button("Save as a scenario", () => Desk.sharing.save(desk)),
        ],
      ),
      race ? Desk.fold("Another game, or a dispute", () => elsewhere) : elsewhere,
      hint(
        "Rulings come from the resolver that checks every example on this site, running in your browser under ",
        make("a", { href: "brython-licence.txt" }, "Brython"),
        ". Nothing leaves your device. Pitboard is unofficial: see the ",
        make("a", { href: "../credits.html" }, "credits"),
        ".",
      ),
    ]);
  }

  return { dialog, close, welcome, open };
})();
