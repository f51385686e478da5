package dev.wits.arcade.aiman;

import dev.wits.nav.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The autopilot's eyes: how far the player could run down each way from a cell before a ghost could cut him off. */
final class Lookout {
    /** A way that is safe for this many steps counts as safe. */
    static final int HORIZON = 14;

    static final int NOT_SEEN = Integer.MAX_VALUE;

    /** What lies down one way, as far as it is safe. Distances are in steps. */
    static final class Sight {
        /** How far it is safe: 0 if not even the first step is, and -1 at a wall. */
        int room;

        int food;
        int pill;

        boolean isSafe() {
            return room >= HORIZON;
        }
    }

    private final Board board;
    private final Corridors corridors;
    private final Sight[] sights = new Sight[Corridors.WAYS.length];

    private final int[] queue = new int[2 * (HORIZON + 1) * (HORIZON + 1)];
    private final int[] visitedBy;
    private int search;

    /** A ghost that is {@code lead} cells short of a field's source, and moves at a share of the player's speed. */
    private record Threat(Distances field, double lead, double pace) {}

    private final List<Threat> threats = new ArrayList<>();
    private double margin;

    Lookout(Board board) {
        this.board = board;
        corridors = board.maze.doorsShut;
        visitedBy = new int[board.maze.width * board.maze.height];
        Arrays.setAll(sights, unused -> new Sight());
    }

    Sight sight(Direction way) {
        return sights[Corridors.index(way)];
    }

    /** Looks down every way from a cell, wanting to be at least {@code margin} steps ahead of any ghost. */
    void survey(int center, double margin) {
        this.margin = margin;
        threats.clear();
        Distances fromPlayer = corridors.toward(center);
        for (Ghost ghost : board.ghosts) {
            int cell = ghost.isOut() ? ghost.body.nextCenter() : ghost.home.exit();
            if (!ghost.isEaten() && fromPlayer.at(cell) <= 2 * HORIZON + margin) {
                threats.add(new Threat(corridors.toward(cell), ghost.body.cellsToNextCenter(), ghost.pace()));
            }
        }
        for (Direction way : Corridors.WAYS) {
            look(center, way, sight(way));
        }
    }

    /** Returns how many steps the player can take before the first ghost could reach a cell. */
    double ghostSteps(int cell) {
        double least = Double.POSITIVE_INFINITY;
        for (Threat threat : threats) {
            least = Math.min(least, (threat.lead + threat.field.at(cell)) / threat.pace);
        }
        return least;
    }

    /** Returns how many steps the player can take before the pill wears off. */
    double pillSteps() {
        return (double) board.pillTicks * Player.SPEED / Body.CELL;
    }

    private void look(int center, Direction way, Sight sight) {
        sight.food = NOT_SEEN;
        sight.pill = NOT_SEEN;
        sight.room = -1;
        if (!corridors.isOpen(center, way)) {
            return;
        }
        sight.room = 0;
        visitedBy[center] = ++search;
        int head = 0;
        int tail = visit(corridors.next(center, way), 0);
        boolean cutOff = false;
        for (int steps = 1; steps <= HORIZON && head < tail; steps++) {
            for (int end = tail; head < end; head++) {
                int cell = queue[head];
                if (pillSteps() <= steps + margin && ghostSteps(cell) <= steps + margin) {
                    cutOff = true;
                    continue;
                }
                note(cell, steps, sight);
                for (int i = 0; i < Corridors.WAYS.length && steps < HORIZON; i++) {
                    tail = visit(corridors.next(cell, Corridors.WAYS[i]), tail);
                }
            }
        }
        // A dead end is safe if there is time to get back out of it, and so is any way that leads to a pill.
        boolean thereAndBack = !cutOff && Math.max(pillSteps(), ghostSteps(center)) > 2 * sight.room + margin;
        if (thereAndBack || sight.pill != NOT_SEEN) {
            sight.room = HORIZON;
        }
    }

    private void note(int cell, int steps, Sight sight) {
        sight.room = steps;
        if (board.food.hasPill(cell)) {
            sight.pill = Math.min(sight.pill, steps);
        } else if (board.food.hasPellet(cell)) {
            sight.food = Math.min(sight.food, steps);
        }
    }

    private int visit(int cell, int tail) {
        if (cell == Corridors.NOWHERE || visitedBy[cell] == search) {
            return tail;
        }
        visitedBy[cell] = search;
        queue[tail] = cell;
        return tail + 1;
    }
}
