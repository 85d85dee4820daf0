// The service worker that keeps the site on a phone. offline.html starts it.
//
// Each build is stored whole in a cache of its own, and is used only once every file has arrived and been checked.
// A page keeps to the build that it was opened from, so the search or the desk that it loads later still fits it.
"use strict";

const VERSION = ""; // the build writes it here; `pitboard serve` leaves it empty
const ROOT = registration.scope;
const PREFIX = `pitboard ${ROOT} `; // one host may have several sites
const CACHE = PREFIX + VERSION;
const AT_ONCE = 6; // downloads

const buildOf = async (client) => (await caches.match(`${ROOT}?client=${client}`))?.text();
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function tell(message) {
  for (const client of await clients.matchAll({ includeUncontrolled: true })) client.postMessage(message);
}

async function digestOf(data) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", data), 0, 8);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function download(address, version) {
  const reply = await fetch(`${address}?v=${version}`, { cache: "no-store" });
  if (!reply.ok) throw new Error("changed");
  return reply;
}

// From an earlier build, or an earlier try, if the file is the same.
async function copyOf(address, digest, stores) {
  for (const store of stores) {
    const kept = await store.match(address);
    if (kept?.headers.get("ETag") === digest) return kept;
  }
  const reply = await download(address, digest);
  const data = await reply.arrayBuffer();
  if ((await digestOf(data)) !== digest) throw new Error("changed");
  return new Response(data, { headers: { "Content-Type": reply.headers.get("Content-Type") ?? "", ETag: digest } });
}

async function store() {
  const { version, files } = await (await download(`${ROOT}offline.json`, VERSION)).json();
  if (version !== VERSION) throw new Error("changed");
  const cache = await caches.open(CACHE);
  const stores = await Promise.all((await ourCaches()).map((name) => caches.open(name)));
  const waiting = Object.entries(files);
  const total = waiting.reduce((sum, [, [, length]]) => sum + length, 0);
  let [done, told] = [0, 0];
  async function work() {
    while (waiting.length) {
      const [path, [digest, length]] = waiting.pop();
      const address = new URL(path, ROOT).href;
      await cache.put(address, await copyOf(address, digest, stores));
      done += length;
      if (done - told < total / 100) continue;
      told = done;
      tell({ kept: ROOT, done, total });
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work)).finally(() => waiting.splice(0));
}

async function install() {
  try {
    if (VERSION) await store();
  } catch (error) {
    const fault = error.name === "QuotaExceededError" ? "full" : error.message === "changed" ? "changed" : "failed";
    await tell({ kept: ROOT, fault });
    throw error;
  }
  await skipWaiting();
}

async function activate() {
  if (!VERSION) {
    // A copy that was kept from this address earlier would hide every edit.
    await Promise.all((await ourCaches()).map((name) => caches.delete(name)));
    return registration.unregister();
  }
  await clients.claim();
  await Promise.all((await clients.matchAll()).map(async ({ id }) => (await buildOf(id)) ?? pin(id, CACHE)));
}

async function pin(client, build) {
  await (await caches.open(build)).put(`${ROOT}?client=${client}`, new Response(build));
}

// Caches are listed oldest first. One that follows ours is a download that can go on later.
async function dropUnused() {
  const names = await ourCaches();
  if (registration.installing || names.indexOf(CACHE) < 1) return;
  const used = await Promise.all((await clients.matchAll({ type: "all" })).map(({ id }) => buildOf(id)));
  for (const name of names.slice(0, names.indexOf(CACHE))) if (!used.includes(name)) await caches.delete(name);
}

async function answer({ request, clientId, resultingClientId }) {
  const isPage = request.mode === "navigate";
  const cacheName = (!isPage && (await buildOf(clientId))) || CACHE;
  const kept = (address) => caches.match(address, { cacheName });
  const { origin, pathname, search } = new URL(request.url);
  const address = origin + pathname;
  const found = (await kept(address.replace(/\/$/, "/index.html"))) ?? (await kept(`${address}.html`));
  // A full disk must not stop the reading of what is there already.
  if (found && resultingClientId) await pin(resultingClientId, cacheName).catch(() => {});
  if (found) return found;
  if (!isPage) return fetch(request);
  if (await kept(`${address}/index.html`)) return Response.redirect(`${address}/${search}`);
  return fetch(request).catch(async () => {
    const path = address.slice(ROOT.length);
    const page = path.startsWith("downloads/") ? "offline.html#not-kept" : `404.html?missing=${encodeURIComponent(path)}`;
    return (await kept(`${ROOT}404.html`)) ? Response.redirect(ROOT + page) : Response.error();
  });
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  if (!VERSION || event.request.method !== "GET" || !event.request.url.startsWith(ROOT)) return;
  const answered = answer(event);
  event.respondWith(answered);
  if (event.request.mode === "navigate") event.waitUntil(answered.then(dropUnused));
});
