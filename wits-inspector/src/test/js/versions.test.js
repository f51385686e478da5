import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch, open } from "./browser.js";
import { painted, scrubTo } from "./page.js";
import { sample, temporary, wits } from "./processes.js";

const AGENTS = ["guard", "ghost", "tank", "hunter", "robot", "rewired", "villager", "farmer", "sentry", "mixed"];

function markup(page, selector) {
  return page.locator(selector).evaluate((element) => new XMLSerializer().serializeToString(element));
}

/** What the page shows of each agent at two moments of a recording. */
async function shownIn(browser, recording) {
  const html = temporary(`${recording}.html`);
  wits("replay", sample(recording), "--html", html);
  const page = await open(browser, pathToFileURL(html).href);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.getByText("of 12").waitFor();
  await page.getByLabel("Timeline").fill("1");
  const shown = {};
  for (const agent of AGENTS) {
    await page.getByLabel("Find an agent").fill(agent);
    await page.locator(".agent b", { hasText: agent }).click();
    await page.locator(".bv-title strong", { hasText: agent }).waitFor();
    for (const tick of [2, 9]) {
      await scrubTo(page, tick);
      await painted(page);
      shown[`${agent} at ${tick}`] = {
        doing: await markup(page, ".agent .trail"),
        why: await markup(page, ".explanation"),
        brain: await markup(page, ".bv-picture"),
        timeline: await page.locator(".track canvas").evaluate((canvas) => canvas.toDataURL()),
      };
    }
  }
  assert.deepEqual(page.problems, []);
  return shown;
}

// Both samples are frozen, and are of the same run of the zoo: one in words alone, and one with data.
test("a version 1 recording is shown just as version 2 of the same game is", async (context) => {
  const browser = await launch();
  context.after(() => browser.close());
  const [first, second] = [
    await shownIn(browser, "zoo-version-1.witsrec"),
    await shownIn(browser, "zoo-version-2.witsrec"),
  ];
  for (const moment of Object.keys(second)) assert.deepEqual(first[moment], second[moment], moment);

  assert.match(second["guard at 9"].doing, /"around">fighting › </);
  assert.match(second["robot at 2"].why, /<b>motors: \w+<\/b>, since .*, because /);
  const pictures = Object.values(second).map(({ brain }) => brain);
  for (const drawn of [/bv-enter/, /step \d of \d/, /false: \w/]) {
    assert.ok(
      pictures.some((picture) => drawn.test(picture)),
      `no picture has ${drawn}`,
    );
  }
});
