// The page: its state, and the queue of what the player does.
"use strict";

Desk.sentence = (text) => (/[.?!”]$/.test(text) ? text : `${text}.`);

(() => {
  const { part, fill } = Desk;
  const page = document.getElementById("desk");
  let queue = Promise.resolve();
  let pending = 0;

  const desk = {
    /** Does one thing, after those before it, and then draws the page. If it fails, nothing has changed. */
    run(action) {
      page.ariaBusy = Boolean(++pending);
      queue = queue.then(async () => {
        Object.assign(this, { notice: null, failed: false });
        for (const step of [action, () => Desk.draw(this)]) {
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

    /** A choice belongs to the state that it was offered in. If another choice got in first, it is dropped. */
    runFor(state, action) {
      this.run(() => this.state === state && action());
    },

    /** Whether the question is for one player's eyes, and the phone has yet to be passed to them. */
    isHidden() {
      return this.state.question?.private && this.shownTo !== this.state.question.seat;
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

  function followAddress() {
    const { hash } = location;
    desk.run(async () => {
      const damage = await Desk.opening.follow(desk, hash).catch((error) => error);
      if (!desk.state) await desk.step(0).catch(() => {});
      if (!desk.state) desk.show(await Desk.opening.empty(Object.keys(await Desk.data("games"))[0]));
      history.replaceState(null, "", desk.state.link);
      if (damage)
        throw new Error(`This link is damaged: ${damage.message}. Ask for it again, or set the position up here`);
    });
  }

  const undo = (offset) => desk.run(() => desk.step(offset));
  part("menu").onclick = () => desk.state && Desk.menu.open(desk);
  part("undo").onclick = () => undo(-1);
  part("redo").onclick = () => undo(1);
  part("share").onclick = () => Desk.menu.share(desk);
  addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z" && !event.target.matches("input"))
      undo(event.shiftKey ? 1 : -1);
  });
  addEventListener("hashchange", followAddress);
  Desk.history.restore();
  followAddress();
})();
