import assert from "node:assert/strict";
import { test } from "node:test";
import { faultsInBanner } from "../../main/resources/dev/wits/editor/page/model/game-faults.js";

test("a banner's fault is found in its own file, however the game spells the path", () => {
  const files = ["/game/old/bee.yaml", "/game/bee.yaml", "C:\\game\\parts.yaml"];
  const found = (banner) => faultsInBanner(banner, files).map(({ file, line, column }) => [file, line, column]);
  for (const path of ["bee.yaml", "./bee.yaml", "../game/bee.yaml", "/game/bee.yaml"]) {
    assert.deepEqual(found(`${path}:9:13: 'n' came to -1`), [[files[1], 9, 13]], path);
  }
  assert.deepEqual(found("old/bee.yaml:1:2: a\nC:\\game\\parts.yaml:3:4: b"), [
    [files[0], 1, 2],
    [files[2], 3, 4],
  ]);
  assert.deepEqual(found("ee.yaml:1:1: another file\nThe painter threw"), []);
});
