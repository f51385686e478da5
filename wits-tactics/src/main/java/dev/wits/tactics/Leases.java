package dev.wits.tactics;

import dev.wits.core.Context;
import dev.wits.core.Mind;
import dev.wits.core.MindView;
import dev.wits.motion.internal.Archive;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All of one actor's leases. They are kept when they end, so that asking again allocates nothing. */
final class Leases {
    /** A mind that has stopped ticking keeps its place in a queue for this many seconds. */
    private static final double PATIENCE = 1;

    final List<Lease> all = new ArrayList<>(0);

    private final Actor owner;
    private @Nullable Mind<?> viewed;
    private @Nullable MindView view;

    Leases(Actor owner) {
        this.owner = owner;
    }

    @Nullable
    Lease find(String name, boolean isToken) {
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).isToken == isToken && all.get(i).name.equals(name)) {
                return all.get(i);
            }
        }
        return null;
    }

    Lease get(String name, boolean isToken) {
        Lease lease = find(name, isToken);
        if (lease == null) {
            lease = new Lease(name, isToken);
            all.add(lease);
            owner.hasLeases = true;
        }
        return lease;
    }

    void release(String name, boolean isToken, String path) {
        Lease lease = find(name, isToken);
        if (lease != null) {
            lease.release(path);
        }
    }

    /** Asks for a place, in place of any that the node had. In a turn-based level it is settled on return. */
    Lease claim(String path, double x, double y, double gap, Context context) {
        Lease lease = get(path, false);
        lease.ask(Lease.State.ASKED, path, gap, owner, context);
        lease.x = x;
        lease.y = y;
        owner.tactics().arbiter.settleIfTurnBased();
        return lease;
    }

    void dropTokens() {
        all.removeIf(lease -> lease.isToken);
    }

    List<String> tokensHeld() {
        List<String> names = new ArrayList<>();
        for (Lease lease : all) {
            if (lease.isToken && lease.state == Lease.State.HELD) {
                names.add(lease.name);
            }
        }
        return names;
    }

    /** Whether a lease is still wanted by the mind. */
    boolean isLive(Lease lease) {
        Mind<?> mind = Objects.requireNonNull(owner.mind());
        if (view == null || viewed != mind) {
            viewed = mind;
            view = mind.view();
        }
        return switch (lease.state) {
            case NONE, RELEASED -> false;
            case WISHED, OFFERED ->
                lease.mindClock == mind.now() && owner.tactics().now() - lease.askedAt <= PATIENCE;
            case ASKED, DENIED, HELD -> lease.isNodeRunning(mind, view);
        };
    }

    void sync(Archive archive) {
        TacticsSave.sync(archive, all, () -> new Lease("", false), lease -> lease.sync(archive));
    }
}
