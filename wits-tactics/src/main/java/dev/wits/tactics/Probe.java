package dev.wits.tactics;

import dev.wits.core.Context;
import dev.wits.motion.Point;
import dev.wits.nav.Space;
import java.util.List;

/** What a criterion may know while it judges candidates, and the built-in measures. */
final class Probe<A> {
    /** Squad members further from a point than this many of the query's spans are not in the fight for it. */
    private static final double IN_THE_FIGHT = 1.5;

    final A agent;
    final Context context;
    final Actor actor;

    // The criterion's own point and amount.
    double x;
    double y;
    double height;
    double amount;

    /** The height of the candidate that is being judged. */
    double spotHeight;

    /** The furthest that a candidate can be from that point. */
    double span;

    Probe(A agent, Context context, Actor actor) {
        this.agent = agent;
        this.context = context;
        this.actor = actor;
    }

    double distance(double spotX, double spotY) {
        return actor.tactics().distance(x, y, spotX, spotY);
    }

    boolean sees(double spotX, double spotY) {
        return actor.tactics().sight.isClear(x, y, height, spotX, spotY, spotHeight);
    }

    Point spot(double spotX, double spotY) {
        return Point.of(spotX, spotY, spotHeight);
    }

    boolean hides(double spotX, double spotY) {
        return hides(x, y, height, spotX, spotY);
    }

    boolean hidesFromFoes(double spotX, double spotY) {
        List<Contact> contacts = actor.contacts();
        for (int i = 0; i < contacts.size(); i++) {
            Contact foe = contacts.get(i);
            if (foe.isFoe() && !hides(foe.x, foe.y, foe.height, spotX, spotY)) {
                return false;
            }
        }
        return true;
    }

    /** Neither the centre of the actor's body would show, nor either shoulder. */
    private boolean hides(double eyeX, double eyeY, double eyeHeight, double spotX, double spotY) {
        Tactics tactics = actor.tactics();
        if (tactics.sight.isClear(eyeX, eyeY, eyeHeight, spotX, spotY, spotHeight)) {
            return false;
        }
        double distance = tactics.distance(eyeX, eyeY, spotX, spotY);
        double share = distance > 0 ? actor.radius() / distance : 0;
        double acrossX = -tactics.space().offsetY(eyeY, spotY) * share;
        double acrossY = tactics.space().offsetX(eyeX, spotX) * share;
        return !tactics.sight.isClear(eyeX, eyeY, eyeHeight, spotX + acrossX, spotY + acrossY, spotHeight)
                && !tactics.sight.isClear(eyeX, eyeY, eyeHeight, spotX - acrossX, spotY - acrossY, spotHeight);
    }

    /** From 0, in line with a squad member as seen from the point, to 1 opposite them all. Alone, the actor counts itself. */
    double flank(double spotX, double spotY) {
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; actor.squad != null && i < actor.squad.members.size(); i++) {
            Actor mate = actor.squad.members.get(i);
            Sensor eyes = mate.sensor;
            if (mate != actor && eyes != null && distance(eyes.eyeX, eyes.eyeY) <= IN_THE_FIGHT * span) {
                least = Math.min(least, turnBetween(eyes.eyeX, eyes.eyeY, spotX, spotY));
            }
        }
        return least <= 1 ? least : turnBetween(actor.x(), actor.y(), spotX, spotY);
    }

    private double turnBetween(double oneX, double oneY, double otherX, double otherY) {
        Space space = actor.tactics().space();
        double lengths = distance(oneX, oneY) * distance(otherX, otherY);
        double dot =
                space.offsetX(x, oneX) * space.offsetX(x, otherX) + space.offsetY(y, oneY) * space.offsetY(y, otherY);
        return lengths > 0 ? Math.min(1, (1 - dot / lengths) / 2) : 0;
    }
}
