import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch, open } from "./browser.js";
import {
  button,
  eventually,
  findColor,
  moment,
  pause,
  readout,
  scrubTo,
  showTrait,
  tick,
  toggleBreakpoint,
  why,
} from "./page.js";
import { serve, temporary, wits } from "./processes.js";

const MESH_EDGE = [0x3b, 0x82, 0xf6];

let browser;
let page;
before(async () => {
  browser = await launch();
  page = await open(browser, (await serve("play", "ai-man")).address);
});
afterEach(() => assert.deepEqual(page.problems, []));
after(() => browser.close());

async function newGame() {
  await page.keyboard.press("1");
  await eventually(async () => (await tick(page)) > 30);
  await pause(page);
  await page.keyboard.press("N");
  await button(page, "Pause").waitFor();
}

test("the first arrow key takes over from the autopilot, and steers", async () => {
  const autopilot = page.getByRole("switch", { name: "Autopilot" });
  assert.equal(await autopilot.getAttribute("aria-checked"), "true");
  await newGame();
  await page.keyboard.press("ArrowLeft");
  await eventually(async () => (await autopilot.getAttribute("aria-checked")) === "false");
  const score = Number(await readout(page, "Score"));
  const keys = ["ArrowUp", "A", "S", "ArrowRight"];
  await eventually(async () => {
    keys.push(keys.shift());
    await page.keyboard.press(keys[0], { delay: 300 });
    return Number(await readout(page, "Score")) > score;
  });
  // The player keeps control through new games, and later tests need pills to be eaten.
  await autopilot.click();
  await eventually(async () => (await autopilot.getAttribute("aria-checked")) === "true");
});

test("each of the six brains can be swapped in, by key or by click", async () => {
  const kinds = ["machine", "machine", "stack", "fuzzy", "selector", "subsumption"];
  const choice = page.getByRole("group", { name: "Brain", exact: true });
  const drawings = new Set();
  await newGame();
  for (const [index, name] of ["fsm", "hfsm", "stack", "fuzzy", "tree", "subsumption"].entries()) {
    if (index % 2 === 0) await page.keyboard.press(String(index + 1));
    else await button(choice, name).click();
    await choice.getByRole("button", { name, exact: true, pressed: true }).waitFor();
    await page.locator(".why .row", { hasText: kinds[index] }).first().waitFor();
    drawings.add(await page.locator(".brain [data-activity]").count());
  }
  assert.ok(drawings.size > 3, "the diagram follows the brain");
});

test("a trait's slider reaches the selected ghost alone, and outlasts a reload", async () => {
  await newGame();
  await pause(page);
  await showTrait(page, "courage");
  const slider = page.getByRole("slider", { name: "courage", includeHidden: true });
  await slider.scrollIntoViewIfNeeded();
  const box = await slider.boundingBox();
  await page.mouse.move(box.x + 4, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width + 20, box.y, { steps: 4 });
  await page.mouse.up();
  await button(page, "Reset courage to 0").waitFor();
  await page.reload();
  await eventually(async () => (await slider.inputValue()) === (await slider.getAttribute("max")));
  await page.locator(".agent").nth(1).click();
  await eventually(async () => (await slider.inputValue()) !== (await slider.getAttribute("max")));
  await button(page, "Play").click();
});

test("a breakpoint stops the game as the ghost enters a state", async () => {
  await newGame();
  await pause(page);
  await page.keyboard.press("2");
  // The brain before has a state of this name too.
  await page.locator(".bv-title strong", { hasText: "hfsm" }).waitFor();
  await toggleBreakpoint(page, "evade");
  await button(page, "4×").click();
  await button(page, "Play").click();
  await page.getByText(/Breakpoint: .* entered evade/).waitFor();
  await page.locator(".bv-node[data-activity=running]", { hasText: "evade" }).last().waitFor();
  await page.locator(".why .row", { hasText: /^evade.*0\.0 s$/ }).waitFor();
  const stopped = await tick(page);
  await button(page, "Step forward").click();
  await eventually(async () => (await tick(page)) === stopped + 1);
  await toggleBreakpoint(page, "evade");
  await button(page, "1×").click();
});

test("scrubbing brings back the world and the brain of an earlier tick", async () => {
  const [earlierTick, earlier] = [await tick(page), await moment(page)];
  await button(page, "4×").click();
  await button(page, "Play").click();
  await eventually(async () => (await why(page)) !== earlier.why);
  await pause(page);
  const later = await moment(page);
  assert.notEqual(later.world, earlier.world);

  await scrubTo(page, earlierTick);
  assert.deepEqual(await moment(page), earlier);
  assert.ok(await page.getByRole("slider", { name: "speed" }).isDisabled(), "the past cannot be edited");
  await button(page, "1×").click();
  await button(page, "Play").click();
});

test("every game in the gallery opens", async () => {
  await button(page, "Gallery").click();
  await page.locator(".cards").waitFor();
  const titles = await page.locator(".card b").evaluateAll((all) => all.map((each) => each.firstChild.textContent));
  assert.ok(titles.includes("AI-Man"));
  await button(page, "Gallery").click();
  await page.locator(".cards").waitFor({ state: "detached" });
  for (const [index, title] of [...titles.entries()].reverse()) {
    await button(page, "Gallery").click();
    await page.locator(".card").nth(index).click();
    await page.getByRole("heading", { name: title, exact: true }).waitFor();
    await eventually(async () => (await tick(page)) > 20);
    assert.deepEqual(await page.locator(".banner").allTextContents(), []);
  }
});

test("the timeline is drawn afresh when the window is resized during a pause", async () => {
  await pause(page);
  const track = page.locator(".track canvas");
  const before = await track.evaluate((canvas) => canvas.width);
  await page.setViewportSize({ width: 1920, height: 1080 });
  await eventually(async () => (await track.evaluate((canvas) => canvas.width)) === before + 1920 - 1366);
});

test("quick presses of a slider's hot key all count", async () => {
  await button(page, "Gallery").click();
  await page.locator(".card", { hasText: "Path lab" }).click();
  const radius = page.getByLabel("Radius, as a number");
  await radius.waitFor();
  await page.evaluate(() => {
    for (const code of ["KeyW", "KeyW", "KeyW", "KeyW", "KeyQ"]) dispatchEvent(new KeyboardEvent("keydown", { code }));
  });
  await eventually(async () => (await radius.inputValue()) === "0.3");
});

test("Path lab makes hexagons and a mesh of one map, and painting remakes the mesh", async () => {
  const lengthIs = (wanted) => eventually(async () => (await readout(page, "Length")) === wanted);
  for (let press = 0; press < 3; press++) await page.keyboard.press("Q");
  await lengthIs("30.1");
  await button(page, "hexagons").click();
  await lengthIs("36.0");
  await page.keyboard.press("X");
  await lengthIs("27.0");
  assert.match(await readout(page, "On squares"), /^27\.3 long/);
  await eventually(async () => (await findColor(page, MESH_EDGE)).count > 0);

  const { x, y, width, height } = await page.locator(".world canvas").boundingBox();
  await page.mouse.move(x + 0.4 * width, y + 0.3 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.4 * width, y + 0.7 * height);
  await page.mouse.up();
  await eventually(async () => Number(await readout(page, "Length")) > 27.5);
  await page.keyboard.press("Z");
  await lengthIs("27.0");
  await button(page, "squares").click();
  await lengthIs("30.1");
  await eventually(async () => (await findColor(page, MESH_EDGE)).count === 0);
});

test("a sweep's report says what its numbers mean, and marks the ghosts that did best", async () => {
  const [brain, html] = [temporary(`${"long-".repeat(12)}ghost.yaml`), temporary("sweep.html")];
  writeFileSync(brain, "wits: 1\nbrain: evade");
  const command = ["sweep", "ai-man", "--brain", `fsm,${brain}`, "--vary", "speed=0.35,1.1"];
  command.push("--games", "2", "--ticks", "600", "--html", html);
  wits(...command);
  const report = await open(browser, pathToFileURL(html).href, [820, 1180]);
  assert.equal(await report.locator("pre").innerText(), `wits ${command.join(" ")}`);
  assert.match(await report.locator(".legend").innerText(), /fsm[^]*ghost\.yaml[^]*interval[^]*the best row/);
  const score = report.locator("figure", { has: report.getByText("score", { exact: true }) });
  assert.match(await score.locator("figcaption").innerText(), /lower is better\s+The player's points/);
  const labels = await report.locator("figure svg text").allTextContents();
  assert.ok(labels.includes("0.35") && labels.includes("1.1"));
  assert.ok(!labels.some((label) => /^[-−]/.test(label)), "no count goes below 0");

  const column = (await report.locator("th").allTextContents()).indexOf("score") + 1;
  const means = async (cells) => (await report.locator(cells).allTextContents()).map(parseFloat);
  const all = await means(`td:nth-child(${column})`);
  assert.ok(Math.min(...all) < Math.max(...all));
  assert.deepEqual(new Set(await means(`td.best:nth-child(${column})`)), new Set([Math.min(...all)]));
  const isCut = (element) => element.scrollWidth > element.clientWidth;
  for (const part of ["html", "pre"]) assert.ok(!(await report.locator(part).evaluate(isCut)), `${part} is cut off`);
  assert.deepEqual(report.problems, []);
  await report.close();
});

test("an exported page plays a recorded game to its score, from a file", async () => {
  const [recording, html] = [temporary("game.witsrec"), temporary("game.html")];
  const played = JSON.parse(
    wits("sim", "ai-man", "--brain", "tree", "--ticks", "900", "--record", recording, "--json"),
  );
  wits("replay", recording, "--html", html);
  await page.close();
  page = await open(browser, pathToFileURL(html).href);
  await page.getByText("of 900").waitFor();
  await button(page, "Pause").click();
  await scrubTo(page, 900);
  assert.equal(Number(await readout(page, "Score")), played.games[0].metrics.score);
  const plain = await moment(page);
  await page.keyboard.press("F");
  await eventually(async () => (await moment(page)).world !== plain.world);
});
