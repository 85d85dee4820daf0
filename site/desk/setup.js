// The form that places cars. It edits a copy of the scenario, and Python accepts or refuses the result.
"use strict";

Desk.setup = (() => {
  const { make } = Desk;

  const carOf = (scenario, name) => {
    const car = scenario.cars[name];
    return typeof car === "string" ? { at: car } : car;
  };

  /** The start position with one change, and none of the moves that were played from the old one. */
  function edit(desk, change) {
    const { cars, options } = structuredClone(desk.view.scenario);
    const position = { ...desk.circuit.opening, cars, options };
    change(position);
    desk.ask("open", position);
  }

  function setKey(desk, key, value) {
    edit(desk, (position) => {
      position.cars[desk.picked] = { ...carOf(position, desk.picked), [key]: value ?? undefined };
    });
  }

  function tap(desk, space) {
    const there = desk.view.start.cars.findLast((car) => car.at === space);
    if (there && !space.endsWith("p")) desk.pick(there.name);
    else setKey(desk, "at", space);
  }

  function add(desk, name) {
    const taken = new Set(desk.view.start.cars.map((car) => car.at));
    const spaces = Object.keys(desk.circuit.spaces).filter((space) => !space.endsWith("p"));
    const from = Math.max(0, spaces.indexOf(carOf(desk.view.scenario, desk.picked).at));
    const at = [...spaces.slice(from), ...spaces].find((space) => !taken.has(space));
    edit(desk, (position) => { position.cars[name] = { at }; });
    desk.pick(name);
  }

  function select(key, label, options, current, onChange) {
    const change = (event) => onChange(options[event.target.selectedIndex][0]);
    const items = options.map(([value, text]) => make("option", { selected: value === (current ?? null) }, text));
    return make("label", {}, label, make("select", { "data-key": key, change }, items));
  }

  function checkbox(key, label, checked, onChange) {
    const change = (event) => onChange(event.target.checked);
    return make("label", { class: "desk-check" }, make("input", { type: "checkbox", "data-key": key, checked, change }), label);
  }

  function tally(desk, { key, label, options }, held = []) {
    const rows = options.map(([id, name]) => {
      const count = held.filter((each) => each === id).length;
      const button = (sign, verb, to) => make("button", {
        type: "button",
        "data-key": `${verb}-${id}`,
        "aria-label": `${verb} ${name}`,
        "aria-disabled": String(to < 0),
        click: () => to >= 0 && setKey(desk, key, [...held.filter((each) => each !== id), ...Array(to).fill(id)]),
      }, sign);
      return make("div", { class: count ? "held" : null }, make("span", {}, name),
        button("−", "Remove", count - 1), make("b", {}, String(count)), button("+", "Add", count + 1));
    });
    return make("fieldset", { class: "desk-tally" }, make("legend", {}, label), rows);
  }

  function control(desk, car, spec) {
    const { kind, key, label, options } = spec;
    if (kind === "tally") return tally(desk, spec, car[key]);
    if (kind === "switch") return checkbox(key, label, car[key] === true, (on) => setKey(desk, key, on || null));
    return select(key, label, options, car[key], (value) => setKey(desk, key, value));
  }

  function ruleOptions(desk) {
    const on = desk.view.scenario.options ?? [];
    const boxes = Object.entries(desk.game.options).map(([id, name]) =>
      checkbox(id, name, on.includes(id), (checked) => edit(desk, (position) => {
        position.options = checked ? [...on, id] : on.filter((each) => each !== id);
      })));
    const toggle = (event) => { desk.optionsOpen = event.target.open; };
    return make("details", { class: "desk-options", open: Boolean(desk.optionsOpen), toggle },
      make("summary", {}, `Optional rules${on.length ? ` (${on.length} on)` : ""}`), boxes);
  }

  function form(desk) {
    const { scenario } = desk.view;
    const names = Object.keys(scenario.cars);
    const car = carOf(scenario, desk.picked);
    const spare = Object.values(desk.game.liveries).flatMap(({ cars }) => cars.find((name) => !names.includes(name)) ?? []);
    const spaces = Object.keys(desk.circuit.spaces).map((space) => [space, space]);
    const remove = () => edit(desk, (position) => { delete position.cars[desk.picked]; });
    return [
      make("p", { class: "desk-hint" }, "Pick a car, then tap the space where it stands.",
        scenario.steps && " A change here clears the moves made so far."),
      make("div", { class: "desk-buttons" }, names.map((name) => make("button", {
        type: "button", class: "button", "data-key": `car-${name}`,
        "aria-pressed": String(name === desk.picked), click: () => desk.pick(name),
      }, name))),
      make("div", { class: "desk-fields" },
        select("at", "Space", car.at ? spaces : [[null, "Off the track"], ...spaces], car.at, (at) => setKey(desk, "at", at)),
        desk.game.controls.map((spec) => control(desk, car, spec))),
      make("div", { class: "desk-fields" },
        select("add", "Add a car", [[null, "Choose…"], ...spare.map((name) => [name, name])], null, (name) => add(desk, name)),
        make("button", { type: "button", class: "button", "data-key": "remove", disabled: names.length < 2, click: remove },
          "Remove this car")),
      ruleOptions(desk),
      make("button", { type: "button", class: "button primary", "data-key": "to-play", click: () => desk.turnTo("play") },
        "Make a move"),
    ];
  }

  const picture = (desk) => ({ board: desk.view.start, picked: desk.picked });

  return { form, tap, picture };
})();
