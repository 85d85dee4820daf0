// The rulings, latest first. Each opens with its result; the steps and their rules follow.
"use strict";

Desk.rulings = (() => {
  const { make, swatch, unbroken } = Desk;
  const AT_ONCE = 4;

  function cited(game, rule) {
    // A variant may have dropped a rule that the resolver still applies.
    const [number, title, authority, source] = game.rules[rule] ?? [];
    return (
      number &&
      make(
        "small",
        {},
        make("a", { href: `../${game.id}/rules.html#${rule}` }, `${number} ${title}`),
        " ",
        make("span", { class: `badge ${authority}` }, source),
      )
    );
  }

  async function showMoment(desk, number, index, [, , car, spaces], refused) {
    const { game, page } = desk.state;
    if (desk.moment?.number === number && desk.moment.index === index) return (desk.moment = null);
    const board = Desk.boardOf(await Desk.ask(game, "board", { page, number, index }));
    desk.moment = { number, index, board, picked: car, routes: [spaces], focus: [...spaces].reverse(), refused };
  }

  function card(desk, ruling, number, open = false) {
    const { game, board, race } = desk.state;
    const { legal, headline, remarks, cars, trace } = ruling;
    const [verdict, ...what] = headline.split(": ");
    const livery = (name) => board.cars.find((car) => car.name === name)?.livery;
    const steps = trace.map((entry, index) =>
      make(
        "li",
        {},
        race
          ? make("p", {}, unbroken(entry[1]))
          : Desk.toggle(
              unbroken(entry[1]),
              desk.moment?.number === number && desk.moment.index === index,
              () => desk.run(() => showMoment(desk, number, index, entry, !legal)),
              { class: null, title: "Show this moment on the track" },
            ),
        cited(game, entry[0]),
      ),
    );
    return make(
      "article",
      { class: `desk-ruling ${open ? "open" : legal ? "legal" : "refused"}` },
      make(
        "div",
        { class: "desk-result" },
        make(
          "h2",
          {},
          !(race && legal) && [make("strong", {}, verdict), make("span", { class: "visually-hidden" }, ": ")],
          what.join(": "),
          !open && number > 0 && make("small", {}, ` Ruling ${number}`),
        ),
        remarks.map((text) => make("p", {}, unbroken(text))),
        !legal && cited(game, trace[0][0]),
        cars.length > 0 &&
          make(
            "ul",
            { class: "desk-list" },
            cars.map(([name, text]) => make("li", {}, swatch(game, livery(name)), unbroken(text))),
          ),
      ),
      legal && make("ol", { class: "desk-list desk-steps" }, steps),
    );
  }

  /** Steps `first` to `last`. The desk's own deals are left out: they say nothing that a player may know. */
  async function cards(desk, first, last) {
    const { game, page, steps, deal, race } = desk.state;
    const some = steps.slice(first - 1, last);
    if (some.some((step) => !step.ruling)) {
      const { rulings } = await Desk.ask(game, "rulings", { page, first, last });
      some.forEach((step, index) => {
        step.ruling = rulings[index];
      });
    }
    const earlier = () => cards(desk, Math.max(1, first - AT_ONCE), first - 1);
    return [
      ...some
        .map(
          ({ ruling }, index) => !(deal && ruling.deal) && (ruling.legal || !race) && card(desk, ruling, first + index),
        )
        .reverse(),
      first > 1 && Desk.fold("Earlier rulings", earlier, `${page} before ${first}`),
    ];
  }

  /** The ruling in hand: a refusal just made, or what has come of the half-made step, or else the last step. */
  function latest({ steps, soFar, draft, refused, deal }) {
    const last = steps.findLast(({ ruling }) => !(deal && ruling?.deal))?.ruling;
    return refused ? last : (soFar ?? (draft ? null : last));
  }

  async function list(desk) {
    const { steps, soFar, refused, ownMove, question } = desk.state;
    const all = await cards(desk, Math.max(1, steps.length - AT_ONCE + 1), steps.length);
    // What the player has just done stays on top of a half-made step, or of a rival's coming move.
    if (soFar) all.splice(refused || (ownMove && question.rival) ? 1 : 0, 0, card(desk, soFar, steps.length + 1, true));
    return all;
  }

  /** A race's rulings, under its half-made step's. */
  async function log(desk, soFar) {
    const { length } = desk.state.steps;
    return [soFar && card(desk, soFar, length + 1, true), await cards(desk, Math.max(1, length - AT_ONCE + 1), length)];
  }

  /** The answer to a try, which is shown to the one who asked and then forgotten. With no ruling, it is allowed. */
  function tried(desk, ruling) {
    const allowed =
      "The rules allow that, but it is not a choice to be made here: whoever it falls to is asked in turn.";
    Desk.menu.dialog("The ruling", [
      ruling ? card(desk, ruling, 0) : make("p", {}, allowed),
      Desk.hint("Nothing has changed."),
    ]);
  }

  return { list, latest, log, tried };
})();
