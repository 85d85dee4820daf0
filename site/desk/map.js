// The circuit as it is printed, small: where the cars are, and which stretch is in view. A tap goes to that place.
"use strict";

Desk.Map = class {
  constructor(holder, game, circuit, onRow) {
    const { make } = Desk;
    const {
      size: [width, height],
      rows,
    } = circuit.map;
    Object.assign(this, { game, circuit, dot: Math.max(width / 150, height / 60) });
    this.view = make("polyline", { class: "desk-map-view" });
    this.cars = make("g");
    const click = ({ x, y }) => {
      const at = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM().inverse());
      const distances = rows.map((row) => Math.hypot(row[0] - at.x, row[1] - at.y));
      onRow(distances.indexOf(Math.min(...distances)) + 1);
    };
    const [[x, y], [lastX, lastY]] = [rows[0], rows.at(-1)];
    const reach = (7 * this.dot) / Math.hypot(x - lastX, y - lastY);
    const line = [1, -1].map((side) => [
      (x + lastX) / 2 + side * reach * (y - lastY),
      (y + lastY) / 2 - side * reach * (x - lastX),
    ]);
    const svg = make(
      "svg",
      { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": "A map of the printed board", click },
      this.view,
      make("polygon", { points: rows.join(" "), class: "desk-map-road" }),
      make("polyline", { points: line.join(" "), class: "desk-map-line" }),
      this.cars,
    );
    holder.replaceChildren(svg);
  }

  showRows(first, count) {
    const { rows } = this.circuit.map;
    const shown = Array.from(
      { length: Math.round(count) },
      (_, index) => rows[(Math.round(first) + index) % rows.length],
    );
    this.view.setAttribute("points", shown.filter(Boolean).join(" "));
  }

  show(board) {
    Desk.fill(
      this.cars,
      board.cars
        .filter((car) => car.at)
        .map((car) => {
          const [cx, cy] = this.circuit.spaces[car.at].printed;
          return Desk.make("circle", { cx, cy, r: 2.6 * this.dot, fill: this.game.seats[car.livery]?.colour });
        }),
    );
  }
};
