package dev.wits.core;

import dev.wits.core.internal.SaveInput;
import dev.wits.core.internal.SaveOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A scheduler's groups, and the messages that are on their way. */
final class PostOffice {
    /** The address is a mind, or the name of a group. */
    record Message(
            long due,
            long number,
            Object address,
            Event<?> event,
            @Nullable Object payload) {
        // A payload may be mutable, so the number alone tells messages apart.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Message message && message.number == number;
        }

        @Override
        public int hashCode() {
            return Long.hashCode(number);
        }
    }

    private static final Comparator<Message> ORDER =
            Comparator.comparingLong(Message::due).thenComparingLong(Message::number);

    private final Map<String, Set<Mind<?>>> groups = new TreeMap<>();
    private final TreeSet<Message> messages = new TreeSet<>(ORDER);

    /** So that a removal need not search every group and message. */
    private final Map<Mind<?>, Set<Object>> ties = new HashMap<>();

    private long sent;

    void join(Mind<?> mind, String group) {
        groups.computeIfAbsent(group, unused -> new LinkedHashSet<>()).add(mind);
        tie(mind, group);
    }

    void leave(Mind<?> mind, String group) {
        Set<Mind<?>> members = groups.get(group);
        if (members != null && members.remove(mind) && members.isEmpty()) {
            groups.remove(group);
        }
        untie(mind, group);
    }

    void forget(Mind<?> mind) {
        Set<Object> all = ties.remove(mind);
        for (Object tie : all == null ? Set.of() : all) {
            if (tie instanceof String group) {
                leave(mind, group);
            } else {
                messages.remove((Message) tie);
            }
        }
    }

    private void tie(Mind<?> mind, Object tie) {
        ties.computeIfAbsent(mind, unused -> new HashSet<>()).add(tie);
    }

    private void untie(Mind<?> mind, Object tie) {
        Set<Object> all = ties.get(mind);
        if (all != null && all.remove(tie) && all.isEmpty()) {
            ties.remove(mind);
        }
    }

    void add(long due, Object address, Event<?> event, @Nullable Object payload) {
        Message message = new Message(due, sent++, address, event, payload);
        messages.add(message);
        if (address instanceof Mind<?> mind) {
            tie(mind, message);
        }
    }

    @Nullable
    Message takeDue(long now) {
        if (messages.isEmpty() || messages.first().due() > now) {
            return null;
        }
        Message message = messages.pollFirst();
        if (message.address() instanceof Mind<?> mind) {
            untie(mind, message);
        }
        return message;
    }

    List<Mind<?>> recipients(Message message) {
        return message.address() instanceof Mind<?> mind
                ? List.of(mind)
                : new ArrayList<>(groups.getOrDefault((String) message.address(), Set.of()));
    }

    void write(SaveOutput output, List<? extends Mind<?>> minds) throws IOException {
        Map<Mind<?>, Integer> places = new HashMap<>();
        minds.forEach(mind -> places.put(mind, places.size()));
        output.writeCount(groups.size());
        for (Map.Entry<String, Set<Mind<?>>> group : groups.entrySet()) {
            output.writeText(group.getKey());
            output.writeCount(group.getValue().size());
            for (Mind<?> member : group.getValue()) {
                output.writeInt(Objects.requireNonNull(places.get(member)));
            }
        }
        output.writeCount(messages.size());
        for (Message message : messages) {
            output.writeLong(message.due());
            if (message.address() instanceof String group) {
                output.writeInt(-1);
                output.writeText(group);
            } else {
                output.writeInt(Objects.requireNonNull(places.get((Mind<?>) message.address())));
            }
            output.writeText(message.event().name);
            SaveFormat.writeObject(message.payload(), message.event().type, output);
        }
    }

    /** Reads everything, and returns what puts it in place. */
    Runnable read(SaveInput input, List<? extends Mind<?>> minds) throws IOException {
        List<Runnable> steps = new ArrayList<>(List.of(groups::clear, messages::clear, ties::clear));
        for (int i = input.readCount(); i > 0; i--) {
            String group = input.readText();
            for (int j = input.readCount(); j > 0; j--) {
                Mind<?> member = minds.get(input.readInt());
                steps.add(() -> join(member, group));
            }
        }
        for (int i = input.readCount(); i > 0; i--) {
            long due = input.readLong();
            int place = input.readInt();
            Object address = place < 0 ? input.readText() : minds.get(place);
            Event<?> event = Event.of(input.readText());
            Object payload = SaveFormat.readObject(input);
            steps.add(() -> add(due, address, event, payload));
        }
        return () -> steps.forEach(Runnable::run);
    }
}
