package dev.wits.formats.brain.script;

import dev.wits.formats.brain.document.Limits;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.script.Syntax.Shape;
import dev.wits.formats.brain.script.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Parses an expression by precedence climbing, and throws its first fault. */
final class ScriptParser {
    private static final int DEEPEST = 100;
    private static final Set<String> ASSIGNMENTS = Set.of(":=", "=", "+=", "-=", "*=", "/=");
    private static final int LOOSEST = 1;
    private static final int COMPARING = 3;
    private static final int PREFIXED = 8;

    private final String source;
    private final Place start;
    private final Language language;
    private final List<Token> tokens;
    private int next;
    private int depth;

    private ScriptParser(String source, Place start, Language language, Names names) {
        this.source = source;
        this.start = start;
        this.language = language;
        tokens = Token.split(source, start, language, names);
    }

    static Syntax parse(String source, Place start, Language language, Names names) {
        if (source.length() > Limits.TEXT) {
            throw start.fault("this expression is over " + Limits.TEXT + " characters long", "split it");
        }
        return new ScriptParser(source, start, language, names).statements();
    }

    private Syntax statements() {
        Token first = peek();
        List<Syntax> statements = new ArrayList<>();
        do {
            statements.add(assignment());
            if (peek().kind() != Kind.END && !mayOmitSemicolon(statements.get(statements.size() - 1))) {
                expect(";", "an operator or ;");
            }
            while (peek().is(";")) {
                next++;
            }
        } while (peek().kind() != Kind.END);
        return statements.size() == 1 ? statements.get(0) : node(Shape.STATEMENTS, first, statements);
    }

    /**
     * BehaviorTree.CPP lets the semicolon between statements be left out. That is followed beside an assignment;
     * anywhere else a missing operator is likelier, and would silently drop half of a condition.
     */
    private boolean mayOmitSemicolon(Syntax before) {
        Token after = tokens.get(Math.min(next + 1, tokens.size() - 1));
        return language == Language.BTCPP
                && (before.shape() == Shape.ASSIGNMENT
                        || (peek().kind() == Kind.NAME
                                && after.kind() == Kind.OPERATOR
                                && ASSIGNMENTS.contains(after.text())));
    }

    private Syntax assignment() {
        Syntax left = choice();
        Token operator = peek();
        if (operator.kind() != Kind.OPERATOR || !ASSIGNMENTS.contains(operator.text())) {
            return left;
        }
        if (left.shape() != Shape.NAME) {
            throw fault(operator, "only a name can be assigned to", "write == to compare");
        }
        next++;
        return node(Shape.ASSIGNMENT, operator, List.of(left, nested()));
    }

    private Syntax nested() {
        descend();
        Syntax inner = assignment();
        depth--;
        return inner;
    }

    private Syntax choice() {
        Syntax test = infix(LOOSEST);
        Token mark = peek();
        if (!mark.is("?")) {
            return test;
        }
        next++;
        Syntax then = nested();
        expect(":", "the : that goes with ?");
        return node(Shape.CHOICE, mark, List.of(test, then, nested()));
    }

    private Syntax infix(int loosest) {
        Syntax left = prefix();
        for (int level = level(peek()); level >= loosest; level = level(peek())) {
            if (level == COMPARING) {
                Token first = peek();
                List<Syntax> chain = new ArrayList<>(List.of(left));
                while (level(peek()) == COMPARING) {
                    chain.add(node(Shape.LINK, tokens.get(next++), List.of(infix(COMPARING + 1))));
                }
                left = node(Shape.COMPARISON, first, chain);
            } else {
                left = node(Shape.INFIX, tokens.get(next++), List.of(left, infix(level + 1)));
            }
        }
        return left;
    }

    private static int level(Token token) {
        return token.kind() != Kind.OPERATOR
                ? 0
                : switch (token.text()) {
                    case "||", "or" -> LOOSEST;
                    case "&&", "and" -> 2;
                    case "==", "!=", "<", "<=", ">", ">=" -> COMPARING;
                    case "|", "^" -> 4;
                    case "&" -> 5;
                    case "+", "-", ".." -> 6;
                    case "*", "/" -> 7;
                    default -> 0;
                };
    }

    private Syntax prefix() {
        Token token = tokens.get(next++);
        if (token.is("-") || token.is("~") || token.is("!") || token.is("not")) {
            descend();
            // As in English, "not a < b" denies the whole comparison.
            Syntax operand = infix(token.is("not") ? COMPARING : PREFIXED);
            depth--;
            return node(Shape.PREFIX, token, List.of(operand));
        }
        if (token.is("(")) {
            Syntax inner = nested();
            expect(")", ")");
            return inner;
        }
        return switch (token.kind()) {
            case NUMBER, TEXT -> node(Shape.LITERAL, token, List.of());
            case NAME -> language == Language.WITS && peek().is("(") ? call(token) : node(Shape.NAME, token, List.of());
            default ->
                throw fault(
                        token,
                        "expected a name, number or text, but found " + token.describe(),
                        "complete the expression");
        };
    }

    private Syntax call(Token name) {
        List<Syntax> arguments = new ArrayList<>();
        do {
            next++;
            if (!arguments.isEmpty() || !peek().is(")")) {
                arguments.add(nested());
            }
        } while (peek().is(","));
        expect(")", "a comma or )");
        return node(Shape.CALL, name, arguments);
    }

    private Syntax node(Shape shape, Token token, List<Syntax> operands) {
        int height = 1 + operands.stream().mapToInt(Syntax::height).max().orElse(0);
        if (height > DEEPEST) {
            throw tooDeep(token);
        }
        return new Syntax(shape, token, operands, height);
    }

    private void descend() {
        if (++depth > DEEPEST) {
            throw tooDeep(peek());
        }
    }

    private RuntimeException tooDeep(Token token) {
        return fault(token, "this expression is nested more than " + DEEPEST + " deep", "split it");
    }

    private Token peek() {
        return tokens.get(Math.min(next, tokens.size() - 1));
    }

    private void expect(String operator, String expected) {
        if (!peek().is(operator)) {
            throw fault(
                    peek(),
                    "expected " + expected + ", but found " + peek().describe(),
                    "check the operators and brackets");
        }
        next++;
    }

    private RuntimeException fault(Token token, String cause, String cure) {
        return start.within(source, token.offset()).fault(cause, cure);
    }
}
