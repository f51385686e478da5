import { h, render } from "preact";
import { LiveSession } from "./data/live-session.js";
import { ReplaySession } from "./data/replay-session.js";
import { listenToKeys } from "./keyboard.js";
import { App } from "./panels/app.js";
import { BrainPane } from "./panels/brain-pane.js";
import { viewMakers } from "./views.js";
import { WorldView } from "./world/world-view.js";

/** While a game plays, the world and the brain follow every frame; text that changed that often could not be read. */
const PANEL_MILLISECONDS = 100;

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const recording = document.getElementById("recording");
const session = recording ? new ReplaySession() : new LiveSession();
const world = new WorldView(session);
const brain = new BrainPane(session);
const views = viewMakers.map((make) => make(session, world));
const shown = { revision: -1, frame: -1, history: -1, panelsAt: 0, panelsAreStale: false, at: 0 };

/** @param {unknown} error */
function giveUp(error) {
  const cause = error instanceof Error ? error.message : String(error);
  root.replaceChildren(Object.assign(document.createElement("p"), { className: "empty", role: "alert" }));
  root.children[0].textContent = `The page cannot show this: ${cause}. If it is a recording, it may be damaged.`;
  console.error(error);
}

/** @param {number} now */
function refresh(now) {
  session.advance((now - shown.at) / 1000);
  shown.at = now;
  const touched = session.revision !== shown.revision;
  const grew = session.history.revision !== shown.history;
  const moved = touched || session.frame !== shown.frame || (grew && session.frame === session.history.last);
  Object.assign(shown, { revision: session.revision, frame: session.frame, history: session.history.revision });
  shown.panelsAreStale ||= moved || grew;
  if (shown.panelsAreStale && (touched || session.status.paused || now - shown.panelsAt > PANEL_MILLISECONDS)) {
    Object.assign(shown, { panelsAt: now, panelsAreStale: false });
    render(h(App, { session, world, brain, views }), root);
  }
  if (moved) {
    views.find(({ isOpen }) => isOpen)?.draw();
    world.draw();
    brain.draw();
  }
}

/** @param {number} now */
function animate(now) {
  try {
    refresh(now);
    requestAnimationFrame(animate);
  } catch (error) {
    giveUp(error);
  }
}

if (recording && session instanceof ReplaySession) session.load(recording.textContent ?? "").catch(giveUp);
listenToKeys(session);
window.addEventListener("resize", () => session.revision++);
requestAnimationFrame(animate);
