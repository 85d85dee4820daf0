// Makes the desk's states: from an address, an example or an empty circuit, and from Python's answers.
"use strict";

Desk.boardOf = ({ note, cars }) => {
  const keys = ["name", "at", "lap", "status", "livery", "label", "details", "flipped", "spun", "tag", "wear"];
  return { note, cars: cars.map((row) => Object.fromEntries(keys.map((key, index) => [key, row[index]]))) };
};

Desk.opening = (() => {
  const has = (table, key) => typeof key === "string" && Object.hasOwn(table, key);
  const KEPT = ["draft", "deal", "tab", "route", "refused", "race", "screen", "told", "waiting"];
  const EMPTY = { note: "", cars: [] };

  /** A state with these changes, and its link. States are never changed, but for what is worked out later. */
  function amended(state, changes) {
    const { position, steps, draft, board } = (state = { ...state, ...changes });
    const desk = Object.fromEntries(KEPT.map((key) => [key, state[key]]).filter(([, value]) => value));
    // So that the cars can be shown before Python has started.
    if (steps.length || draft) desk.seen = Object.fromEntries(board.cars.map(({ name, at }) => [name, at]));
    state.auto = Boolean(state.screen && state.go?.coming);
    return { ...state, link: Desk.link.write({ ...position, steps: steps.map(({ step }) => step), desk }) };
  }

  /** The state after Python's view. A view with no position holds only the steps that are new. */
  function after(
    state,
    { page, position, start, board = EMPTY, steps = [], draft, deal, soFar, question, lost, news, go },
    changes,
  ) {
    const added = steps.map(([step, ruling]) => ({ step, ruling }));
    // Until something else happens, the last news stands.
    const reopened = !state.go && state.told;
    const fresh = news && !reopened && Desk.lessons.given({ ...state, news, go, question });
    return amended(state, {
      go,
      news: news?.length ? news : (state.news ?? []).slice(-1),
      newsIsOld: !news?.length,
      lesson: fresh?.lesson,
      ...(news?.length ? fresh : { told: fresh?.told ?? state.told }),
      opened: false,
      result: undefined,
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
      refused: added.at(-1)?.ruling?.legal === false,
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
  async function made(gameId, circuitId, method, given, kept) {
    const { tab, route, refused, race, screen, told, waiting, seen } = kept;
    const game = await gameNamed(gameId);
    if (!has(game.circuits, (circuitId ??= game.practice))) throw new Error("it names no circuit that is here");
    const circuit = await Desk.data(`${game.id}/${circuitId}`);
    setTimeout(() => Desk.preview(game, circuit, seen, race)); // once Python has been set to work
    await Desk.prepare(game, circuit);
    const view = await Desk.ask(game, method, given);
    const list = (value, isSound) => (race && Array.isArray(value) ? value.filter(isSound) : undefined);
    const racing = view.go && {
      race: String(race),
      screen: Boolean(screen),
      told: list(told, (key) => has(game.lessons, key)),
      waiting: list(waiting, Array.isArray),
    };
    const state = after({ game, circuit, ...racing }, view);
    const isRoute = view.question?.mover && Array.isArray(route) && route.every((space) => has(circuit.spaces, space));
    return amended(state, {
      opened: true,
      tab: racing ? "play" : has(Desk.tabs, tab) ? tab : state.steps.length ? "play" : "cars",
      route: isRoute ? route : null,
      refused: state.refused && (!state.draft || Boolean(refused)),
    });
  }

  function scenario({ desk: kept, ...plain }) {
    const { draft, deal } = (kept = Object(kept));
    if (deal && !(Array.isArray(deal) && deal.length === 2 && deal.every(Number.isSafeInteger)))
      throw new Error("its deal is not two numbers");
    const placed = ([name, car]) => [name, typeof car === "string" ? car : car?.at];
    const seen = kept.seen ?? Object.fromEntries(Object.entries(Object(plain.cars)).map(placed));
    const race = Boolean(kept.race);
    return made(plain.game, plain.circuit, "open", { ...unplayed(plain, race), draft, deal, race }, { ...kept, seen });
  }

  /** Without the steps that the open state has played already, so that undo after a reload replays nothing. */
  function unplayed({ steps = [], ...position }, race) {
    const open = Desk.history.at(0);
    const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
    let shared = 0;
    const alike = Boolean(open?.race) === race && same(open?.position, position);
    while (alike && shared < steps?.length && same(open.steps[shared]?.step, steps[shared])) shared++;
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

  const linked = async (link) => scenario(Desk.link.parse(link));

  /** A link that is the kept race's own brings that race's undo with it. */
  async function reopen(desk, link) {
    if (link === Desk.history.at(0)?.link) return desk.show(await linked(link), 0);
    const record = Desk.saved.all().find((each) => each.link === link);
    return record ? Desk.saved.resume(desk, record) : desk.show(await linked(link));
  }

  function saved(desk, race) {
    const link = history.state?.link ?? Desk.saved.find(race)?.link;
    if (link) return reopen(desk, link);
    const where =
      "This race is kept in the browser where it is played. To bring it here, use “Move to another phone” there";
    throw new Error(where, { cause: "elsewhere" });
  }

  /** Shows what the address asks for, if it asks for anything. */
  async function follow(desk, hash) {
    const asked = new URLSearchParams(hash.slice(1));
    if (asked.has("position")) await reopen(desk, hash);
    else if (asked.has("saved")) await saved(desk, asked.get("saved"));
    else if (asked.has("example")) desk.show(await example(...asked.get("example").split("/")));
    else if (asked.has("learn")) await Desk.race.learn(desk, await gameNamed(asked.get("learn")));
    else if (asked.has("game") || asked.has("race")) {
      const state = await empty(asked.get("game") ?? asked.get("race"));
      desk.placing = undefined; // an empty board starts with the first seat
      desk.show(state);
      if (asked.has("race"))
        Desk.race.form(desk, Desk.seasonRace.joined(state.game, Desk.race.usual(state.game), asked.get("season")));
    } else if (hash.length > 1 && !document.getElementById(hash.slice(1))) throw new Error("it holds no position");
  }

  return { amended, after, made, scenario, empty, example, linked, follow };
})();
