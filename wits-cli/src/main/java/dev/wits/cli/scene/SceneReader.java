package dev.wits.cli.scene;

import dev.wits.cli.scene.JsonCursor.Place;
import dev.wits.cli.scene.Scene.Group;
import dev.wits.cli.scene.Scene.Start;
import dev.wits.core.portable.Numbers;
import dev.wits.formats.Source;
import dev.wits.formats.wording.Wording;
import dev.wits.motion.Point;
import dev.wits.motion.crowd.Formation;
import dev.wits.nav.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a scene, and refuses what cannot be played. */
final class SceneReader {
    private static final int LONGEST_SIDE = 4096;
    private static final int MOST_UNITS = 100_000;
    private static final double MOST_SECONDS = 86_400;
    private static final double MOST_RATE = 1000;
    private static final long MOST_TICKS = 1_000_000;
    private static final long MOST_UNIT_TICKS = 1_000_000_000;
    private static final double LEAST_RADIUS = 0.01;
    private static final double MOST_RADIUS = 50;
    private static final double MOST_SPEED = 1000;
    private static final String VERSION_KEY = "witsScene";
    private static final int VERSION = 1;
    private static final List<String> REQUIRED = List.of("seconds", "rate", "map", "orders");
    private static final List<String> KEYS = List.of("seconds", "rate", "map", "orders", VERSION_KEY);
    private static final Map<String, Formation> FORMATIONS =
            new TreeMap<>(Formation.builtIn().stream().collect(Collectors.toMap(Formation::name, kind -> kind)));

    /** A point that must be on the map, which may come later in the file. */
    private record Spot(Place place, String what, double x, double y, boolean needsFloor) {}

    private final JsonCursor json;
    private final List<String> rows = new ArrayList<>();
    private final List<Group> groups = new ArrayList<>();
    private final List<Spot> spots = new ArrayList<>();
    private Place secondsPlace;
    private double seconds;
    private double rate;
    private int units;

    private SceneReader(JsonCursor json) {
        this.json = json;
        secondsPlace = json.place();
    }

    static Scene read(Source source) {
        return JsonCursor.read(source, Scene.MOST_BYTES, json -> new SceneReader(json).scene());
    }

    private Scene scene() {
        Place start = json.place();
        json.object("a scene", KEYS, REQUIRED, key -> {
            switch (key) {
                case VERSION_KEY -> version();
                case "seconds" -> {
                    secondsPlace = json.place();
                    seconds = json.number("'seconds'", 0, MOST_SECONDS);
                }
                case "rate" -> rate = json.number("'rate'", 1, MOST_RATE);
                case "map" -> map();
                default -> json.list("'orders'", "[{\"to\": [x, y], \"units\": [...]}, ...]", this::order);
            }
        });
        Grid grid = new Grid(rows.get(0).length(), rows.size());
        long floor = 0;
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                if (rows.get(y).charAt(x) == '#') {
                    grid.setBlocked(x, y, true);
                } else {
                    floor++;
                }
            }
        }
        spots.forEach(spot -> check(spot, grid));
        Scene scene = new Scene(grid, seconds, rate, List.copyOf(groups));
        checkLength(scene.ticks());
        double area = scene.units().stream()
                .mapToDouble(unit -> Math.PI * unit.radius() * unit.radius())
                .sum();
        if (area > floor) {
            throw start.problem(
                    "the units cover " + Numbers.rounded(area, 1) + " cells, and the map has " + floor + " of floor",
                    "use fewer or smaller units, or a larger map");
        }
        return scene;
    }

    /** A scene with no version is of version 1. */
    private void version() {
        Place place = json.place();
        double version = json.number("'" + VERSION_KEY + "'", 1, Integer.MAX_VALUE);
        if (version != VERSION) {
            throw place.problem(
                    "the scene has version " + Numbers.plain(version) + ", and this Wits reads version " + VERSION,
                    "use a newer Wits");
        }
    }

    private void map() {
        Place start = json.place();
        json.list("'map'", "a list of rows, such as [\"..#\", \"...\"]", this::row);
        if (rows.isEmpty() || rows.get(0).isEmpty()) {
            throw start.problem("the map is empty", "give it rows of '.' for floor and '#' for walls");
        }
    }

    private void row() {
        String what = "row " + rows.size() + " of the map";
        String row = json.text(what, "..#");
        if (row.length() > LONGEST_SIDE || rows.size() == LONGEST_SIDE) {
            throw json.place().problem("the map is too large", "keep each side within " + LONGEST_SIDE + " cells");
        }
        for (int x = 0; x < row.length(); x++) {
            if (row.charAt(x) != '.' && row.charAt(x) != '#') {
                throw json.place()
                        .problem(
                                what + " has " + Wording.quote(Character.toString(row.codePointAt(x))) + " in column "
                                        + x,
                                "use '.' for floor and '#' for walls");
            }
        }
        if (!rows.isEmpty() && row.length() != rows.get(0).length()) {
            throw json.place()
                    .problem(
                            what + " has " + row.length() + " cells, and row 0 has "
                                    + rows.get(0).length(),
                            "make all rows as long as each other");
        }
        rows.add(row);
    }

    private void order() {
        Place start = json.place();
        if (groups.size() == MOST_UNITS) {
            throw start.problem("the scene has over " + MOST_UNITS + " orders", "use fewer");
        }
        String what = "order " + groups.size();
        GroupReader group = new GroupReader(what);
        json.object(what, List.of("to", "units", "formation"), List.of("units"), group::read);
        if (group.formation != null && group.to == null) {
            throw start.problem(what + " has a formation and nowhere to go", "add 'to', or leave 'formation' out");
        }
        groups.add(new Group(group.to, group.formation, List.copyOf(group.members)));
    }

    private Start unit() {
        Place place = json.place();
        if (units == MOST_UNITS) {
            throw place.problem("the scene has over " + MOST_UNITS + " units", "use fewer");
        }
        String what = "unit " + units++;
        double[] numbers = json.numbers(what, "x", "y", "radius", "top speed");
        Start unit = new Start(numbers[0], numbers[1], numbers[2], numbers[3]);
        checkRange(place, "the radius of " + what, unit.radius(), LEAST_RADIUS, MOST_RADIUS);
        checkRange(place, "the top speed of " + what, unit.topSpeed(), 0, MOST_SPEED);
        spots.add(new Spot(place, what, unit.x(), unit.y(), true));
        return unit;
    }

    private static void checkRange(Place place, String what, double number, double least, double most) {
        if (number < least || number > most) {
            throw place.problem(what + " cannot be " + spell(number), JsonCursor.range(least, most));
        }
    }

    private static void check(Spot spot, Grid grid) {
        String where = spot.what + " is at " + spell(spot.x) + "," + spell(spot.y);
        if (spot.x < 0 || spot.y < 0 || spot.x >= grid.width() || spot.y >= grid.height()) {
            throw spot.place.problem(
                    where + ", off the map",
                    "keep x from 0 to below " + grid.width() + ", and y from 0 to below " + grid.height());
        }
        if (spot.needsFloor && grid.isBlocked((int) spot.x, (int) spot.y)) {
            throw spot.place.problem(where + ", in a wall", "move it to a '.' of the map, where y counts rows from 0");
        }
    }

    private void checkLength(long ticks) {
        long most = Math.min(MOST_TICKS, MOST_UNIT_TICKS / Math.max(1, units));
        if (ticks > most) {
            throw secondsPlace.problem(
                    "the scene lasts " + ticks + " ticks, and with these units the limit is " + most,
                    "lower 'seconds' or 'rate'");
        }
    }

    /** Keeps the exponent of an absurd number, which would else fill the screen. */
    private static String spell(double number) {
        String plain = Numbers.plain(number);
        return plain.length() > 20 ? Double.toString(number) : plain;
    }

    /** Gathers the keys of one order. */
    private final class GroupReader {
        private final String what;
        private final List<Start> members = new ArrayList<>();
        private @Nullable Point to;
        private @Nullable Formation formation;

        GroupReader(String what) {
            this.what = what;
        }

        void read(String key) {
            Place place = json.place();
            switch (key) {
                case "to" -> {
                    double[] goal = json.numbers("the goal of " + what, "x", "y");
                    to = Point.of(goal[0], goal[1]);
                    spots.add(new Spot(place, "the goal of " + what, goal[0], goal[1], false));
                }
                case "formation" -> {
                    String name = json.text("the formation of " + what, "wedge");
                    formation = FORMATIONS.get(name.toLowerCase(Locale.ROOT));
                    if (formation == null) {
                        throw place.problem(
                                "there is no formation " + Wording.quote(name),
                                Wording.choose(name, FORMATIONS.keySet()));
                    }
                }
                default -> json.list("'units'", "[[x, y, radius, top speed], ...]", () -> members.add(unit()));
            }
        }
    }
}
