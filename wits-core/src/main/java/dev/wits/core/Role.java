package dev.wits.core;

/**
 * What a node does in its brain, for tools that draw or describe one. There is no end to {@linkplain NodeInfo#kind()
 * kinds}, but there are few roles. Later releases may add some: treat one that you do not know as {@link #ACTION} or,
 * if the node has children, as {@link #BRANCH}.
 */
public enum Role {
    /** A leaf that does something. */
    ACTION,
    /** A leaf that asks a question. */
    CONDITION,
    /** A leaf that waits for a time, an event or a condition. */
    WAIT,
    /** Runs a child only while a condition holds. */
    GUARD,
    /** Runs its children in order until one fails. */
    SEQUENCE,
    /** Runs its children in order until one succeeds. */
    SELECTOR,
    /** Runs the first child that applies, and lets an earlier one take over. */
    PRIORITY,
    /** Runs its children at once. */
    PARALLEL,
    /** Leaves it to chance what runs. */
    RANDOM,
    /** Runs a child again and again. */
    LOOP,
    /** Holds a child back, or cuts it short, by the clock. */
    TIMER,
    /** Any other node with children. */
    BRANCH,
    /** A named thing to be doing, with at most one child as its body: a state, final state, task or fuzzy state. */
    STATE,
    /** Offers goals. Its last child is the behaviour that works on them, and each of the others is a {@link #GOAL}. */
    PLAN,
    /** A leaf that runs for as long as its goal has its turn. */
    GOAL,
    /** A state machine, whose children are {@link #STATE}s. Only built-in nodes have this role and the ones below. */
    MACHINE,
    /** Regions that run side by side. */
    REGIONS,
    /** A stack machine, whose children are {@link #STATE}s. */
    STACK,
    /** A fuzzy machine, whose children are {@link #STATE}s. */
    FUZZY,
    /** A subsumption network of {@link #LAYER}s, {@link #JUNCTION}s and {@link #ACTUATOR}s. */
    NETWORK,
    /** A layer of a network, with its body as its child. */
    LAYER,
    /** A suppressor or an inhibitor. */
    JUNCTION,
    /** Where a network's messages reach the agent. */
    ACTUATOR;

    /** Tools read the links and readings of these nodes, which only the engine can make. */
    boolean isBuiltInOnly() {
        return compareTo(MACHINE) >= 0;
    }

    /** The role of a node that names none. One that borrows the kind of a tree node does what that node does. */
    static Role of(String kind, boolean builtIn, boolean hasChildren) {
        Role plain = hasChildren ? BRANCH : ACTION;
        return builtIn ? ofArchitecture(kind, ofTreeNode(kind, plain)) : ofTreeNode(kind, plain);
    }

    private static Role ofTreeNode(String kind, Role otherwise) {
        return switch (kind) {
            case "condition" -> CONDITION;
            case "waitFor", "waitUntil" -> WAIT;
            case "when" -> GUARD;
            case "sequence", "rememberingSequence", "reactiveSequence" -> SEQUENCE;
            case "selector", "rememberingSelector", "reactiveSelector" -> SELECTOR;
            case "priority" -> PRIORITY;
            case "parallel", "race" -> PARALLEL;
            case "random" -> RANDOM;
            case "repeat", "retry", "forever", "repeatFor", "until", "untilSuccess", "untilFailure" -> LOOP;
            case "timeout", "delay", "cooldown", "cooldownAfterSuccess" -> TIMER;
            default -> otherwise;
        };
    }

    private static Role ofArchitecture(String kind, Role otherwise) {
        return switch (kind) {
            case "machine" -> MACHINE;
            case "regions" -> REGIONS;
            case "stack" -> STACK;
            case "fuzzy" -> FUZZY;
            case "subsumption" -> NETWORK;
            case "state", "final", "task", "degree" -> STATE;
            case "layer" -> LAYER;
            case "suppressor", "inhibitor" -> JUNCTION;
            case "actuator" -> ACTUATOR;
            default -> otherwise;
        };
    }
}
