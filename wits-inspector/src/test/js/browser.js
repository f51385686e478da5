import { execFileSync } from "node:child_process";
import { chromium, firefox } from "playwright-core";

/** Starts the system's Chromium, or the one that CHROMIUM names. */
export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-background-networking"] });
}

/** Starts Debian's Firefox, or the one that FIREFOX names, with nothing that it would fetch or report by itself. */
export function launchFirefox() {
  const executablePath = process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim();
  const off = [
    "app.normandy.enabled",
    "app.update.enabled",
    "browser.newtabpage.enabled",
    "browser.region.update.enabled",
    "browser.safebrowsing.downloads.enabled",
    "browser.safebrowsing.malware.enabled",
    "browser.safebrowsing.phishing.enabled",
    "browser.search.update",
    "datareporting.healthreport.uploadEnabled",
    "datareporting.policy.dataSubmissionEnabled",
    "datareporting.usage.uploadEnabled",
    "dom.push.connection.enabled",
    "extensions.blocklist.enabled",
    "extensions.getAddons.cache.enabled",
    "extensions.systemAddon.update.enabled",
    "extensions.update.enabled",
    "media.gmp-manager.updateEnabled",
    "network.captive-portal-service.enabled",
    "network.connectivity-service.enabled",
    "network.prefetch-next",
    "toolkit.telemetry.enabled",
    "toolkit.telemetry.unified",
  ];
  const firefoxUserPrefs = {
    ...Object.fromEntries(off.map((name) => [name, false])),
    "browser.region.network.url": "",
    "services.settings.server": "data:,",
    // The page is at a loopback address, which needs no look-up.
    "network.dns.disabled": true,
    "network.proxy.type": 0,
  };
  const env = { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1", MOZ_CRASHREPORTER_DISABLE: "1" };
  return firefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs, env });
}

/**
 * Opens a page, in a browser or in one of its contexts. `page.problems` gathers its console errors, its exceptions and its requests to anywhere else; the
 * last are also stopped.
 */
export async function open(browser, address, [width, height] = [1366, 768]) {
  const page = await browser.newPage({ viewport: { width, height } });
  page.setDefaultTimeout(30_000);
  if (browser.browser) await page.setViewportSize({ width, height });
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
  await page.locator(".timeline, .gallery .card, .view, .plots").first().waitFor();
  return page;
}
