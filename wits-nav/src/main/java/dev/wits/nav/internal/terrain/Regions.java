package dev.wits.nav.internal.terrain;

import dev.wits.nav.internal.cells.CellBits;
import dev.wits.nav.internal.cells.CellBox;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.Steps;
import java.util.Arrays;

/**
 * What failed searches have taught about which cells are cut off from which.
 *
 * <p>Neighbouring usable cells always share a label, so different labels prove that there is no route. Equal labels
 * prove nothing. That makes edits cheap: a new wall needs no work, and an opened cell joins its neighbours' labels.
 */
public final class Regions {
    private static final int LABELS = 256;

    final boolean squeezes;

    private final CellGrid grid;
    private final CellBits usable;
    private final int[] joinedTo = new int[LABELS];
    private final CellBox[] boxes = new CellBox[LABELS];
    private byte[] labels = {};
    private int lastLabel;
    private boolean wrapsX;
    private boolean wrapsY;

    Regions(CellGrid grid, CellBits usable, boolean squeezes) {
        this.grid = grid;
        this.usable = usable;
        this.squeezes = squeezes;
        boxes[0] = new CellBox();
        boxes[0].set(0, 0, grid.width() - 1, grid.height() - 1);
    }

    boolean isBlank() {
        return lastLabel == 0;
    }

    int label(int x, int y) {
        return lastLabel == 0 ? 0 : root(labels[y * grid.width() + x] & 0xFF);
    }

    /** Holds every usable cell that has a label. */
    CellBox box(int label) {
        return boxes[label];
    }

    public boolean areApart(int one, int other) {
        return label(Steps.x(one), Steps.y(one)) != label(Steps.x(other), Steps.y(other));
    }

    /** Gives a label of its own to the region that a flood has filled completely. */
    public void record(RegionFlood flood) {
        if (labels.length == 0) {
            labels = new byte[grid.width() * grid.height()];
            Arrays.setAll(boxes, label -> label == 0 ? boxes[0] : new CellBox());
        }
        if (lastLabel == LABELS - 1) {
            forget();
        }
        lastLabel++;
        joinedTo[lastLabel] = lastLabel;
        flood.paint(labels, (byte) lastLabel, boxes[lastLabel]);
    }

    /** Called just before a cell becomes usable. */
    void open(int x, int y) {
        if (lastLabel == 0) {
            return;
        }
        int first = -1;
        for (int step = 0; step < (squeezes ? 8 : 4); step++) {
            int nextX = grid.wrapX(x + Steps.dx(step));
            int nextY = grid.wrapY(y + Steps.dy(step));
            if (grid.isSet(usable, nextX, nextY)) {
                int label = label(nextX, nextY);
                first = first < 0 ? label : first;
                joinedTo[label] = first;
                boxes[first].add(boxes[label]);
                labels[y * grid.width() + x] = (byte) first;
            }
        }
        boxes[label(x, y)].add(x, y);
    }

    void noticeWrap() {
        if (wrapsX != grid.wrapsX() || wrapsY != grid.wrapsY()) {
            wrapsX = grid.wrapsX();
            wrapsY = grid.wrapsY();
            forget();
        }
    }

    void forget() {
        if (lastLabel != 0) {
            Arrays.fill(labels, (byte) 0);
            joinedTo[0] = 0;
            lastLabel = 0;
        }
    }

    private int root(int label) {
        int root = label;
        while (joinedTo[root] != root) {
            root = joinedTo[root];
        }
        joinedTo[label] = root;
        return root;
    }
}
