package dev.wits.formats.check;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Child;
import dev.wits.core.Declaration;
import dev.wits.core.Event;
import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.core.NumberKey;
import dev.wits.core.Status;
import dev.wits.core.TickException;
import dev.wits.core.Trait;
import dev.wits.formats.FormatException;
import dev.wits.formats.brain.btcpp.BtNode;
import dev.wits.formats.brain.build.ValueClass;
import dev.wits.formats.brain.build.Word.Sort;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.script.Conversion;
import dev.wits.formats.brain.script.Variable;
import dev.wits.formats.check.BrainFile.Built;
import dev.wits.formats.wording.Wording;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One mind that runs a brain file against stand-ins for its game. Leaves answer from scripts, the game's values are fixed,
 * and each of its decorators and controls runs its children as a sequence. {@link CheckedBrain#dryRun} starts one. Use it
 * on one thread at a time.
 */
public final class DryRun {
    /** The root's answer to a tick. */
    public enum RootStatus {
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
    public record Tick(RootStatus status, List<String> updated, List<String> halted) {}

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
            ScriptedGame game = new ScriptedGame();
            // A BehaviorTree.CPP script takes its constants while it is read.
            game.values.putAll(values);
            DryRun run = new DryRun(file, game, seed);
            scripts.forEach((name, letters) -> game.script(name, Script.ofLetters(letters), run.mind));
            values.forEach(run::set);
            return run;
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

    final ScriptedGame game;
    private final BrainFile file;
    private final Built built;
    private final Mind<Object> mind;
    private boolean skipped;

    DryRun(BrainFile file, ScriptedGame game, long seed) {
        this.file = file;
        this.game = game;
        built = file.build(game, this::noticingSkips);
        mind = built.brain().spawn(new Object(), seed);
    }

    /** Gives a trait, memory or one of the game's values, or throws an {@code IllegalArgumentException}. */
    void set(String name, @Nullable Object value) {
        Variable variable = built.variables().get(name);
        Declaration storage = variable == null ? null : variable.storage();
        boolean numeric = (variable != null && variable.isNumeric())
                || (file.names != null && file.names.has(name, Sort.NUMBER::equals));
        if (numeric && !(value instanceof Double)) {
            throw new IllegalArgumentException((storage instanceof Trait ? "the trait " : "") + Wording.quote(name)
                    + " cannot be " + (value == null ? "empty" : Wording.quote(value.toString())) + "; give a number");
        }
        game.values.put(name, value);
        if (storage instanceof Trait trait && value instanceof Double number) {
            mind.set(trait, number);
        } else if (storage instanceof Key<?> key && key.type() != Object.class) {
            store(key, value);
        } else {
            mind.set(Key.of(name, Object.class), value);
            if (value instanceof Double number) {
                mind.set(NumberKey.of(name, 0), number);
            }
        }
    }

    /** Returns what a trait or memory holds, or null. */
    @Nullable
    Object get(String name) {
        Variable variable = built.variables().get(name);
        return variable == null ? null : variable.get(mind);
    }

    /** Lists the traits and memory. */
    Set<String> memory() {
        return built.variables().keySet();
    }

    /** Returns what sends an event, or throws an {@code IllegalArgumentException} if the payload does not fit it. */
    Runnable sender(String name, @Nullable Object payload) {
        Event<?> event = built.events().getOrDefault(name, Event.of(name, Object.class));
        if (payload != null && event.type() == Void.class) {
            throw new IllegalArgumentException("the event " + Wording.quote(name) + " has no payload; leave it out");
        }
        return payload == null ? () -> mind.send(event) : sender(event, payload);
    }

    private <T> Runnable sender(Event<T> event, Object payload) {
        T fitted = fit(event, event.type(), payload);
        return () -> mind.send(event, fitted);
    }

    private <T> void store(Key<T> key, @Nullable Object value) {
        mind.set(key, value == null ? null : fit(key, key.type(), value));
    }

    /** Any text stands in for an object of the game's, but for an enum's constant. */
    private <T> T fit(Declaration owner, Class<T> held, Object value) {
        ValueClass type = built.registry().classOf(owner);
        Place nowhere = Place.startOf(file.name());
        try {
            return Conversion.to(
                    held,
                    type.constants() == null ? value : type.convert(value, owner.name(), nowhere),
                    owner.name(),
                    nowhere);
        } catch (FormatException unfit) {
            FormatException.Problem problem = unfit.problems().get(0);
            throw new IllegalArgumentException(problem.cause() + "; " + problem.cure(), unfit);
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
        game.startTick();
        Status status;
        try {
            status = mind.tick(seconds);
        } catch (TickException failed) {
            throw blameFile(failed);
        }
        return new Tick(
                skipped ? RootStatus.SKIPPED : rootStatus(status),
                List.copyOf(game.updated),
                game.halted.stream().sorted().collect(toList()));
    }

    private static RootStatus rootStatus(Status status) {
        return switch (status) {
            case RUNNING -> RootStatus.RUNNING;
            case SUCCESS -> RootStatus.SUCCESS;
            case FAILURE -> RootStatus.FAILURE;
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
        return new FormatException(List.of(
                new FormatException.Problem(file.name(), 0, 0, "at " + path + ": " + Wording.reason(cause), "")));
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
