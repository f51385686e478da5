package dev.wits.arcade.aiman;

import dev.wits.arcade.Level;
import dev.wits.nav.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** What the symbols of a text maze mean to AI-Man. It never changes, so games on the same map share one. */
final class Maze {
    static final int MAX_CELLS = 512 * 512;

    /** Where there is no house to walk out of, a ghost is out once it is this many steps from its start. */
    private static final int DOORSTEP = 2;

    /**
     * One ghost start.
     *
     * @param exit the cell where leaving home ends
     * @param sealed whether walls cut the ghost off from the player
     */
    record Home(int cell, int exit, boolean sealed) {}

    final int width;
    final int height;
    final int playerStart;

    /** The maze for the player and for ghosts that are out. */
    final Corridors doorsShut;

    /** The maze for ghosts on their way in or out. */
    final Corridors doorsOpen;

    final List<Home> homes;
    final int[] doors;
    final int[] pellets;
    final int[] pills;

    /** Every cell that the player can reach. */
    final int[] floor;

    /** What is odd about the maze without stopping play. */
    final List<String> warnings = new ArrayList<>();

    private final Level level;
    private final Grid walls;
    private final Distances fromPlayerStart;
    private final int left;

    Maze(Level level) {
        this.level = level;
        // Blank margins are indentation. Left in, they would be a corridor joining the tunnels round the outside.
        int[] columns = IntStream.range(0, level.width())
                .filter(x -> IntStream.range(0, level.height()).anyMatch(y -> isDrawn(x, y)))
                .toArray();
        left = columns.length == 0 ? 0 : columns[0];
        width = columns.length == 0 ? level.width() : columns[columns.length - 1] - left + 1;
        height = level.height();
        if ((long) width * height > MAX_CELLS) {
            throw level.problem(
                    "the maze is " + width + " by " + height + " cells", "AI-Man takes up to " + MAX_CELLS + " cells");
        }
        playerStart = findPlayer();

        walls = new Grid(width, height);
        walls.setWrap(true, true);
        cells().forEach(cell -> walls.setBlocked(x(cell), y(cell), level.isBlocked(left + x(cell), y(cell))));
        doors = find("-=").toArray();
        Grid shut = walls.copy();
        Arrays.stream(doors).forEach(door -> shut.setBlocked(x(door), y(door), true));
        doorsOpen = new Corridors(walls);
        doorsShut = new Corridors(shut);

        fromPlayerStart = doorsShut.toward(playerStart);
        floor = cells().filter(this::isFloor).toArray();
        if (floor.length == 1) {
            throw level.problem(
                    "the player at " + place(playerStart) + " is walled in",
                    "open a cell beside the P, or say what the walls are with --walls");
        }
        pills = find("O").filter(this::isFloor).toArray();
        pellets = findPellets();
        homes = find("GE").mapToObj(this::homeAt).toList();
        warnAboutGhosts();
    }

    int x(int cell) {
        return cell % width;
    }

    int y(int cell) {
        return cell / width;
    }

    boolean isWall(int x, int y) {
        return walls.contains(x, y) && walls.isBlocked(x, y);
    }

    /** Tells whether the player can walk to a cell. */
    boolean isFloor(int cell) {
        return Double.isFinite(fromPlayerStart.at(cell));
    }

    /** Returns a home for ghosts that were asked for in a maze that marks none: as far from the player as can be. */
    Home spareHome() {
        int farthest = playerStart;
        for (int cell : floor) {
            if (fromPlayerStart.at(cell) > fromPlayerStart.at(farthest)) {
                farthest = cell;
            }
        }
        return homeAt(farthest);
    }

    private int findPlayer() {
        int[] starts = find("P").toArray();
        if (starts.length == 0) {
            throw level.problem("the maze has no player start", "put a P on a free cell of a text maze");
        }
        if (starts.length > 1) {
            warnings.add(
                    "the maze has " + starts.length + " player starts; the one at " + place(starts[0]) + " is used");
        }
        return starts[0];
    }

    private int[] findPellets() {
        int[] marked = find(".0\u00b7\u2022").toArray();
        int[] reachable = Arrays.stream(marked).filter(this::isFloor).toArray();
        if (reachable.length < marked.length) {
            warnings.add("pellets that the player cannot reach are left out: " + (marked.length - reachable.length));
        }
        if (reachable.length > 0) {
            return reachable;
        }
        // A maze drawn with bare corridors would otherwise have nothing to clear.
        return Arrays.stream(floor)
                .filter(cell -> cell != playerStart && symbol(cell) != 'O')
                .toArray();
    }

    private Home homeAt(int start) {
        Distances towardPlayer = doorsOpen.toward(playerStart);
        if (!Double.isFinite(towardPlayer.at(start))) {
            return new Home(start, start, true);
        }
        int exit = start;
        for (int steps = 0; exit != playerStart && (steps < DOORSTEP || !isFloor(exit)); steps++) {
            exit = doorsOpen.downhill(towardPlayer, exit);
        }
        return new Home(start, exit, false);
    }

    private void warnAboutGhosts() {
        List<Home> sealed = homes.stream().filter(Home::sealed).toList();
        if (!sealed.isEmpty()) {
            warnings.add("ghosts that cannot reach the player: " + sealed.size() + ", the first at "
                    + place(sealed.get(0).cell()) + "; a - in the wall is a door for them");
        }
    }

    private IntStream cells() {
        return IntStream.range(0, width * height);
    }

    private IntStream find(String symbols) {
        return cells().filter(cell -> symbols.indexOf(symbol(cell)) >= 0 && !level.isBlocked(left + x(cell), y(cell)));
    }

    private int symbol(int cell) {
        return Character.toUpperCase(level.symbol(left + x(cell), y(cell)));
    }

    private boolean isDrawn(int x, int y) {
        return level.isBlocked(x, y) || level.symbol(x, y) != ' ';
    }

    private String place(int cell) {
        return (left + x(cell)) + "," + y(cell);
    }
}
