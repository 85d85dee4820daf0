// The two tabs that edit the position: the cars, and the rest of the table. Python makes each edit, or refuses it.
"use strict";

(() => {
  const { make, button, toggle, group, hint, prompt, swatch } = Desk;

  // `desk.placing` is the seat whose next car a tap adds. With none, a tap moves `desk.picked`.
  const spare = ({ game, position }, seat) =>
    game.seats[seat]?.cars.filter((name) => !Object.hasOwn(position.cars, name)) ?? [];
  const carNamed = (state, name) => state.start.cars.find((car) => car.name === name);
  const onGrid = ({ start }) => start.cars.length > 0 && start.cars.every((car) => !car.at && car.status === "racing");

  function pick(desk, name) {
    Object.assign(desk, { picked: name, placing: null });
    Desk.part("sheet").scrollTop = 0;
  }

  function pickSeat(desk, seat) {
    if (spare(desk.state, seat).length) desk.placing = seat;
    else pick(desk, desk.state.game.seats[seat].cars[0]);
  }

  async function tap(desk, space) {
    const { state, placing } = desk;
    if (onGrid(state)) throw new Error("This race starts from the grid. To move a car, first choose “Edit from here”");
    const there = state.start.cars.findLast(
      (car) => car.at && [space, state.circuit.spaces[space]?.twin].includes(car.at),
    );
    const name = placing ? spare(state, placing)[0] : desk.picked;
    if (there && !(state.game.stacks && space.endsWith("p") && name !== there.name)) return pick(desk, there.name);
    if (!name) return;
    await desk.edit("put", name, space);
    desk.picked = name;
    const lapped = desk.state.start.cars.some(
      (car) => car.lap !== (carNamed(state, car.name)?.lap ?? state.start.cars[0]?.lap ?? 1),
    );
    if (lapped && !desk.notice)
      desk.notice = "Laps are worked out from where the cars stand, and shown on them. Pick a car to change its lap.";
  }

  /** Whatever has changed, the picked car exists and the seat being placed has a car left. */
  function settle(desk) {
    const { state } = desk;
    if (!carNamed(state, desk.picked)) desk.picked = state.start.cars.at(-1)?.name;
    const seats = Object.keys(state.game.seats);
    if (desk.placing === null ? !desk.picked : !spare(state, desk.placing).length) {
      const from = seats.indexOf(desk.placing) + 1;
      desk.placing = [...seats.slice(from), ...seats].find((seat) => spare(state, seat).length) ?? null;
    }
  }

  async function form(desk, car) {
    const { game, page } = desk.state;
    const { fields } = await Desk.ask(game, "form", { page, car });
    // A quick tap can land on the last car's form, and is meant for the one just placed or picked.
    return Desk.fields(fields, (...tapped) => desk.run(() => desk.edit("set", car && desk.picked, ...tapped)));
  }

  function editFromHere(desk) {
    const { steps, board } = desk.state;
    return (
      steps.length > 0 &&
      board.cars.some((car) => car.at) &&
      make(
        "div",
        { class: "desk-aside" },
        hint(
          onGrid(desk.state)
            ? "This race started from the grid."
            : "This is the position before the moves, which are played again after an edit.",
        ),
        button("Edit from here", () => desk.run(() => desk.resume()), {
          title: "Start from the position after the last move",
        }),
      )
    );
  }

  async function carSheet(desk, car) {
    const { state } = desk;
    const numbers = state.game.seats[car.livery]?.cars ?? [];
    const rename = (name) =>
      desk.run(async () => {
        await desk.edit("rename", car.name, name);
        desk.picked = name;
      });
    const free = numbers.filter((name) => name === car.name || spare(state, car.livery).includes(name));
    return [
      make(
        "div",
        { class: "desk-aside" },
        make("h2", {}, swatch(state.game, car.livery), `${car.name}${car.at ? ` on ${car.at}` : ""}`),
        desk.placing &&
          button("Move", () => desk.run(() => pick(desk, car.name)), { "aria-label": `Move ${car.name}` }),
        button("Remove", () => desk.run(() => desk.edit("remove", car.name)), { "aria-label": `Remove ${car.name}` }),
      ),
      numbers.length > 1 &&
        group(
          "Number",
          free.map((name) =>
            toggle(String(numbers.indexOf(name) + 1), name === car.name, () => name === car.name || rename(name)),
          ),
        ),
      await form(desk, car.name),
    ];
  }

  const picture = (desk) => ({
    board: desk.state.start,
    picked: desk.picked,
    laps: true,
    focus: [carNamed(desk.state, desk.picked)?.at],
  });

  const cars = {
    title: "Place the cars",
    tap: (desk, space) => desk.run(() => tap(desk, space)),
    picture,

    async sheet(desk) {
      settle(desk);
      const { state } = desk;
      const car = carNamed(state, desk.picked);
      if (onGrid(state)) return [editFromHere(desk)];
      return [
        editFromHere(desk),
        await (car ? carSheet(desk, car) : Desk.menu.welcome(desk)),
        car &&
          group(
            "All cars",
            state.start.cars.map(({ name, livery }) =>
              toggle([swatch(state.game, livery), name], name === car.name, () => desk.run(() => pick(desk, name))),
            ),
          ),
        Desk.entry("Or type a space", "Place", { placeholder: "12a", size: 5 }, (space) => cars.tap(desk, space)),
      ];
    },

    question(desk) {
      const { state, placing } = desk;
      if (onGrid(state)) return table.question(desk);
      return [
        prompt(
          placing
            ? `Tap the space of ${spare(state, placing)[0]}, or pick another ${state.game.seatNoun}.`
            : `Tap a space to move ${desk.picked} there, or pick a ${state.game.seatNoun} to add.`,
        ),
        make(
          "div",
          { class: "desk-seats", role: "group", "aria-label": "Add a car" },
          Object.keys(state.game.seats).map((seat) =>
            toggle([swatch(state.game, seat), seat], seat === placing, () => desk.run(() => pickSeat(desk, seat))),
          ),
        ),
      ];
    },
  };

  const table = {
    title: "Set the table",
    tap: (desk) => desk.run(() => desk.turnTo("cars")),
    picture,
    sheet: async (desk) => [editFromHere(desk), await form(desk, null)],
    question: (desk) => [
      Desk.row(button("Make a move", () => desk.run(() => desk.turnTo("play")), { class: "button primary desk-wide" })),
    ],
  };

  Desk.tabs = { cars, table };
})();
