// The page: its state, the queue of what the player does, and the drawing of its parts.
"use strict";

Desk.sentence = (text) => (/[.?!”]$/.test(text) ? text : `${text}.`);

Desk.about = ({ at, lap, status, details }) => [at && `on ${at}, lap ${lap}`, status !== "racing" && !details.includes(status) && status, details].filter(Boolean).join(" · ");

(() => {
  const { make, part, fill } = Desk;
  const page = document.getElementById("desk");
  let queue = Promise.resolve();
  let pending = 0;
  let drawn = {};

  const desk = {
    /** Does one thing, after those before it, and then draws the page. If it fails, nothing has changed. */
    run(action) {
      page.ariaBusy = Boolean(++pending);
      queue = queue.then(async () => {
        Object.assign(this, { notice: null, failed: false });
        for (const step of [action, draw]) {
          try {
            await step();
          } catch ({ message }) {
            Object.assign(this, { notice: Desk.sentence(message), failed: true });
          }
        }
        Desk.progress();
        fill(part("notice"), this.notice);
        part("notice").classList.toggle("bad", this.failed);
        page.ariaBusy = Boolean(--pending);
      });
    },

    /** Shows a new state, or with `offset` the one that is so many actions on. */
    show(state, offset) {
      if (offset === undefined) Desk.history.add(state);
      else Desk.history.move(offset, state);
      if (state.circuit !== this.state?.circuit) this.placing = undefined;
      // A secret is put away as soon as the question is somebody else's.
      if (state.question?.seat !== this.shownTo || offset) this.shownTo = null;
      Object.assign(this, { state, moment: null, looking: null, notice: !offset && state.lost?.join(" ") });
      state.lost = null;
    },

    amend(changes) {
      this.show(Desk.opening.amended(this.state, { refused: false, ...changes }));
    },

    turnTo(tab) {
      if (tab !== "cars" || this.state.steps.length) this.placing = null;
      this.show(Desk.opening.amended(this.state, { tab }), 0);
    },

    async play(method, given, changes) {
      const { state } = this;
      this.show(Desk.opening.after(state, await Desk.ask(state.game, method, { page: state.page, ...given }), changes));
    },

    edit(verb, ...given) {
      return this.play("edit", { verb, given });
    },

    resume() {
      return this.play("resume");
    },

    async destinations(state = this.state) {
      if (!state.question?.mover) return [];
      state.ends ??= (await Desk.ask(state.game, "destinations", { page: state.page })).ends;
      return state.ends;
    },

    async step(offset) {
      const state = Desk.history.at(offset);
      if (state) this.show(state.game ? state : await Desk.opening.linked(state.link), offset);
    },
  };

  function drawCircuit({ game, circuit }) {
    desk.map = new Desk.Map(part("map"), game, circuit, (row) => desk.board.showRow(row));
    const tap = (space) => Desk.tabs[desk.state.tab].tap(desk, space);
    desk.board = new Desk.Board(part("board"), game, circuit, tap, (...rows) => desk.map.showRows(...rows));
    desk.board.showRow(3);
    fill(part("menu"), make("small", {}, `${game.title} · Menu`), make("b", {}, game.circuits[circuit.id]));
  }

  function drawBoard(picture) {
    const { game, question } = desk.state;
    desk.board.show(picture);
    desk.map.show(picture.board);
    if (String(picture.focus) !== drawn.focus) desk.board.reveal(picture.focus);
    drawn.focus = String(picture.focus);
    const car = picture.board.cars.find(({ name }) => name === picture.picked);
    const standings = async () => Desk.menu.dialog("Standings", await Desk.race.standings(desk));
    fill(part("caption"), picture.board.note && make("span", { class: "badge house" }, picture.board.note),
      make("span", {}, car && [Desk.swatch(game, car.livery), make("b", {}, car.name), ` ${Desk.about(car)}`]),
      question && desk.state.tab === "play" && Desk.button("Standings", standings, { class: null }));
  }

  async function draw() {
    const { state } = desk;
    if (!state) return;
    const tab = Desk.tabs[state.tab];
    const sheet = await tab.sheet(desk);
    const ruling = state.tab === "play" && Desk.rulings.latest(state);
    page.classList.remove("starting");
    if (state.circuit !== drawn.circuit) drawCircuit(state);
    Desk.keepingFocus(page, () => {
      fill(part("tabs"), Object.entries(Desk.tabs).map(([name, { title }]) =>
        Desk.toggle(title, name === state.tab, () => desk.run(() => desk.turnTo(name)), { class: null })));
      fill(part("sheet"), sheet);
      fill(part("question"), tab.question(desk));
    });
    if (state.tab !== drawn.tab || state.circuit !== drawn.circuit || (state.tab === "play" && state.page !== drawn.page)) part("sheet").scrollTop = 0;
    // With no result to read, the question may take most of the room.
    part("question").classList.toggle("roomy", state.tab === "play" && !(ruling?.cars.length || ruling?.remarks.length) && Boolean(state.question));
    if (ruling && ruling !== drawn.ruling) part("spoken").textContent = [ruling.headline, ...ruling.remarks, ...ruling.cars.map(([, text]) => text)].join(" ");
    part("undo").ariaDisabled = !Desk.history.at(-1);
    part("redo").ariaDisabled = !Desk.history.at(1);
    drawBoard(tab.picture(desk));
    drawn = { ...drawn, circuit: state.circuit, tab: state.tab, page: state.page, ruling };
    // The question is on screen already. The green spaces can take longer.
    if (state.tab === "play" && state.question?.mover && !state.ends) {
      await desk.destinations();
      await draw();
    }
  }

  function followAddress() {
    const { hash } = location;
    desk.run(async () => {
      const damage = await Desk.opening.follow(desk, hash).catch((error) => error);
      if (!desk.state) await desk.step(0).catch(() => {});
      if (!desk.state) desk.show(await Desk.opening.empty(Object.keys(await Desk.data("games"))[0]));
      history.replaceState(null, "", desk.state.link);
      if (damage) throw new Error(`This link is damaged: ${damage.message}. Ask for it again, or set the position up here`);
    });
  }

  const undo = (offset) => desk.run(() => desk.step(offset));
  part("menu").onclick = () => desk.state && Desk.menu.open(desk);
  part("undo").onclick = () => undo(-1);
  part("redo").onclick = () => undo(1);
  part("share").onclick = () => Desk.menu.share(desk);
  addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z" && !event.target.matches("input")) undo(event.shiftKey ? 1 : -1);
  });
  addEventListener("hashchange", followAddress);
  Desk.history.restore();
  followAddress();
})();
