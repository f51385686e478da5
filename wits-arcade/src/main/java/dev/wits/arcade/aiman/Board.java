package dev.wits.arcade.aiman;

import dev.wits.arcade.Archive;
import dev.wits.arcade.World;
import java.util.ArrayList;
import java.util.List;

/** Everything in the maze that a brain may look at. */
final class Board {
    static final int PILL_SECONDS = 5;

    final Maze maze;
    final Food food;
    final Player player;
    final List<Ghost> ghosts = new ArrayList<>();

    /** How much longer the power pill holds; 0 when none does. */
    int pillTicks;

    Board(Maze maze) {
        this.maze = maze;
        food = new Food(maze);
        player = new Player(maze);
    }

    double pillSeconds() {
        return pillTicks * World.DT;
    }

    /** Puts everyone back at the start. */
    void restart() {
        pillTicks = 0;
        player.restart();
        ghosts.forEach(Ghost::restart);
    }

    void sync(Archive archive) {
        pillTicks = archive.sync(pillTicks);
        food.sync(archive);
        player.sync(archive);
        ghosts.forEach(ghost -> ghost.sync(archive));
    }
}
