/** @import { Session } from "./data/session.js" */
/** @import { WorldView } from "./world/world-view.js" */

/**
 * What an extension shows between the header and the timeline, in place of the page's own panels.
 * @typedef {object} View
 * @property {string} name for its button in the header
 * @property {boolean} isOpen
 * @property {HTMLElement} element It may hold the world's canvas while it is open.
 * @property {() => void} draw Called while it is open, whenever the frame or the agent on show changes.
 */

/** @type {((session: Session, world: WorldView) => View)[]} An extension adds to these before the page starts. */
export const viewMakers = [];
