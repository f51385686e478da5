package dev.wits.tune.report;

import dev.wits.tune.Metric;
import dev.wits.tune.Objective;
import dev.wits.tune.Row;
import dev.wits.tune.TuningResult;
import dev.wits.tune.search.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A search's report: the result, how the search went, and what each trait does. */
public final class TuningPage {
    /**
     * How a search went.
     *
     * @param leaders the best values after each round that was finished
     * @param freshSeed the first seed that the search did not use
     */
    public record Course(
            List<List<Row>> rounds,
            List<Map<String, Double>> leaders,
            Search.History history,
            long firstSeed,
            long freshSeed) {}

    private TuningPage() {}

    /** Writes the page. */
    public static String of(TuningResult result, Course course, String command) {
        Page page = new Page(result.game() + " tuning", command);
        page.paragraph("To "
                + result.objectives().stream().map(Objective::toString).collect(Collectors.joining(" and "))
                + ", the search tried " + result.rows().size() + " candidates on seeds " + course.firstSeed + " to "
                + (course.freshSeed - 1) + ". It played " + result.games() + " games in all.");
        page.warnOfFailures(result);
        page.heading("The result");
        result.conclusions().forEach(page::notice);
        if (!result.best().isEmpty()) {
            page.paragraph("For the brain file:");
            page.code(result.yaml());
            result.confirmed().ifPresent(row -> confirmation(page, result, row, course.freshSeed));
            SearchPlots plots = new SearchPlots(result, course);
            page.heading("The search");
            page.paragraph("The first round covers the ranges evenly. Later ones go where the best is likely to lie.");
            page.plots(plots.legend("the best so far"), plots.progress());
            page.heading("What each trait does");
            page.paragraph(
                    "Each curve is a model's estimate, from the candidates, of moving one trait while the others stay at"
                            + " their tuned values. A trait with a flat curve matters little."
                            + (result.ranges().size() > 1
                                    ? " The candidates differ in those others too, so they scatter round it."
                                    : ""));
            page.plots(plots.legend("the model"), plots.effects());
        }
        return page.finish(result);
    }

    private static void confirmation(Page page, TuningResult result, Row tuned, long seed) {
        page.paragraph(
                "Means of " + tuned.games() + " games on fresh seeds, from " + seed + ", \u00b1 their 95% intervals:");
        List<String> lines = new ArrayList<>();
        for (Metric metric : result.metrics()) {
            boolean isGoal =
                    result.objectives().stream().anyMatch(goal -> goal.metric().equals(metric.name()));
            String direction = Page.direction(metric);
            lines.add(Page.tag(isGoal ? "td class='goal'" : "td", metric.name())
                    + Page.tag(isGoal ? "td class='goal'" : "td", Page.brief(tuned, metric))
                    + Page.tag(
                            "td",
                            result.untuned().map(row -> Page.brief(row, metric)).orElse("-"))
                    + Page.tag(
                            "td class='words'",
                            metric.meaning() + (direction.isEmpty() ? "" : " (" + direction + ")")));
        }
        page.table(List.of("metric", "tuned", "untuned", ""), lines);
    }
}
