/** @typedef {{words: string, element: Element | undefined, drop: () => void}} Landing What letting go here would do. */

const SLACK = 6;

/**
 * Follows a pointer that has gone down, and says beside it what a drop would do. Escape gives up.
 * @param {PointerEvent} down
 * @param {string} name of what is dragged
 * @param {(event: PointerEvent) => Landing | undefined} landingAt
 * @param {boolean} drawsLine whether a line follows from the start, as for an arrow
 */
export function drag(down, name, landingAt, drawsLine = false) {
  if (down.button !== 0) return;
  const [tag, line] = ["ed-dragged", "ed-thread"].map((className) =>
    Object.assign(document.createElement("div"), { className }),
  );
  const listening = new AbortController();
  /** @type {Landing | undefined} */
  let landing;
  const aim = (/** @type {Landing | undefined} */ next) => {
    landing?.element?.classList.remove("ed-target");
    next?.element?.classList.add("ed-target");
    landing = next;
  };
  const end = () => {
    aim(undefined);
    listening.abort();
    tag.remove();
    line.remove();
  };
  const options = { signal: listening.signal, capture: true };
  window.addEventListener(
    "pointermove",
    (event) => {
      const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
      if (!tag.isConnected && Math.hypot(x, y) < SLACK) return;
      document.body.append(tag, ...(drawsLine ? [line] : []));
      aim(landingAt(event));
      tag.textContent = landing ? `${name} ${landing.words}` : name;
      tag.classList.toggle("ed-fits", Boolean(landing));
      tag.style.translate = `${event.clientX + 14}px ${event.clientY + 14}px`;
      line.style.translate = `${down.clientX}px ${down.clientY}px`;
      Object.assign(line.style, { width: `${Math.hypot(x, y)}px`, rotate: `${Math.atan2(y, x)}rad` });
    },
    options,
  );
  window.addEventListener(
    "pointerup",
    () => {
      const chosen = landing;
      end();
      chosen?.drop();
    },
    options,
  );
  window.addEventListener("pointercancel", end, options);
  window.addEventListener("keydown", ({ key }) => key === "Escape" && end(), options);
}
