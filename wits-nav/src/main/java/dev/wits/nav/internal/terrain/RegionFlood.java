package dev.wits.nav.internal.terrain;

import dev.wits.nav.internal.cells.CellBits;
import dev.wits.nav.internal.cells.CellBox;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.CellList;
import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.query.Arcs;
import dev.wits.nav.internal.query.Work;
import java.util.Arrays;

/** Finds the cells that can be reached from one cell, or that can reach it, filling up to 64 of a row at a time. */
public final class RegionFlood {
    private final CellGrid grid;
    private final Arcs arcs;
    private final Work work;
    private final CellBits seen;
    private final CellList touched = new CellList();

    /** Each word's cells that are seen but have not yet spread; the ring holds each such word once. */
    private final long[] fresh;

    private final int[] ring;
    private int head;
    private int tail;
    private int waiting;
    private long[] usable = {};
    private boolean squeezes;
    private boolean backwards;
    private long visited;

    public RegionFlood(CellGrid grid, Arcs arcs, Work work) {
        this.grid = grid;
        this.arcs = arcs;
        this.work = work;
        seen = new CellBits(grid.width(), grid.height());
        fresh = new long[seen.words.length];
        ring = new int[fresh.length + 1];
    }

    /** Sets out from a packed cell. Only links that lead one way make a flood against their direction differ. */
    public void begin(SearchMap map, int from, boolean againstLinks) {
        for (int i = 0; i < touched.size; i++) {
            seen.words[touched.items[i]] = 0;
            fresh[touched.items[i]] = 0;
        }
        touched.size = 0;
        head = 0;
        tail = 0;
        waiting = 0;
        visited = 0;
        usable = map.terrain().usable.words;
        squeezes = map.terrain().regions.squeezes;
        backwards = againstLinks;
        enterCell(Steps.x(from), Steps.y(from));
    }

    /** Goes on until it has visited so many words in all, or the work runs out. Returns whether it is complete. */
    public boolean run(long words) {
        for (; waiting > 0 && visited < words && work.isLeft(); visited++) {
            int word = ring[head];
            head = head + 1 == ring.length ? 0 : head + 1;
            waiting--;
            spread(word);
            work.spent += Work.FLOOD_WORD;
        }
        return waiting == 0;
    }

    public long visited() {
        return visited;
    }

    /** The cells found so far, for reading only. */
    public CellBits cells() {
        return seen;
    }

    public boolean contains(int cell) {
        return seen.get(Steps.x(cell), Steps.y(cell));
    }

    void paint(byte[] labels, byte label, CellBox box) {
        box.clear();
        for (int i = 0; i < touched.size; i++) {
            int word = touched.items[i];
            int x = word % seen.wordsPerRow * 64;
            int y = word / seen.wordsPerRow;
            int first = y * seen.width + x;
            long bits = seen.words[word];
            box.add(x + Long.numberOfTrailingZeros(bits), y);
            box.add(x + 63 - Long.numberOfLeadingZeros(bits), y);
            while (bits != 0) {
                long past = bits + Long.lowestOneBit(bits);
                Arrays.fill(
                        labels,
                        first + Long.numberOfTrailingZeros(bits),
                        first + Long.numberOfTrailingZeros(past),
                        label);
                bits &= past;
            }
        }
    }

    private void spread(int word) {
        long bits = fresh[word];
        fresh[word] = 0;
        int y = word / seen.wordsPerRow;
        int column = word - y * seen.wordsPerRow;
        long vertical = squeezes ? bits | bits << 1 | bits >>> 1 : bits;
        enter(column, y - 1, vertical);
        enter(column, y + 1, vertical);
        int left = 64 * column;
        int right = Math.min(left + 63, seen.width - 1);
        int rows = squeezes ? 1 : 0;
        for (int row = y - rows; row <= y + rows; row++) {
            if ((bits & 1) != 0) {
                enterCell(left - 1, row);
            }
            if ((bits >>> right & 1) != 0) {
                enterCell(right + 1, row);
            }
        }
        for (long ends = arcs.isEmpty() ? 0 : bits & arcs.ends().words[word]; ends != 0; ends &= ends - 1) {
            crossLinks(left + Long.numberOfTrailingZeros(ends), y);
        }
    }

    private void crossLinks(int x, int y) {
        for (int arc = arcs.first(x, y, backwards); arc != Arcs.NONE; arc = arcs.next(arc, backwards)) {
            int far = backwards ? arcs.from(arc) : arcs.to(arc);
            enterCell(Steps.x(far), Steps.y(far));
            work.spent += Work.ARC;
        }
    }

    private void enterCell(int x, int y) {
        int wrapped = grid.wrapX(x);
        if (wrapped >= 0 && wrapped < seen.width) {
            enter(wrapped >>> 6, y, 1L << wrapped);
        }
    }

    private void enter(int column, int y, long seeds) {
        int row = grid.wrapY(y);
        if (row < 0 || row >= seen.height) {
            return;
        }
        int word = row * seen.wordsPerRow + column;
        long free = usable[word] & ~seen.words[word];
        if ((seeds & free) == 0) {
            return;
        }
        long bits = runsHolding(seeds & free, free);
        if (seen.words[word] == 0) {
            touched.add(word);
        }
        if (fresh[word] == 0) {
            ring[tail] = word;
            tail = tail + 1 == ring.length ? 0 : tail + 1;
            waiting++;
        }
        seen.words[word] |= bits;
        fresh[word] |= bits;
    }

    /** A carry fills each run upwards from its seeds, and six doublings fill it downwards. */
    private static long runsHolding(long seeds, long free) {
        long bits = seeds | ((free + seeds ^ free) & free);
        long passable = free;
        for (int shift = 1; shift < 64; shift *= 2) {
            bits |= passable & bits >>> shift;
            passable &= passable >>> shift;
        }
        return bits;
    }
}
