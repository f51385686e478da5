package dev.wits.formats.check;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.Brain;
import dev.wits.formats.FormatException.Problem;
import dev.wits.formats.brain.build.BrainBuilder.Survey;
import dev.wits.formats.brain.build.Role;
import dev.wits.formats.brain.names.Names.Entry;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/**
 * What {@link BrainFile#check} finds in a file that has no fault. Lists cannot be changed. Safe on any thread, but for
 * ticking the {@link #outline}.
 */
public final class CheckedBrain {
    final BrainFile file;
    private final Survey survey;
    private final List<Problem> warnings;

    CheckedBrain(BrainFile file, Survey survey, List<Problem> warnings) {
        this.file = file;
        this.survey = survey;
        this.warnings = List.copyOf(warnings);
    }

    /** Lists what is allowed but may not be meant, in file order. */
    public List<Problem> warnings() {
        return warnings;
    }

    /** Counts the nodes, with each use of a part or subtree as a copy of its own. It is 0 if the file holds no tree. */
    public int nodes() {
        return survey.nodes();
    }

    /** Lists the trees or parts at which the check started. There are none when that was a file's own unnamed root. */
    public List<String> trees() {
        return List.copyOf(survey.trees());
    }

    /** Lists the names of one sort that the game must supply, sorted. */
    public List<String> needs(Need sort) {
        return sorted(survey.needs().entrySet().stream()
                .filter(entry -> Need.of(entry.getKey()) == sort)
                .flatMap(entry -> entry.getValue().stream())
                .collect(toList()));
    }

    /**
     * Lists the game's names that stand in unused parts or in the file's {@code aliases} and {@code needs}, sorted.
     * The game must supply only those that are also among its {@link #needs}.
     */
    public List<String> otherNames() {
        return sorted(survey.unusedNames());
    }

    /**
     * Lists the nodes in use whose factories, by the {@linkplain BrainFile#withNames game's names}, have rules of their
     * own beyond those of their ports, sorted. Only the game can apply those.
     */
    public List<String> nodesWithOwnRules() {
        GameNames game = file.names;
        return game == null
                ? List.of()
                : sorted(game.names.words().stream()
                        .filter(word ->
                                word.ownRules() && uses(word.name(), word.sort().role()))
                        .map(Entry::name)
                        .collect(toList()));
    }

    boolean uses(String name, Role role) {
        return survey.needs().getOrDefault(role, Set.of()).contains(name);
    }

    /** Lists every trait, key, blackboard entry and game value that the file names, its own included, sorted. */
    public List<String> values() {
        return sorted(survey.values());
    }

    /** Lists every event that the file names, its own included, sorted. */
    public List<String> events() {
        return sorted(survey.events());
    }

    /**
     * Returns a brain to draw or to walk, with stand-ins for the game's nodes. Several trees are gathered under one root.
     * To run the file, use {@link #dryRun}.
     */
    public Brain<?> outline() {
        return survey.brain();
    }

    /** Prepares to run the file against stand-ins for its game. */
    public DryRun.Builder dryRun() {
        return new DryRun.Builder(file, this);
    }

    private static List<String> sorted(Collection<String> names) {
        return names.stream().distinct().sorted().collect(toList());
    }
}
