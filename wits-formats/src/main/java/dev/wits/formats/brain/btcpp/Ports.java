package dev.wits.formats.brain.btcpp;

import dev.wits.formats.FormatException;
import dev.wits.formats.Wording;
import dev.wits.formats.brain.build.BuildContext;
import dev.wits.formats.brain.document.Form;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.script.Conversion;
import dev.wits.formats.brain.script.Dynamic;
import dev.wits.formats.brain.script.Expression;
import dev.wits.formats.brain.script.Expression.ValueType;
import dev.wits.formats.brain.script.Language;
import dev.wits.formats.brain.script.Scripts;
import dev.wits.formats.brain.script.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One node's attributes, sorted into its label, its scripts and its ports. */
final class Ports {
    private static final List<String> RESERVED =
            List.of("_autoremap", "__autoremap", "__shared_blackboard", "_description");

    final Blackboard board;
    final Hooks hooks;

    /** The ports alone. */
    final Fields fields;

    private final BuildContext build;
    private final Scalar node;
    private final Fields attributes;
    private final Form form;

    Ports(BuildContext build, Scalar node, Fields attributes, Blackboard board) {
        this.build = build;
        this.node = node;
        this.attributes = attributes;
        this.board = board;
        List<Field> ports = new ArrayList<>();
        for (Field field : attributes.fields()) {
            if (!(field.value() instanceof Scalar)) {
                build.problems.error(field.value().place(), "a port takes one value", "put {key} in quotes");
            } else if (field.name().startsWith("_")) {
                checkSpelling(field);
            } else if (!field.name().equals("name") && !field.name().contains(":")) {
                ports.add(field);
            }
        }
        fields = new Fields(node.place(), ports);
        form = new Form(fields, Wording.quote(node.text()), build.libraryProblems);
        @Nullable Expression[] scripts = new Expression[BtKind.SCRIPTS.size()];
        for (int i = 0; i < scripts.length; i++) {
            Scalar code = attribute(BtKind.SCRIPTS.get(i));
            scripts[i] = code == null ? null : compile(code);
        }
        hooks = new Hooks(
                scripts[0], scripts[1], scripts[2], scripts[3], scripts[4], scripts[5], scripts[6], scripts[7]);
    }

    /** The library ignores an unknown attribute that starts with an underscore, which hides a misspelt script. */
    private void checkSpelling(Field field) {
        if (!BtKind.SCRIPTS.contains(field.name()) && !RESERVED.contains(field.name())) {
            List<String> known = new ArrayList<>(BtKind.SCRIPTS);
            known.add("_autoremap");
            Wording.closest(field.name(), known).ifPresent(meant -> {
                String cause = "there is no attribute called " + Wording.quote(field.name());
                String cure = "did you mean " + Wording.quote(meant) + "?";
                // An editor's own attribute, such as _pos, may be near a short name by chance.
                if (meant.equals("_post") && !meant.equalsIgnoreCase(field.name())) {
                    build.libraryProblems.warn(field.place(), cause, cure);
                } else {
                    build.libraryProblems.error(field.place(), cause, cure);
                }
            });
        }
    }

    /** Returns any attribute's value, or null if it is absent or empty, as Groot leaves those that were not set. */
    @Nullable
    Scalar attribute(String name) {
        return attributes.get(name) instanceof Scalar scalar && !scalar.text().isBlank() ? scalar : null;
    }

    boolean hasScripts() {
        return BtKind.SCRIPTS.stream().anyMatch(name -> attribute(name) != null);
    }

    /** Spells out the scripts, with or without the ports, for diagrams. */
    String detail(boolean withPorts) {
        StringJoiner detail = new StringJoiner(", ");
        for (Field field : attributes.fields()) {
            boolean port = withPorts && !field.name().matches("name|ID|_description");
            if ((port || BtKind.SCRIPTS.contains(field.name()))
                    && field.value() instanceof Scalar value
                    && !value.text().isBlank()) {
                String text = value.text().strip().replaceAll("\\s+", " ");
                detail.add(field.name().equals("code") ? text : field.name() + ": " + text);
            }
        }
        return detail.toString();
    }

    /** Reads a port that has a default. */
    Input input(String port, Class<?> type, @Nullable Object otherwise) {
        form.has(port);
        Scalar value = attribute(port);
        if (value == null) {
            return new Input(port, node.place(), otherwise, null);
        }
        Expression reference = board.reference(port, value);
        if (reference != null) {
            return new Input(String.valueOf(Blackboard.keyIn(port, value.text())), value.place(), null, reference);
        }
        try {
            Double constant = type == String.class ? null : build.scope.constant(value.text());
            return new Input(
                    port,
                    value.place(),
                    Conversion.to(type, constant != null ? constant : value.text(), port, value.place()),
                    null);
        } catch (FormatException unfit) {
            build.libraryProblems.addAll(unfit);
            return new Input(port, value.place(), otherwise, null);
        }
    }

    /** Reads a port that must be there. One that Groot left empty is a fault only if the node is ever ticked. */
    Input required(String port, Class<?> type) {
        require(port);
        return input(port, type, null);
    }

    /** Returns the first of some names for one port that the file uses, or else the first of them. */
    String either(String... names) {
        for (String name : names) {
            if (attributes.get(name) != null) {
                return name;
            }
        }
        return names[0];
    }

    Expression script(String port) {
        require(port);
        Scalar code = attribute(port);
        if (code == null) {
            return new Dynamic(node.place(), port, ValueType.ANY, (agent, context) -> {
                throw Dynamic.unset(node.place(), port);
            });
        }
        return compile(code);
    }

    /** Returns the entry that a port names, with or without braces, or null if it names none. */
    @Nullable
    Variable entry(String port, boolean required) {
        form.has(port);
        if (required) {
            require(port);
        }
        Scalar value = attribute(port);
        return value == null ? null : board.destination(port, value);
    }

    /** Notes any port that the node does not have. */
    void finish(BtKind kind) {
        kind.ports().forEach(form::has);
        form.finish();
    }

    private void require(String port) {
        Value value = attributes.get(port);
        if (value == null) {
            form.required(port);
        } else if (attribute(port) == null) {
            build.libraryProblems.warn(value.place(), Wording.quote(port) + " is empty", "fill it in");
        }
    }

    private Expression compile(Scalar code) {
        build.charge(code.place(), 1 + code.text().length() / 4);
        return Scripts.expression(code, ValueType.ANY, Language.BTCPP, board, build.libraryProblems);
    }
}
