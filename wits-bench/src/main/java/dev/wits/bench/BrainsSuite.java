package dev.wits.bench;

import dev.wits.bench.guard.Guard;
import dev.wits.bench.guard.Squad;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A guard's tree and state machine, beside gdx-ai and hand-written code. */
final class BrainsSuite implements Suite {
    private static final int SMALL = 1_000;
    private static final int LARGE = 100_000;
    private static final String PEER = "gdx-ai";
    private static final String PER_TICK = "ns/tick";

    @Override
    public List<Row> run(Settings settings) {
        settings.progress().accept("checking the checksums");
        checkAnswers();
        settings.progress().accept("timing trees and machines");
        Map<String, Double> frames = Jmh.nanos(BrainBenchmarks.class, settings);
        double tree = perTick(frames, "tree", SMALL);
        double gdxMachine = perTick(frames, "gdx-fsm", SMALL);
        List<Row> rows = new ArrayList<>();
        rows.add(Row.versus("tree-1k", PEER, PER_TICK, tree, perTick(frames, "gdx-tree", SMALL))
                .withTarget(3));
        rows.add(Row.versus(
                        "tree-100k", PEER, PER_TICK, perTick(frames, "tree", LARGE), perTick(frames, "gdx-tree", LARGE))
                .withTarget(8));
        rows.add(Row.versus(
                "tree-1k-crowded",
                PEER,
                PER_TICK,
                perTick(frames, "crowded-tree", SMALL),
                perTick(frames, "gdx-tree", SMALL)));
        rows.add(Row.versus("tree-floor", "hand-written", PER_TICK, tree, perTick(frames, "switch", SMALL))
                .withTarget(0.25));
        rows.add(Row.versus("tree-memory", PEER, "bytes/agent", bytesPerBrain("tree"), bytesPerBrain("gdx-tree"))
                .withTarget(10));
        rows.add(Row.versus("fsm-1k", PEER, PER_TICK, perTick(frames, "fsm", SMALL), gdxMachine)
                .withTarget(1));
        rows.add(Row.versus("fsm-declared-1k", PEER, PER_TICK, perTick(frames, "fsm-declared", SMALL), gdxMachine)
                .withTarget(0.5));
        rows.add(Row.alone("tree-allocation", "bytes/tick", allocatedPerTick("tree"))
                .withTarget(0));
        rows.add(Row.alone("fsm-allocation", "bytes/tick", allocatedPerTick("fsm") + allocatedPerTick("fsm-declared"))
                .withTarget(0));
        return rows;
    }

    static void checkAnswers() {
        for (String kind : List.of("tree", "gdx-tree", "switch", "fsm", "fsm-declared", "gdx-fsm")) {
            int expected = kind.contains("fsm") ? Squad.MACHINE_CHECKSUM : Squad.TREE_CHECKSUM;
            WrongAnswer.check(
                    "the checksum of " + kind,
                    BrainBenchmarks.squad(kind, SMALL).play(1_000),
                    expected,
                    0);
        }
    }

    private static double perTick(Map<String, Double> frames, String kind, int size) {
        return Objects.requireNonNull(frames.get("frame:" + kind + " " + size)) / size;
    }

    /** What a squad retains after playing, less its guards. */
    private static double bytesPerBrain(String kind) {
        int size = 20_000;
        long guards = Heap.retainedBy(() -> {
            Guard[] bare = new Guard[size];
            Arrays.setAll(bare, Guard::new);
            return bare;
        });
        long all = Heap.retainedBy(() -> {
            Squad squad = BrainBenchmarks.squad(kind, size);
            squad.play(100);
            return squad;
        });
        return (double) (all - guards) / size;
    }

    private static double allocatedPerTick(String kind) {
        Squad squad = BrainBenchmarks.squad(kind, SMALL);
        return Heap.allocatedBy(() -> squad.play(200)) / (200.0 * SMALL);
    }
}
