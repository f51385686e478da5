package dev.wits.cli;

import dev.wits.core.portable.Numbers;
import dev.wits.formats.wording.Wording;
import dev.wits.nav.mesh.MeshPoint;
import dev.wits.nav.mesh.MeshRoute;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A point on a mesh. People write it as {@code X,Y}, or as a level does, with its height in the middle.
 *
 * @param y in plan view
 * @param height NaN if it has none
 */
record Place(double x, double y, double height) {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
    private static final double LARGEST = 1e12;
    private static final int DECIMALS = 3;

    static Place parse(String option, String value) {
        double[] numbers = Arrays.stream(
                        value.strip().replaceAll("^[(\\[]|[)\\]]$", "").split(",", -1))
                .map(String::strip)
                .mapToDouble(part -> NUMBER.matcher(part).matches() ? Double.parseDouble(part) : Double.NaN)
                .toArray();
        if (numbers.length < 2
                || numbers.length > 3
                || !Arrays.stream(numbers).allMatch(number -> Math.abs(number) <= LARGEST)) {
            throw new BadInput(option + " " + Wording.quote(value)
                    + " is not a point; write X,Y, such as 3.5,-4, or in a level with heights X,Y,Z with Y up");
        }
        return new Place(numbers[0], numbers[numbers.length - 1], numbers.length == 3 ? numbers[1] : Double.NaN);
    }

    static Place of(MeshPoint point) {
        return new Place(point.x(), point.y(), point.height());
    }

    static List<Place> along(MeshRoute route) {
        return IntStream.range(0, route.size())
                .mapToObj(i -> new Place(route.x(i), route.y(i), route.height(i)))
                .toList();
    }

    boolean hasHeight() {
        return !Double.isNaN(height);
    }

    Place withHeightIf(boolean wanted) {
        return wanted ? this : new Place(x, y, Double.NaN);
    }

    /** Returns its numbers in the order that people write them. */
    double[] numbers() {
        return hasHeight() ? new double[] {x, height, y} : new double[] {x, y};
    }

    @Override
    public String toString() {
        return Numbers.rounded(x, DECIMALS) + (hasHeight() ? "," + Numbers.rounded(height, DECIMALS) : "") + ","
                + Numbers.rounded(y, DECIMALS);
    }
}
