package dev.wits.formats.brain.build;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Brain;
import dev.wits.core.BrainException;
import dev.wits.core.Declaration;
import dev.wits.core.Event;
import dev.wits.core.Status;
import dev.wits.formats.brain.document.Basis;
import dev.wits.formats.brain.document.Document;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.script.Variable;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a document into a brain. Used once. Faults that stop the work are thrown; the rest are noted. */
public final class BrainBuilder {
    private static final Pattern SEGMENT = Pattern.compile("(?:[^/\\\\]|\\\\.)++", Pattern.DOTALL);

    private final BuildContext build;
    private final Declarations declarations;

    /**
     * What a file holds.
     *
     * @param brain for drawing; several trees are gathered under one root
     * @param trees the names of the trees that it starts at; none for a file's own main node
     * @param unusedNames the game's names that the file mentions where the brain never goes
     * @param values every trait, key, entry and game value that the file names
     * @param events every event that it names
     */
    public record Survey(
            Brain<Object> brain,
            List<String> trees,
            int nodes,
            Map<Role, Set<String>> needs,
            Set<String> unusedNames,
            Set<String> values,
            Set<String> events) {}

    /** Prepares to build with a game's names. Stand-ins are given when the game itself is not there. */
    public BrainBuilder(Document document, GameRegistry registry, @Nullable StandIns standIns, Problems problems) {
        build = new BuildContext(document, registry, standIns, problems);
        declarations = new Declarations(build);
    }

    /** Says whether expressions are to note their values for a mind's listeners. */
    public BrainBuilder takingNotes(boolean takesNotes) {
        build.takesNotes = takesNotes;
        return this;
    }

    /** Returns what finds the place of a node of the built brain, or of one around it, by its path. */
    public Function<String, Place> locator() {
        Map<String, Place> places = Map.copyOf(build.places);
        Place start = build.document.place();
        return path -> placeOf(path, places, start);
    }

    /** Builds the named tree, or else the main one. */
    public <A> Brain<A> build(@Nullable String tree, Class<A> agentType) {
        return build(tree, agentType, root -> root);
    }

    /** Builds with something around the root. */
    public <A> Brain<A> build(@Nullable String tree, Class<A> agentType, UnaryOperator<Behavior<Object>> wrapper) {
        return assemble(wrapper.apply(build.nodes.body(root(tree))), agentType);
    }

    /** Returns the traits and memory by name, once a brain is built. */
    public Map<String, Variable> variables() {
        return build.scope.variables;
    }

    /** Returns the declared events by name, once a brain is built. */
    public Map<String, Event<?>> events() {
        return build.scope.events;
    }

    /** Builds just what the game would, and tells what that holds. */
    public Survey surveyAsGame(@Nullable String tree) {
        Value root = root(tree);
        Behavior<Object> built = build.nodes.body(root);
        return summary(built, List.of(root), build.nodeCount);
    }

    private Value root(@Nullable String tree) {
        List<Value> roots = roots(tree);
        if (roots.isEmpty()) {
            throw build.document.place().fault("the file has nothing to run", "add 'brain:', or a <BehaviorTree>");
        }
        if (roots.size() > 1) {
            throw build.document
                    .place()
                    .fault(
                            "the file has several trees and names no main one",
                            "with --tree or BrainReader.withTree, " + Wording.choose("", names(roots)));
        }
        return roots.get(0);
    }

    /** Builds the named tree, or else the main one, or else all; and, unless one is named, checks those that are unused. */
    public Survey survey(@Nullable String tree) {
        List<Value> roots = roots(tree);
        List<Behavior<Object>> built = new ArrayList<>();
        for (Value root : roots) {
            Behavior<Object> behavior = build.nodes.body(root);
            built.add(roots.size() == 1 ? behavior : holding(((Scalar) root).text(), List.of(behavior)));
        }
        int nodes = build.nodeCount;
        build.unreached = true;
        build.nodeCount = 0;
        for (Field part : tree == null ? build.parts.standingAlone() : List.<Field>of()) {
            if (!build.parts.used.contains(part.name())) {
                build.nodes.body(part.key());
            }
        }
        return summary(built.size() == 1 ? built.get(0) : holding(build.document.name(), built), roots, nodes);
    }

    private Survey summary(Behavior<Object> root, List<Value> roots, int nodes) {
        List<String> trees =
                names(roots).stream().filter(build.parts.names()::contains).collect(toList());
        build.unusedNames.addAll(
                build.document.section(Document.Section.ALIASES).keySet());
        build.unusedNames.addAll(build.document.section(Document.Section.NEEDS).keySet());
        Set<String> values = new TreeSet<>(build.scope.variables.keySet());
        values.addAll(build.valuesAsked);
        values.addAll(build.needs.getOrDefault(Role.VALUE, Set.of()));
        Set<String> events = new TreeSet<>(build.scope.events.keySet());
        events.addAll(build.needs.getOrDefault(Role.EVENT, Set.of()));
        return new Survey(assemble(root, Object.class), trees, nodes, build.needs, build.unusedNames, values, events);
    }

    private static Behavior<Object> holding(String name, List<Behavior<Object>> trees) {
        return Behaviors.custom(trees.size() == 1 ? "tree" : "file", name, layout -> {
            layout.detail(trees.isEmpty() ? "no tree" : "");
            trees.forEach(layout::child);
            return (agent, context) -> Status.SUCCESS;
        });
    }

    private List<Value> roots(@Nullable String tree) {
        Document document = build.document;
        if (tree != null && !build.parts.names().contains(tree)) {
            throw document.place()
                    .fault(
                            "there is no tree or part called " + Wording.quote(tree),
                            build.parts.names().isEmpty()
                                    ? "leave the name out"
                                    : Wording.choose(tree, build.parts.names()));
        }
        Scalar missing = document.missingMain();
        if (tree == null && missing != null) {
            build.problems
                    .about(Basis.NAME)
                    .error(
                            missing.place(),
                            "main_tree_to_execute names " + Wording.quote(missing.text()) + ", and no tree has that ID",
                            build.parts.names().isEmpty()
                                    ? "add the tree"
                                    : Wording.choose(missing.text(), build.parts.names()));
        }
        Value main = tree != null ? new Scalar(document.place(), tree) : document.brain();
        return main != null
                ? List.of(main)
                : build.parts.tops().stream().<Value>map(Field::key).collect(toList());
    }

    private static List<String> names(List<Value> roots) {
        return roots.stream()
                .filter(Scalar.class::isInstance)
                .map(root -> ((Scalar) root).text())
                .collect(toList());
    }

    /** The core stops at its first complaint, and would complain of what stands in for a fault, so it goes last. */
    private <A> Brain<A> assemble(Behavior<Object> root, Class<A> agentType) {
        String name = build.document.name();
        warnOfLookAlikes();
        if (build.problems.reports() > 0) {
            return Brain.of(name, agentType, BuildContext.broken());
        }
        try {
            return declarations.withDefaults(
                    Brain.of(name, agentType, root, build.scope.declarations().toArray(new Declaration[0])));
        } catch (BrainException mistake) {
            String cure = mistake.cure().replaceAll("\\.$", "").replace("()", "");
            throw placeOf(mistake.path(), build.places, build.document.place())
                    .fault(
                            mistake.problem().replace("()", ""),
                            cure.isEmpty() ? cure : Character.toLowerCase(cure.charAt(0)) + cure.substring(1));
        }
    }

    private void warnOfLookAlikes() {
        build.scope.freeNames.forEach(
                (sort, names) -> names.warn(build.problems, List.of(), "have the game list its " + sort + "s"));
        Supplier<GameRegistry> library = build.registry.library;
        if (library != null) {
            List<String> sure = new ArrayList<>(
                    build.document.section(Document.Section.NEEDS).keySet());
            library.get().words().forEach(word -> sure.add(word.name()));
            build.leftToGame.warn(build.problems, sure, "list it under 'needs'");
        }
    }

    /** Finds the innermost node on a path whose name was seen in the file. */
    private static Place placeOf(String path, Map<String, Place> places, Place start) {
        Place place = start;
        for (Matcher segment = SEGMENT.matcher(path); segment.find(); ) {
            String name = segment.group().replaceAll("(?<!\\\\)#\\d+$", "").replaceAll("\\\\(.)", "$1");
            place = places.getOrDefault(name, place);
        }
        return place;
    }
}
