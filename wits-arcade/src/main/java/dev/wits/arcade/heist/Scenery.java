package dev.wits.arcade.heist;

import dev.wits.inspector.Canvas;
import dev.wits.inspector.Style;
import dev.wits.motion.Point;
import dev.wits.nav.Door;
import java.util.List;

/** Draws the building: floors, light, walls, furniture and doors. */
final class Scenery {
    private record Room(String name, int x, int y, int width, int height, int floor, double labelX, double labelY) {}

    static final int INK = 0xFF090C16;
    static final int GREEN = 0xFF4ADE9B;

    private static final int WALL = 0xFF2B3350;
    private static final int WALL_EDGE = 0xFF6674A3;
    private static final int SHADES_PER_CELL = 8;

    private static final double NAME_SIZE = 0.46;

    /** Earlier rooms lie under later ones. A name is written on one of the room's walls. */
    private static final List<Room> ROOMS = List.of(
            new Room("GREAT HALL", 10, 6, 17, 11, 0xFF8A8678, 18.5, 6.5),
            new Room("EGYPT", 1, 1, 10, 7, 0xFF9A7D4A, 5.5, 0.5),
            new Room("GALLERY", 11, 1, 16, 5, 0xFF8F5A4C, 18.5, 0.5),
            new Room("VAULT", 27, 1, 9, 7, 0xFF6C7F94, 31.5, 0.5),
            new Room("POTTERY", 1, 8, 9, 8, 0xFF6F8A76, 7.8, 7.5),
            new Room("GEMS", 27, 8, 9, 9, 0xFF80689A, 34.2, 7.5),
            new Room("STORE", 1, 16, 10, 6, 0xFF6E6E72, 5.5, 22.5),
            new Room("OFFICE", 11, 17, 8, 5, 0xFF5F7F88, 14.5, 22.5),
            new Room("FOSSILS", 19, 17, 17, 5, 0xFF8C7458, 27.5, 22.5));

    private Scenery() {}

    static void floor(Canvas canvas) {
        for (Room room : ROOMS) {
            canvas.rect(room.x, room.y, room.width, room.height, Style.fill(room.floor));
        }
        canvas.cells(0, 0, 1, FloorPlan.WIDTH, FloorPlan.HEIGHT, (x, y) -> (x + y) % 2 == 0 ? 0x16000000 : 0);
        canvas.cells(
                0,
                0,
                1.0 / SHADES_PER_CELL,
                FloorPlan.WIDTH * SHADES_PER_CELL,
                FloorPlan.HEIGHT * SHADES_PER_CELL,
                (x, y) -> {
                    double light = FloorPlan.light((x + 0.5) / SHADES_PER_CELL, (y + 0.5) / SHADES_PER_CELL);
                    return (196 - 6 * (int) (30 * light)) << 24 | 0x0A1030;
                });
        for (FloorPlan.Lamp lamp : FloorPlan.LAMPS) {
            canvas.circle(lamp.x(), lamp.y(), 0.13, Style.fill(0xCCFFF3C9).glowing(0.9));
        }
        Point exit = FloorPlan.EXIT;
        canvas.roundedRect(
                exit.x() - 0.5,
                exit.y() - 0.7,
                1.1,
                1.4,
                0.15,
                Style.fill(GREEN).faded(0.22));
        canvas.arrow(exit.x() + 0.35, exit.y(), exit.x() - 0.35, exit.y(), Style.stroke(GREEN, 0.11));
    }

    static void walls(Canvas canvas) {
        canvas.cells(0, 0, 1, FloorPlan.WIDTH, FloorPlan.HEIGHT, (x, y) -> FloorPlan.at(x, y) == '#' ? WALL : 0);
        FloorPlan.marked('#').forEach(cell -> edges(canvas, (int) cell.x(), (int) cell.y()));
        FloorPlan.marked('o').forEach(cell -> column(canvas, cell.x(), cell.y()));
        FloorPlan.marked('=').forEach(cell -> showcase(canvas, cell.x(), cell.y()));
        FloorPlan.marked('x').forEach(cell -> crate(canvas, cell.x(), cell.y()));
        canvas.rect(
                0.35,
                FloorPlan.EXIT.y() - 0.7,
                0.65,
                1.4,
                Style.fill(GREEN).faded(0.8).glowing(0.6));
        for (Room room : ROOMS) {
            canvas.text(
                    room.name,
                    room.labelX,
                    room.labelY,
                    NAME_SIZE,
                    Style.fill(0xFF8C99C4).bold());
        }
    }

    /** Capitals are wider than a sign's letters. */
    static List<Signs.Box> roomNames() {
        return ROOMS.stream()
                .map(room -> Signs.Box.ofText(room.name, room.labelX, room.labelY, 1.2 * NAME_SIZE))
                .toList();
    }

    /** A door is a pair of leaves, which slide into the walls. */
    static void door(Canvas canvas, Door door) {
        boolean upright = FloorPlan.at((int) door.x(), (int) door.y() - 1) == '#';
        double leaf = door.isOpen() ? 0.1 : 0.5;
        Style wood = Style.fill(0xFFC98F4E).outlined(INK, 0.04);
        canvas.at(door.x(), door.y(), upright ? Math.PI / 2 : 0, c -> {
            c.rect(-0.5, -0.2, leaf, 0.4, wood);
            c.rect(0.5 - leaf, -0.2, leaf, 0.4, wood);
        });
    }

    private static void edges(Canvas canvas, int x, int y) {
        Style edge = Style.stroke(WALL_EDGE, 0.08);
        for (int side = 0; side <= 1; side++) {
            if (FloorPlan.at(x + 2 * side - 1, y) != '#') {
                canvas.line(x + side, y, x + side, y + 1, edge);
            }
            if (FloorPlan.at(x, y + 2 * side - 1) != '#') {
                canvas.line(x, y + side, x + 1, y + side, edge);
            }
        }
    }

    private static void column(Canvas canvas, double x, double y) {
        canvas.rect(x - 0.5, y - 0.5, 1, 1, Style.fill(0xFF3D4666).outlined(WALL_EDGE, 0.05));
        canvas.circle(x, y, 0.37, Style.fill(0xFF7F8AB0).outlined(0xFFA7B1D4, 0.06));
    }

    private static void showcase(Canvas canvas, double x, double y) {
        int[] curios = {0xFFC9A15A, 0xFFB9C4D6, 0xFFB5705B, 0xFF7FB09A};
        canvas.rect(x - 0.5, y - 0.5, 1, 1, Style.fill(0xFF3B2C2A).outlined(INK, 0.04));
        canvas.roundedRect(
                x - 0.38, y - 0.38, 0.76, 0.76, 0.08, Style.fill(0xFF27455C).outlined(0xFF5C8DA8, 0.04));
        canvas.ellipse(
                x,
                y + 0.03,
                0.13,
                0.19,
                Style.fill(curios[(int) (x + 3 * y) % curios.length]).faded(0.7));
        canvas.line(x + 0.1, y - 0.28, x + 0.28, y - 0.1, Style.stroke(0x77FFFFFF, 0.04));
    }

    private static void crate(Canvas canvas, double x, double y) {
        Style batten = Style.stroke(0xFF7A6042, 0.07);
        canvas.rect(x - 0.46, y - 0.46, 0.92, 0.92, Style.fill(0xFF4D3C2B).outlined(0xFF7A6042, 0.08));
        canvas.line(x - 0.42, y - 0.42, x + 0.42, y + 0.42, batten);
        canvas.line(x - 0.42, y + 0.42, x + 0.42, y - 0.42, batten);
    }
}
