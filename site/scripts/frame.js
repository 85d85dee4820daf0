// The frame round every page: light and dark, the menu, and the list of a page's headings.
"use strict";

// What the site's other scripts share.
const Pitboard = {
  // In the one-file rules the script has no address, and every link is to the file itself.
  root: document.currentScript.src ? new URL("..", document.currentScript.src) : new URL(location.href),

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

  // With storage turned off, a choice lasts for this page.
  remember(key, value) {
    document.documentElement.dataset[key] = value;
    try {
      localStorage.setItem(`pitboard-${key}`, value);
    } catch {}
  },

  // The service worker's registration, if the visitor has kept this site, and not one above it on the host.
  async keptCopy() {
    const found = await navigator.serviceWorker.getRegistration(Pitboard.root).catch(() => null);
    return found?.scope === Pitboard.root.href ? found : null;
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
  const { element, remember, say } = Pitboard;
  const page = document.documentElement;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const onClick = (selector, action) => all(selector).forEach((button) => (button.onclick = action));

  function switchScheme() {
    remember("scheme", getComputedStyle(page).colorScheme === "dark" ? "light" : "dark");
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

  const dismiss = () => document.querySelector(".toast")?.remove();

  function notify(words, actions) {
    const button = ([key, onclick]) => element("button", { type: "button", className: "chip", onclick }, say(key));
    const buttons = Object.entries(actions).map(button);
    dismiss();
    document.body.append(element("p", { className: "toast panel", role: "status" }, say(words), ...buttons));
  }

  // A download goes past the service worker and fails without a word, so the page asks the server too.
  function watchDownloads(event) {
    const link = event.target.closest("a[download]");
    if (!link?.href.startsWith(`${Pitboard.root}downloads/`)) return;
    if (!navigator.onLine) event.preventDefault();
    dismiss();
    fetch(link.href, { method: "HEAD", cache: "no-store" }).catch(() =>
      notify("keep-no-downloads", { "keep-back": dismiss }),
    );
  }

  // The page is left as it is, since a race may be going on. The next page that is opened is of the new build.
  function watchForNewBuild() {
    const look = () => document.hidden || Pitboard.keptCopy().then((kept) => kept?.update().catch(() => {}));
    navigator.serviceWorker.oncontrollerchange = () =>
      notify("keep-renewed", { "keep-reload": () => location.reload(), "keep-later": dismiss });
    addEventListener("online", look);
    document.addEventListener("visibilitychange", look);
    look();
  }

  page.classList.replace("no-js", "js");
  onClick(".scheme", switchScheme);
  onClick(".print-button", () => print());
  if (document.getElementById("__menu")) {
    mountMenu();
    listHeadings();
    if (location.protocol !== "file:" && navigator.serviceWorker?.controller) {
      watchForNewBuild();
      addEventListener("click", watchDownloads);
    }
  }
}
