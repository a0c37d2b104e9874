// Keeps the site for use offline, and adds the headers that threads need and a static host may not send.
// The build fills these two in. A new version waits until the tabs of the old one have closed, since
// they load their threads' code as they go.
const FILES = {};
const VERSION = "";

const PREFIX = `plyground ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function download() {
  const cache = await caches.open(CACHE);
  const news = new BroadcastChannel("plyground-download");
  const total = Object.values(FILES).reduce((sum, file) => sum + file.bytes, 0);
  let arrived = 0;
  await Promise.all(
    Object.entries(FILES).map(async ([name, file]) => {
      const response = await fetch(name, { cache: "no-cache" });
      if (!response.ok) throw new Error(`${name}: ${response.status}`);
      const counter = new TransformStream({
        transform(piece, output) {
          arrived += piece.length;
          news.postMessage(Math.min(1, arrived / total));
          output.enqueue(piece);
        },
      });
      const bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
      // A host may add to a page, but a program that is half of another version must not be kept.
      if (/\.(js|wasm)$/.test(name) && (await sha256(bytes)) !== file.sha256) {
        throw new Error(`${name} is of another version`);
      }
      await cache.put(name, new Response(bytes, { headers: { "Content-Type": typeOf(name) } }));
    }),
  );
}

async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Not the host's word for it, since some do not know WebAssembly. */
function typeOf(name) {
  const types = { css: "text/css", html: "text/html", js: "text/javascript", svg: "image/svg+xml", wasm: "application/wasm" };
  return types[name.split(".").pop()] ?? "text/plain; charset=utf-8";
}

async function removeOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function answer(name) {
  const response = (await caches.match(name, { cacheName: CACHE })) ?? (await fetch(name));
  return new Response(response.body, {
    status: response.status,
    headers: {
      "Content-Type": typeOf(name),
      "Cross-Origin-Embedder-Policy": "require-corp",
      "Cross-Origin-Opener-Policy": "same-origin",
    },
  });
}

self.addEventListener("install", (event) => event.waitUntil(download()));
self.addEventListener("activate", (event) => event.waitUntil(removeOtherVersions().then(() => self.clients.claim())));
self.addEventListener("fetch", (event) => {
  const { scope } = self.registration;
  const address = event.request.url.split(/[?#]/)[0];
  const name = address.slice(scope.length) || "index.html";
  if (address.startsWith(scope) && Object.hasOwn(FILES, name)) event.respondWith(answer(name));
});
