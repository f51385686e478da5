package dev.wits.arcade.sweep;

import dev.wits.arcade.Result;
import dev.wits.core.portable.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * What one combination scored.
 *
 * @param traits the values of the traits that the sweep varies, in the order given
 * @param metrics an estimate for each of the game's metrics, and for {@code ticks}, the length of a game
 */
public record Row(String brain, Map<String, Double> traits, int games, Map<String, Estimate> metrics) {
    /** Sums up one or more games. */
    public static Row of(String brain, Map<String, Double> traits, List<Result> results) {
        Map<String, Estimate> metrics = new LinkedHashMap<>();
        for (String metric : results.get(0).metrics().keySet()) {
            metrics.put(
                    metric,
                    estimate(
                            results,
                            result -> result.metrics().getOrDefault(metric, 0).doubleValue()));
        }
        metrics.put("ticks", estimate(results, Result::ticks));
        return new Row(brain, traits, results.size(), metrics);
    }

    private static Estimate estimate(List<Result> results, ToDoubleFunction<Result> figure) {
        return Estimate.of(results.stream().mapToDouble(figure).toArray());
    }

    /** Returns the headings of a table of such rows. */
    public List<String> headings() {
        List<String> headings = new ArrayList<>(List.of("brain"));
        headings.addAll(traits.keySet());
        headings.addAll(metrics.keySet());
        return headings;
    }

    /** Returns this row's text under each of the {@link #headings}. */
    public List<String> cells() {
        List<String> cells = new ArrayList<>(List.of(brain));
        traits.values().forEach(value -> cells.add(Numbers.plain(value)));
        metrics.values().forEach(estimate -> cells.add(estimate.brief()));
        return cells;
    }
}
