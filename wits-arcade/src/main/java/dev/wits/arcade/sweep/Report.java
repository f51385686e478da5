package dev.wits.arcade.sweep;

import static dev.wits.arcade.sweep.Svg.escape;

import dev.wits.arcade.Settings;
import dev.wits.core.portable.Numbers;
import dev.wits.formats.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A sweep as one web page with a plot for each metric. It has no script and fetches nothing. */
public final class Report {
    /** Beyond this, plots are too long to read and the table serves better. */
    private static final int MOST_ROWS_PLOTTED = 400;

    private Report() {}

    /**
     * Writes the page.
     *
     * @param settings what all the games have in common
     * @param rows one or more
     * @param planned how many rows there would be had the sweep run to its end
     */
    public static String of(Settings settings, List<Row> rows, int planned) {
        String title = escape(settings.game().title()) + " sweep";
        String notice = rows.size() == planned
                ? ""
                : "<p class='notice'>Stopped early: " + rows.size() + " of " + planned + " combinations finished.</p>";
        return """
                <!doctype html>
                <html lang="en">
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <link rel="icon" href="data:,">
                <title>%s</title>
                <style>%s</style>
                <main>
                <h1>%s</h1>
                <p>%s</p>
                %s
                %s
                <h2>All rows</h2>
                <div class="card scroll">%s</div>
                </main>
                </html>
                """.formatted(
                        title,
                        Source.resource("dev/wits/arcade/sweep/report.css").text(1 << 16),
                        title,
                        escape(describe(settings, rows.get(0).games())),
                        notice,
                        rows.size() <= MOST_ROWS_PLOTTED ? plots(rows) : "<p>There are too many rows to plot.</p>",
                        table(rows));
    }

    private static String describe(Settings settings, int games) {
        StringBuilder text = new StringBuilder("Each combination played ")
                .append(games == 1 ? "one game" : games + " games")
                .append(" of up to " + settings.ticks() + " ticks, from seed " + settings.seed());
        if (settings.hasLevel()) {
            text.append(", on ").append(settings.level().name());
        }
        settings.traits().forEach((trait, value) -> text.append(", with " + trait + " " + Numbers.plain(value)));
        return text + ". Marks are means; bars and \u00b1 give the 95% confidence interval of the mean.";
    }

    private static String plots(List<Row> rows) {
        Plots plots = new Plots(rows);
        StringBuilder figures = new StringBuilder();
        List<String> constants = new ArrayList<>();
        rows.get(0).metrics().forEach((metric, first) -> {
            boolean varies = first.high() > first.low()
                    || rows.stream()
                            .anyMatch(row -> !Plots.estimate(row, metric).equals(first));
            if (varies) {
                figures.append("<figure class='card'><figcaption>" + escape(metric) + "</figcaption>")
                        .append(plots.plot(metric))
                        .append("</figure>\n");
            } else {
                constants.add(metric + " " + first.brief());
            }
        });
        return "<div class='legend'>" + plots.legend() + "</div>\n<div class='plots'>" + figures + "</div>\n"
                + (constants.isEmpty()
                        ? ""
                        : "<p>The same in every game: " + escape(String.join(", ", constants)) + ".</p>");
    }

    private static String table(List<Row> rows) {
        return rows.stream()
                .map(row -> line("td", row.cells()))
                .collect(Collectors.joining(
                        "", "<table>" + line("th", rows.get(0).headings()), "</table>"));
    }

    private static String line(String tag, List<String> cells) {
        return cells.stream()
                .map(cell -> "<" + tag + ">" + escape(cell) + "</" + tag + ">")
                .collect(Collectors.joining("", "<tr>", "</tr>\n"));
    }
}
