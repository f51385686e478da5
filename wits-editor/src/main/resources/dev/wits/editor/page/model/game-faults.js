/** @import { Fault } from "./types.js" */

const PLACED = /^(.+?):(\d+):(\d+): (.+)$/gm;

/**
 * Finds the faults in a game's banner that lie in some files. Only the game knows of those that appear as a brain runs.
 * @param {string} banner
 * @param {string[]} files their whole paths, of which the game may give only the end
 * @returns {Fault[]}
 */
export function faultsInBanner(banner, files) {
  const withSlashes = (/** @type {string} */ path) => `/${path}`.replace(/[\\/]+/g, "/");
  const shortestFirst = [...files].sort((a, b) => a.length - b.length);
  return [...banner.matchAll(PLACED)].flatMap(([, path, line, column, text]) => {
    const end = withSlashes(path).replace(/^(\/\.\.?(?=\/))+/, "");
    const file = shortestFirst.find((each) => withSlashes(each).endsWith(end));
    return file ? [{ file, line: Number(line), column: Number(column), text, isWarning: false }] : [];
  });
}
