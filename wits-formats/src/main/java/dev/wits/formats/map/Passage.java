package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.strip;

import dev.wits.formats.FormatException;
import dev.wits.formats.wording.Wording;
import dev.wits.nav.Door;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** An object that is a door or a link, and what its properties say, or else those of its layer. */
final class Passage {
    final LevelObject object;
    final String kind;
    final OptionalDouble cost;

    /** By the letters of their names, so that {@code oneWay} and {@code one_way} are the same. */
    private final Map<String, String> properties = new HashMap<>();

    Passage(LevelObject object, Map<String, String> ofLayer, String pickedAs) {
        this.object = object;
        ofLayer.forEach(this::put);
        object.properties().forEach(this::put);
        String ownKind = text("kind");
        kind = ownKind == null ? pickedAs : ownKind;
        String costText = text("cost");
        if (costText != null && !(Limits.isDecimal(costText) && Double.isFinite(Double.parseDouble(costText)))) {
            throw object.problem("cannot cost " + Wording.quote(costText), "use a number, 0 or more");
        }
        cost = costText == null ? OptionalDouble.empty() : OptionalDouble.of(Double.parseDouble(costText));
    }

    private void put(String name, String value) {
        if (name.chars().noneMatch(Character::isDigit)) {
            properties.put(WallRules.letters(name), strip(value));
        }
    }

    /** Returns a property, or null if it is missing or empty. */
    @Nullable
    String text(String name) {
        String value = properties.get(name);
        return value == null || value.isEmpty() ? null : value;
    }

    boolean flag(String name, boolean otherwise) {
        String value = properties.get(name);
        return value == null ? otherwise : WallRules.isYes(value);
    }

    Door.State state() {
        String state = text("state");
        if (state == null) {
            return flag("locked", false) ? Door.State.LOCKED : flag("open", false) ? Door.State.OPEN : Door.State.SHUT;
        }
        return switch (state.toLowerCase(Locale.ROOT)) {
            case "open" -> Door.State.OPEN;
            case "shut", "closed" -> Door.State.SHUT;
            case "locked" -> Door.State.LOCKED;
            default ->
                throw object.problem("cannot have the state " + Wording.quote(state), "use open, shut or locked");
        };
    }

    FormatException refused(IllegalArgumentException why) {
        return object.problem("is refused by the space", String.valueOf(why.getMessage()));
    }
}
