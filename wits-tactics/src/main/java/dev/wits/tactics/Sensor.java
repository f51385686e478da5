package dev.wits.tactics;

import dev.wits.core.Amount;
import dev.wits.core.Behaviors;
import dev.wits.core.Brain;
import dev.wits.core.Context;
import dev.wits.core.Mind;
import dev.wits.core.portable.SplitMix;
import dev.wits.motion.internal.Archive;
import dev.wits.motion.internal.Checks;
import dev.wits.nav.Space;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One actor's eyes and skin. It looks now and then, and tells its {@link Memory} what it finds. */
final class Sensor {
    /** Bodies that physics keeps apart still touch, within this share of the space's scale. */
    private static final double TOUCH_GAP = 0.1;

    private static final double PERIPHERAL_RATE = 0.5;

    private static final Brain<Actor> NO_BRAIN = Brain.of("senses", Actor.class, Behaviors.idle());

    final Perception perception;
    final Memory memory;

    // As of the latest look. Other minds may read these during a frame, since only an update writes them.
    final Cone main = new Cone();
    final Cone side = new Cone();
    double eyeX;
    double eyeY;
    double eyeHeight;
    double aheadX = 1;
    double aheadY;
    double hearing;

    private final Actor owner;
    private final Space space;

    /** Where amounts are read. For an actor with no mind it is one that never ticks, and has every trait at its default. */
    private final Context traits;

    private double lookedAt;
    private double nextLook = Double.NEGATIVE_INFINITY;

    Sensor(Actor owner, @Nullable Mind<?> mind, Perception perception) {
        traits = mind != null ? mind : NO_BRAIN.spawn(owner, 0);
        this.owner = owner;
        this.perception = perception;
        space = owner.tactics().space();
        memory = new Memory(owner, mind, perception.levels);
        lookedAt = owner.tactics().now();
        aim();
    }

    boolean isDue(double now) {
        return now >= nextLook - Tactics.EARLY;
    }

    /** Forgets what is due, and books the next time that an update must come here. */
    void rest(double now) {
        memory.settle(now);
        owner.wakeAt = Math.min(nextLook - Tactics.EARLY, memory.nextExpiry);
    }

    /** Null stands for nobody in particular. */
    boolean notices(@Nullable Team team) {
        return perception.noticed.contains(owner.team.towards(team));
    }

    /** Whether a point was in the main cone at the latest look, and within a share of its range. */
    boolean covers(double x, double y, double height, double share) {
        double dx = space.offsetX(eyeX, x);
        double dy = space.offsetY(eyeY, y);
        double distance = Checks.length(dx, dy);
        return distance <= share * main.range
                && main.holds(dx * aheadX + dy * aheadY, distance)
                && isClear(x, y, height);
    }

    /** The first step of a look. */
    void prepare(double now) {
        List<Contact> contacts = memory.contacts;
        for (int i = 0; i < contacts.size(); i++) {
            Contact contact = contacts.get(i);
            contact.confirmed = false;
            contact.unsensedFor = Math.min(now - lookedAt, now - contact.sensedAt);
        }
    }

    /** The second step. */
    void aim() {
        readTraits();
        takePose();
    }

    /** The last step. */
    void look(double now, Vicinity vicinity) {
        double seconds = now - lookedAt;
        double gain = read(perception.gain);
        double loseRange = main.range > 0 ? Math.max(main.range, distance(perception.loseRange)) : 0;
        if (loseRange > 0 || side.range > 0 || perception.touches) {
            double arm = owner.radius() + TOUCH_GAP * space.scale();
            double gained = gain == Double.POSITIVE_INFINITY ? gain : gain * seconds;
            double reach = Math.max(Math.max(loseRange, side.range), arm) / Tactics.SHY;
            for (int i = 0, count = vicinity.find(eyeX, eyeY, reach); i < count; i++) {
                examine(vicinity, vicinity.found(i), loseRange, arm, gained, now);
            }
        }
        double decay = read(perception.decay);
        for (int i = 0; i < memory.contacts.size(); i++) {
            Contact contact = memory.contacts.get(i);
            if (!contact.confirmed) {
                miss(contact, decay * contact.unsensedFor);
            }
        }
        schedule(now);
    }

    private void examine(Vicinity vicinity, int index, double loseRange, double arm, double gain, double now) {
        double dx = space.offsetX(eyeX, vicinity.x(index));
        double dy = space.offsetY(eyeY, vicinity.y(index));
        double distance = Checks.length(dx, dy);
        double ahead = dx * aheadX + dy * aheadY;
        boolean inMain = loseRange > 0 && Tactics.isWithin(distance, loseRange) && main.holds(ahead, distance);
        boolean inSide = side.range > 0 && Tactics.isWithin(distance, side.range) && side.holds(ahead, distance);
        boolean touching = perception.touches
                && distance <= arm + vicinity.radius(index)
                && !(Math.abs(vicinity.height(index) - eyeHeight) > 1.5 * (arm + vicinity.radius(index)));
        if (!(inMain || inSide || touching) || vicinity.id(index) == owner.id || !notices(vicinity.team(index))) {
            return;
        }
        Contact contact = memory.find(vicinity.id(index));
        double range = contact != null && contact.seen ? loseRange : main.range;
        inMain &= Tactics.isWithin(distance, range);
        if (!(inMain || inSide || touching) || !canSee(vicinity, index, dx, dy)) {
            return;
        }
        double visibility = inMain || inSide ? owner.tactics().visibility(owner, index) : 0;
        double clarity = clarity(distance, visibility, inMain ? range : 0, inSide);
        if (clarity > 0 || touching) {
            Contact sensed = contact == null ? memory.add(vicinity.actor(index)) : contact;
            vicinity.trace(index, sensed, now);
            sense(sensed, clarity > 0, touching, touching ? 1 : gain * clarity);
        }
    }

    private void sense(Contact contact, boolean seen, boolean touching, double gain) {
        contact.confirmed = true;
        boolean wasSeen = contact.seen;
        boolean wasTouching = contact.touching;
        contact.seen = seen;
        contact.touching = touching;
        contact.sense = contact.seen ? Sense.SIGHT : Sense.TOUCH;
        boolean moved = memory.setAwareness(contact, contact.awareness + gain);
        memory.tellIf(contact.seen != wasSeen, wasSeen ? Notice.LOST : Notice.SEEN, contact);
        memory.tellIf(touching && !wasTouching, Notice.TOUCHED, contact);
        memory.tellIf(moved, Notice.LEVEL_CHANGED, contact);
    }

    /** How well something in plain view is seen, from 0 to 1. The range is 0 outside the main cone. */
    private double clarity(double distance, double visibility, double range, boolean inSide) {
        if (range * visibility > 0 && Tactics.isWithin(distance, range * visibility)) {
            return visibility * Math.max(0.5, 1 - distance / (2 * main.range * visibility));
        }
        return inSide && visibility > 0 && Tactics.isWithin(distance, side.range * visibility)
                ? PERIPHERAL_RATE * visibility * (1 - distance / (2 * side.range * visibility))
                : 0;
    }

    private void miss(Contact contact, double decay) {
        Actor other = contact.actor;
        // One who changes sides in plain sight is no longer looked at, but is known to have changed.
        if (contact.seen && other != null && !notices(other.team)) {
            contact.team = other.team;
        }
        boolean wasSeen = contact.seen;
        contact.seen = false;
        contact.touching = false;
        boolean moved = memory.setAwareness(contact, decay > 0 ? contact.awareness - decay : contact.awareness);
        memory.tellIf(wasSeen, Notice.LOST, contact);
        memory.tellIf(moved, Notice.LEVEL_CHANGED, contact);
    }

    private boolean canSee(Vicinity vicinity, int index, double dx, double dy) {
        if (isClear(vicinity.x(index), vicinity.y(index), vicinity.height(index))) {
            return true;
        }
        // A building stands in its own walls, so the line is tried again from where they end.
        double near = Footprint.shareWithin(space, eyeX, eyeY, eyeHeight, owner.radius(), dx, dy);
        double far = Footprint.shareWithin(
                space, vicinity.x(index), vicinity.y(index), vicinity.height(index), vicinity.radius(index), -dx, -dy);
        return near + far > 0
                && (near + far >= 1
                        || owner.tactics()
                                .sight
                                .isClear(
                                        eyeX + near * dx,
                                        eyeY + near * dy,
                                        eyeHeight,
                                        eyeX + (1 - far) * dx,
                                        eyeY + (1 - far) * dy,
                                        vicinity.height(index)));
    }

    private boolean isClear(double x, double y, double height) {
        return owner.tactics().sight.isClear(eyeX, eyeY, eyeHeight, x, y, height);
    }

    /** Everyone looks in their first update. The golden ratio then spreads them evenly over the interval. */
    private void schedule(double now) {
        double interval = perception.interval;
        if (nextLook == Double.NEGATIVE_INFINITY) {
            nextLook = now + interval * (1 - SplitMix.fraction(owner.id * SplitMix.GAMMA));
        } else if (interval > 0) {
            nextLook += interval * Math.max(1, Math.ceil((now + 2 * Tactics.EARLY - nextLook) / interval));
        }
        lookedAt = now;
    }

    private void takePose() {
        eyeX = owner.x();
        eyeY = owner.y();
        eyeHeight = owner.height();
        aheadX = owner.facingX();
        aheadY = owner.facingY();
    }

    private void readTraits() {
        main.set(distance(perception.range), read(perception.cone));
        side.set(distance(perception.sideRange), read(perception.sideCone));
        hearing = distance(perception.hearing);
        owner.heading.rate = read(perception.turning);
        memory.span = read(perception.memory);
    }

    private double distance(Amount amount) {
        return read(amount) * perception.unit;
    }

    private double read(Amount amount) {
        double value = amount.get(traits);
        if (Double.isNaN(value)) {
            throw new IllegalArgumentException(
                    "A number in the perception of " + owner + " is NaN. Have each amount give a number.");
        }
        return Math.max(0, value);
    }

    void sync(Archive archive) {
        main.sync(archive);
        side.sync(archive);
        eyeX = archive.sync(eyeX);
        eyeY = archive.sync(eyeY);
        eyeHeight = archive.syncHeight(eyeHeight);
        aheadX = archive.sync(aheadX);
        aheadY = archive.sync(aheadY);
        hearing = archive.sync(hearing);
        owner.heading.rate = archive.sync(owner.heading.rate);
        lookedAt = archive.sync(lookedAt);
        nextLook = archive.sync(nextLook);
        memory.sync(archive);
    }
}
