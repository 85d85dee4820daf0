// Loads the desk's data and starts the Python resolver. No rule of either game is written in JavaScript.
"use strict";

const Desk = { received: {} };

Desk.receive = (key, value) => { Desk.received[key] = value; };

/** An element. Children that are strings become text, never mark-up. */
Desk.make = (tag, attributes = {}, ...children) => {
  const inSvg = ["svg", "g", "polygon", "polyline", "circle", "text", "title"].includes(tag);
  const node = inSvg ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat().filter(Boolean));
  return node;
};

(() => {
  const folder = new URL(".", document.currentScript.src);
  const tables = new Map();
  let python;

  // The line between the page and Python carries only JSON text.
  const BRIDGE = `
from _json import dumps, loads
from browser import window
from generator.website.desk.desk_state import Table

def table(frozen):
    known = Table(loads(frozen))

    def answer(method, argument):
        try:
            return dumps(known.answer(method, loads(argument)))
        except Exception as error:
            return dumps({"problem": f"the desk has a fault ({type(error).__name__}: {error})"})

    return answer

window.pythonTable = table
`;

  function script(path) {
    return new Promise((resolve, reject) => {
      const failed = () => reject(new Error(`${path} could not be loaded`));
      document.head.append(Desk.make("script", { src: new URL(path, folder), load: resolve, error: failed }));
    });
  }

  Desk.data = async (key) => {
    if (!Object.hasOwn(Desk.received, key)) await script(`data/${key}.js`);
    return Desk.received[key];
  };

  async function startPython(progress) {
    await progress(1, "Fetching the resolver");
    const [modules] = await Promise.all([Desk.data("python"), script("brython.js")]);
    await progress(2, "Starting Python");
    __BRYTHON__.loadBrythonPackage(modules);
    __BRYTHON__.runPythonSource(BRIDGE, { indexeddb: "false" });
  }

  /** A function that asks one game's Python table, with this circuit known to it. */
  Desk.table = async (game, circuit, progress) => {
    await (python ??= startPython(progress));
    if (!tables.has(game.id)) {
      await progress(3, "Reading the rules");
      tables.set(game.id, { answer: window.pythonTable(game.frozen), circuits: new Set() });
    }
    const { answer, circuits } = tables.get(game.id);
    if (!circuits.has(circuit.id)) answer("add_circuit", circuit.frozen);
    circuits.add(circuit.id);
    return (method, argument = null) => JSON.parse(answer(method, JSON.stringify(argument)));
  };
})();
