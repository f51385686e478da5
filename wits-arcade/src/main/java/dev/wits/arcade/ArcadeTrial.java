package dev.wits.arcade;

import static java.util.Objects.requireNonNull;

import dev.wits.core.Trait;
import dev.wits.tune.Metric;
import dev.wits.tune.Metrics;
import dev.wits.tune.Setup;
import dev.wits.tune.Trial;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** One of the arcade's games as a trial, for sweeps and searches. It travels to a cluster as a save's settings do. */
public final class ArcadeTrial implements Trial, Serializable {
    private static final long serialVersionUID = 1;
    private static final int TICKS_BETWEEN_STOP_CHECKS = 60;
    private static final Metric TICKS = Metric.neutral("ticks", "The length of a game, at 60 ticks to the second");

    @SuppressWarnings("ArrayRecordComponent") // It is only read back.
    private record Packed(String game, byte[] settings) implements Serializable {
        private Object readResolve() {
            Archive archive = Archive.loading(SaveFile.VERSION, settings);
            List<Settings> all = new ArrayList<>();
            while (!archive.isUsedUp()) {
                all.add(Settings.load(Catalog.game(game), archive, Settings::withBrain));
            }
            return new ArcadeTrial(all);
        }
    }

    private final transient Map<String, Settings> byBrain = new LinkedHashMap<>();
    private final transient Settings first;

    /** Takes one or more settings of one game, which differ in their brain. Seeds and traits come from each setup. */
    public ArcadeTrial(List<Settings> brains) {
        brains.forEach(settings -> byBrain.put(settings.describeBrains(), settings));
        first = brains.get(0);
    }

    @Override
    public Metrics play(Setup setup) throws InterruptedException {
        Settings settings = requireNonNull(byBrain.get(setup.brain())).withSeed(setup.seed());
        if (setup.isRehearsal()) {
            declareTraits(settings, setup);
            settings = settings.withTicks(0);
        } else {
            for (Map.Entry<String, Double> trait : setup.traits().entrySet()) {
                settings = settings.withTrait(trait.getKey(), trait.getValue());
            }
        }
        Simulation simulation = Simulation.start(settings);
        while (!simulation.isFinished()) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            simulation.runUntil(simulation.ticks() + (long) TICKS_BETWEEN_STOP_CHECKS);
        }
        Result result = simulation.result();
        Metrics metrics = new Metrics();
        result.metrics().forEach((name, value) -> metrics.with(first.game().metric(name), value.doubleValue()));
        return metrics.with(TICKS, result.ticks());
    }

    private static void declareTraits(Settings settings, Setup setup) {
        Stream.concat(
                        settings.brain(settings.game().lead(), settings.brainName()).traits().stream()
                                .map(Trait::name),
                        settings.game().traits().keySet().stream())
                .forEach(name -> setup.get(settings.trait(name)));
    }

    @Override
    public String name() {
        return first.game().title();
    }

    @Override
    public List<String> brains() {
        return List.copyOf(byBrain.keySet());
    }

    /** Tells apart the maps, lengths, numbers of agents and brain files, none of which the setup holds. */
    @Override
    public String version() {
        CRC32 sum = new CRC32();
        sum.update(pack());
        return "brains and map " + Long.toHexString(sum.getValue()) + ", " + first.ticks() + " ticks";
    }

    private byte[] pack() {
        Archive archive = Archive.saving();
        byBrain.values().forEach(settings -> settings.save(archive));
        return archive.toBytes();
    }

    private Object writeReplace() {
        return new Packed(first.game().id(), pack());
    }
}
