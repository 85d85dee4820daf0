// Shows the kit that is chosen. The address holds the choice, as in print.html#paper=letter&kit=lean.
"use strict";

{
  const form = document.querySelector(".get-kit form");

  function show() {
    const chosen = new URLSearchParams(new FormData(form));
    for (const part of document.querySelectorAll(".get-kit :is([data-kit], [data-circuit]), .singles[data-paper]")) {
      part.hidden = Object.entries(part.dataset).some(([name, value]) => chosen.get(name) !== value);
    }
    return chosen;
  }

  function choose(settings) {
    for (const input of form.querySelectorAll("input")) {
      if (settings.get(input.name) === input.value) input.checked = true;
    }
    show();
  }

  // People have one printer, so the paper is kept for the other game's page and the next visit.
  function usualPaper(paper) {
    try {
      if (paper) localStorage.setItem("pitboard-paper", paper);
      return localStorage.getItem("pitboard-paper");
    } catch {
      return null;
    }
  }

  form.onchange = () => {
    const chosen = show();
    usualPaper(chosen.get("paper"));
    history.replaceState(history.state, "", `#${chosen}`);
  };
  // A browser puts back what was ticked only after the scripts have run.
  addEventListener("pageshow", show);
  addEventListener("hashchange", () => choose(new URLSearchParams(location.hash.slice(1))));
  choose(new URLSearchParams({ paper: usualPaper() }));
  choose(new URLSearchParams(location.hash.slice(1)));
}
