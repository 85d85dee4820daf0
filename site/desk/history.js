// Undo and redo, and what outlives the page: the address, the tab's own history, the last position and the last races.
"use strict";

Desk.history = (() => {
  const ROOM = 120000; // characters of the tab's history that are kept through a reload
  const RACES = 5;
  let states = [];
  let index = -1;

  // Storage may be switched off or full. The address still holds the position.
  function stored(storage, key, value) {
    try {
      if (value === undefined) return JSON.parse(window[storage].getItem(`pitboard-desk-${key}`));
      window[storage].setItem(`pitboard-desk-${key}`, JSON.stringify(value));
    } catch {}
    return null;
  }

  /** The latest first. */
  const races = () => stored("localStorage", "races") ?? [];

  function keepRace({ race, link, game, circuit, steps, question }) {
    const name = `${game.circuits[circuit.id]}, ${question ? `step ${steps.length + 1}` : "finished"}`;
    const others = races().filter((each) => each.race !== race);
    stored("localStorage", "races", [{ race, link, name, over: !question }, ...others].slice(0, RACES));
  }

  function keep() {
    const { link, race } = states[index];
    const near = Math.max(3, Math.floor(ROOM / link.length / 2));
    const first = Math.max(0, index - near);
    stored("sessionStorage", "history", {
      links: states.slice(first, index + near + 1).map((state) => state.link),
      index: index - first,
    });
    stored("localStorage", "last", link);
    if (race) keepRace(states[index]);
    history.replaceState(null, "", link);
  }

  return {
    /** The state so many actions on, or back. After a reload it is only a link. */
    at: (offset) => states[index + offset],

    add(state) {
      if (states[index]?.link !== state.link) states = states.slice(0, ++index);
      this.move(0, state);
    },

    move(offset, state) {
      states[(index += offset)] = state;
      keep();
    },

    /** Takes up this tab's history, or else the last position of a tab that was closed. */
    restore() {
      const { links, index: at } = stored("sessionStorage", "history") ?? {
        links: [stored("localStorage", "last")].filter(Boolean),
      };
      states = links.map((link) => ({ link }));
      index = at ?? links.length - 1;
    },

    races,
  };
})();
