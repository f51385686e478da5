package dev.wits.formats.brain.kinds;

import static dev.wits.formats.brain.kinds.Setting.optional;
import static dev.wits.formats.brain.kinds.Setting.required;
import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.brain.kinds.Grammar.AnyNode;
import dev.wits.formats.brain.kinds.Grammar.Fuzzy;
import dev.wits.formats.brain.kinds.Grammar.Machine;
import dev.wits.formats.brain.kinds.Grammar.Network;
import dev.wits.formats.brain.kinds.Grammar.Plan;
import dev.wits.formats.brain.kinds.Grammar.Scoring;
import dev.wits.formats.brain.kinds.Grammar.Search;
import dev.wits.formats.brain.kinds.Grammar.Stack;
import dev.wits.formats.brain.kinds.Grammar.Timetable;
import dev.wits.formats.brain.kinds.Grammar.Tree;
import dev.wits.formats.brain.kinds.Type.Assignments;
import dev.wits.formats.brain.kinds.Type.Children;
import dev.wits.formats.brain.kinds.Type.Condition;
import dev.wits.formats.brain.kinds.Type.Formula;
import dev.wits.formats.brain.kinds.Type.Imported;
import dev.wits.formats.brain.kinds.Type.Name;
import dev.wits.formats.brain.kinds.Type.Node;
import dev.wits.formats.brain.kinds.Type.Quantity;
import dev.wits.formats.brain.kinds.Type.Range;
import dev.wits.formats.brain.kinds.Type.Text;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Every kind of node in Wits' own format. A node is a mapping in which one key, its head, names its kind. The settings
 * beside the head are in {@link Grammar}.
 */
@SuppressWarnings("ImmutableEnumChecker") // A mapping's lists cannot be changed.
public enum Kind {
    SEQUENCE(composite("sequence", "Runs the children in order until one fails.")),
    SELECTOR(composite("selector", "Tries the children in order until one succeeds.")),
    PRIORITY(composite("priority", "In every tick, runs the first child whose 'when' holds.")),
    PARALLEL(composite("parallel", "Runs all children, and succeeds when enough have."), Tree.SUCCESSES),
    RANDOM(
            new Head(
                    Family.COMPOSITE,
                    required("random", new Children(true), "Draws one child by weight, and keeps it while it runs.")
                            .evenIfBlank()),
            Tree.EVERY),
    RACE(composite("race", "Runs all children, and ends with the first to finish.")),
    REGIONS(composite("regions", "Runs the parallel regions of a state.")),
    REACTIVE_SEQUENCE(composite("reactiveSequence", "A sequence that starts at its first child in every tick.")),
    REACTIVE_SELECTOR(composite("reactiveSelector", "A selector that starts at its first child in every tick.")),
    REMEMBERING_SEQUENCE(composite("rememberingSequence", "A sequence that resumes after an interruption.")),
    REMEMBERING_SELECTOR(composite("rememberingSelector", "A selector that resumes after an interruption.")),

    INVERT(decorator("invert", new Node(), "Swaps the child's success and failure.")),
    FORCE_SUCCESS(decorator("forceSuccess", new Node(), "Succeeds when the child finishes.")),
    FORCE_FAILURE(decorator("forceFailure", new Node(), "Fails when the child finishes.")),
    FOREVER(decorator("forever", new Node(), "Starts the child again whenever it finishes.")),
    UNTIL_SUCCESS(decorator("untilSuccess", new Node(), "Starts the child again until it succeeds.")),
    UNTIL_FAILURE(decorator("untilFailure", new Node(), "Starts the child again until it fails, then succeeds.")),
    ONCE(decorator("once", new Node(), "Runs the child once, and repeats its result ever after.")),

    WHEN(decorator("when", new Condition(), "Runs 'do' while the condition holds, and otherwise fails."), AnyNode.DO),
    UNTIL(decorator("until", new Condition(), "Repeats 'do' until the condition holds."), AnyNode.DO),
    REPEAT(decorator("repeat", count(), "Runs 'do' until it has succeeded this many times."), AnyNode.DO),
    RETRY(decorator("retry", count(), "Tries 'do' this many times at most."), AnyNode.DO),
    REPEAT_FOR(decorator("repeatFor", Quantity.SECONDS, "Repeats 'do' for this long."), AnyNode.DO),
    TIMEOUT(decorator("timeout", Quantity.SECONDS, "Fails if 'do' takes longer than this."), AnyNode.DO),
    DELAY(decorator("delay", Quantity.SECONDS, "Waits this long before 'do'."), AnyNode.DO),
    COOLDOWN(
            decorator(
                    "cooldown", Quantity.SECONDS, "Fails for this long after 'do' has succeeded or been interrupted."),
            AnyNode.DO),
    COOLDOWN_AFTER_SUCCESS(
            decorator("cooldownAfterSuccess", Quantity.SECONDS, "Fails for this long after 'do' has succeeded."),
            AnyNode.DO),

    CONDITION(leaf("condition", new Condition(), "Succeeds if the condition holds, and otherwise fails.")),
    WAIT(leaf("wait", Quantity.SECONDS, "Succeeds after this long.")),
    WAIT_UNTIL(leaf("waitUntil", new Condition(), "Runs until the condition holds, then succeeds.")),
    WAIT_FOR(leaf("waitFor", Name.EVENT, "Succeeds when the event arrives."), Tree.INTO),
    SEND(leaf("send", Name.EVENT, "Sends the event to the agent's own mind.")),
    SET(leaf("set", new Assignments(), "Assigns to memory or traits, as in 'alarms += 1'.")),

    MACHINE(titled(Family.ARCHITECTURE, "machine", "A state machine"), Machine.MAPPING),
    STACK(titled(Family.ARCHITECTURE, "stack", "A stack machine"), Stack.TASKS),
    GO_TO(new Head(
            Family.LEAF,
            required("goTo", Name.STATE, "Moves the machine around it to the state.")
                    .evenIfBlank())),
    FUZZY(titled(Family.ARCHITECTURE, "fuzzy", "A fuzzy machine"), Fuzzy.MAPPING),
    SUBSUMPTION(titled(Family.ARCHITECTURE, "subsumption", "A subsumption network"), Network.MAPPING),
    EMIT(leaf("emit", Formula.ANY, "In a layer, emits the message in every tick.")),

    TIMETABLE(titled(Family.PLAN, "timetable", "A plan that goes through a list of goals"), Timetable.MAPPING),
    SCORING(titled(Family.PLAN, "scoring", "A plan that offers the option with the best score"), Scoring.MAPPING),
    SEARCH(titled(Family.PLAN, "search", "A plan that searches for the cheapest steps"), Search.MAPPING),
    TASK_NETWORK(
            titled(Family.PLAN, "taskNetwork", "A plan that breaks tasks down into steps"), TaskNetworkGrammar.MAPPING),
    WORK_ON(
            new Head(
                    Family.PLAN,
                    required("workOn", Name.GOAL, "Runs 'do' while the goal is set, and tells the plan its result.")),
            Plan.IS,
            AnyNode.DO),
    MARK_REACHED(leaf("markReached", Name.GOAL, "Tells the plan that the goal is reached.")),
    MARK_FAILED(leaf("markFailed", Name.GOAL, "Tells the plan that the goal has failed.")),

    GDX(imported("gdx", Imported.GDX, "A task in gdx-ai's terms.")),
    BTCPP3(imported("btcpp3", Imported.BTCPP, "A node in the terms of BehaviorTree.CPP 3.")),
    BTCPP4(imported("btcpp4", Imported.BTCPP, "A node in the terms of BehaviorTree.CPP 4."));

    /** The nodes that are a name alone. */
    public static final List<String> BARE = List.of("succeed", "fail", "idle");

    /** The keys of the hooks, which stand beside a head and so are taken for one if they are misspelt. */
    public static final List<String> HOOKS = AnyNode.COMMON.stream()
            .filter(setting -> setting.type() instanceof Type.ListOf)
            .map(Setting::key)
            .collect(toList());

    /** What other tools call some of the kinds. */
    public static final Map<String, Kind> SYNONYMS =
            Map.of("if", WHEN, "while", WHEN, "not", INVERT, "inverter", INVERT, "fallback", SELECTOR);

    private static final Map<String, Kind> BY_KEY = byKey();

    /** Where a kind belongs in a list for people. */
    public enum Family {
        COMPOSITE,
        DECORATOR,
        LEAF,
        ARCHITECTURE,
        PLAN,
        /** Only says how to read the node inside it. */
        IMPORT
    }

    private record Head(Family family, Setting<?> setting) {}

    private final Family family;
    private final Mapping own;
    private final Mapping whole;

    Kind(Head head, Setting<?>... others) {
        this(head, Mapping.of(head.setting().key(), others));
    }

    Kind(Head head, Mapping others) {
        family = head.family();
        own = Mapping.of(head.setting().key(), head.setting())
                .and(others.settings())
                .where(others.rules().toArray(new Mapping.Rule[0]));
        whole = own.and(AnyNode.COMMON);
    }

    /** Finds the kind that a key names, or gives null. */
    public static @Nullable Kind named(String key) {
        return BY_KEY.get(key);
    }

    /** Lists every kind's key, in order. */
    public static Set<String> keys() {
        return BY_KEY.keySet();
    }

    /** Returns the key that names this kind in a file. */
    public String key() {
        return own.head().key();
    }

    /** Tells what sort of node this is. */
    public Family family() {
        return family;
    }

    /** Returns the head, followed by the settings that belong to this kind. */
    public Mapping own() {
        return own;
    }

    /** Returns the kind's own settings, followed by those of every node. */
    public Mapping mapping() {
        return whole;
    }

    /** Tells whether the head may share a mapping with other heads, which then stand for its "do". */
    public boolean stacks() {
        return family == Family.DECORATOR && own.settings().contains(AnyNode.DO);
    }

    private static Map<String, Kind> byKey() {
        Map<String, Kind> kinds = new LinkedHashMap<>();
        for (Kind kind : values()) {
            kinds.put(kind.key(), kind);
        }
        return Collections.unmodifiableMap(kinds);
    }

    private static Head composite(String key, String description) {
        return new Head(
                Family.COMPOSITE,
                required(key, new Children(false), description).evenIfBlank());
    }

    private static Head decorator(String key, Type type, String description) {
        return new Head(Family.DECORATOR, required(key, type, description));
    }

    private static Head leaf(String key, Type type, String description) {
        return new Head(Family.LEAF, required(key, type, description));
    }

    private static Head titled(Family family, String key, String phrase) {
        return new Head(family, optional(key, new Text(), phrase + ". The text, which may be left out, is its name."));
    }

    private static Head imported(String key, Imported library, String description) {
        return new Head(Family.IMPORT, required(key, library, description).evenIfBlank());
    }

    private static Range count() {
        return Range.whole(0, Integer.MAX_VALUE);
    }
}
