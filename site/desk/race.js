// Whole races: the form that starts one, the screen between two players, and the standings.
"use strict";

Desk.race = (() => {
  const { make, button, toggle, group, row, hint, prompt, swatch } = Desk;
  const ROLES = ["Player", "Rival", "Out"];

  /** The first seats are the players', and the next the rivals'. */
  function entries(game, players, rivals) {
    const roles = Object.keys(game.seats).map((seat, index) => [
      seat,
      ROLES[(index >= players) + (index >= players + rivals)],
    ]);
    return { roles: Object.fromEntries(roles), models: {}, options: [], level: "normal", deals: true };
  }

  async function start(desk, game, circuitId, { roles, models, options, level, deals }, kind = "race") {
    const [players, rivals] = ROLES.map((role) => Object.keys(roles).filter((seat) => roles[seat] === role));
    const [usual] = Object.keys(game.models);
    const race = {
      circuit: circuitId,
      players,
      rivals,
      level,
      options,
      models: usual ? [...players, ...rivals].map((seat) => models[seat] ?? usual) : [],
      seed: deals ? Math.floor(Math.random() * 2 ** 31) : null,
    };
    const id = `${kind}-${Date.now().toString(36)}`; // under which it is kept
    desk.show(await Desk.opening.made(game.id, circuitId, "new_race", race, { tab: "play", race: id }));
  }

  /** A race for a newcomer, with nothing to set. One who comes back by the same link finds it as it was left. */
  async function learn(desk, game) {
    if (!game.levels) throw new Error("this edition has no rivals");
    const kind = `learn-${game.id}`;
    const left = Desk.history.races().find(({ race, over }) => race.startsWith(kind) && !over);
    const state = left && (await Desk.opening.linked(left.link).catch(() => null));
    if (state) {
      desk.show(state);
      desk.notice = "This is the race that you left. The menu starts a new one.";
      return;
    }
    const race = { ...entries(game, 1, Math.min(3, game.players[2] - 1)), level: "easy" };
    await start(desk, game, game.usualCircuit, race, kind);
  }

  function form(
    desk,
    race = entries(desk.state.game, Math.min(3, desk.state.game.players[1]), 0),
    circuitId = desk.state.circuit.id,
  ) {
    const { game } = desk.state;
    const change = (changes) => () => form(desk, { ...race, ...changes }, circuitId);
    const oneOf = (named, value, changes) =>
      named.map(([name, each]) => toggle(name, each === value, change(changes(each))));
    const byName = (table) => Object.entries(table).map(([id, name]) => [name, id]);
    const seated = Object.keys(race.roles).filter((seat) => race.roles[seat] !== "Out");
    const problem = make("p", { class: "desk-notice bad", role: "alert" });
    const go = () =>
      desk.run(() =>
        start(desk, game, circuitId, race).then(Desk.menu.close, ({ message }) => {
          problem.textContent = Desk.sentence(message);
        }),
      );
    Desk.menu.dialog(
      `New race of ${game.title}`,
      [
        group(
          "Circuit",
          Object.entries(game.circuits).map(([id, name]) => toggle(name, id === circuitId, () => form(desk, race, id))),
        ),
        make(
          "div",
          { class: "desk-entries" },
          Object.entries(race.roles).map(([seat, role]) =>
            make(
              "div",
              { role: "group", "aria-label": seat },
              make("span", {}, swatch(game, seat), seat),
              oneOf(
                ROLES.filter((each) => game.levels || each !== "Rival").map((each) => [each, each]),
                role,
                (each) => ({ roles: { ...race.roles, [seat]: each } }),
              ),
            ),
          ),
        ),
        seated.some((seat) => race.roles[seat] === "Rival") && [
          group(
            "The rivals’ level",
            oneOf(Object.entries(game.levels), race.level, (level) => ({ level })),
          ),
          hint("Rivals are a house rule. The desk says where each goes, and why. They sit after the players."),
        ],
        group(
          "Cards and secrets",
          oneOf(
            [
              ["The desk deals", true],
              ["We use our own", false],
            ],
            race.deals,
            (deals) => ({ deals }),
          ),
        ),
        hint(
          race.deals
            ? "The desk draws every card, and hides what is secret as you pass the phone round."
            : "You play on the table, and enter each card and speed here.",
        ),
        Object.keys(game.models).length > 0 &&
          Desk.fold("Car models", () =>
            seated.map((seat) =>
              group(
                `${seat}’s model`,
                oneOf(byName(game.models), race.models[seat] ?? Object.keys(game.models)[0], (model) => ({
                  models: { ...race.models, [seat]: model },
                })),
              ),
            ),
          ),
        Desk.fold("Optional rules", () =>
          row(
            byName(game.options).map(([name, id]) => {
              const on = race.options.includes(id);
              return toggle(
                name,
                on,
                change({ options: on ? race.options.filter((each) => each !== id) : [...race.options, id] }),
              );
            }),
          ),
        ),
      ],
      [problem, button("Start the race", go, { class: "button primary desk-wide" })],
    );
  }

  function curtain(desk) {
    const {
      game,
      question: { seat },
    } = desk.state;
    const show = () =>
      desk.run(() => {
        desk.shownTo = desk.state.question?.seat === seat ? seat : null;
      });
    return [
      prompt(swatch(game, seat), `Pass the phone to ${seat}. The others look away.`),
      row(button(`I am ${seat}`, show, { class: "button primary desk-wide" })),
    ];
  }

  function finish(desk) {
    return [
      prompt("The race is over."),
      row(
        button("Save as a scenario", () => Desk.menu.save(desk)),
        button("New race", () => form(desk), { class: "button primary" }),
      ),
    ];
  }

  async function standings(desk) {
    const { game, page, board, question } = desk.state;
    const { cars, scores } = await Desk.ask(game, "standings", { page });
    const line = (car) => make("li", {}, swatch(game, car.livery), make("b", {}, car.name), " ", Desk.about(car));
    return make(
      "div",
      { class: "desk-standings" },
      !question && make("h2", {}, "The result"),
      scores.some(([, points]) => points) &&
        make(
          "p",
          {},
          question ? "Points so far: " : "Points: ",
          scores
            .sort((one, other) => other[1] - one[1])
            .map(([seat, points]) => `${seat} ${points}`)
            .join(", "),
          ".",
        ),
      make(
        "ol",
        { class: "desk-list" },
        cars.map((name) => line(board.cars.find((car) => car.name === name))),
      ),
    );
  }

  return { form, learn, curtain, finish, standings };
})();
