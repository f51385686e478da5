package dev.wits.spark;

import dev.wits.core.Brain;
import dev.wits.core.portable.SplitMix;
import dev.wits.formats.brain.BrainReader;
import dev.wits.formats.brain.Vocabulary;
import dev.wits.tune.Metric;
import dev.wits.tune.Metrics;
import dev.wits.tune.Setup;
import dev.wits.tune.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/** A noisy game that needs a brain file, a file that it includes, a map, and a class that the workers do not have. */
public final class Sentry implements Trial {
    /** Names a folder in which each process that plays leaves its id, and which can hold games up. */
    static final String WATCH = "wits.test.watch";

    private static final Metric CATCHES = Metric.higher("catches", "Thieves caught");

    @Override
    public Metrics play(Setup setup) throws IOException, InterruptedException {
        Brain<Object> brain = setup.apply(new BrainReader<>(Vocabulary.of(Object.class)).read(setup.brainFile().orElseThrow()));
        double sight = brain.defaultOf(brain.trait("sight"));
        int width = setup.mapFile().orElseThrow().text(1_000).strip().length();
        String watch = System.getProperty(WATCH);
        if (watch != null) {
            report(Path.of(watch), setup.seed());
        }
        if (sight == 9 && setup.seed() == 2) {
            throw new IllegalStateException("dazzled");
        }
        double luck = new Random(SplitMix.mix(setup.seed() + Double.doubleToLongBits(sight))).nextGaussian();
        return new Metrics().with(CATCHES, sight * (width - sight) + brain.nodes().size() + luck);
    }

    /** From its third seed on, a row waits for the test to open the gate, so that a worker is surely killed in mid-game. */
    private static void report(Path watch, long seed) throws IOException, InterruptedException {
        while (seed > 2 && !Files.exists(watch.resolve("gate"))) {
            Files.writeString(watch.resolve(Long.toString(ProcessHandle.current().pid())), "");
            Thread.sleep(20);
        }
    }
}
