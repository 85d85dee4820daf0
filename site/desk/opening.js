// Makes the desk's states: from an address, an example or an empty circuit, and from Python's answers.
"use strict";

Desk.boardOf = ({ note, cars }) => {
  const keys = ["name", "at", "lap", "status", "livery", "label", "details", "flipped", "spun", "tag"];
  return { note, cars: cars.map((row) => Object.fromEntries(keys.map((key, index) => [key, row[index]]))) };
};

Desk.opening = (() => {
  const has = (table, key) => typeof key === "string" && Object.hasOwn(table, key);
  const EMPTY = { note: "", cars: [] };

  /** A state with these changes, and its link. States are never changed, but for what is worked out later. */
  function amended(state, changes) {
    const { position, steps, draft, deal, tab, route, refused, race } = (state = { ...state, ...changes });
    const desk = Object.fromEntries(
      Object.entries({ draft, deal, tab, route, refused, race }).filter(([, value]) => value),
    );
    return { ...state, link: Desk.link.write({ ...position, steps: steps.map(({ step }) => step), desk }) };
  }

  /** The state after Python's view. A view with no position holds only the steps that are new. */
  function after(
    state,
    { page, position, start, board = EMPTY, steps = [], draft, deal, soFar, question, lost },
    changes,
  ) {
    const added = steps.map(([step, ruling]) => ({ step, ruling }));
    return amended(state, {
      page,
      draft,
      deal,
      soFar,
      question,
      lost,
      board: Desk.boardOf(board),
      ends: undefined,
      route: null,
      ownMove: added.length > 0 && state.question?.rival === false,
      refused: added.at(-1)?.ruling.legal === false,
      ...(position
        ? { position, start: Desk.boardOf(start ?? EMPTY), steps: added }
        : { steps: [...state.steps, ...added] }),
      ...changes,
    });
  }

  async function gameNamed(id) {
    if (!has(await Desk.data("games"), id)) throw new Error("it names no game that is here");
    return Desk.data(id);
  }

  /** Throws if it cannot be opened. */
  async function made(gameId, circuitId, method, given, { tab, route, refused, race }) {
    const game = await gameNamed(gameId);
    if (!has(game.circuits, (circuitId ??= game.practice))) throw new Error("it names no circuit that is here");
    const circuit = await Desk.data(`${game.id}/${circuitId}`);
    await Desk.prepare(game, circuit);
    const view = await Desk.ask(game, method, given);
    const state = after({ game, circuit, race: race && String(race) }, view);
    const isRoute = view.question?.mover && Array.isArray(route) && route.every((space) => has(circuit.spaces, space));
    return amended(state, {
      tab: has(Desk.tabs, tab) ? tab : state.steps.length ? "play" : "cars",
      route: isRoute ? route : null,
      refused: state.refused && (!state.draft || Boolean(refused)),
    });
  }

  function scenario({ desk: kept, ...plain }) {
    const { draft, deal } = (kept = Object(kept));
    if (deal && !(Array.isArray(deal) && deal.length === 2 && deal.every(Number.isSafeInteger)))
      throw new Error("its deal is not two numbers");
    return made(plain.game, plain.circuit, "open", { ...unplayed(plain), draft, deal }, kept);
  }

  /** Without the steps that the open state has played already, so that undo after a reload replays nothing. */
  function unplayed({ steps = [], ...position }) {
    const open = Desk.history.at(0);
    const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
    let shared = 0;
    while (same(open?.position, position) && shared < steps?.length && same(open.steps[shared]?.step, steps[shared]))
      shared++;
    return shared
      ? { scenario: { ...position, steps: steps.slice(shared) }, after: [open.page, shared] }
      : { scenario: { ...position, steps } };
  }

  async function empty(gameId, circuitId) {
    const { untitled, practice } = await gameNamed(gameId);
    return scenario({ title: untitled, game: gameId, circuit: circuitId ?? practice, cars: {} });
  }

  async function example(gameId, id) {
    const { examples } = await gameNamed(gameId);
    if (!has(examples, id)) throw new Error("it names no example that is here");
    return scenario(examples[id]);
  }

  const linked = async (link) => scenario(Desk.link.read(new URLSearchParams(link.slice(1)).get("position")));

  /** Shows what the address asks for, if it asks for anything. */
  async function follow(desk, hash) {
    const asked = new URLSearchParams(hash.slice(1));
    if (asked.has("position")) desk.show(await linked(hash), hash === Desk.history.at(0)?.link ? 0 : undefined);
    else if (asked.has("example")) desk.show(await example(...asked.get("example").split("/")));
    else if (asked.has("learn")) await Desk.race.learn(desk, await gameNamed(asked.get("learn")));
    else if (asked.has("game") || asked.has("race")) {
      const state = await empty(asked.get("game") ?? asked.get("race"));
      desk.placing = undefined; // an empty board starts with the first seat
      desk.show(state);
      if (asked.has("race")) Desk.race.form(desk);
    } else if (hash.length > 1 && !document.getElementById(hash.slice(1))) throw new Error("it holds no position");
  }

  return { amended, after, made, empty, example, linked, follow };
})();
