import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch, open } from "./browser.js";

const USAGE = `usage: node animation.js ADDRESS AGENT FIRST_TICK LAST_TICK FILE.gif
Films a replay, with one agent selected. Needs ffmpeg. The README's picture is made by:
  ./wits sim ai-man --brain fsm --ticks 4000 --record game.witsrec
  ./wits replay game.witsrec --no-open
  node wits-inspector/src/test/js/animation.js ADDRESS Hook 2990 3560 docs/images/ai-man.gif`;

const SIZE = [1100, 620];
const TICKS_A_SECOND = 60;
const TICKS_A_FRAME = 4;

/** One palette and no dithering leave still areas alike from frame to frame, which keeps the file small. */
const FILTER = "split[a][b];[a]palettegen[palette];[b][palette]paletteuse=dither=none";

const [address, agent, first, last, file] = process.argv.slice(2);
if (!file || !(Number(first) < Number(last))) {
  console.error(USAGE);
  process.exit(2);
}

/** Seeking each frame, unlike filming in real time, gives the same film on a slow machine as on a fast one. */
async function seek(page, tick) {
  await page.getByRole("slider", { name: "Timeline" }).fill(`${tick}`);
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
}

const folder = mkdtempSync(join(tmpdir(), "wits-animation-"));
const browser = await launch();
try {
  const page = await open(browser, address, SIZE);
  await page.getByText(agent, { exact: true }).first().click();
  await page.mouse.move(0, 0);
  for (let frame = 0, tick = Number(first); tick <= Number(last); frame++, tick += TICKS_A_FRAME) {
    await seek(page, tick);
    await page.screenshot({ path: join(folder, `${frame}.png`) });
  }
  const input = ["-framerate", `${TICKS_A_SECOND / TICKS_A_FRAME}`, "-i", join(folder, "%d.png")];
  execFileSync("ffmpeg", ["-v", "error", "-y", ...input, "-vf", FILTER, file], { stdio: "inherit" });
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
