const LISTS = ["sequence", "selector"];

/** A brain as plain objects, which knows nothing of YAML. Edits of it are the oracle for edits of a file. */
export class Intent {
  #count = 1;

  constructor(random) {
    this.top = { children: [{ kind: "selector", children: [this.#someNode(random, 3), this.#someNode(random, 2)] }] };
  }

  newWord() {
    return `w${this.#count++}`;
  }

  #someNode(random, depth) {
    const some = (make) => Array.from({ length: 1 + random.below(3) }, make);
    const inner = () => this.#someNode(random, depth - 1);
    const kinds =
      depth === 0 ? ["leaf", "leaf", "wait"] : ["leaf", ...LISTS, "cooldown", "timeout", "invert", "machine"];
    const kind = random.pick(kinds);
    if (kind === "leaf") return { kind, word: this.newWord() };
    if (kind === "wait") return { kind, seconds: "2" };
    if (LISTS.includes(kind)) return { kind, isList: kind === "sequence" && random.oneIn(2), children: some(inner) };
    if (kind !== "machine") return { kind, seconds: kind === "invert" ? undefined : "3", children: [inner()] };
    const children = some(() => ({ kind: "state", word: this.newWord(), children: [inner()] }));
    children.forEach((state) => (state.ways = random.oneIn(2) ? [] : some(() => random.pick(children))));
    return { kind, children };
  }

  all(node = this.top.children[0]) {
    return [node, ...(node.children ?? []).flatMap((child) => this.all(child))];
  }

  parentOf(node) {
    return this.all().find(({ children }) => children?.includes(node));
  }

  siblingsOf(node) {
    return (this.parentOf(node) ?? this.top).children;
  }

  /** The words that an edit next to a node may rewrite. Keys that share a mapping are rewritten together. */
  wordsIn(node) {
    const parent = this.parentOf(node);
    return parent?.seconds ? this.wordsIn(parent) : this.all(node).flatMap(({ word, name }) => [word, name]);
  }

  #replace(node, other) {
    const siblings = this.siblingsOf(node);
    siblings[siblings.indexOf(node)] = other;
    return node;
  }

  /** Where only one node may stand, two make a list. */
  insert(beside, isAfter, node) {
    if (!LISTS.includes(this.parentOf(beside)?.kind)) {
      this.#replace(beside, { kind: "sequence", isList: true, children: [beside] });
    }
    const siblings = this.siblingsOf(beside);
    siblings.splice(siblings.indexOf(beside) + isAfter, 0, node);
    return beside;
  }

  wrap(node, kind) {
    return this.#replace(node, { kind, seconds: kind === "cooldown" ? "1" : undefined, children: [node] });
  }

  unwrap(node) {
    return this.#replace(node, node.children[0]);
  }

  change(node, changes) {
    return Object.assign(node, changes);
  }

  remove(node) {
    const siblings = this.siblingsOf(node);
    return siblings.splice(siblings.indexOf(node), 1)[0];
  }

  move(node, beside, isAfter) {
    this.insert(beside, isAfter, this.remove(node));
    return node;
  }

  rename(state, word) {
    return this.change(state, { word });
  }

  link(state, to) {
    return this.change(state, { ways: [...state.ways, to] });
  }

  removeState(state) {
    for (const other of this.siblingsOf(state)) other.ways = other.ways.filter((to) => to !== state);
    return this.remove(state);
  }

  /** As a file says it: in full, or with dice in whichever short forms they choose. */
  toData(random, node = this.top.children[0]) {
    const { kind, word, seconds, name } = node;
    const inner = (node.children ?? []).map((child) => this.toData(random, child));
    const isMapping = (data) => typeof data === "object" && !Array.isArray(data);
    const mayShorten = (odds = 2) => random?.oneIn(odds);
    if (kind === "state") {
      const ways = node.ways.map((to) => ({ after: "1", to: to.word }));
      if (ways.length === 0) return !isMapping(inner[0]) && mayShorten() ? inner[0] : { do: inner[0] };
      return { do: inner[0], transitions: ways.length === 1 && mayShorten() ? ways[0] : ways };
    }
    const stacks = seconds && isMapping(inner[0] ?? "") && !(kind in inner[0]) && mayShorten(1);
    const data = {
      leaf: () => word,
      wait: () => ({ wait: seconds }),
      invert: () => ({ invert: inner[0] }),
      machine: () => ({
        machine: null,
        states: Object.fromEntries(node.children.map((state, i) => [state.word, inner[i]])),
      }),
      list: () =>
        node.isList
          ? inner
          : { [kind]: inner.length === 1 && !Array.isArray(inner[0]) && mayShorten() ? inner[0] : inner },
      timed: () => ({ [kind]: seconds, ...(stacks ? inner[0] : { do: inner[0] }) }),
    }[LISTS.includes(kind) ? "list" : seconds && kind !== "wait" ? "timed" : kind]();
    return name ? { name, do: data } : data;
  }
}
