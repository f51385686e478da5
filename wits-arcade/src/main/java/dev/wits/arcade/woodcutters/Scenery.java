package dev.wits.arcade.woodcutters;

import static dev.wits.arcade.woodcutters.Village.CLEARING;
import static dev.wits.arcade.woodcutters.Village.HEIGHT;
import static dev.wits.arcade.woodcutters.Village.POND;
import static dev.wits.arcade.woodcutters.Village.WIDTH;

import dev.wits.arcade.Dice;
import dev.wits.inspector.Canvas;
import dev.wits.inspector.Style;

/** Draws the land, the buildings and the trees. */
final class Scenery {
    static final int GRASS = 0xFF3F7049;
    static final int BARK = 0xFF6B4428;
    static final int SAPWOOD = 0xFFF0CF96;
    static final Style SHADOW = Style.fill(0x38081408);

    /** A tree is drawn in this many sizes as it grows again. */
    private static final int STAGES = 6;

    private static final int[] LEAVES = {0xFF1F5238, 0xFF27603C, 0xFF1D4A3B, 0xFF5A6B2C};

    private Scenery() {}

    static void drawLand(Canvas canvas) {
        Dice dice = new Dice(5);
        canvas.rect(0, 0, WIDTH, HEIGHT, Style.fill(GRASS));
        for (int i = 0; i < 70; i++) {
            Style patch = Style.fill(i % 2 == 0 ? 0x1277B060 : 0x14163A24);
            canvas.ellipse(
                    dice.between(2, WIDTH - 2),
                    dice.between(1, HEIGHT - 1),
                    dice.between(1, 2),
                    dice.between(0.5, 1),
                    patch);
        }
        for (int i = 0; i < 150; i++) {
            double x = dice.between(0.3, WIDTH - 0.3);
            double y = dice.between(0.3, HEIGHT - 0.3);
            if (i % 4 == 0) {
                canvas.circle(x, y, 0.06, Style.fill(i % 8 == 0 ? 0xFFF6E27A : 0xFFE8D8F0));
            } else {
                canvas.polyline(
                        new double[] {x - 0.1, y - 0.18, x, y, x + 0.1, y - 0.2}, Style.stroke(0xFF568C58, 0.04));
            }
        }
        canvas.polygon(blob(CLEARING, 5.9, 5), Style.fill(0xFF6B7D4B));
        canvas.polygon(blob(CLEARING, 5.4, 4.5), Style.fill(0xFF9A8459));
        for (int i = 0; i < 30; i++) {
            double x = CLEARING.x() + dice.between(-3.8, 3.8);
            canvas.ellipse(x, CLEARING.y() + dice.between(-3, 3), 0.11, 0.06, Style.fill(0xFF857049));
        }
        canvas.polygon(blob(POND, 2.85, 1.8), Style.fill(0xFF8F9463));
        canvas.polygon(blob(POND, 2.6, 1.55), Style.fill(0xFF3F86A8));
        canvas.polygon(blob(POND, 1.8, 0.95), Style.fill(0xFF36759B));
        canvas.pie(POND.x() + 1.3, POND.y() + 0.5, 0.28, 0.4, 6, Style.fill(0xFF6DB26A));
        canvas.pie(POND.x() - 1.4, POND.y() - 0.4, 0.22, 2.4, 8, Style.fill(0xFF6DB26A));
        canvas.at(Village.SHED.x(), Village.SHED.y() - 0.5, 0, Scenery::drawShed);
        for (int i = 0; i < 9; i++) {
            double x = Village.FIRE.x() + 0.5 * Math.cos(0.7 * i);
            canvas.circle(x, Village.FIRE.y() + 0.1 + 0.33 * Math.sin(0.7 * i), 0.14, Style.fill(0xFF6C6C70));
        }
    }

    private static double[] blob(Spot centre, double radiusX, double radiusY) {
        double[] points = new double[2 * 48];
        for (int i = 0; i < 48; i++) {
            double angle = i * Math.PI / 24;
            double wobble = 1 + 0.045 * Math.sin(3 * angle + 1) + 0.03 * Math.sin(7 * angle);
            points[2 * i] = centre.x() + radiusX * wobble * Math.cos(angle);
            points[2 * i + 1] = centre.y() + radiusY * wobble * Math.sin(angle);
        }
        return points;
    }

    private static void drawShed(Canvas canvas) {
        canvas.ellipse(0.2, 0, 1.9, 0.35, SHADOW);
        canvas.rect(-1.4, -1.5, 2.8, 1.5, Style.fill(0xFFB07F4A));
        for (double y = -1.2; y < 0; y += 0.3) {
            canvas.line(-1.38, y, 1.38, y, Style.stroke(0xFF8A5F35, 0.04));
        }
        canvas.polygon(
                new double[] {-1.75, -1.3, -1.2, -2.5, 1.2, -2.5, 1.75, -1.3},
                Style.fill(0xFF9E4535).outlined(0xFF6E2C22, 0.08));
        canvas.rect(-0.38, -1.05, 0.76, 1.05, Style.fill(0xFF33210F));
        canvas.at(-0.95, -0.1, 0.1, Figures::drawAxe);
        canvas.at(0.8, -0.1, 0.1, Figures::drawAxe);
    }

    /** A rack that shows up to 40 logs, end on. */
    static void drawPile(Canvas canvas, int logs) {
        canvas.ellipse(0.1, 0, 1.9, 0.3, SHADOW);
        Style frame = Style.stroke(0xFF4E311B, 0.13);
        canvas.polyline(new double[] {-1.52, -1.8, -1.52, 0, 1.52, 0, 1.52, -1.8}, frame);
        for (int i = 0; i < Math.min(logs, 40); i++) {
            int row = i / 8;
            canvas.circle(
                    -1.24 + 0.355 * (i % 8),
                    -0.24 - 0.34 * row,
                    0.155,
                    Style.fill(SAPWOOD).outlined(BARK, 0.06));
        }
    }

    static void drawFire(Canvas canvas, double time) {
        canvas.ellipse(0, 0, 1.6, 1.2, Style.fill(0xFFFFB347).faded(0.14 + 0.03 * Math.sin(11 * time)));
        for (int flame = 0; flame < 3; flame++) {
            double size = 1 - 0.3 * flame;
            double sway = 0.12 * Math.sin(9 * time + 2 * flame);
            double top = -size * (0.95 + 0.12 * Math.sin(13 * time + flame));
            double[] shape = {
                -0.2 * size, 0.2, -0.36 * size, -0.1 * size, sway, top, 0.36 * size, -0.1 * size, 0.2 * size, 0.2
            };
            canvas.polygon(shape, Style.fill(flame == 0 ? 0xFFF0602A : flame == 1 ? 0xFFFFA63D : 0xFFFFE98A));
        }
    }

    /** From 0 for a stump to {@link #STAGES} for a tree that stands. */
    static int stage(Tree tree) {
        return STAGES * (Tree.TICKS_TO_GROW - tree.ticksUntilGrown) / Tree.TICKS_TO_GROW;
    }

    static void drawTree(Canvas canvas, Tree tree, int stage) {
        if (stage < STAGES) {
            canvas.roundedRect(-0.24, -0.05, 0.48, 0.35, 0.1, Style.fill(BARK));
            canvas.ellipse(0, -0.03, 0.24, 0.13, Style.fill(SAPWOOD));
        }
        if (stage < 2) {
            return;
        }
        int variety = (int) (7 * tree.spot.x() + 13 * tree.spot.y()) % 7;
        double size = stage < STAGES ? 0.12 * stage : 1;
        int leaves = stage < STAGES ? 0xFF6DB25A : LEAVES[variety % LEAVES.length];
        canvas.ellipse(0.15 * size, 0.28 * size, 0.75 * size, 0.26 * size, SHADOW);
        canvas.rect(-0.15 * size, -0.5 * size, 0.3 * size, 0.8 * size, Style.fill(BARK));
        if (variety % 2 == 0) {
            for (int tier = 0; tier < 3; tier++) {
                double base = size * (-0.2 - 0.45 * tier);
                double half = size * (0.78 - 0.18 * tier);
                canvas.polygon(
                        new double[] {-half, base, 0, base - 0.9 * size, half, base},
                        Style.fill(leaves + 0x060C05 * tier));
            }
        } else {
            canvas.circle(-0.33 * size, -0.68 * size, 0.48 * size, Style.fill(leaves));
            canvas.circle(0.35 * size, -0.7 * size, 0.46 * size, Style.fill(leaves));
            canvas.circle(0, -1.1 * size, 0.58 * size, Style.fill(leaves + 0x080E05));
            canvas.circle(-0.17 * size, -1.27 * size, 0.27 * size, Style.fill(leaves + 0x14200C));
        }
    }
}
