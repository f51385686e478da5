package dev.wits.lessons;

import static dev.wits.core.Behaviors.*;

import dev.wits.core.*;

public class Guard {
    int position = 0;
    int health = 100;
    int enemy = 99;

    Status walkTo(int goal) {
        position += Integer.signum(goal - position);
        return position == goal ? Status.SUCCESS : Status.RUNNING;
    }

    boolean seesEnemy(Context context) {
        return Math.abs(enemy - position) < context.get(RANGE);
    }

    static final Trait RANGE = Trait.of("range", 8).between(0, 50);

    static final Behavior<Guard> ROUND = rememberingSequence(
            action("walk to gate", guard -> guard.walkTo(2)), action("walk to tower", guard -> guard.walkTo(-20)));

    static final Behavior<Guard> DUTY = priority(
            when("hurt", guard -> guard.health < 30, keepDoing("flee", guard -> guard.position--)),
            when("enemy near", Guard::seesEnemy, action("chase", guard -> guard.walkTo(guard.enemy))),
            named("patrol", ROUND));

    public static void main(String[] arguments) {
        Guard guard = new Guard();
        Mind<Guard> mind = Brain.of("guard", Guard.class, DUTY).spawn(guard, 42);
        for (int second = 1; second <= 5; second++) {
            guard.enemy = second == 3 ? 7 : 99;
            guard.health = second == 4 ? 10 : 100;
            mind.tick(1.0);
            System.out.println(mind.explain());
        }
    }
}
