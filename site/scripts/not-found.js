// 404.html: searches for the words of the missing address.
"use strict";

addEventListener("DOMContentLoaded", () => {
  const given = new URLSearchParams(location.search).get("missing"); // by the service worker
  const path = (given ?? location.pathname.slice(Pitboard.root.pathname.length)) + location.hash;
  const names = (new URLSearchParams(`=${path}`).get("") ?? "").split(/[/#]/);
  const games = [...document.querySelectorAll(".tiles [data-game]")].map((link) => link.dataset.game);
  const bare = names.map((name) => name.replace(/\.[a-z]\w*$/i, "")).filter((name) => !/^(index|404|)$/.test(name));
  const game = games.find((id) => bare.includes(id));
  const query = (bare.at(-1) ?? "").replace(/[-_\s]+/g, " ").trim();
  document.querySelector(".md-skip").href = `${location.href.split("#")[0]}#__content`; // or <base> would lead it away
  if (query) Pitboard.searchFor(query, game, "search-missing");
});
