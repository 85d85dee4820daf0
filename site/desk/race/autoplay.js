// With no paper board, what happens between two of the players' choices is shown a move at a time, without a tap.
// `desk.watching` is the index of the item of news that is being shown, or null.
"use strict";

Desk.autoplay = (() => {
  const PACES = { Slow: 1.8, Normal: 1, Fast: 0.45, "At once": 0 };
  const [MOVE, CARD, WORD] = [850, 2600, 230]; // ms to see a move, to read a card, and for each word of a lesson
  let timer = null;
  let chosen = Desk.stored("pace");

  const pace = () => PACES[chosen] ?? 1;
  const isDrawn = (item) => item.card && item.card[0] !== "card"; // an Event, or the weather

  /** Where watching a new state begins. A player's own move needs none, unless more follows it. */
  function first({ screen, news, newsIsOld, auto, go, board, question }) {
    if (!screen || newsIsOld) return null;
    const byRival = ({ car }) => go.rivals.includes(board.cars.find(({ name }) => name === car)?.livery);
    return auto || !question || news.some((item) => byRival(item) || isDrawn(item) || item.lesson) ? 0 : null;
  }

  /** Stepping back, or opening an older copy, stops the rivals. */
  const isPaused = (desk) => Boolean(desk.paused || desk.later || desk.correcting || Desk.history.at(1));

  function advance(desk) {
    const { news, auto } = desk.state;
    if (desk.watching !== null && desk.watching + 1 < news.length) desk.watching++;
    else if (auto) return desk.play("choose", { index: 0 });
    else desk.watching = null;
  }

  function stop() {
    clearTimeout(timer);
    timer = null;
  }

  /** Called when the page has been drawn and nothing else is waiting. */
  function schedule(desk) {
    stop();
    const { state, watching, notice } = desk;
    if (!state?.race || desk.failed || Desk.part("dialog").open || isPaused(desk)) return;
    if (watching === null && !state.auto) return;
    const item = state.news[watching];
    const wait = item ? (isDrawn(item) ? CARD : MOVE) + WORD * (item.lesson?.split(" ").length ?? 0) : MOVE / 2;
    const go = async () => {
      await advance(desk);
      desk.notice ||= notice;
      if (pace() && desk.watching === null) Desk.justChanged();
    };
    timer = setTimeout(() => desk.runFor(state, go), wait * pace());
  }

  const paces = (redraw) =>
    Desk.group(
      "How fast rivals move",
      Object.keys(PACES).map((name) =>
        Desk.toggle(name, PACES[name] === pace(), () => {
          Desk.stored("pace", (chosen = name));
          redraw();
        }),
      ),
    );

  return { first, isDrawn, isPaused, advance, schedule, stop, pace, paces, isRunning: () => timer !== null };
})();
