package dev.wits.tune.report;

import dev.wits.core.portable.Numbers;
import dev.wits.formats.Source;
import dev.wits.tune.Estimate;
import dev.wits.tune.ExperimentResult;
import dev.wits.tune.FailedGame;
import dev.wits.tune.Metric;
import dev.wits.tune.Row;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Builds a report: one web page with no script, which fetches nothing. Only parameters named markup may hold any. */
final class Page {
    private static final int FAILURES_SHOWN = 200;

    private final StringBuilder body = new StringBuilder();
    private final String title;

    Page(String title, String command) {
        this.title = title;
        add(tag("h1", title));
        if (!command.isBlank()) {
            code(command);
        }
    }

    static String tag(String name, String text) {
        return "<" + name + ">" + Svg.escape(text) + "</" + name.replaceFirst(" .*", "") + ">";
    }

    /** Returns a card with a plot, under a title and a line of explanation. */
    static String figure(String title, String badge, String explanation, Svg plot) {
        return "<figure class='card'><figcaption>" + tag("b", title) + (badge.isEmpty() ? "" : tag("em", badge))
                + tag("span", explanation) + "</figcaption>" + plot + "</figure>\n";
    }

    /** Returns an entry of a legend, whose swatch is drawn in 28 by 16 pixels. */
    static String key(String label, Consumer<Svg> swatch) {
        Svg svg = new Svg(28, 16, "");
        swatch.accept(svg);
        return "<span>" + svg + Svg.escape(label) + "</span>";
    }

    static String direction(Metric metric) {
        return switch (metric.better()) {
            case HIGHER -> "higher is better";
            case LOWER -> "lower is better";
            case NEITHER -> "";
        };
    }

    static String brief(Row row, Metric metric) {
        Estimate estimate = row.metrics().get(metric.name());
        return estimate == null ? "-" : estimate.brief();
    }

    /** Spells values as {@code speed 0.8, range 3}. */
    static String values(Map<String, Double> traits) {
        return traits.entrySet().stream()
                .map(entry -> entry.getKey() + " " + Numbers.plain(entry.getValue()))
                .collect(Collectors.joining(", "));
    }

    void add(String markup) {
        body.append(markup).append('\n');
    }

    void heading(String text) {
        add(tag("h2", text));
    }

    void paragraph(String text) {
        add(tag("p", text));
    }

    void notice(String text) {
        add(tag("p class='notice'", text));
    }

    void code(String text) {
        add(tag("pre class='card'", text));
    }

    void plots(String legendMarkup, String figuresMarkup) {
        add("<div class='legend'>" + legendMarkup + "</div>\n<div class='plots'>" + figuresMarkup + "</div>");
    }

    void table(List<String> headings, List<String> markupOfRows) {
        add("<div class='card scroll'><table><tr>"
                + headings.stream().map(heading -> tag("th", heading)).collect(Collectors.joining())
                + "</tr>\n"
                + markupOfRows.stream().map(row -> "<tr>" + row + "</tr>\n").collect(Collectors.joining())
                + "</table></div>");
    }

    void warnOfFailures(ExperimentResult findings) {
        long failed = findings.failureCount();
        if (failed > 0) {
            notice((failed == 1 ? "One game failed, and counts" : failed + " games failed, and count")
                    + " in no mean. See the list at the end.");
        }
    }

    /** Ends the page with the games that failed. */
    String finish(ExperimentResult findings) {
        List<FailedGame> shown =
                findings.failures().stream().limit(FAILURES_SHOWN).toList();
        if (!shown.isEmpty()) {
            heading(
                    shown.size() == findings.failureCount()
                            ? "Games that failed"
                            : shown.size() + " of the games that failed");
            add(shown.stream()
                    .map(failure -> tag("li", failure.toString()))
                    .collect(Collectors.joining("\n", "<ul class='card'>", "</ul>")));
        }
        return """
                <!doctype html>
                <html lang="en">
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <link rel="icon" href="data:,">
                <title>%s</title>
                <style>%s</style>
                <main>
                %s</main>
                </html>
                """.formatted(Svg.escape(title), styleSheet(), body);
    }

    private static String styleSheet() {
        return Source.of("report.css", Page.class::getResourceAsStream).text(1 << 16);
    }
}
