package dev.wits.formats.brain;

import static dev.wits.formats.brain.MotionWords.amount;
import static dev.wits.formats.brain.TacticsPorts.text;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Context;
import dev.wits.core.Declaration;
import dev.wits.core.Key;
import dev.wits.core.NumberKey;
import dev.wits.formats.wording.Wording;
import dev.wits.tactics.Actor;
import dev.wits.tactics.Squad;
import dev.wits.tactics.Tokens;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The words {@code radio}, {@code holding} and {@code share}, and the names of what a squad remembers. */
final class SquadWords {
    private SquadWords() {}

    static <A> void addTo(
            Vocabulary<A> vocabulary, Function<A, Actor> actor, Map<String, Declaration> shared, List<String> tokens) {
        shared.forEach((name, each) -> {
            if (each instanceof NumberKey key) {
                vocabulary.number(
                        name, (agent, context) -> number(actor.apply(agent).squad(), key, context));
            } else {
                vocabulary.value(name, agent -> value(actor.apply(agent).squad(), (Key<?>) each));
            }
            vocabulary.meaning("What the squad remembers under this key.");
        });
        vocabulary
                .effect("radio", agent -> actor.apply(agent).radio())
                .meaning("Tells the squad of the target.")
                .decorator(
                        "holding",
                        (arguments, child) ->
                                tokens(new TacticsPorts(arguments)).holding(actor, child),
                        text("token", "The tokens' name.").required().choosing(tokens),
                        amount("count", "How many of the squad may hold one at once.")
                                .withDefault("1"))
                .meaning("Runs its child while it holds one of the squad's tokens, and fails if all are taken.")
                .leaf(
                        "share",
                        arguments -> share(new TacticsPorts(arguments), actor, shared),
                        text("key", "A key of the squad's memory.").required().suggesting(shared.keySet()),
                        Port.input("value").withDescription("What to put there. Without it, the key is emptied."),
                        amount("add", "For a number: how much to add to it."))
                .meaning("Writes to the squad's memory, in the next update.");
    }

    private static Tokens tokens(TacticsPorts ports) {
        if (ports.fixedNumber("count") % 1 > 0) {
            throw ports.fault("count", "tokens cannot be split", "write a whole number");
        }
        ports.arguments().noteFreeName("token");
        return Tokens.of(ports.word("token").text(), ports.amount("count"));
    }

    private static <A> Behavior<A> share(
            TacticsPorts ports, Function<A, Actor> actor, Map<String, Declaration> shared) {
        String name = ports.known("key", ports.word("key").text(), "shared key", shared.keySet(), "shared");
        Declaration key = Objects.requireNonNull(shared.get(name));
        if (key instanceof NumberKey number) {
            if (ports.has("value") && ports.has("add")) {
                throw ports.fault(
                        "add", Wording.quote(name) + " can be set or added to, not both", "drop 'value' or 'add'");
            }
            if (ports.has("value")) {
                Amount value = ports.arguments().amount("value");
                return Behaviors.perform(
                        "share", (agent, context) -> actor.apply(agent).share(number, value.get(context)));
            }
            Amount change = ports.arguments().amount("add");
            return Behaviors.perform(
                    "share", (agent, context) -> actor.apply(agent).addShared(number, change.get(context)));
        }
        if (ports.has("add")) {
            throw ports.fault("add", Wording.quote(name) + " is no number key", "write 'value'");
        }
        return shareValue(ports, actor, (Key<?>) key);
    }

    private static <A, T> Behavior<A> shareValue(TacticsPorts ports, Function<A, Actor> actor, Key<T> key) {
        Function<Context, @Nullable T> value = ports.storable("value", key, key.type());
        return Behaviors.perform("share", (agent, context) -> actor.apply(agent).share(key, value.apply(context)));
    }

    /** Without a squad it is the key's initial number, which is what a mind that never wrote it gives. */
    private static double number(@Nullable Squad squad, NumberKey key, Context context) {
        return squad == null ? context.get(key) : squad.get(key);
    }

    private static @Nullable Object value(@Nullable Squad squad, Key<?> key) {
        return squad == null ? null : squad.get(key);
    }
}
