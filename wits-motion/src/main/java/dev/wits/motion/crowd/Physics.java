package dev.wits.motion.crowd;

import dev.wits.motion.Collisions;
import dev.wits.motion.SimpleBody;
import dev.wits.nav.Space;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Moves a crowd's {@link SimpleBody SimpleBodies}. Few of them touch, and the tick's survey shows which may. */
final class Physics {
    boolean withCollisions = true;

    private final Space space;
    private final Surroundings near;
    private final Collisions collisions;
    private final List<SimpleBody> touching = new ArrayList<>();

    // By disc: where its body has got to, and whether collisions must look at it.
    private double[] centers = {};
    private boolean[] involved = {};

    Physics(Space space, Surroundings near) {
        this.space = space;
        this.near = near;
        collisions = new Collisions(space);
    }

    /** The owners are the units of the survey's discs. */
    void step(List<Unit> units, List<Unit> owners, List<Disc> discs, double seconds) {
        if (involved.length < owners.size()) {
            involved = new boolean[2 * owners.size()];
            centers = new double[4 * owners.size()];
        }
        Arrays.fill(centers, 0, 2 * owners.size(), Double.NaN);
        boolean surveyed = true;
        for (int i = 0; i < units.size(); i++) {
            Unit unit = units.get(i);
            if (unit.body() instanceof SimpleBody body) {
                body.move(unit.input().x(), unit.input().y(), seconds);
                int index = unit.disc.index;
                boolean known = unit.takesRoom() && index < owners.size() && owners.get(index) == unit;
                if (unit.takesRoom() && !(known && isInTheOpen(body, unit.disc)) && body.collide(space)) {
                    unit.rescue.free(body);
                }
                if (known) {
                    centers[2 * index] = body.x();
                    centers[2 * index + 1] = body.y();
                    surveyed &= 2 * (body.responseTime() + seconds) <= Surroundings.CLOSE;
                }
            }
        }
        if (withCollisions) {
            resolve(owners, discs, surveyed, seconds);
        }
    }

    /**
     * Whether the survey found no wall as far out as the body can be, it has crossed no edge that wraps, and it has no ground
     * to follow up or down.
     */
    private boolean isInTheOpen(SimpleBody body, Disc disc) {
        if (!Double.isNaN(disc.floor(space).groundAt(body.x(), body.y()))) {
            return false;
        }
        long place = space.placeAt(body.x(), body.y());
        return !disc.nearWall
                && disc.distanceTo(body) < disc.speed * Crowd.BRAKING * 0.9
                && space.wrapPlace(place) == place;
    }

    /** Slow bodies and long ticks leave a body further from its disc than the survey looks. Then all are involved. */
    private void resolve(List<Unit> owners, List<Disc> discs, boolean surveyed, double seconds) {
        Arrays.fill(involved, 0, owners.size(), !surveyed);
        for (int i = 0; surveyed && i < discs.size(); i++) {
            Disc disc = discs.get(i);
            if (overlapsAny(disc, discs)) {
                involved[i] = true;
                for (int sighting = near.firstNeighbor(disc), end = near.end(disc); sighting < end; sighting++) {
                    involved[near.other(sighting)] = true;
                }
            }
        }
        touching.clear();
        for (int i = 0; i < owners.size(); i++) {
            if (involved[i] && !Double.isNaN(centers[2 * i])) {
                touching.add((SimpleBody) owners.get(i).body());
            }
        }
        collisions.resolve(touching, seconds);
    }

    private boolean overlapsAny(Disc disc, List<Disc> discs) {
        double close = Math.max(disc.radius / 2, disc.speed * Surroundings.CLOSE);
        for (int sighting = near.firstNeighbor(disc), end = near.end(disc);
                sighting < end && near.gap(sighting) <= close;
                sighting++) {
            int other = near.other(sighting);
            double x = centers[2 * other] - centers[2 * disc.index];
            double y = centers[2 * other + 1] - centers[2 * disc.index + 1];
            double both = disc.radius + discs.get(other).radius;
            if (x * x + y * y < both * both) {
                return true;
            }
        }
        return false;
    }
}
