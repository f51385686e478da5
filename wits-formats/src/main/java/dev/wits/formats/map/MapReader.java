package dev.wits.formats.map;

import static java.util.stream.Collectors.toList;

import dev.wits.formats.FormatException;
import dev.wits.formats.FormatException.Problem;
import dev.wits.formats.Source;
import dev.wits.formats.internal.Backports;
import dev.wits.formats.internal.BoundedInput;
import dev.wits.formats.internal.Content;
import dev.wits.formats.internal.Text;
import dev.wits.nav.hex.HexLayout;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * Reads a map of any supported kind, which it tells from the file's content. Immutable, so one reader may serve many
 * threads; each {@code with} method returns a changed copy.
 *
 * <pre>{@code
 * Grid grid = new MapReader().withLayers("walls").read(Source.resource("maps/castle.tmx")).grid();
 * }</pre>
 */
public final class MapReader {
    private static final int MOST_CELLS_PER_TILE = 64;
    private static final Pattern XML = Pattern.compile("\\s*+<(\\?xml|!--|!DOCTYPE|map\\b|tileset\\b)");
    private static final Pattern JSON = Pattern.compile("\\s*+\\{\\s*+\"");
    private static final Pattern LDTK = Pattern.compile("\"(__header__|jsonVersion|layerInstances)\"\\s*:");

    private final Choices choices;

    /** Makes a reader that works out from each file what blocks. */
    public MapReader() {
        this(Choices.NONE);
    }

    private MapReader(Choices choices) {
        this.choices = choices;
    }

    /**
     * Says what the walls are: characters of a text or Moving AI map, classes in a Tiled map, or values of an LDtk level's integer
     * grids. In a Tiled map it adds to {@link #withLayers} and {@link #withWallProperty}.
     *
     * @param characters all of them, such as {@code "#~"}; in Tiled and LDtk, names with commas between, such as {@code
     *     "rock,water"}, and in LDtk numbers too; empty for a map with no walls
     */
    public MapReader withWalls(String characters) {
        return new MapReader(choices.withCharacters(characters, choices.costs()));
    }

    /**
     * Makes a character of a text or Moving AI map open ground that costs more, or less, to enter.
     *
     * @param cost from 0.001 to 1,000,000, where plain ground is 1
     * @throws IllegalArgumentException if the cost is out of range
     */
    public MapReader withCost(char character, double cost) {
        return withCost(String.valueOf(character), cost);
    }

    /**
     * Makes a class in a Tiled map, or a value of an LDtk level's integer grid, open ground that costs more, or less, to enter. It
     * overrides what the file says of it. One character serves text maps too.
     *
     * @param value in Tiled, the class of some tiles or shapes, in any letter case. In LDtk, a value's number, its name or its
     *     group's name, alone or after its layer's as in {@code Terrain/2}
     * @param cost from 0.001 to 1,000,000, where plain ground is 1
     * @throws IllegalArgumentException if the cost is out of range
     */
    public MapReader withCost(String value, double cost) {
        if (!Limits.isCost(cost)) {
            throw new IllegalArgumentException("'" + value + "' cannot cost " + cost + "; " + Limits.COST_CURE);
        }
        return new MapReader(
                value.length() == 1
                        ? choices.withCharacters(choices.walls(), plus(choices.costs(), value.charAt(0), cost))
                        : choices.withNames(choices.level(), plus(choices.namedCosts(), value, cost)));
    }

    private static <K> Map<K, Double> plus(Map<K, Double> costs, K key, double cost) {
        Map<K, Double> more = new HashMap<>(costs);
        more.put(key, cost);
        return Map.copyOf(more);
    }

    /**
     * Reads a text maze as hexagons, for {@link GameMap#hexGrid}. Spaces are then not cells, so rows can be spaced and indented as they
     * lie, and all must have as many cells.
     */
    public MapReader withHexLayout(HexLayout layout) {
        return new MapReader(choices.withHexLayout(Objects.requireNonNull(layout, "layout")));
    }

    /**
     * Says which level of an LDtk project to read. Without it, that is the first.
     *
     * @param name its identifier, alone or after its world's as in {@code Caves/Entrance}; or its iid
     */
    public MapReader withLevel(String name) {
        return new MapReader(choices.withNames(name, choices.namedCosts()));
    }

    /**
     * Says which layers of a Tiled map or an LDtk level block: every tile, shape and value but 0 in them, and nothing else.
     *
     * @param names of tile layers, object layers or groups, alone or after their groups as in {@code level/walls};
     *     an empty name stands for a map with no walls
     */
    public MapReader withLayers(String... names) {
        return new MapReader(choices.withTiles(List.of(names), choices.wallProperty(), choices.cellsPerTile()));
    }

    /**
     * Says which custom property marks the tiles, objects and layers of a Tiled map that block, where it is none of
     * the usual ones, such as {@code collides} or {@code solid}. It adds to {@link #withLayers}.
     */
    public MapReader withWallProperty(String name) {
        return new MapReader(choices.withTiles(choices.layers(), name, choices.cellsPerTile()));
    }

    /**
     * Cuts each tile of a Tiled map into smaller cells, so that a shape that covers part of a tile blocks only that part.
     *
     * @param cells along one side of a tile, from 1 (the default) to 64
     * @throws IllegalArgumentException if the number is out of range
     */
    public MapReader withCellsPerTile(int cells) {
        if (cells < 1 || cells > MOST_CELLS_PER_TILE) {
            throw new IllegalArgumentException(
                    "a tile cannot be " + cells + " cells wide; choose from 1 to " + MOST_CELLS_PER_TILE);
        }
        return new MapReader(choices.withTiles(choices.layers(), choices.wallProperty(), cells));
    }

    /**
     * Says which objects of a Tiled map are doors, for {@link GameMap#addDoors}. They put no wall or cost on the grid,
     * whatever their layer or properties say, and one that is drawn over solid wall gets a doorway.
     *
     * @param kinds each picks the objects that have it as their class, name, layer or group, in any letter case, and
     *     is those doors' kind. A map need not have any.
     * @throws IllegalArgumentException if one is blank
     */
    public MapReader withDoors(String... kinds) {
        return new MapReader(choices.withPassages(notBlank(kinds), choices.links()));
    }

    /**
     * Says which objects of a Tiled map are links, for {@link GameMap#addLinks}. They put no wall or cost on the grid.
     *
     * @param kinds as for {@link #withDoors}
     * @throws IllegalArgumentException if one is blank
     */
    public MapReader withLinks(String... kinds) {
        return new MapReader(choices.withPassages(choices.doors(), notBlank(kinds)));
    }

    /**
     * Leaves off a square grid the walls that are drawn as objects or collision shapes, so that a mesh can be baked round
     * their true outlines. {@link GameMap#wallShapes} gives them.
     */
    public MapReader withShapesApart() {
        return new MapReader(choices.withShapesApart());
    }

    private static List<String> notBlank(String... kinds) {
        List<String> all = List.of(kinds);
        if (all.stream().anyMatch(Backports::isBlank)) {
            throw new IllegalArgumentException(
                    "a kind of door or link cannot be blank; give a class, name or layer from Tiled");
        }
        return all;
    }

    /**
     * Reads a map, and the tilesets, templates or level file that it refers to. Tiles' images are never opened.
     *
     * @throws FormatException if a file is missing, damaged, ambiguous, over a limit or too large for the heap, or the
     *     reader has a setting that is not for this kind of map
     */
    public GameMap read(Source source) {
        try {
            return BoundedInput.withinHeap(source, () -> read(source, Content.of(source, Limits.FILE_BYTES)));
        } catch (FormatException refusal) {
            List<Problem> problems =
                    refusal.problems().stream().map(Flags::withMethods).collect(toList());
            throw problems.equals(refusal.problems()) ? refusal : new FormatException(problems);
        }
    }

    private GameMap read(Source source, Content content) {
        if (content.startsWith(0x89, 'P', 'N', 'G')) {
            choices.refuseCharacters(source, "a PNG mask, in which dark pixels block");
            choices.refuseLayers(source, "a PNG mask");
            choices.refuseLevel(source);
            choices.refuseHexLayout(source, "a PNG mask");
            try {
                return PngMask.read(content);
            } catch (LinkageError unavailable) {
                throw source.problem(
                        0,
                        0,
                        "a PNG mask needs javax.imageio, which Android and a JVM without java.desktop lack",
                        "ship the map as text, or from Tiled or LDtk");
            }
        }
        Text text = Text.of(content);
        String opening = text.opening();
        String name = source.name().toLowerCase(Locale.ROOT);
        if (opening.isEmpty()) {
            throw source.problem(0, 0, "the file is empty", "give a file that holds a map");
        }
        if (name.endsWith(".png")) {
            throw source.problem(0, 0, "this is text, not a PNG picture", "check that the whole file was fetched");
        }
        if (name.endsWith(".scen")) {
            throw source.problem(0, 0, "this is a list of scenarios, not a map", "run it with 'wits scen'");
        }
        boolean xml = XML.matcher(opening).lookingAt();
        boolean json = JSON.matcher(opening).lookingAt();
        boolean list = opening.startsWith("[");
        if (name.endsWith(".ldtk")
                || name.endsWith(".ldtkl")
                || (json && LDTK.matcher(opening).find())) {
            choices.refuseHexLayout(source, "an LDtk project, whose cells are square");
            return LdtkReader.read(text, choices);
        }
        choices.refuseLevel(source);
        if (xml || json || name.endsWith(".tmx") || name.endsWith(".tmj") || (name.endsWith(".json") && !list)) {
            choices.refuseHexLayout(source, "a Tiled map, which has its own layout");
            return TiledReader.read(text, choices);
        }
        choices.refuseLayers(source, "a map of characters, in which --walls says what blocks");
        choices.refuseNamedCosts(source);
        if (MovingAiMap.hasHeader(text)) {
            choices.refuseHexLayout(source, "a Moving AI map, whose cells are square");
            return MovingAiMap.read(text, choices);
        }
        return TextMaze.read(text, choices);
    }
}
