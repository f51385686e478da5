package dev.wits.formats.mesh;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.internal.BoundedInput;
import dev.wits.formats.internal.Content;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.List;

/**
 * One query of a mesh's {@code .scen} file, in the mesh's units. An end may be off the floor.
 *
 * @param line where it stands in the file, from 1
 * @param fromX the start's x
 * @param fromY the start's y
 * @param toX the goal's x
 * @param toY the goal's y
 * @param length the published length of the shortest route at any angle; 0 between two different points says that there is
 *     no route
 */
public record MeshScenario(int line, double fromX, double fromY, double toX, double toY, double length) {
    private static final int FIELDS = 9;

    /** They are counted from the end of the line, as a mesh's name may hold spaces. */
    private static final List<String> NUMBERS = List.of(
            "the width", "the height", "the start's x", "the start's y", "the goal's x", "the goal's y", "the length");

    private static final String CURE =
            "a scenario is: bucket, mesh, width, height, start x, start y, goal x, goal y, length";

    /**
     * Reads a scenario file.
     *
     * @return the scenarios in file order
     * @throws FormatException if the file is damaged, empty or too large
     */
    public static List<MeshScenario> readAll(Source source) {
        return BoundedInput.withinHeap(source, () -> {
            List<MeshScenario> scenarios = new ArrayList<>();
            try (Words words = new Words(Content.of(source, Words.FILE_BYTES))) {
                for (String first = words.next(); !first.isEmpty(); first = words.next()) {
                    List<String> fields = new ArrayList<>();
                    for (String field = first; !field.isEmpty(); field = words.nextOnLine()) {
                        fields.add(field);
                    }
                    if (!first.equalsIgnoreCase("version")) {
                        scenarios.add(parse(source, words.line(), fields));
                    }
                }
            }
            if (scenarios.isEmpty()) {
                throw source.problem(0, 0, "the file holds no scenarios", "check that it is not cut short");
            }
            return List.copyOf(scenarios);
        });
    }

    private static MeshScenario parse(Source source, int line, List<String> fields) {
        // A number just before the width is one too many, and would shift the rest.
        if (fields.size() < FIELDS
                || (fields.size() > FIELDS && !Double.isNaN(Words.parse(fields.get(fields.size() - FIELDS + 1))))) {
            throw source.problem(line, 0, "this line has " + fields.size() + " fields, not " + FIELDS, CURE);
        }
        double[] numbers = new double[NUMBERS.size()];
        for (int i = 0; i < numbers.length; i++) {
            String field = fields.get(fields.size() - numbers.length + i);
            numbers[i] = Words.parse(field);
            if (!(Math.abs(numbers[i]) <= Words.LARGEST_NUMBER) || (i == numbers.length - 1 && numbers[i] < 0)) {
                throw source.problem(
                        line,
                        0,
                        Wording.quote(field) + " cannot be " + NUMBERS.get(i),
                        field.contains(",") ? "write fractions with a point, and no commas" : CURE);
            }
        }
        return new MeshScenario(line, numbers[2], numbers[3], numbers[4], numbers[5], numbers[6]);
    }
}
