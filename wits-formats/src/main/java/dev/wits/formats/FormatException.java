package dev.wits.formats;

import java.util.List;
import java.util.stream.Collectors;

/** A file that cannot be used. The message has one line for each problem, and is fit to show to the file's author. */
public final class FormatException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int PROBLEMS_IN_MESSAGE = 20;

    /**
     * One fault in a file.
     *
     * @param file the file's name, as it was given
     * @param line the line, from 1, or 0 when the fault has no one line
     * @param column the column, from 1, or 0 when it is not known
     * @param cause what is wrong, with no full stop
     * @param cure what to do about it, with no full stop; may be empty
     */
    public record Problem(String file, int line, int column, String cause, String cure) {
        /** Returns {@code file:line:column: cause; cure}, less the parts that are not known. */
        @Override
        public String toString() {
            String place = line <= 0 ? "" : column <= 0 ? ":" + line : ":" + line + ":" + column;
            return file + place + ": " + cause + (cure.isEmpty() ? "" : "; " + cure);
        }
    }

    /** The faults, in the order found. */
    private final transient List<Problem> problems;

    /**
     * Reports several faults at once.
     *
     * @param problems at least one
     */
    public FormatException(List<Problem> problems) {
        super(describe(problems));
        this.problems = List.copyOf(problems);
    }

    /**
     * Lists the faults.
     *
     * @return at least one, in the order found
     */
    public List<Problem> problems() {
        return problems;
    }

    private static String describe(List<Problem> problems) {
        if (problems.isEmpty()) {
            throw new IllegalArgumentException("a FormatException needs at least one problem");
        }
        String shown = problems.stream()
                .limit(PROBLEMS_IN_MESSAGE)
                .map(Problem::toString)
                .collect(Collectors.joining("\n"));
        int hidden = problems.size() - PROBLEMS_IN_MESSAGE;
        return hidden > 0 ? shown + "\nand " + hidden + " more" : shown;
    }
}
