package dev.wits.formats.brain.script;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.FormatException;
import dev.wits.formats.brain.document.Basis;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.script.Expression.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compiles the text of an expression, binding its names. Faults are noted, and something harmless stands in. */
public final class Scripts {
    private static final Set<String> LOGIC = Set.of("&&", "||", "and", "or");

    private final String source;
    private final Place start;
    private final Language language;
    private final Names names;
    private final Problems problems;
    private final @Nullable BtcppRules btcpp;

    private Scripts(Scalar text, Language language, Names names, Problems problems) {
        source = text.formula();
        start = text.place();
        this.language = language;
        this.names = names;
        this.problems = problems.about(Basis.TEXT);
        btcpp = names instanceof Entries entries
                ? new BtcppRules(entries, syntax -> bind(syntax, ValueType.ANY))
                : null;
    }

    /** Compiles an expression that is wanted as a truth, a number, or anything. In Wits' language it may not assign. */
    public static Expression expression(
            Scalar text, ValueType wanted, Language language, Names names, Problems problems) {
        if (language == Language.WITS && names.isKnown(text.text())) {
            return names.read(text.text(), text.place(), wanted);
        }
        return new Scripts(text, language, names, problems).compile(wanted, language == Language.BTCPP);
    }

    /** Compiles assignments in Wits' language. */
    public static Expression assignments(Scalar text, Names names, Problems problems) {
        return new Scripts(text, Language.WITS, names, problems).compile(ValueType.ANY, true);
    }

    private Expression compile(ValueType wanted, boolean assigning) {
        Syntax syntax;
        try {
            syntax = ScriptParser.parse(source, start, language, names);
        } catch (FormatException broken) {
            problems.addAll(broken);
            return harmless();
        }
        if (language == Language.WITS && syntax.assigns() != assigning) {
            problems.error(
                    place(syntax),
                    assigning ? "this sets nothing" : "a condition or number cannot assign",
                    assigning ? "write name = value" : "write == to compare");
            return harmless();
        }
        return bind(syntax, wanted);
    }

    private Expression bind(Syntax syntax, ValueType wanted) {
        Expression bound = bindUnchecked(syntax, wanted);
        if (language == Language.WITS
                && bound.type() == ValueType.TEXT
                && wanted != ValueType.ANY
                && wanted != ValueType.TEXT) {
            problems.error(
                    place(syntax),
                    "this is text, where " + (wanted == ValueType.NUMBER ? "a number" : "a condition") + " is needed",
                    "remove the quotes, or compare it with ==");
        }
        return bound;
    }

    private Expression bindUnchecked(Syntax syntax, ValueType wanted) {
        String word = syntax.token().text();
        Place place = place(syntax);
        return switch (syntax.shape()) {
            case LITERAL ->
                Dynamic.constant(
                        place, syntax.token().kind() == Token.Kind.TEXT ? word : Literals.of(new Scalar(place, word)));
            case NAME -> name(word, place, wanted);
            case CALL -> Functions.call(word, bindAll(syntax.operands(), ValueType.NUMBER), place, problems);
            case PREFIX -> Operators.prefix(word, bind(syntax.operand(0), operandType(word, wanted)), language, place);
            case INFIX -> infix(syntax, wanted);
            case COMPARISON -> comparison(syntax);
            case LINK -> bind(syntax.operand(0), wanted);
            case CHOICE ->
                new Terms.Choice(
                        bind(syntax.operand(0), ValueType.TRUTH),
                        bind(syntax.operand(1), wanted),
                        bind(syntax.operand(2), wanted));
            case ASSIGNMENT -> assignment(syntax);
            case STATEMENTS -> {
                List<Expression> all = bindAll(syntax.operands(), ValueType.ANY);
                yield new Terms.Statements(List.copyOf(all.subList(0, all.size() - 1)), all.get(all.size() - 1));
            }
        };
    }

    private List<Expression> bindAll(List<Syntax> operands, ValueType wanted) {
        List<Expression> bound = new ArrayList<>();
        for (Syntax operand : operands) {
            bound.add(bind(operand, wanted));
        }
        return bound;
    }

    private Expression name(String word, Place place, ValueType wanted) {
        if (!word.equals("true") && !word.equals("false")) {
            return names.read(word, place, wanted);
        }
        boolean truth = word.equals("true");
        return Dynamic.constant(place, language == Language.WITS ? (Object) truth : (Object) (truth ? 1.0 : 0.0));
    }

    private static ValueType operandType(String operator, ValueType wanted) {
        return switch (operator) {
            case "and", "or", "not" -> wanted == ValueType.NUMBER ? ValueType.NUMBER : ValueType.TRUTH;
            case "&&", "||", "!" -> ValueType.TRUTH;
            case ".." -> ValueType.ANY;
            case "+" -> wanted == ValueType.NUMBER ? ValueType.NUMBER : ValueType.ANY;
            default -> ValueType.NUMBER;
        };
    }

    private Expression infix(Syntax syntax, ValueType wanted) {
        String operator = syntax.token().text();
        List<Expression> sides = btcpp != null && operator.equals("..")
                ? List.of(btcpp.text(syntax.operand(0), place(syntax)), btcpp.text(syntax.operand(1), place(syntax)))
                : bindAll(syntax.operands(), operandType(operator, wanted));
        return LOGIC.contains(operator)
                ? Operators.logic(
                        operator, sides.get(0), sides.get(1), syntax.operand(1).assigns())
                : Operators.infix(operator, sides.get(0), sides.get(1), place(syntax));
    }

    private Expression comparison(Syntax syntax) {
        List<Syntax> parts = syntax.operands();
        List<String> operators =
                parts.stream().skip(1).map(link -> link.token().text()).collect(toList());
        boolean ordered = operators.stream().anyMatch(operator -> operator.contains("<") || operator.contains(">"));
        List<Expression> operands =
                bindAll(parts, ordered && language == Language.WITS ? ValueType.NUMBER : ValueType.ANY);
        Map<String, Double> constants = names instanceof Entries entries ? entries.constants() : null;
        return Comparison.of(operands, operators, constants, place(syntax));
    }

    private Expression assignment(Syntax syntax) {
        String operator = syntax.token().text();
        String name = syntax.operand(0).token().text();
        Place place = place(syntax.operand(0));
        Variable variable = names.write(name, place);
        if (btcpp != null && variable != null) {
            return btcpp.assignment(syntax, variable, place);
        }
        Expression value =
                bind(syntax.operand(1), variable != null && variable.isNumeric() ? ValueType.NUMBER : ValueType.ANY);
        if (variable == null) {
            return harmless();
        }
        if (!operator.equals("=") && !operator.equals(":=")) {
            value = Operators.infix(operator.substring(0, 1), variable.reader(place), value, place);
        }
        Expression stored = Operators.assignment(variable, value, place);
        return operator.equals("=") ? Operators.ifExists(variable, name, stored, place) : stored;
    }

    private Place place(Syntax syntax) {
        return start.within(source, syntax.token().offset());
    }

    private Expression harmless() {
        return Dynamic.constant(start, 0.0);
    }
}
