package dev.wits.lessons;

import static dev.wits.core.Behaviors.action;
import static dev.wits.core.Behaviors.forever;
import static dev.wits.core.Behaviors.keepDoing;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.plan.Plans.timetable;
import static dev.wits.core.plan.Plans.workOn;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.Status;
import dev.wits.core.plan.Goal;

/**
 * A plan hands the behaviours a goal and never acts itself. When it has none, they carry on.
 *
 * <pre>
 * at 1, heading for 2
 * at 2, heading for 2
 * at 1, heading for 1
 * whistling
 * </pre>
 */
public final class Lesson09Plans {
    private Lesson09Plans() {}

    static final class Courier {
        int position;

        Status walkTo(int house) {
            position += Integer.signum(house - position);
            System.out.println("at " + position + ", heading for " + house);
            return position == house ? Status.SUCCESS : Status.RUNNING;
        }
    }

    static final Goal<Integer> HOUSE = Goal.of("house", Integer.class);

    static final Behavior<Courier> BODY = priority(
            workOn(HOUSE, action("walk", (courier, context) -> courier.walkTo(HOUSE.getOr(context, 0)))),
            keepDoing("whistle", courier -> System.out.println("whistling")));

    static final Behavior<Courier> ROUND = timetable("round", HOUSE, forever(BODY), t -> {
        t.goal(2);
        t.goal(1);
    });

    public static void main(String[] arguments) {
        Mind<Courier> mind = Brain.of("courier", Courier.class, ROUND).spawn(new Courier(), 1);
        for (int second = 1; second <= 4; second++) {
            mind.tick(1);
        }
    }
}
