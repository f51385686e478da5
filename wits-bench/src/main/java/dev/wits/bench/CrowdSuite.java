package dev.wits.bench;

import dev.wits.arcade.Level;
import dev.wits.arcade.Simulation;
import dev.wits.arcade.World;
import dev.wits.arcade.crowd.Crowd;
import dev.wits.formats.Source;
import dev.wits.formats.map.MapReader;
import java.util.Comparator;
import java.util.List;

/** The whole crowd game on one core: brains, fields, doors, neighbours, walls and physics. */
final class CrowdSuite implements Suite {
    private static final int FEW = 10_000;
    private static final int MANY = 100_000;
    private static final int WARM_UP_TICKS = 120;

    /** Ticks that each crowd plays before the other takes over, so a busy spell of the machine slows both alike. */
    private static final int TURN = 30;

    @Override
    public List<Row> run(Settings settings) {
        BenchMap map = choose(settings.maps());
        String rows = map.grid().toString();
        Level level = Level.of(map.name(), new MapReader().read(Source.ofText(map.name() + ".txt", rows)));
        settings.progress().accept("10,000 and 100,000 agents on " + map.name());
        start(level, FEW).runUntil(WARM_UP_TICKS);
        Simulation few = start(level, FEW);
        Simulation many = start(level, MANY);
        int ticks = settings.quick() ? 240 : 600;
        double fewNanos = 0;
        double manyNanos = 0;
        for (int tick = TURN; tick <= ticks; tick += TURN) {
            fewNanos += nanosUntil(few, tick);
            manyNanos += nanosUntil(many, tick);
        }
        for (Simulation game : List.of(few, many)) {
            Number hits = game.result().metrics().getOrDefault("wallHits", Double.NaN);
            WrongAnswer.check("Wall hits on " + map.name(), hits.doubleValue(), 0, 0);
        }
        return List.of(
                Row.versus("crowd-10k", "real time", "ms per tick", fewNanos / ticks / 1e6, 1000 * World.DT)
                        .withTarget(1),
                Row.alone("crowd-100k", "ms per tick", manyNanos / ticks / 1e6),
                Row.alone("crowd-growth", "times the cost", manyNanos / fewNanos)
                        .withTarget(15));
    }

    /** A street map if there is one, and otherwise the map with the most room. */
    private static BenchMap choose(List<BenchMap> maps) {
        return maps.stream()
                .filter(map -> openCells(map) >= MANY)
                .max(Comparator.comparing((BenchMap map) ->
                                map.name().startsWith("Paris") || map.name().equals("town"))
                        .thenComparing(CrowdSuite::openCells))
                .orElseThrow(() -> new IllegalArgumentException(
                        "No map has room for 100,000 agents. Give --maps a larger one, or leave --maps out."));
    }

    private static int openCells(BenchMap map) {
        return map.width() * map.height() - map.walls().cardinality();
    }

    private static Simulation start(Level level, int agents) {
        return Simulation.start(Crowd.GAME.settings().withLevel(level).withAgents(agents));
    }

    private static long nanosUntil(Simulation game, int tick) {
        long start = System.nanoTime();
        game.runUntil(tick);
        return System.nanoTime() - start;
    }
}
