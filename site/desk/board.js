// The track pulled straight, with its cars and lit spaces. It scrolls round and round: the seam where its two ends
// are parted is kept on the far side of the circuit.
"use strict";

Desk.Board = class {
  constructor(holder, game, circuit, onTap, onScroll) {
    const { make } = Desk;
    const {
      left,
      pitch,
      size: [width, height],
      spaces,
    } = circuit;
    const length = circuit.map.rows.length * pitch;
    Object.assign(this, { holder, game, circuit, length, seam: left, scale: innerWidth < 600 ? 3.5 : 4.6 });
    this.cells = new Map(
      Object.entries(spaces).map(
        ([
          name,
          {
            box: [x, y, right, bottom],
            row,
            limit,
          },
        ]) => [
          name,
          make(
            "g",
            { "data-space": name, click: () => onTap(name) },
            make("rect", { x, y, width: right - x, height: bottom - y }),
            make("text", { x: x + (row === 1 ? 1.3 : 0.6), y: y + 2.7 }, limit ? name.at(-1) : name),
          ),
        ],
      ),
    );
    const drawn = (svg, box) => {
      const picture = make("g");
      picture.innerHTML = svg; // drawn by the build, never from a link
      Object.entries(box).forEach((size) => picture.firstChild.setAttribute(...size));
      return picture;
    };
    const lap = make(
      "svg",
      { id: "desk-lap", x: left, width: length, height, viewBox: `${left} 0 ${length} ${height}` },
      drawn(circuit.svg, { width, height }),
    );
    const bodies = Object.values(game.seats).map(({ svg }, index) =>
      drawn(svg, { id: `desk-body-${index}`, x: -12, y: -6, width: 24, height: 12 }),
    );
    this.marks = make("g", { class: "desk-marks" });
    this.svg = make(
      "svg",
      { width: length * this.scale, height: height * this.scale, "aria-hidden": "true" },
      make("defs", {}, bodies),
      lap,
      make("use", { href: "#desk-lap", x: length }),
      make("g", { class: "desk-cells" }, [...this.cells.values()]),
      this.marks,
    );
    holder.replaceChildren(this.svg);
    this.part(left);
    holder.onscroll = () => {
      onScroll(...this.rowsInView());
      clearTimeout(this.resting);
      this.resting = setTimeout(() => this.svg.isConnected && this.centre(this.middle()), 150);
    };
  }

  /** Where a place along the lap is drawn. */
  along(x) {
    return this.seam + ((((x - this.seam) % this.length) + this.length) % this.length);
  }

  point(space) {
    const [x, y] = this.circuit.spaces[space].centre;
    return [this.along(x), y];
  }

  middle() {
    return this.seam + (this.holder.scrollLeft + this.holder.clientWidth / 2) / this.scale;
  }

  rowsInView() {
    const { left, pitch } = this.circuit;
    return [
      (this.seam + this.holder.scrollLeft / this.scale - left) / pitch,
      this.holder.clientWidth / this.scale / pitch,
    ];
  }

  part(seam) {
    this.seam = seam;
    this.svg.setAttribute("viewBox", `${seam} 0 ${this.length} ${this.circuit.size[1]}`);
    for (const [name, cell] of this.cells)
      cell.setAttribute("transform", `translate(${this.circuit.spaces[name].centre[0] < seam ? this.length : 0})`);
    if (this.picture) this.draw();
  }

  centre(x) {
    const { left, pitch, map } = this.circuit;
    const parted = Math.abs(this.along(x) - this.seam - this.length / 2) > this.length / 6;
    if (parted)
      this.part(left + (Math.round((this.along(x) - left + this.length / 2) / pitch) % map.rows.length) * pitch);
    const to = (this.along(x) - this.seam) * this.scale - this.holder.clientWidth / 2;
    if (Math.abs(to - this.holder.scrollLeft) > 1) this.holder.scrollLeft = to;
  }

  showRow(row) {
    this.centre(this.circuit.left + (row - 0.5) * this.circuit.pitch);
  }

  /** Scrolls no further than it must. The earlier spaces win if they cannot all be seen. */
  reveal(spaces) {
    const xs = spaces.filter((name) => this.cells.has(name)).map((name) => this.circuit.spaces[name].centre[0]);
    if (!xs.length) return;
    const nearest = (x, to) => x + Math.round((to - x) / this.length) * this.length;
    const reach = this.holder.clientWidth / this.scale / 2 - this.circuit.pitch * 0.6;
    let [low, high] = [xs[0], xs[0]];
    for (const x of xs.map((each) => nearest(each, xs[0]))) {
      if (Math.max(high, x) - Math.min(low, x) <= 2 * reach) [low, high] = [Math.min(low, x), Math.max(high, x)];
    }
    const now = nearest(this.middle(), low);
    const far = Math.abs(now - low) > 3 * reach;
    this.centre(far ? (low + high) / 2 : Math.min(Math.max(now, high - reach), low + reach));
  }

  /** A picture has a `board`, and may have `lit` (a class for each space), `routes`, a `picked` car and `laps` shown. */
  show(picture) {
    this.picture = picture;
    for (const [name, cell] of this.cells) cell.setAttribute("class", picture.lit?.[name] ?? "");
    this.draw();
  }

  draw() {
    const { board, routes = [], refused, picked } = this.picture;
    const placed = board.cars.filter((car) => car.at);
    const laps = this.picture.laps && new Set(placed.map((car) => car.lap)).size > 1;
    const cars = placed.flatMap((car) => {
      const stack = placed.filter(({ at }) => at === car.at);
      const look = {
        picked: car.name === picked,
        laps,
        shift: (stack.indexOf(car) - (stack.length - 1) / 2) * Math.min(2.4, 6 / stack.length),
      };
      const { twin } = this.circuit.spaces[car.at];
      return [this.car(car, car.at, look), twin && this.car(car, twin, { ...look, across: true })];
    });
    Desk.fill(
      this.marks,
      routes.map((route) => this.route(route, refused)),
      cars,
    );
  }

  /** On the crossover's centre a car is drawn on the other road too, side on. */
  car(car, space, { picked, laps, shift, across }) {
    const { make } = Desk;
    const [x, y] = this.point(space);
    const size = (this.circuit.carWidth / 24) * (across ? 0.8 : 1);
    const body = Math.max(0, Object.keys(this.game.seats).indexOf(car.livery));
    return make(
      "g",
      {
        transform: `translate(${x + shift} ${y - shift / 2}) scale(${size})`,
        class: `desk-car ${car.flipped ? "flipped" : ""}`,
        "data-car": car.name,
        "data-at": space,
      },
      make(
        "g",
        { transform: `rotate(${(car.spun ? -25 : 0) + (across ? 90 : 0)})` },
        picked && make("rect", { x: -13, y: -7, width: 26, height: 14, rx: 3, class: "desk-picked" }),
        make("use", { href: `#desk-body-${body}` }),
        make("text", { x: -2.7, y: 2.9 }, car.label),
      ),
      car.flipped && make("text", { x: 8, y: -2, class: "desk-tag" }, "✓"),
      laps && make("text", { x: 8, y: 7.5, class: "desk-tag" }, `L${car.lap}`),
    );
  }

  route(spaces, refused) {
    const points = spaces.filter((name) => this.cells.has(name)).map((name) => this.point(name));
    const kind = `desk-route ${refused ? "refused" : ""}`;
    return points.map((point, index) => [
      index > 0 &&
        Math.abs(point[0] - points[index - 1][0]) < this.length / 2 &&
        Desk.make("polyline", { points: `${points[index - 1]} ${point}`, class: kind }),
      Desk.make("circle", { cx: point[0], cy: point[1], r: 0.9, class: kind }),
    ]);
  }
};
