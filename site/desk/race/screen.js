// Draws a race: the lap, the road ahead, the whole board, what has just happened, and the question in hand.
"use strict";

Desk.raceScreen = (() => {
  const { make, button, part, fill, swatch, unbroken } = Desk;
  let looked;
  let drawn = {};

  /** A retirement comes first, as a phone has room for only the first few lines. */
  function lines({ remarks, cars }) {
    const retires = (text) => +/ retires?\b/.test(text);
    return [...remarks, ...cars.map(([, text]) => text)].sort((one, other) => retires(other) - retires(one));
  }

  const carNamed = (board, name) => board.cars.find((car) => car.name === name);

  /** The item of news that the track is showing, unless it is showing the question. */
  const watched = ({ state: { news, newsIsOld, auto }, watching, correcting }) =>
    !correcting && (watching !== null || (auto && !newsIsOld)) && news[watching ?? news.length - 1];

  /** What the track shows. `lead` is the space that the road ahead is seen from; failing that, `focus` is kept in view. */
  function picture(desk) {
    const { board, question, go, route, ends, news } = desk.state;
    const spaceOf = (name) => carNamed(board, name)?.at;
    const item = watched(desk);
    if (desk.correcting) return { board, picked: desk.correcting.car, focus: [spaceOf(desk.correcting.car)] };
    if (item) {
      const shown = item.board ? Desk.boardOf(item.board) : board;
      const named = [...item.cars.map(([name]) => name), ...go.order].map((name) => carNamed(shown, name).at);
      return {
        board: shown,
        routes: item.routes,
        picked: item.car,
        focus: item.car ? [...item.routes[0]].reverse() : named,
      };
    }
    const at = spaceOf(go.car);
    if (go.coming)
      return {
        board,
        picked: go.car,
        lead: at,
        routes: [[at, ...go.coming.route].filter(Boolean)],
        lit: { [question.choices[0][1]]: "end" },
        focus: [],
      };
    const mover = question?.mover;
    const from = (spaces) => (mover.route.includes(at) ? spaces : [at, ...spaces]);
    if (route) return { board, picked: go.car, routes: [from(route)], focus: [route.at(-1) ?? at] };
    const open = question && !desk.isHidden();
    const next = open ? question.choices.map(([, space]) => space).filter(Boolean) : [];
    const lit = [...next.map((space) => [space, "next"]), ...((open && ends) || []).map(([space]) => [space, "end"])];
    const own = go.order.filter((name) => carNamed(board, name).livery === question?.seat);
    return {
      board,
      picked: go.car,
      lit: Object.fromEntries(lit),
      flags: open
        ? go.reach
            .map((space, index) => [space, question.choices[index][0].split(" ")[0]])
            .filter(([space]) => space !== at)
        : [],
      routes: open && mover?.route.length ? [from(mover.route)] : at ? [] : (news.at(-1)?.routes ?? []),
      lead: ["card", "speed", "brake", "path"].includes(go.asks) ? at : null,
      focus: [...next, ...own.map(spaceOf), ...go.order.map(spaceOf)],
    };
  }

  function drawTrack(desk) {
    const shown = picture(desk);
    const { spaces } = desk.state.circuit;
    delete shown.lit?.null;
    shown.routes = shown.routes?.map((route) => route.filter((name) => spaces[name]));
    desk.board.show({ ...shown, moving: true });
    desk.printed.show(shown);
    const look = `${desk.state.page} ${desk.watching} ${shown.lead ?? shown.focus}`;
    if (look !== looked?.[0] || desk.board !== looked[1]) {
      if (shown.lead) desk.board.lookAhead(shown.lead);
      else desk.board.reveal(shown.focus);
    }
    looked = [look, desk.board];
  }

  function drawOrder(desk) {
    const { game, board, go } = desk.state;
    const place = (name, index) => {
      const car = carNamed(board, name);
      const kind = [!go.rivals.includes(car.livery) && "player", car.status].filter(Boolean).join(" ");
      return make("span", { class: kind }, make("i", {}, String(index + 1)), swatch(game, car.livery), name);
    };
    const open = () => desk.run(async () => Desk.menu.dialog("Standings", await Desk.finish.standings(desk)));
    fill(part("order"), button(go.order.map(place), open, { class: null, "aria-label": "Standings" }));
  }

  async function reasons(desk) {
    const { state } = desk;
    const { game, page, question, go } = state;
    // A rival's coming move is no secret, but with no paper board it has not happened yet.
    const soFar = question && !state.auto && (await Desk.ask(game, "so_far", { page })).ruling;
    const partial = state.auto && !go.coming.card && (await Desk.ask(game, "so_far", { page })).ruling;
    Desk.menu.dialog("The moves and their rules", await Desk.rulings.log(desk, soFar || partial));
  }

  function news(desk) {
    const { game, news, newsIsOld, screen } = desk.state;
    // With a paper board, everything since the last tap has to be copied onto it.
    const items = watched(desk) ? [] : screen || newsIsOld || desk.correcting ? news.slice(-1) : news;
    const told = (item) =>
      make("p", {}, make("b", {}, `${Desk.capital(item.title)}. `), unbroken(lines(item).join(" ")));
    const card = items.findLast((item) => item.card && item.card[0] !== "card")?.card;
    const step = (label, sign, offset) =>
      button(sign, () => desk.run(() => desk.step(offset)), {
        class: null,
        "aria-label": label,
        "aria-disabled": String(Desk.history.at(offset)?.race === "" || !Desk.history.at(offset)),
        "data-repeats": true,
      });
    return [
      card && Desk.picture(game, card),
      make(
        "div",
        { class: "race-told", tabindex: 0 },
        items.map(told),
        watched(desk) && Desk.hint("The arrows go back through the moves."),
      ),
      make(
        "div",
        { class: "race-tools" },
        button("Why?", () => desk.run(() => reasons(desk)), { class: null }),
        screen && [step("A move back", "‹", -1), step("A move on", "›", 1)],
      ),
    ];
  }

  function tap(desk, space) {
    if (desk.correcting) Desk.correcting.tap(desk, space);
    else if (!watched(desk) && !desk.state.auto) Desk.tabs.play.tap(desk, space);
  }

  async function draw(desk) {
    const { state } = desk;
    const { board, question, go } = state;
    const over = !question && desk.watching === null;
    if (!question) desk.correcting = null;
    const panel = () => (over ? Desk.finish : desk.correcting ? Desk.correcting : Desk.raceChoices).panel(desk);
    if (question?.mover && desk.watching === null) await desk.destinations();
    const asked = await panel();
    await Desk.released();
    Desk.setTrack(desk, tap);
    const page = document.getElementById("desk");
    page.classList.toggle("over", over);
    page.toggleAttribute("data-paper", !state.screen && !state.newsIsOld && !desk.correcting);
    const key = `${state.page} ${desk.watching} ${desk.correcting?.car}`;
    const scrolled =
      (desk.correcting ? desk.correcting.car === drawn.car : key === drawn.key) &&
      part("question").querySelector(".desk-answers")?.scrollTop;
    Desk.keepingFocus(page, () => {
      const lap = over ? "Finished" : Desk.race.lap(state, !watched(desk) && carNamed(board, go.car));
      const turn = over ? "" : ` · Turn ${Desk.race.turn(state)}`;
      fill(part("menu"), make("small", {}, `Menu${turn}`), make("b", {}, lap));
      fill(
        part("caption"),
        board.note && make("span", { class: `race-note ${board.note.split(" ")[0].toLowerCase()}` }, board.note),
      );
      fill(part("sheet"), news(desk));
      fill(part("question"), asked);
      drawOrder(desk);
    });
    if (scrolled) part("question").querySelector(".desk-answers")?.scrollTo(0, scrolled);
    const item = watched(desk) || state.news.at(-1);
    if (item && key !== drawn.key) part("spoken").textContent = [`${item.title}.`, ...lines(item)].join(" ");
    drawn = { key, car: desk.correcting?.car };
    part("correct").ariaDisabled = !question;
    drawTrack(desk);
  }

  return { draw, lines, watched };
})();
