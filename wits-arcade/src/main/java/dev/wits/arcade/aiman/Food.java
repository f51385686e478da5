package dev.wits.arcade.aiman;

import dev.wits.arcade.Archive;

/** The pellets and power pills that are still on the floor. */
final class Food {
    private final Maze maze;
    private final boolean[] pellets;
    private final boolean[] pills;
    private int left;

    Food(Maze maze) {
        this.maze = maze;
        pellets = new boolean[maze.width * maze.height];
        pills = new boolean[pellets.length];
        refill();
    }

    void refill() {
        for (int cell : maze.pellets) {
            pellets[cell] = true;
        }
        for (int cell : maze.pills) {
            pills[cell] = true;
        }
        left = maze.pellets.length + maze.pills.length;
    }

    /** Returns how many pellets and pills remain. */
    int left() {
        return left;
    }

    boolean hasPellet(int cell) {
        return pellets[cell];
    }

    boolean hasPill(int cell) {
        return pills[cell];
    }

    /** Removes the pellet or pill that lies on a cell. */
    void take(int cell) {
        pellets[cell] = false;
        pills[cell] = false;
        left--;
    }

    void sync(Archive archive) {
        archive.sync(pellets);
        archive.sync(pills);
        left = archive.sync(left);
    }
}
