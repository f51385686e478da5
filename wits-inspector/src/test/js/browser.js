import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** Starts the system's Chromium, or the one that CHROMIUM names. */
export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

/**
 * Opens a page. `page.problems` gathers its console errors, its exceptions and its requests to anywhere else; the
 * last are also stopped.
 */
export async function open(browser, address, [width, height] = [1366, 768]) {
  const page = await browser.newPage({ viewport: { width, height } });
  page.setDefaultTimeout(30_000);
  page.problems = [];
  page.on("console", (message) => message.type() === "error" && page.problems.push(message.text()));
  page.on("pageerror", (error) => page.problems.push(error.stack ?? error.message));
  await page.route(
    (url) => url.protocol.startsWith("http") && url.origin !== new URL(address).origin,
    (route) => {
      page.problems.push(`asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  await page.goto(address);
  await page.locator(".timeline, .gallery .card, .view").first().waitFor();
  return page;
}
