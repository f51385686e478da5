package dev.wits.core;

import static dev.wits.core.Behaviors.action;
import static dev.wits.core.Behaviors.invert;
import static dev.wits.core.Behaviors.parallel;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.reactiveSelector;
import static dev.wits.core.Behaviors.reactiveSequence;
import static dev.wits.core.Behaviors.repeat;
import static dev.wits.core.Behaviors.selector;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.timeout;
import static dev.wits.core.Behaviors.untilFailure;
import static dev.wits.core.Behaviors.waitFor;
import static dev.wits.core.Behaviors.when;
import static dev.wits.core.Hooks.onEnter;
import static dev.wits.core.Hooks.onExit;
import static dev.wits.core.Status.FAILURE;
import static dev.wits.core.Status.RUNNING;
import static dev.wits.core.Status.SUCCESS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Random trees beside a plain interpreter that keeps its state in its nodes and always walks from the root. */
class NaiveTreeTest {
    private static final class Naive {
        final int kind;
        final long salt;
        final List<Naive> children = new ArrayList<>();
        final Map<Naive, Status> results = new HashMap<>();
        boolean running;
        int position;
        long startedAt;

        Naive(SplittableRandom random, int depth) {
            kind = depth == 0 ? random.nextInt(2) : random.nextInt(12);
            salt = random.nextLong();
            for (int i = kind < 2 ? 0 : kind < 6 ? 1 : 2 + random.nextInt(2); i > 0; i--) {
                children.add(new Naive(random, depth - 1));
            }
        }

        Status answer(Probe probe) {
            int drawn = probe.sense(salt, 5);
            return drawn < 2 ? RUNNING : Status.of(drawn < 4);
        }

        boolean guard(Probe probe, int child) {
            return probe.sense(salt + child, 3) == 0;
        }

        @SuppressWarnings({"unchecked", "rawtypes"})
        Behavior<Probe> behavior() {
            Behavior<Probe>[] parts = new Behavior[children.size()];
            Arrays.setAll(
                    parts,
                    i -> kind == 11
                            ? when(
                                    "guard",
                                    (Probe probe) -> guard(probe, i),
                                    children.get(i).behavior())
                            : children.get(i).behavior());
            Behavior<Probe> plain = switch (kind) {
                case 0 -> action("leaf", probe -> answer(probe));
                case 1 -> waitFor(2);
                case 2 -> invert(parts[0]);
                case 3 -> repeat(2, parts[0]);
                case 4 -> timeout(4, parts[0]);
                case 5 -> untilFailure(parts[0]);
                case 6 -> sequence(parts);
                case 7 -> selector(parts);
                case 8 -> reactiveSequence(parts);
                case 9 -> reactiveSelector(parts);
                case 10 -> parallel(parts);
                default -> priority(parts);
            };
            return onEnter(probe -> probe.entered(salt), onExit(probe -> probe.exited(salt), plain));
        }

        Status run(Probe probe) {
            if (!running) {
                running = true;
                position = 0;
                results.clear();
                startedAt = probe.tick;
                probe.entered(salt);
            }
            Status status = decide(probe);
            if (status != RUNNING) {
                halt(probe);
            }
            return status;
        }

        void halt(Probe probe) {
            if (running) {
                haltChildrenBut(null, probe);
                running = false;
                probe.exited(salt);
            }
        }

        void haltChildrenBut(Naive spared, Probe probe) {
            for (int i = children.size() - 1; i >= 0; i--) {
                if (children.get(i) != spared) {
                    children.get(i).halt(probe);
                }
            }
        }

        Status decide(Probe probe) {
            Status onward = kind == 7 || kind == 9 ? FAILURE : SUCCESS;
            return switch (kind) {
                case 0 -> answer(probe);
                case 1 -> probe.tick - startedAt >= 2 ? SUCCESS : RUNNING;
                case 2 -> {
                    Status status = children.get(0).run(probe);
                    yield status == RUNNING ? status : Status.of(status == FAILURE);
                }
                case 3 -> inTurn(List.of(children.get(0), children.get(0)), onward, probe);
                case 4 ->
                    probe.tick - startedAt >= 4 ? FAILURE : children.get(0).run(probe);
                case 5 -> children.get(0).run(probe) == FAILURE ? SUCCESS : RUNNING;
                case 6, 7 -> inTurn(children, onward, probe);
                case 8, 9 -> {
                    position = 0;
                    Status status = inTurn(children, onward, probe);
                    haltChildrenBut(status == RUNNING ? children.get(position) : null, probe);
                    yield status;
                }
                case 10 -> together(probe);
                default -> firstOpen(probe);
            };
        }

        Status inTurn(List<Naive> steps, Status onward, Probe probe) {
            for (; position < steps.size(); position++) {
                Status status = steps.get(position).run(probe);
                if (status != onward) {
                    return status;
                }
            }
            return onward;
        }

        Status together(Probe probe) {
            for (Naive child : children) {
                if (results.get(child) != SUCCESS) {
                    results.put(child, child.run(probe));
                }
                if (results.get(child) == FAILURE) {
                    return FAILURE;
                }
            }
            return results.containsValue(RUNNING) ? RUNNING : SUCCESS;
        }

        Status firstOpen(Probe probe) {
            for (int i = 0; i < children.size(); i++) {
                if (guard(probe, i)) {
                    haltChildrenBut(children.get(i), probe);
                    return children.get(i).run(probe);
                }
            }
            return FAILURE;
        }
    }

    @Test
    void everyCallbackComesInTheSameOrder() {
        for (int seed = 0; seed < 1_000; seed++) {
            Naive naive = new Naive(new SplittableRandom(seed), 4);
            Probe reference = new Probe();
            Mind<Probe> mind = Brain.of("tree", Probe.class, naive.behavior()).spawn(new Probe(), 0);
            for (int tick = 0; tick < 60; tick++) {
                reference.tick = tick;
                mind.agent().tick = tick;
                if (mind.tick(1) != naive.run(reference) || mind.agent().hash != reference.hash) {
                    throw new AssertionError("Seed " + seed + " differs in tick " + tick);
                }
            }
        }
    }
}
