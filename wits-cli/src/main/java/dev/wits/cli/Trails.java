package dev.wits.cli;

import dev.wits.cli.scene.Movers;
import dev.wits.cli.scene.Scene;
import dev.wits.cli.scene.Verdict;
import dev.wits.motion.Point;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Gathers the way that each unit of a scene went, and draws it. Sizes are in cells. */
final class Trails {
    private static final List<Color> COLORS = Stream.of(
                    0x2563EB, 0xEA8A0C, 0x15803D, 0x9333EA, 0x0891B2, 0xDB2777, 0x854D0E, 0x84A512)
            .map(Color::new)
            .toList();
    private static final Color IDLE = new Color(0x6B7280);
    private static final int ORDERS_IN_KEY = 3;

    /** A long scene of many units is sampled, so as to keep about this many points. */
    private static final long MOST_POINTS = 2_000_000;

    private final Scene scene;
    private final Movers movers;
    private final List<Scene.Start> units;
    private final List<Path2D.Float> paths;
    private final long stride;

    Trails(Scene scene, Movers movers) {
        this.scene = scene;
        this.movers = movers;
        units = scene.units();
        paths = Stream.generate(Path2D.Float::new).limit(units.size()).toList();
        stride = 1 + (long) units.size() * scene.ticks() / MOST_POINTS;
    }

    void add(int tick) {
        for (int unit = 0; unit < units.size() && (tick % stride == 0 || tick == scene.ticks()); unit++) {
            if (tick == 0) {
                paths.get(unit).moveTo(movers.x(unit), movers.y(unit));
            } else {
                paths.get(unit).lineTo(movers.x(unit), movers.y(unit));
            }
        }
    }

    void draw(PngPicture picture, Verdict verdict) {
        picture.terrain();
        Graphics2D pen = picture.inCells();
        float pixel = (float) (1 / pen.getTransform().getScaleX());
        int opacity = (int) Math.max(40, 255 / Math.max(1, Math.sqrt(units.size() / 20.0)));
        pen.setStroke(new BasicStroke(1.3f * pixel, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL));
        eachUnit((unit, color) -> {
            pen.setColor(new Color(color.getRed(), color.getGreen(), color.getBlue(), opacity));
            pen.draw(paths.get(unit));
        });
        pen.setStroke(new BasicStroke(pixel));
        eachUnit((unit, color) -> {
            pen.setColor(color);
            pen.fill(body(unit));
            pen.setColor(Color.WHITE);
            if (units.get(unit).radius() > 2 * pixel) {
                pen.draw(body(unit));
            }
        });
        pen.setStroke(new BasicStroke(2 * pixel));
        pen.setColor(PngPicture.GOAL);
        verdict.stragglers().forEach(unit -> pen.draw(body(unit)));
        pen.setColor(Color.BLACK);
        scene.groups().forEach(group -> drawGoal(pen, group, pixel));
        pen.dispose();
        key(picture, verdict);
    }

    private static void drawGoal(Graphics2D pen, Scene.Group group, float pixel) {
        Point to = group.to();
        if (to != null) {
            double arm = Math.min(4 * pixel, 0.35);
            pen.setStroke(new BasicStroke(1.5f * pixel));
            pen.draw(new Line2D.Double(to.x() - arm, to.y(), to.x() + arm, to.y()));
            pen.draw(new Line2D.Double(to.x(), to.y() - arm, to.x(), to.y() + arm));
            if (group.formation() == null) {
                pen.setStroke(new BasicStroke(0.7f * pixel));
                pen.draw(disc(to.x(), to.y(), group.reach()));
            }
        }
    }

    private void key(PngPicture picture, Verdict verdict) {
        picture.key(Color.BLACK, "goal");
        if (!verdict.stragglers().isEmpty()) {
            picture.key(PngPicture.GOAL, "not arrived");
        }
        for (int order = 0; order < Math.min(ORDERS_IN_KEY, scene.groups().size()); order++) {
            picture.key(color(order), "order " + order);
        }
    }

    private void eachUnit(BiConsumer<Integer, Color> artist) {
        for (int order = 0, unit = 0; order < scene.groups().size(); order++) {
            for (int end = unit + scene.groups().get(order).units().size(); unit < end; unit++) {
                artist.accept(unit, color(order));
            }
        }
    }

    private Color color(int order) {
        return scene.groups().get(order).to() == null ? IDLE : COLORS.get(order % COLORS.size());
    }

    private Ellipse2D body(int unit) {
        return disc(movers.x(unit), movers.y(unit), units.get(unit).radius());
    }

    private static Ellipse2D disc(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }
}
