package dev.wits.core;

import static dev.wits.core.Status.RUNNING;
import static dev.wits.core.Status.SUCCESS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.sun.management.ThreadMXBean;
import dev.wits.core.observe.ThrashDetector;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The contract of every behaviour, over seeded nestings of all architectures. */
@Timeout(120)
class LawsTest {
    private static final int BRAINS = Integer.getInteger("wits.brains", 250);
    private static final int TICKS = 60;

    /** The compiler's tests run these laws on compiled brains. */
    Brain<Probe> brain(long seed, int edition) {
        return RandomBrains.brain(seed, edition);
    }

    private Brain<Probe> brain(long seed) {
        return brain(seed, 0);
    }

    private Mind<Probe> spawn(long seed) {
        return brain(seed).spawn(new Probe(), seed);
    }

    private static long play(Mind<Probe> mind, int ticks) {
        for (int i = 0; i < ticks; i++) {
            Status status = RandomBrains.step(mind);
            mind.agent().hash += status == RUNNING ? 0 : status == SUCCESS ? 1 : 2;
        }
        return mind.agent().hash;
    }

    @Test
    void eachEnterGetsOneExitAndTheOldBranchExitsBeforeTheNewEnters() {
        Set<String> kinds = new TreeSet<>();
        for (int seed = 0; seed < BRAINS; seed++) {
            Mind<Probe> mind = spawn(seed);
            Auditor auditor = new Auditor();
            mind.addListener(auditor);
            for (int round = 0; round < 3; round++) {
                play(mind, 5 + 10 * round);
                mind.stop();
                assertThat(auditor.open).as("seed %d", seed).isEmpty();
                assertThat(mind.agent().open).as("seed %d", seed).isZero();
            }
            kinds.addAll(auditor.kindsEntered);
        }
        assertThat(kinds)
                .contains(
                        "machine",
                        "final",
                        "regions",
                        "task",
                        "degree",
                        "suppressor",
                        "priority",
                        "once",
                        "goal",
                        "workOn");
    }

    @Test
    void theGeneratorNestsEveryArchitectureInEveryOther() {
        Set<String> architectures = Set.of(
                "machine",
                "stack",
                "fuzzy",
                "subsumption",
                "priority",
                "roundRobin",
                "timetable",
                "scoring",
                "search",
                "taskNetwork");
        Set<String> pairs = new HashSet<>();
        for (int seed = 0; seed < BRAINS; seed++) {
            for (NodeInfo node : brain(seed).nodes()) {
                for (NodeInfo above = node.parent(); above != null; above = above.parent()) {
                    if (architectures.contains(node.kind()) && architectures.contains(above.kind())) {
                        pairs.add(node.kind() + " in " + above.kind());
                    }
                }
            }
        }
        assertThat(pairs).hasSize(architectures.size() * architectures.size());
    }

    @Test
    void aRunDependsOnNoOtherAgentOrThread() {
        for (int seed = 0; seed < BRAINS; seed += 5) {
            Brain<Probe> brain = brain(seed);
            long[] alone = LongStream.range(0, 8)
                    .map(agent -> play(brain.spawn(new Probe(), agent), TICKS))
                    .toArray();
            List<Mind<Probe>> crowd = LongStream.range(0, 12)
                    .mapToObj(agent -> brain.spawn(new Probe(), agent))
                    .toList();
            for (int tick = 0; tick < TICKS; tick += 10) {
                crowd.parallelStream().forEach(mind -> play(mind, 10));
            }
            assertThat(crowd.stream().mapToLong(mind -> mind.agent().hash).toArray())
                    .startsWith(alone);
        }
    }

    @Test
    void savingAndLoadingAtEveryTickChangesNothing() {
        for (int seed = 0; seed < BRAINS; seed++) {
            Mind<Probe> steady = spawn(seed);
            Brain<Probe> rebuilt = brain(seed);
            Mind<Probe> reborn = rebuilt.spawn(new Probe(), seed);
            for (int tick = 0; tick < TICKS; tick++) {
                byte[] save = reborn.save();
                assertThat(save).as("seed %d, tick %d", seed, tick).isEqualTo(steady.save());
                reborn = rebuilt.spawn(reborn.agent(), -1);
                reborn.loadExactly(save);
                assertThat(reborn.explain()).isEqualTo(steady.explain());
                assertThat(play(reborn, 1)).as("seed %d, tick %d", seed, tick).isEqualTo(play(steady, 1));
            }
        }
    }

    @Test
    void aSaveGoesOnInANewProcess(@TempDir Path folder) throws Exception {
        List<String> saves = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        for (int seed = 0; seed < 60; seed++) {
            Mind<Probe> mind = spawn(seed);
            long hash = play(mind, seed);
            saves.add(hash + " " + Base64.getEncoder().encodeToString(mind.save()));
            expected.add(String.valueOf(play(mind, TICKS)));
        }
        Path file = Files.write(folder.resolve("saves.txt"), saves);
        assertThat(NewProcess.run(Resumer.class, file.toString())).isEqualTo(expected);
    }

    static final class Resumer {
        private Resumer() {}

        public static void main(String[] arguments) throws IOException {
            List<String> saves = Files.readAllLines(Path.of(arguments[0]));
            for (int seed = 0; seed < saves.size(); seed++) {
                String[] words = saves.get(seed).split(" ", 2);
                Mind<Probe> mind = RandomBrains.brain(seed).spawn(new Probe(), -1);
                mind.agent().tick = seed;
                mind.agent().hash = Long.parseLong(words[0]);
                mind.loadExactly(Base64.getDecoder().decode(words[1]));
                System.out.println(play(mind, TICKS));
            }
        }
    }

    @Test
    void rollingBackToASnapshotReplaysTheSameTicks() {
        Snapshot snapshot = new Snapshot();
        for (int seed = 0; seed < BRAINS; seed++) {
            Mind<Probe> mind = spawn(seed);
            for (int round = 0; round < 6; round++) {
                Probe before = mind.agent().copy();
                byte[] save = mind.save();
                mind.copyTo(snapshot);
                long first = play(mind, 9);
                if (round == 3) {
                    mind.switchTo(brain(seed + 1));
                }
                mind.agent().tick = before.tick;
                mind.agent().hash = before.hash;
                mind.restore(snapshot);
                assertThat(mind.save()).as("seed %d", seed).isEqualTo(save);
                assertThat(play(mind, 9)).as("seed %d", seed).isEqualTo(first);
            }
        }
    }

    @Test
    void reloadingAnEditedBrainKeepsTheLifecycle() {
        int kept = 0;
        int restarted = 0;
        for (int seed = 0; seed < BRAINS; seed++) {
            Mind<Probe> mind = spawn(seed);
            Auditor auditor = new Auditor();
            mind.addListener(auditor);
            for (int edition = 1; edition < 6; edition++) {
                play(mind, 8);
                LoadReport report = mind.reload(brain(seed, edition));
                kept += report.kept().size();
                restarted += report.restarted().size();
            }
            play(mind, 8);
            mind.stop();
            assertThat(auditor.open).as("seed %d", seed).isEmpty();
        }
        assertThat(restarted).isPositive().isLessThan(kept);
    }

    @Test
    void reloadingTheSameBrainChangesNothing() {
        for (int seed = 0; seed < BRAINS; seed++) {
            Mind<Probe> mind = spawn(seed);
            for (int round = 0; round < 4; round++) {
                play(mind, 7);
                byte[] before = mind.save();
                assertThat(mind.reload(brain(seed)).isExact()).isTrue();
                assertThat(mind.save()).as("seed %d", seed).isEqualTo(before);
            }
            assertThat(mind.agent().hash).as("seed %d", seed).isEqualTo(play(spawn(seed), 28));
        }
    }

    @Test
    void anExceptionExitsEverythingAndTheNextTickStartsAtTheRoot() {
        int suppressed = 0;
        int failures = 0;
        for (int seed = 0; seed < BRAINS; seed++) {
            Mind<Probe> mind = spawn(seed);
            Auditor auditor = new Auditor();
            if (seed % 2 == 0) {
                mind.addListener(auditor);
            }
            for (int round = 0; round < 6; round++) {
                mind.agent().fuse = 3 + 7 * round;
                mind.agent().exitsThrow = round % 2 == 1;
                TickException failure = catchThrowableOfType(TickException.class, () -> play(mind, TICKS));
                if (failure == null) {
                    continue;
                }
                failures++;
                suppressed +=
                        failure.getSuppressed().length + failure.getCause().getSuppressed().length;
                assertThat(failure)
                        .hasCauseInstanceOf(ArithmeticException.class)
                        .hasMessageContaining(failure.path());
                assertThat(mind.brain().nodes()).extracting(NodeInfo::path).contains(failure.path());
                assertThat(mind.agent().open).as("seed %d", seed).isZero();
                assertThat(auditor.open).isEmpty();
                assertThat(goalsIn(mind)).isEmpty();
                assertThat(mind.explain()).startsWith("nothing runs");
            }
        }
        assertThat(failures).isGreaterThan(4 * BRAINS);
        assertThat(suppressed).isPositive();
    }

    /** Throws at its nth call, whatever that is. */
    private static MindListener brittle(int[] fuse) {
        return (MindListener) Proxy.newProxyInstance(
                MindListener.class.getClassLoader(),
                new Class<?>[] {MindListener.class},
                (proxy, method, arguments) -> {
                    if (fuse[0]-- == 0) {
                        throw new ArithmeticException(method.getName());
                    }
                    return null;
                });
    }

    @Test
    void aListenerThatThrowsUnbalancesNoHookAndNoOtherListener() {
        Set<String> throwers = new TreeSet<>();
        for (int seed = 0; seed < BRAINS; seed++) {
            Mind<Probe> mind = spawn(seed);
            int[] fuse = {-1};
            List<Auditor> auditors = List.of(new Auditor(), new Auditor());
            mind.addListener(auditors.get(0));
            mind.addListener(brittle(fuse));
            mind.addListener(auditors.get(1));
            for (int round = 0; round < 12; round++) {
                fuse[0] = round * round + seed % 7;
                TickException failure = catchThrowableOfType(TickException.class, () -> play(mind, 200));
                throwers.add(failure.getCause().getMessage());
                assertThat(mind.agent().open).as("seed %d", seed).isZero();
                assertThat(auditors)
                        .allSatisfy(auditor -> assertThat(auditor.open).isEmpty());
                assertThat(goalsIn(mind)).as("seed %d", seed).isEmpty();
            }
        }
        assertThat(throwers)
                .containsExactly("delivered", "entered", "exited", "moved", "noted", "paused", "resumed", "ticked");
    }

    private static Set<String> goalsIn(Mind<Probe> mind) {
        Set<String> names = new TreeSet<>(mind.view().memory().keySet());
        names.removeIf(name -> !name.startsWith("goal"));
        return names;
    }

    private static void requireEachGoalsPlanToRun(Mind<Probe> mind, int seed) {
        Set<String> allowed = new TreeSet<>();
        for (NodeInfo node : mind.brain().nodes()) {
            if (node.role() == Role.PLAN && mind.view().activity(node) == Activity.RUNNING) {
                allowed.add((String) node.settings().get("goal"));
                allowed.add(node.settings().get("goal") + " (answer)");
            }
        }
        assertThat(allowed).as("seed %d", seed).containsAll(goalsIn(mind));
    }

    @Test
    void aGoalIsInMemoryOnlyWhileItsPlanRuns() {
        int orphans = 0;
        for (int seed = 0; seed < BRAINS; seed++) {
            Mind<Probe> mind = spawn(seed);
            for (int edition = 1; edition < 8; edition++) {
                for (int tick = 0; tick < 5; tick++) {
                    play(mind, 1);
                    requireEachGoalsPlanToRun(mind, seed);
                }
                Brain<Probe> edited = edition % 4 == 0 ? brain(seed + 1) : brain(seed, edition);
                Mind<Probe> loaded = edited.spawn(mind.agent().copy(), 0);
                loaded.load(mind.save());
                requireEachGoalsPlanToRun(loaded, seed);
                orphans += goalsIn(mind).size() - goalsIn(loaded).size();
                play(loaded, 1);
                requireEachGoalsPlanToRun(loaded, seed);
                loaded.reset();
                assertThat(goalsIn(loaded)).isEmpty();
                mind.reload(edited);
                requireEachGoalsPlanToRun(mind, seed);
            }
        }
        assertThat(orphans).isGreaterThan(BRAINS / 10);
    }

    @Test
    void watchingChangesNoDecision() {
        Readings ignored = new Readings() {
            @Override
            public void number(String name, double value) {}

            @Override
            public void text(String name, String value) {}
        };
        MindListener nosy = new MindListener() {
            @Override
            public void entered(Mind<?> mind, NodeInfo node) {
                assertThat(mind.explain()).isNotEmpty();
            }

            @Override
            public void exited(Mind<?> mind, NodeInfo node, Exit exit) {
                mind.brain().nodes().forEach(any -> mind.view().readings(any, ignored));
            }
        };
        for (int seed = 0; seed < BRAINS; seed++) {
            Mind<Probe> watched = spawn(seed);
            Mind<Probe> plain = spawn(seed);
            watched.addListener(nosy);
            watched.addListener(
                    new ThrashDetector(warning -> assertThat(warning.message()).isNotEmpty()));
            assertThat(play(watched, 30)).as("seed %d", seed).isEqualTo(play(plain, 30));
            assertThat(watched.save()).as("seed %d", seed).isEqualTo(plain.save());
        }
    }

    @Test
    void aSteadyTickAndARollbackAllocateNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (int seed = 0; seed < BRAINS; seed++) {
            Mind<Probe> mind = spawn(seed);
            Snapshot snapshot = new Snapshot();
            long least = Long.MAX_VALUE;
            // Tables grow and classes load the first time that a branch runs, so take the best of several rounds.
            for (int round = 0; round < 30 && least > 0; round++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                play(mind, 150);
                mind.copyTo(snapshot);
                mind.restore(snapshot);
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertThat(least).as("seed %d", seed).isZero();
        }
    }
}
