package dev.wits.formats.brain.btcpp;

import static dev.wits.formats.internal.Backports.isBlank;

import dev.wits.core.Context;
import dev.wits.formats.FormatException;
import dev.wits.formats.brain.btcpp.BtNode.Setup;
import dev.wits.formats.brain.btcpp.Sequences.Memory;
import dev.wits.formats.brain.build.BuildContext;
import dev.wits.formats.brain.build.Passes;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.script.Dynamic;
import dev.wits.formats.brain.script.Expression;
import dev.wits.formats.brain.script.Variable;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads one built-in node's ports, and says how to make the node. */
record BuiltIns(BuildContext build, Ports ports, Place place, int version, int children) {
    Function<Setup, BtNode> factory(BtKind kind) {
        return switch (kind) {
            case SEQUENCE -> ordered(Result.SUCCESS, false, Memory.NONE);
            case FALLBACK -> ordered(Result.FAILURE, false, Memory.NONE);
            case ASYNC_SEQUENCE -> ordered(Result.SUCCESS, true, Memory.NONE);
            case ASYNC_FALLBACK -> ordered(Result.FAILURE, true, Memory.NONE);
            case SEQUENCE_WITH_MEMORY, SEQUENCE_STAR ->
                ordered(Result.SUCCESS, version == 4, version == 4 ? Memory.UNTIL_DONE : Memory.UNTIL_HALTED);
            case REACTIVE_SEQUENCE -> setup -> new Sequences.Reactive(setup, Result.SUCCESS);
            case REACTIVE_FALLBACK -> setup -> new Sequences.Reactive(setup, Result.FAILURE);
            case TRY_CATCH -> with(ports.input("catch_on_halt", Boolean.class, false), Sequences.TryCatch::new);
            case PARALLEL -> parallel();
            case PARALLEL_ALL -> with(threshold("max_failures", 1), Parallels.ParallelAll::new);
            case IF_THEN_ELSE, WHILE_DO_ELSE ->
                setup -> new Branches.Conditional(setup, kind == BtKind.WHILE_DO_ELSE, place);
            case SWITCH_2, SWITCH_3, SWITCH_4, SWITCH_5, SWITCH_6 -> switching(kind);
            case INVERTER -> mapping(Result::opposite);
            case FORCE_SUCCESS -> mapping(result -> result.isFinished() ? Result.SUCCESS : result);
            case FORCE_FAILURE -> mapping(result -> result.isFinished() ? Result.FAILURE : result);
            case KEEP_RUNNING -> mapping(result -> result == Result.FAILURE ? result : Result.RUNNING);
            case SUBTREE, SUBTREE_PLUS -> mapping(result -> result);
            case REPEAT -> counted("num_cycles", Result.SUCCESS);
            case RETRY, RETRY_MISSPELT -> counted("num_attempts", Result.FAILURE);
            case TIMEOUT -> with(ports.required("msec", Long.class), Timers.Timeout::new);
            case DELAY -> with(ports.required("delay_msec", Long.class), Timers.Delay::new);
            case SLEEP -> with(ports.required("msec", Long.class), Timers.Sleep::new);
            case RUN_ONCE -> with(ports.input("then_skip", Boolean.class, true), Decorators.RunOnce::new);
            case PRECONDITION -> {
                Expression test = ports.script("if");
                Input otherwise = ports.input("else", Result.class, Result.FAILURE);
                yield setup -> new Decorators.Precondition(setup, test, otherwise);
            }
            case LOOP_INT -> loop(Integer.class);
            case LOOP_BOOL -> loop(Boolean.class);
            case LOOP_DOUBLE -> loop(Double.class);
            case LOOP_STRING -> loop(String.class);
            case SKIP_UNLESS_UPDATED -> updated(Result.SKIPPED);
            case WAIT_VALUE_UPDATE -> updated(Result.RUNNING);
            case WAS_ENTRY_UPDATED -> updated(Result.FAILURE);
            case CHECK_INT -> check(Integer.class);
            case CHECK_DOUBLE -> check(Double.class);
            case CHECK_STRING -> check(String.class);
            case CHECK_BOOL -> check(Boolean.class);
            case ALWAYS_SUCCESS, ALWAYS_FAILURE -> instant((agent, context) -> kind == BtKind.ALWAYS_SUCCESS);
            case SCRIPT, SCRIPT_CONDITION -> {
                Expression code = ports.script("code");
                yield instant((agent, context) -> code.truth(agent, context) || kind == BtKind.SCRIPT);
            }
            case SET_BLACKBOARD -> instant(Writes.set(ports, place));
            case UNSET_BLACKBOARD -> instant(Writes.unset(ports, place));
        };
    }

    private static Function<Setup, BtNode> with(Input input, BiFunction<Setup, Input, BtNode> maker) {
        return setup -> maker.apply(setup, input);
    }

    private static Function<Setup, BtNode> instant(BiPredicate<Object, Context> work) {
        return setup -> new Decorators.Instant(setup, work);
    }

    private static Function<Setup, BtNode> ordered(Result goesOn, boolean yields, Memory memory) {
        return setup -> new Sequences.Ordered(setup, goesOn, yields, memory);
    }

    private static Function<Setup, BtNode> mapping(UnaryOperator<Result> mapping) {
        return setup -> new Decorators.Mapping(setup, mapping);
    }

    private Function<Setup, BtNode> parallel() {
        Input successes = threshold(ports.either("success_count", "success_threshold", "threshold"), -1);
        // The oldest form has one threshold, and fails only when that is out of reach.
        Input failures = threshold(
                ports.either("failure_count", "failure_threshold"), ports.attribute("threshold") == null ? 1 : -1);
        return setup -> new Parallels.Parallel(setup, successes, failures, version == 3);
    }

    private Input threshold(String port, int otherwise) {
        Input input = ports.input(port, Integer.class, otherwise);
        try {
            Parallels.threshold(
                    input.fixed() instanceof Integer fixed && children > 0 ? fixed : 0, children, input.place());
        } catch (FormatException tooMany) {
            build.libraryProblems.addAll(tooMany);
        }
        return input;
    }

    private Function<Setup, BtNode> switching(BtKind kind) {
        Input variable = ports.text("variable", null);
        List<Branches.Switch.Case> cases = new ArrayList<>();
        for (String port : kind.ports().subList(1, kind.ports().size())) {
            Input value = ports.text(port, null);
            cases.add(new Branches.Switch.Case(
                    value, version == 3 ? Matching.asText() : Matching.asTextOrNumber(value, build.scope.constants())));
        }
        return setup -> new Branches.Switch(setup, variable, cases);
    }

    private Function<Setup, BtNode> counted(String port, Result goesOn) {
        Input limit = ports.required(port, Integer.class);
        return setup -> new Loops.Counted(Passes.of(setup.layout()), setup, limit, goesOn, version == 4);
    }

    private Function<Setup, BtNode> loop(Class<?> type) {
        Input source = ports.required("queue", String.class);
        QueueLoop.Items items = new QueueLoop.Items(type, source, new ArrayList<>(), loopValue(type));
        try {
            List<String> texts = items.split(source.fixed() instanceof String text ? text : "");
            build.charge(place, texts.size());
            for (String text : texts) {
                Object item = items.convert(text);
                ports.warnIfCutShort(source.place(), text, item);
                items.literal().add(item);
            }
        } catch (FormatException unfit) {
            build.libraryProblems.addAll(unfit);
        }
        Input ifEmpty = ports.input("if_empty", Result.class, Result.SUCCESS);
        return setup -> new QueueLoop(setup, items, ifEmpty);
    }

    private @Nullable Variable loopValue(Class<?> type) {
        Scalar given = ports.attribute("value");
        if (given != null && ports.keys.keyIn("value", given) == null) {
            ports.warn(given.place(), "without braces, 'value' sets nothing", "write \"{" + given.text() + "}\"");
            return null;
        }
        Variable value = ports.entry("value");
        if (value != null) {
            value.numberType().expect(type == Double.class);
        }
        return value;
    }

    private Function<Setup, BtNode> updated(Result otherwise) {
        ports.require("entry");
        Variable entry = ports.entry("entry");
        return entry != null
                ? setup -> new Updated(setup, entry, otherwise)
                : instant((agent, context) -> {
                    throw Dynamic.unset(place, "entry");
                });
    }

    private Function<Setup, BtNode> check(Class<?> type) {
        Input first = checked("value_A", type, "nothing matches it");
        Input second = checked("value_B", type, "nothing matches it");
        Input onMismatch = checked("return_on_mismatch", Result.class, "a mismatch gives FAILURE");
        Matching matching = type == String.class ? Matching.asText() : Matching.as(type);
        return setup -> new Decorators.Check(setup, matching, first, second, onMismatch);
    }

    /** A BlackboardCheck node goes on without a port that it cannot read. */
    private Input checked(String port, Class<?> type, String outcome) {
        Input input = ports.text(port, null);
        if (type == String.class || !(input.fixed() instanceof String text) || isBlank(text)) {
            return input;
        }
        Object constant = build.scope.constants().get(text);
        Object read = Reading.exactly(type, constant != null ? constant : text, version);
        if (read == null) {
            ports.warn(
                    input.place(),
                    Wording.quote(port) + " cannot be " + Wording.quote(text) + ", so " + outcome,
                    type == Result.class
                            ? "write SUCCESS, FAILURE or RUNNING"
                            : type == Boolean.class ? "write true or false" : "write a number");
        } else if (constant == null) {
            ports.warnIfCutShort(input.place(), text, read);
        }
        return ports.fixed(port, input.place(), read);
    }
}
