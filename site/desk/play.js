// The tab that makes a move: the question that the resolver asks, and what a tap on the track answers.
"use strict";

Desk.tabs.play = (() => {
  const { make, button, row, hint, prompt, swatch } = Desk;

  /** A choice belongs to the question that it was offered for. One that comes after another is dropped. */
  const answer = (desk, state, action) => desk.run(() => desk.state === state && action());
  const asking = (desk, method, given) => {
    const { state } = desk;
    return () => answer(desk, state, () => desk.play(method, given));
  };
  const hidden = (desk) => desk.state.question?.private && desk.shownTo !== desk.state.question.seat;
  const spaceOf = ({ board }, name) => board.cars.find((car) => car.name === name)?.at;

  async function tap(desk, tapped) {
    const { question, route, circuit, board } = desk.state;
    const here = (space) => space && [tapped, circuit.spaces[tapped]?.twin].includes(space);
    if (!Object.hasOwn(circuit.spaces, tapped)) throw new Error(`There is no space ${tapped}`);
    if (desk.moment) return (desk.moment = null); // the board was showing an earlier moment, so the tap only brings it back
    if (route) return desk.amend({ route: route.at(-1) === tapped ? route.slice(0, -1) : [...route, tapped] });
    if (question && !hidden(desk)) {
      const next = question.choices.findIndex(([, space]) => here(space));
      // Once a player has begun to go space by space, a tap means the next space.
      const stepping = next >= 0 && question.mover?.route.length;
      const end = stepping ? -1 : (await desk.destinations()).findIndex(([space]) => here(space));
      if (end >= 0) return desk.play("go", { index: end });
      if (next >= 0) return desk.play("choose", { index: next });
    }
    desk.looking = board.cars.findLast((car) => here(car.at))?.name;
    if (question?.mover && desk.looking !== question.mover.car) {
      desk.notice = `${question.mover.car} cannot end on ${tapped}. To hear why, choose “My own route” and tap each space.`;
    }
  }

  function ownRoute(desk) {
    const { route, question: { mover: { car } } } = desk.state;
    return [
      prompt(`Tap each space that ${car} enters, legal or not.`),
      make("div", { class: "desk-answers" },
        make("p", {}, `Route: ${route.join(" → ") || "none yet"}`),
        row(button("Get the ruling", asking(desk, "try_route", { car, route }), { class: "button primary" }),
          button("Cancel", () => desk.run(() => desk.amend({ route: null })))),
        Desk.entry("Or type the spaces", "Add", { placeholder: "12a 13a" }, (typed) => desk.run(async () => {
          for (const space of typed.split(/[\s,]+/)) await tap(desk, space);
        }))),
    ];
  }

  function choice(desk, [label], index) {
    const { game, board, question } = desk.state;
    const [name, aside, gloss] = label.split(/ \((.*)\)$|: (.*)/);
    // A hand's few cards have room for what they do.
    const does = question.hand.length > 0 && Object.values(game.cards).find((card) => card[0] === name)?.[2];
    const small = [aside ?? gloss, does].filter(Boolean).join(". ");
    const car = board.cars.find((each) => each.name === name.split(" ").at(-1));
    return button([make("span", {}, car && swatch(game, car.livery), name), small && make("small", {}, ` ${small}`)],
      asking(desk, "choose", { index }), { class: `button ${question.rival ? "primary" : ""}` });
  }

  async function attempts(desk) {
    const { game, page } = desk.state;
    const { labels } = await Desk.ask(game, "attempts", { page });
    return [hint("These are not on offer. Try one to hear why."), row(labels.map((label, index) => button(label, asking(desk, "attempt", { index }))))];
  }

  function question(desk) {
    const { game, question: asked, route, ends = [], page, position } = desk.state;
    if (!Object.keys(position.cars).length) return [prompt("Place the cars first.")];
    if (!asked) return Desk.race.finish(desk);
    if (hidden(desk)) return Desk.race.curtain(desk);
    if (route) return ownRoute(desk);
    const { seat, mover, hand, choices, rival, more } = asked;
    const held = hand.map((id) => game.cards[id] ?? [id]);
    const offered = choices.some(([label]) => held.some(([name]) => label.includes(name)));
    return [
      prompt(seat && Object.hasOwn(game.seats, seat) && swatch(game, seat), rival && make("span", { class: "badge house" }, "Rival"), asked.prompt),
      make("div", { class: "desk-answers" },
        make("div", { class: `desk-row desk-choices ${choices.length > 9 && choices.some(([label]) => label.length > 16) ? "desk-many" : ""}` }, choices.map((each, index) => choice(desk, each, index)),
          mover && button("My own route", () => desk.run(() => desk.amend({ route: mover.route })), { class: "button desk-quiet" })),
        held.length > 0 && !offered && hint(`${seat} holds `, held.map(([name, figures]) => (figures ? `${name} (${figures})` : name)).join("; "), "."),
        ends.length > 0 && [hint("Or tap a green space to end there:"), make("div", { class: "desk-ends" }, ends.map(([space, text], index) =>
          button([make("b", {}, space), ` ${text}`], asking(desk, "go", { index }), { class: null })))],
        more && Desk.fold("Ask about something else", () => attempts(desk), `attempts ${page}`)),
    ];
  }

  function picture(desk) {
    const { board, question: asked, route, ends = [], refused } = desk.state;
    if (desk.moment) return desk.moment;
    const car = asked?.mover?.car;
    const at = spaceOf(desk.state, car);
    // A game may show a car partway along its route, or still at its start.
    const from = (spaces) => (asked.mover.route.includes(at) ? spaces : [at, ...spaces]);
    if (route) return { board, picked: car, routes: [from(route)], focus: [route.at(-1) ?? at] };
    const ruling = Desk.rulings.latest(desk.state);
    const routes = ruling?.trace.filter(([, , whose, spaces]) => whose && spaces.length > 1).map(([, , , spaces]) => spaces) ?? [];
    if (car && !refused) routes.push(from(asked.mover.route));
    const next = asked && !hidden(desk) ? asked.choices.map(([, space]) => space).filter(Boolean) : [];
    const lit = Object.fromEntries([...next.map((space) => [space, "next"]), ...ends.filter(() => !hidden(desk)).map(([space]) => [space, "end"])]);
    const moved = ruling?.cars.map(([name]) => spaceOf(desk.state, name)) ?? [];
    const wanted = car ? [ends.map(([space]) => space).reverse(), next, at] : [asked?.rival ? [next, routes.at(-1)?.[0]].flat() : [], moved, routes.flat().reverse(), next];
    // While a seat that is one car has nothing to move yet, that car is what matters.
    if (!car && !ruling) wanted.unshift(spaceOf(desk.state, asked?.seat));
    const focus = [refused ? routes.flat().reverse() : [], ...wanted].flat().filter(Boolean);
    return { board, lit, routes, refused, picked: desk.looking ?? car ?? asked?.seat, focus };
  }

  async function sheet(desk) {
    const { game, position, steps, soFar, question: asked, isRace } = desk.state;
    const over = !asked && Object.keys(position.cars).length > 0;
    return [
      over && (await Desk.race.standings(desk)),
      position.title !== game.untitled && !isRace && make("p", { class: "desk-title" }, position.title),
      await Desk.rulings.list(desk),
      !steps.length && !soFar && hint("Make a move, and the ruling appears here with its rules."),
    ];
  }

  return {
    title: "Make a move",
    tap(desk, space) {
      const { state } = desk;
      if (state.route) desk.run(() => tap(desk, space));
      else answer(desk, state, () => tap(desk, space));
    },
    picture,
    sheet,
    question,
  };
})();
