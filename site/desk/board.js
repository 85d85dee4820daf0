// The track pulled straight, with its lit spaces. It scrolls round and round: the seam where its two ends
// are parted is kept on the far side of the circuit.
"use strict";

Desk.Board = class {
  /** With `rows`, it is scaled to show so many. */
  constructor(holder, game, circuit, onTap, onScroll, rows) {
    const { make } = Desk;
    const { left, pitch, spaces } = circuit;
    const [width, height] = circuit.size;
    const length = circuit.map.rows.length * pitch;
    const scale = rows ? Math.min(3.8, holder.clientWidth / rows / pitch) : innerWidth < 600 ? 3.5 : 4.6;
    Object.assign(this, { holder, circuit, length, seam: left, scale });
    const cell = (name, { box, row, limit, twin }) => {
      const [x, y, right, bottom] = box;
      const label = make("text", { x: x + (row === 1 ? 1.3 : 0.6), y: y + 2.7 }, limit || twin ? name.at(-1) : name);
      const ground = make("rect", { x, y, width: right - x, height: bottom - y });
      return make("g", { "data-space": name, click: () => onTap(name) }, ground, label);
    };
    this.cells = new Map(Object.entries(spaces).map(([name, space]) => [name, cell(name, space)]));
    this.marks = new Desk.Marks(game, this);
    const box = { id: "desk-lap", x: left, width: length, height, viewBox: `${left} 0 ${length} ${height}` };
    const track = [
      make("svg", box, Desk.art(circuit.svg, { width, height })),
      make("use", { href: "#desk-lap", x: length }),
    ];
    // Each is a picture of its own, so that moving a car does not draw the track again.
    const size = { width: length * this.scale, height: height * this.scale, "aria-hidden": "true" };
    this.layers = [
      make("svg", size, track),
      make("svg", { ...size, class: "desk-cells" }, [...this.cells.values()]),
      make("svg", { ...size, class: "desk-marks" }, this.marks.nodes),
    ];
    holder.replaceChildren(...this.layers);
    this.part(left);
    holder.onscroll = () => {
      onScroll(...this.rowsInView());
      clearTimeout(this.resting);
      this.resting = setTimeout(() => this.layers[0].isConnected && this.centre(this.middle()), 150);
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
    for (const layer of this.layers) layer.setAttribute("viewBox", `${seam} 0 ${this.length} ${this.circuit.size[1]}`);
    for (const [name, cell] of this.cells)
      cell.setAttribute("transform", `translate(${this.circuit.spaces[name].centre[0] < seam ? this.length : 0})`);
    if (this.picture) this.marks.show(this.picture);
  }

  centre(x, glide = false) {
    const { left, pitch, map } = this.circuit;
    const parted = Math.abs(this.along(x) - this.seam - this.length / 2) > this.length / 6;
    if (parted) {
      const from = glide && this.middle();
      this.part(left + (Math.round((this.along(x) - left + this.length / 2) / pitch) % map.rows.length) * pitch);
      if (glide) this.holder.scrollLeft = (this.along(from) - this.seam) * this.scale - this.holder.clientWidth / 2;
    }
    const to = (this.along(x) - this.seam) * this.scale - this.holder.clientWidth / 2;
    const way = Math.abs(to - this.holder.scrollLeft);
    if (way > 1)
      this.holder.scrollTo({ left: to, behavior: glide && way < 2 * this.holder.clientWidth ? "smooth" : "instant" });
  }

  /** Puts a space near the left, so that the road ahead of it fills the view. */
  lookAhead(name) {
    const { pitch, spaces } = this.circuit;
    const half = this.holder.clientWidth / this.scale / 2;
    this.centre(spaces[name].centre[0] + half - Math.max(1.5 * pitch, 2 * half - 14 * pitch), !Desk.isStill());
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
    this.centre(
      far ? (low + high) / 2 : Math.min(Math.max(now, high - reach), low + reach),
      this.picture?.moving && !Desk.isStill(),
    );
  }

  /** A picture has a `board`, and may have `lit` (a class for each space), `routes`, a `picked` car and `laps` shown. */
  show(picture) {
    const lit = picture.lit ?? {};
    for (const name of Object.keys({ ...this.picture?.lit, ...lit }))
      this.cells.get(name)?.setAttribute("class", lit[name] ?? "");
    this.marks.show((this.picture = picture));
  }
};
