import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** Waits until a question about the page gets a true answer, and returns it. */
export async function eventually(question) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await sleep(30)) {
    const answer = await question();
    if (answer) return answer;
  }
  assert.fail(`never true: ${question}`);
}

/** The page shows a change in its next animation frame, so a test that reads it at once would see the old one. */
export function painted(page) {
  return page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export async function tick(page) {
  return Number(await page.locator("#tick").textContent());
}

export function readout(page, label) {
  return page
    .locator(".readout", { has: page.getByText(label, { exact: true }) })
    .locator("dd")
    .textContent();
}

export function why(page) {
  return page.locator(".explanation").innerText();
}

/** Pauses, and waits until the game has stopped and the page shows its last tick. */
export async function pause(page) {
  await button(page, "Pause").click();
  await eventually(async () => {
    const before = await tick(page);
    await button(page, "Step forward").click();
    await eventually(async () => (await tick(page)) > before);
    await sleep(150);
    return (await tick(page)) === before + 1 && (await page.locator(".clock").textContent()).endsWith("now");
  });
}

/** Moves the timeline to a tick, counting from the one on show. */
export async function scrubTo(page, wanted) {
  const timeline = page.getByLabel("Timeline");
  await painted(page);
  await timeline.fill(String(Number(await timeline.inputValue()) + wanted - (await tick(page))));
  await eventually(async () => (await tick(page)) === wanted);
}

/** All that the page shows of one moment: the world's pixels, the brain's statuses and the explanation. */
export async function moment(page) {
  await painted(page);
  return {
    world: await page.locator(".world canvas").evaluate((canvas) => canvas.toDataURL()),
    brain: await page.locator(".brain [data-activity]").evaluateAll((all) => all.map((each) => each.dataset.activity)),
    why: await why(page),
  };
}

/** Where the world has pixels of exactly this colour: their number, and their centre on the page. */
export function findColor(page, rgb) {
  return page.locator(".world canvas").evaluate((canvas, [red, green, blue]) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
    const found = { count: 0, x: 0, y: 0 };
    for (let i = 0; i < data.length; i += 4) {
      if (data[i] !== red || data[i + 1] !== green || data[i + 2] !== blue) continue;
      found.count++;
      found.x += (i / 4) % canvas.width;
      found.y += Math.floor(i / 4 / canvas.width);
    }
    const box = canvas.getBoundingClientRect();
    return { count: found.count, x: box.x + found.x / found.count, y: box.y + found.y / found.count };
  }, rgb);
}

/** Unfolds the traits that nothing has read yet, or folds them. A ghost reads its courage only once a pill is eaten. */
export function unfoldTraits(page, open = true) {
  return page
    .locator("details", { hasText: "not read with this brain" })
    .evaluateAll((all, isOpen) => all.forEach((each) => (each.open = isOpen)), open);
}

/** Keeps those traits unfolded through some steps, in which a new game or agent may bring a folded list. */
export async function whileUnfolded(page, steps) {
  const timer = await page.evaluate(() =>
    setInterval(() => document.querySelectorAll(".personality details").forEach((each) => (each.open = true)), 20),
  );
  try {
    await steps();
  } finally {
    await page.evaluate((id) => clearInterval(id), timer);
  }
}

/** Waits until a trait is on show, whether or not it has been read. */
export function showTrait(page, name) {
  return eventually(() => unfoldTraits(page).then(() => page.getByLabel(`${name}, as a number`).isVisible()));
}

export function selectedAgent(page) {
  return page.locator(".agent[aria-pressed=true] b").textContent();
}

export async function toggleBreakpoint(page, name) {
  await page
    .getByRole("treeitem", { name: new RegExp(`^${name},`) })
    .locator(".bv-stop")
    .click();
}

export function tab(page, name) {
  return page.getByRole("tab", { name: new RegExp(`^${name.replace("?", "\\?")} ?\\d*$`) });
}

export async function selectAgent(page, name) {
  const search = page.getByLabel("Find an agent");
  if (await search.count()) await search.fill(name);
  await page.locator(".agent b", { hasText: name }).first().click();
  await eventually(async () => (await selectedAgent(page)).includes(name));
  await painted(page);
}

/** Selects a node by the picture's search, which also reaches one that is folded away. */
export async function selectNode(page, name) {
  const search = page.locator(".bv input[type=search]");
  await search.fill(name);
  await eventually(async () => {
    await search.press("Enter");
    return (await page.locator(".bv-details strong").textContent()) === name;
  });
  await search.blur();
  await painted(page);
}

/** What the page says keeps a node from running, on one line. */
export async function whyNot(page, name) {
  await selectNode(page, name);
  await tab(page, "Why not?").click();
  await page.locator(".verdict").first().waitFor();
  return (await page.locator(".verdict").allInnerTexts()).join(" ").replace(/\s+/g, " ");
}
