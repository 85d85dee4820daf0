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
    const [last, ...earlier] = Desk.history.races().filter(({ race }) => race !== desk.state.race);
    const back = (label, { link }) =>
      button(
        label,
        opening(desk, () => Desk.opening.linked(link)),
      );
    const list = () => dialog("Earlier races", row(earlier.map((each) => back(each.name, each))));
    return [
      button("New race", () => Desk.race.form(desk)),
      last && back("Back to the last race", last),
      earlier.length > 0 && button("Earlier races", list),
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

  async function open(desk) {
    const { game, circuit, position } = desk.state;
    const placed = Object.keys(position.cars).length > 0;
    dialog("Ruling desk", [
      row(
        starts(desk),
        placed && [
          button(
            "Clear the board",
            opening(desk, () => Desk.opening.empty(game.id, circuit.id)),
          ),
          button("Save as a scenario", () => save(desk)),
        ],
      ),
      await places(desk, (...where) => opening(desk, () => Desk.opening.empty(...where))()),
      hint("Another game or circuit starts with an empty board. Undo brings this one back."),
      hint(
        "Rulings come from the resolver that checks every example on this site, running in your browser under ",
        make("a", { href: "brython-licence.txt" }, "Brython"),
        ". Nothing leaves your device. Pitboard is unofficial: see the ",
        make("a", { href: "../credits.html" }, "credits"),
        ".",
      ),
    ]);
  }

  function save(desk) {
    close();
    desk.run(async () => {
      const { game, page, draft, race } = desk.state;
      const { yaml } = await Desk.ask(game, "save", { page });
      const download = race ? "race.yaml" : "position.yaml";
      make("a", { href: URL.createObjectURL(new Blob([yaml], { type: "text/yaml" })), download }).click();
      desk.notice = `Saved as ${download}${draft ? ", without the half-made step" : ""}. Replay it with: pitboard explain ${download}`;
    });
  }

  async function share(desk) {
    const { state } = desk;
    const copied = await navigator.clipboard?.writeText(location.href).then(
      () => true,
      () => false,
    );
    const field = make("input", { readonly: true, value: location.href, focus: () => field.select() });
    desk.run(() => {
      if (desk.state === state)
        desk.notice = copied ? "The link is copied." : make("label", { class: "desk-entry" }, "Copy this link", field);
    });
  }

  return { dialog, close, welcome, open, save, share };
})();
