// The queue of what the player does, and the way to Python.
"use strict";

(() => {
  const page = document.getElementById("keeper");
  const notice = document.getElementById("keeper-notice");
  let queue = Promise.resolve();
  let pending = 0;

  Desk.bundles.push("season/python");
  notice.onclick = () => Keeper.tell();

  Keeper.tell = (message, failed = false) => {
    Desk.fill(
      notice,
      typeof message === "string" ? message.replace(/^[a-z](?![^ ]*[-.:])/, (first) => first.toUpperCase()) : message,
    );
    notice.classList.toggle("bad", failed);
  };

  /** Does one thing at a time. A tap while it is busy is dropped, so that a double tap saves no race twice. */
  Keeper.run = (action, { waits = false } = {}) => {
    if (pending && !waits) return;
    page.ariaBusy = Boolean(++pending);
    queue = queue.then(async () => {
      Keeper.tell();
      try {
        await action();
      } catch ({ message }) {
        Keeper.tell(`${message.replace(/\.$/, "")}.`, true);
      }
      Desk.progress();
      page.ariaBusy = Boolean(--pending);
    });
  };

  Keeper.game = async (id) => {
    if (typeof id !== "string" || !Object.hasOwn(await Desk.data("season/games"), id))
      throw new Error("it names no game that is here");
    return Desk.data(`season/games/${id}`);
  };

  let viewed; // a change is scored as it is checked, and a long season takes a while

  /** Calls a method of Python's `Keeper` on a season. */
  Keeper.ask = async (season, method, more) => {
    if (method === "view" && viewed && JSON.stringify(viewed.season) === JSON.stringify(season)) return viewed;
    const game = await Keeper.game(season.game);
    await Desk.prepare(game);
    Desk.progress("Scoring");
    const answer = await Desk.ask(game, method, { season, ...more });
    if (answer.needs) throw new Error("it names a file, which a link cannot carry");
    if (method === "view") viewed = answer;
    return answer;
  };
})();
