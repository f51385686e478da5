package dev.wits.formats.brain.script;

import dev.wits.core.Context;
import dev.wits.formats.Wording;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Place;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A chain of comparisons such as {@code 2 < distance <= range}, in which each operand is evaluated once. */
final class Comparison implements Expression.Logical {
    private static final double FLOAT_PRECISION = Math.ulp(1f);

    private enum Relation {
        EQUAL,
        UNEQUAL,
        LESS,
        AT_MOST,
        MORE,
        AT_LEAST
    }

    private final Expression[] operands;
    private final Relation[] relations;
    private final boolean numeric;
    private final double tolerance;
    private final Place place;

    Comparison(List<Expression> operands, List<String> operators, Language language, Place place) {
        this.operands = operands.toArray(new Expression[0]);
        relations = operators.stream()
                .map(operator -> Relation.values()[
                        List.of("==", "!=", "<", "<=", ">", ">=").indexOf(operator)])
                .toArray(Relation[]::new);
        numeric = operands.stream()
                .anyMatch(operand -> operand.type() == ValueType.NUMBER || operand.type() == ValueType.TRUTH);
        tolerance = language == Language.BTCPP ? FLOAT_PRECISION : 0;
        this.place = place;
    }

    @Override
    public boolean truth(Object agent, Context context) {
        return numeric ? numbers(agent, context) : values(agent, context);
    }

    private boolean numbers(Object agent, Context context) {
        double left = operands[0].number(agent, context);
        for (int i = 0; i < relations.length; i++) {
            double right = operands[i + 1].number(agent, context);
            if (!holds(relations[i], left, right)) {
                return false;
            }
            left = right;
        }
        return true;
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
        Double first = left == null ? null : Dynamic.toNumber(left);
        Double second = right == null ? null : Dynamic.toNumber(right);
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
        return switch (relation) {
            case EQUAL -> left == right || Math.abs(left - right) <= tolerance;
            case UNEQUAL -> !holds(Relation.EQUAL, left, right);
            case LESS -> left < right;
            case AT_MOST -> left <= right;
            case MORE -> left > right;
            case AT_LEAST -> left >= right;
        };
    }
}
