package dev.wits.formats.brain.btcpp;

import dev.wits.core.Context;
import dev.wits.core.Lifetime;
import dev.wits.core.Slot;
import dev.wits.formats.brain.build.Passes;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.script.Conversion;
import dev.wits.formats.brain.script.Variable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The decorators that run their child again and again. */
final class Loops {
    private Loops() {}

    /** Repeat, which goes on after a success, and RetryUntilSuccessful, which goes on after a failure. */
    static final class Counted extends BtNode {
        private final Passes passes;
        private final Input limit;
        private final Result goesOn;
        private final boolean yields;
        private final Slot count;

        Counted(Passes passes, Setup setup, Input limit, Result goesOn, boolean yields) {
            super(setup);
            this.passes = passes;
            this.limit = limit;
            this.goesOn = goesOn;
            this.yields = yields;
            count = setup.layout().slot(Lifetime.MIND);
        }

        @Override
        Result tick(Object agent, Context context) {
            int most = limit.whole(agent, context);
            passes.begin(context);
            start(context);
            Result result = goesOn;
            while (result == goesOn && isLeft(most, context)) {
                boolean wasIdle = isIdle(0, context);
                result = tickOnly(agent, context);
                if (result == Result.SKIPPED) {
                    reset(0, agent, context);
                }
                if (!result.isFinished()) {
                    return result;
                }
                if (result == goesOn) {
                    count.set(context, count.get(context) + 1);
                    most = goesOn == Result.FAILURE ? limit.whole(agent, context) : most;
                    if (isLeft(most, context) && (yields ? wasIdle : !passes.allowAnother(context, most != -1))) {
                        return Result.RUNNING;
                    }
                }
            }
            count.set(context, 0);
            return result;
        }

        private boolean isLeft(int most, Context context) {
            return most == -1 || count.get(context) < most;
        }

        @Override
        void halt(Object agent, Context context, boolean live) {
            count.set(context, 0);
        }
    }

    /**
     * Where a Loop node's items come from and go to.
     *
     * @param literal the items written in the file, when there is no entry
     * @param entry holds a list, or items between semicolons, and is used up
     */
    record Queue(
            Class<?> type,
            List<Object> literal,
            @Nullable Variable entry,
            @Nullable Variable value,
            Place place) {
        static List<String> split(String text) {
            return text.isEmpty()
                    ? List.of()
                    : List.of(text.replaceFirst(";\\s*$", "").split(";", -1));
        }

        Object item(Object raw) {
            return Conversion.to(type, raw, "queue", place);
        }
    }

    /** LoopInt, LoopBool, LoopDouble and LoopString. */
    static final class Loop extends BtNode {
        private final Queue queue;
        private final Input ifEmpty;
        private final Slot taken;
        private final Slot childRunning;

        Loop(Setup setup, Queue queue, Input ifEmpty) {
            super(setup);
            this.queue = queue;
            this.ifEmpty = ifEmpty;
            taken = setup.layout().slot(Lifetime.MIND);
            childRunning = setup.layout().slot(Lifetime.MIND);
        }

        @Override
        Result tick(Object agent, Context context) {
            boolean idle = status(context) == Result.IDLE;
            if (idle) {
                taken.set(context, 0);
                childRunning.set(context, 0);
            }
            if (childRunning.get(context) == 0) {
                Object item = queue.entry() == null ? nextLiteral(context) : pop(queue.entry(), context);
                if (item == null) {
                    return ifEmpty.result(agent, context);
                }
                if (queue.value() != null) {
                    queue.value().set(context, item, queue.place());
                }
            }
            if (idle) {
                start(context);
            }
            Result result = tickOnly(agent, context);
            childRunning.set(context, result == Result.RUNNING ? 1 : 0);
            return result == Result.FAILURE ? result : Result.RUNNING;
        }

        private @Nullable Object nextLiteral(Context context) {
            int index = taken.getInt(context);
            if (index >= queue.literal().size()) {
                return null;
            }
            taken.set(context, index + 1L);
            return queue.literal().get(index);
        }

        private @Nullable Object pop(Variable entry, Context context) {
            Object held = entry.get(context);
            List<?> items =
                    held == null ? List.of() : held instanceof List<?> list ? list : Queue.split(Literals.text(held));
            if (items.isEmpty()) {
                return null;
            }
            List<?> rest = List.copyOf(items.subList(1, items.size()));
            entry.set(
                    context,
                    held instanceof List
                            ? rest
                            : String.join(";", rest.stream().map(Literals::text).toList()),
                    queue.place());
            return queue.item(items.get(0));
        }
    }
}
