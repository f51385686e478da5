package dev.wits.formats.brain.btcpp;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.Role;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The built-in nodes of BehaviorTree.CPP: the versions that have each, and the children and ports that it takes. */
public enum BtKind {
    SEQUENCE("Sequence", "34", Shape.CONTROL),
    FALLBACK("Fallback", "34", Shape.CONTROL),
    ASYNC_SEQUENCE("AsyncSequence", "4", Shape.CONTROL),
    ASYNC_FALLBACK("AsyncFallback", "4", Shape.CONTROL),
    SEQUENCE_WITH_MEMORY("SequenceWithMemory", "4", Shape.CONTROL),
    SEQUENCE_STAR("SequenceStar", "34", Shape.CONTROL),
    REACTIVE_SEQUENCE("ReactiveSequence", "34", Shape.CONTROL),
    REACTIVE_FALLBACK("ReactiveFallback", "34", Shape.CONTROL),
    PARALLEL(
            "Parallel",
            "34",
            Shape.CONTROL,
            "success_count",
            "failure_count",
            "success_threshold",
            "failure_threshold",
            "threshold"),
    PARALLEL_ALL("ParallelAll", "4", Shape.CONTROL, "max_failures"),
    IF_THEN_ELSE("IfThenElse", "34", new Shape(2, 3)),
    WHILE_DO_ELSE("WhileDoElse", "34", new Shape(2, 3)),
    SWITCH_2("Switch2", "34", new Shape(3, 3), "variable", "case_1", "case_2"),
    SWITCH_3("Switch3", "34", new Shape(4, 4), "variable", "case_1", "case_2", "case_3"),
    SWITCH_4("Switch4", "34", new Shape(5, 5), "variable", "case_1", "case_2", "case_3", "case_4"),
    SWITCH_5("Switch5", "34", new Shape(6, 6), "variable", "case_1", "case_2", "case_3", "case_4", "case_5"),
    SWITCH_6("Switch6", "34", new Shape(7, 7), "variable", "case_1", "case_2", "case_3", "case_4", "case_5", "case_6"),
    TRY_CATCH("TryCatch", "4", new Shape(2, Integer.MAX_VALUE), "catch_on_halt"),
    INVERTER("Inverter", "34", Shape.DECORATOR),
    FORCE_SUCCESS("ForceSuccess", "34", Shape.DECORATOR),
    FORCE_FAILURE("ForceFailure", "34", Shape.DECORATOR),
    REPEAT("Repeat", "34", Shape.DECORATOR, "num_cycles"),
    RETRY("RetryUntilSuccessful", "34", Shape.DECORATOR, "num_attempts"),
    RETRY_MISSPELT("RetryUntilSuccesful", "3", Shape.DECORATOR, "num_attempts"),
    KEEP_RUNNING("KeepRunningUntilFailure", "34", Shape.DECORATOR),
    TIMEOUT("Timeout", "34", Shape.DECORATOR, "msec"),
    DELAY("Delay", "34", Shape.DECORATOR, "delay_msec"),
    RUN_ONCE("RunOnce", "4", Shape.DECORATOR, "then_skip"),
    PRECONDITION("Precondition", "4", Shape.DECORATOR, "if", "else"),
    LOOP_INT("LoopInt", "4", Shape.DECORATOR, "queue", "value", "if_empty"),
    LOOP_BOOL("LoopBool", "4", Shape.DECORATOR, "queue", "value", "if_empty"),
    LOOP_DOUBLE("LoopDouble", "4", Shape.DECORATOR, "queue", "value", "if_empty"),
    LOOP_STRING("LoopString", "4", Shape.DECORATOR, "queue", "value", "if_empty"),
    SKIP_UNLESS_UPDATED("SkipUnlessUpdated", "4", Shape.DECORATOR, "entry"),
    WAIT_VALUE_UPDATE("WaitValueUpdate", "4", Shape.DECORATOR, "entry"),
    CHECK_INT("BlackboardCheckInt", "3", Shape.DECORATOR, "value_A", "value_B", "return_on_mismatch"),
    CHECK_DOUBLE("BlackboardCheckDouble", "3", Shape.DECORATOR, "value_A", "value_B", "return_on_mismatch"),
    CHECK_STRING("BlackboardCheckString", "3", Shape.DECORATOR, "value_A", "value_B", "return_on_mismatch"),
    CHECK_BOOL("BlackboardCheckBool", "3", Shape.DECORATOR, "value_A", "value_B", "return_on_mismatch"),
    WAS_ENTRY_UPDATED("WasEntryUpdated", "4", Shape.LEAF, "entry"),
    ALWAYS_SUCCESS("AlwaysSuccess", "34", Shape.LEAF),
    ALWAYS_FAILURE("AlwaysFailure", "34", Shape.LEAF),
    SCRIPT("Script", "4", Shape.LEAF, "code"),
    SCRIPT_CONDITION("ScriptCondition", "4", Shape.LEAF, "code"),
    SET_BLACKBOARD("SetBlackboard", "34", Shape.LEAF, "output_key", "value"),
    UNSET_BLACKBOARD("UnsetBlackboard", "4", Shape.LEAF, "key"),
    SLEEP("Sleep", "4", Shape.LEAF, "msec"),
    SUBTREE("SubTree", "34", Shape.LEAF),
    SUBTREE_PLUS("SubTreePlus", "34", Shape.LEAF);

    /** The attributes that hold a node's pre- and post-scripts. */
    public static final List<String> SCRIPTS =
            List.of("_failureIf", "_successIf", "_skipIf", "_while", "_onSuccess", "_onFailure", "_post", "_onHalted");

    /** The fewest and most children of a node. */
    record Shape(int fewest, int most) {
        static final Shape LEAF = new Shape(0, 0);
        static final Shape DECORATOR = new Shape(1, 1);
        static final Shape CONTROL = new Shape(1, Integer.MAX_VALUE);
    }

    private final String id;
    private final String versions;
    private final String ports;
    final int fewestChildren;
    final int mostChildren;

    BtKind(String id, String versions, Shape shape, String... ports) {
        this.id = id;
        this.versions = versions;
        this.ports = String.join(" ", ports);
        fewestChildren = shape.fewest();
        mostChildren = shape.most();
    }

    /** Finds a node of version 3 or 4 by its ID, or gives null. */
    public static @Nullable BtKind named(String id, int version) {
        for (BtKind kind : values()) {
            if (kind.id.equals(id) && kind.isIn(version)) {
                return kind;
            }
        }
        return null;
    }

    /** Lists the IDs that a version has. */
    public static List<String> ids(int version) {
        return Arrays.stream(values())
                .filter(kind -> kind.isIn(version))
                .map(kind -> kind.id)
                .collect(toList());
    }

    /** Returns the node's name in a file. */
    public String id() {
        return id;
    }

    /** Lists the node's ports. */
    public List<String> ports() {
        return ports.isEmpty() ? List.of() : List.of(ports.split(" "));
    }

    /** Tells whether the node stands for another tree. */
    public boolean isSubtree() {
        return this == SUBTREE || this == SUBTREE_PLUS;
    }

    Role role() {
        return switch (this) {
            case SEQUENCE, ASYNC_SEQUENCE, SEQUENCE_WITH_MEMORY, SEQUENCE_STAR, REACTIVE_SEQUENCE -> Role.SEQUENCE;
            case FALLBACK, ASYNC_FALLBACK, REACTIVE_FALLBACK -> Role.SELECTOR;
            case PARALLEL, PARALLEL_ALL -> Role.PARALLEL;
            case REPEAT, RETRY, RETRY_MISSPELT, KEEP_RUNNING, LOOP_INT, LOOP_BOOL, LOOP_DOUBLE, LOOP_STRING ->
                Role.LOOP;
            case TIMEOUT, DELAY -> Role.TIMER;
            case PRECONDITION,
                    SKIP_UNLESS_UPDATED,
                    WAIT_VALUE_UPDATE,
                    CHECK_INT,
                    CHECK_DOUBLE,
                    CHECK_STRING,
                    CHECK_BOOL -> Role.GUARD;
            case SCRIPT_CONDITION, WAS_ENTRY_UPDATED -> Role.CONDITION;
            case SLEEP -> Role.WAIT;
            default -> mostChildren > 0 || isSubtree() ? Role.BRANCH : Role.ACTION;
        };
    }

    private boolean isIn(int version) {
        return versions.indexOf('0' + version) >= 0;
    }
}
