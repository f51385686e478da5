package dev.wits.cli;

import dev.wits.formats.map.GameMap;
import dev.wits.formats.map.MapReader;
import dev.wits.formats.wording.Wording;
import dev.wits.nav.Corners;
import dev.wits.nav.Movement;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A picocli mixin with the flags that say how an agent moves. */
final class MoveOptions {
    @Option(
            names = "--moves",
            paramLabel = "4|8",
            description = "The directions of a step. Default: 8, or 6 on hexagons.")
    private @Nullable Integer moves;

    @Option(
            names = "--corners",
            paramLabel = "RULE",
            description =
                    "A diagonal needs both cells beside it open (avoid, the default), one (cut) or none (squeeze).")
    private @Nullable Corners corners;

    @Option(
            names = "--diagonal-cost",
            paramLabel = "N",
            description = "What a diagonal step costs, from 1 to 2 straight ones. Default: the root of 2.")
    private @Nullable Double diagonalCost;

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
            description =
                    "What it costs to enter a character of a text map, a class in Tiled or a value in LDtk. May be repeated.")
    private List<String> costs = new ArrayList<>();

    /** Refuses flags that suit no map, before one is read. */
    void check() {
        if (!Objects.equals(moves, 6)) {
            movement();
        }
    }

    /** The movement on square cells. */
    Movement movement() {
        int steps = Objects.requireNonNullElse(moves, 8);
        if (steps != 4 && steps != 8) {
            throw new BadInput("--moves cannot be " + steps + "; use 4 or 8");
        }
        Movement eightWay = Movement.EIGHT_WAY.withCorners(Objects.requireNonNullElse(corners, Corners.AVOID));
        Movement movement = (steps == 4 ? Movement.FOUR_WAY : eightWay).withRadius(radius);
        if (diagonalCost == null) {
            return movement;
        }
        if (!(diagonalCost >= 1 && diagonalCost <= 2)) {
            throw new BadInput("--diagonal-cost cannot be " + diagonalCost + "; use a number from 1 to 2");
        }
        refuseDiagonalCostIf(steps == 4, "--moves 4, which takes no diagonal steps");
        return movement.withDiagonalCost(diagonalCost);
    }

    /** Refuses a price for diagonals that another flag would pass over. */
    void refuseDiagonalCostIf(boolean given, String otherFlag) {
        if (given && diagonalCost != null) {
            throw new BadInput("--diagonal-cost does not go with " + otherFlag + "; leave one of them out");
        }
    }

    GameMap read(Path file, MapOptions walls) {
        MapReader reader = walls.reader();
        for (String cost : costs) {
            if (!cost.matches("(.|[\\w/]+)=-?\\d*\\.?\\d+([eE][-+]?\\d+)?")) {
                throw new BadInput(
                        "--cost " + Wording.quote(cost)
                                + " is not one character, '=' and a number; write it as --cost '~=2.5', or in LDtk as --cost mud=2.5");
            }
            int sign = cost.lastIndexOf('=');
            reader = reader.withCost(cost.substring(0, sign), Double.parseDouble(cost.substring(sign + 1)));
        }
        GameMap map = walls.read(reader, file);
        walls.mentionLevel(map);
        return map;
    }

    /** Puts the agent on a map. */
    Board board(GameMap map) {
        if (map.hexLayout().isEmpty()) {
            return Board.of(map, movement(), wrap);
        }
        boolean sixWay = moves == null || moves == 6;
        if (!sixWay || corners != null || diagonalCost != null) {
            throw new BadInput((!sixWay ? "--moves " + moves : corners != null ? "--corners" : "--diagonal-cost")
                    + " is for square cells, and a hexagon has six neighbours, all alike; leave it out");
        }
        return Board.of(map, Movement.EIGHT_WAY.withRadius(radius), wrap);
    }
}
