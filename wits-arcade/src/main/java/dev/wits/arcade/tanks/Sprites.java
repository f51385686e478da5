package dev.wits.arcade.tanks;

import static dev.wits.arcade.tanks.Battlefield.HEIGHT;
import static dev.wits.arcade.tanks.Battlefield.WIDTH;
import static dev.wits.inspector.Style.fill;
import static dev.wits.inspector.Style.stroke;

import dev.wits.arcade.Dice;
import dev.wits.inspector.Canvas;

/** The art of the ground, the tanks and their shells. */
final class Sprites {
    private record Paint(int hull, int turret, int trim) {}

    private static final Paint HERO = new Paint(0xFF2F9E6E, 0xFF4ADE9B, 0xFF12402D);
    private static final Paint RAIDER = new Paint(0xFFB8434F, 0xFFFF7A85, 0xFF4D1920);
    private static final Paint WRECK = new Paint(0xFF2C2F38, 0xFF3A3E49, 0xFF15171D);
    private static final int SHADOW = 0x50000000;
    private static final int FLASH_TICKS = 5;
    private static final int RECOIL_TICKS = 14;

    private Sprites() {}

    static void ground(Canvas canvas) {
        canvas.roundedRect(0, 0, WIDTH, HEIGHT, 0.5, fill(0xFF232A33).outlined(0xFF46516B, 0.16));
        Dice dice = new Dice(3);
        for (int i = 0; i < 46; i++) {
            double size = dice.between(0.8, 2.6);
            double x = dice.between(1.5 * size, WIDTH - 1.5 * size);
            canvas.ellipse(
                    x, dice.between(size, HEIGHT - size), 1.5 * size, size, fill(i % 2 == 0 ? 0x07D8C79A : 0x0C000000));
        }
        for (int i = 0; i < 110; i++) {
            double x = dice.between(0.8, WIDTH - 0.8);
            double y = dice.between(0.8, HEIGHT - 0.8);
            if (i % 3 == 0) {
                double[] tuft = {x - 0.22, y - 0.25, x - 0.06, y, x, y - 0.36, x + 0.06, y, x + 0.22, y - 0.25};
                canvas.polyline(tuft, stroke(0xFF3F5A4A, 0.06));
            } else {
                canvas.circle(x, y, dice.between(0.04, 0.12), fill(0xFF39424F));
            }
        }
    }

    static void bunkers(Canvas canvas) {
        for (int[] bunker : Battlefield.BUNKERS) {
            int x = bunker[0];
            int y = bunker[1];
            canvas.roundedRect(x + 0.22, y + 0.3, bunker[2], bunker[3], 0.3, fill(SHADOW));
            canvas.roundedRect(
                    x, y, bunker[2], bunker[3], 0.25, fill(0xFF56617A).outlined(0xFF161A22, 0.07));
            canvas.roundedRect(x + 0.28, y + 0.24, bunker[2] - 0.56, bunker[3] - 0.6, 0.15, fill(0xFF6D7995));
            canvas.circle(
                    x + bunker[2] / 2.0,
                    y + bunker[3] / 2.0 - 0.06,
                    0.36,
                    fill(0xFF56617A).outlined(0xFF414A60, 0.07));
        }
    }

    static void tank(Canvas canvas, Tank tank) {
        Paint paint = tank.isAlive() ? paintOf(tank) : WRECK;
        if (!tank.isAlive()) {
            canvas.circle(tank.x(), tank.y(), 1.5, fill(0x38000000));
        }
        canvas.at(
                tank.x() + 0.12,
                tank.y() + 0.18,
                tank.heading,
                c -> c.roundedRect(-0.9, -0.75, 1.8, 1.5, 0.25, fill(SHADOW)));
        canvas.at(tank.x(), tank.y(), tank.heading, c -> hull(c, paint));
        int sinceShot = tank.make.reload() - tank.reloading;
        canvas.at(tank.x(), tank.y(), tank.turret, c -> turret(c, paint, tank.isAlive() ? sinceShot : RECOIL_TICKS));
    }

    private static void hull(Canvas canvas, Paint paint) {
        canvas.roundedRect(-0.9, -0.76, 1.8, 0.38, 0.13, fill(0xFF0E1116));
        canvas.roundedRect(-0.9, 0.38, 1.8, 0.38, 0.13, fill(0xFF0E1116));
        for (int link = 0; link < 6; link++) {
            canvas.line(-0.7 + 0.28 * link, -0.7, -0.7 + 0.28 * link, 0.7, stroke(0xFF566074, 0.08));
        }
        double[] plate = {-0.8, -0.5, 0.58, -0.5, 0.86, -0.28, 0.86, 0.28, 0.58, 0.5, -0.8, 0.5};
        canvas.polygon(plate, fill(paint.hull()).outlined(paint.trim(), 0.06));
        canvas.line(-0.64, -0.28, -0.64, 0.28, stroke(paint.trim(), 0.1));
    }

    private static void turret(Canvas canvas, Paint paint, int sinceShot) {
        double muzzle = Tank.BARREL - 0.25 * Math.max(0, 1 - (double) sinceShot / RECOIL_TICKS);
        canvas.rect(0, -0.1, muzzle, 0.2, fill(paint.turret()).outlined(paint.trim(), 0.05));
        canvas.rect(muzzle - 0.2, -0.14, 0.22, 0.28, fill(paint.turret()).outlined(paint.trim(), 0.05));
        canvas.roundedRect(-0.45, -0.37, 0.88, 0.74, 0.3, fill(paint.turret()).outlined(paint.trim(), 0.06));
        canvas.circle(-0.1, 0, 0.16, fill(paint.hull()));
        if (sinceShot < FLASH_TICKS) {
            double[] flash = {muzzle, 0, muzzle + 0.35, -0.28, muzzle + 1, 0, muzzle + 0.35, 0.28};
            canvas.polygon(flash, fill(0xFFFFE9A8));
        }
    }

    static void armor(Canvas canvas, Tank tank) {
        double left = tank.x() - 0.1 * tank.make.armor();
        canvas.roundedRect(left - 0.06, tank.y() - 1.62, 0.2 * tank.make.armor() + 0.08, 0.34, 0.08, fill(0xC00B0E17));
        for (int i = 0; i < tank.armor; i++) {
            canvas.rect(
                    left + 0.2 * i,
                    tank.y() - 1.56,
                    0.16,
                    0.22,
                    fill(paintOf(tank).turret()));
        }
    }

    static void shell(Canvas canvas, Shell shell) {
        double tailX = shell.x - shell.directionX;
        double tailY = shell.y - shell.directionY;
        canvas.line(
                tailX,
                tailY,
                shell.x,
                shell.y,
                stroke(paintOf(shell.owner).turret(), 0.16).faded(0.55));
        canvas.circle(shell.x, shell.y, 0.14, fill(0xFFFFF6DC));
    }

    private static Paint paintOf(Tank tank) {
        return tank.make.equals(Tank.HEAVY) ? HERO : RAIDER;
    }
}
