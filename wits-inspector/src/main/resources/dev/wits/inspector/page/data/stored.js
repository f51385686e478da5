/**
 * What the viewer had set in this tab before it was reloaded.
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    return JSON.parse(sessionStorage.getItem(`wits ${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    sessionStorage.setItem(`wits ${key}`, JSON.stringify(value));
  } catch {
    // A browser may refuse storage, and the page then merely starts afresh.
  }
}
