package dev.wits.core;

import dev.wits.core.Rule.Trigger;
import dev.wits.core.internal.Words;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A rule whose target has been found. */
final class Transition {
    final Rule rule;
    final StatePart target;
    final History.Depth history;
    final Link link;

    /** The value of {@link StatePart}'s cause cell in a state that this transition entered. */
    final int cause;

    final @Nullable Check check;

    /** The check, if there is one. */
    private final Check[] checks;

    private final @Nullable Interval interval;
    private final String sourceName;

    /** The source is null for an any-state transition, which the machine declares. */
    Transition(
            Placement declarer,
            MachinePart machine,
            @Nullable StatePart source,
            Rule rule,
            @Nullable Interval interval) {
        Placement at = source == null ? declarer : declarer.children.get(source.index);
        this.rule = rule;
        this.interval = interval;
        this.sourceName = source == null ? "" : source.info.name();
        Object named = rule.target() instanceof History wrapped ? wrapped.state : rule.target();
        this.history = rule.target() instanceof History wrapped ? wrapped.depth : History.Depth.NONE;
        try {
            this.target = machine.find(Words.nameOf(named));
        } catch (MachinePart.UnknownState unknown) {
            throw at.mistake("a transition leads to " + unknown.problem, unknown.cure);
        }
        if (history != History.Depth.NONE && !target.hasHistory) {
            throw at.mistake(
                    "a transition asks for the history of '" + target.info.name() + "', which holds no machine",
                    "Name the state whose body is the machine itself, or regions() of machines.");
        }
        Check declared = rule.check();
        this.check = declared == null ? null : declared.placed(at);
        this.checks = check == null ? new Check[0] : new Check[] {check};
        String label = history == History.Depth.NONE
                ? label()
                : (label() + (history == History.Depth.DEEP ? " (deep history)" : " (history)")).trim();
        this.link = declarer.link(
                source == null ? Link.Kind.ANY : Link.Kind.TRANSITION,
                source == null ? null : source.info,
                target.info,
                label,
                switch (rule.trigger()) {
                    case CONDITION -> Link.Trigger.CONDITION;
                    case EVENT -> Link.Trigger.EVENT;
                    case TIME -> Link.Trigger.TIME;
                    case DONE, SUCCEEDED, FAILED -> Link.Trigger.RESULT;
                    case CHOICE -> Link.Trigger.NONE;
                });
        this.cause = machine.top.register(this);
    }

    boolean isPolled() {
        return rule.trigger() != Trigger.EVENT && rule.trigger() != Trigger.CHOICE;
    }

    /** Asks a polled transition. */
    boolean isEnabled(Mind<?> mind, StatePart state) {
        if (check != null) {
            try {
                return check.holds(mind, state);
            } catch (Throwable thrown) {
                blame(mind);
                throw thrown;
            }
        }
        if (interval != null) {
            return interval.isOver(mind, state);
        }
        Status result = state.bodyResult(mind);
        return result != Status.RUNNING && rule.awaits(result);
    }

    boolean firesOn(Event<?> event, Mind<?> mind, StatePart state) {
        Event<?> wanted = rule.event();
        try {
            return wanted != null
                    && wanted.is(event)
                    && !(rule.sparesTarget() && target.isEntered(mind))
                    && wanted.passes(checks, mind, state);
        } catch (Throwable thrown) {
            blame(mind);
            throw thrown;
        }
    }

    /** Its condition has thrown, and the state's path alone would not tell which transition that was. */
    void blame(Mind<?> mind) {
        mind.extras().culprit = link;
    }

    private String checkLabel() {
        return String.valueOf(Objects.requireNonNull(rule.check()).label());
    }

    private String label() {
        return switch (rule.trigger()) {
            case CONDITION -> checkLabel();
            case EVENT ->
                Objects.requireNonNull(rule.event()).asRule()
                        + (rule.check() == null ? "" : " if " + checkLabel())
                        + (rule.sparesTarget() ? " (no restart)" : "");
            case TIME -> "after " + interval;
            case DONE -> "done";
            case SUCCEEDED -> "succeeded";
            case FAILED -> "failed";
            case CHOICE -> "";
        };
    }

    String reason() {
        return switch (rule.trigger()) {
            case CONDITION -> checkLabel() + " became true";
            case EVENT -> rule.event() + " arrived";
            case TIME -> sourceName + " had lasted " + interval;
            case DONE -> sourceName + " finished";
            case SUCCEEDED -> sourceName + " succeeded";
            case FAILED -> sourceName + " failed";
            case CHOICE -> sourceName + " chose it";
        };
    }
}
