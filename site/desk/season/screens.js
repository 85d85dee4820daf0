// The keeper's screens. Each gives what is to be shown.
"use strict";

Keeper.screens = (() => {
  const { make, button, seasons } = Desk;
  const { head, doors, door, chip, choice, field, run, ask } = Keeper;
  const SAFE_COPY =
    "The file is the safe copy. A browser can forget what it keeps, and some do after a week without a visit, so save the file after every race.";
  const isRun = (race) => Boolean(race.order?.length);
  const racesOf = ({ races }) => races ?? [];
  const progress = (season) => `Races run: ${racesOf(season).filter(isRun).length} of ${racesOf(season).length}`;
  const tile = (href, title, ...about) => make("li", {}, make("a", { href }, make("b", {}, title), about));
  const tiles = (items) => items.length > 0 && make("ul", { class: "tiles" }, items);
  const safety = (text) => make("p", { class: "keeper-safety" }, text);

  function seasonTile(record, titles, href) {
    const { season, safe } = record;
    const unsaved = !safe && make("span", { class: "badge house" }, "Not saved to a file");
    return tile(href, String(season.title), `${titles[season.game] ?? season.game} · ${progress(season)} `, unsaved);
  }

  function filePicker(label, chosen = {}) {
    const change = ({ target }) => {
      const files = [...target.files];
      target.value = "";
      if (files.length) run(() => Keeper.open(files, chosen));
    };
    const input = make("input", { type: "file", multiple: true, hidden: true, change });
    return [button(label, () => input.click()), input];
  }

  async function home(game) {
    const titles = await Desk.data("season/games");
    return [
      head("Season keeper"),
      make(
        "p",
        { class: "lead" },
        "Keep a club’s season on this phone. Tap in each result, and the referee’s own rules do the scoring.",
      ),
      tiles(seasons.all().map((record) => seasonTile(record, titles, `#id=${record.id}`))),
      doors(door("Start a season", `#start=${game ?? ""}`, "primary"), filePicker("Open a file")),
      safety(SAFE_COPY),
      make(
        "p",
        { class: "keeper-hint" },
        "Nothing leaves this phone. The scoring runs on ",
        [make("a", { href: "../brython-licence.txt" }, "Brython"), ", and files are read by "],
        [make("a", { href: "pyyaml-licence.txt" }, "PyYAML"), "."],
      ),
    ];
  }

  const missing = (name, chosen) => [
    head("One more file", "Seasons", "#game="),
    make("p", {}, "This season names ", make("b", {}, name), ". Choose that too, and any others that it names."),
    doors(filePicker("Choose the files", chosen)),
  ];

  /** Starts a season, or with a record changes its title and rules. */
  async function settings(gameId, record) {
    const titles = await Desk.data("season/games");
    const games = Object.fromEntries(
      await Promise.all(Object.keys(titles).map(async (id) => [id, await Keeper.game(id)])),
    );
    const { title = "", "drop-worst": drops, "per-turn-led": perTurn } = record?.season ?? {};
    const draft = {
      title,
      game: Object.hasOwn(games, gameId) ? gameId : Object.keys(games)[0],
      "drop-worst": drops,
      "per-turn-led": perTurn,
    };
    const save = () =>
      run(async () => {
        if (!games[draft.game].countsTurnsLed) draft["per-turn-led"] = undefined;
        await Keeper.change(record?.id, (season) => ({
          ...season,
          ...draft,
          title: draft.title.trim() || "Our season",
        }));
      });
    const forget = () => {
      const warning = seasons.get(record.id)?.safe ? "Its file is not touched." : "It has changes that are in no file.";
      if (!confirm(`Remove “${title}” from this phone? ${warning}`)) return;
      seasons.remove(record.id);
      location.hash = "#game=";
    };
    return [
      record ? head("Title and rules", title, `#id=${record.id}`) : head("A new season", "Seasons", "#game="),
      Keeper.live((change) => {
        const option = (key, value, label, on = draft[key] === value) =>
          chip(
            label,
            on,
            change(() => (draft[key] = value)),
            { "data-key": `${key} ${value}` },
          );
        const counts = (key, most) => {
          const now = draft[key] ?? games[draft.game].usual[key];
          const offered = [...new Set([...Array(most + 1).keys(), now])];
          return offered.map((count) => option(key, count, count ? String(count) : "None", count === now));
        };
        return [
          field("Title", draft.title, (text) => (draft.title = text), { maxlength: 80, placeholder: "Our season" }),
          !record &&
            choice(
              "Game",
              Object.entries(titles).map(([id, name]) => option("game", id, name)),
            ),
          choice("Worst results to drop (a house rule)", counts("drop-worst", 4)),
          games[draft.game].countsTurnsLed &&
            choice("Points for every turn led (a house rule)", counts("per-turn-led", 2)),
          doors(
            button(record ? "Save" : "Start the season", save, { class: "button primary" }),
            record && button("Remove from this phone", forget),
          ),
        ];
      }),
    ];
  }

  /** Python's page, in which every name is escaped, with these tools under its title. */
  function tables({ html, season }, ...tools) {
    const page = make("div");
    page.innerHTML = html;
    Desk.fill(page.querySelector(".keeper-tools"), tools);
    // A result is drawn when it is first opened, since a long season's would be most of the wait.
    const fill = async (result) => {
      if (result.querySelector("table")) return;
      const title = result.querySelector("summary");
      const { html } = await ask(season, "result", { number: Number(title.querySelector("b").textContent) });
      title.insertAdjacentHTML("afterend", html);
    };
    for (const result of page.querySelectorAll(".season-result:not([open])"))
      result.addEventListener("toggle", () => run(() => fill(result), { waits: true }));
    page.addEventListener("click", (event) => {
      const place = event.target.closest("a[href^='#race-']");
      if (!place) return;
      event.preventDefault(); // the address says which season this is
      const result = page.querySelector(place.hash).closest("details");
      result.open = true;
      result.scrollIntoView();
    });
    return page;
  }

  const backHome = () => make("p", { class: "kicker" }, make("a", { href: "#game=" }, "← Seasons"));

  async function season(record) {
    const { id } = record;
    const saveFile = button("Save the file", () => run(() => Keeper.saveFile(id)));
    let view;
    try {
      view = await ask(record.season, "view");
    } catch ({ message }) {
      const why = `This site cannot score the season: ${message}. It may be for another edition of the game.`;
      return [
        head(String(record.season.title), "Seasons", "#game="),
        make("p", { class: "failure" }, why),
        doors(saveFile),
      ];
    }
    seasons.put({ ...(seasons.get(id) ?? record), next: view.next });
    const races = racesOf(view.season);
    const coming = races.findIndex((race) => !isRun(race));
    const warning = seasons.isStored(id)
      ? "Not saved to a file yet."
      : "This browser keeps nothing, so save the file now.";
    const page = tables(
      view,
      make(
        "p",
        { class: "doors keeper-doors" },
        door("Enter a result", `#id=${id}&race=${(coming < 0 ? races.length : coming) + 1}`, "primary"),
        door("Race at the desk", `../index.html#race=${view.season.game}&season=${id}`),
        saveFile,
        button("Share a link", () => Keeper.share(view.season)),
        door("Correct or plan", `#id=${id}&show=races`),
        door("Title and rules", `#id=${id}&show=settings`),
      ),
      record.safe && seasons.isStored(id)
        ? make(
            "p",
            { class: "keeper-hint" },
            "Nothing has changed since the file was saved or opened. The file is the safe copy.",
          )
        : safety([make("b", {}, warning), " The file is the safe copy: a browser can forget what it keeps."]),
    );
    for (const result of page.querySelectorAll(".season-result")) {
      const number = result.querySelector("summary b").textContent;
      result.append(doors(door("Correct this race", `#id=${id}&race=${number}`)));
    }
    return [backHome(), page];
  }

  /** A link changes nothing on the phone until it is kept. */
  async function shared(plain) {
    const view = await ask(plain, "view");
    const keep = () => run(() => Keeper.change(null, () => view.season));
    const tools = doors(button("Keep it on this phone", keep, { class: "button primary" }));
    return [
      backHome(),
      tables(
        view,
        tools,
        make("p", { class: "keeper-hint" }, "A link shows the season as it stood when it was shared."),
      ),
    ];
  }

  async function races({ id, season }) {
    const [game, all] = [await Keeper.game(season.game), racesOf(season)];
    const item = (race, index) => {
      const about = [race.date, isRun(race) ? `${race.order.length} cars` : "Still to come"]
        .filter(Boolean)
        .join(" · ");
      return tile(`#id=${id}&race=${index + 1}`, `${index + 1}. ${Keeper.raceName(game, race, index)}`, about);
    };
    return [
      head("Correct or plan", season.title, `#id=${id}`),
      tiles(all.map(item)),
      doors(door("Add a race", `#id=${id}&race=${all.length + 1}`, "primary")),
    ];
  }

  /** `given` is a result from the desk. */
  async function race({ id, season }, number, given) {
    const [game, all] = [await Keeper.game(season.game), racesOf(season)];
    const index = Math.max(0, Math.min(number - 1 || 0, all.length));
    const [old, before] = [all[index], all.slice(0, index).findLast(isRun)];
    const teams = before ? [...before.order.map((car) => game.cars[car].team), ...(before.absent ?? [])] : [];
    const edit = (...put) =>
      Keeper.change(id, (now) => {
        const list = [...racesOf(now)];
        if (old && JSON.stringify(list[index]) !== JSON.stringify(old))
          throw new Error("This race was changed in another tab. Go back, and open it again");
        list.splice(old ? index : list.length, old ? 1 : 0, ...put);
        return { ...now, races: list };
      });
    return [
      head(`Race ${index + 1}`, season.title, `#id=${id}`),
      Keeper.result({
        game,
        race: { ...old, ...given },
        expected: old && isRun(old) ? [] : [...new Set(teams)],
        key: JSON.stringify([id, index, old, given]),
        save: (made) => edit(made),
        remove: old && (() => edit()),
      }),
    ];
  }

  /** A race that the desk has finished. It is checked first, as a season of its own. */
  async function adding(link, id) {
    const { game, race: typed } = Desk.link.read(link);
    const [given] = (await ask({ title: "A race", game, races: [typed] }, "view")).season.races;
    const titles = await Desk.data("season/games");
    const record = id && seasons.get(id);
    if (record?.season.game === game) {
      const all = racesOf(record.season);
      const same = all.findIndex(
        (each) => each.circuit === given.circuit && String(each.order) === String(given.order),
      );
      if (same >= 0) Keeper.tell(`Race ${same + 1} has this very result already. Save it only if it happened twice.`);
      const coming = all.findIndex((each) => !isRun(each) && [given.circuit, undefined].includes(each.circuit));
      return race(record, (coming < 0 ? all.length : coming) + 1, given);
    }
    const start = () => run(() => Keeper.change(null, () => ({ title: "Our season", game, races: [given] })));
    const own = seasons.all().filter((each) => each.season.game === game);
    return [
      head("Add this race to a season", "Seasons", "#game="),
      tiles(own.map((each) => seasonTile(each, titles, `#add=${link}&id=${each.id}`))),
      doors(button("Start a season with it", start, { class: `button ${own.length ? "" : "primary"}` })),
    ];
  }

  return { home, missing, settings, season, shared, races, race, adding };
})();
