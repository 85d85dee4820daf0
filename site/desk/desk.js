// The page: its state, and the queue of what the player does.
"use strict";

Desk.sentence = (text) => (/[.?!”]$/.test(text) ? text : `${text}.`);

(() => {
  const { part, fill } = Desk;
  const page = document.getElementById("desk");
  let queue = Promise.resolve();
  let pending = 0;

  const offerLater = ({ race, name }) =>
    Desk.make(
      "div",
      { class: "desk-aside" },
      Desk.make("span", {}, `This race has gone further (${name}). Both are kept if you play on from here.`),
      Desk.button("Go to the later one", () => desk.run(() => Desk.saved.resume(desk, Desk.saved.find(race)))),
    );

  const desk = {
    watching: null,

    /** Does one thing, after those before it, and then draws the page. If it fails, nothing has changed. */
    run(action) {
      page.ariaBusy = Boolean(++pending);
      // Not a class: Material's styles have all that lies within an element restyled whenever its class changes.
      page.toggleAttribute("data-waiting", true);
      Desk.autoplay.stop();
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
        fill(part("notice"), this.notice || (this.later && offerLater(this.later)));
        part("notice").classList.toggle("bad", this.failed);
        if (--pending) return;
        Desk.autoplay.schedule(this);
        page.removeAttribute("data-waiting");
        page.ariaBusy = Desk.autoplay.isRunning();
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
      const played = offset === undefined && !state.opened;
      let later = Desk.saved.laterThan(state, (played || (offset && !state.behind)) && this.state);
      if (later && played) {
        const race = Desk.saved.newId(state.race.replace(/-[^-]*$/, ""));
        const lost = ["This race had gone further in another tab or link. The menu has that one too."];
        [state, later] = [Desk.opening.amended(state, { race, lost }), null];
      }
      state.behind = Boolean(later);
      if (offset === undefined) Desk.history.add(state);
      else Desk.history.move(offset, state);
      if (state.race && !later && !Desk.saved.keep(state) && this.unkept !== state.race) {
        this.unkept = state.race;
        state.lost = [
          ...(state.lost ?? []),
          "This browser is not keeping the race. Save it to a file before you close the tab.",
        ];
      }
      if (played) this.paused = false;
      Desk.history.keep(!later);
      if (state.race !== this.state?.race) Object.assign(this, { correcting: null, paused: false });
      const moved = played && state.page !== this.state.page;
      Object.assign(this, { later, watching: moved ? Desk.autoplay.first(state) : null });
      if (state.circuit !== this.state?.circuit) this.placing = undefined;
      // A secret is put away as soon as the question is somebody else's.
      if ((state.question?.seat !== this.shownTo && !state.question?.rival) || !played) this.shownTo = null;
      Object.assign(this, { state, moment: null, looking: null, notice: !offset && state.lost?.join(" ") });
      state.lost = null;
    },

    amend(changes) {
      this.show(Desk.opening.amended(this.state, { refused: false, opened: false, ...changes }));
    },

    turnTo(tab) {
      if (tab !== "cars" || this.state.steps.length) this.placing = null;
      this.show(Desk.opening.amended(this.state, { tab }), 0);
    },

    async play(method, given, changes) {
      const { state } = this;
      const view = await Desk.ask(state.game, method, { page: state.page, ...given });
      if ("tried" in view) return Desk.rulings.tried(this, view.tried);
      const next = Desk.opening.after(state, view, changes);
      this.show(next.waiting && view.steps.length ? await Desk.correcting.caughtUp(next) : next);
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

  /** An action that only draws the page again. */
  function keepNotice({ notice, failed }) {
    return () => Object.assign(desk, { notice, failed });
  }

  function followAddress() {
    const { hash } = location;
    desk.run(async () => {
      const damage = await Desk.opening.follow(desk, hash).catch((error) => error);
      if (!desk.state) await desk.step(0).catch(() => {});
      if (!desk.state) desk.show(await Desk.opening.empty(Object.keys(await Desk.data("games"))[0]));
      Desk.history.showAddress();
      if (damage?.cause === "elsewhere") throw damage;
      if (damage)
        throw new Error(`This link is damaged: ${damage.message}. Ask for it again, or set the position up here`);
    });
  }

  /** To the players' last or next choice, past the moves that played by themselves. */
  const undo = (way) =>
    desk.run(() => {
      let offset = way;
      while (Desk.history.at(offset)?.auto && Desk.history.at(offset + way)) offset += way;
      return desk.step(offset);
    });
  part("correct").onclick = () => desk.state.question && Desk.correcting.pick(desk, null);
  // Rivals wait while a dialog is open.
  part("dialog").onclose = () => pending || !desk.state.race || desk.run(keepNotice(desk));
  addEventListener(
    "resize",
    () => desk.state?.race && !document.activeElement.matches("input") && desk.run(keepNotice(desk)),
  );
  part("menu").onclick = () => desk.state && desk.run(() => Desk.menu.open(desk));
  part("undo").onclick = () => undo(-1);
  part("redo").onclick = () => undo(1);
  part("share").onclick = () => Desk.sharing.share(desk);
  addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z" && !event.target.matches("input"))
      undo(event.shiftKey ? 1 : -1);
  });
  addEventListener("hashchange", followAddress);
  Desk.history.restore();
  followAddress();
})();
