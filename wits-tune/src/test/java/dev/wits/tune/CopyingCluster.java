package dev.wits.tune;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Serializes all that a real cluster would, and does the items last first. */
final class CopyingCluster implements Cluster {
    @Override
    public int slots() {
        return 3;
    }

    @Override
    public <T extends Serializable, R extends Serializable> void run(Work<T, R> work, List<T> items, Consumer<R> results, BooleanSupplier stopped) {
        Work<T, R> there = copy(work);
        for (int i = items.size() - 1; i >= 0; i--) {
            results.accept(copy(there.apply(copy(items.get(i)))));
        }
    }

    @SuppressWarnings("unchecked")
    private static <V> V copy(V value) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
                out.writeObject(value);
            }
            return (V) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        } catch (IOException | ClassNotFoundException failure) {
            throw new AssertionError(failure);
        }
    }
}
