// The Python modules that Brython has compiled, kept for the next visit. Without them the desk only starts more slowly.
"use strict";

Desk.compiled = (() => {
  const PATIENCE = 1500; // ms; Safari has been known never to answer
  const settled = (request) =>
    new Promise((resolve, reject) =>
      Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
    );

  let database;

  async function store(mode) {
    database ??= settled(
      Object.assign(indexedDB.open("pitboard-desk"), {
        onupgradeneeded: ({ target }) => target.result.createObjectStore("modules", { keyPath: "filename" }),
      }),
    );
    return (await database).transaction("modules", mode).objectStore("modules");
  }

  /** By file name. */
  async function all() {
    const read = store("readonly").then((modules) => settled(modules.getAll()));
    const modules = await Promise.race([read.catch(() => []), new Promise((late) => setTimeout(late, PATIENCE, []))]);
    return Object.fromEntries(modules.map((module) => [module.filename, module]));
  }

  const keep = (module) =>
    store("readwrite")
      .then((modules) => modules.put(module))
      .catch(() => {});

  return { all, keep };
})();
