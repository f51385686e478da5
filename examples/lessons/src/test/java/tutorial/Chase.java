package tutorial;

import static dev.wits.core.Behaviors.*;

import dev.wits.core.*;
import dev.wits.motion.*;

public class Chase {
    static final Behavior<Person> RUN =
            Navigator.goToPoint("run after him", p -> p.navigator, p -> p.actor.lastKnown());

    static final Behavior<Person> DUTY = machine("duty", m -> {
        m.state("patrol", Patrol.ROUND).when("sees thief", Person::seesFoe, "chase");
        m.state("chase", RUN).when("lost him", Person::hasLostFoe, "patrol");
    });

    public static void main(String[] arguments) {
        new Level(DUTY).play(14);
    }
}
