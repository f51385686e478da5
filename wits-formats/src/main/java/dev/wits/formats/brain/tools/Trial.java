package dev.wits.formats.brain.tools;

import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Brain;
import dev.wits.core.Child;
import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.core.NumberKey;
import dev.wits.core.Status;
import dev.wits.core.TickException;
import dev.wits.core.Trait;
import dev.wits.formats.FormatException;
import dev.wits.formats.Wording;
import dev.wits.formats.brain.btcpp.BtNode;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Ticks a brain file with scripted leaves. */
public final class Trial {
    /**
     * What one tick did.
     *
     * @param status RUNNING, SUCCESS, FAILURE or, from a BehaviorTree.CPP tree, SKIPPED
     * @param updated the leaves and conditions, in the order called
     * @param halted the leaves that were running and were cut short, sorted
     */
    public record Tick(String status, List<String> updated, List<String> halted) {}

    private final String file;
    private final ScriptedGame game;
    private final Mind<Object> mind;
    private boolean skipped;

    /**
     * Builds the brain and spawns one mind.
     *
     * @param scripts letters for each leaf, of which each update takes the next; other leaves succeed
     * @param values Doubles, Booleans or Strings for traits, memory, blackboard entries and the game's numbers
     */
    public Trial(BrainFile source, Map<String, String> scripts, Map<String, Object> values, long seed) {
        file = source.source().name();
        game = new ScriptedGame(scripts, values);
        Brain<Object> brain = source.build(game, this::noticingSkips);
        mind = brain.spawn(new Object(), seed);
        values.forEach((name, value) -> {
            mind.set(Key.of(name, Object.class), value);
            if (value instanceof Double number) {
                mind.set(NumberKey.of(name, 0), number);
            }
        });
        for (Trait trait : brain.traits()) {
            Object value = values.get(trait.name());
            if (value != null && !(value instanceof Double)) {
                throw new IllegalArgumentException(
                        "the trait '" + trait + "' cannot be '" + value + "'; give a number");
            }
            if (value instanceof Double number) {
                mind.set(trait, number);
            }
        }
    }

    /** Returns the mind, to save, load, or send events to. */
    public Mind<Object> mind() {
        return mind;
    }

    /** Runs one tick. A fault that only shows now, such as an entry that nothing has set, is a FormatException. */
    public Tick tick(double seconds) {
        game.updated.clear();
        game.halted.clear();
        Status status;
        try {
            status = mind.tick(seconds);
        } catch (TickException failed) {
            Throwable cause = Objects.requireNonNull(failed.getCause());
            if (cause instanceof FormatException located) {
                throw located;
            }
            if (!(cause instanceof IllegalArgumentException || cause instanceof IllegalStateException)) {
                throw failed;
            }
            String path = failed.path().replaceFirst("^[^/]*/trial", "");
            throw new FormatException(
                    List.of(new FormatException.Problem(file, 0, 0, "at " + path + ": " + Wording.reason(cause), "")));
        }
        return new Tick(
                skipped ? "SKIPPED" : status.name(),
                List.copyOf(game.updated),
                game.halted.stream().sorted().toList());
    }

    private Behavior<Object> noticingSkips(Behavior<Object> root) {
        return Behaviors.custom("trial", "trial", layout -> {
            Child child = layout.child(root);
            return (agent, context) -> {
                Status status = child.run(context);
                skipped = child.node() instanceof BtNode node && node.wasSkipped(context);
                return status;
            };
        });
    }
}
