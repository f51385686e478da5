package dev.wits.formats.brain.gdx;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Child;
import dev.wits.core.Context;
import dev.wits.core.Exit;
import dev.wits.core.Layout;
import dev.wits.core.Lifetime;
import dev.wits.core.ListSlot;
import dev.wits.core.Node;
import dev.wits.core.Role;
import dev.wits.core.Slot;
import dev.wits.core.Status;
import dev.wits.formats.brain.build.Passes;
import java.util.List;

/** The tasks of gdx-ai whose rules differ from those of every node in the core. */
final class GdxTasks {
    private GdxTasks() {}

    /** A sequence or selector that draws each next child from those not yet tried. */
    static Behavior<Object> shuffled(String word, Status goesOn, List<Behavior<Object>> tasks) {
        return Behaviors.custom(word, word, layout -> {
            layout.role(Role.RANDOM);
            Child[] children = place(layout, tasks);
            ListSlot order = layout.listSlot(Lifetime.RUN);
            Slot drawn = layout.slot(Lifetime.RUN);
            return (agent, context) -> {
                for (int i = order.size(context); i < children.length; i++) {
                    order.add(context, i);
                }
                int count = drawn.getInt(context);
                Status status = count == 0 ? goesOn : children[(int) order.get(context, count - 1)].run(context);
                for (; status == goesOn && count < children.length; count++) {
                    int pick = count + context.random(children.length - count);
                    long next = order.get(context, pick);
                    order.set(context, pick, order.get(context, count));
                    order.set(context, count, next);
                    drawn.set(context, count + 1L);
                    status = children[(int) next].run(context);
                }
                return status;
            };
        });
    }

    /**
     * Ends as soon as a child gives the deciding result, and with the other result when no child is left running.
     *
     * @param join whether a finished child waits; otherwise it starts again in the next step
     */
    static Behavior<Object> parallel(Status deciding, boolean join, List<Behavior<Object>> tasks) {
        Status otherwise = deciding == Status.SUCCESS ? Status.FAILURE : Status.SUCCESS;
        return Behaviors.custom("parallel", "parallel", layout -> {
            layout.detail((deciding == Status.SUCCESS ? "selector" : "sequence") + (join ? ", join" : ", resume"));
            Child[] children = place(layout, tasks);
            Slot begun = layout.slot(Lifetime.RUN);
            return (agent, context) -> {
                boolean onlyRunning = join && begun.get(context) != 0;
                begun.set(context, 1);
                boolean running = false;
                for (Child child : children) {
                    Status status = onlyRunning && !child.isRunning(context) ? otherwise : child.run(context);
                    if (status == deciding) {
                        cancel(children, context);
                        return deciding;
                    }
                    running |= status == Status.RUNNING;
                }
                return running ? Status.RUNNING : otherwise;
            };
        });
    }

    /** Runs the child a drawn number of times, whatever its results. A negative number is endless. */
    static Behavior<Object> repeat(Amount times, String detail, Behavior<Object> task) {
        return Behaviors.custom("repeat", "repeat", layout -> {
            layout.detail(detail);
            Passes passes = Passes.of(layout);
            Child child = layout.child(task);
            Slot left = layout.slot(Lifetime.RUN);
            return new Node<Object>() {
                @Override
                public void enter(Object agent, Context context) {
                    left.set(context, (long) times.get(context));
                }

                @Override
                public Status update(Object agent, Context context) {
                    passes.begin(context);
                    for (long count = left.get(context); count != 0; ) {
                        if (child.run(context) == Status.RUNNING) {
                            return Status.RUNNING;
                        }
                        count = count > 0 ? count - 1 : count;
                        left.set(context, count);
                        if (count != 0 && !passes.allowAnother(context, count > 0)) {
                            return Status.RUNNING;
                        }
                    }
                    return Status.SUCCESS;
                }
            };
        });
    }

    /** Runs the child again at once until it gives the wanted result, and then succeeds. */
    static Behavior<Object> until(String word, Status wanted, Behavior<Object> task) {
        return Behaviors.custom(word, word, layout -> {
            layout.role(Role.LOOP);
            Passes passes = Passes.of(layout);
            Child child = layout.child(task);
            return (agent, context) -> {
                passes.begin(context);
                Status status;
                do {
                    status = child.run(context);
                } while (status != wanted && status != Status.RUNNING && passes.allowAnother(context, false));
                return status == wanted ? Status.SUCCESS : Status.RUNNING;
            };
        });
    }

    /** Lets its child, if it has one, finish, and then succeeds by chance. */
    static Behavior<Object> random(Amount success, String detail, List<Behavior<Object>> tasks) {
        return Behaviors.custom("chance", "random", layout -> {
            layout.role(tasks.isEmpty() ? Role.ACTION : Role.RANDOM);
            layout.detail(detail);
            Child[] children = place(layout, tasks);
            return (agent, context) -> children.length > 0 && children[0].run(context) == Status.RUNNING
                    ? Status.RUNNING
                    : Status.of(context.chance(success.get(context)));
        });
    }

    static Behavior<Object> semaphoreGuard(String name, Permits permits, Behavior<Object> task) {
        return Behaviors.custom("semaphoreGuard", "semaphoreGuard", layout -> {
            layout.role(Role.GUARD);
            layout.detail(name);
            Child child = layout.child(task);
            // The brain's name is left out, since an edit may change it while the permit is held.
            String holder = layout.path().substring(layout.path().indexOf('/') + 1);
            return new Node<Object>() {
                @Override
                public Status update(Object agent, Context context) {
                    return permits.claim(context, holder, child.isRunning(context))
                            ? child.run(context)
                            : Status.FAILURE;
                }

                @Override
                public void exit(Object agent, Context context, Exit exit) {
                    permits.release(context, holder);
                }
            };
        });
    }

    /** gdx-ai cancels from the left, where the core would exit the last child first. */
    private static void cancel(Child[] children, Context context) {
        for (Child child : children) {
            child.interrupt(context);
        }
    }

    private static Child[] place(Layout<Object> layout, List<Behavior<Object>> tasks) {
        Child[] children = new Child[tasks.size()];
        for (int i = 0; i < children.length; i++) {
            children[i] = layout.child(tasks.get(i));
        }
        return children;
    }
}
