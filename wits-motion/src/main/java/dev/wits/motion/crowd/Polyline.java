package dev.wits.motion.crowd;

import static dev.wits.motion.internal.Checks.length;

import dev.wits.motion.internal.Archive;
import dev.wits.nav.NavLink;
import dev.wits.nav.Router;
import dev.wits.nav.Space;
import java.util.Arrays;

/** A route's points, measured along its length. A leg that is a link counts as having no length. */
final class Polyline implements Router.Waypoints {
    static final int WALKED = -1;

    // The numbers kept for each point.
    private static final int X = 0;
    private static final int Y = 1;
    private static final int ALONG = 2;
    private static final int LINK = 3;
    private static final int FIELDS = 4;

    /** What {@link #locate} found. */
    double x;

    double y;

    /** How many of the points a router gave. Only their legs need be clear by the space's rules. */
    int planned;

    /** Whether the legs ahead were found usable, and at what version. It only spares a check, and is not saved. */
    boolean checked;

    long checkedAt;

    private double[] points = new double[8 * FIELDS];
    private double[] heights = new double[8];
    private int size;

    /** The start of the leg on which {@link #locate} found its point. */
    private int located;

    private int nextLink = WALKED;

    void clear() {
        size = 0;
        planned = 0;
        checked = false;
        nextLink = WALKED;
    }

    @Override
    public void add(double x, double y) {
        add(x, y, Double.NaN);
    }

    @Override
    public void add(double x, double y, double height) {
        if (size == heights.length) {
            heights = Arrays.copyOf(heights, 2 * size);
        }
        heights[size] = height;
        if ((size + 1) * FIELDS > points.length) {
            points = Arrays.copyOf(points, 2 * points.length);
        }
        double walk = size == 0 || nextLink != WALKED ? 0 : length(x - x(size - 1), y - y(size - 1));
        points[size * FIELDS + X] = x;
        points[size * FIELDS + Y] = y;
        points[size * FIELDS + ALONG] = size == 0 ? 0 : along(size - 1) + walk;
        points[size * FIELDS + LINK] = nextLink;
        nextLink = WALKED;
        size++;
    }

    @Override
    public void cross(NavLink link) {
        nextLink = link.id();
    }

    void copy(Polyline other) {
        if (points.length < other.points.length) {
            points = new double[other.points.length];
        }
        if (heights.length < other.size) {
            heights = new double[other.heights.length];
        }
        System.arraycopy(other.heights, 0, heights, 0, other.size);
        size = other.size;
        planned = other.planned;
        checked = false;
        System.arraycopy(other.points, 0, points, 0, size * FIELDS);
    }

    void moveStart(double x, double y, double height) {
        heights[0] = height;
        double change = length(x(1) - x, y(1) - y) - along(1);
        points[X] = x;
        points[Y] = y;
        for (int point = 1; point < size; point++) {
            points[point * FIELDS + ALONG] += change;
        }
    }

    void dropLast() {
        size--;
    }

    int size() {
        return size;
    }

    double x(int point) {
        return points[point * FIELDS + X];
    }

    double y(int point) {
        return points[point * FIELDS + Y];
    }

    double height(int point) {
        return heights[point];
    }

    /** The space at a point's height. */
    Space floor(Space space, int point) {
        return space.atHeight(heights[point]);
    }

    /** The height of what {@link #locate} found. A leg may go up and down on its way, so it is walked. */
    double ground(Space space) {
        return floor(space, located).groundAhead(x(located), y(located), x, y);
    }

    double along(int point) {
        return points[point * FIELDS + ALONG];
    }

    /** The id of the link that leads to a point, or {@link #WALKED}. */
    int link(int point) {
        return (int) points[point * FIELDS + LINK];
    }

    double total() {
        return along(size - 1);
    }

    /** The last point that can be walked to from one, before a link or the end. */
    int stretchEnd(int first) {
        int last = first;
        while (last + 1 < size && link(last + 1) == WALKED) {
            last++;
        }
        return last;
    }

    /** The first point of a stretch that is at least so far along, or else its last. */
    int pointAfter(double along, int first, int last) {
        int low = first;
        int high = last;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (along(middle) < along) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Sets {@link #x} and {@link #y} to the point so far along, within a stretch. */
    void locate(double along, int first, int last) {
        int to = pointAfter(along, first, last);
        double back = to == first || along >= along(to) ? 0 : (along(to) - along) / (along(to) - along(to - 1));
        located = back == 0 ? to : to - 1;
        x = back == 0 ? x(to) : x(to) + (x(to - 1) - x(to)) * back;
        y = back == 0 ? y(to) : y(to) + (y(to - 1) - y(to)) * back;
    }

    /** How far along lies the nearest point to another, of the legs of a stretch that are within a range. */
    double project(Space space, double otherX, double otherY, double from, double to, int first, int last) {
        double best = from;
        double least = Double.POSITIVE_INFINITY;
        for (int end = Math.max(first + 1, pointAfter(from, first, last)); end <= last && along(end - 1) < to; end++) {
            double leg = along(end) - along(end - 1);
            double unitX = leg > 0 ? (x(end) - x(end - 1)) / leg : 0;
            double unitY = leg > 0 ? (y(end) - y(end - 1)) / leg : 0;
            double awayX = space.offsetX(x(end - 1), otherX);
            double awayY = space.offsetY(y(end - 1), otherY);
            double on = Math.max(0, Math.min(leg, awayX * unitX + awayY * unitY));
            double distance = length(awayX - on * unitX, awayY - on * unitY);
            if (distance < least) {
                least = distance;
                best = along(end - 1) + on;
            }
        }
        return best;
    }

    void sync(Archive archive) {
        size = archive.sync(size);
        planned = archive.sync(planned);
        checked = false;
        points = archive.sync(points, size * FIELDS);
        heights = archive.syncHeights(heights, size);
    }
}
