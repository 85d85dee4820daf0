// The page: which screen an address asks for, and how a season is changed, saved, opened and shared.
"use strict";

(() => {
  const { make, seasons } = Desk;
  const { screens, run, ask, tell } = Keeper;
  const MOST_BYTES = 1e6;
  const screen = document.getElementById("keeper-screen");

  function show(content) {
    Desk.fill(screen, content);
    scrollTo(0, 0);
    const title = screen.querySelector("h1");
    title.tabIndex = -1;
    title.focus({ preventScroll: true });
  }

  async function screenFor(asked) {
    const id = asked.get("id");
    if (asked.has("add")) return screens.adding(asked.get("add"), id);
    if (asked.has("season")) return screens.shared(Desk.link.read(asked.get("season")));
    if (asked.has("start")) return screens.settings(asked.get("start"));
    if (!id) return screens.home(asked.get("game"));
    const record = seasons.get(id);
    if (!record) throw new Error("that season is not on this phone. Its keeper can send it with “Share a link”");
    if (asked.has("race")) return screens.race(record, Number(asked.get("race")));
    if (asked.get("show") === "settings") return screens.settings(record.season.game, record);
    return asked.get("show") === "races" ? screens.races(record) : screens.season(record);
  }

  async function follow() {
    try {
      show(await screenFor(new URLSearchParams(location.hash.slice(1))));
    } catch ({ message }) {
      show(await screens.home());
      throw new Error(`This link cannot be opened: ${message}`);
    }
  }

  /** Python checks the change before anything is kept. With no id, it makes a new season. */
  Keeper.change = async (id, edit, safe = false) => {
    const { season, next } = await ask(edit(seasons.get(id)?.season ?? {}), "view");
    const kept = seasons.put({ id: id ?? undefined, season, next, safe, changed: Date.now() });
    history.replaceState(null, "", `#id=${kept}`);
    await follow();
  };

  Keeper.saveFile = async (id) => {
    const record = seasons.get(id);
    // JSON is YAML too, so a season that this site cannot score is not lost with it.
    const { yaml } = await ask(record.season, "file").catch(() => ({ yaml: JSON.stringify(record.season, null, 1) }));
    const name =
      String(record.season.title)
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-") ?? "season";
    const href = URL.createObjectURL(new Blob([yaml], { type: "application/yaml" }));
    make("a", { href, download: `${name}.yaml` }).click();
    const now = seasons.get(id);
    seasons.put({ ...now, safe: now.changed === record.changed });
    await follow();
    tell(`Saved as ${name}.yaml. Keep it somewhere off this phone too.`);
  };

  async function textOf(file) {
    if (file.size > MOST_BYTES) throw new Error(`${file.name} is larger than the limit of 1 MB`);
    const text = await file.text();
    if (text.includes("\ufffd")) throw new Error(`${file.name} is not UTF-8 text; save it again as that`);
    return [file.name, text.normalize()];
  }

  /** Opens a season's file as a season of its own, so that nothing on the phone is written over. */
  Keeper.open = async (picked, chosen) => {
    const files = { ...chosen, ...Object.fromEntries(await Promise.all(picked.map(textOf))) };
    let game = await Keeper.game(Object.keys(await Desk.data("season/games"))[0]);
    let circuit;
    for (;;) {
      await Desk.prepare(game, circuit);
      Desk.progress("Reading the files");
      const { season, needs } = await Desk.ask(game, "open", { files });
      if (season) return Keeper.change(null, () => season, Object.keys(files).length === 1);
      if (needs.file) return show(screens.missing(needs.file, files));
      if (needs.game) game = await Keeper.game(needs.game);
      else circuit = await Desk.data(`${game.id}/${needs.circuit}`);
    }
  };

  Keeper.share = async (season) => {
    const url = new URL(seasons.link("season", season), location).href;
    try {
      if (navigator.share) return await navigator.share({ title: season.title, url });
      await navigator.clipboard.writeText(url);
      tell("The link is copied. It holds the whole season, as it stands now.");
    } catch ({ name }) {
      if (name !== "AbortError") prompt("Copy this link:", url);
    }
  };

  const followAddress = () => run(follow, { waits: true });
  // The link that skips to the content changes the address too.
  addEventListener("hashchange", () => location.hash.startsWith("#__") || followAddress());
  followAddress();
})();
