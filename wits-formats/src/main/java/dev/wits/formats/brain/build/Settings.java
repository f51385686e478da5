package dev.wits.formats.brain.build;

import static dev.wits.formats.internal.Backports.isBlank;
import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Context;
import dev.wits.core.Event;
import dev.wits.formats.brain.build.Scope.Condition;
import dev.wits.formats.brain.document.Basis;
import dev.wits.formats.brain.document.Form;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.MappingReader;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.kinds.Grammar.Hook;
import dev.wits.formats.brain.kinds.Mapping;
import dev.wits.formats.brain.kinds.Setting;
import dev.wits.formats.brain.kinds.Type;
import dev.wits.formats.brain.kinds.Type.ByName;
import dev.wits.formats.brain.kinds.Type.ListOf;
import dev.wits.formats.brain.kinds.Type.Name;
import dev.wits.formats.brain.script.Expression;
import dev.wits.formats.brain.script.Expression.ValueType;
import dev.wits.formats.brain.script.Variable;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the settings whose values name things, into what the core's factories take. */
final class Settings extends MappingReader {
    /** An expression, with the text that explanations and diagrams show for it. */
    record Formula(String label, Expression expression) {}

    /** A state, task, layer, option, step or goal. */
    record Entry(Field field, Mapping mapping, BuildContext build) {
        static Set<String> names(List<Entry> entries) {
            return entries.stream().map(Entry::name).collect(Collectors.toCollection(LinkedHashSet::new));
        }

        String name() {
            return field.name();
        }

        Settings open() {
            return open(mapping, build.problems);
        }

        Settings open(Mapping as, Problems problems) {
            build.charge(
                    field.place(),
                    field.value() instanceof Fields keys
                            ? keys.fields().size()
                            : field.value().isBlank() ? 0 : 1);
            return new Settings(build, field.value(), as, "the " + as.noun() + " " + Wording.quote(name()), problems);
        }
    }

    private final BuildContext build;

    Settings(BuildContext build, Form form, Mapping mapping) {
        super(form, mapping, build.problems);
        this.build = build;
    }

    private Settings(BuildContext build, Value value, Mapping mapping, String subject, Problems problems) {
        super(value, mapping, subject, problems);
        this.build = build;
    }

    /** Returns the name after an architecture's key, or else the key. */
    String title() {
        Setting<Type.Text> head = head(Type.Text.class);
        String title = text(head).text();
        return isBlank(title) ? head.key() : title;
    }

    Behavior<Object> node(Setting<Type.Node> setting) {
        return build.nodes.body(value(setting));
    }

    /** Builds a node's children, of which it has none only if the setting is left out. */
    List<Behavior<Object>> children(Scalar parent, Setting<Type.Children> setting) {
        Value value = value(setting);
        return value == null
                ? List.of()
                : build.nodes.children(parent, value, setting.type().weighted());
    }

    Behavior<Object> imported(Setting<Type.Imported> setting, Function<Value, Behavior<Object>> library) {
        Value value = value(setting);
        return value == null ? BuildContext.broken() : library.apply(value);
    }

    boolean isEmpty(Setting<? extends ListOf<?>> setting) {
        return items(setting).isEmpty();
    }

    Amount amount(Setting<Type.Quantity> setting) {
        return build.scope.amount(
                value(setting), setting.type() == Type.Quantity.WEIGHT ? Bounds.WEIGHT : Bounds.SECONDS);
    }

    void ifGiven(Setting<Type.Quantity> setting, Consumer<Amount> setter) {
        if (has(setting)) {
            setter.accept(amount(setting));
        }
    }

    Condition condition(Setting<Type.Condition> setting) {
        return build.scope.condition(value(setting));
    }

    List<Condition> conditions(Setting<ListOf<Type.Condition>> setting) {
        return items(setting).stream().map(build.scope::condition).collect(toList());
    }

    /** A name with nothing after it is the condition of the same name. */
    Map<String, Condition> conditionsByName(Setting<ByName<Type.OrNothing<Type.Condition>>> setting) {
        Map<String, Condition> conditions = new LinkedHashMap<>();
        for (Field field : counted(setting)) {
            conditions.put(field.name(), build.scope.condition(field.value().isBlank() ? field.key() : field.value()));
        }
        return conditions;
    }

    /** A name with nothing after it is the formula of the same name. */
    Map<String, Formula> formulasByName(Setting<ByName<Type.OrNothing<Type.Formula>>> setting) {
        Map<String, Formula> formulas = new LinkedHashMap<>();
        for (Field field : counted(setting)) {
            Value written = field.value().isBlank() ? field.key() : field.value();
            formulas.put(field.name(), formula(written, setting.type().value().value()));
        }
        return formulas;
    }

    Formula formula(Setting<Type.Formula> setting) {
        return bounded(value(setting), setting.type());
    }

    List<Formula> formulas(Setting<ListOf<Type.Formula>> setting) {
        return items(setting).stream()
                .map(item -> bounded(item, setting.type().item()))
                .collect(toList());
    }

    private Formula bounded(@Nullable Value value, Type.Formula type) {
        Formula formula = formula(value, type);
        if (value == null || type == Type.Formula.ANY) {
            return formula;
        }
        Expression plain = formula.expression();
        DoubleConsumer check =
                (type == Type.Formula.COST ? Bounds.COST : Bounds.NUMBER).at(value.place(), formula.label());
        return new Formula(formula.label(), (Expression.Numeric) (agent, context) -> {
            double number = plain.number(agent, context);
            check.accept(number);
            return number;
        });
    }

    private Formula formula(@Nullable Value value, Type.Formula type) {
        ValueType wanted = type == Type.Formula.ANY ? ValueType.ANY : ValueType.NUMBER;
        return new Formula(Scope.label(value), build.scope.expression(value, wanted));
    }

    /** Returns the number that a formula is, or null if it has to be worked out. */
    @Nullable
    Double constant(Setting<Type.Formula> setting) {
        Value value = value(setting);
        Double number = value instanceof Scalar text ? Literals.number(text.text()) : null;
        if (value != null && number != null && number < 0 && setting.type() == Type.Formula.COST) {
            Form.reject(build.problems.about(Basis.ofNumber(value)), setting.key(), value, "write 0 or more");
        }
        return number;
    }

    Formula assignments(Setting<Type.Assignments> setting) {
        Value value = value(setting);
        return new Formula(Scope.label(value), build.scope.assignments(value));
    }

    Event<?> event(Setting<Name> setting) {
        return build.scope.event(name(setting));
    }

    /** Returns an event that keeps its payload where the mapping says, if it does. */
    Event<?> keeping(Event<?> event, Setting<Type.Destination> into) {
        Variable variable = destination(into);
        if (variable == null) {
            return event;
        }
        Place place = place(into);
        if (event.type() != Void.class) {
            Fit.require(
                    build.problems,
                    place,
                    "the event " + Wording.quote(event.name()),
                    build.scope.classOf(event),
                    Fit.name(variable),
                    build.scope.classOf(variable));
        }
        return event.into(variable.storage(), (context, payload) -> variable.set(context, payload, place));
    }

    /** Returns the expression in an argument's braces, or null if it has none. */
    @Nullable
    Expression reference(Setting<Type.Argument> setting) {
        Value value = value(setting);
        return value == null ? null : new WitsBindings(build).reference(setting.key(), value);
    }

    Scalar fixed(Setting<Type.Argument> setting, Scalar otherwise) {
        Value value = value(setting);
        return value == null ? otherwise : scalar(value, "one value");
    }

    private @Nullable Variable destination(Setting<Type.Destination> setting) {
        Value value = value(setting);
        return value == null ? null : new WitsBindings(build).destination(setting.key(), value);
    }

    /** Reads a hook's effects as one, or gives null if it has none. */
    @Nullable
    BiConsumer<Object, Context> effects(Setting<ListOf<Type.Effect>> setting) {
        List<BiConsumer<Object, Context>> all = new ArrayList<>();
        for (Value item : items(setting)) {
            build.charge(item.place(), 1);
            all.add(item instanceof Scalar text ? Effects.named(build, text) : Effects.keyed(open(item, Hook.MAPPING)));
        }
        return all.isEmpty() ? null : Effects.inOrder(all);
    }

    List<Settings> mappings(Setting<ListOf<Mapping>> setting) {
        List<Value> items = items(setting);
        Mapping mapping = setting.type().item();
        if (items.size() > setting.type().most()) {
            throw build.problems.stop(
                    place(setting),
                    Wording.quote(setting.key()) + " has over " + setting.type().most() + " " + mapping.noun() + "s",
                    "split it");
        }
        return items.stream().map(item -> open(item, mapping)).collect(toList());
    }

    private Settings open(Value value, Mapping mapping) {
        return new Settings(build, value, mapping, mapping.phrase(), build.problems);
    }

    List<Entry> entries(Setting<ByName<Mapping>> setting) {
        return counted(setting).stream()
                .map(field -> new Entry(field, setting.type().value(), build))
                .collect(toList());
    }

    /** Hands over each name in turn, with the name after it, which is null if that is at fault. */
    void eachPair(Setting<ByName<Name>> setting, BiConsumer<Scalar, @Nullable Scalar> reader) {
        counted(setting)
                .forEach(field -> reader.accept(
                        field.key(), name(field.value(), setting.type().value())));
    }

    /** Reads a list in which the same name may come twice, and counts each as a node. */
    List<Entry> listedEntries(Setting<ListOf<Type.Named>> setting) {
        Mapping mapping = setting.type().item().settings();
        List<Entry> entries = new ArrayList<>();
        for (Value item : items(setting)) {
            build.count(item.place());
            Field field = item instanceof Fields one && one.fields().size() == 1
                    ? one.fields().get(0)
                    : new Field(
                            scalar(item, mapping.phrase() + "'s name, with any settings under it"),
                            new Scalar(item.place(), ""));
            entries.add(new Entry(field, mapping, build));
        }
        return entries;
    }

    /** Returns what stands under a setting by name, and counts each as a node. */
    private List<Field> counted(Setting<? extends ByName<?>> setting) {
        List<Field> fields = fields(setting);

        if (setting.required() && value(setting) instanceof Fields && fields.isEmpty()) {
            build.problems.error(place(setting), Wording.quote(setting.key()) + " is empty", "add at least one");
        }
        for (Field field : fields) {
            build.count(field.place());
            build.places.putIfAbsent(field.name(), field.place());
            if (isBlank(field.name())) {
                build.problems.error(field.place(), "this name is blank", "write one");
            }
        }
        return fields.stream().filter(field -> !isBlank(field.name())).collect(toList());
    }
}
