package dev.wits.motion;

import dev.wits.motion.internal.Checks;
import dev.wits.nav.Space;
import dev.wits.nav.WallProbe;
import java.util.Arrays;

/**
 * Trims one body's input so that it keeps off nearby walls and bodies. The result is left in {@link #x} and {@link #y}.
 *
 * <p>Each wall or body is put behind a fence: a line that the body may near no faster than its distance allows.
 * The result is the input nearest to the wanted one that obeys every fence.
 */
final class Fences implements WallProbe {
    private static final double TOLERANCE = 1e-9;
    private static final double[] NO_FENCES = {};

    /** The sine of the angle within which a neighbour is dead ahead, and the share of the drive that goes sideways. */
    private static final double SIDESTEP = 0.3;

    /** All who are hindered by oncoming bodies veer one way, by this share of their drive, so that lanes form. */
    private static final double VEER = 1.5;

    /** The room that a body leaves for one with the right of way, as a share of its radius. */
    private static final double BERTH = 0.3;

    double x;
    double y;

    private final Steering steering;

    /** The distance from a wall at which it starts to act. */
    private double range;

    /** The distance over which it grows to full strength. */
    private double falloff;

    /** For each fence, its normal's x and y, and how fast the input may near it. */
    private double[] fences = NO_FENCES;

    private int end;

    /** The neighbours' fences come first and end here. They are kept, or sliding along a wall could run into a body. */
    private int neighborsEnd;

    Fences(Steering steering) {
        this.steering = steering;
    }

    void forgetNeighbors() {
        neighborsEnd = 0;
    }

    /** The drive is where the body would go if it were alone. */
    void trim(Neighbors<?> neighbors, double seconds, double inputX, double inputY, double driveX, double driveY) {
        Body body = steering.body();
        double reach = body.topSpeed() * seconds;
        double drive = Checks.length(driveX, driveY);
        double side = 0;
        boolean opposed = false;
        end = 0;
        for (int i = 0; i < neighbors.size(); i++) {
            double awayX = body.x() - neighbors.state(i, SpatialIndex.X);
            double awayY = body.y() - neighbors.state(i, SpatialIndex.Y);
            double distance = Checks.length(awayX, awayY);
            double gap = Math.max(0, distance - body.radius() - neighbors.state(i, SpatialIndex.RADIUS));
            if (gap >= reach || distance <= TOLERANCE) {
                continue;
            }
            double ahead = -(driveX * awayX + driveY * awayY) / distance;
            double across = (driveY * awayX - driveX * awayY) / distance;
            double leaving = driveX * neighbors.state(i, SpatialIndex.VELOCITY_X)
                    + driveY * neighbors.state(i, SpatialIndex.VELOCITY_Y);
            opposed |= ahead > 0 && leaving < 0;
            if (side == 0 && ahead > 0 && Math.abs(across) < SIDESTEP * drive && leaving <= 0) {
                // Both of a pair see the same angle, so they step to opposite sides.
                side = across / drive + (across > TOLERANCE ? -SIDESTEP : SIDESTEP);
            }
            // As the one with the right of way presses on, the other keeps its berth, and so backs out of an arch.
            double berth = neighbors.comesFirst(i) ? BERTH * body.radius() * Math.max(0, ahead) : 0;
            reserve();
            fences[end++] = awayX / distance;
            fences[end++] = awayY / distance;
            fences[end++] = Math.max(-1, (gap - berth) / reach);
        }
        neighborsEnd = end;
        obeyAsFarAsCan(inputX - driveY * side, inputY + driveX * side);
        double hindrance = opposed ? 1 - (x * driveX + y * driveY) / (drive * drive) : 0;
        if (hindrance > 0.1) {
            double veer = VEER * Math.min(1, hindrance);
            obeyAsFarAsCan(x - driveY * veer, y + driveX * veer);
        }
    }

    void trim(Space space, double seconds, double inputX, double inputY) {
        Body body = steering.body();
        x = inputX;
        y = inputY;
        falloff = Math.max(TOLERANCE, body.topSpeed() * seconds);
        range = space.standoff(body.radius()) + falloff;
        end = neighborsEnd;
        if (space.atHeight(body.height()).visitWalls(this, range)) {
            obeyAsFarAsCan(inputX, inputY);
        }
    }

    private void obeyAsFarAsCan(double inputX, double inputY) {
        if (!obeyFences(inputX, inputY)) {
            // Squeezed from both sides, the body cannot back away from either. Standing still always obeys these.
            for (int fence = 0; fence < end; fence += 3) {
                fences[fence + 2] = Math.max(0, fences[fence + 2]);
            }
            obeyOrStop(inputX, inputY);
        }
    }

    private void obeyOrStop(double inputX, double inputY) {
        if (!obeyFences(inputX, inputY)) {
            x = 0;
            y = 0;
        }
    }

    /** Makes room for a fence and a trial one after it. */
    private void reserve() {
        if (end + 6 > fences.length) {
            fences = Arrays.copyOf(fences, 2 * fences.length + 12);
        }
    }

    /** Takes the fences one by one. When the input breaks one, the best input so far lies on that fence's limit. */
    private boolean obeyFences(double wantedX, double wantedY) {
        x = wantedX;
        y = wantedY;
        for (int fence = 0; fence < end; fence += 3) {
            if (excess(fence, x, y) <= TOLERANCE) {
                continue;
            }
            double alongX = -fences[fence + 1];
            double alongY = fences[fence];
            double baseX = -fences[fence] * fences[fence + 2];
            double baseY = -fences[fence + 1] * fences[fence + 2];
            double low = Double.NEGATIVE_INFINITY;
            double high = Double.POSITIVE_INFINITY;
            for (int earlier = 0; earlier < fence; earlier += 3) {
                double relief = alongX * fences[earlier] + alongY * fences[earlier + 1];
                double excess = excess(earlier, baseX, baseY) - TOLERANCE;
                if (relief > TOLERANCE) {
                    low = Math.max(low, excess / relief);
                } else if (relief < -TOLERANCE) {
                    high = Math.min(high, excess / relief);
                } else if (excess > 0) {
                    return false;
                }
            }
            if (low > high) {
                return false;
            }
            double offset = Math.max(low, Math.min(high, wantedX * alongX + wantedY * alongY));
            x = baseX + alongX * offset;
            y = baseY + alongY * offset;
        }
        return true;
    }

    /** How much faster than allowed an input nears a fence. */
    private double excess(int fence, double inputX, double inputY) {
        return -(inputX * fences[fence] + inputY * fences[fence + 1]) - fences[fence + 2];
    }

    @Override
    public double centerX() {
        return steering.body().x();
    }

    @Override
    public double centerY() {
        return steering.body().y();
    }

    @Override
    public double radius() {
        return steering.body().radius();
    }

    @Override
    public void wall(double normalX, double normalY, double distance) {
        reserve();
        setFence(end, normalX, normalY, distance);
        end += 3;
    }

    /**
     * Any line with the wall behind it will do. The one that faces the body would slow it at every corner that it is
     * about to pass, so lines along its input and along its velocity are tried too.
     */
    @Override
    public void corner(
            double normalX,
            double normalY,
            double distance,
            double firstX,
            double firstY,
            double secondX,
            double secondY) {
        reserve();
        setFence(end, normalX, normalY, distance);
        double spread = firstX * secondY - firstY * secondX;
        for (int line = 0; line < 2 && Math.abs(spread) > TOLERANCE && hindrance() > 0; line++) {
            double alongX = line == 0 ? x : steering.body().velocityX();
            double alongY = line == 0 ? y : steering.body().velocityY();
            double side = Math.signum(alongX * normalY - alongY * normalX);
            double acrossX = -alongY * side;
            double acrossY = alongX * side;
            double first = share(acrossX, acrossY, normalX, normalY, secondX / spread, secondY / spread);
            double second = share(acrossX, acrossY, normalX, normalY, -firstX / spread, -firstY / spread);
            tryFence(first * firstX + second * secondX, first * firstY + second * secondY, normalX, normalY, distance);
        }
        end += 3;
    }

    /**
     * A line's normal is a sum of the two faces' normals; this is the share of one, found by crossing with the other. A
     * line that leant past a face would cut through the wall, so a share counts only with the sign of the corner's own.
     */
    private static double share(
            double acrossX, double acrossY, double normalX, double normalY, double otherX, double otherY) {
        double share = acrossX * otherY - acrossY * otherX;
        return share * Math.max(0, normalX * otherY - normalY * otherX) > 0 ? share : 0;
    }

    /** How much the fence being added holds the input back. One that the body cannot stop at is the worst of all. */
    private double hindrance() {
        return canStopAt(end) ? excess(end, x, y) : Double.POSITIVE_INFINITY;
    }

    /** Takes a fence across a vector in place of the one being added, if it holds the input back less. */
    private void tryFence(double acrossX, double acrossY, double normalX, double normalY, double distance) {
        double length = Checks.length(acrossX, acrossY);
        if (length > TOLERANCE) {
            int trial = end + 3;
            setFence(
                    trial,
                    acrossX / length,
                    acrossY / length,
                    distance * (acrossX * normalX + acrossY * normalY) / length);
            if (fences[trial + 2] >= 0 && excess(trial, x, y) < hindrance() && canStopAt(trial)) {
                System.arraycopy(fences, trial, fences, end, 3);
            }
        }
    }

    /** The approach allowed, as a share of top speed, is 1 at the edge of the range and 0 at the standoff. */
    private void setFence(int fence, double normalX, double normalY, double distance) {
        fences[fence] = normalX;
        fences[fence + 1] = normalY;
        fences[fence + 2] = Math.max(-1, 1 - (range - distance) / falloff);
    }

    /** A body that responds in a quarter of the guard's time can stop from twice the allowed approach. */
    private boolean canStopAt(int fence) {
        Body body = steering.body();
        return -(body.velocityX() * fences[fence] + body.velocityY() * fences[fence + 1])
                <= (2 * fences[fence + 2] + TOLERANCE) * body.topSpeed();
    }
}
