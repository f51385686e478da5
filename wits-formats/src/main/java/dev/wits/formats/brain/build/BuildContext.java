package dev.wits.formats.brain.build;

import static dev.wits.formats.internal.Backports.isBlank;

import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.formats.brain.document.Basis;
import dev.wits.formats.brain.document.Document;
import dev.wits.formats.brain.document.Document.Section;
import dev.wits.formats.brain.document.Limits;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.wording.Wording;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the builders of all three formats share while one document is turned into behaviours. */
public final class BuildContext {
    private static final int SHORTEST_SURE_TYPO = 5;

    /** The document being built. */
    public final Document document;

    /** Where faults go. */
    public final Problems problems;

    /** Where faults against an imported library's own rules go. */
    public final Problems libraryProblems;

    /** Traits, memory and events. */
    public final Scope scope;

    /** The reusable parts, trees and subtrees. */
    public final Parts parts;

    /** The game's leaves and nodes. */
    public final GameNodes game;

    /** The nodes of Wits' own format. */
    public final WitsNodes nodes;

    final GameRegistry registry;
    final @Nullable StandIns standIns;
    final Map<Role, Set<String>> needs = new EnumMap<>(Role.class);
    final Set<String> valuesAsked = new LinkedHashSet<>();
    final Set<String> unusedNames = new LinkedHashSet<>();

    /** The names that are left to a game of which nothing is known. */
    final LookAlikes leftToGame = new LookAlikes();

    /** The first node of each name, to place a mistake that only the core can find. */
    final Map<String, Place> places = new HashMap<>();

    /** Set while trees that the brain never reaches are checked. */
    boolean unreached;

    /** Whether expressions note their values for listeners. */
    boolean takesNotes;

    int nodeCount;
    private int depth;
    private long work;
    private long characters;

    BuildContext(Document document, GameRegistry registry, @Nullable StandIns standIns, Problems problems) {
        this.document = document;
        this.registry = registry;
        this.standIns = standIns;
        this.problems = problems;
        libraryProblems = problems.about(Basis.LIBRARY);
        scope = new Scope(this);
        parts = new Parts(this);
        game = new GameNodes(this);
        nodes = new WitsNodes(this);
    }

    /** Returns the node that takes the place of one with a fault. It never runs. */
    public static Behavior<Object> broken() {
        return Behaviors.fail();
    }

    /** Tells whether there is no game, so that any name may be one of its own. */
    public boolean isOpen() {
        return registry.library != null;
    }

    /** Tells whether the node being built belongs to a tree that the brain never reaches. */
    public boolean isUnreached() {
        return unreached;
    }

    /** Returns the value that a trial gives a name, or null. */
    public @Nullable Object givenValue(String name) {
        valuesAsked.add(name);
        return standIns == null ? null : standIns.value(name);
    }

    /** Goes one level down; {@link #leave} must follow. */
    public void enter(Place place) {
        if (++depth > Limits.DEPTH) {
            throw Limits.tooDeep(place);
        }
    }

    /** Comes one level up. */
    public void leave() {
        depth--;
    }

    /** Counts one node against the limit. */
    public void count(Place place) {
        if (++nodeCount > Limits.NODES) {
            throw Limits.tooLarge(place);
        }
    }

    /** Counts values read, so that a large part cannot be expanded again and again. */
    public void charge(Place place, int values) {
        work += values;
        if (work > Limits.VALUES) {
            throw place.fault(
                    "the brain expands to more than " + Limits.VALUES + " values",
                    "use fewer copies of parts and subtrees");
        }
    }

    /** Counts the text in one more copy of a value, since a few nodes can hold a great deal. */
    void chargeText(Place place, Value value) {
        characters += value instanceof Scalar scalar ? 1 + scalar.text().length() : 1;
        if (characters > Limits.CHARACTERS) {
            throw Limits.tooLong(place);
        }
        if (value instanceof Value.Items list) {
            for (Value item : list.items()) {
                chargeText(place, item);
            }
        } else if (value instanceof Value.Fields mapping) {
            for (Field field : mapping.fields()) {
                chargeText(place, field.key());
                chargeText(place, field.value());
            }
        }
    }

    /** Notes a wrong number of children, and tells whether it was right. */
    public static boolean checkChildren(Problems problems, Scalar name, int children, int fewest, int most) {
        if (children >= fewest && children <= most) {
            return true;
        }
        String wanted = most == 0
                ? "no children"
                : fewest == most
                        ? "exactly " + children(most)
                        : most == Integer.MAX_VALUE ? "at least " + children(fewest) : fewest + " or " + children(most);
        problems.error(
                name.place(),
                Wording.quote(name.text()) + " takes " + wanted + ", and has " + children,
                most == 1 && children > 1 ? "put them in a sequence" : "check the nesting");
        return false;
    }

    /** Returns the role that the file's "needs" gives a name, the empty text for none given, or null if it is not there. */
    public @Nullable String listedAs(String name) {
        Field field = document.section(Section.NEEDS).get(name);
        Value role = field == null ? null : field.value();
        return role == null ? null : role instanceof Scalar scalar ? scalar.text() : "";
    }

    /**
     * Deals with a name that neither the file nor the game defines. With a game that is a fault. Without one, the name
     * is taken to be the game's unless it is one slip from a known name.
     *
     * @return whether a stand-in may be used
     */
    public boolean unknown(Scalar name, Role role, Collection<String> known) {
        String text = name.text();
        charge(name.place(), known.size() / 16);
        if (isBlank(text)) {
            problems.error(name.place(), "the name of a " + role.word() + " is missing here", "write one");
            return false;
        }
        if (!isOpen()) {
            problems.about(Basis.NAME)
                    .error(
                            name.place(),
                            "there is no " + role.word() + " called " + Wording.quote(text),
                            known.isEmpty() ? "add it to the game's vocabulary" : Wording.choose(text, known));
            return false;
        }
        String meant = listedAs(text) != null || text.length() < 3
                ? null
                : Typos.of(text, known).orElse(null);
        if (meant != null && text.length() >= SHORTEST_SURE_TYPO) {
            typo(name, meant);
            return false;
        }
        if (meant != null) {
            problems.warn(
                    name.place(),
                    Wording.quote(text) + " is left to the game",
                    "did you mean " + Wording.quote(meant) + "?");
        }
        if (listedAs(text) == null) {
            leftToGame.note(name);
        }
        need(text, role);
        return true;
    }

    /** Returns a name, having noted it if it is not one of those given. */
    String among(Scalar name, String sort, Collection<String> names) {
        charge(name.place(), 1);
        if (!names.contains(name.text()) && !names.isEmpty()) {
            problems.about(Basis.NAME)
                    .error(
                            name.place(),
                            "there is no " + sort + " called " + Wording.quote(name.text()),
                            Wording.choose(name.text(), names));
        }
        return name.text();
    }

    /** Warns of a word that the format has too, and that means something else here. */
    void hidesBuiltIn(Scalar word, String hider) {
        problems.warn(
                word.place(),
                hider + " " + Wording.quote(word.text()) + " hides the built-in word of that name",
                "give it another name");
    }

    /** Notes a name that is surely a misspelling. */
    public void typo(Scalar name, String meant) {
        String file = name.place().file();
        String escape = file.endsWith(".xml")
                ? "declare it in the <TreeNodesModel>"
                : file.endsWith("tree") ? "import it" : "list it under 'needs'";
        problems.about(Basis.NAME)
                .error(
                        name.place(),
                        "nothing is called " + Wording.quote(name.text()),
                        "did you mean " + Wording.quote(meant) + "? If the game supplies it, " + escape);
    }

    /** Records a name that the game must supply, unless the game itself is reading. */
    public void need(String name, Role role) {
        if (standIns == null) {
            return;
        }
        if (unreached) {
            unusedNames.add(name);
        } else {
            needs.computeIfAbsent(role, unused -> new LinkedHashSet<>()).add(name);
        }
    }

    private static String children(int count) {
        return count == 1 ? "one child" : count + " children";
    }
}
