package dev.wits.cli;

import dev.wits.formats.Source;
import dev.wits.formats.map.GameMap;
import dev.wits.formats.map.MapReader;
import dev.wits.formats.wording.Wording;
import dev.wits.nav.hex.HexLayout;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A picocli mixin with the flags that say what blocks, for every command that reads a map. */
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class MapOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(
            names = "--walls",
            paramLabel = "CHARS",
            description =
                    "The walls: characters of a text map, or classes in Tiled or values in LDtk, as in rock,water.")
    private @Nullable String walls;

    @Option(
            names = "--layer",
            paramLabel = "NAME",
            description = "A layer or group that blocks in a Tiled map, or an integer grid in LDtk. May be repeated.")
    private List<String> layers = new ArrayList<>();

    @Option(
            names = "--wall-property",
            paramLabel = "NAME",
            description = "The custom property that marks what blocks in a Tiled map.")
    private @Nullable String wallProperty;

    @Option(
            names = "--cells-per-tile",
            paramLabel = "N",
            description = "Cut each tile of a Tiled map into N by N cells.")
    private int cellsPerTile = 1;

    @Option(names = "--level", paramLabel = "NAME", description = "The level of an LDtk project. Default: the first.")
    private @Nullable String level;

    @Option(
            names = "--hex-layout",
            paramLabel = "LAYOUT",
            description = "Read a text map as hexagons: odd_rows, even_rows, odd_columns or even_columns are shifted.")
    private @Nullable String hexLayout;

    boolean anyGiven() {
        return hexLayout != null
                || level != null
                || walls != null
                || !layers.isEmpty()
                || wallProperty != null
                || cellsPerTile != 1;
    }

    GameMap read(Path file) {
        return read(reader(), file);
    }

    /** Reads a map, and prints its warnings. */
    GameMap read(MapReader reader, Path file) {
        if (MeshInput.isMesh(file)) {
            throw new BadInput(file + " is a " + (MeshInput.isLevel(file) ? "3D level" : "mesh") + ", and "
                    + spec.name() + " needs a map of cells; meshes are for bake, map, path and scen");
        }
        GameMap map = reader.read(Source.file(file));
        BrainFileOptions.warn(map.warnings(), spec.commandLine().getErr());
        return map;
    }

    /** Tells a person which level an answer is for, if the choice was not theirs. */
    void mentionLevel(GameMap map) {
        if (level == null && map.levels().size() > 1) {
            spec.commandLine()
                    .getErr()
                    .println("wits: this is " + Wording.quote(map.level()) + ", the first of "
                            + map.levels().size() + " levels; --level chooses another");
        }
    }

    MapReader reader() {
        MapReader reader =
                new MapReader().withLayers(layers.toArray(String[]::new)).withCellsPerTile(cellsPerTile);
        if (walls != null) {
            reader = reader.withWalls(walls);
        }
        if (level != null) {
            reader = reader.withLevel(level);
        }
        if (hexLayout != null) {
            reader = reader.withHexLayout(layout(hexLayout));
        }
        return wallProperty == null ? reader : reader.withWallProperty(wallProperty);
    }

    private static HexLayout layout(String name) {
        List<String> names = Arrays.stream(HexLayout.values())
                .map(layout -> layout.name().toLowerCase(Locale.ROOT))
                .toList();
        int index = names.indexOf(name.toLowerCase(Locale.ROOT).replace('-', '_'));
        if (index < 0) {
            throw new BadInput("--hex-layout " + Wording.quote(name) + " is unknown; " + Wording.choose(name, names));
        }
        return List.of(HexLayout.values()).get(index);
    }
}
