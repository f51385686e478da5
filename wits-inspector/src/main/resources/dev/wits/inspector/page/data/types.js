/**
 * The shapes of what the game sends.
 *
 * @typedef {{kind: "decision" | "warning" | "breakpoint" | "failure", agent: number, node: number, text: string,
 *   strands?: Strand[]}} Note A decision has strands.
 * @typedef {{trail: string[], source?: string}} Strand One thing being done: the states around it and its own name,
 *   and for an actuator what drives it.
 * @typedef {{kind: "running" | "actuator" | "within" | "paused" | "finished" | "idle" | "words", node: number,
 *   subject: string, time: number, reason: string | null, related: string[]}} Entry One statement of an explanation.
 * @typedef {Note & {frame: number, tick: number}} Mark A note, placed on the timeline.
 * @typedef {{kind: string, label: string, keys: string[], options?: string[], min?: number, max?: number,
 *   step?: number}} Control
 * @typedef {{title: string, note: string, keys: string[], pointer: boolean, controls: Control[]}} Scene
 * @typedef {{ids: number[], names: string[]}} Roster
 * @typedef {{paused: boolean, cause: string, speed: number, selected: number, breakpoints: string[],
 *   watches: string[], overlays: Record<string, boolean>, hasScene?: boolean}} Status
 * @typedef {any[]} Shape A name, then that shape's numbers.
 * @typedef {{title: string, blurb: string, picture?: Shape[]}} Card
 * @typedef {{title: string, introduction: string, cards: Card[]}} Gallery
 * @typedef {{from: number | null, to: number, kind: string, label: string,
 *   trigger?: "none" | "condition" | "event" | "time" | "result"}} Link Recordings before version 3 have no trigger.
 * @typedef {"action" | "condition" | "wait" | "guard" | "sequence" | "selector" | "priority" | "parallel" | "random"
 *   | "loop" | "timer" | "branch" | "state" | "plan" | "goal" | "machine" | "regions" | "stack" | "fuzzy" | "network"
 *   | "layer" | "junction" | "actuator"} Role
 * @typedef {{task: string, name: string, needs: Record<string, boolean>, needsThat: string[], does: string[],
 *   later: string[]}} Method
 * @typedef {{enter?: number, exit?: number, normalize?: boolean, facts?: string[], numbers?: string[],
 *   condition?: string, while?: string[], onlyOver?: string[], consider?: string[], margin?: number,
 *   needs?: Record<string, boolean>, needsThat?: string[],
 *   methods?: Method[], type?: unknown, label?: unknown}} Settings Those that the page draws.
 * @typedef {{id: number, parent: number, children: number[], kind: string, name: string, detail: string, path: string,
 *   role: Role, settings: Settings, links: Link[], isApart?: boolean}} BrainNode One that is apart never shares a card
 *   or a box with its parent, and has a box even as the root.
 * @typedef {{name: string, nodes: BrainNode[]}} Brain
 * @typedef {{activity: "idle" | "running" | "paused", since: number | null, reason: string,
 *   exit: "success" | "failure" | "interrupted" | null, exitedAt: number | null,
 *   readings: Record<string, number | string>, quiet?: "silent" | "lost" | "open"}} LiveNode A member of a network
 *   is quiet when it has no effect.
 * @typedef {{time: number, nodes: LiveNode[], moves: {node: number, link: number, at: number}[]}} Live
 * @typedef {{name: string, value: number, initial: number, min: number | null, max: number | null,
 *   read?: boolean}} Trait
 * @typedef {string | number | boolean} Value
 * @typedef {[node: number, name: string, value: Value, time?: number]} Noted It has a time if it is of an earlier tick.
 * @typedef {{id: number, brain: Brain, live: Live, explanation: Entry[], traits: Trait[],
 *   memory: [string, string | number][], values: Noted[]}} Mind
 */
export {};
