package dev.wits.arcade.cover;

import dev.wits.inspector.Canvas;
import dev.wits.inspector.Style;
import java.util.Arrays;

/** Draws the yard. */
final class YardPicture {
    static final String ROUTES = "Routes";

    private static final int NIGHT = 0xFF151D33;
    private static final int INK = 0xFF0B0E17;
    private static final int WALL = 0xFF46537A;
    private static final int WALL_TOP = 0xFF6979A8;
    private static final int SKIP = 0xFF2C6E63;
    private static final int FRIEND = 0xFF4ADE9B;
    private static final int FOE = 0xFFFF6B78;
    private static final int AMBER = 0xFFF5C451;

    /** Characters are drawn larger than their bodies, to be easy to follow. */
    private static final double FIGURE = 0.46;

    private YardPicture() {}

    static void draw(Canvas canvas, Cover game) {
        Yard yard = game.yard;
        canvas.view(-0.4, -0.4, Yard.WIDTH + 0.8, Yard.HEIGHT + 0.8, INK);
        canvas.roundedRect(
                -0.1,
                -0.1,
                Yard.WIDTH + 0.2,
                Yard.HEIGHT + 0.2,
                0.2,
                Style.fill(NIGHT).outlined(WALL, 0.2));
        canvas.cached("sight", (long) yard.eye.y() * Yard.WIDTH + yard.eye.x(), c -> sight(c, yard));
        canvas.cached("walls", 0, c -> walls(c, yard));
        canvas.overlay(ROUTES, c -> routes(c, game.soldier));
        flag(canvas, game.soldier.flag);
        sentry(canvas, game);
        soldier(canvas, game);
        grenade(canvas, game.grenade);
    }

    private static void sight(Canvas canvas, Yard yard) {
        canvas.cells(0, 0, 1, Yard.WIDTH, Yard.HEIGHT, (x, y) -> {
            Cell cell = new Cell(x, y);
            int opacity = (int) (104 - 3.6 * cell.distanceTo(yard.eye));
            return yard.isSeen(cell) ? (opacity << 24) | (FOE & 0xFFFFFF) : 0;
        });
    }

    private static void walls(Canvas canvas, Yard yard) {
        Style paving = Style.stroke(0x440B0E17, 0.05);
        for (int line = 1; line < Yard.WIDTH; line++) {
            canvas.line(line, 0, line, Yard.HEIGHT, paving);
        }
        for (int line = 1; line < Yard.HEIGHT; line++) {
            canvas.line(0, line, Yard.WIDTH, line, paving);
        }
        canvas.cells(0, 0, 1, Yard.WIDTH, Yard.HEIGHT, (x, y) -> yard.walls.isBlocked(x, y) ? WALL : 0);
        for (int y = 0; y < Yard.HEIGHT; y++) {
            for (int x = 0; x < Yard.WIDTH; x++) {
                if (yard.walls.isBlocked(x, y) && !yard.walls.isBlocked(x, y - 1)) {
                    canvas.rect(x, y, 1, 0.16, Style.fill(WALL_TOP));
                }
                if (yard.walls.isBlocked(x, y) && !yard.walls.isBlocked(x, y + 1)) {
                    canvas.rect(x, y + 0.78, 1, 0.22, Style.fill(0x660B0E17));
                }
            }
        }
        Yard.SKIPS.forEach(skip -> skip(canvas, skip));
    }

    private static void skip(Canvas canvas, Cell cell) {
        canvas.roundedRect(
                cell.x() - 0.1,
                cell.y() + 0.05,
                1.2,
                0.9,
                0.15,
                Style.fill(SKIP).outlined(0xFF47A596, 0.07));
        canvas.line(cell.x(), cell.y() + 0.32, cell.x() + 1, cell.y() + 0.32, Style.stroke(0xFF47A596, 0.06));
    }

    private static void routes(Canvas canvas, Soldier soldier) {
        if (soldier.route.length == 0) {
            return;
        }
        canvas.polyline(soldier.shortest, Style.stroke(0x99E6EAF5, 0.07).dashed(0.3));
        canvas.polyline(soldier.route, Style.stroke(FRIEND, 0.1).faded(0.3));
        double[] ahead = Arrays.copyOfRange(soldier.route, Math.max(0, soldier.next - 2), soldier.route.length);
        ahead[0] = soldier.body.x();
        ahead[1] = soldier.body.y();
        canvas.polyline(ahead, Style.stroke(FRIEND, 0.13));
        for (int at = 2; at < ahead.length; at += 2) {
            canvas.circle(ahead[at], ahead[at + 1], 0.14, Style.fill(FRIEND));
        }
        canvas.circle(soldier.destination.centerX(), soldier.destination.centerY(), 0.6, Style.stroke(FRIEND, 0.09));
    }

    private static void flag(Canvas canvas, Cell cell) {
        double x = cell.centerX();
        double y = cell.centerY();
        canvas.line(x, y, x, y - 1.2, Style.stroke(AMBER, 0.08));
        canvas.polygon(new double[] {x, y - 1.25, x + 0.8, y - 0.97, x, y - 0.7}, Style.fill(AMBER));
    }

    private static void sentry(Canvas canvas, Cover game) {
        Walker sentry = game.sentry;
        Soldier soldier = game.soldier;
        double facing = sentry.facing;
        if (soldier.isSeen()) {
            facing = Math.atan2(soldier.body.y() - sentry.body.y(), soldier.body.x() - sentry.body.x());
            canvas.line(
                    sentry.body.x(),
                    sentry.body.y(),
                    soldier.body.x(),
                    soldier.body.y(),
                    Style.stroke(FOE, 0.07).glowing(0.4));
        }
        figure(canvas, sentry, facing, FOE);
        canvas.agent(game.sentryMind, sentry.body.x(), sentry.body.y(), FIGURE);
    }

    private static void soldier(Canvas canvas, Cover game) {
        Soldier soldier = game.soldier;
        double x = soldier.body.x();
        double y = soldier.body.y();
        if (soldier.inSkip) {
            Cell skip = soldier.cell();
            canvas.roundedRect(skip.x() + 0.08, skip.y() + 0.36, 0.84, 0.4, 0.1, Style.fill(INK));
            canvas.circle(skip.centerX() - 0.17, skip.y() + 0.56, 0.11, Style.fill(FRIEND));
            canvas.circle(skip.centerX() + 0.17, skip.y() + 0.56, 0.11, Style.fill(FRIEND));
        } else {
            figure(canvas, soldier, soldier.facing, FRIEND);
        }
        if (soldier.isSeen()) {
            canvas.text("!", x, y - 1.15, 1.1, Style.fill(AMBER).bold());
        }
        canvas.agent(game.soldierMind, x, y, FIGURE + 0.1);
    }

    /** Seen from above: shoulders, a rifle and a helmet. */
    private static void figure(Canvas canvas, Walker walker, double facing, int color) {
        canvas.at(walker.body.x(), walker.body.y(), facing, c -> {
            c.line(0, 0.2, 0.8, 0.12, Style.stroke(0xFFE6EAF5, 0.1));
            c.ellipse(0, 0, 0.28, FIGURE + 0.06, Style.fill(color).outlined(INK, 0.05));
            c.circle(0.04, 0, 0.27, Style.fill(color).outlined(INK, 0.07));
        });
    }

    private static void grenade(Canvas canvas, Grenade grenade) {
        double x = grenade.target.centerX();
        double y = grenade.target.centerY();
        if (grenade.isLive()) {
            canvas.circle(x, y, Grenade.BLAST_RADIUS, Style.stroke(AMBER, 0.07).dashed(0.25));
            canvas.circle(
                    x,
                    y,
                    Grenade.BLAST_RADIUS * grenade.age / Grenade.BURSTS,
                    Style.fill(AMBER).faded(0.18));
            double flown = Math.min(1, grenade.age / (double) Grenade.LANDS);
            canvas.circle(
                    x + (grenade.from.centerX() - x) * (1 - flown),
                    y + (grenade.from.centerY() - y) * (1 - flown) - 10 * flown * (1 - flown),
                    0.22,
                    Style.fill(AMBER).glowing(0.5));
        } else if (grenade.age < Grenade.GONE) {
            double left = (Grenade.GONE - grenade.age) / (double) (Grenade.GONE - Grenade.BURSTS);
            canvas.circle(
                    x,
                    y,
                    Grenade.BLAST_RADIUS,
                    Style.fill(0xFFFFE9B0).glowing(1.5).faded(left));
        }
    }
}
