package dev.wits.arcade.cover;

import dev.wits.arcade.Archive;
import dev.wits.arcade.World;
import dev.wits.core.Behavior;
import dev.wits.core.Mind;
import dev.wits.motion.Navigator;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.Steering;

/** What the soldier and the sentry share: a body, and somewhere to be. */
class Walker {
    static final double RADIUS = 0.32;

    final Yard yard;
    final SimpleBody body;
    final Steering steering;
    Cell destination;
    double facing;

    private final Navigator navigator;

    Walker(Yard yard, Cell start, double topSpeed) {
        this.yard = yard;
        body = new SimpleBody(start.centerX(), start.centerY(), RADIUS, topSpeed);
        steering = new Steering(body);
        navigator = new Navigator(steering, yard.space);
        destination = start;
    }

    /** Takes the shortest way to the destination. */
    static Behavior<Walker> goToDestination(String name) {
        return Navigator.goTo(
                name,
                w -> w.navigator,
                (w, context) -> w.destination.centerX(),
                (w, context) -> w.destination.centerY());
    }

    Cell cell() {
        return Cell.at(body.x(), body.y());
    }

    void thinkAndMove(Mind<?> mind) {
        steering.clear();
        mind.tick(World.DT);
        steering.keepOffWalls(yard.space, 0.27);
        body.move(steering.x(), steering.y(), World.DT);
        body.collide(yard.space);
        if (Math.abs(body.velocityX()) + Math.abs(body.velocityY()) > 0.5) {
            facing = StrictMath.atan2(body.velocityY(), body.velocityX());
        }
    }

    void sync(Archive archive) {
        archive.sync(body);
        destination = destination.sync(archive);
        facing = archive.sync(facing);
    }
}
