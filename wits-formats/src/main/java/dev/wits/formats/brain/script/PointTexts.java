package dev.wits.formats.brain.script;

import static dev.wits.formats.internal.Backports.strip;

import dev.wits.motion.Point;
import dev.wits.tactics.Notice;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Points as texts such as {@code 3.5,4}, or with a height {@code 3.5,4,2}, which is how a file writes one and how its memory holds one, so that it saves.
 * An instance remembers recent ones, since a trip reads its goal in every tick. Any number of threads may use it.
 */
public final class PointTexts {
    private static final int REMEMBERED = 2048;

    private record Read(String text, Point point) {}

    private final AtomicReferenceArray<@Nullable Read> recent = new AtomicReferenceArray<>(REMEMBERED);

    /** Returns a point, or a notice's place, as a text. Any other value stays as it is. */
    public static @Nullable Object saveable(@Nullable Object value) {
        Object place = value instanceof Notice notice ? notice.place() : value;
        return place instanceof Point point
                ? point.x() + "," + point.y() + (Double.isNaN(point.height()) ? "" : "," + point.height())
                : value;
    }

    /** Returns null unless it is two or three finite numbers, with a comma or, as in BehaviorTree.CPP, a semicolon between. */
    static @Nullable Point parse(String text) {
        String[] parts = text.split(text.contains(";") ? ";" : ",", -1);
        if (parts.length < 2 || parts.length > 3) {
            return null;
        }
        double[] numbers = {0, 0, Double.NaN};
        for (int i = 0; i < parts.length; i++) {
            Double number = Dynamic.toNumber(strip(parts[i]));
            if (number == null || !Double.isFinite(number)) {
                return null;
            }
            numbers[i] = number;
        }
        return Point.of(numbers[0], numbers[1], numbers[2]);
    }

    /** Returns the point that a value spells, or else the value. */
    public Object resolve(Object value) {
        if (!(value instanceof String text)) {
            return value;
        }
        int slot = text.hashCode() & (REMEMBERED - 1);
        Read read = recent.get(slot);
        if (read != null && read.text.equals(text)) {
            return read.point;
        }
        Point point = parse(text);
        if (point == null) {
            return value;
        }
        recent.set(slot, new Read(text, point));
        return point;
    }
}
