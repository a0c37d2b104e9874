// The built site, on a server that sets no headers of note, in headless Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { chromium } from "playwright-core";

const ROOT = join(import.meta.dirname, "../..");
export const SITE = join(ROOT, "build-web/site");
const PATIENCE_MS = 60_000;
const FOLDER = "/~teacher/games/";
const TYPES = { ".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const TABLET = { viewport: { width: 820, height: 1180 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export function fixture(name) {
  return join(ROOT, "tests", name);
}

/** What the desktop's plyground-cli prints, as JSON. */
export function native(...words) {
  return JSON.parse(execFileSync(join(ROOT, "build/bin/plyground-cli"), [...words, "--json"]));
}

function findChromium() {
  const found = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
  return process.env.PLYGROUND_CHROMIUM ?? found;
}

export class Site {
  /** While it is false, the server drops every connection. */
  online = true;

  static async start() {
    const site = new Site();
    site.server = createServer(async (request, response) => {
      if (!site.online) return request.destroy();
      const name = request.url.slice(FOLDER.length) || "index.html";
      const bytes = await readFile(join(SITE, name)).catch(() => null);
      response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
      response.end(bytes);
    });
    await new Promise((listening) => site.server.listen(0, "127.0.0.1", listening));
    site.address = `http://127.0.0.1:${site.server.address().port}${FOLDER}`;
    site.browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
    return site;
  }

  async stop() {
    await this.browser.close();
    this.server.close();
  }

  /** Runs `visit` in a profile of its own, and then fails if a page has logged an error. */
  async withProfile(device, visit) {
    const context = await this.browser.newContext({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
    context.setDefaultTimeout(PATIENCE_MS);
    const errors = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(error.error().stack));
    try {
      await visit(async (link = "") => {
        const tab = new Tab(await context.newPage(), device.hasTouch);
        await tab.page.goto(this.address + link);
        return tab.started();
      }, context);
    } finally {
      await context.close();
      assert.deepEqual(errors, []);
    }
  }
}

class Tab {
  constructor(page, touch) {
    this.page = page;
    this.touch = touch;
  }

  async started() {
    await this.page.locator("#cover").waitFor({ state: "hidden" });
    await this.frames();
    return this;
  }

  async reload() {
    await this.stored();
    await this.page.reload();
    await this.started();
  }

  frames(count = 3) {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Waits until no job has held the data folder for a while. */
  stored() {
    return this.page.evaluate(async () => {
      for (let quiet = 0; quiet < 10; await new Promise((later) => setTimeout(later, 50))) {
        quiet = (await navigator.locks.query()).held.length === 0 ? quiet + 1 : 0;
      }
    });
  }

  describe(widget) {
    return this.page.evaluate((name) => window.plyground.describe(name), widget);
  }

  async game() {
    return (await this.describe()).game;
  }

  /** Gives the description of which `holds` is first true. */
  async until(holds, widget) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await this.frames(1)) {
      const description = await this.describe(widget);
      if (holds(description)) return description;
    }
    await this.screenshot("failure");
    assert.fail(`never true: ${holds} (${widget})`);
  }

  /** Of a point in logical units, in CSS pixels. */
  async place(point) {
    const { scale } = await this.describe();
    const ratio = await this.page.evaluate(() => devicePixelRatio);
    return point.map((length) => (length * scale) / ratio);
  }

  async clickAt(point) {
    const [x, y] = await this.place(point);
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.frames();
  }

  /** Where it is, once it has stopped moving. */
  async find(name) {
    let before;
    const still = ({ widget }) => widget && String(before) === String((before = widget));
    return (await this.until(still, name)).widget;
  }

  async click(name) {
    await this.clickAt(await this.find(name));
  }

  /** Plays the first legal move, and waits for the reply. Gives the plies that there then are. */
  async move() {
    const ready = ({ game }) => game.over || game.clicks.length > 0;
    const { game: before } = await this.until(ready);
    for (const point of before.clicks) await this.clickAt(point);
    const { game } = await this.until((now) => now.game.plies > before.plies && ready(now));
    return game.plies;
  }

  /** Gives the path of the download that `act` starts, under its own name. */
  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    const path = join(ROOT, "build-web/downloads", download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /** The games of My games, as the desktop reads their export. */
  async library() {
    await this.page.keyboard.press("Control+g");
    await this.find("library.export");
    await this.click((await this.describe("library.export_all")).widget ? "library.export_all" : "library.export");
    return native("read", await this.download(() => this.click("picker.confirm"))).games;
  }

  async screenshot(name) {
    await this.page.waitForTimeout(700); // for the animations
    await this.page.screenshot({ path: join(ROOT, "build-web/screenshots", `${name}.png`) });
  }
}
