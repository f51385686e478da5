package dev.wits.arcade.seekdestroy;

import static dev.wits.arcade.World.DT;
import static dev.wits.arcade.seekdestroy.SeekDestroy.HEIGHT;
import static dev.wits.arcade.seekdestroy.SeekDestroy.WIDTH;

import dev.wits.arcade.art.Tape;
import dev.wits.core.Mind;
import dev.wits.inspector.Canvas;
import dev.wits.inspector.Style;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Draws the arena. Whatever Seek does is blue, and whatever Destroy does is orange. */
final class Picture {
    private static final int SEEK = 0xFF4CC9F0;
    private static final int DESTROY = 0xFFFF9F45;
    private static final int DRONE = 0xFFFF5D8F;
    private static final int GROUND = 0xFF0B0E17;
    private static final int FLOOR = 0xFF101729;
    private static final int DIM = 0xFF4B5A85;
    private static final int TRAIL_POINTS = 70;
    private static final double BLAST_SECONDS = 0.8;

    private record Track(double x, double y, boolean destroying) {}

    private final Mind<Rover> mind;
    private final Rover rover;
    private final List<Drone> drones;
    private final Tape tape;
    private final Deque<Track> trail = new ArrayDeque<>();
    private int ticks;

    Picture(Mind<Rover> mind, List<Drone> drones) {
        this.mind = mind;
        this.rover = mind.agent();
        this.drones = drones;
        tape = new Tape(mind, "motors", 30, message -> message.substring(0, 1))
                .layer("seek", SEEK)
                .layer("destroy", DESTROY);
    }

    void tick() {
        tape.record();
        if (ticks++ % 4 == 0) {
            trail.addLast(new Track(rover.body.x(), rover.body.y(), rover.bladesOut));
            if (trail.size() > TRAIL_POINTS) {
                trail.removeFirst();
            }
        }
    }

    void draw(Canvas canvas) {
        canvas.view(-0.5, -0.5, WIDTH + 1, HEIGHT + 3 * Tape.ROW + 1.6, GROUND);
        canvas.cached("arena", 0, Picture::drawArena);
        drawGoal(canvas, RoverVocabulary.destination(mind));
        drawTrail(canvas);
        drawSenses(canvas);
        drones.forEach(drone -> canvas.at(drone.body.x(), drone.body.y(), 0, c -> drawDrone(c, drone)));
        canvas.at(rover.body.x(), rover.body.y(), rover.heading, this::drawRover);
        canvas.agent(mind, rover.body.x(), rover.body.y(), 1.3);
        // A wide range would otherwise spill over the tape.
        canvas.rect(-0.5, HEIGHT + 0.1, WIDTH + 1, 3 * Tape.ROW + 1, Style.fill(GROUND));
        tape.draw(canvas, 0, HEIGHT + 0.6, WIDTH);
    }

    private static void drawArena(Canvas canvas) {
        canvas.roundedRect(0, 0, WIDTH, HEIGHT, 0.8, Style.fill(FLOOR).outlined(0xFF2F3D66, 0.14));
        Style rule = Style.stroke(0xFF17203A, 0.04);
        for (int x = 2; x < WIDTH; x += 2) {
            canvas.line(x, 0.2, x, HEIGHT - 0.2, rule);
        }
        for (double y = 0.5; y < HEIGHT; y += 2) {
            canvas.line(0.2, y, WIDTH - 0.2, y, rule);
        }
        for (Place place : Place.values()) {
            canvas.polygon(hexagon(place, Place.RADIUS), Style.fill(0xFF18223D).outlined(DIM, 0.09));
            drawLabel(canvas, place, 0xFF8493BD);
        }
    }

    private void drawGoal(Canvas canvas, Place place) {
        double pulse = mind.now() % 1.2 / 1.2;
        canvas.polygon(
                hexagon(place, Place.RADIUS + 1.3 * pulse),
                Style.stroke(SEEK, 0.08).faded(1 - pulse));
        Style sight = Style.stroke(SEEK, 0.07).dashed(0.3).faded(rover.bladesOut ? 0.2 : 0.7);
        canvas.line(place.x, place.y, rover.body.x(), rover.body.y(), sight);
        canvas.polygon(
                hexagon(place, Place.RADIUS),
                Style.fill(0xFF16405C).outlined(SEEK, 0.14).glowing(0.5));
        drawLabel(canvas, place, 0xFFFFFFFF);
    }

    private static void drawLabel(Canvas canvas, Place place, int color) {
        canvas.text(
                place.name().substring(0, 1),
                place.x,
                place.y,
                1.05,
                Style.fill(color).bold());
    }

    private static double[] hexagon(Place place, double radius) {
        double[] points = new double[12];
        for (int corner = 0; corner < 6; corner++) {
            points[2 * corner] = place.x + radius * Math.cos(corner * Math.PI / 3);
            points[2 * corner + 1] = place.y + radius * Math.sin(corner * Math.PI / 3);
        }
        return points;
    }

    private void drawTrail(Canvas canvas) {
        int index = TRAIL_POINTS - trail.size();
        for (Track track : trail) {
            double freshness = (double) ++index / TRAIL_POINTS;
            Style dot = Style.fill(track.destroying ? DESTROY : SEEK).faded(0.8 * freshness);
            canvas.circle(track.x, track.y, 0.05 + 0.09 * freshness, dot);
        }
    }

    private void drawSenses(Canvas canvas) {
        double range = mind.get(RoverVocabulary.RANGE);
        Drone enemy = rover.enemyWithin(range);
        int color = enemy == null ? DIM : DESTROY;
        double x = rover.body.x();
        double y = rover.body.y();
        canvas.circle(x, y, range, Style.fill(color).faded(0.07).outlined(color & 0xA0FFFFFF, 0.06));
        double left = rover.heading - Math.toRadians(mind.get(RoverVocabulary.LEFT_THRESHOLD));
        double right = rover.heading + Math.toRadians(mind.get(RoverVocabulary.RIGHT_THRESHOLD));
        canvas.pie(
                x,
                y,
                Math.max(3, range),
                left,
                right,
                Style.fill(enemy == null ? SEEK : DESTROY).faded(0.2));
        for (int corner = 0; enemy != null && corner < 4; corner++) {
            double angle = 2 * mind.now() + corner * Math.PI / 2;
            canvas.arc(enemy.body.x(), enemy.body.y(), 1.15, angle, angle + 0.9, Style.stroke(DESTROY, 0.11));
        }
    }

    private void drawDrone(Canvas canvas, Drone drone) {
        if (!drone.isFlying()) {
            drawBlast(canvas, drone.secondsSinceDestroyed());
            return;
        }
        double size = Math.min(1, 0.2 + 3 * drone.age * DT);
        double course = Math.atan2(drone.body.velocityY(), drone.body.velocityX());
        for (int arm = 0; arm < 4; arm++) {
            double x = 0.58 * size * Math.cos(course + (arm + 0.5) * Math.PI / 2);
            double y = 0.58 * size * Math.sin(course + (arm + 0.5) * Math.PI / 2);
            double spin = 14 * mind.now() + arm;
            canvas.line(0, 0, x, y, Style.stroke(0xFF9C3A5E, 0.12));
            canvas.circle(x, y, 0.27 * size, Style.fill(DRONE).faded(0.25));
            canvas.arc(x, y, 0.27 * size, spin, spin + 3.5, Style.stroke(DRONE, 0.06));
        }
        canvas.circle(0, 0, 0.3 * size, Style.fill(DRONE));
        canvas.circle(0.1 * Math.cos(course), 0.1 * Math.sin(course), 0.11 * size, Style.fill(0xFFFFFFFF));
    }

    private static void drawBlast(Canvas canvas, double seconds) {
        canvas.circle(0, 0, 0.55, Style.fill(0xFF05070D).faded(1 - seconds / 8));
        double left = 1 - seconds / BLAST_SECONDS;
        if (left <= 0) {
            return;
        }
        double reach = 2.6 * (1 - left * left);
        canvas.circle(0, 0, 0.9 * left, Style.fill(0xFFFFF1C9).faded(left));
        canvas.circle(0, 0, 0.7 * reach, Style.stroke(DESTROY, 0.25 * left).faded(left));
        for (int spark = 0; spark < 11; spark++) {
            double x = reach * (spark % 2 == 0 ? 1 : 0.75) * Math.cos(spark * 2.4);
            double y = reach * (spark % 2 == 0 ? 1 : 0.75) * Math.sin(spark * 2.4);
            canvas.line(0.8 * x, 0.8 * y, x, y, Style.stroke(DRONE, 0.12).faded(left));
        }
    }

    private void drawRover(Canvas canvas) {
        for (int blade = 0; rover.bladesOut && blade < 3; blade++) {
            double angle = 16 * mind.now() + blade * 2 * Math.PI / 3;
            canvas.arc(0, 0, Rover.BLADE_REACH + 0.1, angle, angle + 1.2, Style.stroke(DESTROY, 0.16));
        }
        Style track = Style.fill(0xFF39456B).outlined(0xFF6B7AA8, 0.05);
        canvas.roundedRect(-0.7, -0.68, 1.3, 0.34, 0.14, track);
        canvas.roundedRect(-0.7, 0.34, 1.3, 0.34, 0.14, track);
        double[] hull = {0.88, 0, 0.4, 0.44, -0.58, 0.4, -0.58, -0.4, 0.4, -0.44};
        canvas.polygon(hull, Style.fill(0xFFE6EAF5).outlined(GROUND, 0.05));
        canvas.circle(
                0.05, 0, 0.26, Style.fill(rover.bladesOut ? DESTROY : SEEK).glowing(0.5));
    }
}
