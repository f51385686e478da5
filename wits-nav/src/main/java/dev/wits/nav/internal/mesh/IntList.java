package dev.wits.nav.internal.mesh;

import java.util.Arrays;

/** A list of ints that grows. */
public final class IntList {
    private int[] values = new int[8];
    public int size;

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    public int get(int index) {
        return values[index];
    }

    public void set(int index, int value) {
        values[index] = value;
    }

    public int pop() {
        return values[--size];
    }

    public boolean contains(int value) {
        for (int i = 0; i < size; i++) {
            if (values[i] == value) {
                return true;
            }
        }
        return false;
    }

    public int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
