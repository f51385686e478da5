package tutorial;

import static dev.wits.core.Behaviors.*;
import static tutorial.Person.walkTo;

import dev.wits.core.*;

public class Patrol {
    static final Behavior<Person> ROUND =
            sequence(walkTo("the tower", 1.5, 1.5), walkTo("the hall", 7.5, 1.5), walkTo("the gate", 1.5, 7.5));

    public static void main(String[] arguments) {
        new Level(ROUND).play(12);
    }
}
