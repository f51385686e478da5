package dev.wits.formats.brain.build;

import static dev.wits.formats.internal.Backports.isBlank;
import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.formats.brain.document.Basis;
import dev.wits.formats.brain.document.Form;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Items;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.kinds.Grammar.AnyNode;
import dev.wits.formats.brain.kinds.Kind;
import dev.wits.formats.brain.kinds.Setting;
import dev.wits.formats.brain.kinds.Type;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Works out what a node of Wits' own format is, and hands it to the builder of its kind. */
public final class WitsNodes {
    private static final List<String> COMMON =
            AnyNode.COMMON.stream().map(Setting::key).collect(toList());
    private static final String DO = AnyNode.DO.key();

    private final BuildContext build;
    private final KindBuilder kinds;
    private final UnknownNodes unknown;

    WitsNodes(BuildContext build) {
        this.build = build;
        kinds = new KindBuilder(build);
        unknown = new UnknownNodes(build);
    }

    /** Turns a list into the array that the core's factories take. */
    @SuppressWarnings("unchecked") // The array holds only what the list did.
    public static Behavior<Object>[] array(List<Behavior<Object>> behaviors) {
        return (Behavior<Object>[]) behaviors.toArray(new Behavior<?>[0]);
    }

    /** Tells whether a behaviour is still named after its kind. */
    public static boolean isUnnamed(Behavior<?> behavior) {
        return behavior.kind().equals(behavior.name());
    }

    /** Builds what stands where one node is wanted. A list is a sequence, and null is a node whose absence is noted. */
    public Behavior<Object> body(@Nullable Value value) {
        if (value == null) {
            return BuildContext.broken();
        }
        if (!(value instanceof Items list)) {
            return node(value, false);
        }
        if (list.items().size() == 1 && !(list.items().get(0) instanceof Items)) {
            return node(list.items().get(0), false);
        }
        build.count(list.place());
        build.enter(list.place());
        Behavior<Object> sequence =
                Behaviors.sequence(array(children(new Scalar(list.place(), "sequence"), list, false)));
        build.leave();
        return sequence;
    }

    /** Builds one child or more. */
    List<Behavior<Object>> children(Scalar parent, Value value, boolean weighted) {
        List<Behavior<Object>> children = new ArrayList<>();
        for (Value item : Form.items(value)) {
            children.add(item instanceof Items ? body(item) : node(item, weighted));
        }
        BuildContext.checkChildren(build.problems, parent, children.size(), 1, Integer.MAX_VALUE);
        return children;
    }

    private Behavior<Object> node(Value value, boolean weighted) {
        if (value instanceof Scalar name) {
            return bare(name);
        }
        Fields fields = nested((Fields) value);
        build.charge(fields.place(), fields.fields().size());
        Field head = headOf(fields);
        Kind kind = head == null ? null : kindOf(head);
        Form form = new Form(fields, head == null ? "this node" : Wording.quote(head.name()), build.problems);
        if (head != null) {
            form.has(head.name());
        }
        Settings node = new Settings(
                build, form, kind != null ? kind.mapping() : head != null ? AnyNode.USE : AnyNode.HEADLESS);
        int faults = build.problems.reports();
        Behavior<Object> built;
        if (head == null) {
            build.enter(fields.place());
            built = node.node(AnyNode.DO);
            build.leave();
        } else {
            built = kind != null ? ofKind(kind, head, node) : named(head.key(), head.value(), node);
        }
        build.places.putIfAbsent(built.name(), fields.place());
        built = withCommonKeys(built, node, weighted);
        // After a misspelt kind, each of its settings would look like one more fault.
        if (head == null || kind != null || build.problems.reports() == faults) {
            node.finish();
        }
        return built;
    }

    private Behavior<Object> ofKind(Kind kind, Field head, Settings node) {
        // The node inside an import counts itself.
        if (kind.family() == Kind.Family.IMPORT) {
            return kinds.build(kind, head.key(), node);
        }
        build.count(head.place());
        if (hasPorts(kind, head)) {
            build.problems.error(
                    head.value().place(),
                    "the built-in " + Wording.quote(kind.key()) + " takes one value, and no ports",
                    "write the value after the colon; if the game has a node of this name, rename it or list it under 'needs'");
            return BuildContext.broken();
        }
        build.enter(head.place());
        Behavior<Object> built = kinds.build(kind, head.key(), node);
        build.leave();
        return built;
    }

    /** The file's parts and the game's nodes come first, so that a new kind of node can never change an old file. */
    private @Nullable Kind kindOf(Field field) {
        Kind kind = Kind.named(field.name());
        return kind == null
                        || build.parts.takesArguments(field.name())
                        || build.game.takesArguments(field.name())
                        || (build.isOpen() && build.listedAs(field.name()) != null && hasPorts(kind, field))
                ? null
                : kind;
    }

    /** Tells whether a head that takes one value has a mapping of several, as one of the game's nodes would. */
    private static boolean hasPorts(Kind kind, Field head) {
        Type type = kind.own().head().type();
        return head.value() instanceof Fields
                && WitsBindings.inBraces(head.value()) == null
                && !(type instanceof Type.Node || type instanceof Type.Children || type instanceof Type.Imported);
    }

    private @Nullable Field headOf(Fields fields) {
        List<Field> candidates = fields.fields().stream()
                .filter(field -> !COMMON.contains(field.name()) && !field.name().equals(DO))
                .collect(toList());
        return candidates.stream()
                .filter(field -> kindOf(field) != null)
                .findFirst()
                .orElse(candidates.isEmpty() ? null : candidates.get(0));
    }

    /** Decorators may be stacked in one mapping, outermost first: {@code when}, {@code cooldown}, {@code do}. */
    private Fields nested(Fields fields) {
        List<Field> heads =
                fields.fields().stream().filter(field -> kindOf(field) != null).collect(toList());
        List<Field> wrappers = heads.stream()
                .filter(head -> Objects.requireNonNull(kindOf(head)).stacks())
                .collect(toList());
        if (heads.size() < 2 || wrappers.isEmpty()) {
            return fields;
        }
        List<Field> outer = new ArrayList<>();
        List<Field> inner = new ArrayList<>();
        for (Field field : fields.fields()) {
            (COMMON.contains(field.name())
                                    || field.name().equals(wrappers.get(0).name())
                            ? outer
                            : inner)
                    .add(field);
        }
        outer.add(Field.of(DO, new Fields(inner.get(0).place(), inner)));
        return new Fields(fields.place(), outer);
    }

    private Behavior<Object> withCommonKeys(Behavior<Object> plain, Settings node, boolean weighted) {
        String name = node.text(AnyNode.NAME).text();
        Behavior<Object> built = Effects.withHooks(isBlank(name) ? plain : Behaviors.named(name, plain), node);
        build.places.putIfAbsent(name, node.place());
        if (!node.has(AnyNode.WEIGHT)) {
            return built;
        }
        if (!weighted) {
            build.problems.error(node.place(AnyNode.WEIGHT), "only a child of 'random' has a weight", "remove it");
        }
        return Behaviors.weighted(node.amount(AnyNode.WEIGHT), built);
    }

    private Behavior<Object> bare(Scalar name) {
        String text = name.text();
        boolean defined = build.parts.names().contains(text) || build.game.has(text);
        String slip = defined || build.listedAs(text) != null ? null : Typos.ofPunctuation(name, Kind.keys());
        if (slip != null) {
            build.count(name.place());
            build.problems
                    .about(Basis.NAME)
                    .error(name.place(), "YAML reads " + Wording.quote(text) + " as one name", slip);
            return BuildContext.broken();
        }
        if (defined || !(Kind.BARE.contains(text) || Kind.keys().contains(text) || text.matches("(?s).*[<>=].*"))) {
            return named(name, new Scalar(name.place(), ""), null);
        }
        build.count(name.place());
        if (Kind.keys().contains(text) && build.listedAs(text) == null) {
            build.problems
                    .about(Basis.NAME)
                    .error(
                            name.place(),
                            Wording.quote(text) + " cannot stand alone",
                            "write '" + text + ":' and what it takes");
            return BuildContext.broken();
        }
        if (Kind.keys().contains(text)) {
            return build.game.build(name, new Scalar(name.place(), ""), List.of(), new WitsBindings(build), List.of());
        }
        return switch (text) {
            case "succeed" -> Behaviors.succeed();
            case "fail" -> Behaviors.fail();
            case "idle" -> Behaviors.idle();
            default -> {
                Scope.Condition condition = build.scope.condition(name);
                yield Behaviors.condition(condition.label(), condition.test());
            }
        };
    }

    /** Builds a use of a part, or one of the game's nodes. */
    private Behavior<Object> named(Scalar name, Value arguments, @Nullable Settings node) {
        boolean isPart = build.parts.names().contains(name.text());
        if (node != null ? Kind.keys().contains(name.text()) : Kind.BARE.contains(name.text())) {
            build.hidesBuiltIn(name, isPart ? "the part" : "the game's node");
        }
        if (isPart) {
            if (node != null && node.has(AnyNode.CHILDREN)) {
                build.problems
                        .about(Basis.NAME)
                        .error(node.place(AnyNode.CHILDREN), "a part takes no 'do'", "hand it the node as a parameter");
            }
            Behavior<Object> use = build.parts.use(name, arguments);
            return build.standIns == null ? use : build.standIns.part(name.text(), use);
        }
        build.count(name.place());
        build.enter(name.place());
        List<Behavior<Object>> children = node == null ? List.of() : node.children(name, AnyNode.CHILDREN);
        List<String> others = new ArrayList<>(build.parts.names());
        others.addAll(Kind.BARE);
        if (!arguments.isBlank() || !build.isOpen()) {
            others.addAll(Kind.keys());
        }
        if (children.size() > 1 && build.game.isDecorator(name.text())) {
            build.count(name.place());
            children = List.of(Behaviors.sequence(array(children)));
        }
        Behavior<Object> built = BuildContext.broken();
        if (build.game.has(name.text()) || unknown.admit(name, arguments, !children.isEmpty())) {
            built = build.game.build(name, arguments, children, new WitsBindings(build), others);
        } else if (arguments instanceof Items list && !list.items().isEmpty()) {
            children(name, arguments, true);
        }
        build.leave();
        return built;
    }
}
