package dev.wits.examples.nightwatch;

import dev.wits.core.Brain;
import dev.wits.core.Context;
import dev.wits.core.Mind;
import dev.wits.core.NumberKey;
import dev.wits.core.Trait;
import dev.wits.formats.Source;
import dev.wits.formats.brain.BrainReader;
import dev.wits.formats.brain.MotionWords;
import dev.wits.formats.brain.TacticsWords;
import dev.wits.formats.brain.Vocabulary;
import dev.wits.motion.Navigator;
import dev.wits.motion.Point;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.Steering;
import dev.wits.tactics.Actor;
import dev.wits.tactics.Perception;
import java.util.List;

/** A guard's body and senses. What it does with them is in {@code guard.yaml}. */
final class Guard {
    // These live in the mind, so they are saved with it and show in the inspector.
    private static final NumberKey POSTS_VISITED = NumberKey.of("postsVisited", 0);
    private static final Trait PACE = Trait.of("pace", 2).between(0, 10);

    final SimpleBody body;
    final Navigator navigator;
    final Mind<Guard> mind;
    final Actor actor;

    private final Keep keep;
    private final List<Point> posts;

    Guard(String name, Keep keep, Brain<Guard> brain, List<Point> posts) {
        this.keep = keep;
        this.posts = posts;
        body = new SimpleBody(posts.get(0), 0.35, 2);
        navigator = new Navigator(new Steering(body), keep.space);
        mind = brain.spawn(this, name.hashCode());
        actor = keep.tactics.add(name, "guards", body).attach(mind, Perception.STANDARD);
        keep.tactics.squad("watch").add(actor);
    }

    static Brain<Guard> readBrain(Source file) {
        return new BrainReader<>(words()).read(file);
    }

    /** All that a guard's brain file may name. */
    static Vocabulary<Guard> words() {
        Vocabulary<Guard> words = Vocabulary.of(Guard.class)
                .declare(PACE)
                .describe("pace", "Its top speed on dry ground, in tiles a second.")
                .value("post", Guard::post)
                .describe("post", "The corner of its round that it is making for.")
                .effect("nextPost", (guard, context) -> context.add(POSTS_VISITED, 1))
                .describe("nextPost", "Moves 'post' on to the next corner.");
        MotionWords.addTo(words, guard -> guard.navigator);
        TacticsWords.addTo(words, guard -> guard.actor);
        return words;
    }

    void update(double seconds) {
        Steering steering = navigator.steering().clear();
        keep.setPace(body, mind.get(PACE));
        mind.tick(seconds);
        steering.keepOffWalls(keep.space, 0.3);
        keep.move(body, steering.x(), steering.y(), seconds);
    }

    private Point post(Context context) {
        return posts.get((int) context.get(POSTS_VISITED) % posts.size());
    }

    /** The inspector lists a guard under this name. */
    @Override
    public String toString() {
        return actor.name();
    }
}
