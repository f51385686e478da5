package dev.wits.formats.brain.build;

import dev.wits.core.Declaration;
import java.util.ArrayList;
import java.util.List;

/** The names that a game has given to Wits' own words for motion and tactics, which their ports must choose from. */
public final class Offers {
    /** The game's own formations. */
    public final List<String> formations = new ArrayList<>();

    /** Influence maps. */
    public final List<String> maps = new ArrayList<>();

    /** Measures of places. */
    public final List<String> scorers = new ArrayList<>();

    /** Lists of points. */
    public final List<String> places = new ArrayList<>();

    /** Keys of a squad's memory. */
    public final List<Declaration> shared = new ArrayList<>();
}
