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
     * Draws all that a game needs to be watched: its {@linkplain MotionPainter#space map}, its {@link #level}, and each actor as a
     * disc that a click selects. Teams have colours of their own. Unless a view has been set, it shows the whole map.
     */
    public static void world(Canvas canvas, Tactics tactics) {
        if (canvas.shown() == null) {
            Bounds contents = Bounds.EMPTY;
            for (Actor actor : tactics.actors()) {
                contents = contents.including(actor.x(), actor.y());
            }
            SpaceView.show(canvas, tactics.space(), contents);
        }
        MotionPainter.space(canvas, tactics.space());
        ground(canvas, tactics);
        TeamColors colors = new TeamColors(tactics.actors().stream().map(Actor::team));
        for (Actor actor : tactics.actors()) {
            // A little wider than the body, so that it still shows round a crowd's unit.
            double radius = actor.radius() + 0.12 * tactics.space().scale();
            canvas.circle(actor.x(), actor.y(), radius, Style.fill(colors.of(actor.team())));
            Mind<?> mind = actor.mind();
            if (mind != null) {
                canvas.agent(mind, actor.x(), actor.y(), radius);
            }
        }
        marks(canvas, tactics);
    }

    /**
     * Draws a whole level: its {@link #influence} maps, and each actor's {@link #cone} and {@link #meter}. Cones that
     * overlap are fainter. For the selected mind it adds a rim to its cone, and its {@link #contacts}, {@link #search} and {@link #survey}.
     */
    public static void level(Canvas canvas, Tactics tactics) {
        ground(canvas, tactics);
        marks(canvas, tactics);
    }

    private static void ground(Canvas canvas, Tactics tactics) {
        for (String name : tactics.influenceNames()) {
            influence(canvas, tactics.influence(name));
        }
        ConePicture.drawAll(canvas, tactics.actors());
    }

    private static void marks(Canvas canvas, Tactics tactics) {
        tactics.actors().forEach(actor -> meter(canvas, actor));
        for (Actor actor : tactics.actors()) {
            Mind<?> mind = actor.mind();
            if (mind != null) {
                canvas.whenSelected(mind, layer -> {
                    search(layer, actor);
                    Labels labels = labels(layer, actor);
                    survey(layer, actor, labels);
                    contacts(layer, actor, labels);
                });
            }
        }
    }

    /** Draws what an actor can see, cut off by walls: green while it has no target, amber when it has, and red when fully aware. */
    public static void cone(Canvas canvas, Actor actor) {
        new ConePicture(actor).draw(canvas);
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
                    Style.stroke(ConePicture.mood(actor), 0.14 * size));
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
        contacts(canvas, actor, labels(canvas, actor));
    }

    private static void contacts(Canvas canvas, Actor actor, Labels labels) {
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
        }
        for (Contact contact : actor.contacts()) {
            String when = contact.isSeen() ? "" : ", " + Numbers.fixed(contact.age(), 1) + " s ago";
            int color = contact == actor.target() ? Inks.RED : Inks.GREY;
            labels.add(contact.name() + ": " + contact.level() + when, contact.x(), contact.y(), 0.55 * size, color);
        }
        labels.write();
    }

    /** Its labels keep off the actors, and off where it believes them to be. */
    private static Labels labels(Canvas canvas, Actor actor) {
        double size = actor.tactics().space().scale();
        Labels labels = new Labels(canvas, size);
        actor.tactics().actors().forEach(each -> labels.reserve(Bounds.about(each.x(), each.y(), size, size)));
        actor.contacts().forEach(contact -> labels.reserve(Bounds.about(contact.x(), contact.y(), size, size)));
        return labels;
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
        survey(canvas, actor, labels(canvas, actor));
    }

    private static void survey(Canvas canvas, Actor actor, Labels labels) {
        Survey survey = actor.survey();
        if (survey != null && survey.size() > 0 && actor.tactics().now() - survey.time() <= SURVEY_SECONDS) {
            new SurveyPicture(survey, actor.tactics().space()).draw(canvas, labels);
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
}
