package dev.wits.formats.brain;

import dev.wits.core.Brain;
import dev.wits.core.Event;
import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.core.NumberKey;
import dev.wits.core.Scheduler;
import dev.wits.formats.Source;
import dev.wits.formats.check.BrainFile;
import dev.wits.motion.Navigator;
import dev.wits.motion.Point;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.Steering;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Shape;
import dev.wits.tactics.Actor;
import dev.wits.tactics.AiSave;
import dev.wits.tactics.InfluenceMap;
import dev.wits.tactics.Notice;
import dev.wits.tactics.Perception;
import dev.wits.tactics.Tactics;
import java.util.ArrayList;
import java.util.List;

/** A small game with every word for tactics. It has a wall at x = 10, a pen with no way in, and a thief in the dark. */
final class Yard {
    static final Key<Point> SPOT = Point.key("spot");
    static final Key<Notice> NEWS = Notice.key("news");
    static final Key<Point> RALLY = Point.key("rally");
    static final Key<Object> NOTE = Key.of("note", Object.class);
    static final NumberKey ALARMS = NumberKey.of("alarms", 1);
    static final Event<Void> BELL = Event.of("bell");
    static final Event<Point> MUSTER = Event.of("muster", Point.class, Point.CODEC);
    static final Event<Integer> COUNT = Event.of("count", Integer.class);
    static final List<Point> CRATES = List.of(Point.of(2.5, 9.5), Point.of(7.5, 1.5), Point.of(12.5, 5.5));
    private static final double FRAME = 0.05;

    final GridSpace space = GridSpace.yDown(new Grid(24, 12), 1)
            .block(Shape.rectangle(10, 3, 1, 6))
            .block(Shape.rectangle(20, 0, 1, 12));
    final Tactics tactics = new Tactics(space);
    final InfluenceMap danger = tactics.addInfluence("danger", Double.POSITIVE_INFINITY);
    final SimpleBody thiefBody = new SimpleBody(8.5, 5.5, 0.3, 3);
    final Actor thief = tactics.add("thief", "thieves", thiefBody).setVisibility(0);
    final Scheduler<Guard> scheduler = new Scheduler<>();
    final List<Guard> guards = new ArrayList<>();
    private final AiSave ai = new AiSave().with(tactics).with(scheduler);

    enum Mood {
        GRIM
    }

    final class Guard {
        final SimpleBody body;
        final Navigator navigator;
        final Mind<Guard> mind;
        final Actor actor;
        final List<Point> crates = CRATES;
        boolean done;

        Guard(Brain<Guard> brain, double x, double y, Perception perception) {
            body = new SimpleBody(x, y, 0.3, 4);
            navigator = new Navigator(new Steering(body), space);
            mind = brain.spawn(this, 1);
            actor = tactics.add("guard", "guards", body).attach(mind, perception);
            tactics.squad("watch").add(actor);
            scheduler.add(mind);
            guards.add(this);
        }

        Actor actor() {
            return actor;
        }

        Scheduler<Guard> scheduler() {
            return scheduler;
        }

        double shadeAt(double x, double y) {
            return x < 4 ? y / 12 : 0;
        }

        Object recall(String name) {
            return mind.get(Key.of(name, Object.class));
        }
    }

    static Vocabulary<Guard> words() {
        Vocabulary<Guard> words = Vocabulary.of(Guard.class)
                .declare(SPOT, NEWS, BELL, MUSTER, COUNT)
                .value("mood", guard -> Mood.GRIM)
                .effect("finish", guard -> guard.done = true);
        MotionWords.addTo(words, guard -> guard.navigator);
        TacticsWords.addGroupsTo(words, Guard::scheduler);
        TacticsWords.addTo(
                words,
                guard -> guard.actor,
                names -> names.influence("danger")
                        .navigator(guard -> guard.navigator)
                        .places("crates", guard -> guard.crates)
                        .scorer("shade", (guard, context, spot) -> guard.shadeAt(spot.x(), spot.y()))
                        .shared(RALLY, NOTE, ALARMS));
        return words;
    }

    /** Reads a file, which must also pass a check that knows nothing of the game. */
    static Brain<Guard> read(String text) {
        Source file = Source.ofText("guard.yaml", text);
        Brain<Guard> brain = new BrainReader<>(words()).read(file);
        BrainFile.of(file).check();
        return brain;
    }

    /** Adds a guard who runs a list of nodes once, and is {@code done} if they succeed. */
    Guard add(double x, double y, String nodes) {
        String file = "wits: 1\ntraits: {reach: 3}\nmemory: {a: , b: }\nevents: [shout]\n" + "brain: [forceSuccess: ["
                + nodes + ", finish], idle]";
        return new Guard(read(file), x, y, Perception.STANDARD);
    }

    /** Saves and loads everything after each frame. */
    void play(double seconds) {
        for (long left = Math.round(seconds / FRAME); left > 0; left--) {
            guards.forEach(guard -> guard.navigator.steering().clear());
            scheduler.tick(FRAME);
            for (Guard guard : guards) {
                Steering steering = guard.navigator.steering();
                guard.body.move(steering.x(), steering.y(), FRAME);
                guard.body.collide(space);
            }
            tactics.update(FRAME);
            ai.load(ai.save());
        }
    }
}
