package dev.wits.inspector;

import dev.wits.core.Mind;
import dev.wits.tactics.Actor;
import dev.wits.tactics.Contact;
import java.util.List;

/** Draws what one actor can see. */
final class ConePicture {
    private static final double OPACITY = 0.2;

    /** What any number of cones over one another add up to, at most. */
    private static final double TOGETHER = 0.3;

    private final Actor actor;
    private final double[] main;
    private final double[] peripheral;
    private final Bounds bounds;

    ConePicture(Actor actor) {
        this.actor = actor;
        main = actor.viewOutline(false);
        peripheral = actor.viewOutline(true);
        bounds = Bounds.of(main.length > 0 ? main : peripheral);
    }

    static int mood(Actor actor) {
        Contact target = actor.target();
        return target == null ? Inks.GREEN : target.isAtTopLevel() ? Inks.RED : Inks.AMBER;
    }

    /** Each is the fainter the more others lie over it, so that the map shows through. The selected mind's has a rim. */
    static void drawAll(Canvas canvas, List<Actor> actors) {
        List<ConePicture> cones = actors.stream()
                .map(ConePicture::new)
                .filter(cone -> cone.bounds.overlap(cone.bounds) > 0)
                .toList();
        for (ConePicture cone : cones) {
            double depth = cones.stream()
                            .mapToDouble(other -> other.bounds.overlap(cone.bounds))
                            .sum()
                    / cone.bounds.overlap(cone.bounds);
            cone.fill(canvas, Math.min(OPACITY, TOGETHER / depth));
        }
        for (ConePicture cone : cones) {
            Mind<?> mind = cone.actor.mind();
            if (mind != null && cone.main.length >= 6) {
                Style rim = Style.stroke(
                        mood(cone.actor), 0.06 * cone.actor.tactics().space().scale());
                canvas.whenSelected(mind, layer -> layer.polygon(cone.main, rim));
            }
        }
    }

    void draw(Canvas canvas) {
        fill(canvas, OPACITY);
    }

    private void fill(Canvas canvas, double opacity) {
        if (peripheral.length >= 6) {
            canvas.polygon(peripheral, Style.fill(mood(actor)).faded(opacity / 2));
        }
        if (main.length >= 6) {
            canvas.polygon(main, Style.fill(mood(actor)).faded(opacity));
        }
    }
}
