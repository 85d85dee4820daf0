// A race as part of a season on this phone: it starts from the season's totals, and its result goes back there.
"use strict";

Desk.seasonRace = (() => {
  const { make, toggle, group, hint, seasons } = Desk;
  const seasonsOf = (game) => seasons.all().filter(({ season, next }) => season.game === game.id && next);
  const recordOf = (game, id) => seasonsOf(game).find((record) => record.id === id);
  const isSeated = (setup, seat) => (setup.roles[seat] ?? "Out") !== "Out";

  /** The setup for a season's next race: on its circuit, with the teams of its last. */
  function joined(game, setup, id) {
    const next = recordOf(game, id)?.next;
    if (!next) return { ...setup, season: undefined };
    const role = (seat) => (next.teams.includes(seat) ? "Player" : "Out");
    const roles = Object.fromEntries(Object.keys(game.seats).map((seat) => [seat, role(seat)]));
    const circuit = Object.hasOwn(game.circuits, next.circuit) ? next.circuit : setup.circuit;
    // A club keeps a team size of its own. The usual one goes by how many teams turn up.
    const cars = next.cars === game.carsPerTeam?.[next.raced] ? undefined : next.cars;
    return { ...setup, season: id, circuit, standIns: [], ...(next.teams.length && { roles, cars }) };
  }

  /** What the season adds to the race's scenario. Its teams that do not race are absent. */
  function scenarioKeys(game, setup) {
    const record = recordOf(game, setup.season);
    if (!record) return {};
    const absent = record.next.teams.filter((seat) => !isSeated(setup, seat));
    const standIns = setup.standIns.filter((seat) => isSeated(setup, seat));
    return {
      title: `A race of ${record.season.title}`,
      season: { ...record.next.season, absent, "stand-ins": standIns },
    };
  }

  /** The form's part. `change` gives a tap's handler. */
  function fields(game, setup, change) {
    const [all, { season }] = [seasonsOf(game), scenarioKeys(game, setup)];
    if (!all.length) return null;
    const pick = (label, id) => toggle(label, id === setup.season, change(joined(game, setup, id)));
    const chosen = group(
      "Season",
      pick("None", undefined),
      all.map((record) => pick(record.season.title, record.id)),
    );
    if (!season) return chosen;
    const totals = Object.entries(season.totals ?? {}).map((total) => total.join(" "));
    const standIn = (seat) => {
      const on = setup.standIns.includes(seat);
      return toggle(
        seat,
        on,
        change({ standIns: on ? setup.standIns.filter((each) => each !== seat) : [...setup.standIns, seat] }),
      );
    };
    return [
      chosen,
      hint(
        totals.length ? `So far: ${totals.join(", ")}.` : "This is its first race.",
        season["last-winner"] &&
          ` ${Desk.capital(season["last-winner"])} had the last winner, and moves up on the grid.`,
        season.absent.length > 0 && ` Absent: ${season.absent.join(", ")}.`,
      ),
      Desk.fold("Driven by a stand-in", () =>
        Desk.row(
          Object.keys(game.seats)
            .filter((seat) => isSeated(setup, seat))
            .map(standIn),
        ),
      ),
    ];
  }

  /** The keeper shows the result before it is saved. It asks which season, unless the race was begun from one. */
  function addButton({ state: { game, circuit, position, go } }, { led }) {
    if (!game.hasSeasons) return null;
    const { absent, "stand-ins": standIns } = position.season ?? {};
    const race = { circuit: circuit.id, order: go.order, led, absent, "stand-ins": standIns };
    const own = seasonsOf(game).filter(
      ({ season }) => position.season && position.title === `A race of ${season.title}`,
    );
    const href = `season/index.html${seasons.link("add", { game: game.id, race })}${own.length === 1 ? `&id=${own[0].id}` : ""}`;
    return make("a", { class: `button ${position.season ? "primary" : ""}`, href }, "Add to a season");
  }

  return { joined, scenarioKeys, fields, addButton };
})();
