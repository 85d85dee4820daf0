// offline.html: starts the service worker (sw.js), shows how far it has got, and removes its copy.
"use strict";

addEventListener("DOMContentLoaded", () => {
  const { root, say } = Pitboard;
  const panel = document.querySelector(".keep");
  const [keep, remove, progress, status] = [".primary", ".remove", "progress", "[role=status]"].map((part) =>
    panel.querySelector(part),
  );
  const megabytes = (bytes) => Math.round(bytes / 1e5) / 10;
  let fault = "failed";

  function show(state, ...words) {
    panel.dataset.state = state;
    keep.hidden = state !== "ready";
    progress.hidden = state !== "busy";
    remove.hidden = state !== "kept";
    status.textContent = words.map((key) => say(`keep-${key}`)).join(" ");
  }

  async function showKept() {
    show("kept", "done", (await navigator.storage?.persisted?.()) ? "lasting" : "not-lasting");
  }

  function follow(registration) {
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    function look() {
      if (worker.state === "activated") showKept();
      else if (worker.state !== "redundant") show("busy", "starting");
      else if (registration.active) showKept();
      else setTimeout(() => show("ready", fault), 100); // the worker's word on the cause may follow
    }
    worker.onstatechange = look;
    look();
  }

  keep.onclick = async () => {
    fault = "failed";
    show("busy", "starting");
    progress.removeAttribute("value");
    // Firefox asks the visitor, and the download need not wait for the answer.
    navigator.storage?.persist?.().then(() => panel.dataset.state === "kept" && showKept());
    try {
      follow(await navigator.serviceWorker.register(new URL("sw.js", root), { updateViaCache: "none" }));
    } catch (error) {
      show("ready", error.name === "SecurityError" ? "refused" : "failed");
    }
  };

  remove.onclick = async () => {
    await (await Pitboard.keptCopy())?.unregister();
    for (const name of await caches.keys()) if (name.startsWith(`pitboard ${root} `)) await caches.delete(name);
    // Only once this page has gone does the browser forget the worker, and start afresh when asked.
    location.replace(`${location.pathname}?removed`);
  };

  document.querySelector("#not-kept a").onclick = (event) => {
    if (history.length < 2) return;
    event.preventDefault();
    history.back();
  };

  if (location.protocol === "file:") show("unable", "from-folder");
  else if (!panel.dataset.bytes) show("unable", "preview");
  else if (!navigator.serviceWorker) show("unable", isSecureContext ? "refused" : "needs-https");
  else {
    navigator.serviceWorker.onmessage = ({ data }) => {
      if (data.kept !== root.href) return;
      fault = data.fault ?? fault;
      if (!data.total || panel.dataset.state !== "busy") return;
      progress.value = data.done / data.total;
      status.textContent = say("keep-progress", { done: megabytes(data.done), total: megabytes(data.total) });
    };
    show("ready", ...(location.search === "?removed" ? ["removed"] : []));
    Pitboard.keptCopy().then((registration) => registration && follow(registration));
  }
});
