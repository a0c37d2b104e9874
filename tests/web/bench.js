// The chess engine's speed in the browser and on the desktop, and the frames' cost while it thinks.
import { native, Site } from "./site.js";

const OPENINGS = ["e4 e5 Nf3", "d4 Nf6 c4 e6 Nc3", "e4 c5 Nf3 d6 d4 cxd4 Nxd4"];
const PLAYER = "engine:depth=21";

/** Runs in the page, and notes the milliseconds that the program takes over each frame. */
function timeFrames() {
  const request = window.requestAnimationFrame;
  window.frameTimes = [];
  window.requestAnimationFrame = (draw) =>
    request(() => {
      const start = performance.now();
      draw();
      window.frameTimes.push(performance.now() - start);
    });
}

const site = await Site.start();
// Headless Chromium paints on the processor, so a window of the usual size would take the search's core.
await site.withProfile({ viewport: { width: 256, height: 160 } }, async (open, context) => {
  await context.addInitScript(timeFrames);
  const seconds = { desktop: 0, browser: 0 };
  const frames = [];
  for (const moves of OPENINGS) {
    const desktop = native("best", "chess", "--moves", moves, "--player", PLAYER);
    const tab = await open(`#game=chess&moves=${moves.replaceAll(" ", "+")}&second=${PLAYER}`);
    await tab.page.evaluate(() => (window.frameTimes = []));
    await tab.page.waitForFunction(() => window.plyground.describe().game.clicks.length > 0, null, { polling: 250 });
    const browser = (await tab.game()).searches[1];
    if (browser.nodes !== desktop.nodes) throw new Error(`${browser.nodes} nodes, against ${desktop.nodes}`);
    seconds.desktop += desktop.seconds;
    seconds.browser += browser.seconds;
    frames.push(...(await tab.page.evaluate(() => window.frameTimes)));
    await tab.page.close();
  }
  frames.sort((one, other) => one - other);
  const at = (share) => frames[Math.floor((frames.length - 1) * share)].toFixed(1);
  console.log(`The same nodes take ${seconds.desktop.toFixed(1)} s on the desktop and ${seconds.browser.toFixed(1)} s in the browser`);
  console.log(`Speed in the browser: ${(seconds.desktop / seconds.browser).toFixed(2)} of the desktop's`);
  console.log(`${frames.length} frames while it thinks: median ${at(0.5)} ms, 99% ${at(0.99)} ms, longest ${at(1)} ms`);
});
await site.stop();
