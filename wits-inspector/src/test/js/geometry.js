/**
 * Lists what is wrong with the brain's picture: a label that overlaps another, or that lies partly outside its own node
 * or on another, and an arrow that runs through a node or another arrow's label.
 */
export function faultsOf(page) {
  return page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(`.bv-picture ${selector}`)];
    const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
    const measured = (elements) =>
      elements.filter(isShown).map((element) => ({ element, box: element.getBoundingClientRect() }));
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    const texts = measured(all("text").filter((text) => text.textContent));
    const faces = measured(all(".bv-node:not(.bv-box) > .bv-face"));
    const faults = texts.length > 0 ? [] : ["there is no text"];
    texts.forEach(({ element, box }, i) => {
      const name = element.textContent;
      for (const other of texts.slice(i + 1)) {
        if (overlap(box, other.box)) faults.push(`"${name}" overlaps "${other.element.textContent}"`);
      }
      for (const face of faces.filter((each) => overlap(box, each.box))) {
        const isInside = box.left >= face.box.left && box.right <= face.box.right;
        if (face.element.parentNode !== element.parentNode || !isInside) faults.push(`"${name}" crosses a node's edge`);
      }
    });
    for (const { element: line } of measured(all(".bv-line, .bv-picture .bv-branch"))) {
      const others = [
        ...faces,
        ...texts.filter(({ element }) => !line.parentNode.contains(element) && !element.closest(".bv-message")),
      ];
      const matrix = line.getScreenCTM();
      for (let along = 0; along < line.getTotalLength(); along += Math.max(6, line.getTotalLength() / 60)) {
        const { x, y } = line.getPointAtLength(along).matrixTransform(matrix);
        const hit = others.find(
          ({ box }) => x > box.left + 3 && x < box.right - 3 && y > box.top + 3 && y < box.bottom - 3,
        );
        if (hit) faults.push(`a line runs through "${hit.element.parentNode.textContent}"`);
      }
    }
    return [...new Set(faults)];
  });
}

/** Whether all of an element lies within the brain's pane. */
export function isInView(locator) {
  return locator.evaluate((element) => {
    const [inner, outer] = [element, element.closest(".bv-pane")].map((each) => each.getBoundingClientRect());
    return (
      inner.left >= outer.left && inner.right <= outer.right && inner.top >= outer.top && inner.bottom <= outer.bottom
    );
  });
}
