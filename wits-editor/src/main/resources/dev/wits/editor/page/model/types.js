/**
 * What the server tells of the table of kinds, and of the game's names.
 *
 * @typedef {object} Type
 * @property {string} is such as "condition", "node" or "listOf"
 * @property {string} [of] which name, quantity or formula
 * @property {string[]} [words] of a choice, or those that a port suggests
 * @property {number} [least]
 * @property {number} [most]
 * @property {boolean} [whole]
 * @property {Type} [item] of a list, or of values by name
 * @property {boolean} [listed] whether a list of names may stand for the values by name
 * @property {Mapping} [mapping]
 *
 * @typedef {{key: string, type: Type, required?: boolean, otherwise?: string, description: string}} Setting
 * @typedef {{noun: string, settings: Setting[], short?: string, variant?: Mapping, oneOf?: string[][]}} Mapping
 * @typedef {{key: string, family: string, stacks: boolean, mapping: Mapping}} Kind
 * @typedef {{file: Mapping, part: Mapping, use: Mapping, common: Setting[], kinds: Kind[], bare: string[]}} Grammar
 *
 * @typedef {{name: string, direction: string, type?: string, required?: boolean, default?: string, choices?: string[],
 *   examples?: string[], min?: number, max?: number, description?: string}} Port
 * @typedef {{name: string, kind: string, library?: boolean, description?: string, ports?: Port[], type?: string}} Word
 * @typedef {{words: Word[], classes?: {name: string, constants?: string[]}[]}} Names
 *
 * @typedef {{file: string, line: number, column: number, text: string, isWarning: boolean}} Fault
 */
export {};
