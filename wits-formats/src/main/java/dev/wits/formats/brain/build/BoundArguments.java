package dev.wits.formats.brain.build;

import dev.wits.core.Amount;
import dev.wits.core.Context;
import dev.wits.core.Declaration;
import dev.wits.core.Event;
import dev.wits.formats.FormatException;
import dev.wits.formats.brain.document.Basis;
import dev.wits.formats.brain.document.Form;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.gdx.Distributions;
import dev.wits.formats.brain.script.Conversion;
import dev.wits.formats.brain.script.Expression;
import dev.wits.formats.brain.script.PointTexts;
import dev.wits.formats.brain.script.Variable;
import dev.wits.formats.wording.Wording;
import dev.wits.motion.Point;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The arguments of one node in a file. A fault is noted and a harmless value given, so that the next is found too. */
final class BoundArguments implements FileArguments {
    private final Scalar node;
    private final Map<String, PortSpec> ports;
    private final Map<String, @Nullable Value> values;
    private final Bindings bindings;
    private final Problems problems;
    private final Scope scope;

    BoundArguments(
            Scalar node,
            Map<String, PortSpec> ports,
            Map<String, @Nullable Value> values,
            Bindings bindings,
            Problems problems,
            Scope scope) {
        this.scope = scope;
        this.ports = ports;
        this.node = node;
        this.values = values;
        this.bindings = bindings;
        this.problems = problems;
    }

    /** Notes each value that does not fit its port. */
    void checkTypes() {
        ports.values().forEach(this::check);
    }

    void check(PortSpec port) {
        ValueClass type = port.type();
        Value value = values.get(port.name());
        if (value == null) {
            return;
        }
        int faults = problems.reports();
        if (type != null && port.direction() == PortSpec.Direction.INPUT) {
            Object unused = type.is(Amount.class) ? amount(port.name()) : input(port.name(), type);
        } else if (type != null) {
            Object unused = output(port.name());
        }
        PortSpec.Allowed allowed = port.allowed();
        if (problems.reports() == faults
                && (allowed.isRanged() || !allowed.choices().isEmpty())
                && bindings.reference(port.name(), value) == null
                && value instanceof Scalar fixed) {
            checkAllowed(port.name(), allowed, fixed);
        }
    }

    private void checkAllowed(String port, PortSpec.Allowed allowed, Scalar value) {
        Problems unfit = problems.about(Basis.NAME);
        if (!allowed.choices().isEmpty() && !allowed.choices().contains(value.text())) {
            Form.reject(unfit, port, value, Wording.choose(value.text(), allowed.choices()));
        }
        Double number =
                Literals.numberOrInfinity(bindings.respelt(value, Double.class).text());
        if (number != null && (number < allowed.min() || number > allowed.max())) {
            Form.reject(unfit, port, value, "write a number" + Literals.range(allowed.min(), allowed.max()));
        }
    }

    @Override
    public boolean has(String port) {
        return given(port) != null;
    }

    @Override
    public <T> T fixed(String port, Class<T> asked) {
        Class<T> type = Fit.boxed(asked);
        return type.cast(fixed(port, ValueClass.of(type)));
    }

    @Override
    public Object fixed(String port, ValueClass type) {
        requireType(port, type);
        try {
            Value value = required(port);
            if (bindings.reference(port, value) != null) {
                throw value.place()
                        .fault(
                                Wording.quote(port) + " is fixed when the file is read",
                                "write a value, without braces");
            }
            return type.convert(bindings.respelt(literal(value), type.held()).text(), port, value.place());
        } catch (FormatException unfit) {
            problems.addAll(unfit);
            List<String> constants = type.constants();
            return type.convert(constants == null || constants.isEmpty() ? "1" : constants.get(0), port, node.place());
        }
    }

    @Override
    public Amount amount(String port) {
        return number(port, false);
    }

    @Override
    public Scalar written(String port) {
        Value value = required(port);
        Scalar inside = WitsBindings.inBraces(value);
        return inside != null ? inside : literal(value);
    }

    @Override
    public boolean isFixed(String port) {
        return WitsBindings.inBraces(required(port)) == null;
    }

    @Override
    public Event<?> event(Scalar name) {
        return scope.event(name);
    }

    @Override
    public ValueClass classOf(Declaration declaration) {
        return scope.classOf(declaration);
    }

    @Override
    public void noteFreeName(String port) {
        PortSpec spec = ports.get(port);
        if (spec != null && spec.allowed().choices().isEmpty() && given(port) instanceof Scalar name && isFixed(port)) {
            scope.freeNames.computeIfAbsent(port, unused -> new LookAlikes()).note(name);
        }
    }

    @Override
    public Amount count(String port) {
        return number(port, true);
    }

    private Amount number(String port, boolean whole) {
        requireType(port, ValueClass.of(Amount.class));
        try {
            Value value = required(port);
            Expression reference = bindings.reference(port, value);
            if (reference == null) {
                Scalar fixed = whole ? literal(value) : bindings.respelt(literal(value), Amount.class);
                Amount drawn = whole ? null : Scope.drawn(fixed.text());
                return drawn != null ? drawn : Distributions.parse(fixed, whole);
            }
            requireFit(reference, port, value, ValueClass.NUMBER);
            return Amount.described(Scope.label(written(port)), context -> {
                double number = reference.number(Scope.agentOf(context), context);
                return whole ? Math.rint(number) : number;
            });
        } catch (FormatException unfit) {
            problems.addAll(unfit);
            return Amount.of(1);
        }
    }

    @Override
    @SuppressWarnings("unchecked") // The reader converts each value to the class.
    public <T> Function<Context, @Nullable T> input(String port, Class<T> asked) {
        return (Function<Context, @Nullable T>) input(port, ValueClass.of(Fit.boxed(asked)));
    }

    @Override
    public Function<Context, @Nullable Object> input(String port, ValueClass wanted) {
        Class<?> type = wanted.held();
        requireType(port, wanted);
        Value value = given(port);
        if (value == null) {
            return context -> null;
        }
        // Text stands in for a class that is only described, but its port is not one for text.
        boolean forObject = type == String.class && !wanted.is(type) && !wanted.isEnum();
        Expression reference = bindings.referenceAs(forObject ? Object.class : type, port, value);
        if (reference != null) {
            if (type == Boolean.class
                    && reference instanceof Fit.Typed typed
                    && typed.inner() instanceof Payload arrival
                    && !typed.held().is(Boolean.class)) {
                return context -> arrival.truth(Scope.agentOf(context), context);
            }
            requireFit(reference, port, value, wanted);
            UnaryOperator<Object> resolve = type == Point.class ? new PointTexts()::resolve : read -> read;
            return context -> {
                Object read = reference.value(Scope.agentOf(context), context);
                return read == null ? null : Conversion.to(type, resolve.apply(read), port, value.place());
            };
        }
        try {
            Object constant = constant(wanted, port, literal(value));
            return context -> constant;
        } catch (FormatException unfit) {
            problems.addAll(unfit);
            return context -> null;
        }
    }

    @Override
    public BiConsumer<Context, @Nullable Object> output(String port) {
        Value value = given(port);
        Variable variable = value == null ? null : bindings.destination(port, value);
        PortSpec spec = ports.get(port);
        ValueClass type = spec == null ? null : spec.type();
        if (value != null && variable != null && type != null && !type.is(Amount.class)) {
            Fit.require(
                    problems,
                    value.place(),
                    "the port " + Wording.quote(port),
                    type,
                    Fit.name(variable),
                    scope.classOf(variable));
        }
        return value == null || variable == null
                ? (context, ignored) -> {}
                : (context, written) -> variable.set(context, written, value.place());
    }

    @Override
    public void warnIfNamed(String port) {
        Scalar text = written(port);
        if (scope.variables.containsKey(text.text())) {
            problems.warn(
                    text.place(),
                    Wording.quote(port) + " is the text " + Wording.quote(text.text()),
                    "write {" + text.text() + "}, in braces, to read what it holds");
        }
    }

    private void requireFit(Expression reference, String port, Value value, ValueClass type) {
        Scalar named = WitsBindings.inBraces(value);
        String source = named == null ? "this value" : Wording.quote(named.text());
        if (type.is(Boolean.class) && named != null) {
            scope.switches.tested(named.text());
        }
        Fit.require(problems, value.place(), source, Fit.classOf(reference), "the port " + Wording.quote(port), type);
    }

    /** A text that does not fit is often a name whose braces were forgotten. */
    private Object constant(ValueClass type, String port, Scalar value) {
        String text = value.text();
        try {
            return type.convert(bindings.respelt(value, type.held()).text(), port, value.place());
        } catch (FormatException unfit) {
            if (Fit.isPossible(ValueClass.TEXT, type) && !scope.isKnown(text)) {
                throw unfit;
            }
            FormatException clearer = value.place()
                    .fault(
                            Wording.quote(port) + " cannot be the text " + Wording.quote(text),
                            scope.isKnown(text)
                                    ? "write {" + text + "}, in braces, to read what it holds"
                                    : "write {name}, in braces, of a key that holds a " + type.simpleName());
            clearer.initCause(unfit);
            throw clearer;
        }
    }

    /** A number of any type can be had as an amount. */
    private void requireType(String port, ValueClass asked) {
        PortSpec spec = ports.get(port);
        ValueClass type = spec == null ? null : spec.type();
        if (type != null && !type.name().equals(asked.name()) && !(asked.is(Amount.class) && type.isNumber())) {
            throw new IllegalArgumentException("the node asks for the port '" + port + "' as " + asked.simpleName()
                    + ", and declares it as " + type.simpleName());
        }
    }

    private @Nullable Value given(String port) {
        if (!values.containsKey(port)) {
            throw new IllegalArgumentException("the node asks for the port '" + port + "', which it does not declare");
        }
        return values.get(port);
    }

    private Value required(String port) {
        Value value = given(port);
        if (value == null) {
            throw node.place().fault(Wording.quote(node.text()) + " needs " + Wording.quote(port), "add it");
        }
        return value;
    }

    private static Scalar literal(Value value) {
        if (value instanceof Scalar scalar) {
            return scalar.verbatim();
        }
        throw value.place().fault("expected one value, not a list or mapping", "put it in quotes");
    }
}
