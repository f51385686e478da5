package dev.wits.arcade.woodcutters;

import static dev.wits.arcade.World.DT;

import dev.wits.arcade.Archive;
import dev.wits.motion.Navigator;
import dev.wits.motion.Neighbors;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.Steering;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What villagers and raiders share: legs, and arms that swing or carry. */
abstract class Person {
    static final int TICKS_PER_SWING = 40;

    private static final double LONGEST_BLOW = 1.6;
    private static final int TICKS_DAZED = 14;

    final Village village;
    final SimpleBody body;
    boolean hasLog;
    boolean facesLeft;
    int swingTicks;
    int dazedTicks;

    private final Steering steering;
    private final Navigator navigator;
    private boolean isSwinging;

    Person(Village village, Spot start, double speed) {
        this.village = village;
        body = new SimpleBody(start.x(), start.y(), 0.3, speed);
        steering = new Steering(body);
        navigator = new Navigator(steering, village.space);
    }

    final Navigator navigator() {
        return navigator;
    }

    /** Whether this person is up for a fight. Nobody attacks one who is not. */
    abstract boolean isFoe();

    abstract List<? extends Person> otherSide();

    /** Takes a blow. */
    void beStruck() {
        dazedTicks = TICKS_DAZED;
    }

    final @Nullable Person foeWithin(double range) {
        Person nearest = null;
        double least = range;
        for (Person other : otherSide()) {
            double distance = Spot.distance(body, other.body.x(), other.body.y());
            if (distance < least && other.isFoe()) {
                nearest = other;
                least = distance;
            }
        }
        return nearest;
    }

    final double foeDistance() {
        Person foe = foeWithin(Double.POSITIVE_INFINITY);
        return foe == null ? Double.POSITIVE_INFINITY : Spot.distance(body, foe.body.x(), foe.body.y());
    }

    /** The nearest foe, or this person if there is none. */
    final SimpleBody quarry() {
        Person foe = foeWithin(Double.POSITIVE_INFINITY);
        return foe == null ? body : foe.body;
    }

    /** Swings for a tick at something, and returns whether the blow lands in it. */
    final boolean swingAt(double x) {
        facesLeft = x < body.x();
        isSwinging = true;
        if (dazedTicks == 0) {
            swingTicks = (swingTicks + 1) % TICKS_PER_SWING;
        }
        return dazedTicks == 0 && swingTicks == 0;
    }

    final void strike() {
        Person foe = foeWithin(LONGEST_BLOW);
        if (foe != null && swingAt(foe.body.x())) {
            foe.beStruck();
        }
    }

    /** Obeys what the mind asked for in this tick. */
    final void move(Neighbors<SimpleBody> crowd) {
        if (Math.abs(steering.x()) > 0.2) {
            facesLeft = steering.x() < 0;
        }
        if (dazedTicks > 0) {
            dazedTicks--;
            steering.clear();
        }
        steering.separate(crowd.around(body, 1), 0.3, 0.45).keepOffWalls(village.space, 0.1);
        body.move(steering.x(), steering.y(), DT);
        body.collide(village.space);
        steering.clear();
        swingTicks = isSwinging ? swingTicks : 0;
        isSwinging = false;
    }

    void sync(Archive archive) {
        archive.sync(body);
        hasLog = archive.sync(hasLog);
        facesLeft = archive.sync(facesLeft);
        swingTicks = archive.sync(swingTicks);
        dazedTicks = archive.sync(dazedTicks);
    }
}
