package dev.wits.tune.report;

import dev.wits.core.portable.Numbers;
import dev.wits.tune.Metric;
import dev.wits.tune.Row;
import dev.wits.tune.SweepResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A sweep's report: a plot for each metric, and the table. */
public final class SweepPage {
    /** Beyond this, plots are too long to read and the table serves better. */
    private static final int MOST_ROWS_PLOTTED = 400;

    private SweepPage() {}

    /** Writes the page of a sweep that played so many games for each row, from a seed. */
    public static String of(SweepResult result, int games, long seed, String command) {
        Page page = new Page(result.game() + " sweep", command);
        page.paragraph("Each combination played " + (games == 1 ? "one game" : games + " games") + ", from seed " + seed
                + (result.fixed().isEmpty() ? "" : ", with " + Page.values(result.fixed()))
                + ". Marks are means; bars and \u00b1 give the 95% confidence interval of the mean."
                + " Better means better for the characters whose brain is on trial.");
        if (!result.isComplete()) {
            page.notice("Stopped early: " + result.rows().size() + " of " + result.planned() + " combinations finished.");
        }
        page.warnOfFailures(result);
        if (!result.rows().isEmpty()) {
            Map<Metric, Set<Row>> best = new HashMap<>();
            result.metrics().forEach(metric -> best.put(metric, Set.copyOf(result.best(metric))));
            plots(page, result, best);
            table(page, result, best);
        }
        return page.finish(result);
    }

    private static void plots(Page page, SweepResult result, Map<Metric, Set<Row>> best) {
        List<Row> rows = result.rows();
        Plots plots = rows.size() > MOST_ROWS_PLOTTED ? null : new Plots(rows);
        StringBuilder figures = new StringBuilder();
        List<String> unplotted = new ArrayList<>();
        for (Metric metric : result.metrics()) {
            List<Double> values = rows.stream()
                    .flatMap(row -> Stream.ofNullable(row.metrics().get(metric.name())))
                    .flatMap(estimate -> Stream.of(estimate.min(), estimate.max()))
                    .distinct()
                    .limit(2)
                    .toList();
            if (plots != null && values.size() > 1) {
                figures.append(Page.figure(metric.name(), Page.direction(metric), metric.meaning(), plots.plot(metric, best.getOrDefault(metric, Set.of()))));
            } else {
                String note = values.size() > 1 ? Page.direction(metric) : Numbers.plain(values.get(0)) + " in every game";
                unplotted.add("<p>" + Page.tag("b", metric.name()) + " " + Svg.escape(metric.meaning() + (note.isEmpty() ? "" : " (" + note + ")")) + "</p>");
            }
        }
        if (plots == null) {
            page.paragraph("There are too many rows to plot.");
        } else {
            page.plots(plots.legend(), figures.toString());
        }
        unplotted.forEach(page::add);
    }

    private static void table(Page page, SweepResult result, Map<Metric, Set<Row>> best) {
        page.heading("All rows");
        page.paragraph("A star marks the best mean of a metric. Where intervals overlap, more games may change which that is.");
        List<String> headings = new ArrayList<>(List.of("brain"));
        headings.addAll(result.rows().get(0).traits().keySet());
        headings.add("games");
        result.metrics().forEach(metric -> headings.add(metric.name()));
        List<String> lines = new ArrayList<>();
        for (Row row : result.rows()) {
            StringBuilder line = new StringBuilder(Page.tag("td", row.brain()));
            row.traits().values().forEach(value -> line.append(Page.tag("td", Numbers.plain(value))));
            line.append(Page.tag("td", Integer.toString(row.games())));
            for (Metric metric : result.metrics()) {
                line.append(Page.tag(best.getOrDefault(metric, Set.of()).contains(row) ? "td class='best'" : "td", Page.brief(row, metric)));
            }
            lines.add(line.toString());
        }
        page.table(headings, lines);
    }
}
