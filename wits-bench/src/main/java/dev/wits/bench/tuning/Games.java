package dev.wits.bench.tuning;

import dev.wits.arcade.ArcadeTrial;
import dev.wits.arcade.Catalog;
import dev.wits.bench.tuning.Problem.Span;
import dev.wits.tune.Objective;
import dev.wits.tune.Sweep;
import dev.wits.tune.Trial;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Two of the arcade's games, cut short so that thousands can be played. */
final class Games {
    private static final int TICKS = 1_200;
    private static final int JUDGING_GAMES = 500;

    /** No run plays a seed as high as this. */
    private static final long JUDGING_SEED = 1_000_000_000_000L;

    private Games() {}

    /** A rover that makes 3 kills and reaches 4 goals. */
    static Problem seekAndDestroy() {
        return of(
                "seek-destroy",
                List.of(new Span("range", 0, 12), new Span("leftThreshold", 2, 60), new Span("rightThreshold", 2, 60)),
                List.of(new Objective("kills", 3), new Objective("goals", 4)));
    }

    /** Ghosts of which the player eats 4, and which keep 14 cells from him. */
    static Problem aiMan() {
        return of(
                "ai-man",
                List.of(new Span("speed", 0.3, 1.2), new Span("lookahead", 0, 20), new Span("courage", 0, 5)),
                List.of(new Objective("ghostsEaten", 4), new Objective("ghostDistance", 14)));
    }

    private static Problem of(String game, List<Span> spans, List<Objective> goals) {
        Trial trial = new ArcadeTrial(List.of(Catalog.game(game).settings().withTicks(TICKS)));
        Map<Map<String, Double>, Double> judged = new HashMap<>();
        return new Problem(
                trial,
                spans,
                goals,
                values -> judged.computeIfAbsent(values, unused -> {
                    Sweep sweep = Sweep.of(trial).seed(JUDGING_SEED).games(JUDGING_GAMES);
                    values.forEach(sweep::set);
                    return Problem.loss(goals, sweep.run().rows().get(0));
                }));
    }
}
