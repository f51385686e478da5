package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.strip;
import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.Source;
import dev.wits.formats.wording.Wording;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Decides what blocks in a Tiled map: what the reader was told, or else what the map's names and properties say. */
final class WallRules {
    /** What a layer, tile or object says of itself. */
    enum Mark {
        WALL,
        OPEN,
        NONE;

        Mark or(Mark fallback) {
            return this == NONE ? fallback : this;
        }
    }

    private static final Pattern WALL_WORD =
            Pattern.compile("(is)?(collisions?|collides?|colliders?|collidable|walls?|obstacles?"
                    + "|solids?|blocked|blocking|impassable|unwalkable)(layer|objects?|tiles?|map)?");
    private static final Pattern OPEN_WORD = Pattern.compile("(is)?(walkable|passable)");
    private static final Pattern NOT_LETTERS = Pattern.compile("\\P{L}+");
    private static final Set<String> NO = Set.of("false", "0", "no", "none");

    final TiledClasses classes;
    private final Choices choices;
    private final Set<Element> namedLayers = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<String> reasons = new LinkedHashSet<>();
    private boolean sawWallProperty;

    /** Makes rules that judge only by names and properties. */
    WallRules(Choices choices) {
        this(choices, new TiledClasses(Choices.NONE));
    }

    private WallRules(Choices choices, TiledClasses classes) {
        this.choices = choices;
        this.classes = classes;
    }

    WallRules(Source source, Choices choices, List<TiledLayer> layers) {
        this(choices, new TiledClasses(choices));
        for (String name : choices.layers()) {
            List<TiledLayer> matches = match(layers, name);
            if (matches.isEmpty() && name.isEmpty()) {
                reasons.add("none");
            } else if (matches.isEmpty()) {
                List<String> names = layers.stream().map(TiledLayer::name).collect(toList());
                throw source.problem(
                        0,
                        0,
                        "there is no layer " + Wording.quote(name),
                        names.isEmpty() ? "the map has none" : Wording.choose(name, names));
            }
            matches.forEach(layer -> namedLayers.add(layer.element()));
        }
    }

    /** The closest way of matching that finds anything wins: the whole name, a group, a last part, any letter case. */
    private static List<TiledLayer> match(List<TiledLayer> layers, String name) {
        String part = "/" + name + "/";
        List<Predicate<String>> ways = List.of(
                part::equals,
                path -> path.startsWith(part),
                path -> path.contains(part),
                path -> path.toLowerCase(Locale.ROOT).contains(part.toLowerCase(Locale.ROOT)));
        return ways.stream()
                .map(way -> layers.stream()
                        .filter(layer -> way.test("/" + layer.name() + "/"))
                        .collect(toList()))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Tells whether the reader was told nothing, so that names and collision shapes count. */
    boolean isGuessing() {
        return choices.layers().isEmpty() && choices.wallProperty() == null && choices.walls() == null;
    }

    Mark of(TiledLayer layer) {
        classes.meet(layer.types());
        Mark mark = namedLayers.contains(layer.element()) ? Mark.WALL : of(layer.properties(), layer.types());
        if (mark == Mark.NONE && isGuessing() && layer.path().stream().anyMatch(name -> is(WALL_WORD, name))) {
            mark = Mark.WALL;
        }
        if (mark == Mark.WALL) {
            reasons.add("layer " + Wording.quote(layer.name()));
        }
        return mark;
    }

    Mark of(Tile tile) {
        Mark mark = of(tile.element.properties, tile.types());
        if (mark == Mark.NONE && isGuessing() && !tile.collisionShapes.isEmpty()) {
            reasons.add("tiles' collision shapes");
        }
        return mark;
    }

    /** Judges a thing by its properties, and then by its class and those of what holds it. */
    Mark of(Map<String, String> properties, List<String> types) {
        classes.meet(types);
        String wall = classes.wallAmong(types);
        Mark mark = Mark.NONE;
        // A fence may be no wall and yet solid, so one property that blocks outweighs any that do not.
        for (Map.Entry<String, String> property : properties.entrySet()) {
            String name = property.getKey();
            boolean named = name.equalsIgnoreCase(choices.wallProperty());
            if (named || (isGuessing() && (is(WALL_WORD, name) || is(OPEN_WORD, name)))) {
                sawWallProperty = true;
                reasons.add("property " + Wording.quote(name));
                if (isYes(property.getValue()) != is(OPEN_WORD, name)) {
                    return Mark.WALL;
                }
                mark = Mark.OPEN;
            }
        }
        if (wall != null) {
            reasons.add("class " + Wording.quote(wall));
            return Mark.WALL;
        }
        for (String type : types) {
            if (mark == Mark.NONE && isGuessing() && is(WALL_WORD, type)) {
                reasons.add("class " + Wording.quote(type));
                return Mark.WALL;
            }
        }
        return mark;
    }

    /** A shape may say by its name alone that it blocks. */
    Mark ofShapeNamed(String name) {
        if (!isGuessing() || !is(WALL_WORD, name)) {
            return Mark.NONE;
        }
        reasons.add("shapes named " + Wording.quote(letters(name)));
        return Mark.WALL;
    }

    /** Box2D's word for a shape that notices bodies and does not stop them. */
    static boolean isSensor(Map<String, String> properties) {
        return properties.entrySet().stream()
                .anyMatch(property -> letters(property.getKey()).matches("(is)?sensor") && isYes(property.getValue()));
    }

    /** Says what was found to block, once the whole map has been looked at. Empty if nothing was. */
    String describe(Source source) {
        classes.check(source);
        String wanted = choices.wallProperty();
        if (wanted != null && !sawWallProperty) {
            throw source.problem(
                    0,
                    0,
                    "no tile, object or layer has the property " + Wording.quote(wanted),
                    "check its spelling in the editor");
        }
        return reasons.isEmpty() && classes.namesWalls() ? "none" : String.join(", ", reasons);
    }

    /** A property with no value counts as set: many games only ask whether it is there. */
    static boolean isYes(String value) {
        return !NO.contains(strip(value).toLowerCase(Locale.ROOT));
    }

    static boolean isWallWord(String name) {
        return is(WALL_WORD, name);
    }

    private static boolean is(Pattern word, String name) {
        return word.matcher(letters(name)).matches();
    }

    static String letters(String name) {
        return NOT_LETTERS.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("");
    }
}
