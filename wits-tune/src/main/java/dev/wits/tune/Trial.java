package dev.wits.tune;

import java.util.List;

/**
 * Plays one game with no display, and says how it went. This is all that a {@link Sweep} or a {@link Tuning} needs to
 * know of a game. For the command, make it a public class with a constructor that takes nothing.
 */
@FunctionalInterface
public interface Trial {
    /**
     * Plays one game. The same setup must give the same metrics, so take all chance from {@link Setup#seed}. Several
     * threads call it at once, so keep the game's state out of this object's fields.
     *
     * @return at least one metric; leave out any that has no meaning in this game
     * @throws Exception if the game fails, which is reported with its setup while the other games go on
     */
    Metrics play(Setup setup) throws Exception;

    /** Returns the game's title, for reports. It is otherwise the name of this class. */
    default String name() {
        return getClass().isHidden() || getClass().isAnonymousClass()
                ? "The game"
                : getClass().getSimpleName();
    }

    /** Lists the names that {@link Setup#brain} may have, the default first. With none, the default is "default". */
    default List<String> brains() {
        return List.of();
    }

    /** Returns a text that changes when the game's rules do, such as a build number. A journal of another is refused. */
    default String version() {
        return "";
    }
}
