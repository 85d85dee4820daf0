// The seasons on this phone. Each has a key of its own and is read afresh, so two tabs lose nothing of each other's.
// A record holds `season`, as in its file, `next` for the desk, `changed`, and whether it is `safe` in a file.
"use strict";

Desk.seasons = (() => {
  const PREFIX = "pitboard-season:";
  const unstored = new Map(); // where the browser keeps nothing, they last as long as the page

  function get(id) {
    try {
      const record = unstored.get(id) ?? JSON.parse(localStorage.getItem(PREFIX + id));
      return record?.season ? { ...record, id } : null;
    } catch {
      return null;
    }
  }

  function all() {
    let keys = [];
    try {
      keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    } catch {}
    const ids = new Set([...keys.map((key) => key.slice(PREFIX.length)), ...unstored.keys()]);
    return [...ids]
      .map(get)
      .filter(Boolean)
      .sort((one, other) => other.changed - one.changed);
  }

  function put(record) {
    const id = record.id ?? Date.now().toString(36) + Math.random().toString(36).slice(2, 5);
    try {
      localStorage.setItem(PREFIX + id, JSON.stringify(record));
      unstored.delete(id);
      navigator.storage?.persist?.();
    } catch {
      unstored.set(id, record);
    }
    return id;
  }

  function remove(id) {
    unstored.delete(id);
    try {
      localStorage.removeItem(PREFIX + id);
    } catch {}
  }

  /** The end of an address that carries a season or a race, written as the desk writes a position. */
  const link = (key, plain) => `#${key}=${Desk.link.write(plain).split("=")[1]}`;

  return { get, all, put, remove, link, isStored: (id) => !unstored.has(id) };
})();
