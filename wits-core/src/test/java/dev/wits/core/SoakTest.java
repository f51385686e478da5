package dev.wits.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Ten million ticks of everything at once, in a JVM of its own so that its heap can be read. */
class SoakTest {
    @Test
    void theHeapStaysFlatAndEntersEqualExits() throws Exception {
        long[] figures = NewProcess.run(Soak.class, "10000000").stream()
                .mapToLong(Long::parseLong)
                .toArray();
        assertThat(figures[0]).as("enters").isGreaterThan(1_000_000).isEqualTo(figures[1]);
        assertThat(figures[2]).as("exceptions").isGreaterThan(1_000);
        assertThat(figures[4] - figures[3])
                .as("bytes gained after the first fifth")
                .isLessThan(500_000);
    }

    static final class Soak implements MindListener {
        private final Scheduler<Probe> scheduler = new Scheduler<>(probe -> probe.tick++);
        private final SplittableRandom random = new SplittableRandom(1);
        private final List<Mind<Probe>> minds = new ArrayList<>();
        private final Map<Mind<Probe>, Integer> seeds = new HashMap<>();
        private final Map<Integer, Brain<Probe>> brains = new HashMap<>();
        private long ticks;
        private long enters;
        private long exits;
        private long exceptions;

        public static void main(String[] arguments) {
            long total = Long.parseLong(arguments[0]);
            Soak soak = new Soak();
            soak.scheduler.onFailure((mind, failure) -> soak.exceptions++);
            long early = soak.heapAfter(total / 5);
            long late = soak.heapAfter(total);
            soak.minds.forEach(mind -> change(mind, () -> soak.scheduler.remove(mind)));
            LongStream.of(soak.enters, soak.exits, soak.exceptions, early, late).forEach(System.out::println);
        }

        private long heapAfter(long totalTicks) {
            while (ticks < totalTicks) {
                disturb();
                scheduler.tick(1 / 30.0);
            }
            System.gc();
            return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        }

        private void disturb() {
            int seed = random.nextInt(16);
            while (minds.size() < 200) {
                Mind<Probe> born = brain(seed, 0).spawn(new Probe(), random.nextLong());
                born.addListener(this);
                minds.add(born);
                seeds.put(born, seed);
                scheduler.add(born);
                scheduler.join(born, "group " + random.nextInt(30));
                seed = random.nextInt(16);
            }
            Mind<Probe> mind = minds.get(random.nextInt(minds.size()));
            scheduler
                    .toGroup("group " + random.nextInt(30))
                    .after(random.nextDouble())
                    .send(RandomBrains.PING, 2L);
            scheduler.to(mind).after(1e6).send(RandomBrains.PONG);
            switch (random.nextInt(25)) {
                case 0, 1 -> mind.agent().fuse = random.nextInt(30);
                case 2 ->
                    change(mind, () -> {
                        minds.remove(mind);
                        seeds.remove(mind);
                        scheduler.remove(mind);
                    });
                case 3 ->
                    change(mind, () -> {
                        seeds.put(mind, random.nextInt(16));
                        mind.switchTo(brain(seeds.get(mind), 0));
                    });
                case 4 -> change(mind, () -> mind.reload(brain(seeds.get(mind), random.nextInt(3))));
                default -> {}
            }
        }

        private Brain<Probe> brain(int seed, int edition) {
            return brains.computeIfAbsent(3 * seed + edition, unused -> RandomBrains.brain(seed, edition));
        }

        private static void change(Mind<Probe> mind, Runnable change) {
            mind.agent().fuse = -1;
            change.run();
        }

        @Override
        public void entered(Mind<?> mind, NodeInfo node) {
            enters++;
        }

        @Override
        public void exited(Mind<?> mind, NodeInfo node, Exit exit) {
            exits++;
        }

        @Override
        public void ticked(Mind<?> mind, Status status) {
            ticks++;
        }
    }
}
