package dev.wits.motion.crowd;

import dev.wits.motion.Point;
import dev.wits.motion.internal.Angles;
import java.util.List;
import java.util.Objects;

/** A shape in which the units of an {@link Order} march and come to rest. Immutable, if its pattern is. */
public final class Formation {
    /** Says where the places of a formation are. */
    @FunctionalInterface
    public interface Pattern {
        /**
         * Returns one place, as it lies when the formation faces along the x axis. Lengths are in {@linkplain Order#spacing
         * spacings}, so keep places at least 1 apart. The whole is centred afterwards, and place 0 is the leader's.
         *
         * @param index from 0 to {@code count - 1}
         */
        Point place(int index, int count);
    }

    /** One rank, side by side. */
    public static final Formation LINE = of("line", (index, count) -> Point.of(0, outwards(index)));

    /** One file, each behind the last. */
    public static final Formation COLUMN = of("column", (index, count) -> Point.of(-index, 0));

    /** A V with the leader at its point. */
    public static final Formation WEDGE =
            of("wedge", (index, count) -> Point.of(-0.8 * Math.abs(outwards(index)), 0.8 * outwards(index)));

    /** A circle round an empty middle. */
    public static final Formation RING = of("ring", (index, count) -> {
        double radius = count < 2 ? 0 : 0.5 / Angles.sin(Math.PI / count);
        double angle = 2 * Math.PI * index / count;
        return Point.of(radius * Angles.cos(angle), radius * Angles.sin(angle));
    });

    /** Ranks and files, about as deep as wide. */
    public static final Formation BOX = of("box", (index, count) -> {
        int files = (int) Math.ceil(Math.sqrt(count));
        return Point.of(-Math.floorDiv(index, files), outwards(index % files));
    });

    private static final List<Formation> BUILT_IN = List.of(LINE, COLUMN, WEDGE, RING, BOX);

    private final Pattern pattern;
    private final String name;

    private Formation(String name, Pattern pattern) {
        this.name = Objects.requireNonNull(name, "A formation's name is null.");
        this.pattern = Objects.requireNonNull(pattern, "A formation's pattern is null.");
    }

    /**
     * Returns a formation of the game's own.
     *
     * @param name by which {@link Crowd#load} finds it again
     */
    public static Formation of(String name, Pattern pattern) {
        return new Formation(name, pattern);
    }

    /** Returns the formations that Wits has: line, column, wedge, ring and box. */
    public static List<Formation> builtIn() {
        return BUILT_IN;
    }

    /** Returns a place as its {@link Pattern} gives it, for drawing the formation before it is ordered. */
    public Point place(int index, int count) {
        return pattern.place(index, count);
    }

    /** Returns the name, such as {@code wedge}. */
    public String name() {
        return name;
    }

    @Override
    public String toString() {
        return name;
    }

    /** 0, 1, -1, 2, -2 and so on. */
    private static int outwards(int index) {
        return index % 2 == 0 ? -index / 2 : (index + 1) / 2;
    }
}
