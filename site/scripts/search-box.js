// The search box. The index and the ranking load when it is first used.
"use strict";

{
  const { element, load, root, say } = Pitboard;
  const MOST_RESULTS = 12;
  const TEASER_WORDS = 32;

  const form = document.querySelector("form.search");
  const input = form.elements.query;
  const panel = form.querySelector(".results");
  const status = form.querySelector("[role=status]");
  const list = form.querySelector("ol");
  let loading = null;
  let only = "";
  let opening = null; // what an address has asked for, and the label that then heads the results
  let isSpare = false; // the page stands on the entry of a search that has been closed

  async function start() {
    const scripts = [
      "search/search_index.js",
      "scripts/search-words.js",
      "scripts/search-terms.js",
      "scripts/search.js",
    ];
    if (!(window.__index && Pitboard.Search)) await Promise.all(scripts.map((path) => load(new URL(path, root))));
    const search = new Pitboard.Search(window.__index);
    offerGames(search.games);
    return search;
  }

  function offerGames(games) {
    const count = Object.keys(games).length;
    if (count < 2) return;
    const buttons = Object.entries({ "": say(count > 2 ? "search-all" : "search-both"), ...games }).map(([game, title]) => {
      const onclick = () => {
        only = game;
        update();
      };
      return element("button", { type: "button", className: "chip", value: game, onclick }, title);
    });
    form.querySelector(".results-games").replaceChildren(...buttons);
  }

  function marked(text, isMatch) {
    return text.split(/([\p{L}\d]+)/u).map((part) => (isMatch(part) ? element("mark", {}, part) : part));
  }

  // The text from the start of the first sentence that matches, cut to a few lines.
  function teaser(text, isMatch) {
    const sentences = text.split(/(?<=[.?!])\s+/);
    const short = text.split(" ").length <= TEASER_WORDS;
    const first = short
      ? 0
      : Math.max(
          0,
          sentences.findIndex((sentence) => sentence.split(" ").some(isMatch)),
        );
    const rest = sentences.slice(first).join(" ").split(" ");
    const cut = `${first ? "… " : ""}${rest.slice(0, TEASER_WORDS).join(" ")}${rest.length > TEASER_WORDS ? " …" : ""}`;
    return element("p", {}, ...marked(cut, isMatch));
  }

  function render({ entry, question }, games, isMatch) {
    const link = (to, className, ...children) =>
      element("a", { href: new URL(to.location, root), className }, ...children);
    const number = entry.number ? `${entry.number} ` : "";
    const title = element("strong", {}, number, ...marked(entry.title, isMatch));
    const badge = element("span", { className: `badge ${entry.authority ?? ""}` }, entry.label);
    const source = element("small", {}, badge, ` ${games[entry.game] ?? ""}`);
    const item = element(
      "li",
      {},
      link(entry, "md-search-result__link", title, source, teaser(entry.text, isMatch)),
    );
    if (question) {
      const asked = element("strong", {}, ...marked(question.title, isMatch));
      item.append(
        link(
          question,
          "answer",
          asked,
          teaser(question.text, () => false),
        ),
      );
    }
    return item;
  }

  // An open search has an entry in the history, so that Back closes it and stays on the page.
  function open() {
    panel.hidden = false;
    if (history.state?.search || opening?.query === input.value) return;
    if (!isSpare) history.replaceState({ ...history.state, beforeSearch: true }, "");
    const state = { ...history.state, beforeSearch: false, search: { query: input.value, only, top: 0 } };
    history[isSpare ? "replaceState" : "pushState"](state, "");
    isSpare = false;
  }

  // Going back could cancel a link that is being tapped. Then the entry stays, and Back passes over it.
  function close(target) {
    panel.hidden = true;
    if (!history.state?.search) return;
    const isOwnEntry = history.state.beforeSearch === false;
    history.replaceState({ ...history.state, search: null }, "");
    isSpare = isOwnEntry && Boolean(target?.closest?.("a"));
    if (isOwnEntry && !isSpare) history.back();
  }

  async function update() {
    if (input.value.trim()) open();
    else panel.hidden = true;
    if (!loading) status.textContent = say("search-loading");
    const search = await (loading ??= start()).catch(() => null);
    if (!search) {
      loading = null;
      status.textContent = say("search-failed");
      return;
    }
    for (const button of form.querySelectorAll(".results-games button")) button.ariaPressed = button.value === only;
    const asked = opening?.query === input.value ? opening : null;
    const { results, isMatch } = search.find(input.value, { only, favoured: asked?.game ?? form.dataset.game });
    const shown = results.slice(0, MOST_RESULTS);
    list.replaceChildren(...shown.map((result) => render(result, search.games, isMatch)));
    list.dataset.query = input.value;
    status.textContent = say(shown.length ? (asked?.heading ?? "search-found") : "search-nothing");
    if (asked?.heading && !shown.length) panel.hidden = true; // the page under it says more
    panel.scrollTop = 0;
  }

  function moveFocus(step) {
    const stops = [input, ...list.querySelectorAll("a")];
    stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
  }

  // Back returns to the results that a link was followed from.
  async function restore(event) {
    const { search, beforeSearch } = history.state ?? {};
    if (isSpare && beforeSearch) history.back();
    isSpare = !search && beforeSearch === false;
    if (!search) {
      if (event.type === "popstate" && !panel.hidden) input.blur();
      if (event.type === "popstate") panel.hidden = true;
      return;
    }
    [input.value, only] = [search.query, search.only];
    await update();
    panel.scrollTop = search.top;
  }

  addEventListener("pageshow", restore);
  addEventListener("popstate", restore);
  input.oninput = input.onfocus = update;
  form.onsubmit = async (event) => {
    event.preventDefault();
    await update();
    list.querySelector("a")?.click();
  };
  form.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      moveFocus(step);
    } else if (event.key === "Escape") {
      event.preventDefault(); // or the browser would empty the box
      input.focus();
      close();
    }
  };
  list.onclick = (event) => {
    const link = event.target.closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    history.replaceState({ ...history.state, search: { query: input.value, only, top: panel.scrollTop } }, "");
    // A link to where the page already is would take this entry's place in the history.
    if (link.href === location.href) history.pushState(null, "");
    panel.hidden = true;
    input.blur();
  };
  for (const kind of ["pointerdown", "focusin"]) {
    addEventListener(kind, (event) => form.contains(event.target) || close(event.target));
  }
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.closest("input, textarea, select")) return;
    event.preventDefault();
    input.select();
  });
  document.querySelector(".search-button")?.addEventListener("click", () => {
    input.focus();
    input.select();
  });
  Pitboard.searchFor = (query, game, heading) => {
    opening = { query, game, heading };
    input.value = query;
    update();
  };
  const given = new URLSearchParams(location.search).get("q");
  if (given) {
    Pitboard.searchFor(given);
    input.focus();
  }
}
