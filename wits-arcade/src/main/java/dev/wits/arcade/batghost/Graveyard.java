package dev.wits.arcade.batghost;

import static dev.wits.arcade.batghost.BatGhost.HEIGHT;
import static dev.wits.arcade.batghost.BatGhost.WIDTH;

import dev.wits.arcade.Dice;
import dev.wits.inspector.Canvas;
import dev.wits.inspector.Style;

/** The scenery, which never changes. Both characters fly over it. */
final class Graveyard {
    private static final double HORIZON = 7;
    private static final int SILHOUETTE = 0xFF141733;
    private static final int STONE = 0xFF59628C;
    private static final int DARK_STONE = 0xFF3B4268;
    private static final int LIGHT_STONE = 0xFF7C86B3;

    private Graveyard() {}

    static void draw(Canvas canvas) {
        Dice dice = new Dice(13);
        drawSky(canvas, dice);
        for (int band = 0; band < 18; band++) {
            int color = 0xFF1B2A40 - 0x010102 * (band / 2);
            canvas.rect(0, HORIZON + band, WIDTH, HEIGHT - HORIZON - band, Style.fill(color));
        }
        for (double x = 0.3; x < WIDTH; x += 0.62) {
            canvas.line(x, HORIZON, x, HORIZON - 1.2, Style.stroke(SILHOUETTE, 0.1));
        }
        canvas.rect(0, HORIZON - 0.9, WIDTH, 0.1, Style.fill(SILHOUETTE));
        canvas.at(10.5, HORIZON, 0, c -> drawBranch(c, 2.1, 0.42, dice));
        for (int i = 0; i < 90; i++) {
            double x = dice.between(0.5, WIDTH - 0.5);
            double y = dice.between(HORIZON + 0.7, HEIGHT - 0.2);
            double[] tuft = {x - 0.15, y - 0.25, x, y, x + 0.03, y - 0.35, x + 0.05, y, x + 0.22, y - 0.22};
            canvas.polyline(tuft, Style.stroke(0xFF27434D, 0.05));
        }
        drawGraves(canvas, dice);
        for (Roost roost : Roost.values()) {
            canvas.at(roost.x, roost.y, 0, roost == Roost.CENTRE ? Graveyard::drawLamp : Graveyard::drawCrypt);
        }
    }

    private static void drawSky(Canvas canvas, Dice dice) {
        for (int band = 0; band < 14; band++) {
            canvas.rect(0, band / 2.0, WIDTH, 1, Style.fill(0xFF151538 + 0x030204 * band));
        }
        for (int i = 0; i < 60; i++) {
            Style star = Style.fill(0xFFFFFFFF).faded(dice.between(0.2, 0.8));
            canvas.circle(dice.between(0.2, WIDTH - 0.2), dice.between(0.2, 5), dice.between(0.03, 0.07), star);
        }
        canvas.circle(22.5, 2.9, 1.7, Style.fill(0xFFFFF3D1).glowing(1.4));
        Style crater = Style.fill(0xFFE9DAB2);
        canvas.circle(21.9, 2.5, 0.38, crater);
        canvas.circle(23.1, 3.5, 0.3, crater);
        canvas.circle(23.1, 2.1, 0.18, crater);
        double[] hills = new double[2 * (WIDTH + 3)];
        for (int x = 0; x <= WIDTH; x++) {
            hills[2 * x] = x;
            hills[2 * x + 1] = 5.6 + 0.5 * Math.sin(x * 0.33) + 0.2 * Math.sin(x * 0.71 + 1);
        }
        System.arraycopy(new double[] {WIDTH, HORIZON + 1, 0, HORIZON + 1}, 0, hills, 2 * WIDTH + 2, 4);
        canvas.polygon(hills, Style.fill(0xFF262650));
    }

    private static void drawBranch(Canvas canvas, double length, double width, Dice dice) {
        canvas.line(0, 0, 0, -length, Style.stroke(SILHOUETTE, width));
        for (int side = -1; length > 0.55 && side <= 1; side += 2) {
            double angle = side * dice.between(0.25, 0.75);
            canvas.at(0, -length, angle, c -> drawBranch(c, length * dice.between(0.6, 0.75), 0.62 * width, dice));
        }
    }

    private static void drawGraves(Canvas canvas, Dice dice) {
        for (double row = HORIZON + 2.4; row < HEIGHT; row += 3.6) {
            for (double column = 1.8; column < WIDTH - 1; column += 3.15) {
                double x = column + dice.between(-0.7, 0.7);
                double y = row + dice.between(-0.6, 0.6);
                boolean isCross = dice.nextInt(3) == 0;
                if (dice.nextInt(4) > 0 && isClear(x, y)) {
                    canvas.ellipse(x, y, 0.8, 0.22, Style.fill(0x60080C18));
                    canvas.at(x, y, dice.between(-0.15, 0.15), c -> drawGrave(c, isCross));
                }
            }
        }
    }

    private static boolean isClear(double x, double y) {
        for (Roost roost : Roost.values()) {
            if (Math.abs(x - roost.x) < 3.2 && Math.abs(y - roost.y) < 3.6) {
                return false;
            }
        }
        return true;
    }

    private static void drawGrave(Canvas canvas, boolean isCross) {
        Style stone = Style.fill(DARK_STONE);
        if (isCross) {
            canvas.rect(-0.13, -1.5, 0.26, 1.5, stone);
            canvas.rect(-0.45, -1.15, 0.9, 0.25, stone);
        } else {
            canvas.roundedRect(-0.45, -1.25, 0.9, 1.1, 0.45, stone);
            canvas.rect(-0.45, -0.7, 0.9, 0.7, stone);
            canvas.line(-0.2, -0.75, 0.2, -0.75, Style.stroke(0xFF272C4A, 0.07));
            canvas.line(-0.2, -0.5, 0.2, -0.5, Style.stroke(0xFF272C4A, 0.07));
        }
    }

    private static void drawCrypt(Canvas canvas) {
        canvas.ellipse(0, 1.7, 2.9, 0.5, Style.fill(0x70080C18));
        canvas.rect(-1.9, -1.7, 3.8, 3.1, Style.fill(DARK_STONE));
        canvas.polygon(
                new double[] {-2.4, -1.6, 0, -3.1, 2.4, -1.6}, Style.fill(STONE).outlined(LIGHT_STONE, 0.1));
        canvas.circle(0, -2.15, 0.26, Style.fill(DARK_STONE));
        canvas.rect(-1.8, -1.5, 0.45, 2.8, Style.fill(STONE));
        canvas.rect(1.35, -1.5, 0.45, 2.8, Style.fill(STONE));
        drawDoor(canvas, Style.fill(0xFF090B18));
        canvas.rect(-2.1, 1.2, 4.2, 0.28, Style.fill(LIGHT_STONE));
        canvas.rect(-2.4, 1.48, 4.8, 0.28, Style.fill(STONE));
    }

    static void drawDoor(Canvas canvas, Style style) {
        canvas.polygon(
                new double[] {
                    -0.9, 1.2, -0.9, -0.3, -0.75, -0.72, -0.42, -1.05, 0, -1.2, 0.42, -1.05, 0.75, -0.72, 0.9, -0.3,
                    0.9, 1.2
                },
                style);
    }

    private static void drawLamp(Canvas canvas) {
        canvas.ellipse(0, 3, 0.8, 0.22, Style.fill(0x70080C18));
        canvas.line(0, 0.5, 0, 2.9, Style.stroke(STONE, 0.16));
        canvas.rect(-0.35, 2.7, 0.7, 0.3, Style.fill(STONE));
        drawLantern(canvas, Style.fill(0xFF090B18).outlined(STONE, 0.09));
        canvas.polygon(new double[] {-0.65, -0.5, 0, -1, 0.65, -0.5}, Style.fill(STONE));
    }

    static void drawLantern(Canvas canvas, Style style) {
        canvas.polygon(new double[] {-0.48, -0.48, 0.48, -0.48, 0.3, 0.5, -0.3, 0.5}, style);
    }
}
