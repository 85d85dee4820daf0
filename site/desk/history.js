// Undo and redo, and how they outlive the page: in the address, in the tab's own storage and in the browser's.
"use strict";

/** Reads with no value, and removes with null. Gives null if storage is switched off or full. */
Desk.stored = (key, value, storage = "localStorage") => {
  try {
    const name = `pitboard-desk-${key}`;
    if (value === undefined) return JSON.parse(window[storage].getItem(name));
    if (value === null) window[storage].removeItem(name);
    else window[storage].setItem(name, JSON.stringify(value));
    return true;
  } catch {}
  return null;
};

Desk.history = (() => {
  const ROOM = 50000; // characters that are kept on each side of the present
  let states = [];
  let index = -1;

  /** A link is kept as how much of the one before it repeats, and the rest. */
  function packed(state, before = { link: "" }) {
    if (state.packedAfter !== before.link) {
      let same = 0;
      while (same < state.link.length && state.link[same] === before.link[same]) same++;
      Object.assign(state, { packedAfter: before.link, packed: [same, state.link.slice(same), +!!state.auto] });
    }
    return state.packed;
  }

  /** The states round the present one, for as long as they are `wanted` and there is room. */
  function trail(wanted = () => true) {
    const reach = (way) => {
      let [at, room] = [index, ROOM];
      while (states[at + way] && wanted(states[at + way]) && room > 0) {
        const later = Math.max(at, at + way);
        room -= packed(states[later], states[later - 1])[1].length;
        at += way;
      }
      return at;
    };
    const [first, last] = [reach(-1), reach(1)];
    const some = states.slice(first, last + 1);
    const links = some.map((state, at) => (at ? packed(state, some[at - 1]) : [0, state.link, +!!state.auto]));
    return { links, index: index - first };
  }

  function unpacked({ links }) {
    let link = "";
    return links.map((each) => {
      const [same, rest, auto] = Array.isArray(each) ? each : [0, each];
      link = link.slice(0, same) + rest;
      return { link, auto };
    });
  }

  /** A dealt race's link holds every hand, so it stays out of the address, which people copy. */
  function showAddress({ link, race, deal, question } = states[index]) {
    try {
      history.replaceState({ link }, "", race && deal && question ? `#saved=${encodeURIComponent(race)}` : link);
    } catch {} // Safari allows only so many a second
  }

  return {
    /** The state so many actions on, or back. After a reload it is only a link. */
    at: (offset) => states[index + offset],

    add(state) {
      if (states[index]?.link !== state.link) states = states.slice(0, ++index);
      states[index] = state;
    },

    move(offset, state) {
      states[(index += offset)] = state;
    },

    /** With `latest` off, only this tab keeps it. */
    keep(latest) {
      const kept = trail();
      Desk.stored("history", kept, "sessionStorage");
      if (latest) Desk.stored("undo", kept);
      showAddress();
    },

    /** Goes on with a trail that was kept. */
    adopt(kept) {
      states = [...states.slice(0, index + 1), ...unpacked(kept)];
      index += kept.index + 1;
    },

    /** Takes up this tab's history, or else that of the tab that was last used. */
    restore() {
      const last = Desk.stored("last"); // as the first release kept it
      const kept = Desk.stored("history", undefined, "sessionStorage") ?? Desk.stored("undo");
      if (kept || last) this.adopt(kept ?? { links: [last], index: 0 });
    },

    trail,
    showAddress,
  };
})();
