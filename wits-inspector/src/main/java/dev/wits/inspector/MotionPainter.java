package dev.wits.inspector;

import dev.wits.motion.Body;
import dev.wits.motion.Navigator;
import dev.wits.motion.Point;
import dev.wits.motion.crowd.Crowd;
import dev.wits.motion.crowd.Order;
import dev.wits.motion.crowd.Unit;
import dev.wits.nav.Door;
import dev.wits.nav.GridSpace;
import dev.wits.nav.NavLink;
import dev.wits.nav.Space;
import dev.wits.nav.hex.HexSpace;
import dev.wits.nav.mesh.MeshSpace;
import dev.wits.nav.mesh.NavMesh;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;

/**
 * Draws maps, crowds, trips, doors and links, in colours that show on a light or a dark ground. Call it from a {@link Painter}.
 * It needs {@code wits-motion}, which the inspector does not bring with it.
 */
public final class MotionPainter {
    private static final int TEAL = 0xFF14B8C4;

    private MotionPainter() {}

    /**
     * Draws squares, hexagons or a mesh, with its {@link #passages}. Of any other space it draws only those. Blocked ground is
     * grey, dear ground teal and cheap ground lime. A mesh runs from blue at its lowest to orange at its highest, with heights
     * written on it, and lower floors show through upper ones. The ground is sent again only after an edit.
     */
    public static void space(Canvas canvas, Space space) {
        if (space instanceof GridSpace squares) {
            canvas.cached(layerOf(space), space.version(), layer -> CellPicture.squares(layer, squares));
        } else if (space instanceof HexSpace hexagons) {
            canvas.cached(layerOf(space), space.version(), layer -> CellPicture.hexagons(layer, hexagons));
        } else if (space instanceof MeshSpace polygons) {
            floors(canvas, polygons.mesh(), Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        }
        passages(canvas, space);
    }

    /**
     * Draws the polygons of a mesh whose middles lie between two heights, as {@link #space} does: one storey of a building, say.
     *
     * @throws IllegalArgumentException if the lowest height is above the highest, or either is NaN
     */
    public static void floors(Canvas canvas, NavMesh mesh, double lowest, double highest) {
        if (!(lowest <= highest)) {
            throw new IllegalArgumentException(
                    "floors are drawn from a lower height to a higher one, but got " + lowest + " to " + highest);
        }
        canvas.cached(
                layerOf(mesh) + " from " + lowest + " to " + highest,
                mesh.space().version(),
                layer -> new MeshPicture(mesh, lowest, highest).draw(layer));
    }

    /**
     * Fills each hexagon of a map with a colour of the game's own, as {@link Canvas#cells} does squares: for terrain or fog, say.
     * Put one that seldom changes inside {@link Canvas#cached}.
     *
     * @param colors the colour for a column and row; 0 leaves the hexagon undrawn
     */
    public static void hexagons(Canvas canvas, HexSpace space, IntBinaryOperator colors) {
        CellPicture.fill(canvas, space, colors);
    }

    /** Versions tell the edits of one map apart, but not two maps. */
    private static String layerOf(Object map) {
        return "map " + System.identityHashCode(map);
    }

    /**
     * Draws each unit with its route, its input and its order's points, and the space's {@link #passages}. A unit is blue when
     * moving, amber when waiting, red when making way, green when returning, teal when standing, violet on a link and grey at rest.
     */
    public static void crowd(Canvas canvas, Crowd crowd) {
        passages(canvas, crowd.space());
        double line = 0.06 * crowd.space().scale();
        Set<Order> orders = new LinkedHashSet<>();
        for (Unit unit : crowd.units()) {
            route(canvas, unit.route(), Style.stroke(Inks.BLUE, line).faded(0.3));
            Order order = unit.order();
            if (order != null && order.outcome(unit) == null) {
                orders.add(order);
            }
        }
        for (Unit unit : crowd.units()) {
            Body body = unit.body();
            canvas.circle(body.x(), body.y(), body.radius(), Style.fill(color(unit.state())));
            double x = body.x() + unit.input().x() * body.radius();
            double y = body.y() + unit.input().y() * body.radius();
            canvas.line(body.x(), body.y(), x, y, Style.stroke(0xFFFFFFFF, body.radius() / 4));
        }
        for (Order order : orders) {
            canvas.circle(order.x(), order.y(), 8 * line, Style.stroke(Inks.BLUE, 2 * line));
            laterPoints(canvas, order, line);
        }
    }

    private static void laterPoints(Canvas canvas, Order order, double line) {
        List<Point> points = order.points();
        Style style = Style.stroke(Inks.BLUE, line).faded(0.6);
        int legs = order.isLoop() && points.size() > 1 ? points.size() : points.size() - 1 - order.leg();
        for (int i = order.leg(); i < order.leg() + legs; i++) {
            Point from = points.get(i % points.size());
            Point to = points.get((i + 1) % points.size());
            canvas.line(from.x(), from.y(), to.x(), to.y(), style);
            canvas.circle(to.x(), to.y(), 4 * line, style);
        }
    }

    /** Draws what is left of a navigator's trip, if one is under way. */
    public static void trip(Canvas canvas, Navigator navigator) {
        double[] points = navigator.route();
        double radius = navigator.steering().body().radius();
        Style style = Style.stroke(navigator.steering().isWaiting() ? Inks.AMBER : Inks.BLUE, radius / 4);
        if (route(canvas, points, style)) {
            canvas.circle(points[points.length - 2], points[points.length - 1], radius, style);
        }
    }

    /** Marks each door, green when open, amber when shut and red when locked, and draws each link. */
    public static void passages(Canvas canvas, Space space) {
        double size = 0.7 * space.scale();
        for (Door door : space.doors()) {
            Style style = door.isOpen() ? Style.stroke(color(door), size / 6) : Style.fill(color(door));
            canvas.rect(door.x() - size / 2, door.y() - size / 2, size, size, style);
        }
        for (NavLink link : space.links()) {
            Style style = Style.stroke(link.isOpen() ? Inks.VIOLET : Inks.GREY, size / 6);
            canvas.arrow(link.fromX(), link.fromY(), link.toX(), link.toY(), style);
            if (!link.isOneWay()) {
                canvas.arrow(link.toX(), link.toY(), link.fromX(), link.fromY(), style);
            }
        }
    }

    private static boolean route(Canvas canvas, double[] points, Style style) {
        boolean hasLeg = points.length >= 4;
        if (hasLeg) {
            canvas.polyline(points, style);
        }
        return hasLeg;
    }

    static int color(Door door) {
        return switch (door.state()) {
            case OPEN -> Inks.GREEN;
            case SHUT -> Inks.AMBER;
            case LOCKED -> Inks.RED;
        };
    }

    private static int color(Unit.State state) {
        return switch (state) {
            case RESTING -> Inks.GREY;
            case STANDING -> TEAL;
            case MOVING -> Inks.BLUE;
            case WAITING -> Inks.AMBER;
            case MAKING_WAY -> Inks.RED;
            case RETURNING -> Inks.GREEN;
            case CROSSING -> Inks.VIOLET;
        };
    }
}
