package dev.wits.nav.internal.meshspace;

import dev.wits.nav.internal.mesh.MeshState;
import java.util.ArrayList;
import java.util.List;

/** The searches that a mesh's routers share: as many as have ever run at once, since each takes memory for every vertex. */
public final class SearchPool {
    private final MeshState state;
    private final List<MeshRouteSearch> idle = new ArrayList<>();

    public SearchPool(MeshState state) {
        this.state = state;
    }

    synchronized MeshRouteSearch borrow() {
        return idle.isEmpty() ? new MeshRouteSearch(state) : idle.remove(idle.size() - 1);
    }

    synchronized void giveBack(MeshRouteSearch search) {
        idle.add(search);
    }
}
