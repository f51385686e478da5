package dev.wits.formats.brain.script;

import dev.wits.core.Context;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.wording.Wording;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A chain of comparisons that may hold texts, or that follows BehaviorTree.CPP. Each operand is evaluated once. */
final class Comparison implements Expression.Logical {
    private static final double FLOAT_PRECISION = Math.ulp(1f);

    /** The usual comparison of texts, such as {@code mood == 'angry'}. */
    private record IsText(Expression operand, Relation relation, String text, Comparison general) implements Logical {
        @Override
        public boolean truth(Object agent, Context context) {
            Object value = operand.value(agent, context);
            Object word = value instanceof Enum<?> constant ? constant.name() : value;
            return word instanceof String other
                    ? text.equals(other) == (relation == Relation.EQUAL)
                    : general.holds(relation, value, text);
        }
    }

    private final Expression[] operands;
    private final Relation[] relations;
    private final boolean numeric;
    private final @Nullable Map<String, Double> constants;
    private final Place place;

    private Comparison(
            List<Expression> operands, List<String> operators, @Nullable Map<String, Double> constants, Place place) {
        this.operands = operands.toArray(new Expression[0]);
        relations = operators.stream().map(Relation::of).toArray(Relation[]::new);
        // There, two texts in a longer chain still compare as texts.
        numeric = constants != null
                && operands.stream().filter(each -> !Operators.isNumber(each)).count() <= 1;
        this.constants = constants;
        this.place = place;
    }

    /** With the game's constants it follows BehaviorTree.CPP, and with null Wits' own language. */
    static Expression of(
            List<Expression> operands, List<String> operators, @Nullable Map<String, Double> constants, Place place) {
        if (constants != null) {
            return new Comparison(operands, operators, constants, place);
        }
        if (operands.stream().noneMatch(Operators::isNumber)) {
            Comparison general = new Comparison(operands, operators, null, place);
            String text = Dynamic.fixedText(operands.get(1));
            boolean equality = operators.equals(List.of("==")) || operators.equals(List.of("!="));
            return text != null && equality
                    ? new IsText(operands.get(0), general.relations[0], text.intern(), general)
                    : general;
        }
        Terms.Link link = null;
        for (int i = operators.size() - 1; i >= 0; i--) {
            link = new Terms.Link(Relation.of(operators.get(i)), operands.get(i + 1), link);
        }
        return new Terms.Compare(operands.get(0), Objects.requireNonNull(link));
    }

    @Override
    public boolean truth(Object agent, Context context) {
        return numeric ? numbers(agent, context) : values(agent, context);
    }

    private boolean numbers(Object agent, Context context) {
        double left = number(operands[0], agent, context);
        for (int i = 0; i < relations.length; i++) {
            double right = number(operands[i + 1], agent, context);
            if (!holds(relations[i], left, right)) {
                return false;
            }
            left = right;
        }
        return true;
    }

    private double number(Expression operand, Object agent, Context context) {
        if (Operators.isNumber(operand)) {
            return operand.number(agent, context);
        }
        Object value = operand.value(agent, context);
        Double number = toNumber(value);
        if (number == null) {
            throw Dynamic.noNumber(place, String.valueOf(value));
        }
        return number;
    }

    private @Nullable Double toNumber(@Nullable Object value) {
        return value == null
                ? null
                : constants != null ? CppNumbers.inScript(value, constants) : Dynamic.toNumber(value);
    }

    private boolean values(Object agent, Context context) {
        Object left = operands[0].value(agent, context);
        for (int i = 0; i < relations.length; i++) {
            Object right = operands[i + 1].value(agent, context);
            if (!holds(relations[i], left, right)) {
                return false;
            }
            left = right;
        }
        return true;
    }

    private boolean holds(Relation relation, @Nullable Object left, @Nullable Object right) {
        if (isText(left) && isText(right)) {
            return holds(
                    relation,
                    Literals.text(Objects.requireNonNull(left)).compareTo(Literals.text(Objects.requireNonNull(right))),
                    0);
        }
        Double first = toNumber(left);
        Double second = toNumber(right);
        if (first != null && second != null) {
            return holds(relation, first.doubleValue(), second.doubleValue());
        }
        if (relation == Relation.EQUAL || relation == Relation.UNEQUAL) {
            return Objects.equals(left, right) == (relation == Relation.EQUAL);
        }
        throw place.fault(
                Wording.quote(String.valueOf(left)) + " and " + Wording.quote(String.valueOf(right)) + " have no order",
                "compare two numbers or two texts");
    }

    private static boolean isText(@Nullable Object value) {
        return value instanceof String || value instanceof Enum<?>;
    }

    private boolean holds(Relation relation, double left, double right) {
        if (constants != null && (Double.isNaN(left) || Double.isNaN(right))) {
            // That library tests for the opposite of each order, which NaN never meets.
            return relation != Relation.EQUAL;
        }
        if (constants != null && (relation == Relation.EQUAL || relation == Relation.UNEQUAL)) {
            return (Math.abs(left - right) <= FLOAT_PRECISION) == (relation == Relation.EQUAL);
        }
        return relation.holds(left, right);
    }
}
