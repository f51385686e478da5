import assert from "node:assert/strict";
import { test } from "node:test";
import { History } from "../../main/resources/dev/wits/inspector/page/data/history.js";

test("each kept frame shows what a copy of every frame would", () => {
  let seed = 1;
  const random = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const history = new History({ frames: 300, characters: Infinity, oneScene: true });
  const copies = [];
  const parts = {};
  for (let step = 0, tick = 0; step < 5000; step++) {
    for (let i = random(3); i > 0; i--) {
      const name = `part:${random(40)}`;
      parts[name] = random(8) === 0 ? null : step;
      history.accept(JSON.stringify(["part", name, parts[name]]));
    }
    history.accept(JSON.stringify(["mark", { text: step }]));
    if (step > 0 && random(5) === 0) copies.pop();
    else tick++;
    history.accept(JSON.stringify(["tick", tick]));
    copies.push({ ...parts });

    const frame = history.first + random(history.last - history.first + 1);
    const name = `part:${random(40)}`;
    assert.equal(history.part(frame, name), copies[frame][name] ?? null);
    assert.equal(history.last, copies.length - 1);
    assert.ok(history.last - history.first < 300 && history.marks[0].frame === history.first);
  }
});

test("large frames shorten the history instead of growing it", () => {
  const history = new History({ frames: 3600, characters: 10_000, oneScene: true });
  for (let tick = 0; tick < 500; tick++) {
    history.accept(JSON.stringify(["part", "picture", "x".repeat(998)]));
    history.accept(JSON.stringify(["tick", tick]));
  }
  assert.deepEqual([history.first, history.last], [490, 499]);
});
