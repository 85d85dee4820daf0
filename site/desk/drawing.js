// Draws the page from the desk's state.
"use strict";

Desk.about = ({ name, at, lap, status, details }) =>
  [
    Desk.drivers.get(name),
    at && `on ${at}, lap ${lap}`,
    status !== "racing" && !details.includes(status) && status,
    details,
  ]
    .filter(Boolean)
    .join(" · ");

Desk.draw = (() => {
  const { make, part, fill } = Desk;
  const page = document.getElementById("desk");
  let drawn = {};
  let track = {}; // the circuit's `board`, `map` and `printed` board, and what a `tap` does

  const LARGE = matchMedia("(min-width: 52rem) and (min-height: 481px)");

  /** Draws the circuit afresh, if it or the room for it has changed. */
  Desk.setTrack = (desk, onTap, { game, circuit, race } = desk.state, row = 3) => {
    page.classList.toggle("racing", Boolean(race));
    if (desk.state) page.removeAttribute("data-starting");
    page.classList.remove("over");
    const key = `${game.id} ${circuit.id} ${race ? `${innerWidth} ${LARGE.matches}` : ""}`;
    if (key !== track.key) drawCircuit(key, game, circuit, race, row);
    track.tap = (space) => onTap?.(desk, space);
    Object.assign(desk, { board: track.board, map: track.map, printed: track.printed });
  };

  function drawCircuit(key, game, circuit, race, row) {
    [track, drawn] = [{ key }, {}];
    track.map = new Desk.Map(part("map"), game, circuit, (row) => track.board.showRow(row));
    const tap = (space) => track.tap(space);
    const centre = Object.values(circuit.spaces).filter((space) => space.twin);
    const scrolled = (first, count) => {
      track.map.showRows(first, count);
      const { length } = circuit.map.rows;
      const seen = centre.find(({ row }) => (row - 0.5 - first + 2 * length) % length < count);
      part("other-road").hidden = !seen;
      // A little short of the crossing, where the cars that are coming to it stand.
      part("other-road").onclick = () => track.board.showRow(circuit.spaces[seen.twin].row - 1);
    };
    part("other-road").hidden = true;
    track.board = new Desk.Board(part("board"), game, circuit, tap, scrolled, race && game.sight + 2);
    track.board.showRow(row);
    const onSpace = (space, meant) => (meant ? tap(space) : track.board.showRow(circuit.spaces[space].row));
    if (race) track.printed = new Desk.PrintedBoard(part("printed"), game, circuit, LARGE.matches, onSpace);
    else fill(part("menu"), make("small", {}, `${game.title} · Menu`), make("b", {}, game.circuits[circuit.id]));
  }

  /** While Python starts: the cars as the link says that they stand. */
  Desk.preview = (game, circuit, spaces, race) => {
    if (!page.hasAttribute("data-starting")) return;
    const placed = Object.entries(Object(spaces)).filter(([, at]) => Object.hasOwn(circuit.spaces, at));
    const cars = placed.map(([name, at]) => {
      const livery = Object.keys(game.seats).find((seat) => game.seats[seat].cars.includes(name));
      return {
        name,
        at,
        livery,
        spun: false,
        label: Desk.numberOf(name) ?? name.match(/\d+$/)?.[0] ?? name[0].toUpperCase(),
      };
    });
    const shown = {};
    Desk.setTrack(shown, null, { game, circuit, race }, circuit.spaces[cars[0]?.at]?.row);
    for (const each of [shown.board, shown.printed]) each?.show({ board: { note: "", cars } });
    shown.map.show({ cars });
    shown.board.reveal(cars.map(({ at }) => at));
  };

  function drawBoard(desk, picture) {
    const { game, question } = desk.state;
    desk.board.show(picture);
    desk.map.show(picture.board);
    if (String(picture.focus) !== drawn.focus) desk.board.reveal(picture.focus);
    drawn.focus = String(picture.focus);
    const car = picture.board.cars.find(({ name }) => name === picture.picked);
    const standings = async () => Desk.menu.dialog("Standings", await Desk.finish.standings(desk));
    fill(
      part("caption"),
      picture.board.note && make("span", { class: "badge house" }, picture.board.note),
      make("span", {}, car && [Desk.swatch(game, car.livery), make("b", {}, car.name), ` ${Desk.about(car)}`]),
      question && desk.state.tab === "play" && Desk.button("Standings", standings, { class: null }),
    );
  }

  async function drawDispute(desk) {
    const { state } = desk;
    const tab = Desk.tabs[state.tab];
    const sheet = await tab.sheet(desk);
    // The green spaces can take a while, so they are worked out while the rest is drawn.
    const ends = state.tab === "play" && state.question?.mover && !state.ends && desk.destinations();
    const ruling = state.tab === "play" && Desk.rulings.latest(state);
    await Desk.released();
    Desk.setTrack(desk, tab.tap);
    Desk.keepingFocus(page, () => {
      fill(
        part("tabs"),
        Object.entries(Desk.tabs).map(([name, { title }]) =>
          Desk.toggle(title, name === state.tab, () => desk.run(() => desk.turnTo(name)), { class: null }),
        ),
      );
      fill(part("sheet"), sheet);
      fill(part("question"), tab.question(desk));
    });
    if (
      state.tab !== drawn.tab ||
      state.circuit !== drawn.circuit ||
      (state.tab === "play" && state.page !== drawn.page)
    )
      part("sheet").scrollTop = 0;
    // With no result to read, the question may take most of the room.
    part("question").classList.toggle(
      "roomy",
      state.tab === "play" && !(ruling?.cars.length || ruling?.remarks.length) && Boolean(state.question),
    );
    if (ruling && ruling !== drawn.ruling)
      part("spoken").textContent = [ruling.headline, ...ruling.remarks, ...ruling.cars.map(([, text]) => text)].join(
        " ",
      );
    drawBoard(desk, tab.picture(desk));
    drawn = { ...drawn, circuit: state.circuit, tab: state.tab, page: state.page, ruling };
    if (!ends) return;
    await ends;
    await Desk.released();
    Desk.keepingFocus(page, () => fill(part("question"), tab.question(desk)));
    drawBoard(desk, tab.picture(desk));
  }

  return async (desk) => {
    if (!desk.state) return;
    await (desk.state.race ? Desk.raceScreen.draw(desk) : drawDispute(desk));
    part("undo").ariaDisabled = !Desk.history.at(-1);
    part("redo").ariaDisabled = !Desk.history.at(1);
    page.querySelectorAll(".desk-answers, [data-paper] .race-told").forEach(Desk.cueScrolling);
  };
})();
