package dev.wits.cli.scene;

import dev.wits.motion.Point;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.crowd.Crowd;
import dev.wits.motion.crowd.Formation;
import dev.wits.motion.crowd.Order;
import dev.wits.motion.crowd.Unit;
import java.util.ArrayList;
import java.util.List;

/** Plays a scene as a game would, with a {@link Crowd} of default settings. */
public final class CrowdMovers implements Movers {
    private final Crowd crowd;
    private final List<SimpleBody> bodies = new ArrayList<>();
    private final double seconds;

    /**
     * Places the units and gives the orders.
     *
     * @param collisions whether bodies push each other apart, as they do by default
     */
    public CrowdMovers(Scene scene, boolean collisions) {
        crowd = new Crowd(Resolution.spaceFor(scene));
        crowd.setCollisions(collisions);
        seconds = 1 / scene.rate();
        for (Scene.Group group : scene.groups()) {
            List<Unit> units = new ArrayList<>();
            for (Scene.Start start : group.units()) {
                SimpleBody body = new SimpleBody(start.x(), start.y(), start.radius(), start.topSpeed());
                bodies.add(body);
                units.add(crowd.add(body));
            }
            Point to = group.to();
            Formation formation = group.formation();
            if (to != null && !units.isEmpty()) {
                Order order = crowd.move(units, to.x(), to.y());
                if (formation != null) {
                    order.formation(formation);
                }
            }
        }
    }

    /** Returns the crowd. */
    public Crowd crowd() {
        return crowd;
    }

    @Override
    public void step() {
        crowd.update(seconds);
    }

    @Override
    public double x(int unit) {
        return bodies.get(unit).x();
    }

    @Override
    public double y(int unit) {
        return bodies.get(unit).y();
    }
}
