// Steps through worked examples. Each one's moments come from the resolver, and load when first wanted.
"use strict";

{
  const { element, load, root, say } = Pitboard;
  const SWIPE = 40; // px

  class Example {
    constructor(figure) {
      this.figure = figure;
      this.at = Number(figure.dataset.at);
      this.last = Number(figure.dataset.last);
      this.board = figure.querySelector("svg");
      this.said = figure.querySelector(".said");
      this.notes = element("ul", { className: "notes", lang: "en" });
      this.trace = [...(figure.parentElement.querySelector(".trace")?.children ?? [])];
      this.said.before(this.controls());
      this.said.after(this.notes);
      this.label();
      this.listen();
      if (this.trace.length) this.go(0, false);
    }

    controls() {
      const button = (className, ariaLabel, onclick) =>
        element("button", { type: "button", className, ariaLabel, title: ariaLabel, onclick });
      this.first = button("first", say("step-first"), () => this.go(0));
      this.back = button("back", say("step-back"), () => this.go(this.at - 1));
      this.next = button("next", say("step-next"), () => this.go(this.at < this.last ? this.at + 1 : 0));
      this.count = element("span", { className: "count" });
      const controls = element(
        "div",
        { className: "controls" },
        this.first,
        this.back,
        this.count,
        this.next,
        button("zoom", say("zoom"), () => this.enlarge()),
      );
      const { pathname } = new URL(this.figure.dataset.src, location);
      const [, game, name] = pathname.match(/([^/]+)\/examples\/([^/]+)\.js$/);
      const desk = new URL(`desk/index.html#example=${game}/${name}`, root);
      controls.append(element("a", { className: "to-desk", href: desk }, say("step-to-desk")));
      return controls;
    }

    listen() {
      this.figure.onkeydown = (event) => {
        const moment = { ArrowLeft: this.at - 1, ArrowRight: this.at + 1, Home: 0, End: this.last }[
          event.key
        ];
        if (moment === undefined || event.altKey || event.metaKey) return;
        event.preventDefault();
        this.go(moment);
      };
      let start = 0;
      this.board.onpointerdown = (event) => (start = event.clientX);
      this.board.onpointerup = (event) => {
        const moved = event.clientX - start;
        if (Math.abs(moved) > SWIPE) this.go(this.at - Math.sign(moved));
      };
      this.trace.forEach((line, index) => {
        line.onclick = (event) => event.target.closest("a") || this.go(index + 1);
      });
    }

    async go(moment, follow = true) {
      this.at = Math.max(0, Math.min(this.last, moment));
      this.said.ariaLive = "polite";
      try {
        this.script ??= load(this.figure.dataset.src);
        this.show((await this.script).moments[this.at]);
        if (follow) this.keepInView();
      } catch {
        this.script = null;
        this.said.textContent = say("step-failed");
      }
    }

    show(moment) {
      [...this.board.querySelector("[data-layer=cars]").children].forEach((car, index) => {
        const place = moment.cars[index];
        car.style.opacity = place ? 1 : 0;
        if (place) car.style.transform = `matrix(${place})`;
      });
      this.board.querySelector("[data-layer=marks]").innerHTML = moment.marks ?? "";
      this.board.ariaLabel = say("step-board", { step: this.at, total: this.last });
      const text = this.at ? element("span", { lang: "en" }, moment.text) : moment.text;
      this.said.replaceChildren(moment.refused ? element("b", {}, `${say("refused")}: `) : "", text, " ");
      if (moment.rule)
        this.said.append(element("a", { href: new URL(moment.rule[1], root) }, moment.rule[0]));
      const note = ([name, words]) => element("li", {}, element("b", {}, name), ` ${words}`);
      this.notes.replaceChildren(...moment.notes.map(note));
      this.label();
    }

    // The board stays on the screen with what is said of it. Where both do not fit, the words and buttons do.
    keepInView() {
      const line = this.trace[Math.max(this.at - 1, 0)];
      const top = document.querySelector(".md-header").offsetHeight;
      const bar = document.querySelector(".thumb-bar");
      const bottom = innerHeight - (bar && getComputedStyle(bar).position === "sticky" ? bar.offsetHeight : 0);
      const box = (part) => part.getBoundingClientRect();
      if (line && getComputedStyle(this.figure).position === "sticky") {
        const [figure, place] = [box(this.figure), box(line)];
        const ceiling = top + (place.left < figure.right ? figure.height : 0);
        scrollBy(0, Math.min(Math.max(place.bottom - bottom, 0), place.top - ceiling));
      }
      const [board, said] = [box(this.board), box(this.said)];
      const forBoard = Math.min(Math.max(board.bottom - bottom, 0), board.top - top);
      scrollBy(0, Math.min(Math.max(forBoard, said.bottom - bottom), box(this.next).top - top));
    }

    enlarge() {
      const { width, height } = this.board.viewBox.baseVal;
      Pitboard.enlarge(this.board.cloneNode(true), width / height, this.figure.querySelector("figcaption a")?.text ?? "");
    }

    // The buttons are never really disabled, since that would throw the keyboard out of the example.
    label() {
      const over = this.at === this.last;
      this.figure.dataset.at = this.at;
      this.count.textContent = say(this.at ? "step-count" : "step-start", { step: this.at, total: this.last });
      this.first.ariaDisabled = this.back.ariaDisabled = this.at === 0;
      this.next.ariaDisabled = this.last === 0;
      this.next.ariaLabel = this.next.title = say(over ? "step-again" : "step-next");
      this.next.classList.toggle("again", over);
      this.trace.forEach((line, index) => line.classList.toggle("now", index + 1 === this.at));
    }
  }

  document.querySelectorAll("figure.example").forEach((figure) => new Example(figure));

  // The page's head has hidden them already, so that the browser finds the reader's place again.
  for (const input of document.querySelectorAll(".switch input")) {
    input.checked = document.documentElement.dataset.examples !== "hidden";
    input.onchange = () => Pitboard.remember("examples", input.checked ? "" : "hidden");
  }
}
