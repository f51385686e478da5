package dev.wits.formats.brain.script;

import dev.wits.core.Fuzzy;
import dev.wits.formats.Wording;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.script.Expression.Logical;
import dev.wits.formats.brain.script.Expression.Numeric;
import java.util.List;

/** The functions of Wits' condition language. */
final class Functions {
    private static final List<String> SIGNATURES = List.of(
            "abs(x)",
            "sqrt(x)",
            "floor(x)",
            "min(a, b)",
            "max(a, b)",
            "pow(x, exponent)",
            "clamp(x, low, high)",
            "random(low, high)",
            "chance(probability)",
            "rising(x, low, high)",
            "falling(x, low, high)",
            "smooth(x, low, high)",
            "logistic(x, midpoint, steepness)",
            "triangle(x, low, peak, high)",
            "trapezoid(x, low, topLow, topHigh, high)");

    private Functions() {}

    static Expression call(String name, List<Expression> arguments, Place place, Problems problems) {
        List<String> names = SIGNATURES.stream()
                .map(signature -> signature.substring(0, signature.indexOf('(')))
                .toList();
        if (!names.contains(name)) {
            problems.error(place, "there is no function called " + Wording.quote(name), Wording.choose(name, names));
            return Dynamic.constant(place, 0.0);
        }
        String signature = SIGNATURES.get(names.indexOf(name));
        if (signature.chars().filter(c -> c == ',').count() + 1 != arguments.size()) {
            problems.error(place, name + " is given " + arguments.size() + " numbers", "write " + signature);
            return Dynamic.constant(place, 0.0);
        }
        Expression[] given = arguments.toArray(new Expression[0]);
        return name.equals("chance")
                ? (Logical) (agent, context) -> context.chance(given[0].number(agent, context))
                : numeric(name, given);
    }

    private static Numeric numeric(String name, Expression[] given) {
        int count = given.length;
        return (agent, context) -> {
            double x = given[0].number(agent, context);
            double a = count > 1 ? given[1].number(agent, context) : 0;
            double b = count > 2 ? given[2].number(agent, context) : 0;
            double c = count > 3 ? given[3].number(agent, context) : 0;
            return switch (name) {
                case "abs" -> Math.abs(x);
                case "sqrt" -> Math.sqrt(x);
                case "floor" -> Math.floor(x);
                case "min" -> Math.min(x, a);
                case "max" -> Math.max(x, a);
                case "pow" -> StrictMath.pow(x, a);
                case "clamp" -> Math.max(a, Math.min(b, x));
                case "random" -> context.random(x, a);
                case "rising" -> Fuzzy.rising(x, a, b);
                case "falling" -> Fuzzy.falling(x, a, b);
                case "smooth" -> Fuzzy.smooth(x, a, b);
                case "logistic" -> 1 / (1 + StrictMath.exp(-b * (x - a)));
                case "triangle" -> Fuzzy.triangle(x, a, b, c);
                default -> Fuzzy.trapezoid(x, a, b, c, given[4].number(agent, context));
            };
        };
    }
}
