// The keeper's own small parts.
"use strict";

const Keeper = {};

(() => {
  const { make } = Desk;

  Keeper.head = (title, back, to) =>
    make(
      "header",
      { class: "page-head" },
      back && make("p", { class: "kicker" }, make("a", { href: to }, `← ${back}`)),
      make("h1", { tabindex: -1 }, title),
    );

  Keeper.doors = (...children) => make("p", { class: "doors" }, children);

  Keeper.door = (label, href, kind = "") => make("a", { class: `button ${kind}`, href }, label);

  Keeper.chip = (label, on, click, attributes = {}) => Desk.toggle(label, on, click, { class: "chip", ...attributes });

  Keeper.choice = (label, ...chips) =>
    make(
      "div",
      { class: "keeper-field", role: "group", "aria-label": label },
      make("span", {}, label),
      make("div", { class: "chips" }, chips),
    );

  Keeper.field = (label, value, changed, attributes = {}) =>
    make(
      "label",
      { class: "keeper-field" },
      make("span", {}, label),
      make("input", { value, autocomplete: "off", input: ({ target }) => changed(target.value), ...attributes }),
    );

  Keeper.raceName = (game, race, index) => race.name || game.circuits[race.circuit] || `Race ${index + 1}`;

  /** Draws `content()` in a holder, and again after each `change`, with the keyboard's place kept. */
  Keeper.live = (content) => {
    const holder = make("div");
    const draw = () => Desk.fill(holder, content(change));
    const change = (action) => () => {
      const key = document.activeElement?.dataset.key;
      Keeper.tell(); // what was wrong may be so no longer
      action();
      draw();
      if (key) holder.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
    };
    draw();
    return holder;
  };
})();
