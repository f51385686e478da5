package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.Source;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides which layers and values of an LDtk level block or have costs: what the reader was told, or else what their names say. */
final class LdtkWalls {
    private record Value(LdtkLayer layer, int number) {}

    private final Source source;
    private final List<LdtkLayer> layers;
    private final List<LdtkLayer> grids;

    /** The integer grids in which a bare number is looked for. */
    private final List<LdtkLayer> chosen = new ArrayList<>();

    private boolean told;

    LdtkWalls(Source source, List<LdtkLayer> layers) {
        this.source = source;
        this.layers = layers;
        grids = layers.stream().filter(layer -> layer.isIntGrid).collect(toList());
    }

    /** Marks the layers, and returns in words what blocks. That is empty if nothing says. */
    String decide(Choices choices, Warnings warnings) {
        String walls = choices.walls();
        told = walls != null || !choices.layers().isEmpty();
        for (String name : choices.layers()) {
            if (!name.isEmpty()) {
                choose(layer(name));
            }
        }
        if (choices.layers().isEmpty()) {
            guess(warnings, walls == null);
        }
        if (walls != null) {
            grids.forEach(layer -> layer.paints.clear());
            wallsNamed(walls).forEach(value -> value.layer().paints.put(value.number(), GridBrush.WALL));
        }
        List<Value> namedWalls = walls == null ? List.of() : wallsNamed(walls);
        choices.costsByName().forEach((name, cost) -> {
            for (Value value : require("--cost", name)) {
                if (namedWalls.contains(value)) {
                    throw source.problem(
                            0,
                            0,
                            Wording.quote(name) + " is both a wall and a cost",
                            "leave it out of --walls or --cost");
                }
                value.layer().paints.put(value.number(), cost);
            }
        });
        return describe();
    }

    private void choose(LdtkLayer layer) {
        layer.blocks = true;
        if (layer.isIntGrid) {
            chosen.add(layer);
            layer.labels.keySet().forEach(number -> layer.paints.put(number, GridBrush.WALL));
        }
    }

    private void guess(Warnings warnings, boolean matters) {
        for (LdtkLayer layer : grids) {
            if (WallRules.isWallWord(layer.name)) {
                choose(layer);
                continue;
            }
            layer.labels.forEach((number, labels) -> {
                if (labels.stream().anyMatch(WallRules::isWallWord)) {
                    layer.paints.put(number, GridBrush.WALL);
                }
            });
            if (!layer.paints.isEmpty()) {
                chosen.add(layer);
            }
        }
        if (chosen.isEmpty() && grids.size() == 1) {
            choose(grids.get(0));
            if (matters && grids.get(0).labels.size() > 1) {
                warnings.add(
                        0,
                        "nothing says which values of the layer " + Wording.quote(grids.get(0).name)
                                + " block, so all but 0 do",
                        "name them with --walls, or confirm it with --layer");
            }
        }
        told |= !chosen.isEmpty();
    }

    private LdtkLayer layer(String name) {
        return Stream.concat(
                        layers.stream().filter(layer -> layer.name.equals(name)),
                        layers.stream().filter(layer -> layer.name.equalsIgnoreCase(name)))
                .findFirst()
                .orElseThrow(() -> source.problem(
                        0,
                        0,
                        "there is no layer " + Wording.quote(name),
                        layers.isEmpty()
                                ? "the level has none"
                                : Wording.choose(
                                        name,
                                        layers.stream().map(layer -> layer.name).collect(toList()))));
    }

    /** Digits with nothing between them are a value each, as in a text map, unless together they are one. */
    private List<Value> wallsNamed(String walls) {
        return Arrays.stream(walls.split("[,;\\s]+", -1))
                .filter(name -> !name.isEmpty())
                .flatMap(name -> name.matches("[1-9]{2,}")
                                && find(name).isEmpty()
                                && name.chars()
                                        .noneMatch(digit ->
                                                find(Character.toString(digit)).isEmpty())
                        ? name.chars().mapToObj(Character::toString)
                        : Stream.of(name))
                .flatMap(name -> require("--walls", name).stream())
                .collect(toList());
    }

    private List<Value> require(String flag, String name) {
        List<Value> found = find(name);
        if (!found.isEmpty()) {
            return found;
        }
        boolean number = name.matches("\\d+");
        if (number && chosen.isEmpty()) {
            throw source.problem(
                    0,
                    0,
                    flag + " names the value " + Wording.quote(name) + ", but not its integer grid",
                    grids.isEmpty()
                            ? "the level has none"
                            : "name that with --layer: "
                                    + Wording.choose(
                                            "",
                                            grids.stream()
                                                    .map(layer -> layer.name)
                                                    .collect(toList())));
        }
        Set<String> known = new LinkedHashSet<>();
        for (LdtkLayer layer : number ? chosen : grids) {
            layer.labels.forEach((each, labels) -> known.add(
                    number ? String.valueOf(each) : labels.get(0).isEmpty() ? layer.name + "/" + each : labels.get(0)));
        }
        throw source.problem(
                0,
                0,
                flag + " names " + Wording.quote(name) + ", which is no value of "
                        + (number ? "the layer " + Wording.quote(chosen.get(0).name) : "an integer grid"),
                known.isEmpty() ? "the level has none" : Wording.choose(name, known));
    }

    /** A name is looked for in the chosen grids, and then in the others. */
    private List<Value> find(String name) {
        int slash = name.indexOf('/');
        if (slash >= 0) {
            return find(List.of(layer(name.substring(0, slash))), name.substring(slash + 1));
        }
        List<Value> found = find(chosen, name);
        return found.isEmpty() && !name.matches("\\d+") ? find(grids, name) : found;
    }

    private static List<Value> find(List<LdtkLayer> among, String name) {
        List<Value> found = new ArrayList<>();
        for (LdtkLayer layer : among) {
            if (name.equals("0") && layer.isIntGrid) {
                found.add(new Value(layer, 0));
            }
            layer.labels.forEach((number, labels) -> {
                if (!name.isEmpty()
                        && (name.equals(String.valueOf(number))
                                || labels.stream().anyMatch(name::equalsIgnoreCase))) {
                    found.add(new Value(layer, number));
                }
            });
        }
        return found;
    }

    private String describe() {
        List<String> reasons = new ArrayList<>();
        for (LdtkLayer layer : layers) {
            List<Integer> walls = layer.paints.keySet().stream()
                    .filter(number -> Objects.equals(layer.paints.get(number), GridBrush.WALL))
                    .collect(toList());
            if (layer.blocks && walls.equals(List.copyOf(layer.labels.keySet()))) {
                reasons.add("layer " + Wording.quote(layer.name));
            } else if (!walls.isEmpty()) {
                reasons.add((walls.size() == 1 ? "value " : "values ")
                        + walls.stream().map(String::valueOf).collect(Collectors.joining(" and "))
                        + " of layer " + Wording.quote(layer.name));
            }
        }
        return reasons.isEmpty() && told ? "none" : String.join(", ", reasons);
    }
}
