package dev.wits.core;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A few numbers or objects by interned name, in the order in which they came. A scan beats hashing at this size. */
final class Table {
    private static final String[] NO_NAMES = {};
    private static final double[] NO_NUMBERS = {};
    private static final Object[] NO_VALUES = {};
    private static final ValueType<?>[] NO_TYPES = {};

    int size;
    String[] names = NO_NAMES;
    double[] numbers = NO_NUMBERS;

    @Nullable
    Object[] values = NO_VALUES;

    /** Null beside a value that is still encoded. */
    @Nullable
    ValueType<?>[] types = NO_TYPES;

    @SuppressWarnings("ReferenceEquality") // Names are interned.
    int indexOf(String name) {
        for (int i = 0; i < size; i++) {
            if (names[i] == name) {
                return i;
            }
        }
        return -1;
    }

    void put(String name, double number) {
        int index = indexFor(name);
        numbers[index] = number;
    }

    void put(String name, Object value, @Nullable ValueType<?> type) {
        int index = indexFor(name);
        values[index] = value;
        types[index] = type;
    }

    void remove(String name) {
        int index = indexOf(name);
        if (index >= 0) {
            int after = --size - index;
            System.arraycopy(names, index + 1, names, index, after);
            System.arraycopy(numbers, index + 1, numbers, index, after);
            System.arraycopy(values, index + 1, values, index, after);
            System.arraycopy(types, index + 1, types, index, after);
            values[size] = null;
        }
    }

    void clear() {
        Arrays.fill(values, 0, size, null);
        size = 0;
    }

    void copyFrom(Table source) {
        clear();
        size = source.size;
        if (size > 0) {
            reserve(size);
            System.arraycopy(source.names, 0, names, 0, size);
            System.arraycopy(source.numbers, 0, numbers, 0, size);
            System.arraycopy(source.values, 0, values, 0, size);
            System.arraycopy(source.types, 0, types, 0, size);
        }
    }

    private int indexFor(String name) {
        int index = indexOf(name);
        if (index >= 0) {
            return index;
        }
        reserve(size + 1);
        names[size] = name;
        return size++;
    }

    private void reserve(int capacity) {
        if (names.length < capacity) {
            int grown = Math.max(capacity, 2 * names.length + 2);
            names = Arrays.copyOf(names, grown);
            numbers = Arrays.copyOf(numbers, grown);
            values = Arrays.copyOf(values, grown);
            types = Arrays.copyOf(types, grown);
        }
    }
}
