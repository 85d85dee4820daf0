// The race screen's question: whose go it is, and the choices as cars, cards, speeds or places to end.
"use strict";

Desk.raceChoices = (() => {
  const { make, button, row, hint, prompt, unbroken } = Desk;
  const { asking } = Desk.question;

  const carNamed = ({ board }, name) => board.cars.find((car) => car.name === name);

  /** Its markers, or its stocks. */
  const wearOf = (game, car) =>
    car?.wear &&
    make(
      "span",
      { class: `race-wear ${car.wear[1] ? "bad" : ""}` },
      car.wear[2].map(([name, count]) =>
        make(
          "span",
          { title: name },
          Desk.picture(game, game.wear[name]),
          make("i", {}, ` ${name} `),
          make("b", {}, String(count)),
        ),
      ),
    );

  function whose(desk, seat, words) {
    const { game, go } = desk.state;
    const car = desk.watching === null && !desk.isHidden() && carNamed(desk.state, go.car);
    const colour = game.seats[seat]?.colour ?? "gray";
    return make("div", { class: "race-go", style: `--seat: ${colour}` }, make("h2", {}, words), wearOf(game, car));
  }

  function choice(desk, [label], index) {
    const { game, question, go } = desk.state;
    const [name, aside, gloss] = label.split(/ \((.*)\)$|: (.*)/);
    const tap = asking(desk, "choose", { index });
    const small = (text) => text && make("small", {}, " ", text);
    const discards = name.startsWith("Discard ");
    const [id, card] = Object.entries(game.cards).find(([, each]) => each[0] === name.replace(/^Discard /, "")) ?? [];
    if (card) {
      const does = !discards && question.hand.length > 0 && small(question.cardEffects ?? card[2]);
      const words = [
        make(
          "span",
          { class: discards ? null : "visually-hidden" },
          discards ? ["Discard", make("i", { class: "visually-hidden" }, ` ${card[0]}`)] : name,
        ),
        small(gloss ?? aside),
        does,
      ];
      return button([Desk.picture(game, ["card", id]), words], tap, { class: "race-card" });
    }
    const car = carNamed(desk.state, name.split(" ").at(-1));
    if (car && go.asks !== "card") {
      const place = car.at && `${Desk.ordinal(go.order.indexOf(car.name) + 1)}, on ${car.at}`;
      const words = [
        make("span", {}, name),
        small(Desk.drivers.get(car.name)),
        small(aside ?? gloss ?? place),
        wearOf(game, car),
      ];
      return button([Desk.carPicture(game, car), words], tap, { class: "button race-car" });
    }
    if (go.asks === "speed") {
      // Only "may": an arrow, or Tyres already paid in this corner, can make it free.
      const { limits, reaches } = nextCorner(desk.state);
      const risk = reaches(go.reach[index]) && parseInt(name) > Math.max(...limits) && "may cost Tyres";
      const costs = [aside, risk].filter(Boolean).join(", ");
      return button([make("span", {}, name), small(costs || "free")], tap, {
        class: `button race-speed ${costs ? "costs" : ""}`,
      });
    }
    const declines = index === 0 && ["pit", "discard"].includes(go.asks);
    const kind = declines ? "primary race-whole" : go.asks === "card" ? "desk-quiet race-whole" : "";
    return button(go.asks === "card" ? label : [make("span", {}, name), small(aside ?? gloss)], tap, {
      class: `button ${kind}`,
    });
  }

  function choices(desk) {
    const { choices } = desk.state.question;
    const buttons = choices.map((each, index) => choice(desk, each, index));
    // A whole deck is listed by name.
    if (choices.length > 9 && desk.state.go.asks !== "speed") {
      const last = (each) => +each.matches(".desk-quiet");
      buttons.sort((one, other) => last(one) - last(other) || one.textContent.localeCompare(other.textContent));
    }
    const cards = buttons.filter((each) => each.matches(".race-card")).length;
    // More cards than go across a phone are read better a line each, with what they do beside them.
    const lined = cards > 4 && desk.state.go.asks === "card" && desk.state.question.hand.length > 0;
    const kind = lined ? "cards lined" : cards ? "cards" : desk.state.go.asks;
    return make(
      "div",
      { class: `race-choices ${kind}`, style: `--across: ${cards <= 3 ? 3 : 4}` },
      buttons,
    );
  }

  /** The furthest first, but the pit lane last: the first button is the one that gets tapped unread. */
  function ends(desk) {
    // Cars that come along wherever it ends are named once.
    const along = desk.state.ends.map(([, text]) => text.match(/, with (\S+-\d+(?:(?:, | and )\S+-\d+)*)/));
    const always = along.length > 2 && along.every((each) => each && each[0] === along[0][0]) && along[0];
    const brief = (text) => unbroken(always ? text.replace(always[0], "") : text);
    const end = ([index, [space, text]]) =>
      button(
        [make("b", {}, space), make("span", {}, space.endsWith("p") ? " pit lane; " : " ", brief(text))],
        asking(desk, "go", { index }),
        {
          class: /spins|runs into/.test(text) && "bad",
        },
      );
    const inPits = ([, [space]]) => +space.endsWith("p");
    const found = [...desk.state.ends.entries()].reverse().sort((one, other) => inPits(one) - inPits(other));
    return [
      always && hint(`It takes ${always[1]} along.`),
      make("div", { class: "desk-ends race-ends" }, found.map(end)),
    ];
  }

  function hand(desk) {
    const { game, question, go } = desk.state;
    const held = question.hand.filter((id) => game.cards[id]);
    if (!held.length || /card/.test(go.asks)) return null;
    const cards = () => held.map((id) => Desk.picture(game, ["card", id], game.cards[id][0]));
    const enlarge = () => Desk.menu.dialog(`${question.seat}’s hand`, make("div", { class: "race-spread" }, cards()));
    return button(cards(), enlarge, { class: "race-hand", title: "Enlarge your hand" });
  }

  /** How many rows ahead it starts, its lanes' limits there, and whether a space is that far on. */
  function nextCorner(state) {
    const { circuit, board, go } = state;
    const { length } = circuit.map.rows;
    const { at } = carNamed(state, go.car);
    const away = ({ row }) => ((row - circuit.spaces[at].row - 1 + length) % length) + 1;
    // A long space is named after the last row that it covers.
    const start = (space) => Math.max(1, away(space) + 1 - Math.round((space.box[2] - space.box[0]) / circuit.pitch));
    const corners = Object.entries(circuit.spaces).filter(([name, space]) => space.limit && !name.endsWith("p"));
    const rows = Math.min(...corners.map(([, space]) => start(space)));
    const limits = corners
      .filter(([, space]) => start(space) === rows)
      .sort(([one], [other]) => one.at(-1).localeCompare(other.at(-1)))
      .map(([name, { limit }]) => circuit.limits[board.note]?.[name] ?? limit);
    return { rows, limits: [...new Set(limits)], reaches: (name) => name !== at && away(circuit.spaces[name]) >= rows };
  }

  /** It may lie beyond the road in view. */
  function cornerHint(state) {
    const { rows, limits } = nextCorner(state);
    const where =
      rows === 1 ? "The next row is in a corner" : `The next corner is ${Desk.counted(rows, state.game.rowNoun)} ahead`;
    return limits.length > 0 && hint(`${where}, and its lanes allow ${limits.join(" / ")} mph.`);
  }

  /** Why the MP given for the cards are fewer than those printed on them. */
  function wearHint(state) {
    const car = carNamed(state, state.go.car);
    const slowed = car?.wear?.[1] && !state.question.cardEffects;
    return slowed && hint(`${car.wear[0]} wear markers slow ${car.name}. The MP given for each card allow for that.`);
  }

  function ofPlayer(desk) {
    const { question, go, page, lesson, ends: found } = desk.state;
    const { mover } = question;
    const byEnd = go.asks === "path" && mover && found?.length !== 0;
    const trace = () => desk.run(() => desk.amend({ route: mover.route }));
    const others = () => [
      byEnd && [hint("Go a step at a time:"), choices(desk)],
      row(button("My own route", trace, { class: "button desk-quiet" })),
    ];
    return [
      prompt(byEnd && !mover.route.length ? `Where does ${mover.car} end? Tap a green space.` : question.prompt),
      make(
        "div",
        { class: "desk-answers" },
        Desk.lessons.note(lesson),
        go.asks === "speed" && cornerHint(desk.state),
        go.asks === "card" && wearHint(desk.state),
        !byEnd && choices(desk),
        found?.length > 0 && ends(desk),
        hand(desk),
        mover && Desk.fold("Choose the route", others),
        question.more && Desk.fold("Ask about something else", () => Desk.question.attempts(desk), `attempts ${page}`),
      ),
    ];
  }

  /** With a paper board, the table makes the move. */
  function ofRival(desk) {
    const { game, question, go } = desk.state;
    const { card, reasons, cars, route } = go.coming;
    const words = [
      route.length > 0 && card && make("p", {}, make("b", {}, "Route: "), route.join(" → ")),
      [reasons, cars].map((texts) => make("p", {}, unbroken(texts.join(" ")))),
    ];
    return [
      prompt(question.prompt),
      make(
        "div",
        { class: "desk-answers" },
        make("div", { class: "race-coming" }, card && Desk.picture(game, card), make("div", {}, words)),
      ),
      row(
        button(`Done: ${question.choices[0][0]}`, asking(desk, "choose", { index: 0 }), {
          class: "button primary desk-wide",
        }),
      ),
    ];
  }

  /** What plays by itself. */
  function watched(desk, item) {
    const { state } = desk;
    const { game, go } = state;
    const isDrawn = item && Desk.autoplay.isDrawn(item);
    const seat = !isDrawn && carNamed(state, item?.car)?.livery;
    const paused = Desk.autoplay.isPaused(desk);
    const playOn = () =>
      desk.runFor(state, () => {
        desk.paused = false;
        return Desk.autoplay.advance(desk);
      });
    const pause = () => desk.run(() => (desk.paused = true));
    const nobody = isDrawn ? "The cards" : `Turn ${Desk.race.turn(state)}`;
    const words = !seat ? nobody : go.rivals.includes(seat) ? `${seat}’s go · rival` : `${seat}’s go`;
    return [
      whose(desk, seat, words),
      prompt(item ? Desk.capital(item.title) : "A rival goes next."),
      make(
        "div",
        { class: "desk-answers" },
        Desk.lessons.note(item?.lesson),
        item &&
          make(
            "div",
            { class: "race-coming" },
            item.card && Desk.picture(game, item.card),
            make(
              "div",
              {},
              Desk.raceScreen.lines(item).map((text) => make("p", {}, unbroken(text))),
            ),
          ),
      ),
      make(
        "div",
        { class: "desk-row race-player" },
        !paused && button("Pause", pause),
        button(paused ? "Play on" : "Skip", playOn, { class: `button desk-wide ${paused ? "primary" : ""}` }),
      ),
    ];
  }

  function curtain(desk) {
    const {
      game,
      question: { seat },
      board,
    } = desk.state;
    const show = () => desk.run(() => (desk.shownTo = desk.state.question?.seat === seat ? seat : null));
    const car = board.cars.find((each) => each.livery === seat);
    return [
      prompt(`Pass the phone to ${seat}. The others look away.`),
      make("div", { class: "race-curtain" }, car && Desk.carPicture(game, car)),
      row(button(`I am ${seat}`, show, { class: "button primary desk-wide" })),
    ];
  }

  function panel(desk) {
    const { question, go, auto, route, board } = desk.state;
    if (desk.watching !== null || auto) return watched(desk, Desk.raceScreen.watched(desk) || null);
    const { seat, rival } = question;
    const alone = new Set(board.cars.map((car) => car.livery)).size === go.rivals.length + 1;
    const words = !seat ? "The cards" : rival ? `${seat}’s go · rival` : alone ? `Your go, ${seat}` : `${seat}’s go`;
    const body = desk.isHidden() ? curtain : route ? Desk.question.ownRoute : go.coming ? ofRival : ofPlayer;
    return [whose(desk, seat, words), body(desk)];
  }

  return { panel, curtain, wearOf };
})();
