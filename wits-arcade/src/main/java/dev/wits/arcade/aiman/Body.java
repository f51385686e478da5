package dev.wits.arcade.aiman;

import dev.wits.arcade.Archive;
import dev.wits.arcade.Hash;
import dev.wits.nav.Direction;

/**
 * The physics that the player and the ghosts share: a body slides from the centre of one cell to the centre of the next,
 * and turns only there. Positions are whole numbers, so a game is the same on every machine.
 */
final class Body {
    /** The length of a cell, in the units of positions and speeds. */
    static final int CELL = 960;

    /** Asked for a direction each time the body is on a cell's centre. */
    interface Driver {
        /** Returns an open way from a cell, or {@link Direction#NONE} to stand. */
        Direction wayFrom(int cell);
    }

    private final Maze maze;
    private int cell;
    private int progress;
    private Direction heading = Direction.WEST;

    Body(Maze maze) {
        this.maze = maze;
    }

    void place(int start) {
        cell = start;
        progress = 0;
        heading = Direction.WEST;
    }

    Direction heading() {
        return heading;
    }

    /** Returns the cell that the body is mostly in. */
    int cell() {
        return progress * 2 < CELL ? cell : nextCenter();
    }

    /** Returns the cell at whose centre the body can next turn. */
    int nextCenter() {
        return progress == 0 ? cell : maze.doorsOpen.next(cell, heading);
    }

    /** Returns the distance to {@link #nextCenter}, in cells. */
    double cellsToNextCenter() {
        return progress == 0 ? 0 : (double) (CELL - progress) / CELL;
    }

    /** Tells whether a move at this speed will ask the driver for a direction. */
    boolean isAboutToTurn(int speed) {
        return progress == 0 || progress + speed > CELL;
    }

    void advance(int speed, Driver driver) {
        int left = speed;
        while (left > 0) {
            if (progress == 0) {
                Direction way = driver.wayFrom(cell);
                if (way == Direction.NONE) {
                    return;
                }
                heading = way;
            }
            int step = Math.min(left, CELL - progress);
            left -= step;
            progress += step;
            if (progress == CELL) {
                cell = nextCenter();
                progress = 0;
            }
        }
    }

    /** Turns round on the spot. */
    void reverse() {
        cell = nextCenter();
        progress = progress == 0 ? 0 : CELL - progress;
        heading = Corridors.opposite(heading);
    }

    /** Goes back to the centre just passed, if it is no further behind than this and the way is open from there. */
    void backUpFor(Direction way, int slack) {
        if (progress <= slack && maze.doorsShut.isOpen(cell, way)) {
            progress = 0;
        }
    }

    /** Tells whether two bodies overlap, through a tunnel too. */
    boolean touches(Body other) {
        return gap(x() - other.x(), maze.width) + gap(y() - other.y(), maze.height) < CELL * 2 / 3;
    }

    private static int gap(int difference, int cells) {
        int straight = Math.abs(difference);
        return Math.min(straight, Math.abs(cells * CELL - straight));
    }

    int x() {
        return maze.x(cell) * CELL + heading.dx() * progress;
    }

    int y() {
        return maze.y(cell) * CELL + heading.dy() * progress;
    }

    void hash(Hash hash) {
        hash.add(((long) cell * CELL + progress) * Corridors.WAYS.length + Corridors.index(heading));
    }

    void sync(Archive archive) {
        cell = archive.sync(cell);
        progress = archive.sync(progress);
        heading = archive.sync(heading);
    }
}
