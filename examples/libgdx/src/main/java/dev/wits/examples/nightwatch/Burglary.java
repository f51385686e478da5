package dev.wits.examples.nightwatch;

import dev.wits.core.Brain;
import dev.wits.formats.Source;
import dev.wits.formats.map.MapReader;
import dev.wits.motion.Steering;
import dev.wits.tune.Metric;
import dev.wits.tune.Metrics;
import dev.wits.tune.Setup;
import dev.wits.tune.Trial;

/** One night with no window, and a {@link Burglar} for the player. {@code wits sweep} and {@code wits tune} play these. */
public final class Burglary implements Trial {
    private static final int TICKS_A_SECOND = 30;
    private static final int LONGEST_NIGHT = 90 * TICKS_A_SECOND;

    private static final Metric ESCAPES = Metric.lower("escapes", "Whether the thief got every coin");
    private static final Metric COINS = Metric.lower("coins", "Coins that the thief took");
    private static final Metric SECONDS = Metric.neutral("seconds", "How long the night lasted");

    @Override
    public Metrics play(Setup setup) {
        Brain<Guard> brain = setup.apply(Guard.readBrain(setup.brainFile().orElse(resource(Keep.BRAIN))));
        Keep keep = new Keep(new MapReader().read(setup.mapFile().orElse(resource(Keep.MAP))), brain);
        Burglar burglar = new Burglar(keep, setup.seed());
        int coins = keep.coins.size();
        int limit = setup.ticks(LONGEST_NIGHT);
        int ticks = 0;
        for (; ticks < limit && !keep.isOver(); ticks++) {
            Steering stick = burglar.steer(1.0 / TICKS_A_SECOND);
            keep.update(stick.x(), stick.y(), 1.0 / TICKS_A_SECOND);
        }
        return new Metrics()
                .with(ESCAPES, keep.coins.isEmpty() && !keep.caught)
                .with(COINS, coins - keep.coins.size())
                .with(SECONDS, (double) ticks / TICKS_A_SECOND);
    }

    @Override
    public String name() {
        return "Night Watch";
    }

    private static Source resource(String name) {
        return Source.of(name, path -> Burglary.class.getResourceAsStream("/" + path));
    }
}
