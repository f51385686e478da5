package dev.wits.motion;

import dev.wits.motion.internal.Archive;
import dev.wits.motion.internal.Steerings;

/** This package's side of {@link Steerings}. */
final class SteeringAccess extends Steerings {
    @Override
    public void sync(Steering steering, Archive archive) {
        steering.sync(archive);
    }

    @Override
    public void leave(Steering steering, RouteService routes) {
        steering.served.forEach(navigator -> navigator.leave(routes));
    }

    @Override
    public void rejoin(Steering steering, RouteService routes) {
        steering.served.forEach(navigator -> navigator.rejoin(routes));
    }
}
