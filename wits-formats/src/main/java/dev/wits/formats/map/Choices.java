package dev.wits.formats.map;

import dev.wits.formats.Source;
import dev.wits.formats.wording.Wording;
import dev.wits.nav.hex.HexLayout;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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
        boolean shapesApart,
        @Nullable HexLayout hexLayout) {

    static final Choices NONE =
            new Choices(null, Map.of(), List.of(), null, 1, List.of(), List.of(), null, Map.of(), false, null);

    Choices withCharacters(@Nullable String newWalls, Map<Character, Double> newCosts) {
        return new Choices(
                newWalls,
                newCosts,
                layers,
                wallProperty,
                cellsPerTile,
                doors,
                links,
                level,
                namedCosts,
                shapesApart,
                hexLayout);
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
                shapesApart,
                hexLayout);
    }

    Choices withPassages(List<String> newDoors, List<String> newLinks) {
        return new Choices(
                walls,
                costs,
                layers,
                wallProperty,
                cellsPerTile,
                newDoors,
                newLinks,
                level,
                namedCosts,
                shapesApart,
                hexLayout);
    }

    /** Costs are named by more than a character only in Tiled maps and LDtk projects. */
    Choices withNames(@Nullable String newLevel, Map<String, Double> newNamedCosts) {
        return new Choices(
                walls,
                costs,
                layers,
                wallProperty,
                cellsPerTile,
                doors,
                links,
                newLevel,
                newNamedCosts,
                shapesApart,
                hexLayout);
    }

    Choices withShapesApart() {
        return new Choices(
                walls, costs, layers, wallProperty, cellsPerTile, doors, links, level, namedCosts, true, hexLayout);
    }

    Choices withHexLayout(HexLayout layout) {
        return new Choices(
                walls, costs, layers, wallProperty, cellsPerTile, doors, links, level, namedCosts, shapesApart, layout);
    }

    /** All the costs, for a map in which one character is a name like any other. */
    Map<String, Double> costsByName() {
        Map<String, Double> all = new TreeMap<>(namedCosts);
        costs.forEach((character, cost) -> all.put(String.valueOf(character), cost));
        return all;
    }

    /** Tells whether the reader was told what any character means. */
    boolean namesCharacters() {
        return walls != null || !costs.isEmpty();
    }

    boolean names(char symbol) {
        return costs.containsKey(symbol) || (walls != null && walls.indexOf(symbol) >= 0);
    }

    void refuseCharacters(Source source, String kind) {
        if (namesCharacters() || !namedCosts.isEmpty()) {
            throw source.problem(
                    0,
                    0,
                    "this is " + kind,
                    "leave out --walls and --cost, which are for maps with characters or names");
        }
    }

    void refuseHexLayout(Source source, String kind) {
        if (hexLayout != null) {
            throw source.problem(0, 0, "this is " + kind, "leave out --hex-layout, which is for text mazes");
        }
    }

    void refuseLevel(Source source) {
        if (level != null) {
            throw source.problem(0, 0, "this is not an LDtk project, so it has no levels", "leave out --level");
        }
    }

    void refuseNamedCosts(Source source) {
        if (!namedCosts.isEmpty()) {
            throw source.problem(
                    0,
                    0,
                    "a cost is given for " + Wording.quote(Collections.min(namedCosts.keySet()))
                            + ", which is not one character, and this is a map of characters",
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
