package dev.wits.formats.brain.build;

import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.formats.FormatException;
import dev.wits.formats.brain.document.Basis;
import dev.wits.formats.brain.document.Document.Section;
import dev.wits.formats.brain.document.Form;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.gdx.Permits;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds the leaves and nodes that the game supplies, or stand-ins for them when there is no game. */
public final class GameNodes {
    private static final List<String> FREE_PORTS = List.of("group", "token");

    private final BuildContext build;
    private final Problems problems;
    private final Map<String, Permits> standInSemaphores = new HashMap<>();

    GameNodes(BuildContext build) {
        this.build = build;
        problems = build.problems.about(Basis.NAME);
    }

    /** Returns the game's nodes by name. */
    public Map<String, GameRegistry.Entry> registered() {
        return build.registry.nodes();
    }

    /** Tells whether the game has registered a node. */
    public boolean has(String name) {
        return find(name) != null;
    }

    boolean isDecorator(String name) {
        GameRegistry.Entry entry = find(name);
        return entry != null && entry.role() == Role.DECORATOR;
    }

    boolean takesArguments(String name) {
        GameRegistry.Entry entry = find(name);
        return entry != null
                && (!entry.ports().isEmpty() || entry.role() == Role.DECORATOR || entry.role() == Role.CONTROL);
    }

    private GameRegistry.@Nullable Entry find(String name) {
        return build.registry.nodes.get(registeredName(name));
    }

    /** A gdx-ai task may be registered under its alias, its class's full name, or the class's simple name. */
    private String registeredName(String name) {
        Field alias = build.document.section(Section.ALIASES).get(name);
        String type = alias != null && alias.value() instanceof Scalar other ? other.text() : name;
        String simple = type.substring(Math.max(type.lastIndexOf('.'), type.lastIndexOf('$')) + 1);
        Map<String, GameRegistry.Entry> nodes = build.registry.nodes;
        return nodes.containsKey(name) ? name : nodes.containsKey(type) ? type : simple;
    }

    /**
     * Builds one of the game's nodes.
     *
     * @param others the names that the format or the file offers here, for spotting a misspelling
     */
    public Behavior<Object> build(
            Scalar name,
            Value arguments,
            List<Behavior<Object>> children,
            Bindings bindings,
            Collection<String> others) {
        GameRegistry.Entry entry = find(name.text());
        if (entry == null) {
            return standIn(name, arguments, children, bindings, others);
        }
        build.need(registeredName(name.text()), entry.role());
        int most = entry.role() == Role.CONTROL ? Integer.MAX_VALUE : entry.role() == Role.DECORATOR ? 1 : 0;
        int faults = problems.reports();
        Map<String, @Nullable Value> values = values(name, entry, arguments, problems);
        BoundArguments bound = new BoundArguments(name, entry.ports(), values, bindings, problems, build.scope);
        bound.checkTypes();
        if (!BuildContext.checkChildren(problems, name, children.size(), Math.min(1, most), most)
                || problems.reports() > faults) {
            return BuildContext.broken();
        }
        try {
            Behavior<Object> built = entry.factory().apply(bound, children);
            build.places.putIfAbsent(name.text(), name.place());
            return Behaviors.named(name.text(), built);
        } catch (FormatException unfit) {
            problems.addAll(unfit);
        } catch (IllegalArgumentException refused) {
            if (problems.reports() == faults) {
                problems.error(
                        name.place(),
                        "the game refuses this " + Wording.quote(name.text()),
                        String.valueOf(refused.getMessage()));
            }
        }
        return BuildContext.broken();
    }

    private Map<String, @Nullable Value> values(
            Scalar name, GameRegistry.Entry entry, Value arguments, Problems problems) {
        // One value on its own is for the first port.
        Scalar braced = WitsBindings.inBraces(arguments);
        boolean bare = !entry.ports().isEmpty()
                && (arguments instanceof Scalar
                        || (braced != null
                                && !entry.ports().containsKey(braced.text())
                                && build.scope.isKnown(braced.text())));
        Value mapping = bare
                ? new Fields(
                        name.place(),
                        List.of(Field.of(entry.ports().keySet().iterator().next(), arguments)))
                : arguments;
        Map<String, @Nullable Value> values = new HashMap<>();
        if (!(mapping instanceof Fields) && !mapping.isBlank()) {
            problems.error(
                    mapping.place(),
                    Wording.quote(name.text()) + " cannot take this",
                    "write its settings as {port: value}, and its children under 'do'");
            return values;
        }
        List<String> missing = new ArrayList<>();
        Form form = new Form(mapping, Wording.quote(name.text()), problems);
        entry.ports().forEach((port, spec) -> {
            String initial = spec.otherwise();
            Value value = form.optional(port);
            // Groot writes an empty text for a port that was left alone.
            boolean absent = value == null
                    || (value instanceof Scalar scalar && scalar.text().isEmpty());
            if (absent && initial == null && spec.required()) {
                missing.add(port);
            }
            values.put(port, !absent ? value : initial == null ? null : new Scalar(name.place(), initial));
        });
        int faults = problems.reports();
        form.finish();
        // A port that is misspelt is not missing as well.
        for (String port : problems.reports() == faults ? missing : List.<String>of()) {
            problems.error(name.place(), Wording.quote(name.text()) + " needs " + Wording.quote(port), "add it");
        }
        return values;
    }

    private Behavior<Object> standIn(
            Scalar name,
            Value arguments,
            List<Behavior<Object>> children,
            Bindings bindings,
            Collection<String> others) {
        String text = name.text();
        String listed = Objects.requireNonNullElse(build.listedAs(text), "");
        Role role = children.isEmpty()
                ? listed.equals("condition") ? Role.CONDITION : Role.LEAF
                : children.size() > 1 || listed.equals("control") ? Role.CONTROL : Role.DECORATOR;
        List<String> known = new ArrayList<>(build.registry.nodes.keySet());
        known.addAll(others);
        if (!build.unknown(name, role, known)) {
            return BuildContext.broken();
        }
        if (arguments instanceof Fields ports) {
            ports.fields().forEach(port -> bindings.reference(port.name(), port.value()));
        } else {
            bindings.reference("", arguments);
        }
        if (bindings instanceof WitsBindings && build.listedAs(text) == null && !arguments.isBlank()) {
            compareWithLibrary(name, arguments, !children.isEmpty(), bindings);
        }
        StandIns standIns = Objects.requireNonNull(build.standIns);
        return switch (role) {
            case LEAF -> standIns.leaf(text);
            case CONDITION -> Behaviors.condition(text, (agent, context) -> standIns.ask(text, context));
            default -> standIns.node(text, children);
        };
    }

    /** The game may have a node of its own by the name of one of the library's, so what does not fit is only a warning. */
    private void compareWithLibrary(Scalar name, Value arguments, boolean hasChildren, Bindings bindings) {
        GameRegistry.Entry entry =
                Objects.requireNonNull(build.registry.library).get().nodes.get(name.text());
        if (entry == null
                || hasChildren != (entry.role() == Role.DECORATOR || entry.role() == Role.CONTROL)
                || WitsBindings.inBraces(arguments) != null) {
            return;
        }
        Problems doubts = new Problems();
        try {
            doubts.settle(() -> {
                Map<String, @Nullable Value> values = values(name, entry, arguments, doubts);
                BoundArguments bound = new BoundArguments(name, entry.ports(), values, bindings, doubts, build.scope);
                for (PortSpec port :
                        values.isEmpty() ? List.<PortSpec>of() : entry.ports().values()) {
                    if (port.direction() == PortSpec.Direction.INPUT) {
                        bound.check(port);
                    }
                    if (FREE_PORTS.contains(port.name())) {
                        bound.noteFreeName(port.name());
                    }
                }
                return bound;
            });
        } catch (FormatException unfit) {
            for (FormatException.Problem doubt : unfit.problems()) {
                problems.warn(
                        new Place(doubt.file(), doubt.line(), doubt.column()),
                        doubt.cause(),
                        doubt.cure() + ". If " + Wording.quote(name.text())
                                + " is the game's own word and not the library's, list it under 'needs'");
            }
        }
    }

    /** Returns the game's semaphore of a name. A stand-in has one permit. */
    public Permits semaphore(Scalar name) {
        Permits known = build.registry.semaphores.get(name.text());
        if (known != null) {
            build.need(name.text(), Role.SEMAPHORE);
            return known;
        }
        build.unknown(name, Role.SEMAPHORE, build.registry.semaphores.keySet());
        return standInSemaphores.computeIfAbsent(name.text(), unused -> new Permits(1));
    }
}
