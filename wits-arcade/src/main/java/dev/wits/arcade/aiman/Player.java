package dev.wits.arcade.aiman;

import dev.wits.arcade.Archive;
import dev.wits.nav.Direction;

/** AI-Man himself. A person and the autopilot both move him by pressing a direction, and in no other way. */
final class Player implements Body.Driver {
    /** Seven and a half cells a second. */
    static final int SPEED = Body.CELL / 8;

    /** A turn pressed this far past its corner still counts. */
    private static final int LATE_TURN = Body.CELL / 4;

    final Body body;
    private final Maze maze;
    private Direction pressed = Direction.NONE;

    Player(Maze maze) {
        this.maze = maze;
        body = new Body(maze);
    }

    void restart() {
        body.place(maze.playerStart);
        pressed = Direction.NONE;
    }

    /** Asks for a direction. The wish is kept until a way opens, so a turn can be pressed early. */
    void press(Direction direction) {
        pressed = direction;
    }

    void move() {
        if (pressed != body.heading() && !body.isAboutToTurn(SPEED)) {
            if (pressed == Corridors.opposite(body.heading())) {
                body.reverse();
            } else {
                body.backUpFor(pressed, LATE_TURN);
            }
        }
        body.advance(SPEED, this);
    }

    @Override
    public Direction wayFrom(int cell) {
        if (maze.doorsShut.isOpen(cell, pressed)) {
            return pressed;
        }
        return maze.doorsShut.isOpen(cell, body.heading()) ? body.heading() : Direction.NONE;
    }

    void sync(Archive archive) {
        body.sync(archive);
        pressed = archive.sync(pressed);
    }
}
