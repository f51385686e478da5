package dev.wits.tune.report;

import static java.util.Objects.requireNonNull;

import dev.wits.core.portable.Numbers;
import dev.wits.tune.Estimate;
import dev.wits.tune.Objective;
import dev.wits.tune.Range;
import dev.wits.tune.TuningResult;
import java.util.ArrayList;
import java.util.List;

/** Puts a search's result into sentences. */
public final class Conclusions {
    /** A value within this share of its range from an end counts as being at that end. */
    private static final double NEAR_THE_END = 0.01;

    private Conclusions() {}

    /** Returns one for each goal, and one for each value at the end of its range. */
    public static List<String> of(TuningResult result) {
        if (result.confirmed().isEmpty()) {
            if (result.best().isEmpty()) {
                return List.of(
                        result.failureCount() > 0
                                ? "Nothing was found, because games failed."
                                : "The search was stopped in its first round.");
            }
            return List.of(
                    result.isComplete()
                            ? "Every game on fresh seeds failed, so these values are not confirmed."
                            : "The search was stopped, so these values are only the best so far, and are not confirmed.");
        }
        List<String> sentences = new ArrayList<>();
        result.objectives().forEach(goal -> sentences.add(about(goal, result)));
        if (!result.verdicts().values().stream().allMatch(verdict -> verdict == Objective.Verdict.MET)
                || result.verdicts().isEmpty()) {
            for (Range range : result.ranges()) {
                double value = requireNonNull(result.best().get(range.trait()));
                if (Math.min(value - range.min(), range.max() - value) <= NEAR_THE_END * (range.max() - range.min())) {
                    sentences.add(range.trait() + " is at the end of its range; a wider one may do better.");
                }
            }
        }
        return sentences;
    }

    private static String about(Objective goal, TuningResult result) {
        Estimate found = result.confirmed().orElseThrow().metrics().get(goal.metric());
        if (found == null) {
            return "No game on fresh seeds gave " + goal.metric() + ".";
        }
        Objective.Verdict verdict = result.verdicts().get(goal);
        if (verdict == null) {
            return goal.metric() + " is " + found.brief()
                    + result.untuned()
                            .map(row -> row.metrics().get(goal.metric()))
                            .map(before ->
                                    ", against " + before.brief() + " untuned." + comparison(goal, found, before))
                            .orElse(".");
        }
        String target = "The target " + goal.metric() + " = " + Numbers.plain(goal.target());
        return switch (verdict) {
            case MET -> target + " is met: " + found.brief() + ".";
            case NEAR -> target + " is nearly met: " + found.brief() + ". A larger budget would come nearer.";
            case MISSED -> target + " was missed: " + found.brief() + ". A larger budget may meet it.";
            case OUT_OF_REACH ->
                target + " is out of reach in these ranges"
                        + (result.objectives().size() > 1 ? ", along with the other targets" : "")
                        + ": the nearest found is " + found.brief() + ".";
        };
    }

    private static String comparison(Objective goal, Estimate after, Estimate before) {
        if (after.low() <= before.high() && before.low() <= after.high()) {
            return " The intervals overlap, so the difference may be chance.";
        }
        return (after.mean() - before.mean()) * goal.target() < 0 ? " The untuned brain does better." : "";
    }
}
