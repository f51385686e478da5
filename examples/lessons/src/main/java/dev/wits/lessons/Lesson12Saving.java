package dev.wits.lessons;

import static dev.wits.core.Behaviors.idle;
import static dev.wits.core.Behaviors.named;
import static dev.wits.core.Behaviors.parallel;
import static dev.wits.core.Behaviors.waitFor;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.LoadReport;
import dev.wits.core.Mind;
import dev.wits.core.Snapshot;

/**
 * A mind saves in mid-action, and the save still loads after the brain has been edited.
 *
 * <pre>
 * restarted: smith/parallel/hum
 * sing, since 5.0 s
 * heat, since 0.0 s
 * back at 5.0 s
 * </pre>
 */
public final class Lesson12Saving {
    private Lesson12Saving() {}

    static final class Smith {}

    static final Behavior<Smith> HEAT = named("heat", waitFor(10));

    public static void main(String[] arguments) {
        Smith smith = new Smith();
        Mind<Smith> mind = Brain.of("smith", Smith.class, parallel(HEAT, named("hum", idle())))
                .spawn(smith, 1);
        mind.tick(0);
        mind.tick(4);
        byte[] save = mind.save();

        Brain<Smith> patched = Brain.of("smith", Smith.class, parallel(named("sing", idle()), HEAT));
        Mind<Smith> loaded = patched.spawn(smith, 1);
        LoadReport report = loaded.load(save);
        System.out.println(report);
        loaded.tick(1);
        System.out.println(loaded.explain());

        Snapshot snapshot = new Snapshot();
        loaded.copyTo(snapshot);
        loaded.tick(60);
        loaded.restore(snapshot);
        System.out.println("back at " + loaded.now() + " s");
    }
}
