package dev.wits.arcade;

import dev.wits.motion.SimpleBody;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * Saves or loads a game's state, so that one method does both and the two cannot drift apart. Write {@code score =
 * archive.sync(score)} for each field that changes in play: saving stores the value and returns it, and loading returns
 * the stored one. Arrays are filled in place.
 */
public final class Archive {
    private final boolean loading;
    private final int version;
    private ByteBuffer buffer;

    private Archive(boolean loading, int version, ByteBuffer buffer) {
        this.loading = loading;
        this.version = version;
        this.buffer = buffer;
    }

    static Archive saving() {
        return new Archive(false, SaveFile.VERSION, ByteBuffer.allocate(1 << 12));
    }

    static Archive loading(int version, byte[] bytes) {
        return new Archive(true, version, ByteBuffer.wrap(bytes));
    }

    /** Returns what a sync method saves, for {@link #restore} to bring back in the same run, as an undo does. */
    public static byte[] snapshot(Consumer<Archive> sync) {
        Archive archive = saving();
        sync.accept(archive);
        return archive.toBytes();
    }

    /** Has a sync method load its {@link #snapshot}. */
    public static void restore(byte[] snapshot, Consumer<Archive> sync) {
        sync.accept(loading(SaveFile.VERSION, snapshot));
    }

    /** Returns the version of the save, from 1, so that a game can pass over a field that an older one lacks. */
    public int version() {
        return version;
    }

    /** Tells whether values are being read, for the game that must rebuild something from them. */
    public boolean isLoading() {
        return loading;
    }

    /** Saves or loads a long. */
    public long sync(long value) {
        if (loading) {
            return buffer.getLong();
        }
        room(Long.BYTES).putLong(value);
        return value;
    }

    /** Saves or loads an int. */
    public int sync(int value) {
        if (loading) {
            return buffer.getInt();
        }
        room(Integer.BYTES).putInt(value);
        return value;
    }

    /** Saves or loads a flag. */
    public boolean sync(boolean value) {
        if (loading) {
            return buffer.get() != 0;
        }
        room(1).put((byte) (value ? 1 : 0));
        return value;
    }

    /** Saves or loads a double, exactly. */
    public double sync(double value) {
        return Double.longBitsToDouble(sync(Double.doubleToLongBits(value)));
    }

    /** Saves or loads a float, exactly. */
    public float sync(float value) {
        return Float.intBitsToFloat(sync(Float.floatToIntBits(value)));
    }

    /** Saves or loads an enum constant, by name. */
    public <E extends Enum<E>> E sync(E value) {
        return Enum.valueOf(value.getDeclaringClass(), sync(value.name()));
    }

    /** Saves or loads a text. */
    public String sync(String text) {
        return new String(syncBytes(text.getBytes(StandardCharsets.UTF_8)), StandardCharsets.UTF_8);
    }

    /** Saves or loads an array whose length is the same on both sides. */
    public void sync(int[] values) {
        syncLength(values.length);
        Arrays.setAll(values, i -> sync(values[i]));
    }

    /** Saves or loads an array whose length is the same on both sides. */
    public void sync(double[] values) {
        syncLength(values.length);
        Arrays.setAll(values, i -> sync(values[i]));
    }

    /** Saves or loads an array whose length is the same on both sides. */
    public void sync(boolean[] values) {
        syncLength(values.length);
        for (int i = 0; i < values.length; i++) {
            values[i] = sync(values[i]);
        }
    }

    /** Saves or loads a body's position and velocity. */
    public void sync(SimpleBody body) {
        body.setPosition(sync(body.x()), sync(body.y()));
        body.setVelocity(sync(body.velocityX()), sync(body.velocityY()));
    }

    /** Saves or loads any number of bytes. Loading returns a new array. */
    public byte[] syncBytes(byte[] bytes) {
        int length = sync(bytes.length);
        if (!loading) {
            room(length).put(bytes);
            return bytes;
        }
        if (length < 0 || length > buffer.remaining()) {
            throw new IllegalArgumentException("a value runs past the end");
        }
        byte[] loaded = new byte[length];
        buffer.get(loaded);
        return loaded;
    }

    byte[] toBytes() {
        return Arrays.copyOf(buffer.array(), buffer.position());
    }

    boolean isUsedUp() {
        return !buffer.hasRemaining();
    }

    private void syncLength(int length) {
        int stored = sync(length);
        if (stored != length) {
            throw new IllegalArgumentException("it holds " + stored + " values where the game has " + length);
        }
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            buffer = ByteBuffer.allocate(Math.max(buffer.capacity() * 2, buffer.position() + bytes))
                    .put(buffer.flip());
        }
        return buffer;
    }
}
