package dev.wits.motion.internal;

import dev.wits.core.SaveException;
import dev.wits.core.portable.Envelope;
import dev.wits.nav.Space;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Writes a save's body or reads it back, so that each class lists its fields once. Each {@code sync} takes the value
 * to write, and returns the value that the field should now have.
 */
public final class Archive {
    private final boolean reading;
    private final int version;
    private ByteBuffer buffer;

    /** For writing. */
    public Archive() {
        reading = false;
        version = Integer.MAX_VALUE;
        buffer = ByteBuffer.allocate(1024);
    }

    /** For reading what {@link #bytes} returned. */
    public Archive(byte[] bytes) {
        this(bytes, Integer.MAX_VALUE);
    }

    private Archive(byte[] bytes, int version) {
        reading = true;
        this.version = version;
        buffer = ByteBuffer.wrap(bytes);
    }

    /**
     * For reading.
     *
     * @param what the thing that was saved, such as "crowd"
     * @throws SaveException if the envelope refuses the bytes
     */
    public static Archive open(Envelope envelope, byte[] save, String what) {
        try {
            Envelope.Contents contents = envelope.open(save);
            return new Archive(contents.body(), contents.version());
        } catch (Envelope.Refusal refusal) {
            String problem = switch (refusal.fault()) {
                case FOREIGN -> "These bytes are not a saved " + what + ". Pass what its save() returned.";
                case WRONG_LENGTH ->
                    "The saved " + what + " is cut short, or has bytes after it. Pass just what its save() returned.";
                case DAMAGED -> "The saved " + what + " is damaged. Use another save.";
                case NEWER -> "The saved " + what + " is of version " + refusal.version() + ". Use a newer Wits.";
            };
            throw new SaveException(problem, refusal);
        }
    }

    /** Writes how many doors and links a space has, or refuses a space that has fewer than were written. */
    public void requirePassages(Space space) {
        int doors = sync(space.doors().size());
        int links = sync(space.links().size());
        if (doors > space.doors().size() || links > space.links().size()) {
            throw new SaveException("The save was made in a space with " + doors + " doors and " + links
                    + " links, and this one has fewer. Make them, in the same order, before loading.");
        }
    }

    public boolean isReading() {
        return reading;
    }

    /** Whether the save has what a version of its format brought in. One that is being written has everything. */
    public boolean isAtLeast(int least) {
        return version >= least;
    }

    /** Whether there is more to sync, for a last field that older saves lack. */
    public boolean hasMore() {
        return !reading || buffer.hasRemaining();
    }

    public byte[] seal(Envelope envelope) {
        return envelope.seal(bytes());
    }

    public byte[] bytes() {
        return Arrays.copyOf(buffer.array(), buffer.position());
    }

    public long sync(long value) {
        if (reading) {
            return buffer.getLong();
        }
        room(Long.BYTES).putLong(value);
        return value;
    }

    public int sync(int value) {
        if (reading) {
            return buffer.getInt();
        }
        room(Integer.BYTES).putInt(value);
        return value;
    }

    public boolean sync(boolean value) {
        if (reading) {
            return buffer.get() != 0;
        }
        room(1).put((byte) (value ? 1 : 0));
        return value;
    }

    public double sync(double value) {
        return Double.longBitsToDouble(sync(Double.doubleToLongBits(value)));
    }

    /** Syncs the first so many numbers, in a longer array if they need one. */
    public double[] sync(double[] values, int count) {
        double[] all = values.length < count ? new double[count] : values;
        for (int i = 0; i < count; i++) {
            all[i] = sync(all[i]);
        }
        return all;
    }

    /** Version 1 of each format has no heights, so they are read as not known. */
    public double syncHeight(double height) {
        return isAtLeast(2) ? sync(height) : Double.NaN;
    }

    /** Syncs the first so many heights, in a longer array if they need one. */
    public double[] syncHeights(double[] heights, int count) {
        double[] all = heights.length < count ? new double[count] : heights;
        for (int i = 0; i < count; i++) {
            all[i] = syncHeight(all[i]);
        }
        return all;
    }

    public byte[] sync(byte[] value) {
        int length = sync(value.length);
        if (reading) {
            byte[] bytes = new byte[length];
            buffer.get(bytes);
            return bytes;
        }
        room(length).put(value);
        return value;
    }

    public String sync(String value) {
        return new String(sync(value.getBytes(StandardCharsets.UTF_8)), StandardCharsets.UTF_8);
    }

    /** By name, so that constants can be added and reordered. */
    public <E extends Enum<E>> E sync(E value) {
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
