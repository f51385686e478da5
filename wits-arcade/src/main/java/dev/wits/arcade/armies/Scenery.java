package dev.wits.arcade.armies;

import static dev.wits.arcade.armies.Terrain.HEIGHT;
import static dev.wits.arcade.armies.Terrain.WIDTH;
import static dev.wits.inspector.Style.fill;
import static dev.wits.inspector.Style.stroke;

import dev.wits.arcade.Dice;
import dev.wits.inspector.Canvas;
import dev.wits.inspector.Style;
import dev.wits.nav.GridSpace.CellVisitor;

/** Draws all that never changes. */
final class Scenery {
    private static final int GRASS = 0xFF24402F;
    private static final int WATER = 0xFF173A5A;
    private static final int STONE = 0xFF7C8498;
    private static final Style SHADOW = fill(0x48000000);

    private Scenery() {}

    static void draw(Canvas canvas) {
        Dice dice = new Dice(3);
        canvas.cells(0, 0, 1, WIDTH, HEIGHT, Scenery::ground);
        roads(canvas);
        each('.', (x, y) -> tuft(canvas, x + dice.between(0.2, 0.8), y + dice.between(0.3, 0.9), dice));
        each(Terrain.WATER, (x, y) -> water(canvas, x, y, dice));
        each(Terrain.PAVING, (x, y) -> {
            Style slab = fill(0xFFFFFFFF).faded(dice.between(0.02, 0.07));
            canvas.roundedRect(x + 0.06, y + 0.06, 0.88, 0.88, 0.12, slab);
        });
        each(Terrain.PLANKS, (x, y) -> {
            for (int plank = 0; plank < 3; plank++) {
                canvas.rect(x + plank / 3.0, y - 0.05, 0.28, 1.1, fill(0xFF8A6238));
            }
        });
        each(Terrain.WALL, (x, y) -> canvas.rect(x + 0.3, y + 0.35, 1, 1, SHADOW));
        canvas.cells(0, 0, 1, WIDTH, HEIGHT, (x, y) -> Terrain.at(x, y) == Terrain.WALL ? STONE : 0);
        each(Terrain.WALL, (x, y) -> battlements(canvas, x, y));
        each(Terrain.TREE, (x, y) -> tree(canvas, x + 0.5, y + 0.5, dice.between(0.6, 0.75)));
        for (Site site : Site.values()) {
            canvas.circle(site.x, site.y, 0.3, fill(0x50FFFFFF));
        }
    }

    private static int ground(int x, int y) {
        return switch (Terrain.at(x, y)) {
            case Terrain.WATER, Terrain.PLANKS -> WATER;
            case Terrain.PAVING, Terrain.WALL -> 0xFF343A48;
            default -> GRASS;
        };
    }

    private static void roads(Canvas canvas) {
        double[][] western = {
            {1, 19.5, 8.5, 19.5, 14, 17.5, 17.2, 17.5},
            {8.5, 19.5, 7, 13, 7.5, 6.5, 13, 4.5, 25.2, 4.5},
            {8.5, 19.5, 7.5, 26, 8.5, 32.5, 16.2, 32.5}
        };
        Style dirt = stroke(0xFF354632, 1.6);
        for (double[] road : western) {
            canvas.polyline(road, dirt);
            for (int i = 0; i < road.length; i += 2) {
                road[i] = WIDTH - road[i];
            }
            canvas.polyline(road, dirt);
        }
    }

    private static void tuft(Canvas canvas, double x, double y, Dice dice) {
        if (dice.nextInt(7) == 0) {
            canvas.polyline(new double[] {x - 0.15, y - 0.22, x, y, x + 0.12, y - 0.28}, stroke(0xFF35593F, 0.06));
        }
    }

    private static void water(Canvas canvas, int x, int y, Dice dice) {
        edges(canvas, x, y, ".T", stroke(0xFF5E7A62, 0.22));
        if (dice.nextInt(6) == 0) {
            canvas.line(x + 0.2, y + 0.5, x + 0.8, y + 0.5, stroke(0xFF2F6088, 0.08));
        }
    }

    private static void battlements(Canvas canvas, int x, int y) {
        if ((x + y) % 2 == 0) {
            canvas.rect(x + 0.2, y + 0.2, 0.6, 0.6, fill(0xFF8F97AB));
        }
        edges(canvas, x, y, ".:~", stroke(0xFFB4BBCC, 0.12));
    }

    private static void tree(Canvas canvas, double x, double y, double radius) {
        canvas.circle(x + 0.15, y + 0.2, radius, SHADOW);
        canvas.circle(x, y, radius, fill(0xFF2F6B3F));
        canvas.circle(x - 0.15, y - 0.17, 0.55 * radius, fill(0xFF428553));
    }

    /** Lines each side of a cell that borders on one of some symbols. */
    private static void edges(Canvas canvas, int x, int y, String symbols, Style style) {
        for (int far = 0; far <= 1; far++) {
            if (symbols.indexOf(Terrain.at(x + 2 * far - 1, y)) >= 0) {
                canvas.line(x + far, y, x + far, y + 1, style);
            }
            if (symbols.indexOf(Terrain.at(x, y + 2 * far - 1)) >= 0) {
                canvas.line(x, y + far, x + 1, y + far, style);
            }
        }
    }

    private static void each(char symbol, CellVisitor visitor) {
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                if (Terrain.at(x, y) == symbol) {
                    visitor.visit(x, y);
                }
            }
        }
    }
}
