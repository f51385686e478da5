/** @import { BrainNode, Live } from "../data/types.js" */
/** @import { Outline } from "./outline.js" */

/**
 * A brain is first measured as nested blocks, which is cheap enough to try several ways, and the best is then drawn.
 *
 * @typedef {{x: number, y: number}} Point
 * @typedef {{width: number, height: number}} Size
 * @typedef {Point & Size} Rectangle
 * @typedef {Size & {draw: (group: SVGGElement, stage: Stage) => void}} Block Draws itself with its corner at 0, 0.
 *
 * @typedef {object} Sheet What measuring needs.
 * @property {Outline} outline
 * @property {(node: BrainNode) => Block} block Measures a node and everything in it.
 * @property {(choice: string) => boolean} turns Whether this try departs from the usual direction for something.
 * @property {Map<number, Transition[]>} transitions By machine.
 * @property {Map<string, any>} cache Lasts over all the tries.
 *
 * @typedef {{from: number | null, to: number, kind: string, label: string, owner: number, index: number}} Transition
 *
 * @typedef {object} Stage What drawing needs.
 * @property {(update: (live: Live) => void) => void} watch Calls back for every frame.
 * @property {(id: number, element: SVGGElement) => void} register Says which element stands for a node.
 */
export {};
