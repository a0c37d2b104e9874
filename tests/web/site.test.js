import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { DESKTOP, fixture, native, Site, SITE, TABLET } from "./site.js";

const GAMES = ["tictactoe", "connect4", "chess", "othello"];

let site;
before(async () => (site = await Site.start()));
after(() => site.stop());

test("the site is at most 12 MB compressed", () => {
  const sizes = readdirSync(SITE).map((name) => gzipSync(readFileSync(join(SITE, name))).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) <= 12e6);
});

test("each game is played by clicks, is there after a reload and offline, and chess downloads as PGN", () =>
  site.withProfile(DESKTOP, async (open) => {
    const tab = await open();
    await tab.screenshot("lobby");
    for (const id of GAMES) {
      await tab.click(`play.${id}`);
      assert.equal(await tab.move(), 2);
      assert.equal(await tab.move(), 4);
      await tab.screenshot(id);
      await tab.click("Lobby");
    }

    site.online = false;
    await tab.reload();
    for (const id of GAMES.toReversed().slice(0, 2)) {
      await tab.click(`play.${id}`);
      assert.deepEqual(await tab.game().then((game) => [game.id, game.plies]), [id, 4]);
      if (id !== "chess") await tab.click("Lobby");
    }
    assert.equal(await tab.move(), 6);
    site.online = true;

    await tab.click("Save");
    await tab.screenshot("download");
    const path = await tab.download(() => tab.click("picker.confirm"));
    await tab.until(({ notice }) => notice.startsWith("Saved"));
    assert.match(path, /chess-.*\.pgn$/);
    assert.equal(native("read", path).games[0].plies, 6);
    assert.deepEqual((await tab.library()).map((game) => game.game).sort(), GAMES.toSorted());
  }));

test("a setting that is changed during a search takes effect, and outlasts a reload", () =>
  site.withProfile(DESKTOP, async (open) => {
    const tab = await open("#game=chess&moves=e4&second=engine:timeout_ms=600000");
    await tab.until(({ game }) => game.searches[1]?.nodes > 100_000);
    await tab.screenshot("thinking");
    await tab.click("setting.depth.value");
    await tab.frames(6);
    await tab.page.keyboard.type("3");
    await tab.page.keyboard.press("Enter");
    const { game } = await tab.until((now) => now.game.plies === 2);
    assert.ok(game.searches[1].nodes < 10_000);

    await tab.reload();
    await tab.click("play.chess");
    assert.equal(await tab.move(), 4);
    assert.ok((await tab.game()).searches[1].nodes < 10_000);
  }));

test("one thread visits the same nodes as on the desktop", () =>
  site.withProfile(DESKTOP, async (open) => {
    for (const [id, moves, player] of [
      ["chess", "e4 e5 Nf3", "engine:depth=12"],
      ["connect4", "4 4 4 4 4 3 3", "solver:book=off,timeout_ms=none"],
      ["othello", "f5", "engine:depth=10"],
    ]) {
      const { nodes } = native("best", id, "--moves", moves, "--player", player);
      const tab = await open(`#game=${id}&moves=${moves.replaceAll(" ", "+")}&second=${player}`);
      const { game } = await tab.until((now) => now.game.clicks.length > 0);
      assert.equal(game.searches[1].nodes, nodes, id);
      await tab.page.close();
    }
  }));

test("two tabs keep each other's games", () =>
  site.withProfile(DESKTOP, async (open) => {
    const tabs = [await open("#game=connect4&second=random"), await open("#game=othello&second=random")];
    for (let round = 0; round < 3; ++round) await Promise.all(tabs.map((tab) => tab.move()));
    await tabs[1].stored();
    await tabs[1].page.close();
    await tabs[0].reload();
    const games = await tabs[0].library();
    assert.deepEqual(games.map((game) => `${game.game} ${game.plies}`).sort(), ["connect4 6", "othello 6"]);
  }));

test("a file opens, text pastes, and a copied link leads back to the position", () =>
  site.withProfile(DESKTOP, async (open) => {
    const tab = await open();
    const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.click("Open")]);
    await chooser.setFiles({ name: "José.pgn", mimeType: "text/plain", buffer: Buffer.from("1. d4 d5 2. c4 *\n") });
    await tab.until(({ game }) => game?.plies === 3);

    await tab.page.evaluate(() => navigator.clipboard.writeText('[Event "Pasted"]\n\n1. e4 e5 2. f4 exf4 3. Bc4 *'));
    await tab.page.keyboard.press("Control+v");
    await tab.until(({ game }) => game.plies === 5);
    await tab.page.evaluate(() => navigator.clipboard.writeText('[Event "Menu"]\n\n1. c4 e5 *'));
    await tab.click("files.more");
    await tab.screenshot("menu");
    await tab.click("files.menu/Paste");
    await tab.until(({ game }) => game.plies === 2);

    await tab.click("files.more");
    await tab.click("files.menu/Copy a link");
    const link = await tab.page.evaluate(() => navigator.clipboard.readText());
    assert.equal(link, `${site.address}#v=1&game=chess&moves=c2c4+e7e5`);
    assert.equal((await (await open(link.slice(site.address.length))).game()).plies, 2);
  }));

test("no program can be seated, by a link or by hand", () =>
  site.withProfile(DESKTOP, async (open) => {
    const tab = await open("#game=chess&second=engine:tt_mb=60000");
    assert.equal(await tab.game(), null);
    await tab.screenshot("bad-link");
    await tab.click("Tournament");
    await tab.click("tournament.add");
    await tab.find("tournament.add/Minimax");
    for (const name of ["tournament.folder", "tournament.add/Your own agent"]) {
      assert.equal((await tab.describe(name)).widget, null);
    }
  }));

test("a tablet plays by touch, scrolls by a swipe, and has a pixel of canvas for each of its own", () =>
  site.withProfile(TABLET, async (open, context) => {
    const tab = await open();
    const canvasSize = () => tab.page.locator("#canvas").evaluate(({ width, height }) => [width, height]);
    assert.deepEqual(await canvasSize(), [1640, 2360]);
    await tab.screenshot("tablet-lobby");
    await tab.click("play.chess");
    assert.equal(await tab.move(), 2);
    await tab.screenshot("tablet-chess");
    await tab.page.close();

    const turned = await open("#game=chess&second=engine");
    await turned.page.setViewportSize({ width: 1180, height: 600 });
    await turned.page.waitForFunction(() => document.getElementById("canvas").width === 2360);
    const start = await turned.find("setting.depth.value");
    const [x, y] = await turned.place(start);
    const finger = await context.newCDPSession(turned.page);
    for (const [type, touchPoints] of [["touchStart", [{ x, y }]], ["touchMove", [{ x, y: y - 30 }]], ["touchEnd", []]]) {
      await finger.send("Input.dispatchTouchEvent", { type, touchPoints });
      await turned.frames();
    }
    await turned.screenshot("tablet-turned");
    const [, now] = await turned.place(await turned.find("setting.depth.value"));
    assert.ok(Math.abs(y - 30 - now) < 2, `it went from ${y} to ${now}`);
  }));

test("what version 1 stored in a browser opens whole", () =>
  site.withProfile(DESKTOP, async (open) => {
    const tab = await open();
    const { name, version, stores } = JSON.parse(readFileSync(fixture("web/storage_v1.json")));
    const files = Object.entries(stores.files).map(([path, file]) => [path, [...readFileSync(fixture(file))]]);
    await tab.page.goto(`${site.address}licences.txt`);
    await tab.page.evaluate(async ([name, version, stamps, files]) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
      await done(indexedDB.deleteDatabase(name));
      const opening = indexedDB.open(name, version);
      opening.onupgradeneeded = () => {
        const [fileStore, stampStore] = ["files", "stamps"].map((store) => opening.result.createObjectStore(store));
        for (const [path, bytes] of files) fileStore.put(new Uint8Array(bytes), path);
        for (const [path, stamp] of Object.entries(stamps)) stampStore.put(stamp, path);
      };
      await done(opening);
      opening.result.close();
    }, [name, version, stores.stamps, files]);
    const games = await (await open()).library();

    const folder = mkdtempSync(join(tmpdir(), "plyground-"));
    copyFileSync(fixture(stores.files["/data/library.sqlite"]), join(folder, "library.sqlite"));
    const onDesktop = native("games", "--data-dir", folder).games;
    rmSync(folder, { recursive: true });
    const played = (list) => list.map((game) => `${game.game} ${game.position}`).sort();
    assert.ok(games.length > 0);
    assert.deepEqual(played(games), played(onDesktop));
  }));

test("a full store is reported, and nothing is lost once there is room", () =>
  site.withProfile(DESKTOP, async (open, context) => {
    const tab = await open("#game=connect4&second=random");
    const quota = await context.newCDPSession(tab.page);
    const { origin } = new URL(site.address);
    await quota.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await tab.move();
    await tab.until(({ notice }) => notice.includes("storage is full"));
    await quota.send("Storage.overrideQuotaForOrigin", { origin });
    await tab.until(({ notice }) => notice.includes("works again"));
    await tab.reload();
    assert.equal((await tab.library())[0].plies, 2);
  }));

test("a tab that cannot save, since another has meanwhile, says so", () =>
  site.withProfile(DESKTOP, async (open, context) => {
    const tabs = [await open("#game=connect4&second=random"), await open("#game=othello&second=random")];
    const quota = await context.newCDPSession(tabs[0].page);
    const { origin } = new URL(site.address);
    await quota.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    for (const tab of tabs) {
      await tab.move();
      await tab.until(({ notice }) => notice.includes("storage is full"));
    }
    await quota.send("Storage.overrideQuotaForOrigin", { origin });
    const told = await Promise.all(tabs.map((tab) => tab.until(({ notice }) => /works again|another tab/.test(notice))));
    assert.deepEqual(told.map(({ notice }) => notice.includes("another tab")).sort(), [false, true]);
  }));

test("a browser that cannot run it is told so", () =>
  site.withProfile(DESKTOP, async (open, context) => {
    await context.addInitScript(() => (WebAssembly.validate = () => false));
    const page = await context.newPage();
    await page.goto(site.address);
    await page.getByText("This browser cannot run Plyground").waitFor();
    assert.equal(await page.locator("#progress").isVisible(), false);
  }));
