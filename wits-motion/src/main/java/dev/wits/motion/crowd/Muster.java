package dev.wits.motion.crowd;

import static dev.wits.motion.internal.Checks.length;

import dev.wits.motion.Navigator.Outcome;
import dev.wits.motion.internal.Archive;
import dev.wits.nav.Space;
import java.util.List;

/** Brings the units of one order to rest round its goal: says when each should choose a spot, and has it do so. */
final class Muster {
    /** Each unit is given this many times its radius, or the second where walls leave little room. */
    private static final double ELBOW = 1.18;

    private static final double TIGHT = 1.02;

    /** A group tries to stay within this many times the radius of one disc of the same area. */
    private static final double SPREAD = 1.5;

    final Gathering gathering = new Gathering();

    private final Space space;
    private final List<Unit> units;

    /** Whether the gathering is at the goal itself, and not merely as near as could be reached. */
    private boolean atGoal;

    /** The radius of one disc with the area of all. */
    private double bulk;

    Muster(Space space, List<Unit> units) {
        this.space = space;
        this.units = units;
    }

    double bulk() {
        if (bulk == 0) {
            bulk = Math.sqrt(squares());
        }
        return bulk;
    }

    /** Whether a unit on its way to the goal is near enough to choose its spot. */
    boolean isDue(Unit unit) {
        Course course = unit.pilot.course;
        double spread = SPREAD * bulk();
        double reach = gathering.isEmpty() ? spread : gathering.reach;
        if (!course.isAtEnd(reach + 1.5 * unit.disc.span(space))) {
            return false;
        }
        int end = course.route.size() - 1;
        boolean reaches = course.planner.prospect == Outcome.ARRIVED;
        if (gathering.isEmpty() || (reaches && !atGoal)) {
            lay(course.route.x(end), course.route.y(end), course.route.height(end), reaches);
        }
        // One that is too wide to get there, or is walled off from the rest, stops by itself.
        return distance(course.route.x(end), course.route.y(end)) <= Math.max(gathering.reach, unit.disc.span(space));
    }

    void lay(double x, double y, double height, boolean goal) {
        atGoal = goal;
        Disc smallest = units.get(0).disc;
        for (Unit unit : units) {
            smallest = unit.disc.radius < smallest.radius ? unit.disc : smallest;
        }
        double squares = squares();
        bulk = Math.sqrt(squares);
        double typical = Math.max(girth(smallest), 0.6 * Math.sqrt(squares / units.size()));
        gathering.lay(space.atHeight(height), x, y, smallest, typical, squares, ELBOW);
        if (gathering.reach > SPREAD * bulk) {
            gathering.lay(space.atHeight(height), x, y, smallest, typical, squares, TIGHT);
        }
    }

    /** Sends a unit to a spot of its own, or has it stop where it is if there is none. */
    void settle(Unit unit, Outcome how, boolean near) {
        double flowX = 0;
        double flowY = 0;
        int coming = 0;
        for (int i = 0; i < units.size(); i++) {
            Pilot pilot = units.get(i).pilot;
            if (pilot.phase == Pilot.Phase.TRAVELLING && !pilot.course.isEmpty() && pilot.leg == unit.pilot.leg) {
                Polyline route = pilot.course.route;
                int end = route.size() - 1;
                route.locate(Math.max(0, route.total() - gathering.reach - 1.5 * unit.disc.span(space)), 0, end);
                double length = Math.max(gathering.reach, length(route.x(end) - route.x, route.y(end) - route.y));
                flowX += length > 0 ? (route.x(end) - route.x) / length : 0;
                flowY += length > 0 ? (route.y(end) - route.y) / length : 0;
                coming++;
            }
        }
        boolean found = gathering.claim(space, unit.disc, flowX / Math.max(1, coming), flowY / Math.max(1, coming));
        unit.pilot.settleAt(
                found ? gathering.x : unit.disc.x,
                found ? gathering.y : unit.disc.y,
                found ? gathering.height : unit.disc.height,
                how,
                near);
    }

    /** Whether a disc stands where the group gathers. */
    boolean surrounds(Disc disc) {
        return !gathering.isEmpty() && distance(disc.x, disc.y) <= Math.max(gathering.reach, SPREAD * bulk);
    }

    private double distance(double x, double y) {
        return length(space.offsetX(gathering.centerX, x), space.offsetY(gathering.centerY, y));
    }

    private double squares() {
        double sum = 0;
        for (int i = 0; i < units.size(); i++) {
            sum += girth(units.get(i).disc) * girth(units.get(i).disc);
        }
        return sum;
    }

    /** Even points get a little room. */
    private double girth(Disc disc) {
        return Math.max(disc.radius, 0.02 * space.scale());
    }

    void sync(Archive archive) {
        gathering.sync(archive);
        atGoal = archive.sync(atGoal);
        bulk = archive.sync(bulk);
    }
}
