package dev.wits.formats.brain;

import dev.wits.core.Declaration;
import dev.wits.core.Key;
import dev.wits.core.NumberKey;
import dev.wits.formats.brain.build.Offers;
import dev.wits.motion.Navigator;
import dev.wits.motion.Point;
import dev.wits.tactics.Perception;
import dev.wits.tactics.Spots;
import dev.wits.tactics.Tactics;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a game offers to the {@link TacticsWords} in its files. A file that names anything else is refused when it is read.
 * Each method returns this object, and throws {@code IllegalArgumentException} for a name that is taken. Use it only
 * within the callback that is handed it.
 *
 * @param <A> the game's own agent class
 */
public final class TacticsNames<A> {
    final Map<String, String> maps = new TreeMap<>();
    final Map<String, Spots.Scorer<A>> scorers = new TreeMap<>();
    final Map<String, Function<A, List<Point>>> places = new TreeMap<>();
    final Map<String, Declaration> shared = new TreeMap<>();
    final List<String> tokens = new ArrayList<>();
    Perception perception = Perception.STANDARD;

    @Nullable
    Function<A, Navigator> navigator;

    TacticsNames() {}

    /** Offers the traits and levels of the perception that the actors have, in place of {@link Perception#STANDARD}'s. */
    public TacticsNames<A> perception(Perception perception) {
        this.perception = Objects.requireNonNull(perception, "The perception is null.");
        return this;
    }

    /** Offers influence maps, which each level must make with {@link Tactics#addInfluence}. */
    public TacticsNames<A> influence(String... names) {
        for (String name : names) {
            add(maps, name, name);
        }
        return this;
    }

    /** Adds the word {@code avoiding}, under which this navigator's routes shun an influence map. */
    public TacticsNames<A> navigator(Function<A, Navigator> navigator) {
        this.navigator = Objects.requireNonNull(navigator, "The function is null.");
        return this;
    }

    /** Offers a measure of places to {@code prefer}, and to {@code require}, which allows those that score above 0. */
    public TacticsNames<A> scorer(String name, Spots.Scorer<A> scorer) {
        return add(scorers, name, scorer);
    }

    /** Offers points to choose {@code among}, such as those that a designer has marked as cover. */
    public TacticsNames<A> places(String name, Function<A, List<Point>> points) {
        return add(places, name, points);
    }

    /**
     * Offers keys of the squad's memory, which expressions read by name and {@code share} writes.
     *
     * @param keys each a {@link Key} or a {@link NumberKey}
     */
    public TacticsNames<A> shared(Declaration... keys) {
        for (Declaration key : keys) {
            if (!(key instanceof Key || key instanceof NumberKey)) {
                throw new IllegalArgumentException(
                        "'" + key + "' is not a key, so a squad cannot remember it. Give only keys.");
            }
            add(shared, key.name(), key);
        }
        return this;
    }

    /** Lists the tokens that {@code holding} may name. Unless the game lists some, a file may name any. */
    public TacticsNames<A> tokens(String... names) {
        tokens.addAll(List.of(names));
        return this;
    }

    void listIn(Offers offers) {
        offers.maps.addAll(maps.keySet());
        offers.scorers.addAll(scorers.keySet());
        offers.places.addAll(places.keySet());
        offers.shared.addAll(shared.values());
    }

    String knownMap(TacticsPorts ports, String port, String name) {
        return ports.known(port, name, "influence map", maps.keySet(), "influence");
    }

    private <T> TacticsNames<A> add(Map<String, T> sort, String name, T thing) {
        if (sort.putIfAbsent(name, Objects.requireNonNull(thing, "What is offered is null.")) != null) {
            throw new IllegalArgumentException("'" + name + "' is offered already. Give each its own name.");
        }
        return this;
    }
}
