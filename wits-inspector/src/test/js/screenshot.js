import { setTimeout as sleep } from "node:timers/promises";
import { launch, open } from "./browser.js";

const USAGE = `usage: node screenshot.js ADDRESS STEP...
Steps run in order: FILE.png (takes a picture), 1920x1080 (resizes), wait=SECONDS, key=NAME (presses),
click=TEXT (a button), at=X,Y (clicks a pixel), drag=X,Y,X,Y, wheel=X,Y,AMOUNT (below 0 zooms in).`;

const [address, ...steps] = process.argv.slice(2);
if (steps.length === 0) {
  console.error(USAGE);
  process.exit(2);
}

async function perform(page, step) {
  const [, verb, text = ""] = /^([^=]*)(?:=(.*))?$/.exec(step);
  const [x, y, third, fourth] = (text || verb).split(/[,x]/).map(Number);
  if (step.endsWith(".png")) return sleep(400).then(() => page.screenshot({ path: step }));
  if (/^\d+x\d+$/.test(step)) return page.setViewportSize({ width: x, height: y });
  if (verb === "wait") return sleep(1000 * x);
  if (verb === "key") return page.keyboard.press(text, { delay: 100 });
  if (verb === "click") return page.locator("button", { hasText: text }).first().click();
  if (verb === "at") return page.mouse.click(x, y);
  if (verb === "wheel") return page.mouse.move(x, y).then(() => page.mouse.wheel(0, third));
  if (verb !== "drag") throw new Error(`there is no step ${step}\n${USAGE}`);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(third, fourth, { steps: 12 });
  return page.mouse.up();
}

const browser = await launch();
try {
  const page = await open(browser, address);
  for (const step of steps) await perform(page, step);
  page.problems.forEach((problem) => console.error(problem));
  process.exitCode = page.problems.length > 0 ? 1 : 0;
} finally {
  await browser.close();
}
