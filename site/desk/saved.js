// The races that the browser keeps. An older tab or link never writes over a race's later progress.
"use strict";

Desk.saved = (() => {
  const RACES = 12;
  const text = JSON.stringify;

  /** The latest first. */
  const all = () => Desk.stored("races") ?? [];
  const find = (race) => all().find((each) => each.race === race);
  const raceOf = (state) => (state.race ??= Desk.link.parse(state.link).desk?.race ?? "");

  /** Whether the state has all of the kept race's moves, as when the race comes back from another phone. */
  function includes(state, record) {
    const { steps = [], desk } = Desk.link.parse(record.link);
    if (!steps.every((step, index) => text(step) === text(state.steps[index]?.step))) return false;
    return state.steps.length > steps.length || text(state.draft ?? "").length >= text(desk?.draft ?? "").length;
  }

  /** The kept race, if it has progress that this state lacks. `from` is the state that it was played or undone from. */
  function laterThan(state, from) {
    const record = state.race && find(state.race);
    const stands = !record || [state.link, from?.link].includes(record.link) || includes(state, record);
    return stands ? null : record;
  }

  /** Gives whether the browser took it. */
  function keep(state) {
    const { race, link, game, circuit, question } = state;
    const name = `${game.circuits[circuit.id]}, ${question ? Desk.race.progress(state).toLowerCase() : "finished"}`;
    const races = [{ race, link, name, over: !question }, ...all().filter((each) => each.race !== race)];
    if (races.length > RACES) {
      const finished = races.findLastIndex(({ over }, index) => over && index > 0);
      Desk.stored(`undo-${races.splice(finished, 1)[0].race}`, null);
    }
    const kept = Desk.stored("races", races);
    // Only a race that can go on needs its undo, and the room is better left to those.
    Desk.stored(`undo-${race}`, question ? Desk.history.trail((each) => raceOf(each) === race) : null);
    return kept;
  }

  async function resume(desk, record) {
    const state = await Desk.opening.linked(record.link);
    const trail = Desk.stored(`undo-${record.race}`);
    const there = Desk.history.at(0)?.link === record.link;
    if (trail && !there) Desk.history.adopt(trail);
    desk.show(state, trail || there ? 0 : undefined);
  }

  const newId = (kind) => `${kind}-${Date.now().toString(36)}`;

  return { all, find, laterThan, keep, resume, newId };
})();
