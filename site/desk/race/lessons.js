// The learning race's explanations. Each is given once, when its subject first comes up.
"use strict";

Desk.lessons = (() => {
  const { make, button } = Desk;

  /** The changes that give a new state's news and question their lessons. */
  function given({ race, game, news, go, question, told = [] }) {
    if (!race?.startsWith("learn-")) return {};
    told = [...told];
    const first = (keys) => {
      const key = Object.keys(game.lessons).find((each) => keys.includes(each) && !told.includes(each));
      if (key) told.push(key);
      return game.lessons[key];
    };
    news = news.map((item) => ({ ...item, lesson: first(item.rules) }));
    return { news, lesson: question && !question.rival && first([`asks ${go.asks}`]), told };
  }

  function welcome({ state }) {
    const { game, board, go } = state;
    const mine = board.cars.filter((car) => !go.rivals.includes(car.livery));
    const length = Desk.counted(state.position.laps ?? game.lengths[state.circuit.id][1], "lap");
    Desk.menu.dialog(
      `Learn ${game.title}`,
      make(
        "div",
        { class: "race-welcome" },
        make(
          "div",
          {},
          mine.map((car) => Desk.carPicture(game, car)),
        ),
        make("h3", {}, `You are ${mine[0].livery}`),
        make(
          "p",
          {},
          `You race ${Desk.counted(go.rivals.length, "rival")} over ${length} of ${game.circuits[state.circuit.id]}.`,
        ),
        make("p", {}, game.lessons.aim),
        Desk.hint("Each rule is explained as it comes up, and Undo takes back any choice."),
      ),
      button("Start the race", Desk.menu.close, { class: "button primary desk-wide", autofocus: true }),
    );
  }

  const note = (text) => text && make("p", { class: "race-lesson" }, text);

  return { given, welcome, note };
})();
