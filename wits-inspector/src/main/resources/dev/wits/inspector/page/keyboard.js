/** @import { Session } from "./data/session.js" */
import { pressHotKey } from "./panels/controls.js";

/**
 * Gives each key to the first that wants it: a focused field, the game, a control, the page.
 * @param {Session} session
 */
export function listenToKeys(session) {
  /** @type {Set<string>} */
  const held = new Set();
  /** @type {Map<string, () => void>} */
  const shortcuts = new Map([
    ["Space", () => session.togglePause()],
    ["P", () => session.togglePause()],
    ["Period", () => session.step(1)],
    ["Comma", () => session.step(-1)],
    ["G", () => session.showGallery(!session.inGallery)],
    ["Escape", () => session.showGallery(false)],
  ]);

  /** @param {string} name */
  function release(name) {
    if (held.delete(name)) session.send("key", { name, x: 0 });
  }

  window.addEventListener("keydown", (event) => {
    const name = keyName(event);
    if (event.ctrlKey || event.metaKey || event.altKey || isForField(event)) return;
    const playing = !session.inGallery && session.status.hasScene !== false;
    if (playing && session.isLive && session.scene?.keys.includes(name)) {
      // The past cannot be steered, and the present is out of sight.
      if (!held.has(name) && session.canEdit) {
        session.send("key", { name, x: 1 });
        held.add(name);
      }
    } else if (!(playing && pressHotKey(session, name, event.repeat))) {
      if (!shortcuts.has(name) || !(playing || name === "G" || name === "Escape")) return;
      if (!event.repeat || name === "Period" || name === "Comma") shortcuts.get(name)?.();
    }
    event.preventDefault();
  });
  window.addEventListener("keyup", (event) => release(keyName(event)));
  window.addEventListener("blur", () => held.forEach(release));
  // After a click on a button or slider, the next key is meant for the game.
  window.addEventListener("pointerup", () =>
    setTimeout(() => {
      const focused = document.activeElement;
      if (focused instanceof HTMLElement && focused.matches("button, summary, [type=range], [type=checkbox]"))
        focused.blur();
    }),
  );
}

/** @param {KeyboardEvent} event */
function keyName(event) {
  return (event.code ?? "").replace(/^(Key|Digit|Numpad(?=\d))/, "");
}

/** @param {KeyboardEvent} event */
function isForField({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=range]")) return /^(Arrow|Page|Home|End)/.test(key);
  return (
    target.matches("input, select, textarea") || (target.matches("button, summary") && (key === " " || key === "Enter"))
  );
}
