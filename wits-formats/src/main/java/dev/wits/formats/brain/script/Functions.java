package dev.wits.formats.brain.script;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.Fuzzy;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.script.Terms.Call;
import dev.wits.formats.brain.script.Terms.Compare;
import dev.wits.formats.brain.script.Terms.Constant;
import dev.wits.formats.brain.script.Terms.Function;
import dev.wits.formats.brain.script.Terms.Link;
import dev.wits.formats.wording.Wording;
import java.util.List;

/** The functions of Wits' condition language. */
final class Functions {
    static final Function MIN = (context, x, a, b, c, d) -> Math.min(x, a);
    static final Function MAX = (context, x, a, b, c, d) -> Math.max(x, a);

    private record Definition(String name, String parameters, Function function) {}

    private static final List<Definition> ALL = List.of(
            new Definition("abs", "x", (context, x, a, b, c, d) -> Math.abs(x)),
            new Definition("sqrt", "x", (context, x, a, b, c, d) -> Math.sqrt(x)),
            new Definition("floor", "x", (context, x, a, b, c, d) -> Math.floor(x)),
            new Definition("min", "a, b", MIN),
            new Definition("max", "a, b", MAX),
            new Definition("pow", "x, exponent", (context, x, a, b, c, d) -> StrictMath.pow(x, a)),
            new Definition("clamp", "x, low, high", (context, x, a, b, c, d) -> Math.max(a, Math.min(b, x))),
            new Definition("random", "low, high", (context, x, a, b, c, d) -> context.random(x, a)),
            new Definition("chance", "probability", (context, x, a, b, c, d) -> context.chance(x) ? 1 : 0),
            new Definition("rising", "x, low, high", (context, x, a, b, c, d) -> Fuzzy.rising(x, a, b)),
            new Definition("falling", "x, low, high", (context, x, a, b, c, d) -> Fuzzy.falling(x, a, b)),
            new Definition("smooth", "x, low, high", (context, x, a, b, c, d) -> Fuzzy.smooth(x, a, b)),
            new Definition(
                    "logistic",
                    "x, midpoint, steepness",
                    (context, x, a, b, c, d) -> 1 / (1 + StrictMath.exp(-b * (x - a)))),
            new Definition("triangle", "x, low, peak, high", (context, x, a, b, c, d) -> Fuzzy.triangle(x, a, b, c)),
            new Definition(
                    "trapezoid",
                    "x, low, topLow, topHigh, high",
                    (context, x, a, b, c, d) -> Fuzzy.trapezoid(x, a, b, c, d)));

    private Functions() {}

    static Expression call(String name, List<Expression> arguments, Place place, Problems problems) {
        List<String> names = ALL.stream().map(Definition::name).collect(toList());
        if (!names.contains(name)) {
            problems.error(place, "there is no function called " + Wording.quote(name), Wording.choose(name, names));
            return Dynamic.constant(place, 0.0);
        }
        Definition definition = ALL.get(names.indexOf(name));
        String signature = name + "(" + definition.parameters + ")";
        if (signature.chars().filter(c -> c == ',').count() + 1 != arguments.size()) {
            problems.error(place, name + " is given " + arguments.size() + " numbers", "write " + signature);
            return Dynamic.constant(place, 0.0);
        }
        Call call = new Call(definition.function, List.copyOf(arguments));
        return name.equals("chance") ? new Compare(call, new Link(Relation.UNEQUAL, new Constant(0), null)) : call;
    }
}
