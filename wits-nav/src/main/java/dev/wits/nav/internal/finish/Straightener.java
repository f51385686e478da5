package dev.wits.nav.internal.finish;

import dev.wits.nav.internal.query.Arcs;
import dev.wits.nav.internal.query.CellRoute;
import dev.wits.nav.internal.query.Work;

/** Smooths a route for the least cost, a little at a time. Each stretch between links is done by itself. */
final class Straightener implements Polisher.Objective {
    private enum Stage {
        SMOOTH,
        POLISH,
        APPEND,
        DONE
    }

    private final Arcs arcs;
    private final Legs legs;
    private final Smoother smoother;
    private final Polisher polisher;
    private final Work work;
    private final CellRoute stretch = new CellRoute();
    private CellRoute steps = stretch;
    private CellRoute result = stretch;
    private Stage stage = Stage.DONE;

    /** The first of the steps' points beyond the stretch. */
    private int stretchEnd;

    private int appended;

    Straightener(Arcs arcs, Legs legs, Smoother smoother, Polisher polisher, Work work) {
        this.arcs = arcs;
        this.legs = legs;
        this.smoother = smoother;
        this.polisher = polisher;
        this.work = work;
    }

    /** The two routes must differ. The result will have the steps' ends and links, and cost no more. */
    void begin(CellRoute newSteps, CellRoute newResult) {
        steps = newSteps;
        result = newResult;
        result.startAt(steps.xs[0], steps.ys[0]);
        beginStretch(0);
    }

    /** Goes on while work is left, and returns whether the result is complete. */
    boolean run() {
        while (stage != Stage.DONE && work.isLeft()) {
            if (stage == Stage.SMOOTH && smoother.run()) {
                polisher.begin(stretch, this);
                stage = Stage.POLISH;
            } else if (stage == Stage.POLISH && polisher.run()) {
                appended = 1;
                stage = Stage.APPEND;
            } else if (stage == Stage.APPEND) {
                append();
            }
        }
        return stage == Stage.DONE;
    }

    @Override
    public double score(CellRoute route, int first, int last) {
        return legs.cost(route, first, last);
    }

    @Override
    public double reach() {
        return 0;
    }

    private void beginStretch(int first) {
        stretchEnd = steps.nextCrossing(first);
        stretch.copyStretch(steps, first, stretchEnd);
        smoother.begin(stretch);
        stage = Stage.SMOOTH;
    }

    private void append() {
        if (appended < stretch.size) {
            result.addStep(stretch.dx(appended), stretch.dy(appended));
            result.cost += legs.costTo(stretch, appended++);
        } else if (stretchEnd < steps.size) {
            int arc = steps.arcTo(stretchEnd);
            result.addStep(steps.dx(stretchEnd), steps.dy(stretchEnd));
            result.markCrossing(result.size - 1, arc);
            result.cost += arcs.cost(arc);
            beginStretch(stretchEnd);
        } else {
            stage = Stage.DONE;
        }
    }
}
