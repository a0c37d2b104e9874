// Checks the browser, installs the service worker, and starts the program.
import { showFailure, showProgress } from "./cover.js";
import { DATA_FOLDER } from "./data-folder.js";
import { Page } from "./page.js";

const RELOADED = "plyground-reloaded";

class Unsupported extends Error {}

/** Whether WebAssembly takes a function with these instructions. */
function compiles(...code) {
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const oneVoidFunction = [1, 4, 1, 0x60, 0, 0, 3, 2, 1, 0];
  const body = [code.length + 2, 0, ...code, 0x0b];
  return WebAssembly.validate(new Uint8Array([...header, ...oneVoidFunction, 10, body.length + 1, 1, ...body]));
}

function checkBrowser() {
  if (!isSecureContext) throw new Unsupported("Plyground needs an address that begins with https.");
  const splatAndDrop = [0x41, 0, 0xfd, 0x0f, 0x1a];
  const emptyTry = [0x06, 0x40, 0x19, 0x0b];
  if (!window.WebAssembly || !compiles(...splatAndDrop) || !compiles(...emptyTry) || !navigator.locks) {
    throw new Unsupported(
      "This browser cannot run Plyground, which needs WebAssembly with SIMD and threads. " +
        "Try a recent Chrome, Edge, Firefox or Safari.",
    );
  }
  if (!crossOriginIsolated && window.parent !== window) {
    throw new Unsupported("Plyground cannot run inside another page. Open it in a tab of its own.");
  }
  if (!crossOriginIsolated && !navigator.serviceWorker) {
    throw new Unsupported("Plyground needs service workers, which are off here, as in some private windows.");
  }
}

/** Resolves when the site is kept for use offline. After the first visit, that is at once. */
async function install() {
  const news = new BroadcastChannel("plyground-download");
  try {
    if (await navigator.serviceWorker.getRegistration("./").then((found) => found?.active?.scriptURL === workerUrl())) {
      return;
    }
    showProgress("Downloading", 0);
    news.onmessage = ({ data: share }) => showProgress(`Downloading: ${Math.floor(share * 100)}%`, share);
    const registration = await navigator.serviceWorker.register(workerUrl());
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker.state !== "activated") {
      if (worker.state === "redundant") throw new Error("the download broke off, or there is no room to keep it");
      await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
    }
  } finally {
    news.close();
  }
}

function workerUrl() {
  return new URL("service-worker.js", location.href).href;
}

async function start() {
  checkBrowser();
  showProgress("Starting");
  if (navigator.serviceWorker) await install().catch((error) => crossOriginIsolated || Promise.reject(error));

  // Threads need two headers, which the service worker adds from the next load on.
  const reloaded = sessionStorage.getItem(RELOADED) !== null;
  sessionStorage.removeItem(RELOADED);
  if (!crossOriginIsolated) {
    if (reloaded) throw new Unsupported("This browser does not let Plyground use threads. Try a recent Chrome, Edge, Firefox or Safari.");
    sessionStorage.setItem(RELOADED, "");
    location.reload();
    return;
  }

  showProgress("Starting");
  const { default: load } = await import("./plyground.js");
  const page = new Page();
  const program = await load({ canvas: document.getElementById("canvas"), page, onAbort: (why) => page.fail(why) });
  window.plyground = page;
  await page.run(program, ["--data-dir", DATA_FOLDER]);
}

start().catch((error) => {
  if (error instanceof Unsupported) showFailure(error.message, { mayPass: false });
  else showFailure(`Plyground could not start: ${error.message}`);
});
