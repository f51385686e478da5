package dev.wits.formats.brain.build;

import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.formats.Wording;
import dev.wits.formats.brain.btcpp.BtcppNodes;
import dev.wits.formats.brain.document.Form;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Items;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.gdx.GdxNodes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out what a node of Wits' own format is, and hands it to the builder of its kind. */
public final class WitsNodes {
    private static final Set<String> COMMON =
            Set.of("name", "weight", "onEnter", "onExit", "onInterrupt", "onPause", "onResume");
    private static final List<String> BARE = List.of("succeed", "fail", "idle");

    /** What other tools call some of the kinds. */
    private static final Map<String, String> SYNONYMS =
            Map.of("if", "when", "while", "when", "not", "invert", "inverter", "invert", "fallback", "selector");

    /** Builds one kind of node from the value of its key, asking the form for its other settings. */
    interface Kind {
        Behavior<Object> build(Field head, Form form);
    }

    private final BuildContext build;
    private final Map<String, Kind> kinds = new LinkedHashMap<>();
    final Effects effects;

    WitsNodes(BuildContext build) {
        this.build = build;
        effects = new Effects(build);
        new Trees(build).addTo(kinds);
        new Machines(build).addTo(kinds);
        new Blends(build).addTo(kinds);
        new PlanNodes(build).addTo(kinds);
        GdxNodes gdx = new GdxNodes(build);
        BtcppNodes btcpp = new BtcppNodes(build);
        kinds.put("gdx", (head, form) -> gdx.build(head.value()));
        kinds.put("btcpp3", (head, form) -> btcpp.build(head.value(), 3));
        kinds.put("btcpp4", (head, form) -> btcpp.build(head.value(), 4));
    }

    /** Lists the keys that say what a node is. */
    public Set<String> kinds() {
        return kinds.keySet();
    }

    /** Turns a list into the array that the core's factories take. */
    @SuppressWarnings("unchecked") // The array holds only what the list did.
    public static Behavior<Object>[] array(List<Behavior<Object>> behaviors) {
        return (Behavior<Object>[]) behaviors.toArray(new Behavior<?>[0]);
    }

    /** Tells whether a behaviour is still named after its kind. */
    public static boolean isUnnamed(Behavior<?> behavior) {
        return behavior.toString().equals(behavior.name());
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
        build.checkChildren(parent, children.size(), 1, Integer.MAX_VALUE);
        return children;
    }

    private Behavior<Object> node(Value value, boolean weighted) {
        if (value instanceof Scalar name) {
            return bare(name);
        }
        Fields fields = nested((Fields) value);
        build.charge(fields.place(), fields.fields().size());
        Field head = headOf(fields);
        Form form = new Form(fields, head == null ? "this node" : Wording.quote(head.name()), build.problems);
        int faults = build.problems.reports();
        Behavior<Object> built;
        if (head == null) {
            build.enter(fields.place());
            built = body(form.required("do"));
            build.leave();
        } else {
            form.has(head.name());
            built = isKind(head) ? ofKind(head, form) : named(head.key(), head.value(), form.optional("do"));
        }
        build.places.putIfAbsent(built.name(), fields.place());
        built = withCommonKeys(built, form, weighted);
        // After a misspelt kind, each of its settings would look like one more fault.
        if (head == null || isKind(head) || build.problems.reports() == faults) {
            form.finish();
        }
        return built;
    }

    private Behavior<Object> ofKind(Field head, Form form) {
        // A library's name only says how to read the node inside, which counts itself.
        boolean counts = !head.name().equals("gdx") && !head.name().startsWith("btcpp");
        Kind kind = Objects.requireNonNull(kinds.get(head.name()));
        if (!counts) {
            return kind.build(head, form);
        }
        build.count(head.place());
        build.enter(head.place());
        Behavior<Object> built = kind.build(head, form);
        build.leave();
        return built;
    }

    /** The file's parts and the game's nodes come first, so that a new kind of node can never change an old file. */
    private boolean isKind(Field field) {
        return kinds.containsKey(field.name())
                && !build.parts.takesArguments(field.name())
                && !build.game.takesArguments(field.name());
    }

    private @Nullable Field headOf(Fields fields) {
        List<Field> candidates = fields.fields().stream()
                .filter(field -> !COMMON.contains(field.name()) && !field.name().equals("do"))
                .toList();
        return candidates.stream()
                .filter(this::isKind)
                .findFirst()
                .orElse(candidates.isEmpty() ? null : candidates.get(0));
    }

    /** Decorators may be stacked in one mapping, outermost first: {@code when}, {@code cooldown}, {@code do}. */
    private Fields nested(Fields fields) {
        List<Field> heads = fields.fields().stream().filter(this::isKind).toList();
        List<Field> wrappers = heads.stream()
                .filter(head -> Trees.WRAPPERS.contains(head.name()))
                .toList();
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
        outer.add(Field.of("do", new Fields(inner.get(0).place(), inner)));
        return new Fields(fields.place(), outer);
    }

    private Behavior<Object> withCommonKeys(Behavior<Object> plain, Form form, boolean weighted) {
        String name = form.text("name", "");
        Behavior<Object> built = effects.withHooks(name.isBlank() ? plain : Behaviors.named(name, plain), form);
        build.places.putIfAbsent(name, form.place());
        Value weight = form.optional("weight");
        if (weight != null && !weighted) {
            build.problems.error(weight.place(), "only a child of 'random' has a weight", "remove it");
        }
        return weight == null ? built : Behaviors.weighted(build.scope.amount(weight), built);
    }

    private Behavior<Object> bare(Scalar name) {
        String text = name.text();
        boolean defined = build.parts.names().contains(text) || build.game.has(text);
        String slip = defined || build.listedAs(text) != null ? null : Typos.ofPunctuation(name, kinds.keySet());
        if (slip != null) {
            build.count(name.place());
            build.problems.error(name.place(), "YAML reads " + Wording.quote(text) + " as one name", slip);
            return BuildContext.broken();
        }
        if (defined || !(BARE.contains(text) || kinds.containsKey(text) || text.matches("(?s).*[<>=].*"))) {
            return named(name, new Scalar(name.place(), ""), null);
        }
        build.count(name.place());
        if (kinds.containsKey(text) && build.listedAs(text) == null) {
            build.problems.error(
                    name.place(),
                    Wording.quote(text) + " cannot stand alone",
                    "write '" + text + ":' and what it takes");
            return BuildContext.broken();
        }
        if (kinds.containsKey(text)) {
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
    private Behavior<Object> named(Scalar name, Value arguments, @Nullable Value inside) {
        if (build.parts.names().contains(name.text())) {
            if (inside != null) {
                build.problems.error(inside.place(), "a part takes no 'do'", "hand it the node as a parameter");
            }
            return build.parts.use(name, arguments);
        }
        build.count(name.place());
        build.enter(name.place());
        List<Behavior<Object>> children = inside == null ? List.of() : children(name, inside, false);
        List<String> others = new ArrayList<>(build.parts.names());
        others.addAll(BARE);
        if (!arguments.isBlank() || !build.isOpen()) {
            others.addAll(kinds.keySet());
        }
        Behavior<Object> built = isMisspeltKind(name, arguments)
                ? BuildContext.broken()
                : build.game.build(name, arguments, children, new WitsBindings(build), others);
        build.leave();
        return built;
    }

    /** The game's nodes take no list, and seldom a name that is one slip from a kind's. */
    private boolean isMisspeltKind(Scalar name, Value arguments) {
        if (build.game.has(name.text()) || arguments.isBlank() || build.listedAs(name.text()) != null) {
            return false;
        }
        String meant = Typos.of(name.text(), kinds.keySet()).orElse(SYNONYMS.get(name.text()));
        if (meant == null && !(arguments instanceof Items)) {
            return false;
        }
        build.problems.error(
                name.place(),
                "there is no kind of node called " + Wording.quote(name.text()),
                meant != null
                        ? "did you mean " + Wording.quote(meant) + "?"
                        : Wording.choose(name.text(), kinds.keySet()));
        if (arguments instanceof Items) {
            children(name, arguments, true);
        }
        return true;
    }
}
