package dev.wits.inspector;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** One thing that the page asks of the game. What {@code name}, {@code x} and {@code y} mean depends on the action. */
record Request(Action action, String name, String text, double x, double y) {
    enum Action {
        PAUSE,
        RESUME,
        STEP,
        SPEED,
        SELECT,
        PEEK,
        BREAKPOINT,
        WATCH,
        TRAIT,
        TRAIT_FOR_ALL,
        CONTROL,
        HOT_KEY,
        OVERLAY,
        KEY,
        POINTER,
        GALLERY,
        CHOOSE
    }

    /** Reads one form-encoded line, or throws an {@link IllegalArgumentException}. */
    static Request parse(String line) {
        Action action = null;
        String name = "";
        String text = "";
        double x = 0;
        double y = 0;
        for (String field : line.split("&", -1)) {
            int equals = field.indexOf('=');
            String value = URLDecoder.decode(field.substring(equals + 1), StandardCharsets.UTF_8);
            switch (field.substring(0, Math.max(equals, 0))) {
                case "action" ->
                    action = Action.valueOf(value.toUpperCase(Locale.ROOT).replace('-', '_'));
                case "name" -> name = value;
                case "text" -> text = value;
                case "x" -> x = Double.parseDouble(value);
                case "y" -> y = Double.parseDouble(value);
                default -> throw new IllegalArgumentException("unknown field");
            }
        }
        if (action == null || !Double.isFinite(x) || !Double.isFinite(y)) {
            throw new IllegalArgumentException("no action, or a number that is not finite");
        }
        return new Request(action, name, text, x, y);
    }

    /** Whether a key is down, or a breakpoint or overlay is set. */
    boolean isOn() {
        return x != 0;
    }
}
