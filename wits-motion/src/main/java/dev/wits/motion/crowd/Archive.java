package dev.wits.motion.crowd;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Writes a crowd's state or reads it back, so that each class lists its fields once. Each {@code sync} takes the value
 * to write, and returns the value that the field should now have.
 */
final class Archive {
    private final boolean reading;
    private ByteBuffer buffer;

    /** For writing. */
    Archive() {
        reading = false;
        buffer = ByteBuffer.allocate(1024);
    }

    /** For reading. */
    Archive(byte[] bytes) {
        reading = true;
        buffer = ByteBuffer.wrap(bytes);
    }

    boolean isReading() {
        return reading;
    }

    byte[] written() {
        return Arrays.copyOf(buffer.array(), buffer.position());
    }

    long sync(long value) {
        if (reading) {
            return buffer.getLong();
        }
        room(Long.BYTES).putLong(value);
        return value;
    }

    int sync(int value) {
        if (reading) {
            return buffer.getInt();
        }
        room(Integer.BYTES).putInt(value);
        return value;
    }

    boolean sync(boolean value) {
        if (reading) {
            return buffer.get() != 0;
        }
        room(1).put((byte) (value ? 1 : 0));
        return value;
    }

    double sync(double value) {
        return Double.longBitsToDouble(sync(Double.doubleToLongBits(value)));
    }

    /** Syncs the first so many numbers, in a longer array if they need one. */
    double[] sync(double[] values, int count) {
        double[] all = values.length < count ? new double[count] : values;
        for (int i = 0; i < count; i++) {
            all[i] = sync(all[i]);
        }
        return all;
    }

    byte[] sync(byte[] value) {
        int length = sync(value.length);
        if (reading) {
            byte[] bytes = new byte[length];
            buffer.get(bytes);
            return bytes;
        }
        room(length).put(value);
        return value;
    }

    String sync(String value) {
        return new String(sync(value.getBytes(StandardCharsets.UTF_8)), StandardCharsets.UTF_8);
    }

    /** By name, so that constants can be added and reordered. */
    <E extends Enum<E>> E sync(E value) {
        return Enum.valueOf(value.getDeclaringClass(), sync(value.name()));
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            int position = buffer.position();
            buffer = ByteBuffer.allocate(2 * (position + bytes)).put(buffer.array(), 0, position);
        }
        return buffer;
    }
}
