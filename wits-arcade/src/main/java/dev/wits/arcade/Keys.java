package dev.wits.arcade;

import dev.wits.nav.Direction;
import java.util.List;

/** The keys that steer, for games that a person can play. */
public final class Keys {
    /** The arrows and WASD, for {@link Game.Builder#keys}. */
    public static final List<String> STEERING =
            List.of("ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft", "W", "D", "S", "A");

    private Keys() {}

    /** Returns the way that a key points, or {@link Direction#NONE}. */
    public static Direction direction(String key) {
        return switch (key) {
            case "ArrowUp", "W" -> Direction.NORTH;
            case "ArrowRight", "D" -> Direction.EAST;
            case "ArrowDown", "S" -> Direction.SOUTH;
            case "ArrowLeft", "A" -> Direction.WEST;
            default -> Direction.NONE;
        };
    }
}
