package dev.wits.formats.brain.btcpp;

import static dev.wits.formats.internal.Backports.stripTrailing;

import dev.wits.core.Context;
import dev.wits.core.Key;
import dev.wits.core.Lifetime;
import dev.wits.core.Slot;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.script.Variable;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;
import java.util.Queue;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * LoopInt, LoopBool, LoopDouble and LoopString. A {@code Queue} on the blackboard is used up. A list or a text is copied
 * when the run starts, and left as it is.
 */
final class QueueLoop extends BtNode {
    private static final int FINISHED = -1;

    /**
     * Where the items come from and go to.
     *
     * @param literal the items written in the file, when the source is no entry
     */
    record Items(
            Class<?> type,
            Input source,
            List<Object> literal,
            @Nullable Variable value) {
        /** Only LoopString can mean a blank after the last semicolon as an item. */
        List<String> split(String text) {
            List<String> parts = List.of((type == String.class ? text : stripTrailing(text)).split(";", -1));
            return parts.get(parts.size() - 1).isEmpty() ? parts.subList(0, parts.size() - 1) : parts;
        }

        Object convert(Object raw) {
            return Reading.leniently(type, raw, source.version(), "queue", source.place());
        }
    }

    private final Items items;
    private final Input ifEmpty;

    /** The next literal's index, or how far the copy has been read. */
    private final Slot position;

    private final Slot childRunning;

    /** Each item as its length, a colon and its text. It is in memory since another slot would not fit old saves. */
    private final Key<String> copy;

    QueueLoop(Setup setup, Items items, Input ifEmpty) {
        super(setup);
        this.items = items;
        this.ifEmpty = ifEmpty;
        position = setup.layout().slot(Lifetime.MIND);
        childRunning = setup.layout().slot(Lifetime.MIND);
        copy = Key.of(items.source().name() + " (copy " + tagOf(setup.layout().path()) + ")", String.class);
    }

    /** A path may be long. The brain's name is left out, since an edit may change it. */
    private static String tagOf(String path) {
        CRC32 sum = new CRC32();
        sum.update(path.substring(path.indexOf('/') + 1).getBytes(StandardCharsets.UTF_8));
        return Long.toHexString(sum.getValue());
    }

    @Override
    Result tick(Object agent, Context context) {
        boolean idle = status(context) == Result.IDLE;
        if (idle) {
            halt(agent, context, true);
            position.set(context, 0);
            childRunning.set(context, 0);
        }
        if (childRunning.get(context) == 0) {
            Object item = items.source().reference() == null ? nextLiteral(context) : next(agent, context);
            if (item == null) {
                return ifEmpty.result(agent, context);
            }
            if (items.value() != null) {
                items.value().set(context, item, items.source().place());
                items.value().numberType().set(context, items.type() == Double.class);
            }
        }
        if (idle) {
            start(context);
        }
        Result result = tickOnly(agent, context);
        childRunning.set(context, result == Result.RUNNING ? 1 : 0);
        return result == Result.FAILURE ? result : Result.RUNNING;
    }

    @Override
    void halt(Object agent, Context context, boolean live) {
        if (context.has(copy)) {
            context.set(copy, null);
        }
    }

    private @Nullable Object nextLiteral(Context context) {
        int index = position.getInt(context);
        if (index < 0 || index >= items.literal().size()) {
            return null;
        }
        position.set(context, index + 1L);
        return items.literal().get(index);
    }

    private @Nullable Object next(Object agent, Context context) {
        Object held = items.source().get(agent, context);
        if (held instanceof Queue<?> queue && !(held instanceof List)) {
            Object head = queue.poll();
            return head == null ? null : items.convert(head);
        }
        String all = context.get(copy);
        int from = position.getInt(context);
        if (all == null) {
            if (held == null || from == FINISHED) {
                return null;
            }
            all = copyOf(held);
            from = 0;
        }
        int colon = all.indexOf(':', from);
        if (colon < 0) {
            halt(agent, context, true);
            position.set(context, FINISHED);
            return null;
        }
        int end = colon + 1 + Integer.parseInt(all.substring(from, colon));
        context.set(copy, all);
        position.set(context, end);
        return items.convert(all.substring(colon + 1, end));
    }

    private String copyOf(Object held) {
        Collection<?> given = held instanceof Collection<?> collection ? collection : items.split(Literals.text(held));
        StringBuilder all = new StringBuilder();
        for (Object item : given) {
            if (item == null) {
                throw items.source().place().fault("this queue holds null", "give it values only");
            }
            String text = items.convert(item).toString();
            all.append(text.length()).append(':').append(text);
        }
        return all.toString();
    }
}
