package dev.wits.motion;

import dev.wits.nav.GridSpace;
import java.util.Arrays;

/**
 * Works out what nearby walls and bodies do to one body's input. The result is left in {@link #x} and {@link #y}.
 *
 * <p>To trim an input, each wall or body is put behind a fence: a line that the body may near no faster than its distance allows.
 * The result is the input nearest to the wanted one that obeys every fence.
 */
final class Fences {
    /** The share of a cell that the body keeps from a wall, so that rounding never makes it touch. */
    private static final double SKIN = 0.02;

    private static final double TOLERANCE = 1e-9;
    private static final double[] NO_FENCES = {};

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

    void repel(GridSpace space, double gap) {
        Body body = steering.body();
        x = 0;
        y = 0;
        falloff = gap;
        range = body.radius() + gap;
        Walls.visit(space, body, range, this, Fences::push);
    }

    void forgetNeighbors() {
        neighborsEnd = 0;
    }

    void trim(Neighbors<?> neighbors, double seconds, double inputX, double inputY) {
        Body body = steering.body();
        double reach = body.topSpeed() * seconds;
        end = 0;
        for (int i = 0; i < neighbors.size(); i++) {
            double awayX = body.x() - neighbors.state(i, SpatialIndex.X);
            double awayY = body.y() - neighbors.state(i, SpatialIndex.Y);
            double distance = Checks.length(awayX, awayY);
            double gap = Math.max(0, distance - body.radius() - neighbors.state(i, SpatialIndex.RADIUS));
            if (gap < reach && distance > TOLERANCE) {
                reserve();
                fences[end++] = awayX / distance;
                fences[end++] = awayY / distance;
                fences[end++] = gap / reach;
            }
        }
        neighborsEnd = end;
        obeyOrStop(inputX, inputY);
    }

    void trim(GridSpace space, double seconds, double inputX, double inputY) {
        Body body = steering.body();
        x = inputX;
        y = inputY;
        falloff = Math.max(TOLERANCE, body.topSpeed() * seconds);
        double cells = body.radius() / space.cellSize();
        // A body that exactly fills a corridor must still get in, even if it then brushes the sides.
        double tightest = Math.ceil(cells - 0.5) + 0.5 - SKIN / 2;
        range = Math.min(cells + SKIN, tightest) * space.cellSize() + falloff;
        end = neighborsEnd;
        if (Walls.visit(space, body, range, this, Fences::addFence) && !obeyFences(inputX, inputY)) {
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

    private void push(double normalX, double normalY, double distance) {
        x += normalX * (range - distance) / falloff;
        y += normalY * (range - distance) / falloff;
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

    /**
     * Any line with the wall behind it will do. The one that faces the body would slow it at every corner that it is
     * about to pass, so at a corner, lines along its input and along its velocity are tried too.
     */
    private void addFence(double normalX, double normalY, double distance) {
        reserve();
        setFence(end, normalX, normalY, distance);
        if (normalX != 0 && normalY != 0) {
            tryFenceAlong(x, y, normalX, normalY, distance);
            tryFenceAlong(steering.body().velocityX(), steering.body().velocityY(), normalX, normalY, distance);
        }
        end += 3;
    }

    private void tryFenceAlong(double alongX, double alongY, double normalX, double normalY, double distance) {
        double toBeat = canStopAt(end) ? excess(end, x, y) : Double.POSITIVE_INFINITY;
        double side = Math.signum(alongX * normalY - alongY * normalX);
        // A line that leant past either face of the corner would cut through the wall.
        double acrossX = -alongY * side * normalX > 0 ? -alongY * side : 0;
        double acrossY = alongX * side * normalY > 0 ? alongX * side : 0;
        double length = Checks.length(acrossX, acrossY);
        if (toBeat > 0 && length > TOLERANCE) {
            int trial = end + 3;
            setFence(
                    trial,
                    acrossX / length,
                    acrossY / length,
                    distance * (acrossX * normalX + acrossY * normalY) / length);
            if (fences[trial + 2] >= 0 && excess(trial, x, y) < toBeat && canStopAt(trial)) {
                System.arraycopy(fences, trial, fences, end, 3);
            }
        }
    }

    /** The approach allowed, as a share of top speed, is 1 at the edge of the range and 0 at the skin. */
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
