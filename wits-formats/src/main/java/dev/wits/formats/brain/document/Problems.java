package dev.wits.formats.brain.document;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.FormatException;
import dev.wits.formats.FormatException.Problem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Gathers a file's faults so that they can be reported together. A fault in a part that is used twice counts once. */
public final class Problems {
    private static final int MOST = 200;

    private final Log log;
    private final Basis basis;

    private static final class Log {
        final Map<Problem, Basis> errors = new LinkedHashMap<>();
        final Set<Problem> warnings = new LinkedHashSet<>();
        int reports;
        boolean settled;
    }

    /** Starts with no faults. Those noted here are faults of {@link Basis#SHAPE}. */
    public Problems() {
        this(new Log(), Basis.SHAPE);
    }

    private Problems(Log log, Basis basis) {
        this.log = log;
        this.basis = basis;
    }

    /** Returns a way to note faults that take more than their shape to see. */
    public Problems about(Basis other) {
        return other == Basis.SHAPE ? this : new Problems(log, other);
    }

    /** Tells a fault's basis. One that was thrown and never noted, such as a cycle, concerns the whole brain. */
    public Basis basisOf(Problem fault) {
        return log.errors.getOrDefault(fault, Basis.CONTEXT);
    }

    /** Notes a fault that ends the reading, for the caller to throw. */
    public FormatException stop(Place place, String cause, String cure) {
        error(place, cause, cure);
        return place.fault(cause, cure);
    }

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
        if (!log.settled && log.warnings.size() < MOST) {
            log.warnings.add(place.problem(cause, cure));
        }
    }

    /** Counts the faults reported so far, repeats included, so that a caller can tell whether a step added any. */
    public int reports() {
        return log.reports;
    }

    /** Lists the warnings in file order. */
    public List<Problem> warnings() {
        return sorted(log.warnings);
    }

    /** Runs a whole job, and throws every fault that it noted along with any that stopped it. */
    public <T> T settle(Supplier<T> job) {
        try {
            T result = job.get();
            if (log.errors.isEmpty()) {
                log.settled = true;
                return result;
            }
        } catch (FormatException stopped) {
            stopped.problems().forEach(fault -> log.errors.putIfAbsent(fault, Basis.CONTEXT));
        }
        throw new FormatException(sorted(log.errors.keySet()));
    }

    private void add(Problem problem) {
        // A leaf may ask for its port in a tick, when nobody would read the log.
        if (log.settled) {
            throw new FormatException(List.of(problem));
        }
        log.reports++;
        log.errors.putIfAbsent(problem, basis);
        if (log.errors.size() >= MOST) {
            throw new FormatException(List.of(problem));
        }
    }

    private static List<Problem> sorted(Set<Problem> problems) {
        List<String> files = problems.stream().map(Problem::file).distinct().collect(toList());
        List<Problem> list = new ArrayList<>(problems);
        list.sort(Comparator.<Problem>comparingInt(problem -> files.indexOf(problem.file()))
                .thenComparingInt(Problem::line)
                .thenComparingInt(Problem::column));
        return list;
    }
}
