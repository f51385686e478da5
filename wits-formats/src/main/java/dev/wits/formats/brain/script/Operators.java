package dev.wits.formats.brain.script;

import dev.wits.core.Context;
import dev.wits.formats.brain.document.Limits;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.script.Expression.Logical;
import dev.wits.formats.brain.script.Expression.Numeric;
import dev.wits.formats.brain.script.Expression.ValueType;
import dev.wits.formats.brain.script.Terms.Arithmetic;
import dev.wits.formats.brain.script.Terms.Assignment;
import dev.wits.formats.brain.script.Terms.Call;
import dev.wits.formats.brain.script.Terms.Choice;
import dev.wits.formats.brain.script.Terms.Constant;
import dev.wits.formats.brain.script.Terms.Graded;
import dev.wits.formats.brain.script.Terms.Logic;
import dev.wits.formats.brain.script.Terms.Negation;
import dev.wits.formats.brain.script.Terms.Not;
import dev.wits.formats.wording.Wording;
import java.util.List;

/** What each operator does with its operands. */
final class Operators {
    private Operators() {}

    static Expression prefix(String operator, Expression operand, Language language, Place place) {
        return switch (operator) {
            case "-" -> new Negation(operand);
            case "~" ->
                (Numeric) (agent, context) -> {
                    double number = operand.number(agent, context);
                    return (double) ~(language == Language.BTCPP ? (long) number : whole(number, place));
                };
            default ->
                operator.equals("not") && isDegree(operand)
                        ? new Graded(new Not(operand), new Arithmetic(new Constant(1), '-', operand))
                        : new Not(operand);
        };
    }

    /** BehaviorTree.CPP evaluates both sides, which only shows when the right one assigns. */
    static Expression logic(String operator, Expression left, Expression right, boolean bothSides) {
        boolean and = operator.equals("&&") || operator.equals("and");
        Logical crisp = !bothSides
                ? new Logic(left, and, right)
                : (agent, context) -> {
                    boolean first = left.truth(agent, context);
                    boolean second = right.truth(agent, context);
                    return and ? first && second : first || second;
                };
        return Character.isLetter(operator.charAt(0)) && (isDegree(left) || isDegree(right))
                ? new Graded(crisp, new Call(and ? Functions.MIN : Functions.MAX, List.of(left, right)))
                : crisp;
    }

    private static boolean isDegree(Expression operand) {
        return operand.type() == ValueType.NUMBER;
    }

    static Expression infix(String operator, Expression left, Expression right, Place place) {
        boolean numeric = isNumber(left) || isNumber(right);
        if (operator.equals("..") || (operator.equals("+") && !numeric)) {
            boolean join = operator.equals("..");
            return new Dynamic(place, operator, join ? ValueType.TEXT : ValueType.ANY, (agent, context) -> {
                Object first = present(left, agent, context, place);
                Object second = present(right, agent, context, place);
                return join || (first instanceof String && second instanceof String)
                        ? join(first, second, place)
                        : (Object) (addend(first, place) + addend(second, place));
            });
        }
        return arithmetic(operator, left, right, place);
    }

    private static Numeric arithmetic(String operator, Expression a, Expression b, Place place) {
        return switch (operator) {
            case "+", "-", "*", "/" -> new Arithmetic(a, operator.charAt(0), b);
            default ->
                (agent, context) -> {
                    long first = whole(a.number(agent, context), place);
                    long second = whole(b.number(agent, context), place);
                    return (double)
                            (operator.equals("&")
                                    ? first & second
                                    : operator.equals("|") ? first | second : first ^ second);
                };
        };
    }

    static Expression assignment(Variable variable, Expression value, Place place) {
        if (variable.isNumeric()) {
            return new Assignment((context, number) -> variable.setNumber(context, number, place), value);
        }
        return new Dynamic(place, variable.storage().name(), ValueType.ANY, (agent, context) -> {
            Object result = value.value(agent, context);
            variable.assign(context, result, place);
            return result;
        });
    }

    /** Makes an assignment a fault while there is no such entry. */
    static Expression ifExists(Variable variable, String name, Expression assignment, Place place) {
        Logical check = (agent, context) -> {
            if (!variable.exists(context)) {
                throw place.fault(
                        Wording.quote(name) + " does not exist yet",
                        "create it with :=, or have the game supply it (wits try takes --set NAME=VALUE)");
            }
            return true;
        };
        return variable.isNumeric() ? assignment : new Choice(check, assignment, assignment);
    }

    static boolean isNumber(Expression expression) {
        return expression.type() == ValueType.NUMBER || expression.type() == ValueType.TRUTH;
    }

    private static Object present(Expression operand, Object agent, Context context, Place place) {
        Object value = operand.value(agent, context);
        if (value == null) {
            throw place.fault("an operand here has no value yet", "set it before this point");
        }
        return value;
    }

    private static double addend(Object value, Place place) {
        Double number = Dynamic.toNumber(value);
        if (number == null) {
            throw Dynamic.noNumber(place, value);
        }
        return number;
    }

    private static String join(Object first, Object second, Place place) {
        String joined = Literals.text(first) + Literals.text(second);
        if (joined.length() > Limits.TEXT) {
            throw place.fault("this makes a text of over " + Limits.TEXT + " characters", "stop it growing");
        }
        return joined;
    }

    private static long whole(double number, Place place) {
        if (number != Math.rint(number)) {
            throw place.fault(
                    "a bitwise operator needs whole numbers, and got " + number, "for logic, write && || or !");
        }
        return (long) number;
    }
}
