package dev.wits.cli;

import dev.wits.nav.mesh.MeshPoint;
import java.io.PrintWriter;
import java.util.List;

/** A mesh in characters, from above. Each is twice as tall as it is wide. */
final class MeshText {
    private static final int MOST_COLUMNS = 78;
    private static final int MOST_ROWS = 30;

    private final MeshSurvey survey;
    private final double across;
    private final char[][] rows;

    MeshText(MeshSurvey survey) {
        this.survey = survey;
        across = Math.max(survey.width() / MOST_COLUMNS, survey.depth() / MOST_ROWS / 2);
        rows = new char[count(survey.depth() / 2)][count(survey.width())];
        MeshPoint top = new MeshPoint();
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows[row].length; column++) {
                double x = survey.least().x() + (column + 0.5) * survey.width() / rows[row].length;
                double y = survey.least().y() + (row + 0.5) * survey.depth() / rows.length;
                boolean floor = survey.mesh().snap(x, y, survey.most().height(), 0, top);
                rows[row][column] = floor ? symbol(top) : '#';
            }
        }
    }

    private int count(double length) {
        return (int) Math.max(1, Math.round(length / across));
    }

    private char symbol(MeshPoint floor) {
        if (survey.rise() > 0) {
            return ".123456789".charAt((int) Math.round(9 * survey.shareOf(floor.height())));
        }
        return survey.mesh().cost(floor.polygon()) == 1 ? '.' : '~';
    }

    void line(List<Place> points) {
        for (int i = 1; i < points.size(); i++) {
            Place from = points.get(i - 1);
            Place to = points.get(i);
            int steps = count(2 * Math.hypot(to.x() - from.x(), to.y() - from.y()));
            for (int step = 0; step < steps; step++) {
                double share = (double) step / steps;
                mark(new Place(from.x() + share * (to.x() - from.x()), from.y() + share * (to.y() - from.y()), 0), '*');
            }
        }
        points.forEach(point -> mark(point, 'O'));
    }

    /** Marks a place, unless it is outside the mesh's box. */
    void mark(Place place, char symbol) {
        double right = (place.x() - survey.least().x()) / survey.width();
        double down = (place.y() - survey.least().y()) / survey.depth();
        if (right >= 0 && right <= 1 && down >= 0 && down <= 1) {
            char[] row = rows[Math.min(rows.length - 1, (int) (down * rows.length))];
            row[Math.min(row.length - 1, (int) (right * row.length))] = symbol;
        }
    }

    void print(PrintWriter out, String marksKey) {
        for (char[] row : rows) {
            out.println(row);
        }
        String floor = survey.rise() == 0
                ? ". floor"
                : ". lowest floor   1 to 9 higher, up to "
                        + Table.number(survey.most().height());
        out.println(("# no floor   " + floor + "   " + marksKey).strip());
        out.println();
    }
}
