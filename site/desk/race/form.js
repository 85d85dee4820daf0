// Starting a race: the "New race" form, and the learning race.
"use strict";

Desk.race = (() => {
  const { make, button, toggle, group, row, hint, swatch } = Desk;
  const ROLES = ["Player", "Rival", "Out"];
  const MOST_LAPS = 6;

  const seed = () => Math.floor(Math.random() * 2 ** 31);

  /** A setup in which the first seats are the players', and the next the rivals'. Laps and cars are the usual ones. */
  function usual(game, players = game.levels ? 1 : game.players[1], rivals = game.levels ? 3 : 0) {
    const racing = Math.min(players + rivals, game.players[2]);
    const roles = Object.keys(game.seats).map((seat, index) => [seat, ROLES[(index >= players) + (index >= racing)]]);
    const circuit = game.usualCircuit;
    return {
      circuit,
      roles: Object.fromEntries(roles),
      models: {},
      options: [],
      level: "normal",
      paper: false,
      deals: true,
    };
  }

  async function start(desk, game, setup, kind = "race") {
    const { circuit, roles, models, options, level, paper, deals, laps, cars } = setup;
    const [players, rivals] = ROLES.map((role) => Object.keys(roles).filter((seat) => roles[seat] === role));
    const [model] = Object.keys(game.models);
    const race = {
      circuit,
      players,
      rivals,
      level,
      options,
      models: model ? [...players, ...rivals].map((seat) => models[seat] ?? model) : [],
      seed: deals || !paper ? seed() : null,
      cars: cars ?? null,
      more: {
        ...(laps && laps !== game.lengths[circuit][1] && { laps }),
        ...Desk.seasonRace.scenarioKeys(game, setup),
      },
    };
    const kept = { race: Desk.saved.newId(kind), screen: !paper };
    desk.show(await Desk.opening.made(game.id, circuit, "new_race", race, kept));
  }

  /** The setup of the race on the desk, to race it again. */
  function setupOf({ game, position, screen, deal, board }) {
    const cars = (seat) => board.cars.filter((car) => car.livery === seat).length;
    const role = (seat) => ROLES[cars(seat) ? +!!position.rivals?.includes(seat) : 2];
    const seats = Object.keys(game.seats);
    return {
      circuit: position.circuit,
      roles: Object.fromEntries(seats.map((seat) => [seat, role(seat)])),
      models: Object.fromEntries(seats.map((seat) => [seat, position.cars[seat]?.model])),
      options: position.options ?? [],
      level: position.level ?? "normal",
      paper: !screen,
      deals: Boolean(deal),
      laps: position.laps,
      cars: hasTeams(game) ? Math.max(...seats.map(cars)) : undefined,
    };
  }

  /** A race for a newcomer, with nothing to set. One who comes back by the same link finds it as it was left. */
  async function learn(desk, game) {
    if (!game.levels) throw new Error("this edition has no rivals");
    const kind = `learn-${game.id}`;
    const left = Desk.saved.all().find(({ race, over }) => race.startsWith(kind) && !over);
    const damage = left && (await Desk.saved.resume(desk, left).catch((error) => error));
    if (left && !damage) {
      desk.notice = "This is the race that you left. The menu starts a new one.";
      return;
    }
    await start(desk, game, { ...usual(game, 1, game.learning.rivals), ...game.learning, level: "easy" }, kind);
    if (damage) desk.notice = Desk.sentence(`This race is new. The one that you left did not open: ${damage.message}`);
    Desk.lessons.welcome(desk);
  }

  const hasTeams = (game) => Object.keys(game.carsPerTeam).length > 0;
  const upTo = (most) => Array.from({ length: most }, (_, index) => [String(index + 1), index + 1]);

  function circuits(game, setup, change) {
    const tile = ([id, name]) => {
      const [rows, laps] = game.lengths[id];
      const words = [
        make("b", {}, name),
        make("small", {}, ` ${rows} ${game.rowNoun}s · ${Desk.counted(laps, "lap")}`),
      ];
      const look = [Desk.picture(game, ["circuit", id]), words];
      return toggle(look, id === setup.circuit, change({ circuit: id }), { class: null });
    };
    return make(
      "div",
      { class: "race-circuits", role: "group", "aria-label": "Circuit" },
      Object.entries(game.circuits).map(tile),
    );
  }

  function form(desk, setup = desk.state.race ? setupOf(desk.state) : usual(desk.state.game)) {
    const { game } = desk.state;
    const change = (changes) => () => form(desk, { ...setup, ...changes });
    const oneOf = (named, value, changes) =>
      named.map(([name, each]) => toggle(name, each === value, change(changes(each))));
    const choice = (label, named, key, value = setup[key]) =>
      group(
        label,
        oneOf(named, value, (each) => ({ [key]: each })),
      );
    const byName = (table) => Object.entries(table).map(([id, name]) => [name, id]);
    const seated = Object.keys(setup.roles).filter((seat) => setup.roles[seat] !== "Out");
    const laps = game.lengths[setup.circuit][1];
    const problem = make("p", { class: "desk-notice bad", role: "alert" });
    const go = () =>
      desk.run(() =>
        start(desk, game, setup).then(Desk.menu.close, ({ message }) => {
          problem.textContent = Desk.sentence(message);
        }),
      );
    const seat = ([name, role]) =>
      make(
        "div",
        { role: "group", "aria-label": name },
        make("span", {}, swatch(game, name), name),
        oneOf(
          ROLES.filter((each) => game.levels || each !== "Rival").map((each) => [each, each]),
          role,
          (each) => ({ roles: { ...setup.roles, [name]: each } }),
        ),
      );
    const model = (name) =>
      group(
        `${name}’s model`,
        oneOf(byName(game.models), setup.models[name] ?? Object.keys(game.models)[0], (each) => ({
          models: { ...setup.models, [name]: each },
        })),
      );
    const option = ([name, id]) => {
      const on = setup.options.includes(id);
      return toggle(
        name,
        on,
        change({ options: on ? setup.options.filter((each) => each !== id) : [...setup.options, id] }),
      );
    };
    Desk.menu.dialog(
      `New race of ${game.title}`,
      [
        Desk.seasonRace.fields(game, setup, change),
        choice(
          "Is there a paper board?",
          [
            ["No, all on screen", false],
            ["Yes, on the table", true],
          ],
          "paper",
        ),
        setup.paper &&
          choice(
            "Cards and secrets",
            [
              ["The desk deals", true],
              ["We use our own", false],
            ],
            "deals",
          ),
        hint(
          !setup.paper
            ? "The desk deals, and rivals move by themselves."
            : setup.deals
              ? "The desk draws every card, and waits while you move each rival on the board."
              : "You play on the table, and enter each card and speed here.",
        ),
        circuits(game, setup, change),
        choice("Laps", upTo(Math.max(MOST_LAPS, laps)), "laps", setup.laps ?? laps),
        make("div", { class: "desk-entries" }, Object.entries(setup.roles).map(seat)),
        hasTeams(game) &&
          choice(
            "Cars a team",
            upTo(Math.min(...Object.values(game.seats).map((each) => each.cars.length))),
            "cars",
            setup.cars ?? game.carsPerTeam[seated.length],
          ),
        seated.some((name) => setup.roles[name] === "Rival") && [
          choice("The rivals’ level", Object.entries(game.levels), "level"),
          hint("Rivals are a house rule. They sit after the players."),
        ],
        Object.keys(game.models).length > 0 &&
          Desk.fold("Car models", () => seated.filter((name) => setup.roles[name] === "Player").map(model)),
        Desk.fold("Optional rules", () => row(byName(game.options).map(option))),
      ],
      [problem, button("Start the race", go, { class: "button primary desk-wide" })],
    );
  }

  /** The lap of this car, or else the leader's: "Lap 2 of 3". */
  function lap({ game, circuit, position, board }, car) {
    const laps = position.laps ?? game.lengths[circuit.id][1];
    const now = car?.lap ?? Math.max(...board.cars.map((each) => each.lap));
    return `Lap ${Math.min(Math.max(now, 1), laps)} of ${laps}`;
  }

  const turn = ({ game, steps }) => steps.filter(({ step }) => step[game.turnKey] && !step.illegal).length + 1;
  const progress = (state) => `${lap(state)}, turn ${turn(state)}`;

  return { usual, setupOf, start, form, learn, seed, lap, turn, progress };
})();
