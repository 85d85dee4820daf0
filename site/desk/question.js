// The question that the resolver asks, with its choices, and the ways to ask about something else.
"use strict";

Desk.question = (() => {
  const { make, button, row, hint, prompt, swatch } = Desk;

  function asking(desk, method, given) {
    const { state } = desk;
    return () => desk.runFor(state, () => desk.play(method, given));
  }

  let mistyped; // a typed route stays in its field, to be put right

  function ownRoute(desk) {
    const { state } = desk;
    const { route } = state;
    const { car } = state.question.mover;
    const { spaces } = state.circuit;
    /** With what is typed. An unknown space is named, and nothing is added. */
    const whole = () => {
      const text = entry.querySelector("input").value;
      const typed = text.toLowerCase().match(/[^\s,;>→-]+/g) ?? [];
      const unknown = typed.filter((space) => !Object.hasOwn(spaces, space));
      mistyped = unknown.length ? { state, text } : null;
      if (unknown.length) throw new Error(`There is no space ${unknown.join(" or ")}, so nothing was added`);
      return [...route, ...typed];
    };
    const using = (action) => () => desk.runFor(state, () => action(whole()));
    const rule = using((route) => desk.play("try_route", { car, route }));
    const buttons = row(
      button("Get the ruling", rule, { class: "button primary" }),
      button("Cancel", () => desk.run(() => desk.amend({ route: null }))),
    );
    const add = using((route) => desk.amend({ route }));
    const value = mistyped?.state === state ? mistyped.text : "";
    const entry = Desk.entry("Or type the spaces", "Add", { placeholder: "12a 13a", value }, add);
    const sofar = make("p", {}, `Route: ${route.join(" → ") || "none yet"}`);
    return [
      prompt(`Tap each space that ${car} enters, legal or not.`),
      make("div", { class: "desk-answers" }, sofar, buttons, entry),
    ];
  }

  /** What a label says in brackets, or after a colon, is set small. */
  function choice(desk, label, index) {
    const { game, board, question } = desk.state;
    const [name, aside, gloss] = label.split(/ \((.*)\)$|: (.*)/);
    // A hand's few cards have room for what they do.
    const card = question.hand.length > 0 && Object.values(game.cards).find((each) => each[0] === name);
    const does = card && (question.cardEffects ?? card[2]);
    const small = [aside ?? gloss, does].filter(Boolean).join(". ");
    const car = board.cars.find((each) => each.name === name.split(" ").at(-1));
    const words = [make("span", {}, car && swatch(game, car.livery), name), small && make("small", {}, ` ${small}`)];
    return button(words, asking(desk, "choose", { index }), { class: `button ${question.rival ? "primary" : ""}` });
  }

  function choices(desk) {
    const { choices, mover } = desk.state.question;
    const many = choices.length > 9 && choices.some(([label]) => label.length > 16);
    // A whole deck is listed by name, ahead of whatever else can be chosen.
    const names = Object.values(desk.state.game.cards)
      .map(([name]) => name)
      .sort();
    const rank = (index) => names.indexOf(choices[index][0].split(":")[0]) + 1 || names.length + 1;
    const order = [...choices.keys()].sort((one, other) => rank(one) - rank(other));
    const trace = () => desk.run(() => desk.amend({ route: mover.route }));
    return make(
      "div",
      { class: `desk-row desk-choices ${many ? "desk-many" : ""}` },
      order.map((index) => choice(desk, choices[index][0], index)),
      mover && button("My own route", trace, { class: "button desk-quiet" }),
    );
  }

  function hand({ game, question: { seat, hand, choices } }) {
    const held = hand.map((id) => game.cards[id] ?? [id]);
    const onOffer = choices.some(([label]) => held.some(([name]) => label.includes(name)));
    const names = held.map(([name, figures]) => (figures ? `${name} (${figures})` : name));
    return held.length > 0 && !onOffer && hint(`${seat} holds ${names.join("; ")}.`);
  }

  function destinations(desk) {
    const end = ([space, text], index) =>
      button([make("b", {}, space), make("span", {}, " ", Desk.unbroken(text))], asking(desk, "go", { index }), {
        class: null,
      });
    const ends = desk.state.ends?.map(end) ?? [];
    return ends.length > 0 && [hint("Or tap a green space to end there:"), make("div", { class: "desk-ends" }, ends)];
  }

  async function attempts(desk) {
    const { game, page } = desk.state;
    const { labels } = await Desk.ask(game, "attempts", { page });
    const tries = labels.map((label, index) => button(label, asking(desk, "attempt", { index })));
    return [hint("These are not on offer. Try one to hear why. A try makes no move."), row(tries)];
  }

  const question = (desk) => {
    const { game, question, route, page, position } = desk.state;
    if (!Object.keys(position.cars).length) return prompt("Place the cars first.");
    if (!question)
      return [prompt("The race is over."), row(button("Save as a scenario", () => Desk.sharing.save(desk)))];
    if (desk.isHidden()) return Desk.raceChoices.curtain(desk);
    if (route) return ownRoute(desk);
    const whose = Object.hasOwn(game.seats, question.seat) && swatch(game, question.seat);
    const more = question.more && Desk.fold("Ask about something else", () => attempts(desk), `attempts ${page}`);
    return [
      prompt(whose, question.rival && make("span", { class: "badge house" }, "Rival"), question.prompt),
      make("div", { class: "desk-answers" }, choices(desk), hand(desk.state), destinations(desk), more),
    ];
  };

  return Object.assign(question, { asking, ownRoute, attempts });
})();
