package dev.wits.core.plan;

import static dev.wits.core.Behaviors.keepDoing;
import static dev.wits.core.plan.Plans.search;

import dev.wits.core.Brain;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

/** A random planning problem, and a world that does each step in one tick if it is allowed. */
final class Puzzle {
    static final Goal<Integer> STEP = Goal.of("step", Integer.class);

    /** Facts as bits: some must be true and some false. */
    record Pattern(int yes, int no) {
        static Pattern draw(Random random, int facts, int size) {
            int chosen = 0;
            for (int i = 0; i < size; i++) {
                chosen |= 1 << random.nextInt(facts);
            }
            int often = random.nextInt();
            int truths = often | random.nextInt();
            return new Pattern(chosen & truths, chosen & ~truths);
        }

        boolean fits(int state) {
            return (state & yes) == yes && (state & no) == 0;
        }
    }

    record Step(Pattern needs, Pattern effects, double cost) {
        int after(int state) {
            return (state | effects.yes) & ~effects.no;
        }
    }

    static final class World {
        int state;
        double spent;

        World(int state) {
            this.state = state;
        }
    }

    final int facts;
    final Step[] steps;
    final Pattern aim;
    final int start;

    Puzzle(long seed) {
        Random random = new Random(seed * 7_919);
        facts = 3 + random.nextInt(7);
        steps = new Step[4 + random.nextInt(22)];
        Arrays.setAll(
                steps,
                i -> new Step(
                        Pattern.draw(random, facts, random.nextInt(4)),
                        Pattern.draw(random, facts, 1 + random.nextInt(3)),
                        seed % 2 == 0 ? random.nextInt(5) : random.nextDouble(10)));
        aim = Pattern.draw(random, facts, 1 + random.nextInt(8));
        start = random.nextInt(1 << facts) & random.nextInt();
    }

    /** Relaxes every step from every state until nothing changes. */
    double cheapestByBruteForce() {
        double[] costs = new double[1 << facts];
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        costs[start] = 0;
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int state = 0; state < costs.length; state++) {
                for (Step step : steps) {
                    if (step.needs.fits(state) && costs[state] + step.cost < costs[step.after(state)]) {
                        costs[step.after(state)] = costs[state] + step.cost;
                        changed = true;
                    }
                }
            }
        }
        return IntStream.range(0, costs.length)
                .filter(aim::fits)
                .mapToDouble(state -> costs[state])
                .min()
                .orElseThrow();
    }

    Brain<World> brain(int budget) {
        return Brain.of(
                "solver",
                World.class,
                search(
                        "solve",
                        STEP,
                        keepDoing("act", (world, context) -> {
                            Integer index = STEP.get(context);
                            if (index != null && steps[index].needs.fits(world.state)) {
                                world.state = steps[index].after(world.state);
                                world.spent += steps[index].cost;
                                STEP.markReached(context);
                            }
                        }),
                        p -> {
                            IntStream.range(0, facts)
                                    .forEach(fact -> p.fact(fact, world -> (world.state >> fact & 1) == 1));
                            for (int i = 0; i < steps.length; i++) {
                                Step step = steps[i];
                                p.step(i)
                                        .needs(names(step.needs.yes))
                                        .needsNot(names(step.needs.no))
                                        .gives(names(step.effects.yes))
                                        .takes(names(step.effects.no))
                                        .cost(world -> step.cost);
                            }
                            p.want(names(aim.yes));
                            p.wantNot(names(aim.no));
                            p.budget(budget);
                        }));
    }

    private Object[] names(int bits) {
        return IntStream.range(0, facts)
                .filter(fact -> (bits >> fact & 1) == 1)
                .boxed()
                .toArray();
    }
}
