// The choices that the resolver offers, and its ruling.
"use strict";

Desk.play = (() => {
  const { make } = Desk;
  const button = (label, click, kind = "") => make("button", { type: "button", class: `button ${kind}`, click }, label);
  const soFar = (view) => view.routes.find((route) => route.car === view.moving)?.spaces ?? [];

  function trace(desk, route) {
    desk.route = route;
    desk.render();
  }

  function tap(desk, space) {
    const { choices, destinations, moving } = desk.view;
    if (desk.route) return trace(desk, desk.route.at(-1) === space ? desk.route.slice(0, -1) : [...desk.route, space]);
    const next = choices.findIndex((choice) => choice.space === space);
    const end = destinations.findIndex((destination) => destination.space === space);
    // Once a player has begun to go space by space, a tap means the next space.
    if (end >= 0 && (next < 0 || !soFar(desk.view).length)) return desk.ask("go", end);
    if (next >= 0) return desk.ask("choose", next);
    if (moving) desk.alert(`${moving} cannot end on ${space}. To hear why, choose “Try my own route” and tap each space.`);
  }

  function ownRoute(desk) {
    const spaces = Object.keys(desk.circuit.spaces).map((space) => make("option", {}, space));
    const field = make("select", { "data-key": "next-space" }, spaces);
    field.value = desk.route.at(-1) ?? desk.view.board.cars.find((car) => car.name === desk.view.moving).at;
    const add = button("Add this space", () => tap(desk, field.value));
    add.dataset.key = "add-space";
    return [
      make("p", { class: "desk-prompt", tabindex: -1 }, `Tap each space that ${desk.view.moving} enters, legal or not.`),
      make("p", {}, `Route: ${desk.route.join(" ") || "none yet"}`),
      make("div", { class: "desk-fields" }, make("label", {}, "Next space", field), add),
      make("div", { class: "desk-buttons" },
        button("Get the ruling", () => desk.ask("try_route", desk.route), "primary"),
        button("Cancel", () => trace(desk, null))),
    ];
  }

  function form(desk) {
    if (desk.route) return ownRoute(desk);
    const { prompt, choices, destinations, moving, drafting, scenario } = desk.view;
    const ends = destinations.map(({ space, text }, index) =>
      make("li", {}, button(space, () => desk.ask("go", index), "desk-end"), make("span", {}, text)));
    return [
      make("p", { class: "desk-prompt", tabindex: -1 }, prompt ?? "The race is over."),
      ends.length && make("p", { class: "desk-hint" }, "Tap a green space to end there, or go a space at a time by the yellow ones."),
      make("div", { class: "desk-buttons desk-choices" }, choices.map(({ label }, index) => button(label, () => desk.ask("choose", index)))),
      ends.length && make("details", { class: "desk-options" },
        make("summary", {}, `Where it can end (${ends.length})`), make("ul", { class: "desk-ends" }, ends)),
      make("div", { class: "desk-buttons desk-keep" },
        moving && button("Try my own route", () => trace(desk, soFar(desk.view))),
        (drafting || scenario.steps) && button(drafting ? "Back" : "Undo the last step", () => desk.ask("back"))),
    ];
  }

  function picture(desk) {
    const { board, frames, routes, choices, destinations, moving, drafting } = desk.view;
    const frame = frames[desk.frame];
    if (frame) return { board: frame.board, routes: [frame.spaces], picked: frame.car, refused: frame.refused };
    const from = (car, spaces) => [board.cars.find(({ name }) => name === car).at, ...spaces];
    if (desk.route) return { board, picked: moving, routes: [from(moving, desk.route)] };
    const last = frames.filter(({ step }) => step === frames.at(-1).step && !drafting);
    const lit = [
      ...choices.filter(({ space }) => space && drafting).map(({ space }) => [space, "next"]),
      ...destinations.map(({ space }) => [space, "end"]),
    ];
    return {
      board,
      picked: moving,
      lit: Object.fromEntries(lit),
      routes: drafting ? routes.map(({ car, spaces }) => from(car, spaces)) : last.filter(({ car }) => car).map(({ spaces }) => spaces),
      refused: last.some(({ refused }) => refused),
    };
  }

  function entry(desk, frame, index) {
    // A variant may have dropped a rule that the resolver still applies.
    const [number, title, authority, source] = desk.game.rules[frame.rule] ?? [];
    return make("li", {},
      make("button", {
        type: "button", "data-key": `frame-${index}`, "aria-pressed": String(index === desk.frame),
        title: "Show this moment on the track", click: () => desk.showFrame(index),
      }, frame.text),
      number && make("a", { href: `../${desk.game.id}/rules.html#${frame.rule}` }, `${number} ${title}`), " ",
      number && make("span", { class: `badge ${authority}` }, source));
  }

  /** The latest step comes first, since it is the one being argued over. */
  function verdict(desk) {
    const { frames, failures, scenario } = desk.view;
    const steps = [...new Set(frames.map(({ step }) => step))].reverse().map((step) => {
      const own = frames.map((frame, index) => [frame, index]).filter(([frame]) => frame.step === step);
      const refused = own.some(([frame]) => frame.refused);
      return make("div", { class: `desk-step ${refused ? "refused" : "legal"}` },
        make("h3", {}, `Step ${step}: ${refused ? "not allowed" : "legal"}`),
        make("ol", {}, own.map(([frame, index]) => entry(desk, frame, index))));
    });
    return [
      scenario.title !== desk.circuit.opening.title && make("p", { class: "desk-title" }, scenario.title),
      ...failures.map((failure) => make("p", { class: "desk-alert" }, failure)),
      ...(steps.length ? steps : [make("p", { class: "desk-hint" }, "Make a move, and the ruling appears here with its rules.")]),
    ];
  }

  return { form, tap, picture, verdict };
})();
