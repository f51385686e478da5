package dev.wits.formats.map;

import dev.wits.formats.Source;
import dev.wits.formats.Wording;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A reader's settings. One that the map cannot honour is refused, since ignoring it would give the wrong walls. */
record Choices(
        @Nullable String walls,
        Map<Character, Double> costs,
        List<String> layers,
        @Nullable String wallProperty,
        int cellsPerTile,
        List<String> doors,
        List<String> links,
        @Nullable String level,
        Map<String, Double> namedCosts,
        boolean shapesApart) {

    static final Choices NONE =
            new Choices(null, Map.of(), List.of(), null, 1, List.of(), List.of(), null, Map.of(), false);

    Choices withCharacters(@Nullable String newWalls, Map<Character, Double> newCosts) {
        return new Choices(
                newWalls, newCosts, layers, wallProperty, cellsPerTile, doors, links, level, namedCosts, shapesApart);
    }

    Choices withTiles(List<String> newLayers, @Nullable String newWallProperty, int newCellsPerTile) {
        return new Choices(
                walls,
                costs,
                newLayers,
                newWallProperty,
                newCellsPerTile,
                doors,
                links,
                level,
                namedCosts,
                shapesApart);
    }

    Choices withPassages(List<String> newDoors, List<String> newLinks) {
        return new Choices(
                walls, costs, layers, wallProperty, cellsPerTile, newDoors, newLinks, level, namedCosts, shapesApart);
    }

    /** Costs are named by more than a character only in LDtk projects. */
    Choices withLdtk(@Nullable String newLevel, Map<String, Double> newNamedCosts) {
        return new Choices(
                walls, costs, layers, wallProperty, cellsPerTile, doors, links, newLevel, newNamedCosts, shapesApart);
    }

    Choices withShapesApart() {
        return new Choices(walls, costs, layers, wallProperty, cellsPerTile, doors, links, level, namedCosts, true);
    }

    /** Tells whether the reader was told what any character means. */
    boolean namesCharacters() {
        return walls != null || !costs.isEmpty();
    }

    boolean names(char symbol) {
        return costs.containsKey(symbol) || (walls != null && walls.indexOf(symbol) >= 0);
    }

    void refuseCharacters(Source source, String kind) {
        if (namesCharacters()) {
            throw source.problem(0, 0, "this is " + kind, "leave out --walls and --cost, which are for text maps");
        }
    }

    void refuseLdtk(Source source) {
        if (level != null) {
            throw source.problem(0, 0, "this is not an LDtk project, so it has no levels", "leave out --level");
        }
        if (!namedCosts.isEmpty()) {
            throw source.problem(
                    0,
                    0,
                    "--cost names " + Wording.quote(Collections.min(namedCosts.keySet()))
                            + ", which is not one character, and this is not an LDtk project",
                    "write it as --cost '~=2.5'");
        }
    }

    void refuseLayers(Source source, String kind) {
        if (!layers.isEmpty() || wallProperty != null || cellsPerTile != 1) {
            throw source.problem(
                    0,
                    0,
                    "this is " + kind,
                    "leave out --layer, --wall-property and --cells-per-tile, which are for Tiled maps");
        }
        if (!doors.isEmpty() || !links.isEmpty()) {
            throw source.problem(
                    0, 0, "this is " + kind, "leave out withDoors and withLinks, which are for Tiled maps");
        }
    }
}
