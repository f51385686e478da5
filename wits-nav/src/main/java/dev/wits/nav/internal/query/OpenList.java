package dev.wits.nav.internal.query;

import java.util.Arrays;

/**
 * The priority queue of a search whose keys never fall. It pops in exact order.
 *
 * <p>Most entries wait unsorted in a ring of narrow buckets. Those that tie with the key last popped go on a stack,
 * which sends a search straight across open ground. A heap orders the few that share the current bucket, and any that
 * lie beyond the ring.
 */
public final class OpenList {
    public static final int BUCKETS = 1 << 13;

    /** What {@link #pop} returns when nothing is left. Items are never negative. */
    public static final long NOTHING = -1;

    private static final int RING_MASK = BUCKETS - 1;

    /** The key of the item last popped. */
    public long key;

    private int shift;

    // Entry 0 is never used, so 0 ends a list.
    private final int[] heads = new int[BUCKETS];
    private final long[] filled = new long[BUCKETS / 64];
    private long[] entries = new long[128];
    private int[] next = new int[64];
    private int used;
    private int free;
    private int inRing;

    private long[] ties = new long[64];
    private int tieCount;

    private long[] heapKeys = new long[64];
    private long[] heapItems = new long[64];
    private int heapSize;

    /** Empties the list, for keys from {@code firstKey} up, in buckets at most {@code bucketWidth} wide. */
    public void clear(long firstKey, long bucketWidth) {
        for (int word = 0; inRing > 0 && word < filled.length; word++) {
            for (long bits = filled[word]; bits != 0; bits &= bits - 1) {
                heads[word << 6 | Long.numberOfTrailingZeros(bits)] = 0;
            }
            filled[word] = 0;
        }
        used = 0;
        free = 0;
        inRing = 0;
        tieCount = 0;
        heapSize = 0;
        key = firstKey;
        shift = 63 - Long.numberOfLeadingZeros(bucketWidth | 1);
    }

    /** Adds an item. A key below the one last popped counts as equal to it. */
    public void push(long itemKey, long item) {
        if (itemKey <= key) {
            pushTie(item);
            return;
        }
        long bucket = itemKey >>> shift;
        long ahead = bucket - (key >>> shift);
        if (ahead == 0 || ahead >= BUCKETS) {
            pushHeap(itemKey, item);
            return;
        }
        int entry = free;
        if (entry == 0) {
            entry = newEntry();
        } else {
            free = next[entry];
        }
        int slot = (int) bucket & RING_MASK;
        entries[2 * entry] = itemKey;
        entries[2 * entry + 1] = item;
        next[entry] = heads[slot];
        heads[slot] = entry;
        filled[slot >>> 6] |= 1L << slot;
        inRing++;
    }

    public long pop() {
        return tieCount > 0 ? ties[--tieCount] : popHigher();
    }

    private long popHigher() {
        long current = key >>> shift;
        if (inRing > 0 && (heapSize == 0 || heapKeys[0] >>> shift != current)) {
            int slot = nextFilled((int) current & RING_MASK);
            long bucket = current + (slot - current & RING_MASK);
            if (heapSize == 0 || heapKeys[0] >>> shift > bucket) {
                return openBucket(slot, Long.MAX_VALUE);
            }
            if (heapKeys[0] >>> shift == bucket) {
                return openBucket(slot, heapKeys[0]);
            }
        }
        return heapSize == 0 ? NOTHING : popHeap();
    }

    /** Sends a bucket's least entries to the stack and the rest to the heap, then pops. */
    private long openBucket(int slot, long rival) {
        int first = heads[slot];
        heads[slot] = 0;
        filled[slot >>> 6] &= ~(1L << slot);
        long least = rival;
        int last = first;
        for (int entry = first; entry != 0; entry = next[entry]) {
            least = Math.min(least, entries[2 * entry]);
            last = entry;
            inRing--;
        }
        for (int entry = first; entry != 0; entry = next[entry]) {
            if (entries[2 * entry] == least) {
                pushTie(entries[2 * entry + 1]);
            } else {
                pushHeap(entries[2 * entry], entries[2 * entry + 1]);
            }
        }
        next[last] = free;
        free = first;
        key = least;
        return tieCount > 0 ? ties[--tieCount] : popHeap();
    }

    private int nextFilled(int from) {
        int word = from >>> 6;
        long bits = filled[word] & -1L << from;
        while (bits == 0) {
            word = word + 1 & filled.length - 1;
            bits = filled[word];
        }
        return word << 6 | Long.numberOfTrailingZeros(bits);
    }

    private int newEntry() {
        if (++used == next.length) {
            next = Arrays.copyOf(next, 2 * used);
            entries = Arrays.copyOf(entries, 4 * used);
        }
        return used;
    }

    private void pushTie(long item) {
        if (tieCount == ties.length) {
            ties = Arrays.copyOf(ties, 2 * tieCount);
        }
        ties[tieCount++] = item;
    }

    private void pushHeap(long itemKey, long item) {
        if (heapSize == heapKeys.length) {
            heapKeys = Arrays.copyOf(heapKeys, 2 * heapSize);
            heapItems = Arrays.copyOf(heapItems, 2 * heapSize);
        }
        int hole = heapSize++;
        while (hole > 0) {
            int parent = (hole - 1) >>> 1;
            if (heapKeys[parent] <= itemKey) {
                break;
            }
            heapKeys[hole] = heapKeys[parent];
            heapItems[hole] = heapItems[parent];
            hole = parent;
        }
        heapKeys[hole] = itemKey;
        heapItems[hole] = item;
    }

    private long popHeap() {
        key = heapKeys[0];
        long top = heapItems[0];
        int size = --heapSize;
        long lastKey = heapKeys[size];
        int hole = 0;
        for (int child = 1; child < size; child = 2 * hole + 1) {
            child += (int) ((heapKeys[child + 1] - heapKeys[child]) >>> 63);
            if (heapKeys[child] >= lastKey) {
                break;
            }
            heapKeys[hole] = heapKeys[child];
            heapItems[hole] = heapItems[child];
            hole = child;
        }
        heapKeys[hole] = lastKey;
        heapItems[hole] = heapItems[size];
        return top;
    }
}
