package dev.wits.nav.internal.hex;

import dev.wits.nav.GridSpace.CellVisitor;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.CellList;
import dev.wits.nav.internal.cells.CellValues;
import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.portable.Doubles;
import dev.wits.nav.internal.sight.Eye;
import dev.wits.nav.internal.space.GridPlaces;
import java.util.Arrays;

/**
 * What one viewer sees on hexagons. It casts shadows ring by ring, in each sixth of the circle by itself.
 *
 * <p>Within a sixth, cell n of ring k is at the slope n / k, and the corners of every hexagon are at slopes that are small fractions
 * too. Equal fractions divide to the same double, and unequal ones of this size never do, so comparing them is exact.
 */
public final class HexView implements Eye {
    /** Keeps a cell that is exactly on a cone's edge inside it, whichever way the rounding goes. */
    private static final double EDGE = 1e-9;

    /** Packed, in no order. */
    private final CellList seen = new CellList();

    private final HexMap map;

    /** The steps to each seen cell. */
    private final CellValues rings;

    // The spans of slopes that are still lit, as pairs in order: before a ring, and after it.
    private double[] lit = new double[16];
    private double[] next = new double[16];
    private int litSize;
    private int nextSize;
    private int eye;

    public HexView(HexMap map) {
        this.map = map;
        rings = new CellValues(map.grid.width(), map.grid.height());
    }

    @Override
    public void look(int x, int y, double radius) {
        CellGrid grid = map.grid;
        int reach = (int) Math.min(radius, grid.width() + grid.height());
        reach = grid.wrapsX() ? Math.min(reach, (grid.width() - 1) / 2) : reach;
        reach = grid.wrapsY() ? Math.min(reach, (grid.height() - 1) / 2) : reach;
        eye = Steps.pack(x, y);
        seen.size = 0;
        rings.clear();
        see(eye, 0);
        for (int sixth = 0; sixth < 6; sixth++) {
            lit[0] = 0;
            lit[1] = 1;
            litSize = 2;
            for (int ring = 1; ring <= reach && litSize > 0; ring++) {
                cast(sixth, ring);
            }
        }
        seeBounds(reach);
    }

    private void cast(int sixth, int ring) {
        nextSize = 0;
        for (int span = 0; span < litSize; span += 2) {
            double from = lit[span];
            double to = lit[span + 1];
            int last = Math.min(ring, (int) (to * ring) + 2);
            for (int n = Math.max(0, (int) (from * ring) - 1); n <= last; n++) {
                int dq = ring * HexLines.dq(sixth) + n * HexLines.dq(sixth + 2);
                int dr = ring * HexLines.dr(sixth) + n * HexLines.dr(sixth + 2);
                int cell = map.moved(eye, dq, dr);
                double slope = (double) n / ring;
                if (cell >= 0 && slope >= lit[span] && slope <= to) {
                    see(cell, ring);
                }
                if (cell < 0 || map.grid.isSolid(Steps.x(cell), Steps.y(cell))) {
                    keep(from, Math.min(to, shadowEdge(ring, n, -1)));
                    from = Math.max(from, shadowEdge(ring, n, 1));
                }
            }
            keep(from, to);
        }
        double[] spare = lit;
        lit = next;
        next = spare;
        litSize = nextSize;
    }

    /** The slope of the corner of a cell that lies furthest to one side. The corners are at thirds of a step. */
    private static double shadowEdge(int ring, int n, int side) {
        double edge = (double) n / ring;
        for (int corner = 0; corner < 6; corner++) {
            int across = HexLines.dr(corner) + HexLines.dr(corner + 1);
            int out = across + HexLines.dq(corner) + HexLines.dq(corner + 1);
            double slope = (double) (3 * n + across) / (3 * ring + out);
            edge = side < 0 ? Math.min(edge, slope) : Math.max(edge, slope);
        }
        return edge;
    }

    /** A span of no width is a line that has touched walls on both sides. */
    private void keep(double from, double to) {
        if (from < to) {
            if (nextSize == next.length) {
                next = Arrays.copyOf(next, 2 * nextSize);
            }
            next[nextSize++] = from;
            next[nextSize++] = to;
        }
    }

    /** Sees the walls beside each seen open cell that are no nearer than it, which takes in all the walls of a room. */
    private void seeBounds(int reach) {
        int inLine = seen.size;
        for (int i = 0; i < inLine; i++) {
            int cell = seen.items[i];
            if (cell != eye && map.grid.isSolid(Steps.x(cell), Steps.y(cell))) {
                continue;
            }
            for (int direction = 0; direction < 6; direction++) {
                int wall = map.neighbor(cell, direction);
                if (wall >= 0 && map.grid.isSolid(Steps.x(wall), Steps.y(wall))) {
                    int ring = map.distance(eye, wall);
                    if (ring <= reach && ring >= rings.get(Steps.x(cell), Steps.y(cell))) {
                        see(wall, ring);
                    }
                }
            }
        }
    }

    private void see(int cell, int ring) {
        if (!sees(cell)) {
            rings.set(Steps.x(cell), Steps.y(cell), ring);
            seen.add(cell);
        }
    }

    @Override
    public void cutToCone(double facing, double halfAngle) {
        double turn = Doubles.toRadians(facing % 360 - (map.layout.isPointyTop() ? 0 : 30));
        double aheadX = StrictMath.cos(turn);
        double aheadY = StrictMath.sin(turn);
        double cosine = StrictMath.cos(Doubles.toRadians(halfAngle));
        double sine = StrictMath.sin(Doubles.toRadians(halfAngle));
        int kept = 0;
        for (int i = 0; i < seen.size; i++) {
            int cell = seen.items[i];
            long move = map.move(eye, cell);
            double x = GridPlaces.column(move) + GridPlaces.row(move) / 2.0;
            double y = GridPlaces.row(move) * Math.sqrt(0.75);
            double along = x * aheadX + y * aheadY;
            double aside = Math.abs(x * aheadY - y * aheadX);
            if (aside * cosine - along * sine > EDGE || (cosine > 0 && along < -EDGE)) {
                rings.set(Steps.x(cell), Steps.y(cell), CellValues.UNSET);
            } else {
                seen.items[kept++] = cell;
            }
        }
        seen.size = kept;
    }

    @Override
    public boolean sees(int x, int y) {
        return sees(map.cell(x, y));
    }

    @Override
    public int count() {
        return seen.size;
    }

    @Override
    public void forEach(CellVisitor visitor) {
        for (int i = 0; i < seen.size; i++) {
            visitor.visit(Steps.x(seen.items[i]), Steps.y(seen.items[i]));
        }
    }

    /** False for -1. */
    private boolean sees(int cell) {
        return cell >= 0 && rings.get(Steps.x(cell), Steps.y(cell)) != CellValues.UNSET;
    }
}
