// The standings, and the end of a race: the winner, the chart of places by turn, and what to do next.
"use strict";

Desk.finish = (() => {
  const { make, button, row, prompt, swatch } = Desk;

  /** Each is given the desk and the result, and may return a button for the end of the race. */
  const actions = [
    (desk) =>
      !desk.state.position.season &&
      button("Race again", () => desk.run(() => again(desk)), { class: "button primary desk-wide" }),
    (desk, result) => Desk.seasonRace.addButton(desk, result),
    harder,
    (desk) => button("New race", () => Desk.race.form(desk)),
    (desk) => button("Save to a file", () => Desk.sharing.save(desk)),
  ];

  const again = (desk, changes) =>
    Desk.race.start(desk, desk.state.game, { ...Desk.race.setupOf(desk.state), ...changes });

  /** For a player who has beaten the rivals. */
  function harder(desk, { winner }) {
    const { game, position, go } = desk.state;
    const levels = Object.values(game.levels || {});
    const level = levels[levels.indexOf(position.level ?? "normal") + 1];
    const won = !position.season && go.rivals.length > 0 && !go.rivals.includes(winner);
    return won && level && button(`Try ${level} rivals`, () => desk.run(() => again(desk, { level })));
  }

  async function standings(desk, points = {}) {
    const { game, page, board } = desk.state;
    const { cars, scores } = await Desk.ask(game, "standings", { page });
    const line = (car) =>
      make(
        "li",
        {},
        swatch(game, car.livery),
        make("b", {}, car.name),
        " ",
        points[car.name]
          ? [Desk.drivers.get(car.name), `${points[car.name]} points`].filter(Boolean).join(" · ")
          : Desk.about(car),
      );
    const totals = scores.sort((one, other) => other[1] - one[1]).map((score) => score.join(" "));
    return make(
      "div",
      { class: "desk-standings" },
      scores.length > 0 && make("p", {}, `Points: ${totals.join(", ")}.`),
      make(
        "ol",
        { class: "desk-list" },
        cars.map((name) => line(board.cars.find((car) => car.name === name))),
      ),
    );
  }

  /** A line for each car, from its place on the grid to its place at the flag. */
  function chart({ game, board }, { turns, winner }) {
    const [left, width, top] = [18, 246, 9];
    const pitch = board.cars.length > 10 ? 11 : 16;
    const x = (turn) => left + (width * turn) / Math.max(1, turns.length - 1);
    const y = (place) => top + pitch * place;
    const foot = y(board.cars.length) + 4;
    const line = ({ name, livery }) => {
      const points = turns.map((order, turn) => `${x(turn)},${y(order.indexOf(name))}`).join(" ");
      const end = y(turns.at(-1).indexOf(name));
      return make(
        "g",
        { class: livery === winner ? "winner" : null, "data-line": name },
        make("polyline", { points, class: "edge" }),
        make("polyline", { points, stroke: game.seats[livery]?.colour }),
        make("circle", { cx: left + width, cy: end, r: 3.5, fill: game.seats[livery]?.colour }),
        make("text", { x: left + width + 8, y: end + 3.5 }, name),
      );
    };
    const every = Math.ceil(turns.length / 12);
    const mark = (_, turn) =>
      turn % every === 0 && [
        make("polyline", { points: `${x(turn)},${top - 5} ${x(turn)},${foot - 12}`, class: "rule" }),
        make("text", { x: x(turn), y: foot, class: "axis" }, turn ? String(turn) : "Grid"),
      ];
    const cars = [...board.cars].sort((one, other) => (one.livery === winner) - (other.livery === winner));
    return make(
      "figure",
      { class: "race-chart" },
      make("figcaption", {}, "Places by turn"),
      make(
        "svg",
        { viewBox: `0 0 320 ${foot + 4}`, role: "img", "aria-label": "A chart of each car’s place after each turn" },
        turns.map(mark),
        board.cars.map((_, place) => make("text", { x: 6, y: y(place) + 3.5, class: "axis" }, String(place + 1))),
        cars.map(line),
      ),
    );
  }

  async function panel(desk) {
    const { state } = desk;
    const { game, page, board, go } = state;
    const result = (state.result ??= await Desk.ask(game, "result", { page }));
    const { winner, tie, scores } = result;
    const best = (seat) =>
      board.cars.find(({ name }) => name === go.order.find((each) => game.seats[seat]?.cars.includes(each)));
    const players = [...new Set(board.cars.map((car) => car.livery))].filter((seat) => !go.rivals.includes(seat));
    const score = Object.fromEntries(scores);
    const rank = (seat) => [-(score[seat] ?? 0), go.order.indexOf(best(seat)?.name)];
    const seats = [...players, ...go.rivals].sort(
      (one, other) => rank(one)[0] - rank(other)[0] || rank(one)[1] - rank(other)[1],
    );
    const alone = players.length === 1 && players[0];
    const first = board.cars.find(({ name }) => name === go.order[0]);
    const said = [
      alone === winner && "That is you. Well driven!",
      score[winner] && `${score[winner]} points.`,
      score[winner] &&
        first.name !== winner &&
        `${Desk.drivers.get(first.name) ?? first.name} ${first.status === "retired" ? "lasted longest" : "was first home"}.`,
      alone && alone !== winner && `You came ${Desk.ordinal(seats.indexOf(alone) + 1)} of ${seats.length}.`,
    ];
    return [
      make(
        "div",
        { class: "race-winner" },
        best(winner) && Desk.carPicture(game, best(winner)),
        make("div", {}, prompt(`${Desk.capital(winner)} wins`), make("p", {}, said.filter(Boolean).join(" "))),
      ),
      make(
        "div",
        { class: "desk-answers" },
        tie && make("p", { class: "race-lesson" }, tie),
        state.position.season &&
          make("p", {}, `The season: ${result.totals.map((total) => total.join(" ")).join(", ")}.`),
        chart(state, result),
        await standings(desk, result.points),
      ),
      row(actions.map((action) => action(desk, result))),
    ];
  }

  return { actions, standings, panel };
})();
