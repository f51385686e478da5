package dev.wits.cli;

import dev.wits.core.portable.Numbers;
import dev.wits.nav.Grid;
import dev.wits.nav.mesh.MeshPoint;
import dev.wits.nav.mesh.NavMesh;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * A mesh from above, with x to the right and y, or a level's z, down. One with slopes or several floors is coloured by height,
 * and is also seen from one side.
 */
final class MeshPng {
    private static final Color VOID = new Color(0x1F2937);
    private static final Color FLOOR = new Color(0xF8F7F2);
    private static final Color COSTLY = new Color(0xE2C79F);
    private static final Color CHEAP = new Color(0xBFE6D4);
    private static final Color DOOR = new Color(0xA78BFA);
    private static final Color SEAM = new Color(0x301F2937, true);
    private static final Color PLUMB = new Color(0x909CA3AF, true);
    private static final Color[] HEIGHTS = {
        FLOOR, new Color(0xFDE68A), new Color(0xFBA55B), new Color(0xE8827D), new Color(0xB96BB0)
    };

    private static final BasicStroke SOLID = new BasicStroke(3, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    private static final BasicStroke DASHED =
            new BasicStroke(2, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {4, 4}, 0);

    /** An upper floor lets a little of what is under it show. */
    private static final int OPACITY = 215;

    private final MeshSurvey survey;
    private final NavMesh mesh;
    private final PngPicture picture;
    private final Graphics2D pen;
    private final List<MeshView> views;

    private MeshPng(MeshSurvey survey, PngPicture picture, List<MeshView> views) {
        this.survey = survey;
        this.picture = picture;
        this.views = views;
        mesh = survey.mesh();
        pen = picture.inCells();
    }

    /** Draws a mesh and what an artist adds, if a picture was asked for. */
    static void draw(PngOption png, Path file, MeshSurvey survey, String caption, Consumer<MeshPng> artist) {
        if (!png.isWanted()) {
            return;
        }
        List<MeshView> views = MeshView.of(survey);
        MeshView last = views.get(views.size() - 1);
        // A picture of a large empty map has one pixel a cell, and brings its key and caption.
        png.draw(file, new Grid(last.right(), last.bottom()), 0, caption, sheet -> {
            MeshPng picture = new MeshPng(survey, sheet, views);
            picture.pen.setColor(VOID);
            picture.pen.fillRect(0, 0, last.right(), last.bottom());
            picture.floors();
            artist.accept(picture);
        });
    }

    private void floors() {
        int[] upwards = IntStream.range(0, mesh.polygonCount())
                .filter(polygon -> mesh.cornerCount(polygon) > 0 && !mesh.isBlocked(polygon))
                .boxed()
                .sorted(Comparator.comparingDouble(this::height))
                .mapToInt(polygon -> polygon)
                .toArray();
        for (MeshView view : views) {
            // The lowest floor at each point is solid, and those over it are glazed on top.
            for (int i = upwards.length - 1; i >= 0; i--) {
                fill(view, upwards[i], color(upwards[i]));
            }
            for (int polygon : upwards) {
                if (survey.rise() > 0) {
                    plumb(view, polygon);
                    fill(view, polygon, new Color((color(polygon).getRGB() & 0xFFFFFF) | (OPACITY << 24), true));
                }
                outline(view, polygon);
            }
        }
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        picture.key(VOID, "no floor");
        for (int i = 0; i < HEIGHTS.length && survey.rise() > 0; i++) {
            double height = survey.least().height() + survey.rise() * i / (HEIGHTS.length - 1);
            picture.key(HEIGHTS[i], (i == 0 ? "height " : "") + Numbers.rounded(height, survey.rise() < 1 ? 3 : 1));
        }
        keyIf(upwards, COSTLY, "costs more");
        keyIf(upwards, CHEAP, "costs less");
        keyIf(upwards, DOOR, "door");
    }

    private void keyIf(int[] polygons, Color color, String meaning) {
        if (IntStream.of(polygons).anyMatch(polygon -> color(polygon).equals(color))) {
            picture.key(color, meaning);
        }
    }

    /** Smoothed edges would leave a dark crack between neighbours. */
    private void fill(MeshView view, int polygon, Color color) {
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        pen.setColor(color);
        pen.fill(path(
                view,
                IntStream.range(0, mesh.cornerCount(polygon))
                        .mapToObj(i -> corner(polygon, i))
                        .toList()));
    }

    private void outline(MeshView view, int polygon) {
        boolean small = view.scale() * view.scale() * survey.area() / mesh.polygonCount() < 100;
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        for (int i = 0; i < mesh.cornerCount(polygon); i++) {
            boolean wall = mesh.neighbor(polygon, i) == NavMesh.NONE;
            if (wall || !small) {
                pen.setColor(wall ? VOID : SEAM);
                pen.setStroke(new BasicStroke(wall && !small ? 1.5f : 0.7f));
                pen.draw(new Line2D.Double(view.at(corner(polygon, i)), view.at(corner(polygon, i + 1))));
            }
        }
    }

    /** Drops a line from each corner of a raised floor's edge, to show what it stands over. */
    private void plumb(MeshView view, int polygon) {
        pen.setColor(PLUMB);
        pen.setStroke(new BasicStroke(0.5f));
        for (int i = 0; i < mesh.cornerCount(polygon) && view.isTilted(); i++) {
            Place top = corner(polygon, i);
            if (mesh.neighbor(polygon, i) == NavMesh.NONE) {
                MeshPoint under = new MeshPoint();
                double foot = mesh.snap(top.x(), top.y(), Double.NaN, 0, under) ? under.height() : top.height();
                pen.draw(new Line2D.Double(view.at(top), view.at(new Place(top.x(), top.y(), foot))));
            }
        }
    }

    private Color color(int polygon) {
        if (mesh.doorOf(polygon) != null) {
            return DOOR;
        }
        if (mesh.cost(polygon) != 1) {
            return mesh.cost(polygon) > 1 ? COSTLY : CHEAP;
        }
        if (survey.rise() == 0) {
            return FLOOR;
        }
        double position = survey.shareOf(height(polygon)) * (HEIGHTS.length - 1);
        int below = Math.min(HEIGHTS.length - 2, (int) position);
        return PngPicture.mix(HEIGHTS[below], HEIGHTS[below + 1], position - below);
    }

    private double height(int polygon) {
        double sum = 0;
        for (int i = 0; i < mesh.cornerCount(polygon); i++) {
            sum += mesh.height(polygon, i);
        }
        return sum / mesh.cornerCount(polygon);
    }

    private Place corner(int polygon, int corner) {
        int i = corner % mesh.cornerCount(polygon);
        return new Place(mesh.x(polygon, i), mesh.y(polygon, i), mesh.height(polygon, i));
    }

    /** Draws a route along the ground, dashed where it passes under a floor. */
    void route(List<Place> points) {
        List<Place> draped = new ArrayList<>(points.subList(0, 1));
        MeshPoint ground = new MeshPoint();
        for (int i = 1; i < points.size(); i++) {
            Place from = points.get(i - 1);
            double dx = points.get(i).x() - from.x();
            double dy = points.get(i).y() - from.y();
            int steps = (int) (Math.hypot(dx, dy) * views.get(0).scale() / 4);
            for (int step = 1; step < steps && survey.rise() > 0; step++) {
                double x = from.x() + dx * step / steps;
                if (mesh.raycast(from.x(), from.y(), from.height(), x, from.y() + dy * step / steps, ground)) {
                    draped.add(Place.of(ground));
                }
            }
            draped.add(points.get(i));
        }
        pen.setColor(PngPicture.ROUTE);
        for (int first = 0, last = 1; last < draped.size(); last++) {
            boolean covered = isCovered(draped.get(first));
            if (last == draped.size() - 1 || isCovered(draped.get(last)) != covered) {
                pen.setStroke(covered ? DASHED : SOLID);
                List<Place> stretch = draped.subList(first, last + 1);
                views.forEach(view -> pen.draw(path(view, stretch)));
                first = last;
            }
        }
        picture.key(PngPicture.ROUTE, "route");
    }

    private boolean isCovered(Place place) {
        MeshPoint top = new MeshPoint();
        return mesh.snap(place.x(), place.y(), survey.most().height(), 0, top)
                && top.height() > place.height() + mesh.space().scale();
    }

    void dot(Place place, Color color, String meaning) {
        pen.setStroke(new BasicStroke(2));
        for (MeshView view : views) {
            Point2D at = view.at(place);
            Ellipse2D dot = new Ellipse2D.Double(at.getX() - 6, at.getY() - 6, 12, 12);
            pen.setColor(color);
            pen.fill(dot);
            pen.setColor(Color.WHITE);
            pen.draw(dot);
        }
        picture.key(color, meaning);
    }

    private static Path2D path(MeshView view, List<Place> points) {
        Path2D path = new Path2D.Double();
        for (Place point : points) {
            Point2D at = view.at(point);
            if (path.getCurrentPoint() == null) {
                path.moveTo(at.getX(), at.getY());
            }
            path.lineTo(at.getX(), at.getY());
        }
        return path;
    }
}
