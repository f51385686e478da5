package dev.wits.cli.scene;

import dev.wits.cli.scene.Verdict.Rule;
import dev.wits.cli.scene.Verdict.Worst;
import dev.wits.motion.Point;
import dev.wits.nav.Grid;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Judges a scene from where its units are at each tick. It uses plain geometry, and nothing that moves them. */
public final class Judge {
    private static final double SETTLING_SECONDS = 2;
    private static final int AWAY = -1;

    private final Scene scene;
    private final List<Scene.Start> units;
    private final double[] reaches;
    private final double[] xs;
    private final double[] ys;
    private final double[] travelledLately;
    private final int[] nearSince;
    private final Overlaps overlaps;
    private final Map<Rule, Worst> worst = new EnumMap<>(Rule.class);
    private int tick;

    private Judge(Scene scene) {
        this.scene = scene;
        units = scene.units();
        reaches = scene.groups().stream().mapToDouble(Scene.Group::reach).toArray();
        xs = new double[units.size()];
        ys = new double[units.size()];
        travelledLately = new double[units.size()];
        nearSince = new int[units.size()];
        Arrays.fill(nearSince, AWAY);
        overlaps = new Overlaps(units.stream().mapToDouble(Scene.Start::radius).toArray(), xs, ys);
    }

    /**
     * Plays a scene for its whole length.
     *
     * @param afterTick is told of each tick, from 0 for the start, while the units are where it left them
     */
    public static Verdict play(Scene scene, Movers movers, IntConsumer afterTick) {
        Judge judge = new Judge(scene);
        for (; judge.tick <= scene.ticks(); judge.tick++) {
            if (judge.tick > 0) {
                movers.step();
            }
            judge.see(movers);
            afterTick.accept(judge.tick);
        }
        return judge.verdict();
    }

    private void see(Movers movers) {
        boolean anyMoved = false;
        int unit = 0;
        for (int group = 0; group < reaches.length; group++) {
            Point to = scene.groups().get(group).to();
            for (int end = unit + scene.groups().get(group).units().size(); unit < end; unit++) {
                anyMoved |= seeMove(unit, movers.x(unit), movers.y(unit));
                if (to != null && length(xs[unit] - to.x(), ys[unit] - to.y()) > reaches[group]) {
                    nearSince[unit] = AWAY;
                } else if (nearSince[unit] == AWAY) {
                    nearSince[unit] = tick;
                }
            }
        }
        if (anyMoved) {
            Worst found = overlaps.worseThan(worst.getOrDefault(Rule.BODIES, Worst.NONE), tick);
            worst.put(Rule.BODIES, found);
        }
    }

    private boolean seeMove(int unit, double x, double y) {
        if (!Double.isFinite(x + y)) {
            throw new IllegalStateException("unit " + unit + " is at " + x + "," + y + " at tick " + tick);
        }
        double step = length(x - xs[unit], y - ys[unit]);
        if (tick > 0 && step == 0) {
            return false;
        }
        xs[unit] = x;
        ys[unit] = y;
        note(Rule.WALLS, unit, intoWalls(x, y, units.get(unit).radius()));
        if (tick > 0) {
            note(Rule.STEPS, unit, step * scene.rate() / units.get(unit).topSpeed());
            if (tick > scene.ticks() - SETTLING_SECONDS * scene.rate()) {
                travelledLately[unit] += step;
                note(Rule.SETTLES, unit, travelledLately[unit]);
            }
        }
        return true;
    }

    private double intoWalls(double x, double y, double radius) {
        Grid grid = scene.grid();
        double nearest = Math.min(Math.min(x, grid.width() - x), Math.min(y, grid.height() - y));
        int lastColumn = (int) Math.min(grid.width() - 1, x + radius);
        int lastRow = (int) Math.min(grid.height() - 1, y + radius);
        for (int row = (int) Math.max(0, y - radius); row <= lastRow; row++) {
            for (int column = (int) Math.max(0, x - radius); column <= lastColumn; column++) {
                if (grid.isBlocked(column, row)) {
                    nearest = Math.min(nearest, length(gap(x, column), gap(y, row)));
                }
            }
        }
        return radius - nearest;
    }

    private static double gap(double coordinate, int cell) {
        return Math.max(0, Math.abs(coordinate - (cell + 0.5)) - 0.5);
    }

    static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    private void note(Rule rule, int unit, double value) {
        if (value > worst.getOrDefault(rule, Worst.NONE).value()) {
            worst.put(rule, new Worst(value, unit, tick));
        }
    }

    private Verdict verdict() {
        List<Integer> stragglers = IntStream.range(0, units.size())
                .filter(unit -> nearSince[unit] == AWAY)
                .boxed()
                .toList();
        int last = Arrays.stream(nearSince).max().orElse(AWAY);
        return new Verdict(units.size(), stragglers, last == AWAY ? Double.NaN : last / scene.rate(), worst);
    }
}
