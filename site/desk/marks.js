// The cars and routes on the track.
"use strict";

Desk.wearBadge = ([figure, danger], x, y) =>
  Desk.make(
    "g",
    { transform: `translate(${x} ${y})`, class: `desk-wear ${danger ? "bad" : ""}` },
    Desk.make("circle", { r: 4.3 }),
    Desk.make("text", { y: 2.5 }, String(figure)),
  );

Desk.isStill = () => !Desk.autoplay.pace() || matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Brings a node that is already at the last of these points there from the first. */
Desk.drive = (node, points) => {
  if (Desk.isStill()) return;
  const [endX, endY] = points.at(-1);
  const frames = points.map(([x, y]) => ({ translate: `${x - endX}px ${y - endY}px` }));
  node.animate(frames, { duration: 480 * Math.min(1, Desk.autoplay.pace()), easing: "ease-in-out" });
};

Desk.Marks = class {
  constructor(game, board) {
    const { make } = Desk;
    const body = ({ svg }, index) => Desk.art(svg, { id: `desk-body-${index}`, x: -12, y: -6, width: 24, height: 12 });
    Object.assign(this, {
      board,
      seats: Object.keys(game.seats),
      limits: make("g"),
      routes: make("g"),
      flags: make("g"),
      cars: make("g"),
      drawn: new Map(),
    });
    this.nodes = [
      make("defs", {}, Object.values(game.seats).map(body)),
      this.routes,
      this.limits,
      this.cars,
      this.flags,
    ];
  }

  show({ board, routes = [], refused, picked, laps, flags = [], moving }) {
    Desk.fill(
      this.flags,
      flags.map((flag) => this.flag(...flag)),
    );
    Desk.fill(
      this.limits,
      Object.entries(this.board.circuit.limits[board.note] ?? {}).map((limit) => this.limit(...limit)),
    );
    Desk.fill(
      this.routes,
      routes.map((route) => this.route(route, refused)),
    );
    const placed = board.cars.filter((car) => car.at);
    const lapsDiffer = laps && placed.some((car) => car.lap !== placed[0].lap);
    const looks = placed.flatMap(({ name, at, livery, label, lap, flipped, spun, tag, wear }) => {
      const stack = placed.filter((car) => car.at === at).map((car) => car.name);
      const shift = (stack.indexOf(name) - (stack.length - 1) / 2) * Math.min(2.4, 6 / stack.length);
      const look = {
        name,
        livery,
        label,
        flipped: flipped && !(moving && name === picked),
        spun,
        shift,
        picked: name === picked,
        tag,
        wear,
        lap: lapsDiffer && `L${lap}`,
      };
      // On the crossover's centre a car is drawn on the other road too, side on.
      const spaces = [at, this.board.circuit.spaces[at].twin].filter(Boolean);
      return spaces.map((space) => ({ ...look, space, point: this.board.point(space), across: space !== at }));
    });
    // Only the cars that have changed are drawn again.
    const old = this.drawn;
    this.drawn = new Map(looks.map((look) => [JSON.stringify(look), old.get(JSON.stringify(look)) ?? this.car(look)]));
    for (const [key, node] of old) if (!this.drawn.has(key)) node.remove();
    this.cars.append(...[...this.drawn.values()].filter((node) => !node.parentNode));
    const was = this.spaces ?? {};
    this.spaces = Object.fromEntries(placed.map(({ name, at }) => [name, at]));
    for (const look of moving ? looks : []) {
      const from = was[look.name];
      if (look.across || !from || from === look.space) continue;
      const route = routes.find((each) => each[0] === from && each.at(-1) === look.space) ?? [from, look.space];
      const points = route.map((name) => this.board.point(name));
      if (points.every(([x]) => Math.abs(x - look.point[0]) < this.board.length / 3))
        Desk.drive(this.drawn.get(JSON.stringify(look)), points);
    }
  }

  /** Over the road, at a space's row. */
  flag(name, text) {
    const { make } = Desk;
    return make(
      "g",
      { transform: `translate(${this.board.point(name)[0]} 0.4)`, class: "desk-flag", "data-flag": name },
      make("polygon", { points: "-5.4,0 5.4,0 5.4,5.6 1.6,5.6 0,7.6 -1.6,5.6 -5.4,5.6" }),
      make("text", { y: 4.6 }, text),
    );
  }

  car({ name, livery, label, flipped, spun, shift, picked, tag, wear, lap, space, point, across }) {
    const { make } = Desk;
    const size = (this.board.circuit.carWidth / 24) * (across ? 0.8 : 1);
    const transform = `translate(${point[0] + shift} ${point[1] - shift / 2}) scale(${size})`;
    const body = make(
      "g",
      { transform: `rotate(${(spun ? -25 : 0) + (across ? 90 : 0)})` },
      picked && make("rect", { x: -13, y: -7, width: 26, height: 14, rx: 3, class: "desk-picked" }),
      make("use", { href: `#desk-body-${Math.max(0, this.seats.indexOf(livery))}` }),
      make("text", { x: -2.7, y: 2.9 }, label),
    );
    return make(
      "g",
      { transform, class: `desk-car ${flipped ? "flipped" : ""}`, "data-car": name, "data-at": space },
      body,
      flipped && make("text", { x: -10, y: -2, class: "desk-tag" }, "✓"),
      lap && make("text", { x: 8, y: -2, class: "desk-tag" }, lap),
      tag && make("text", { x: 8, y: 7.5, class: "desk-tag" }, tag),
      wear && !lap && Desk.wearBadge(wear, 8, -4),
    );
  }

  /** A limit that is not as printed, over the printed one. */
  limit(name, mph) {
    const { make } = Desk;
    const { signs, spaces } = this.board.circuit;
    const sign = signs[name];
    const [x, y] = sign ? [this.board.along(sign[0]), sign[1] - 2.4] : [this.board.point(name)[0], spaces[name].box[1]];
    const [width, height] = sign ? [19, 4.6] : [7.4, 4.2];
    return make(
      "g",
      { transform: `translate(${x} ${y})`, class: "desk-limit", "data-limit": name },
      make("rect", { x: -width / 2, y: sign ? 0.1 : 0.2, width, height, rx: 1 }),
      make("text", { y: 3.6 }, sign ? `Arrow ${mph}` : String(mph)),
    );
  }

  /** A route over the seam leaves one end of the strip and comes back at the other. */
  route(spaces, refused) {
    const { board } = this;
    const points = spaces.filter((name) => board.cells.has(name)).map((name) => board.point(name));
    const kind = `desk-route ${refused ? "refused" : ""}`;
    const joined = (point, index) => index > 0 && Math.abs(point[0] - points[index - 1][0]) < board.length / 2;
    return points.map((point, index) => [
      joined(point, index) && Desk.make("polyline", { points: `${points[index - 1]} ${point}`, class: kind }),
      Desk.make("circle", { cx: point[0], cy: point[1], r: 0.9, class: kind }),
    ]);
  }
};
