package tutorial;

import static dev.wits.core.Behaviors.*;

import dev.wits.core.*;
import dev.wits.motion.*;
import dev.wits.tactics.*;

public class Hunt {
    static final Key<Point> SPOT = Point.key("spot");
    static final Trait PATIENCE = Trait.of("patience", 4).between(0, 20);

    static final Behavior<Person> CHECK = Navigator.goTo("check a spot", p -> p.navigator, SPOT);
    static final Behavior<Person> SWEEP = Search.sweep(p -> p.actor, Where.TARGET, 6, SPOT, CHECK);

    static final Behavior<Person> DUTY = machine("duty", m -> {
        m.state("patrol", Patrol.ROUND).when("sees thief", Person::seesFoe, "chase");
        m.state("chase", Chase.RUN).when("lost him", Person::hasLostFoe, "search");
        m.state("search", SWEEP)
                .when("sees thief", Person::seesFoe, "chase")
                .after(PATIENCE, "patrol")
                .whenDone("patrol");
    });

    public static void main(String[] arguments) {
        new Level(DUTY).play(18);
    }
}
