package dev.wits.cli;

import dev.wits.formats.Source;
import dev.wits.formats.Wording;
import dev.wits.formats.map.GameMap;
import dev.wits.formats.map.MapReader;
import dev.wits.nav.Corners;
import dev.wits.nav.Grid;
import dev.wits.nav.Movement;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** A picocli mixin with the flags that say how an agent moves. */
final class MoveOptions {
    @Option(names = "--moves", paramLabel = "4|8", description = "The directions of a step. Default: 8.")
    private int moves = 8;

    @Option(
            names = "--corners",
            paramLabel = "RULE",
            description =
                    "A diagonal needs both cells beside it open (avoid, the default), one (cut) or none (squeeze).")
    private Corners corners = Corners.AVOID;

    @Option(
            names = "--radius",
            paramLabel = "R",
            description = "The agent's radius in cells. Up to 0.5 fits any open cell.")
    private double radius;

    @Option(names = "--wrap", description = "Join opposite edges of the map.")
    private boolean wrap;

    @Option(
            names = "--cost",
            paramLabel = "CHAR=N",
            description = "What it costs to enter a character of a text map. May be repeated.")
    private List<String> costs = new ArrayList<>();

    Movement movement() {
        if (moves != 4 && moves != 8) {
            throw new BadInput("--moves cannot be " + moves + "; use 4 or 8");
        }
        return (moves == 4 ? Movement.FOUR_WAY : Movement.EIGHT_WAY.withCorners(corners)).withRadius(radius);
    }

    GameMap read(Path file, MapOptions walls) {
        MapReader reader = walls.reader();
        for (String cost : costs) {
            if (!cost.matches(".=-?\\d*\\.?\\d+([eE][-+]?\\d+)?")) {
                throw new BadInput("--cost " + Wording.quote(cost)
                        + " is not one character, '=' and a number; write it as --cost '~=2.5'");
            }
            reader = reader.withCost(cost.charAt(0), Double.parseDouble(cost.substring(2)));
        }
        GameMap map = reader.read(Source.file(file));
        map.grid().setWrap(wrap, wrap);
        return map;
    }

    /** Says why the agent cannot stand on a cell, or gives an empty text if it can. */
    String obstacle(Grid grid, Cell cell) {
        if (grid.isBlocked(cell.x(), cell.y())) {
            return "is a wall";
        }
        return grid.fits(cell.x(), cell.y(), radius)
                ? ""
                : "is too near a wall or an edge for radius " + Table.number(radius);
    }
}
