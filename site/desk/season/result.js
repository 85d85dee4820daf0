// Entering or correcting one race: the cars are tapped in their finishing order. Python does all the scoring.
"use strict";

Keeper.result = (() => {
  const { make, button } = Desk;
  const { chip, choice, field } = Keeper;
  const QUICK_TURNS = [1, 2, 3, 4];
  const DRAFT = "pitboard-season-draft";
  const ISO_DATE = /^(\d{4}-\d\d-\d\d)?$/;
  const without = (list, item) => list.filter((each) => each !== item);
  const toggled = (list, item) => (list.includes(item) ? without(list, item) : [...list, item]);

  /** A half-entered race outlasts a reload. It belongs to the race as it was when the entry began. */
  const drafts = {
    get(key) {
      try {
        const kept = JSON.parse(sessionStorage.getItem(DRAFT));
        return kept?.key === key ? kept.draft : null;
      } catch {
        return null;
      }
    },
    put(key, draft) {
      try {
        sessionStorage.setItem(DRAFT, JSON.stringify({ key, draft }));
      } catch {}
    },
  };

  /** `expected` are the teams of the race before, which are absent until one of their cars is placed. */
  function draftOf(race, expected) {
    const { order = [], led = {}, absent = [], "stand-ins": standIns = [], ...rest } = structuredClone(race);
    if (led[order[0]] === 1) delete led[order[0]]; // that is the winner's own, and goes with first place
    return { ...rest, order, led, standIns, absent: [...new Set([...absent, ...expected])] };
  }

  function raceOf(game, { order, led, absent, standIns, ...rest }) {
    const races = (team) => order.some((car) => game.cars[car].team === team);
    if (!order.length) return rest;
    return {
      ...rest,
      order,
      led: Object.fromEntries(Object.entries(led).filter(([car, turns]) => turns && order.includes(car))),
      absent: absent.filter((team) => !races(team)),
      "stand-ins": standIns.filter(races),
    };
  }

  const surname = (name) => name.split(/,? /).findLast((word) => !word.endsWith(".")) ?? name; // and not "Jr."
  const paint = ({ colour, ink }) => `--paint: ${colour}; --ink: ${ink}`;

  function nameOf(game, car) {
    const { team, number, driver } = game.cars[car];
    return [game.teams[team].name, game.hasTeams && number, driver].filter((part) => part || part === 0).join(" ");
  }

  function teamRow(game, team, draft, change) {
    const cars = Object.keys(game.cars).filter((car) => game.cars[car].team === team);
    const [list, word] = cars.some((car) => draft.order.includes(car))
      ? ["standIns", "Stand-in"]
      : ["absent", "Absent"];
    const { name } = game.teams[team];
    const counter = (car) => {
      const place = draft.order.indexOf(car) + 1;
      const { number, driver } = game.cars[car];
      return button(
        [
          make("b", {}, String(number)),
          driver && make("small", {}, surname(driver)),
          place > 0 && make("i", {}, String(place)),
        ],
        change(() => (draft.order = toggled(draft.order, car))),
        {
          class: "keeper-car",
          "aria-pressed": String(place > 0),
          "aria-label": nameOf(game, car) + (place ? `, place ${place}` : ""),
          "data-key": car,
        },
      );
    };
    return make(
      "div",
      { class: "keeper-team", style: paint(game.teams[team]) },
      make("span", {}, name),
      chip(
        word,
        draft[list].includes(team),
        change(() => (draft[list] = toggled(draft[list], team))),
        {
          "aria-label": `${name}: ${word}`,
          "data-key": `${team} away`,
        },
      ),
      make("div", {}, cars.map(counter)),
    );
  }

  function placeRow(game, draft, change, car, index) {
    const { order, led } = draft;
    const name = nameOf(game, car);
    const turns = led[car] || (index ? 0 : 1);
    const lead = (label, count, on, says) =>
      chip(
        label,
        on,
        change(() => (led[car] = count)),
        { "aria-label": `${name} ${says}`, "data-key": `${car} ${says}` },
      );
    const many = turns > QUICK_TURNS.length;
    const up = change(() => order.splice(index - 1, 2, car, order[index - 1]));
    return make(
      "li",
      { style: paint(game.teams[game.cars[car].team]) },
      make("b", {}, String(index + 1)),
      make("span", { class: "keeper-tag", title: name }, String(game.cars[car].number)),
      make("span", { class: "keeper-who" }, game.cars[car].driver || game.teams[game.cars[car].team].name),
      button("↑", up, { class: "chip", disabled: !index, "aria-label": `Move ${name} up`, "data-key": `${car} up` }),
      game.countsTurnsLed &&
        make(
          "span",
          { class: "keeper-led" },
          QUICK_TURNS.map((count) => lead(String(count), turns === count ? 0 : count, turns === count, `led ${count}`)),
          lead(
            many ? `${turns}+` : "5",
            Math.max(turns, QUICK_TURNS.length) + 1,
            many,
            many ? `led ${turns}; one more` : "led 5",
          ),
        ),
    );
  }

  /** `save` is given the race as in a file. `remove` is left out for a race that is not in the season yet. */
  return ({ game, race, expected, key, save, remove }) => {
    const draft = drafts.get(key) ?? draftOf(race, expected);
    const teams = [...new Set([...expected, ...(race.order ?? []).map((car) => game.cars[car].team)])];
    const seated = Object.keys(game.teams).sort((one, other) => teams.includes(other) - teams.includes(one));
    const circuits = Object.keys(game.circuits).sort(
      (one, other) => (one === game.practice) - (other === game.practice),
    );
    const typed = (name) => (text) => drafts.put(key, Object.assign(draft, { [name]: text }));
    const done = (action) => () =>
      Keeper.run(async () => {
        await action();
        drafts.put(null, null);
      });
    return Keeper.live((change) => {
      drafts.put(key, draft);
      const { order } = draft;
      const track = (id) => {
        const pick = change(() => (draft.circuit = draft.circuit === id ? undefined : id));
        return chip(game.circuits[id], draft.circuit === id, pick, { "data-key": id });
      };
      return [
        choice("Circuit", circuits.map(track)),
        make(
          "div",
          { class: "keeper-two" },
          field("Name, if you like", draft.name, typed("name"), { maxlength: 80 }),
          field("Date", draft.date, typed("date"), { type: ISO_DATE.test(race.date ?? "") ? "date" : "text" }),
        ),
        make("h2", {}, "Finishing order"),
        make(
          "p",
          { class: "keeper-hint" },
          "Tap every car, from the winner down to the first that retired. A second tap takes it out.",
          expected.length > 0 && " The last race’s teams are marked absent already, until you tap one of their cars.",
        ),
        make(
          "div",
          { class: `keeper-teams ${game.hasTeams ? "" : "single"}` },
          seated.map((team) => teamRow(game, team, draft, change)),
        ),
        order.length > 0 && [
          make("h2", {}, game.countsTurnsLed ? "Turns led" : "The result"),
          game.countsTurnsLed &&
            make(
              "p",
              { class: "keeper-hint" },
              "Tap how many Turn Leader markers each car holds, the winner’s own included.",
            ),
          make(
            "ol",
            { class: "keeper-order" },
            order.map((car, index) => placeRow(game, draft, change, car, index)),
          ),
        ],
        remove &&
          Keeper.doors(
            button("Remove this race", () => confirm("Remove this race from the season?") && done(remove)()),
          ),
        make(
          "div",
          { class: "keeper-bar" },
          make("span", { role: "status" }, order.length ? `${order.length} placed` : "No result yet"),
          button(
            "Undo",
            change(() => order.pop()),
            { disabled: !order.length, "data-key": "undo" },
          ),
          button(
            order.length ? "Save the race" : "Save with no result",
            done(() => save(raceOf(game, draft))),
            { class: "button primary" },
          ),
        ),
      ];
    });
  };
})();
