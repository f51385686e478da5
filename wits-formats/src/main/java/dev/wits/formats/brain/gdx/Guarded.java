package dev.wits.formats.brain.gdx;

import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Child;
import dev.wits.core.ChildSlot;
import dev.wits.core.Context;
import dev.wits.core.Layout;
import dev.wits.core.Lifetime;
import dev.wits.core.Node;
import dev.wits.core.Role;
import dev.wits.core.Status;
import dev.wits.formats.brain.build.WitsNodes;
import dev.wits.formats.brain.document.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A task with the guards in front of it, of which there may be none. */
record Guarded(Place place, List<Behavior<Object>> guards, Behavior<Object> task) {
    /** Returns the task as anything but a dynamic guard selector runs it: the guards are asked on entry only. */
    Behavior<Object> onEntry() {
        if (guards.isEmpty()) {
            return task;
        }
        return Behaviors.custom("guard", label(), layout -> {
            layout.role(Role.GUARD);
            Child test = layout.child(test());
            Child body = layout.child(task);
            return (agent, context) ->
                    body.isRunning(context) || holds(test, place, context) ? body.run(context) : Status.FAILURE;
        });
    }

    /** In every step, runs the first branch whose guards hold, and ends with its result. */
    static Behavior<Object> dynamicSelector(List<Guarded> branches) {
        return Behaviors.custom(
                "dynamicGuardSelector", "dynamicGuardSelector", layout -> new Selector(layout, branches));
    }

    private String label() {
        return "if " + names();
    }

    private String names() {
        return guards.stream().map(Behavior::name).collect(Collectors.joining(" and "));
    }

    private Behavior<Object> test() {
        return guards.size() == 1
                ? guards.get(0)
                : Behaviors.named(label(), Behaviors.sequence(WitsNodes.array(guards)));
    }

    private static boolean holds(Child test, Place place, Context context) {
        Status status = test.run(context);
        if (status == Status.RUNNING) {
            throw place.fault("this guard is still running", "a guard must succeed or fail in one step");
        }
        return status == Status.SUCCESS;
    }

    private static final class Selector implements Node<Object> {
        private record Branch(Guarded source, @Nullable Child test, Child body) {}

        private final List<Branch> branches = new ArrayList<>();
        private final ChildSlot running;

        Selector(Layout<Object> layout, List<Guarded> sources) {
            layout.role(Role.PRIORITY);
            for (Guarded source : sources) {
                Child test =
                        source.guards.isEmpty() ? null : layout.child(Behaviors.named(source.label(), source.test()));
                branches.add(new Branch(source, test, layout.child(source.task)));
            }
            running = layout.childSlot(Lifetime.RUN);
        }

        @Override
        public Status update(Object agent, Context context) {
            for (int i = 0; i < branches.size(); i++) {
                Branch branch = branches.get(i);
                if (branch.test == null || holds(branch.test, branch.source.place, context)) {
                    Child before = running.get(context);
                    if (before != null && before.index() != branch.body.index()) {
                        before.interrupt(context);
                    }
                    running.set(context, branch.body);
                    return branch.body.run(context);
                }
            }
            return Status.FAILURE;
        }

        @Override
        public @Nullable String reason(Context context, Child child) {
            for (Branch branch : branches) {
                if (branch.body.index() == child.index()) {
                    return branch.test == null
                            ? "no earlier guard holds"
                            : "the guard " + branch.source.names() + " holds";
                }
            }
            return null;
        }
    }
}
