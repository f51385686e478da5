package dev.wits.cli;

import dev.wits.nav.mesh.NavMesh;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** One panel of a mesh's picture: where each point falls in it, in pixels. */
final class MeshView {
    private static final int WIDTH = 1100;
    private static final int TALLEST = 900;
    private static final int MARGIN = 16;
    private static final double TURN = Math.toRadians(30);
    private static final double TILT = Math.toRadians(32);

    private final MeshSurvey survey;
    private final boolean tilted;
    private final Rectangle2D extent;
    private final Rectangle2D panel;
    private final double scale;

    private MeshView(MeshSurvey survey, boolean tilted, int left, int width, int leastHeight) {
        this.survey = survey;
        this.tilted = tilted;
        extent = measure();
        scale = Math.min((width - 2 * MARGIN) / extent.getWidth(), (TALLEST - 2 * MARGIN) / extent.getHeight());
        panel = new Rectangle2D.Double(left, 0, width, Math.max(leastHeight, scale * extent.getHeight() + 2 * MARGIN));
    }

    /** Returns the view from above, and beside it one from a side if the mesh is not level. */
    static List<MeshView> of(MeshSurvey survey) {
        if (survey.rise() == 0) {
            int width = (int) Math.max(WIDTH * 2 / 3.0, Math.min(WIDTH, TALLEST * survey.width() / survey.depth()));
            return List.of(new MeshView(survey, false, 0, width, 0));
        }
        int half = WIDTH / 2;
        int wide = WIDTH * 3 / 4;
        MeshView above = new MeshView(survey, false, 0, half, 0);
        MeshView side = new MeshView(survey, true, half, wide, above.bottom());
        return List.of(new MeshView(survey, false, 0, half, side.bottom()), side);
    }

    private Rectangle2D measure() {
        NavMesh mesh = survey.mesh();
        Rectangle2D box = new Rectangle2D.Double();
        boolean first = true;
        for (int polygon = 0; polygon < mesh.polygonCount(); polygon++) {
            for (int i = 0; i < mesh.cornerCount(polygon); i++) {
                Point2D at = project(new Place(mesh.x(polygon, i), mesh.y(polygon, i), mesh.height(polygon, i)));
                if (first) {
                    box.setFrameFromDiagonal(at, at);
                    first = false;
                }
                box.add(at);
            }
        }
        return box;
    }

    private Point2D project(Place place) {
        double x = place.x() - survey.least().x();
        double y = place.y() - survey.least().y();
        if (!tilted) {
            return new Point2D.Double(x, y);
        }
        double up = place.hasHeight() ? place.height() - survey.least().height() : 0;
        double near = x * Math.sin(TURN) + y * Math.cos(TURN);
        return new Point2D.Double(x * Math.cos(TURN) - y * Math.sin(TURN), near * Math.sin(TILT) - up * Math.cos(TILT));
    }

    Point2D at(Place place) {
        Point2D at = project(place);
        return new Point2D.Double(
                panel.getCenterX() + (at.getX() - extent.getCenterX()) * scale,
                panel.getCenterY() + (at.getY() - extent.getCenterY()) * scale);
    }

    boolean isTilted() {
        return tilted;
    }

    /** Pixels to a unit of the mesh. */
    double scale() {
        return scale;
    }

    int right() {
        return (int) panel.getMaxX();
    }

    int bottom() {
        return (int) panel.getMaxY();
    }
}
