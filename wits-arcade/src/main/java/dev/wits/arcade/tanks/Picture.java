package dev.wits.arcade.tanks;

import static dev.wits.arcade.tanks.Battlefield.HEIGHT;
import static dev.wits.arcade.tanks.Battlefield.WIDTH;
import static dev.wits.inspector.Style.fill;
import static dev.wits.inspector.Style.stroke;

import dev.wits.arcade.tanks.Tanks.Outcome;
import dev.wits.core.Mind;
import dev.wits.inspector.Canvas;

/** Draws a battle, and over it what the hero means to do. */
final class Picture {
    static final String INTENTIONS = "Intentions";
    static final String RANGES = "Ranges";

    private static final int ATTACK = 0xFF6EC8FF;
    private static final int RETREAT = 0xFFF5C451;
    private static final int ALARM = 0xFFFF7A85;
    private static final double BAR_HEIGHT = 1.3;

    private Picture() {}

    static void draw(Canvas canvas, Tanks game) {
        canvas.view(-0.4, -0.4, WIDTH + 0.8, HEIGHT + BAR_HEIGHT + 1.2, 0xFF0B0E17);
        canvas.cached("tanks ground", 0, Sprites::ground);
        game.effects.drawMarks(canvas);
        Sprites.bunkers(canvas);
        game.field.tanks.stream().filter(tank -> !tank.isAlive()).forEach(tank -> Sprites.tank(canvas, tank));
        Mind<Crew> hero = game.minds.get(0);
        boolean isOpen = game.outcome == Outcome.OPEN;
        if (isOpen) {
            canvas.overlay(RANGES, c -> ranges(c, hero));
            canvas.overlay(INTENTIONS, c -> intentions(c, hero.agent()));
        }
        for (Mind<Crew> mind : game.minds) {
            Tank tank = mind.agent().tank;
            if (tank.isAlive()) {
                Sprites.tank(canvas, tank);
                Sprites.armor(canvas, tank);
                canvas.agent(mind, tank.x(), tank.y(), 1.1);
            }
        }
        game.shells.stream().filter(shell -> isOpen && shell.isFlying()).forEach(shell -> Sprites.shell(canvas, shell));
        game.effects.drawBursts(canvas);
        commitment(canvas, hero.agent());
        if (!isOpen) {
            banner(canvas, game.outcome);
        } else if (game.thrashing.hasJustWarned(hero)) {
            Tank tank = game.field.hero();
            double x = Math.max(2.4, Math.min(WIDTH - 2.4, tank.x()));
            double y = tank.y() + (tank.y() > HEIGHT - 3 ? -2.5 : 2.1);
            canvas.roundedRect(
                    x - 2.3, y - 0.55, 4.6, 1.1, 0.55, fill(0xE00B0E17).outlined(ALARM, 0.06));
            canvas.text("thrashing", x, y, 0.78, fill(ALARM).bold());
        }
    }

    private static void ranges(Canvas canvas, Mind<Crew> hero) {
        Tank tank = hero.agent().tank;
        canvas.circle(
                tank.x(), tank.y(), tank.make.range(), stroke(ATTACK, 0.06).faded(0.5));
        canvas.circle(
                tank.x(),
                tank.y(),
                hero.get(Crew.CAUTION),
                stroke(RETREAT, 0.06).dashed(0.4).faded(0.6));
    }

    /** A sight on the target, and an arrow away from the threat that is as long as the wish to get away. */
    private static void intentions(Canvas canvas, Crew crew) {
        Tank tank = crew.tank;
        if (crew.attacking > 0) {
            Tank target = crew.target;
            canvas.line(
                    tank.x(),
                    tank.y(),
                    target.x(),
                    target.y(),
                    stroke(ATTACK, 0.06).dashed(0.3).faded(0.6));
            for (int quarter = 0; quarter < 4; quarter++) {
                double middle = (quarter + 0.5) * Math.PI / 2;
                canvas.arc(target.x(), target.y(), 1.45, middle - 0.4, middle + 0.4, stroke(ATTACK, 0.12));
            }
        }
        if (crew.retreating > 0) {
            Tank threat = crew.threat;
            double away = Math.atan2(tank.y() - threat.y(), tank.x() - threat.x());
            canvas.line(
                    tank.x(),
                    tank.y(),
                    threat.x(),
                    threat.y(),
                    stroke(RETREAT, 0.06).faded(0.35));
            canvas.at(
                    tank.x(), tank.y(), away, c -> c.arrow(1.3, 0, 1.7 + 2 * crew.retreating, 0, stroke(RETREAT, 0.2)));
        }
    }

    /** One bar under the field, shared between attack and retreat. */
    private static void commitment(Canvas canvas, Crew crew) {
        double top = HEIGHT + 0.4;
        double length = WIDTH - 14;
        double middle = top + BAR_HEIGHT / 2;
        canvas.roundedRect(7, middle - 0.25, length, 0.5, 0.25, fill(0xFF1A2135));
        canvas.roundedRect(7, middle - 0.25, length * crew.attacking, 0.5, 0.25, fill(ATTACK));
        canvas.roundedRect(
                7 + length * (1 - crew.retreating), middle - 0.25, length * crew.retreating, 0.5, 0.25, fill(RETREAT));
        canvas.text(
                "attack " + percent(crew.attacking),
                0.2,
                middle,
                0.9,
                fill(ATTACK).bold().leftAligned());
        canvas.text(
                "retreat " + percent(crew.retreating),
                WIDTH - 0.2,
                middle,
                0.9,
                fill(RETREAT).bold().rightAligned());
    }

    private static String percent(double degree) {
        return Math.round(100 * degree) + "%";
    }

    private static void banner(Canvas canvas, Outcome outcome) {
        String text = outcome == Outcome.WON ? "Round won" : outcome == Outcome.LOST ? "Round lost" : "Out of time";
        int color = outcome == Outcome.WON ? 0xFF4ADE9B : outcome == Outcome.LOST ? ALARM : RETREAT;
        canvas.roundedRect(WIDTH / 2.0 - 6, 1.5, 12, 2.8, 1.4, fill(0xE00B0E17).outlined(color, 0.08));
        canvas.text(text, WIDTH / 2.0, 2.9, 1.5, fill(color).bold());
    }
}
