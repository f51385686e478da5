import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { launch, open } from "./browser.js";
import { button, eventually, findColor, painted, pause, readout, scrubTo, selectedAgent, tab, tick } from "./page.js";
import { serve, temporary } from "./processes.js";

/** Two ghosts catch a player who stands still within a second. */
const MAZE = ["###########", "#P.....G.G#", "###########"].join("\n");
const GHOST = temporary("mine.yaml");
const [GREEN, AMBER, RED, PELLET, SWAMP] = [
  [0x4a, 0xde, 0x9b],
  [0xf5, 0xc4, 0x51],
  [0xff, 0x6b, 0x78],
  [0xf3, 0xe3, 0xbe],
  [0x2f, 0xd6, 0xa8],
];

let browser;
let page;
before(async () => {
  writeFileSync(temporary("pen.txt"), MAZE);
  writeFileSync(GHOST, "wits: 1\nbrain: to the player");
  const flags = ["--map", temporary("pen.txt"), "--brain", GHOST, "--set", "speed=1.1"];
  const [server, launched] = await Promise.all([serve("play", "ai-man", ...flags), launch()]);
  browser = launched;
  page = await open(browser, server.address);
});
afterEach(() => assert.deepEqual(page.problems, []));
after(() => browser.close());

/** Twice the speed of the fastest button, since these tests wait for raids and deaths. */
function hurry() {
  return page.evaluate(async () => {
    await fetch("/requests" + location.search, { method: "POST", body: "action=speed&x=8" });
  });
}

async function visit(title) {
  await button(page, "Gallery").click();
  await page.locator(".card", { has: page.locator("b", { hasText: new RegExp(`^${title}`) }) }).click();
  await page.getByRole("heading", { name: title, exact: true }).waitFor();
}

/** Presses N, and waits until the next game runs. */
async function newGame() {
  await pause(page);
  await page.keyboard.press("N");
  await button(page, "Pause").waitFor();
}

/** Shows a tick of the game that is running, however far past it the game gets. */
async function stopAt(wanted) {
  await eventually(async () => (await tick(page)) > wanted);
  await pause(page);
  await scrubTo(page, wanted);
}

function becomes(label, wanted) {
  return eventually(async () => {
    const text = await readout(page, label);
    return typeof wanted === "function" ? wanted(Number(text)) : text === wanted;
  });
}

function chosen(group, name) {
  return page
    .getByRole("group", { name: group, exact: true })
    .getByRole("button", { name, exact: true, pressed: true });
}

function trait(name) {
  return page.getByLabel(`${name}, as a number`);
}

async function setTrait(name, value) {
  await trait(name).fill(value);
  await trait(name).press("Enter");
  await trait(name).blur();
}

async function ticks(count) {
  const start = await tick(page);
  await eventually(async () => (await tick(page)) > start + count);
}

/** Has the world drawn afresh, and returns each text in it with its box. */
function worldTexts() {
  return page.locator(".world canvas").evaluate(async (canvas) => {
    const drawn = new Map();
    const kinds = [CanvasRenderingContext2D.prototype, OffscreenCanvasRenderingContext2D.prototype];
    const plain = kinds.map((kind) => kind.fillText);
    kinds.forEach((kind, i) => {
      kind.fillText = function (text, x, y, ...rest) {
        const { width, actualBoundingBoxAscent: up, actualBoundingBoxDescent: down } = this.measureText(text);
        if (this.canvas === canvas) drawn.set(`${text} ${x} ${y}`, { text, x, width, top: y - up, bottom: y + down });
        plain[i].call(this, text, x, y, ...rest);
      };
    });
    canvas.dispatchEvent(new WheelEvent("wheel", { deltaY: 1, cancelable: true }));
    for (let frame = 0; frame < 2 || (drawn.size === 0 && frame < 30); frame++) {
      await new Promise(requestAnimationFrame);
    }
    kinds.forEach((kind, i) => (kind.fillText = plain[i]));
    return [...drawn.values()];
  });
}

test("a steered AI-Man is listed as that, and the end of his game waits for a key", async () => {
  await page.keyboard.down("ArrowLeft");
  await page.keyboard.press("N");
  await page.keyboard.up("ArrowLeft");
  await hurry();
  await page.locator(".agent", { hasText: "steered by you" }).waitFor();
  await page.getByText("The game is over").waitFor();
  await ticks(330);
  assert.equal(await readout(page, "Lives"), "0");

  await page.keyboard.press("ArrowLeft");
  await becomes("Lives", (lives) => lives > 0);
  assert.equal(await page.getByRole("switch", { name: "Autopilot" }).getAttribute("aria-checked"), "false");
});

test("an arrow that is held counts after a death, and in a new game", async () => {
  await becomes("Lives", (lives) => lives < 3);
  await page.keyboard.down("ArrowRight");
  await becomes("Score", (score) => score > 0);
  await newGame();
  await ticks(130);
  await becomes("Score", (score) => score > 0);
  await page.keyboard.up("ArrowRight");
});

test("traits and mixed brains outlast N", async () => {
  await pause(page);
  await page.locator(".agent").nth(1).click();
  await button(page.getByRole("group", { name: "Selected only" }), "tree").click();
  await chosen("Selected only", "tree").waitFor();
  await setTrait("courage", "3");
  await button(page, "Reset courage to 0").and(page.locator(":enabled")).waitFor();
  await page.keyboard.press("N");
  await button(page, "Pause").waitFor();
  await ticks(10);
  await chosen("Selected only", "tree").waitFor();
  assert.equal(await trait("courage").inputValue(), "3");
  await page.locator(".agent").first().click();
  await chosen("Selected only", "mine.yaml").waitFor();
});

test("pellets make room for the numbers of a ghost's field", async () => {
  await page.keyboard.press("F");
  await newGame();
  await stopAt(100);
  const beside = await eventually(async () => {
    const pellets = await findColor(page, PELLET);
    return pellets.count > 0 && pellets;
  });
  await page.keyboard.press("F");
  await eventually(async () => (await findColor(page, PELLET)).y > beside.y + 10);
  await button(page, "Play").click();
});

test("a game's map, settings, file and banner wait while another is played", async () => {
  writeFileSync(GHOST, "wits: 1\nbrain: evaed");
  const banner = page.locator(".banner", { hasText: "did you mean 'evade'?" });
  await banner.waitFor();
  await visit("Tanks");
  await banner.waitFor({ state: "detached" });
  await visit("AI-Man");
  await banner.waitFor();
  await eventually(async () => (await trait("speed").inputValue()) === "1.1");
  assert.equal(await page.locator(".agent").count(), 3);
  writeFileSync(GHOST, "wits: 1\nbrain: evade");
  await banner.waitFor({ state: "detached" });
  await page.locator(".brain [data-activity]", { hasText: "evade" }).waitFor();
});

test("in Woodcutters, a fight's end is the cause in the very tick in which it ends", async () => {
  await visit("Woodcutters");
  await hurry();
  await tab(page, "Decisions").click();
  await page.getByRole("switch", { name: "Everyone" }).click();
  await page.getByLabel("Search the decisions").fill("fight ended");
  await page.locator(".moment").first().waitFor();
  await pause(page);
  const decision = page.locator(".moment").last();
  const when = Number((await decision.locator("time").textContent()).replace("tick ", ""));
  await decision.click();
  const doing = () => page.locator(".agent[aria-pressed=true]").textContent();
  await eventually(async () => (await tick(page)) === when && !/fight/.test(await doing()));
  await scrubTo(page, when - 1);
  assert.match(await doing(), /fight/);
  await tab(page, "Why?").click();
  await button(page, "Play").click();
});

test("Woodcutters counts trees for the present brain alone", async () => {
  await page.keyboard.press("2");
  await hurry();
  await becomes("Trees abandoned", (count) => count > 0);
  await pause(page);
  await page.keyboard.press("1");
  await becomes("Trees abandoned", "0");
});

test("in Cover, a click beside the sentry only selects it, and an order is not replaced while he is on his way", async () => {
  await visit("Cover");
  await pause(page);
  const flag = await findColor(page, AMBER);
  const sentry = await findColor(page, RED);
  await page.mouse.click(sentry.x + 14, sentry.y);
  await eventually(async () => (await selectedAgent(page)) === "Sentry");
  await painted(page);
  const unmoved = await findColor(page, AMBER);
  assert.ok(Math.hypot(unmoved.x - flag.x, unmoved.y - flag.y) < 3);

  const box = await page.locator(".world canvas").boundingBox();
  const side = 0.4 * Math.min(box.width, box.height) * (flag.x < box.x + box.width / 2 ? 1 : -1);
  await page.mouse.click(box.x + box.width / 2 + side, box.y + box.height / 2);
  const ordered = await eventually(async () => {
    const now = await findColor(page, AMBER);
    return Math.abs(now.x - flag.x) > 50 && now;
  });
  // An automatic order used to come after 660 ticks. Now that wait starts once he is there.
  const later = (await tick(page)) + 690;
  await button(page, "Play").click();
  await hurry();
  await stopAt(later);
  assert.ok(Math.abs((await findColor(page, AMBER)).x - ordered.x) < 10);
});

test("no two labels of the heist overlap when the guards close in", async () => {
  await visit("Heist");
  await page.getByRole("switch", { name: "All agents" }).click();
  await setTrait("cone", "180");
  await setTrait("sight", "16");
  await hurry();
  const hunters = page.locator(".agent", { hasText: "hunt" });
  const alarm = await eventually(async () => (await hunters.count()) >= 4 && tick(page));
  await stopAt(alarm + 120);
  const labels = (await worldTexts()).filter(({ text }) => /^([a-z ]+|[!?]|Thief: .*)$/.test(text));
  assert.ok(labels.length >= 4);
  for (const [index, a] of labels.entries()) {
    for (const b of labels.slice(index + 1)) {
      const apart = 2 * Math.abs(a.x - b.x) >= a.width + b.width || a.top >= b.bottom || b.top >= a.bottom;
      assert.ok(apart, `${a.text} overlaps ${b.text}`);
    }
  }
});

/** Turns Path lab's units into the page's, from where the start and the goal stand at first. */
let labPoint;

async function drag(from, to, steps = 1) {
  await page.mouse.move(...labPoint(...from));
  await page.mouse.down();
  await page.mouse.move(...labPoint(...to), { steps });
  await page.mouse.up();
}

test("Path lab's painting outlasts a visit, and N and clearing can be undone", async () => {
  await visit("Path lab");
  const [start, goal] = await eventually(async () => {
    const ends = [await findColor(page, GREEN), await findColor(page, AMBER)];
    return ends.every(({ count }) => count > 0) && ends;
  });
  const unit = (goal.x - start.x) / 25;
  labPoint = (x, y) => [start.x + (x - 3.5) * unit, start.y + (y - 5.5) * unit];
  const first = await readout(page, "Length");
  await drag([12.5, 0.5], [12.5, 17.5]);
  const painting = await eventually(async () => {
    const length = await readout(page, "Length");
    return Number(length) > Number(first) + 5 && length;
  });

  await visit("Tanks");
  await visit("Path lab");
  await becomes("Length", painting);
  await button(page, "Clear the map").click();
  await becomes("Length", "25.4");
  await page.keyboard.press("Z");
  await becomes("Length", painting);
  await page.keyboard.press("N");
  await becomes("Length", first);
  await page.keyboard.press("Z");
  await becomes("Length", painting);
  await page.keyboard.press("Z");
  await becomes("Length", first);
});

test("Path lab marks the whole of each large cell that costs more", async () => {
  await button(page.getByRole("group", { name: "Cell size" }), "2").click();
  // The swamp in the south-west runs from 2 to 7 and from 15 to 18, and its cells from 2 to 8 and from 14.
  const [x, y] = labPoint(7.5, 14.4);
  const [clearX] = labPoint(8.5, 14.4);
  await page.keyboard.press("F");
  await eventually(() =>
    page.locator(".world canvas").evaluate(
      (canvas, points) => {
        const box = canvas.getBoundingClientRect();
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
        copy.drawImage(canvas, 0, 0);
        const [costly, clear] = points.map(([left, top]) => copy.getImageData(left - box.x, top - box.y, 1, 1).data[1]);
        return costly > clear + 25 && clear < 30;
      },
      [
        [x, y],
        [clearX, y],
      ],
    ),
  );
  assert.ok((await findColor(page, SWAMP)).count > 0);
  await page.keyboard.press("F");
  await button(page.getByRole("group", { name: "Cell size" }), "1").click();
});

test("a replay of Path lab's fill leaves a paused field on show", async () => {
  await hurry();
  await eventually(async () => (await tick(page)) > 200);
  await pause(page);
  const picture = () => page.locator(".world canvas").evaluate((canvas) => canvas.toDataURL());
  const full = await picture();
  await page.keyboard.press("R");
  await page.keyboard.press("B");
  await chosen("Brush", "swamp").waitFor();
  await painted(page);
  assert.equal(await picture(), full);
  await button(page, "Play").click();
});

test("a press on Path lab's goal beside the start drags the goal, and a long drag is not solved at every move", async () => {
  await drag([28.5, 4.5], [4.5, 5.5]);
  await becomes("Length", "1.0");
  await drag([4.3, 5.5], [6.5, 5.5]);
  await becomes("Length", "3.0");

  await button(page.getByRole("group", { name: "Cell size" }), "0.25").click();
  await page.keyboard.press("M");
  await eventually(async () => (await readout(page, "Time")).endsWith(" s"));
  // Each of these moves takes a long search, and all of them together far longer than the test waits.
  await page.mouse.move(...labPoint(6.5, 5.5));
  await page.mouse.down();
  await page.locator(".world canvas").evaluate(
    (canvas, [[left, top], [right]]) => {
      for (let move = 0; move < 200; move++) {
        const clientX = left + ((right - left) * (move % 20)) / 20;
        canvas.dispatchEvent(new PointerEvent("pointermove", { clientX, clientY: top, bubbles: true }));
      }
    },
    [labPoint(20, 19), labPoint(31, 19)],
  );
  await page.mouse.move(...labPoint(5.6, 5.1));
  await page.mouse.up();
  await becomes("Length", (length) => length < 2.5);
});
