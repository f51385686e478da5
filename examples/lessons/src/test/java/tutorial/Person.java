package tutorial;

import dev.wits.core.*;
import dev.wits.motion.*;
import dev.wits.tactics.*;

public class Person {
    final SimpleBody body; // a disc with a position and a velocity
    final Steering steering; // the way it wants to move, like a joystick
    final Navigator navigator; // finds routes round walls, and steers along them
    final Actor actor; // what others can sense of it, and what it knows of them
    final Mind<Person> mind;

    Person(Tactics tactics, String name, String team, SimpleBody body, Brain<Person> brain) {
        this.body = body;
        steering = new Steering(body);
        navigator = new Navigator(steering, tactics.space());
        actor = tactics.add(name, team, body);
        mind = brain.spawn(this, 1);
    }

    static Behavior<Person> walkTo(String place, double x, double y) {
        return Navigator.goTo("walk to " + place, p -> p.navigator, p -> x, p -> y);
    }

    boolean seesFoe() {
        return actor.seesTarget();
    }

    boolean hasLostFoe() {
        return actor.targetAge() > 2; // seconds since it was last seen
    }

    @Override
    public String toString() {
        return actor.name();
    }
}
