import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { launch, open } from "../../../../wits-inspector/src/test/js/browser.js";
import { button, eventually } from "../../../../wits-inspector/src/test/js/page.js";
import { serve, temporary, wits } from "../../../../wits-inspector/src/test/js/processes.js";
import { ROOT } from "./java.js";

const NAMES = join(ROOT, "wits-editor/src/test/resources/hen.names.json");
const FILE = temporary("hen.yaml");
const HEN = "\ufeff# Mine.\r\nwits: 1\r\nbrain:\r\n  - peck   # first\r\n  - wait: 2\r\n";

let browser, address, page;
before(async () => {
  [browser, { address }] = await Promise.all([launch(), serve("edit", FILE, "--names", NAMES)]);
});
afterEach(async () => {
  assert.deepEqual(page.problems, []);
  await page.close();
});
after(() => browser.close());

async function begin(text, size = [1280, 720]) {
  if (text === null) rmSync(FILE, { force: true });
  else writeFileSync(FILE, text);
  page = await open(browser, address, size);
  await page.getByRole("treeitem").first().waitFor();
}

const onDisk = (file = FILE) => (existsSync(file) ? readFileSync(file, "utf8") : null);
const inPane = () => page.locator(".CodeMirror").evaluate((element) => element.CodeMirror.getValue());
const chip = (name) => page.locator(".ed-palette").getByRole("option", { name, exact: true });
const node = (name, kind = "") => page.getByRole("treeitem", { name: new RegExp(`^${name}, ${kind}`) });
const title = (...which) => node(...which).locator(".bv-name");
const choose = (label, text) => page.getByLabel(`Choose ${label}`, { exact: true }).selectOption(text);
const verdict = () => page.locator(".ed-verdict[aria-busy=false]").textContent();

async function dragTo(from, to, [across, down] = [0.5, 0.5]) {
  await from.hover();
  await page.mouse.down();
  const { x, y, width, height } = await to.boundingBox();
  await page.mouse.move(x + across * width, y + down * height, { steps: 3 });
  await page.mouse.up();
}

/** A word in angle brackets is a key to press, and the rest is typed. */
async function keys(script) {
  for (const [, key, text] of script.matchAll(/<([^>]+)>|([^<]+)/g)) {
    await (key ? page.keyboard.press(key) : page.keyboard.type(text));
  }
}

async function saved(how = () => button(page, "Save").click()) {
  await how();
  await button(page, "Saved").waitFor();
  return onDisk();
}

const BUILT = `wits: 1
brain:
  priority:
    - when: fox near
      do: flee
    - machine:
      states:
        peck:
          do: peck
          transitions:
            - {when: not hungry, to: walk}
        walk:
          do:
            walk: {to: coop}
`;

test("a working brain is built in a file that is not there yet, with the pointer alone", async () => {
  await begin(null);
  await chip("priority").click();
  await chip("machine").click();
  await chip("peck").click();
  await dragTo(chip("walk"), title("machine"));
  await title("walk", "action").click();
  await choose("to", "coop");
  await title("peck", "state").click();
  await dragTo(node("peck", "state").locator(".ed-handle"), title("walk", "state"));
  await choose("when", "not hungry");
  await dragTo(chip("flee"), title("priority"));
  await button(page, "Wrap").click();
  await chip("when").click();
  await choose("when", "fox near");
  await button(page, "Earlier").click();
  assert.equal(await saved(), BUILT);
  const run = wits("try", FILE, "--names", NAMES, "--leaf", "fox near=FFS", "--leaf", "hungry=F", "--ticks", "3");
  assert.match(run, /walk[^]*flee/);
});

test("the same brain is built in an empty file with the keyboard alone", async () => {
  await begin("", [820, 1180]);
  await keys("aprio<Enter>aflee<Enter>wwhen<Enter>fox near<Enter><Home>amachine<Enter>apeck<Enter>");
  await keys("<ArrowUp>awalk<Enter><ArrowDown><Enter>coop<Enter>");
  await keys("<ArrowUp><ArrowUp><ArrowUp>t<ArrowDown><ArrowDown><Enter><Enter><Tab><Tab>not hungry<Enter>");
  assert.equal(await saved(() => keys("<Control+s>")), BUILT);

  await keys("<End><ArrowUp><F2>go home<Enter>");
  assert.equal(await inPane(), BUILT.replace("to: walk", "to: go home").replace("  walk:\n", "  go home:\n"));
  await keys("<Delete>");
  assert.doesNotMatch(await inPane(), /go home/);
  await keys("<Control+z><Control+z>");
  assert.equal(await inPane(), BUILT);
  await keys("<Control+y><Control+z><Home><ArrowDown><ArrowDown><Control+x><End><Control+v>");
  assert.match(await inPane(), /do:\n {4}- machine[^]*- walk: \{to: coop\}\n +- flee\n$/);
  assert.match(await verdict(), /^1 fault/);
  assert.equal(await node("\\+ node").count(), 1);
});

test("wires are drawn between layers, and nodes are dragged into order", async () => {
  await begin("wits: 1\nbrain:\n  - peck\n  - subsumption:\n    layers: {roam: {emit: 1}, run: {emit: 2}}\n");
  await title("\\+ actuator").click();
  await title("run", "layer").click();
  await dragTo(node("run", "layer").locator(".ed-handle"), title("roam", "layer"));
  await choose("inhibit", "roam");
  await dragTo(title("subsumption"), node("peck").locator(".bv-face"), [0.03, 0.1]);
  assert.equal(await verdict(), "No faults");
  assert.match(await saved(), /legs: roam\n {4}wiring:\n {6}- \{by: run, inhibit: roam\}\n {2}- peck\n$/);
});

test("the text and the picture share their selection, and a fault shows in both", async () => {
  await begin(HEN);
  await title("wait").click();
  assert.equal((await page.locator(".ed-selected-text").allTextContents()).join(""), "wait: 2");
  await page.locator(".CodeMirror-line", { hasText: "peck" }).click({ position: { x: 50, y: 8 } });
  await node("peck").and(page.locator(".bv-selected")).waitFor();
  await keys("<Home><ArrowRight><ArrowRight>b");
  await page.locator(".CodeMirror-linewidget", { hasText: "did you mean 'peck'" }).waitFor();
  assert.match(await page.locator(".bv-node.ed-faulty").getAttribute("aria-label"), /^bpeck/);
  assert.equal(await saved(() => keys("<Control+s>")), HEN.replace("peck", "bpeck"));
});

test("unsaved work survives a reload, and a change on disk is never overwritten unasked", async () => {
  await begin(HEN);
  const theirs = HEN.replace("Mine", "Theirs");
  writeFileSync(FILE, theirs);
  await eventually(async () => (await inPane()).includes("Theirs"));

  await title("wait").click();
  await keys("<Enter>5<Enter>");
  await page.reload();
  await button(page, "Save").waitFor();
  assert.match(await inPane(), /wait: 5/);
  await node("wait").and(page.locator(".bv-selected")).waitFor();
  assert.equal(onDisk(), theirs);

  writeFileSync(FILE, HEN);
  await button(page, "Save").click();
  await page.getByText("Nothing was saved").waitFor();
  await page.reload();
  await page.getByText("hen.yaml has changed on disk").waitFor();
  assert.equal(onDisk(), HEN);
  await button(page, "Take the disk's").click();
  assert.match(await inPane(), /Mine[^]*wait: 2/);
  await button(page, "Undo").click();
  assert.equal(await saved(() => button(page, "Save mine over it").click()), theirs.replace("wait: 2", "wait: 5"));
});

test("a built-in brain is copied beside a file of its name, and a save reloads the running agents", async () => {
  const [taken, copy] = ["ghost-fsm.yaml", "ghost-fsm-2.yaml"].map(temporary);
  writeFileSync(taken, "mine");
  process.chdir(dirname(taken));
  const game = serve("play", "ai-man");
  process.chdir(ROOT);
  page = await open(browser, (await game).address, [1920, 1080]);
  await button(page, "Edit").click();
  await page.getByText("ghost-fsm-2.yaml").waitFor();
  assert.equal(onDisk(copy), null);
  await button(page, "Copy it there, and edit").click();
  await page.locator(".ed-picture .bv-node[data-status=running]").first().waitFor();

  await title("ghost").click();
  await button(page, "Change").click();
  await chip("wait").click();
  await keys("<F2>daydream<Enter><Enter>999<Enter><Control+s>");
  await button(page, "Saved").waitFor();
  await page.reload();
  await node("daydream").and(page.locator("[data-status=running]")).waitFor();

  // A fault that only running finds stands at its place like any other, until the next save.
  await title("daydream").click();
  await keys("w");
  await chip("timeout").click();
  await keys("<Enter>courage - 100<Enter><Control+s>");
  await page.locator(".CodeMirror-linewidget", { hasText: "'courage - 100' came to -" }).waitFor();
  assert.match(await page.locator(".bv-node.ed-faulty").getAttribute("aria-label"), /^timeout/);
  assert.equal(await verdict(), "1 fault");
  await saved(() => keys("<Control+z><Control+z><Control+s>"));
  await eventually(async () => (await verdict()) === "No faults");
  await button(page, "Both").click();
  await eventually(async () => (await page.locator(".agent", { hasText: "daydream" }).count()) === 4);
  assert.equal(onDisk(taken), "mine");
});
