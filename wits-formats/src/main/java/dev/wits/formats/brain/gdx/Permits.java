package dev.wits.formats.brain.gdx;

import dev.wits.core.Context;
import java.util.ArrayList;
import java.util.List;

/** A counting semaphore that knows its holders, so that a mind loaded in mid-run can claim its permit again. */
public final class Permits {
    private record Holder(Context mind, String node) {}

    private final int count;
    private final List<Holder> holders = new ArrayList<>();

    /** Makes a semaphore with this many permits. */
    public Permits(int count) {
        this.count = count;
    }

    /** Tells how many permits there are in all. */
    public int count() {
        return count;
    }

    /** Tells whether the node holds a permit, taking one if need be. One that held it before a load always does. */
    synchronized boolean claim(Context mind, String node, boolean heldBefore) {
        if (indexOf(mind, node) >= 0) {
            return true;
        }
        return (heldBefore || holders.size() < count) && holders.add(new Holder(mind, node));
    }

    synchronized void release(Context mind, String node) {
        int index = indexOf(mind, node);
        if (index >= 0) {
            holders.remove(index);
        }
    }

    private int indexOf(Context mind, String node) {
        for (int i = 0; i < holders.size(); i++) {
            if (holders.get(i).mind().equals(mind) && holders.get(i).node().equals(node)) {
                return i;
            }
        }
        return -1;
    }
}
