package dev.wits.core;

import static dev.wits.core.Behaviors.action;
import static dev.wits.core.Hooks.onEnter;
import static dev.wits.core.Hooks.onExit;
import static dev.wits.core.Hooks.onPause;
import static dev.wits.core.Hooks.onResume;
import static dev.wits.core.Status.RUNNING;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** An agent whose leaves follow scripts and write down what happens to them. */
final class Puppet {
    private final List<String> log = new ArrayList<>();
    private final Set<String> facts = new HashSet<>();
    private final Map<String, Integer> updates = new HashMap<>();

    static Mind<Puppet> mind(Behavior<Puppet> root) {
        return Brain.of("test", Puppet.class, root).spawn(new Puppet(), 1);
    }

    /**
     * A leaf whose updates take the script's letters in turn, cycling. It logs {@code +name} on entry, {@code name} on
     * an update, {@code -name} on finishing and {@code !name} on interruption.
     */
    static Behavior<Puppet> leaf(String name, String script) {
        return logged(name, action(name, puppet -> {
            puppet.log.add(name);
            char letter = script.charAt((puppet.updates.merge(name, 1, Integer::sum) - 1) % script.length());
            return letter == 'R' ? RUNNING : Status.of(letter == 'S');
        }));
    }

    /** Also logs {@code <name} on a pause and {@code >name} on resuming. */
    static Behavior<Puppet> logged(String name, Behavior<Puppet> behavior) {
        return onEnter(
                puppet -> puppet.say("+" + name),
                onExit(
                        (puppet, context, exit) -> puppet.say((exit == Exit.INTERRUPTED ? "!" : "-") + name),
                        onPause(
                                puppet -> puppet.say("<" + name),
                                onResume(puppet -> puppet.say(">" + name), behavior))));
    }

    static StateBuilder<Puppet> logged(String name, StateBuilder<Puppet> state) {
        return state.onEnter(puppet -> puppet.say("+" + name)).onExit(puppet -> puppet.say("-" + name));
    }

    static Predicate<Puppet> knows(String fact) {
        return puppet -> puppet.facts.contains(fact);
    }

    /** Ticks one second with exactly these facts true, and returns the log. */
    static String step(Mind<Puppet> mind, String... facts) {
        tick(mind, facts);
        return mind.agent().drain();
    }

    static Status tick(Mind<Puppet> mind, String... facts) {
        mind.agent().facts.clear();
        mind.agent().facts.addAll(List.of(facts));
        return mind.tick(1);
    }

    /** The first letters of the statuses of some ticks. */
    static String statuses(Mind<Puppet> mind, int ticks) {
        StringBuilder letters = new StringBuilder();
        for (int i = 0; i < ticks; i++) {
            letters.append(tick(mind).name().charAt(0));
        }
        return letters.toString();
    }

    void say(String entry) {
        log.add(entry);
    }

    String drain() {
        String all = String.join(" ", log);
        log.clear();
        return all;
    }
}
