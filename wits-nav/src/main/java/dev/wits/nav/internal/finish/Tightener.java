package dev.wits.nav.internal.finish;

import dev.wits.nav.internal.cells.Segments;
import dev.wits.nav.internal.portable.Doubles;
import dev.wits.nav.internal.query.Work;

/**
 * Makes a chain of legs cheaper by small changes: it drops a turn, slides it along a leg, splits it in two, nudges it or merges
 * it with the next, and bends a leg where the cost changes. After a change it goes back one turn, so one sweep is enough.
 */
final class Tightener {
    /** Two turns are merged only if they are within so many columns and rows, in all. */
    private static final int MERGED_SPAN = 4;

    /** A shorter leg gains too little from a bend. */
    private static final int BENT_SPAN = 3;

    /** How many cells a bend may lie to either side of its leg. */
    private static final int BEND = 2;

    /** The eight of nine {@linkplain Legs#surroundings surrounding} cells that are not the middle one. */
    private static final int NEIGHBORS = 0b111_101_111;

    private final Turns turns;
    private final Legs legs;
    private final Splice splice;
    private final Work work;

    /** The turn that linking has come back to. */
    private int linked;

    // The turn in hand, and its cell.
    private int turn;
    private int x;
    private int y;

    Tightener(Turns turns, Legs legs, Work work) {
        this.turns = turns;
        this.legs = legs;
        this.work = work;
        splice = new Splice(turns, legs, work);
    }

    /** Sets out on the chain that leads back from a turn to the start. */
    void begin(int last) {
        turns.after[last] = Turns.NONE;
        linked = last;
        turn = Turns.NONE;
    }

    /** Goes on while work is left, and returns whether it is done. The chain can then be followed from its start. */
    boolean run() {
        for (; linked != Turns.START && work.isLeft(); linked = turns.before[linked]) {
            turns.after[turns.before[linked]] = linked;
            turn = linked;
            work.spent += Work.CELL;
        }
        while (linked == Turns.START && turn != Turns.NONE && work.isLeft()) {
            work.spent += Work.TIGHTENED_TURN;
            int before = turns.before[turn];
            int after = turns.after[turn];
            x = turns.xs[turn];
            y = turns.ys[turn];
            if ((after != Turns.NONE && improveTurn(before, after)) || (!legs.isUniform() && bendLegFrom(before))) {
                turn = before == Turns.START ? turns.after[before] : before;
            } else {
                turn = after;
            }
        }
        return linked == Turns.START && turn == Turns.NONE;
    }

    private boolean improveTurn(int before, int after) {
        splice.select(before, after);
        int around = legs.surroundings(x, y);
        int back = Legs.span(splice.fromX - x, splice.fromY - y);
        int on = Legs.span(splice.toX - x, splice.toY - y);
        int room =
                Math.min(Math.max(back, on) / 2, isPinned(around) && !splice.dear ? roomAtWall() : Integer.MAX_VALUE);
        return splice.tryDirect()
                || slide(room, back, on)
                || nudge(around)
                || (room > 0 && split(1, back, on))
                || ((splice.dear || legs.reach() > 0) && hop())
                || merge(before, after);
    }

    /** Whether the turn goes round a cell next to it that the agent does not fit, which leaves it no room to slide far. */
    private boolean isPinned(int around) {
        long backX = (long) splice.fromX - x;
        long backY = (long) splice.fromY - y;
        long onX = (long) splice.toX - x;
        long onY = (long) splice.toY - y;
        int sense = Long.signum(backX * onY - backY * onX);
        for (int cells = ~around & NEIGHBORS; cells != 0; cells &= cells - 1) {
            int dx = dx(Integer.numberOfTrailingZeros(cells));
            int dy = dy(Integer.numberOfTrailingZeros(cells));
            if (sense * (backX * dy - backY * dx) > 0 && sense * (dx * onY - dy * onX) > 0) {
                // For a small agent that cell is itself a wall, and the one that will stop most trials.
                if (legs.reach() == 0) {
                    legs.walls.add(x + dx, y + dy);
                }
                return true;
            }
        }
        return false;
    }

    /** How far along its legs a turn that is pinned can still be cut off. */
    private int roomAtWall() {
        return legs.fillsCell() ? 0 : 1 + legs.reach();
    }

    /** Tries the cells that lie some way along the two legs, then half as far, and so on: either of them, or both. */
    private boolean slide(int furthest, int back, int on) {
        for (int cells = furthest; cells > 1; cells /= 2) {
            if (slideTowards(splice.fromX, splice.fromY, cells, back)
                    || slideTowards(splice.toX, splice.toY, cells, on)
                    || split(cells, back, on)) {
                return true;
            }
        }
        return false;
    }

    private boolean slideTowards(int endX, int endY, int cells, int span) {
        double share = (double) cells / span;
        return cells < span && splice.tryVia(between(x, endX, share), between(y, endY, share));
    }

    private boolean split(int cells, int back, int on) {
        double backShare = (double) cells / back;
        double onShare = (double) cells / on;
        return cells < Math.min(back, on)
                && splice.tryVia(
                        between(x, splice.fromX, backShare),
                        between(y, splice.fromY, backShare),
                        between(x, splice.toX, onShare),
                        between(y, splice.toY, onShare));
    }

    /** Tries each neighbouring cell that could help. Length is convex, so a move saves no more of it than its slope promises. */
    private boolean nudge(int around) {
        int backX = splice.fromX - x;
        int backY = splice.fromY - y;
        int onX = splice.toX - x;
        int onY = splice.toY - y;
        double back = legs.leastCost(0, 0, backX, backY);
        double on = legs.leastCost(0, 0, onX, onY);
        double perBack = back / Segments.squaredLength(backX, backY);
        double perOn = on / Segments.squaredLength(onX, onY);
        double pullX = backX * perBack + onX * perOn;
        double pullY = backY * perBack + onY * perOn;
        double needed = back + on - splice.limit;
        int promising = threeCells(needed + pullY, pullX)
                | threeCells(needed, pullX) << 3
                | threeCells(needed - pullY, pullX) << 6;
        boolean moved = false;
        for (int cells = promising & around & NEIGHBORS; cells != 0; cells &= cells - 1) {
            int cell = Integer.numberOfTrailingZeros(cells);
            moved |= push(dx(cell), dy(cell));
        }
        return moved;
    }

    /** A bit for each of the moves -1, 0 and 1 at which a pull gives more than is needed. */
    private static int threeCells(double needed, double pull) {
        return isNegative(needed + pull) | isNegative(needed) << 1 | isNegative(needed - pull) << 2;
    }

    /** Tries a knight's moves, which follow an edge of cost, or the round edge of a large agent's room, where no step can. */
    private boolean hop() {
        boolean moved = false;
        for (int corner = 0; corner < 4; corner++) {
            int dx = (corner & 1) * 2 - 1;
            int dy = (corner & 2) - 1;
            moved |= push(2 * dx, dy);
            moved |= push(dx, 2 * dy);
        }
        return moved;
    }

    /** Moves the turn by an offset, then by twice that, and so on while it helps. */
    private boolean push(int dx, int dy) {
        int stride = 1;
        for (; splice.tryVia(x + stride * dx, y + stride * dy); stride *= 2) {
            x += stride * dx;
            y += stride * dy;
        }
        return stride > 1;
    }

    /** If the next turn is close, tries the cells round the middle of the two in place of both. */
    private boolean merge(int before, int after) {
        int nextX = turns.xs[after];
        int nextY = turns.ys[after];
        if (turns.after[after] == Turns.NONE || Math.abs(nextX - x) + Math.abs(nextY - y) > MERGED_SPAN) {
            return false;
        }
        splice.select(before, turns.after[after]);
        int middleX = (x + nextX) >> 1;
        int middleY = (y + nextY) >> 1;
        for (int cells = legs.surroundings(middleX, middleY); cells != 0; cells &= cells - 1) {
            int cell = Integer.numberOfTrailingZeros(cells);
            if (splice.tryVia(middleX + dx(cell), middleY + dy(cell))) {
                return true;
            }
        }
        return false;
    }

    /** Halves the leg to the turn until it finds a change of cost. A cheap route bends at one, as light does. */
    private boolean bendLegFrom(int before) {
        int span = Legs.span(x - turns.xs[before], y - turns.ys[before]);
        if (span < BENT_SPAN) {
            return false;
        }
        splice.select(before, turn);
        double first = legs.costAt(splice.fromX, splice.fromY);
        double last = legs.costAt(x, y);
        int low = 0;
        int high = span;
        while (high - low > 1) {
            int middle = (low + high) >>> 1;
            double share = (double) middle / span;
            double cost = legs.costAt(between(splice.fromX, x, share), between(splice.fromY, y, share));
            if (cost == first && cost == last) {
                return false;
            } else if (cost == first) {
                low = middle;
            } else if (cost == last) {
                high = middle;
            } else {
                return bendAt(middle, span);
            }
        }
        return bendAt(low, span) || bendAt(high, span);
    }

    private boolean bendAt(int cells, int span) {
        int onLegX = between(splice.fromX, x, (double) cells / span);
        int onLegY = between(splice.fromY, y, (double) cells / span);
        boolean steep = span == Math.abs(y - splice.fromY);
        for (int aside = -BEND; aside <= BEND && cells > 0 && cells < span; aside++) {
            if (splice.tryVia(steep ? onLegX + aside : onLegX, steep ? onLegY : onLegY + aside)) {
                return true;
            }
        }
        return false;
    }

    /** The offset of one of nine surrounding cells. */
    private static int dx(int cell) {
        return cell % 3 - 1;
    }

    private static int dy(int cell) {
        return cell / 3 - 1;
    }

    /** The coordinate nearest to a share of the way from one to another. */
    private static int between(int from, int to, double share) {
        return from + (int) Doubles.rint((to - from) * share);
    }

    /** 1 or 0, with no branch to mispredict. */
    private static int isNegative(double value) {
        return (int) (Double.doubleToRawLongBits(value) >>> 63);
    }
}
