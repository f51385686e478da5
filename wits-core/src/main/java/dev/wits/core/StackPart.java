package dev.wits.core;

import dev.wits.core.internal.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A stack machine. The stack is simply its entered tasks, ordered by their heights. */
final class StackPart extends Part {
    /** The bottom task first. */
    private final TaskPart[] tasks;

    StackPart(Placement placement, StackBuilder<?> builder) {
        super(placement);
        if (builder.bottoms.size() != 1) {
            throw placement.mistake(
                    "this stack has " + builder.bottoms.size() + " bottom tasks", "Call bottom() exactly once.");
        }
        List<TaskBuilder<?>> declared = new ArrayList<>(builder.bottoms);
        declared.addAll(builder.tasks);
        Map<String, TaskPart> byName = new LinkedHashMap<>();
        for (TaskBuilder<?> task : declared) {
            String name = Words.nameOf(placement.require(task.name, "a task's name"));
            if (byName.containsKey(name)) {
                throw placement.mistake("the task '" + name + "' is declared twice", "Rename or remove one of them.");
            }
            boolean isBottom = byName.isEmpty();
            byName.put(name, (TaskPart)
                    placement.child(new Behavior<>("task", name, at -> new TaskPart(at, task, isBottom))));
        }
        tasks = byName.values().toArray(new TaskPart[0]);
        placement.link(Link.Kind.INITIAL, null, tasks[0].info, "");
        for (int i = 1; i < tasks.length; i++) {
            tasks[i].linkPushRules(placement);
            for (Object name : declared.get(i).covers) {
                TaskPart covered = byName.get(Words.nameOf(name));
                if (covered == null) {
                    throw placement
                            .children
                            .get(i)
                            .mistake(
                                    "onlyOver() names '" + Words.nameOf(name) + "', which is not a task",
                                    "Choose from: " + Words.list(byName.keySet()) + ".");
                }
                tasks[i].covers.add(covered);
            }
        }
    }

    @Nullable
    TaskPart top(Context mind) {
        TaskPart top = null;
        for (TaskPart task : tasks) {
            if (task.isEntered(mind) && (top == null || task.height(mind) > top.height(mind))) {
                top = task;
            }
        }
        return top;
    }

    @Override
    void descend(Mind<?> mind, History.Depth history) {
        if (!tasks[0].isEntered(mind)) {
            tasks[0].enterAt(mind, 0, 0);
            // After a reload, other tasks may have outlived the bottom one.
            if (top(mind) != tasks[0]) {
                Lifecycle.pause(mind, tasks[0]);
            }
        }
    }

    @Override
    Status update(Mind<?> mind) {
        descend(mind, History.Depth.NONE);
        TaskPart top = pushAll(mind, dropUnwanted(mind, null), null);
        resume(mind, top);
        if (top.run(mind) != Status.RUNNING) {
            resume(mind, dropUnwanted(mind, top));
        }
        return Status.RUNNING;
    }

    /** Drops tasks until a wanted one is on top, and returns that one, perhaps still paused. */
    private TaskPart dropUnwanted(Mind<?> mind, @Nullable TaskPart justEnded) {
        TaskPart ended = justEnded;
        TaskPart top = Objects.requireNonNull(top(mind));
        while (top != tasks[0] && !top.isWanted(mind)) {
            top.interrupt(mind);
            ended = top;
            top = Objects.requireNonNull(top(mind));
        }
        if (ended != null) {
            top.takeTurn(mind, -ended.id);
        }
        return top;
    }

    /** Asks the rules on the event, or the conditions if there is none, and returns the new top. */
    private TaskPart pushAll(Mind<?> mind, TaskPart oldTop, @Nullable Event<?> event) {
        TaskPart top = oldTop;
        for (int i = 1; i < tasks.length; i++) {
            int rule = tasks[i].pushRule(mind, top, event);
            if (rule != 0) {
                if (!top.isPaused(mind)) {
                    Lifecycle.pause(mind, top);
                }
                tasks[i].enterAt(mind, top.height(mind) + 1, rule);
                top = tasks[i];
            }
        }
        return top;
    }

    private static void resume(Mind<?> mind, TaskPart top) {
        if (top.isPaused(mind)) {
            Lifecycle.resume(mind, top);
        }
    }

    /** What is entered hears first, so that a task does not hear the event that pushed it. */
    @Override
    void hear(Mind<?> mind, Event<?> event) {
        super.hear(mind, event);
        TaskPart top = top(mind);
        if (top != null && !isPaused(mind)) {
            pushAll(mind, top, event);
        }
    }

    @Override
    @Nullable
    String reason(Mind<?> mind, Part child) {
        return ((TaskPart) child).cause(mind);
    }
}
