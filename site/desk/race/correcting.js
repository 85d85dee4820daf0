// Putting a race right. Each correction is a step of the race, and applies from now on.
// `desk.correcting` is null, or holds the `car` that is picked, if any.
"use strict";

Desk.correcting = (() => {
  const { make, button, toggle, hint, prompt, row, swatch } = Desk;
  const WAITS = "That would change moves that are already made, so it takes effect when this turn’s are done.";

  /** One that must wait for the half-made step is kept with the race, as `waiting`. */
  async function correct(desk, [car, label, option, amount]) {
    const { state } = desk;
    const view = await Desk.ask(state.game, "correct", { page: state.page, car, label, option, amount });
    if (view.waits) {
      desk.amend({ waiting: [...(state.waiting ?? []), [car, label, option, amount]] });
      desk.notice = WAITS;
    } else desk.show(Desk.opening.after(state, view));
    desk.watching = null;
  }

  /** The state with the corrections that were waiting for its last step. */
  async function caughtUp(state) {
    const [waiting, lost] = [[], []];
    for (const tap of state.waiting) {
      const [car, label, option, amount] = tap;
      try {
        const view = await Desk.ask(state.game, "correct", { page: state.page, car, label, option, amount });
        if (view.waits) waiting.push(tap);
        else state = Desk.opening.after(state, view, { news: [...state.news, ...view.news] });
      } catch ({ message }) {
        lost.push(Desk.sentence(`A correction that was waiting could not be made: ${message}`));
      }
    }
    return Desk.opening.amended(state, { waiting: waiting.length ? waiting : null, lost });
  }

  const pick = (desk, car) => desk.run(() => (desk.correcting = { car }));

  function tap(desk, space) {
    desk.run(() => {
      const there = desk.state.board.cars.findLast((car) => car.at === space);
      const { car } = desk.correcting;
      if (there && !(car && desk.state.game.stacks && space.endsWith("p"))) desk.correcting = { car: there.name };
      else if (car) return correct(desk, [car, "Space", space, 0]);
    });
  }

  async function panel(desk) {
    const { game, page, board, waiting } = desk.state;
    const racing = board.cars.filter((each) => each.at);
    const car = racing.find(({ name }) => name === desk.correcting.car)?.name ?? null;
    const { fields } = await Desk.ask(game, "correction_form", { page, car });
    const form = Desk.fields(fields, (...tapped) => desk.run(() => correct(desk, [car, ...tapped])));
    const cars = racing.map(({ name, livery }) =>
      toggle([swatch(game, livery), name], name === car, () => pick(desk, name)),
    );
    const type = (space) => desk.run(() => correct(desk, [car, "Space", space, 0]));
    return [
      make("div", { class: "race-go" }, make("h2", {}, car ? `Correct ${car}` : "Correct the race")),
      prompt(
        car
          ? `Tap the space where ${car} should be, or change it here.`
          : "A correction applies from now on, and can be undone.",
      ),
      make(
        "div",
        { class: "desk-answers" },
        waiting?.map(([name, label, option]) =>
          hint(`Waiting for this turn’s moves: ${name ?? ""} ${label}, ${option}.`),
        ),
        car
          ? [form, Desk.entry("Or type a space", "Move", { placeholder: "12a", size: 5 }, type)]
          : [Desk.group("Pick a car", cars), form],
      ),
      row(
        car && button("Something else", () => pick(desk, null)),
        button("Back to the race", () => desk.run(() => (desk.correcting = null)), {
          class: "button primary desk-wide",
        }),
      ),
    ];
  }

  return { pick, tap, panel, caughtUp };
})();
