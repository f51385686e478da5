package dev.wits.core;

import dev.wits.core.Rule.Trigger;
import dev.wits.core.internal.Cell.Use;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One state of a machine: its body and its transitions. */
final class StatePart extends Part {
    /** Values of the cause cell. Higher ones are transitions; a negative one is the id of the state that chose. */
    static final int BY_DEFAULT = 1;

    static final int BY_HISTORY = 2;
    static final int FIRST_TRANSITION = 3;
    static final int BY_GAME = Integer.MIN_VALUE;

    private static final int CAUSE = 0;

    /** 1 or -1 once the body has given a result that a transition waits for. */
    private static final int RESULT = 1;

    private static final Transition[] NONE = {};

    final @Nullable Part body;

    /** The body, if it is a machine. */
    final @Nullable MachinePart inner;

    /** What the machine reports in this state: RUNNING, unless it is final. */
    final Status result;

    final boolean hasHistory;
    final @Nullable Interval dwell;
    Transition[] transitions = NONE;
    Transition[] polled = NONE;

    /** The leading polled transitions that have conditions, if any. */
    private @Nullable CheckChain leading;

    private final List<Rule> rules;
    private final List<@Nullable Interval> intervals = new ArrayList<>();
    private boolean awaitsSuccess;
    private boolean awaitsFailure;

    StatePart(Placement placement, StateBuilder<?> state, @Nullable Amount defaultDwell) {
        super(placement);
        placement.require(state.name, "the state's name");
        placement.cell("cause", Use.HINT);
        placement.cell("result", Use.PLAIN);
        result = placement.require(state.result, "the result");
        rules = List.copyOf(state.rules);
        if (state.isFinal && (result == Status.RUNNING || !rules.isEmpty())) {
            throw placement.mistake(
                    "a final state " + (rules.isEmpty() ? "has the result RUNNING" : "has transitions"),
                    "End with SUCCESS or FAILURE and no transitions, or make it an ordinary state.");
        }
        Amount dwellSeconds = state.dwell != null ? state.dwell : defaultDwell;
        dwell = dwellSeconds == null || state.isFinal ? null : new Interval(placement, dwellSeconds, "dwell");
        hasLifecycle = dwell != null && dwell.varies();
        if (state.isFinal) {
            placement.setting("result", result);
        } else if (dwellSeconds != null) {
            placement.setting("dwell", dwellSeconds);
        }
        placement.detail(dwell != null ? "at least " + dwell : result == Status.FAILURE ? "fails" : "");
        int varying = 0;
        for (Rule rule : rules) {
            listens |= validate(placement, rule);
            Interval interval = rule.trigger() == Trigger.TIME
                    ? new Interval(placement, placement.require(rule.seconds(), "the duration"), "after" + varying)
                    : null;
            intervals.add(interval);
            varying += interval != null && interval.varies() ? 1 : 0;
            awaitsSuccess |= rule.awaits(Status.SUCCESS);
            awaitsFailure |= rule.awaits(Status.FAILURE);
        }
        hasLifecycle |= varying > 0;
        if (state.body == null && (awaitsSuccess || awaitsFailure)) {
            throw placement.mistake(
                    "a transition waits for the result of a state that has no body",
                    "Give the state a body, or use after() or when().");
        }
        body = state.body == null ? null : placement.child(state.body);
        inner = body instanceof MachinePart nested ? nested : null;
        hasHistory = body != null && keepsHistory(placement.children.get(0));
        transparent = true;
    }

    /** Returns whether the rule is on an event. */
    static boolean validate(Placement placement, Rule rule) {
        if (rule.trigger() == Trigger.EVENT) {
            placement.listenFor(rule.event(), "a transition's event");
        }
        return rule.trigger() == Trigger.EVENT;
    }

    void connect(Placement machinePlacement, MachinePart owner) {
        transitions = new Transition[rules.size()];
        for (int i = 0; i < transitions.length; i++) {
            transitions[i] = new Transition(machinePlacement, owner, this, rules.get(i), intervals.get(i));
        }
        polled = MachinePart.polledOf(transitions);
        List<Check> conditions = new ArrayList<>();
        for (Transition transition : polled) {
            if (transition.check == null) {
                break;
            }
            conditions.add(transition.check);
        }
        int[] askers = new int[conditions.size()];
        Arrays.fill(askers, id);
        leading = conditions.isEmpty() ? null : new CheckChain(machinePlacement.assembly, conditions, askers);
    }

    /** The first of the state's own polled transitions that is enabled. */
    @Nullable
    Transition firstEnabled(Mind<?> mind) {
        int next = 0;
        if (leading != null) {
            next = leading.first(mind);
            if (next < leading.count) {
                return polled[next];
            }
        }
        for (; next < polled.length; next++) {
            if (polled[next].isEnabled(mind, this)) {
                return polled[next];
            }
        }
        return null;
    }

    private static boolean keepsHistory(Placement placement) {
        Part part = placement.part();
        return part instanceof MachinePart
                || (part instanceof ParallelPart regions
                        && regions.entersTogether
                        && placement.children.stream().anyMatch(StatePart::keepsHistory));
    }

    void enterBecause(Mind<?> mind, int cause) {
        prepare(mind);
        mind.slots[base + CAUSE] = cause;
        announce(mind);
    }

    int cause(Mind<?> mind) {
        return mind.slots[base + CAUSE];
    }

    Status bodyResult(Mind<?> mind) {
        int stored = mind.slots[base + RESULT];
        return stored == 0 ? Status.RUNNING : Status.of(stored > 0);
    }

    void leave(Mind<?> mind) {
        Status finished = bodyResult(mind);
        close(mind, finished == Status.RUNNING ? Exit.INTERRUPTED : Exit.after(finished));
    }

    boolean mustStay(Mind<?> mind) {
        return dwell != null && !dwell.isOver(mind, this);
    }

    @Override
    void enter(Mind<?> mind) {
        if (dwell != null) {
            dwell.draw(mind, this);
        }
        for (int i = 0; i < intervals.size(); i++) {
            Interval interval = intervals.get(i);
            if (interval != null) {
                interval.draw(mind, this);
            }
        }
    }

    @Override
    void descend(Mind<?> mind, History.Depth history) {
        if (body != null) {
            body.open(mind);
            body.descend(mind, history);
        }
    }

    @Override
    Status update(Mind<?> mind) {
        // A reload may have removed the transition that the stored result was waiting for.
        if (body != null && (mind.slots[base + RESULT] == 0 || !awaits(bodyResult(mind)))) {
            Status status;
            do {
                status = body.run(mind);
            } while (status != Status.RUNNING && !awaits(status) && body.endPass(mind));
            if (status == Status.RUNNING) {
                return status;
            }
            mind.slots[base + RESULT] = !awaits(status) ? 0 : status == Status.SUCCESS ? 1 : -1;
        }
        mind.cursor = id;
        return result;
    }

    @Override
    void report(Mind<?> mind, Readings readings) {
        if (dwell != null && mustStay(mind)) {
            readings.number("dwell left", dwell.secondsLeft(mind, this));
        }
    }

    private boolean awaits(Status status) {
        return status == Status.SUCCESS ? awaitsSuccess : awaitsFailure;
    }
}
