package dev.wits.tactics;

import dev.wits.core.Context;
import dev.wits.core.ListSlot;
import dev.wits.motion.Point;
import dev.wits.motion.internal.Checks;
import dev.wits.nav.Space;
import java.util.Arrays;

/** The places where a lost target could be, less those that have been checked. It is a view of one mind's slot. */
final class SearchArea {
    private static final int MOST_POINTS = 1024;

    /** A place is checked from this share of the range of sight, since a target at the very end would not be noticed. */
    private static final double THOROUGHNESS = 0.7;

    /** How far a likely place is worth a detour, as a share of the range. */
    private static final double LIKELIHOOD = 0.8;

    /** And one that needs no turning round. */
    private static final double AHEAD = 0.2;

    /** x, y, how likely the target is to be there, from 0 to 1, and the height. */
    static final int FIELDS = 4;

    private final Sheet sheet = new Sheet();

    void load(ListSlot slot, Context context) {
        sheet.load(slot, context);
    }

    void store(ListSlot slot, Context context) {
        sheet.store(slot, context);
    }

    int size() {
        return sheet.size / FIELDS;
    }

    double x(int point) {
        return sheet.numbers[point * FIELDS];
    }

    double y(int point) {
        return sheet.numbers[point * FIELDS + 1];
    }

    double height(int point) {
        return sheet.numbers[point * FIELDS + 3];
    }

    /** Lists what can be walked to from a point. Places are likelier if near it, and the way that the target was going. */
    void survey(Actor actor, Point start, double range) {
        Tactics tactics = actor.tactics();
        Space space = tactics.space();
        Contact target = actor.target();
        Contact lost = target != null && target.x() == start.x() && target.y() == start.y() ? target : null;
        double velocityX = lost == null ? 0 : lost.velocityX();
        double velocityY = lost == null ? 0 : lost.velocityY();
        double speed = Checks.length(velocityX, velocityY);
        sheet.size = 0;
        Ways ways = tactics.walks;
        synchronized (ways) {
            ways.walkFrom(actor, start.x(), start.y(), start.height(), range);
            int most = ways.isFilled() ? MOST_POINTS : MOST_POINTS / 8;
            Lattice.visit(actor, start, 0, range, space.scale(), most, (x, y, height) -> {
                double way = ways.to(x, y, height);
                if (way < Ways.NO_WAY) {
                    double dx = space.offsetX(start.x(), x);
                    double dy = space.offsetY(start.y(), y);
                    double lengths = speed * Checks.length(dx, dy);
                    double onward = lengths > 0 ? (1 + (dx * velocityX + dy * velocityY) / lengths) / 2 : 1;
                    sheet.add(x);
                    sheet.add(y);
                    sheet.add(onward * (1 - 0.5 * way / Math.max(range, Double.MIN_NORMAL)));
                    sheet.add(height);
                }
            });
        }
    }

    /** Drops the places that the actor or a member of its squad can see. */
    void dropSeen(Actor actor) {
        Squad squad = actor.squad != null && actor.squad.isInTouch(actor) ? actor.squad : null;
        for (int point = size() - 1; point >= 0; point--) {
            boolean seen = sees(actor, point);
            for (int i = 0; !seen && squad != null && i < squad.members.size(); i++) {
                Actor mate = squad.members.get(i);
                seen = mate != actor && sees(mate, point);
            }
            if (seen) {
                drop(point);
            }
        }
    }

    private boolean sees(Actor actor, int point) {
        return actor.sensor != null && actor.sensor.covers(x(point), y(point), height(point), THOROUGHNESS);
    }

    void drop(int point) {
        sheet.size -= FIELDS;
        System.arraycopy(sheet.numbers, sheet.size, sheet.numbers, point * FIELDS, FIELDS);
    }

    int indexOf(double x, double y, double height) {
        int point = size() - 1;
        while (point >= 0 && (x(point) != x || y(point) != y || Double.compare(height(point), height) != 0)) {
            point--;
        }
        return point;
    }

    /** The place to check next. Those that others have claimed come last. There must be one. */
    int next(Actor actor, double range, double gap) {
        int best = 0;
        double most = Double.NEGATIVE_INFINITY;
        Space space = actor.tactics().space();
        Ways ways = actor.tactics().walks;
        synchronized (ways) {
            if (ways.isFilled()) {
                ways.walkFrom(actor, actor.x(), actor.y(), actor.height(), 2 * range);
            }
            for (int point = 0; point < size(); point++) {
                double x = x(point);
                double y = y(point);
                double straight = Math.max(actor.distanceTo(x, y), Double.MIN_NORMAL);
                double way = ways.isFilled()
                        ? Math.min(ways.to(x, y, height(point)), 2 * range + straight)
                        : straight + climb(actor, point, range);
                double ahead =
                        (space.offsetX(actor.x(), x) * actor.facingX() + space.offsetY(actor.y(), y) * actor.facingY())
                                / straight;
                double worth = range * (LIKELIHOOD * sheet.numbers[point * FIELDS + 2] + AHEAD * ahead) - way;
                worth -= actor.team.claims.isFree(actor, x, y, gap) ? 0 : 10 * range;
                if (worth > most) {
                    most = worth;
                    best = point;
                }
            }
        }
        return best;
    }

    /** Another floor is a long way round, so a searcher finishes this one first. */
    private double climb(Actor actor, int point, double range) {
        Space here = actor.tactics().space().atHeight(actor.height());
        return Math.abs(here.groundAt(x(point), y(point)) - height(point)) > here.scale() / 2 ? 2 * range : 0;
    }

    double[] unchecked() {
        double[] points = new double[2 * size()];
        Arrays.setAll(points, i -> i % 2 == 0 ? x(i / 2) : y(i / 2));
        return points;
    }
}
