package dev.wits.arcade.armies;

import dev.wits.arcade.Archive;
import dev.wits.arcade.World;
import dev.wits.motion.Navigator.Outcome;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.crowd.Crowd;
import dev.wits.motion.crowd.Order;
import dev.wits.motion.crowd.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One soldier, rider or ram: a unit of the crowd, and what the game adds to it. */
final class Troop {
    /** A troop goes back to its captain this long after the player's order has ended for all who had it. */
    static final int DETACHED_TICKS = 8 * World.TICKS_PER_SECOND;

    /** In widths of the widest troop: close order, so that a company fits in a banner's ring. */
    private static final double SPACING = 1.2;

    /** In radians a second. */
    private static final double TURN_RATE = 7;

    final Side side;
    final Kind kind;
    final SimpleBody body;
    final Unit unit;

    /** The formation of its latest order. */
    Drill drill = Drill.NONE;

    /** In radians. It is only drawn. */
    double facing;

    boolean isSelected;

    private int ticksDetached;
    private boolean wasStuck;

    Troop(Crowd crowd, Side side, Kind kind, double x, double y) {
        this.side = side;
        this.kind = kind;
        body = new SimpleBody(x, y, kind.radius, kind.speed);
        body.setMass(kind.mass);
        unit = crowd.add(body);
        facing = side.forwards > 0 ? 0 : Math.PI;
    }

    /** Gives some troops, at least one, an order. Captains and the player both come through here. */
    static void send(List<Troop> troops, double x, double y, Drill drill) {
        double widest = 0;
        for (Troop troop : troops) {
            troop.drill = drill;
            widest = Math.max(widest, 2 * troop.kind.radius);
        }
        Crowd crowd = troops.get(0).unit.crowd();
        crowd.move(troops.stream().map(troop -> troop.unit).toList(), x, y)
                .formation(drill.formation())
                .spacing(SPACING * widest);
    }

    /** Takes it from its captain, for the player to order. */
    void detach() {
        ticksDetached = DETACHED_TICKS;
    }

    boolean isDetached() {
        return ticksDetached > 0;
    }

    boolean isSentTo(Site site) {
        Order order = unit.order();
        return order != null && order.x() == site.x && order.y() == site.y;
    }

    /** How its order ended, or null if it has none or is on its way. */
    @Nullable
    Outcome outcome() {
        Order order = unit.order();
        return order == null ? null : order.outcome(unit);
    }

    boolean isUnderWay() {
        return unit.order() != null && outcome() == null;
    }

    boolean standsAt(Site site) {
        return !isUnderWay() && body.distanceTo(site.x, site.y) <= Site.RADIUS + kind.radius;
    }

    /** Catches up with the crowd's step, and returns whether it has just given an order up as stuck. */
    boolean tick() {
        Order order = unit.order();
        if (isDetached() && (order == null || order.isDone())) {
            ticksDetached--;
        }
        turn();
        boolean before = wasStuck;
        wasStuck = outcome() == Outcome.STUCK;
        return wasStuck && !before;
    }

    /** The slower it goes the slower it turns, so that a sidestep does not spin it round. */
    private void turn() {
        double pace = StrictMath.hypot(body.velocityX(), body.velocityY()) / kind.speed;
        if (pace > 0.1) {
            double wanted = StrictMath.atan2(body.velocityY(), body.velocityX());
            double most = TURN_RATE * pace * World.DT;
            facing += Math.max(-most, Math.min(most, StrictMath.IEEEremainder(wanted - facing, 2 * Math.PI)));
        }
    }

    /** The crowd saves the body and the order. */
    void sync(Archive archive) {
        drill = archive.sync(drill);
        facing = archive.sync(facing);
        isSelected = archive.sync(isSelected);
        ticksDetached = archive.sync(ticksDetached);
        wasStuck = archive.sync(wasStuck);
    }
}
