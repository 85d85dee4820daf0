// Draws the form that a game describes. `set(label, option, amount)` is told what was tapped.
"use strict";

Desk.fields = (() => {
  const { make, button, toggle, group } = Desk;

  const kinds = {
    choice: ({ label, options }, set) =>
      group(
        label,
        options.map(([name, on]) => toggle(name, on, () => set(label, name, 0))),
      ),

    several: ({ label, options }, set) =>
      group(
        label,
        options.map(([name, on]) => toggle(name, on > 0, () => set(label, name, on ? -1 : 1))),
      ),

    switch: ({ label, options: [[, on]] }, set) =>
      button(label, () => set(label, on ? "Off" : "On", 0), {
        class: "desk-switch",
        role: "switch",
        "aria-checked": String(on),
      }),

    number: ({ label, value, most }, set) =>
      Desk.entry(label, "Set", { type: "number", min: 0, max: most, value }, (typed) => set(label, "", Number(typed))),

    tally: ({ label, options }, set) =>
      make(
        "div",
        { class: "desk-tally", role: "group", "aria-label": label },
        make("span", {}, label),
        options.map(([name, count, most]) => {
          const step = (sign, verb, amount, allowed) =>
            button(sign, () => allowed && set(label, name, amount), {
              class: null,
              "aria-label": `${verb} ${name}`,
              "aria-disabled": String(!allowed),
              "data-repeats": true,
            });
          return make(
            "div",
            { class: count > 0 && "held" },
            step("−", "Remove", -1, count > 0),
            make("span", {}, name, count > 0 && make("b", {}, ` ×${count}`)),
            step("+", "Add", 1, count < most),
          );
        }),
      ),
  };

  return (fields, set) => {
    const drawn = (heading) =>
      fields
        .filter((field) => field.group === heading && (field.options.length || field.kind === "number"))
        .map((field) => kinds[field.kind](field, set));
    const headings = new Set(fields.map((field) => field.group).filter(Boolean));
    return [drawn(""), [...headings].map((heading) => Desk.fold(heading, () => drawn(heading)))];
  };
})();
