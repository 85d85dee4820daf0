// The track, its cars and its lit spaces. Everything that a tap does here also has a button or a field.
"use strict";

Desk.Board = class {
  constructor(holder, game, circuit, onTap) {
    const { make } = Desk;
    Object.assign(this, { holder, game, circuit });
    const [width, height] = circuit.size;
    this.carPixels = innerWidth < 600 ? 38 : 52;
    this.scale = this.carPixels / circuit.carWidth;
    this.marks = make("g");
    this.cars = make("g");
    this.cells = new Map(
      Object.entries(circuit.spaces).map(([name, { outline }]) => [
        name,
        make("polygon", { points: outline, "data-space": name, click: () => onTap(name) }, make("title", {}, name)),
      ]),
    );
    const track = make("g");
    track.innerHTML = circuit.svg; // drawn by the build, never from a link
    const size = { width: width * this.scale, height: height * this.scale, viewBox: `0 0 ${width} ${height}` };
    const cells = make("g", { class: "desk-cells" }, [...this.cells.values()]);
    holder.replaceChildren(this.lanes(), make("svg", { ...size, "aria-hidden": "true" }, track, cells, this.marks, this.cars));
  }

  /** The lanes' letters, which stay put as the track scrolls. */
  lanes() {
    const heights = new Map(Object.entries(this.circuit.spaces).reverse().map(([name, { centre }]) => [name.at(-1), centre[1]]));
    const letters = [...heights].map(([lane, y]) => Desk.make("b", { style: `top: ${y * this.scale}px` }, lane));
    return Desk.make("div", { class: "desk-lanes", "aria-hidden": "true" }, letters);
  }

  /** `lit` gives a class for each space to light; a route is a list of spaces. */
  show({ board, lit = {}, routes = [], picked = null, refused = false }) {
    for (const [name, cell] of this.cells) cell.setAttribute("class", lit[name] ?? "");
    const stacks = {};
    const placed = board.cars.filter((car) => car.at);
    this.cars.replaceChildren(
      ...placed.map((car) => this.car(car, (stacks[car.at] = (stacks[car.at] ?? -1) + 1), car.name === picked)),
    );
    this.marks.replaceChildren(...routes.flatMap((route) => this.route(route, refused)));
    const focus = placed.find((car) => car.name === picked)?.at;
    const wanted = [focus, ...Object.keys(lit), ...routes.flat().reverse()].filter((name) => this.cells.has(name));
    this.reveal(wanted.length ? wanted : placed.map((car) => car.at));
  }

  car(car, height, picked) {
    const { make } = Desk;
    const [x, y] = this.circuit.spaces[car.at].centre;
    const livery = this.game.liveries[car.livery] ?? Object.values(this.game.liveries)[0];
    const body = make("g");
    body.innerHTML = livery.svg;
    Object.entries({ x: -12, y: -6, width: 24, height: 12 }).forEach((size) => body.firstChild.setAttribute(...size));
    const place = `translate(${x + height} ${y - height}) scale(${this.circuit.carWidth / 24})`;
    return make(
      "g",
      { transform: `${place} rotate(${car.spun ? -25 : 0})`, class: `desk-car ${car.flipped ? "flipped" : ""}`, "data-car": car.name },
      picked && make("polygon", { points: "-13,-7 13,-7 13,7 -13,7", class: "desk-picked" }),
      body,
      make("text", { x: -2.7, y: 2.9 }, car.label),
    );
  }

  route(spaces, refused) {
    const points = spaces.filter((name) => this.cells.has(name)).map((name) => this.circuit.spaces[name].centre);
    const kind = `desk-route ${refused ? "refused" : ""}`;
    // A route over the line leaves one end of the strip and comes back at the other.
    const near = (point, index) => index && Math.abs(point[0] - points[index - 1][0]) < this.circuit.size[0] / 2;
    return points.flatMap((point, index) => [
      near(point, index) && Desk.make("polyline", { points: `${points[index - 1]} ${point}`, class: kind }),
      Desk.make("circle", { cx: point[0], cy: point[1], r: 0.9, class: kind }),
    ]).filter(Boolean);
  }

  /** Scrolls no further than it must, and the first space wins if they cannot all be seen. */
  reveal(spaces) {
    const across = spaces.map((name) => this.circuit.spaces[name].centre[0] * this.scale);
    if (!across.length) return;
    const margin = this.carPixels * 1.2;
    const room = this.holder.clientWidth;
    const near = across.filter((x) => Math.abs(x - across[0]) < room * 2);
    let left = this.holder.scrollLeft;
    for (const x of [Math.min(...near), Math.max(...near), across[0]]) {
      left = Math.min(Math.max(left, x + margin - room), x - margin);
    }
    this.holder.scrollLeft = left;
  }
};
