package dev.wits.core;

import dev.wits.core.internal.Boxes;
import dev.wits.core.internal.SaveInput;
import dev.wits.core.internal.SaveOutput;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The class and codec of a key's values, an event's payloads or a node's value slot. */
final class ValueType<T> {
    private final String owner;
    private final Class<T> type;
    private final @Nullable Codec<T> codec;

    /** A value from a save whose key has not been met yet. It is decoded on first use. */
    static final class Encoded {
        final byte[] bytes;

        Encoded(byte[] bytes) {
            this.bytes = bytes;
        }

        @Override
        public String toString() {
            return "(loaded, not read yet)";
        }
    }

    ValueType(String owner, Class<T> type, @Nullable Codec<T> codec) {
        this.owner = owner;
        this.type = Boxes.of(type);
        this.codec = codec;
    }

    Class<T> type() {
        return type;
    }

    /** Whether whatever another type has stored is plainly a T. That is quicker to ask than the value itself. */
    @SuppressWarnings("ReferenceEquality")
    boolean covers(@Nullable Object other) {
        return other == this || (other != null && type == Object.class);
    }

    /** Returns a stored value as a T, decoding it if it came from a save. */
    T open(Object stored) {
        if (type.isInstance(stored) && !(stored instanceof Encoded)) {
            return type.cast(stored);
        }
        if (stored instanceof Encoded encoded) {
            return decode(encoded.bytes);
        }
        throw new IllegalStateException("The " + owner + " is of type " + type.getSimpleName() + " but holds a "
                + stored.getClass().getSimpleName()
                + ". Give things of different types different names, or, if a brain file wrote it, give the key"
                + " to Vocabulary.declare.");
    }

    byte[] encode(Object stored) {
        if (stored instanceof Encoded encoded) {
            return encoded.bytes;
        }
        try {
            SaveOutput output = new SaveOutput();
            if (codec != null) {
                codec.write(type.cast(stored), output);
            } else if (!writeBuiltIn(stored, output)) {
                throw new SaveException("Cannot save the " + owner + ": there is no codec for " + type.getSimpleName()
                        + ". Pass a Codec where it is declared.");
            }
            return output.toByteArray();
        } catch (SaveException refusal) {
            throw refusal;
        } catch (IOException | RuntimeException cause) {
            throw new SaveException("Cannot save the " + owner + ": its codec threw " + cause + ".", cause);
        }
    }

    private T decode(byte[] bytes) {
        try {
            SaveInput input = new SaveInput(bytes);
            T value = codec != null ? codec.read(input) : type.cast(readBuiltIn(input));
            if (input.available() > 0) {
                throw new IOException(input.available() + " bytes were left unread");
            }
            return Objects.requireNonNull(value, "the codec returned null");
        } catch (IOException | RuntimeException cause) {
            throw new SaveException(
                    "Cannot load the " + owner + " as " + type.getSimpleName() + " (" + cause
                            + "). Keep its type and codec as they were when it was saved, or give it a new name.",
                    cause);
        }
    }

    /** Each value starts with a letter for its type, so that a key whose type has changed is never misread. */
    private boolean writeBuiltIn(Object value, SaveOutput output) throws IOException {
        if (value instanceof String text) {
            tag('S', output);
            output.writeText(text);
        } else if (value instanceof Enum<?> constant && type.isEnum()) {
            tag('E', output);
            output.writeText(constant.name());
        } else if (value instanceof Boolean flag) {
            tag('Z', output).writeBoolean(flag);
        } else if (value instanceof Integer number) {
            tag('I', output).writeInt(number);
        } else if (value instanceof Long number) {
            tag('J', output).writeLong(number);
        } else if (value instanceof Float number) {
            tag('F', output).writeFloat(number);
        } else if (value instanceof Double number) {
            tag('D', output).writeDouble(number);
        } else {
            return false;
        }
        return true;
    }

    private static DataOutput tag(char letter, DataOutput output) throws IOException {
        output.writeByte(letter);
        return output;
    }

    private Object readBuiltIn(SaveInput input) throws IOException {
        byte letter = input.readByte();
        return switch (letter) {
            case 'S' -> input.readText();
            case 'E' -> constant(input.readText());
            default -> readPrimitive(letter, input);
        };
    }

    private static Object readPrimitive(byte letter, DataInput input) throws IOException {
        return switch (letter) {
            case 'Z' -> Boolean.valueOf(input.readBoolean());
            case 'I' -> Integer.valueOf(input.readInt());
            case 'J' -> Long.valueOf(input.readLong());
            case 'F' -> Float.valueOf(input.readFloat());
            case 'D' -> Double.valueOf(input.readDouble());
            default -> throw new IOException("it was saved by a codec");
        };
    }

    private Object constant(String name) throws IOException {
        T[] constants = type.getEnumConstants();
        for (int i = 0; constants != null && i < constants.length; i++) {
            if (((Enum<?>) constants[i]).name().equals(name)) {
                return constants[i];
            }
        }
        throw new IOException("there is no constant " + name);
    }
}
