package dev.wits.formats.check;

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
import dev.wits.formats.brain.document.Literals;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One mind that runs a brain file against stand-ins for its game. Leaves answer from scripts, the game's values are fixed,
 * and each of its decorators and controls runs its children as a sequence. {@link CheckedBrain#dryRun} starts one. Use it
 * on one thread at a time.
 */
public final class DryRun {
    /** The root's answer to a tick. */
    public enum Outcome {
        /** It goes on at the next tick. */
        RUNNING,
        /** It succeeded, and the next tick starts it again. */
        SUCCESS,
        /** It failed, and the next tick starts it again. */
        FAILURE,
        /** It was passed over, which only a BehaviorTree.CPP tree can be. */
        SKIPPED
    }

    /**
     * What one tick did.
     *
     * @param status the root's answer
     * @param updated the game's leaves, conditions and effects, in the order called
     * @param halted the leaves that were running and were cut short, sorted
     */
    public record Tick(Outcome status, List<String> updated, List<String> halted) {}

    /** Gathers the stand-ins. Giving a name again replaces what it had. Use it on one thread at a time. */
    public static final class Builder {
        private final BrainFile file;
        private final CheckedBrain checked;
        private final Map<String, String> scripts = new HashMap<>();
        private final Map<String, Object> values = new HashMap<>();

        Builder(BrainFile file, CheckedBrain checked) {
            this.file = file;
            this.checked = checked;
        }

        /**
         * Scripts a leaf or a condition. Those with no script succeed.
         *
         * @param answers S for success, F for failure and R for running, such as {@code RRS}; each update takes the next,
         *     cycling. A condition that comes to an R fails the tick.
         * @throws IllegalArgumentException if the file has no such name, or there is another letter or none
         */
        public Builder script(String leaf, String answers) {
            if (!answers.matches("[SFR]+")) {
                throw new IllegalArgumentException("the script of " + Wording.quote(leaf) + " cannot be "
                        + Wording.quote(answers) + "; use the letters S, F and R, as in RRS");
            }
            if (!checked.otherNames().contains(leaf)) {
                require("leaf", leaf, checked.needs(Need.LEAF));
            }
            scripts.put(leaf, answers);
            return this;
        }

        /**
         * Gives a number to one of the file's {@linkplain CheckedBrain#values values}. The game's are 0 otherwise.
         *
         * @throws IllegalArgumentException if the file has no such name
         */
        public Builder set(String name, double number) {
            return put(name, number);
        }

        /**
         * Gives any value to one of the file's {@linkplain CheckedBrain#values values}.
         *
         * @param literal read as in a brain file: a number, {@code true} or {@code false}, or else text
         * @throws IllegalArgumentException if the file has no such name
         */
        public Builder set(String name, String literal) {
            return put(name, Literals.of(literal));
        }

        /**
         * Reads the file again and spawns a mind. Each call makes a run of its own.
         *
         * @param seed for the random nodes
         * @throws FormatException if the file has no tree, or several and no main one
         * @throws IllegalArgumentException if a trait is given a value that it cannot have
         */
        public DryRun start(long seed) {
            return new DryRun(file, Map.copyOf(scripts), new HashMap<>(values), seed);
        }

        private Builder put(String name, Object value) {
            require("value", name, checked.values());
            values.put(name, value);
            return this;
        }

        private void require(String sort, String name, List<String> names) {
            if (!names.contains(name)) {
                throw new IllegalArgumentException(file.name() + " has no " + sort + " called " + Wording.quote(name)
                        + "; " + (names.isEmpty() ? "leave it out" : Wording.choose(name, names)));
            }
        }
    }

    private static final String ROOT = "dry run";

    private final String file;
    private final ScriptedGame game;
    private final Mind<Object> mind;
    private boolean skipped;

    private DryRun(BrainFile source, Map<String, String> scripts, Map<String, Object> values, long seed) {
        file = source.name();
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

    /**
     * Returns the mind, to send it events, read its memory, or save and load it; a save keeps each script's position. Its
     * brain has one node of its own above the file's root.
     */
    public Mind<?> mind() {
        return mind;
    }

    /**
     * Runs one tick.
     *
     * @param seconds the time since the last one, 0 or more
     * @throws FormatException for a fault that shows only when the file runs, such as an entry that nothing has set
     */
    public Tick tick(double seconds) {
        game.updated.clear();
        game.halted.clear();
        Status status;
        try {
            status = mind.tick(seconds);
        } catch (TickException failed) {
            throw blameFile(failed);
        }
        return new Tick(
                skipped ? Outcome.SKIPPED : outcome(status),
                List.copyOf(game.updated),
                game.halted.stream().sorted().toList());
    }

    private static Outcome outcome(Status status) {
        return switch (status) {
            case RUNNING -> Outcome.RUNNING;
            case SUCCESS -> Outcome.SUCCESS;
            case FAILURE -> Outcome.FAILURE;
        };
    }

    private RuntimeException blameFile(TickException failed) {
        Throwable cause = Objects.requireNonNull(failed.getCause());
        if (cause instanceof FormatException located) {
            return located;
        }
        if (!(cause instanceof IllegalArgumentException || cause instanceof IllegalStateException)) {
            return failed;
        }
        String root = mind.brain().nodes().get(0).path();
        String path = failed.path().startsWith(root) ? failed.path().substring(root.length()) : failed.path();
        return new FormatException(
                List.of(new FormatException.Problem(file, 0, 0, "at " + path + ": " + Wording.reason(cause), "")));
    }

    private Behavior<Object> noticingSkips(Behavior<Object> root) {
        return Behaviors.custom(ROOT, ROOT, layout -> {
            Child child = layout.child(root);
            return (agent, context) -> {
                Status status = child.run(context);
                skipped = child.node() instanceof BtNode node && node.wasSkipped(context);
                return status;
            };
        });
    }
}
