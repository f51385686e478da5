package dev.wits.formats.check;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Child;
import dev.wits.core.ChildSlot;
import dev.wits.core.Context;
import dev.wits.core.Hooks;
import dev.wits.core.Lifetime;
import dev.wits.core.NumberKey;
import dev.wits.core.Status;
import dev.wits.formats.brain.build.StandIns;
import dev.wits.formats.check.Script.Answer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Stand-ins that answer from scripts, and a log of what one tick asked. Positions are saved with the mind. */
final class ScriptedGame implements StandIns {
    private static final int MOST_UPDATES = 1_000_000;

    final List<String> updated = new ArrayList<>();
    final List<String> halted = new ArrayList<>();

    /** The conditions and values that the tick read, each with its last answer. Null is one that was never given. */
    final Map<String, @Nullable Object> read = new LinkedHashMap<>();

    /** How the nodes of some names end in the next tick, if they are running already. */
    final Map<String, Answer> endings = new HashMap<>();

    /** Those of them that did. */
    final Set<String> ended = new HashSet<>();

    /** The events that were sent before the first tick, when no machine was there to hear them. */
    final Set<String> sentBeforeStart = new TreeSet<>();

    final Map<String, @Nullable Object> values = new HashMap<>();

    private final Map<String, Script> scripts = new HashMap<>();
    private final Map<String, NumberKey> positions = new HashMap<>();
    private final boolean forScenario;

    /** Makes a game in which whatever has no script succeeds. */
    ScriptedGame() {
        this(false);
    }

    private ScriptedGame(boolean forScenario) {
        this.forScenario = forScenario;
    }

    /** Makes a scenario's game, in which nothing happens unless it is scripted: leaves go on, and conditions are false. */
    static ScriptedGame quiet() {
        return new ScriptedGame(true);
    }

    /** Gives a name a script, from its start. */
    void script(String name, Script script, Context mind) {
        scripts.put(name, script);
        NumberKey position = positions.get(name);
        if (position != null) {
            mind.set(position, 0);
        }
    }

    void startTick() {
        updated.clear();
        halted.clear();
        read.clear();
        ended.clear();
    }

    @Override
    public Behavior<Object> leaf(String name) {
        return Hooks.onInterrupt(agent -> halted.add(name), Behaviors.action(name, (agent, context) -> {
            log(name);
            Script script = scripts.get(name);
            Answer answer = timed(name, context, forScenario ? Answer.RUNNING : Answer.SUCCESS, Answer.RUNNING);
            if (script != null && script.goTo() != null && answer != Answer.RUNNING) {
                context.goTo(script.goTo());
            }
            return status(answer);
        }));
    }

    @Override
    public Behavior<Object> node(String name, List<Behavior<Object>> behaviors) {
        return Behaviors.custom(name, name, layout -> {
            List<Child> children = behaviors.stream().map(layout::child).collect(toList());
            ChildSlot current = layout.childSlot(Lifetime.RUN);
            return (agent, context) -> {
                Answer answer = timed(name, context, Answer.PASS, Answer.REPEAT);
                Child from = current.get(context);
                if (answer != Answer.PASS && answer != Answer.SELECT && answer != Answer.REPEAT) {
                    children.forEach(child -> child.interrupt(context));
                    current.set(context, children.get(0));
                    return status(answer);
                }
                Status goesOn = answer == Answer.SELECT ? Status.FAILURE : Status.SUCCESS;
                Status status = goesOn;
                for (int i = from == null ? 0 : from.index(); i < children.size() && status == goesOn; i++) {
                    current.set(context, children.get(i));
                    status = children.get(i).run(context);
                }
                if (answer == Answer.REPEAT && status != Status.RUNNING) {
                    current.set(context, children.get(0));
                    return Status.RUNNING;
                }
                return status;
            };
        });
    }

    @Override
    public Behavior<Object> part(String name, Behavior<Object> use) {
        return forScenario ? Behaviors.withSetting(NodePaths.PART + name, true, use) : use;
    }

    @Override
    public boolean ask(String name, Context context) {
        log(name);
        Answer answer = next(name, context, forScenario ? Answer.FAILURE : Answer.SUCCESS);
        if (answer == Answer.RUNNING) {
            throw new IllegalArgumentException(
                    "'" + name + "' answers at once, so its script cannot have an R; use S and F");
        }
        read.put(name, answer == Answer.SUCCESS);
        return answer == Answer.SUCCESS;
    }

    @Override
    public void perform(String name, Context context) {
        boolean unused = ask(name, context);
        read.remove(name);
    }

    @Override
    public @Nullable Object value(String name) {
        Object value = values.get(name);
        read.put(name, value);
        return value;
    }

    private void log(String name) {
        if (updated.size() >= MOST_UPDATES) {
            throw new IllegalArgumentException(
                    "one tick updates leaves over " + MOST_UPDATES + " times; nest fewer loops");
        }
        updated.add(name);
    }

    private Answer timed(String name, Context context, Answer unscripted, Answer meanwhile) {
        Answer ending = endings.get(name);
        if (ending != null && context.elapsed() > 0) {
            ended.add(name);
            return ending;
        }
        Script script = scripts.get(name);
        return script != null && !context.hasElapsed(script.takes()) ? meanwhile : next(name, context, unscripted);
    }

    private Answer next(String name, Context context, Answer unscripted) {
        Script script = scripts.get(name);
        if (script == null) {
            return unscripted;
        }
        NumberKey key = positions.computeIfAbsent(name, unused -> NumberKey.of("script of " + name, 0));
        int position = (int) context.get(key) % script.answers().size();
        context.set(key, (position + 1) % script.answers().size());
        return script.answers().get(position);
    }

    private static Status status(Answer answer) {
        return answer == Answer.RUNNING ? Status.RUNNING : Status.of(answer == Answer.SUCCESS);
    }
}
