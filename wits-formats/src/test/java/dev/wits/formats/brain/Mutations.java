package dev.wits.formats.brain;

import static dev.wits.formats.brain.PlainYaml.asMap;
import static dev.wits.formats.brain.PlainYaml.copy;
import static dev.wits.formats.brain.PlainYaml.map;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;

/** Changes one thing in a file. It knows nothing of the table: its keys come from the files that it is shown. */
final class Mutations {
    private static final List<?> VALUES = (List<?>) PlainYaml.parse("""
            [null, null, '', ' ', [], {}, [null], [[]], [[one]], [{}], {one: null}, {one: two}, {one: {}}, {one: [], two: 1},
             -1, -0.5, 0, 0.5, 1, 1.5, 3, 65, 100000, 100001, 2147483647, 2147483648, '2', '-2', ' 1 ', '0x1', true, false,
             one, often, 'a b', 'YES', 'Loop', ' deep ', success, any, '1 +', 'x = 1', '{x}', $x, [one, two], [1], {do: one}]
            """);

    private static final List<?> NUMBERS =
            VALUES.stream().filter(Number.class::isInstance).toList();

    /** A value, and the way to put another in its place. The key is null in a list. */
    private record Spot(Map<String, Object> mapping, String key, Object value, Consumer<Object> replace) {}

    private final Random random;
    private final List<Spot> seen = new ArrayList<>();

    Mutations(Random random, List<Object> examples) {
        this.random = random;
        examples.forEach(example -> spots(example, seen));
        seen.removeIf(spot -> spot.key() == null);
    }

    Object of(Object original) {
        Object file = copy(original);
        List<Spot> spots = new ArrayList<>();
        spots(file, spots);
        Spot spot = pick(spots);
        Spot other = pick(seen);
        List<?> pool = spot.value() instanceof Number && random.nextBoolean() ? NUMBERS : VALUES;
        Object odd = copy(pick(pool));
        switch (random.nextInt(spot.key() == null ? 7 : 13)) {
            case 0, 1, 2 -> spot.replace().accept(odd);
            case 3 -> spot.replace().accept(copy(other.value()));
            case 4 -> spot.replace().accept(new ArrayList<>(Collections.singletonList(spot.value())));
            case 5 -> spot.replace().accept(shortened(spot.value()));
            case 6 -> intoAPart(asMap(file), spot);
            case 7, 8 -> spot.mapping().remove(spot.key());
            case 9 -> spot.mapping().put(other.key(), random.nextBoolean() ? odd : copy(other.value()));
            case 10 -> spot.mapping().put(other.key(), null);
            case 11 -> rename(spot, random.nextBoolean() ? other.key() : misspelt(spot.key()));
            default -> spot.mapping().put(spot.key(), spot.mapping().remove(spot.key()));
        }
        return file;
    }

    /** Gives each key that has a number every odd number in turn, since chance seldom meets the end of a range. */
    static List<Object> atTheEndsOfRanges(List<Object> examples) {
        List<Object> files = new ArrayList<>();
        Set<String> done = new HashSet<>();
        for (Object example : examples) {
            Object file = copy(example);
            List<Spot> spots = new ArrayList<>();
            spots(file, spots);
            for (Spot spot : spots) {
                if (spot.value() instanceof Number && done.add(spot.key())) {
                    for (Object number : NUMBERS) {
                        spot.replace().accept(number);
                        files.add(copy(file));
                    }
                    spot.replace().accept(spot.value());
                }
            }
        }
        return files;
    }

    /** Takes one item of a list, or one value of a mapping, for the whole. A text changes its case. */
    private Object shortened(Object value) {
        List<?> inside = value instanceof List<?> list
                ? list
                : new ArrayList<>(asMap(value).values());
        return !inside.isEmpty() ? pick(inside) : String.valueOf(value).toUpperCase(Locale.ROOT);
    }

    /** Makes the brain a part, with one of its values or keys as the argument. */
    private void intoAPart(Map<String, Object> file, Spot spot) {
        boolean key = spot.key() != null && random.nextInt(4) == 0;
        if (key) {
            rename(spot, "$x");
        } else {
            spot.replace().accept("$x");
        }
        Map<String, Object> parts = asMap(file.get("parts"));
        parts.put("whole", map("parameters", map("x", null), "do", file.get("brain")));
        file.put("parts", parts);
        file.put("brain", map("whole", map("x", key ? spot.key() : copy(spot.value()))));
    }

    private static void rename(Spot spot, String key) {
        Map<String, Object> before = new LinkedHashMap<>(spot.mapping());
        spot.mapping().clear();
        before.forEach((name, value) -> spot.mapping().put(name.equals(spot.key()) ? key : name, value));
    }

    private String misspelt(String key) {
        if (key.length() < 2 || random.nextInt(8) == 0) {
            return "";
        }
        int at = random.nextInt(key.length() - 1);
        String middle =
                pick(List.of("" + key.charAt(at + 1) + key.charAt(at), "" + key.charAt(at), key.charAt(at) + "q"));
        return key.substring(0, at) + middle + key.substring(at + 2);
    }

    @SuppressWarnings("unchecked")
    private static void spots(Object tree, List<Spot> spots) {
        Map<String, Object> mapping = asMap(tree);
        mapping.forEach((key, value) -> {
            spots.add(new Spot(mapping, key, value, other -> mapping.put(key, other)));
            spots(value, spots);
        });
        if (tree instanceof List<?> list) {
            for (int i = 0; i < list.size(); i++) {
                int index = i;
                spots.add(new Spot(null, null, list.get(i), other -> ((List<Object>) list).set(index, other)));
                spots(list.get(i), spots);
            }
        }
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
