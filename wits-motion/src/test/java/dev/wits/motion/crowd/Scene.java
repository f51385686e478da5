package dev.wits.motion.crowd;

import dev.wits.motion.Point;
import dev.wits.motion.SimpleBody;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import java.util.ArrayList;
import java.util.List;

/** A map, the units on it and where they are sent. */
record Scene(String name, List<String> rows, int rate, double seconds, List<Group> groups) {
    record Member(double x, double y, double radius, double speed) {}

    /** With no goal, its members stand idle. */
    record Group(Point goal, List<Member> members) {
        /** How near the goal each must end. */
        double reach() {
            double squares = members.stream()
                    .mapToDouble(member -> member.radius * member.radius)
                    .sum();
            return members.size() == 1 ? 0.5 : 0.5 + 1.6 * Math.sqrt(squares);
        }
    }

    /** Returns a crowd that has just been given its orders. */
    Crowd start() {
        Crowd crowd = new Crowd(GridSpace.yDown(Grid.of(rows.toArray(String[]::new)), 1));
        for (Group group : groups) {
            List<Unit> units = new ArrayList<>();
            for (Member member : group.members) {
                units.add(crowd.add(new SimpleBody(member.x, member.y, member.radius, member.speed)));
            }
            if (group.goal != null) {
                crowd.move(units, group.goal.x(), group.goal.y());
            }
        }
        return crowd;
    }

    /** Plays until all have been still for three seconds, or the time is up, and returns what was against the rules. */
    List<String> play(boolean collisions) {
        Referee referee = new Referee(start().setCollisions(collisions), rows, rate);
        referee.playUntilStill(seconds);
        return faults(referee);
    }

    List<String> faults(Referee referee) {
        List<String> faults = referee.faults();
        int next = 0;
        for (Group group : groups) {
            for (int i = 0; i < group.members.size(); i++) {
                Unit unit = referee.crowd.units().get(next++);
                if (group.goal != null && unit.body().distanceTo(group.goal.x(), group.goal.y()) > group.reach()) {
                    faults.add("short of its goal: " + (next - 1) + ", the " + unit);
                }
            }
        }
        return faults;
    }
}
