package dev.wits.tune;

import static java.util.Objects.requireNonNull;

import dev.wits.tune.report.TuningPage;
import dev.wits.tune.search.Observation;
import dev.wits.tune.search.Search;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One run of a {@link Tuning}: it has the search's proposals played, round by round, and then confirms the best. */
final class Tuner {
    /** A candidate with fewer good games than this share of its round's most marks a place to keep away from. */
    private static final double SOUND_SHARE = 0.8;

    /**
     * Shared seeds show which candidate is better, but a target also needs the true level, which takes many different
     * seeds. So after the first round, a search for targets shares them only among this many.
     */
    private static final int SHARING_FOR_TARGETS = 2;

    private final Tuning tuning;
    private final Scorer scorer;
    private final Candidate base;
    private final Budget budget;
    private final List<Range> ranges;
    private final List<Objective> goals;
    private final Search search;
    private final List<List<Row>> rounds = new ArrayList<>();
    private final List<Map<String, Double>> leaders = new ArrayList<>();
    private long nextSeed;

    Tuner(Tuning tuning, Scorer scorer, Candidate base, Budget budget) {
        this.tuning = tuning;
        this.scorer = scorer;
        this.base = base;
        this.budget = budget;
        ranges = tuning.ranges();
        goals = tuning.objectives();
        nextSeed = tuning.seed;
        double[] targets = goals.stream().mapToDouble(Objective::target).toArray();
        search = new Search(ranges.size(), targets, point -> place(values(point)), tuning.seed);
    }

    TuningResult run(Rehearsal rehearsal) {
        List<Integer> sizes = budget.rounds();
        boolean going = true;
        while (going && rounds.size() < sizes.size()) {
            going = playRound(sizes.get(rounds.size()), (double) rounds.size() / sizes.size());
        }
        List<Row> confirmed = List.of();
        if (going) {
            confirmed = scorer.play(List.of(
                    order(values(search.best()), nextSeed, budget.confirming()),
                    order(Map.of(), nextSeed, budget.confirming())));
        }
        Map<String, Double> best = leaders.isEmpty() ? Map.of() : leaders.get(leaders.size() - 1);
        Map<Objective, Objective.Verdict> verdicts = new LinkedHashMap<>();
        for (int i = 0; i < goals.size() && confirmed.size() == 2; i++) {
            Estimate found = confirmed.get(0).metrics().get(goals.get(i).metric());
            if (goals.get(i).isTarget() && found != null) {
                verdicts.put(goals.get(i), judge(i, found));
            }
        }
        TuningPage.Course course = new TuningPage.Course(rounds, leaders, search.history(), tuning.seed, nextSeed);
        return new TuningResult(tuning, scorer, course, best, confirmed, verdicts, rehearsal);
    }

    /** Tells whether there is any point in going on. */
    private boolean playRound(int size, double progress) {
        int sharing = goals.get(0).isTarget() && !rounds.isEmpty() ? SHARING_FOR_TARGETS : size;
        List<Tally.Order> orders = new ArrayList<>();
        for (double[] point : search.propose(size, progress)) {
            orders.add(
                    order(values(point), nextSeed + (long) (orders.size() / sharing) * budget.games(), budget.games()));
        }
        nextSeed = orders.get(size - 1).firstSeed() + budget.games();
        List<Row> rows = scorer.play(orders);
        rounds.add(rows);
        if (rows.size() < size) {
            return false;
        }
        tuning.checkMetrics(scorer.metrics().stream().map(Metric::name).toList());
        int most = rows.stream().mapToInt(Row::games).max().orElseThrow();
        for (int i = 0; i < size; i++) {
            Row row = rows.get(i);
            boolean sound = row.games() >= SOUND_SHARE * most
                    && goals.stream().allMatch(goal -> row.metrics().containsKey(goal.metric()));
            if (sound) {
                search.add(observation(row, orders.get(i).firstSeed()));
            } else {
                search.avoid(place(row.traits()));
            }
        }
        if (!search.learn()) {
            return false;
        }
        leaders.add(values(search.best()));
        return true;
    }

    private Observation observation(Row row, long firstSeed) {
        List<Estimate> found =
                goals.stream().map(goal -> row.metric(goal.metric())).toList();
        return new Observation(
                place(row.traits()),
                firstSeed,
                found.stream().mapToDouble(Estimate::mean).toArray(),
                found.stream().mapToDouble(each -> each.error() * each.error()).toArray());
    }

    private Objective.Verdict judge(int goal, Estimate found) {
        double gap = Math.abs(found.mean() - goals.get(goal).target());
        double margin = Math.max(search.resolution(goal), Double.isNaN(found.high()) ? 0 : found.high() - found.mean());
        if (gap <= margin) {
            return Objective.Verdict.MET;
        }
        if (!search.expectsToMeet(goal)) {
            return Objective.Verdict.OUT_OF_REACH;
        }
        return gap <= 2 * margin ? Objective.Verdict.NEAR : Objective.Verdict.MISSED;
    }

    private Tally.Order order(Map<String, Double> values, long firstSeed, int games) {
        return new Tally.Order(base.with(values), values, firstSeed, games);
    }

    private Map<String, Double> values(double[] point) {
        Map<String, Double> values = new LinkedHashMap<>();
        for (int i = 0; i < point.length; i++) {
            values.put(ranges.get(i).trait(), ranges.get(i).valueAt(point[i]));
        }
        return Collections.unmodifiableMap(values);
    }

    private double[] place(Map<String, Double> values) {
        return ranges.stream()
                .mapToDouble(range -> range.placeOf(requireNonNull(values.get(range.trait()))))
                .toArray();
    }
}
