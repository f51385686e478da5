import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { after, afterEach, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch, open } from "./browser.js";
import {
  button,
  eventually,
  findColor,
  pause,
  readout,
  scrubTo,
  selectedAgent,
  tick,
  toggleBreakpoint,
  why,
} from "./page.js";

import { sample, serve, temporary, wits, yard } from "./processes.js";

const HOSTILE = '<img src=x onerror=alert(1)></script>"&é';
const HEN = [255, 255, 0];
const ROUTE = [0, 255, 255];
const FENCE = [128, 64, 0];

let browser;
let page;
let game;
before(async () => (browser = await launch()));
afterEach(async () => {
  const { problems } = page;
  await page.close();
  game?.child.kill();
  assert.deepEqual(problems, []);
});
after(() => browser.close());

async function watch(...args) {
  game = await yard(...args);
  page = await open(browser, game.address);
}

async function assertHostileNamesAreText() {
  assert.equal(await page.locator("h1").textContent(), `${HOSTILE} yard`);
  for (const place of [".agents", ".why", ".memory", ".note"]) {
    await eventually(async () => (await page.locator(place).textContent()).includes(HOSTILE));
  }
  await eventually(async () => (await page.locator(".brain").textContent()).includes("<img"));
  assert.equal(await page.locator("img").count(), 0);
}

test("hostile names and errors show as text", async () => {
  await watch("2", "hostile");
  game.child.stdin.write("<img src=x> is no state\n");
  assert.equal(await page.getByRole("alert").textContent(), "<img src=x> is no state");
  await assertHostileNamesAreText();
  game.child.stdin.write("\n");
  await page.getByRole("alert").waitFor({ state: "detached" });
});

test("the world is drawn y up, and keys and clicks reach the game in its own units", async () => {
  await watch("1");
  await page.keyboard.down("ArrowUp");
  await eventually(async () => (await readout(page, "Input")) === "ArrowUp down");
  await page.keyboard.up("ArrowUp");
  await eventually(async () => (await readout(page, "Input")) === "ArrowUp up");

  const box = await page.locator(".world canvas").boundingBox();
  const [fence, hen] = [await findColor(page, FENCE), await findColor(page, HEN)];
  const unit = box.width / 20;
  assert.ok(Math.abs(fence.y - hen.y - 4.5 * unit) < 2, "the fence is at y 0.5, and the hen at 5");
  await page.mouse.click(box.x + 3 * unit, hen.y - 2 * unit);
  await eventually(async () => (await readout(page, "Input")) === "UP 3,7");
  await page.mouse.wheel(0, -300);
  await button(page, "Show all").waitFor();
  // The zoom keeps the point under the pointer still, and about doubles distances from it.
  await page.mouse.click(box.x + 11.5 * unit, hen.y - 2 * unit);
  await eventually(async () => (await readout(page, "Input")) === "UP 7,7");
});

test("a zoomed view follows the selected agent, and lines keep their width", async () => {
  await watch("1");
  await pause(page);
  const thickness = async () => {
    const { count } = await findColor(page, ROUTE);
    return count / (await page.locator(".world canvas").boundingBox()).width;
  };
  await page.locator(".world canvas").hover();
  await page.mouse.wheel(0, -1000);
  await button(page, "Follow agent").click();
  await button(page, "Play").click();
  const from = await tick(page);
  await eventually(async () => (await tick(page)) > from + 40);
  await pause(page);
  const [box, hen] = [await page.locator(".world canvas").boundingBox(), await findColor(page, HEN)];
  assert.ok(
    Math.abs(hen.x - box.x - box.width / 2) < 0.15 * box.width,
    "the hen has walked further than the view is wide",
  );
  // The route would be 16 pixels thick at this zoom.
  assert.ok((await thickness()) > 0.1 && (await thickness()) < 2);
});

test("eight tabs of one browser all show the game and control it", async (run) => {
  game = await yard("1");
  const context = await browser.newContext();
  run.after(() => context.close());
  page = await open(context, game.address, [640, 400]);
  await pause(page);
  const [tabs, from] = [[page], await tick(page)];
  while (tabs.length < 8) tabs.push(await open(context, game.address, [640, 400]));
  for (const steps of [0, 1, 2]) {
    if (steps > 0) await tabs.at(-steps).keyboard.press(".");
    for (const each of tabs) await eventually(async () => (await tick(each)) === from + steps);
  }
  page.problems = tabs.flatMap(({ problems }) => problems);
});

test("a thrash warning leads to its moment and its agent", async () => {
  await watch("2");
  await page.locator(".agent").nth(1).click();
  await page.getByRole("switch", { name: "Nervous" }).click();
  await page.getByRole("tab", { name: /Warnings/ }).click();
  const warning = page.locator(".moment.warning").last();
  assert.match(await warning.textContent(), /hen 1 .*(east.*west|west.*east)/);
  const when = Number((await warning.locator("time").textContent()).replace("tick ", ""));
  await eventually(async () => (await tick(page)) > when + 20);
  await warning.click();
  await eventually(async () => (await tick(page)) === when && (await selectedAgent(page)) === "hen 1");
});

test("the list stays small with 10,000 agents, and any can be found or clicked", async () => {
  await watch("10000");
  await page.getByText("10,000").waitFor();
  assert.ok((await page.locator(".agent").count()) < 20);
  await page.locator(".agents .scroll").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await page.locator(".agent", { hasText: /hen 10000(east|west)/ }).waitFor();
  await page.getByLabel("Find an agent").fill("HEN 7654");
  await page.locator(".agent", { hasText: "hen 7654" }).click();
  await eventually(async () => /strut|scurry/.test(await why(page)));

  await page.getByLabel("Find an agent").fill("");
  await pause(page);
  const box = await page.locator(".world canvas").boundingBox();
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  // Hens stand in the order of their numbers, from the bottom of the yard to the top.
  await eventually(async () => Math.abs(Number((await selectedAgent(page)).slice(4)) - 5000) < 400);

  const cursorAt = async (y) => {
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2 - ((y - 5) * box.width) / 20);
    return page.locator(".world canvas").evaluate((canvas) => canvas.style.cursor);
  };
  assert.equal(await cursorAt(6), "pointer");
  assert.notEqual(await cursorAt(8.5), "pointer", "an invisible hen takes no click");
});

test("the page reconnects when its connection drops", async (context) => {
  game = await yard("1");
  const { port, search } = new URL(game.address);
  const sockets = new Set();
  let isDown = false;
  // A relay of our own, whose connections can be cut. It rewrites the address that the server checks.
  const relay = createServer((near) => {
    if (isDown) return void near.destroy();
    const far = connect(Number(port), "127.0.0.1");
    near.on("data", (data) => far.write(String(data).replaceAll(`:${relay.address().port}`, `:${port}`)));
    far.pipe(near);
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
  }).listen(0, "127.0.0.1");
  const cut = () => sockets.forEach((socket) => socket.destroy());
  context.after(() => relay.close() && cut());
  await once(relay, "listening");
  page = await open(browser, `http://127.0.0.1:${relay.address().port}/${search}`);

  isDown = true;
  cut();
  await page.getByText("Reconnecting").waitFor();
  const lostAt = await tick(page);
  isDown = false;
  await page.getByText("Live", { exact: true }).waitFor();
  await eventually(async () => (await tick(page)) > lostAt + 30);
  await pause(page);
  assert.equal(Number(await readout(page, "Ticks")), await tick(page));
  page.problems = page.problems.filter((problem) => !problem.includes("net::ERR_"));
});

test("the recording of a killed game plays up to its last frame", async () => {
  const [recording, html] = [temporary("killed.witsrec"), temporary("killed.html")];
  await watch("2", `record=${recording}`);
  await eventually(async () => (await tick(page)) > 60);
  await pause(page);
  const last = await tick(page);
  await page.close();
  game.child.kill("SIGKILL");
  wits("replay", recording, "--html", html);
  page = await open(browser, pathToFileURL(html).href);
  const banner = await page.locator(".banner").textContent();
  assert.ok(Number(/cut short.* tick (\d+)/.exec(banner)[1]) >= last, banner);
});

test("a version 1 recording plays, with its names, warnings and breakpoints", async () => {
  game = await serve("replay", sample("version-1.witsrec"));
  page = await open(browser, game.address);
  await page.getByText("of 240").waitFor();
  await page.getByLabel("Timeline").fill("5");
  await scrubTo(page, 10);
  await assertHostileNamesAreText();
  assert.ok((await findColor(page, FENCE)).count > 1000);
  await toggleBreakpoint(page, "west");
  await button(page, "Play").click();
  await page.getByText(/Breakpoint: entered/).waitFor();
  assert.equal(await tick(page), 121);
  await page.getByRole("tab", { name: /Warnings/ }).click();
  await page.locator(".moment.warning").first().waitFor();
});
