package dev.wits.arcade.heist;

import static dev.wits.arcade.heist.Scenery.INK;

import dev.wits.core.Mind;
import dev.wits.core.portable.Numbers;
import dev.wits.inspector.Canvas;
import dev.wits.inspector.MotionPainter;
import dev.wits.inspector.Style;
import dev.wits.inspector.TacticsPainter;
import dev.wits.motion.Point;
import dev.wits.tactics.Actor;
import dev.wits.tactics.Contact;

/** Draws the night: the cones, the search and the people, between the floor and the {@link Hud}. */
final class Picture {
    static final String THOUGHTS = "Thoughts";
    static final String DANGER = "Danger";

    static final int CALM = 0xFF9CD2FF;
    static final int AMBER = 0xFFFFD24D;
    static final int ORANGE = 0xFFFF9A3D;
    static final int RED = 0xFFFF5566;

    private static final int BELIEF = 0xFFFFC2C8;
    private static final double LABEL_SIZE = 0.5;
    private static final double RADIO_SECONDS = 0.6;

    private Picture() {}

    static void draw(Canvas canvas, Heist game) {
        Museum museum = game.museum;
        canvas.view(-0.3, -0.3, FloorPlan.WIDTH + 0.6, FloorPlan.HEIGHT + Hud.HEIGHT + 0.4, INK);
        canvas.cached("floor", 0, Scenery::floor);
        canvas.overlay(DANGER, layer -> TacticsPainter.influence(layer, game.thief.lookout.danger));
        museum.ripples.draw(
                canvas,
                game.minds.stream()
                        .mapToDouble(mind -> mind.get(GuardVocabulary.HEARING))
                        .max()
                        .orElse(0));
        game.minds.forEach(mind -> cone(canvas, mind, game.thief.visibility()));
        game.guards.forEach(guard -> search(canvas, guard.actor));
        canvas.cached("walls", 0, Scenery::walls);
        museum.space.doors().forEach(door -> Scenery.door(canvas, door));
        museum.loot.forEach(piece -> loot(canvas, piece));
        canvas.overlay(THOUGHTS, layer -> thoughts(layer, game));
        game.minds.forEach(mind -> guard(canvas, mind, game.ticks));
        game.guards.forEach(guard -> radioWaves(canvas, guard));
        thief(canvas, game);
        signs(canvas, game);
        Hud.draw(canvas, game);
    }

    /** The faint cone is all that a guard can see. The bright part is where it would see the thief, as visible as he is. */
    private static void cone(Canvas canvas, Mind<Guard> mind, double visibility) {
        Actor actor = mind.agent().actor;
        int color = color(mind.agent().duty);
        double[] side = actor.viewOutline(true);
        double[] main = actor.viewOutline(false);
        if (main.length > 0) {
            double sight = mind.get(GuardVocabulary.SIGHT) * visibility;
            canvas.polygon(main, Style.fill(color).faded(0.11));
            canvas.polygon(
                    within(side, actor, GuardVocabulary.SIDE_SHARE * sight),
                    Style.fill(color).faded(0.14));
            canvas.polygon(
                    within(main, actor, sight),
                    Style.fill(color).outlined(color, 0.06).faded(0.28));
        }
    }

    private static double[] within(double[] outline, Actor actor, double range) {
        double[] points = new double[outline.length];
        for (int i = 0; i < outline.length; i += 2) {
            double share = range / Math.max(range, actor.distanceTo(outline[i], outline[i + 1]));
            points[i] = actor.x() + share * (outline[i] - actor.x());
            points[i + 1] = actor.y() + share * (outline[i + 1] - actor.y());
        }
        return points;
    }

    /** The places that several guards have yet to check show the brighter. */
    private static void search(Canvas canvas, Actor actor) {
        double[] places = actor.searchPoints();
        Style style = Style.fill(ORANGE).faded(0.35);
        for (int i = 0; i < places.length; i += 2) {
            canvas.roundedRect(places[i] - 0.19, places[i + 1] - 0.19, 0.38, 0.38, 0.08, style);
        }
    }

    private static void loot(Canvas canvas, Loot piece) {
        canvas.at(piece.place.x(), piece.place.y(), 0, c -> {
            c.circle(
                    0,
                    0,
                    0.56,
                    Style.fill(0xFF5A1F33).outlined(Sprites.GOLD, 0.06).faded(piece.isTaken() ? 0.35 : 1));
            if (!piece.isTaken()) {
                Sprites.loot(c, piece.kind);
                ring(c, 0.8, piece.lifted / (double) Loot.TICKS_TO_LIFT, Style.stroke(Scenery.GREEN, 0.16));
            }
        });
    }

    private static void thoughts(Canvas canvas, Heist game) {
        for (Mind<Guard> mind : game.minds) {
            Guard guard = mind.agent();
            canvas.whenSelected(mind, layer -> {
                if (guard.duty.isEncircling()) {
                    TacticsPainter.survey(layer, guard.actor);
                }
                guard.actor.contacts().forEach(contact -> belief(layer, guard.actor, contact));
            });
        }
        canvas.whenSelected(game.autopilot, layer -> MotionPainter.trip(layer, game.thief.navigator));
    }

    private static void guard(Canvas canvas, Mind<Guard> mind, int ticks) {
        Guard guard = mind.agent();
        Actor actor = guard.actor;
        canvas.at(actor.x(), actor.y(), facing(actor), c -> {
            if (guard.duty == Duty.AIM) {
                c.line(0.8, 0, 3, 0, Style.stroke(RED, 0.07).dashed(0.18));
            }
            Sprites.guard(c, stride(actor, ticks), actor.holds(GuardVocabulary.ATTACK));
        });
        canvas.agent(mind, actor.x(), actor.y(), 0.55);
        Missile dart = guard.dart;
        if (dart.isFlying()) {
            canvas.line(
                    dart.x,
                    dart.y,
                    dart.x - 0.6 * dart.alongX,
                    dart.y - 0.6 * dart.alongY,
                    Style.stroke(0xFFFFE9B0, 0.13).glowing(0.4));
        }
    }

    /** Marks where a guard believes someone to be. */
    private static void belief(Canvas canvas, Actor actor, Contact contact) {
        Style line = Style.stroke(color(actor, contact), 0.06);
        canvas.line(actor.x(), actor.y(), contact.x(), contact.y(), contact.isSeen() ? line : line.dashed(0.25));
        canvas.circle(contact.x(), contact.y(), 0.45, line);
    }

    /** Over a guard, its meter of suspicion, and under it, what it is doing. In a crowd they go where there is room. */
    private static void signs(Canvas canvas, Heist game) {
        Signs signs = new Signs(Scenery.roomNames());
        game.museum.tactics.actors().forEach(actor -> signs.addFigure(actor.x(), actor.y()));
        for (Guard guard : game.guards) {
            if (guard.duty != Duty.PATROL) {
                label(
                        canvas,
                        signs,
                        guard.duty.toString(),
                        Point.of(guard.actor.x(), guard.actor.y()),
                        1,
                        color(guard.duty));
            }
        }
        game.guards.forEach(guard -> meter(canvas, signs, guard));
        canvas.overlay(THOUGHTS, layer -> {
            for (Mind<Guard> mind : game.minds) {
                layer.whenSelected(mind, own -> labelBeliefs(own, signs.copy(), mind.agent().actor));
            }
        });
    }

    private static void labelBeliefs(Canvas canvas, Signs signs, Actor actor) {
        for (Contact contact : actor.contacts()) {
            String when = contact.isSeen() ? "" : ", " + Numbers.fixed(contact.age(), 1) + " s ago";
            label(
                    canvas,
                    signs,
                    contact.name() + ": " + contact.level() + when,
                    contact.lastKnown(),
                    -1,
                    color(actor, contact));
        }
    }

    private static void label(Canvas canvas, Signs signs, String text, Point of, int side, int color) {
        Signs.Box box = Signs.Box.ofText(text, of.x(), of.y(), LABEL_SIZE);
        Point at = signs.place(box, side);
        if (at != null) {
            canvas.roundedRect(
                    at.x() - box.width() / 2,
                    at.y() - box.height() / 2,
                    box.width(),
                    box.height(),
                    0.2,
                    Style.fill(INK).faded(0.85));
            canvas.text(text, at.x(), at.y(), LABEL_SIZE, Style.fill(color).bold());
        }
    }

    private static void meter(Canvas canvas, Signs signs, Guard guard) {
        Actor actor = guard.actor;
        Point at = actor.awareness() > 0 ? signs.place(new Signs.Box(actor.x(), actor.y(), 1, 1), -1) : null;
        if (at != null) {
            canvas.at(at.x(), at.y(), 0, c -> {
                int ink = guard.duty == Duty.PATROL ? AMBER : color(guard.duty);
                c.circle(0, 0, 0.43, Style.fill(INK).outlined(0xFF3D4666, 0.14));
                ring(c, 0.43, actor.awareness(), Style.stroke(ink, 0.14));
                c.text(
                        guard.duty.isHunting() ? "!" : "?",
                        0,
                        0.02,
                        0.6,
                        Style.fill(ink).bold());
            });
        }
    }

    private static void radioWaves(Canvas canvas, Guard guard) {
        Actor actor = guard.actor;
        double call = (actor.tactics().now() - guard.radioedAt) / RADIO_SECONDS;
        for (int wave = 0; call < 1 && wave < 3; wave++) {
            canvas.arc(
                    actor.x(),
                    actor.y(),
                    0.6 + 0.25 * wave + 0.5 * call,
                    -0.9,
                    0.1,
                    Style.stroke(CALM, 0.08).faded(1 - call));
        }
    }

    private static void thief(Canvas canvas, Heist game) {
        Thief thief = game.thief;
        Actor actor = thief.actor;
        canvas.circle(actor.x(), actor.y(), 0.72, Style.fill(0x334ADE9B).outlined(0x994ADE9B, 0.05));
        if (thief.grace > 0) {
            canvas.circle(actor.x(), actor.y(), 0.75, Style.fill(RED).faded(thief.grace / 6 % 2 == 0 ? 0.7 : 0.25));
        }
        canvas.at(
                actor.x(),
                actor.y(),
                facing(actor),
                c -> Sprites.thief(c, stride(actor, game.ticks), thief.crouching, game.museum.piecesTaken()));
        canvas.agent(game.autopilot, actor.x(), actor.y(), 0.55);
        if (thief.coin.isFlying()) {
            canvas.circle(
                    thief.coin.x, thief.coin.y, 0.15, Style.fill(Sprites.GOLD).glowing(0.4));
        }
    }

    private static void ring(Canvas canvas, double radius, double share, Style style) {
        if (share > 0) {
            canvas.arc(0, 0, radius, -Math.PI / 2, (2 * share - 0.5) * Math.PI, style);
        }
    }

    private static int color(Actor actor, Contact contact) {
        return contact.equals(actor.target()) ? BELIEF : CALM;
    }

    private static int color(Duty duty) {
        return switch (duty) {
            case PATROL, STAND_DOWN -> CALM;
            case NOTICE, INVESTIGATE -> AMBER;
            case SEARCH -> ORANGE;
            default -> RED;
        };
    }

    private static double facing(Actor actor) {
        return Math.atan2(actor.facingY(), actor.facingX());
    }

    private static double stride(Actor actor, int ticks) {
        return Math.sin(ticks / 5.0) * Math.min(1, Math.hypot(actor.velocityX(), actor.velocityY()));
    }
}
