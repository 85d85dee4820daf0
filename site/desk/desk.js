// The page: which game and position are open, and the wiring between its parts.
"use strict";

(() => {
  const { make } = Desk;
  const part = (name) => document.getElementById(`desk-${name}`);
  const fill = (name, nodes) => part(name).replaceChildren(...nodes.filter(Boolean));
  const has = (table, key) => typeof key === "string" && Object.hasOwn(table, key);

  const desk = {
    tab: "setup",

    alert(text) {
      part("alert").textContent = text;
    },

    ask(method, argument) {
      const view = this.table(method, argument);
      if (view.problem) this.render();
      else this.show(view, method !== "open");
      this.alert(view.problem ?? "");
    },

    show(view, moved) {
      const ruled = moved && view.frames.length > this.view.frames.length;
      Object.assign(this, { view, route: null, frame: null });
      if (!has(view.scenario.cars, this.picked)) [this.picked] = Object.keys(view.scenario.cars);
      history.replaceState(null, "", Desk.link.write(view.scenario));
      if (view.scenario.title === this.circuit.opening.title) part("example").value = "";
      this.render();
      const next = ruled ? part("ruling") : moved && document.querySelector(".desk-prompt");
      if (!next) return;
      next.focus({ preventScroll: true });
      next.scrollIntoView({ block: "nearest" });
    },

    pick(name) {
      if (has(this.view.scenario.cars, name)) this.picked = name;
      this.render();
    },

    turnTo(tab) {
      Object.assign(this, { tab, route: null, frame: null });
      this.render();
    },

    showFrame(index) {
      Object.assign(this, { tab: "play", frame: index === this.frame ? null : index });
      this.render();
    },

    render() {
      const focused = document.activeElement;
      for (const tab of ["setup", "play"]) {
        part(`tab-${tab}`).setAttribute("aria-pressed", tab === this.tab);
        fill(tab, tab === this.tab ? Desk[tab].form(this) : []);
      }
      fill("verdict", Desk.play.verdict(this));
      const picture = Desk[this.tab].picture(this);
      this.board.show(picture);
      const car = picture.board.cars.find(({ name }) => name === picture.picked);
      const about = car && `${car.name}${car.at ? ` on ${car.at}` : ""}${car.details ? `: ${car.details}` : ""}`;
      part("caption").textContent = [about, picture.board.note].filter(Boolean).join(" · ");
      if (!focused.isConnected) refocus(focused.dataset.key);
    },
  };

  /** The forms are made anew each time, and a keyboard must not lose its place. */
  function refocus(key) {
    const same = key && document.querySelector(`#desk [data-key="${CSS.escape(key)}"]`);
    (same || document.querySelector(".desk-prompt"))?.focus({ preventScroll: true });
  }

  async function progress(done, doing) {
    part("loading").hidden = false;
    part("progress").value = done;
    part("doing").textContent = `${doing}…`;
    await new Promise((resume) => setTimeout(resume, 30)); // Python holds up the page, so let it paint first
  }

  function offer(name, options, current) {
    fill(name, Object.entries(options).map(([value, text]) => make("option", { value, selected: value === current }, text)));
  }

  async function gameNamed(id) {
    if (!has(await Desk.data("games"), id)) throw new Error("it names no game that is here");
    return Desk.data(id);
  }

  /** With no scenario, the circuit's opening position. Throws, changing nothing, if it cannot be opened. */
  async function open(gameId, circuitId, scenario, example = "") {
    const game = await gameNamed(gameId);
    circuitId ??= game.practice;
    if (!has(game.circuits, circuitId)) throw new Error("it names no circuit that is here");
    const circuit = await Desk.data(`${game.id}/${circuitId}`);
    const table = await Desk.table(game, circuit, progress);
    const view = table("open", scenario ?? circuit.opening);
    if (view.problem) throw new Error(view.problem);
    const titles = Object.entries(game.examples).map(([id, { title }]) => [id, title]);
    offer("game", await Desk.data("games"), game.id);
    offer("circuit", game.circuits, circuit.id);
    offer("example", { "": "Open a worked example…", ...Object.fromEntries(titles) }, example);
    document.getElementById("desk").hidden = false;
    const board = new Desk.Board(part("board"), game, circuit, (space) => {
      desk.frame = null;
      Desk[desk.tab].tap(desk, space);
    });
    Object.assign(desk, { game, circuit, table, board, tab: view.scenario.steps ? "play" : "setup" });
    desk.show(view, false);
  }

  async function openExample(gameId, id) {
    const { examples } = await gameNamed(gameId);
    if (!has(examples, id)) throw new Error("it names no example that is here");
    await open(gameId, examples[id].circuit, examples[id], id);
  }

  async function openAddress() {
    const asked = new URLSearchParams(location.hash.slice(1));
    if (asked.has("position")) {
      const scenario = Desk.link.read(asked.get("position"));
      return open(scenario.game, scenario.circuit, scenario);
    }
    if (asked.has("example")) return openExample(...asked.get("example").split("/"));
    if (asked.has("game")) return open(asked.get("game"));
    if (location.hash.length > 1 && !document.getElementById(location.hash.slice(1))) throw new Error("it holds no position");
  }

  async function attempt(action, failure = (cause) => `That could not be opened: ${cause}.`) {
    desk.alert("");
    try {
      await action();
    } catch (error) {
      desk.alert(failure(error.message ?? "it is not a position that the desk can read"));
    }
    part("loading").hidden = true;
  }

  async function followAddress() {
    await attempt(openAddress, (cause) => `This link is damaged: ${cause}. Ask for it again, or set the position up below.`);
    if (desk.view) return;
    const told = part("alert").textContent;
    await attempt(async () => open(Object.keys(await Desk.data("games"))[0]));
    desk.alert(part("alert").textContent || told);
  }

  async function share() {
    try {
      await navigator.clipboard.writeText(location.href);
      part("said").textContent = "The link is copied.";
    } catch {
      const field = make("input", { readonly: true, value: location.href });
      fill("said", [make("label", {}, "Copy this link ", field)]);
      field.select();
    }
  }

  function save() {
    const href = URL.createObjectURL(new Blob([desk.table("save").yaml], { type: "text/yaml" }));
    make("a", { href, download: "position.yaml" }).click();
    part("said").textContent = "Saved as position.yaml. Replay it with: pitboard explain position.yaml";
  }

  part("game").onchange = ({ target }) => attempt(() => open(target.value));
  part("circuit").onchange = ({ target }) => attempt(() => open(desk.game.id, target.value));
  part("example").onchange = ({ target }) => target.value && attempt(() => openExample(desk.game.id, target.value));
  part("tab-setup").onclick = () => desk.turnTo("setup");
  part("tab-play").onclick = () => desk.turnTo("play");
  part("share").onclick = share;
  part("save").onclick = save;
  addEventListener("hashchange", followAddress);
  progress(0, "Opening the desk").then(followAddress);
})();
