package dev.wits.formats.brain;

import static dev.wits.formats.internal.Backports.strip;

import dev.wits.core.Amount;
import dev.wits.core.Context;
import dev.wits.core.Declaration;
import dev.wits.formats.FormatException;
import dev.wits.formats.brain.build.FileArguments;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.script.PointTexts;
import dev.wits.formats.wording.Wording;
import dev.wits.motion.Point;
import dev.wits.tactics.Where;
import java.util.Collection;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The ports of one use of a word for tactics. A value that cannot be right is a fault at its own line and column. */
final class TacticsPorts {
    /** The value that holds the actor's position. */
    static final String OWN_PLACE = "ownPlace";

    private final FileArguments arguments;

    TacticsPorts(Arguments arguments) {
        this.arguments = (FileArguments) arguments;
    }

    static Port point(String name, String description) {
        return Port.input(name)
                .withDescription("A point such as \"3.5, 4\", or the name of one in braces. " + description);
    }

    static Port text(String name, String description) {
        return Port.input(name).withType(String.class).withDescription(description);
    }

    FileArguments arguments() {
        return arguments;
    }

    boolean has(String port) {
        return arguments.has(port);
    }

    FormatException fault(String port, String cause, String cure) {
        return arguments.written(port).place().fault(cause, cure);
    }

    /** Reads a name that must be known when the file is read. */
    Scalar word(String port) {
        if (!arguments.isFixed(port)) {
            throw fault(port, Wording.quote(port) + " is fixed when the file is read", "write a name, without braces");
        }
        return arguments.written(port);
    }

    /**
     * Returns a name if it is one of the game's.
     *
     * @param method the method of {@link TacticsNames} that offers this sort of name
     */
    String known(String port, String name, String sort, Collection<String> names, String method) {
        if (!names.contains(name)) {
            throw fault(
                    port,
                    "there is no " + sort + " called " + Wording.quote(name),
                    names.isEmpty()
                            ? "have the game offer it with TacticsNames." + method
                            : Wording.choose(name, names));
        }
        return name;
    }

    /** Reads a distance, a time or a weight, which explanations call what the file does. */
    Amount amount(String port) {
        String text = strip(arguments.written(port).text());
        if (fixedNumber(port) < 0) {
            throw fault(port, Wording.quote(port) + " cannot be negative", "write 0 or more");
        }
        return arguments.isFixed(port) ? arguments.amount(port) : Amount.described(text, arguments.amount(port));
    }

    /** Returns the number that a port spells out, or else NaN, which fails every comparison. */
    double fixedNumber(String port) {
        Double number = Literals.number(arguments.written(port).text());
        return number == null ? Double.NaN : number;
    }

    /** Reads a point, which explanations call what the file does. */
    Where where(String port, Where otherwise) {
        if (!has(port)) {
            return otherwise;
        }
        Function<Context, @Nullable Point> point = arguments.input(port, Point.class);
        String name = strip(arguments.written(port).text());
        // A sweep must know that this point moves with the searcher, and so is never a new lead.
        return name.equals(OWN_PLACE) ? Where.SELF : Where.named(name, (actor, context) -> point.apply(context));
    }

    BiConsumer<Context, @Nullable Object> into() {
        return arguments.output("into");
    }

    /** Reads a value for a key or an event. One for any class at all takes a form that needs no codec. */
    <T> Function<Context, @Nullable T> storable(String port, Declaration owner, Class<T> type) {
        if (!has(port)) {
            return context -> null;
        }
        if (type != Object.class) {
            Function<Context, @Nullable Object> typed = arguments.input(port, arguments.classOf(owner));
            return context -> type.cast(typed.apply(context));
        }
        if (arguments.isFixed(port)) {
            arguments.warnIfNamed(port);
            T constant = type.cast(Literals.of(arguments.written(port)));
            return context -> constant;
        }
        Function<Context, @Nullable Object> input = arguments.input(port, Object.class);
        return context -> {
            Object value = input.apply(context);
            return type.cast(value instanceof Enum<?> constant ? constant.name() : PointTexts.saveable(value));
        };
    }
}
