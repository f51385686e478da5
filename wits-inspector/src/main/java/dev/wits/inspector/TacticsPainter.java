package dev.wits.inspector;

import dev.wits.core.Mind;
import dev.wits.core.portable.Numbers;
import dev.wits.tactics.Actor;
import dev.wits.tactics.Contact;
import dev.wits.tactics.InfluenceMap;
import dev.wits.tactics.Survey;
import dev.wits.tactics.Tactics;

/**
 * Draws what characters sense, remember and decide, in colours that show on a light or a dark ground. Call it from a {@link
 * Painter}. It needs {@code wits-tactics}, which the inspector does not bring with it.
 */
public final class TacticsPainter {
    /** A survey stays on show for this many seconds after it was made. */
    private static final double SURVEY_SECONDS = 10;

    private TacticsPainter() {}

    /**
     * Draws a whole level: its {@link #influence} maps, and each actor's {@link #cone} and {@link #meter}. For
     * the selected mind it adds its {@link #contacts}, {@link #search} and {@link #survey}.
     */
    public static void level(Canvas canvas, Tactics tactics) {
        for (String name : tactics.influenceNames()) {
            influence(canvas, tactics.influence(name));
        }
        for (Actor actor : tactics.actors()) {
            cone(canvas, actor);
        }
        for (Actor actor : tactics.actors()) {
            meter(canvas, actor);
            Mind<?> mind = actor.mind();
            if (mind != null) {
                canvas.whenSelected(mind, layer -> {
                    search(layer, actor);
                    survey(layer, actor);
                    contacts(layer, actor);
                });
            }
        }
    }

    /** Draws what an actor can see, cut off by walls: green while it has no target, amber when it has, and red when fully aware. */
    public static void cone(Canvas canvas, Actor actor) {
        for (boolean peripheral : new boolean[] {true, false}) {
            double[] outline = actor.viewOutline(peripheral);
            if (outline.length >= 6) {
                canvas.polygon(outline, Style.fill(mood(actor)).faded(peripheral ? 0.1 : 0.2));
            }
        }
    }

    /** Draws a ring round an actor that fills with its awareness, and the names of the tokens that it holds. */
    public static void meter(Canvas canvas, Actor actor) {
        double size = actor.tactics().space().scale();
        double radius = actor.radius() + 0.2 * size;
        if (actor.awareness() > 0) {
            double top = -Math.PI / 2;
            canvas.arc(
                    actor.x(),
                    actor.y(),
                    radius,
                    top,
                    top + 2 * Math.PI * actor.awareness(),
                    Style.stroke(mood(actor), 0.14 * size));
        }
        if (!actor.tokens().isEmpty()) {
            canvas.text(
                    String.join(", ", actor.tokens()),
                    actor.x(),
                    actor.y() + radius + 0.45 * size,
                    0.5 * size,
                    label(Inks.RED, size));
        }
    }

    /** Marks where an actor believes each contact to be, with its last velocity, its level and its age. */
    public static void contacts(Canvas canvas, Actor actor) {
        double size = actor.tactics().space().scale();
        for (Contact contact : actor.contacts()) {
            int color = contact == actor.target() ? Inks.RED : Inks.GREY;
            Style line = Style.stroke(color, 0.06 * size);
            double x = contact.x();
            double y = contact.y();
            canvas.line(actor.x(), actor.y(), x, y, contact.isSeen() ? line : line.dashed(0.25 * size));
            canvas.circle(x, y, 0.45 * size, line);
            if (contact.velocityX() != 0 || contact.velocityY() != 0) {
                canvas.arrow(x, y, x + contact.velocityX() / 2, y + contact.velocityY() / 2, line);
            }
            String when = contact.isSeen() ? "" : ", " + Numbers.fixed(contact.age(), 1) + " s ago";
            canvas.text(contact.name() + ": " + contact.level() + when, x, y - size, 0.5 * size, label(color, size));
        }
    }

    /** Marks each place that an actor's search has yet to check. */
    public static void search(Canvas canvas, Actor actor) {
        double[] points = actor.searchPoints();
        Style style = Style.fill(Inks.AMBER).faded(0.7);
        for (int i = 0; i < points.length; i += 2) {
            canvas.circle(
                    points[i], points[i + 1], 0.12 * actor.tactics().space().scale(), style);
        }
    }

    /**
     * Draws an actor's latest choice of a place, if that is recent. A candidate that was allowed is a disc with its score,
     * and one that a filter rejected is a cross. Its colour tells why it lost, which a key beside the area spells out.
     */
    public static void survey(Canvas canvas, Actor actor) {
        Survey survey = actor.survey();
        if (survey != null && survey.size() > 0 && actor.tactics().now() - survey.time() <= SURVEY_SECONDS) {
            new SurveyPicture(survey, actor.tactics().space()).draw(canvas);
        }
    }

    /**
     * Shades each cell by its value, red above 0 and blue below, with the strongest value the deepest. On a mesh each sample
     * point is a disc, and a smaller one where it is over another floor.
     */
    public static void influence(Canvas canvas, InfluenceMap map) {
        new InfluencePicture(map).draw(canvas);
    }

    /** White on a rim of its colour, which reads over a cone of that same colour. */
    private static Style label(int color, double size) {
        return Style.fill(0xFFFFFFFF).bold().outlined(color, 0.08 * size);
    }

    private static int mood(Actor actor) {
        Contact target = actor.target();
        return target == null ? Inks.GREEN : target.isAtTopLevel() ? Inks.RED : Inks.AMBER;
    }
}
