// The Python modules that Brython has compiled, kept for the next visit. Without them the desk only starts more slowly.
"use strict";

Desk.compiled = (() => {
  const PATIENCE = 5000; // ms; Safari has been known never to open a database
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
    const late = new Promise((_, reject) => setTimeout(reject, PATIENCE));
    const modules = await Promise.race([store("readonly"), late])
      .then((kept) => settled(kept.getAll()))
      .catch(() => []);
    return Object.fromEntries(modules.map((module) => [module.filename, module]));
  }

  const keep = (module) =>
    store("readwrite")
      .then((modules) => modules.put(module))
      .catch(() => {});

  return { all, keep };
})();
