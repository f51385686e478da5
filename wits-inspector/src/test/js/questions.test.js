import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch, launchFirefox, open } from "./browser.js";
import { isInView } from "./geometry.js";
import { button, eventually, painted, scrubTo, selectAgent, selectNode, tab, tick, why, whyNot } from "./page.js";
import { sample, temporary, wits, yard } from "./processes.js";

// The frozen sample is 160 ticks of Zoo.java, at 40 a second, exported and opened from a file.
const html = pathToFileURL(temporary("zoo.html"));
let browser;
let page;

before(async () => {
  wits("replay", sample("zoo-version-3.witsrec"), "--html", temporary("zoo.html"));
  browser = await launch();
  page = await open(browser, html.href);
  await page.getByText("of 160").waitFor();
  await page.getByLabel("Timeline").fill("1");
});
afterEach(() => assert.deepEqual(page.problems, []));
after(() => browser.close());

const ANSWERS = [
  ["guard", 20, "fighting", /is in “patrol”.* enemy seen false/],
  ["guard", 20, "strike", /enemy seen false After that .* in reach only from “chase”/],
  ["guard", 60, "flee", /hurt false/],
  ["ghost", 20, "leave home", /Nothing pushes “leave home”\. at home false called false/],
  ["ghost", 60, "chase", /“chase” is paused under “evade”, which is on top because pill taken became true/],
  ["tank", 20, "repair", /needs a degree of 0\.15 or more\. degree 0\.1/],
  ["hunter", 20, "eat", /“hungry” comes before “eat” and failed in this tick.* hungry false/],
  ["hunter", 20, "sleep", /comes first and still runs\. “sleep” waits for it to fail/],
  ["robot", 20, "seek", /“destroy” suppresses “seek”, by sending right/],
  ["robot", 20, "freeze", /“freeze” sends no message/],
  ["villager", 20, "food", /“food” scores 0\.3, against 0\.7 for “wood”/],
  ["villager", 20, "chop", /is step 2 of the plan, which is at step 1.* needs has axe false/],
  ["villager", 20, "buy wood", /is not in the plan/],
  ["smith", 20, "hide", /is not in the plan.* live by take cover needs 'wolf near'/],
  ["sentry", 20, "tower", /is goal 2 of 2\. “gate” has the turn, for up to 1\.5 s more/],
  ["sentry", 20, "walk", /after 1 s 0\.5 s since entry/],
  ["cook", 40, "lift", /guard of “lift” is shut\. boiling false heat 25 patience 90/],
  ["cook", 40, "taste", /“taste” cools down for 59\.1 s more/],
  [
    "cook",
    150,
    "scrub",
    /“lift” ranks higher, and has the turn\. boiling true heat 93\.75 patience 90 burnt not asked/,
  ],
];

test("an idle node of any architecture or plan says what keeps it from running", async () => {
  for (const [agent, when, node, answer] of ANSWERS) {
    await selectAgent(page, agent);
    await scrubTo(page, when);
    assert.match(await whyNot(page, node), answer);
  }
});

test("a click on an idle node asks why not, and a silent layer does not show as running", async () => {
  await selectAgent(page, "robot");
  await tab(page, "Why?").click();
  const [freeze, destroy] = ["freeze", "destroy"].map((name) =>
    page.locator(".why .row", { has: page.getByText(name, { exact: true }) }),
  );
  assert.match(await freeze.getAttribute("class"), /quiet/);
  assert.match(await destroy.getAttribute("class"), /running/);
  await page.getByRole("treeitem", { name: "freeze, layer, silent" }).click();
  await page.locator(".verdict", { hasText: "sends no message" }).waitFor();
  assert.equal(await page.locator(".bv-state").textContent(), "silent");
});

test("a time under Why? is a tick of the timeline, and leads there", async () => {
  await selectAgent(page, "guard");
  await scrubTo(page, 70);
  await tab(page, "Why?").click();
  await eventually(async () => /in fighting, since tick 40, because enemy seen/.test(await why(page)));
  await page.locator(".explanation .link").last().click();
  await eventually(async () => (await tick(page)) === 40);
});

test("Decisions shows those around the tick, says how many more there are, and searches all", async () => {
  await selectAgent(page, "cook");
  await scrubTo(page, 10);
  await tab(page, "Decisions").click();
  assert.match(await page.locator(".moment[aria-current=true]").textContent(), /tick (9|10)$/);
  await page.locator(".more", { hasText: /^\d+ later$/ }).click();
  await page.locator(".more", { hasText: /^\d+ earlier$/ }).waitFor();
  await page.getByLabel("Search the decisions").fill("BOILING lift");
  await eventually(
    async () => (await page.locator(".moment").allTextContents()).join() === "lift ← boiling became truetick 145",
  );
  await page.getByRole("switch", { name: "Everyone" }).click();
  await page.getByLabel("Search the decisions").fill("pill");
  await page.locator(".moment", { hasText: "ghost evade ← pill taken became true" }).click();
  await eventually(async () => (await tick(page)) === 40);
  await page.getByLabel("Search the decisions").fill("");
});

test("each node has its share of the time", async () => {
  await selectAgent(page, "guard");
  await tab(page, "Time").click();
  const share = (name) =>
    page
      .locator(".share", { has: page.getByText(name, { exact: true }) })
      .locator("time")
      .textContent();
  // It patrols for 39 ticks of 160, chases for 60, and strikes for the rest.
  assert.deepEqual(await Promise.all(["patrol", "chase", "strike", "flee"].map(share)), ["24%", "38%", "38%", "never"]);
});

async function playTo(words) {
  await button(page, "Play").click();
  await page.getByText(`Breakpoint: ${words}`).waitFor();
  const stoppedAt = await tick(page);
  await page.getByRole("button", { name: /^Remove the breakpoint/ }).click();
  return stoppedAt;
}

test("a recording stops on a layer, a suppressor, a change in memory and a test, and the label goes with its tick", async () => {
  await selectAgent(page, "cook");
  await tab(page, "Breakpoints").click();
  await scrubTo(page, 3);
  await button(page, "Break").click();
  assert.equal(await playTo("stirs became 1"), 6);
  await selectNode(page, "salt");
  await button(page, "Break on takeover").click();
  assert.equal(await playTo("salt took over"), 7);
  await scrubTo(page, 3);
  await selectNode(page, "salt suppresses stir");
  await button(page, "Break on takeover").click();
  assert.equal(await playTo("salt suppresses stir"), 7);
  await page.getByLabel("Value to break on").selectOption({ label: "heat" });
  await page.getByLabel("Test").selectOption(">");
  await page.getByLabel("Compared with").fill("hot");
  await button(page, "Break").click();
  assert.match(await page.locator(".watch [role=alert]").textContent(), /heat is a number/);
  await page.getByLabel("Compared with").fill("9,9");
  await button(page, "Break").click();
  assert.equal(await playTo("heat became 10"), 16);
  await scrubTo(page, 100);
  assert.equal(await page.locator(".cause").textContent(), "");
});

test("a node that is never entered again takes no breakpoint", async () => {
  await selectAgent(page, "sentry");
  await selectNode(page, "legs");
  assert.ok(await button(page, "Break on entry").isDisabled());
  await page.getByText("No breakpoint: it starts with the brain").waitFor();
});

test("a plot follows the timeline, and outlasts a reload with the place and the agent", async () => {
  await selectAgent(page, "cook");
  await scrubTo(page, 80);
  await page.getByLabel("Plot a number").selectOption({ label: "heat" });
  await page.reload();
  await eventually(async () => (await page.locator(".plot output").textContent()) === "50");
  const plot = page.getByRole("img", { name: "heat, 0.625 to 100" });
  const { width } = await plot.boundingBox();
  await plot.click({ position: { x: width / 4, y: 10 } });
  await painted(page);
  assert.equal(await tick(page), 40);
});

test("a brain in which a node was found still fits its pane when that shrinks", async () => {
  await selectAgent(page, "guard");
  await selectNode(page, "flee");
  const picture = page.locator(".bv-picture > g");
  const before = await picture.boundingBox();
  await page.setViewportSize({ width: 1100, height: 700 });
  await eventually(async () => (await picture.boundingBox()).width !== before.width && isInView(picture));
});

test("Firefox shows a live game and a recording", async (context) => {
  const [firefox, game] = await Promise.all([launchFirefox(), yard("2")]);
  context.after(() => firefox.close());
  const other = await open(firefox, game.address);
  await eventually(async () => (await tick(other)) > 20);
  assert.match(await whyNot(other, "hen roost"), /hen is lost (false|only from “west”)/);
  await other.goto(html.href);
  await other.getByText("of 160").waitFor();
  await other.getByRole("treeitem", { name: /^patrol/ }).waitFor();
  assert.deepEqual(other.problems, []);
});
