package dev.wits.lessons;

import static dev.wits.core.Behaviors.action;
import static dev.wits.core.Behaviors.condition;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.retry;
import static dev.wits.core.Behaviors.selector;
import static dev.wits.core.Behaviors.sequence;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.Status;

/**
 * A behaviour tree builds decisions out of results: a sequence needs every step, a selector needs any one.
 *
 * <pre>
 * click
 * click
 * inside
 * SUCCESS
 * </pre>
 */
public final class Lesson06Tree {
    private Lesson06Tree() {}

    static final class Burglar {
        boolean hasKey;
        int pins = 2;

        Status pickLock() {
            System.out.println("click");
            return Status.of(--pins == 0);
        }
    }

    static final Behavior<Burglar> GET_IN = sequence(
            selector(
                    sequence(condition("has key", burglar -> burglar.hasKey), say("unlocked")),
                    retry(3, action("pick lock", Burglar::pickLock)),
                    say("smashed a window")),
            say("inside"));

    static Behavior<Object> say(String words) {
        return perform(words, anyone -> System.out.println(words));
    }

    public static void main(String[] arguments) {
        Mind<Burglar> mind = Brain.of("burglar", Burglar.class, GET_IN).spawn(new Burglar(), 1);
        System.out.println(mind.tick(1));
    }
}
