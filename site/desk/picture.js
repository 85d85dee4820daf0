// What the track shows during play: the lit spaces, the routes of the ruling in hand, and where to look.
"use strict";

Desk.pictureOfPlay = (desk) => {
  if (desk.moment) return desk.moment;
  const { board, question, route, refused } = desk.state;
  const spaceOf = (name) => board.cars.find((car) => car.name === name)?.at;
  const mover = question?.mover;
  const at = spaceOf(mover?.car);
  // A game may show a car partway along its route, or still at its start.
  const from = (spaces) => (mover.route.includes(at) ? spaces : [at, ...spaces]);
  if (route) return { board, picked: mover.car, routes: [from(route)], focus: [route.at(-1) ?? at] };

  const ruling = Desk.rulings.latest(desk.state);
  const ruled = (ruling?.trace ?? [])
    .filter(([, , car, spaces]) => car && spaces.length > 1)
    .map(([, , , spaces]) => spaces);
  const spacesOf = (offers, index) =>
    offers && !desk.isHidden() ? offers.map((offer) => offer[index]).filter(Boolean) : [];
  const [next, ends] = [spacesOf(question?.choices, 1), spacesOf(desk.state.ends, 0)];
  const lit = Object.fromEntries([...next.map((space) => [space, "next"]), ...ends.map((space) => [space, "end"])]);

  function focus() {
    const driven = ruled.flat().reverse();
    if (refused) return [...driven, at];
    if (mover) return [...ends.reverse(), ...next, at];
    if (!ruling) return [spaceOf(question?.seat), ...next];
    const moved = ruling.cars.map(([name]) => spaceOf(name));
    return question?.rival ? [...next, ruled.at(-1)?.[0], ...moved] : [...moved, ...driven, ...next];
  }

  const routes = mover && !refused ? [...ruled, from(mover.route)] : ruled;
  return { board, lit, routes, refused, picked: desk.looking ?? mover?.car ?? question?.seat, focus: focus() };
};
