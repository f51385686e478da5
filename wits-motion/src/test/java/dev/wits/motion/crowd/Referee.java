package dev.wits.motion.crowd;

import dev.wits.motion.Body;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Steps a crowd and measures it from the bodies' positions alone, with none of the library's geometry. */
final class Referee {
    final Crowd crowd;
    double seconds;

    /** As a share of the smaller diameter. */
    double worstOverlap;

    double worstInWall;

    /** As a multiple of the top speed. */
    double worstSpeed;

    /** When a unit was last more than 0.02 from where it has stayed since. */
    double lastMove;

    /** How often a unit turned right round within a tick, at a speed that shows. */
    int reversals;

    private final List<String> rows;
    private final double tick;
    private Body[] bodies = {};
    private double[][] last;
    private double[][] steps;
    private double[][] anchors;
    private Body[] byX;

    Referee(Crowd crowd, List<String> rows, int rate) {
        this.crowd = crowd;
        this.rows = rows;
        tick = 1.0 / rate;
    }

    void play(double duration) {
        for (double end = seconds + duration; seconds < end; ) {
            step();
        }
    }

    void playUntilStill(double most) {
        lastMove = seconds;
        for (double end = seconds + most; seconds < end && seconds < lastMove + (isDone() ? 3 : 12); ) {
            step();
        }
    }

    private boolean isDone() {
        return crowd.units().stream().allMatch(unit -> unit.state() == Unit.State.RESTING);
    }

    void step() {
        if (bodies.length != crowd.units().size()) {
            bodies = crowd.units().stream().map(Unit::body).toArray(Body[]::new);
            byX = bodies.clone();
            last = positions();
            anchors = positions();
            steps = new double[bodies.length][2];
        }
        crowd.update(tick);
        seconds += tick;
        for (int i = 0; i < bodies.length; i++) {
            measure(i, bodies[i]);
        }
        Arrays.sort(byX, (one, other) -> Double.compare(one.x() - one.radius(), other.x() - other.radius()));
        for (int i = 0; i < byX.length; i++) {
            Body one = byX[i];
            for (int j = i + 1; j < byX.length && byX[j].x() - byX[j].radius() < one.x() + one.radius(); j++) {
                double depth = one.radius() + byX[j].radius() - one.distanceTo(byX[j]);
                worstOverlap = Math.max(worstOverlap, depth / 2 / Math.min(one.radius(), byX[j].radius()));
            }
        }
    }

    /** What was against the rules so far, and whether anyone has moved in the last two seconds. */
    List<String> faults() {
        List<String> faults = new ArrayList<>();
        if (worstOverlap > 0.1) {
            faults.add("overlap " + worstOverlap);
        }
        if (worstInWall > 0.05) {
            faults.add("in a wall by " + worstInWall);
        }
        if (worstSpeed > 2) {
            faults.add("flung at " + worstSpeed);
        }
        if (lastMove > seconds - 2) {
            faults.add("restless");
        }
        return faults;
    }

    private double[][] positions() {
        return Arrays.stream(bodies)
                .map(body -> new double[] {body.x(), body.y()})
                .toArray(double[][]::new);
    }

    private void measure(int i, Body body) {
        double stepX = body.x() - last[i][0];
        double stepY = body.y() - last[i][1];
        double stride = body.topSpeed() * tick;
        worstSpeed = Math.max(worstSpeed, stride == 0 ? 0 : body.distanceTo(last[i][0], last[i][1]) / stride);
        reversals += stepX * steps[i][0] + stepY * steps[i][1] < -0.01 * stride * stride ? 1 : 0;
        steps[i] = new double[] {stepX, stepY};
        last[i] = new double[] {body.x(), body.y()};
        if (body.distanceTo(anchors[i][0], anchors[i][1]) > 0.02) {
            anchors[i] = last[i];
            lastMove = seconds;
        }
        worstInWall = Math.max(worstInWall, body.radius() - clearance(rows, body.x(), body.y(), body.radius()));
    }

    /** The distance from a point to the nearest wall or edge, or the range if that is less. */
    static double clearance(List<String> rows, double x, double y, double range) {
        double least = range;
        for (int row = (int) Math.floor(y - range); row <= y + range; row++) {
            for (int column = (int) Math.floor(x - range); column <= x + range; column++) {
                boolean inside = row >= 0
                        && row < rows.size()
                        && column >= 0
                        && column < rows.get(row).length();
                if (!inside || rows.get(row).charAt(column) == '#') {
                    double awayX = Math.max(0, Math.abs(x - column - 0.5) - 0.5);
                    double awayY = Math.max(0, Math.abs(y - row - 0.5) - 0.5);
                    least = Math.min(least, Math.sqrt(awayX * awayX + awayY * awayY));
                }
            }
        }
        return least;
    }
}
