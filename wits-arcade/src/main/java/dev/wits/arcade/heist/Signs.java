package dev.wits.arcade.heist;

import dev.wits.motion.Point;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds each label and meter of one frame a place that covers no other, no figure and no room's name. */
final class Signs {
    /** A rectangle, by its middle. */
    record Box(double x, double y, double width, double height) {
        /** A generous guess at the room that a line of text takes. */
        static Box ofText(String text, double x, double y, double size) {
            return new Box(x, y, size * (0.56 * text.length() + 0.5), 1.2 * size);
        }

        boolean overlaps(Box other) {
            return 2 * Math.abs(x - other.x) < width + other.width && 2 * Math.abs(y - other.y) < height + other.height;
        }
    }

    private static final double FIGURE = 1.1;

    /** Where a sign may go, best first, in steps of its own size: beyond the figure, beside it, and then further out. */
    private static final int[][] PLACES = {
        {0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}, {0, 2}, {0, -2}, {1, 2}, {-1, 2}, {1, -2},
        {-1, -2}, {0, 3}, {0, -3}, {1, 3}, {-1, 3}, {0, 4}, {0, -4}
    };

    /** In cells. A sign that is further from its figure than this, or than its own width, could be anyone's. */
    private static final double FURTHEST = 2.5;

    private final List<Box> taken;

    Signs(List<Box> fixed) {
        taken = new ArrayList<>(fixed);
    }

    /** Returns signs that keep clear of those placed so far, and have no bearing on them. */
    Signs copy() {
        return new Signs(taken);
    }

    void addFigure(double x, double y) {
        taken.add(new Box(x, y, FIGURE, FIGURE));
    }

    /**
     * Returns the middle of a sign for the figure at the middle of the box, or null if there is no room near it.
     *
     * @param side 1 to try under the figure first, or -1 to try over it
     */
    @Nullable
    Point place(Box sign, int side) {
        for (int[] step : PLACES) {
            double x = sign.x + step[0] * (FIGURE + sign.width + 0.1) / 2;
            double y =
                    sign.y + side * (Math.signum(step[1]) * (FIGURE - sign.height + 0.1) / 2 + step[1] * sign.height);
            Box box = new Box(
                    Math.max(sign.width / 2, Math.min(FloorPlan.WIDTH - sign.width / 2, x)),
                    y,
                    sign.width,
                    sign.height);
            boolean isNear = Math.abs(y - sign.y) < Math.min(FURTHEST, sign.width + 0.2);
            if (isNear && y > 0 && y < FloorPlan.HEIGHT && taken.stream().noneMatch(box::overlaps)) {
                taken.add(box);
                return Point.of(box.x, box.y);
            }
        }
        return null;
    }
}
