package dev.wits.tactics;

import dev.wits.motion.Body;
import dev.wits.motion.internal.Angles;
import dev.wits.motion.internal.Archive;
import dev.wits.motion.internal.Checks;
import dev.wits.nav.internal.portable.Doubles;
import java.util.Objects;

/** Which way an actor faces, and which way its mind wants to look. Kept as unit vectors, which need no trigonometry. */
final class Heading {
    /** A body slower than this share of its top speed is being jostled, and does not turn to face that way. */
    private static final double CREEP = 0.1;

    double x = 1;
    double y;

    /** In degrees a second. */
    double rate;

    private double gazeX;
    private double gazeY;

    /** The mind's clock when it asked. The wish lapses once the mind has ticked without asking again. */
    private double gazeAt = -1;

    void set(double dx, double dy) {
        double length = Checks.length(Checks.finite("A facing's x", dx), Checks.finite("A facing's y", dy));
        if (length > 0) {
            x = dx / length;
            y = dy / length;
        }
    }

    void gaze(double dx, double dy, double mindClock) {
        gazeX = dx;
        gazeY = dy;
        gazeAt = mindClock;
    }

    void turn(Actor actor, double seconds) {
        if (gazeAt >= 0 && gazeAt != Objects.requireNonNull(actor.mind()).now()) {
            gazeAt = -1;
        }
        boolean gazing = gazeAt >= 0;
        double radians = Doubles.toRadians(rate) * seconds;
        Body body = actor.body;
        double dx = gazing ? gazeX : body.velocityX();
        double dy = gazing ? gazeY : body.velocityY();
        double length = Checks.length(dx, dy);
        if (!(radians > 0 && length > (gazing ? 0 : CREEP * body.topSpeed()))) {
            return;
        }
        double ahead = (x * dx + y * dy) / length;
        // The cosine is never above this bound, which settles the usual case of a small correction.
        if (radians >= Math.PI
                || (radians < 1 && ahead >= 1 - 0.45 * radians * radians)
                || ahead >= Angles.cos(radians)) {
            set(dx, dy);
        } else {
            double cosine = Angles.cos(radians);
            double sine = x * dy - y * dx < 0 ? -Angles.sin(radians) : Angles.sin(radians);
            set(x * cosine - y * sine, x * sine + y * cosine);
        }
    }

    void sync(Archive archive) {
        x = archive.sync(x);
        y = archive.sync(y);
        gazeX = archive.sync(gazeX);
        gazeY = archive.sync(gazeY);
        gazeAt = archive.sync(gazeAt);
    }
}
