package dev.wits.arcade;

import dev.wits.formats.FormatException;
import dev.wits.formats.map.GameMap;
import dev.wits.nav.Grid;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Function;

/** The map that a game is played on: walls, costs and symbols. It never changes, so games and threads share it. */
public final class Level {
    private final String name;
    private final Grid grid;
    private final String symbols;
    private final ConcurrentMap<Class<?>, Object> derived = new ConcurrentHashMap<>();

    private Level(String name, Grid grid, String symbols) {
        this.name = name;
        this.grid = grid;
        this.symbols = symbols;
    }

    /** Takes a copy of a map, under the name that messages will use for it. */
    public static Level of(String name, GameMap map) {
        StringBuilder symbols = new StringBuilder();
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                symbols.append(map.symbol(x, y));
            }
        }
        return new Level(name, map.grid().copy(), symbols.toString());
    }

    /** Returns the name of the file that it came from. */
    public String name() {
        return name;
    }

    /** Returns the number of columns. */
    public int width() {
        return grid.width();
    }

    /** Returns the number of rows. */
    public int height() {
        return grid.height();
    }

    /** Tells whether a cell is a wall or off the map. */
    public boolean isBlocked(int x, int y) {
        return grid.isBlocked(x, y);
    }

    /** Returns a cell's character, as {@link GameMap#symbol} does. */
    public char symbol(int x, int y) {
        return symbols.charAt(y * width() + x);
    }

    /** Returns a new grid of the walls and costs, which the caller may edit. */
    public Grid newGrid() {
        return grid.copy();
    }

    /** Works something out from this level once, for every game played on it. The result must be safe to share. */
    public <T> T derive(Class<T> type, Function<Level, T> maker) {
        return type.cast(derived.computeIfAbsent(type, unused -> maker.apply(this)));
    }

    /** Describes why a game cannot be played on this map, for the caller to throw. */
    public FormatException problem(String cause, String cure) {
        return new FormatException(List.of(new FormatException.Problem(name, 0, 0, cause, cure)));
    }

    void save(Archive archive) {
        archive.sync(name);
        archive.syncBytes(cells());
    }

    /** Returns everything but the name. */
    byte[] cells() {
        Archive archive = Archive.saving();
        archive.sync(symbols);
        archive.sync(width());
        archive.sync(grid.hasCosts());
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < width(); x++) {
                archive.sync(grid.isBlocked(x, y));
                if (grid.hasCosts()) {
                    archive.sync(grid.cost(x, y));
                }
            }
        }
        return archive.toBytes();
    }

    static Level load(Archive outer) {
        String name = outer.sync("");
        Archive archive = Archive.loading(outer.version(), outer.syncBytes(new byte[0]));
        String symbols = archive.sync("");
        int width = archive.sync(0);
        boolean hasCosts = archive.sync(false);
        Grid grid = new Grid(width, symbols.length() / width);
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < width; x++) {
                grid.setBlocked(x, y, archive.sync(false));
                if (hasCosts) {
                    grid.setCost(x, y, archive.sync(0.0));
                }
            }
        }
        return new Level(name, grid, symbols);
    }
}
