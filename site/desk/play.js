// The tab that makes a move, and what a tap on the track answers there.
"use strict";

Desk.tabs.play = (() => {
  const { make, hint } = Desk;

  async function answer(desk, tapped) {
    const { question, route, circuit, board } = desk.state;
    if (!Object.hasOwn(circuit.spaces, tapped)) throw new Error(`There is no space ${tapped}`);
    const here = (space) => space && [tapped, circuit.spaces[tapped].twin].includes(space);
    if (route) return desk.amend({ route: route.at(-1) === tapped ? route.slice(0, -1) : [...route, tapped] });
    if (question && !desk.isHidden()) {
      const next = question.choices.findIndex(([, space]) => here(space));
      // Once a player has begun to go space by space, a tap means the next space.
      const stepping = next >= 0 && question.mover?.route.length;
      const end = stepping ? -1 : (await desk.destinations()).findIndex(([space]) => here(space));
      if (end >= 0) return desk.play("go", { index: end });
      if (next >= 0) return desk.play("choose", { index: next });
    }
    desk.looking = board.cars.findLast((car) => here(car.at))?.name;
    const car = question?.mover?.car;
    if (!car || car === desk.looking) return;
    if (desk.state.race && desk.isHidden()) return;
    // A space beside or just ahead of the car is a route in itself.
    const soFar = question.mover.route;
    const from = circuit.spaces[soFar.at(-1) ?? board.cars.find(({ name }) => name === car).at];
    const { length } = circuit.map.rows;
    if ((circuit.spaces[tapped].row - from.row + length) % length <= 1)
      return desk.play("try_route", { car, route: [...soFar, tapped] });
    desk.notice = `${car} cannot end on ${tapped}. To hear why, choose “My own route” and tap each space.`;
  }

  function tap(desk, space) {
    const { state, moment } = desk;
    // While the track shows an earlier moment, a tap only brings it back.
    if (moment) desk.run(() => (desk.moment = null));
    else if (state.route) desk.run(() => answer(desk, space));
    else desk.runFor(state, () => answer(desk, space));
  }

  async function sheet(desk) {
    const { game, position, steps, soFar, question } = desk.state;
    const over = !question && Object.keys(position.cars).length > 0;
    const standings = over && (await Desk.finish.standings(desk));
    return [
      position.title !== game.untitled && make("p", { class: "desk-title" }, position.title),
      await Desk.rulings.list(desk),
      standings,
      !steps.length && !soFar && hint("Make a move, and the ruling appears here with its rules."),
    ];
  }

  return { title: "Make a move", tap, sheet, picture: Desk.pictureOfPlay, question: Desk.question };
})();
