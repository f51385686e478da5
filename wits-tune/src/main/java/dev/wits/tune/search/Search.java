package dev.wits.tune.search;

import dev.wits.core.portable.SplitMix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.random.RandomGenerator;
import org.apache.commons.math3.random.SobolSequenceGenerator;
import org.apache.commons.math3.random.Well19937c;
import org.apache.commons.math3.util.MathArrays;

/**
 * Thompson sampling in a trust region. Each proposal is the best point of one function drawn from the {@link Surrogate},
 * so that games go to each place as often as it is likely to be the best. One thread uses it.
 */
public final class Search {
    private static final int POOL = 120;
    private static final int DRAWS = 40;
    private static final int MOST_FITTED = 300;

    /** The model is fitted to points within this many radii, so that far and wild ones do not blur what is near. */
    private static final double FITTED_DISTANCE = 2.5;

    private static final double LAST_RADIUS = 0.35;

    /** How many standard deviations of doubt count against a point when it is the highest or lowest that is wanted. */
    private static final double CAUTION = 0.3;

    /** A target counts as met within this share of the range that its metric has shown, however exact the game. */
    private static final double RESOLUTION = 0.002;

    /** All that a search has seen, and what it believed of each goal's metric at its best point after each round. */
    public record History(List<Observation> observations, List<List<Surrogate.Belief>> beliefs) {}

    private final int axes;
    private final double[] targets;
    private final UnaryOperator<double[]> snap;
    private final RandomGenerator random;
    private final Region region;
    private final List<Observation> seen = new ArrayList<>();
    private final List<double[]> avoided = new ArrayList<>();
    private final List<List<Surrogate.Belief>> beliefs = new ArrayList<>();
    private final double[] spans;
    private List<Surrogate> models = List.of();

    /**
     * Starts a search.
     *
     * @param targets for each goal, or one infinity to maximise or minimise
     * @param snap gives the nearest point that can be played
     */
    public Search(int axes, double[] targets, UnaryOperator<double[]> snap, long seed) {
        this.axes = axes;
        this.targets = targets.clone();
        this.snap = snap;
        random = new Well19937c(SplitMix.mix(seed));
        region = new Region(axes);
        spans = new double[targets.length];
    }

    /** Returns the points to play next, when a share from 0 to 1 of the search is over. */
    public List<double[]> propose(int count, double progress) {
        if (models.isEmpty()) {
            return cover(count);
        }
        List<double[]> pool = new ArrayList<>(List.of(region.center()));
        for (int i = 1; i < POOL; i++) {
            pool.add(snap.apply(region.draw(random)));
        }
        pool.removeIf(this::isRisky);
        int draws = Math.max(DRAWS, count);
        List<double[][]> functions = models.stream().map(model -> model.draw(pool, draws, random)).toList();
        List<double[]> winners = new ArrayList<>();
        List<Integer> proposed = new ArrayList<>();
        for (int draw = 0; draw < draws; draw++) {
            double[] losses = new double[pool.size()];
            for (int goal = 0; goal < targets.length; goal++) {
                for (int i = 0; i < losses.length; i++) {
                    losses[i] += loss(goal, new Surrogate.Belief(functions.get(goal)[draw][i], 0));
                }
            }
            List<Integer> ranked = IntStream.range(0, losses.length).boxed()
                    .sorted(Comparator.comparingDouble(i -> losses[i]))
                    .toList();
            winners.add(pool.get(ranked.get(0)));
            if (draw < count) {
                // The same point on the same seeds would only play the same games again.
                proposed.add(ranked.stream()
                        .filter(i -> proposed.stream().noneMatch(k -> Arrays.equals(pool.get(i), pool.get(k))))
                        .findFirst()
                        .orElse(ranked.get(0)));
            }
        }
        region.resize(winners, StrictMath.pow(LAST_RADIUS, progress));
        return proposed.stream().map(pool::get).toList();
    }

    private List<double[]> cover(int count) {
        SobolSequenceGenerator even = new SobolSequenceGenerator(axes);
        double[] shift = new double[axes];
        Arrays.setAll(shift, unused -> random.nextDouble());
        List<double[]> points = new ArrayList<>();
        while (points.size() < count) {
            double[] point = even.nextVector();
            Arrays.setAll(point, axis -> (point[axis] + shift[axis]) % 1);
            points.add(snap.apply(point));
        }
        return points;
    }

    /** Takes what a point scored. */
    public void add(Observation observation) {
        seen.add(observation);
    }

    /** Takes a point at which games failed. */
    public void avoid(double[] point) {
        avoided.add(point);
    }

    /** Fits the models and finds the best point, at the end of a round. Returns false if no point has scored. */
    public boolean learn() {
        if (seen.isEmpty()) {
            return false;
        }
        List<Observation> near = nearby();
        List<Surrogate> fitted = new ArrayList<>();
        for (int goal = 0; goal < targets.length; goal++) {
            fitted.add(Surrogate.fit(near, goal, models.isEmpty() ? null : models.get(goal)));
            if (spans[goal] == 0) {
                spans[goal] = span(goal);
            }
        }
        models = fitted;
        double[] start = near.stream()
                .map(each -> Map.entry(each.point(), expectedLoss(each.point())))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
        // Where games have failed, only a point that has been played is known to be safe.
        double[] best = avoided.stream().anyMatch(point -> region.distance(point) <= 1) ? start : refine(start);
        region.moveTo(best);
        beliefs.add(models.stream().map(model -> model.at(best)).toList());
        return true;
    }

    private List<Observation> nearby() {
        long within = seen.stream().filter(each -> region.distance(each.point()) <= FITTED_DISTANCE).count();
        return seen.stream()
                .sorted(Comparator.comparingDouble(each -> region.distance(each.point())))
                .limit(Math.min(MOST_FITTED, Math.max(within, 20 + 10L * axes)))
                .toList();
    }

    private double[] refine(double[] start) {
        double[] offsets = Minimizer.cheap(each -> expectedLoss(region.offset(start, each)), new double[axes], random);
        double[] found = snap.apply(region.offset(start, offsets));
        return expectedLoss(found) < expectedLoss(start) && !isRisky(found) ? found : start;
    }

    private double span(int goal) {
        DoubleSummaryStatistics means = seen.stream().mapToDouble(each -> each.means()[goal]).summaryStatistics();
        return means.getMax() - means.getMin();
    }

    /** Tells whether the nearest point that has been played is one that failed. */
    private boolean isRisky(double[] point) {
        double toFailure = avoided.stream().mapToDouble(each -> MathArrays.distance(each, point)).min().orElse(Double.NaN);
        return !avoided.isEmpty() && seen.stream().allMatch(each -> MathArrays.distance(each.point(), point) > toFailure);
    }

    private double expectedLoss(double[] point) {
        double sum = 0;
        for (int goal = 0; goal < targets.length; goal++) {
            sum += loss(goal, models.get(goal).at(point));
        }
        return sum;
    }

    private double loss(int goal, Surrogate.Belief belief) {
        double unit = spans[goal] > 0 ? spans[goal] : 1;
        double doubt = belief.deviation() / unit;
        if (Double.isInfinite(targets[goal])) {
            return CAUTION * doubt - Math.signum(targets[goal]) * belief.mean() / unit;
        }
        double miss = (belief.mean() - targets[goal]) / unit;
        return miss * miss + doubt * doubt;
    }

    /** Returns the best point as of the last {@link #learn}. */
    public double[] best() {
        return region.center().clone();
    }

    /** Returns the least miss of a goal's target that is worth reporting. */
    public double resolution(int goal) {
        return RESOLUTION * spans[goal];
    }

    /** Tells whether the model allows that the best point meets a goal's target. */
    public boolean expectsToMeet(int goal) {
        Surrogate.Belief belief = models.get(goal).at(region.center());
        return Math.abs(belief.mean() - targets[goal]) <= 3 * belief.deviation() + resolution(goal);
    }

    /** Returns what has happened so far. */
    public History history() {
        return new History(List.copyOf(seen), List.copyOf(beliefs));
    }
}
