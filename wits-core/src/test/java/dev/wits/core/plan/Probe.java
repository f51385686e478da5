package dev.wits.core.plan;

import static dev.wits.core.Behaviors.keepDoing;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.NodeInfo;
import dev.wits.core.Readings;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** An agent that writes down the goal that it sees in each tick, or a dot. */
final class Probe {
    static final Goal<String> GOAL = Goal.of("goal", String.class);
    static final Behavior<Probe> WATCH =
            keepDoing("watch", (probe, context) -> probe.seen.append(GOAL.getOr(context, ".")));

    final StringBuilder seen = new StringBuilder();
    final Set<String> facts = new HashSet<>();
    double level;
    int thoughts;

    boolean has(String fact) {
        return facts.contains(fact);
    }

    static Brain<Probe> brain(Behavior<Probe> root) {
        return Brain.of("probe", Probe.class, root);
    }

    static Mind<Probe> spawn(Behavior<Probe> root) {
        return brain(root).spawn(new Probe(), 1);
    }

    /** Plays ticks of half a second, and returns what was seen in them. */
    static String run(Mind<Probe> mind, int ticks) {
        mind.agent().seen.setLength(0);
        for (int i = 0; i < ticks; i++) {
            mind.tick(0.5);
        }
        return mind.agent().seen.toString();
    }

    static Map<String, Object> readings(Mind<?> mind) {
        Map<String, Object> all = new LinkedHashMap<>();
        for (NodeInfo node : mind.brain().nodes()) {
            mind.view().readings(node, new Readings() {
                @Override
                public void number(String name, double value) {
                    all.put(name, value);
                }

                @Override
                public void text(String name, String value) {
                    all.put(name, value);
                }
            });
        }
        return all;
    }
}
