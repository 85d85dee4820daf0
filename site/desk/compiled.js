// The code that Brython has compiled, kept for the next visit. Without it the desk only starts more slowly.
"use strict";

Desk.compiled = (() => {
  const PATIENCE = 5000; // ms; Safari has been known never to open a database
  const LULL = 400; // ms
  const settled = (request) =>
    new Promise((resolve, reject) =>
      Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
    );

  let database, saving;
  const code = {}; // by the digest of its module, and then by function

  async function store(mode) {
    database ??= settled(
      Object.assign(indexedDB.open("pitboard-desk"), {
        onupgradeneeded: ({ target }) => target.result.createObjectStore("modules", { keyPath: "filename" }),
      }),
    );
    return (await database).transaction("modules", mode).objectStore("modules");
  }

  const late = new Promise((_, reject) => setTimeout(reject, PATIENCE));
  const kept = Promise.race([store("readonly"), late])
    .then((records) => settled(records.get("all")))
    .catch(() => {});

  /** What was kept of these very modules. The rest is dropped at the next save. */
  async function of(modules) {
    const record = await kept;
    for (const { digest } of Object.values(modules)) code[digest] = record?.code[digest] ?? {};
    return code;
  }

  async function save() {
    const records = await store("readwrite");
    records.clear();
    records.put({ filename: "all", code });
  }

  function keep(units) {
    for (const [digest, key, unit] of units) code[digest][key] = unit;
    clearTimeout(saving);
    saving = setTimeout(() => save().catch(() => {}), LULL);
  }

  return { of, keep };
})();
