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

  async function start() {
    const scripts = [
      "search/search_index.js",
      "scripts/search-words.js",
      "scripts/search-terms.js",
      "scripts/search.js",
    ];
    await Promise.all(scripts.map((path) => load(new URL(path, root))));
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

  async function update() {
    panel.hidden = !input.value.trim();
    if (!loading) status.textContent = say("search-loading");
    const search = await (loading ??= start()).catch(() => null);
    if (!search) {
      loading = null;
      status.textContent = say("search-failed");
      return;
    }
    for (const button of form.querySelectorAll(".results-games button")) button.ariaPressed = button.value === only;
    const { results, isMatch } = search.find(input.value, { only, favoured: form.dataset.game });
    const shown = results.slice(0, MOST_RESULTS);
    list.replaceChildren(...shown.map((result) => render(result, search.games, isMatch)));
    list.dataset.query = input.value;
    status.textContent = say(shown.length ? "search-found" : "search-nothing");
    panel.scrollTop = 0;
  }

  function moveFocus(step) {
    const stops = [input, ...list.querySelectorAll("a")];
    stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
  }

  // Back returns to the results that a link was followed from.
  async function restore() {
    const { search, ...rest } = history.state ?? {};
    if (!search) return;
    history.replaceState(rest, "");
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
      input.focus();
      panel.hidden = true;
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
    addEventListener(kind, (event) => form.contains(event.target) || (panel.hidden = true));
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
  input.value = new URLSearchParams(location.search).get("q") ?? input.value;
  if (location.search && input.value) input.focus();
}
