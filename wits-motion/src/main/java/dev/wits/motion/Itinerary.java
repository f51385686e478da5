package dev.wits.motion;

import dev.wits.core.Context;
import dev.wits.core.Layout;
import dev.wits.core.Lifetime;
import dev.wits.core.ListSlot;
import dev.wits.core.Scratch;
import dev.wits.core.Slot;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Route;
import org.jspecify.annotations.Nullable;

/** A route and the place on it, kept in a mind's slots so that both are saved and copied with the mind. */
final class Itinerary {
    /** What was last found clear. A grid's version means nothing after a load, so this only spares a repeated check. */
    private static final class Checked {
        @Nullable
        Grid grid;

        long version;
        long fingerprint;
    }

    /** Column and row in turn. They run on past an edge that wraps, so each leg is a plain difference. */
    private final ListSlot cells;

    private final Slot next;
    private final Scratch<Checked> checked;

    Itinerary(Layout<?> layout) {
        cells = layout.listSlot(Lifetime.RUN);
        next = layout.slot(Lifetime.RUN);
        checked = layout.scratch(Checked::new);
    }

    boolean isEmpty(Context context) {
        return cells.size(context) == 0;
    }

    void clear(Context context) {
        cells.clear(context);
    }

    void set(Context context, Route route) {
        cells.clear(context);
        int x = route.x(0);
        int y = route.y(0);
        for (int point = 0; point < route.size(); point++) {
            x += route.dx(point);
            y += route.dy(point);
            cells.add(context, x);
            cells.add(context, y);
        }
        next.set(context, Math.min(1, route.size() - 1));
    }

    /** The point that the body is heading for. */
    int next(Context context) {
        return next.getInt(context);
    }

    int last(Context context) {
        return cells.size(context) / 2 - 1;
    }

    int column(Context context, int point) {
        return (int) cells.get(context, 2 * point);
    }

    int row(Context context, int point) {
        return (int) cells.get(context, 2 * point + 1);
    }

    /** Moves on past the legs that are done, and returns the current one. The end is shifted from its cell's centre. */
    Leg advance(Context context, Navigator navigator, double shiftX, double shiftY) {
        GridSpace space = navigator.space;
        Leg leg = navigator.steering.leg();
        for (int to = next(context); ; to++) {
            int from = Math.max(0, to - 1);
            boolean last = to == last(context);
            leg.aim(
                    space,
                    navigator.steering.body(),
                    space.worldX(column(context, from)),
                    space.worldY(row(context, from)),
                    space.worldX(column(context, to)) + (last ? shiftX : 0),
                    space.worldY(row(context, to)) + (last ? shiftY : 0));
            if (last || !leg.isDone()) {
                next.set(context, to);
                return leg;
            }
        }
    }

    /** The length, in cells, of the legs after the current one. */
    double lengthAfterLeg(Context context) {
        double length = 0;
        for (int from = next(context); from < last(context); from++) {
            length += Checks.length(
                    column(context, from + 1) - column(context, from), row(context, from + 1) - row(context, from));
        }
        return length;
    }

    /** Whether the legs still to go are free of walls. */
    boolean isClear(Context context, Navigator navigator) {
        Grid grid = navigator.space.grid();
        int first = Math.max(0, next(context) - 1);
        long fingerprint = Double.doubleToLongBits(navigator.planner.movement().radius());
        for (int i = 2 * first; i < cells.size(context); i++) {
            fingerprint = (fingerprint + cells.get(context, i) + 1) * 0x9E3779B97F4A7C15L;
        }
        Checked known = checked.get(context);
        if (known.grid == grid && known.version == grid.version() && known.fingerprint == fingerprint) {
            return true;
        }
        for (int to = next(context); to <= last(context); to++) {
            int from = Math.max(0, to - 1);
            if (!navigator.planner.isClear(
                    column(context, from), row(context, from), column(context, to), row(context, to))) {
                return false;
            }
        }
        known.grid = grid;
        known.version = grid.version();
        known.fingerprint = fingerprint;
        return true;
    }
}
