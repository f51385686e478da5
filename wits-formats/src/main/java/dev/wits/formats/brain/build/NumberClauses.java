package dev.wits.formats.brain.build;

import static dev.wits.formats.internal.Backports.isBlank;
import static dev.wits.formats.internal.Backports.strip;

import dev.wits.core.Amount;
import dev.wits.formats.brain.document.Basis;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.script.Dynamic;
import dev.wits.formats.brain.script.Expression;
import dev.wits.formats.brain.script.Expression.ValueType;
import dev.wits.formats.brain.script.Language;
import dev.wits.formats.brain.script.Names;
import dev.wits.formats.brain.script.Scripts;
import dev.wits.formats.brain.script.Variable;
import dev.wits.formats.wording.Wording;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a task network's comparisons and changes: one of its numbers, an operator, and a value. */
final class NumberClauses {
    /** The value is a Double, the name of one of the network's numbers, or an Amount. */
    record Clause(String number, String operator, Object value) {}

    private static final Pattern OPERATOR = Pattern.compile("[-+*/!<>=]?=[<>]?|<>|[<>]");
    private static final Pattern JOINED = Pattern.compile("[<>=;&|]|\\s(and|or)\\s");

    private final BuildContext build;
    private final Set<String> numbers;

    NumberClauses(BuildContext build, Set<String> numbers) {
        this.build = build;
        this.numbers = numbers;
    }

    static boolean hasOperator(Scalar text) {
        return OPERATOR.matcher(text.text()).find();
    }

    Optional<Clause> comparison(Scalar text) {
        return clause(text, "a comparison", List.of("<", "<=", "==", "!=", ">=", ">"));
    }

    Optional<Clause> change(Scalar text) {
        return clause(text, "a change", List.of("=", "+=", "-="));
    }

    private Optional<Clause> clause(Scalar whole, String sort, List<String> operators) {
        String text = whole.text();
        build.charge(whole.place(), 1 + text.length() / 4);
        Matcher operator = OPERATOR.matcher(text);
        if (!operator.find() || !operators.contains(operator.group()) || isBlank(text.substring(operator.end()))) {
            return refuse(
                    whole.place(),
                    Wording.quote(text) + " is not " + sort,
                    "write a number's name, one of " + String.join(" ", operators) + ", and a value");
        }
        String number = unquoted(text.substring(0, operator.start()));
        String value = strip(text.substring(operator.end()));
        if (!numbers.contains(unquoted(value)) && JOINED.matcher(value).find()) {
            return refuse(
                    whole.place(),
                    Wording.quote(text) + " says more than one thing",
                    "make each an item of the list; for 'or', write two methods");
        }
        if (!numbers.contains(number)) {
            return refuse(
                    whole.place(),
                    "the network has no number called " + Wording.quote(number),
                    "start with a name that is declared under 'numbers'"
                            + (numbers.isEmpty() ? "" : "; " + Wording.choose(number, numbers)));
        }
        Place place = whole.place().within(text, text.indexOf(value, operator.end()));
        return Optional.of(new Clause(number, operator.group(), value(new Scalar(place, value))));
    }

    private static String unquoted(String name) {
        return strip(name).replaceAll("^`(.*)`$", "$1");
    }

    private Object value(Scalar text) {
        Double fixed = Literals.number(text.text());
        if (fixed != null) {
            return fixed;
        }
        if (numbers.contains(unquoted(text.text()))) {
            return unquoted(text.text());
        }
        Variable variable = build.scope.variables.get(text.text());
        if (variable != null && variable.storage() instanceof Amount named) {
            return named;
        }
        Expression formula = Scripts.expression(text, ValueType.NUMBER, Language.WITS, new Outside(), build.problems);
        return Amount.described(text.text(), context -> formula.number(Scope.agentOf(context), context));
    }

    private Optional<Clause> refuse(Place place, String cause, String cure) {
        build.problems.about(Basis.TEXT).error(place, cause, cure);
        return Optional.empty();
    }

    /** An expression is worked out before planning, so it would miss what earlier steps do to a network's number. */
    private final class Outside implements Names {
        @Override
        public boolean isKnown(String name) {
            return numbers.contains(name) || build.scope.isKnown(name);
        }

        @Override
        public Expression read(String name, Place place, ValueType wanted) {
            if (!numbers.contains(name)) {
                return build.scope.read(name, place, wanted);
            }
            refuse(
                    place,
                    "planning cannot follow " + Wording.quote(name) + " through an expression",
                    "let it stand alone, or declare the whole expression under 'numbers'");
            return Dynamic.constant(place, 0.0);
        }

        @Override
        public @Nullable Variable write(String name, Place place) {
            return build.scope.write(name, place);
        }
    }
}
