package dev.wits.core;

import org.jspecify.annotations.Nullable;

/** A transition as the user declared it, before its target is looked up. */
record Rule(
        Trigger trigger,
        Object target,
        @Nullable Check check,
        @Nullable Event<?> event,
        @Nullable Amount seconds) {
    enum Trigger {
        CONDITION,
        EVENT,
        TIME,
        DONE,
        SUCCEEDED,
        FAILED,
        /** Declared for diagrams and checking; {@link Context#goTo} takes it. */
        CHOICE
    }

    static Rule of(Trigger trigger, Object target) {
        return new Rule(trigger, target, null, null, null);
    }

    static Rule when(Check check, Object target) {
        return new Rule(Trigger.CONDITION, target, check, null, null);
    }

    static Rule on(Event<?> event, @Nullable Check check, Object target) {
        return new Rule(Trigger.EVENT, target, check, event, null);
    }

    static Rule after(Amount seconds, Object target) {
        return new Rule(Trigger.TIME, target, null, null, seconds);
    }

    boolean awaits(Status result) {
        return trigger == Trigger.DONE || trigger == (result == Status.SUCCESS ? Trigger.SUCCEEDED : Trigger.FAILED);
    }
}
