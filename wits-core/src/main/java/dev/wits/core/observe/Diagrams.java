package dev.wits.core.observe;

import dev.wits.core.Brain;

/**
 * Draws a brain as text for Mermaid or Graphviz: machines with labelled transitions, stacks with their push rules, fuzzy
 * states, trees, plans with their goals, and the wiring of subsumption networks, each nested as it is in the brain. A kind of node that is not
 * built in is drawn as a tree node.
 *
 * <p>Names stay text whatever they hold. Long ones are wrapped, and cut after 200 characters. The same brain always
 * gives the same text, with {@code \n} line ends. Any thread may call these methods.
 */
public final class Diagrams {
    private Diagrams() {}

    /**
     * Returns a Mermaid flowchart. By default Mermaid refuses more than 500 arrows or 50,000 characters, so prefer
     * {@link #dot} for a large brain.
     */
    public static String mermaid(Brain<?> brain) {
        return MermaidText.of(new Figure(brain));
    }

    /** Returns a graph in Graphviz's DOT language, for its {@code dot} program. Save it as UTF-8. */
    public static String dot(Brain<?> brain) {
        return DotText.of(new Figure(brain));
    }
}
