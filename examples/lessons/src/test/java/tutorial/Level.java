package tutorial;

import static dev.wits.core.Behaviors.*;
import static tutorial.Person.walkTo;

import dev.wits.core.*;
import dev.wits.motion.*;
import dev.wits.nav.*;
import dev.wits.tactics.*;
import java.util.List;

public class Level {
    static final double FRAME = 1 / 60.0;

    final GridSpace space = GridSpace.yDown(Grid.of("""
            ............#...
            ............#...
            ................
            ...###......#...
            ...###......#...
            ...###......#...
            ............#...
            ............###.
            .......##...#...
            ............#...
            """), 1);
    final Tactics tactics = new Tactics(space);
    final Person guard;
    final Person thief;

    Level(Behavior<Person> duty) {
        Behavior<Person> sneak = sequence(
                walkTo("the gold", 10.5, 0.5),
                waitUntil("guard is near", p -> guardIsNear()),
                walkTo("the den", 13.5, 9.5),
                waitFor(8));

        // A body takes x, y, its radius and its top speed.
        SimpleBody slow = new SimpleBody(1.5, 7.5, 0.3, 2);
        SimpleBody quick = new SimpleBody(13.5, 9.5, 0.3, 4);
        guard = new Person(tactics, "guard", "guards", slow, Brain.of("guard", Person.class, duty));
        thief = new Person(tactics, "thief", "thieves", quick, Brain.of("thief", Person.class, sneak));
        guard.actor.attach(guard.mind, Perception.STANDARD);
    }

    boolean guardIsNear() {
        return guard.actor.distanceTo(thief.body.x(), thief.body.y()) < 5;
    }

    /** One frame of the game: think, move, sense. */
    void update() {
        for (Person person : List.of(guard, thief)) {
            person.steering.clear();
            person.mind.tick(FRAME);
            person.body.move(person.steering.x(), person.steering.y(), FRAME);
            person.body.collide(space);
        }
        tactics.update(FRAME);
    }

    /** Plays without a display. Every two seconds, prints the first line of the guard's explanation. */
    void play(int seconds) {
        for (int frame = 1; frame <= 60 * seconds; frame++) {
            update();
            if (frame % 120 == 0) {
                String doing = guard.mind.explain().lines().findFirst().orElse("");
                System.out.println(frame / 60 + " s: " + doing);
            }
        }
    }
}
