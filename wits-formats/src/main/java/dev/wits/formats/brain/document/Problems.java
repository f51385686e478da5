package dev.wits.formats.brain.document;

import dev.wits.formats.FormatException;
import dev.wits.formats.FormatException.Problem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Gathers a file's faults so that they can be reported together. A fault in a part that is used twice counts once. */
public final class Problems {
    private static final int MOST = 200;

    private final Set<Problem> errors = new LinkedHashSet<>();
    private final Set<Problem> warnings = new LinkedHashSet<>();
    private int reports;

    /** Notes a fault and goes on, unless there are too many to be worth reading. */
    public void error(Place place, String cause, String cure) {
        add(place.problem(cause, cure));
    }

    /** Notes the faults of a step that gave up. */
    public void addAll(FormatException thrown) {
        thrown.problems().forEach(this::add);
    }

    /** Notes something that is allowed, but may not be what was meant. */
    public void warn(Place place, String cause, String cure) {
        if (warnings.size() < MOST) {
            warnings.add(place.problem(cause, cure));
        }
    }

    /** Counts the faults reported so far, repeats included, so that a caller can tell whether a step added any. */
    public int reports() {
        return reports;
    }

    /** Lists the warnings in file order. */
    public List<Problem> warnings() {
        return sorted(warnings);
    }

    /** Runs a whole job, and throws every fault that it noted along with any that stopped it. */
    public <T> T settle(Supplier<T> job) {
        try {
            T result = job.get();
            if (errors.isEmpty()) {
                return result;
            }
        } catch (FormatException stopped) {
            errors.addAll(stopped.problems());
        }
        throw new FormatException(sorted(errors));
    }

    private void add(Problem problem) {
        reports++;
        errors.add(problem);
        if (errors.size() >= MOST) {
            throw new FormatException(List.of(problem));
        }
    }

    private static List<Problem> sorted(Set<Problem> problems) {
        List<String> files = problems.stream().map(Problem::file).distinct().toList();
        List<Problem> list = new ArrayList<>(problems);
        list.sort(Comparator.<Problem>comparingInt(problem -> files.indexOf(problem.file()))
                .thenComparingInt(Problem::line)
                .thenComparingInt(Problem::column));
        return list;
    }
}
