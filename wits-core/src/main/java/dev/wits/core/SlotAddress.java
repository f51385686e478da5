package dev.wits.core;

/** Where a custom node's slot lies: an offset among its ints, or an index among the mind's objects. */
record SlotAddress(Part part, Lifetime lifetime, int offset) {
    boolean isReadable(Context context) {
        return lifetime == Lifetime.MIND || part.hasFrame(context);
    }

    void requireWritable(Context context) {
        if (!isReadable(context)) {
            throw new IllegalStateException("A slot of " + part.info
                    + " was written while that node was not entered. Give the slot the lifetime MIND.");
        }
    }

    int slot() {
        return (lifetime == Lifetime.MIND ? part.lastingBase : part.base) + offset;
    }
}
