package dev.wits.formats.brain.build;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.formats.brain.document.Basis;
import dev.wits.formats.brain.document.Document.Section;
import dev.wits.formats.brain.document.Form;
import dev.wits.formats.brain.document.Limits;
import dev.wits.formats.brain.document.MappingReader;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Items;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.kinds.Grammar.AnyNode;
import dev.wits.formats.brain.kinds.Grammar.Template;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Expands the uses of parts, trees and subtrees. Each use is a copy of its own. */
public final class Parts {
    /** A part may be handed itself as an argument, which looks like a cycle until it comes to an end. */
    private static final int USES_INSIDE_ITSELF = 8;

    private final BuildContext build;
    private final Map<String, Field> all;
    private final List<String> expanding = new ArrayList<>();
    final Set<String> used = new HashSet<>();

    Parts(BuildContext build) {
        this.build = build;
        all = build.document.section(Section.PARTS);
    }

    /** Lists the parts' names in file order. */
    public Set<String> names() {
        return all.keySet();
    }

    /** Returns a part's node if it is written in the given library's terms, or else null. */
    public static @Nullable Value inDialect(Value body, String dialect) {
        return body instanceof Fields fields && fields.fields().size() == 1 ? fields.get(dialect) : null;
    }

    boolean takesArguments(String name) {
        Field part = all.get(name);
        return part != null && part.value() instanceof Fields fields && fields.get(Template.PARAMETERS.key()) != null;
    }

    /** Builds a part of Wits' own format, and names it after itself unless it has a name already. */
    Behavior<Object> use(Scalar name, Value arguments) {
        return expand(name, arguments, body -> {
            Behavior<Object> built = build.nodes.body(body);
            return WitsNodes.isUnnamed(built) ? Behaviors.named(name.text(), built) : built;
        });
    }

    /** Hands a part's body, with the arguments put in, to a builder. The part must exist. */
    public Behavior<Object> expand(Scalar name, Value arguments, Function<Value, Behavior<Object>> builder) {
        Field part = Objects.requireNonNull(all.get(name.text()));
        used.add(name.text());
        long inside = expanding.stream().filter(name.text()::equals).count();
        if (inside > (takesArguments(name.text()) ? USES_INSIDE_ITSELF : 0)) {
            List<String> cycle = expanding.subList(expanding.lastIndexOf(name.text()), expanding.size());
            throw name.place()
                    .fault(
                            Wording.quote(name.text()) + " contains itself: " + String.join(" > ", cycle) + " > "
                                    + name.text(),
                            "break the cycle; to do something again, use a loop");
        }
        build.charge(name.place(), 1 + expanding.size() / 16);
        Value body = withArguments(part, name, arguments);
        if (body == null) {
            return BuildContext.broken();
        }
        if (expanding.size() > Limits.DEPTH) {
            throw Limits.tooDeep(name.place());
        }
        build.chargeText(name.place(), body);
        expanding.add(name.text());
        Behavior<Object> built = builder.apply(body);
        expanding.remove(expanding.size() - 1);
        return built;
    }

    private @Nullable Value withArguments(Field part, Scalar use, Value arguments) {
        String subject = "the part " + Wording.quote(part.name());
        if (!takesArguments(part.name())) {
            if (!arguments.isBlank()
                    && !(arguments instanceof Fields none && none.fields().isEmpty())) {
                build.problems
                        .about(Basis.NAME)
                        .error(
                                arguments.place(),
                                subject + " has no parameters",
                                "give it some, or use it by its name alone");
            }
            return part.value();
        }
        int faults = build.problems.reports();
        MappingReader definition = new MappingReader(part.value(), Template.MAPPING, subject, build.problems);
        List<Field> parameters = definition.fields(Template.PARAMETERS);
        Value body = definition.source(AnyNode.DO);
        definition.finish();
        build.charge(use.place(), parameters.size() * (1 + parameters.size() / 16));
        // One value on its own is for the first parameter.
        boolean bare = !(arguments instanceof Fields) && !parameters.isEmpty();
        Form given = new Form(
                bare
                        ? new Fields(
                                use.place(), List.of(Field.of(parameters.get(0).name(), arguments)))
                        : arguments,
                subject,
                build.problems.about(Basis.NAME));
        Map<String, Value> values = new HashMap<>();
        for (Field parameter : parameters) {
            Value value =
                    parameter.value().isBlank() ? given.required(parameter.name()) : given.optional(parameter.name());
            values.put(parameter.name(), value != null ? value : parameter.value());
        }
        given.finish();
        Value filled = body == null ? null : new Substitution(build, values).into(body);
        return build.problems.reports() > faults ? null : filled;
    }

    /** Lists the parts that can stand alone and that no other mentions. */
    List<Field> tops() {
        Set<String> mentioned = new HashSet<>();
        for (Field part : all.values()) {
            Set<String> inside = new HashSet<>();
            mentions(part.value(), false, inside);
            inside.remove(part.name());
            mentioned.addAll(inside);
        }
        List<Field> alone = all.values().stream().filter(this::standsAlone).collect(toList());
        List<Field> tops =
                alone.stream().filter(part -> !mentioned.contains(part.name())).collect(toList());
        return tops.isEmpty() ? alone : tops;
    }

    /** Lists the parts that can stand alone, in file order. */
    List<Field> standingAlone() {
        return all.values().stream().filter(this::standsAlone).collect(toList());
    }

    private boolean standsAlone(Field part) {
        return !(part.value() instanceof Fields fields
                        && fields.get(Template.PARAMETERS.key()) instanceof Fields parameters)
                || parameters.fields().stream()
                        .noneMatch(parameter -> parameter.value().isBlank());
    }

    /** In BehaviorTree.CPP's terms only an ID names a tree; a leaf or a label may well be called the same. */
    private static void mentions(Value value, boolean idsOnly, Set<String> names) {
        if (value instanceof Scalar scalar && !idsOnly) {
            names.add(scalar.text().startsWith("$") ? scalar.text().substring(1) : scalar.text());
        } else if (value instanceof Items list) {
            for (Value item : list.items()) {
                mentions(item, idsOnly, names);
            }
        } else if (value instanceof Fields mapping) {
            for (Field field : mapping.fields()) {
                mentions(field.key(), idsOnly, names);
                mentions(
                        field.value(),
                        !field.name().equals("ID") && (idsOnly || field.name().startsWith("btcpp")),
                        names);
            }
        }
    }
}
