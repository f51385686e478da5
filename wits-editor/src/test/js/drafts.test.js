import assert from "node:assert/strict";
import { test } from "node:test";
import { Drafts } from "../../main/resources/dev/wits/editor/page/drafts.js";

/** What a browser keeps of unsaved work. It is frozen: never change it. */
const VERSION_1 = '{"guard.yaml":{"text":"wits: 1\\nbrain: flee\\n","version":"a1"}}';

/** @param {Map<string, string>} kept */
function opened(kept) {
  const value = {
    getItem: (/** @type {string} */ key) => kept.get(key) ?? null,
    setItem: kept.set.bind(kept),
    removeItem: kept.delete.bind(kept),
  };
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
  const drafts = new Drafts("guard");
  drafts.hear({ name: "guard.yaml", label: "guard", version: "a1", text: "wits: 1\nbrain: patrol\n" }, "");
  return drafts;
}

test("unsaved work of version 1 comes back", () => {
  const drafts = opened(new Map([["wits.editor.1 guard", VERSION_1]]));
  assert.equal(drafts.now.get("guard.yaml")?.file.raw, "wits: 1\nbrain: flee\n");
  assert.deepEqual([drafts.unsaved, drafts.conflicts], [["guard.yaml"], []]);
});

test("that of a later version is left alone", () => {
  const kept = new Map([["wits.editor.2 guard", VERSION_1]]);
  assert.deepEqual(opened(kept).unsaved, []);
  assert.equal(kept.get("wits.editor.2 guard"), VERSION_1);
});
