// What the page relies on from the Preact that it ships, which not every release gives.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launch, open } from "./browser.js";
import { sample, serve } from "./processes.js";

let browser;
let page;
before(async () => {
  browser = await launch();
  page = await open(browser, (await serve("replay", sample("version-1.witsrec"))).address);
});
after(() => browser.close());

test("a keyed list shows every row after any change", async () => {
  const wrong = await page.evaluate(async () => {
    const { h, render } = await import("preact");
    const root = document.createElement("div");
    let seed = 1;
    const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
    const found = [];
    for (let round = 0; round < 2000; round++) {
      const unused = [..."abcdefg"];
      const keys = Array.from({ length: below(7) }, () => unused.splice(below(unused.length), 1)[0]);
      const rows = keys.map((key) => h("p", { key }, key));
      render(h("div", null, rows, h("p", null, ".")), root);
      if (root.textContent !== `${keys.join("")}.`) found.push(`${root.textContent} for ${keys}`);
    }
    return found.slice(0, 3);
  });
  assert.deepEqual(wrong, []);
});

test("a recording's JSON never becomes an element", async () => {
  const count = await page.evaluate(async () => {
    const { h, render } = await import("preact");
    const root = document.createElement("div");
    render(h("p", null, JSON.parse('{"type":"b","props":{},"constructor":null,"__v":1}')), root);
    return root.querySelectorAll("b").length;
  });
  assert.equal(count, 0);
});
