// Makes the desk's elements. Children that are strings become text, never mark-up.
"use strict";

const Desk = {};

(() => {
  const DRAWN = ["svg", "g", "defs", "use", "rect", "polyline", "polygon", "circle", "text"];
  const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
  const unfolded = new Set();

  Desk.part = (name) => document.getElementById(`desk-${name}`);

  Desk.fill = (node, ...children) => node.replaceChildren(...children.flat(Infinity).filter(Boolean));

  Desk.make = (tag, attributes = {}, ...children) => {
    const node = DRAWN.includes(tag)
      ? document.createElementNS("http://www.w3.org/2000/svg", tag)
      : document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (typeof value === "function") node.addEventListener(name, value);
      else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
    }
    Desk.fill(node, children);
    return node;
  };

  const { make } = Desk;

  /** A picture that the build drew, never one from a link, in a box. */
  Desk.art = (svg, box) => {
    const holder = make("g");
    holder.innerHTML = svg;
    Object.entries(box).forEach((size) => holder.firstChild.setAttribute(...size));
    return holder;
  };

  /** One of the site's pictures, by its kind and id. */
  Desk.picture = (game, [kind, id], alt = "") =>
    game.pictures[kind]?.[id] && make("img", { src: `..${game.pictures[kind][id]}`, alt });

  Desk.carPicture = (game, { livery, label }) =>
    make(
      "svg",
      { viewBox: "-12 -6 24 12", class: "race-body", "aria-hidden": "true" },
      make("use", { href: `#desk-body-${Object.keys(game.seats).indexOf(livery)}` }),
      make("text", { x: -2.7, y: 2.9 }, label),
    );

  Desk.capital = (text) => (/^\S+-\d/.test(text) ? text : text[0].toUpperCase() + text.slice(1));
  Desk.counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
  Desk.ordinal = (n) => n + ({ one: "st", two: "nd", few: "rd" }[ORDINALS.select(n)] ?? "th");

  /** Marks a part that scrolls while there is more of it below. */
  Desk.cueScrolling = (node) => {
    const cue = () => node.classList.toggle("desk-more", node.scrollHeight - node.clientHeight - node.scrollTop > 12);
    node.addEventListener("scroll", cue);
    node.addEventListener("toggle", cue, true);
    const sizes = new ResizeObserver(() => (node.isConnected ? cue() : sizes.disconnect()));
    sizes.observe(node);
  };

  Desk.button = (label, click, attributes = {}) =>
    make("button", { type: "button", class: "button", click, ...attributes }, label);

  Desk.toggle = (label, on, click, attributes = {}) =>
    Desk.button(label, click, { "aria-pressed": String(on), ...attributes });

  Desk.row = (...children) => make("div", { class: "desk-row" }, children);

  /** Buttons under a label. No choice at the desk is a <select>, whose arrow keys would make it. */
  Desk.group = (label, ...children) =>
    make(
      "div",
      { class: "desk-group", role: "group", "aria-label": label },
      make("span", {}, label),
      Desk.row(children),
    );

  Desk.hint = (...text) => make("p", { class: "desk-hint" }, text);

  Desk.prompt = (...text) => make("p", { class: "desk-prompt", tabindex: -1 }, text);

  Desk.drivers = new Map(); // by car: the number and name that a variant gives it, as "#24 The Captain"
  Desk.numberOf = (car) => Desk.drivers.get(car)?.match(/^#(\d+)/)?.[1];

  /** The number on a car's roof follows its name, where the two differ. */
  function carName(part) {
    const [, name, rest] = part.match(/^(.*\d)(.*)$/);
    const number = Desk.numberOf(name);
    return make("span", { class: "desk-name", title: Desk.drivers.get(name) }, name, number && ` (#${number})`, rest);
  }

  /** Text in which a car's name is not broken at its hyphen. */
  Desk.unbroken = (text) => text.split(/(\S+-\d\S*)/).map((part, index) => (index % 2 ? carName(part) : part));

  Desk.swatch = (game, seat) =>
    make("i", { class: "desk-swatch", style: `background: ${game.seats[seat]?.colour ?? "gray"}` });

  /** A section that stays as it was left. `content` may be slow, and is only called once it is open. */
  Desk.fold = (title, content, key = title) => {
    const body = make("div");
    let shown = false;
    const show = async () => {
      if (shown) return;
      shown = true;
      const made = content();
      Desk.fill(body, made instanceof Promise ? await made : made);
    };
    const toggle = async ({ target }) => {
      if (!target.isConnected) return;
      const opened = target.open && !unfolded.has(key);
      unfolded[target.open ? "add" : "delete"](key);
      if (target.open) await show();
      if (opened) target.scrollIntoView({ block: "nearest" });
    };
    if (unfolded.has(key)) show();
    return make("details", { class: "desk-fold", open: unfolded.has(key), toggle }, make("summary", {}, title), body);
  };

  /** A text field with its button. */
  Desk.entry = (label, verb, attributes, onEnter) => {
    const field = make("input", { autocomplete: "off", autocapitalize: "none", required: true, ...attributes });
    const submit = (event) => {
      event.preventDefault();
      onEnter(field.value.trim().toLowerCase());
    };
    return make(
      "form",
      { class: "desk-entry", submit },
      make("label", {}, label, field),
      make("button", { class: "button" }, verb),
    );
  };

  /** Parts are made anew at each change, and a keyboard must not lose its place. */
  Desk.keepingFocus = (holder, redraw) => {
    const name = (node) =>
      `${node.closest("[role=group], label")?.firstChild?.textContent}/${node.getAttribute("aria-label") ?? node.textContent}`;
    const focused = holder.contains(document.activeElement) && document.activeElement;
    const wanted = focused && name(focused);
    redraw();
    if (!focused || focused.isConnected) return;
    const same = [...holder.querySelectorAll("button, input, summary")].find((node) => name(node) === wanted);
    (same ?? holder.querySelector(".desk-prompt"))?.focus({ preventScroll: true });
  };
})();
