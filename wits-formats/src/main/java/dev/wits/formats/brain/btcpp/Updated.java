package dev.wits.formats.brain.btcpp;

import dev.wits.core.Context;
import dev.wits.core.Lifetime;
import dev.wits.core.NumberKey;
import dev.wits.core.Slot;
import dev.wits.formats.brain.script.Variable;

/**
 * SkipUnlessUpdated, WaitValueUpdate and the leaf WasEntryUpdated. Writes by the tree are counted; one by the game
 * itself shows as a change of value.
 */
final class Updated extends BtNode {
    private final Variable entry;
    private final NumberKey writes;
    private final Result otherwise;
    private final Slot seenWrites;
    private final Slot seenValue;
    private final Slot childRunning;

    Updated(Setup setup, Variable entry, Result otherwise) {
        super(setup);
        this.entry = entry;
        this.otherwise = otherwise;
        writes = entry.countWrites();
        seenWrites = setup.layout().slot(Lifetime.MIND);
        seenValue = setup.layout().slot(Lifetime.MIND);
        childRunning = setup.layout().slot(Lifetime.MIND);
    }

    @Override
    Result tick(Object agent, Context context) {
        if (childRunning.get(context) == 0 && !wasWritten(context)) {
            return otherwise;
        }
        Result result = children.length == 0 ? Result.SUCCESS : tickOnly(agent, context);
        childRunning.set(context, result == Result.RUNNING ? 1 : 0);
        return result;
    }

    private boolean wasWritten(Context context) {
        Object value = entry.get(context);
        if (value == null) {
            return false;
        }
        long count = (long) context.get(writes) + 1;
        long hash = (value instanceof Enum<?> constant ? constant.name() : value).hashCode();
        boolean written = count != seenWrites.get(context) || hash != seenValue.get(context);
        seenWrites.set(context, count);
        seenValue.set(context, hash);
        return written;
    }

    @Override
    void halt(Object agent, Context context, boolean live) {
        childRunning.set(context, 0);
    }
}
