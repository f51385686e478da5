package tutorial;

import static dev.wits.core.Behaviors.*;

import dev.wits.core.*;

public class Hello {
    static class Sentry {
        boolean hearsNoise;
    }

    public static void main(String[] arguments) {
        Behavior<Sentry> duty = priority(
                when("noise", s -> s.hearsNoise, keepDoing("shout", s -> System.out.println("Who goes there?"))),
                keepDoing("doze", s -> System.out.println("Zzz")));
        Brain<Sentry> brain = Brain.of("sentry", Sentry.class, duty);

        Sentry sentry = new Sentry();
        Mind<Sentry> mind = brain.spawn(sentry, 1);

        mind.tick(1.0);
        mind.tick(1.0);
        sentry.hearsNoise = true;
        mind.tick(1.0);
        System.out.println(mind.explain());
    }
}
