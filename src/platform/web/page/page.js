// The page's side of platform/page.hpp. The program calls these methods by name, each with a string.
import { hideCover, showFailure } from "./cover.js";
import { DataFolder } from "./data-folder.js";
import { Keyboard } from "./keyboard.js";
import { Pointer } from "./pointer.js";
import { UserFiles } from "./user-files.js";

const SPARE_WORKERS = 6;

export class Page {
  /** The size that the canvas should have, in the display's own pixels. */
  canvas = { width: 0, height: 0 };

  #program;
  #dataFolder;
  #files;
  #keyboard;
  #pointer;
  #events = [];
  #running = false;
  #animation = null;
  #timer = null;
  #swipes = false;

  async run(program, flags) {
    const stage = document.getElementById("stage");
    const send = (event) => {
      this.#events.push(event);
      this.requestFrame();
    };
    this.#program = program;
    this.#dataFolder = new DataFolder(program.FS, (text) => send({ kind: "notice", text }));
    this.#files = new UserFiles(program.FS, stage, send);
    this.#keyboard = new Keyboard(document.getElementById("typing"), send);
    this.#pointer = new Pointer(stage, this.canvas, send);
    await this.#followSize(program.canvas);
    await this.#dataFolder.open(() => program.callMain(flags));
  }

  /** What is on show, and where the named widget is. */
  describe(widget = "") {
    return JSON.parse(this.#program.ccall("plyground_describe", "string", ["string"], [widget]));
  }

  start() {
    this.#running = true;
    const reload = () => this.#dataFolder.settled().then(() => location.reload());
    addEventListener("hashchange", reload);
    addEventListener("error", (event) => this.fail(event.message));
    document.addEventListener("visibilitychange", () => this.#frame());
    this.#program.canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    this.#program.canvas.addEventListener("webglcontextrestored", reload);
    hideCover();
    this.requestFrame();
  }

  fail(message) {
    this.#running = false;
    this.#dataFolder?.abandon();
    showFailure(`Plyground has stopped: ${message}`);
  }

  requestFrame() {
    // A hidden tab gets no animation frames, but its games and their clocks go on.
    if (document.hidden) this.#frameIn(0);
    else this.#animation ??= requestAnimationFrame(() => this.#frame());
  }

  takeEvents() {
    // Half of a surrogate pair would not be valid JSON to the program.
    const mended = (key, value) => (typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value);
    return JSON.stringify(this.#events.splice(0), mended);
  }

  toggleFullscreen() {
    const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.();
    change?.catch(() => {});
  }

  setTextInput(on) {
    this.#keyboard.setTextInput(Boolean(on));
  }

  setSwipes(on) {
    this.#swipes = Boolean(on);
  }

  readClipboard() {
    return this.#keyboard.readClipboard();
  }

  writeClipboard(text) {
    this.#keyboard.writeClipboard(text);
  }

  address() {
    return location.href.split("#")[0];
  }

  link() {
    return location.hash.slice(1);
  }

  forgetLink() {
    history.replaceState(null, "", this.address());
  }

  chooseFile(extensions) {
    this.#files.choose(extensions);
  }

  downloadFolder() {
    return this.#files.newFolder();
  }

  offerDownload(path) {
    this.#files.download(path);
  }

  lockDataFolder() {
    this.#dataFolder.lock(() => this.#program.ccall("plyground_data_folder_locked"));
  }

  unlockDataFolder() {
    this.#dataFolder.unlock();
  }

  #frame() {
    cancelAnimationFrame(this.#animation);
    clearTimeout(this.#timer?.id);
    this.#animation = this.#timer = null;
    if (!this.#running) return;
    const seconds = this.#program.ccall("plyground_frame", "number");
    this.#pointer.frameDrawn(this.#swipes);
    this.#keepSpareWorkers();
    if (seconds === 0) this.requestFrame();
    else if (seconds > 0) this.#frameIn(seconds);
  }

  #frameIn(seconds) {
    const least = document.hidden ? 0.1 : 0;
    if (seconds === 0 && this.#timer?.soon) return;
    clearTimeout(this.#timer?.id);
    const id = setTimeout(() => (document.hidden ? this.#frame() : this.requestFrame()), 1000 * Math.max(seconds, least));
    this.#timer = { id, soon: seconds === 0 };
  }

  /** A worker starts only while this thread is idle, so a frame that joined a new thread would wait for ever. */
  #keepSpareWorkers() {
    const { PThread } = this.#program;
    while (PThread.unusedWorkers.length < SPARE_WORKERS) {
      PThread.allocateUnusedWorker();
      const worker = PThread.unusedWorkers.pop();
      PThread.loadWasmModuleToWorker(worker);
      PThread.unusedWorkers.unshift(worker); // they are taken from the end
    }
  }

  /** Resolves once the size is known. */
  #followSize(canvas) {
    return new Promise((known) => {
      const observer = new ResizeObserver(([entry]) => {
        // Only the browser knows how it rounds to pixels, but not every browser says, or says it truly.
        const length = (css, exact) => {
          const near = css * devicePixelRatio;
          return Math.max(1, Math.abs(exact - near) <= 1 ? exact : Math.round(near));
        };
        const exact = entry.devicePixelContentBoxSize?.[0];
        this.canvas.width = length(entry.contentRect.width, exact?.inlineSize);
        this.canvas.height = length(entry.contentRect.height, exact?.blockSize);
        this.requestFrame();
        known();
      });
      const box = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype ? "device-pixel-content-box" : "content-box";
      const observe = () => {
        observer.disconnect();
        observer.observe(canvas, { box });
        matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", observe, { once: true });
      };
      observe();
    });
  }
}
