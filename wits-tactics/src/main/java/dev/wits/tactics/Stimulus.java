package dev.wits.tactics;

import dev.wits.motion.internal.Archive;
import dev.wits.motion.internal.Checks;
import java.util.List;

/** Something that has happened in the world, and waits for the next update. */
final class Stimulus {
    enum Kind {
        NOISE,
        DAMAGE,
        INFLUENCE
    }

    Kind kind;
    double x;
    double y;
    double height;

    /** A noise's loudness, or an influence's strength. */
    double strength;

    double radius;
    String map = "";
    int victim = Contact.UNKNOWN;

    Stimulus(Kind kind, double x, double y, double height) {
        this.kind = kind;
        this.x = Checks.finite("An x", x);
        this.y = Checks.finite("A y", y);
        this.height = Checks.height("A height", height);
    }

    static Stimulus noise(double x, double y, double height, double loudness) {
        Stimulus noise = new Stimulus(Kind.NOISE, x, y, height);
        noise.strength = Checks.notNegative("A noise's loudness", loudness);
        return noise;
    }

    static Stimulus damage(Actor victim, double x, double y, double height) {
        Stimulus damage = new Stimulus(Kind.DAMAGE, x, y, height);
        damage.victim = victim.id;
        return damage;
    }

    static void sync(Archive archive, List<Stimulus> waiting) {
        TacticsSave.sync(archive, waiting, () -> new Stimulus(Kind.NOISE, 0, 0, 0), each -> {
            each.kind = archive.sync(each.kind);
            each.x = archive.sync(each.x);
            each.y = archive.sync(each.y);
            each.height = archive.syncHeight(each.height);
            each.strength = archive.sync(each.strength);
            each.radius = archive.sync(each.radius);
            each.map = archive.sync(each.map);
            each.victim = archive.sync(each.victim);
        });
    }
}
