import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { launch, open } from "./browser.js";
import {
  button,
  eventually,
  painted,
  pause,
  scrubTo,
  selectAgent,
  selectNode,
  tab,
  tick,
  unfoldTraits,
  whileUnfolded,
  why,
  whyNot,
} from "./page.js";
import { serve, temporary } from "./processes.js";

// One arcade and one tab serve all of these, in order. The ghosts start with a copy of a built-in brain.
const BRAINS = new URL("../../../../wits-arcade/src/main/resources/dev/wits/arcade/brains/", import.meta.url);
const GOOD = readFileSync(new URL("ai-man/hfsm.yaml", BRAINS), "utf8");
const file = temporary("ghost.yaml");
let browser;
let context;
let address;
let page;

before(async () => {
  writeFileSync(file, GOOD);
  [browser, { address }] = await Promise.all([launch(), serve("play", "ai-man", "--brain", file)]);
  context = await browser.newContext({ hasTouch: true, reducedMotion: "reduce" });
  page = await open(context, address, [1280, 800]);
});
afterEach(() => assert.deepEqual(page.problems, []));
after(() => browser.close());

const condition = () => page.locator(".condition").textContent();
const camera = () => page.locator(".bv-picture > g").getAttribute("transform");
const pixels = () => painted(page).then(() => page.locator(".world canvas").evaluate((canvas) => canvas.toDataURL()));

async function play(ticks) {
  const from = await tick(page);
  await eventually(async () => (await tick(page)) > from + ticks);
}

async function visit(game) {
  await button(page, "Gallery").click();
  await page.locator(".card b", { hasText: game }).click();
  await page.locator("h1", { hasText: game }).waitFor();
  await button(page, "Pause").waitFor();
}

async function wheel(locator, amount) {
  await locator.hover();
  await page.mouse.wheel(0, amount);
  await painted(page);
}

/** Moves fingers from their first points to their second, and lifts them. */
async function touch(...fingers) {
  const session = await context.newCDPSession(page);
  const { x, y, width, height } = await page.locator(".world canvas").boundingBox();
  for (const share of [0, 0.25, 0.5, 0.75, 1]) {
    const touchPoints = fingers.map(([from, to], id) => ({
      id,
      x: x + width / 2 + from + share * (to - from),
      y: y + height / 2,
    }));
    await session.send("Input.dispatchTouchEvent", { type: share === 0 ? "touchStart" : "touchMove", touchPoints });
    await painted(page);
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("an edit that fails only when it runs names its place, and the old brain goes on", async () => {
  await button(page, "4×").click();
  writeFileSync(file, GOOD.replace(/after: \d/g, "after: courage - 100"));
  assert.match(await page.getByRole("alert").textContent(), /ghost\.yaml:\d+:21: 'courage - 100' came to -\d/);
  await page.locator(".bv-picture", { hasText: "after 8 s" }).waitFor();
  await eventually(async () => /wander|evade/.test(await page.locator(".agents").textContent()));
  assert.equal(await condition(), "Live");
});

test("an edit shows at once in a pause, and keeps the reason, the zoom and the selection", async () => {
  await pause(page);
  assert.match(await whyNot(page, "eaten"), /eaten false/);
  await tab(page, "Why?").click();
  await wheel(page.locator(".bv-picture"), -200);
  const before = [await why(page), await camera()];
  writeFileSync(file, GOOD.replace("after: 8", "after: 7"));
  await page.locator(".bv-picture", { hasText: "after 7 s" }).waitFor();
  await page.getByRole("alert").waitFor({ state: "detached" });
  await painted(page);
  assert.deepEqual([await why(page), await camera()], before);
  assert.equal(await page.locator(".bv-details strong").textContent(), "eaten");
});

test("while scrubbed back, a bad edit shows at once and an arrow does not reach the game", async () => {
  await scrubTo(page, (await tick(page)) - 20);
  await page.keyboard.press("ArrowLeft");
  writeFileSync(file, GOOD.replace("to: evade", "to: evaed"));
  assert.match(await page.getByRole("alert").textContent(), /evaed/);
  writeFileSync(file, GOOD);
  await button(page, "Play").click();
  await page.getByRole("alert").waitFor({ state: "detached" });
  assert.equal(await page.getByRole("switch", { name: "Autopilot" }).getAttribute("aria-checked"), "true");
});

test("Reset reaches another agent's trait, and traits that the brain does not read are put away", async () => {
  await page.keyboard.press("N");
  await page.getByRole("group", { name: "Brain", exact: true }).getByRole("button", { name: "fuzzy" }).click();
  await page.locator(".bv-picture", { hasText: "pounce" }).waitFor();
  const courage = page.getByLabel("courage, as a number");
  await whileUnfolded(page, async () => {
    const usual = await courage.inputValue();
    await courage.fill("0.9");
    await courage.press("Enter");
    await eventually(() => button(page, `Reset courage to ${usual}`).isEnabled());
    await page.locator(".agent").nth(1).click();
    await page.getByRole("switch", { name: "All agents" }).click();
    await page.locator(".agent").nth(0).click();
    await page.locator(".agent").nth(1).click();
    await button(page, "Reset courage for all agents").click();
    await page.locator(".agent").nth(0).click();
    await eventually(async () => (await courage.inputValue()) === usual);
  });
  await page.getByRole("group", { name: "Brain", exact: true }).getByRole("button", { name: "subsumption" }).click();
  await page.getByText(/not read with this brain/).waitFor();
  await unfoldTraits(page, false);
  // This ghost aims straight at the player, so it never looks ahead.
  const lookahead = page.getByLabel("lookahead, as a number");
  await lookahead.waitFor({ state: "attached" });
  await lookahead.waitFor({ state: "hidden" });
});

test("a breakpoint on a layer stops the game when it takes over", async () => {
  await page.keyboard.press("N");
  await button(page, "Pause").waitFor();
  await selectNode(page, "chase");
  await button(page, "Break on takeover").click();
  await page.getByText(/^Breakpoint: .*: chase took over/).waitFor();
  await tab(page, "Why?").click();
  assert.match(await why(page), /: chase, since tick \d+/);
  await scrubTo(page, (await tick(page)) - 1);
  assert.doesNotMatch(await why(page), /: chase, since/);
  assert.equal(await page.locator(".cause").textContent(), "");
  await button(page, "Break on takeover").click();
  await button(page, "1×").click();
  await button(page, "Play").click();
});

test("Selected only offers AI-Man its own brains, and a swipe steers it", async () => {
  await selectAgent(page, "AI-Man");
  const own = page.getByRole("group", { name: "Selected only" }).getByRole("button");
  await eventually(async () => (await own.allTextContents()).join() === "autopilot");
  await touch([0, -80]);
  await page.locator(".agent", { hasText: "steered by you" }).waitFor();
});

test("the gallery pauses the game and takes no keys for it, and Back returns to it", async () => {
  await button(page, "Gallery").click();
  await eventually(async () => (await condition()) === "Paused");
  await page.keyboard.press("Space");
  await page.keyboard.press("N");
  await page.goBack();
  await page.locator(".timeline").waitFor();
  assert.equal(await condition(), "Paused");
  assert.ok((await tick(page)) > 10);
});

test("a slow reload keeps the pause, the view and the zoom", async () => {
  await button(page, "World").click();
  await touch([-20, -90], [20, 90]);
  await button(page, "Show all").waitFor();
  const before = { tick: await tick(page), pixels: await pixels() };
  await page.goto("about:blank");
  // Longer than the game waits before it takes a tab to be gone.
  await page.waitForTimeout(3200);
  await page.goto(address);
  await eventually(async () => (await tick(page)) === before.tick);
  assert.equal(await condition(), "Paused");
  assert.ok((await pixels()) === before.pixels, "the world is drawn as it was");
});

test("a portrait window has the whole width for the world, and the speed control", async () => {
  for (const [width, height] of [
    [820, 1180],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    for (const layout of ["World", "Both"]) {
      await button(page, layout).click();
      await painted(page);
      const [world, speed] = [await page.locator(".world").boundingBox(), await button(page, "4×").boundingBox()];
      assert.ok(world.width > (layout === "World" ? 0.9 : 0.55) * width && world.height > 280, `${layout} at ${width}`);
      assert.ok(speed.x + speed.width <= width && speed.y + speed.height <= height);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }
  }
  await page.setViewportSize({ width: 1280, height: 800 });
});

test("under a plan, a change of layer has the layer's cause", async () => {
  await visit("Seek");
  await button(page, "4×").click();
  await tab(page, "Decisions").click();
  await page.getByLabel("Search the decisions").fill("destroy suppresses");
  // At tick 1 the plan starts too and is the cause, so this waits for a change of layer alone.
  const change = page.locator(".moment", { hasText: /: destroy.* ← (\w+: )?destroy suppresses/ }).first();
  assert.doesNotMatch(await change.textContent(), /it is goal/);
});

test("large brains open whole, and stay in view while they are followed", async () => {
  for (const [game, size] of [
    ["Woodcutters", [1280, 800]],
    ["Heist", [1366, 768]],
  ]) {
    await page.setViewportSize({ width: size[0], height: size[1] });
    await visit(game);
    await play(10);
    const [pane, picture] = [
      await page.locator(".bv-pane").boundingBox(),
      await page.locator(".bv-picture > g").boundingBox(),
    ];
    assert.ok(picture.x >= pane.x && picture.x + picture.width <= pane.x + pane.width, game);
    assert.ok(await page.locator(".bv-map").isHidden(), game);
  }
});
