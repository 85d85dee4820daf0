// The board as it is printed, with the cars on it. Small, a tap goes to that place; large, its lit spaces can be tapped.
"use strict";

Desk.PrintedBoard = class {
  constructor(holder, game, circuit, large, onSpace) {
    const { make } = Desk;
    const [x, y, width, height] = circuit.map.board;
    Object.assign(this, { game, circuit, large, marks: make("g"), cars: make("g"), drawn: new Map() });
    const small = `..${game.pictures.circuit[circuit.id]}`;
    const click = (event) => {
      const at = new DOMPoint(event.x, event.y).matrixTransform(svg.getScreenCTM().inverse());
      const far = (name) => Math.hypot(circuit.spaces[name].printed[0] - at.x, circuit.spaces[name].printed[1] - at.y);
      const nearest = Object.keys(circuit.spaces).reduce((one, other) => (far(other) < far(one) ? other : one));
      onSpace(nearest, large && far(nearest) < 22);
    };
    const label = `The printed board of ${game.circuits[circuit.id]}`;
    const svg = make(
      "svg",
      { viewBox: `${x} ${y} ${width} ${height}`, role: "img", "aria-label": label, click },
      this.marks,
      this.cars,
    );
    holder.replaceChildren(make("img", { src: large ? small.replace(/webp$/, "svg") : small, alt: "" }), svg);
  }

  show({ board, lit = {}, routes = [], picked, flags = [] }) {
    const { make } = Desk;
    const point = (name) => this.circuit.spaces[name].printed;
    const spot = ([name, kind]) =>
      make("circle", { cx: point(name)[0], cy: point(name)[1], r: 7, class: `race-spot ${kind}`, "data-spot": name });
    const line = (route) =>
      make("polyline", { points: route.map((name) => point(name).slice(0, 2)).join(" "), class: "race-line" });
    const flag = ([name, text]) =>
      make("text", { x: point(name)[0], y: point(name)[1] + 3.5, class: "race-flag" }, text);
    Desk.fill(this.marks, routes.map(line), this.large && [Object.entries(lit).map(spot), flags.map(flag)]);
    const placed = board.cars.filter((car) => car.at);
    for (const [name, { node }] of this.drawn) {
      if (!placed.some((car) => car.name === name) && this.drawn.delete(name)) node.remove();
    }
    for (const car of placed) {
      const below = placed.slice(0, placed.indexOf(car)).filter((other) => other.at === car.at).length;
      const route = routes.find((each) => each.at(-1) === car.at && each[0] === this.drawn.get(car.name)?.at);
      this.place(car, below, car.name === picked, route);
    }
  }

  /** A car's node is kept, so that it can drive to its new space. */
  place(car, below, picked, route) {
    const { make } = Desk;
    const old = this.drawn.get(car.name) ?? { node: this.cars.appendChild(make("g", { "data-printed": car.name })) };
    const look = JSON.stringify([car.at, car.flipped, car.spun, car.wear, below, picked]);
    if (look === old.look) return;
    const [x, y, heading] = this.circuit.spaces[car.at].printed;
    const ring = picked && make("circle", { r: this.large ? 17 : 26, class: "race-ring" });
    const body = this.large
      ? [
          make("use", {
            href: `#desk-body-${Object.keys(this.game.seats).indexOf(car.livery)}`,
            transform: `rotate(${heading - 25 * car.spun}) translate(${-5 * below}) scale(1.25)`,
          }),
          make("text", { y: 3.2 }, car.label),
          car.flipped && !picked && make("text", { x: -11, y: -6, class: "desk-tag" }, "✓"),
          car.wear && Desk.wearBadge(car.wear, 10, -8),
        ]
      : make("circle", { r: 13, fill: this.game.seats[car.livery]?.colour, class: "race-dot" });
    Desk.fill(old.node, ring, body);
    old.node.setAttribute("class", `desk-car ${car.flipped ? "flipped" : ""}`);
    old.node.setAttribute("transform", `translate(${x} ${y})`);
    if (this.large && old.at && old.at !== car.at)
      Desk.drive(
        old.node,
        (route ?? [old.at, car.at]).map((name) => this.circuit.spaces[name].printed),
      );
    this.drawn.set(car.name, { node: old.node, at: car.at, look });
  }
};
