// The frame round every page: light and dark, the menu, and the list of a page's headings.
"use strict";

// What the site's other scripts share.
const Pitboard = {
  root: new URL("..", document.currentScript.src),

  // Children that are strings go in as text, never as mark-up.
  element(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  },

  // One of the fixed words, in the page's language. The build adds `words` at the end of this file.
  say(key, blanks = {}) {
    const words = Pitboard.words[document.querySelector("form.search").dataset.game];
    return words[key].replace(/\{(\w+)\}/g, (_, name) => blanks[name]);
  },

  // A page opened from a folder cannot fetch, but it can add scripts. They run in the order asked for.
  load(address) {
    return new Promise((resolve, reject) => {
      const script = Pitboard.element("script", { src: address, async: false });
      script.onload = () => resolve(script);
      script.onerror = reject;
      document.head.append(script);
    });
  },
};

{
  const { element } = Pitboard;
  const page = document.documentElement;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const onClick = (selector, action) => all(selector).forEach((button) => (button.onclick = action));

  function switchScheme() {
    page.dataset.scheme = getComputedStyle(page).colorScheme === "dark" ? "light" : "dark";
    try {
      localStorage.setItem("pitboard-scheme", page.dataset.scheme);
    } catch {
      // With storage turned off, the choice lasts for this page.
    }
  }

  function mountMenu() {
    const drawer = document.getElementById("__drawer");
    const menu = document.getElementById("__menu");
    let opener = null;
    function show(open) {
      drawer.checked = open;
      all(".menu-button").forEach((button) => (button.ariaExpanded = open));
      const here = menu.querySelector("[aria-current]") ?? menu.querySelector("a");
      (open ? here : opener)?.focus({ preventScroll: true });
    }
    onClick(".menu-button", (event) => {
      opener = event.currentTarget;
      show(!drawer.checked);
    });
    drawer.onchange = () => show(drawer.checked);
    menu.addEventListener("click", (event) => event.target.closest("a") && show(false));
    addEventListener("keydown", (event) => event.key === "Escape" && drawer.checked && show(false));
  }

  // The headings go under the page's own entry in the menu, where the one being read is marked.
  function listHeadings() {
    const headings = all("article h2[id]");
    const entry = document.querySelector("#__menu [aria-current=page]");
    if (!entry || headings.length < 3) return;
    const links = headings.map((heading) => element("a", { href: `#${heading.id}` }, heading.textContent));
    entry.after(element("ul", { className: "headings" }, ...links.map((link) => element("li", {}, link))));
    function mark() {
      const reading = headings.findLastIndex(
        (heading) => heading.getBoundingClientRect().top < innerHeight / 3,
      );
      links.forEach((link, index) => link.classList.toggle("reading-now", index === reading));
    }
    addEventListener("scroll", mark, { passive: true });
    mark();
  }

  page.classList.replace("no-js", "js");
  onClick(".scheme", switchScheme);
  onClick(".print-button", () => print());
  mountMenu();
  listHeadings();
}
