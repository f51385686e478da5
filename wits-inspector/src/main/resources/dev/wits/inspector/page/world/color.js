/** @param {number} argb as Java's int */
export function cssColor(argb) {
  return "#" + (((argb << 8) | (argb >>> 24)) >>> 0).toString(16).padStart(8, "0");
}
