package dev.wits.arcade.heist;

import dev.wits.core.Mind;
import dev.wits.motion.Point;
import dev.wits.nav.FieldOfView;
import dev.wits.nav.Grid;
import dev.wits.tactics.InfluenceMap;
import java.util.Comparator;
import java.util.List;

/** What the autopilot reads off the screen, as a person would: where the guards are, and which floor their cones cover. */
final class Lookout {
    static final String DANGER = "danger";
    static final int TICKS_BETWEEN_LOOKS = 6;

    private static final double HALF_LIFE = 0.2;

    /** What each look adds, so that a cell that stays in a cone settles near 1. */
    private static final double MARK = 0.3;

    /** The cells, and the degrees, by which to keep clear of a cone. */
    private static final double MARGIN = 2;

    private static final double SIDE_MARGIN = 30;

    final InfluenceMap danger;

    private final List<Mind<Guard>> guards;
    private final Grid grid;
    private final FieldOfView view;

    Lookout(Museum museum, List<Mind<Guard>> guards) {
        this.guards = guards;
        danger = museum.tactics.addInfluence(DANGER, HALF_LIFE);
        grid = museum.space.grid();
        view = new FieldOfView(grid);
    }

    void look() {
        for (Mind<Guard> mind : guards) {
            Guard guard = mind.agent();
            danger.add(guard.body.x(), guard.body.y(), 1.5 * MARK, 4.5);
            double sight = mind.get(GuardVocabulary.SIGHT);
            double facing = Math.toDegrees(StrictMath.atan2(guard.actor.facingY(), guard.actor.facingX()));
            view.from(
                            (int) guard.body.x(),
                            (int) guard.body.y(),
                            sight + MARGIN,
                            facing,
                            mind.get(GuardVocabulary.CONE) + SIDE_MARGIN)
                    .forEach((x, y) -> markInView(guard, sight, x, y));
        }
    }

    private void markInView(Guard guard, double sight, int x, int y) {
        if (!grid.isSolid(x, y)) {
            double within = sight * Thief.visibility(x + 0.5, y + 0.5, true) - guard.body.distanceTo(x + 0.5, y + 0.5);
            danger.addToCell(x, y, MARK * Math.max(0, Math.min(1, 1 + within / MARGIN)));
        }
    }

    Point nearestGuard(Person to) {
        return guards.stream()
                .map(mind -> Point.of(mind.agent().body.x(), mind.agent().body.y()))
                .min(Comparator.comparingDouble(to::distanceTo))
                .orElseThrow();
    }

    /** Whether a guard who is after him is near. */
    boolean isHunted(Person thief) {
        return guards.stream()
                .map(Mind::agent)
                .anyMatch(guard ->
                        guard.duty.isHunting() && guard.body.distanceTo(thief.body) < 11 && guard.hasWarmTrail());
    }
}
