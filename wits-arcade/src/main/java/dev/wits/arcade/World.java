package dev.wits.arcade;

import dev.wits.inspector.Canvas;
import dev.wits.inspector.Control;
import dev.wits.inspector.Scene;
import java.util.List;
import java.util.Map;

/**
 * One game in play. It does no I/O and reads no clock: what happens follows from its {@link Settings} and its inputs
 * alone, so it uses {@link Dice} and {@link StrictMath}. One thread uses it at a time.
 */
public interface World {
    /** Every game's fixed rate. */
    int TICKS_PER_SECOND = 60;

    /** The length of a tick in seconds. */
    double DT = 1.0 / TICKS_PER_SECOND;

    /** Plays one tick, which includes ticking the game's minds. */
    void tick();

    /** Tells whether the game has ended by its own rules. It is not ticked after that. */
    default boolean isOver() {
        return false;
    }

    /** Adds what the game is measured by: the same names, in the same order, at every call. */
    void metrics(Map<String, Number> metrics);

    /**
     * Adds enough of the world to tell two runs apart, such as positions and score. It is called after every tick, so
     * keep it cheap, and leave the minds out, so that two brains that play alike give the same hash.
     */
    void hash(Hash hash);

    /**
     * Saves or loads all that changes in play, except the minds, which the {@link Cast} looks after. Loading starts from
     * a world newly made with the same settings.
     */
    void sync(Archive archive);

    /** Draws the world, and changes nothing in it. */
    void draw(Canvas canvas);

    /** Lists the game's read-outs, switches and overlays. The arcade adds the choice of brain and a restart button. */
    default List<Control> controls() {
        return List.of();
    }

    /** Hears one of the keys named in {@link Game.Builder#keys}, between ticks. */
    default void key(String name, boolean down) {}

    /** Hears clicks and drags in world units, between ticks, if the game asked with {@link Game.Builder#pointer}. */
    default void pointer(Scene.Pointer stage, double x, double y) {}

    /** Tells whether a person has taken a hand in this game. Its end then stays on show until they ask for another. */
    default boolean isPlayedByHand() {
        return false;
    }

    /** Takes over what the player has set in the game that this one follows, which is of the same class. */
    default void succeed(World before) {}

    /** Lists what the user should know about how the map was understood. */
    default List<String> warnings() {
        return List.of();
    }
}
