package dev.wits.formats.brain.btcpp;

import static dev.wits.formats.internal.Backports.isBlank;
import static dev.wits.formats.internal.Backports.strip;

import dev.wits.formats.FormatException;
import dev.wits.formats.brain.build.BuildContext;
import dev.wits.formats.brain.document.Form;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.script.Dynamic;
import dev.wits.formats.brain.script.Expression;
import dev.wits.formats.brain.script.Expression.ValueType;
import dev.wits.formats.brain.script.Language;
import dev.wits.formats.brain.script.Scripts;
import dev.wits.formats.brain.script.Variable;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One node's attributes, sorted into its label, its scripts and its ports. */
final class Ports {
    private static final List<String> RESERVED =
            List.of("_autoremap", "__autoremap", "__shared_blackboard", "_description");

    /** The built-in ports that take any type, and so give their entry none. */
    private static final List<String> UNTYPED = List.of("value", "output_key", "queue", "value_A", "value_B");

    final Keys keys;
    final Hooks hooks;

    final Fields attributes;

    /** The ports alone. */
    final Fields fields;

    private final BuildContext build;
    private final Scalar node;
    private final Form form;

    Ports(BuildContext build, Scalar node, Fields attributes, Blackboard board) {
        this.build = build;
        this.node = node;
        this.attributes = attributes;
        keys = new Keys(build, board);
        List<Field> ports = new ArrayList<>();
        for (Field field : attributes.fields()) {
            if (!(field.value() instanceof Scalar)) {
                build.problems.error(field.value().place(), "a port takes one value", "put {key} in quotes");
            } else if (field.name().startsWith("_")) {
                checkSpelling(field);
            } else if (isPort(field.name())) {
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

    private static boolean isPort(String attribute) {
        return !attribute.startsWith("_") && !attribute.equals("name") && !attribute.contains(":");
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
        return attributes.get(name) instanceof Scalar scalar && !isBlank(scalar.text()) ? scalar : null;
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
                    && !isBlank(value.text())) {
                String text = strip(value.text()).replaceAll("\\s+", " ");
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
            return fixed(port, node.place(), otherwise);
        }
        String key = keys.keyIn(port, value);
        if (key != null) {
            Input input = reference(key, value.place());
            if (!UNTYPED.contains(port)) {
                keys.board().entry(key).readAs(type);
            }
            return input;
        }
        try {
            Double constant = type == String.class ? null : keys.constants().get(value.text());
            Object read = Reading.leniently(
                    type, constant != null ? constant : value.text(), keys.board().version, port, value.place());
            if (constant == null) {
                warnIfCutShort(value.place(), value.text(), read);
            }
            return fixed(port, value.place(), read);
        } catch (FormatException unfit) {
            build.libraryProblems.addAll(unfit);
            return fixed(port, value.place(), otherwise);
        }
    }

    /** Reads a port in which an empty text is a value like any other. */
    Input text(String port, @Nullable String otherwise) {
        return attributes.get(port) instanceof Scalar value && !value.isBlank() && isBlank(value.text())
                ? fixed(port, value.place(), value.text())
                : input(port, String.class, otherwise);
    }

    /** Does the same, and takes a bare {@code =} as text too. */
    Input textOrBraces(String port, String otherwise) {
        Scalar value = attribute(port);
        return value != null && value.text().equals("=") ? fixed(port, value.place(), "=") : text(port, otherwise);
    }

    Input fixed(String port, Place place, @Nullable Object value) {
        return new Input(port, place, keys.board().version, value, null, context -> false);
    }

    private Input reference(String key, Place place) {
        return new Input(key, place, keys.board().version, null, keys.reader(key, place), keys.isReal(key));
    }

    void warnIfCutShort(Place place, String text, Object read) {
        if (read instanceof Number number && !Objects.equals(Literals.number(text), number.doubleValue())) {
            warn(
                    place,
                    "BehaviorTree.CPP reads " + Wording.quote(text) + " as " + Literals.text(read),
                    "write the number that is meant in plain digits");
        }
    }

    void warn(Place place, String cause, String cure) {
        build.libraryProblems.warn(place, cause, cure);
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
        String key = keys.keyInBraces(port, code);
        return key == null ? compile(code) : presetScript(key, code.place());
    }

    /** A subtree may be handed its script. It is compiled with the file, so no other may take its place in a tick. */
    private Expression presetScript(String key, Place place) {
        Variable entry = keys.board().entry(key);
        Object preset = entry.initial();
        String cause = Wording.quote(key) + " must hold one script from the start";
        String cure = "give it as a literal of the SubTree and leave it unchanged, or name an entry without braces";
        if (preset == null) {
            build.libraryProblems.error(place, cause, cure);
            return Dynamic.constant(place, 0.0);
        }
        Expression script = compile(new Scalar(place, Literals.text(preset)));
        return (Expression.Logical) (agent, context) -> {
            if (!preset.equals(entry.get(context))) {
                throw place.fault(cause, cure);
            }
            return script.truth(agent, context);
        };
    }

    /** Returns the entry that a port names, with or without braces, or null if it names none. */
    @Nullable
    Variable entry(String port) {
        Scalar value = attribute(port);
        return value == null ? null : keys.destination(port, value);
    }

    /** Returns the ports of one of the game's nodes under the game's names, however the palette spells them. */
    Fields forGame(Set<String> declared) {
        Map<String, String> originals = PaletteNames.originals(declared, PaletteNames::port);
        Map<String, Field> given = new LinkedHashMap<>();
        for (Field field : attributes.fields()) {
            String name = field.name();
            // Editors fill in a node's ID as its label.
            boolean label = name.equals("name")
                    && (attributes.get(PaletteNames.port(name)) != null
                            || (field.value() instanceof Scalar text
                                    && text.text().equals(node.text())));
            boolean own = declared.contains(name) && !label && !BtKind.SCRIPTS.contains(name);
            if (field.value() instanceof Scalar && (own || isPort(name))) {
                String port = originals.getOrDefault(name, name);
                if (given.put(port, new Field(new Scalar(field.place(), port), field.value())) != null) {
                    build.problems.error(field.place(), Wording.quote(port) + " is given twice", "remove one");
                }
            }
        }
        return new Fields(node.place(), List.copyOf(given.values()));
    }

    /** Notes any port that the node does not have. */
    void finish(BtKind kind) {
        kind.ports().forEach(form::has);
        form.finish();
    }

    void require(String port) {
        Value value = attributes.get(port);
        if (value == null) {
            form.required(port);
        } else if (attribute(port) == null) {
            build.libraryProblems.warn(value.place(), Wording.quote(port) + " is empty", "fill it in");
        }
    }

    private Expression compile(Scalar code) {
        build.charge(code.place(), 1 + code.text().length() / 4);
        return Scripts.expression(code, ValueType.ANY, Language.BTCPP, keys, build.libraryProblems);
    }
}
