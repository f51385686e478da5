package dev.wits.formats.brain.build;

import static dev.wits.formats.internal.Backports.isBlank;
import static dev.wits.formats.internal.Backports.strip;

import dev.wits.core.Amount;
import dev.wits.core.Context;
import dev.wits.core.Declaration;
import dev.wits.core.Event;
import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.core.Trait;
import dev.wits.formats.brain.document.Basis;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.script.Dynamic;
import dev.wits.formats.brain.script.Expression;
import dev.wits.formats.brain.script.Expression.Logical;
import dev.wits.formats.brain.script.Expression.Numeric;
import dev.wits.formats.brain.script.Expression.ValueType;
import dev.wits.formats.brain.script.Language;
import dev.wits.formats.brain.script.Names;
import dev.wits.formats.brain.script.Scripts;
import dev.wits.formats.brain.script.Terms;
import dev.wits.formats.brain.script.Variable;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The traits, memory, events and game values that a file's expressions can name. */
public final class Scope implements Names {
    private static final Map<String, Numeric> BUILT_IN = Map.of(
            "elapsed", (agent, context) -> context.elapsed(),
            "now", (agent, context) -> context.now(),
            "degree", (agent, context) -> context.degree());
    private static final Pattern WITH_UNIT = Pattern.compile("([\\d.]+) ?(m?s|secs?|seconds?)");
    private static final Pattern DRAWN = Pattern.compile("random\\(([\\d. ]+),([\\d. ]+)\\)");

    final Map<String, Variable> variables = new LinkedHashMap<>();
    final Map<String, Event<?>> events = new LinkedHashMap<>();
    final Switches switches;

    /** The names of groups and of tokens, by their port. */
    final Map<String, LookAlikes> freeNames = new LinkedHashMap<>();

    final PlainAssignments plain;
    private final BuildContext build;

    /** A condition, with the text that explanations and diagrams show for it. */
    record Condition(String label, BiPredicate<Object, Context> test) {
        /** Returns the game's own function, if that is all there is to ask. The engine is quickest with those. */
        @Nullable
        Predicate<Object> plain() {
            return test instanceof Terms.GameTest game ? game.function() : null;
        }
    }

    Scope(BuildContext build) {
        this.build = build;
        switches = new Switches(build.problems);
        plain = new PlainAssignments(build);
        build.registry.variables.forEach((name, storage) -> variables.put(name, new Variable(storage, null, true)));
        events.putAll(build.registry.events);
    }

    /** Returns the agent of a callback that is given the context alone. */
    public static Object agentOf(Context context) {
        return ((Mind<?>) context).agent();
    }

    /** Returns the memory entry of a name, making an untyped one if there is none. */
    public Variable entry(String name) {
        return variables.computeIfAbsent(name, unused -> new Variable(Key.of(name, Object.class), null, false));
    }

    /** Does as {@link #entry} but records nothing, and so may be asked in a tick. */
    public Variable find(String name) {
        Variable known = variables.get(name);
        return known != null ? known : new Variable(Key.of(name, Object.class), null, false);
    }

    /** Returns a condition, number or value that the game has registered, or null. */
    public @Nullable Expression gameValue(String name, Place place) {
        Function<Place, Expression> value = build.registry.values.get(name);
        if (value == null) {
            return null;
        }
        Expression read = value.apply(place);
        if (!build.registry.constants.containsKey(name)) {
            build.need(name, read.type() == ValueType.TRUTH ? Role.CONDITION : Role.VALUE);
        }
        return read;
    }

    ValueClass classOf(Declaration declaration) {
        return build.registry.classOf(declaration);
    }

    ValueClass classOf(Variable variable) {
        return classOf(variable.storage());
    }

    /** Returns a variable's reader, marked with the class that its key holds if that is known. */
    public Expression typed(Expression reader, Variable variable) {
        ValueClass held = classOf(variable);
        return variable.isNumeric() || held.is(Object.class) ? reader : new Fit.Typed(reader, held);
    }

    /** Returns the fixed numbers that the game has registered. */
    public Map<String, Double> constants() {
        return build.registry.constants;
    }

    @Override
    public boolean isKnown(String name) {
        return variables.containsKey(name) || build.registry.values.containsKey(name) || build.listedAs(name) != null;
    }

    @Override
    public Expression read(String name, Place place, ValueType wanted) {
        Variable variable = variables.get(name);
        Expression known = variable != null ? variable.reader(place) : gameValue(name, place);
        if (known != null && BUILT_IN.containsKey(name)) {
            build.hidesBuiltIn(new Scalar(place, name), variable != null ? "the trait or memory" : "the game's value");
        }
        if (known == null) {
            known = BUILT_IN.get(name);
        }
        if (known != null) {
            Expression reader = build.takesNotes ? Notes.noting(name, known) : known;
            return variable == null ? reader : checked(variable, reader, place, wanted);
        }
        Event<?> event = events.get(name);
        if (event != null) {
            return reader(event, wanted);
        }
        if (Literals.isYesOrNo(name) && build.listedAs(name) == null) {
            return Dynamic.constant(place, name.equalsIgnoreCase("yes"));
        }
        if (Switches.isSwitch(name) && build.listedAs(name) == null) {
            build.problems.warn(
                    place,
                    Wording.quote(name) + " is no truth value, but a name that is left to the game",
                    Switches.CURE + ", or put a text in quotes");
        }
        Role role = wanted == ValueType.TRUTH || "condition".equals(build.listedAs(name))
                ? Role.CONDITION
                : wanted == ValueType.NUMBER ? Role.NUMBER : Role.VALUE;
        List<String> names = new ArrayList<>(variables.keySet());
        names.addAll(build.registry.values.keySet());
        if (!build.unknown(new Scalar(place, name), role, names)) {
            // Of no one type, so that it draws no second fault from whatever reads it.
            return new Dynamic(place, name, ValueType.ANY, (agent, context) -> 0.0);
        }
        StandIns standIns = Objects.requireNonNull(build.standIns);
        if (role == Role.CONDITION) {
            return (Logical) (agent, context) -> standIns.ask(name, context);
        }
        build.valuesAsked.add(name);
        return new Dynamic(
                place, name, ValueType.ANY, (agent, context) -> Objects.requireNonNullElse(standIns.value(name), 0.0));
    }

    private Expression reader(Event<?> event, ValueType wanted) {
        Payload payload = new Payload(event);
        if (wanted == ValueType.TRUTH || event.type() == Void.class || plain.wantsArrivalOf(event)) {
            return (Logical) payload::truth;
        }
        return wanted == ValueType.NUMBER ? (Numeric) payload::number : new Fit.Typed(payload, classOf(event));
    }

    private Expression checked(Variable variable, Expression reader, Place place, ValueType wanted) {
        if (wanted == ValueType.TRUTH) {
            switches.tested(variable.storage().name());
        } else if (wanted == ValueType.NUMBER) {
            Fit.require(
                    build.problems, place, Fit.name(variable), classOf(variable), "this expression", ValueClass.NUMBER);
        }
        return typed(reader, variable);
    }

    @Override
    public @Nullable Variable write(String name, Place place) {
        plain.compiling(name);
        return settable(name, place);
    }

    /** Finds a name that a port, a payload or a plan sets, or gives null. */
    @Nullable
    Variable settable(String name, Place place) {
        Variable variable = variables.get(name);
        if (variable != null) {
            return variable;
        }
        if (build.registry.values.containsKey(name)) {
            build.problems
                    .about(Basis.NAME)
                    .error(
                            place,
                            "the game works out " + Wording.quote(name) + ", so it cannot be set",
                            "set something under 'memory'");
            return null;
        }
        return build.unknown(new Scalar(place, name), Role.KEY, variables.keySet()) ? entry(name) : null;
    }

    Expression expression(@Nullable Value value, ValueType wanted) {
        Scalar text = text(value, wanted == ValueType.TRUTH ? "a condition" : "a number or expression");
        switches.compared(label(text));
        return text == null
                ? Dynamic.constant(build.document.place(), 0.0)
                : Scripts.expression(text, wanted, Language.WITS, this, build.problems);
    }

    Expression assignments(@Nullable Value value) {
        Scalar text = text(value, "name = value");
        if (text == null) {
            return Dynamic.constant(build.document.place(), 0.0);
        }
        plain.begin(label(text), text.place());
        Expression compiled = Scripts.assignments(text, this, build.problems);
        plain.end();
        return compiled;
    }

    Condition condition(@Nullable Value value) {
        Expression test = expression(value, ValueType.TRUTH);
        if (build.takesNotes && !isKnown(label(value))) {
            return new Condition(label(value), Notes.answering(label(value), test));
        }
        return new Condition(label(value), test instanceof Terms.ContextTest game ? game.function() : test);
    }

    static String label(@Nullable Value value) {
        return value instanceof Scalar scalar && !isBlank(scalar.text())
                ? strip(scalar.text()).replaceAll("\\s+", " ")
                : "?";
    }

    /** Reads a duration or weight, in the forms that diagrams can spell out where it has one. */
    Amount amount(@Nullable Value value, Bounds bounds) {
        String text = label(value);
        Double seconds = seconds(text);
        Double fixed = seconds != null ? seconds : Literals.number(text);
        if (value != null && fixed != null) {
            if (fixed < 0) {
                build.problems
                        .about(Basis.ofNumber(value))
                        .error(value.place(), "this cannot be negative", "write 0 or more");
            }
            return Amount.of(fixed);
        }
        DoubleConsumer check = bounds.at(value == null ? build.document.place() : value.place(), text);
        Variable variable = variables.get(text);
        if (variable != null && variable.storage() instanceof Amount named) {
            return named instanceof Trait trait && trait.min() >= 0 ? named : Amount.checked(named, check);
        }
        Amount drawn = drawn(text);
        if (drawn != null) {
            return drawn;
        }
        Expression formula = expression(value, ValueType.NUMBER);
        return Amount.checked(Amount.described(text, context -> formula.number(agentOf(context), context)), check);
    }

    /** Reads {@code random(1, 3)} with fixed bounds, or gives null. */
    static @Nullable Amount drawn(String text) {
        Matcher drawn = DRAWN.matcher(text);
        Double low = drawn.matches() ? Literals.number(drawn.group(1)) : null;
        Double high = drawn.matches() ? Literals.number(drawn.group(2)) : null;
        return low != null && high != null && low <= high ? Amount.between(low, high) : null;
    }

    /** Reads a time with its unit, such as {@code 500 ms}, or gives null. */
    public static @Nullable Double seconds(String text) {
        Matcher unit = WITH_UNIT.matcher(text);
        Double number = unit.matches() ? Literals.number(unit.group(1)) : null;
        return number != null && unit.group(2).equals("ms") ? Double.valueOf(number / 1000) : number;
    }

    Event<?> event(@Nullable Value value) {
        Scalar name = text(value, "an event's name");
        Event<?> known = name == null ? null : events.get(name.text());
        if (known != null) {
            if (build.registry.events.containsKey(known.name())) {
                build.need(known.name(), Role.EVENT);
            }
            return known;
        }
        return Event.of(
                name != null && build.unknown(name, Role.EVENT, events.keySet()) ? name.text() : "?", Object.class);
    }

    List<Declaration> declarations() {
        List<Declaration> all = new ArrayList<>(events.values());
        variables.values().stream().filter(Variable::isDeclared).forEach(variable -> all.add(variable.storage()));
        return all;
    }

    /** A missing value has been noted by its form. */
    private @Nullable Scalar text(@Nullable Value value, String expected) {
        if (value instanceof Scalar scalar) {
            build.charge(scalar.place(), 1 + scalar.formula().length() / 4);
            return scalar;
        }
        if (value != null) {
            build.problems.error(
                    value.place(),
                    "expected " + expected + ", not a list or mapping",
                    "write it on one line, without braces");
        }
        return null;
    }
}
