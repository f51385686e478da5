package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.stripLeading;

import dev.wits.formats.Source;
import dev.wits.nav.hex.HexLayout;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A text maze of hexagons, in which spaces only show how the cells lie. */
final class HexRows {
    private HexRows() {}

    /** Returns the rows without their spaces. */
    static List<Line> of(Source source, Lines lines) {
        Lines closed = test -> lines.all(line ->
                test.test(new Line(line.number(), stripLeading(line.text()).replace(" ", ""))));
        List<Line> rows = TypedRows.of(source, closed, true);
        for (Line row : rows) {
            int first = rows.get(0).text().length();
            if (row.text().length() != first) {
                throw source.problem(
                        row.number(),
                        0,
                        "this row has " + row.text().length() + " hexagons, but the first has " + first,
                        "make all rows the same length, and write floor as '.', since spaces are not cells");
            }
        }
        return rows;
    }

    /** Where every other row is indented, refuses a layout that shifts other rows, and warns if there is no layout. */
    static void questionIndents(Lines lines, @Nullable HexLayout layout, Warnings warnings) {
        int[] indents = new int[2];
        int[] rows = {0};
        boolean alternate = lines.all(line -> {
            String cells = stripLeading(line.text());
            int indent = line.text().length() - cells.length();
            int row = rows[0]++;
            if (row < 2) {
                indents[row] = indent;
            }
            return indent == indents[row % 2]
                    && (row == 0 || indents[0] != indents[1])
                    && (layout != null || isSpacedOut(cells));
        });
        HexLayout drawn = indents[0] < indents[1] ? HexLayout.ODD_ROWS : HexLayout.EVEN_ROWS;
        if (alternate && rows[0] > 1 && layout != drawn) {
            warnings.addOrRefuse(
                    layout != null,
                    lines.first().number(),
                    layout == null
                            ? "every other row is indented, as hexagons are, but the map is read as squares"
                            : "the rows are indented as " + name(drawn) + " are, but the layout is " + name(layout),
                    (layout == null ? "if they are hexagons, use" : "correct the indents, or use") + " --hex-layout "
                            + name(drawn));
        }
    }

    /** Whether a row is several characters with one space between each and the next. */
    private static boolean isSpacedOut(String cells) {
        for (int x = 0; x < cells.length(); x++) {
            if ((cells.charAt(x) == ' ') != (x % 2 == 1)) {
                return false;
            }
        }
        return cells.length() > 1;
    }

    private static String name(HexLayout layout) {
        return layout.name().toLowerCase(Locale.ROOT);
    }
}
