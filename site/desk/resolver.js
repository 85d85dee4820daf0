// Loads the desk's data, and runs the Python resolver in a worker. No rule of any game is written in JavaScript.
"use strict";

(() => {
  const folder = new URL(".", document.currentScript.src);
  const received = new Map();
  const waiting = [];
  const known = new Set();
  let worker, started;

  Desk.bundles = ["python"]; // of modules; the season keeper adds its own
  Desk.receive = (key, value) => received.set(key, value);

  const script = (path) =>
    new Promise((load, reject) => {
      const error = () => reject(new Error(`${path} could not be loaded`));
      document.head.append(Desk.make("script", { src: new URL(path, folder), load, error }));
    });

  /** Data comes as scripts, since a page opened from a folder may fetch nothing. */
  Desk.data = async (key) => {
    if (!received.has(key)) await script(`data/${key}.js`);
    return received.get(key);
  };

  /** With no words, it is put away. With no figures, it only shows that something is going on. */
  Desk.progress = (doing, done, total) => {
    Desk.part("loading").hidden = !doing;
    Desk.part("doing").textContent = doing ? `${doing}…` : "";
    if (total) Desk.part("progress").value = done / total;
    else Desk.part("progress").removeAttribute("value");
  };

  async function start() {
    const fetched = Promise.all(Desk.bundles.map((key) => Desk.data(key)));
    const brython = await Desk.data("brython");
    const home = `self.__BRYTHON__ = { brython_path: ${JSON.stringify(folder)} };\n`; // it cannot tell from a blob's address
    worker = new Worker(URL.createObjectURL(new Blob([home, brython], { type: "text/javascript" })));
    worker.onmessage = ({ data }) => {
      if (typeof data === "string") waiting.shift()(JSON.parse(data));
      else if (data.compiled) Desk.compiled.keep(data.compiled);
      else if (data.total > 9) Desk.progress(`Replaying ${data.done} of ${data.total}`, data.done, data.total);
    };
    worker.onerror = ({ message }) => {
      const problem = `the resolver stopped (${message ?? "no cause given"}); reload the page`;
      worker.postMessage = () => waiting.shift()({ problem });
      waiting.splice(0).forEach((answer) => answer({ problem }));
    };
    const modules = Object.assign({}, ...(await fetched));
    worker.postMessage([modules, await Desk.compiled.of(modules)]);
  }

  /** Starts Python, once. After a failed download the next call tries again. */
  Desk.warmUp = () =>
    (started ??= start().catch((error) => {
      started = null;
      worker?.terminate();
      throw error;
    }));

  async function send(game, method, text) {
    const answer = await new Promise((resolve) => {
      waiting.push(resolve);
      worker.postMessage([game.id, method, text]);
    });
    if (answer.problem) throw new Error(answer.problem);
    return answer;
  }

  /** Calls a method of Python's `Service`. Its problem is thrown. */
  Desk.ask = (game, method, given) => send(game, method, JSON.stringify(given));

  /** Makes a game and a circuit known to Python. */
  Desk.prepare = async (game, circuit) => {
    for (const [car, driver] of Object.entries(game.drivers ?? {})) Desk.drivers.set(car, driver);
    if (!known.has(game)) {
      Desk.progress(`Reading the rules of ${game.title}`);
      await Desk.warmUp();
      await send(game, "start", game.frozen);
    }
    if (circuit && !known.has(circuit)) await send(game, "add_circuit", `{"frozen":${circuit.frozen}}`);
    known.add(game).add(circuit);
  };
})();
