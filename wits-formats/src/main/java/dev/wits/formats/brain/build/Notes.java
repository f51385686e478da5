package dev.wits.formats.brain.build;

import dev.wits.formats.brain.script.Dynamic;
import dev.wits.formats.brain.script.Expression;
import dev.wits.formats.brain.script.Expression.Logical;
import dev.wits.formats.brain.script.Expression.Numeric;
import dev.wits.formats.brain.script.Terms;

/** Makes expressions show their values to a mind's listeners, as they are worked out anyway. */
final class Notes {
    private Notes() {}

    /** Returns an expression that does as the given one. A constant needs no note, and the mind tells of traits. */
    @SuppressWarnings("NullAway") // It does not see that note takes a null.
    static Expression noting(String name, Expression plain) {
        if (plain instanceof Terms.Constant || plain instanceof Terms.TraitValue) {
            return plain;
        }
        if (plain instanceof Dynamic dynamic) {
            return new Dynamic(
                    dynamic.place(),
                    dynamic.name(),
                    dynamic.type(),
                    (agent, context) -> context.note(name, dynamic.value(agent, context)));
        }
        if (plain instanceof Numeric) {
            return (Numeric) (agent, context) -> context.note(name, plain.number(agent, context));
        }
        return plain instanceof Logical ? answering(name, plain) : plain;
    }

    static Logical answering(String label, Expression condition) {
        return (agent, context) -> context.note(label, condition.truth(agent, context));
    }
}
