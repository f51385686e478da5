package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.strip;

import dev.wits.formats.Source;
import dev.wits.formats.wording.Wording;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The classes of a Tiled map that the reader was told are walls or have costs. Letter case makes no difference. */
final class TiledClasses {
    static final double NO_COST = 0;

    private final Set<String> walls = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Double> costs = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Set<String> inMap = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    private final boolean namesWalls;

    TiledClasses(Choices choices) {
        String named = choices.walls();
        namesWalls = named != null;
        for (String name : (named == null ? "" : named).split(",", -1)) {
            walls.add(strip(name));
        }
        walls.remove("");
        costs.putAll(choices.costsByName());
    }

    /** Tells whether the reader was told which classes are walls, be that none. */
    boolean namesWalls() {
        return namesWalls;
    }

    /** Notes classes that the map has. */
    void meet(List<String> types) {
        types.stream().filter(type -> !type.isEmpty()).forEach(inMap::add);
    }

    @Nullable
    String wallAmong(List<String> types) {
        return types.stream().filter(walls::contains).findFirst().orElse(null);
    }

    /** Returns the cost of the first of a thing's classes that was named at all, or {@link #NO_COST}. */
    double cost(List<String> types) {
        for (String type : types) {
            if (!type.isEmpty() && (walls.contains(type) || costs.containsKey(type))) {
                return costs.getOrDefault(type, NO_COST);
            }
        }
        return NO_COST;
    }

    /** Refuses a name that is no class, once the whole map has been looked at. */
    void check(Source source) {
        for (String name : walls) {
            require(source, "--walls", name);
            if (costs.containsKey(name)) {
                throw source.problem(
                        0, 0, Wording.quote(name) + " is both a wall and a cost", "leave it out of --walls or --cost");
            }
        }
        costs.keySet().forEach(name -> require(source, "--cost", name));
    }

    private void require(Source source, String flag, String name) {
        if (!inMap.contains(name)) {
            throw source.problem(
                    0,
                    0,
                    flag + " names " + Wording.quote(name) + ", which is no class in this Tiled map",
                    inMap.isEmpty()
                            ? "give its tiles a class in Tiled, or say what blocks with --layer"
                            : Wording.choose(name, inMap));
        }
    }
}
